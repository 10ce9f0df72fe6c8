"""The list of questions. One that is added here is asked in the window and on the phone."""

from collections.abc import Callable
from functools import partial

from tourney.club.questions import (
    bagged,
    bounty_on_rebuy,
    breaks,
    chairs,
    late_rebuy,
    more_chips,
    refunds,
    second_thoughts,
    short_box,
    sold_twice,
    tickets,
    wrong_name,
)
from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Question

Ask = Callable[[Pending], Question | None]

_LEADING: tuple[Callable[[Pending, Ask], Question | None], ...] = (
    sold_twice.ask,
    bagged.ask,
    tickets.ask,
    late_rebuy.ask,
    wrong_name.ask,
)
"""These are asked first, and their answers lead on to those after them."""
_QUESTIONS: tuple[Ask, ...] = (
    bounty_on_rebuy.ask,
    chairs.ask,
    more_chips.ask,
    breaks.ask,
    second_thoughts.ask_before_redraw,
    second_thoughts.ask_before_refund,
    refunds.ask,
    short_box.ask,
)


def question_about(pending: Pending, start: int = 0) -> Question | None:
    for index in range(start, len(_LEADING)):
        question = _LEADING[index](pending, partial(question_about, start=index + 1))
        if question:
            return question
    for ask in _QUESTIONS:
        question = ask(pending)
        if question:
            return question
    return None
