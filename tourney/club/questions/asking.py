"""The list of questions. One that is added here is asked in the window and on the phone."""

from collections.abc import Callable

from tourney.club.questions import (
    bagged,
    breaks,
    chairs,
    late_rebuy,
    more_chips,
    refunds,
    second_thoughts,
    short_box,
    sold_twice,
    tickets,
)
from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Question

_QUESTIONS: tuple[Callable[[Pending], Question | None], ...] = (
    chairs.ask,
    more_chips.ask,
    breaks.ask,
    second_thoughts.ask_before_redraw,
    second_thoughts.ask_before_refund,
    refunds.ask,
    short_box.ask,
)


def question_about(pending: Pending) -> Question | None:
    """A sale entered twice, a second flight and a ticket are asked about first, and lead on to the others."""
    return sold_twice.ask(pending, _from_the_flight_on) or _from_the_flight_on(pending)


def _from_the_flight_on(pending: Pending) -> Question | None:
    return bagged.ask(pending, _from_the_ticket_on) or _from_the_ticket_on(pending)


def _from_the_ticket_on(pending: Pending) -> Question | None:
    return tickets.ask(pending, _from_the_late_rebuy_on) or _from_the_late_rebuy_on(pending)


def _from_the_late_rebuy_on(pending: Pending) -> Question | None:
    return late_rebuy.ask(pending, _first_of_the_list) or _first_of_the_list(pending)


def _first_of_the_list(pending: Pending) -> Question | None:
    for ask in _QUESTIONS:
        question = ask(pending)
        if question:
            return question
    return None
