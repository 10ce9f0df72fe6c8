"""What will need the director later tonight, and when."""

from msgspec import Struct

from tourney.floor.figures import cutoffs
from tourney.floor.model import clock
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.planning.colouring_up import next_colour_up
from tourney.text import Message, _

# Translators: the second of each is followed by a length of time, as in "Rebuys end in 12 min".
_CLOSINGS: dict[PurchaseKind, tuple[Message, Message]] = {
    "rebuy": (Message("Rebuys end"), Message("Rebuys end in")),
    "reentry": (Message("Re-entries end"), Message("Re-entries end in")),
    "entry": (Message("Late entry ends"), Message("Late entry ends in")),
    "addon": (Message("Add-ons end"), Message("Add-ons end in")),
}


class Coming(Struct, frozen=True):
    at: int
    text: str
    lead_in: str = ""
    """The same, to stand before the time that is left. Only for what the header counts down to."""


def coming_up(state: State, now: int) -> list[Coming]:
    """Soonest first, if the clock runs on from now."""
    if not state.started or state.finished:
        return []
    begins = {row: time for row, time in enumerate(clock.timetable(state, now)) if time is not None}
    row = clock.read(state, now).row
    later = {each: time for each, time in begins.items() if row < each <= clock.last_row(state.levels)}
    found = [*_closings(state, now), *_next_break(state, later)]
    colour_up = next_colour_up(state, now)
    if colour_up and colour_up.row in later:
        found.append(Coming(later[colour_up.row], colour_up.swap_text))
    last = clock.holds_at(state)
    if last is not None and row <= last:
        ends = begins[last + 1]
        found = [each for each in found if each.at < ends]
        if state.last_hands is None:
            found.append(Coming(ends, _("The day ends"), _("Day ends in")))
    return sorted(found, key=lambda each: each.at)


def _closings(state: State, now: int) -> list[Coming]:
    found = []
    for kind, (text, lead_in) in _CLOSINGS.items():
        end = cutoffs.cutoff(state.settings, state.levels, kind)
        if cutoffs.is_open(state, now, kind) and not cutoffs.never_closes(state.levels, end):
            at = clock.runs_from(state, now) + cutoffs.time_left(state, now, kind)
            found.append(Coming(at, str(text), str(lead_in)))
    return found


def _next_break(state: State, later: dict[int, int]) -> list[Coming]:
    breaks = [row for row in later if state.levels[row].is_break]
    if not breaks:
        return []
    row = breaks[0]
    if state.settings.addon.on and row == cutoffs.last_open_row(state.settings, state.levels, "addon"):
        return [Coming(later[row], _("Break, with add-ons"), _("Break in"))]
    return [Coming(later[row], _("Break"), _("Break in"))]
