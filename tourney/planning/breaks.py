"""Where the breaks of a designed structure fall, and how long they are."""

from collections.abc import Iterator
from itertools import count

from tourney.planning.brief import Brief

MEAL_MINUTES, _MEAL_EVERY, _MEAL_FROM = 45, 5 * 60, 8 * 60
_LONGEST_SITTING, _SHORTEST_SITTING, _SHORTEST_BREAK = 120, 45, 5


def cutoff_break(brief: Brief) -> int:
    """The minute of the break that ends the rebuys; 0 for none, as when the night is nearly over by then."""
    if brief.break_at and brief.break_minutes != 0 and brief.break_at <= 0.7 * brief.minutes:
        return brief.break_at
    return 0


def breaks_before_levels(brief: Brief, length: int) -> Iterator[int]:
    """For each level, the minutes of the break before it; mostly 0."""
    rest = brief.break_minutes
    if rest is None:
        rest = _usual_break_minutes(brief.minutes, length)
    between_breaks, cutoff = _levels_between_breaks(length), cutoff_break(brief)
    clock = since_break = since_meal = 0
    for played in count():
        minutes = 0
        waits = cutoff and (cutoff <= _LONGEST_SITTING or cutoff - clock < _SHORTEST_SITTING)
        if 0 < cutoff <= clock:
            minutes, cutoff = rest or _SHORTEST_BREAK, 0
        elif since_break >= between_breaks and not waits:
            minutes = rest
        if minutes:
            since_break = 0
            meal = brief.minutes >= _MEAL_FROM and since_meal >= min(_MEAL_EVERY, brief.minutes * 0.35)
            if meal and brief.minutes - played * length > 3 * 60:
                minutes, since_meal = max(minutes, MEAL_MINUTES), 0
        yield minutes
        clock += minutes + length
        since_break += 1
        since_meal += length


def _usual_break_minutes(night: int, level: int) -> int:
    if night <= 90:
        return 0
    if night < 180:
        return 5
    if level < 45:
        return 10
    return 15


def _levels_between_breaks(length: int) -> int:
    """A break about every hour, and every two where levels are long."""
    if length < 15:
        return round(60 / length)
    if length <= 20:
        return 4
    if length < 45:
        return round(100 / length)
    return max(round(120 / length), 1)
