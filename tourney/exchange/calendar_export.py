"""The club's calendar as an iCalendar file (RFC 5545): its regular games, and other planned nights."""

from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

import icalendar

from tourney.club.calendar import Calendar, GameNight
from tourney.club.club import Club
from tourney.club.recurring_events import RecurringEvent, zone_called
from tourney.errors import Refused
from tourney.safe_write import write_whole
from tourney.text import _
from tourney.text.dates import day_of

_LENGTH = timedelta(hours=4)
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_WEEK_OF_MONTH = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_YEARS_OF_ZONE_RULES = 15


def write_calendar(club: Club, path: Path) -> None:
    if path.suffix.lower() != ".ics":
        raise Refused(_("The name {file} must end in {ending}.", file=path.name, ending=".ics"))
    games = Calendar(club).games()
    events = [*(_series(club, game) for game in games), *_single_nights(club, games)]
    if not events:
        raise Refused(_("The calendar is empty: add a regular game, or give a tournament a start time."))
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//tourney//calendar//EN")
    calendar.add("version", "2.0")
    if club.name:
        calendar.add("x-wr-calname", icalendar.vText(club.name))
    first = date(min(event.start.year for event in events) - 1, 1, 1)
    last = date(_moment(club.now()).year + _YEARS_OF_ZONE_RULES, 1, 1)
    for zone in sorted({game.zone for game in games} - {"UTC", ""}):
        calendar.add_component(icalendar.Timezone.from_tzinfo(zone_called(zone), zone, first, last))
    for event in events:
        calendar.add_component(event)
    write_whole(path, calendar.to_ical())


def _series(club: Club, game: RecurringEvent) -> icalendar.Event:
    first = next(game.days_from(game.first_day or game.day_at(club.now())))
    event = _event(club, game.id, game.name, _start(game, first))
    event.add("rrule", _rule(game))
    calendar = Calendar(club)
    for day in sorted(game.settled):
        is_a_night = next(game.days_from(day)) == day  # the game may have been moved since
        if is_a_night and not calendar.tournament_of(GameNight(game, day)):
            event.add("exdate", _start(game, day))
    return event


def _rule(game: RecurringEvent) -> dict[str, str | int]:
    weekday = _WEEKDAYS[game.weekday]
    if game.repeat == "weekly":
        return {"freq": "WEEKLY", "byday": weekday}
    if game.repeat == "fortnightly":
        return {"freq": "WEEKLY", "interval": 2, "byday": weekday}
    return {"freq": "MONTHLY", "byday": f"{_WEEK_OF_MONTH[game.repeat]}{weekday}"}


def _single_nights(club: Club, games: list[RecurringEvent]) -> list[icalendar.Event]:
    events = []
    for night in club.tournaments():
        if night.started_at or any(night.uid.startswith(f"{game.id}-") for game in games):
            continue
        start = club.open(night.id).state.planned_start
        if start:
            events.append(_event(club, night.uid, night.name, _moment(start)))
        elif night.dated_at:
            events.append(_event(club, night.uid, night.name, day_of(night.dated_at), timedelta(days=1)))
    return events


def _event(club: Club, uid: str, name: str, start: date, length: timedelta = _LENGTH) -> icalendar.Event:
    event = icalendar.Event()
    event.add("uid", f"{uid}@tourney")
    event.add("dtstamp", _moment(club.now()))
    # Calendars take a known event again only if this number has grown.
    event.add("sequence", club.now() // 60_000)
    event.add("summary", name)
    event.add("dtstart", start)
    event.add("duration", length)
    return event


def _start(game: RecurringEvent, day: date) -> datetime:
    return datetime.combine(day, time.fromisoformat(game.time), zone_called(game.zone))


def _moment(moment: int) -> datetime:
    return datetime.fromtimestamp(moment // 1000, UTC)
