"""A game that comes round again, and the days on which it falls."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

from tourney.errors import Refused
from tourney.text import Message, _
from tourney.text.dates import weekday_name
from tourney.text.labels import Labels

Repeat = Literal["weekly", "fortnightly", "first", "second", "third", "fourth", "last"]
REPEAT_NAMES = Labels[Repeat](
    {
        "weekly": Message("Every week"),
        "fortnightly": Message("Every other week"),
        "first": Message("First of the month"),
        "second": Message("Second of the month"),
        "third": Message("Third of the month"),
        "fourth": Message("Fourth of the month"),
        "last": Message("Last of the month"),
    }
)
_RHYTHMS: dict[Repeat, Message] = {
    "weekly": Message("Every {weekday} at {time}"),
    "fortnightly": Message("Every other {weekday} at {time}"),
    "first": Message("First {weekday} of the month at {time}"),
    "second": Message("Second {weekday} of the month at {time}"),
    "third": Message("Third {weekday} of the month at {time}"),
    "fourth": Message("Fourth {weekday} of the month at {time}"),
    "last": Message("Last {weekday} of the month at {time}"),
}

_WEEK = timedelta(weeks=1)
_WEEKS_OF_A_MONTH = ("first", "second", "third", "fourth", "fifth")


class RecurringEvent(Struct, frozen=True):
    """Its time is the wall clock's in its zone, so summer time and a travelling laptop do not move it."""

    name: str
    preset: str = "last"
    repeat: Repeat = "weekly"
    weekday: int = 4
    """0 is Monday."""
    time: str = "19:00"
    zone: str = ""
    first_day: date | None = None
    """No night is earlier. A fortnightly game counts its weeks from here."""
    season: str = ""
    """Empty leaves the preset's own."""
    countdown: bool = True
    settled: tuple[date, ...] = ()
    """The recent and coming days whose tournament has been made, or which were skipped."""
    id: str = ""

    @property
    def rhythm(self) -> str:
        return _RHYTHMS[self.repeat].format(weekday=weekday_name(self.weekday), time=self.time)

    def day_at(self, moment: int) -> date:
        return datetime.fromtimestamp(moment // 1000, zone_called(self.zone)).date()

    def start_on(self, day: date) -> int:
        """A time that summer time skips falls an hour later, and one that it repeats is the first."""
        start = datetime.combine(day, time.fromisoformat(self.time), zone_called(self.zone))
        return int(start.timestamp()) * 1000

    def days_from(self, day: date) -> Iterator[date]:
        day = max(day, self.first_day or day)
        day += timedelta(days=(self.weekday - day.weekday()) % 7)
        while True:
            if self._falls_on(day):
                yield day
            day += _WEEK

    def _falls_on(self, day: date) -> bool:
        if self.repeat == "fortnightly":
            return (day - (self.first_day or date.min)).days // 7 % 2 == 0
        if self.repeat == "last":
            return (day + _WEEK).month != day.month
        return self.repeat in ("weekly", _WEEKS_OF_A_MONTH[(day.day - 1) // 7])


def zone_called(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        raise Refused(
            _(
                'There is no time zone "{name}": write one like {example}.',
                name=name[:40],
                example="Europe/London",
            )
        ) from None


def local_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        return zone_called(get_localzone_name() or "UTC").key
    except (Refused, LookupError, ValueError, OSError):
        return "UTC"
