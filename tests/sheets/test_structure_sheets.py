import re
from dataclasses import astuple

import pytest

from tests.sheets.reading import assert_inside_margins, page_sizes, pages, text, words
from tourney.floor.model.chips import usual_colour
from tourney.floor.model.structure import Level
from tourney.planning.forecast import forecast
from tourney.sheets.chip_colours import COLOUR_NAMES, colour_name

EVERYTHING = {
    "buy_in": 100,
    "fee": 20,
    "bounty": 30,
    "guarantee": 25000,
    "late_until_level": 2,
    "reentry__max": 1,
    "rebuy__price": 50,
    "addon__price": 10,
    "addon__chips": 5000,
    "chips": "25,100,500,1000",
    "expected_players": 20,
}


def test_the_structure_gives_times_antes_prices_cut_offs_and_chips(evening):
    evening.new("countdown to 19:00", **EVERYTHING)
    sheet = words(evening.print("structure"))
    for part in (
        "1 19:00 0:00 20 25 / 50 200",
        "End of late entry, re-entry and rebuys",
        "19:40 0:40 10 Break · Colour up the 25s · Last chance for add-ons",
        "3 19:50 0:50 20 100 / 200 200 50",
        "Big blind ante",
        "Guaranteed $25,000",
        "Entry $150 10,000 chips $100 prize pool + $30 bounty + $20 fee Closes at the end of level 2 (19:40)",
        "Add-on $10 5,000 chips, 1 at most Closes at the end of the break after level 2 (19:50)",
        "25 · Green 12 each, through level 2",
    ):
        assert part in sheet
    stacks, rebuys, addons = 20 * 10_000, 10 * 10_000, 20 * 5_000
    minutes = astuple(forecast(evening.tournament.state.levels, 20, stacks + rebuys + addons))
    early, likely, late = (
        f"{(19 + m // 60) % 24:02}:{m % 60:02}" for m in (round(m / 5) * 5 for m in minutes)
    )
    assert f"Likely finish {likely}" in sheet
    assert f"With 20 players, it will probably end from {early} to {late}." in sheet
    assert evening.notes == []


def test_draw_by_the_pagat_rules_is_printed_with_antes_and_no_blinds(evening):
    levels = [Level(20, 25, 50, game="draw"), Level(20, 50, 100, game="draw")]
    evening.new("countdown to 19:00", levels=levels, draw_rules="pagat")
    structure, clock = words(evening.print("structure")), words(evening.print("clock"))
    assert "2 19:20 0:20 20 50 from 100" in structure and "Blinds" not in structure
    assert "Ante 25 Smallest bet 50" in clock and "25 / 50" not in clock


def test_with_no_start_planned_the_times_say_what_they_assume(evening):
    evening.new("register Ana, Bo")
    sheet = words(evening.print("structure"))
    assert "Times assume a start at 18:00" in sheet
    assert re.search(r"Likely length \d h \d\d", sheet)
    assert evening.notes == ["No start time is set, so the times count from 18:00."]


def test_times_follow_the_clock_through_a_pause(evening):
    evening.new("register Ana, Bo", "start")
    evening.wait(25)
    evening.do("pause")
    evening.wait(7)
    evening.do("resume")
    assert "18:47 3 100 / 200" in text(evening.print("clock", "schedule"))


@pytest.mark.parametrize("break_after, mixed", [(2, False), (4, False), (4, True)])
def test_thirty_levels_fit_one_page_with_everything_else(break_after, mixed, evening):
    levels = []
    for n in range(1, 31):
        levels.append(
            Level(
                30, 25 * n**3, 50 * n**3, 50 * n**3, "big_blind", game="draw" if mixed and n % 2 else "holdem"
            )
        )
        levels += [Level(15, is_break=True)] * (n % break_after == 0)
    evening.new(levels=levels, **EVERYTHING)
    pdf = evening.print("structure")
    (page,) = pages(pdf)
    assert "675,000 / 1,350,000" in page
    assert_inside_margins(pdf)


def test_the_longest_structure_runs_over_pages_under_its_titles(evening):
    evening.new(levels=[Level(5, n, 2 * n) for n in range(1, 501)])
    printed = pages(evening.print("structure"))
    assert all("Level Starts Elapsed" in page for page in printed[:-1])
    assert "500 / 1,000" in "".join(printed[-2:])


def test_games_limits_and_antes_are_named_where_they_change(evening):
    draw = Level(20, 50, 100, 10, "each", game="draw", limit="fixed_limit", note="Seven seats")
    evening.new(levels=[Level(20, 25, 50, 50, "button"), draw])
    sheet = words(evening.print("structure"))
    assert "25 / 50 button 50 200 No-limit Hold'em" in sheet
    assert "50 / 100 each 10 100 / 200 100 Limit Five Card Draw Seven seats" in sheet
    assert "Level 2 · Limit Five Card Draw 50 / 100 Ante 10 · Bets 100 / 200" in words(evening.print("clock"))


def test_the_blind_clock_has_a_schedule_and_a_card_for_each_row(evening):
    evening.new("countdown to 19:00")
    pdf = evening.print("clock")
    schedule, *cards = pages(pdf)
    assert "19:40 Break, 10 min" in schedule
    assert page_sizes(pdf) == [(612, 792)] + [(792, 612)] * 5
    assert "Level 2\n50 / 100\n19:20 – 19:40 · 20 minutes\nNext: break, 10 minutes" in cards[1]
    assert "Next: 100 / 200 · Big blind ante 200" in cards[2]
    assert "These blinds stay until the end" in cards[4]
    assert_inside_margins(pdf)


def test_the_usual_chip_colours_have_their_usual_names():
    values = (1, 5, 10, 20, 25, 50, 100, 250, 500, 1000, 5000, 10_000, 25_000)
    names = "White, Red, Blue, Grey, Green, Light blue, Black, Pink, Purple, Yellow, Orange, Brown, Teal"
    assert [colour_name(usual_colour(value)) for value in values] == names.split(", ")


def test_a_finish_more_than_a_day_away_is_given_as_a_length(evening):
    evening.new("register 1000", "start", counts_only="yes")
    sheet = words(evening.print("structure"))
    assert "Likely length" in sheet and "it will probably last from" in sheet


def test_a_chip_is_printed_under_the_name_of_the_colour_it_was_given():
    assert [colour_name(colour) for colour in COLOUR_NAMES] == list(COLOUR_NAMES.values())
