"""Fits the forecast to real nights and measures it on nights that the fit has not seen.

`python -m tests.planning.calibration NIGHTS.jsonl` prints the constants and the errors. A line holds
`players`, `chips`, `clock_minutes`, `bust_levels` and `levels` (minutes, both blinds, ante; nulls for a
break).
"""

import json
import sys
from dataclasses import dataclass
from itertools import accumulate
from math import exp, log
from pathlib import Path
from statistics import median, quantiles

from tourney.floor.model.settings import Offer, Settings
from tourney.floor.model.structure import Level, row_of_level
from tourney.planning.brief import Brief
from tourney.planning.designer import design
from tourney.planning.forecast import (
    Calibration,
    field_share,
    forecast,
    minutes_to_wear,
    spread,
    stretches_from,
)
from tourney.planning.outlook import usual_purchases

# The nights record no starting stack. This is their commonest number of chips for each player.
USUAL_STACK = 10_000


@dataclass(frozen=True)
class Night:
    players: int
    chips: int
    minutes: int
    bust_levels: tuple
    levels: tuple

    def when_left(self, left):
        """The minute at which `left` players remained. Only a bust's level is known: spread them over it."""
        if left == self.players:
            return 0
        bust = len(self.bust_levels) - left
        number = self.bust_levels[bust]
        row = row_of_level(self.levels, number)
        share = (bust - self.bust_levels.index(number) + 1) / (self.bust_levels.count(number) + 1)
        # The level's whole length, not the part played: that would give away the finish.
        return sum(level.minutes for level in self.levels[:row]) + share * self.levels[row].minutes

    def wear_taken(self):
        wear, to_go = 0, self.minutes
        for length, rate in stretches_from(self.levels, self.chips, 0):
            wear += rate * max(min(length, to_go), 0)
            to_go -= length
        return wear


def read_nights(path):
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    return [
        Night(r["players"], r["chips"], r["clock_minutes"], tuple(r["bust_levels"]), _levels(r["levels"]))
        for r in rows
    ]


def _levels(rows):
    return tuple(
        Level(minutes, small, big, ante, "none" if not ante else "big_blind" if 2 * ante >= big else "each")
        if big
        else Level(minutes, is_break=True)
        for minutes, small, big, ante in rows
    )


def fitted(nights):
    wears = [log(night.wear_taken() / field_share(night.players)) for night in nights]
    middle = median(wears)
    deciles = quantiles([(w - middle) / spread(n.players) for w, n in zip(wears, nights, strict=True)], n=10)
    return Calibration(exp(middle), exp(deciles[0]), exp(deciles[-1]))


def held_out(nights, group):
    """Each night with a fit made without its whole group."""
    fits = {key: fitted([n for n in nights if group(n) != key]) for key in {group(n) for n in nights}}
    return [(night, fits[group(night)]) for night in nights]


def chips_planned(night):
    """The chips that the app expects before the start of a night with rebuys."""
    settings = Settings("USD", buy_in=2000, round_to=100, stack=USUAL_STACK, rebuy=Offer(on=True))
    bought = sum(number * chips for number, chips in usual_purchases(settings, night.players))
    return night.players * USUAL_STACK + bought


def measured(pairs, left=lambda night: night.players, chips=lambda night: night.chips):
    """The median error in minutes, and the share of nights inside the range."""
    errors, inside = [], 0
    for night, fit in pairs:
        finish = forecast(night.levels, left(night), chips(night), night.when_left(left(night)), fit)
        errors.append(abs(finish.likely - night.minutes))
        inside += finish.early <= night.minutes <= finish.late
    return median(errors), inside / len(pairs)


def ended_by_the_latest(pairs):
    """How many nights had ended by the slow end of the range, on their own levels."""
    return sum(
        night.minutes <= forecast(night.levels, night.players, night.chips, 0, fit).late
        for night, fit in pairs
    )


def overruns(nights, minutes, deadline):
    """Minutes past the time, had each night taken the wear that it did on levels designed for its field."""
    over = []
    for night in nights:
        brief = Brief(night.players, minutes, 10_000, (25, 100, 500, 1000, 5000), deadline=deadline)
        stretches = stretches_from(design(brief).levels, brief.chips, 0)
        over.append(minutes_to_wear(stretches, night.wear_taken()) - minutes)
    return over


def twenty_big_blinds_error(nights):
    """The usual rule: it ends in the middle of the first level with 20 big blinds or fewer in play."""

    def finish(night):
        ends = zip(night.levels, accumulate(level.minutes for level in night.levels), strict=True)
        return next(end - level.minutes / 2 for level, end in ends if 20 * level.big_blind >= night.chips)

    return median(abs(finish(night) - night.minutes) for night in nights)


if __name__ == "__main__":
    all_nights = read_nights(Path(sys.argv[1]))
    print(fitted(all_nights), f"from {len(all_nights)} nights")
    print(f"20 big blinds: median error {twenty_big_blinds_error(all_nights):.0f} min")
    print(f"ended by the latest: {ended_by_the_latest(held_out(all_nights, lambda night: night.levels))}")
    for hours in (3, 4, 5):
        for as_deadline in (True, False):
            over = overruns(all_nights, hours * 60, as_deadline)
            in_time = sum(minutes <= 0 for minutes in over)
            print(
                f"{hours} h, {as_deadline=}: {in_time} in time,",
                f"median {median(over):.0f}, worst {max(over):.0f}",
            )
    moments = {"start": lambda n: n.players, "half out": lambda n: n.players // 2, "three left": lambda n: 3}
    for name, grouping in {"night": id, "structure": lambda night: night.levels}.items():
        for moment, players_left in moments.items():
            error, share = measured(held_out(all_nights, grouping), players_left)
            print(f"one {name} left out, {moment}: median error {error:g} min, {share:.0%} in the range")
        error, share = measured(held_out(all_nights, grouping), chips=chips_planned)
        print(
            f"one {name} left out, start, chips unknown: median error {error:g} min, {share:.0%} in the range"
        )
