"""Looks through what was not used for what a structure cannot do without: a level, a break or an ante."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tourney.floor.model.structure import Level
from tourney.formats.reading import NO_ROLE, Doubt, LeftOut
from tourney.formats.structures import words
from tourney.formats.structures.cells import NUMBER, PAIR, TIME, length_in, minute_of_day
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.elsewhere import is_list_of_breaks
from tourney.formats.structures.lines import Line, lines_of
from tourney.formats.structures.remarks import remarks_in
from tourney.formats.structures.roles import AMOUNTS, role_of
from tourney.formats.structures.row_contents import has_blinds, size_of
from tourney.formats.structures.rows import ReadStructure
from tourney.formats.structures.stated_lengths import length_doubt
from tourney.formats.structures.values import are_usual_lengths, number_in
from tourney.formats.tables import TextTable
from tourney.text import _
from tourney.text.names import search_key

_PLACES_A_BREAK = re.compile(
    r"(?:breaks?|pausen?|descansos?|intervalos?) (?:\w+ ){0,3}"
    r"(?:after|every|each|between|following|frequency|interval|at (?:level|round|the end|(?=\d))).{0,20}[1-9]"
    rf"|^breaks? \d\d? [1-9]|^\*\d.*break|{words.LEVEL} ?\d+ (?:\d+ ?min\w* )?break"
)
_GIVES_AN_ANTE = re.compile(
    r"(?:bb|big blind) ante(?: enabled)? true$"
    r"|(?<!no )\bantes? (?:of \d|(?:percent|start|begin|from|kick)\w*\b\D{0,20}[1-9])"
)
_ANTES_OFF = re.compile(
    r"(?i)(?:^|\s)(?:(?:use|has|with|enable|include|allow)_?antes?|antes?[_ ]?(?:enabled|active|on)|antes)"
    r": (?:false|no|off)$"
)
_OF_TIME = re.compile(r"\b(?:times?|durations?|lengths?|minutes|seconds|starts?|ends?)\b")
_CHANGES_LEVELS = re.compile(
    r"^(?:is )?(?:enabled|disabled|skip|repeats?)$|\bbreak\b(?! (?:name|label|text))"
)


def omissions(read: ReadStructure, run: Sequence[Layout], beside: Sequence[TextTable]) -> Iterator[Doubt]:
    """`beside` are the tables that stand with the one that was read."""
    playing = [level for level in read.levels if not level.is_break]
    lines = [line for layout in run for line in lines_of(layout) if has_blinds(line)]
    left_out = read.account.left_out
    # A title that gave the levels their length is not left out, and may hold blinds too.
    titles = [LeftOut(row.line, 0, " ".join(row.filled)) for row in run[0].above]
    yield from _missed_levels(playing, lines, [*left_out, *titles])
    yield from _broken_numbering(lines, [*left_out, *titles], run[0])
    if len(playing) == len(read.levels):
        yield from _missed_breaks([*run[0].table.around, *(cell.text for cell in left_out)], beside)
        yield from _breaks_between_stages(run)
        rows = (" ".join(row.filled) for layout in run for row in layout.body)
        yield from (_break_doubt(row) for row in rows if re.match(r"(?i)\W*after (?:the )?break", row))
        yield from _gaps_in_times(playing, lines)
    yield from _unread_rows(lines, left_out, run[0].table)
    if any(level.ante for level in playing):
        for text in filter(_ANTES_OFF.search, run[0].table.around):
            yield Doubt(_('The levels have antes, but "{text}" may switch them off.', text=text[:60]))
    if 3 < len(playing) <= len(read.levels) - len(playing) + 1 and playing[0].minutes < 40:
        yield from _column_of_breaks(run[0])
    if not any(level.ante for level in playing):
        yield from _missed_antes(lines, left_out, run[0])
    for name, cells in _unused_columns(run[0], beside):
        yield from _column_doubts(name, cells, read)


def _unused_columns(layout: Layout, beside: Sequence[TextTable]) -> Iterator[tuple[str, list[str]]]:
    for n, role in enumerate(layout.roles):
        if role in (NO_ROLE, "start") and layout.headings[n]:
            yield layout.headings[n], [row[n] for row in layout.body]
    for table in beside:
        if table.width == 1 and not table.has_keys and table.key:
            yield table.key, [row[0] for row in table.rows]


def _column_doubts(name: str, cells: list[str], read: ReadStructure) -> Iterator[Doubt]:
    heading = words.plain(name)
    numbers = list(filter(None, map(number_in, cells)))
    has_antes = any(level.ante for level in read.levels)
    if numbers and not has_antes and re.match(r"(?:bb |big blind )?antes?\b", heading):
        yield _ante_doubt(name)
    if numbers and read.untimed and not words.BREAK.search(heading):
        like_minutes = role_of(name) is None and len(numbers) == len(cells) and are_usual_lengths(numbers)
        if _OF_TIME.search(heading) or like_minutes:
            yield length_doubt(name)
    if read.untimed and len(set(filter(TIME.fullmatch, cells))) > 2:
        yield length_doubt(name)
    has_breaks = any(level.is_break for level in read.levels)
    changes_levels = _CHANGES_LEVELS.search(heading) and not (has_breaks and "break" in heading)
    lacks_bring_in = any(level.is_stud and not level.bring_in for level in read.levels)
    may_be_bring_in = lacks_bring_in and numbers and role_of(name) is None
    if len(set(cells)) > 1 and (changes_levels or may_be_bring_in):
        yield Doubt(_('The column "{name}" was left out, but may change the levels.', name=name[:40]))


def _left_out_level(text: str, row: int) -> Doubt:
    return Doubt(_('"{text}" in row {row} looks like a level, but was left out.', text=text[:40], row=row))


def _several_levels(row: int) -> Doubt:
    return Doubt(_("Row {row} stands for several levels.", row=row))


def _missed_levels(
    playing: Sequence[Level], lines: Sequence[Line], left_out: Sequence[LeftOut]
) -> Iterator[Doubt]:
    """Blinds that would fit among the levels and are not there."""
    known = {level.unit for level in playing}
    known |= {bet for level in playing if level.has_bets for bet in level.bets}
    rows = [line.row.line for line in lines]
    for cell in left_out:
        text = search_key(cell.text[:400])
        is_among = min(rows, default=0) <= cell.line <= max(rows, default=0)
        if not is_among and re.search(r"buy|prize|pay|fee|cash|bount|add.?on|player|chips|%", text):
            continue
        for pair in PAIR.finditer(text):
            small, big, *_ante = (number_in(each) or 0 for each in re.findall(NUMBER, pair[0]))
            fits = len(playing) == 1 or playing[0].unit <= 2 * big <= 4 * playing[-1].unit
            if big == 2 * small and fits and big not in known and (big > 12 or cell.line in rows):
                yield _left_out_level(pair[0], cell.line)


def _broken_numbering(lines: Sequence[Line], left_out: Sequence[LeftOut], layout: Layout) -> Iterator[Doubt]:
    """The file's own numbers tell of a level that is lost, out of place, or one of several in a row."""
    numbered = []
    for line in lines:
        number = re.fullmatch(r"\D*(\d{1,3})(?: ?[-–] ?(\d{1,3}))?\D*", line["level"])
        if number and number[2] and int(number[1]) < int(number[2]):
            yield _several_levels(line.row.line)
        elif number:
            numbered.append((int(number[1]), line))
    numbers = {number for number, _line in numbered}
    for (before, above), (after, below) in pairwise(numbered):
        if after < before and size_of(below) < size_of(above):
            yield Doubt(
                _("The levels are not in the order of their numbers at row {row}.", row=below.row.line)
            )
    for cell in left_out:
        if re.fullmatch("[x×][2-9]", cell.text) and not "".join(layout.headings[cell.column :][:1]):
            yield _several_levels(cell.line)
        row = re.match(rf"\W*(?:{words.LEVEL} ?)?(\d+)\W+({NUMBER})[-–/ $]+({NUMBER})", search_key(cell.text))
        if not row or int(row[1]) in numbers or int(row[1]) > max(numbers, default=999) + 1:
            continue
        small, big = number_in(row[2]) or 0, number_in(row[3]) or 0
        if 4 < small <= big <= 3 * small and (numbers or len(lines) < 3):
            yield _left_out_level(cell.text, cell.line)


def _missed_breaks(texts: Sequence[str], beside: Sequence[TextTable]) -> Iterator[Doubt]:
    if remarks_in(texts).breaks_are_off:
        return
    named = [table.key for table in beside if is_list_of_breaks(table)]
    for text in texts:
        for sentence in re.split(r"[.;] ", text[:400]):
            plain = "*" * sentence.startswith("*") + words.plain(sentence)
            if _PLACES_A_BREAK.search(plain) and not re.search(
                r"regist|rebuy|add ?on|entry|false|\d sec", plain
            ):
                named.append(sentence)
    yield from map(_break_doubt, named[:1])


def _gaps_in_times(playing: Sequence[Level], lines: Sequence[Line]) -> Iterator[Doubt]:
    """Most levels start when the one before ends, and one starts later."""
    starts = [minute_of_day(line["start"]) for line in lines if ":" in line["start"]]
    if len(starts) != len(playing) or None in starts:
        return
    spans = zip(pairwise(start or 0 for start in starts), playing, strict=False)
    gaps = [(after - before - level.minutes) % 720 for (before, after), level in spans]
    if 2 * gaps.count(0) > len(gaps) and all(gap <= 90 for gap in gaps):
        yield from (
            _break_doubt(line["start"]) for line, gap in zip(lines[1:], gaps, strict=True) if gap >= 5
        )


def _unread_rows(lines: Sequence[Line], left_out: Sequence[LeftOut], table: TextTable) -> Iterator[Doubt]:
    """Between two levels: a named amount, a gap in a list, or what may be a break in another language."""
    rows = {line.row.line for line in lines}
    between = set(range(min(rows, default=0), max(rows, default=0))) - rows
    for row in sorted(between.intersection(table.gaps)):
        yield Doubt(_("Row {row} is empty, and may stand for a break.", row=row))
    for cell in (cell for cell in left_out if cell.line in between):
        text = search_key(cell.text)
        named = re.fullmatch(rf"\W*(\D{{1,20}}?) ?[:=] ?({NUMBER}),?", text)
        if named and role_of(named[1]) in AMOUNTS and number_in(named[2]):
            yield _left_out_level(cell.text, cell.line)
        is_known = re.search(
            rf"{words.ASIDE.pattern}|{words.COLOUR_UP.pattern}|\b{words.LEVEL}\b|ante|jeton|ficha", text
        )
        is_like = re.fullmatch(r"\W*(?:[^\W\d]+\W+){1,2}(?:5|10|15|20|30)\b(?: ?[^\W\d]{2,})?\W*", text)
        if is_like and not is_known and not length_in(text):
            yield _break_doubt(cell.text)


def _column_of_breaks(layout: Layout) -> Iterator[Doubt]:
    """Nobody stops after every short level, so the column must mean something else."""
    if "break" in layout.roles:
        text = _(
            'The column "{name}" would put a break after every level.', name=layout.heading("break")[:40]
        )
        yield Doubt(text, layout.roles.index("break"))


def _breaks_between_stages(run: Sequence[Layout]) -> Iterator[Doubt]:
    """A stage that is a list of its own may have a setting for the break that ends it."""
    for stage in run[:-1]:
        for text in set(stage.table.around) - set(run[-1].table.around):
            if stage.table.has_keys and re.search(r"break.*(?:[1-9]|true)", text.lower()):
                yield _break_doubt(text)


def _break_doubt(text: str) -> Doubt:
    return Doubt(_('No break was read, but "{text}" may place one.', text=text[:60]))


def _missed_antes(lines: Sequence[Line], left_out: Sequence[LeftOut], layout: Layout) -> Iterator[Doubt]:
    """A number that several rows have in the same words, a switch, or a remark that the antes begin."""
    sizes = {line.row.line: size_of(line) for line in lines}
    alike = defaultdict(set)
    for cell in left_out:
        text = search_key(cell.text)
        numbers = [number_in(each) or 0 for each in re.findall(NUMBER, text)]
        is_chips = words.COLOUR_UP.search(text) or re.search("chip|%|pot|bonus|stack", text)
        is_loose = not "".join(layout.headings[cell.column : cell.column + 1])
        if is_loose and len(numbers) == 1 and 0 < numbers[0] <= sizes.get(cell.line, 0) and not is_chips:
            alike[re.sub(NUMBER, "", text)].add(cell.text)
    for texts in alike.values():
        if len(texts) > 1 and 3 * len(texts) > len(lines):
            yield _ante_doubt(min(texts))
    if {"true", "false"} <= {line["ante_kind"].lower() for line in lines}:
        yield _ante_doubt(layout.heading("ante_kind"))
    titles = (" ".join(row.filled) for row in layout.above)
    for text in (*layout.table.around, *titles, *(cell.text for cell in left_out)):
        if "ante" not in layout.roles and _GIVES_AN_ANTE.search(words.plain(text[:400])):
            yield _ante_doubt(text)


def _ante_doubt(text: str) -> Doubt:
    return Doubt(_('The levels have no ante, but "{text}" may give it.', text=text[:60]))
