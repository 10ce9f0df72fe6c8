from random import Random

import pytest
from msgspec.structs import astuple

from tests.floor.floor import Floor
from tourney.errors import Refused
from tourney.floor.actions import balancing, tables
from tourney.floor.figures import button
from tourney.floor.model.records import Positions, Seat

SIX = {1, 2, 3, 4, 5, 6}


def blinds(floor, number=1):
    """Button, small blind (None when dead) and big blind of the next hand."""
    table = floor.state.tables[number]
    positions = button.next_hand(table)
    return positions.button, positions.small if positions.small in table.players else None, positions.big


def after_a_hand(*seated, table=1, on=1):
    floor = Floor.seated(*seated)
    floor.act(tables.place_button, Seat(table, on))
    floor.act(tables.move_button, table)
    return floor


@pytest.mark.parametrize(
    ("busted", "next_hand", "hand_after", "last_to_act"),
    [
        ((), (2, 3, 4), (3, 4, 5), (2, 3)),
        ((3,), (2, None, 4), (3, 4, 5), (2, 2)),
        ((2,), (2, 3, 4), (3, 4, 5), (1, 3)),
        ((2, 3), (2, None, 4), (3, 4, 5), (1, 1)),
        ((4,), (2, 3, 5), (3, 5, 6), (2, 3)),
    ],
)
def test_the_dead_button(busted, next_hand, hand_after, last_to_act):
    floor = after_a_hand(6)
    floor.bust(1, *busted)
    for expected, last in zip((next_hand, hand_after), last_to_act, strict=True):
        table = floor.state.tables[1]
        assert blinds(floor) == expected
        assert button.dealt_in(table.players, button.next_hand(table))[-1] == last
        floor.act(tables.move_button, 1)


def test_a_newcomer_between_the_button_and_the_small_blind_waits_one_hand():
    positions = button.following(SIX, Positions(2, 3, 5))
    assert astuple(positions) == (3, 5, 6)
    assert button.dealt_in(SIX, positions) == [5, 6, 1, 2, 3]
    assert 4 in button.dealt_in(SIX, button.following(SIX, positions))


@pytest.mark.parametrize(("busted", "on_the_button", "big"), [(1, 3, 2), (2, 3, 1), (3, 2, 1)])
def test_going_heads_up_nobody_posts_two_big_blinds(busted, on_the_button, big):
    floor = after_a_hand(3)
    floor.bust(1, busted)
    assert blinds(floor) == (on_the_button, on_the_button, big)
    floor.act(tables.move_button, 1)
    assert blinds(floor) == (big, big, on_the_button)


def test_a_placed_button_keeps_its_blinds_whoever_sits_down():
    floor = Floor.seated([1, 4, 5, 6, 7, 8, 9], [1, 2])
    floor.act(tables.place_button, Seat(1, 1))
    floor.act(tables.move, floor.at(2, 1), Seat(1, 2))
    assert blinds(floor) == (1, 4, 5)


def test_a_moved_player_takes_a_lone_big_blind_though_the_seat_posts_it_twice():
    floor = after_a_hand(9, 8, table=2)
    floor.bust(2, 3)
    assert balancing.suggestion(floor.state).seat == 3
    floor.act(balancing.balance)
    hands = []
    for _ in range(3):
        hands.append(blinds(floor, 2))
        table = floor.state.tables[2]
        assert len(button.dealt_in(table.players, button.next_hand(table))) == 8
        floor.act(tables.move_button, 2)
    assert hands == [(2, None, 3), (2, 3, 4), (3, 4, 5)]


def test_an_empty_seat_just_past_the_big_blind_is_worse_still():
    floor = after_a_hand(9, [1, 2, 3, 5, 6, 7, 8, 9], table=2)
    floor.bust(2, 3)
    floor.act(balancing.balance)
    assert blinds(floor, 2) == (2, None, 4)


def test_two_newcomers_to_a_table_that_lost_both_blinds_are_not_given_the_button():
    floor = after_a_hand(9, 7, table=2)
    floor.bust(2, 2, 3)
    floor.act(balancing.balance)
    assert sorted(move.to.number for move in floor.state.moves.values()) == [3, 8]


def test_through_any_comings_and_goings_the_big_blind_visits_everyone_in_turn():
    random = Random(32)
    for _ in range(400):
        occupied = set(random.sample(range(1, 10), random.randint(2, 9)))
        last = button.first_hand(occupied, random.choice(sorted(occupied)))
        waited = set()
        for _ in range(25):
            changed = occupied ^ set(random.sample(range(1, 10), random.choice((0, 0, 1, 1, 2))))
            occupied = changed if len(changed) > 1 else occupied
            positions = button.following(occupied, last)
            order = button.dealt_in(occupied, positions)
            assert positions.big == min(occupied, key=lambda seat: (seat - last.big - 1) % 9) != last.big
            if len(occupied) == 2:
                assert order == [positions.big, positions.button] and positions.small == positions.button
            else:
                posting = [seat for seat in (positions.small, positions.big) if seat in occupied]
                assert len(order) >= 3 and order[: len(posting)] == posting
            assert not waited & (occupied - set(order))
            last, waited = positions, occupied - set(order)


def test_the_button_needs_a_player_and_a_draw():
    with pytest.raises(Refused, match="Draw seats first"):
        Floor(4).act(tables.place_button, Seat(1, 1))
    floor = Floor.seated(4)
    with pytest.raises(Refused, match="Nobody is at seat 7"):
        floor.act(tables.place_button, Seat(1, 7))
    with pytest.raises(Refused, match="needs two players and a button"):
        floor.act(tables.move_button, 1)
