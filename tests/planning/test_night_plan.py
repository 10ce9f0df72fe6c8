from dataclasses import replace as with_answers
from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.night import SEVEN_PM
from tourney.errors import Refused
from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.model.chips import Chip
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Variant
from tourney.planning.antes import antes_of
from tourney.planning.chip_sets import shipped_cases
from tourney.planning.night_plan import USUAL_PLAYERS, Answers, plan_night

HOUR = 60 * MINUTE


@pytest.fixture
def answers(night):
    def make(players=9, hours=4, preset="home-rebuy", keys=None, **more):
        setup, _notes = night.club.presets.prepare(preset, None, keys or {})
        return Answers(setup, players, SEVEN_PM, hours and SEVEN_PM + hours * HOUR, **more)

    return make


def test_nine_friends_get_a_break_as_the_rebuys_end_and_prizes_that_count_them(answers):
    plan = plan_night(answers(keys={"chips": "dice-300"}, ante="big_blind", ante_from=5))
    first_break = next(row for row in plan.rows if row.level.is_break)
    assert (first_break.starts, first_break.notes_text) == (SEVEN_PM + HOUR, "rebuys end · add-ons")
    assert antes_of(plan.setup.levels) == ("big_blind", 5)
    assert SEVEN_PM + 3 * HOUR <= plan.likely < plan.latest <= SEVEN_PM + 4 * HOUR
    assert sum(chip.value * count for chip, count in plan.stack) == plan.setup.settings.stack
    assert (plan.rebuys, plan.addons, plan.pool) == (4, 9, (13 * 20 + 9 * 10) * 100)
    assert sum(prize.amount for prize in plan.prizes) == plan.pool
    assert plan.amiss == ()
    assert plan.rows[-1].spare


@pytest.mark.parametrize("hours", [2, 3, 5, 8])
def test_last_time_with_a_finish_time_keeps_its_hour_of_rebuys_its_ante_and_its_game(night, answers, hours):
    last = plan_night(
        answers(hours=None, keys={"ante.from_level": 5}, games=(Variant(limit="fixed_limit"),))
    ).setup
    night.club.create("Last week", last)
    setup = plan_night(answers(hours=hours, preset="last")).setup
    assert cutoff(setup.settings, setup.levels, "rebuy").minute == 60
    assert antes_of(setup.levels) == ("big_blind", 5)
    assert {level.limit for level in setup.levels if not level.is_break} == {"fixed_limit"}


@pytest.mark.parametrize("case", shipped_cases())
def test_any_field_and_length_ends_in_time_and_fits_the_case_or_says_why_not(answers, case):
    asked = answers(keys={"chips": case})
    for players in (2, 6, 9, 18, 40, 200):
        for hours in (1, 2, 4, 8):
            done_by = SEVEN_PM + hours * HOUR
            plan = plan_night(with_answers(asked, players=players, done_by=done_by))
            told = " ".join(plan.amiss)
            assert plan.latest <= done_by or "too little time" in told
            assert plan.latest - SEVEN_PM >= 0.8 * hours * HOUR
            if any(0 < chip.quantity < count * players for chip, count in plan.stack):
                assert "short of" in told or "too few" in told
            if players <= 9 and hours >= 4:
                assert plan.amiss == ()


def test_the_stack_shrinks_to_fit_the_case_unless_it_was_typed(answers):
    fitted = plan_night(answers(18, keys={"chips": "small-500"}))
    assert (fitted.setup.settings.stack, fitted.setup.settings.addon.chips, fitted.amiss) == (500, 250, ())
    typed = plan_night(answers(18, keys={"chips": "small-500"}, typed=frozenset({"stack"})))
    assert typed.setup.settings.stack == 10_000
    assert typed.amiss[0].startswith("The case is short of")
    odd = answers(keys={"chips": "dice-300", "stack": 5_010}, typed=frozenset({"stack"}))
    assert plan_night(with_answers(odd, done_by=None)).amiss == ("Your chips cannot make a stack of 5,010.",)
    with pytest.raises(Refused, match="5,010 cannot be counted out"):
        plan_night(odd)


def test_chips_with_no_values_get_them_with_the_commonest_worth_least(answers):
    asked = answers(6)
    chips = (Chip(0, "#ff0000", 50), Chip(0, "#ffffff", 100), Chip(0, "#0000ff", 40), Chip(0, "#00ff00", 30))
    setup = Setup(replace(asked.setup.settings, chips=chips), asked.setup.levels)
    plan = plan_night(with_answers(asked, setup=setup))
    valued = [(chip.value, chip.colour) for chip in plan.setup.settings.chips]
    assert valued == [(25, "#ffffff"), (100, "#ff0000"), (500, "#0000ff"), (1_000, "#00ff00")]
    assert plan.amiss == ()


def test_fixed_levels_stay_and_a_cut_off_inside_one_gives_its_time(answers):
    asked = answers(0, hours=None, keys={"rebuy.until_minute": 50})
    plan = plan_night(asked)
    assert (plan.setup, plan.players) == (asked.setup, USUAL_PLAYERS)
    assert plan.rows[3].during[0].startswith("rebuys end at ")
    assert plan.rows[4].notes == ("late entry ends", "add-ons")


def test_a_night_must_end_after_it_starts(answers):
    with pytest.raises(Refused, match="end after it starts"):
        plan_night(answers(hours=-1))


@pytest.mark.parametrize(("players", "keys"), [(7, {}), (7, {"rebuy": "yes"}), (10, {"rebuy": "yes"})])
def test_the_level_length_follows_the_time_asked_gradually(answers, players, keys):
    asked = answers(players, preset="freezeout", keys=keys)
    plans = [plan_night(with_answers(asked, done_by=SEVEN_PM + m * MINUTE)) for m in range(150, 361, 15)]
    lengths = [plan.setup.levels[0].minutes for plan in plans]
    assert all(0.8 <= longer / shorter <= 1.35 for shorter, longer in pairwise(lengths)), lengths
    assert lengths[-1] >= 2 * lengths[0]


def test_cut_offs_inside_one_level_are_in_order_of_time(answers):
    plan = plan_night(answers(0, hours=None, keys={"rebuy.until_minute": 50, "late_until_minute": 55}))
    assert [note.partition(" at ")[0] for note in plan.rows[3].during] == ["rebuys end", "late entry ends"]


@pytest.mark.parametrize("hours", [3, 4, 6])
def test_a_typed_last_level_of_rebuys_stands_in_designed_levels(answers, hours):
    keys = {"rebuy.until_level": 6}
    setup = plan_night(answers(21, hours, keys=keys, typed=frozenset(keys))).setup
    end = cutoff(setup.settings, setup.levels, "rebuy")
    assert sum(not level.is_break for level in setup.levels[: end.row + 1]) == 6
    assert not end.early and setup.levels[end.row + 1].is_break


@pytest.mark.parametrize("players", range(6, 14))
def test_rebuys_that_nobody_timed_last_until_the_break(answers, players):
    setup = plan_night(answers(players, preset="freezeout", keys={"rebuy": "yes"})).setup
    end = cutoff(setup.settings, setup.levels, "rebuy")
    assert not end.early and setup.levels[end.row + 1].is_break
