"""Every tournament of the club, to open, copy or delete."""

from functools import partial

from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Cell, Column, Entry, ListView, Row, WhyNot, px
from tourney.gui.widgets.theme import Tone
from tourney.store.tournaments import Summary
from tourney.text import Message, _, number_text
from tourney.text.dates import date_text, time_of_day, widest_time
from tourney.text.names import search_key

_STATUS: dict[str, tuple[Message, Tone]] = {
    "registering": (Message("Registering"), "text"),
    "running": (Message("Running"), "go"),
    "paused": (Message("Paused"), "attention"),
    "finished": (Message("Finished"), "quiet"),
}


class TournamentList(Screen):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(10)))
        for button in (
            self.button(bar, _("New tournament"), self.app.set_up, key="N", kind="go"),
            self.button(bar, _("Open"), self._open, key="O", why_not=self._none_selected),
            self.button(bar, _("Second game"), self._second_game, key="S", why_not=self._none_selected),
            self.button(bar, _("Type in a night"), self._type_in, key="T"),
            self.button(bar, _("Delete"), self._delete, key="Delete", why_not=self._none_selected),
        ):
            button.pack(side="left", padx=(0, px(4)))
        self._find = Entry(bar, hint=_("Find by name"), width=220, on_change=self.repaint)
        self._find.pack(side="right")
        columns = [
            Column(_("Tournament"), 240),
            Column(_("Date"), 135 + 9 * len(widest_time())),
            Column(_("Players"), 90, "right"),
            Column(_("Status"), 220),
        ]
        self.list: ListView[int] = ListView(
            card, columns, sortable=True, on_select=self.update_buttons, on_open=lambda _key: self._open()
        )
        self.list.pack(fill="both", expand=True)
        self.action(_("Find by name"), self._find.focus_set, key="F")

    def refresh(self) -> None:
        wanted = search_key(self._find.get())
        found = {
            each.id: each
            for each in self.app.club.tournaments()
            if not wanted or wanted in search_key(each.name)
        }
        if wanted:
            self.list.empty = _("No tournament has that name.")
        else:
            self.list.empty = _("No tournaments yet. Press {key} to set one up.", key="N")
        order = sorted(found, key=lambda n: (found[n].status not in ("running", "paused"), -found[n].date))
        self.list.show_lazily(order, lambda number: self._row(found[number]))

    def enter(self) -> None:
        if self.app.tournament:
            self.list.select(self.app.tournament.id)
        else:
            self.list.select(*self.list.order[:1])
        self.update_buttons()
        self.list.focus_set()

    def _row(self, summary: Summary) -> Row[int]:
        message, tone = _STATUS[summary.status]
        status = str(message)
        if self.app.tournament and self.app.tournament.id == summary.id:
            status += " · " + _("on the Desk")
        when = date_text(summary.date)
        if not summary.dated_at:
            when += f"  {time_of_day(summary.date)}"
        date = Cell(when, order=summary.date)
        players = Cell(number_text(summary.players), order=summary.players)
        return Row(summary.id, [summary.name, date, players, Cell(status, tone)])

    def _none_selected(self) -> WhyNot:
        if self.list.selected:
            return None
        return _("Select a tournament first.")

    def _open(self) -> None:
        self.app.open_at_desk(self.app.club.open(self.list.selection[0]))

    def _type_in(self) -> None:
        from tourney.gui.screens.exchange.typed_night import type_night

        type_night(self.app)

    def _second_game(self) -> None:
        self.app.open(self.app.club.open(self.list.selection[0]))
        self.app.set_up(same_people=True)

    def _delete(self) -> None:
        club, number = self.app.club, self.list.selection[0]
        text = _("Leagues will no longer count it. Undo cannot bring it back, but a backup is made first.")
        panel = self.app.panel(_("Delete {name}?", name=self.list.row(number).cell(0).text), text, width=520)

        def delete() -> str:
            club.delete(number)
            return _("Deleted. Settings has the backup.")

        panel.confirm_with(_("Delete"), partial(self.app.change, delete), "danger")
