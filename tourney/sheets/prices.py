"""What each purchase costs, where the money goes and until when it is sold."""

from tourney.floor.figures.cutoffs import closing, last_open_row
from tourney.floor.model.settings import PURCHASE_NAMES, PurchaseKind
from tourney.floor.model.state import State
from tourney.sheets.blocks import Heading, Text
from tourney.sheets.pen import Block
from tourney.sheets.schedule import Schedule
from tourney.text.dates import time_of_day

_KINDS: tuple[PurchaseKind, ...] = ("entry", "reentry", "rebuy", "addon")


def price_list(state: State, plan: Schedule) -> list[list[Block]]:
    """A heading and its terms for each thing on sale."""
    return [_offer(state, plan, kind) for kind in _KINDS if state.settings.offer(kind).on]


def _offer(state: State, plan: Schedule, kind: PurchaseKind) -> list[Block]:
    settings = state.settings
    row = last_open_row(settings, state.levels, kind)
    ends = plan.slots[row].ends if row >= 0 else None
    terms = (
        f"{settings.chips_for(kind):,} chips" + _limit(state, kind),
        _split(state, kind),
        f"Closes {closing(settings, state.levels, kind)}".replace("level ", "level\u00a0")
        + (f" ({time_of_day(ends)})" if ends else ""),
    )
    name, price = PURCHASE_NAMES[kind].capitalize(), state.money(settings.price(kind).total)
    return [Heading(f"{name} {price}"), Text("\n".join(filter(None, terms)), 0.92)]


def _split(state: State, kind: PurchaseKind) -> str:
    price, style = state.settings.price(kind), state.settings.bounty_kind
    bounty = "bounty" if style == "fixed" else f"{style} bounty"
    parts = [("prize pool", price.pool), (bounty, price.bounty), ("fee", price.fee), *price.deductions]
    split = " + ".join(f"{state.money(amount)} {name}" for name, amount in parts if amount)
    return "" if price.total == price.pool else split


def _limit(state: State, kind: PurchaseKind) -> str:
    if kind == "entry":
        early = state.settings.early_chips
        return f", and {early:,} more for those on time" if early else ""
    most, largest_stack = state.settings.limit(kind), state.settings.offer(kind).max_stack
    times = ", no limit" if most is None else f", {most:,} at most"
    return times if largest_stack is None else f"{times}, for a stack of {largest_stack:,} or less"
