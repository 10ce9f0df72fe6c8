"""A day of the calendar, as people type it."""

import re
from contextlib import suppress
from datetime import date, datetime

from tourney.errors import Refused
from tourney.text import _
from tourney.text.dates import day_as_shown, day_in_numbers, day_text


def read_day(text: str) -> date | None:
    """None for no text. 1/2/2026 is read as the computer's region writes it, or else refused."""
    words = " ".join(text.replace(",", " ").split())
    words = re.sub(r"(?i)(?<=[0-9])(st|nd|rd|th)\b( of\b)?|(?<=\bsep)t\b", "", words)
    for form in ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"):
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    day = day_as_shown(words) or day_in_numbers(words)
    if words and day is None:
        example = date(2026, 9, 1)
        raise Refused(_("Write a day as {one} or {other}.", one=example.isoformat(), other=day_text(example)))
    return day
