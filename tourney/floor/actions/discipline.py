"""Penalties (TDA 2024, rule 71) and the clock on a slow player (rule 29)."""

from tourney.errors import Refused
from tourney.floor.actions.action import Context, require_playing, require_under_way
from tourney.floor.model import events as ev
from tourney.floor.model.clock import whole_seconds
from tourney.floor.model.events import Event
from tourney.floor.model.penalty import Penalty
from tourney.floor.model.state import State
from tourney.text import _
from tourney.text.names import tidy

SECONDS_TO_ACT = 30
LONGEST_PENALTY = 200
_LINGERS_MS = 5000


def penalise(
    state: State, ctx: Context, entry: int, hands: int = 0, rounds: int = 0, reason: str = ""
) -> list[Event]:
    """A round is one hand for each player now at the table. With no hands or rounds it is a warning."""
    require_under_way(state)
    require_playing(state, [entry])
    seat = state.seats.get(entry)
    if rounds and seat is None:
        raise Refused(
            _(
                "{name} has no table to count a round by; give the penalty in hands.",
                name=state.name_of(entry),
            )
        )
    missed = hands
    if seat:
        missed += rounds * len(state.tables[seat.table].players)
    if min(hands, rounds) < 0 or missed > LONGEST_PENALTY:
        raise Refused(_("A penalty is from 1 to {most} hands.", most=LONGEST_PENALTY))
    to_miss = state.entries[entry].penalty_hands + missed
    return [ev.Marked(entry, penalty_hands=to_miss, penalty=Penalty(missed, tidy(reason)))]


def end_penalty(state: State, ctx: Context, entry: int) -> list[Event]:
    require_playing(state, [entry])
    if not (state.entries[entry].penalty_hands or state.entries[entry].penalty):
        raise Refused(_("{name} has no penalty.", name=state.name_of(entry)))
    return [ev.Marked(entry, penalty_hands=0, note="")]


def call_clock(state: State, ctx: Context, entry: int | None) -> list[Event]:
    """Runs beside the level's clock. None calls it off: the player has acted."""
    require_under_way(state)
    if entry is None:
        if state.clock_called:
            return [ev.ClockCalled(None)]
        return []
    require_playing(state, [entry])
    return [ev.ClockCalled(entry, ctx.now + SECONDS_TO_ACT * 1000)]


def on_the_clock(state: State, now: int) -> tuple[int, int] | None:
    """The entry and its seconds left. Zero shows for a moment, then it is over."""
    if state.clock_called is None:
        return None
    entry, until = state.clock_called
    if now > until + _LINGERS_MS:
        return None
    if until - now > SECONDS_TO_ACT * 1000 + _LINGERS_MS:  # the computer's time has gone back since the call
        return None
    return entry, max(0, whole_seconds(until - now))
