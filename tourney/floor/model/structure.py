"""The schedule of levels and breaks."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tourney.cards.games import Game, Limit, game_name
from tourney.errors import Refused
from tourney.text import Message, _, number_text
from tourney.text.labels import Labels

MOST_LEVELS = 500
LONGEST_LEVEL_MINUTES = 24 * 60
MOST_CHIPS = 10**12

AnteKind = Literal["none", "each", "big_blind", "button"]

ANTE_NAMES = Labels[AnteKind](
    {
        "none": Message("No ante"),
        "each": Message("Ante"),
        "big_blind": Message("Big blind ante"),
        "button": Message("Button ante"),
    }
)
_ANTE_TEXTS: dict[AnteKind, Message] = {
    "none": Message("Ante {chips}"),
    "each": Message("Ante {chips}"),
    "big_blind": Message("Big blind ante {chips}"),
    "button": Message("Button ante {chips}"),
}

MEAL_BREAK = "Meal break"
"""The designer's note on a long break. It is stored like this in any language: see `Level.note_text`."""
COLOUR_UP = "Colour up"
"""The note on an imported break, stored in the same way."""


class Level(Struct, frozen=True, omit_defaults=True):
    """A level or a break. In fixed limit the small bet is the big blind, and the big bet twice that."""

    minutes: int
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    ante_kind: AnteKind = "none"
    is_break: bool = False
    game: Game = "holdem"
    limit: Limit = "no_limit"
    note: str = ""
    id: int = 0
    """Stays with the row through edits, so that the clock keeps its place. 0 until it joins a tournament."""

    @property
    def blinds(self) -> str:
        return f"{number_text(self.small_blind)} / {number_text(self.big_blind)}"

    @property
    def ante_text(self) -> str:
        if not self.ante:
            return ""
        return _ANTE_TEXTS[self.ante_kind].format(chips=self.ante)

    @property
    def note_text(self) -> str:
        if self.note == MEAL_BREAK:
            return _("Meal break")
        if self.note == COLOUR_UP:
            return _("Colour up")
        return self.note

    @property
    def ante_without_blinds(self) -> int:
        """What everyone antes where the game has no blinds: the level's own ante, or else its small blind."""
        if self.ante_kind == "each":
            return self.ante
        return self.small_blind or self.big_blind

    @property
    def game_text(self) -> str:
        return game_name(self.game, self.limit)


Structure = tuple[Level, ...]


def level_numbers(levels: Sequence[Level]) -> list[int]:
    """Each row's level number. Breaks are not counted: one carries the number of the level before it."""
    numbers, number = [], 0
    for level in levels:
        number += not level.is_break
        numbers.append(number)
    return numbers


def row_of_level(levels: Sequence[Level], number: int) -> int | None:
    playing = [row for row, level in enumerate(levels) if not level.is_break]
    if 1 <= number <= len(playing):
        return playing[number - 1]
    return None


class _Fault(NamedTuple):
    numbered: Message
    unnumbered: Message
    """For a row of a file, after the words that say which row."""


_BREAK_LENGTH = _Fault(
    Message("The break after level {number} must last from 1 to {longest} minutes, not {minutes}."),
    Message("the break must last from 1 to {longest} minutes, not {minutes}."),
)
_LEVEL_LENGTH = _Fault(
    Message("Level {number} must last from 1 to {longest} minutes, not {minutes}."),
    Message("the level must last from 1 to {longest} minutes, not {minutes}."),
)
_OUT_OF_RANGE = _Fault(
    Message("Level {number} needs blinds and an ante from 0 to {most}."),
    Message("the level needs blinds and an ante from 0 to {most}."),
)
_NO_BIG_BLIND = _Fault(Message("Level {number} needs a big blind."), Message("the level needs a big blind."))
_BLINDS_REVERSED = _Fault(
    Message("Level {number} has a small blind of {small}, above its big blind of {big}."),
    Message("the level has a small blind of {small}, above its big blind of {big}."),
)
_NO_ANTE_KIND = _Fault(
    Message("Level {number} has an ante but does not say who posts it."),
    Message("the level has an ante but does not say who posts it."),
)


def checked(levels: Iterable[Level], last_id: int = 0) -> Structure:
    """The levels as a playable structure, each with an id of its own; new ids start above `last_id`."""
    rows = list(levels)
    if len(rows) > MOST_LEVELS:
        raise Refused(
            _(
                "A structure can have {most} rows at most, and this has {rows}.",
                most=MOST_LEVELS,
                rows=len(rows),
            )
        )
    if all(level.is_break for level in rows):
        raise Refused(_("A structure needs at least one level with blinds."))
    last_id = max(last_id, *(level.id for level in rows))
    seen = {0}
    for row, (level, number) in enumerate(zip(rows, level_numbers(rows), strict=True)):
        fault = _fault(level)
        if fault:
            raise Refused(_worded(fault.numbered, level, number))
        if level.id in seen:
            last_id += 1
            level = replace(level, id=last_id)
        seen.add(level.id)
        rows[row] = _consistent(level)
    return tuple(rows)


def fault_in(level: Level) -> str:
    """What makes this row unplayable, such as `the level needs a big blind.`; empty if nothing does."""
    fault = _fault(level)
    if fault is None:
        return ""
    return _worded(fault.unnumbered, level)


def _fault(level: Level) -> _Fault | None:
    amounts = (level.small_blind, level.big_blind, level.ante)
    if not 1 <= level.minutes <= LONGEST_LEVEL_MINUTES:
        return _BREAK_LENGTH if level.is_break else _LEVEL_LENGTH
    if level.is_break:
        return None
    if min(amounts) < 0 or max(amounts) > MOST_CHIPS:
        return _OUT_OF_RANGE
    if not level.big_blind:
        return _NO_BIG_BLIND
    if level.small_blind > level.big_blind:
        return _BLINDS_REVERSED
    if level.ante and level.ante_kind == "none":
        return _NO_ANTE_KIND
    return None


def _worded(fault: Message, level: Level, number: int = 0) -> str:
    return fault.format(
        number=number,
        minutes=level.minutes,
        small=level.small_blind,
        big=level.big_blind,
        longest=LONGEST_LEVEL_MINUTES,
        most=MOST_CHIPS,
    )


def _consistent(level: Level) -> Level:
    if level.is_break:
        return Level(level.minutes, is_break=True, note=level.note, id=level.id)
    if not level.ante:
        return replace(level, ante_kind="none")
    return level
