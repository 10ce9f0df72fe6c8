"""One player's page: totals, a chart of their money, results, rivals and notes."""

import tkinter as tk
from collections.abc import Callable
from datetime import date

from tourney.club import roster_edits
from tourney.club.careers import Career, Rival, career
from tourney.club.club import Club
from tourney.club.no_shows import no_shows
from tourney.club.roster import Person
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
from tourney.text import Message, _, ngettext, number_text, ordinal
from tourney.text.dates import date_text, day_text
from tourney.text.labels import Labels
from tourney.text.names import shown_name
from tourney.views.unknown_money import not_in_totals

_FIGURES = Labels[str](
    {
        "nights": Message("Nights"),
        "wins": Message("Wins"),
        "cashes": Message("Cashes"),
        "knockouts": Message("Knockouts"),
        "spent": Message("Spent"),
        "won": Message("Won"),
        "net": Message("Net"),
    }
)
_RESTING_ON = {
    "cashes": ("prize",),
    "knockouts": ("knockouts",),
    "spent": ("spent",),
    "won": ("prize",),
    "net": ("spent", "prize"),
}
_TABS = Labels[str]({"results": Message("Results"), "rivals": Message("Rivals"), "notes": Message("Notes")})


def _results() -> list[Column]:
    return [
        Column(_("Date"), 116),
        Column(_("Night"), 150, stretch=True),
        Column(_("Place"), 104, "right"),
        Column(_("KOs"), 60, "right"),
        Column(_("Spent"), 88, "right"),
        Column(_("Won"), 96, "right"),
    ]


def _rivals() -> list[Column]:
    return [
        Column(_("Rival"), 160),
        Column(_("Met"), 60, "right"),
        Column(_("Ahead"), 76, "right"),
        Column(_("Behind"), 76, "right"),
        Column(_("Knocked out"), 116, "right"),
        Column(_("Knocked out by"), 136, "right"),
    ]


class PlayerPage(Card):
    def __init__(self, parent: tk.Misc, club: Club, go_to: Callable[[int], object]) -> None:
        super().__init__(parent)
        self._club = club
        self._career = Career(0)
        self._build_head()
        self.chart = Chart(self, 116, empty=_("The chart begins with their first finished night."))
        self.chart.pack(fill="x")
        self.tabs = Tabs(self, _TABS, titles=_TABS, on_change=self._show_tab)
        self.tabs.pack(anchor="w", pady=px(8))
        self.results: ListView[int] = ListView(
            self, _results(), lines=2, empty=_("No results yet."), sortable=True
        )
        self.rivals: ListView[int] = ListView(
            self, _rivals(), lines=2, empty=_("No rivals yet."), sortable=True, on_open=go_to
        )
        self.notes = TextBox(self, lines=2, hint=_("No notes. Edit adds some."), read_only=True)

    def show(self, player: int | None) -> None:
        roster = self._club.roster
        self._career = career(self._club, player or 0)
        person = roster.people.get(player or 0)
        if person:
            self.heading.set(shown_name(roster.names[person.id]))
            self.details.set(_details(person, no_shows(self._club)[person.id]))
        else:
            self.heading.set("")
            self.details.set("")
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
        self.figures = {key: Figure(row, caption) for key, caption in _FIGURES.items()}
        for column, figure in enumerate(self.figures.values()):
            figure.grid(row=0, column=column, sticky="w")
            row.columnconfigure(column, weight=1)
        self._left_out = Label(self, "", "small", "attention", wrap=True)
        self._chart_title = Caption(self, _("Net winnings, night by night"))
        self._chart_title.pack(anchor="w", pady=(0, px(4)))

    def _show_totals(self) -> None:
        own, unit = self._career, whole_unit(self._club.currency)
        self.figures["nights"].set(number_text(len(own.results)))
        self.figures["wins"].set(number_text(own.wins))
        self.figures["cashes"].set(number_text(own.cashes))
        self.figures["knockouts"].set(number_text(own.knockouts))
        self.figures["spent"].set(self._money(own.spent))
        self.figures["won"].set(self._money(own.won))
        net = own.running_net()[-1]
        if net > 0:
            self.figures["net"].set(f"+{self._money(net)}", tone="go")
        else:
            self.figures["net"].set(self._money(net), tone="text")
        for key, figures in _RESTING_ON.items():
            if not own.knows(*figures):
                self.figures[key].set("–", tone="text")
        self._left_out.set(not_in_totals(night for night, _finish in own.results))
        if self._left_out.text and (own.knows("spent") or own.knows("prize")):
            self._left_out.pack(fill="x", pady=(0, px(8)), before=self._chart_title)
        else:
            self._left_out.pack_forget()
        points = [(night, total / unit) for night, total in enumerate(own.running_net())]
        series = []
        if own.results and own.knows("spent", "prize"):
            series.append(Series("", points))
        self.chart.lines(
            series, x_text=_night_number, y_text=lambda amount: self._money(round(amount * unit))
        )

    def _show_tab(self) -> None:
        tab, own = self.tabs.get(), self._career
        for name, widget in (("results", self.results), ("rivals", self.rivals), ("notes", self.notes)):
            if name == tab:
                widget.pack(fill="both", expand=True)
            else:
                widget.pack_forget()
        if tab == "results":
            self.results.show([self._result(*result) for result in reversed(own.results)])
        elif tab == "rivals":
            self.rivals.show([self._rival(rival) for rival in own.rivals()])
        else:
            person = self._club.roster.people.get(own.player)
            changes = (f"{date_text(c.at)}: {c.text}" for c in roster_edits.history(self._club, own.player))
            written = []
            if person:
                written = [*(f"{heading}: {text}" for heading, text in person.columns.items()), person.notes]
            self.notes.set("\n".join([*written, "", *changes]).strip())

    def _result(self, night: Night, finish: Finish) -> Row[int]:
        place = _("{place} of {players}", place=ordinal(finish.place), players=night.players)
        if not finish.placed:
            place = ""
        name = night.name
        if night.friendly:
            name = _("{night} (friendly)", night=night.name)
        cells: list[str | Cell] = [
            Cell(date_text(night.date), "quiet", order=night.date),
            name,
            Cell(place, "go" if finish.place == 1 else None, order=finish.place),
            _count(finish.knockouts),
            self._money_cell(finish.spent),
            self._money_cell(finish.won),
        ]
        return Row(night.id, cells)

    def _rival(self, rival: Rival) -> Row[int]:
        return Row(rival.player, [shown_name(self._club.roster.names[rival.player]), *map(_count, rival[1:])])

    def _money_cell(self, amount: int) -> Cell:
        if not amount:
            return Cell("", order=0)
        return Cell(self._money(amount), order=amount)

    def _money(self, amount: int) -> str:
        return format_amount(amount, self._club.currency)


def _count(number: int) -> Cell:
    if not number:
        return Cell("", order=0)
    return Cell(number_text(number), order=number)


def _night_number(night: float) -> str:
    if night < 1 or night % 1:
        return ""
    return number_text(int(night))


def _details(person: Person, missed: int) -> str:
    details = []
    if person.nickname:
        details.append(_("“{nickname}”", nickname=person.nickname))
    if person.contact:
        details.append(person.contact)
    if person.guest:
        details.append(_("Guest"))
    if person.member_number:
        details.append(_("Member {number}", number=person.member_number))
    if person.member_until:
        details.append(_("Member until {date}", date=day_text(date.fromisoformat(person.member_until))))
    if missed:
        details.append(ngettext("{count} no-show", "{count} no-shows", missed))
    return " · ".join(details)
