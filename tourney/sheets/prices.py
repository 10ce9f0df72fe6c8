"""What each purchase costs, where the money goes and until when it is sold."""

from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.figures.pool import deduction_text
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.sheets.blocks import Heading, Text
from tourney.sheets.pen import Block
from tourney.sheets.phrases import joined
from tourney.sheets.schedule import Schedule
from tourney.text import Message, _, ngettext
from tourney.text.dates import time_of_day

_HEADINGS: dict[PurchaseKind, Message] = {
    "entry": Message("Entry {price}"),
    "reentry": Message("Re-entry {price}"),
    "rebuy": Message("Rebuy {price}"),
    "addon": Message("Add-on {price}"),
}
_BOUNTIES = {
    "fixed": Message("{amount} bounty"),
    "progressive": Message("{amount} progressive bounty"),
    "mystery": Message("{amount} mystery bounty"),
}


def price_list(state: State, plan: Schedule) -> list[list[Block]]:
    """A heading and its terms for each thing on sale."""
    return [_offer(state, plan, kind) for kind in _HEADINGS if state.settings.offer(kind).on]


def _offer(state: State, plan: Schedule, kind: PurchaseKind) -> list[Block]:
    heading = _HEADINGS[kind].format(price=state.money(state.settings.price(kind).total))
    terms = joined(_chips(state, kind), _split(state, kind), _closes(state, plan, kind), by="\n")
    return [Heading(heading), Text(terms, 0.92)]


def _chips(state: State, kind: PurchaseKind) -> str:
    settings = state.settings
    chips = settings.chips_for(kind)
    if kind == "entry" and settings.early_chips:
        return ngettext(
            "{count} chip, and {bonus} more for those on time",
            "{count} chips, and {bonus} more for those on time",
            chips,
            bonus=settings.early_chips,
        )
    if kind == "entry":
        return ngettext("{count} chip", "{count} chips", chips)
    most, stack = settings.limit(kind), settings.offer(kind).max_stack
    if most is None and stack is None:
        return ngettext("{count} chip, no limit", "{count} chips, no limit", chips)
    if stack is None:
        return ngettext("{count} chip, {times} at most", "{count} chips, {times} at most", chips, times=most)
    if most is None:
        return ngettext(
            "{count} chip, no limit, for a stack of {stack} or less",
            "{count} chips, no limit, for a stack of {stack} or less",
            chips,
            stack=stack,
        )
    return ngettext(
        "{count} chip, {times} at most, for a stack of {stack} or less",
        "{count} chips, {times} at most, for a stack of {stack} or less",
        chips,
        times=most,
        stack=stack,
    )


def _split(state: State, kind: PurchaseKind) -> str:
    price = state.settings.price(kind)
    if price.total == price.pool:
        return ""
    parts = []
    if price.pool:
        parts.append(_("{amount} prize pool", amount=state.money(price.pool)))
    if price.bounty:
        parts.append(_BOUNTIES[state.settings.bounty_kind].format(amount=state.money(price.bounty)))
    if price.fee:
        parts.append(_("{amount} fee", amount=state.money(price.fee)))
    parts += [f"{state.money(amount)} {deduction_text(name)}" for name, amount in price.deductions if amount]
    return " + ".join(parts)


def _closes(state: State, plan: Schedule, kind: PurchaseKind) -> str:
    row, minute, early = cutoff(state.settings, state.levels, kind)
    if row < 0:
        return _("Closes at the start")
    slot = plan.slots[row]
    if early:
        closes = ngettext("Closes after {count} minute", "Closes after {count} minutes", minute)
    elif slot.level.is_break:
        closes = _("Closes at the end of the break after level\u00a0{number}", number=slot.number)
    else:
        closes = _("Closes at the end of level\u00a0{number}", number=slot.number)
    if slot.ends:
        return f"{closes} ({time_of_day(slot.ends - early * MINUTE)})"
    return closes
