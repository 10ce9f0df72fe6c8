"""Guides a colour-up, by a race or by rounding up, and records what it does to the chips in play."""

from __future__ import annotations

from random import SystemRandom

from tourney.errors import Refused
from tourney.floor.actions import counts
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model.chips import MOST_VALUES, ColourUp, chips_text
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Column, EditableList, Form, Label, Row
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.chip_race import Exchange, OddChips, race, round_up
from tourney.planning.colouring_up import next_colour_up
from tourney.text import Message, _, listed, number_text, signed_text
from tourney.text.labels import Labels

_METHODS = Labels[str](
    {
        "round": Message("Round up"),
        "race": Message("Race, dealt by tourney"),
        "table": Message("Done at the tables"),
    }
)
_RULES = {
    "round": Message("Change whole amounts first. Then anyone with odd chips gets one {new} for them."),
    "race": Message(
        "Change whole amounts first. Each odd chip gets a card, from seat 1; "
        "the highest cards win a {new} each, one a player at most. Nobody can be raced out."
    ),
    "table": Message(
        "In a race, deal a card for each odd chip, from seat 1. Highest "
        "cards win (spades, hearts, diamonds, "
        "clubs), one {new} a player at most; half a chip left over adds one. Nobody can be raced out."
    ),
}


def _columns() -> list[Column]:
    return [
        Column(_("Seat"), 56),
        Column(_("Player"), 150, stretch=True),
        Column(_("Odd chips"), 88, "right", editable=True),
        Column(_("Other chips"), 100, choices={"some": _("Yes"), "none": _("None")}, key="other_chips"),
        Column(_("Cards"), 140),
        Column(_("Gets"), 72, "right"),
    ]


def ask_colour_up(app: PanelHost) -> None:
    up = next_colour_up(app.require_tournament().state, app.club.now())
    if up is None:
        raise Refused(_("No chip leaves play at any break."))
    values = listed(map(chips_text, up.values), most=MOST_VALUES)
    panel = app.panel(
        _("Swap the {chips} for {larger}", chips=values, larger=chips_text(up.into)),
        _(
            "The blinds no longer need the {chips}. Swap them at the table, "
            "rounding up in the player's favour.",
            chips=values,
        ),
        width=560,
    )

    def count_odd_chips() -> None:
        panel.close()
        _ColourUpPanel(app, up)

    panel.add_button(_("Chip race or exact count…"), count_odd_chips, "link", closes=False)
    panel.confirm_with(_("Done"), lambda: app.act(counts.colour_up, up.values))


class _ColourUpPanel:
    def __init__(self, app: PanelHost, up: ColourUp) -> None:
        self._app, self._up, self._state = app, up, app.require_tournament().state
        self._entries = sorted(self._state.playing, key=self._seat_order)
        self._odd = dict.fromkeys(self._entries, OddChips(0))
        self._dealt: dict[int, Exchange] = {}
        values = listed(map(chips_text, up.values), most=MOST_VALUES)
        title = _("Colour up the {chips} to {larger}", chips=values, larger=chips_text(up.into))
        self._panel = app.panel(title, width=1000, tall=True)
        self._build(self._panel.body)
        self._deal_button = self._panel.add_button(_("Deal the race"), self._deal, closes=False)
        self._panel.confirm_with(_("Record the colour-up"), self._record, key="Ctrl+Enter")
        self._show()

    def _build(self, body: Box) -> None:
        side = Box(body)
        side.place(relwidth=0.33, relheight=1)
        self._form = Form(side, on_change=self._show)
        self._form.pack(fill="x")
        self._method = self._form.choice(_("Odd chips"), _METHODS, "race")
        if self._state.settings.rule_book == "home":
            self._method.choose("round")
        self._typed = self._form.entry(_("Change in chips, if you know it"), hint=_("+75 or -25"))
        self._total = Label(side, "", "strong", wrap=True)
        self._total.pack(side="bottom", fill="x")
        self._rule = Label(side, "", "small", "quiet", wrap=True)
        self._rule.pack(fill="x")
        self._list: EditableList[int] = EditableList(
            body, _columns(), self._edit, empty=_("Nobody is playing.")
        )
        self._list.enter_goes_down = True
        self._list.place(relx=0.35, relwidth=0.65, relheight=1)
        self._panel.first_field = self._list

    @property
    def _old(self) -> int:
        return self._up.values[0]

    def _seat_order(self, entry: int) -> tuple[int, int]:
        """Those without a seat count as table 0."""
        seat = self._state.seats.get(entry)
        if seat is None:
            return 0, entry
        return seat.table, seat.number

    def _tables(self) -> dict[int, list[int]]:
        tables: dict[int, list[int]] = {}
        for entry in self._entries:
            table, _number = self._seat_order(entry)
            tables.setdefault(table, []).append(entry)
        return tables

    def _outcomes(self) -> dict[int, tuple[int, tuple[str, ...]]]:
        """New chips and cards by entry, as far as they are settled."""
        outcomes = {}
        for table, entries in self._tables().items():
            exchange = self._exchange_at(table, entries)
            if exchange is None:
                continue
            for index, entry in enumerate(entries):
                cards: tuple[str, ...] = ()
                if exchange.cards:
                    cards = exchange.cards[index]
                outcomes[entry] = exchange.won[index], cards
        return outcomes

    def _exchange_at(self, table: int, entries: list[int]) -> Exchange | None:
        if self._method.get() == "round":
            return round_up([self._odd[entry] for entry in entries], self._old, self._up.into)
        if self._method.get() == "race":
            return self._dealt.get(table)
        return None

    def _changes(self) -> dict[int, int]:
        changes = {
            e: won * self._up.into - self._odd[e].count * self._old
            for e, (won, _cards) in self._outcomes().items()
        }
        return {entry: change for entry, change in changes.items() if change}

    def _show(self) -> None:
        method, outcomes = self._method.get(), self._outcomes()
        rules = [_RULES[method].format(new=self._up.into)]
        if len(self._up.values) > 1 and method != "table":
            rules.append(
                _("Count odd chips in {chips}, after changing down any others.", chips=chips_text(self._old))
            )
        self._rule.set(" ".join(rules))
        self._form.reveal(self._typed, method == "table")
        self._deal_button.allow(self._why_not_deal())
        self._list.show([self._row(entry, *outcomes.get(entry, (0, ()))) for entry in self._entries])
        self._list.select(*self._list.selection or self._entries[:1])
        change, total = sum(self._changes().values()), chips_in_play(self._state)
        if method == "table":
            self._total.set("")
        elif change:
            self._total.set(
                _("In play: {chips} ({change})", chips=total + change, change=signed_text(change))
            )
        else:
            self._total.set(_("In play: {chips}", chips=total))

    def _row(self, entry: int, won: int, cards: tuple[str, ...]) -> Row[int]:
        odd, seat = self._odd[entry], self._state.seats.get(entry)
        others, gets = Cell(_("Yes"), "faint"), Cell("")
        if odd.last_chips:
            others = Cell(_("None"))
        if won:
            gets = Cell(number_text(self._up.into * won), "go")
        return Row(
            entry,
            [str(seat or ""), self._state.name_of(entry), str(odd.count), others, " ".join(cards), gets],
        )

    def _edit(self, entry: int, column: int, text: str) -> None:
        odd = self._odd[entry]
        if self._method.get() == "table":
            raise Refused(_("Choose rounding up or a race to enter odd chips by player."))
        if self._list.columns[column].key == "other_chips":
            odd = OddChips(odd.count, text == "none")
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
            return _("Choose a race first.")
        if self._undealt():
            return None
        if self._dealt:
            return _("The race is dealt: record it.")
        return _("Enter each player's odd chips first.")

    def _deal(self) -> None:
        for table, entries in self._undealt().items():
            self._dealt[table] = race(
                [self._odd[e] for e in entries], self._old, self._up.into, SystemRandom()
            )
        self._show()

    def _record(self) -> None:
        self._list.commit()
        if self._method.get() == "race" and self._undealt():
            raise Refused(_("Deal the race first."))
        change = 0
        if self._method.get() == "table":
            change = self._typed.read(_signed_chips)
        self._app.act(counts.colour_up, self._up.values, change, self._changes())


def _signed_chips(text: str) -> int:
    chips = parse_chips(text.lstrip("+-−") or "0")
    if text.startswith(("-", "−")):
        return -chips
    return chips
