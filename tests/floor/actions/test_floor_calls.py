"""Hand-for-hand, penalties, the clock on a player, and counts."""

import pytest

from tests.floor.floor import Floor
from tests.night import register
from tourney.errors import Refused
from tourney.floor.actions import counts, discipline, hand_for_hand, tables
from tourney.floor.model.records import Seat


def test_hand_for_hand_takes_two_minutes_a_hand_and_levels_keep_rising(night):
    night.begin(register(12), "start", "clock 3:00", "hand-for-hand")
    night.wait(minutes=30)
    assert night.clock == (1, 180)
    night.do("hand", "hand")
    assert night.clock == (2, 19 * 60)
    night.do("undo", "hand-for-hand off")
    night.wait(seconds=10)
    assert night.clock == (1, 50)


def test_hand_for_hand_is_offered_only_on_the_bubble_of_several_tables(night):
    night.begin(register(8), "start", seats="4", payouts="30,25,20,10,10,5")
    assert not hand_for_hand.is_due(night.state)
    night.do("out P1")
    assert hand_for_hand.is_due(night.state)
    night.begin(register(4), "start", payouts="50,30,20")
    assert not hand_for_hand.is_due(night.state)


def test_busts_on_different_hand_for_hand_hands_do_not_tie(night):
    night.begin(register(12), "start", "hand-for-hand", "out P1", "hand", "out P2")
    assert night.places == {"P1": 12, "P2": 11}


def test_a_round_is_a_hand_for_each_player_and_is_served_as_the_button_moves():
    floor = Floor.seated(7)
    floor.act(discipline.penalise, 3, 0, 2, "Exposed cards")
    assert floor.state.entries[3].penalty_hands == 14
    floor.act(tables.place_button, Seat(1, 1))
    floor.act(tables.move_button, 1)
    assert floor.state.entries[3].penalty_hands == 13
    floor.act(discipline.end_penalty, 3)
    with pytest.raises(Refused, match="P3 has no penalty"):
        floor.act(discipline.end_penalty, 3)


@pytest.mark.parametrize(("now", "shown"), [(0, (2, 30)), (29_001, (2, 1)), (31_000, (2, 0)), (40_000, None)])
def test_the_clock_on_a_player(now, shown):
    floor = Floor.seated(4)
    floor.act(discipline.call_clock, 2)
    assert discipline.on_the_clock(floor.state, now) == shown


def test_counts_from_earlier_in_the_day_do_not_stand_for_the_bags():
    floor = Floor.seated(3)
    floor.act(counts.count, {1: 12_000, 2: 9_000, 3: 9_000})
    floor.act(counts.end_day)
    assert counts.tally(floor.state).uncounted == (1, 2, 3)
    floor.act(counts.count, {1: 20_000, 2: 5_000, 3: 5_500})
    assert counts.tally(floor.state).difference == 500
    with pytest.raises(Refused, match="Day 1 has already ended"):
        floor.act(counts.end_day)
