from datetime import UTC, date, datetime
from itertools import islice

import pytest
from msgspec.structs import replace

from tourney.club.calendar import Calendar
from tourney.club.recurring_events import RecurringEvent
from tourney.errors import Refused

HOUR, DAY = 60, 24 * 60
SATURDAYS = RecurringEvent("Pub", "turbo", weekday=5, time="7:30pm", zone="Europe/London", season="Winter")


@pytest.mark.parametrize(
    ("repeat", "days"),
    [
        ("weekly", [(1, 2), (1, 9), (1, 16)]),
        ("fortnightly", [(1, 2), (1, 16), (1, 30)]),
        ("first", [(1, 2), (2, 6), (3, 6)]),
        ("fourth", [(1, 23), (2, 27), (3, 27)]),
        ("last", [(1, 30), (2, 27), (3, 27)]),
    ],
)
def test_a_game_falls_on_its_days(repeat, days):
    game = RecurringEvent("G", repeat=repeat, first_day=date(2026, 1, 1))
    assert [(day.month, day.day) for day in islice(game.days_from(date(2025, 6, 1)), 3)] == days


def test_the_start_keeps_to_its_zones_wall_clock_through_summer_time():
    def utc(game, *day):
        return f"{datetime.fromtimestamp(game.start_on(date(*day)) / 1000, UTC):%d %H:%M}"

    game = RecurringEvent("G", zone="America/New_York")
    assert [utc(game, 2026, 10, 30), utc(game, 2026, 11, 6)] == ["30 23:00", "07 00:00"]
    assert utc(replace(game, time="02:30"), 2026, 3, 8) == "08 07:30"


def test_a_night_is_made_once_on_its_day_from_the_preset_with_a_countdown(night):
    calendar = Calendar(night.club)
    calendar.save(SATURDAYS)
    assert not calendar.due() and not calendar.missed()
    night.wait(12 * HOUR)
    (due,) = calendar.due()
    state = calendar.make(due).state
    assert (state.name, state.settings.season) == ("Pub 17 Oct 2026", "Winter")
    assert state.starts_at - night.time == 11.5 * 3_600_000
    assert state.levels[0].minutes == night.club.presets.get("turbo").levels[0].minutes
    with night.another_process() as other:
        assert not Calendar(other).due() and Calendar(other).make(due).id == 1
    night.club.delete(1)
    assert not calendar.due()


def test_only_the_latest_missed_night_is_offered_and_it_gets_no_countdown(night):
    calendar = Calendar(night.club)
    calendar.save(SATURDAYS)
    night.wait(60 * DAY)
    (missed,) = calendar.missed()
    assert missed.day == date(2026, 12, 12) and not calendar.due() and not night.club.tournaments()
    state = calendar.make(missed).state
    assert (state.name, state.starts_at) == ("Pub 15 Dec 2026", None) and not calendar.missed()


def test_a_missed_night_gives_way_to_the_next_and_a_skipped_one_is_not_made(night):
    calendar = Calendar(night.club)
    calendar.save(SATURDAYS)
    night.wait(7 * DAY + 13 * HOUR)
    (due,) = calendar.due()
    assert not calendar.missed()
    calendar.skip(due)
    assert not calendar.due()
    calendar.skip(due, False)
    assert [each.day for each in calendar.due()] == [due.day]


def test_adding_or_moving_a_game_misses_nothing(night):
    calendar = Calendar(night.club)
    game = calendar.save(replace(SATURDAYS, weekday=4, time="18:00"))
    assert not calendar.missed()
    night.wait(5 * DAY)
    calendar.save(replace(game, weekday=0))
    assert not calendar.missed() and len(calendar.games()) == 1


@pytest.mark.parametrize(
    "bad", [{"time": "25:00"}, {"zone": "Mars/Base"}, {"zone": "Europe"}, {"preset": "gone"}, {"name": " "}]
)
def test_a_bad_game_is_refused(night, bad):
    with pytest.raises(Refused):
        Calendar(night.club).save(replace(SATURDAYS, **bad))
    assert not Calendar(night.club).games()
