"""A history's actions as moves."""

import re
from decimal import Decimal
from functools import lru_cache
from operator import itemgetter
from typing import Any

from tourney.cards.deck import SPELLINGS, Cards, parse_cards
from tourney.errors import Refused
from tourney.hands.moves import Kind, Move, plain_move
from tourney.hands.phh.document import Fields
from tourney.hands.phh.fields import MOST_CHIPS, chips, players_in, quoted, required_list
from tourney.text import _, either

RULINGS = ("kill", "void", "forfeit", "allow", "award", "exposed")
_PLAYERS = {f"p{number}": number for number in range(1, 100)}
# By all of an action but its last word.
_WITH_CARDS: dict[str, tuple[Kind, int]] = {
    "d db": ("deal", 0),
    **{f"d dh p{seat}": ("hole", seat) for seat in range(1, 11)},
    **{f"p{seat} sd": ("discard", seat) for seat in range(1, 11)},
    **{f"p{seat} sm": ("show", seat) for seat in range(1, 11)},
}
_RAISING = {f"p{seat} cbr": seat for seat in range(1, 11)}
_CARDS = frozenset(SPELLINGS)
# By the length of the text: what cuts it into two to eight cards.
_CUTTERS = {
    length: itemgetter(*(slice(at, at + 2) for at in range(0, length, 2))) for length in range(4, 17, 2)
}
_AMOUNT = re.compile(r"[0-9]{1,30}(\.[0-9]*)?|\.[0-9]+")


def usual_deal(actions: list[str], players: int, each: int = 2) -> Cards:
    """Everyone's cards in a row, if the first actions plainly deal them in order; otherwise empty."""
    if len(actions) < players:
        return ()
    deal = _deal_for(players, each).fullmatch("\n".join(actions[:players]))
    if deal is None:
        return ()
    cards = deal.groups()
    if not _CARDS.issuperset(cards):
        return ()
    return cards


@lru_cache
def _deal_for(players: int, each: int) -> re.Pattern[str]:
    return re.compile("\n".join(f"d dh p{number} " + "(..)" * each for number in range(1, players + 1)))


@lru_cache(maxsize=4096)
def move_from(action: str, decimals: int) -> Move | None:
    """None for commentary."""
    start, _space, last = action.rpartition(" ")
    if start in _WITH_CARDS:
        kind, seat = _WITH_CARDS[start]
        if last in _CARDS:
            return plain_move(kind, seat, 0, (last,))
        if len(last) in _CUTTERS:
            cards = _CUTTERS[len(last)](last)
            if _CARDS.issuperset(cards):
                return plain_move(kind, seat, 0, cards)
    elif start in _RAISING and last.isdigit() and last.isascii() and len(last) <= 18:
        return plain_move("raise", _RAISING[start], int(last) * 10**decimals, ())
    return _move_however_typed(action, decimals)


def _move_however_typed(action: str, decimals: int) -> Move | None:
    match action.partition("#")[0].split():
        case ["d", "dh", player, cards]:
            return Move("hole", _seat(player), 0, _cards(cards))
        case ["d", "db", cards]:
            return Move("deal", 0, 0, _cards(cards))
        case [player, "cbr", amount]:
            return Move("raise", _seat(player), _amount(amount, decimals))
        case [player, "f"]:
            return Move("fold", _seat(player))
        case [player, "cc"]:
            return Move("call", _seat(player))
        case [player, "sm"]:
            return Move("muck", _seat(player))
        case [player, "sm", "-"]:
            return Move("show", _seat(player))
        case [player, "sm", cards]:
            return Move("show", _seat(player), 0, _cards(cards))
        case [player, "sd"]:
            return Move("discard", _seat(player))
        case [player, "sd", cards]:
            return Move("discard", _seat(player), 0, _cards(cards))
        case [player, "pb"]:
            return Move("bring_in", _seat(player))
        case []:
            return None
    raise Refused(
        _(
            "An action is {dealing}, or a player and then {moves}.",
            dealing="d dh, d db",
            moves=either(["pb", "f", "cc", "cbr AMOUNT", "sd", "sm"]),
        )
    )


def _seat(player: str) -> int:
    if player not in _PLAYERS:
        raise Refused(_("{text} is not a player: they are p1, p2 and so on.", text=quoted(player)))
    return _PLAYERS[player]


def _cards(text: str) -> Cards:
    if len(text) <= 60:
        cards = parse_cards(text)
        if cards:
            return cards
    raise Refused(_("{text} is not a few cards.", text=quoted(text)))


def _amount(text: str, decimals: int) -> int:
    if not _AMOUNT.fullmatch(text):
        raise Refused(_("{text} is not an amount: write it as 1500 or 2.50.", text=quoted(text)))
    amount: int | Decimal = int(text) if text.isdigit() else Decimal(text)
    if amount > MOST_CHIPS:
        raise Refused(
            _("A bet must be from 0 to {most}, not {value}.", most=MOST_CHIPS, value=quoted(amount))
        )
    return int(amount * 10**decimals)


def rulings_in(fields: Fields, players: int, decimals: int) -> dict[int, Move]:
    """What PHH has no notation for, by the number of the action that each stands in for."""
    if "_rulings" not in fields:
        return {}
    rulings = required_list(fields, "_rulings")
    return dict(_ruling(ruling, len(fields["actions"]), players, decimals) for ruling in rulings)


def _ruling(ruling: Any, actions: int, players: int, decimals: int) -> tuple[int, Move]:
    if not isinstance(ruling, dict) or ruling.get("kind") not in RULINGS:
        raise Refused(_("Each of {field} needs a kind: {kinds}.", field="_rulings", kinds=", ".join(RULINGS)))
    number, pot = ruling.get("action"), ruling.get("pot", 0)
    if type(number) is not int or not 1 <= number <= actions or type(pot) is not int:
        raise Refused(
            _(
                "Each of {field} needs the number of one of the actions, and any pot as a number.",
                field="_rulings",
            )
        )
    seats = players_in(ruling.get("players", []), players, "_rulings")
    if ruling["kind"] == "award":
        low = players_in(ruling.get("low", []), players, "_rulings")
        return number, Move("award", amount=pot, seats=seats, low_seats=low)
    amount = chips(ruling.get("amount", 0), decimals, "_rulings")
    if not seats:
        return number, Move(ruling["kind"], 0, amount)
    return number, Move(ruling["kind"], seats[0], amount)
