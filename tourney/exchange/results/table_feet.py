"""Rows under a table of people that are nobody: counts and sums of its columns, or a small table of notes."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import chain

from tourney.exchange.name_cells import could_be_name
from tourney.exchange.name_headings import is_heading
from tourney.exchange.prose import is_phrase
from tourney.exchange.results import words
from tourney.exchange.results.numbers import number_in
from tourney.formats.tables import TextRow

_LONGEST_FOOT = 15
_FEWEST_PEOPLE = 3
_LONGEST_TABLE = 500
_WIDEST = 60

Figures = dict[int, Decimal]


def foot_lines(body: Sequence[TextRow]) -> set[int]:
    if len(body) > _LONGEST_TABLE:
        return set()
    figures = [_figures(row) for row in body]
    return _rows_of_names(body, figures) | _foot(body, figures)


def _rows_of_names(body: Sequence[TextRow], figures: Sequence[Figures]) -> set[int]:
    """Such as each night's host or winner: a label, then names where the people have figures."""
    numeric = [n for n, times in Counter(chain(*figures)).items() if 4 * times > len(body)]
    people = {cell for row, own in zip(body, figures, strict=True) if own for cell in row.filled[:2]}
    lines = set()
    for row, own in zip(body, figures, strict=True):
        names = [row[n] for n in numeric if could_be_name(row[n]) and not words.is_absence(row[n])]
        if len(names) > 1 and not own and (words.is_sum(row.filled[0]) or len(people & set(names)) > 1):
            lines.add(row.line)
    return lines


def _foot(body: Sequence[TextRow], figures: Sequence[Figures]) -> set[int]:
    for start in range(max(len(body) - _LONGEST_FOOT, _FEWEST_PEOPLE), len(body)):
        is_apart = body[start].line > body[start - 1].line + 1
        is_suspect = is_apart or any(is_phrase(cell) or cell == "Kitty" for cell in body[start].filled[:1])
        if is_apart and any(figures[:start]) and _are_notes(body[start:], body[:start]):
            return {row.line for row in body[start:]}
        if is_apart and _are_of_another_kind(body[start:], body[:start]):
            return {row.line for row in body[start:]}
        if len(body) - start <= 5 and _sums_up(figures[start], figures[:start], is_suspect):
            return {row.line for row in body[start:] if is_apart} | {body[start].line}
    return set()


def _figures(row: TextRow) -> Figures:
    numbers = {column: number_in(cell) for column, cell in enumerate(row.cells[:_WIDEST]) if cell}
    return {column: number for column, number in numbers.items() if number}


def _sums_up(own: Figures, above: Sequence[Figures], is_suspect: bool) -> bool:
    """The figures give such a row away, whatever its label."""
    columns = {n: [row[n] for row in above if n in row] for n in own}
    columns = {n: values for n, values in columns.items() if len(values) > 1}
    counts = sum(own[n] == len(values) for n, values in columns.items())
    sums = sum(abs(own[n] - sum(values)) < 1 for n, values in columns.items() if len(values) > 2)
    pots = sum(own[n] > 2 * max(values) for n, values in columns.items())
    if is_suspect and sums == len(own) == 1:
        return True
    if is_suspect:
        return max(counts, sums, pots) >= max(2, 0.7 * len(columns))
    # It takes more to rule out a player whose figures fit by chance.
    return max(counts, sums) >= max(3, 0.7 * len(columns))


def _are_notes(foot: Sequence[TextRow], above: Sequence[TextRow]) -> bool:
    """Where the people's names stood, most of its rows have a label."""
    for column in range(min(len(above[0].cells), _WIDEST)):
        names = {row[column] for row in above if could_be_name(row[column]) and not _is_label(row[column])}
        if len(names) > 0.8 * len(above):
            cells = [row[column] for row in foot if row[column] and not is_heading(row[column])]
            while cells and words.is_sum(cells[-1]):
                cells.pop()
            return 2 * sum(map(_is_label, cells)) > len(cells)
    return False


def _are_of_another_kind(foot: Sequence[TextRow], above: Sequence[TextRow]) -> bool:
    """Each is a label and a number, and the number stands where the people have words."""
    for row in foot:
        numbers = [n for n, cell in enumerate(row.cells) if number_in(cell) is not None]
        if len(row.filled) != 2 or len(numbers) != 1 or row[numbers[0]] != row.filled[1]:
            return False
        theirs = [each[numbers[0]] for each in above if each[numbers[0]]]
        if not theirs or any(char.isdigit() for cell in theirs for char in cell):
            return False
    return True


def _is_label(cell: str) -> bool:
    return bool(words.place_in(cell) or words.is_sum(cell) or words.figure_in(cell) or is_phrase(cell))
