"""Which sound a tournament is due, from how it stood a moment ago and how it stands now."""

from typing import NamedTuple

from msgspec.structs import replace

from tourney.floor.actions.discipline import on_the_clock
from tourney.floor.model.clock import Reading, cue, read
from tourney.floor.model.state import State


class Moment(NamedTuple):
    reading: Reading
    finished: bool
    called_s: int | None


def moment_of(state: State, now: int) -> Moment:
    reading, called = read(state, now), on_the_clock(state, now)
    if state.hand_for_hand is not None:
        # The clock is stopped, but each hand moves it on and the blinds still rise.
        reading = replace(reading, running=True)
    if called and called[0] in state.playing:
        return Moment(reading, state.finished, called[1])
    return Moment(reading, state.finished, None)


def sound_between(before: Moment, after: Moment) -> str | None:
    if after.finished and before.finished:
        return None
    if after.finished:
        return "finish"
    due = cue(before.reading, after.reading)
    if not due and before.called_s and after.called_s == 0:
        return "time"
    return due
