"""ICM, chip chop and even split side by side, and the amounts that the players agree on."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from tourney.errors import Refused
from tourney.gui.screens.money.deal_ways import (
    COLUMN_TITLES,
    EXPLANATIONS,
    HEADINGS,
    OWN,
    WAYS,
    Answers,
    DealInputs,
    answer,
)
from tourney.gui.screens.money.parts import (
    AmountEntry,
    amount_field,
    button_row,
    column_format,
    two_cards,
    with_amount,
)
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Chart, Column, EditableList, Form, Label, Row, Tabs, px
from tourney.money.amounts import format_amount, parse_amount, parse_chips, whole_unit
from tourney.money.deals import NOTES, DealKind, check_total, even_unit
from tourney.text import _, number_text

_CHIPS_COLUMN, _AGREED_COLUMN = 1, 5
_WAY_OF_COLUMN = {2: "icm", 3: "chips", 4: "even", _AGREED_COLUMN: OWN}
_MOST_IN_CHART = 10


def _columns() -> list[Column]:
    return [
        Column(_("Player"), 130),
        Column(_("Chips"), 104, "right", editable=True),
        *(Column(title, 104, "right") for title in COLUMN_TITLES.values()),
        Column(_("Agreed"), 108, "right", editable=True),
    ]


class DealCalculator(Box):
    """Needs no tournament: its owner `load`s names, stacks and prizes, and puts buttons in `head`.

    `on_stack(index, chips)` is told of a typed stack, and `on_change` that `agreed` may differ.
    """

    without_a_count: DealKind = "even"

    def __init__(
        self,
        parent: tk.Misc,
        app: PanelHost,
        on_stack: Callable[[int, int], object],
        on_change: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.app, self.currency = app, app.club.currency
        self._on_stack, self._on_change = on_stack, on_change
        self.names: Sequence[str] = ()
        self.question, self._asked = DealInputs(), DealInputs()
        self._answers: Answers = {}
        self._edits: dict[int, int] = {}
        self._working, self._remark = False, ""
        self._unreadable: Refused | None = None
        self._no_prizes: Refused | None = None
        self._usual_unit = 1
        self._chosen = False
        self._basis: DealKind = "even"  # the last way worked out, from which own amounts start
        main, self.side = two_cards(self, 340)
        self._build_table(main)
        self._build_side(self.side)

    def _build_table(self, main: Box) -> None:
        self.way = Tabs(main, WAYS, titles=WAYS, on_change=lambda: self.choose(self.way.get()))
        self.way.pack(anchor="w", pady=(0, px(8)))
        self.head = button_row(main)
        self.list: EditableList[int] = EditableList(
            main, _columns(), self._typed, lines=2, on_select=self._aim_typing
        )
        self.list.enter_goes_down = True
        self.list.on_heading, self.list.on_typing = self._heading_clicked, self._show_status
        self.status = Label(main, tone="quiet", wrap=True)
        self.status.pack(fill="x", padx=px(8), pady=(0, px(8)))
        self.list.pack(fill="both", expand=True)

    def _build_side(self, side: Box) -> None:
        form = Form(side, columns=2, on_change=self._ask)
        form.pack(fill="x")
        self._explanation = form.add(
            "", lambda box: Label(box, style="small", tone="quiet", wrap=True), span=2
        )
        self.unit = form.choice(_("Round to"), self._units())
        self.held: AmountEntry = amount_field(form, _("Leave to play for"), self.currency, None, _("Nothing"))
        self.chart = Chart(side, 80, empty=_("The ways are compared here."))
        self.chart.pack(fill="both", expand=True)

    def _units(self) -> dict[int, str]:
        """No note larger than first prize, unless it is the one chosen."""
        units = sorted({1, self._usual_unit, *(note * whole_unit(self.currency) for note in NOTES)})
        largest = max(self.question.round_to, self._usual_unit, max(self.question.prizes, default=units[-1]))
        return {unit: self._money(unit) for unit in units if unit <= largest}

    def round_like_prizes(self, unit: int) -> None:
        """Another unit can still be chosen, and stays until the prizes are rounded differently."""
        if unit != self._usual_unit:
            self._usual_unit = unit
            self.unit.offer(self._units(), unit)

    def start_over(self, currency: str) -> None:
        """Forgets what was chosen for another deal."""
        self.currency = self.held.currency = currency
        self.unit.offer(self._units(), self._usual_unit)
        self.held.set("")
        self._edits, self._chosen, self.question = {}, False, DealInputs()

    def choose(self, way: str) -> None:
        """Own amounts are kept while another way is looked at."""
        self.list.commit()
        self._chosen = True
        self._set_way(way)
        self._show()

    def _set_way(self, way: str) -> None:
        self.way.set(way)
        for kind in COLUMN_TITLES:
            if kind == way:
                self._basis = kind
        self.list.column = self._typing_column()
        self.list.select(*self.list.selection)

    def _typing_column(self) -> int:
        if self.kind in ("icm", "chips"):
            return _CHIPS_COLUMN
        return _AGREED_COLUMN

    def _aim_typing(self) -> None:
        """After a click on a name or on a worked-out amount, typing still has somewhere to go."""
        if self.list.column in _WAY_OF_COLUMN:
            self.list.column = _AGREED_COLUMN
        elif self.list.column != _CHIPS_COLUMN:
            self.list.column = self._typing_column()
        self.list.select(*self.list.selection)

    def _heading_clicked(self, column: int) -> None:
        if column in _WAY_OF_COLUMN:
            self.choose(_WAY_OF_COLUMN[column])

    def load(
        self,
        names: Sequence[str],
        stacks: Sequence[int | None],
        prizes: Sequence[int] | Refused,
        remark: str = "",
    ) -> None:
        """Where the prizes are not known, a refusal stands for them and is shown."""
        if names != self.names:
            self._edits = {}
        if not self._chosen and tuple(stacks) != self.question.stacks:
            if None in stacks:
                self._set_way(self.without_a_count)
            else:
                self._set_way("icm")
        self.names, self._remark = names, remark
        if isinstance(prizes, Refused):
            self._no_prizes, prizes = prizes, ()
        else:
            self._no_prizes = None
        self.question = DealInputs(tuple(stacks), tuple(prizes), round_to=self.unit.get())
        self.unit.offer(self._units(), self.unit.get())
        self._ask()

    @property
    def kind(self) -> str:
        return self.way.get()

    def agreed(self) -> list[int]:
        """The amounts, once they are worked out and total the prizes; until then the refusal says why not."""
        amounts = self._amounts()
        check_total(sum(amounts) + self.question.held_back, sum(self.question.prizes), self.currency)
        return amounts

    def why_not(self) -> Refused | None:
        try:
            self.agreed()
        except Refused as refusal:
            return refusal
        return None

    def as_text(self) -> str:
        lines = [HEADINGS[self.kind]]
        for name, amount in zip(self.names, self.agreed(), strict=True):
            lines.append(f"{name}: {self._money(amount)}")
        if self.question.held_back:
            lines.append(_("Played for: {amount}", amount=self._money(self.question.held_back)))
        return "\n".join(lines)

    def _worked_out(self) -> DealKind:
        if self.kind == OWN and None in self.question.stacks:
            return "even"
        return self._basis

    def _amounts(self) -> list[int]:
        refusal = self._no_prizes or self._unreadable
        if refusal:
            raise refusal
        shares = self._answers.get(self._worked_out(), Refused(_("Working it out…")))
        if isinstance(shares, Refused):
            raise shares
        if self.kind != OWN:
            return shares
        edits = self._edits | self._being_typed()
        return [edits.get(index, share) for index, share in enumerate(shares)]

    def _being_typed(self) -> dict[int, int]:
        """So that the last amount makes the deal add up before its cell is left."""
        if self.list.typing:
            index, column, text = self.list.typing
            if column == _AGREED_COLUMN:
                with suppress(Refused):
                    return {index: parse_amount(text, self.currency)}
        return {}

    def _ask(self) -> None:
        try:
            held_back, self._unreadable = self.held.peek() or 0, None
        except Refused as refusal:
            held_back, self._unreadable = 0, refusal
        stacks, prizes, unit = self.question.stacks, self.question.prizes, self.unit.get()
        evenly = unit
        if stacks and unit == self._usual_unit:
            evenly = even_unit(max(sum(prizes) - held_back, 0), len(stacks), unit, self.currency)
        self.question = DealInputs(stacks, prizes, held_back, unit, evenly)
        if self.question != self._asked:
            self._answers = {}
            self._work()
        self._show()

    def _work(self) -> None:
        """One sum at a time: a newer question waits for it, and its answer is thrown away."""
        if not self._working:
            question = self.question
            self._working, self._asked = True, question
            self.app.background.run(lambda _progress: answer(question), self._answered)

    def _answered(self, answers: Answers) -> None:
        self._working = False
        if self.question != self._asked:
            self._work()
        elif self.winfo_exists():
            self._answers = answers
            self._show()

    def _typed(self, index: int, column: int, text: str) -> None:
        if column == _CHIPS_COLUMN:
            self._chosen = True
            self._on_stack(index, parse_chips(text))
        elif text:
            with_amount(self.app, text, self.currency, partial(self._agree_on, index))
        else:
            self._edits.pop(index, None)
            self._show()

    def _agree_on(self, index: int, amount: int) -> None:
        if self.kind != OWN:
            self._edits = {}
        self._edits[index], self._chosen = amount, True
        self.way.set(OWN)
        self._show()

    def _show(self) -> None:
        known: dict[DealKind, list[int]] = {}
        if not self._no_prizes:
            known = {kind: shares for kind, shares in self._answers.items() if isinstance(shares, list)}
        amounts = [share for shares in known.values() for share in shares]
        money = column_format([*amounts, *self._edits.values()], self.currency)
        names, stacks, method = self.names, self.question.stacks, self._worked_out()
        edits, uncounted = {}, Cell("")
        if self.kind == OWN:
            edits = dict(self._edits)
        if self._typing_column() == _CHIPS_COLUMN:
            uncounted = Cell("?", "attention")
        self.list.tab_goes_down = None in stacks

        def row(index: int) -> Row[int]:
            shown = {kind: money(shares[index]) or self._money(0) for kind, shares in known.items()}
            ways = [
                Cell(shown.get(kind, ""), "text" if kind == self.kind else "quiet") for kind in COLUMN_TITLES
            ]
            agreed = Cell(shown.get(method, ""), "go")
            if index in edits:
                agreed = Cell(money(edits[index]) or self._money(0), "attention")
            stack, chips = stacks[index], uncounted
            if stack is not None:
                chips = Cell(number_text(stack))
            return Row(index, [names[index], chips, *ways, agreed])

        self.list.show_lazily(range(len(names)), row)
        self._show_chart(known)
        self._explanation.set(EXPLANATIONS[self.kind])
        self._show_status()

    def _show_status(self) -> None:
        refusal = self.why_not()
        if refusal:
            self.status.set(str(refusal), "attention")
        elif self._remark:
            self.status.set(f"{self._total()} {self._remark}", "attention")
        else:
            self.status.set(self._total(), "quiet")
        self._on_change()

    def _show_chart(self, known: dict[DealKind, list[int]]) -> None:
        unit, stacks = whole_unit(self.currency), self.question.stacks
        leaders = sorted(range(len(stacks)), key=lambda index: -(stacks[index] or 0))[:_MOST_IN_CHART]
        bars: dict[str, Sequence[float]] = {
            COLUMN_TITLES[kind]: [shares[index] / unit for index in leaders] for kind, shares in known.items()
        }
        if len(bars) < 2:
            bars = {}
        self.chart.bars([self.names[index] for index in leaders], bars)

    def _total(self) -> str:
        held, prizes = self.question.held_back, self.question.prizes
        shared = self._money(sum(prizes) - held)
        if held:
            said = [_("{shared} is shared, and {held} played for.", shared=shared, held=self._money(held))]
        else:
            said = [_("{shared} is shared.", shared=shared)]
        if self.kind == "even":
            said += self._how_even()
        if max(self._amounts()) > max(prizes, default=0):
            said.append(_("The leader gets more than first prize."))
        return " ".join(said)

    def _how_even(self) -> list[str]:
        said, unit = [], self.question.even_round_to
        if unit != self.question.round_to:
            said.append(
                _(
                    "To keep it even, it is rounded to {unit}, not {usual}.",
                    unit=self._money(unit),
                    usual=self._money(self.question.round_to),
                )
            )
        gap = max(self._amounts()) - min(self._amounts())
        if gap:
            said.append(_("It does not divide exactly, so shares differ by {gap}.", gap=self._money(gap)))
        return said

    def _money(self, amount: int) -> str:
        return format_amount(amount, self.currency)
