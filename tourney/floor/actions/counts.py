"""Counting chips: single stacks, colour-ups, and the bags at the end of a day."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tourney.errors import Refused
from tourney.floor.actions.action import (
    Context,
    require_between_hands,
    require_playing,
    require_under_way,
    require_unfinished,
)
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.model.structure import MOST_CHIPS
from tourney.text import _, listed

LAST_HANDS = range(3, 8)


class CountCheck(Struct, frozen=True):
    """The counted stacks against the chips that should be in play."""

    counted: int
    expected: int
    uncounted: tuple[int, ...]

    @property
    def difference(self) -> int:
        return self.counted - self.expected


def tally(state: State) -> CountCheck:
    entries = [state.entries[entry] for entry in state.playing]
    counted = sum(entry.chips for entry in entries if entry.counted)
    waiting_pots = sum(table.carried for table in state.tables.values())
    return CountCheck(
        counted + waiting_pots, chips_in_play(state), tuple(e.id for e in entries if not e.counted)
    )


def require_counted(state: State) -> None:
    """Everyone who is still in has a counted stack, and chips in it."""
    uncounted = [state.name_of(entry) for entry in state.playing if not state.entries[entry].counted]
    if uncounted:
        raise Refused(_("Count the chips of {names} first.", names=listed(uncounted, most=8)))
    for entry in state.playing:
        if not state.entries[entry].chips:
            raise Refused(_("{name} has no chips; put them out first.", name=state.name_of(entry)))


def count(state: State, ctx: Context, stacks: Mapping[int, int]) -> list[Event]:
    if not state.bagged:  # a bag can be counted again
        require_unfinished(state)
    require_playing(state, list(stacks))
    require_between_hands(state, ctx, stacks)
    if not all(0 <= chips <= MOST_CHIPS for chips in stacks.values()):
        raise Refused(_("A stack is from 0 to {most} chips.", most=MOST_CHIPS))
    return [ev.Counted(dict(stacks))]


def colour_up(
    state: State,
    ctx: Context,
    values: Sequence[int],
    change: int = 0,
    changes: Mapping[int, int] | None = None,
) -> list[Event]:
    """Chips of these values leave play. A race or a round-up changes the total; `changes` says whose."""
    require_unfinished(state)
    if changes:
        require_playing(state, list(changes))
        require_between_hands(state, ctx, changes)
        change = sum(changes.values())
    if not values and not change:
        raise Refused(_("Say which chips leave play."))
    for value in values:
        if value in state.coloured_up:
            raise Refused(_("The {value} chips have already been coloured up.", value=value))
    if change and abs(change) >= chips_in_play(state):
        raise Refused(_("There are only {chips} chips in play.", chips=chips_in_play(state)))
    return [ev.ColouredUp(tuple(values), change, dict(changes or {}))]


def end_day(state: State, ctx: Context) -> list[Event]:
    """Stops the clock until it is resumed, at the same second, and draws how many more hands are played."""
    require_under_way(state)
    if state.last_hands is not None:
        raise Refused(_("Day {day} has already ended.", day=state.day))
    return [ev.Paused(), ev.DayEnded(ctx.random.choice(LAST_HANDS))]
