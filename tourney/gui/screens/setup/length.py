"""When the night starts, and how long it is: by the level, by the hours, or by the time to finish."""

import re
from collections.abc import Callable
from datetime import datetime, time
from functools import partial

from tourney.club.actions.times import next_time_of_day
from tourney.club.seasons import read_day
from tourney.errors import Refused
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Structure
from tourney.gui.screens.setup.blinds import designed, level_lengths, with_minutes
from tourney.gui.widgets import Entry, Form
from tourney.planning.designer import hours_text
from tourney.planning.tonight import hours_in
from tourney.text import _
from tourney.text.dates import time_of_day

_LONGEST_GUESSED_NIGHT = 14 * 60


def start_in(text: str, now: int) -> int:
    """`19:30` or `7pm` is the next such time; `14 Mar 2027 12:00` is on that day."""
    dated = re.fullmatch(r"(.{0,20}\d{4}.{0,6}?),? +(\d\d?(?:[:.h]\d\d)? ?(?:[ap]m)?)", text, re.IGNORECASE)
    if not dated and not re.search(r"\d[-/]\d|\d{4}", text):
        return next_time_of_day(text, now)
    if not dated or not (day := read_day(dated[1])):
        raise Refused(
            _(
                "Write the start as {time}, or with its day as {day_and_time}.",
                time="19:30",
                day_and_time="14 Mar 2027 19:30",
            )
        )
    if not 0 <= (day - datetime.fromtimestamp(now / 1000).date()).days <= 3650:
        raise Refused(_("{day} is not in the coming ten years.", day=day))
    start = next_time_of_day(dated[2], int(datetime.combine(day, time()).timestamp() * 1000) - 1)
    if start <= now:
        raise Refused(_("{time} has passed.", time=time_of_day(start)))
    return start


def minutes_until(text: str, start: int) -> int:
    """A night of more than 14 hours is more likely `11:00` typed for 11 pm."""
    end = next_time_of_day(text, start)
    minutes = max(round((end - start) / MINUTE), 1)
    if minutes > _LONGEST_GUESSED_NIGHT:
        raise Refused(
            _(
                "{time} is {hours} after the start. "
                "Write {twelve_hour} or {twenty_four_hour} for the evening, say when it starts, "
                "or give the hours to play.",
                time=time_of_day(end),
                hours=hours_text(minutes),
                twelve_hour="11pm",
                twenty_four_hour="23:00",
            )
        )
    return minutes


class Length:
    """Three fields of which one is filled in: typing in one empties the others."""

    def __init__(self, form: Form, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._minutes = form.entry(_("Minutes a level"), hint=_("Varies"), span=2)
        self._hours = form.entry(_("Or hours to play"), hint=_("Optional"), span=2)
        self._finish = form.entry(_("Or finish at"), hint="23:00", span=2)
        self._fields = (self._minutes, self._hours, self._finish)
        for field in self._fields:
            field.on_change = partial(self._typed_in, field)

    @property
    def field(self) -> Entry:
        return next((field for field in self._fields if field.get()), self._minutes)

    @property
    def designs(self) -> bool:
        return self.field is not self._minutes

    def start_from(self, levels: Structure) -> None:
        if not self.designs:
            shortest, *longer = level_lengths(levels)
            self._minutes.set("" if longer else str(shortest))

    @property
    def by_the_clock(self) -> bool:
        return self.field is self._finish

    def levels(self, setup: Setup, players: int, start: int) -> Structure:
        if self._finish.get():
            return designed(setup, players, minutes_until(self._finish.get(), start))
        if self._hours.get():
            return designed(setup, players, hours_in(self._hours.get()))
        return with_minutes(setup.levels, self._minutes.get())

    def _typed_in(self, typed: Entry) -> None:
        for field in self._fields:
            if field is not typed and typed.get():
                field.set("")
        self._changed()
