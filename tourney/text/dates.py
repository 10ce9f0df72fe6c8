"""Days, times of day and the clock's digits. A moment is milliseconds since the epoch."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache

from tourney.text.language import current_language
from tourney.text.locales import user_locale

_A_MONDAY = date(2024, 1, 1)


def day_of(moment: int) -> date:
    return date.fromtimestamp(moment // 1000)


def day_text(day: date) -> str:
    """`25 Dec 2026`, as the computer's region writes it."""
    from babel.dates import format_date

    return current_language().from_babel(format_date(day, "medium", locale=user_locale()))


def date_text(moment: int) -> str:
    return day_text(day_of(moment))


def day_parts_text(day: date, parts: str) -> str:
    """Some parts of a day, named as Unicode does: `EEEE` is `Friday`, and `MMMd` is `25 Dec`."""
    from babel.dates import format_date, format_skeleton

    language = current_language()
    if len(set(parts)) == 1:
        return language.from_babel(format_date(day, parts, locale=language.locale))
    return language.from_babel(format_skeleton(parts, day, locale=language.locale))


def weekday_name(weekday: int) -> str:
    """0 is Monday."""
    return day_parts_text(_A_MONDAY + timedelta(days=weekday), "EEEE")


def time_of_day(moment: int) -> str:
    """`19:47`, on this computer's clock."""
    local = datetime.fromtimestamp(moment // 1000)
    return _time_text(local.hour, local.minute, current_language().locale)


def clock_text(seconds: int) -> str:
    """`12:47`, or `2:59:59` from an hour up."""
    minutes, second = divmod(max(seconds, 0), 60)
    hours, minute = divmod(minutes, 60)
    if hours:
        return f"{hours}:{minute:02}:{second:02}"
    return f"{minute}:{second:02}"


@lru_cache(maxsize=2048)
def _time_text(hour: int, minute: int, locale: str) -> str:
    from babel.dates import format_time

    return format_time(time(hour, minute), "short", locale=locale)


def moment_text(moment: int) -> str:
    """`25 Dec 2026 19:47`."""
    return f"{date_text(moment)} {time_of_day(moment)}"
