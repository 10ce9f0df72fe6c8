from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tourney.errors import Refused
from tourney.floor.actions import counts
from tourney.floor.model.chips import ColourUp, chips_of, colour_ups, payable
from tourney.floor.model.structure import Level
from tourney.planning.chip_case import coverage, stack_make_up
from tourney.planning.chip_race import OddChips, race, round_up
from tourney.planning.chip_sets import chip_set, shipped_cases
from tourney.planning.structure_warnings import cautions

CASE = chip_set("tournament-400")


def structure(*small_blinds):
    return [Level(20, small, 2 * small) if small else Level(5, is_break=True) for small in small_blinds]


LEAGUE = structure(
    25, 50, 75, 0, 100, 100, 150, 0, 200, 300, 400, 0, 500, 800, 1000, 0, 1500, 2000, 0, 5000, 8000
)


@given(st.sets(st.integers(2, 40), min_size=1, max_size=4), st.integers(0, 150))
def test_payable_agrees_with_counting(values, amount):
    sums = {0}
    for total in range(1, amount + 1):
        sums |= {total} if any(total - value in sums for value in values) else set()
    assert payable(amount, sorted(values)) == (amount in sums)


def test_a_chip_leaves_at_the_first_break_after_its_last_use():
    assert colour_ups(CASE, LEAGUE) == [
        ColourUp(7, (25,), 100),
        ColourUp(15, (100,), 500),
        ColourUp(18, (500,), 1000),
    ]
    assert colour_ups(CASE, structure(100, 0, 200)) == []


@pytest.mark.parametrize(("stack", "counts"), [(10_000, [12, 12, 5, 6]), (5_000, [12, 12, 5, 1])])
def test_the_usual_stacks(stack, counts):
    assert [count for _, count in stack_make_up(CASE, stack, 10, LEAGUE)] == counts


@given(st.sampled_from(list(shipped_cases())), st.integers(1, 300), st.integers(1, 200))
def test_a_stack_adds_up_and_what_is_short_is_what_the_case_lacks(name, hundreds, players):
    cover = coverage(chip_set(name), LEAGUE, 100 * hundreds, players, [(players // 2, 100 * hundreds)])
    assert sum(chip.value * count for chip, count in cover.stack) == 100 * hundreds
    lacking = {chip: count - chip.quantity for chip, count in cover.needed if 0 < chip.quantity < count}
    assert dict(cover.short) == lacking


def test_the_case_for_ten_covers_ten_and_stretches_to_fifteen_but_not_forty():
    assert not coverage(CASE, LEAGUE, 10_000, 10, [(4, 10_000)], until=240).short
    assert not coverage(CASE, LEAGUE[:3], 10_000, 15).short
    assert "short of 360 × 25" in coverage(CASE, LEAGUE, 10_000, 40).text
    with pytest.raises(Refused, match="cannot be counted out"):
        stack_make_up(CASE, 10_010)


@pytest.mark.parametrize("seed", range(20))
def test_a_race_gives_the_best_cards_one_chip_each(seed):
    outcome = race([OddChips(count) for count in (3, 2, 1, 1, 0)], 25, 100, Random(seed))
    assert (sorted(outcome.won), outcome.change) == ([0, 0, 0, 1, 1], 25)
    best = [("23456789TJQKA".index(cards[0][0]), "♣♦♥♠".index(cards[0][1])) for cards in outcome.cards[:4]]
    assert [int(card >= sorted(best)[2]) for card in best] == list(outcome.won[:4])


def test_nobody_is_raced_out_and_rounding_up_favours_everyone():
    assert race([OddChips(1, last_chips=True)], 25, 100, Random(1)).won == (1,)
    assert race([OddChips(1)], 25, 100, Random(1)).change == -25
    assert round_up([OddChips(3), OddChips(1), OddChips(0)], 25, 100).change == 100
    with pytest.raises(Refused, match="up to 3 odd 25s"):
        round_up([OddChips(4)], 25, 100)


def test_real_blinds_raise_no_warning():
    real = [Level(20, 100, 100), Level(20, 100, 200, 200, "big_blind"), Level(20, 200, 300, 300, "big_blind")]
    assert cautions(real, CASE) == cautions(LEAGUE[:-2] + structure(3000), CASE) == []


@pytest.mark.parametrize(
    ("middle", "warning"),
    [
        (Level(20, 200, 4000), "did you mean 400?"),
        (Level(2, 200, 400), "did you mean 20?"),
        (Level(20, 190, 380), "190 and 380, which your chips cannot pay"),
        (Level(20, 250, 500), "more than doubles"),
        (Level(20, 200, 400, 400, "each"), "looks like a big blind ante"),
    ],
)
def test_a_slip_is_pointed_out_on_its_own_row(middle, warning):
    first = cautions([Level(20, 100, 200), middle, Level(20, 300, 600)], chips_of([25, 100]))[0]
    assert (first.row, warning in first.text) == (1, True)


def test_a_colour_up_does_not_pass_for_a_count(night):
    night.begin("register A, B", "start", "chips A 9975")
    night.tournament.act(counts.colour_up, [25], 0, {1: 25, 2: -25})
    assert [(each.chips, each.counted) for each in night.state.entries.values()] == [
        (10000, True),
        (9975, False),
    ]
