"""What the Money tabs share: fields for amounts, a column of figures, and their two-card layout."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from tourney.club.tournament import Step
from tourney.errors import Refused
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import (
    Box,
    Button,
    Caption,
    Card,
    Entry,
    Form,
    Label,
    ListView,
    Rule,
    Scrolled,
    matching,
    on_key,
    px,
    theme,
)
from tourney.gui.widgets.theme import Style, Tone
from tourney.money.amounts import AmbiguousAmount, format_amount, parse_amount, typed_amount, whole_unit
from tourney.text import _
from tourney.views import price_changes


class AmountEntry(Entry):
    """An amount as people type it. One that can be read in two ways gets a button for each."""

    def __init__(
        self,
        parent: tk.Misc,
        currency: str,
        amount: int | None = None,
        *,
        hint: str = "",
        width: int = 60,
        on_change: Callable[[], object] | None = None,
    ) -> None:
        text = ""
        if amount is not None:
            text = typed_amount(amount, currency)
        super().__init__(parent, text, hint=hint, width=width, on_change=on_change)
        self.currency = currency
        self._readings = Box(self)

    def peek(self) -> int | None:
        """The amount, or None while empty. A refusal leaves the field and the keyboard alone."""
        if not self.get():
            return None
        return parse_amount(self.get(), self.currency)

    def amount(self) -> int | None:
        return self.read(lambda _text: self._asking())

    def complain(self, message: str) -> None:
        super().complain(message)
        self._readings.pack_forget()
        if message and self._readings.winfo_children():
            self._readings.pack(fill="x", pady=(px(4), 0))

    def _asking(self) -> int | None:
        self._readings.clear()
        try:
            return self.peek()
        except AmbiguousAmount as unclear:
            for reading in unclear.readings:
                button = Button(
                    self._readings, format_amount(reading, self.currency), partial(self._mean, reading)
                )
                button.pack(side="left", padx=(0, px(4)))
            raise

    def _mean(self, amount: int) -> None:
        self.set(typed_amount(amount, self.currency))
        self.focus_set()
        if self.on_change:
            self.on_change()


def amount_field(
    form: Form, label: str, currency: str, amount: int | None, hint: str = "", note: str = ""
) -> AmountEntry:
    def changed() -> None:
        if form.on_change:
            form.on_change()

    return form.add(label, lambda box: AmountEntry(box, currency, amount, hint=hint, on_change=changed), note)


class Preview(Label):
    """Says what a panel's change would do to prices, debts and the pool. Its height never changes."""

    def __init__(self, parent: tk.Misc, app: PanelHost, step: Callable[[], Step], lines: int = 2) -> None:
        super().__init__(parent, wrap=True)
        self._app, self._step = app, step
        self.configure(height=lines, anchor="nw")
        self.pack(fill="x")

    def follow(self) -> None:
        try:
            said = price_changes.preview(self._app.require_tournament(), self._step())
        except Refused as refusal:
            self.set(str(refusal), "quiet")
            return
        tone: Tone = "quiet"
        if len(said) > 1:
            tone = "attention"
        self.set(" ".join(said), tone)


def with_amount(app: PanelHost, text: str, currency: str, use: Callable[[int], object]) -> None:
    """For an amount typed into a list: where it is unclear, a panel asks before it is used."""
    try:
        use(parse_amount(text, currency))
    except AmbiguousAmount as unclear:
        panel = app.panel(_("Which amount?"), _('"{text}" can be read in more than one way.', text=text))
        for reading in unclear.readings:
            panel.add_button(format_amount(reading, currency), partial(use, reading))


def column_format(amounts: Iterable[int], currency: str) -> Callable[[int], str]:
    """Writes amounts that line up: all with cents if any of these has them. Zero is left blank."""
    unit = whole_unit(currency)
    cents = any(amount % unit for amount in amounts)

    def written(amount: int) -> str:
        if not amount:
            return ""
        return format_amount(amount, currency, cents=cents)

    return written


def two_cards(screen: tk.Misc, side_width: int = 300) -> tuple[Card, Card]:
    """A card that takes the spare width, and a narrow one at its right."""
    main, side = Card(screen), Card(screen)
    side.configure(width=px(side_width))
    side.pack_propagate(False)
    side.pack(side="right", fill="y", padx=(px(12), 0))
    main.pack(fill="both", expand=True)
    return main, side


def button_row(parent: tk.Misc) -> Box:
    row = Box(parent)
    row.pack(fill="x", pady=(0, px(8)))
    return row


def in_a_row(*widgets: tk.Widget) -> None:
    for widget in widgets:
        widget.pack(side="left", padx=(0, px(4)))


class PlayerFinder(Entry):
    """Narrows a screen's list of players as a name is typed. Enter or Down goes on to the list."""

    def __init__(self, parent: tk.Misc, screen: Screen, listing: ListView[int]) -> None:
        super().__init__(
            parent,
            hint=_("Find   {key}", key="F"),
            width=112,
            on_change=self._typed,
            on_enter=listing.focus_set,
        )
        self._screen, self._listing = screen, listing
        on_key(self.field, listing.focus_set, "<Down>")
        on_key(self.field, self._give_up, "<Escape>")
        screen.action(_("Find a player"), self._begin, key="F")
        screen.action(_("Show everyone"), self._give_up, key="Esc")

    def among(self, players: list[int]) -> list[int]:
        if not self.get():
            return players
        return matching({player: self._screen.state.player_name(player) for player in players}, self.get())

    def reset(self) -> None:
        if self.get():
            self.set("")
            self._screen.repaint()

    def _begin(self) -> None:
        self.reset()
        self.focus_set()

    def _typed(self) -> None:
        self._screen.refresh()
        if self.get():
            self._listing.select(*self._listing.order[:1])
        else:
            self._listing.select()
        self._screen.repaint()

    def _give_up(self) -> None:
        self.reset()
        self._listing.select(*self._listing.selection)
        self._listing.focus_set()


class Group(NamedTuple):
    """Figures under a title, then their total and a remark, where it has them."""

    title: str
    lines: Sequence[tuple[str, str]] = ()
    total: tuple[str, str] | None = None
    remark: str = ""
    tone: Tone = "quiet"


class TotalsPane(Scrolled):
    """Groups of figures. It is rebuilt only when one of them changes."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.groups: Sequence[Group] = ()
        self.configure(takefocus=True, highlightthickness=px(1))
        self.configure(highlightbackground=theme.background(parent), highlightcolor=theme.GO)
        on_key(self, lambda: self.wheel(-3), "<Up>")
        on_key(self, lambda: self.wheel(3), "<Down>")

    def show(self, groups: Sequence[Group]) -> None:
        if groups == self.groups:
            return
        self.groups = groups
        self.body.clear()
        for number, group in enumerate(groups):
            if group.title:
                Caption(self.body, group.title).pack(anchor="w", pady=(px(16 if number else 0), px(4)))
            for title, value in group.lines:
                self._line(title, value, "body")
            if group.total:
                Rule(self.body).pack(fill="x", pady=px(3))
                self._line(*group.total, "strong")
            if group.remark:
                Label(self.body, group.remark, "small", group.tone, wrap=True).pack(fill="x", pady=px(2))

    def _line(self, title: str, value: str, style: Style) -> None:
        line = Box(self.body)
        line.pack(fill="x", pady=px(2))
        Label(line, value, style).pack(side="right", padx=(px(8), 0))
        Label(line, title, style, wrap=True).pack(side="left", fill="x", expand=True)
