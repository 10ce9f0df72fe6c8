import pytest
from msgspec.structs import replace

from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.gui.shell.ticking import until_next_second
from tourney.text.dates import time_of_day


@pytest.fixture
def friday(app, club):
    app.open(club.new("Friday", preset="freezeout"))
    assert {level.minutes for level in app.tournament.state.levels[:3]} == {20}
    app.do("register Ana, Bo, Chen")
    app.show("desk")
    return app.tournament


def shown(app):
    return app.header.level.caption.text, app.header.time.text


def test_45_minutes_without_a_tick(app, user, friday):
    user.press("Space")
    user.sleep(minutes=45)
    assert shown(app) == ("LEVEL 3", "15:00")


def test_one_click_takes_a_sleep_back(app, user, friday):
    user.press("Space")
    user.wait(minutes=2)
    user.sleep(minutes=16)
    assert shown(app) == ("LEVEL 1", "2:00")
    user.click("We were paused")
    assert shown(app) == ("LEVEL 1", "18:00")
    assert "Away for" not in user.text


def test_changes_while_paused_show_and_it_stays_paused(app, user, friday):
    user.press("Space", "Space", "N")
    user.type("Devi\n\n")
    user.press("Ctrl+E")
    user.type("Saturday\n")
    user.wait(minutes=1)
    assert shown(app) == ("LEVEL 1 · PAUSED", "20:00")
    assert (app.header.players.value.text, app.root.title()) == ("4", "Saturday – tourney")


def test_a_level_jump_is_undone_to_the_second(app, user, friday):
    user.press("Space")
    user.wait(seconds=70)
    user.press("Ctrl+T")
    user.fill("Level", "Level 3")
    user.fill("Time left", "12:30")
    user.press("Enter")
    assert shown(app) == ("LEVEL 3", "12:30")
    user.wait(seconds=5)
    user.press("Ctrl+Z")
    assert shown(app) == ("LEVEL 1", "18:45")


def test_a_level_can_be_set_to_end_at_a_time_of_day(app, user, clock, friday):
    user.press("Space", "Ctrl+T")
    user.fill("Or until", time_of_day(clock() + 50 * 60_000))
    user.press("Enter")
    assert shown(app) == ("LEVEL 1", "50:00")


def test_draw_by_the_pagat_rules_shows_an_ante_and_no_blinds(app, user, club):
    settings = replace(club.presets.get().settings, draw_rules="pagat", seats=6)
    app.open(club.create("Draw", Setup(settings, (Level(20, 25, 50, game="draw"),))))
    assert (app.header.level.value.text, app.header.level.note.text.strip()) == ("Ante 25", "bet 50")


def test_the_last_level_holds(app, user, friday):
    user.press("Space")
    user.sleep(minutes=24 * 60)
    assert app.header.time.text == "0:00"
    assert app.header.level.value.text == friday.state.levels[-1].blinds


def test_a_countdown_starts_the_clock(app, user, friday):
    app.clock_controls.count_down()
    user.type("+10\n")
    user.wait(minutes=4)
    assert shown(app) == ("UNTIL THE START", "6:00")
    user.wait(minutes=6)
    assert shown(app) == ("LEVEL 1", "20:00")
    assert friday.state.status == "running"


def test_the_tick_follows_the_clocks_own_second(app, user, clock, friday):
    user.press("Space")
    clock.advance(seconds=0.3)
    assert 700 < until_next_second(app.tournament) < 750
