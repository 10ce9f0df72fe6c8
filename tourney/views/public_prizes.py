"""The public view's prizes, results and deal."""

from itertools import takewhile

from msgspec.structs import replace

from tourney.floor.figures.awards import awards
from tourney.floor.figures.places import ranks
from tourney.floor.figures.pool import prizes
from tourney.floor.model.state import State
from tourney.text import _
from tourney.views.money_words import short_prize_text
from tourney.views.public_records import Finisher, Prize, PublicView


def shown_prizes(state: State) -> tuple[Prize, ...]:
    """What has been won shows as it was won, after ties and deals; the rest as the table has it."""
    table, won = prizes(state), awards(state)
    texts = {prize: short_prize_text(state, prize) for prize in set(table)}
    shown = [Prize(place, texts[prize]) for place, prize in enumerate(table, 1)]
    for place, tied in takewhile(lambda rank: rank[0] <= len(table), ranks(state)):
        shown[place - 1 : place - 1 + len(tied)] = [
            Prize(place, short_prize_text(state, won[entry]), _public_name(state, entry)) for entry in tied
        ]
    return tuple(shown)


def _public_name(state: State, entry: int) -> str:
    """The numbered players of a counts-only tournament mean nothing to those who watch."""
    if state.settings.counts_only:
        return ""
    return state.name_of(entry)


def finishers(state: State) -> tuple[Finisher, ...]:
    if state.settings.counts_only:
        return ()
    won = awards(state)
    return tuple(
        Finisher(place, state.name_of(entry), short_prize_text(state, won[entry]) if entry in won else "")
        for place, tied in ranks(state)
        for entry in tied
    )


def with_deal(view: PublicView, state: State) -> PublicView:
    deal = state.deal
    if not (deal and deal.amounts):
        return view
    if state.finished:
        return replace(view, chopped=len(deal.amounts))
    won = awards(state)
    amounts = {entry: won[entry].amount for entry in deal.amounts}
    at_stake = sum(prize.amount for prize in prizes(state)[: len(amounts)])
    return replace(view, deal=deal_shares(state, amounts, at_stake - sum(amounts.values())))


def deal_shares(state: State, amounts: dict[int, int], held_back: int) -> tuple[tuple[str, str], ...]:
    largest_first = sorted(amounts, key=lambda entry: -amounts[entry])
    shares = [(state.name_of(entry), state.money(amounts[entry])) for entry in largest_first]
    if held_back:
        shares.append((_("To play for"), state.money(held_back)))
    return tuple(shares)
