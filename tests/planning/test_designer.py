from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tourney.errors import Refused
from tourney.floor.model.chips import chips_of, colour_ups, payable, starting_chips
from tourney.floor.model.structure import ANTE_NAMES, checked
from tourney.planning.brief import Brief
from tourney.planning.designer import design
from tourney.planning.forecast import forecast
from tourney.planning.structure_warnings import cautions

HOME = (25, 100, 500, 1_000, 5_000)
CASES = [
    HOME,
    (1, 5, 25, 100),
    (5, 25, 100, 500),
    (10, 25, 100),
    (20, 100, 500),
    (50, 250, 1_000),
    (100, 500, 1_000),
    (3, 15),
]


@settings(max_examples=300)
@given(
    st.integers(2, 2_000) | st.integers(5, 30),
    st.integers(1, 96).map(lambda quarters: 15 * quarters),
    st.sampled_from([20, 60, 200, 400, 1_000, 4_000]),
    st.sampled_from(CASES),
    st.sampled_from(list(ANTE_NAMES)),
)
def test_a_design_is_payable_smooth_and_on_time_or_is_refused(players, minutes, smallest_chips, values, ante):
    brief = Brief(players, minutes, smallest_chips * values[0], values, ante_kind=ante)
    try:
        levels = checked(design(brief).levels)
    except Refused as refusal:
        assert "the nearest takes" in str(refusal)
        return
    finish = forecast(levels, players, brief.chips)
    assert abs(finish.likely - minutes) <= max(5, 0.04 * minutes)
    assert sum(level.minutes for level in levels) >= finish.late
    for row, level in enumerate(levels):
        gone = {value for up in colour_ups(chips_of(values), levels) if up.row < row for value in up.values}
        in_play = [chip.value for chip in starting_chips(chips_of(values), levels) if chip.value not in gone]
        assert all(payable(amount, in_play) for amount in (level.small_blind, level.big_blind, level.ante))
    for level, after in pairwise(level for level in levels if not level.is_break):
        assert level.big_blind < after.big_blind <= 2 * level.big_blind
        assert level.small_blind <= after.small_blind
        assert level.ante <= after.ante


@pytest.mark.parametrize(("players", "hours"), list(product((6, 10, 20, 45, 180), (3, 4, 6, 10))))
def test_an_ordinary_night_gets_an_ordinary_structure(players, hours):
    levels = design(Brief(players, 60 * hours, 10_000, HOME, ante_kind="each")).levels
    assert cautions(levels, chips_of(HOME), stack=10_000) == []
    assert all(len(str(level.small_blind).rstrip("0")) <= 2 for level in levels)
    first_break = [level.is_break for level in levels].index(True)
    assert 50 <= first_break * levels[0].minutes <= 150


def test_a_chosen_level_length_and_no_breaks_are_kept():
    levels = design(Brief(9, 240, 10_000, HOME, level_minutes=20, break_minutes=0)).levels
    assert {(level.minutes, level.is_break) for level in levels} == {(20, False)}


@pytest.mark.parametrize(
    ("brief", "cause"),
    [
        (Brief(200, 10, 10_000, HOME), "allow longer"),
        (Brief(1, 240, 10_000, HOME), "2 to 10,000 players"),
        (Brief(9, 240, 10_010, HOME), "cannot be counted out"),
        (Brief(9, 240, 100, HOME), "too small"),
        (Brief(9, 240, 10_000, ()), "values of your chips"),
    ],
)
def test_what_cannot_be_done_is_said(brief, cause):
    with pytest.raises(Refused, match=cause):
        design(brief)
