"""What looks wrong in a structure. These are warnings only: 100/100 and 200/300 are real blinds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tourney.cards.games import GAMES
from tourney.floor.model.chips import ChipSet, payable
from tourney.floor.model.structure import Level, level_numbers

MOST_DRAW_SEATS = GAMES["draw"].most_seats
_HARSH_JUMP = 2
_LONGEST_WITHOUT_A_BREAK = 180
_SHALLOW_STACK = 20


@dataclass(frozen=True)
class Caution:
    row: int
    text: str


def cautions(levels: Sequence[Level], chips: ChipSet = (), seats: int = 0, stack: int = 0) -> list[Caution]:
    """In the order of the rows. Chips, seats and stack are checked where they are given."""
    numbers, values = level_numbers(levels), [chip.value for chip in chips]
    rows = [row for row, level in enumerate(levels) if not level.is_break]
    found: list[tuple[int, str]] = []
    before = None
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        level, after = levels[row], None if following is None else levels[following]
        typo = _typo(before, level, after)
        remarks = [typo] if typo else [*_alone(level), *_step(before, level)]
        found += [(row, remark) for remark in (*remarks, *_unpayable(level, values))]
        before = None if typo else level  # the next level is not to blame for this one's typo
    found += _once(levels, rows, seats, stack)
    named = [
        Caution(row, f"Level {numbers[row]} {remark}" + "." * (remark[-1] != "?")) for row, remark in found
    ]
    return sorted([*named, *_breaks(levels, numbers)], key=lambda caution: caution.row)


def _typo(before: Level | None, level: Level, after: Level | None) -> str:
    """A number that is out of line with both neighbours, and would be in line with a zero more or less."""
    if before is None or after is None:
        return ""
    parts = {
        "small_blind": "a small blind",
        "big_blind": "a big blind",
        "ante": "an ante",
        "minutes": "a length",
    }
    for field, name in parts.items():
        low, amount, high = (getattr(each, field) for each in (before, level, after))
        meant = [each for each in (amount * 10, amount / 10) if 0 < low <= each <= high]
        if meant and not low <= amount <= high:
            return f"has {name} of {amount:,}: did you mean {meant[0]:,.0f}?"
    return ""


def _alone(level: Level) -> Iterator[str]:
    if 0 < 4 * level.small_blind < level.big_blind:
        yield f"has a small blind far below its big blind, at {level.blinds}"
    if level.ante > level.big_blind:
        yield f"has an ante of {level.ante:,}, above its big blind"
    elif level.ante_kind == "each" and 2 * level.ante >= level.big_blind:
        yield f"takes an ante of {level.ante:,} from each player, which looks like a big blind ante"


def _step(before: Level | None, level: Level) -> Iterator[str]:
    if before is None or (before.game, before.limit) != (level.game, level.limit):
        return
    if level.big_blind < before.big_blind or level.small_blind < before.small_blind:
        yield f"has lower blinds than the level before: {level.blinds} after {before.blinds}"
    elif level.big_blind > _HARSH_JUMP * before.big_blind:
        yield f"more than doubles the big blind, from {before.big_blind:,} to {level.big_blind:,}"
    if level.ante < before.ante and level.ante_kind in (before.ante_kind, "none"):
        yield f"has a lower ante than the level before: {level.ante:,} after {before.ante:,}"


def _unpayable(level: Level, values: list[int]) -> Iterator[str]:
    amounts = dict.fromkeys((level.small_blind, level.big_blind, level.ante))
    if odd := [f"{amount:,}" for amount in amounts if values and not payable(amount, values)]:
        yield f"needs {' and '.join(odd)}, which your chips cannot pay"


def _once(levels: Sequence[Level], rows: list[int], seats: int, stack: int) -> Iterator[tuple[int, str]]:
    draw = next((row for row in rows if levels[row].game == "draw"), None)
    if draw is not None and seats > MOST_DRAW_SEATS:
        yield draw, f"is Five Card Draw, which one deck can deal to {MOST_DRAW_SEATS} players, not to {seats}"
    if rows and 0 < stack < _SHALLOW_STACK * levels[rows[0]].big_blind:
        yield rows[0], f"starts players with only {stack // levels[rows[0]].big_blind} big blinds"


def _breaks(levels: Sequence[Level], numbers: list[int]) -> Iterator[Caution]:
    sat = 0
    for row, level in enumerate(levels):
        if level.is_break and numbers[row] == numbers[-1]:
            yield Caution(row, "A break after the last level never comes, as the last blinds hold.")
        elif level.is_break and row and levels[row - 1].is_break:
            yield Caution(row, f"Two breaks follow level {numbers[row]}.")
        elif not level.is_break and sat > _LONGEST_WITHOUT_A_BREAK:
            yield Caution(row, f"Level {numbers[row]} begins after more than three hours without a break.")
            sat = -(10**9)  # once is enough
        sat = min(sat, 0) if level.is_break else sat + level.minutes
