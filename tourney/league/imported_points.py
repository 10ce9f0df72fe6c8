"""The points that nights were imported with, beside those that a season's rules would give."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from tourney.league.nights import Night
from tourney.league.place_points import PlacePoints, places_in
from tourney.league.rules import Rules
from tourney.league.scoring import Scorer

_MOST_EXCEPTIONS = 0.1
"""A chop or a bonus now and then does not hide the rule."""


def differ_from(rules: Rules, nights: Sequence[Night]) -> bool:
    """Whether some place that kept its imported points would score otherwise on a new night."""
    if rules.rescore:
        return False
    scorer = Scorer(replace(rules, rescore=True))
    imported = [night for night in nights if any(finish.points is not None for finish in night.finishes)]
    return any(
        score.finish.points is not None and abs(score.points - score.finish.points) > 0.005
        for night in imported
        for score in scorer.scores(night)
    )


def by_place(nights: Sequence[Night]) -> PlacePoints | None:
    """The list that imported points follow, if they follow one."""
    given: dict[int, Counter[float]] = defaultdict(Counter)
    for night in nights:
        for finish in night.finishes:
            if finish.placed and finish.points is not None:
                given[finish.place][finish.points] += 1
    if not given or max(given) != len(given):
        return None
    usual = [given[place].most_common(1)[0] for place in sorted(given)]
    points, agreeing = [each for each, _times in usual], sum(times for _points, times in usual)
    if agreeing < (1 - _MOST_EXCEPTIONS) * sum(each.total() for each in given.values()):
        return None
    if points != sorted(points, reverse=True):
        return None
    listed = places_in(" ".join(f"{each:g}" for each in points[: points.index(points[-1]) + 1]))
    if len(listed) < 3:
        return None
    return PlacePoints(listed[:-1], listed[-1])
