"""What one row of a structure holds: blinds, a break's name, or only a remark."""

import re

from tourney.errors import Refused
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, NUMBER, amount_in, blinds_in
from tourney.formats.structures.lines import Line
from tourney.formats.structures.roles import STAKES
from tourney.formats.structures.values import number_in
from tourney.text import _
from tourney.text.names import search_key

_LENGTH = re.compile(rf"(?i)\(?(?:{LENGTH.pattern})\)?")
_ONLY_COUNTS = re.compile(r"[\W\d]*(?:st|nd|rd|th|[ap]m)?\W*|first|second|third|b\d+")
_MISSING = ("", "n/a", "na", "nan", "null", "\\n")
_LONGEST_REMARK = 120


def blinds_of(line: Line) -> list[int]:
    """The small blind, the big blind and the ante."""
    ante: list[int] = []
    if all(is_blank(line[role]) for role in ("blinds", "big_blind")) and _has_other_stakes(line):
        small, big = 0, 0
    elif line["blinds"] and not (line["small_blind"] and line["big_blind"]):
        small, big, *ante = blinds_in(line["blinds"])
    elif not line["big_blind"] and "/" in line["small_blind"]:
        small, big, *ante = blinds_in(line["small_blind"])
    elif "big_blind" not in line.cells and line["small_blind"]:
        small = amount_in(line["small_blind"])
        big = 2 * small
    elif not line["big_blind"]:
        raise Refused(_("it has no big blind."))
    elif "small_blind" in line.cells and search_key(line["small_blind"]) in _MISSING:
        raise Refused(_("it has no small blind."))
    else:
        big = amount_in(line["big_blind"])
        small = big // 2
        if line["small_blind"]:
            small = amount_in(line["small_blind"])
    if words.plain(line["ante"]) in ("bb", "bba", "big blind"):
        return [small, big, big]
    if search_key(line["ante_kind"]) in ("true", "yes") and not (ante or line["ante"]):
        if words.ante_kind_in(line.headings["ante_kind"]) != "big_blind":
            raise Refused(_("it has an ante, but does not say how much."))
        return [small, big, big]
    if line["ante"] == "-1":  # a clock's "none"
        return [small, big, 0]
    return [small, big, amount_in(line["ante"]) or sum(ante) or _ante_in_note(line)]


def _ante_in_note(line: Line) -> int:
    said = re.fullmatch(
        rf"(?:bb )?antes?:? [$€£]?({NUMBER})|[$€£]?({NUMBER}) (?:bb )?ante", search_key(line["note"])
    )
    if not said or "ante" in line.cells:
        return 0
    return amount_in(said[1] or said[2])


def bets_of(line: Line) -> list[int]:
    if is_blank(line["bets"]):
        return [amount_in(line["small_bet"]), amount_in(line["big_bet"])]
    return blinds_in(line["bets"])[:2]


def size_of(line: Line) -> int:
    """Its largest stake, to tell whether the levels rise."""
    numbers = re.findall(NUMBER, search_key(" ; ".join(line[role] for role in STAKES)))
    return max((number_in(number) or 0 for number in numbers), default=0)


def _has_other_stakes(line: Line) -> bool:
    return any(
        re.match(r"\W*[\d\W]*[1-9]", line[role]) for role in ("bets", "small_bet", "big_bet", "button_blind")
    )


def break_note(line: Line) -> str:
    if line["note"] and (line["type"] or search_key(line["note"]) != "break"):
        return line["note"]
    for cell in line.row.cells:
        if re.search("(?i)dinner|lunch|supper", cell):
            return cell
    return ""


def break_remark(line: Line) -> str:
    """What a break's row says besides that it is one and how long: "colour up the 25s"."""
    others = [line[role] for role in ("game", "limit", "ante_kind", "start")]
    remarks = (remark_in(cell) for cell in line.row.filled if cell not in others)
    return ", ".join(dict.fromkeys(filter(None, remarks)))[:_LONGEST_REMARK]


def remark_in(cell: str) -> str:
    said = _LENGTH.sub(" ", cell).split()
    while said and _says_only_break(said[0]):
        del said[0]
    remark = " ".join(said).strip(" -–—*=_,;:")
    if remark.startswith("(") and remark.endswith(")"):
        remark = remark[1:-1]
    if is_blank(remark) or words.FLAG.fullmatch(search_key(remark)):
        return ""
    return remark


def _says_only_break(word: str) -> bool:
    key = search_key(word)
    return bool(words.BREAK.search(key) or _ONLY_COUNTS.fullmatch(key))


def is_blank(cell: str) -> bool:
    return bool(words.NOTHING.fullmatch(search_key(cell).replace("0", "")))


def has_blinds(line: Line) -> bool:
    cell = search_key(line["big_blind"] or line["blinds"])
    small_tells_both = "/" in line["small_blind"] or "big_blind" not in line.cells
    if small_tells_both and not (line["big_blind"] or line["blinds"]):
        cell = search_key(line["small_blind"])
    staked = bool(re.match(r"\W*t?[\d\W]*[1-9]", cell)) and cell != "-1"
    if not staked and not _has_other_stakes(line):
        return False
    return "min" not in cell and not words.BREAK.search(search_key(f"{line['small_blind']} {cell}"))


def is_remark_on_breaks(text: str) -> bool:
    return bool(
        re.search(r"\b(?:every|total|including|incl|breaks|each|(?:after|until|through) the)\b", text)
    )


def is_aside(line: Line, lines: list[Line]) -> bool:
    """A title, total or remark, as against a level with a mistake in it."""
    if line.is_text:
        return not _is_spoilt_level(line, lines)
    amounts = [line[role] for role in ("small_blind", *STAKES)]
    numbers = sum(bool(re.match(r"\W*\d", cell)) for cell in amounts)
    first = search_key(line.text)
    if re.match(r"\W*[^\W\d]|[#*]", first) and words.ASIDE.search(first[:30]) and not line["level"].isdigit():
        if re.search(r"\d ?[-/] ?\d", line["blinds"] + line["bets"]):
            return False
        return numbers < 2 or first.startswith(("total", "sum", "gesamt"))
    if numbers or line.fault:
        return False
    if line is lines[0] and not re.search(r"\d", first):  # units under the header
        return True
    if line is lines[0] and not any(amounts) and _shares_no_details(line, lines):
        return True
    if re.search(r"\d", line["level"]) and len(line["level"]) < 10:
        # A blank line of a form, if no level follows.
        return not any(amounts) and not any(
            has_blinds(each) and each.row.line > line.row.line for each in lines
        )
    return sum(map(bool, amounts)) < 2 and not (any(amounts) and re.match(r"\d", line["minutes"]))


def _shares_no_details(line: Line, lines: list[Line]) -> bool:
    """A database may list the structure's own record above its levels, with other keys filled."""
    own = [n for n, cell in enumerate(line.row.cells) if cell and not any(each.row[n] for each in lines[1:])]
    return bool(own) and not line["minutes"] and not set(line.cells.values()) & {line.row[n] for n in own}


def _is_spoilt_level(line: Line, lines: list[Line]) -> bool:
    """Text among the levels that begins like one, such as `50/1OO`, must not be passed over."""
    text = search_key(line.text)
    if words.BREAK.search(text) or words.COLOUR_UP.search(text) or words.ASIDE.search(text) or "~~" in text:
        return False
    if re.match(rf"(?:{words.LEVEL} ?\d+\W+|\d+[.):]? )?\d[\d,.]*k? ?/ ?\w", text):
        return "%" not in text
    among = any(has_blinds(each) and each.row.line > line.row.line for each in lines)
    return among and bool(re.fullmatch(rf"[\d\W]*\d[\d\W]*|{words.LEVEL} ?\d+\W+\d.*", text))
