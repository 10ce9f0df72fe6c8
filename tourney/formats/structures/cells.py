"""One cell of a structure, as people type it: a length, an amount, or blinds together."""

import re
from fractions import Fraction

from tourney.errors import Refused
from tourney.formats.structures.words import HOURS, MINUTES, NOTHING, SECONDS
from tourney.money.amounts import parse_chips
from tourney.text import _
from tourney.text.names import search_key

_DECIMAL = r"\d{1,9}(?:[.,]\d{1,18})?"
LENGTH = re.compile(
    rf"(?<![\d.,:/])(?:(?P<hours>{_DECIMAL})[ -]?{HOURS}(?: ?(?P<and>\d\d?) ?{MINUTES}?)?"
    rf"|(?P<minutes>{_DECIMAL})(?::00)?[ -]?{MINUTES}"
    rf"|(?P<seconds>\d{{1,6}}) ?{SECONDS}(?<![\d ]s))"
    r"(?:(?![^\W_])|(?<=[分钟鐘間\u11ab])(?!\d))\.?"  # these scripts put no space after a word
)
TIME = re.compile(r"(\d{1,3}):(\d\d)(?::(\d\d))?(?: ?([ap])\.?m\b\.?)?")
HANDS = re.compile(r"\d{1,4} ?(?:hands?|hande|manos|mains|maos|mani|ハント|手|раздач\w*)(?!\w)")
NUMBER = r"\d{1,15}(?:[.,'’]\d{1,6}){0,5}(?: 0\d\d\b){0,4}(?: ?k\b|m\b)?"
GROUPED = rf"(?:\d{{1,3}}(?: \d{{3}})+\b|{NUMBER})"
PAIR = re.compile(
    rf"(?<![\w])(?<!\d:)(?<!\d[.,/]){NUMBER}(?:(?: ?/ ?|[-–—])[$€£]?{NUMBER}){{1,2}}(?![\w]|:\d"
    rf"|[.,/]\w)(?: ?\({NUMBER}\))?|^[$€£]?{GROUPED} [-–—] [$€£]?{GROUPED}$"
)
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[-. ]+[a-z]{3}|[a-z]{3}[-. ]+\d\d|\d\d?([/.])\d\d?\1(?:19|20)[1-9]\d"
)
_BETWEEN_BLINDS = re.compile(
    r"(?<=[\dkm万]) ?(?:[/\\|+(–—-]|, | (?=\(?ante)) ?\(?(?:(?:bb ?)?ante:? ?|bba:? ?)?"
)


def written_out(cell: str) -> str:
    """A spreadsheet may save 100000 as `1E+05`."""
    if not re.fullmatch(r"\d(?:[.,]\d{1,12})?[eE]\+\d\d?", cell):
        return cell
    number = _number(cell)
    if number.denominator == 1:
        return str(number)
    return cell


def amount_in(text: str) -> int:
    """Chips; 0 for a blank or a dash."""
    if NOTHING.fullmatch(search_key(text)):
        return 0
    _refuse_date(text)
    text = re.sub(r"(?<=\d)\.00?$", "", text)
    myriads = re.fullmatch(rf"({_DECIMAL})[万萬]", text)
    if myriads:
        return int(_number(myriads[1]) * 10_000)
    return parse_chips(re.sub(r"^[(€£] ?| ?[)€£$*]+$|(?i: ?\(?(?:bba?|ante)\b\)?$)", "", text))


def blinds_in(text: str) -> list[int]:
    """`100/200`, `1k-2k (200)` or `1.000 / 2.000 / 2.000`: the small blind, the big blind and any ante."""
    _refuse_date(text)
    parts = _BETWEEN_BLINDS.split(re.sub("[$€£]", "", search_key(text)).strip())
    if not 2 <= len(parts) <= 3:
        raise Refused(_('"{text}" is not a small and a big blind, such as 100/200.', text=text[:40]))
    if parts[1].endswith("k") and re.fullmatch(r"\d{1,3}[.,]\d\d?", parts[0]):
        parts[0] += "k"  # 1.5/3k
    amounts = [amount_in(part.strip()) for part in parts]
    if parts[1].endswith("k") and parts[0][-1:].isdigit() and amounts[0] * 1000 <= amounts[1]:
        amounts[0] *= 1000  # 1/2k
    return amounts


def _refuse_date(text: str) -> None:
    if _DATE.fullmatch(search_key(text)):
        raise Refused(
            _(
                '"{text}" is a date; a spreadsheet does that to blinds like 5/10 unless the cell is text.',
                text=text,
            )
        )


def minutes_in(text: str, unit: Fraction = Fraction(1)) -> Fraction:
    """`20`, `20 min`, `1h30`, `0:20`, `20:00` or `00:20:00`. A bare number counts in `unit` minutes."""
    words = re.sub(r"^pt(?=\d)", "", search_key(text))  # ISO 8601 has PT20M
    if re.fullmatch(_DECIMAL, words):
        if unit < 1:  # seconds may be grouped, as in 1,200
            words = re.sub(r"[.,](?=\d{3}$)", "", words)
        return _number(words) * unit
    time = TIME.fullmatch(words)
    if time:
        return _minutes_of(int(time[1]), int(time[2]), time[3])
    in_parts = re.fullmatch(r"(?:(\d{1,2})h)?(\d{1,3})m(\d\d?)s", words)
    if in_parts:
        return 60 * int(in_parts[1] or 0) + int(in_parts[2]) + Fraction(int(in_parts[3]), 60)
    minutes = length_in(words)
    if minutes is None:
        raise Refused(_('"{text}" is not a length in minutes.', text=text[:40]))
    return minutes


def length_in(words: str) -> Fraction | None:
    """A length with its unit, anywhere in folded text: `dinner break (45 min)`."""
    found = LENGTH.search(words)
    if not found or words[: found.start()].strip() == "-":
        return None
    hours, more, minutes, seconds = (_number(part or "0") for part in found.groups())
    return hours * 60 + more + minutes + seconds / 60


def _minutes_of(first: int, second: int, third: str | None) -> Fraction:
    """Levels last neither two minutes nor twenty hours, which tells `1:30` from `20:00`. A spreadsheet
    turns a typed `20:00` into `20:00:00`."""
    if first <= 2 or (first <= 4 and third is not None):
        return first * 60 + second + Fraction(int(third or 0), 60)
    return first + Fraction(second, 60)


def minute_of_day(text: str) -> int | None:
    """`19:20`, `7:20 pm`, or a count of minutes."""
    time = TIME.search(search_key(text))
    if time:
        hour = int(time[1])
        if time[4] == "a":
            hour %= 12
        elif time[4] == "p":
            hour = hour % 12 + 12
        return hour * 60 + int(time[2])
    hour_only = re.fullmatch(r"(\d\d?)(?:[.h](\d\d))? ?(?:[ap]m|uhr)", search_key(text))
    if hour_only:
        return int(hour_only[1]) * 60 + int(hour_only[2] or 0)
    count = re.fullmatch(rf"(\d{{1,5}})(?: ?{MINUTES})?", search_key(text))
    if count:
        return int(count[1])
    return None


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))
