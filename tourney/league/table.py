"""A season's table, worked out afresh from its nights: nothing here is ever stored."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from tourney.errors import Refused
from tourney.league.functions import Numbers
from tourney.league.nights import Night
from tourney.league.rules import TIE_BREAKS, Adjustment, Rules, TieBreak, season_formula
from tourney.league.scoring import Score, Scorer
from tourney.text import _

_DECIMALS = 6
"""Totals that agree this far are level, whatever order they were added in."""


class Standing(Struct):
    player: int
    points: float
    scores: list[Score]
    """Oldest first."""
    dropped: frozenset[int]
    """The nights that are not among the best."""
    adjusted: float
    rank: int = 0
    moved: int | None = 0
    """Ranks gained with the latest night; None for someone whom it brought into the table."""
    tie_break: TieBreak | None = None
    """What keeps the next player behind, if their points are level."""

    @property
    def ahead_on(self) -> str:
        if self.tie_break is None:
            return ""
        return TIE_BREAKS[self.tie_break]

    @property
    def played(self) -> int:
        return len(self.scores)

    @property
    def wins(self) -> int:
        return sum(score.finish.place == 1 for score in self.scores)

    @property
    def knockouts(self) -> int:
        return sum(score.finish.knockouts for score in self.scores)

    @property
    def won(self) -> int:
        return sum(score.finish.won for score in self.scores)

    @property
    def spent(self) -> int:
        return sum(score.finish.spent for score in self.scores)


class SeasonTable(Struct, frozen=True):
    standings: list[Standing]
    fault: str
    """The first thing that the formulas had no answer for, and which scored 0."""


# Lower is better. The last item of a list makes a longer record beat one that it begins with.
_ORDER: dict[TieBreak, Callable[[Standing], list[float]]] = {
    "places": lambda s: [*sorted(score.finish.place for score in s.scores), math.inf],
    "knockouts": lambda s: [-s.knockouts],
    "played": lambda s: [-s.played],
    "latest": lambda s: [*(n for c in reversed(s.scores) for n in (-c.night, c.finish.place)), math.inf],
    "winnings": lambda s: [-s.won],
}


def table(nights: Sequence[Night], rules: Rules, adjustments: Sequence[Adjustment] = ()) -> SeasonTable:
    """`nights` are the ones that count, oldest first."""
    season = _Season(rules)
    scores = [season.scorer.scores(night, index) for index, night in enumerate(nights)]
    standings = season.ranked(scores, adjustments)
    fault = season.scorer.fault or season.fault
    if len(nights) > 1:
        earlier = season.ranked(scores[:-1], [each for each in adjustments if each.at < nights[-1].date])
        was = {standing.player: standing.rank for standing in earlier}
        for standing in standings:
            if standing.player in was:
                standing.moved = was[standing.player] - standing.rank
            else:
                standing.moved = None
    return SeasonTable(standings, fault)


class _Season:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._overall = rules, season_formula(rules.overall)
        self.scorer, self.fault = Scorer(rules), ""

    def ranked(self, nights: Sequence[list[Score]], adjustments: Iterable[Adjustment]) -> list[Standing]:
        scores: dict[int, list[Score]] = {}
        for night in nights:
            for score in night:
                scores.setdefault(score.finish.player, []).append(score)
        adjusted: dict[int, float] = {}
        for each in adjustments:
            scores.setdefault(each.player, [])
            adjusted[each.player] = adjusted.get(each.player, 0) + each.points
        standings = [self._standing(p, own, adjusted.get(p, 0), len(nights)) for p, own in scores.items()]
        standings.sort(key=lambda standing: -standing.points)
        ranked: list[Standing] = []
        for _points, level in groupby(standings, key=lambda standing: standing.points):
            self._place(list(level), self._rules.tie_breaks, ranked)
        return ranked

    def _standing(self, player: int, scores: list[Score], adjusted: float, nights: int) -> Standing:
        best = scores
        if self._rules.best:
            best = sorted(scores, key=lambda score: -score.points)
        counting = best[: self._rules.best]
        points = math.fsum([score.points for score in counting])
        if counting and self._rules.overall != "total":
            points = self._overall_points([score.points for score in counting], len(scores), nights)
        dropped = frozenset([score.night for score in best[len(counting) :]])
        return Standing(player, round(points + adjusted, _DECIMALS), scores, dropped, adjusted)

    def _overall_points(self, counting: list[float], played: int, nights: int) -> float:
        total = math.fsum(counting)
        season = dict.fromkeys(("nights", "n", "numberoftournaments"), nights)
        try:
            return self._overall(
                {
                    "total": total,
                    "mean": total / len(counting),
                    "played": played,
                    "scores": Numbers(counting),
                    **season,
                }
            )
        except Refused as why:
            if not self.fault:
                self.fault = _("The season's formula has no answer for a player, because {cause}.", cause=why)
            return 0

    def _place(self, level: list[Standing], tie_breaks: Sequence[TieBreak], ranked: list[Standing]) -> None:
        """Adds players who are level so far. Those whom nothing parts share the better rank."""
        if len(level) == 1 or not tie_breaks:
            for standing in level:
                standing.rank = len(ranked) + 1
            ranked += level
            return
        order = _ORDER[tie_breaks[0]]
        for index, (_key, still_level) in enumerate(groupby(sorted(level, key=order), key=order)):
            if index:
                ranked[-1].tie_break = tie_breaks[0]
            self._place(list(still_level), tie_breaks[1:], ranked)
