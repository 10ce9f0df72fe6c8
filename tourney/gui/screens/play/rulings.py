"""The Ruling menu. Each item asks what happened, shows the rule as the answers are given, and applies it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from tourney.club.play.table import Current, TablePlay
from tourney.errors import Refused
from tourney.floor.actions import discipline
from tourney.gui.screens.play.declared import Declared, any_of
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, Label, MenuItem, px
from tourney.hands import rulings, story
from tourney.hands.choices import Ruling, choice, noted_in_english, ruled
from tourney.hands.hand import Hand
from tourney.hands.reasons import because
from tourney.money.amounts import parse_chips
from tourney.text import Message, _
from tourney.text.labels import Labels
from tourney.text.names import tidy

Answer = Callable[[], Ruling]
Ask = Callable[[Form, Hand], Answer]
"""Adds its questions to the form, and returns what rules on the answers."""
When = Literal["betting", "open", "real", "showdown"]

_LONGEST_NOTE = 500
_ACTIONS: Labels[Literal["fold", "check", "call", "raise"]] = Labels(
    {
        "fold": Message("Folded"),
        "check": Message("Checked"),
        "call": Message("Called"),
        "raise": Message("Bet or raised"),
    }
)
_DEAD_HAND_CAUSES = Labels(
    {
        "absent": Message("Not at the seat"),
        "penalty": Message("On a penalty"),
        "mucked": Message("Lost in the muck"),
        "director": Message("The director's decision"),
    }
)


def _plain(rule: Callable[[Hand], Ruling]) -> Ask:
    return lambda form, hand: partial(rule, hand)


def _who(form: Form, hand: Hand, first: int | None = None) -> Callable[[], int]:
    names = {seat: hand.name(seat) for seat in sorted(hand.seats) if hand.seats[seat].live}
    return form.choice(_("Player"), names, first or hand.to_act).get


def _of_a_player(rule: Callable[[Hand, int], Ruling]) -> Ask:
    def ask(form: Form, hand: Hand) -> Answer:
        seat = _who(form, hand)
        return lambda: rule(hand, seat())

    return ask


def _call_or_raise(form: Form, hand: Hand) -> Answer:
    return partial(Declared(form).ruling, hand)


def _out_of_turn(form: Form, hand: Hand) -> Answer:
    next_to_act = None
    if len(hand.queue) > 1:
        next_to_act = hand.queue[1].seat
    seat = _who(form, hand, next_to_act)
    action = form.choice(_("What they did"), _ACTIONS)
    total = form.entry(_("To a total of"), hint=_("for a bet or raise"))

    def rule() -> Ruling:
        amount = 0
        if action.get() == "raise":
            amount = parse_chips(total.get() or "0")
        return rulings.out_of_turn(hand, seat(), action.get(), amount)

    return rule


def _played_on(form: Form, hand: Hand) -> Answer:
    total = form.entry(_("The bet as it was made"))
    return lambda: _allow_as_made(parse_chips(total.get() or "0"))


@noted_in_english
def _allow_as_made(total: int) -> Ruling:
    reason = because("amount.played_on")
    return ruled(reason, choice(_("Enter it as made"), "allow", amount=total))


def _wrong_amount(form: Form, hand: Hand) -> Answer:
    said_pot = form.check(_('The player said "pot"'), span=2)
    return lambda: rulings.wrong_amount(hand, said_pot.get())


def _misdeal(form: Form, hand: Hand) -> Answer:
    cause = form.choice(_("What went wrong"), rulings.MISDEALS, span=2)
    return lambda: rulings.misdeal(hand, cause.get())


def _dead_hand(form: Form, hand: Hand) -> Answer:
    seat = _who(form, hand)
    cause = form.choice(_("Why"), _DEAD_HAND_CAUSES)
    return lambda: rulings.dead_hand(hand, seat(), cause.get())


def _exposed_by_dealer(form: Form, hand: Hand) -> Answer:
    seat, card = _who(form, hand), form.entry(_("The card"), hint="Ks")
    first_two = form.check(_("It was one of the first two off the deck"), span=2)
    return lambda: rulings.exposed_by_dealer(hand, seat(), card.get(), first_two.get())


def _see_a_hand(form: Form, hand: Hand) -> Answer:
    names = {seat: hand.name(seat) for seat in sorted(hand.seats)}
    asker, seat = form.choice(_("Who asks"), names), form.choice(_("Whose hand"), names, max(names))
    return lambda: rulings.may_see_hand(hand, asker.get(), seat.get())


def _note(form: Form, hand: Hand) -> Answer:
    text = form.entry(_("The director's decision"), span=2)

    def rule() -> Ruling:
        note = tidy(text.get())
        if not 0 < len(note) <= _LONGEST_NOTE:
            raise Refused(_("Type the decision, in {most} letters at most.", most=_LONGEST_NOTE))
        return ruled(note, choice(_("Note it in the hand"), "note"))

    return rule


@dataclass(frozen=True)
class _Question:
    title: Message
    when: When
    ask: Ask

    @property
    def menu_text(self) -> str:
        title = str(self.title)
        if title.endswith("?"):
            return title
        return f"{title}…"


_BETS = (
    _Question(Message("Call or raise?"), "betting", _call_or_raise),
    _Question(Message("Action out of turn"), "betting", _out_of_turn),
    _Question(Message("Skipped player"), "betting", _plain(rulings.skipped_player)),
    _Question(Message("Time has run out"), "betting", _plain(rulings.clock_runs_out)),
    _Question(Message("Wrong bet played on"), "betting", _played_on),
    _Question(Message("Correct the last bet"), "open", _wrong_amount),
    _Question(Message("Asks for a count"), "betting", _of_a_player(rulings.may_have_count)),
)
_CARDS = (
    _Question(Message("Misdeal"), "open", _misdeal),
    _Question(Message("Duplicate card"), "real", _plain(rulings.duplicate_card)),
    _Question(Message("Too many or too few cards"), "real", _of_a_player(rulings.wrong_card_count)),
    _Question(Message("Card exposed by the dealer"), "real", _exposed_by_dealer),
    _Question(Message("Cards exposed by a player"), "open", _of_a_player(rulings.exposed_by_player)),
    _Question(Message("Board card dealt early"), "real", _plain(rulings.premature_card)),
    _Question(Message("Four-card flop"), "real", _plain(rulings.four_card_flop)),
    _Question(Message("Flop with no burn"), "real", _plain(rulings.flop_without_burn)),
)
_OTHERS = (
    _Question(Message("Dead hand"), "open", _dead_hand),
    _Question(Message("Asks to see a hand"), "showdown", _see_a_hand),
    _Question(Message("Another decision"), "open", _note),
)


def ruling_items(
    app: PanelHost, play: TablePlay, apply: Callable[[Callable[[], object]], object]
) -> list[MenuItem]:
    """`apply` runs a change to the hand and shows the result."""
    current = play.current
    if current is None:
        raise Refused(_("Deal a hand first."))

    def items(questions: tuple[_Question, ...]) -> list[MenuItem]:
        return [
            MenuItem(
                each.menu_text,
                partial(_RulingPanel, app, play, current, each, apply),
                why_not=_why_not(current, each.when),
            )
            for each in questions
        ]

    slow = current.record.opening.entries.get(current.hand.to_act or 0)
    clock = MenuItem(
        _("Call the clock"),
        lambda: app.act(discipline.call_clock, slow),
        why_not=None if slow else _("Nobody is to act."),
    )
    return [*items(_BETS), clock, MenuItem(_("Dealing error"), items=items(_CARDS)), *items(_OTHERS)]


def _why_not(current: Current, when: When) -> str | None:
    hand = current.hand
    if when == "showdown":
        if hand.phase in ("showdown", "over"):
            return None
        return _("The hand has not reached its showdown.")
    if hand.finished:
        return _("The hand is over; go back into it first.")
    if when == "real" and hand.setup.deck:
        return _("That cannot happen when the app deals.")
    if when == "betting" and hand.phase != "betting":
        return _("Nobody is betting now.")
    return None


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
        self._panel = panel = app.panel(
            str(question.title), _("{prompt}.", prompt=story.prompt(hand)), width=660
        )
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
        self._choice = self._outcome.choice(_("What happens"), {0: ""})
        self._total = self._outcome.entry(_("Raise to"))
        self._ruling: Ruling | None = None
        panel.confirm_with(_("Apply"), lambda: apply(self._apply))
        self._show()

    def _show(self) -> None:
        try:
            self._ruling = ruling = self._answer()
        except Refused as refusal:
            self._ruling = None
            self._verdict.set("")
            self._reason.set(str(refusal), "quiet")
        else:
            self._verdict.set(any_of(ruling), "go")
            self._reason.set(ruling.reason, "text")
            self._choice.offer({n: each.label for n, each in enumerate(ruling.choices)})
        self._outcome.reveal(self._choice, bool(self._ruling and len(self._ruling.choices) > 1))
        self._show_amount()

    def _show_amount(self) -> None:
        may_be_more = self._ruling is not None and self._ruling.choices[self._choice.get()].or_more
        self._outcome.reveal(self._total, may_be_more)

    def _apply(self) -> None:
        chosen = self._answer().choices[self._choice.get()]
        move = chosen.move
        if chosen.or_more and self._total.get():
            move = move._replace(amount=self._total.read(parse_chips))
        if self._current.settled:
            self._play.note(move)
        else:
            self._play.play(move, self._current.record.turn)
