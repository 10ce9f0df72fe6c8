"""The structure's rows with their times, as the structure sheet and the blind clock both show them."""

from dataclasses import dataclass
from itertools import accumulate

from msgspec.structs import replace

from tourney.floor.figures.cutoffs import cutoff, never_closes
from tourney.floor.figures.stakes import Stakes, antes_only, stakes
from tourney.floor.model.chips import colour_ups
from tourney.floor.model.clock import MINUTE, length, timetable
from tourney.floor.model.mixed import for_chips
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.floor.model.structure import Level, Structure, Variant, level_numbers
from tourney.sheets.phrases import count_cell, joined
from tourney.text import Message, _, listed, pgettext
from tourney.text.dates import time_of_day

_QUARTER_HOUR = 15 * MINUTE
# Translators: these are listed after "End of" and "Last chance for".
_PERIODS: dict[PurchaseKind, Message] = {
    "entry": Message("late entry", "period of sale"),
    "reentry": Message("re-entry", "period of sale"),
    "rebuy": Message("rebuys", "period of sale"),
    "addon": Message("add-ons", "period of sale"),
}
_ANTE_TITLES = {
    "each": Message("Ante"),
    "big_blind": Message("Big blind\nante"),
    "button": Message("Button ante"),
}
_ANTE_CELLS = {
    "each": Message("each {ante}"),
    "big_blind": Message("big blind {ante}"),
    "button": Message("button {ante}"),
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
        if antes_only(self.level, self.draw_rules) or not self.level.big_blind:
            return ""
        return self.level.blinds

    @property
    def bets_text(self) -> str:
        if self.level.has_bets or self.level.small_bet:
            return self.level.bets_text
        if self.blinds_text or self.level.button_blind:
            return ""
        return _("from {bet}", bet=self.level.big_blind)

    @property
    def notes(self) -> str:
        notes = [self.level.note_text, self.colour_up]
        if self.closes:
            notes.append(_("Last chance for {purchases}", purchases=self.closes))
        return joined(*dict.fromkeys(notes))

    @property
    def starts_text(self) -> str:
        if not self.begins:
            return ""
        return time_of_day(self.begins)

    @property
    def break_text(self) -> str:
        """A note such as "Dinner break" needs no "Break" before it."""
        title = pgettext("pause in play", "Break")
        if title.casefold() in self.level.note_text.casefold():
            return self.notes
        return joined(title, self.notes)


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
        if not self.guessed:
            return []
        return [_("No start time is set, so the times count from {time}.", time=self.slots[0].starts_text)]


def schedule(state: State, now: int) -> Schedule:
    levels, draw_rules = state.levels, state.settings.draw_rules
    guessed = not state.started and state.starts_at is None and (state.expected_at or 0) < now
    if guessed:
        now += -now % _QUARTER_HOUR
    times, numbers, closings = _times(state, now), level_numbers(levels), _closings(state)
    ups = {up.row: up.text for up in colour_ups(state.settings.chips, for_chips(levels, state.settings))}
    slots, minute = [], 0
    for row, level in enumerate(levels):
        ends = None
        if times[row]:
            ends = times[row + 1]
        slot = Slot(
            level=_as_posted(level, draw_rules),
            number=numbers[row],
            minute=minute,
            begins=times[row],
            ends=ends,
            closes=closings[row],
            colour_up=ups.get(row, ""),
            draw_rules=draw_rules,
        )
        slots.append(slot)
        minute += level.minutes
    return Schedule(slots, _basis(state, now, times[0]), guessed)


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
        return str(_ANTE_TITLES[kinds.pop()]), [count_cell(level.ante) for level in levels]
    return _("Ante"), [_ante_with_payer(level) for level in levels]


def _ante_with_payer(level: Level) -> str:
    if not level.ante:
        return ""
    return _ANTE_CELLS[level.ante_kind].format(ante=level.ante)


def games(levels: Structure) -> list[Variant]:
    return list(dict.fromkeys(level.variant for level in levels if not level.is_break))


def game_column(levels: Structure) -> list[str]:
    """Blank if the game never changes."""
    if len(games(levels)) > 1:
        return [level.game_text for level in levels]
    return [""] * len(levels)


def _times(state: State, now: int) -> list[int | None]:
    if state.finished and state.started_at:
        return list(accumulate(map(length, state.levels), initial=state.started_at))
    return timetable(state, now)


def _basis(state: State, now: int, start: int | None) -> str:
    if state.finished and start:
        return _("Times are as scheduled from the start at {time}, without pauses.", time=time_of_day(start))
    if not state.started and start:
        return _("Times assume a start at {time} and no pauses.", time=time_of_day(start))
    if state.paused:
        return _("Times assume that the clock resumes at {time}.", time=time_of_day(now))
    return _("Times assume that the clock runs on from {time}.", time=time_of_day(now))


def _closings(state: State) -> list[str]:
    """What closes with each row, or during it."""
    settings, levels = state.settings, state.levels
    closing: list[list[str]] = [[] for _level in levels]
    for kind, period in _PERIODS.items():
        end = cutoff(settings, levels, kind)
        if not settings.offer(kind).on or end.row < 0 or never_closes(levels, end):
            continue
        text = str(period)
        if end.early:
            # Translators: as in "rebuys (until 15:00 is left)", which is what the clock then shows.
            text = _("{period} (until {time} is left)", period=text, time=f"{end.early}:00")
        closing[end.row].append(text)
    return [listed(texts) for texts in closing]
