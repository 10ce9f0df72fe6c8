"""A day typed in the window. What was understood can be shown there, so the region's order is no guess."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.gui.widgets import Entry
from tourney.text.dates import day_text, month_comes_first


def typed_day(text: str, latest: date | None = None) -> date | None:
    """Without a year, it is the last such day up to `latest`."""
    text = text.strip()
    if latest and text:
        for year in (latest.year, latest.year - 1):
            with suppress(Refused):
                day = typed_day(_with_year(text, year))
                if day and day <= latest:
                    return day
    found = re.fullmatch(r"([0-9]{1,2})[/-]([0-9]{1,2})[/-]([0-9]{4}|[0-9]{2})", text)
    try:
        return read_day(text)
    except Refused:
        if not (found and month_comes_first()):
            raise
        month, number, year = map(int, found.groups())
        with suppress(ValueError):
            return date(year + 2000 * (year < 100), month, number)
        raise


def year_from(first: date) -> date:
    """The last day of the year that begins then. As `latest`, it gives the first such day from `first` on."""
    if first.year == date.max.year:
        return date.max
    return date(first.year + 1, first.month, 1) + timedelta(days=first.day - 2)


def _with_year(text: str, year: int) -> str:
    found = re.fullmatch(r"([0-9]{1,2}([/.-])[0-9]{1,2})\.?", text)
    if found:
        return f"{found[1]}{found[2]}{year}"
    return f"{text} {year}"


def spell_out_on_leaving(entry: Entry, latest: Callable[[], date]) -> None:
    def spell_out(_event: object) -> None:
        with suppress(Refused):
            day = typed_day(entry.get(), latest())
            if day and entry.get() != day.isoformat():
                entry.set(day_text(day))

    entry.field.bind("<FocusOut>", spell_out, add=True)
