"""The Ruling menu. Each item asks what happened, shows the rule as the answers are given, and applies it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from tourney.club.play.table import Current, TablePlay
from tourney.errors import Refused
from tourney.floor.actions import discipline
from tourney.gui.screens.play.declared import Declared
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, Label, MenuItem, px
from tourney.hands import rulings, story
from tourney.hands.choices import Ruling, choice, ruled
from tourney.hands.hand import Hand
from tourney.money.amounts import parse_chips
from tourney.text.names import tidy

Answer = Callable[[], Ruling]
Ask = Callable[[Form, Hand], Answer]
"""Adds its questions to the form, and returns what rules on the answers."""
When = Literal["betting", "open", "real", "showdown"]

_LONGEST_NOTE = 500
_ACTIONS: dict[Literal["fold", "check", "call", "raise"], str] = {
    "fold": "Folded",
    "check": "Checked",
    "call": "Called",
    "raise": "Bet or raised",
}


def _plain(rule: Callable[[Hand], Ruling]) -> Ask:
    return lambda form, hand: partial(rule, hand)


def _who(form: Form, hand: Hand, label: str = "Player", first: int | None = None) -> Callable[[], int]:
    names = {seat: hand.name(seat) for seat in sorted(hand.seats) if hand.seats[seat].live}
    return form.choice(label, names, first or hand.to_act).get


def _of_a_player(rule: Callable[[Hand, int], Ruling]) -> Ask:
    def ask(form: Form, hand: Hand) -> Answer:
        seat = _who(form, hand)
        return lambda: rule(hand, seat())

    return ask


def _call_or_raise(form: Form, hand: Hand) -> Answer:
    return partial(Declared(form).ruling, hand)


def _out_of_turn(form: Form, hand: Hand) -> Answer:
    seat = _who(form, hand, first=hand.queue[1].seat if len(hand.queue) > 1 else None)
    action, total = (
        form.choice("What they did", _ACTIONS),
        form.entry("To a total of", hint="for a bet or raise"),
    )
    return lambda: rulings.out_of_turn(
        hand, seat(), action.get(), parse_chips(total.get() or "0") if action.get() == "raise" else 0
    )


def _played_on(form: Form, hand: Hand) -> Answer:
    total = form.entry("The bet as it was made")
    reason = (
        "A bet of the wrong size was played on; it can be put right until the next card (TDA 2024 Rule 52)."
    )
    return lambda: ruled(reason, choice("Enter it as made", "allow", amount=parse_chips(total.get() or "0")))


def _wrong_amount(form: Form, hand: Hand) -> Answer:
    said_pot = form.check('The player said "pot"', span=2)
    return lambda: rulings.wrong_amount(hand, said_pot.get())


def _misdeal(form: Form, hand: Hand) -> Answer:
    cause = form.choice("What went wrong", rulings.MISDEALS, span=2)
    return lambda: rulings.misdeal(hand, cause.get())


def _dead_hand(form: Form, hand: Hand) -> Answer:
    seat = _who(form, hand)
    causes = {"absent": "Not at the seat", "penalty": "On a penalty", "mucked": "Lost in the muck"}
    cause = form.choice("Why", causes | {"director": "The director's decision"})
    return lambda: rulings.dead_hand(hand, seat(), cause.get())


def _exposed_by_dealer(form: Form, hand: Hand) -> Answer:
    seat, card = _who(form, hand), form.entry("The card", hint="Ks")
    first_two = form.check("It was one of the first two off the deck", span=2)
    return lambda: rulings.exposed_by_dealer(hand, seat(), card.get(), first_two.get())


def _see_a_hand(form: Form, hand: Hand) -> Answer:
    names = {seat: hand.name(seat) for seat in sorted(hand.seats)}
    asker, seat = form.choice("Who asks", names), form.choice("Whose hand", names, max(names))
    return lambda: rulings.may_see_hand(hand, asker.get(), seat.get())


def _note(form: Form, hand: Hand) -> Answer:
    text = form.entry("The director's decision", span=2)

    def rule() -> Ruling:
        if not 0 < len(note := tidy(text.get())) <= _LONGEST_NOTE:
            raise Refused(f"Type the decision, in {_LONGEST_NOTE} letters at most.")
        return ruled(note, choice("Note it in the hand", "note"))

    return rule


@dataclass(frozen=True)
class _Question:
    title: str
    when: When
    ask: Ask


_BETS = (
    _Question("Call or raise?", "betting", _call_or_raise),
    _Question("Action out of turn", "betting", _out_of_turn),
    _Question("Skipped player", "betting", _plain(rulings.skipped_player)),
    _Question("Time has run out", "betting", _plain(rulings.clock_runs_out)),
    _Question("Wrong bet played on", "betting", _played_on),
    _Question("Correct the last bet", "open", _wrong_amount),
    _Question("Asks for a count", "betting", _of_a_player(rulings.may_have_count)),
)
_CARDS = (
    _Question("Misdeal", "open", _misdeal),
    _Question("Duplicate card", "real", _plain(rulings.duplicate_card)),
    _Question("Too many or too few cards", "real", _of_a_player(rulings.wrong_card_count)),
    _Question("Card exposed by the dealer", "real", _exposed_by_dealer),
    _Question("Cards exposed by a player", "open", _of_a_player(rulings.exposed_by_player)),
    _Question("Board card dealt early", "real", _plain(rulings.premature_card)),
    _Question("Four-card flop", "real", _plain(rulings.four_card_flop)),
    _Question("Flop with no burn", "real", _plain(rulings.flop_without_burn)),
)
_OTHERS = (
    _Question("Dead hand", "open", _dead_hand),
    _Question("Asks to see a hand", "showdown", _see_a_hand),
    _Question("Another decision", "open", _note),
)


def ruling_items(
    app: PanelHost, play: TablePlay, apply: Callable[[Callable[[], object]], object]
) -> list[MenuItem]:
    """`apply` runs a change to the hand and shows the result."""
    current = play.current
    if current is None:
        raise Refused("Deal a hand first.")

    def items(questions: tuple[_Question, ...]) -> list[MenuItem]:
        return [
            MenuItem(
                f"{each.title}{'…' * (each.title[-1] != '?')}",
                partial(_RulingPanel, app, play, current, each, apply),
                why_not=_why_not(current, each.when),
            )
            for each in questions
        ]

    slow = current.record.opening.entries.get(current.hand.to_act or 0)
    clock = MenuItem(
        "Call the clock",
        lambda: app.act(discipline.call_clock, slow),
        why_not=None if slow else "Nobody is to act.",
    )
    return [*items(_BETS), clock, MenuItem("Dealing error", items=items(_CARDS)), *items(_OTHERS)]


def _why_not(current: Current, when: When) -> str | None:
    hand = current.hand
    if when == "showdown":
        return None if hand.phase in ("showdown", "over") else "The hand has not reached its showdown."
    if hand.finished:
        return "The hand is over; go back into it first."
    if when == "real" and hand.setup.deck:
        return "That cannot happen when the app deals."
    return "Nobody is betting now." if when == "betting" and hand.phase != "betting" else None


class _RulingPanel:
    def __init__(
        self,
        app: PanelHost,
        play: TablePlay,
        current: Current,
        question: _Question,
        apply: Callable[[Callable[[], object]], object],
    ) -> None:
        self._play, self._current = play, current
        hand = current.hand
        self._panel = panel = app.panel(question.title, f"{story.prompt(hand)}.", width=660)
        form = Form(panel.body, 2, on_change=self._show)
        form.pack(fill="x")
        self._answer = question.ask(form, hand)
        self._verdict, self._reason = (
            Label(panel.body, "", "heading", wrap=True),
            Label(panel.body, wrap=True),
        )
        self._verdict.pack(fill="x")
        self._reason.pack(fill="x", pady=(px(4), px(12)))
        self._outcome = Form(panel.body, 2, on_change=self._show_amount)
        self._outcome.pack(fill="x")
        self._choice = self._outcome.choice("What happens", {0: ""})
        self._total = self._outcome.entry("Raise to")
        self._ruling: Ruling | None = None
        panel.confirm_with("Apply", lambda: apply(self._apply))
        self._show()

    def _show(self) -> None:
        try:
            self._ruling = ruling = self._answer()
        except Refused as refusal:
            self._ruling = None
            self._verdict.set("")
            self._reason.set(str(refusal), "quiet")
        else:
            self._verdict.set(" or ".join(each.label for each in ruling.choices), "go")
            self._reason.set(ruling.reason, "text")
            self._choice.offer({n: each.label for n, each in enumerate(ruling.choices)})
        self._outcome.reveal(self._choice, bool(self._ruling and len(self._ruling.choices) > 1))
        self._show_amount()

    def _show_amount(self) -> None:
        chosen = self._ruling.choices[self._choice.get()] if self._ruling else None
        self._outcome.reveal(self._total, bool(chosen and chosen.or_more))

    def _apply(self) -> None:
        chosen = self._answer().choices[self._choice.get()]
        move = chosen.move
        if chosen.or_more and self._total.get():
            move = move._replace(amount=self._total.read(parse_chips))
        if self._current.settled:
            self._play.note(move)
        else:
            self._play.play(move, self._current.record.turn)
