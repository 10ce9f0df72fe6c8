"""What a player's phone says of their night, apart from the hand: their seat, result and requests."""

from msgspec import Struct

from tourney.floor.actions import requests
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.actions.seating import last_seat
from tourney.floor.figures.ledger import account_of
from tourney.floor.figures.results import lines
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.text import Message, _, listed, ngettext, ordinal

_ASK_FOR = {
    "rebuy": Message("Ask for a rebuy: {price}"),
    "reentry": Message("Ask to re-enter: {price}"),
    "addon": Message("Ask for an add-on: {price}"),
}
_ASKS_FOR = {
    "rebuy": Message("{name} asks for a rebuy."),
    "reentry": Message("{name} asks to re-enter."),
    "addon": Message("{name} asks for an add-on."),
}


class BuyButton(Struct, frozen=True):
    kind: PurchaseKind | None
    """None withdraws the request."""
    label: str


def whereabouts(state: State, entry: int) -> str:
    seat = state.seats.get(entry)
    if seat is None:
        return ""
    return SeatNames(state).label(seat)


def moved_to(state: State, entry: int) -> str:
    return _("You move to {seat}.", seat=SeatNames(state).in_sentence(state.seats[entry]))


def result(state: State, now: int, entry: int) -> str:
    """For someone who is out, or once it is over."""
    if requests.on_offer(state, now, entry):
        return _("You are out, unless you buy back in.")
    line = lines(state)[state.entries[entry].player]
    if not line.place:
        return _("You are out.")
    place = ordinal(line.place)
    won = []
    if line.prize.amount and not line.prize.in_kind:
        won.append(state.money(line.prize.amount))
    if line.prize.item:
        won.append(line.prize.item_text)
    if won:
        return _("You finished {place}. Your prize: {prize}", place=place, prize=listed(won))
    return _("You finished {place}.", place=place)


def balance(state: State, entry: int) -> str:
    """What has still to change hands between this player and the cash box."""
    account = account_of(state, state.entries[entry].player)
    amount, debt = state.money(abs(account.net)), state.money(account.covered)
    if account.net > 0 and account.covered:
        return _("You get {amount}, after the {debt} that you owe.", amount=amount, debt=debt)
    if account.net > 0:
        return _("You have {amount} to collect.", amount=amount)
    if account.net < 0 and account.covered:
        return _("After your winnings, you owe {amount} for this game.", amount=amount)
    if account.net < 0:
        return _("You owe {amount} for this game.", amount=amount)
    if account.covered:
        return _("Your winnings pay the {debt} that you owe.", debt=debt)
    if account.paid_out and account.settled:
        return _("You are settled up.")
    return ""


def why_sitting_out(state: State, entry: int) -> str:
    known = state.entries[entry]
    if known.penalty_hands:
        return ngettext(
            "You sit out {count} more hand, as a penalty.",
            "You sit out {count} more hands, as a penalty.",
            known.penalty_hands,
        )
    if known.absent:
        return _("You are sitting out: you pay the blinds, and your hands are folded.")
    return ""


def buy_buttons(state: State, now: int, entry: int) -> list[BuyButton]:
    if entry in requests.waiting(state, now):
        return [BuyButton(None, _("The host has your request. Withdraw it"))]
    return [
        BuyButton(kind, _ASK_FOR[kind].format(price=state.money(state.settings.price(kind).total)))
        for kind in requests.on_offer(state, now, entry)
    ]


def request_text(name: str, kind: PurchaseKind) -> str:
    return _ASKS_FOR[kind].format(name=name)


def requests_at(state: State, now: int, table: int) -> str:
    asked = _asked_at(state, now, table)
    return " ".join(request_text(state.name_of(entry), kind) for entry, kind in asked.items())


def waiting_to_return(state: State, now: int, table: int) -> list[str]:
    """The names of those who went out at this table, and have asked to buy back in."""
    return [state.name_of(entry) for entry in _asked_at(state, now, table) if entry in state.out]


def _asked_at(state: State, now: int, table: int) -> dict[int, PurchaseKind]:
    asked = {}
    for entry, kind in requests.waiting(state, now).items():
        seat = last_seat(state, entry)
        if seat and seat.table == table:
            asked[entry] = kind
    return asked
