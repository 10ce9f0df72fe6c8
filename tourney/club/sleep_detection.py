"""Notices what the clock cannot: that the computer slept, the app was closed, or the time was set.

The clock keeps time through a sleep or a crash, and the gap is offered to the director. All this is kept
outside the club file, in the user's own state folder.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace
from platformdirs import user_state_path

from tourney.club.club import Club
from tourney.club.time_changes import LONG_ABSENCE, TimeChange, TimeWatch
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import clock_actions
from tourney.floor.model.clock import read
from tourney.safe_write import write_state
from tourney.store.process_lock import ProcessLock
from tourney.text import _

GAP = 30_000
"""Milliseconds without a beat that count as a gap."""
_SAVE_EVERY = 5_000
_PROMPT_ANSWER = 5 * 60_000


class Gap(Struct, frozen=True):
    """Nobody saw the clock from `began` to `ended`. It stood at `remaining` in the level `level_id`."""

    began: int
    ended: int
    level_id: int
    remaining: int

    @property
    def length(self) -> int:
        return self.ended - self.began


class _Saved(Struct):
    beat: int
    gaps: dict[int, Gap]


def time_watch(club: Club, steady: Callable[[], int] | None = None, folder: Path | None = None) -> TimeWatch:
    """For a process without a window, which needs the clock right but asks no questions."""
    return TimeWatch(club, _state_file(club, folder, "seen"), steady)


def _state_file(club: Club, folder: Path | None, ending: str) -> Path:
    name = sha256(bytes(club.path.resolve())).hexdigest()[:16]
    return (folder or user_state_path("tourney", appauthor=False)) / f"{name}.{ending}"


class SleepDetector:
    """Call `beat` every second. Of several apps on one club, one `leads`: it sounds, and acts by itself."""

    def __init__(
        self, club: Club, steady: Callable[[], int] | None = None, folder: Path | None = None
    ) -> None:
        self._club = club
        self._watch = time_watch(club, steady, folder)
        self._path = _state_file(club, folder, "beat")
        self._lock = ProcessLock(self._path.with_suffix(".lock"))
        self.leads = False
        self._gaps: dict[int, Gap] = {}
        self._time_changes: dict[int, TimeChange] = {}
        self._saved_at = 0
        self._try_to_lead()
        with suppress(Refused):  # the window must still open; the next beat tries again, and says why not
            running = self._running()
            self._follow_the_time()
            self._review_gaps(running)

    def beat(self) -> None:
        self._follow_the_time()
        if not self.leads:
            self._try_to_lead()
            return
        now, passed = self._watch.now, self._watch.passed
        if passed > GAP:
            self._note_gap(now - passed, now, since_restart=False)
        else:
            self._start_what_is_due(now - passed, now)
        if abs(now - self._saved_at) >= _SAVE_EVERY:
            self._save()

    def time_change(self, tournament: Tournament) -> TimeChange | None:
        """A change of the computer's time that could only be inferred, so the director should know of it."""
        if tournament.state.finished:
            return None
        return self._time_changes.get(tournament.id)

    def gap(self, tournament: Tournament) -> Gap | None:
        """The unanswered gap, if any."""
        if tournament.state.finished:
            return None
        return self._gaps.get(tournament.id)

    def kept_playing(self, tournament: Tournament) -> None:
        gap = self._gaps.pop(tournament.id, None)
        if gap and gap.length < LONG_ABSENCE:  # a longer one may yet turn out to be a wrong time
            self._watch.doubt(tournament.id, 0)
        self._save()

    def were_paused(self, tournament: Tournament) -> str:
        gap = self.gap(tournament)
        if gap is None:
            raise Refused(_("The clock has not been out of sight."))
        if self._club.now() - gap.ended <= _PROMPT_ANSWER or gap.length >= LONG_ABSENCE:
            said = tournament.act(clock_actions.go_back_to, gap.level_id, gap.remaining)
        else:
            # Play has gone on since at these blinds, so they stay and only the lost time is given back.
            said = tournament.act(clock_actions.add_time, gap.length // 1000)
        self.kept_playing(tournament)
        return said

    def close(self) -> None:
        self._watch.save()
        if self.leads:
            self._save()
        self._lock.release()
        self.leads = False

    def _running(self) -> list[Tournament]:
        return [self._club.open(each.id) for each in self._club.tournaments(status="running")]

    def _follow_the_time(self) -> None:
        changes = self._watch.look()
        for id, change in changes.items():
            self._time_changes.pop(id, None)
            if not change.measured:
                self._time_changes[id] = change
            self._correct_gap(id, change)
        if changes and self.leads:
            self._save()

    def _correct_gap(self, id: int, change: TimeChange) -> None:
        """The part of a gap that was only a change of time is no gap."""
        gap = self._gaps.pop(id, None)
        if gap is None:
            return
        began, ended = gap.began + change.shift, gap.ended + change.milliseconds
        if not change.measured and change.milliseconds > 0 and gap.ended >= self._watch.now - GAP:
            ended = gap.ended  # noticed just now, so it ended in the new time
        if ended - began > GAP:
            self._gaps[id] = replace(gap, began=began, ended=ended)
            self._watch.doubt(id, ended - began)

    def _review_gaps(self, running: list[Tournament]) -> None:
        """A gap that has not ended yet was a leap of the time, which the command line has seen come back."""
        for tournament in running:
            gap = self._gaps.get(tournament.id)
            if gap and gap.ended > self._watch.now + GAP:
                del self._gaps[tournament.id]
            elif gap:
                self._watch.doubt(tournament.id, gap.length)

    def _note_gap(self, began: int, ended: int, since_restart: bool) -> None:
        """A clock that was set or started from the command line meanwhile was not out of sight."""
        for tournament in self._running():
            state, unanswered = tournament.state, self._gaps.get(tournament.id)
            if unanswered and unanswered.length >= LONG_ABSENCE > ended - began:
                continue  # the long one may be a wrong time, and only it knows the way back
            seen = began
            if since_restart:
                seen = max(began, tournament.last_action_at)
            if ended - seen > GAP and (state.clock.since or 0) <= began:
                reading = read(state, seen)
                self._gaps[tournament.id] = Gap(seen, ended, reading.level.id, reading.remaining)
                self._watch.doubt(tournament.id, ended - seen)

    def _start_what_is_due(self, last: int, now: int) -> None:
        for tournament in self._club.open_tournaments:
            state = tournament.state
            if not state.started and state.starts_at is not None and last < state.starts_at <= now:
                tournament.act(clock_actions.start)

    def _try_to_lead(self) -> None:
        if not self._lock.try_to_take():
            return
        self.leads = True
        with suppress(OSError, DecodeError):
            saved = json.decode(self._path.read_bytes(), type=_Saved)
            self._gaps = saved.gaps
            self._note_gap(saved.beat, self._watch.now, since_restart=True)

    def _save(self) -> None:
        self._saved_at = self._watch.now
        with suppress(OSError):
            write_state(self._path, json.encode(_Saved(self._watch.now, self._gaps)))
