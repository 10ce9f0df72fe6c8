"""How a night in a file compares with the club's copy, player by player."""

from collections.abc import Iterator, Mapping

from tourney.exchange.results.night_log import NightLog
from tourney.exchange.results.records import PastNight
from tourney.league.nights import Night

Pair = tuple[float, float | None]
"""A figure in the file, and in the club if it is known there."""


class Comparison:
    def __init__(self, night: PastNight, known: Night, ids: Mapping[str, int], currency: str) -> None:
        pairs = list(_pairs(night, known, ids, NightLog(night, ids, currency).costs()))
        self.contradicts = any(ours is not None and theirs != ours for theirs, ours in pairs)
        self.fills_in = any(ours is None and theirs for theirs, ours in pairs) or (
            bool(night.day) and "date" in known.unknown
        )


def _pairs(
    night: PastNight, known: Night, ids: Mapping[str, int], costs: Mapping[str, int]
) -> Iterator[Pair]:
    finishes = {finish.player: finish for finish in known.finishes}
    for each in night.finishers:
        finish = finishes[ids[each.key]]
        prize = None
        if each.prize is not None:
            prize = int(each.prize * known.unit)
            if abs(each.prize * known.unit - finish.prize) < 1:  # it was rounded on the way in
                prize = finish.prize
        for figure, theirs, ours in (
            ("prize", prize, finish.prize),
            ("spent", costs.get(each.key), finish.spent),
            ("rebuys", each.rebuys, finish.rebuys),
            ("addons", each.addons, finish.addons),
        ):
            if theirs is not None and figure in known.unknown:
                yield theirs, None
            # The money says the same more surely, as a re-entry may be counted as a rebuy or not.
            elif theirs is not None and not (figure == "rebuys" and costs):
                yield theirs, ours
        for figure, stated in (("knockouts", each.knockouts or each.out_by), ("bounties", each.bounties)):
            if stated and figure in known.unknown:
                yield 1, None
        if each.points is not None:
            yield float(each.points), finish.points
        if each.place and not finish.placed:
            yield each.place, None
