from contextlib import suppress
from random import Random

import pytest

from tests.floor.floor import Floor, moved
from tourney.errors import Refused
from tourney.floor.actions import (
    balancing,
    clock_actions,
    corrections,
    eliminations,
    entries,
    seating,
    tables,
)
from tourney.floor.actions.balancing import Suggestion
from tourney.floor.model.records import Seat
from tourney.floor.model.settings import Offer


def test_tables_within_one_are_left_alone():
    floor = Floor.seated(9, 8, 8)
    assert balancing.suggestion(floor.state) is None
    assert floor.act(balancing.balance) == []


def test_the_next_big_blind_goes_to_the_seat_that_the_big_blind_reaches_first():
    floor = Floor.seated(9, [1, 3, 4, 6, 7, 8, 9])
    floor.act(tables.place_button, Seat(1, 5))
    floor.act(tables.place_button, Seat(2, 1))
    mover = floor.at(1, 7)
    assert balancing.suggestion(floor.state) == Suggestion("move", 1, 2, mover, 5)
    floor.act(balancing.balance)
    assert floor.state.seats[mover] == (2, 5)


def test_a_pinned_big_blind_is_passed_over():
    floor = Floor.seated(9, 7)
    floor.act(tables.place_button, Seat(1, 1))
    floor.act(tables.pin, floor.at(1, 3))
    assert balancing.suggestion(floor.state).entry == floor.at(1, 4)
    with pytest.raises(Refused, match="is pinned"):
        floor.act(balancing.balance_with, floor.at(1, 3))


def test_the_director_may_name_the_big_blind_only_at_a_fullest_table():
    floor = Floor.seated(9, 8, 6)
    with pytest.raises(Refused, match="not at table 1"):
        floor.act(balancing.balance_with, floor.at(2, 1))
    with pytest.raises(Refused, match="not a free seat at table 3"):
        floor.act(balancing.balance_with, 4, Seat(2, 9))
    floor.act(balancing.balance_with, 4, Seat(3, 8))
    assert floor.state.seats[4] == (3, 8)


@pytest.mark.parametrize(("sizes", "stopped"), [((8, 5), [2]), ((8, 6), []), ((9, 9, 6, 4), [3, 4])])
def test_a_table_three_short_must_stop(sizes, stopped):
    assert balancing.must_stop(Floor.seated(*sizes).state) == stopped


@pytest.mark.parametrize(
    ("sizes", "moves"), [((9, 9, 8, 8, 7), 1), ((9, 9, 9, 1), 6), ((9, 9, 2), 4), ((5, 5, 2, 2, 4), 8)]
)
def test_it_takes_the_fewest_moves_and_nobody_moves_twice(sizes, moves):
    movers = moved(Floor.seated(*sizes).act(balancing.balance))
    assert len(movers) == len(set(movers)) == moves


@pytest.mark.parametrize(
    ("order", "left"), [((), {1, 2, 3}), ((2,), {1, 3, 4}), ((1, 3, 2, 4), {2, 3, 4})], ids=str
)
def test_tables_break_in_order(order, left):
    floor = Floor.seated(7, 7, 7, 6)
    floor.act(tables.set_breaking_order, order)
    floor.act(balancing.balance)
    assert floor.sizes == dict.fromkeys(left, 9)


def test_the_best_table_stays_last_when_another_opens():
    for arrange in ((tables.set_breaking_order, [1, 2]), (tables.break_first_or_last, 2, True)):
        floor = Floor.seated(9, 9)
        floor.act(*arrange)
        floor.register(1)
        assert seating.in_breaking_order(floor.state, floor.state.open_tables)[-1].number == 2


@pytest.mark.parametrize(("seats", "final"), [(9, 9), (8, 9), (7, 7), (6, 7), (10, 10)])
def test_the_final_table_is_redrawn_at_the_right_size(seats, final):
    floor = Floor.seated(final // 2 + 1, final - final // 2, seats=seats)
    assert balancing.suggestion(floor.state) is None
    floor.bust(1, 1)
    assert balancing.suggestion(floor.state).kind == "final"
    assert len(moved(floor.act(balancing.balance))) == final
    (table,) = floor.state.open_tables
    assert table.layout.size == len(table.players) == final and table.button in table.players


def test_the_extra_chair_goes_when_a_second_table_opens_again():
    floor = Floor.seated(4, 3, seats=6)
    floor.act(balancing.balance)
    floor.register(6)
    floor.act(balancing.balance)
    assert sorted(floor.sizes.values()) == [4, 4, 5]
    assert {table.layout.size for table in floor.state.open_tables} == {6}


def test_pins_steer_a_break_and_say_so_when_they_block_it():
    floor = Floor.seated(6, 6, 6)
    floor.act(tables.pin, floor.at(3, 1))
    assert balancing.suggestion(floor.state) == Suggestion("break", 2)
    with pytest.raises(Refused, match="Table 3 cannot close while P13 is pinned"):
        floor.act(balancing.break_table, 3)
    floor.act(tables.pin, floor.at(2, 1))
    floor.act(tables.pin, floor.at(1, 1))
    with pytest.raises(Refused, match="while P1, P7 and P13 are pinned"):
        floor.act(balancing.balance)


def test_a_table_cannot_close_without_seats_for_its_players():
    with pytest.raises(Refused, match="needs 7 free seats elsewhere, and there are 2"):
        Floor.seated(7, 7).act(balancing.break_table, 2)


def test_nobody_leaves_in_mid_hand_but_anyone_may_arrive():
    floor = Floor.seated(9, 7)
    floor.act(tables.place_button, Seat(2, 5))
    floor.mid_hand = frozenset({1})
    with pytest.raises(Refused, match="waits for the hand at table 1"):
        floor.act(balancing.balance)
    floor.mid_hand = frozenset({2})
    floor.act(balancing.balance)
    assert floor.sizes == {1: 8, 2: 8}


def something_happens(floor, random):
    state = floor.state
    someone, gone = random.choice(list(state.playing)), random.choice([0, *state.out])
    table = random.choice(state.open_tables)
    seat = Seat(table.number, random.randint(1, table.layout.size))
    busts = random.sample(list(state.playing), random.randint(1, 1 + len(state.playing) // 6))
    happenings = [
        *[(eliminations.eliminate, [eliminations.Loser(entry) for entry in busts])] * 9,
        (entries.register, range(max(state.spent) + 1, max(state.spent) + random.randint(2, 5))),
        (entries.reenter, [gone]),
        (entries.withdraw, [someone]),
        (corrections.reinstate, gone),
        (corrections.swap, gone, someone),
        (corrections.insert_bust, someone, gone),
        (tables.pin, someone),
        (tables.move, someone, seat),
        (tables.set_seat_in_use, seat, seat.number in table.layout.dead),
        (tables.resize_table, table.number, random.randint(2, 10)),
        (tables.add_table,),
        (tables.break_first_or_last, table.number, random.random() < 0.5),
        (tables.place_button, seat),
        (tables.move_button, table.number),
        (balancing.break_table, table.number),
    ]
    with suppress(Refused):
        floor.act(*random.choice(happenings))


def assert_in_order(state):
    room = state.open_tables
    sitting = {entry: (t.number, seat) for t in room for seat, entry in t.players.items()}
    assert sitting == state.seats and len(sitting) == sum(len(table.players) for table in room)
    assert not any(seat in t.layout.dead or seat > t.layout.size for t in room for seat in t.players)
    if state.unseated:
        assert len(room) >= state.settings.max_tables and not any(table.free_seats for table in room)
    shortest = min((len(table.players) for table in room if table.free_seats), default=99)
    for table in room:
        pins = [state.entries[entry].pinned for entry in table.players.values()]
        assert len(table.players) <= shortest + 1 or all(pins)
        assert any(pins) or sum(other.capacity for other in room if other is not table) < len(state.playing)


@pytest.mark.parametrize("seats", [2, 6, 8, 9, 10])
def test_any_field_ends_up_evenly_seated_on_no_more_tables_than_it_needs(seats):
    for players in (*range(2, 22), 27, 28, 45, 64, 101, 163, 200):
        random = Random(players * seats)
        limit = random.choice((None, None, max(1, players // seats)))
        floor = Floor(players, players, seats=seats, max_tables=limit, reentry=Offer(on=True))
        floor.act(tables.pin, 1, Seat(1, 1))
        if seats > 2:
            floor.act(tables.set_seat_in_use, Seat(1, 2), False)
        floor.act(clock_actions.start)
        for _ in range(60):
            if len(floor.state.playing) < 2:
                break
            pinned = {e: seat for e, seat in floor.state.seats.items() if floor.state.entries[e].pinned}
            if random.random() < 0.7:
                if balancing.suggestion(floor.state):
                    floor.act(balancing.balance)
                assert_in_order(floor.state)
                assert pinned.items() <= floor.state.seats.items()
            something_happens(floor, random)


def test_several_tables_break_in_one_draw_up_to_one_that_is_in_a_hand():
    floor = Floor.seated(3, 3, 3, 3, 3, 3, seats=9)
    floor.mid_hand = frozenset({4})
    assert len(moved(floor.act(balancing.balance))) == 6
    assert floor.sizes == {1: 6, 2: 6, 3: 3, 4: 3}
