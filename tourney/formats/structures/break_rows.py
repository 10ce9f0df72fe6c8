"""Which rows of a structure are breaks or announce one, and how long each lasts."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from tourney.floor.model.structure import Level
from tourney.formats.reading import NO_ROLE
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, PAIR, length_in, minutes_in
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.lines import Line
from tourney.formats.structures.roles import STAKES
from tourney.formats.structures.row_contents import has_blinds, is_blank, is_remark_on_breaks
from tourney.formats.structures.sheet import Sheet
from tourney.formats.structures.stated_lengths import in_figures, likely_unit
from tourney.formats.tables import TextRow
from tourney.text.names import search_key

_ADJECTIVE = r"(?!(?:the|at|after|until|during|before)\b)\w+\W+"
_NAME = rf"\W*(?:\d\S* ){{0,3}}(?:{_ADJECTIVE}){{0,2}}(?:{words.BREAK.pattern})(?![sd])"
_TIMED_COLOUR_UP = re.compile(rf"(?:{words.COLOUR_UP.pattern})\W+(10|15|20|30)")  # no chips are worth these
_LENGTH_OF_LEVELS = re.compile(r"(?i)\d+[ -]?min(?:ute)? (?:levels|rounds)\b(?! resume|\D*\d)")
_LOOKS_BACK = re.compile(
    r"\b(?:(?:after|until|from|post|through)\W+(?:the |\dst |first )?|no )(?:break|dinner)"
)


def said_to_be_break(line: Line, sheet: Sheet, has_begun: bool) -> bool | None:
    """None where its words and flags do not tell. `has_begun` says that a level or a break came before."""
    if words.BREAK.search(search_key(line["type"])):
        return True
    if has_blinds(line):
        return _is_break_with_blinds(line, sheet.staked)
    text = search_key(line.text)
    if (
        line.is_text
        and not sheet.is_among_levels(line)
        and (len(text.split()) > 6 or _is_footnote(line, sheet))
    ):
        return False
    if words.YES.fullmatch(search_key(line["break"])) or _has_break_length(line):
        return True
    if words.BREAK.search(text):
        return _is_more_than_a_mention(line, sheet, has_begun)
    if words.COLOUR_UP.search(text):
        return _is_timed_colour_up(line)
    return None


def is_unnamed_break(line: Line, sheet: Sheet) -> bool:
    is_among = sheet.is_among_levels(line)
    return (is_among and _is_timed_pause(line)) or _is_bare_length(
        line, sheet.layout.table.has_keys, is_among
    )


def _is_footnote(line: Line, sheet: Sheet) -> bool:
    return line.text.startswith("*") and any("*" in each.text[1:] for each in sheet.staked)


def _is_more_than_a_mention(line: Line, sheet: Sheet, has_begun: bool) -> bool:
    """A row with the word for a break may be one, or only speak of one."""
    text, is_among = search_key(line.text), sheet.is_among_levels(line)
    if is_among and _is_named_break(line):
        return True
    if not is_among and has_begun and _is_small_print(line):
        return False
    is_beside_break = has_break_rows(sheet.before(line) + sheet.after(line)) and not _is_named_break(line)
    if is_among and _is_break_in_a_sentence(text) and not is_beside_break:
        return True
    is_remark = is_remark_on_breaks(text) or (line.is_text and is_beside_break)
    return bool(has_begun or line["minutes"]) and not is_remark


def _is_named_break(line: Line) -> bool:
    """`15 minute break, then registration closes`; but not `Registration closes at the break`."""
    text = search_key(line.text)
    is_general = re.search(r"\b(?:every|total)\b", text) or words.ASIDE.match(text.lstrip("#* "))
    return bool(re.match(_NAME, text)) and not is_general


def _is_break_in_a_sentence(text: str) -> bool:
    """`Registration closes after the 10 minute break`: one break, with its length."""
    timed = re.search(rf"\b(?:the|this|a) (?:{LENGTH.pattern}) (?:{words.BREAK.pattern})\b", text)
    return bool(timed) and not re.search(rf"\b(?:every|each|{words.LEVEL} \d+)\b", text)


def with_their_lengths(lines: list[Line]) -> list[Line]:
    """A break's length may have wrapped to the line below its name, or stand above it."""
    wrapped = set()
    for upper, lower in pairwise(lines):
        for name, length in ((upper, lower), (lower, upper)):
            text = search_key(length.text)
            is_length = length.is_text and re.fullmatch(rf"\W*(?:{LENGTH.pattern})\W*", text)
            if is_length and name.is_text and _is_named_break(name) and not length_in(search_key(name.text)):
                name.row = TextRow(
                    name.row.line, (*name.row.cells[:-1], f"{name.row.cells[-1]} {length.text}")
                )
                wrapped.add(length)
    return [line for line in lines if line not in wrapped]


def _is_small_print(line: Line) -> bool:
    """Under the levels, `No dinner break` and `Break length: 10` are no breaks."""
    text = search_key(line.text)
    if re.search(r"\b(?:no|tbd|tba|length|duration|tables?)\b", text):
        return True
    return line.is_text and not _is_named_break(line) and not length_in(text)


def _is_break_with_blinds(line: Line, staked: Sequence[Line]) -> bool:
    """Some clocks fill a break's row with the blinds before it or after it."""
    heading = words.plain(line.headings.get("break", ""))
    flagged = bool(words.YES.fullmatch(search_key(line["break"]))) and "after" not in heading
    if words.BREAK.search(search_key(line["level"])) or (flagged and heading.startswith("is")):
        return True
    index = staked.index(line)
    before, after = staked[max(index - 1, 0) : index], staked[index + 1 : index + 2]
    repeats = any(_blinds(line) == _blinds(each) for each in before)
    repeats |= any((_blinds(line), line["ante"]) == (_blinds(each), each["ante"]) for each in after)
    return repeats and (flagged or bool(re.match(_NAME, search_key(line["note"])) and not _says_more(line)))


def _blinds(line: Line) -> list[str]:
    return [line[role] for role in ("small_blind", *STAKES)]


def _says_more(line: Line) -> bool:
    return bool(re.search("after|next|follow|before", search_key(line["note"])))


def _is_bare_length(line: Line, has_keys: bool, is_among: bool) -> bool:
    """A row with a length and no blinds. Among the levels, it may be named for what happens in it."""
    blank = all(is_blank(cell) or cell == "-1" for cell in _blinds(line))
    zeroed = "0" in (line["big_blind"], line["blinds"][-1:])
    numbered = re.match(r"(?!b)\D*\d", search_key(line["level"])) and not zeroed and not has_keys
    timed = re.search(r"\d", line["minutes"]) and not line.fault
    is_typed = line["type"].strip("0123456789")
    text = search_key(line.text)
    if is_among and re.fullmatch("0[ /]0(?:[ /]0)?", text):
        return True
    if is_among and re.search(r"add.?on|re.?buy", text) and not re.search("[1-9]", "".join(_blinds(line))):
        return bool(timed and not numbered)
    if (
        is_among
        and has_keys
        and not re.fullmatch(rf"{words.LEVEL}|blinds?|play\w*", search_key(line["type"]))
    ):
        return bool(blank and timed)
    return bool(blank and timed and not (numbered or is_typed or words.ASIDE.search(text)))


def _is_timed_colour_up(line: Line) -> bool:
    text = search_key(line.text)
    return bool(line["minutes"] or length_in(text) or _TIMED_COLOUR_UP.fullmatch(text))


def _is_timed_pause(line: Line) -> bool:
    """Among the levels, `Pizza (10 min)` is a break under another name, and `Now 10 min` is not."""
    text = search_key(line.text)
    names = re.findall(r"\b(?!min|hour)[^\W\d]{3,}|[☕⏸🍕🍺🍻🚬]", text)
    on_levels = re.search(
        rf"\b{words.LEVEL}\b|blind|each|every|now|from|then|go|rebuy|turbo|^\W*(?:time|dur|len)", text
    )
    is_short = line.is_text and 0 < len(names) < 3 and not PAIR.search(text)
    return bool(is_short and length_in(text) and not on_levels and not words.ASIDE.search(text))


def _has_break_length(line: Line) -> bool:
    return bool(re.fullmatch(r"[2-9]|[1-9]\d+", line["break"]))


def break_length(line: Line, unit: Fraction, before: Sequence[Level]) -> Fraction | None:
    """As the break's own row gives it."""
    if _has_break_length(line) and not re.search("[1-9]", line["minutes"]):
        return _in_break_column(line, line["break"])
    if re.search(r"\d", line["minutes"]):
        return minutes_in(line["minutes"], unit)
    return _length_in_words(line, before)


def _in_break_column(line: Line, length: str) -> Fraction:
    return minutes_in(length, words.unit_of(line.headings.get("break", "")) or likely_unit(length))


def _length_in_words(line: Line, before: Sequence[Level]) -> Fraction | None:
    """`15 minute break`, `Break (15)` or `Break,15`; but `Break 2` or `7 Break` may only be its number."""
    text = _LENGTH_OF_LEVELS.sub("", search_key(line.text))
    length = length_in(in_figures(text))
    if length is not None:
        return length
    time = re.search(r"\b(?:0?0:\d\d(?::00)?|[0-3]?\d:00)\b(?! ?[ap]m)", text)
    if time and not line["start"]:
        return minutes_in(time[0])
    cells = [
        _LENGTH_OF_LEVELS.sub("", cell)
        for cell in line.row.cells
        if cell not in (line["level"], line["start"]) or not cell[:1].isdigit()
    ]
    colour_up = _TIMED_COLOUR_UP.fullmatch(text)
    if colour_up:
        return Fraction(colour_up[1])
    numbers = [int(n) for n in re.findall(r"(?<![\w:.,#$€£=\"])[1-9]\d?(?![\w:.,'’])", " ".join(cells))]
    breaks = sum(level.is_break for level in before)
    own = {breaks + 1}
    if text[:1].isdigit() and not line["level"].isdigit() and not line["start"]:
        own |= {len(before) + 1, len(before) - breaks + 1}
    if numbers and numbers[0] in own:
        numbers = numbers[1:]
    if words.COLOUR_UP.search(text):
        # Its other numbers are chips.
        beside = re.search(rf"(?:{words.BREAK.pattern})\w* \(?(\d\d?)\b", text)
        numbers = [n for n in numbers[:1] if beside and n == int(beside[1]) and n >= 5]
    if not numbers:
        return None
    return Fraction(numbers[0])


def announcement(line: Line, layout: Layout, has_break_rows: bool) -> str:
    """The cell in a level's row that tells of a break after it."""
    if not _says_no(line["break"], layout):
        return line["break"]
    if line["type"] or line.headings.get("ante_kind"):
        return ""  # such a file gives its breaks rows of their own
    for cell, role in zip(line.row.cells, layout.roles, strict=False):
        text = search_key(cell)
        if role not in ("note", NO_ROLE) or not words.BREAK.search(text) or _LOOKS_BACK.search(text):
            continue
        is_named = re.match(_NAME, re.sub(r"^.*(?:before|then|followed by)|dinner|lunch|rest", "", text))
        if length_in(text) or (is_named and not has_break_rows and not is_remark_on_breaks(text)):
            return cell
    return ""


def _says_no(cell: str, layout: Layout) -> bool:
    """A word that is not known here means "no" if most of the rows have it."""
    text = search_key(cell)
    if words.NO.fullmatch(text):
        return True
    if words.YES.fullmatch(text) or words.BREAK.search(text) or re.search("[1-9]", text):
        return False
    return 2 * sum(cell in row.cells for row in layout.body) > len(layout.body)


def announced_length(line: Line, cell: str) -> Fraction | None:
    length = length_in(search_key(cell))
    if length or cell != line["break"] or cell == "1" or not re.search("[1-9]", cell):
        return length
    return _in_break_column(line, re.sub(r"[.,]0+$|[^\d:]", "", cell))


def has_break_rows(lines: Sequence[Line]) -> bool:
    return any(not has_blinds(line) and _is_named_break(line) for line in lines)
