"""When the window next looks at the clock, and whether it then has more to show than the seconds."""

import time

from tourney.club.club import Club
from tourney.club.sleep_detection import SleepDetector
from tourney.club.tournament import Tournament
from tourney.floor.figures import cutoffs
from tourney.floor.model.clock import MINUTE, countdown_s, pause_is_over
from tourney.floor.model.settings import PurchaseKind

_PAST_THE_SECOND_MS = 8
_SALES: tuple[PurchaseKind, ...] = ("entry", "rebuy", "reentry", "addon")


def until_next_second(tournament: Tournament | None) -> int:
    """The tick falls just after the clock's own second turns, so that no second is shown twice."""
    left = -time.time_ns() // 10**6
    if tournament:
        reading = tournament.clock()
        if reading.running and reading.remaining:
            left = reading.remaining
    return (left % 1000 or 1000) + _PAST_THE_SECOND_MS


def what_is_shown(club: Club, tournament: Tournament | None, sleep_detector: SleepDetector) -> object:
    """Differs whenever more than the seconds on the clock need showing again."""
    if tournament is None:
        return club.version
    state, now = tournament.state, club.now()
    due = countdown_s(state, now) == 0, pause_is_over(state, now)
    on_sale = [cutoffs.is_open(state, now, kind) for kind in _SALES]
    minute = None
    if state.status == "paused":  # the times of what is coming slip while the clock is stopped
        minute = now // MINUTE
    return club.version, tournament.clock().row, due, on_sale, minute, sleep_detector.gap(tournament)
