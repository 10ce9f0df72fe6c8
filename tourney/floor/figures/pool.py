"""The totals of a tournament: where the money taken goes, the prizes it makes, and the chips in play."""

import re
from collections import Counter
from operator import attrgetter

from msgspec import Struct

from tourney.floor.figures import shootout
from tourney.floor.model.derived import derived, derived_from
from tourney.floor.model.state import State
from tourney.money.payouts import PayoutPlan, Prize, prize_list
from tourney.text import Message

NOT_PAID_OUT = "Not paid out"
"""The deduction of an imported night that paid less than it took. It is stored like this in any language."""
EXPENSE_NUMBER = re.compile(r"Expense #([0-9]+)")
"""The deduction that pays for one expense out of the prizes. The pool adds them up as "Expenses"."""
_STORED_IN_ENGLISH = {
    "Expenses": Message("Expenses"),
    NOT_PAID_OUT: Message("Not paid out"),
    "Season fund": Message("Season fund"),
    "Dealers": Message("Dealers"),
}


def deduction_text(name: str) -> str:
    return str(_STORED_IN_ENGLISH.get(_heading(name), name))


def _heading(name: str) -> str:
    if EXPENSE_NUMBER.fullmatch(name):
        return "Expenses"
    return name


def deduction_title(name: str) -> str:
    """For the start of a line."""
    text = deduction_text(name)
    return text[:1].upper() + text[1:]


class Pool(Struct, frozen=True):
    """`taken + added + overlay == prize_pool + bounties + fees`. What is still owed counts as taken."""

    taken: int
    prize_pool: int
    bounties: int
    fees: int
    """The fee and all named deductions."""
    deductions: dict[str, int]
    added: int
    overlay: int
    rebuys: int
    addons: int


@derived_from("purchases", "settings")
def pool(state: State) -> Pool:
    sold = Counter((purchase.kind, purchase.price) for purchase in state.purchases.values())
    deductions: Counter[str] = Counter()
    for (_, price), times in sold.items():
        for name, amount in price.deductions:
            deductions[_heading(name)] += amount * times
    added, guarantee = state.settings.added, state.settings.guarantee
    if state.settings.flight_of:  # these count once, on the merged day
        added = guarantee = 0
    raised = sum(price.pool * times for (_, price), times in sold.items()) + added
    return Pool(
        taken=sum(price.total * times for (_, price), times in sold.items()),
        prize_pool=max(raised, guarantee),
        bounties=sum(price.bounty * times for (_, price), times in sold.items()),
        fees=sum(price.kept * times for (_, price), times in sold.items()),
        deductions=dict(deductions),
        added=added,
        overlay=max(0, guarantee - raised),
        rebuys=sum(times for (kind, _), times in sold.items() if kind == "rebuy"),
        addons=sum(times for (kind, _), times in sold.items() if kind == "addon"),
    )


@derived_from("purchases", "settings", "latest")
def prizes(state: State) -> tuple[Prize, ...]:
    """By place, before ties and deals. They total the prize pool. Each entry is one of the purchases."""
    if state.settings.flight_of:
        return ()
    return prizes_under(state, state.settings.payouts)


def prizes_under(state: State, plan: PayoutPlan, round_to: int = 0) -> tuple[Prize, ...]:
    return prize_list(
        plan,
        pool=pool(state).prize_pool,
        entries=len(state.entries),
        players=len(state.latest),
        round_to=round_to or state.settings.round_to,
        to_nearest=state.settings.round_to_nearest,
    )


@derived
def chips_in_play(state: State) -> int:
    """Stacks waiting for a seat count: they are paid for and will play."""
    return _chips_sold(state) + state.chip_change - sum(map(attrgetter("removed"), state.busts))


@derived_from("purchases")
def _chips_sold(state: State) -> int:
    return sum(purchase.chips for purchase in state.purchases.values())


def average_stack(state: State) -> int:
    if not state.playing:
        return 0
    return chips_in_play(state) // len(state.playing)


def seat_count(state: State) -> int:
    """The seats that a satellite's pool buys; 0 in any other tournament."""
    if not state.settings.payouts.seat_value:
        return 0
    return sum(prize.in_kind for prize in prizes(state))


def places_that_count(state: State) -> int:
    """Those above the bubble: a satellite's seats, whatever cash is left over, or else all that are paid."""
    return seat_count(state) or len(prizes(state))


def on_the_bubble(state: State) -> bool:
    if shootout.more_rounds_to_come(state):
        return False
    if not state.started or state.finished:
        return False
    paid = places_that_count(state)
    return paid > 0 and len(state.playing) == paid + 1
