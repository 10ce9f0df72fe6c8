"""Which chips are on the tables now, and when the next of them go."""

from tourney.floor.model.chips import ChipSet, ColourUp, colour_ups, starting_chips
from tourney.floor.model.clock import read
from tourney.floor.model.mixed import for_chips
from tourney.floor.model.state import State
from tourney.floor.model.structure import Structure


def chip_levels(state: State) -> Structure:
    return for_chips(state.levels, state.settings)


def chips_on_the_table(state: State) -> ChipSet:
    """The chips that play began with, less those whose colour-up has been recorded."""
    chips = starting_chips(state.settings.chips, chip_levels(state))
    return tuple(chip for chip in chips if chip.value not in state.coloured_up)


def next_colour_up(state: State, now: int) -> ColourUp | None:
    """The colour-up of this break, one missed at an earlier break, or else the next to come."""
    row, planned = read(state, now).row, colour_ups(state.settings.chips, chip_levels(state))
    left = [up for up in planned if not set(up.values) <= set(state.coloured_up)]
    ups = [up for up in left if up.row <= row] or left[:1]
    values = tuple(value for up in ups for value in up.values if value not in state.coloured_up)
    if not ups:
        return None
    return ColourUp(ups[-1].row, values, ups[-1].into)


def colour_up_due(state: State, now: int) -> ColourUp | None:
    """Only on a break, so that one put off is asked for again at the next and does not nag in between."""
    reading, up = read(state, now), next_colour_up(state, now)
    if up and state.started and not state.finished and reading.on_break and up.row <= reading.row:
        return up
    return None
