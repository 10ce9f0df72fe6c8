"""Turns what the club says needs doing into notices with buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from tourney.club.time_changes import LONG_ABSENCE, change_text
from tourney.club.tournament import Tournament
from tourney.floor.actions import balancing, corrections
from tourney.floor.model.state import State
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import ServiceHost
from tourney.gui.widgets.notes import Offer
from tourney.text import _, listed, pgettext
from tourney.text.dates import time_of_day
from tourney.text.durations import span_text
from tourney.views.coming_up import coming_up
from tourney.views.notice import Notice
from tourney.views.to_do import notices


class Reminders:
    def __init__(self, app: ServiceHost, shows_tonight: Callable[[], bool]) -> None:
        self._app = app
        self._shows_tonight = shows_tonight
        self.tasks: dict[str, Callable[[], object]] = {
            "collect": self._collect,
            "addons": self._add_ons,
            "bags": self._end_of_day,
            "merge": self._end_of_day,
            "end-day": self._end_of_day,
            "colour-up": self._colour_up,
            "pay": partial(app.show, "money", "winnings"),
            "pinned": partial(app.show, "tables"),
        }
        """What a notice's button does, by its key; one that is not here runs the notice's command."""
        app.banners.add_source(self._gaps)
        app.banners.add_source(self._due)
        app.banners.add_source(self._old_debts)
        app.banners.look_ahead = self._coming

    def _coming(self) -> list[tuple[str, str]]:
        app = self._app
        if app.tournament is None or not self._shows_tonight():
            return []
        return [(each.text, time_of_day(each.at)) for each in coming_up(app.tournament.state, app.club.now())]

    def _gaps(self) -> Iterator[ToDoItem]:
        app = self._app
        for tournament in app.club.open_tournaments:
            gap = app.sleep_detector.gap(tournament)
            if gap:
                offers: list[Offer] = [
                    (_("We kept playing"), partial(self._kept_playing, tournament)),
                    (
                        _("We were paused"),
                        partial(app.change, partial(app.sleep_detector.were_paused, tournament)),
                    ),
                ]
                headline = _("Away for {span}.", span=span_text(gap.length))
                yield ToDoItem(headline, self._ran_on(tournament, gap.began, gap.ended, gap.length), offers)
            change = app.sleep_detector.time_change(tournament)
            if change:
                yield ToDoItem(*change_text(change))

    def _ran_on(self, tournament: Tournament, began: int, ended: int, length: int) -> str:
        is_open, name = tournament is self._app.tournament, tournament.name
        if length >= LONG_ABSENCE and is_open:
            return _("The clock ran on. If the computer's time is wrong, set it right.")
        if length >= LONG_ABSENCE:
            return _("The clock of {name} ran on. If the computer's time is wrong, set it right.", name=name)
        start, end = time_of_day(began), time_of_day(ended)
        if is_open:
            return _("The clock ran on from {start} to {end}.", start=start, end=end)
        return _("The clock of {name} ran on from {start} to {end}.", name=name, start=start, end=end)

    def _due(self) -> Iterator[ToDoItem]:
        app = self._app
        if app.tournament and self._shows_tonight():
            for due in notices(app.tournament.state, app.club.now()):
                yield ToDoItem(due.headline, due.detail, self._offers(due, app.tournament.state))

    def _old_debts(self) -> Iterator[ToDoItem]:
        tournament = self._app.tournament
        if tournament is None or not self._shows_tonight():
            return
        state, owed = tournament.state, tournament.old_debts_of_entries()
        if owed:
            each = (f"{state.name_of(entry)} {state.money(amount)}" for entry, amount in owed.items())
            detail = _("Owed by {players}.", players=listed(each, most=4))
            collect: Offer = (pgettext("money", "Collect"), partial(self._collect_old_debt, list(owed)))
            yield ToDoItem(_("Debts from earlier nights."), detail, [collect])

    def _collect_old_debt(self, entries: list[int]) -> None:
        from tourney.gui.screens.money.box_panels import collect_old_debt

        state = self._app.require_tournament().state
        collect_old_debt(self._app, [state.entries[entry].player for entry in entries])

    def _offers(self, due: Notice, state: State) -> list[Offer]:
        task = self.tasks.get(due.key) or partial(self._app.do, due.command)
        if due.key.startswith("request-") or due.key in ("at-the-door", "next-in-line"):
            task = partial(self._sell, due.command)
        if due.key == "balance":
            choice = _choice(state)
            if choice:
                return [(choice, self._choose_who_moves), (_("Let the draw decide"), task)]
        if due.key == "knockout":
            return [(pgettext("verb", "Change"), self._change_knockout)]
        if due.button:
            return [(due.button, task)]
        return []

    def _sell(self, command: str) -> None:
        """With the questions of the Desk's buttons: how it is paid, a ticket, another chair."""
        from tourney.gui.shell import typed_command

        typed_command.do(self._app, command)

    def _kept_playing(self, tournament: Tournament) -> None:
        self._app.sleep_detector.kept_playing(tournament)
        self._app.changed()

    def _collect(self) -> None:
        from tourney.gui.screens.desk.buying import collect

        collect(self._app)

    def _change_knockout(self) -> None:
        from tourney.gui.screens.desk.busts import credit

        for bust, _winner in corrections.late_knockouts(self._app.require_tournament().state.busts)[:1]:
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
    if pending.entry is None:
        return _("Choose who")
    return _("Choose the seat")
