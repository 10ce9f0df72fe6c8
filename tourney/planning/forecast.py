"""When the tournament will end.

Blinds wear a field down. Each minute of play adds *wear*: the cost of an orbit as a share of all the chips
in play. A field is down to one player after about the same wear whatever the structure, so the forecast
walks the levels until that much has built up. `python -m tests.planning.calibration` fits the constants.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import tee
from typing import NamedTuple

from tourney.errors import Refused
from tourney.floor.model.mixed import blinds_worth, limits_are_doubled
from tourney.floor.model.structure import Level, Variant
from tourney.text import _


class Calibration(NamedTuple):
    wear: float
    """What a large field takes."""
    early: float
    late: float
    """Multiples of that wear within which one night in ten, and nine in ten, have ended."""


REAL_NIGHTS = Calibration(wear=3.29, early=0.59, late=1.68)

_LAST_PLAYERS_SHARE = 0.75
_ANTE_WEIGHT = 0.5
_LATE_TABLE = 5
# However high the blinds, hands take time to deal: play goes as if this many more orbits were in the stacks.
_FEWEST_ORBITS = 6


@dataclass(frozen=True)
class Forecast:
    """Clock minutes from the start of level 1, breaks included. Eight nights in ten end in the range."""

    early: int
    likely: int
    late: int


def forecast(
    levels: Sequence[Level],
    players: int,
    chips: int,
    played: float = 0,
    fit: Calibration = REAL_NIGHTS,
    winners: int = 1,
) -> Forecast:
    """The finish, with `players` left and `chips` in play after `played` minutes on the clock.

    A satellite has as many `winners` as seats, and is spared the wear that they would take.
    """
    if players < 1 or chips < players:
        raise Refused(_("A forecast needs at least one player, and at least one chip for each."))
    if all(level.is_break for level in levels):
        raise Refused(_("A forecast needs at least one level with blinds."))
    # Shared by the three finishes, and worked out only as far as the latest of them.
    stretches = tee(stretches_from(levels, chips, played), 3)
    minutes = map(minutes_to_wear, stretches, wears(players, fit, winners))
    return Forecast(*(round(played + each) for each in minutes))


def caveat(games: Iterable[Variant]) -> str:
    """Empty for a night of no-limit Hold'em."""
    if all(game == Variant() for game in games):
        return ""
    return _("The forecast was measured on no-limit Hold'em only.")


def wears(players: int, fit: Calibration = REAL_NIGHTS, winners: int = 1) -> tuple[float, float, float]:
    """What this field takes on a quick night, a usual one and a slow one."""
    share = field_share(players) - field_share(winners)
    if winners > 1:
        # That share vanishes with many seats, yet the blinds must still catch up with the winners' stacks.
        share = max(share, 1 / winners - 1 / players)
    wear = fit.wear * share
    return wear * fit.early ** spread(players), wear, wear * fit.late ** spread(players)


def field_share(players: float) -> float:
    """The share of a large field's wear that these players take: the last few take most of it."""
    return float(1 - _LAST_PLAYERS_SHARE ** (players - 1))


def spread(players: int) -> float:
    """How much wider the range is for few players: heads-up, one hand can end it."""
    return players / max(players - 1, 1)


def wear_rate(small_blind: int, big_blind: int, antes: int, chips: int) -> float:
    """Wear a minute. `antes` is what one player pays in an orbit."""
    orbit = small_blind + big_blind + _ANTE_WEIGHT * min(antes, big_blind)
    return orbit / (chips + _FEWEST_ORBITS * orbit)


def antes_an_orbit(level: Level) -> int:
    if level.ante_kind == "each":
        return level.ante * _LATE_TABLE
    return level.ante


def stretches_from(levels: Sequence[Level], chips: int, played: float) -> Iterator[tuple[float, float]]:
    """(minutes, wear a minute) for all that is still to play. The last blinds hold for ever."""
    last_rate, doubled = 0.0, limits_are_doubled(levels)
    for level in levels:
        rate = 0.0
        if not level.is_break:
            rate = last_rate = _rate_in(level, chips, doubled)
        if played < level.minutes:
            yield level.minutes - max(played, 0), rate
        played -= level.minutes
    yield float("inf"), last_rate


def _rate_in(level: Level, chips: int, limits_doubled: bool) -> float:
    """Any other game is taken to go as the Hold'em level that it would replace."""
    small, big = blinds_worth(level)
    antes = 0
    if level.big_blind:
        antes = antes_an_orbit(level)
    if limits_doubled and level.has_bets:
        return wear_rate(small, big, antes, 2 * chips)
    return wear_rate(small, big, antes, chips)


def minutes_to_wear(stretches: Iterable[tuple[float, float]], wear: float) -> float:
    minutes = 0.0
    if wear <= 0:
        return minutes
    for length, rate in stretches:
        if length * rate >= wear:
            return minutes + wear / rate
        minutes += length
        wear -= length * rate
    return minutes


def average_stacks(levels: Sequence[Level], players: int, chips: int) -> list[int]:
    """Roughly the average stack as each row begins, for charts. It keeps step with the wear until about
    three are left, and then runs away to the winner."""
    wear, worn, stacks = REAL_NIGHTS.wear * field_share(players), 0.0, []
    for length, rate in list(stretches_from(levels, chips, 0))[:-1]:
        done = 1.0
        if worn < wear:
            done = worn / wear
        stacks.append(round(chips / players + (chips - chips / players) * (0.3 * done + 0.7 * done**6)))
        worn += length * rate
    return stacks
