"""The prize that each player has won: by place, shared in a tie, or as a deal agreed."""

from collections.abc import Iterable, Iterator, Sequence

from tourney.floor.figures import shootout
from tourney.floor.figures.places import champions, ranks
from tourney.floor.figures.pool import prizes
from tourney.floor.model.derived import derived
from tourney.floor.model.records import Deal
from tourney.floor.model.state import State
from tourney.money.amounts import split_evenly
from tourney.money.payouts import Prize
from tourney.money.plans import shared_items
from tourney.money.rounding import by_weight

_STILL_TO_LOSE = 0


@derived
def awards(state: State) -> dict[int, Prize]:
    """By entry. A deal shares the cash of the top places; a trophy still goes with its place."""
    won = _by_place(prizes(state), _with_losers_to_come(state))
    won.pop(_STILL_TO_LOSE, None)
    for entry in state.tickets_refunded.keys() & won.keys():
        won[entry] = Prize(won[entry].amount)
    if not (state.deal and state.deal.amounts):
        return won
    dealt = {}
    for entry, amount in _dealt(state, state.deal).items():
        prize = won.get(entry, Prize(0))
        if prize.in_kind:
            dealt[entry] = Prize(amount)
        else:
            dealt[entry] = Prize(amount, prize.item)
    return dealt | _by_place(prizes(state), _below_the_deal(state, state.deal))


def _with_losers_to_come(state: State) -> Iterator[tuple[int, list[int]]]:
    """A shootout's loser can be paid at once: the share allows for all who will tie with them."""
    to_come = shootout.still_to_lose(state)
    for place, tied in ranks(state):
        if to_come and shootout.lost_this_round(state, tied[0]):
            yield place, tied + [_STILL_TO_LOSE] * to_come
        else:
            yield place, tied


def _by_place(by_place: Sequence[Prize], ranked: Iterable[tuple[int, list[int]]]) -> dict[int, Prize]:
    """Tied players add up the prizes of their places and divide them, in cash."""
    won = {}
    for place, tied in ranked:
        shared = by_place[place - 1 : place - 1 + len(tied)]
        if not shared:
            break
        if len(shared) == len(tied) and len(set(shared)) == 1:
            won.update(dict.fromkeys(tied, shared[0]))
        else:
            items = shared_items(prize.item for prize in shared if prize.item and not prize.in_kind)
            amounts = split_evenly(sum(prize.amount for prize in shared), len(tied))
            won.update({entry: Prize(amount, items) for entry, amount in zip(tied, amounts, strict=True)})
    return won


def _below_the_deal(state: State, deal: Deal) -> Iterator[tuple[int, list[int]]]:
    """The dealt prizes are gone, even if a later correction or a tie lifts an outsider into their places."""
    place = len(deal.amounts) + 1
    for _, tied in ranks(state):
        outsiders = [entry for entry in tied if entry not in deal.amounts]
        if outsiders:
            yield place, outsiders
            place += len(outsiders)


def _dealt(state: State, deal: Deal) -> dict[int, int]:
    """Should a later correction change the prizes that were dealt, every share changes in proportion."""
    shares = [*deal.amounts.values(), deal.held_back]
    at_stake = sum(prize.amount for prize in prizes(state)[: len(deal.amounts)])
    if sum(shares) != at_stake:
        shares = by_weight(at_stake, shares, 1)
    amounts = dict(zip(deal.amounts, shares, strict=False))
    winners = champions(state)
    if winners:
        for entry, share in zip(winners, split_evenly(shares[-1], len(winners)), strict=True):
            amounts[entry] += share
    return amounts
