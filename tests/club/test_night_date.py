from datetime import date

import pytest

from tourney import Club
from tourney.club.accounts import report
from tourney.club.past_nights import past_nights
from tourney.club.seasons import Season, Seasons
from tourney.errors import Refused
from tourney.exchange.exports import all_results
from tourney.sheets.printing import prepare_sheet
from tourney.text.dates import day_of, day_text

DAY = date(2026, 2, 6)


@pytest.fixture
def club(tmp_path):
    with Club(tmp_path / "club.tourney", now=lambda: 1_790_000_000_000) as club:
        yield club


def played(club, name, **settings):
    night = club.new(name, settings=settings)
    for line in ("register Ana, Bo", "start", "out Bo"):
        night.do(line)
    return night


def test_a_night_entered_afterwards_counts_on_its_date(club):
    played(club, "Tonight")
    night = played(club, "Earlier", date="2026-02-06")
    assert [each.name for each in past_nights(club)] == ["Earlier", "Tonight"]
    assert [each.name for each in report(club, DAY, DAY).nights] == ["Earlier"]
    assert all_results(club).rows[0][:2] == ("2026-02-06", "Earlier")
    assert prepare_sheet("results", club, night, "").head.date == day_text(DAY)
    assert club.last_time().state.name == "Tonight"


def test_the_date_picks_the_season_and_can_be_set_cleared_and_undone(club):
    seasons = Seasons(club)
    seasons.save(Season("Winter", first_day=date(2026, 1, 1), last_day=date(2026, 3, 1)))
    night = played(club, "Earlier")
    for line, nights in [("set date=6 Feb 2026", 1), ("set date=none", 0), ("undo", 1)]:
        night.do(line)
        assert len(seasons.nights(seasons.find("Winter"))) == nights


def test_the_date_is_listed_at_once_and_no_other_night_inherits_it(club):
    night = club.new("Earlier", settings={"date": "2026-02-06"})
    assert day_of(club.tournaments()[0].date) == DAY
    club.presets.save("Ours", night.planned)
    assert club.presets.get("Ours").settings.date == club.presets.last().settings.date == ""


@pytest.mark.parametrize("text", ["6/2/2026", "2026-02-30", "0026-02-06", "soon"])
def test_a_day_that_is_unclear_or_impossible_is_refused(club, text):
    with pytest.raises(Refused, match=r"^date: "):
        club.new("Earlier", settings={"date": text})
