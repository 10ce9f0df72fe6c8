"""Saving tables and whole tournaments as files."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tourney.club.seasons import Seasons
from tourney.exchange import exports
from tourney.exchange.exports import Export
from tourney.exchange.tournament_file import ENDING, write_tournament
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form

_FORMATS = {".xlsx": "Excel", ".csv": "CSV", ".json": "JSON"}


def table(app: PanelHost, standings_of: str = "") -> None:
    """With a season's name, its standings are what is offered first."""
    club, night = app.club, app.tournament
    tables: dict[str, Callable[[], Export]] = {}
    if night:
        tables[f"Results of {night.name}"] = partial(exports.results, night)
        tables[f"Players of {night.name}"] = partial(exports.players, night)
    tables |= {
        "Every result": partial(exports.all_results, club),
        "The roster": partial(exports.roster, club),
    }
    for season in Seasons(club).listed():
        tables[f"Standings of {season.name}"] = partial(exports.season_standings, club, season.name)
    panel = app.panel("Export", "A table for a spreadsheet, a website or another program.", width=520)
    form = Form(panel.body)
    form.pack(fill="x")
    first = f"Standings of {standings_of}" if standings_of else next(iter(tables))
    what = form.choice("What", {name: name for name in tables}, first)
    ending = form.choice("As", _FORMATS, ".xlsx")

    def save() -> None:
        path = app.files.to_save("Export", what.get() + ending.get(), {_FORMATS[ending.get()]: ending.get()})
        if path:
            exports.check_not_the_club(club, path)
            made = tables[what.get()]()
            app.background.run(
                lambda _: exports.write(made, path), lambda _: app.toast(f"Saved {path.name}."), "Saving"
            )

    panel.confirm_with("Save…", save)


def tournament(app: PanelHost) -> None:
    night = app.require_tournament()
    if path := app.files.to_save("Save for another laptop", night.name + ENDING, {"Tournaments": ENDING}):
        exports.check_not_the_club(app.club, path)
        write_tournament(night, path)
        app.toast(f"Saved {path.name}. On the other laptop, open it under Tournaments, Move in and out.")
