"""How events move the clock.

A pause holds only its time, never a position, so that undoing an earlier jump leaves the clock where it
would have been without the jump.
"""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from tourney.floor.model import events as ev
from tourney.floor.model.clock import holds_at, length, position
from tourney.floor.model.state import Clock, State
from tourney.floor.model.structure import Structure

ClockEvent = (
    ev.StartPlanned
    | ev.Started
    | ev.Paused
    | ev.Resumed
    | ev.ClockSet
    | ev.TimeAdded
    | ev.SystemClockMoved
    | ev.StructureChanged
)


def note_expected_start(state: State, events: Sequence[ev.Event]) -> None:
    """A start that one action plans and calls off keeps its time, without the countdown."""
    match events:
        case [ev.StartPlanned(time=time), ev.StartPlanned(time=None)]:
            state.expected_at = time


def apply(state: State, event: ClockEvent, at: int) -> None:
    match event:
        case ev.StartPlanned():
            state.starts_at, state.expected_at = event.time, None
        case ev.Started():
            state.started_at = at
            state.planned_minutes = {level.id: level.minutes for level in state.levels}
        case ev.Paused():
            state.paused, state.back_at = True, event.until
        case ev.Resumed():
            state.paused, state.back_at = False, None
            if state.last_hands is not None:
                state.day += 1
            state.last_hands = None
        case ev.ClockSet():
            level = next(level for level in state.levels if level.id == event.level_id)
            if level.id != _anchored(state, at).level_id or event.remaining == length(level):
                state.level_hands = (0, 0)
            state.clock = replace(
                _anchored(state, at), level_id=level.id, elapsed=length(level) - event.remaining
            )
        case ev.TimeAdded():
            clock = _anchored(state, at)
            state.clock = replace(clock, elapsed=clock.elapsed - event.milliseconds)
        case ev.SystemClockMoved():
            if state.clock.since is not None:
                state.clock = replace(state.clock, since=state.clock.since + event.milliseconds)
        case ev.StructureChanged():
            _restructure(state, event.levels, at)
        case _:
            assert_never(event)


def stop_or_run(state: State, at: int) -> None:
    should_run = state.status == "running"
    if should_run and state.clock.since is None:
        state.clock = replace(_anchored(state, at), since=at)
    elif not should_run and state.clock.since is not None:
        state.clock = replace(_anchored(state, at), since=None)


def keep_in_place(state: State, at: int) -> None:
    """Before a change to where the day ends, which must not move the clock."""
    state.clock = _anchored(state, at)


def _anchored(state: State, at: int) -> Clock:
    row, elapsed = position(state.levels, state.clock, at, holds_at(state))
    if state.clock.since is None:
        return Clock(state.levels[row].id, elapsed)
    return Clock(state.levels[row].id, elapsed, since=at)


def _restructure(state: State, levels: Structure, at: int) -> None:
    """The clock stays in its level. If that is gone, the next row that was kept begins."""
    clock = _anchored(state, at)
    row, _ = position(state.levels, clock, at, holds_at(state))
    kept = {level.id: level for level in levels}
    if not state.started and row == 0:
        if levels[0].id != clock.level_id:
            clock = Clock(levels[0].id)
    elif clock.level_id in kept:
        clock = replace(clock, elapsed=min(clock.elapsed, length(kept[clock.level_id])))
    else:
        later = (level.id for level in state.levels[row:] if level.id in kept)
        clock = replace(clock, level_id=next(later, levels[min(row, len(levels) - 1)].id), elapsed=0)
    state.levels, state.clock = levels, clock
    state.last_level_id = max(state.last_level_id, *kept)
