"""The part of the public view that changes by the second."""

from itertools import takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.actions.discipline import on_the_clock
from tourney.floor.figures.cutoffs import cutoff, is_open, never_closes, time_left
from tourney.floor.figures.in_force import NextGame, next_game
from tourney.floor.model.clock import MINUTE, countdown_s, last_row, read, until_break_today_s
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.floor.model.structure import Level

Phase = Literal["waiting", "countdown", "running", "paused", "finished"]


class ClockFace(Struct, frozen=True):
    phase: Phase
    level: Level
    number: int
    """The level's number; on a break, that of the level before it."""
    remaining_s: int
    """Left of this row, or until the start in a countdown."""
    coming: Level | None = None
    """The next level with blinds."""
    break_minutes: int = 0
    """The length of the break that follows this level, if one does."""
    next_break_s: int | None = None
    ends_at: int | None = None
    """When play starts, resumes after the break or goes up a level, unless the clock is stopped."""
    back_at: int | None = None
    """When the room was told that this pause ends."""
    registration_open: bool = False
    registration_closes_s: int | None = None
    called_on: str = ""
    """The player who has had the clock called on them."""
    called_s: int | None = None
    hands_left: int | None = None
    """Of a level that lasts a number of hands."""
    next_game: NextGame | None = None
    row: int = 0
    rebuys_close_s: int | None = None


def clock_face(state: State, now: int) -> ClockFace:
    now = state.finished_at or now
    reading, countdown = read(state, now), countdown_s(state, now)
    following = state.levels[reading.row + 1 : last_row(state.levels) + 1]
    breaks = sum(level.minutes for level in takewhile(lambda level: level.is_break, following))
    face = ClockFace(
        phase=_phase(state, countdown),
        level=reading.level,
        number=reading.number,
        remaining_s=countdown or reading.remaining_s,
        coming=reading.next_level,
        break_minutes=breaks,
        back_at=state.back_at,
        hands_left=reading.hands_left,
        next_game=next_game(state),
        row=reading.row,
    )
    if not reading.on_break and not any(
        level.hands for level in takewhile(_is_play, reading.levels[reading.row :])
    ):
        face = replace(face, next_break_s=until_break_today_s(state, reading))
    if state.finished:
        return face
    if countdown:
        face = replace(face, ends_at=state.starts_at)
    elif face.phase == "running" and reading.on_break:
        face = replace(face, ends_at=now + reading.remaining + breaks * MINUTE)
    elif face.phase == "running" and not reading.level.hands:
        face = replace(face, ends_at=now + reading.remaining)
    if is_open(state, now, "entry"):
        face = replace(face, registration_open=True, registration_closes_s=_closes_s(state, now, "entry"))
    if is_open(state, now, "rebuy"):
        face = replace(face, rebuys_close_s=_closes_s(state, now, "rebuy"))
    called = on_the_clock(state, now)
    if called and called[0] in state.playing:
        face = replace(face, called_on=state.name_of(called[0]), called_s=called[1])
    return face


def _is_play(level: Level) -> bool:
    return not level.is_break


def _phase(state: State, countdown: int | None) -> Phase:
    if state.status != "registering":
        return state.status
    if countdown:
        return "countdown"
    return "waiting"


def _closes_s(state: State, now: int, kind: PurchaseKind) -> int | None:
    if not state.started or never_closes(state.levels, cutoff(state.settings, state.levels, kind)):
        return None
    return -(-time_left(state, now, kind) // 1000)
