"""Turns what the club says needs doing into banners with buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from tourney.club.time_changes import LONG_ABSENCE, change_text, span_text
from tourney.club.tournament import Tournament
from tourney.floor.actions import balancing, corrections
from tourney.floor.model.state import State
from tourney.gui.shell.banners import Notice
from tourney.gui.shell.hosts import ServiceHost
from tourney.gui.widgets.notes import Offer
from tourney.text.dates import time_of_day
from tourney.views.to_do import notices


class Reminders:
    def __init__(self, app: ServiceHost, shows_tonight: Callable[[], bool]) -> None:
        self._app = app
        self._shows_tonight = shows_tonight
        self.tasks: dict[str, Callable[[], object]] = {
            "collect": self._collect,
            "addons": self._add_ons,
            "bags": self._end_of_day,
            "colour-up": self._colour_up,
            "pay": partial(app.show, "money", "cash_box"),
            "pinned": partial(app.show, "tables"),
        }
        """What a notice's button does, by its key; one that is not here runs the notice's command."""
        app.banners.add_source(self._gaps)
        app.banners.add_source(self._due)

    def _gaps(self) -> Iterator[Notice]:
        app = self._app
        for tournament in app.club.open_tournaments:
            if gap := app.heartbeat.gap(tournament):
                whose = "The clock" if tournament is app.tournament else f"The clock of {tournament.name}"
                text = f"{whose} ran on from {time_of_day(gap.began)} to {time_of_day(gap.ended)}."
                if gap.length >= LONG_ABSENCE:
                    text = f"{whose} ran on. If the computer's time is wrong, set it right."
                offers: list[Offer] = [
                    ("We kept playing", partial(self._kept_playing, tournament)),
                    ("We were paused", partial(app.change, partial(app.heartbeat.were_paused, tournament))),
                ]
                yield Notice(f"Away for {span_text(gap.length)}.", text, offers)
            if change := app.heartbeat.time_change(tournament):
                yield Notice(*change_text(change))

    def _due(self) -> Iterator[Notice]:
        app = self._app
        if app.tournament and self._shows_tonight():
            for due in notices(app.tournament.state, app.club.now()):
                task = self.tasks.get(due.key) or partial(app.do, due.command)
                offers: list[Offer] = [(due.button, task)] if due.button else []
                if due.key == "balance" and (choice := _choice(app.tournament.state)):
                    offers = [(choice, self._choose_who_moves), ("Let the draw decide", task)]
                elif due.key == "knockout":
                    offers = [("Change", self._change_knockout)]
                yield Notice(due.headline, due.detail, offers)

    def _kept_playing(self, tournament: Tournament) -> None:
        self._app.heartbeat.kept_playing(tournament)
        self._app.changed()

    def _collect(self) -> None:
        from tourney.gui.screens.desk.buying import collect

        collect(self._app)

    def _change_knockout(self) -> None:
        from tourney.gui.screens.desk.busts import credit

        for bust, _ in corrections.late_knockouts(self._app.require_tournament().state.busts)[:1]:
            credit(self._app, bust.entry)

    def _add_ons(self) -> None:
        from tourney.gui.screens.desk.buying import add_ons

        add_ons(self._app)

    def _colour_up(self) -> None:
        from tourney.gui.screens.structure.colour_up import ask_colour_up

        ask_colour_up(self._app)

    def _end_of_day(self) -> None:
        from tourney.gui.screens.tables.day import end_of_day

        end_of_day(self._app)

    def _choose_who_moves(self) -> None:
        from tourney.gui.screens.tables import TablesScreen

        screen = self._app.show("tables")
        assert isinstance(screen, TablesScreen)
        screen.balance()


def _choice(state: State) -> str:
    """Where the button is not tracked, only the director can see who the next big blind is."""
    pending = balancing.suggestion(state)
    if pending is None or pending.kind != "move" or None not in (pending.entry, pending.seat):
        return ""
    return "Choose who" if pending.entry is None else "Choose the seat"
