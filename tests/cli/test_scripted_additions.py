"""Settings, commands and keys that clubs script against, typed as people type them."""

import icalendar
import pytest

from tourney import Club
from tourney.club.play.rehearsal import Rehearsal
from tourney.errors import Refused
from tourney.exchange.calendar_export import write_calendar
from tourney.planning.brief import Brief
from tourney.planning.designer import design
from tourney.planning.forecast import forecast


@pytest.fixture
def club(tmp_path):
    with Club(tmp_path / "club.tourney") as club:
        yield club


def test_an_hour_of_rebuys_switches_them_on_unless_they_are_refused_by_name(club):
    assert club.new("A", settings={"rebuy.until_minute": 60}).state.settings.rebuy.on
    for off in ({"rebuy": "no"}, {"rebuy.max": 0}, {"rebuy.until_minute": "none"}):
        assert not club.new("B", settings={"rebuy.until_minute": 60} | off).state.settings.rebuy.on


def test_a_break_has_the_game_that_was_being_played(club):
    levels = club.new("A", settings={"game": "plo", "ante": "BB"}).status()["levels"]
    assert any(level["break"] for level in levels) and levels[0]["ante_kind"] == "big_blind"
    assert {(level["game"], level["limit"]) for level in levels} == {("omaha", "pot_limit")}


def test_the_amounts_of_a_deal_can_be_joined_by_and(club):
    night = club.new("A", settings={"buy_in": 128})
    for line in ("register Ana, Bo", "start", "deal Ana $140 and Bo $116"):
        night.do(line)
    assert [player["prize"] for player in night.status()["players"]] == ["140.00", "116.00"]


def test_words_in_the_wrong_order_do_not_become_a_name(club):
    with pytest.raises(Refused, match="register NAME"):
        club.new("A").do("register Gil owes guest")


def test_a_coming_night_with_only_a_date_is_in_the_calendar_all_day(club, tmp_path):
    club.new("Main", settings={"date": "2040-02-06"})
    write_calendar(club, tmp_path / "club.ics")
    [event] = icalendar.Calendar.from_ical((tmp_path / "club.ics").read_bytes()).events
    assert (str(event.start), str(event.end)) == ("2040-02-06", "2040-02-07")


@pytest.mark.parametrize(
    ("settings", "left"),
    [
        ({"tickets_for": "Main", "payouts": "seats 50"}, 4),
        ({"tickets_for": "Main", "payouts": "seats 50", "seats": 3}, 4),
        ({"flight_of": "Main", "day_ends": 2}, 1),
    ],
)
def test_a_linked_night_is_rehearsed_to_its_end(club, settings, left):
    rehearsal = Rehearsal(club.new("A", preset="turbo", settings=settings | {"buy_in": 20}).setup, 10, seed=1)
    assert list(rehearsal) and rehearsal.state.finished
    assert len(rehearsal.state.playing) == left


@pytest.mark.parametrize(("players", "seats"), [(20, 5), (500, 50)])
def test_a_satellite_is_designed_to_reach_its_seats_on_time(players, seats):
    brief = Brief(players, 240, 10_000, (25, 100, 500, 1000), winners=seats)
    finish = forecast(design(brief).levels, players, brief.chips, winners=seats)
    assert abs(finish.likely - 240) <= brief.leeway
