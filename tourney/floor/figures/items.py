"""Prizes that are not money and cost the pool nothing, such as a trophy or a sponsor's gift."""

from tourney.floor.figures.awards import awards
from tourney.floor.figures.ledger import account_of
from tourney.floor.model.derived import derived
from tourney.floor.model.records import Payment
from tourney.floor.model.state import State
from tourney.money.payouts import Prize


@derived
def items_won(state: State) -> dict[int, Prize]:
    """By player."""
    won = awards(state).items()
    return {state.entries[entry].player: prize for entry, prize in won if prize.item and not prize.in_kind}


@derived
def items_due(state: State) -> dict[int, Prize]:
    """Those still to be handed over. One that comes with money goes with that money."""
    due = {}
    for player, prize in items_won(state).items():
        if prize.amount:
            waiting = account_of(state, player).due > 0
        else:
            waiting = not any(map(is_an_item, state.payments_of(player)))
        if waiting:
            due[player] = prize
    return due


def handing_over(player: int, now: int) -> Payment:
    """An item alone is recorded as winnings of no amount, in kind."""
    return Payment(player, 0, now, "ticket", winnings=True)


def is_an_item(payment: Payment) -> bool:
    return payment.winnings and not payment.amount
