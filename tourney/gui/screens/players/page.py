"""One player's page: totals, a chart of their money, results, rivals and notes."""

import tkinter as tk
from collections.abc import Callable

from tourney.club import roster_edits
from tourney.club.careers import Career, Rival, career
from tourney.club.club import Club
from tourney.gui.widgets import (
    Box,
    Caption,
    Card,
    Cell,
    Chart,
    Column,
    Figure,
    Label,
    ListView,
    Row,
    Series,
    Tabs,
    TextBox,
    px,
)
from tourney.league.nights import Finish, Night
from tourney.money.amounts import format_amount, whole_unit
from tourney.text import ordinal
from tourney.text.dates import date_text

_RESULTS = [
    Column("Date", 116),
    Column("Night", 150, stretch=True),
    Column("Place", 104, "right"),
    Column("KOs", 60, "right"),
    Column("Spent", 88, "right"),
    Column("Won", 96, "right"),
]
_RIVALS = [
    Column("Rival", 160),
    Column("Met", 60, "right"),
    Column("Ahead", 76, "right"),
    Column("Behind", 76, "right"),
    Column("Knocked out", 116, "right"),
    Column("Knocked out by", 136, "right"),
]
_FIGURES = ("Nights", "Wins", "Cashes", "Knockouts", "Spent", "Won", "Net")
_TABS = {"results": "Results", "rivals": "Rivals", "notes": "Notes"}


class PlayerPage(Card):
    def __init__(self, parent: tk.Misc, club: Club, go_to: Callable[[int], object]) -> None:
        super().__init__(parent)
        self._club = club
        self._career = Career(0)
        self._build_head()
        self.chart = Chart(self, 116, empty="The chart begins with their first finished night.")
        self.chart.pack(fill="x")
        self.tabs = Tabs(self, _TABS, titles=_TABS, on_change=self._show_tab)
        self.tabs.pack(anchor="w", pady=px(8))
        self.results: ListView[int] = ListView(
            self, _RESULTS, lines=2, empty="No results yet.", sortable=True
        )
        self.rivals: ListView[int] = ListView(
            self, _RIVALS, lines=2, empty="No rivals yet.", sortable=True, on_open=go_to
        )
        self.notes = TextBox(self, lines=2, hint="No notes. Edit adds some.", read_only=True)

    def show(self, player: int | None) -> None:
        roster = self._club.roster
        self._career = career(self._club, player or 0)
        person = roster.people.get(player or 0)
        self.heading.set(roster.names[person.id] if person else "")
        details = (
            (person.nickname and f"“{person.nickname}”", person.contact, "Guest" * person.guest)
            if person
            else ()
        )
        self.details.set(" · ".join(filter(None, details)))
        self._show_totals()
        self._show_tab()

    def _build_head(self) -> None:
        head = Box(self)
        head.pack(fill="x")
        names = Box(head)
        self.tools = Box(head)
        self.tools.pack(side="right", anchor="n")
        names.pack(fill="x", padx=(0, px(8)))
        self.heading = Label(names, "", "heading", fit=True)
        self.details = Label(names, "", "small", "quiet", fit=True)
        self.heading.pack(fill="x")
        self.details.pack(fill="x")
        row = Box(self)
        row.pack(fill="x", pady=px(12))
        self.figures = {caption: Figure(row, caption) for caption in _FIGURES}
        for column, figure in enumerate(self.figures.values()):
            figure.grid(row=0, column=column, sticky="w")
            row.columnconfigure(column, weight=1)
        Caption(self, "Net winnings, night by night").pack(anchor="w", pady=(0, px(4)))

    def _show_totals(self) -> None:
        own, unit = self._career, whole_unit(self._club.currency)
        counts = (f"{count:,}" for count in (len(own.results), own.wins, own.cashes, own.knockouts))
        for caption, value in zip(
            _FIGURES, (*counts, self._money(own.spent), self._money(own.won)), strict=False
        ):
            self.figures[caption].set(value)
        net = own.won - own.spent
        self.figures["Net"].set("+" * (net > 0) + self._money(net), tone="go" if net > 0 else "text")
        points = [(night, total / unit) for night, total in enumerate(own.running_net())]
        self.chart.lines(
            [Series("", points)] if own.results else [],
            x_text=lambda night: f"{night:.0f}" if night >= 1 and night % 1 == 0 else "",
            y_text=lambda amount: self._money(round(amount * unit)),
        )

    def _show_tab(self) -> None:
        tab, own = self.tabs.get(), self._career
        for name, widget in (("results", self.results), ("rivals", self.rivals), ("notes", self.notes)):
            widget.pack(fill="both", expand=True) if name == tab else widget.pack_forget()
        if tab == "results":
            self.results.show([self._result(*result) for result in reversed(own.results)])
        elif tab == "rivals":
            self.rivals.show([self._rival(rival) for rival in own.rivals()])
        else:
            person = self._club.roster.people.get(own.player)
            changes = (f"{date_text(c.at)}: {c.text}" for c in roster_edits.history(self._club, own.player))
            self.notes.set("\n".join([person.notes if person else "", "", *changes]).strip())

    def _result(self, night: Night, finish: Finish) -> Row[int]:
        place = f"{ordinal(finish.place)} of {night.players:,}"
        cells: list[str | Cell] = [
            Cell(date_text(night.date), "quiet", order=night.date),
            night.name + " (friendly)" * night.friendly,
            Cell(place, "go" if finish.place == 1 else None, order=finish.place),
            _count(finish.knockouts),
            *(Cell(self._money(sum) if sum else "", order=sum) for sum in (finish.spent, finish.won)),
        ]
        return Row(night.id, cells)

    def _rival(self, rival: Rival) -> Row[int]:
        return Row(rival.player, [self._club.roster.names[rival.player], *map(_count, rival[1:])])

    def _money(self, amount: int) -> str:
        return format_amount(amount, self._club.currency)


def _count(number: int) -> Cell:
    return Cell(f"{number:,}" if number else "", order=number)
