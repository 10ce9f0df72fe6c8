"""Keeps a running clock in its level when the computer's time is wrong, and when it is put right.

While tourney runs, a change of time is measured against a clock that nobody can set. Between two runs it can
only be inferred, from when the clock was last seen. Either way it goes into the log as `SystemClockMoved`.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from tourney.club.club import Club, system_time
from tourney.club.tournament import Tournament
from tourney.floor.actions import clock_actions
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.events import SystemClockMoved
from tourney.safe_write import write_state
from tourney.store.tournaments import LogRow
from tourney.text import _
from tourney.text.durations import span_text

LONG_ABSENCE = 120 * MINUTE
"""A running clock that nobody has looked at for this long suggests that the time is wrong."""
_LEAST_MEASURED = 2_000
_LEAST_INFERRED = 30_000
_LEAST_MENDED = 30 * MINUTE
_SET_BY_HAND = 5 * MINUTE
"""How far from the true time somebody may set it."""
_SAVE_EVERY = 5_000


class _Sighting(Struct, frozen=True):
    since: int
    """The clock's own time stamp. Once that differs, the clock has been set and this says nothing of it."""
    at: int
    doubted: int = 0
    """Time that the clock has run unseen, and that may never have passed."""


class TimeChange(Struct, frozen=True):
    milliseconds: int
    """Below zero when the time went back."""
    measured: bool
    shift: int
    """What the clock's time stamp moves by: nothing, if the time has come back from a leap ahead."""


def uptime() -> int:
    """Milliseconds that run on through sleep and that nobody can set."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
    return time.monotonic_ns() // 1_000_000


class TimeWatch:
    """Any number of processes may watch one club: the first to notice a change stores it."""

    def __init__(self, club: Club, path: Path, steady: Callable[[], int] | None = None) -> None:
        self._club, self._path = club, path
        self._steady = steady
        if steady is None and club.now is system_time:
            self._steady = uptime
        self.now, self._uptime = self._read_clocks()
        self.passed = 0
        """The time that truly passed between the last two looks."""
        self._saved_at = 0
        self._sightings: dict[int, _Sighting] = {}
        with suppress(OSError, DecodeError):
            self._sightings = json.decode(path.read_bytes(), type=dict[int, _Sighting])

    def look(self) -> dict[int, TimeChange]:
        """Puts the open tournaments' clocks right, and returns what it found for each tournament's id."""
        now, steady = self._read_clocks()
        passed = steady - self._uptime
        jump = now - self.now - passed
        if abs(jump) <= _LEAST_MEASURED:
            jump = 0
        if jump:
            for summary in self._club.tournaments(status="running"):
                self._club.open(summary.id)
        changes = {}
        if any(self._change(each, now, jump, passed) for each in self._running()):
            with self._club.together():  # decided again, since another process may have been quicker
                for tournament in self._running():
                    change = self._change(tournament, now, jump, passed)
                    if change:
                        tournament.act(clock_actions.follow_system_clock, change.shift)
                        changes[tournament.id] = change
        for tournament in self._club.open_tournaments:
            if tournament.state.status == "running":
                self._sightings[tournament.id] = self._seen_now(tournament, now, changes.get(tournament.id))
            else:
                self._sightings.pop(tournament.id, None)
        if changes and not self._steady:  # nothing measured it, so it includes the change
            passed -= max(change.milliseconds for change in changes.values())
        self.now, self._uptime, self.passed = now, steady, passed
        if changes or abs(now - self._saved_at) >= _SAVE_EVERY:
            self.save()
        return changes

    def doubt(self, id: int, milliseconds: int) -> None:
        """Says how much of the time that a tournament's clock has run is still in question."""
        sighting = self._sightings.get(id)
        if sighting:
            self._sightings[id] = replace(sighting, doubted=milliseconds)
            self.save()

    def save(self) -> None:
        self._saved_at = self.now
        if self._sightings:
            with suppress(OSError):
                write_state(self._path, json.encode(self._sightings))

    def _read_clocks(self) -> tuple[int, int]:
        now = self._club.now()
        if self._steady:
            return now, self._steady()
        return now, now

    def _running(self) -> list[Tournament]:
        return [each for each in self._club.open_tournaments if each.state.status == "running"]

    def _sighting(self, tournament: Tournament) -> _Sighting | None:
        sighting = self._sightings.get(tournament.id)
        if sighting and sighting.since == tournament.state.clock.since:
            return sighting
        return None

    def _change(self, tournament: Tournament, now: int, jump: int, passed: int) -> TimeChange | None:
        sighting = self._sighting(tournament)
        if jump and (sighting or not _set_between(tournament, now - passed, now)):
            moved = jump
        elif sighting and self._kept_in_sight(sighting, now):
            return None
        else:
            moved, jump = _inferred(tournament, sighting, now), 0
        if not moved:
            return None
        if sighting and 0 < sighting.doubted // 2 < -moved <= sighting.doubted + _SET_BY_HAND:
            # Only what goes back beyond the leap is a change: the leap itself was never followed.
            return TimeChange(moved, bool(jump), min(0, moved + sighting.doubted))
        return TimeChange(moved, bool(jump), moved)

    def _kept_in_sight(self, sighting: _Sighting, now: int) -> bool:
        if self._steady and sighting.at == self.now:
            return True
        return 0 <= now - sighting.at <= _LEAST_INFERRED

    def _seen_now(self, tournament: Tournament, now: int, change: TimeChange | None) -> _Sighting:
        before = self._sighting(tournament)
        doubted = 0
        if change is None:
            unseen = now - tournament.last_action_at
            if before:
                unseen = now - before.at
            if unseen >= LONG_ABSENCE:
                doubted = unseen
            elif before:
                doubted = before.doubted
        return _Sighting(tournament.state.clock.since or 0, now, doubted)


def _inferred(tournament: Tournament, sighting: _Sighting | None, now: int) -> int:
    """How far the time seems to have been set since the clock was last seen."""
    seen = max(row.at for row in _rows_since_set(tournament))
    if sighting:
        seen = max(seen, sighting.at)
    if now < seen - _LEAST_INFERRED:
        return now - seen
    behind, left_at = _last_set_back(tournament)
    if behind >= _LEAST_MENDED and seen < left_at and now - seen >= behind - _SET_BY_HAND:
        return min(behind, now - seen)
    return 0


def _rows_since_set(tournament: Tournament) -> list[LogRow]:
    """The latest first, back to the one that stamped the clock. Older ones may be in another time."""
    rows = []
    for row in reversed(tournament.standing_rows()):
        rows.append(row)
        if row.at == tournament.state.clock.since or isinstance(row.events[0], SystemClockMoved):
            break
    return rows


def _set_between(tournament: Tournament, start: int, end: int) -> bool:
    return start - _LEAST_MEASURED <= _rows_since_set(tournament)[-1].at <= end + _LEAST_MEASURED


def _last_set_back(tournament: Tournament) -> tuple[int, int]:
    """How far the time has gone back and not forward again, and what it was before."""
    behind = left_at = 0
    for row in reversed(tournament.standing_rows()):
        event = row.events[0]
        if isinstance(event, SystemClockMoved):
            if event.milliseconds >= 0:
                break
            behind -= event.milliseconds
            left_at = max(left_at, row.at - event.milliseconds)
    return behind, left_at


def change_text(change: TimeChange) -> tuple[str, str]:
    """A headline, and what it means for the clock."""
    span = span_text(change.milliseconds)
    kept = _("The clock has kept its place.")
    if change.milliseconds > 0:
        # Translators: {span} is a length of time, such as "12 minutes".
        return _("The computer's time went forward {span}.", span=span), kept
    headline = _("The computer's time went back {span}.", span=span)
    if change.measured or change.shift != change.milliseconds:
        return headline, kept
    return headline, _(
        "The clock carries on from where it was last seen. You can set the time right at any moment."
    )
