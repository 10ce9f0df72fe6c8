"""The schedule of levels and breaks."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.cards.games import Game, Limit, game_name
from tourney.errors import Refused

MOST_LEVELS = 500
LONGEST_LEVEL_MINUTES = 24 * 60
MOST_CHIPS = 10**12

AnteKind = Literal["none", "each", "big_blind", "button"]

ANTE_NAMES: dict[AnteKind, str] = {
    "none": "No ante",
    "each": "Ante",
    "big_blind": "Big blind ante",
    "button": "Button ante",
}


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
        return f"{self.small_blind:,} / {self.big_blind:,}"

    @property
    def ante_text(self) -> str:
        return f"{ANTE_NAMES[self.ante_kind]} {self.ante:,}" if self.ante else ""

    @property
    def ante_without_blinds(self) -> int:
        """What everyone antes where the game has no blinds: the level's own ante, or else its small blind."""
        return self.ante if self.ante_kind == "each" else self.small_blind or self.big_blind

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
    return playing[number - 1] if 1 <= number <= len(playing) else None


def checked(levels: Iterable[Level], last_id: int = 0) -> Structure:
    """The levels as a playable structure, each with an id of its own; new ids start above `last_id`."""
    rows = list(levels)
    if len(rows) > MOST_LEVELS:
        raise Refused(f"A structure can have {MOST_LEVELS} rows at most, and this has {len(rows):,}.")
    if all(level.is_break for level in rows):
        raise Refused("A structure needs at least one level with blinds.")
    last_id = max(last_id, *(level.id for level in rows))
    seen = {0}
    for row, (level, number) in enumerate(zip(rows, level_numbers(rows), strict=True)):
        if fault := fault_in(level):
            raise Refused(f"{'The break after level' if level.is_break else 'Level'} {number} {fault}.")
        if level.id in seen:
            last_id += 1
            level = replace(level, id=last_id)
        seen.add(level.id)
        rows[row] = _consistent(level)
    return tuple(rows)


def fault_in(level: Level) -> str:
    """What makes this row unplayable, as the end of a sentence; empty if nothing does."""
    amounts = (level.small_blind, level.big_blind, level.ante)
    if not 1 <= level.minutes <= LONGEST_LEVEL_MINUTES:
        return f"must last from 1 to {LONGEST_LEVEL_MINUTES:,} minutes, not {level.minutes:,}"
    if level.is_break:
        return ""
    if min(amounts) < 0 or max(amounts) > MOST_CHIPS:
        return f"needs blinds and an ante from 0 to {MOST_CHIPS:,}"
    if not level.big_blind:
        return "needs a big blind"
    if level.small_blind > level.big_blind:
        return f"has a small blind of {level.small_blind:,}, above its big blind of {level.big_blind:,}"
    if level.ante and level.ante_kind == "none":
        return "has an ante but does not say who posts it"
    return ""


def _consistent(level: Level) -> Level:
    if level.is_break:
        return Level(level.minutes, is_break=True, note=level.note, id=level.id)
    return level if level.ante else replace(level, ante_kind="none")
