"""The roles of a block's columns, and the tests of cells by which they are found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from tourney.exchange.days import is_month
from tourney.exchange.name_cells import could_be_name
from tourney.exchange.results import words
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.numbers import BRACKETED, number_in
from tourney.formats.reading import Doubt

_SAMPLE = 300


@dataclass
class Roles:
    of: dict[int, str] = field(default_factory=dict)
    """By column. Besides `words.ROLE_NAMES` there are those that only tell the kind of table."""
    by_values: set[int] = field(default_factory=set)
    """Columns whose unknown heading names no night."""
    doubts: list[Doubt] = field(default_factory=list)

    def columns(self, *roles: str) -> list[int]:
        return sorted(column for column, role in self.of.items() if role in roles)


def is_night_label(heading: str) -> bool:
    return names_a_night(heading) or heading.isdigit() or is_month(heading)


def mostly(values: Sequence[str], test: Callable[[str], object]) -> bool:
    sample = values[:_SAMPLE]
    return 2 * sum(bool(test(value)) for value in sample) > len(sample)


@lru_cache(maxsize=4096)
def is_figure(cell: str) -> bool:
    return number_in(cell) is not None or bool(words.place_in(cell) or BRACKETED.fullmatch(cell))


def is_person(cell: str) -> bool:
    if not could_be_name(cell) or is_figure(cell):
        return False
    return not (any(map(str.isdigit, cell)) and names_a_night(cell))


def is_ranking(places: Sequence[int | None]) -> bool:
    """1, 2, 2, 4 in any order, or 1, 2, 2, 3."""
    known = sorted(filter(None, places))
    if not known or len(known) < len(places) or 2 * len(set(known)) < len(known):
        return False
    return all(
        place in (before, before + 1, n)
        for n, (before, place) in enumerate(zip([0, *known], known, strict=False), 1)
    )
