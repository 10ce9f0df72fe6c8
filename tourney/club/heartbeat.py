"""Notices what the clock cannot: that the computer slept, the app was closed, or the time was set.

The clock keeps time through a sleep or a crash, and the gap is offered to the director. All this is kept
outside the club file, in the user's own state folder.
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import DecodeError, Struct, json
from platformdirs import user_state_path

from tourney.club.club import Club, system_time
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor import timing
from tourney.floor.clock import read
from tourney.safe_write import write_state

GAP = 30_000
"""Milliseconds without a beat that count as a gap."""
_JUMP = 2_000
_SAVE_EVERY = 5_000
_PROMPT_ANSWER = 5 * 60_000


class Gap(Struct, frozen=True):
    """Nobody saw the clock from `began` to `ended`. It stood at `remaining` in the level `level_id`."""

    began: int
    ended: int
    level_id: int
    remaining: int


class _Saved(Struct):
    beat: int
    gaps: dict[int, Gap]


def uptime() -> int:
    """Milliseconds that run on through sleep and that nobody can set."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
    return time.monotonic_ns() // 1_000_000


class Heartbeat:
    """Call `beat` every second. Of several apps on one club, one `leads`: it sounds, and acts by itself."""

    def __init__(
        self, club: Club, steady: Callable[[], int] | None = None, folder: Path | None = None
    ) -> None:
        self._club = club
        self._steady = steady or (uptime if club.now is system_time else club.now)
        name = sha256(bytes(club.path.resolve())).hexdigest()[:16]
        self._path = (folder or user_state_path("tourney", appauthor=False)) / f"{name}.beat"
        self._lock: sqlite3.Connection | None = None
        self.leads = False
        self._gaps: dict[int, Gap] = {}
        self._wall, self._uptime, self._saved_at = club.now(), self._steady(), 0
        self._try_to_lead()

    def beat(self) -> None:
        now, steady = self._club.now(), self._steady()
        last, passed = self._wall, steady - self._uptime
        self._wall, self._uptime = now, steady
        if not self.leads:
            self._try_to_lead()
            return
        if abs(jump := now - last - passed) > _JUMP:
            for tournament in self._running():
                tournament.act(timing.follow_system_clock, jump)
            last += jump
        if passed > GAP:
            self._note_gap(last, now, since_restart=False)
        else:
            self._start_what_is_due(last, now)
        if abs(now - self._saved_at) >= _SAVE_EVERY:
            self._save()

    def gap(self, tournament: Tournament) -> Gap | None:
        """The unanswered gap, if any."""
        return None if tournament.state.finished else self._gaps.get(tournament.id)

    def kept_playing(self, tournament: Tournament) -> None:
        self._gaps.pop(tournament.id, None)
        self._save()

    def were_paused(self, tournament: Tournament) -> str:
        gap = self.gap(tournament)
        if gap is None:
            raise Refused("The clock has not been out of sight.")
        if self._club.now() - gap.ended <= _PROMPT_ANSWER:
            said = tournament.act(timing.go_back_to, gap.level_id, gap.remaining)
        else:
            # Play has gone on since at these blinds, so they stay and only the lost time is given back.
            said = tournament.act(timing.add_time, (gap.ended - gap.began) // 1000)
        self.kept_playing(tournament)
        return said

    def close(self) -> None:
        if self.leads:
            self._save()
        if self._lock:
            self._lock.close()
        self._lock, self.leads = None, False

    def _running(self) -> list[Tournament]:
        return [self._club.open(each.id) for each in self._club.tournaments(status="running")]

    def _note_gap(self, began: int, ended: int, since_restart: bool) -> None:
        """A clock that was set or started from the command line meanwhile was not out of sight."""
        for tournament in self._running():
            state = tournament.state
            seen = max(began, tournament.last_action_at) if since_restart else began
            if ended - seen > GAP and (state.clock.since or 0) <= began:
                reading = read(state, seen)
                self._gaps[tournament.id] = Gap(seen, ended, reading.level.id, reading.remaining)

    def _start_what_is_due(self, last: int, now: int) -> None:
        for tournament in self._club.open_tournaments:
            state = tournament.state
            if not state.started and state.starts_at is not None and last < state.starts_at <= now:
                tournament.act(timing.start)

    def _try_to_lead(self) -> None:
        """SQLite's file lock works on every system, and goes when its process does."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or sqlite3.connect(self._path.with_suffix(".lock"), timeout=0)
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            # With nowhere to keep a lock, a sound twice is better than none.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return
        self.leads = True
        with suppress(OSError, DecodeError):
            saved = json.decode(self._path.read_bytes(), type=_Saved)
            self._gaps = saved.gaps
            self._note_gap(saved.beat, self._wall, since_restart=True)

    def _save(self) -> None:
        self._saved_at = self._wall
        with suppress(OSError):
            write_state(self._path, json.encode(_Saved(self._wall, self._gaps)))
