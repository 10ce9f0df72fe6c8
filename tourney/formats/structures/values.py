"""Tells what a column holds from its values, whatever its heading says."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, permutations

from tourney.errors import Refused
from tourney.formats.structures import words
from tourney.formats.structures.cells import HANDS, LENGTH, PAIR, TIME, amount_in
from tourney.formats.structures.games_named import games_in
from tourney.text.names import search_key

Numbers = Sequence[int]


@lru_cache(maxsize=8192)
def number_in(cell: str) -> int | None:
    if not re.search(r"\d", cell) or len(cell) > 30:
        return None
    try:
        return amount_in(cell)
    except Refused:
        return None


@lru_cache(maxsize=8192)
def kind_of(cell: str) -> str:
    """What one cell looks like: a role, `number`, `flag`, `time`, `words`, or nothing if it is blank."""
    text = search_key(cell)
    if words.FLAG.fullmatch(text):
        return "flag"
    if words.NOTHING.fullmatch(text):
        return ""
    if LENGTH.fullmatch(text) and not re.fullmatch(r"\d[.,]\d+m", text):
        return "minutes"
    if number_in(cell) is not None:
        return "number"
    if re.fullmatch(rf"{TIME.pattern} ?[-–~] ?{TIME.pattern}|\d\d?(?:[:.]\d\d)? ?(?:[ap]m|uhr)", text):
        return "start"
    if TIME.fullmatch(text):
        return "time"
    if HANDS.fullmatch(text):
        return "hands"
    if re.fullmatch(rf"(?:{words.LEVEL}|#) ?\d+[.:]?|\d+[.):]", text):
        return "level"
    if games_in(cell):
        return "game"
    if PAIR.search(text):
        return "blinds"
    return "words"


def usual_kind(cells: Sequence[str]) -> str:
    kinds = [kind for kind in map(kind_of, cells[:60]) if kind]
    if "minutes" in kinds and "number" in kinds and kinds[0] == "number":
        return "number"  # 500k, 1m, 2m
    if "flag" in kinds and any((number_in(cell) or 0) > 1 for cell in cells):
        kinds = [kind for kind in kinds if kind != "flag"]  # "no" until the antes begin
    return max(kinds, key=kinds.count, default="")


def counts_up(numbers: Numbers) -> bool:
    """1, 2, 3, with gaps where breaks have numbers too."""
    steps = [after - before for before, after in pairwise(numbers) if after > 1]
    if not steps:
        return list(numbers) == [1]
    return numbers[0] <= 40 and all(0 <= step <= 2 for step in steps) and 2 * steps.count(1) >= len(steps)


def are_usual_lengths(numbers: Numbers) -> bool:
    return set(numbers) <= {*range(5, 21), 25, 30, 40, 45, 60}


def roles_of_numbers(
    columns: Mapping[int, Numbers], known: Collection[str], big_blinds: Numbers = ()
) -> dict[int, str]:
    """Roles for columns of plain numbers, besides those `known`. A column that fits none gets none."""
    roles: dict[int, str] = {}
    free = dict(columns)
    counter = next((n for n in free if counts_up(free[n])), None)
    others = {n: numbers for n, numbers in free.items() if n != counter}
    if counter is not None and "level" not in known and (big_blinds or _blinds_among(others)):
        roles[counter], free = "level", others
    if not big_blinds:
        pair = _blinds_among(free) or _doubled(free)
        if not pair:
            return roles
        roles[pair[0]], roles[pair[1]] = "small_blind", "big_blind"
        big_blinds = free[pair[1]]
    for small, big in pairwise([n for n in free if n not in roles]):
        doubled = _share(free[small], free[big], lambda a, b: b == 2 * a) == 1
        if doubled and list(free[small]) == list(big_blinds) and "small_bet" not in known:
            roles[small], roles[big] = "small_bet", "big_bet"
    for column, numbers in free.items():
        fitting = [role for role in _fitting(numbers, big_blinds) if role not in (*known, *roles.values())]
        if fitting and column not in roles:
            roles[column] = fitting[0]
    return roles


def _blinds_among(columns: Mapping[int, Numbers]) -> tuple[int, int] | None:
    """The neighbours that are most like a small and a big blind."""
    scores = {}
    for left, right in pairwise(columns):
        small, big = columns[left], columns[right]
        if _share(small, big, lambda a, b: 0 < a <= b <= 3 * a) < 0.6:
            continue
        if len(big) > 1 and len(set(big)) == 1 < len(set(small)):
            continue
        others = [numbers for n, numbers in columns.items() if n not in (left, right)]
        misfits = sum(not _fitting(numbers, big) and not counts_up(numbers) for numbers in others)
        scores[left, right] = _share(small, big, lambda a, b: b == 2 * a) - min(misfits, 1) / 2
        if any(list(numbers) == list(big) for numbers in others):
            scores[left, right] += 0.6  # a big blind ante, or the small bet
    return max(scores, key=scores.__getitem__, default=None)


def _doubled(columns: Mapping[int, Numbers]) -> tuple[int, int] | None:
    """In any order, as where keys were sorted: the only column that another always doubles."""
    pairs = [
        (small, big)
        for small, big in permutations(list(columns)[:12], 2)
        if len(set(columns[small])) > 3 and [2 * n for n in columns[small]] == list(columns[big])
    ]
    if len(pairs) == 1:
        return pairs[0]
    return None


def _fitting(numbers: Numbers, big_blinds: Numbers) -> list[str]:
    """The likeliest first."""
    steps = [after - before for before, after in pairwise(numbers)]
    changes = sum(map(bool, steps))
    if len(steps) > 3 and len(set(steps)) == 1 and 5 <= steps[0] <= 60 and numbers[0] in (0, steps[0]):
        return ["start"]
    in_minutes = all(1 <= number <= 180 for number in numbers)
    in_seconds = all(180 <= number <= 7200 and number % 60 == 0 for number in numbers)
    is_length = (in_minutes or in_seconds) and changes <= max(2, len(numbers) // 3)
    seldom_falls = 5 * sum(step < 0 for step in steps) <= len(steps)
    is_ante = seldom_falls and _share(numbers, big_blinds, lambda a, b: a <= b) == 1
    if len(numbers) > 2 and counts_up(numbers):
        return []
    if is_ante and is_length and 3 * changes > len(numbers):
        return ["ante", "minutes"]
    return ["minutes"] * is_length + ["ante"] * is_ante


def _share(first: Numbers, second: Numbers, holds: Callable[[int, int], bool]) -> float:
    return sum(map(holds, first, second)) / max(len(first), 1)
