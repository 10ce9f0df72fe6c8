"""Makes a structure whose forecast meets the time asked for.

It tries the usual level lengths, opening blinds and paces, and keeps the one that ends on time and that a
director would find most ordinary.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product
from math import log, sqrt
from typing import NamedTuple

from tourney.cards.games import GAMES
from tourney.errors import Refused
from tourney.floor.model.chips import chips_of, payable
from tourney.floor.model.mixed import mixes_limits
from tourney.floor.model.settings import MOST_ENTRIES
from tourney.floor.model.structure import (
    LONGEST_LEVEL_MINUTES,
    MEAL_BREAK,
    MOST_CHIPS,
    MOST_LEVELS,
    Level,
    Structure,
)
from tourney.planning import forecast as model
from tourney.planning.antes import Antes, with_antes
from tourney.planning.breaks import MEAL_MINUTES, breaks_before_levels, cutoff_break
from tourney.planning.brief import Brief
from tourney.planning.chip_case import cannot_count_out
from tourney.planning.forecast import Forecast, forecast
from tourney.planning.ladder import PACES, Blinds, ante_for, ladder
from tourney.planning.rotations import with_games
from tourney.text import Message, _, ngettext
from tourney.text.durations import hours_text

LONGEST_EVENT_MINUTES = 100 * 60

# Each length, and how unusual it is.
_LENGTHS = {3: 10, 4: 8, 5: 5, 6: 5, 7: 5, 8: 3.5, 10: 1, 12: 0.9, 15: 0, 18: 1.2, 20: 0, 25: 0.4, 30: 0}
_LENGTHS |= {35: 1.2, 40: 0.2, 45: 0.3, 50: 0.8, 60: 0, 75: 1, 90: 0.5, 120: 0.5, 150: 2, 180: 2}
_PACE_ODDNESS = (0.6, 0, 0, 0.5, 2, 4)
_DEEPEST, _USUAL_DEPTHS, _SHALLOW, _SHALLOWEST = 1_000, (100, 300), 40, 5
# With a time to keep, a host would sooner start shorter than play very short levels.
_DEPTH_IN_A_HURRY = 75
_SPARE_LEVELS = 3
# With a time to keep, the level length follows it. Otherwise a round length, or one that happens to end as
# the rebuys do, wins over a wide range of times and then gives way to one half as long.
_LEVELS_IN_A_NIGHT, _OFF_LENGTH = 17, 80
_PAST_THE_DEADLINE, _BREAK_MISSED = 1_000, 3
_SHORT_WAIT = 10
_FAR_TOO_EARLY = 0.15


@dataclass(frozen=True)
class Design:
    levels: Structure
    forecast: Forecast
    notes: tuple[str, ...]


class _Plan(NamedTuple):
    length: int
    opening: Blinds
    pace: int
    slower_levels: int = 0
    """The first levels may climb one pace slower, which tunes the finish."""


def design(brief: Brief) -> Design:
    """Refuses, with the nearest that can be done, when no sensible structure ends on time. For a deadline it
    gives that nearest instead, and the forecast tells whether it is in time."""
    _check(brief)
    levels = _levels(brief)
    finish = forecast(levels, brief.players, brief.chips, winners=brief.winners)
    return Design(levels, finish, tuple(_notes(brief, levels)))


def _levels(brief: Brief) -> Structure:
    """It designs blinds, and turns them into the stakes of each game. An ante that only some of the games
    take is not counted on to end the night."""
    chips, planned = chips_of(brief.values), brief
    mixed_limit = len(brief.games) > 1 and any(game.has_bets for game in brief.games)
    if mixed_limit or any(GAMES[game.game].forced_bets != "blinds" for game in brief.games):
        planned = replace(brief, ante_kind="none")
    designer = _Designer(planned)
    levels = designer.levels(designer.best_plan())
    if planned != brief:
        levels = with_antes(levels, Antes(brief.ante_kind, brief.ante_from), chips)
    return with_games(levels, brief.games, chips)


def in_time(brief: Brief, made: Design) -> Design:
    """Refuses a design that misses its deadline."""
    if brief.deadline and made.forecast.late > brief.minutes:
        raise _cannot(brief, made.forecast.late)
    return made


def _check(brief: Brief) -> None:
    values = sorted(brief.values)
    if not 2 <= brief.players <= MOST_ENTRIES:
        raise Refused(
            _(
                "A structure can be designed for 2 to {most} players, not {players}.",
                most=MOST_ENTRIES,
                players=brief.players,
            )
        )
    if not 1 <= brief.minutes <= LONGEST_EVENT_MINUTES:
        raise Refused(
            _("A structure can be designed for up to {most} hours.", most=LONGEST_EVENT_MINUTES // 60)
        )
    if not values or values[0] < 1:
        raise Refused(_("The designer needs the values of your chips, such as 25, 100, 500."))
    if brief.extra_chips < 0 or brief.chips > MOST_CHIPS:
        raise Refused(_("There can be {most} chips in play at most.", most=MOST_CHIPS))
    if brief.stack < _SHALLOWEST * values[0]:
        raise Refused(
            _(
                "A stack of {stack} is too small to play with chips of {values} and up.",
                stack=brief.stack,
                values=values[0],
            )
        )
    if not payable(brief.stack, values):
        raise cannot_count_out(brief.stack, values)
    for minutes, least in ((brief.level_minutes, 1), (brief.break_minutes, 0)):
        if minutes is not None and not least <= minutes <= LONGEST_LEVEL_MINUTES:
            raise Refused(
                _(
                    "A level or break lasts from 1 to {most} minutes, not {minutes}.",
                    most=LONGEST_LEVEL_MINUTES,
                    minutes=minutes,
                )
            )


def _cannot(brief: Brief, nearest: int) -> Refused:
    if nearest > brief.minutes and brief.level_minutes:
        message = Message(
            "No sensible structure ends {players} players with {stack} chips in {time}: "
            "the nearest takes {nearest}, so allow longer or try another level length."
        )
    elif nearest > brief.minutes:
        message = Message(
            "No sensible structure ends {players} players with {stack} chips in {time}: "
            "the nearest takes {nearest}, so allow longer or try another stack."
        )
    elif brief.level_minutes:
        message = Message(
            "No sensible structure ends {players} players with {stack} chips in {time}: "
            "the nearest takes {nearest}, so allow less or try another level length."
        )
    else:
        message = Message(
            "No sensible structure ends {players} players with {stack} chips in {time}: "
            "the nearest takes {nearest}, so allow less or try another stack."
        )
    return Refused(
        message.format(
            players=brief.players,
            stack=brief.stack,
            time=hours_text(brief.minutes),
            nearest=hours_text(nearest),
        )
    )


class _Designer:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._values = sorted(brief.values)
        _quick, self._wear, slow = model.wears(brief.players, winners=brief.winners)
        self._spare_levels = _SPARE_LEVELS
        if brief.deadline:
            self._wear, self._spare_levels = slow, _SPARE_LEVELS - 1
        self._ante = cache(lambda big_blind: ante_for(big_blind, brief.ante_kind, self._values))
        self._rate = cache(self._wear_rate)
        self._finish = cache(self._minutes_taken)
        self._length_oddness = cache(self._oddness_of_length)

    def best_plan(self) -> _Plan:
        brief, best, least = self._brief, None, float("inf")
        lengths = [brief.level_minutes] if brief.level_minutes else list(_LENGTHS)
        starts = sorted(product(lengths, self._openings()), key=lambda start: self._oddness(*start))
        for length, opening in starts:
            if self._oddness(length, opening) >= least:
                break
            for plan in self._plans_near_the_time(length, opening):
                over = self._finish(plan) - brief.minutes
                cost = (
                    self._oddness(length, opening) + _PACE_ODDNESS[plan.pace] + 0.3 * bool(plan.slower_levels)
                )
                cost += self._cost_of_missing(over)
                if cost < least:
                    best, least = plan, cost
        if best is None:
            finishes = [self._finish(plan) for start in starts for plan in self._plans_near_the_time(*start)]
            raise _cannot(brief, round(min(finishes, key=lambda finish: abs(finish - brief.minutes))))
        return best

    def _cost_of_missing(self, over: float) -> float:
        brief = self._brief
        if brief.deadline and over > 0:
            return _PAST_THE_DEADLINE + over
        if not brief.deadline and abs(round(brief.minutes + over) - brief.minutes) > brief.leeway:
            return float("inf")
        if brief.deadline and -over > _FAR_TOO_EARLY * brief.minutes:
            return _PAST_THE_DEADLINE / 10 - over
        # Ending late is twice as bad as ending early.
        return max(2 * over, -over) / brief.leeway

    def _openings(self) -> list[Blinds]:
        stack = self._brief.stack
        rungs = [rung for rung in ladder(self._values[0], 1) if rung[1] * _SHALLOWEST <= stack]
        usual = [rung for rung in rungs if _SHALLOW / 2 <= stack / rung[1] <= _DEEPEST]
        games = self._brief.rotation or self._brief.games
        if any(game.is_stud for game in games):
            # The smallest chip is the ante, so the bets must be several times that.
            least = 4 * self._values[0]
            if mixes_limits(games):  # stud then plays twice as high
                least //= 2
            usual = [rung for rung in usual if rung[1] >= least] or usual
        return usual or rungs[:2]

    def _oddness(self, length: int, opening: Blinds) -> float:
        depth = self._brief.stack / opening[1]
        low, high = _USUAL_DEPTHS
        if self._brief.deadline:
            low = _DEPTH_IN_A_HURRY
        off_depth = 2.5 * log(max(low / depth, depth / high, 1))
        lead = str(opening[1]).rstrip("0")
        off_opening = 0.8 * (lead not in ("1", "2", "5")) + 2 * (opening[0] == opening[1])
        return self._length_oddness(length) + off_depth + off_opening

    def _oddness_of_length(self, length: int) -> float:
        brief, wait = self._brief, self._wait_for_the_break(length)
        oddness = _LENGTHS.get(length, 0)
        if brief.deadline:
            levels = _LEVELS_IN_A_NIGHT * sqrt(model.field_share(brief.players))  # a small field needs fewer
            oddness += _OFF_LENGTH * log(length * levels / brief.minutes) ** 2
        if brief.deadline and wait <= _SHORT_WAIT:
            return oddness + wait / _SHORT_WAIT
        if wait:
            return oddness + _BREAK_MISSED
        return oddness

    def _wait_for_the_break(self, length: int) -> int:
        """The minutes from the end of the rebuys to the end of the level that they end in."""
        cutoff, clock = cutoff_break(self._brief), 0
        for rest in breaks_before_levels(self._brief, length):
            if clock >= cutoff:
                break
            clock += rest + length
        return clock - cutoff

    def _plans_near_the_time(self, length: int, opening: Blinds) -> list[_Plan]:
        paces = [_Plan(length, opening, pace) for pace in range(len(PACES))]
        in_time = bisect_left(paces, True, key=lambda plan: self._finish(plan) <= self._brief.minutes)
        plans = paces[max(in_time - 1, 0) : in_time + 1]
        if len(plans) == 2:
            blends = [plans[1]._replace(slower_levels=n) for n in range(1, self._brief.minutes // length + 2)]
            late = bisect_left(blends, True, key=lambda plan: self._finish(plan) > self._brief.minutes)
            plans += blends[max(late - 1, 0) : late + 1]
        return plans

    def _blinds(self, plan: _Plan) -> Iterator[Blinds]:
        slower: tuple[Blinds, ...] = ()
        if plan.slower_levels:
            slower = self._above(plan.opening, plan.pace - 1)[: plan.slower_levels]
        return chain([plan.opening], slower, self._above((plan.opening, *slower)[-1], plan.pace))

    def _above(self, blinds: Blinds, pace: int) -> tuple[Blinds, ...]:
        rungs = ladder(self._values[0], pace)
        return rungs[bisect_right(rungs, blinds[1], key=lambda rung: rung[1]) :]

    def _rows(self, plan: _Plan) -> Iterator[tuple[int, Blinds | None, int]]:
        """Minutes, blinds (None for a break) and ante."""
        ante, rests = 0, breaks_before_levels(self._brief, plan.length)
        for number, (blinds, rest) in enumerate(zip(self._blinds(plan), rests, strict=False), 1):
            if rest:
                yield rest, None, 0
            if number >= self._brief.ante_from:
                ante = max(ante, self._ante(blinds[1]))
            yield plan.length, blinds, ante

    def _wear_rate(self, blinds: Blinds | None, ante: int) -> float:
        if blinds is None:
            return 0
        antes = model.antes_an_orbit(Level(1, *blinds, ante, self._brief.ante_kind))
        return model.wear_rate(*blinds, antes, self._brief.chips)

    def _minutes_taken(self, plan: _Plan) -> float:
        stretches = ((minutes, self._rate(blinds, ante)) for minutes, blinds, ante in self._rows(plan))
        return model.minutes_to_wear(stretches, self._wear)

    def levels(self, plan: _Plan) -> Structure:
        """Spare levels follow the likely end, until the blinds are too high for the night to go on."""
        brief, levels, clock, spare = self._brief, [], 0, 0
        for minutes, blinds, ante in self._rows(plan):
            if blinds is None and minutes == MEAL_MINUTES != brief.break_minutes:
                levels.append(Level(minutes, is_break=True, note=MEAL_BREAK))
            elif blinds is None:
                levels.append(Level(minutes, is_break=True))
            else:
                levels.append(Level(minutes, *blinds, ante, brief.ante_kind if ante else "none"))
                spare += clock >= self._finish(plan)
                enough = spare >= self._spare_levels and 12 * blinds[1] >= brief.chips
                if len(levels) > MOST_LEVELS - 2 or (enough and clock + minutes >= self._late(levels)):
                    break
            clock += minutes
        return tuple(levels)

    def _late(self, levels: list[Level]) -> int:
        return forecast(levels, self._brief.players, self._brief.chips, winners=self._brief.winners).late


def _notes(brief: Brief, levels: Structure) -> Iterator[str]:
    depth = brief.stack // levels[0].unit
    if model.caveat(brief.games):
        yield model.caveat(brief.games)
    if depth < _SHALLOW:
        yield ngettext(
            "Players start with only {count} big blind.", "Players start with only {count} big blinds.", depth
        )
    if levels[0].minutes < 10:
        yield ngettext(
            "Levels of {count} minute are less than an orbit at a full table.",
            "Levels of {count} minutes are less than an orbit at a full table.",
            levels[0].minutes,
        )
    if brief.chips > 100 * max(brief.values) * min(brief.players, 9):
        yield _(
            "Late stacks will be huge piles of {value}s: a larger chip would help.", value=max(brief.values)
        )
