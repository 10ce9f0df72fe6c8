"""Reading the clock. Nothing ticks: a reading walks forward through the structure from a time stamp."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tourney.floor.model.mixed import in_rotation
from tourney.floor.model.state import ROOM, Clock, State
from tourney.floor.model.structure import Level, Structure, level_numbers

MINUTE = 60_000
_in_rotation = lru_cache(maxsize=32)(in_rotation)

Cue = Literal["minute", "level", "break"]


class Reading(Struct, frozen=True):
    levels: Structure
    """Where the game changes during levels, they are all in the game of the moment."""
    row: int
    remaining: int
    """Milliseconds left in this row; more than its length once time has been added."""
    started: bool
    running: bool
    hands_left: int | None = None
    """Of a level that lasts a number of hands. `remaining` is then only a guess, and ends nothing."""

    @property
    def level(self) -> Level:
        return self.levels[self.row]

    @property
    def on_break(self) -> bool:
        return self.level.is_break

    @property
    def number(self) -> int:
        """The level's number; on a break, that of the level just played."""
        return level_numbers(self.levels[: self.row + 1])[-1]

    @property
    def remaining_s(self) -> int:
        return whole_seconds(self.remaining)

    @property
    def progress(self) -> float:
        if self.hands_left is not None:
            return 1 - self.hands_left / self.level.hands
        return max(0.0, 1 - self.remaining / length(self.level))

    @property
    def next_level(self) -> Level | None:
        """The next level with blinds, whose number is `number + 1`."""
        return next((level for level in self.levels[self.row + 1 :] if not level.is_break), None)

    @property
    def blinds(self) -> Level:
        """What a hand begun now is played at: on a break, the level to come."""
        if self.on_break:
            return self.next_level or self.level
        return self.level

    @property
    def until_break_s(self) -> int | None:
        seconds = self.remaining_s
        for level in self.levels[self.row + 1 : last_row(self.levels)]:
            if level.is_break:
                return seconds
            seconds += level.minutes * 60
        return None


def whole_seconds(milliseconds: int) -> int:
    """Rounded up, so that a countdown shows zero only when it is over."""
    return (milliseconds + 999) // 1000


def length(level: Level) -> int:
    return level.minutes * MINUTE


def last_row(levels: Structure) -> int:
    """The last level with blinds. It holds when it runs out, so a break after it never comes."""
    return next(row for row in reversed(range(len(levels))) if not levels[row].is_break)


def last_row_of_day(levels: Structure, day_ends: tuple[int, ...], day: int) -> int | None:
    if day > len(day_ends):
        return None
    numbers = level_numbers(levels)
    if day_ends[day - 1] not in numbers:
        return None
    return numbers.index(day_ends[day - 1])


def holds_at(state: State) -> int | None:
    """The row with which today is planned to end. It holds when it runs out, until the director moves on."""
    return last_row_of_day(state.levels, state.settings.day_ends, state.day)


def until_break_today_s(state: State, reading: Reading) -> int | None:
    last = holds_at(state)
    if last is None or reading.row > last or any(row.is_break for row in state.levels[reading.row : last]):
        return reading.until_break_s
    return None


def position(levels: Structure, clock: Clock, now: int, hold: int | None = None) -> tuple[int, int]:
    """The row that the clock is in, and the milliseconds of it that have passed."""
    last = last_row(levels)
    row = next((row for row, level in enumerate(levels) if level.id == clock.level_id), 0)
    if row > last:
        return last, length(levels[last])
    elapsed = clock.elapsed
    if clock.since is not None:
        elapsed += max(0, now - clock.since)
    while row < last and row != hold and elapsed >= length(levels[row]) and not levels[row].hands:
        elapsed -= length(levels[row])
        row += 1
    return row, min(elapsed, length(levels[row]))


def read(state: State, now: int, table: int = ROOM) -> Reading:
    row, elapsed = position(state.levels, state.clock, now, holds_at(state))
    level, hands_left = state.levels[row], None
    if level.hands:
        hands_left = max(level.hands - state.hands_played_in(level), 0)
    running = state.clock.since is not None
    return Reading(_levels_at(state, table), row, length(level) - elapsed, state.started, running, hands_left)


def _levels_at(state: State, table: int) -> Structure:
    games = state.settings.games
    if not games:
        return state.levels
    return _in_rotation(
        state.levels, games, games[state.turn_at(table).game % len(games)], state.settings.chips
    )


def countdown_s(state: State, now: int) -> int | None:
    """Seconds until the planned start, stopping at zero; None if none is planned or play has begun."""
    if state.started or state.starts_at is None:
        return None
    return max(0, whole_seconds(state.starts_at - now))


def pause_is_over(state: State, now: int) -> bool:
    return state.back_at is not None and state.back_at <= now


def runs_from(state: State, now: int) -> int:
    """Now, or the planned start or the end of a pause if that is still to come."""
    if state.back_at is not None:
        return max(now, state.back_at)
    if state.started or state.planned_start is None:
        return now
    return max(now, state.planned_start)


def timetable(state: State, now: int) -> list[int | None]:
    """When each row begins if the clock runs on from now, and last of all when the final row ends.

    Rows already played have None. Before the start it counts from the planned time, if still to come.
    """
    reading = read(state, now)
    resumes = runs_from(state, now)
    ends = resumes + reading.remaining
    times: list[int | None] = [None] * reading.row
    times += [min(resumes, ends - length(reading.level)), ends]
    for level in state.levels[reading.row + 1 :]:
        ends += length(level)
        times.append(ends)
    return times


def cue(before: Reading, after: Reading) -> Cue | None:
    """The one sound due between two readings, however much happened between them."""
    if not after.running:
        return None
    if before.level.id != after.level.id or not before.started:
        if after.on_break:
            return "break"
        return "level"
    if before.remaining > MINUTE >= after.remaining > 0 and after.next_level and not after.level.hands:
        return "minute"
    return None
