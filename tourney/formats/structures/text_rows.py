"""Rearranges copied text so that each row holds one level."""

import re
from collections.abc import Iterator, Sequence

from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, PAIR
from tourney.formats.structures.roles import is_header, role_of
from tourney.formats.tables import TextRow
from tourney.text.names import search_key

HEADING = re.compile(
    r"(?i)(?:big blind|bb|button)[ -]ante|(?:small|big|button)[ -]?(?:blind|bet)s?|is break|bring in|low card"
    r"|(?:start|level|running|total|elapsed) (?:time|length|duration)|(?:petite|grosse) blinde?|ciega \w+"
    r"|(?:kleine|gro\w+e)r? blind|\w+ \(\w+\)|\S+"
)


def one_level_a_row(rows: Sequence[TextRow]) -> list[TextRow]:
    """Splits `25/50, 50/100 | 100/200`, and joins a web table that was copied one cell a line."""
    cells = [row[0] for row in rows]
    by_numbers = _halves_by_numbers(rows)
    if by_numbers:
        return by_numbers
    for index, row in enumerate(rows[:40]):
        headings = HEADING.findall(" ".join(row.cells))
        half = len(headings) // 2
        if half > 1 and headings[:half] == headings[half:] and is_header(headings):
            return [*rows[:index], TextRow(row.line, tuple(headings[:half])), *_halves(rows[index + 1 :])]
    if all(len(row.cells) == 1 for row in rows):
        for start in (n for n, cell in enumerate(cells[:40]) if role_of(cell) and len(cell) < 20):
            width = next((n for n, cell in enumerate(cells[start:]) if re.search(r"\d", cell)), 0)
            if is_header(cells[start : start + width]):
                return [*rows[:start], *_regrouped(rows[start:], width)]
        if sum(bool(re.fullmatch(rf"{words.LEVEL} ?\d+:?", search_key(cell))) for cell in cells) > 1:
            return list(_under_headings(rows))
    return [TextRow(row.line, part) for row in rows for part in _listed_levels(row) if any(part)]


def _halves_by_numbers(rows: Sequence[TextRow]) -> list[TextRow]:
    """A page in two columns, where the right one's levels go on from the left one's last. Else nothing."""
    texts = [" ".join(row.cells) for row in rows]
    leading = [re.match(rf"(?i)(?:{words.LEVEL} ?)?(\d\d?)[.:]? ", text) for text in texts]
    numbered = [(n, int(found[1])) for n, found in enumerate(leading) if found]
    count = next((n for n, (_row, number) in enumerate(numbered) if number != n + 1), len(numbered))
    if count < 3:
        return []
    first, last, number = numbered[0][0], numbered[count - 1][0] + 1, count + 1
    left, right = [], []
    for row, text in zip(rows[first:last], texts[first:last], strict=True):
        level = rf"(?:{words.LEVEL} ?)?{number}[.:]? (?!min)\S*\d\S*[-/ ].*"
        halves = re.fullmatch(rf"(?i)(.*[^\s/]) ({level})", text)
        if halves and not re.fullmatch(rf"(?i)(?:{words.LEVEL} ?)?\d*[.:]?", halves[1]):
            number += 1
            cut = re.sub(rf"(?i) {words.LEVEL}$", "", halves[1])
        else:
            pause = re.search(rf"(?i) (?:\d+[ -]min\w* )?(?:{words.BREAK.pattern})", text)
            cut = text
            if pause and re.search(r"\d[-/ ]+\d", text[: pause.start()]):
                cut = text[: pause.start()]
        left.append(TextRow(row.line, (cut,)))
        right.append(TextRow(row.line, (text[len(cut) :].strip(),)))
    if number - count - 1 < max(3, count - 3):
        return []
    above = [TextRow(row.line, (_once(text),)) for row, text in zip(rows[:first], texts, strict=False)]
    return [row for row in (*above, *left, *right, *rows[last:]) if row.filled]


def _once(header: str) -> str:
    return re.sub(r"^(.{5,200}) \1$", r"\1", header)


def _halves(rows: Sequence[TextRow]) -> list[TextRow]:
    """Of a page printed in two columns: the left one, then the right."""
    lines = [(row.line, " ".join(row.cells).split()) for row in rows]
    width = max((len(cells) // 2 for _line, cells in lines[:1]), default=0)
    left, right = [], []
    for line, cells in lines:
        cut = width
        if not re.search(r"\d", "".join(cells[:2])) and not words.BREAK.search(search_key(" ".join(cells))):
            cut = 0  # a footer runs across the page
        elif words.BREAK.search(search_key(" ".join(cells[:width]))):
            cut = len(cells)
            if len(cells) > width and not re.search(r"[^\W\dk]", "".join(cells[-width:])):
                cut = len(cells) - width
        left.append(TextRow(line, (" ".join(cells[:cut]),)))
        right.append(TextRow(line, (" ".join(cells[cut:]),)))
    return [row for row in left + right if row[0]]


def _under_headings(rows: Sequence[TextRow]) -> Iterator[TextRow]:
    """`Level 1`, with its blinds and length on the lines below."""
    starts = [
        n
        for n, row in enumerate(rows)
        if re.match(rf"{words.LEVEL} ?\d", search_key(row[0])) or words.BREAK.search(search_key(row[0]))
    ]
    yield from rows[: starts[0]]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        yield TextRow(rows[start].line, tuple(row[0] for row in rows[start:end]))


def _listed_levels(row: TextRow) -> list[tuple[str, ...]]:
    """Where groups of levels stand in cells of their own, a break comes between the groups."""
    text = " ".join(row.cells)
    count = len(PAIR.findall(search_key(text)))
    if (
        count < 2
        or words.ASIDE.match(search_key(text))
        or (count == 2 and not re.fullmatch(r"[\d/ ]+[,;] [\d/ ]+", text))
    ):
        return [row.cells]
    groups = [re.split(r"[,;] | (?:-?>|→|then) |(?<=\d) (?=\d+[/-]\d)", cell) for cell in row.filled]
    parts = groups[0]
    for group in groups[1:]:
        if max(map(len, groups)) > 1:
            parts = [*parts, "break"]
        parts = parts + group
    return [(part,) for part in parts]


def _regrouped(rows: Sequence[TextRow], width: int) -> Iterator[TextRow]:
    index = 0
    while index < len(rows):
        end = index + width
        if words.BREAK.search(search_key(rows[index][0])):
            end = index + 1
            if end < len(rows) and LENGTH.search(search_key(rows[end][0])):
                end += 1
        yield TextRow(rows[index].line, tuple(row[0] for row in rows[index:end]))
        index = end
