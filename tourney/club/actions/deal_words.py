"""Reads the `deal` command: a way to split the prizes, or each player's amount."""

import re

from tourney.club.actions.call import Call
from tourney.club.actions.phrase import Phrase
from tourney.errors import Refused
from tourney.floor.actions import deals
from tourney.floor.actions.action import require_playing
from tourney.floor.model.events import Event
from tourney.money.amounts import parse_amount
from tourney.money.deals import DEAL_NAMES
from tourney.text import _


def read_deal(call: Call) -> list[Event]:
    if call.phrase.words == ["off"]:
        return deals.cancel_deal(call.state, call.ctx)
    how, held = call.phrase.split("keep")
    held_back = 0
    if held is not None:
        held_back = parse_amount(held.text, call.state.settings.currency)
    for kind in DEAL_NAMES:
        if how.words == [kind]:
            return deals.deal(call.state, call.ctx, kind, held_back)
    return deals.split_prizes(call.state, call.ctx, "agreed", _amounts(call, how), held_back, play_on=False)


def _amounts(call: Call, shares: Phrase) -> dict[int, int]:
    amounts: dict[int, int] = {}
    for item in _items(shares):
        name, amount = _name_and_amount(call, item)
        entry = call.entry(name)
        if entry in amounts:
            raise Refused(_("{name} is named twice.", name=call.state.name_of(entry)))
        amounts[entry] = parse_amount(amount.text, call.state.settings.currency)
    if not amounts:
        raise call.misuse()
    require_playing(call.state, list(amounts))
    return amounts


def _items(shares: Phrase) -> list[Phrase]:
    """A comma between two digits, as in 140,50, belongs to the amount. "And" parts only after an amount."""
    items, start = [], 0
    for index, word in enumerate(shares.words):
        is_and = word == "and" and re.search(r"\d", shares[start:index].text)
        if is_and or (word == "," and not _between_digits(shares, index)):
            items.append(shares[start:index])
            start = index + 1
    items.append(shares[start:])
    return [item for item in items if item]


def _between_digits(shares: Phrase, index: int) -> bool:
    around = shares[max(index - 1, 0) : index + 2]
    return bool(re.search(r"\d,\d", around.text))


def _name_and_amount(call: Call, item: Phrase) -> tuple[Phrase, Phrase]:
    """The amount is the last word with a digit, since a name may end in a number, and a sign may follow."""
    words = item.words
    numbers = [index for index, word in enumerate(words) if re.search(r"\d", word)]
    if not numbers:
        raise call.misuse()
    start = numbers[-1]
    while start > 1 and words[start - 1] == ",":
        start -= 2
    return item[:start], item[start:]
