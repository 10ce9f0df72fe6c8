import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.planning.calibration import (
    ended_by_the_latest,
    fitted,
    held_out,
    measured,
    overruns,
    read_nights,
    twenty_big_blinds_error,
)
from tourney.floor.model.structure import Level
from tourney.planning.forecast import REAL_NIGHTS, forecast

BIG_BLINDS = (50, 100, 150, 0, 200, 300, 400, 0, 600, 1000, 2000, 0, 3000, 6000, 10_000, 20_000)
LEVELS = tuple(Level(20, big // 2, big) if big else Level(10, is_break=True) for big in BIG_BLINDS)


@pytest.fixture(scope="module")
def nights(shared):
    return read_nights(shared / "real-nights.jsonl")


def test_the_constants_are_the_fit_to_real_nights(nights):
    assert tuple(fitted(nights)) == pytest.approx(tuple(REAL_NIGHTS), abs=0.01)


def test_it_beats_the_usual_rule_on_structures_that_the_fit_has_not_seen(nights):
    pairs = held_out(nights, lambda night: night.levels)
    error, inside = measured(pairs)
    live_error, live_inside = measured(pairs, lambda night: night.players // 2)
    assert live_error < error <= 20 < twenty_big_blinds_error(nights)
    assert 0.72 <= inside <= 0.88
    assert 0.72 <= live_inside <= 0.88


def test_a_deadline_is_met_on_nine_real_nights_in_ten(nights):
    assert ended_by_the_latest(held_out(nights, lambda night: night.levels)) >= 0.9 * len(nights)
    for hours in (3, 4, 5):
        assert sum(over <= 0 for over in overruns(nights, hours * 60, deadline=True)) >= 0.9 * len(nights)


@given(st.integers(2, 5_000), st.integers(1, 10**6), st.integers(0, 400))
def test_the_range_is_in_order_and_more_chips_take_longer(players, stack, played):
    finish = forecast(LEVELS, players, players * stack, played)
    assert played <= finish.early <= finish.likely <= finish.late
    assert forecast(LEVELS, players, 2 * players * stack, played).likely >= finish.likely


def test_fewer_players_left_end_sooner_and_the_last_level_holds():
    assert forecast(LEVELS, 2, 100_000, 150).likely < forecast(LEVELS, 8, 100_000, 150).likely
    assert forecast(LEVELS[:4], 9, 90_000).likely > 600
