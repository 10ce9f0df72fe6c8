"""Tickets as one tournament knows them: those that a satellite gave, and those that an event took."""

from collections import Counter

from msgspec import Struct

from tourney.floor.figures.awards import awards
from tourney.floor.model.derived import derived, derived_from
from tourney.floor.model.state import State


class Ticket(Struct, frozen=True):
    entry: int
    """The one that won it."""
    holder: int
    value: int


@derived
def tickets_won(state: State) -> list[Ticket]:
    """There are none until the satellite is over. One that was refunded is a cash prize."""
    if not (state.finished and state.settings.tickets_for):
        return []
    return [
        Ticket(entry, state.ticket_holders.get(entry, state.entries[entry].player), prize.amount)
        for entry, prize in awards(state).items()
        if prize.in_kind
    ]


@derived_from("payments")
def tickets_taken(state: State) -> Counter[int]:
    """What each player has paid in tickets, less what went back."""
    return _in_tickets(state, winnings=False)


def tickets_handed_over(state: State) -> Counter[int]:
    return _in_tickets(state, winnings=True)


def _in_tickets(state: State, winnings: bool) -> Counter[int]:
    amounts: Counter[int] = Counter()
    for payment in state.payments:
        if payment.method == "ticket" and payment.winnings == winnings:
            amounts[payment.player] += payment.amount
    return amounts
