"""The schedule of levels and breaks."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tourney.cards.games import GAMES, Game, Limit, game_name
from tourney.errors import Refused
from tourney.text import Message, _, number_text
from tourney.text.labels import Labels

MOST_LEVELS = 500
LONGEST_LEVEL_MINUTES = 24 * 60
MOST_CHIPS = 10**12
MOST_HANDS = 500
MINUTES_A_HAND = 2
LONGEST_GAME_NAME = 40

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


class Variant(Struct, frozen=True, omit_defaults=True):
    """A game at a limit."""

    game: Game = "holdem"
    limit: Limit = "no_limit"
    game_name: str = ""

    @property
    def is_stud(self) -> bool:
        return GAMES[self.game].forced_bets == "bring_in"

    @property
    def has_bets(self) -> bool:
        """Its stakes are a small and a big bet."""
        return self.limit == "fixed_limit" or self.is_stud

    @property
    def text(self) -> str:
        return self.game_name or game_name(self.game, self.limit)


class Level(Struct, frozen=True, omit_defaults=True):
    """A level or a break. An amount that does not apply is 0."""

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
    bring_in: int = 0
    small_bet: int = 0
    big_bet: int = 0
    """Either bet may be left at 0: read them from `bets`."""
    button_blind: int = 0
    hands: int = 0
    """The level ends after so many hands. `minutes` is then only what they are expected to take."""
    game_name: str = ""
    """The club's own name for the game `other`."""

    @property
    def variant(self) -> Variant:
        return Variant(self.game, self.limit, self.game_name)

    @property
    def is_stud(self) -> bool:
        return self.variant.is_stud

    @property
    def has_bets(self) -> bool:
        return self.variant.has_bets

    @property
    def bets_text(self) -> str:
        return " / ".join(map(number_text, self.bets))

    @property
    def bets(self) -> tuple[int, int]:
        """In fixed limit. Unless given, the small bet is the big blind and the big bet twice that."""
        small = self.small_bet or self.big_blind or self.big_bet // 2 or self.button_blind
        return small, self.big_bet or 2 * small

    @property
    def unit(self) -> int:
        """What stacks are measured in: the big blind, or what stands for it in a game that has none."""
        if self.button_blind and not self.big_blind:
            return self.button_blind + self.ante
        return self.big_blind or self.bets[0]

    @property
    def amounts(self) -> tuple[int, ...]:
        """All that the chips in play must be able to pay."""
        posted = (self.small_blind, self.big_blind, self.ante, self.bring_in, self.button_blind)
        return (*posted, self.small_bet, self.big_bet)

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
        return self.variant.text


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
_NO_BETS = _Fault(Message("Level {number} needs a small bet."), Message("the level needs a small bet."))
_BETS_REVERSED = _Fault(
    Message("Level {number} has a small bet of {small_bet}, above its big bet of {big_bet}."),
    Message("the level has a small bet of {small_bet}, above its big bet of {big_bet}."),
)
_BRING_IN_TOO_LARGE = _Fault(
    Message("Level {number} has a bring-in of {bring_in}, above its small bet of {small_bet}."),
    Message("the level has a bring-in of {bring_in}, above its small bet of {small_bet}."),
)
_HANDS_OUT_OF_RANGE = _Fault(
    Message("Level {number} must last from 1 to {most_hands} hands, not {hands}."),
    Message("the level must last from 1 to {most_hands} hands, not {hands}."),
)
_LONG_GAME_NAME = _Fault(
    Message("The name of the game in level {number} can have {letters} letters at most."),
    Message("the name of the game can have {letters} letters at most."),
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
    if not 0 <= level.hands <= MOST_HANDS:
        return _HANDS_OUT_OF_RANGE
    if not 1 <= _minutes(level) <= LONGEST_LEVEL_MINUTES:
        if level.is_break:
            return _BREAK_LENGTH
        return _LEVEL_LENGTH
    if level.is_break:
        return None
    if min(level.amounts) < 0 or max(level.amounts) > MOST_CHIPS:
        return _OUT_OF_RANGE
    if len(level.game_name) > LONGEST_GAME_NAME:
        return _LONG_GAME_NAME
    level = _with_stakes_of_game(level)
    if level.is_stud and not level.small_bet:
        return _NO_BETS
    if not level.unit:
        return _NO_BIG_BLIND
    if level.bets[0] > level.bets[1]:
        return _BETS_REVERSED
    if level.bring_in > level.bets[0]:
        return _BRING_IN_TOO_LARGE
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
        small_bet=level.bets[0],
        big_bet=level.bets[1],
        bring_in=level.bring_in,
        hands=level.hands,
        most_hands=MOST_HANDS,
        letters=LONGEST_GAME_NAME,
    )


def _minutes(level: Level) -> int:
    if level.is_break:
        return level.minutes
    return level.minutes or level.hands * MINUTES_A_HAND


def _with_stakes_of_game(level: Level) -> Level:
    """Drops what the game has no use for. A club's own game keeps all that it was given."""
    if level.game == "other":
        return level
    small_bet, big_bet = level.bets
    level = replace(level, game_name="")
    if level.is_stud:
        return replace(
            level, small_blind=0, big_blind=0, button_blind=0, small_bet=small_bet, big_bet=big_bet
        )
    if level.limit != "fixed_limit":
        return replace(level, bring_in=0, small_bet=0, big_bet=0)
    if not level.big_blind and not level.button_blind:
        level = replace(level, small_blind=level.small_blind or small_bet // 2, big_blind=small_bet)
    return replace(level, bring_in=0)


def _consistent(level: Level) -> Level:
    if level.is_break:
        return Level(level.minutes, is_break=True, note=level.note, id=level.id)
    level = replace(_with_stakes_of_game(level), minutes=_minutes(level))
    if not level.ante:
        return replace(level, ante_kind="none")
    return level
