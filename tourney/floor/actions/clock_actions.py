"""The director's actions on the clock and the structure."""

from collections.abc import Iterable

from tourney.errors import Refused
from tourney.floor.actions import seating
from tourney.floor.actions.action import Context, require_under_way, require_unfinished
from tourney.floor.model import events as ev
from tourney.floor.model.clock import MINUTE, last_row, length, read
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES, Level, checked, level_numbers, row_of_level


def start(state: State, ctx: Context) -> list[Event]:
    """Draws seats if need be. The clock may start before anyone has arrived."""
    require_unfinished(state)
    if state.started:
        raise Refused("The clock is paused; resume it." if state.paused else "The clock is already running.")
    needs_draw = state.playing and not state.drawn and not state.settings.counts_only
    return [*(seating.draw(state, ctx) if needs_draw else []), ev.Started()]


def pause(state: State, ctx: Context) -> list[Event]:
    require_under_way(state)
    if state.status == "paused":
        raise Refused("The clock is already paused.")
    return [ev.Paused()]


def resume(state: State, ctx: Context) -> list[Event]:
    require_under_way(state)
    if state.status == "running":
        raise Refused("The clock is already running.")
    if not state.paused:
        raise Refused("The clock stays stopped during hand-for-hand; end that first.")
    return [ev.Resumed()]


def start_or_stop(state: State, ctx: Context) -> list[Event]:
    """What the space bar does."""
    return (start if not state.started else resume if state.status == "paused" else pause)(state, ctx)


def plan_start(state: State, ctx: Context, time: int | None) -> list[Event]:
    """Counts down to this time; None calls the countdown off."""
    if state.started:
        raise Refused("The tournament has already started.")
    if time is None and state.starts_at is None:
        raise Refused("No start time is set.")
    return [ev.StartPlanned(time)]


def go_to_level(state: State, ctx: Context, number: int) -> list[Event]:
    row = row_of_level(state.levels, number)
    if row is None:
        raise Refused(f"There is no level {number}: the levels are 1 to {level_numbers(state.levels)[-1]}.")
    return go_to_row(state, ctx, row)


def go_to_row(state: State, ctx: Context, row: int) -> list[Event]:
    """Begins this row of the structure, which may be a break."""
    require_unfinished(state)
    if not 0 <= row <= last_row(state.levels):
        raise Refused(f"This is the {'first' if row < 0 else 'last'} level.")
    return [ev.ClockSet(state.levels[row].id, length(state.levels[row]))]


def step(state: State, ctx: Context, rows: int) -> list[Event]:
    return go_to_row(state, ctx, read(state, ctx.now).row + rows)


def set_time(state: State, ctx: Context, seconds: int) -> list[Event]:
    require_unfinished(state)
    _check_remaining(seconds * 1000)
    return [ev.ClockSet(read(state, ctx.now).level.id, seconds * 1000)]


def add_time(state: State, ctx: Context, seconds: int) -> list[Event]:
    """Taking off more than is left ends the level; the next begins whole."""
    require_unfinished(state)
    remaining = read(state, ctx.now).remaining
    change = max(seconds * 1000, -remaining)
    _check_remaining(remaining + change)
    return [ev.TimeAdded(change)]


def go_back_to(state: State, ctx: Context, level_id: int, remaining: int) -> list[Event]:
    """Puts the clock where it stood before a sleep or a crash."""
    require_unfinished(state)
    if all(level.id != level_id for level in state.levels):
        raise Refused("The level that was being played is no longer in the structure.")
    return [ev.ClockSet(level_id, remaining)]


def follow_system_clock(state: State, ctx: Context, milliseconds: int) -> list[Event]:
    """Keeps the level's length when the computer's time is set, and a called clock's too."""
    events: list[Event] = [ev.SystemClockMoved(milliseconds)]
    if state.clock_called:
        entry, until = state.clock_called
        events.append(ev.ClockCalled(entry, until + milliseconds))
    return events


def edit_structure(state: State, ctx: Context, levels: Iterable[Level]) -> list[Event]:
    """Rows that keep their id are the same rows, and the clock keeps its place among them."""
    structure = checked(levels, state.last_level_id)
    return [] if structure == state.levels else [ev.StructureChanged(structure)]


def _check_remaining(milliseconds: int) -> None:
    if not 0 <= milliseconds <= LONGEST_LEVEL_MINUTES * MINUTE:
        raise Refused(f"The clock can show from 0:00 to {LONGEST_LEVEL_MINUTES // 60} hours.")
