import time

import pytest
from msgspec.structs import replace

from tests.night import SEVEN_PM, levels, register
from tourney import Refused
from tourney.floor.actions import clock_actions
from tourney.floor.model import clock
from tourney.floor.model.structure import Level
from tourney.text.dates import time_of_day

MINUTE = 60_000


def edit(night, change):
    rows = list(night.state.levels)
    change(rows)
    night.tournament.act(clock_actions.edit_structure, rows)


def test_45_minutes_without_a_tick_is_level_3_and_one_sound(night):
    before = night.begin(register(2), "start").tournament.clock()
    night.wait(45)
    assert night.clock == (3, 15 * 60)
    after = night.tournament.clock()
    assert (clock.cue(before, after), clock.cue(after, after)) == ("level", None)


def test_ticks_either_side_of_the_change_and_of_the_last_minute_sound_once(night):
    night.begin(register(2), "start")
    readings = []
    for seconds in (1138.8, 1.6, 1, 57.4, 1.6, 1):
        night.wait(seconds=seconds)
        readings.append(night.tournament.clock())
    assert list(map(clock.cue, readings, readings[1:])) == ["minute", None, None, "level", None]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
def test_a_level_keeps_its_length_when_summer_time_ends(night, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Berlin")
    time.tzset()
    try:
        night.time = 1_792_889_400_000  # 02:50 summer time on 2026-10-25, ten minutes before the change
        night.begin(register(2), "start").wait(19)
        assert time.strftime("%H:%M", time.localtime(night.time // 1000)) == "02:09"
        assert night.clock == (1, 60)
    finally:
        monkeypatch.undo()
        time.tzset()


def test_a_break_says_which_level_is_next_and_is_foreseen_before_the_start(night):
    night.begin(register(2), structure=levels(break_after=[2]))
    assert night.tournament.clock().until_break_s == 40 * 60
    night.do("start")
    night.wait(41)
    reading = night.tournament.clock()
    assert (reading.on_break, reading.number + 1, reading.next_level.big_blind) == (True, 3, 150)
    assert reading.until_break_s is None


@pytest.mark.parametrize("break_after", [(), (2,)])
def test_the_last_level_holds(night, break_after):
    night.begin(register(2), "start", structure=levels(count=2, break_after=break_after)).wait(600)
    assert (night.clock, night.status["clock"]["big_blind"]) == ((2, 0), 100)
    assert night.tournament.clock().until_break_s is None
    night.do("clock +1:00")
    assert night.clock == (2, 60)


def test_a_pause_moves_the_timetable(night):
    night.begin(register(2), "start").wait(5)
    night.do("pause")
    night.wait(7)
    night.do("resume")
    assert clock.timetable(night.state, night.time)[2] == SEVEN_PM + 47 * MINUTE


def test_changes_while_paused_leave_it_paused(night):
    night.begin(register(2), "start").wait(5)
    night.do("pause", "register Late", "rename Saturday")
    edit(night, lambda rows: rows.__setitem__(1, replace(rows[1], big_blind=120)))
    night.wait(30)
    assert (night.status["state"], night.status["name"], night.clock) == ("paused", "Saturday", (1, 900))


def test_blinds_are_accepted_as_typed(night):
    rows = (Level(20, 100, 200, 200, "big_blind"), Level(20, 100, 100), Level(20, 200, 300, 25, "button"))
    shown = night.begin(structure=rows).status["levels"]
    assert [(row["small_blind"], row["big_blind"], row["ante"], row["ante_kind"]) for row in shown] == [
        (100, 200, 200, "big_blind"),
        (100, 100, 0, "none"),
        (200, 300, 25, "button"),
    ]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda rows: rows.insert(0, Level(5, 10, 20)), (3, 15 * 60)),
        (lambda rows: rows.pop(0), (1, 15 * 60)),
        (lambda rows: rows.pop(1), (2, 20 * 60)),
        (lambda rows: rows.__setitem__(0, replace(rows[0], minutes=90)), (2, 15 * 60)),
        (lambda rows: rows.__setitem__(1, replace(rows[1], minutes=30)), (2, 25 * 60)),
        (lambda rows: rows.__setitem__(1, replace(rows[1], minutes=2)), (3, 20 * 60)),
    ],
)
def test_an_edit_keeps_the_clock_in_its_level(night, change, expected):
    night.begin(register(2), "start").wait(25)
    edit(night, change)
    assert night.clock == expected
    night.do("undo")
    assert night.clock == (2, 15 * 60)


def test_setting_and_adding_time(night):
    night.begin(register(2), "start", "clock 12:30", "clock +1:00")
    assert night.clock == (1, 810)
    night.do("clock +30", "clock -0:30")
    assert night.clock == (1, 43 * 60)
    night.do("clock -2:00:00")
    assert night.clock == (2, 1200)
    night.do("level 4", "level next")
    assert night.clock == ("break", 600)


def test_a_break_can_end_at_a_time_of_day(night):
    night.begin(
        register(2), "start", "level 4", "level next", f"clock to {time_of_day(SEVEN_PM + 75 * MINUTE)}"
    )
    assert night.clock == ("break", 75 * 60)


def test_a_jump_is_undone_to_where_the_clock_would_be_and_the_pause_stays(night):
    night.begin(register(2), "start").wait(3)
    night.do("level 7")
    night.wait(2)
    night.do("pause")
    night.wait(10)
    night.do("undo")
    assert (night.status["state"], night.clock) == ("paused", (1, 15 * 60))
    night.do("resume", "redo")
    assert (night.status["state"], night.clock) == ("running", (7, 18 * 60))


def test_undoing_the_last_bust_does_not_rewind_the_clock(night):
    night.begin(register(2), "start").wait(3)
    night.do("out P1")
    night.wait(4)
    assert (night.status["state"], night.clock) == ("finished", (1, 17 * 60))
    night.do("undo")
    assert (night.status["state"], night.clock) == ("running", (1, 13 * 60))


def test_the_countdown_sets_the_timetable(night):
    night.begin("countdown 10:00").wait(4)
    assert clock.countdown_s(night.state, night.time) == 360
    assert clock.timetable(night.state, night.time)[:2] == [SEVEN_PM + 10 * MINUTE, SEVEN_PM + 30 * MINUTE]


@pytest.mark.parametrize(
    "line", ["start", "resume", "level 0", "level 99", "clock 5:61", "clock 9999", "level x"]
)
def test_impossible_clock_commands_change_nothing(night, line):
    before = night.begin(register(2), "start").state
    with pytest.raises(Refused):
        night.do(line)
    assert night.state is before


def test_a_level_set_to_end_at_a_time_ends_no_sooner_and_never_tomorrow(night):
    night.begin(register(2), "start")
    night.time += 400
    night.do(f"clock to {time_of_day(SEVEN_PM + 30 * MINUTE)}")
    assert night.clock == (1, 30 * 60)
    with pytest.raises(Refused, match="over 12 hours away"):
        night.do(f"clock to {time_of_day(SEVEN_PM - MINUTE)}")
