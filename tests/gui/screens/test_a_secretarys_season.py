"""A league's secretary types in a night, sets the points and plans the next game."""

from datetime import date, datetime, timedelta

import pytest
from msgspec.structs import replace

from tests.gui.inspecting import cut_off
from tourney.club import accounts, roster_edits
from tourney.club.calendar import Calendar
from tourney.club.recurring_events import RecurringEvent
from tourney.club.seasons import Season, Seasons
from tourney.club.standings import standings
from tourney.club.typed_days import read_day
from tourney.floor.actions import clock_actions, settings_actions
from tourney.gui.screens.league.rules_form import RulesForm
from tourney.gui.screens.setup.times import start_in
from tourney.gui.widgets import ListView
from tourney.league.place_points import places_in
from tourney.league.rules import Rules
from tourney.sheets.schedule import schedule
from tourney.text.dates import day_of

POINTS = "Points by place, as 20, 15, 12, or a formula (n players, place r)"


def type_in(app, user, buy_in=""):
    roster_edits.add(app.club, "Priya Shah")
    roster_edits.add(app.club, "Maureen Tibbs")
    app.show("league", tab="nights")
    user.press("T")
    user.paste("Priya $12\nGaz 8\nMo\nRon")
    user.select("Mo", user.all(ListView)[-1], column=1)
    user.choose("Someone else on the roster")
    user.choose("Maureen Tibbs")
    user.fill("Buy-in", buy_in)
    user.click("Add the night")


def books(club):
    figures = accounts.totals(accounts.report(club).nights)
    table = standings(club, "all")
    profits = {table.names[line.player]: table.profit(line) for line in table.lines}
    return [figures[each] for each in ("taken", "added", "prizes", "owed", "to_pay")], profits


@pytest.mark.parametrize(("buy_in", "added"), [(500, 0), (400, 400), (600, 0)])
def test_a_buy_in_is_unknown_until_it_is_given_and_then_changes_no_prize(app, user, club, buy_in, added):
    type_in(app, user)
    assert books(club) == ([0] * 5, dict.fromkeys(["Priya Shah", "Gaz", "Maureen Tibbs", "Ron"]))
    night = club.tournament()
    night.act(settings_actions.change_settings, replace(night.state.settings, buy_in=buy_in), True)
    figures, profits = books(club)
    assert figures == [4 * buy_in, added, 2000, 0, 0]
    assert list(profits.values()) == [1200 - buy_in, 800 - buy_in, -buy_in, -buy_in]


def test_a_typed_night_has_a_buy_in_but_no_set_up_to_repeat(app, user, club):
    type_in(app, user, "5")
    assert books(club)[0] == [2000, 0, 2000, 0, 0]
    user.press("Ctrl+N")
    assert user.field("source").text != "Same as last time"


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("20/15/12", "20 15 12"),
        ("20,15, 12,", "20 15 12"),
        ("20-15-12", "20 15 12"),
        ("10; 7,5", "10 7.5"),
        ("10", ""),
        ("100 / r", ""),
        ("1,000, 500", ""),
    ],
)
def test_lists_of_points(text, places):
    assert places_in(text) == tuple(places.split())


def test_points_by_place_are_a_plain_list(app, user, club):
    seasons = Seasons(club)
    RulesForm(app, seasons.save(Season("Spring", rules=Rules("20/2"))), lambda _name: None)
    user.settle()
    user.click("Save")
    assert seasons.find("Spring").rules.formula == "20/2"
    RulesForm(app, seasons.find("Spring"), lambda _name: None)
    user.settle()
    user.fill("Points", "Table")
    assert user.field(POINTS).get() == "125, 100, 75, 50, 40, 30, 20, 10"
    assert user.field("Points").text == "Table"
    user.fill("Points", "Fixed places")
    user.fill(POINTS, "20/15/12")
    assert not cut_off(app.panels[-1])
    user.click("Save")
    assert seasons.find("Spring").rules.formula == "switch(r, 1, 20, 2, 15, 3, 12, 1)"


def test_a_night_next_week_keeps_its_start_and_is_in_the_calendar_once(app, user, club):
    day = day_of(club.now()) + timedelta(days=7)
    start = int(datetime(day.year, day.month, day.day, 19, 30).timestamp()) * 1000
    user.press("Ctrl+N")
    user.fill("date", str(day))
    user.fill("start", "7.30")
    user.fill("prizes", "a prize table of our own")
    user.fill("Name", "Red Lion")
    user.click("Save")
    user.click("Create")
    night = app.tournament
    assert night.state.settings.payouts.name == "Red Lion"
    plan = schedule(night.state, club.now())
    assert (night.state.starts_at, plan.slots[0].begins, plan.notes) == (None, start, [])
    calendar = Calendar(club)
    assert calendar.single_nights() == [night]
    app.show("tournaments", tab="calendar")
    user.settle()
    assert night.name in user.rows(user.all(ListView)[-1])[0]
    calendar.save(RecurringEvent(name="Thursday", weekday=day.weekday(), time="19:30", preset="freezeout"))
    assert calendar.make(next(each for each in calendar.coming() if each.day == day)) is night
    night.act(clock_actions.plan_start, start)
    night.act(clock_actions.plan_start, None)
    assert night.state.planned_start is None


def test_half_past_seven_is_in_the_evening():
    noon = int(datetime(2026, 3, 5, 12).timestamp()) * 1000
    assert start_in("7.30", noon) == start_in("19:30", noon) != start_in("07.30", noon)


@pytest.mark.parametrize("text", ["5/3/26", "05/03/2026", "5-3-2026", "5.3.26"])
def test_days_in_numbers_follow_the_region(monkeypatch, text):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert read_day(text) == date(2026, 3, 5)
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert read_day("17/12/2026") == read_day("12/17/26") == date(2026, 12, 17)
