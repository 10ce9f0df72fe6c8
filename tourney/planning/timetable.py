"""The rows of a night that has not begun: when each starts, and what ends there."""

from collections import defaultdict
from dataclasses import dataclass

from tourney.floor.figures.cutoffs import cutoff, never_closes
from tourney.floor.model.chips import colour_ups
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.mixed import for_chips
from tourney.floor.model.settings import PurchaseKind, Setup
from tourney.floor.model.structure import Level, level_numbers
from tourney.text import Message, _
from tourney.text.dates import time_of_day

_ByRow = defaultdict[int, list[str]]
_ENDS: dict[PurchaseKind, tuple[Message, Message]] = {
    "entry": (Message("late entry ends"), Message("late entry ends at {time}")),
    "reentry": (Message("re-entry ends"), Message("re-entry ends at {time}")),
    "rebuy": (Message("rebuys end"), Message("rebuys end at {time}")),
    "addon": (Message("add-ons end"), Message("add-ons end at {time}")),
}


@dataclass(frozen=True)
class PlannedLevel:
    level: Level
    number: int
    starts: int
    notes: tuple[str, ...]
    """What ends as this row starts, such as "rebuys end", and "add-ons" on their break."""
    during: tuple[str, ...]
    """What ends before the row does, the earliest first."""
    colour_up: str
    spare: bool
    """It starts after even a slow night has ended."""

    @property
    def notes_text(self) -> str:
        return " · ".join(self.notes)


def timetable(setup: Setup, start: int, latest: int) -> tuple[PlannedLevel, ...]:
    levels = setup.levels
    notes, during = _notes(setup, start)
    ups = {up.row: up.text for up in colour_ups(setup.settings.chips, for_chips(levels, setup.settings))}
    rows = []
    for row, (level, number) in enumerate(zip(levels, level_numbers(levels), strict=True)):
        said = tuple(notes[row]), tuple(during[row])
        rows.append(PlannedLevel(level, number, start, *said, ups.get(row, ""), start >= latest))
        start += level.minutes * MINUTE
    return tuple(rows)


def _notes(setup: Setup, start: int) -> tuple[_ByRow, _ByRow]:
    settings, levels = setup.settings, setup.levels
    ends = {kind: cutoff(settings, levels, kind) for kind in _ENDS if settings.offer(kind).on}
    if ends["entry"] in (ends.get("rebuy"), ends.get("reentry")):
        del ends["entry"]  # it goes without saying
    notes: _ByRow = defaultdict(list)
    later: _ByRow = defaultdict(list)
    for kind, end in sorted(ends.items(), key=lambda each: each[1].minute):
        if end.row < 0 or never_closes(levels, end):
            continue
        as_it_starts, during = _ENDS[kind]
        if end.early:
            later[end.row].append(during.format(time=time_of_day(start + end.minute * MINUTE)))
        elif kind == "addon" and levels[end.row].is_break:
            notes[end.row].append(_("add-ons"))
        else:
            notes[end.row + 1].append(str(as_it_starts))
    return notes, later
