"""A history's fields as a set-up. Players take seats 1, 2, ... in the order of the file."""

import re
from decimal import Decimal
from typing import Any

from tourney.cards.games import Game, Limit
from tourney.errors import Refused
from tourney.hands.phh.document import Fields
from tourney.hands.setup import Rules, Setup

CODES: dict[str, tuple[Game, Limit]] = {
    "NT": ("holdem", "no_limit"),
    "FT": ("holdem", "fixed_limit"),
    "PT": ("holdem", "pot_limit"),
    "N5D": ("draw", "no_limit"),
    "P5D": ("draw", "pot_limit"),
    "F5D": ("draw", "fixed_limit"),
}
_OTHER_GAMES = {
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha high/low",
    "F7S": "fixed-limit seven card stud",
    "F7S/8": "fixed-limit seven card stud high/low",
    "FR": "fixed-limit razz",
    "N2L1D": "no-limit deuce-to-seven single draw lowball",
    "F2L3D": "fixed-limit deuce-to-seven triple draw lowball",
    "FB": "fixed-limit badugi",
}
MOST_CHIPS = 10**18
MOST_DECIMALS = 8
MOST_ACTIONS = 10_000
UNKNOWN_STACK = 10**40
"""Stands for `inf`: no run of bets can dent it."""
SWITCHES = ("ante_first", "pot_counts_antes", "four_with_ace")
_SWITCH_FIELDS = [(f"_{switch}", switch) for switch in SWITCHES]
# The format does not record the cap, so the higher of the two in common use is allowed.
_USUAL_CAP = 5
_LABELS = {seat: f"p{seat}" for seat in range(1, 100)}
_LISTS = ("antes", "blinds_or_straddles", "starting_stacks")
_SINGLES = ("min_bet", "small_bet", "big_bet", "_smallest_chip", "_carried_pot", "_small_blind")
_FRACTION = re.compile(r"cbr\s+([0-9]*\.[0-9]+)")
_RULE_FIELDS = frozenset({"_bet_cap", "_draw_rules", *dict(_SWITCH_FIELDS)})
_USUAL_RULES = Rules(bet_cap=_USUAL_CAP)


def setup_from(fields: Fields) -> Setup:
    game, limit = _variant(fields)
    has_point = "." in _text_of(required_list(fields, "actions"))
    antes = required_list(fields, "antes")
    blinds = required_list(fields, "blinds_or_straddles")
    stacks = required_list(fields, "starting_stacks")
    players = len(stacks)
    if not len(antes) == len(blinds) == players:
        key = "antes" if len(antes) != players else "blinds_or_straddles"
        raise Refused(f"{key} has {len(fields[key])} amounts, but starting_stacks has {players} players.")
    singles = {}
    for key in _SINGLES:
        if key in fields:
            singles[key] = fields[key]
    numbers, decimals = [*antes, *blinds, *stacks, *singles.values()], 0
    if has_point or not _are_chips(numbers):
        decimals = _decimals(numbers, fields["actions"])
        antes, blinds, stacks = _lists_in_chips(fields, decimals)
        singles = {key: chips(value, decimals, key) for key, value in singles.items()}
    if 0 in stacks:
        raise Refused(f"starting_stacks must be above zero, and p{stacks.index(0) + 1} has nothing.")
    if players == 2:  # written small blind first, although p1 has the big blind
        antes, blinds = antes[::-1], blinds[::-1]
    small, big = _small_and_big(blinds)
    fixed = limit == "fixed_limit"
    return Setup(
        dict(enumerate(stacks, 1)),
        players,
        small or singles.get("_small_blind", big // 2),
        big,
        ante_kind="each" if _switch(fields, "ante_trimming_status") else "big_blind",
        game=game,
        limit=limit,
        rules=_rules(fields, players),
        dead_small_blind=big > 0 and not small,
        min_bet=_bet_size(singles, "small_bet" if fixed else "min_bet"),
        big_bet=_bet_size(singles, "big_bet") if fixed else 0,
        smallest_chip=singles.get("_smallest_chip", 1),
        carried_pot=singles.get("_carried_pot", 0),
        absent=players_in(fields["_absent"], players, "_absent") if "_absent" in fields else (),
        names=_LABELS,
        blinds=tuple(blinds),
        antes=tuple(antes) if any(antes) else (),
        decimals=decimals,
    )


def _text_of(actions: list[Any]) -> str:
    try:
        if len(actions) <= MOST_ACTIONS:
            return " ".join(actions)
    except TypeError:
        pass
    raise Refused(f"actions must be a list of at most {MOST_ACTIONS:,} strings.")


def _are_chips(numbers: list[Any]) -> bool:
    """Whether all are whole amounts that `chips` would leave as they are."""
    for number in numbers:  # noqa: SIM110 - all() is twice as slow
        if type(number) is not int or number < 0 or number > MOST_CHIPS:
            return False
    return True


def _lists_in_chips(fields: Fields, decimals: int) -> list[list[int]]:
    return [[chips(value, decimals, key) for value in fields[key]] for key in _LISTS]


def _small_and_big(blinds: list[int]) -> tuple[int, int]:
    """From the first two places, or else the largest blind. A negative one is a post, and no blind."""
    if len(blinds) > 1 and 0 < blinds[0] <= blinds[1]:
        return blinds[0], blinds[1]
    return max(0, min(blinds[:2], default=0)), max([0, *blinds[:2]]) or max([0, *blinds])


def _variant(fields: Fields) -> tuple[Game, Limit]:
    code = fields.get("variant")
    if isinstance(code, str) and code in CODES:
        return CODES[code]
    if code is None:
        raise Refused("The field variant is missing.")
    game = f" ({_OTHER_GAMES[code]})" if isinstance(code, str) and code in _OTHER_GAMES else ""
    ours = "Hold'em (NT, FT, PT) and Five Card Draw (N5D, P5D, F5D)"
    raise Refused(f"The variant {quoted(code)}{game} is not played here: tourney replays {ours}.")


def quoted(value: object) -> str:
    try:
        text = repr(value) if isinstance(value, str) else str(value)
    except ValueError:  # Python will not print an integer of thousands of digits
        return "an endless number"
    return text if len(text) <= 60 else text[:60] + "…"


def required_list(fields: Fields, key: str) -> list[Any]:
    value = fields.get(key)
    if type(value) is not list:
        raise Refused(f"The field {key} is missing." if value is None else f"{key} must be a list.")
    return value


def _bet_size(singles: dict[str, int], key: str) -> int:
    if not singles.get(key):
        raise Refused(f"{key} must be above zero." if key in singles else f"The field {key} is missing.")
    return singles[key]


def _decimals(numbers: list[Any], actions: list[str]) -> int:
    """Hands with fractions are played in hundredths, or finer if they need it."""
    uncommented = " ".join(action.partition("#")[0] for action in actions)
    numbers = numbers + [Decimal(amount) for amount in _FRACTION.findall(uncommented)]
    fractions = [n for n in numbers if isinstance(n, Decimal) and n.is_finite() and n != n.to_integral()]
    places = [2 if n.adjusted() > 18 else _places(n) for n in fractions]
    return max(2, *places) if places else 0


def _places(number: Decimal) -> int:
    for places in range(MOST_DECIMALS + 1):
        if number == round(number, places):
            return places
    raise Refused(f"An amount can have {MOST_DECIMALS} decimal places at most, unlike {quoted(number)}.")


def chips(value: object, decimals: int, key: str) -> int:
    """An amount in the hand's smallest unit."""
    if type(value) is not int and (not isinstance(value, Decimal) or value.is_nan()):
        raise Refused(f"{key} must be numbers, and {quoted(value)} is not one.")
    if key == "starting_stacks" and value == Decimal("inf"):
        return UNKNOWN_STACK
    if not (-MOST_CHIPS if key == "blinds_or_straddles" else 0) <= value <= MOST_CHIPS:
        raise Refused(f"{key} must be from 0 to {MOST_CHIPS:,}, not {quoted(value)}.")
    return int(value * 10**decimals)


def amount_of(units: int, decimals: int) -> int | Decimal | None:
    """The amount as the file would give it; None for an unknown stack."""
    if units > UNKNOWN_STACK // 2:
        return None
    scale: int = 10**decimals
    return Decimal(units) / scale if units % scale else units // scale


def _switch(fields: Fields, key: str) -> bool:
    value = fields.get(key, False)
    if type(value) is not bool:
        raise Refused(f"{key} must be true or false, not {quoted(value)}.")
    return value


def _rules(fields: Fields, players: int) -> Rules:
    """Two players dealt in are taken to be the last two in the event, for whom there is no cap."""
    if players > 2 and _RULE_FIELDS.isdisjoint(fields):
        return _USUAL_RULES
    cap = fields.get("_bet_cap", _USUAL_CAP if players > 2 else 0)
    draw_rules = fields.get("_draw_rules", "pokerstars")
    if type(cap) is not int or cap < 0:
        raise Refused(f"_bet_cap must be a whole number from 0, not {quoted(cap)}.")
    if draw_rules not in ("pokerstars", "pagat"):
        raise Refused(f'_draw_rules must be "pokerstars" or "pagat", not {quoted(draw_rules)}.')
    switches = {switch: _switch(fields, key) for key, switch in _SWITCH_FIELDS if key in fields}
    return Rules(bet_cap=cap, draw_rules=draw_rules, **switches)


def players_in(value: object, players: int, key: str) -> tuple[int, ...]:
    if not isinstance(value, list) or any(type(n) is not int or not 1 <= n <= players for n in value):
        raise Refused(f"{key} must list players by number, from 1 to {players}.")
    return tuple(value)
