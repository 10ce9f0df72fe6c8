from collections import Counter

import pytest

from tests.floor.floor import Floor
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions import balancing, entries, seating, tables
from tourney.floor.actions.action import Context
from tourney.floor.model import events as ev
from tourney.floor.model.records import Seat
from tourney.floor.model.settings import Offer

# What chi-squared exceeds once in a thousand fair trials, by degrees of freedom.
UNLIKELY = {2: 13.8, 8: 26.1, 17: 40.8}


def assert_uniform(outcomes, kinds):
    seen, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(seen) == kinds
    assert sum((times - expected) ** 2 / expected for times in seen.values()) < UNLIKELY[kinds - 1]


def outcomes(floor, action, *arguments, times=1800):
    """The seats that an action gives, tried again and again on one state."""
    tries = (action(floor.state, Context(0, floor.random), *arguments) for _ in range(times))
    return [next(event.seats for event in events if isinstance(event, ev.Seated)) for events in tries]


@pytest.mark.parametrize("seats", [2, 6, 8, 9, 10])
def test_a_draw_uses_as_few_tables_as_will_do_and_fills_them_evenly(seats):
    for players in (*range(1, 31), 99, 100, 200):
        floor = Floor(players, seats=seats)
        floor.act(seating.draw)
        assert list(floor.sizes) == list(range(1, -(-players // seats) + 1))
        assert max(floor.sizes.values()) - min(floor.sizes.values()) <= 1
        assert all(table.button in table.players for table in floor.state.open_tables)


def test_every_seat_is_as_likely_for_the_first_to_register_as_for_the_last():
    draws = outcomes(Floor(13), seating.draw)
    assert_uniform([seats[1] for seats in draws], 18)
    assert_uniform([seats[13] for seats in draws], 18)
    together = sum(seats[1].table == seats[2].table for seats in draws) / len(draws)
    assert together == pytest.approx((7 * 6 + 6 * 5) / (13 * 12), abs=0.04)


def test_the_button_is_drawn_evenly():
    floor = Floor(9)
    assert_uniform([seating.draw(floor.state, Context(0, floor.random))[-1].button for _ in range(900)], 9)


def test_a_broken_table_and_a_latecomer_are_drawn_evenly():
    broken = outcomes(Floor.seated(6, 6, 6, 9), balancing.break_table, 4, times=900)
    assert_uniform([seats[19] for seats in broken], 9)
    late = outcomes(Floor.seated(9, 8, 8, 8), entries.register, [99], times=600)
    assert_uniform([seats[34] for seats in late], 3)


def test_a_seat_out_of_use_is_never_drawn_and_a_pinned_player_never_moves():
    floor = Floor(17)
    floor.act(tables.set_seat_in_use, Seat(1, 5), False)
    floor.act(tables.pin, 3, Seat(2, 1))
    for _ in range(100):
        floor.act(seating.draw)
        assert (1, 5) not in floor.state.seats.values() and floor.state.seats[3] == (2, 1)


def test_preparing_a_table_does_not_bring_it_into_the_draw():
    floor = Floor(18)
    floor.act(tables.rename_table, 4, "By the door")
    assert [table.number for table in seating.room_plan(floor.state)] == [1, 2, 4]
    floor.act(seating.draw)
    assert floor.sizes == {1: 9, 2: 9}
    assert floor.state.tables[4].title == "By the door"


def test_the_draw_uses_the_table_that_breaks_last():
    floor = Floor(12)
    floor.act(tables.break_first_or_last, 3, True)
    floor.act(seating.draw)
    assert floor.sizes == {1: 6, 3: 6}


def test_tables_of_different_sizes():
    floor = Floor(15)
    floor.act(tables.resize_table, 1, 6)
    floor.act(seating.draw)
    assert floor.sizes == {1: 6, 2: 9} and balancing.suggestion(floor.state) is None


def test_a_latecomer_is_not_sent_to_a_table_that_is_about_to_break():
    floor = Floor.seated(8, 7, 1)
    floor.register(1)
    assert floor.sizes == {1: 8, 2: 8, 3: 1}


def test_the_waiting_list_is_seated_in_order_and_a_re_entry_joins_its_end():
    floor = Floor.seated(9, max_tables=1, reentry=Offer(on=True))
    floor.register(3)
    assert seating.waiting_list(floor.state) == [10, 11, 12]
    floor.bust(1, 4)
    assert floor.at(1, 4) == 10
    floor.act(entries.reenter, [4])
    assert seating.waiting_list(floor.state) == [11, 12, 13]
    floor.act(tables.add_table)
    assert floor.sizes == {1: 9, 2: 3} and floor.state.settings.max_tables == 2


def test_the_last_to_register_wait_before_the_draw_and_after_each_one():
    floor = Floor(20, max_tables=2)
    for _ in range(3):
        assert seating.waiting_list(floor.state) == [19, 20]
        floor.act(seating.draw)


def test_drawing_again_in_play_takes_a_reason():
    floor = Floor.seated(5, 5)
    with pytest.raises(NeedsOverride, match="already drawn"):
        floor.act(seating.draw)
    floor.act(seating.draw, override="Wrong tables")
    assert floor.sizes == {1: 5, 2: 5}


def test_whoever_loses_a_chair_gets_another():
    floor = Floor.seated(8, 7)
    floor.act(tables.set_seat_in_use, Seat(1, 2), False)
    assert floor.state.seats[2] == (1, 9)
    floor.act(tables.resize_table, 1, 8)
    assert floor.state.seats[2].table == 2


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ((tables.move, 1, Seat(2, 1)), "P10 is at table 2, seat 1"),
        ((tables.move, 1, Seat(1, 1)), "already at table 1, seat 1"),
        ((tables.move, 1, Seat(3, 1)), "no table 3"),
        ((tables.move, 1, Seat(2, 10)), "seats 1 to 9"),
        ((tables.move, 1, Seat(2, 0)), "seats 1 to 9"),
        ((tables.set_seat_in_use, Seat(1, 1), False), "no free seat for P1"),
        ((tables.resize_table, 1, 13), "from 2 to 12"),
        ((tables.add_table, 0), "from 2 to 12"),
        ((tables.set_breaking_order, [1, 1]), "named twice"),
        ((tables.break_first_or_last, 7, False), "no table 7"),
        ((tables.unpin, 1), "not pinned"),
    ],
)
def test_an_impossible_request_says_why(request_, reason):
    with pytest.raises(Refused, match=reason):
        Floor.seated(9, 9).act(*request_)


def test_moving_a_pinned_player_takes_a_reason():
    floor = Floor.seated(5)
    floor.act(tables.pin, 1)
    with pytest.raises(NeedsOverride, match="P1 is pinned to seat 1\\."):
        floor.act(tables.switch_seats, 2, 1)
