"""ICM, chip chop and even split side by side, and the amounts that the players agree on."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tourney.errors import Refused
from tourney.gui.screens.money.parts import (
    AmountEntry,
    amount_field,
    button_row,
    column_format,
    two_cards,
    with_amount,
)
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Chart, Column, EditableList, Form, Label, Row, px
from tourney.money.amounts import format_amount, parse_chips, whole_unit
from tourney.money.deals import DEAL_NAMES, DealKind, check_total, hold_back, share_out
from tourney.text import Message, _, number_text, pgettext
from tourney.text.labels import Labels

_CHIPS_COLUMN = 1
_NOTES = (1, 5, 10, 20, 50, 100, 500, 1_000, 10_000, 100_000)
_MOST_IN_CHART = 10
_HEADINGS = Labels[DealKind](
    {
        "icm": Message("Deal, by ICM"),
        "chips": Message("Deal, by Chip chop"),
        "even": Message("Deal, by Even split"),
    }
)
_EXPLANATIONS = Labels[DealKind](
    {
        "icm": Message("What each stack would win on average if play went on. The usual way."),
        "chips": Message("Everyone gets the next prize, and the rest goes by chips. It favours the leader."),
        "even": Message("The same for everyone. No chips need be counted."),
    }
)


def _columns() -> list[Column]:
    return [
        Column(_("Player"), 130),
        Column(_("Chips"), 104, "right", editable=True),
        *(Column(name, 104, "right") for name in DEAL_NAMES.values()),
        Column(_("Agreed"), 108, "right", editable=True),
    ]


@dataclass(frozen=True)
class DealInputs:
    """A stack of None is not counted yet."""

    stacks: tuple[int | None, ...] = ()
    prizes: tuple[int, ...] = ()
    held_back: int = 0
    round_to: int = 1


Answers = dict[DealKind, list[int] | Refused]


def answer(question: DealInputs) -> Answers:
    """Touches no widget, as it runs on a worker's thread."""
    return {kind: _shares(kind, question) for kind in DEAL_NAMES}


def _shares(kind: DealKind, question: DealInputs) -> list[int] | Refused:
    uncounted = None in question.stacks
    if uncounted and kind != "even":
        return Refused(_("Type each player's chips."))
    stacks = [stack for stack in question.stacks if stack is not None]
    if uncounted:
        stacks = [1] * len(question.stacks)
    try:
        return share_out(kind, stacks, hold_back(question.prizes, question.held_back), question.round_to)
    except Refused as refusal:
        return refusal


def _stack_cell(stack: int | None) -> Cell:
    if stack is None:
        return Cell("?", "attention")
    return Cell(number_text(stack))


class DealCalculator(Box):
    """Needs no tournament: its owner `load`s names, stacks and prizes, and puts buttons in `head`.

    `on_stack(index, chips)` is told of a typed stack, and `on_change` that `agreed` may differ.
    """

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
        main, self.side = two_cards(self, 340)
        self._build_table(main)
        self._build_side(self.side)

    def _build_table(self, main: Box) -> None:
        self.head = button_row(main)
        self.list: EditableList[int] = EditableList(
            main, _columns(), self._typed, can_edit=self._can_edit, lines=2
        )
        self.list.enter_goes_down = True
        self.status = Label(main, tone="quiet", wrap=True)
        self.status.pack(fill="x", padx=px(8), pady=(0, px(8)))
        self.list.pack(fill="both", expand=True)

    def _build_side(self, side: Box) -> None:
        form = Form(side, columns=2, on_change=self._ask)
        form.pack(fill="x")
        self.method = form.choice(_("Split by"), DEAL_NAMES, span=2)
        self.method.on_change = self._start_again
        self._explanation = form.add(
            "", lambda box: Label(box, style="small", tone="quiet", wrap=True), span=2
        )
        self.unit = form.choice(_("Round to"), self._units())
        self.held: AmountEntry = amount_field(form, _("Leave to play for"), self.currency, None, _("Nothing"))
        self.chart = Chart(side, 80, empty=_("The three ways appear here."))
        self.chart.pack(fill="both", expand=True)

    def _units(self) -> dict[int, str]:
        """No note larger than first prize, unless it is the one chosen."""
        units = sorted({1, self._usual_unit, *(note * whole_unit(self.currency) for note in _NOTES)})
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
        self._edits = {}

    def load(
        self,
        names: Sequence[str],
        stacks: Sequence[int | None],
        prizes: Sequence[int] | Refused,
        remark: str = "",
    ) -> None:
        """Where the prizes are not known, a refusal stands for them and is shown."""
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
        if self._edits:
            return "agreed"
        return self.method.get()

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
        lines = [_HEADINGS[self.method.get()]]
        if self._edits:
            lines = [pgettext("sharing the prizes", "Deal")]
        for name, amount in zip(self.names, self.agreed(), strict=True):
            lines.append(f"{name}: {self._money(amount)}")
        if self.question.held_back:
            lines.append(_("Played for: {amount}", amount=self._money(self.question.held_back)))
        return "\n".join(lines)

    def _amounts(self) -> list[int]:
        refusal = self._no_prizes or self._unreadable
        if refusal:
            raise refusal
        shares = self._answers.get(self.method.get(), Refused(_("Working it out…")))
        if isinstance(shares, Refused):
            raise shares
        return [self._edits.get(index, share) for index, share in enumerate(shares)]

    def _ask(self) -> None:
        try:
            held_back, self._unreadable = self.held.peek() or 0, None
        except Refused as refusal:
            held_back, self._unreadable = 0, refusal
        self.question = DealInputs(self.question.stacks, self.question.prizes, held_back, self.unit.get())
        if self.question != self._asked:
            self._answers, self._edits = {}, {}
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

    def _start_again(self) -> None:
        self._edits = {}
        self._show()

    def _can_edit(self, _index: int, column: int) -> bool:
        """Until there is an amount to type over, Tab goes from one stack to the next."""
        return column == _CHIPS_COLUMN or self.method.get() == "even" or None not in self.question.stacks

    def _typed(self, index: int, column: int, text: str) -> None:
        if column == _CHIPS_COLUMN:
            self._on_stack(index, parse_chips(text))
        elif text:
            with_amount(self.app, text, self.currency, partial(self._agree_on, index))
        else:
            self._edits.pop(index, None)
            self._show()

    def _agree_on(self, index: int, amount: int) -> None:
        self._edits[index] = amount
        self._show()

    def _show(self) -> None:
        known: dict[DealKind, list[int]] = {}
        if not self._no_prizes:
            known = {kind: shares for kind, shares in self._answers.items() if isinstance(shares, list)}
        amounts = [share for shares in known.values() for share in shares]
        money = column_format([*amounts, *self._edits.values()], self.currency)
        names, stacks, edits, method = self.names, self.question.stacks, dict(self._edits), self.method.get()

        def row(index: int) -> Row[int]:
            shown = {kind: money(shares[index]) or self._money(0) for kind, shares in known.items()}
            ways = [Cell(shown.get(kind, ""), "text" if kind == method else "quiet") for kind in DEAL_NAMES]
            agreed = Cell(shown.get(method, ""), "go")
            if index in edits:
                agreed = Cell(money(edits[index]) or self._money(0), "attention")
            return Row(index, [names[index], _stack_cell(stacks[index]), *ways, agreed])

        self.list.show_lazily(range(len(names)), row)
        self._show_chart(known)
        self._explanation.set(_EXPLANATIONS[method])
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
            DEAL_NAMES[kind]: [shares[index] / unit for index in leaders] for kind, shares in known.items()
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
        if max(self._amounts()) > max(prizes, default=0):
            said.append(_("The leader gets more than first prize."))
        return " ".join(said)

    def _money(self, amount: int) -> str:
        return format_amount(amount, self.currency)
