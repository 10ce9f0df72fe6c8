"""Gives the nights of one file their days."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tourney.exchange.days import Order, Written, counted_day, day_from, order_shown, written_in
from tourney.exchange.line_marks import stamp_of

_SMALL_HOURS = re.compile(r"(?i)(?<![\d:])(0?[0-5]:[\d:]+(?![\d:]|\W?pm)|12:[\d:]+\W?am)")


class Dating:
    def __init__(self, texts: Iterable[str], order: Order | None) -> None:
        """`texts` are those of the file that may hold a date."""
        self.order = order or order_shown(filter(None, map(written_in, texts)))
        self.either_way: Written | None = None
        """The first date met that needs the order."""

    def day(self, text: str, year: int = 0) -> date | None:
        written = written_in(text)
        if written is None:
            return counted_day(text)
        day = day_from(written, self.order, year)
        if day and written.either_way and not self.either_way:
            self.either_way = written
        return day

    def days(self, texts: Sequence[str], titles: Sequence[str]) -> list[date | None]:
        """Dates without a year begin in that of the titles, and go on into the next as a season does."""
        years = (re.search(r"(?<!\d)(20\d\d)(?!\d)", title) for title in titles)
        year = next((int(found[1]) for found in years if found), 0)
        days: list[date | None] = []
        for text in texts:
            day, before = self.day(text, year), next(filter(None, reversed(days)), None)
            if year and day and before and before.month - day.month > 6:
                year += 1
                day = self.day(text, year)
            days.append(day)
        return days


class Post(NamedTuple):
    """A message in a chat's export."""

    line: int
    stamp: str

    def day_of(self, written: str, dating: Dating) -> date | None:
        """The day that it names, or else the evening on which it was sent."""
        sent = dating.day(self.stamp)
        if sent and written:
            day = dating.day(written, sent.year)
            return dating.day(written, sent.year - 1) if day and day > sent else day
        if sent and _SMALL_HOURS.search(self.stamp):
            return sent - timedelta(days=1)
        return sent


def days_posted(lines: Sequence[tuple[int, str]]) -> dict[int, Post]:
    """For each line of a chat, the message that it is part of."""
    posts, post = {}, None
    for line, text in lines:
        stamp = stamp_of(text)
        if stamp:
            post = Post(line, stamp)
        if post:
            posts[line] = post
    return posts
