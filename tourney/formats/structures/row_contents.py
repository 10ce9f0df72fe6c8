"""What one row of a structure holds: blinds, a break's name, or only a remark."""

import re

from tourney.errors import Refused
from tourney.formats.structures import words
from tourney.formats.structures.cells import amount_in, blinds_in
from tourney.formats.structures.columns import Line
from tourney.text import _
from tourney.text.names import search_key

_BARE_BIG_BLIND_ANTE = re.compile(
    r"[\dkm][ ,(+]+(?:bba|(?:bb|big blind) ante)\b(?! (?:from|starts|begins|next))"
)


def blinds_of(line: Line) -> list[int]:
    if line["blinds"] and not (line["small"] and line["big"]):
        small, big, *ante = blinds_in(line["blinds"])
    elif not line["big"] and "/" in line["small"]:
        small, big, *ante = blinds_in(line["small"])
    elif not line["big"]:
        raise Refused(_("it has no big blind."))
    elif "small" in line.cells and not line["small"]:
        raise Refused(_("it has no small blind."))
    else:
        big, ante = amount_in(line["big"]), []
        small = big // 2
        if line["small"]:
            small = amount_in(line["small"])
    if words.plain(line["ante"]) in ("bb", "bba", "big blind"):
        return [small, big, big]
    if not (ante or line["ante"]) and _BARE_BIG_BLIND_ANTE.search(search_key(line.text)):
        return [small, big, big]
    return [small, big, amount_in(line["ante"]) or sum(ante)]


def break_note(line: Line) -> str:
    if line["note"] and (line["type"] or search_key(line["note"]) != "break"):
        return line["note"]
    for cell in line.row.cells:
        if re.search("(?i)dinner|lunch|supper", cell):
            return cell
    return ""


def is_blank(cell: str) -> bool:
    return bool(words.NOTHING.fullmatch(search_key(cell).replace("0", "")))


def has_blinds(line: Line) -> bool:
    cell = search_key(line["big"] or line["blinds"])
    if not (line["big"] or line["blinds"]) and "/" in line["small"]:
        cell = search_key(line["small"])
    return bool(re.match(r"[^\w]*t?[\d\W]*[1-9]", cell)) and not (
        words.BREAK.search(search_key(f"{line['small']} {cell}")) or re.search("min", cell)
    )


def is_remark_on_breaks(text: str) -> bool:
    return bool(
        re.search(r"\b(?:every|total|including|incl|breaks|each|(?:after|until|through) the)\b", text)
    )


def is_aside(line: Line, lines: list[Line]) -> bool:
    """A title, total or remark, as against a level with a mistake in it."""
    amounts = [line[role] for role in ("small", "big", "blinds")]
    numbers = sum(bool(re.match(r"\W*\d", cell)) for cell in amounts)
    first = search_key(line.text)
    if re.match(r"\W*[^\W\d]|[#*]", first) and words.ASIDE.search(first[:30]) and not line["level"].isdigit():
        if "/" in line["blinds"]:
            return False
        return numbers < 2 or first.startswith(("total", "sum", "gesamt"))
    if numbers or line.fault:
        return False
    if line is lines[0] and not re.search(r"\d", first):  # units under the header
        return True
    if re.search(r"\d", line["level"]) and len(line["level"]) < 10:
        # A blank line of a form, if no level follows.
        return not any(amounts) and not any(
            has_blinds(each) and each.row.line > line.row.line for each in lines
        )
    return sum(map(bool, amounts)) < 2 and not (any(amounts) and re.match(r"\d", line["minutes"]))
