"""Days, times of day and the clock's digits. A moment is milliseconds since the epoch."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import product

from tourney.text.language import current_language
from tourney.text.locales import user_locale

_A_MONDAY = date(2024, 1, 1)


def day_of(moment: int) -> date:
    return date.fromtimestamp(moment // 1000)


def day_text(day: date) -> str:
    """`25 Dec 2026`, as the computer's region writes it."""
    from babel.dates import format_date

    return _worded(format_date(day, "medium", locale=current_language().date_locale))


def day_as_shown(text: str) -> date | None:
    """The day that `day_text` writes like this, whatever the case and punctuation."""
    words = re.findall(r"\w+", text.casefold())
    numbers = [int(digits) for digits in re.findall("[0-9]{1,4}", text[:40])]
    for year, month, number in product(numbers, range(1, 13), numbers):
        with suppress(ValueError):
            day = date(year, month, number)
            if year > 999 and re.findall(r"\w+", day_text(day).casefold()) == words:
                return day
    return None


def day_in_numbers(text: str) -> date | None:
    """`17/12/2026` anywhere, and `5/3/26` where the computer's region says which number is the day."""
    from babel.dates import get_date_format

    found = re.fullmatch(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4}|[0-9]{2})", text)
    if not found:
        return None
    first, second, year = map(int, found.groups())
    order = re.sub("[^dMy]", "", get_date_format("short", user_locale()).pattern)[0]
    if year < 100:
        if order == "y":
            return None
        year += 2000
    days = set()
    # Computers that were never told their region say `en_US` too.
    is_told = user_locale() != "en_US" and order != "y"
    for leads, month, day in (("d", second, first), ("M", first, second)):
        if leads == order or not is_told:
            with suppress(ValueError):
                days.add(date(year, month, day))
    if len(days) == 1:
        return days.pop()
    return None


def month_comes_first() -> bool:
    """In the numbers of a date, as the computer's region writes them."""
    from babel.dates import get_date_format

    pattern = get_date_format("short", user_locale()).pattern
    return pattern.index("M") < pattern.index("d")


def date_text(moment: int) -> str:
    return day_text(day_of(moment))


def day_parts_text(day: date, parts: str) -> str:
    """Some parts of a day, named as Unicode does: `EEEE` is `Friday`, and `MMMd` is `25 Dec`."""
    from babel.dates import format_date, format_skeleton

    locale = current_language().day_parts_locale
    if len(set(parts)) == 1:
        return _worded(format_date(day, parts, locale=locale))
    return _worded(format_skeleton(parts, day, locale=locale))


def _worded(day: str) -> str:
    language = current_language()
    if language.locale.startswith("en"):
        day = re.sub(r"\bSept\b", "Sep", day)  # three letters, like the other months
    if language.locale.startswith("pt"):
        day = day.replace(" de ", " ")  # `25 dez. 2026` is as usual, and fits a column
    return language.from_babel(day)


def weekday_name(weekday: int) -> str:
    """0 is Monday."""
    return day_parts_text(_A_MONDAY + timedelta(days=weekday), "EEEE")


def time_of_day(moment: int) -> str:
    """`19:47` or `7:47 PM`, on this computer's clock. Every field for a time reads both."""
    local = datetime.fromtimestamp(moment // 1000)
    if not current_language().twelve_hours:
        return f"{local.hour:02}:{local.minute:02}"
    half = ("AM", "PM")[local.hour // 12]
    return f"{local.hour % 12 or 12}:{local.minute:02} {half}"


def widest_time() -> str:
    """For measuring a column."""
    if current_language().twelve_hours:
        return "00:00 AM"
    return "00:00"


def clock_text(seconds: int) -> str:
    """`12:47`, or `2:59:59` from an hour up."""
    minutes, second = divmod(max(seconds, 0), 60)
    hours, minute = divmod(minutes, 60)
    if hours:
        return f"{hours}:{minute:02}:{second:02}"
    return f"{minute}:{second:02}"


def moment_text(moment: int) -> str:
    """`25 Dec 2026 19:47`."""
    return f"{date_text(moment)} {time_of_day(moment)}"
