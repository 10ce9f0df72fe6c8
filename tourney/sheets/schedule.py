"""The structure's rows with their times, as the structure sheet and the blind clock both show them."""

from dataclasses import dataclass
from itertools import accumulate, pairwise, repeat

from msgspec.structs import replace

from tourney.floor.figures.cutoffs import last_open_row
from tourney.floor.figures.stakes import Stakes, antes_only, stakes
from tourney.floor.model.chips import colour_ups
from tourney.floor.model.clock import MINUTE, length, timetable
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.floor.model.structure import ANTE_NAMES, Level, Structure, level_numbers
from tourney.text import listed
from tourney.text.dates import time_of_day

_QUARTER_HOUR = 15 * MINUTE
_PERIODS: dict[PurchaseKind, str] = {
    "entry": "late entry",
    "reentry": "re-entry",
    "rebuy": "rebuys",
    "addon": "add-ons",
}


@dataclass(frozen=True)
class Slot:
    level: Level
    number: int
    minute: int
    """Minutes on the clock when it begins."""
    begins: int | None
    ends: int | None
    """None once it has been played."""
    closes: str
    """What is sold for the last time."""
    colour_up: str
    draw_rules: str

    @property
    def stakes(self) -> Stakes:
        return stakes(self.level, self.draw_rules)

    @property
    def blinds_text(self) -> str:
        return "" if antes_only(self.level, self.draw_rules) else self.level.blinds

    @property
    def bets_text(self) -> str:
        bet = self.level.big_blind
        if self.level.limit == "fixed_limit":
            return f"{bet:,} / {2 * bet:,}"
        return "" if self.blinds_text else f"from {bet:,}"

    @property
    def notes(self) -> str:
        last_chance = self.closes and f"Last chance for {self.closes}"
        return " · ".join(dict.fromkeys(filter(None, (self.level.note, self.colour_up, last_chance))))

    @property
    def starts_text(self) -> str:
        return time_of_day(self.begins) if self.begins else ""

    @property
    def break_text(self) -> str:
        """A note such as "Dinner break" needs no "Break" before it."""
        named = "break" in self.level.note.lower()
        return " · ".join(filter(None, ("" if named else "Break", self.notes)))


@dataclass(frozen=True)
class Schedule:
    slots: list[Slot]
    basis: str
    """What the times take for granted, as a sentence."""
    guessed: bool
    """No start is planned, so the times count from the next quarter of an hour."""

    @property
    def levels(self) -> Structure:
        return tuple(slot.level for slot in self.slots)

    @property
    def notes(self) -> list[str]:
        return [f"No start time is set, so the times count from {self.slots[0].starts_text}."] * self.guessed


def schedule(state: State, now: int) -> Schedule:
    levels, guessed = state.levels, not state.started and state.starts_at is None
    times = _times(state, now + -now % _QUARTER_HOUR if guessed else now)
    minutes = accumulate((level.minutes for level in levels), initial=0)
    ends = [end if begin else None for begin, end in pairwise(times)]
    ups = {up.row: up.text for up in colour_ups(state.settings.chips, levels)}
    colour = (ups.get(row, "") for row in range(len(levels)))
    rules = state.settings.draw_rules
    posted = [_as_posted(level, rules) for level in levels]
    columns = posted, level_numbers(levels), minutes, times, ends, _closings(state), colour, repeat(rules)
    return Schedule(list(map(Slot, *columns)), _basis(state, now, times[0]), guessed)


def _as_posted(level: Level, draw_rules: str) -> Level:
    if level.is_break or not antes_only(level, draw_rules):
        return level
    return replace(level, ante=level.ante_without_blinds, ante_kind="each")


def elapsed_text(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def ante_column(levels: Structure) -> tuple[str, list[str]]:
    """The title and the cells. The title says who posts the ante, or each cell does if that changes."""
    kinds = {level.ante_kind for level in levels if level.ante}
    if len(kinds) == 1:
        return ANTE_NAMES[kinds.pop()], [f"{level.ante:,}" if level.ante else "" for level in levels]
    who = {"each": "each", "big_blind": "big blind", "button": "button"}
    return "Ante", [f"{who[level.ante_kind]} {level.ante:,}" if level.ante else "" for level in levels]


def games(levels: Structure) -> list[str]:
    return list(dict.fromkeys(level.game_text for level in levels if not level.is_break))


def _times(state: State, now: int) -> list[int | None]:
    if state.finished and state.started_at:
        return list(accumulate(map(length, state.levels), initial=state.started_at))
    return timetable(state, now)


def _basis(state: State, now: int, start: int | None) -> str:
    if state.finished and start:
        return f"Times are as scheduled from the start at {time_of_day(start)}, without pauses."
    if not state.started and start:
        return f"Times assume a start at {time_of_day(start)} and no pauses."
    return (
        f"Times assume that the clock {'resumes at' if state.paused else 'runs on from'} {time_of_day(now)}."
    )


def _closings(state: State) -> list[str]:
    settings, levels = state.settings, state.levels
    sold = [kind for kind in _PERIODS if settings.offer(kind).on]
    closes = {_PERIODS[kind]: last_open_row(settings, levels, kind) for kind in sold}
    ending = ([period for period, last in closes.items() if last == row] for row in range(len(levels) - 1))
    return [*map(listed, ending), ""]
