from hypothesis import given
from hypothesis import strategies as st

from tests.night import levels, register
from tourney.floor.actions.clock_actions import edit_structure
from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.model.clock import MINUTE
from tourney.planning.catching_up import RunningLate, remedies
from tourney.planning.forecast import forecast
from tourney.planning.outlook import outlook
from tourney.planning.tonight import running_late

LEVELS = levels(break_after=(3, 6, 9, 12))
USUAL = forecast(LEVELS, 9, 90_000, 50)


def sooner(minutes, slow_night=False):
    late = RunningLate(LEVELS, 9, 90_000, USUAL.likely - minutes, slow_night, played=50, first_row=3)
    return {remedy.kind: remedy for remedy in remedies(late)}


def test_thirty_five_minutes_sooner_is_a_choice_of_three_each_no_more_than_needed():
    found = sooner(35)
    assert [(kind, remedy.enough, remedy.text) for kind, remedy in found.items()] == [
        ("breaks", False, "Breaks last 5 minutes instead of 10."),
        ("trim", True, "From level 4, play 15 minutes instead of 20."),
        ("skip", True, "Skip 100\u00a0/\u00a0200 and 150\u00a0/\u00a0300."),
    ]
    assert all(USUAL.likely - remedy.forecast.likely < 55 for remedy in found.values())


def test_they_are_mixed_where_none_is_enough_alone():
    found = sooner(90)
    assert [kind for kind, remedy in found.items() if remedy.enough] == ["mixed"]
    assert not sooner(180)["mixed"].enough
    assert sooner(0) == {}


@given(st.integers(1, 250), st.booleans())
def test_no_way_touches_what_was_played_or_rushes_the_levels_and_keeps_the_breaks(minutes, slow_night):
    for remedy in sooner(minutes, slow_night).values():
        assert remedy.levels[:3] == LEVELS[:3]
        assert remedy.forecast == forecast(remedy.levels, 9, 90_000, 50)
        shortest = min(level.minutes for level in remedy.levels if not level.is_break)
        assert shortest >= 10
        assert shortest >= 14 or {level.minutes for level in remedy.levels if level.is_break} == {5}


def test_the_add_on_break_stays_where_an_hour_of_rebuys_ends(night):
    night.begin(register(9), "start", structure=LEVELS, rebuy="yes", addon="yes", rebuy__until_minute=60)
    deadline = outlook(night.state, night.time).likely - 120 * MINUTE
    found = remedies(running_late(night.state, night.time, deadline))
    assert len(found) == 4
    for remedy in found:
        night.tournament.perform(lambda state, ctx, new=remedy.levels: edit_structure(state, ctx, new))
        assert cutoff(night.state.settings, night.state.levels, "addon").row == 3
        assert sum(level.minutes for level in night.state.levels[:3]) == 60
