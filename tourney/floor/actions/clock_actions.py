"""The director's actions on the clock and the structure."""

from collections.abc import Iterable

from tourney.errors import Refused
from tourney.floor.actions import closing_gaps, seating
from tourney.floor.actions.action import Context, require_under_way, require_unfinished
from tourney.floor.model import events as ev
from tourney.floor.model.clock import MINUTE, last_row, length, read
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES, Level, checked, level_numbers, row_of_level
from tourney.text import _

_LONGEST_PAUSE_HOURS = 12


def start(state: State, ctx: Context) -> list[Event]:
    """Draws seats if need be. The clock may start before anyone has arrived."""
    require_unfinished(state)
    if state.started and state.paused:
        raise Refused(_("The clock is paused; resume it."))
    if state.started:
        raise Refused(_("The clock is already running."))
    if state.playing and not state.drawn and not state.settings.counts_only:
        return [*seating.draw(state, ctx), ev.Started()]
    if state.drawn and seating.filling(state):
        return [*closing_gaps.close_gaps(state, ctx), ev.Started()]
    return [ev.Started()]


def pause(state: State, ctx: Context, until: int | None = None) -> list[Event]:
    """`until` is when the room is told to be back. The clock still waits to be resumed."""
    require_under_way(state)
    if until is None and state.status == "paused":
        raise Refused(_("The clock is already paused."))
    if until is not None and not 0 < until - ctx.now <= _LONGEST_PAUSE_HOURS * 60 * MINUTE:
        raise Refused(_("A pause can last from a second to {most} hours.", most=_LONGEST_PAUSE_HOURS))
    return [ev.Paused(until)]


def resume(state: State, ctx: Context) -> list[Event]:
    require_under_way(state)
    if state.status == "running":
        raise Refused(_("The clock is already running."))
    if not state.paused:
        raise Refused(_("The clock stays stopped during hand-for-hand; end that first."))
    return [ev.Resumed()]


def start_or_stop(state: State, ctx: Context) -> list[Event]:
    """What the space bar does."""
    if not state.started:
        return start(state, ctx)
    if state.status == "paused":
        return resume(state, ctx)
    return pause(state, ctx)


def plan_start(state: State, ctx: Context, time: int | None) -> list[Event]:
    """Counts down to this time; None calls the countdown off."""
    if state.started:
        raise Refused(_("The tournament has already started."))
    if time is None and state.starts_at is None:
        raise Refused(_("No start time is set."))
    return [ev.StartPlanned(time)]


def expect_start(state: State, ctx: Context, time: int) -> list[Event]:
    """Sheets and forecasts count from this time, but the clock waits for the director."""
    return [*plan_start(state, ctx, time), ev.StartPlanned(None)]


def go_to_level(state: State, ctx: Context, number: int) -> list[Event]:
    row = row_of_level(state.levels, number)
    if row is None:
        last = level_numbers(state.levels)[-1]
        raise Refused(
            _("There is no level {number}: the levels are 1 to {last}.", number=str(number), last=last)
        )
    return go_to_row(state, ctx, row)


def go_to_row(state: State, ctx: Context, row: int) -> list[Event]:
    """Begins this row of the structure, which may be a break."""
    require_unfinished(state)
    if row < 0:
        raise Refused(_("This is the first level."))
    if row > last_row(state.levels):
        raise Refused(_("This is the last level."))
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
        raise Refused(_("The level that was being played is no longer in the structure."))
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
    if structure == state.levels:
        return []
    return [ev.StructureChanged(structure)]


def _check_remaining(milliseconds: int) -> None:
    if not 0 <= milliseconds <= LONGEST_LEVEL_MINUTES * MINUTE:
        raise Refused(_("The clock can show from 0:00 to {most} hours.", most=LONGEST_LEVEL_MINUTES // 60))
