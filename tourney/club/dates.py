"""Days, and how the user's locale writes them. A moment is milliseconds since the epoch."""

from datetime import date

from tourney.money.locales import user_locale
from tourney.words import time_of_day


def day_of(moment: int) -> date:
    return date.fromtimestamp(moment // 1000)


def day_text(day: date) -> str:
    """`25 Dec 2026`."""
    from babel.dates import format_date  # slow to load, and most starts show no date

    return format_date(day, "medium", locale=user_locale())


def date_text(moment: int) -> str:
    return day_text(day_of(moment))


def moment_text(moment: int) -> str:
    """`25 Dec 2026 19:47`."""
    return f"{date_text(moment)} {time_of_day(moment)}"
