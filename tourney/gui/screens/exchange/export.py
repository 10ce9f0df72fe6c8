"""Saving tables and whole tournaments as files."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tourney.club.seasons import Seasons
from tourney.exchange import exports
from tourney.exchange.exports import Export
from tourney.exchange.tournament_file import ENDING, write_tournament
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form
from tourney.text import _, pgettext

_FORMATS = {".xlsx": "Excel", ".csv": "CSV", ".json": "JSON"}


class _Offer(NamedTuple):
    title: str
    make: Callable[[], Export]


def table(app: PanelHost, standings_of: str = "") -> None:
    """With a season's name, its standings are what is offered first."""
    club, night = app.club, app.tournament
    tables: dict[str, _Offer] = {}
    if night:
        tables["results"] = _Offer(_("Results of {name}", name=night.name), partial(exports.results, night))
        tables["players"] = _Offer(_("Players of {name}", name=night.name), partial(exports.players, night))
    tables["all_results"] = _Offer(_("Every result"), partial(exports.all_results, club))
    tables["roster"] = _Offer(_("The roster"), partial(exports.roster, club))
    for season in [*Seasons(club).listed(), Seasons(club).this_year()]:
        standings = partial(exports.season_standings, club, season.key)
        tables[f"season:{season.key}"] = _Offer(_("Standings of {name}", name=season.title), standings)
    panel = app.panel(_("Export"), _("A table for a spreadsheet, a website or another program."), width=520)
    form = Form(panel.body)
    form.pack(fill="x")
    first = f"season:{standings_of}" if standings_of else next(iter(tables))
    what = form.choice(_("What"), {key: each.title for key, each in tables.items()}, first)
    ending = form.choice(pgettext("file format", "As"), _FORMATS, ".xlsx")

    def save() -> None:
        chosen = tables[what.get()]
        path = app.files.to_save(
            _("Export"), chosen.title + ending.get(), {_FORMATS[ending.get()]: ending.get()}
        )
        if path:
            exports.check_not_the_club(club, path)
            made = chosen.make()
            app.background.run(
                lambda _progress: exports.write(made, path),
                lambda _result: app.toast(_("Saved {name}.", name=path.name)),
                _("Saving"),
            )

    panel.confirm_with(_("Save…"), save)


def tournament(app: PanelHost) -> None:
    night = app.require_tournament()
    path = app.files.to_save(_("Save for another laptop"), night.name + ENDING, {_("Tournaments"): ENDING})
    if path:
        exports.check_not_the_club(app.club, path)
        write_tournament(night, path)
        app.toast(
            _(
                "Saved {name}. On the other laptop, open it under Nights, Move in and out.",
                name=path.name,
            )
        )
