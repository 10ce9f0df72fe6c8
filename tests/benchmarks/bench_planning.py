"""Designing and forecasting run on each keystroke, so they must cost under a tenth of the app's start."""

import subprocess
import sys
from functools import partial

from tests.benchmarks.figures import Figure, best_time
from tourney.floor.model.structure import Level
from tourney.planning.brief import Brief
from tourney.planning.catching_up import RunningLate, remedies
from tourney.planning.designer import design
from tourney.planning.forecast import forecast
from tourney.planning.ladder import ladder

_HOME = (25, 100, 500, 1_000, 5_000)
_BRIEFS = [
    Brief(8, 240, 10_000, _HOME),
    Brief(45, 210, 10_000, _HOME, ante_kind="each"),
    Brief(180, 900, 30_000, _HOME[1:], ante_kind="big_blind"),
    Brief(2_000, 3_600, 60_000, _HOME, ante_kind="each"),
]
# Less than the real start, which also opens the club and draws the window: the ratios err on the high side.
_START = "import time, tourney.cli.main, tourney.gui.app; print(time.process_time())"


def _design_afresh(brief):
    ladder.cache_clear()
    design(brief)


def measure():
    start = min(float(subprocess.check_output([sys.executable, "-c", _START])) for _ in range(5))
    longest = [Level(20, 25 * n, 50 * n) for n in range(1, 501)]
    times = {
        "the slowest of four designs": max(best_time(partial(_design_afresh, brief)) for brief in _BRIEFS),
        "a forecast over 500 levels": best_time(lambda: forecast(longest, 1_000, 10**8)),
        "being out by a time, over 500 levels": best_time(
            lambda: remedies(RunningLate(tuple(longest), 100, 10**6, 900))
        ),
    }
    return [
        Figure(
            f"{name}, against loading the app",
            seconds / start,
            at_most=0.1,
            detail=f"{seconds * 1000:.1f} ms against {start * 1000:.0f} ms of CPU",
        )
        for name, seconds in times.items()
    ]
