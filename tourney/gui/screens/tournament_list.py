"""Every tournament of the club, to open, copy or delete."""

from functools import partial

from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Cell, Column, Entry, ListView, Row, WhyNot, px
from tourney.gui.widgets.theme import Tone
from tourney.store.tournaments import Summary
from tourney.text.dates import date_text, time_of_day
from tourney.text.names import search_key

_STATUS: dict[str, tuple[str, Tone]] = {
    "registering": ("Registering", "text"),
    "running": ("Running", "go"),
    "paused": ("Paused", "attention"),
    "finished": ("Finished", "quiet"),
}


class TournamentList(Screen):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(10)))
        for button in (
            self.button(bar, "New tournament", self.app.set_up, key="N", kind="go"),
            self.button(bar, "Open", self._open, key="O", why_not=self._none_selected),
            self.button(bar, "Second game", self._second_game, key="S", why_not=self._none_selected),
            self.button(bar, "Delete", self._delete, key="Delete", why_not=self._none_selected),
        ):
            button.pack(side="left", padx=(0, px(4)))
        self._find = Entry(bar, hint="Find by name", width=220, on_change=self.repaint)
        self._find.pack(side="right")
        columns = [
            Column("Tournament", 240),
            Column("Date", 180),
            Column("Players", 90, "right"),
            Column("Status", 190),
        ]
        self.list: ListView[int] = ListView(
            card, columns, sortable=True, on_select=self.update_buttons, on_open=lambda _: self._open()
        )
        self.list.pack(fill="both", expand=True)
        self.action("Find by name", self._find.focus_set, key="F")

    def refresh(self) -> None:
        wanted = search_key(self._find.get())
        found = {
            each.id: each
            for each in self.app.club.tournaments()
            if not wanted or wanted in search_key(each.name)
        }
        self.list.empty = (
            "No tournament has that name." if wanted else "No tournaments yet. Press N to set one up."
        )
        order = sorted(found, key=lambda n: (found[n].status not in ("running", "paused"), -found[n].date))
        self.list.show_lazily(order, lambda number: self._row(found[number]))

    def enter(self) -> None:
        self.list.select(*([self.app.tournament.id] if self.app.tournament else self.list.order[:1]))
        self.update_buttons()
        self.list.focus_set()

    def _row(self, summary: Summary) -> Row[int]:
        status, tone = _STATUS[summary.status]
        is_open = self.app.tournament and self.app.tournament.id == summary.id
        date = Cell(f"{date_text(summary.date)}  {time_of_day(summary.date)}", order=summary.date)
        return Row(
            summary.id,
            [summary.name, date, f"{summary.players:,}", Cell(status + " · open" * bool(is_open), tone)],
        )

    def _none_selected(self) -> WhyNot:
        return None if self.list.selected else "Select a tournament first."

    def _open(self) -> None:
        self.app.open_at_desk(self.app.club.open(self.list.selection[0]))

    def _second_game(self) -> None:
        self.app.open(self.app.club.open(self.list.selection[0]))
        self.app.set_up(same_people=True)

    def _delete(self) -> None:
        club, number = self.app.club, self.list.selection[0]
        text = "Leagues will no longer count it. Undo cannot bring it back, but a backup is made first."
        panel = self.app.panel(f"Delete {self.list.row(number).cell(0).text}?", text, width=520)

        def delete() -> str:
            club.delete(number)
            return "Deleted. Settings has the backup."

        panel.confirm_with("Delete", partial(self.app.change, delete), "danger")
