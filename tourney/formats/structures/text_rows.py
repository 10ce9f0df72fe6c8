"""Rearranges copied text so that each row holds one level."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tourney.formats.reading import NO_ROLE
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, NUMBER, PAIR
from tourney.formats.structures.roles import AMOUNTS, STAKES, is_header, role_of
from tourney.formats.structures.values import kind_of
from tourney.formats.tables import TextRow
from tourney.text.names import search_key

HEADING = re.compile(
    r"(?i)(?:big blind|bb|button)[ -]ante|(?:small|big|button)[ -]?(?:blind|bet)s?|is break|bring in|low card"
    r"|(?:start|end|level|running|total|elapsed) (?:time|length|duration)|(?:petite|grosse) blinde?|ciega \w+"
    r"|(?:kleine|gro\w+e)r? blind|\w+ \(\w+\)|\S+"
)
_BETWEEN_PHRASES = re.compile(
    r"\. (?=[A-Z])|(?<=[a-z]): (?=[a-z]+ )"
    r"|(?<=\d) (?=(?:and|und|et|puis|dann|en|och|[yeiи&]) (?!limit|bet)\D{0,20}\d[\d,.]*k?/\d)"
)
_IN_A_RECORD = (*AMOUNTS, "minutes")
_LEVEL_HEADING = rf"\W*(?:\d+\. \W*)?{words.LEVEL} ?\d+"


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
        named = [
            n
            for n, cell in enumerate(cells[:80])
            if len(cell) < 20 and role_of(cell) not in (None, NO_ROLE, "note")
        ]
        for start in named:
            width = next((n for n, cell in enumerate(cells[start:]) if re.search(r"\d", cell)), 0)
            headings = cells[start : start + width]
            if is_header(headings) and not _are_whole_rows(cells[start + width :], headings):
                return [*rows[:start], *_regrouped(rows[start:], headings)]
        across = _column_after_column(rows)
        if across:
            return across
        if sum(bool(re.fullmatch(rf"{_LEVEL_HEADING}\W*", search_key(cell))) for cell in cells) > 1:
            return list(_under_headings(rows))
        rows = _in_records(rows)
    return [TextRow(row.line, part) for row in rows for part in _listed_levels(row) if any(part)]


def _are_whole_rows(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """As against one cell a line. A Start button above `Blinds` looks like a header, over only blinds."""
    run = "".join("b" if kind_of(cell) == "blinds" else " " for cell in cells[: 3 * len(headings)])
    is_a_list = "b" * len(headings) in run and any(role_of(each) in ("level", "start") for each in headings)
    return is_a_list or all(len(re.findall(NUMBER, cell)) > 2 for cell in cells[:2])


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
        if re.match(_LEVEL_HEADING, search_key(row[0])) or words.BREAK.search(search_key(row[0]))
    ]
    yield from rows[: starts[0]]
    last = next((n for n in range(starts[-1] + 1, len(rows)) if not re.search(r"\d", rows[n][0])), len(rows))
    last = max(last, starts[-1] + starts[1] - starts[0])
    for start, end in pairwise([*starts, last]):
        cells = (re.sub(r"^(?:[-*#•]+ |\d+\. (?=\D))", "", row[0]) for row in rows[start:end])
        yield TextRow(rows[start].line, tuple(cells))
    yield from rows[last:]


def _in_records(rows: Sequence[TextRow]) -> Sequence[TextRow]:
    """`Small: 25`, `Big: 50`, `Minutes: 15`, each on a line, and the same again for the next level."""
    pairs = [re.fullmatch(r"\W*([^\d:=]{1,20}?) ?[:=] ?(\W?\d[^:=]{0,20}|true)", row[0]) for row in rows]
    roles = [role_of(pair[1]) if pair else None for pair in pairs]
    bare = [kind_of(row[0]) if len(row[0]) < 20 else "" for row in rows]
    for n, row in enumerate(rows[:-1]):
        if words.BREAK.search(search_key(row[0])) and not re.search(r"\d", row[0]):
            bare[n + 1] = bare[n + 1].replace("minutes", "")  # the break's own
    if bare.count("minutes") >= bare.count("blinds"):  # `25/50`, and `15 min` below it
        roles = [role or kind for role, kind in zip(roles, bare, strict=True)]
    repeated = [role for role in dict.fromkeys(roles) if role in _IN_A_RECORD and roles.count(role) > 1]
    if len(repeated) < 2 or not set(repeated) & set(STAKES):
        return rows
    records: list[TextRow] = []
    held: list[str | None] = []
    for row, role in zip(rows, roles, strict=True):
        goes_on = held and role in _IN_A_RECORD and role not in (*held, repeated[0])
        if goes_on and (held[0] in repeated or (held[0] == "break" and role == "minutes")):
            records[-1] = TextRow(records[-1].line, (*records[-1].cells, row[0]))
            held.append(role)
        else:
            records.append(row)
            held = [role]
    return records


def _listed_levels(row: TextRow) -> list[tuple[str, ...]]:
    """Where groups of levels stand in cells of their own, a break comes between the groups."""
    text = " ".join(row.cells)
    count = len(PAIR.findall(search_key(text)))
    doubled = sum(int(big) == 2 * int(small) for small, big in re.findall(r"(\d{1,6})/(\d{1,6})", text))
    if (
        count < 2
        or (words.ASIDE.match(search_key(text)) and doubled < 3)
        or (count == 2 and not re.fullmatch(r"[\d/ ]+[,;] [\d/ ]+", text))
    ):
        return [row.cells]
    groups = [re.split(r"[,;] | (?:-?>|→|then) |(?<=\d) (?=\d+[/-]\d)", cell) for cell in row.filled]
    parts = groups[0]
    for group in groups[1:]:
        if max(map(len, groups)) > 1 and PAIR.search(parts[-1]) and PAIR.search(group[0]):
            parts = [*parts, "break"]
        parts = parts + group
    return [
        (each,) for part in parts for phrase in _BETWEEN_PHRASES.split(part) for each in _lead_apart(phrase)
    ]


def _lead_apart(phrase: str) -> list[str]:
    """Talk of the buy-in or the chips would take with it the level that it leads into."""
    pair = PAIR.search(phrase)
    lead = search_key(phrase[: pair.start()]) if pair else ""
    if pair and words.ASIDE.search(lead) and re.search(r"(?:\S+ ){4}|(?:blinds|^start at)\W*$", lead):
        return [phrase[: pair.start()].strip(), phrase[pair.start() :]]
    return [phrase]


def _regrouped(rows: Sequence[TextRow], headings: Sequence[str]) -> Iterator[TextRow]:
    """The header and its rows. Empty cells are lost in copying, so the levels' numbers mark the rows."""
    cells, width = [search_key(row[0]) for row in rows], len(headings)
    roles = [role_of(heading) for heading in headings]
    yield TextRow(rows[0].line, tuple(headings))
    index, number = width, 1
    while index < len(rows):
        is_numbered = roles[0] == "level" and _is_number(cells[index], number)
        number += is_numbered
        if words.BREAK.search(" ".join(cells[index : index + 1 + is_numbered])):
            ends: Sequence[int] = range(index + width, index, -1)
            usual = index + 1 + bool(LENGTH.search("".join(cells[index + 1 : index + 2])))
        elif not re.search(r"\d", cells[index]) or len(cells[index].split()) > 4:
            ends, usual = range(0), index + 1  # a remark
        else:
            ends, usual = range(index + width, index + width - 1 - roles.count("ante"), -1), index + width
            ends = [n for n in ends if not words.BREAK.search(cells[min(n, len(cells)) - 1])]
        end = next((n for n in ends if roles[0] == "level" and _starts_a_row(cells, n, number)), usual)
        yield TextRow(rows[index].line, tuple(row[0] for row in rows[index:end]))
        index = end


def _is_number(cell: str, number: int) -> bool:
    return bool(re.fullmatch(rf"(?:{words.LEVEL}|#)? ?0?{number}[.:]?", cell))


def _starts_a_row(cells: Sequence[str], index: int, number: int) -> bool:
    if index >= len(cells):
        return index == len(cells)
    return _is_number(cells[index], number) or bool(words.BREAK.search(cells[index]))


def _column_after_column(rows: Sequence[TextRow]) -> list[TextRow]:
    """Some PDFs are copied down each column in turn. Else nothing."""
    starts = [
        n for n, row in enumerate(rows) if role_of(row[0]) and not words.BREAK.search(search_key(row[0]))
    ]
    heights = {after - before for before, after in pairwise(starts)}
    if len(heights) != 1 or min(heights) < 4 or not is_header([rows[n][0] for n in starts]):
        return []
    height, end = min(heights), starts[-1] + min(heights)
    if end > len(rows):
        return []
    across = [
        TextRow(rows[starts[0] + n].line, tuple(rows[top + n][0] for top in starts)) for n in range(height)
    ]
    return [*rows[: starts[0]], *across, *rows[end:]]
