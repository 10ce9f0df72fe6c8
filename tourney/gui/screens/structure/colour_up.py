"""Guides a colour-up, by a race or by rounding up, and records what it does to the chips in play."""

from __future__ import annotations

from random import SystemRandom

from tourney.errors import Refused
from tourney.floor.actions import counts
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model.chips import ColourUp
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Column, EditableList, Form, Label, Row
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.chip_race import Exchange, OddChips, race, round_up
from tourney.planning.tonight import next_colour_up

_METHODS = {"round": "Round up", "race": "Race, dealt by tourney", "table": "Done at the tables"}
_RULES = {
    "round": "Change whole amounts first. Then anyone with odd chips gets one {new} for them.",
    "race": "Change whole amounts first. Each odd chip gets a card, from seat 1; "
    "the highest cards win a {new} each, "
    "one a player at most. Nobody can be raced out.",
    "table": "In a race, deal a card for each odd chip, from seat 1. Highest "
    "cards win (spades, hearts, diamonds, "
    "clubs), one {new} a player at most; half a chip left over adds one. Nobody can be raced out.",
}
_COLUMNS = [
    Column("Seat", 56),
    Column("Player", 150, stretch=True),
    Column("Odd chips", 88, "right", editable=True),
    Column("Other chips", 100, choices=["Yes", "None"]),
    Column("Cards", 140),
    Column("Gets", 72, "right"),
]


def ask_colour_up(app: PanelHost) -> None:
    up = next_colour_up(app.require_tournament().state, app.club.now())
    if up is None:
        raise Refused("No chip leaves play at any break.")
    _ColourUpPanel(app, up)


class _ColourUpPanel:
    def __init__(self, app: PanelHost, up: ColourUp) -> None:
        self._app, self._up, self._state = app, up, app.require_tournament().state
        seats = self._state.seats
        self._entries = sorted(
            self._state.playing, key=lambda e: (seats[e].table, seats[e].number) if e in seats else (0, e)
        )
        self._odd = dict.fromkeys(self._entries, OddChips(0))
        self._dealt: dict[int, Exchange] = {}
        self._panel = app.panel(f"{up.text} to {up.into:,}s", width=1000, tall=True)
        self._build(self._panel.body)
        self._deal_button = self._panel.add_button("Deal the race", self._deal, closes=False)
        self._panel.confirm_with("Record the colour-up", self._record, key="Ctrl+Enter")
        self._show()

    def _build(self, body: Box) -> None:
        side = Box(body)
        side.place(relwidth=0.33, relheight=1)
        self._form = Form(side, on_change=self._show)
        self._form.pack(fill="x")
        self._method = self._form.choice(
            "Odd chips", _METHODS, "round" if self._state.settings.rule_book == "home" else "race"
        )
        self._typed = self._form.entry("Change in chips, if you know it", hint="+75 or -25")
        self._total = Label(side, "", "strong", wrap=True)
        self._total.pack(side="bottom", fill="x")
        self._rule = Label(side, "", "small", "quiet", wrap=True)
        self._rule.pack(fill="x")
        self._list: EditableList[int] = EditableList(body, _COLUMNS, self._edit, empty="Nobody is playing.")
        self._list.enter_goes_down = True
        self._list.place(relx=0.35, relwidth=0.65, relheight=1)
        self._panel.first_field = self._list

    @property
    def _old(self) -> int:
        return self._up.values[0]

    def _tables(self) -> dict[int, list[int]]:
        tables: dict[int, list[int]] = {}
        for entry in self._entries:
            tables.setdefault(seat.table if (seat := self._state.seats.get(entry)) else 0, []).append(entry)
        return tables

    def _outcomes(self) -> dict[int, tuple[int, tuple[str, ...]]]:
        """New chips and cards by entry, as far as they are settled."""
        outcomes = {}
        for table, entries in self._tables().items():
            exchange = self._dealt.get(table) if self._method.get() == "race" else None
            if self._method.get() == "round":
                exchange = round_up([self._odd[entry] for entry in entries], self._old, self._up.into)
            for n, entry in enumerate(entries if exchange else ()):
                assert exchange
                outcomes[entry] = exchange.won[n], exchange.cards[n] if exchange.cards else ()
        return outcomes

    def _changes(self) -> dict[int, int]:
        changes = {
            e: won * self._up.into - self._odd[e].count * self._old
            for e, (won, _) in self._outcomes().items()
        }
        return {entry: change for entry, change in changes.items() if change}

    def _show(self) -> None:
        method, outcomes = self._method.get(), self._outcomes()
        several = f" Count odd chips in {self._old:,}s, after changing down any others." * (
            len(self._up.values) > 1
        )
        self._rule.set(_RULES[method].format(new=f"{self._up.into:,}") + several * (method != "table"))
        self._form.reveal(self._typed, method == "table")
        self._deal_button.allow(self._why_not_deal())
        self._list.show([self._row(entry, *outcomes.get(entry, (0, ()))) for entry in self._entries])
        self._list.select(*self._list.selection or self._entries[:1])
        change, total = sum(self._changes().values()), chips_in_play(self._state)
        self._total.set(
            "" if method == "table" else f"In play: {total + change:,}" + f" ({change:+,})" * bool(change)
        )

    def _row(self, entry: int, won: int, cards: tuple[str, ...]) -> Row[int]:
        odd, seat = self._odd[entry], self._state.seats.get(entry)
        cells = [str(odd.count), "None" if odd.last_chips else Cell("Yes", "faint"), " ".join(cards)]
        gets = Cell(f"{self._up.into:,}" * won, "go")
        return Row(entry, [str(seat or ""), self._state.name_of(entry), *cells, gets])

    def _edit(self, entry: int, column: int, text: str) -> None:
        odd = self._odd[entry]
        if self._method.get() == "table":
            raise Refused("Choose rounding up or a race to enter odd chips by player.")
        if _COLUMNS[column].choices:
            odd = OddChips(odd.count, text == "None")
        else:
            odd = OddChips(whole_number(text or "0"), odd.last_chips)
        round_up([odd], self._old, self._up.into)  # refuses more than can be odd
        self._odd[entry] = odd
        self._dealt.pop(next(table for table, entries in self._tables().items() if entry in entries), None)
        self._show()

    def _undealt(self) -> dict[int, list[int]]:
        tables = self._tables().items()
        return {
            t: entries
            for t, entries in tables
            if t not in self._dealt and any(self._odd[e].count for e in entries)
        }

    def _why_not_deal(self) -> str | None:
        if self._method.get() != "race":
            return "Choose a race first."
        if self._undealt():
            return None
        return "The race is dealt: record it." if self._dealt else "Enter each player's odd chips first."

    def _deal(self) -> None:
        for table, entries in self._undealt().items():
            self._dealt[table] = race(
                [self._odd[e] for e in entries], self._old, self._up.into, SystemRandom()
            )
        self._show()

    def _record(self) -> None:
        self._list.commit()
        if self._method.get() == "race" and self._undealt():
            raise Refused("Deal the race first.")
        change = self._typed.read(_signed_chips) if self._method.get() == "table" else 0
        self._app.act(counts.colour_up, self._up.values, change, self._changes())


def _signed_chips(text: str) -> int:
    return parse_chips(text.lstrip("+-−") or "0") * (-1 if text.startswith(("-", "−")) else 1)
