from itertools import groupby

from tests.gui.player_screen.views import RUNNING, with_clock
from tourney.gui.player_screen.rotation import PAGES, Rotation


def watch(rotation, view, seconds, rotating=tuple(PAGES), screenfuls=1):
    """Each page that comes on, with how long it stays."""
    seen = []
    for second in seconds:
        rotation.advance(view, rotating, second, screenfuls)
        seen.append(rotation.page)
    return [(page, len(list(stay))) for page, stay in groupby(seen)]


def test_the_clock_comes_between_lists_and_empty_lists_are_passed_over():
    clock = ("clock", 30)
    expected = [
        clock,
        ("seating", 10),
        clock,
        ("prizes", 10),
        clock,
        ("knockouts", 10),
        clock,
        ("seating", 10),
    ]
    assert watch(Rotation(0), RUNNING, range(160)) == expected


def test_a_long_list_stays_until_all_of_it_has_been_seen():
    assert watch(Rotation(0), RUNNING, range(90), ["seating"], screenfuls=5)[1] == ("seating", 50)


def test_the_clock_is_on_around_a_change_of_level():
    for remaining in (60, 1, 1200, 1185):
        rotation = Rotation(0)
        assert watch(rotation, RUNNING, range(31))[-1] == ("seating", 1)
        assert watch(rotation, with_clock(RUNNING, remaining_s=remaining), range(31, 99)) == [("clock", 68)]


def test_a_page_chosen_by_hand_stays_until_the_clock_is_chosen():
    rotation = Rotation(0)
    rotation.step(RUNNING, -1, 0)
    assert watch(rotation, RUNNING, range(200)) == [("knockouts", 200)]
    rotation.step(RUNNING, 1, 200)
    assert watch(rotation, RUNNING, range(200, 235)) == [("clock", 30), ("seating", 5)]


def test_the_lists_beside_the_clock_go_on_from_where_a_page_broke_in():
    rotation = Rotation(0)
    watch(rotation, RUNNING, range(45))
    assert (rotation.page, rotation.seen_for(45)) == ("clock", 35)
