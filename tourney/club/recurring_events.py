"""A game that comes round again, and the days on which it falls."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

from tourney.errors import Refused

Repeat = Literal["weekly", "fortnightly", "first", "second", "third", "fourth", "last"]
REPEATS: dict[Repeat, str] = {
    "weekly": "Every {}",
    "fortnightly": "Every other {}",
    "first": "First {} of the month",
    "second": "Second {} of the month",
    "third": "Third {} of the month",
    "fourth": "Fourth {} of the month",
    "last": "Last {} of the month",
}
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_WEEK = timedelta(weeks=1)
_WEEKS_OF_A_MONTH = ("first", "second", "third", "fourth", "fifth")


class Game(Struct, frozen=True):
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
        return f"{REPEATS[self.repeat].format(WEEKDAYS[self.weekday])} at {self.time}"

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
        raise Refused(f'There is no time zone "{name[:40]}": write one like Europe/London.') from None


def local_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        return zone_called(get_localzone_name() or "UTC").key
    except (Refused, LookupError, ValueError, OSError):
        return "UTC"
