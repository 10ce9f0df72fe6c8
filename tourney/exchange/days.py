"""Dates as files write them. Whether 3/4/2026 is in March or April is settled once for a whole file."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from tourney.text.names import search_key

Order = Literal["day-first", "month-first"]

_LANGUAGES = "en de fr es pt it nl sv da pl cs ru"
_YEAR_FIRST = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:[-/._ ]|年|\. )(\d\d?)(?:[-/._ ]|月|\. )(\d\d?)(?!:?\d)")
_PACKED = re.compile(r"(?<![\d.])(20\d\d)([01]\d)([0-3]\d)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)([-/._]|\. )(\d\d?)\2((?:19|20)?\d\d)(?!:?\d)")
_NO_YEAR = re.compile(r"(?:^|(?<=[ (]))(\d\d?)(/|\.(?=\d\d?\.))(\d\d?)\.?(?=$|[ )])")
_DAY = r"(?<![\d#])(?P<day>\d\d?)(?:st|nd|rd|th|er|o)?(?!:?\d)"
_YEAR = r"(?:(?:,? |,| de |[-/])(?P<year>(?:19|20)\d\d|(?<=[-/])\d\d)(?!:?\d))?"
_MONTH = r"\b(?P<month>[^\W\d_]{3,12})\b\.?"
_WORDED = (
    re.compile(rf"{_DAY}\.?(?:[-/ ]| de | of ){_MONTH}{_YEAR}"),
    re.compile(rf"{_MONTH}[-/ ]{_DAY}{_YEAR}"),
)
_SPREADSHEET_DAY_0 = date(1899, 12, 30)


class Written(NamedTuple):
    year: int
    """0 where none is written."""
    month: int
    day: int
    either_way: bool = False
    """Then `month` is the first number, and `day` the second."""
    text: str = ""


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    months = {"sept": 9}
    for language in _LANGUAGES.split():
        for names in (
            get_month_names("wide", "format", language),
            get_month_names("wide", "stand-alone", language),
            get_month_names("abbreviated", "format", language),
        ):
            for number, name in names.items():
                months.setdefault(search_key(name).rstrip("."), number)
    return months


def is_month(text: str) -> bool:
    found = re.fullmatch(r"([^\W\d_]{3,12})\.?(?:[-/ ']+\d{2,4})?", search_key(text[:30]))
    return bool(found and found[1] in _months())


@lru_cache(maxsize=4096)
def written_in(text: str) -> Written | None:
    """The first date in a cell, a title or a file's name."""
    text = search_key(text[:200])
    if not re.search(r"\d", text):
        return None
    found = _YEAR_FIRST.search(text) or _PACKED.search(text)
    if found:
        return _real(Written(int(found[1]), int(found[2]), int(found[3]), text=found[0]))
    found = _YEAR_LAST.search(text)
    if found:
        return _in_figures(found, _year(found[4]))
    worded = [
        Written(_year(each["year"]), _months()[each["month"]], int(each["day"]), text=each[0])
        for pattern in _WORDED
        for each in pattern.finditer(text)
        if each["month"] in _months()
    ]
    if worded:
        # In "Week 3 Feb 6" the day is the later number.
        return _real(max(worded, key=lambda each: (each.year, text.rfind(each.text))))
    found = _NO_YEAR.search(text)
    if found:
        return _in_figures(found, 0)
    return None


def counted_day(cell: str) -> date | None:
    """In a column of dates: a spreadsheet's count of days, or a program's of seconds or milliseconds."""
    if re.fullmatch(r"[345][0-9]{4}(\.[0-9]+)?", cell):
        return _SPREADSHEET_DAY_0 + timedelta(days=int(cell[:5]))
    if re.fullmatch(r"1[0-9]{9}([0-9]{3})?", cell):
        return date.fromtimestamp(int(cell[:10]))
    return None


def _year(digits: str | None) -> int:
    if digits and len(digits) == 2:
        return 2000 + int(digits) - 100 * (int(digits) > 70)
    return int(digits or 0)


def _in_figures(found: re.Match[str], year: int) -> Written | None:
    first, second = int(found[1]), int(found[3])
    if first > 12 or (found[2].startswith(".") and second <= 12):
        return _real(Written(year, second, first, text=found[0]))
    return _real(Written(year, first, second, second <= 12 and first != second, found[0]))


def _real(written: Written) -> Written | None:
    try:
        date(written.year or 2024, written.month, written.day)
    except ValueError:
        return None
    if written.year and not 1971 <= written.year <= 2100:
        return None
    return written


def day_from(written: Written, order: Order | None, year: int = 0) -> date | None:
    month, day = written.month, written.day
    if written.either_way and order == "day-first":
        month, day = day, month
    try:
        return date(written.year or year, month, day)
    except ValueError:
        return None


def _is_weekly(days: set[date]) -> bool:
    return len(days) > 2 and len({day.weekday() for day in days}) == 1


def order_shown(dates: Iterable[Written]) -> Order | None:
    """By a day above 12, by the same day written plainly elsewhere, or by a weekly game's weekday."""
    every = set(dates)
    shown: set[Order] = set()
    for each in every:
        figures = re.match(r"(\d\d?)[-/_](\d\d?)(?!\d)", each.text)
        if figures and int(figures[1]) > 12:
            shown.add("day-first")
        elif figures and int(figures[2]) > 12:
            shown.add("month-first")
    if not shown:
        sure = {day for each in every if not each.either_way and (day := day_from(each, None))}
        orders: tuple[Order, ...] = ("day-first", "month-first")
        for order in orders:
            days = {day for each in every if each.either_way and (day := day_from(each, order))}
            if days & sure or _is_weekly(days) or (days and _is_weekly(days | sure)):
                shown.add(order)
    if len(shown) == 1:
        return shown.pop()
    return None
