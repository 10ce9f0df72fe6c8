"""Making the day on which an event's flights merge: its rules, its clock and its field."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tourney.club import flights, links
from tourney.club.club import Club
from tourney.club.setting_keys import usual_settings
from tourney.club.setup_keys import setup_with_keys
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import flights as actions
from tourney.floor.actions.settings_actions import change_setup
from tourney.floor.model import clock
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.link import Link
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.state import State
from tourney.store import links as stored_links
from tourney.text import _, listed
from tourney.text.names import clean_name, search_key


class Field(NamedTuple):
    flights: list[Tournament]
    """Those not merged yet, the first made first."""
    event: Tournament | None
    """The tournament of the event's name, if one was set up beforehand."""


def field_of(club: Club, event: str) -> Field:
    found, planned = links.waiting(club, event, "flight"), None
    for night in club.tournaments():
        if search_key(night.name) == search_key(event):
            named = club.open(night.id)
            own = links.sources(club, night.id, "flight")
            if own and named.state.carried is None:
                found += own
                if not named.state.settings.flight_of:
                    planned = planned or named
    return Field(sorted(found, key=lambda flight: flight.id), planned)


def merge(club: Club, name: str, event: str, keys: Mapping[str, object] | None = None) -> Tournament:
    """As `tourney new NAME --merge EVENT`. An event that was set up under this very name becomes the day."""
    with club.together():
        field = field_of(club, event)
        require_ready(club, event, field)
        played = [flight for flight in field.flights if flight.state.entries]
        link = played[0].state.settings.flight_of
        assert link
        carried = flights.brought(club, link, played)
        earliest = min(played, key=lambda flight: _stop(flight.state))
        setup = Setup(_settings(played, field.event), earliest.planned.levels)
        setup = setup_with_keys(setup, keys or {}, club.payout_tables.all())
        if field.event and search_key(field.event.name) == search_key(clean_name(name)):
            day = field.event
            day.act(change_setup, setup)
        else:
            day = club.create(name, setup)
        satellites = links.waiting(club, event, "satellite")
        if field.event:
            satellites += links.sources(club, field.event.id, "satellite")
        for source in field.flights + satellites:
            links.tie(club, source, day.id)
        day.perform(
            lambda state, ctx: [*_where_left(earliest.state, state), *actions.take_in(state, ctx, carried)]
        )
    return day


def add_flight(club: Club, like: Tournament) -> Tournament:
    """Another flight of the same event, with the same rules and levels."""
    assert like.state.settings.flight_of
    event = like.state.settings.flight_of.name
    number = len(field_of(club, event).flights) + 1
    setup = replace(like.planned, settings=replace(like.planned.settings, date=""))
    return club.create(_("{event} flight {number}", event=event, number=str(number)), setup)


def require_ready(club: Club, event: str, field: Field) -> None:
    """A flight that nobody entered is passed over."""
    played = [flight for flight in field.flights if flight.state.entries]
    day = _merged_already(club, event)
    if day and not played:
        raise Refused(_("The flights of {event} are already merged into {day}.", event=event, day=day.name))
    if day and not day.state.started and not day.state.finished:
        raise Refused(
            _(
                "The flights of {event} are already merged into {day}. To add {flight}, use "
                '"{command}" there.',
                event=event,
                day=day.name,
                flight=played[0].name,
                command=f'set flight_of="{day.name}"',
            )
        )
    if not played:
        raise Refused(
            _(
                '{event} has no flight with players. A flight is set up with "{setting}".',
                event=event,
                setting=f"flight_of={event}",
            )
        )
    open_ones = [flight.name for flight in played if not flight.state.bagged]
    if open_ones:
        raise Refused(_("Bag these flights first: {names}.", names=listed(open_ones, most=6)))
    if field.event and (field.event.state.entries or field.event.state.started):
        raise Refused(
            _(
                '{event} has play of its own. To merge that too, rename it and use "{command}" there.',
                event=field.event.name,
                command=f'set flight_of="{event}"',
            )
        )


def _merged_already(club: Club, event: str) -> Tournament | None:
    for night in club.tournaments():
        if stored_links.leading_to(club.file, night.id):
            day = club.open(night.id)
            carried = day.state.carried
            if carried and search_key(event) in (search_key(carried.event.name), search_key(day.name)):
                return day
    return None


def _settings(played: Sequence[Tournament], planned: Tournament | None) -> Settings:
    """The first flight's. A guarantee or added money counts once, and each flight brings its envelopes."""
    every = [flight.state.settings for flight in played]
    first, envelopes = every[0], [amount for each in every for amount in each.envelopes]
    link: Link | None = None
    date = ""
    if planned:
        every.insert(0, planned.state.settings)
        link, date = planned.state.settings.link, planned.state.settings.date
    usual = usual_settings(first.currency)
    paying = next((each for each in every if each.payouts != usual.payouts), first)
    return replace(
        first,
        link=link,
        date=date,
        guarantee=max(each.guarantee for each in every),
        added=max(each.added for each in every),
        payouts=replace(paying.payouts, locked=()),
        round_to=paying.round_to,
        round_to_nearest=paying.round_to_nearest,
        season=next((each.season for each in every if each.season), ""),
        friendly=any(each.friendly for each in every),
        day_ends=next((each.day_ends for each in every if each.day_ends), ()),
        envelopes=tuple(sorted(envelopes, reverse=True)),
        early_chips=0,
        expected_players=None,
        seat_on_entry=False,
    )


def _stop(flight: State) -> tuple[int, int, int]:
    reading = clock.read(flight, flight.finished_at or 0)
    return reading.number, reading.row, -reading.remaining


def _where_left(flight: State, day: State) -> list[Event]:
    """A day that ended with a level, or in a break, goes on with the next level whole."""
    reading = clock.read(flight, flight.finished_at or 0)
    row, remaining = min(reading.row, len(day.levels) - 1), reading.remaining
    if row < clock.last_row(day.levels) and (reading.on_break or not remaining):
        row = next(at for at in range(row + 1, len(day.levels)) if not day.levels[at].is_break)
        remaining = clock.length(day.levels[row])
    level = day.levels[row]
    events: list[Event] = [ev.ClockSet(level.id, min(remaining, clock.length(level)))]
    if flight.coloured_up:
        events.append(ev.ColouredUp(flight.coloured_up, 0))
    return events
