from datetime import datetime

import pytest

from tourney.errors import Refused
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.gui.screens.setup.length import start_in
from tourney.gui.screens.setup.settings_form import SettingsForm
from tourney.gui.widgets import Entry
from tourney.planning.chip_sets import shipped_cases
from tourney.planning.tonight import outlook
from tourney.text.dates import time_of_day


def test_from_nothing_to_a_running_clock_in_one_form(app, user):
    app.show("desk")
    user.click("Set up a tournament")
    user.paste("Ana, Bo, Chen, Devi, Eli, Femi, Gus, Hana")
    user.fill("Currency", "JPY")
    user.fill("Minutes a level", "12")
    user.click("Create and start")
    assert app.header.pool.value.text == "¥160"
    status = app.tournament.status()
    assert (status["state"], status["entries"], app.header.time.text) == ("running", 8, "12:00")


def test_same_as_last_time_is_two_clicks_and_editing_one_leaves_the_other(app, user, club):
    last = club.new("Last week", preset="bounty", settings={"deduction.Charity": "3", "chips": "25,100"})
    app.show("tournaments")
    user.click("New tournament")
    user.click("Create")
    assert app.tournament is not last and app.tournament.setup == last.setup
    user.press("Ctrl+E")
    user.fill("Buy-in", "50")
    user.press("Enter")
    assert app.tournament.state.settings.buy_in == 5000
    assert last.state.settings.buy_in == club.presets.get("bounty").settings.buy_in != 5000
    assert app.tournament.state.settings.deductions == (("Charity", 300),)


def test_a_bad_value_is_pointed_out_on_its_page_and_nothing_is_made(app, user, club):
    user.press("Ctrl+N")
    user.click("Rebuys and add-ons")
    user.click("Rebuys")
    user.fill("Rebuy price", "ten")
    user.click("Basics")
    user.click("Create")
    assert "ten" in user.field("Rebuy price").error.text
    assert not club.tournaments()
    user.type("10\n")
    assert app.tournament.state.settings.price("rebuy").total == 1000


def test_a_line_that_gives_no_name_is_pointed_out(app, user):
    user.press("Ctrl+N")
    user.paste("Ana\n" + "x" * 200)
    assert "is longer than 120 letters" in user.text
    assert user.rows() == [["Ana", "New"]]


def test_a_refusal_leaves_no_half_made_tournament(app, user, club, monkeypatch):
    monkeypatch.setattr("tourney.floor.actions.entries.MOST_ENTRIES", 1)
    user.press("Ctrl+N")
    user.paste("Ana, Bo")
    user.click("Create")
    assert "entries at most" in user.text
    assert not club.tournaments() and not club.roster.people


def test_opening_every_page_changes_no_setting(app, user, club):
    user.press("Ctrl+N")
    form = user.all(SettingsForm)[0]
    for preset in club.presets.listed()[1::2]:
        user.fill("Start from", preset.title)
        for page in ("Rebuys and add-ons", "Extras", "House rules", "Basics"):
            user.click(page)
        assert form.get() == club.presets.get(preset.name).settings


def test_four_questions_give_blinds_payable_with_the_chips_owned(app, user):
    user.press("Ctrl+N")
    user.fill("Or hours to play", "3")
    user.click("Create")
    assert "players expected" in user.field("Or hours to play").error.text
    user.fill("Players expected", "8")
    case = list(shipped_cases().values())[1]
    user.fill("Chips you own", case.name)
    assert "8 players take about 3 h 0" in user.text or "8 players take about 2 h 55" in user.text
    user.click("Create")
    state = app.tournament.state
    assert state.settings.chips == case.chips
    assert all(level.small_blind % case.chips[0].value == 0 for level in state.levels)


def test_draw_at_a_full_table_is_pointed_out_and_the_header_names_the_game(app, user, club):
    club.create("Draw", Setup(club.presets.get().settings, (Level(20, 25, 50, game="draw"),)))
    user.press("Ctrl+N")
    assert "Draw" in user.text
    user.fill("Seats at a table", "6")
    assert "Draw" not in user.text
    user.click("Create")
    assert app.header.level.caption.text == "LEVEL 1 · NO-LIMIT FIVE CARD DRAW"


def test_a_start_and_a_finish_time_design_the_night_and_count_down(app, user, clock):
    start, hour = clock() + 30 * 60_000, 3_600_000
    user.press("Ctrl+N")
    user.paste("Ana, Bo, Chen, Devi, Eli, Femi")
    user.fill("Or finish at", time_of_day(clock() + 20 * hour))
    assert "is 20 h" in user.text and user.field("Minutes a level").get() == ""
    user.fill(starts_at(user), time_of_day(start))
    user.fill("Or finish at", time_of_day(start + 3 * hour))
    assert "a slow night ends at" in user.text and "starts by itself" in user.text
    user.click("Create")
    state = app.tournament.state
    assert state.starts_at == start and abs(outlook(state, clock()).likely - start - 3 * hour) <= hour // 6


def starts_at(user):
    return user.all(Entry, user.all(SettingsForm)[0].bar)[0]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("14/3 12:00", "14 Mar 2027 19:30"),
        ("2026-02-30 12:00", "Write a day"),
        ("2020-01-01 7pm", "coming ten"),
    ],
)
def test_a_start_that_cannot_be_is_refused(clock, text, refusal):
    with pytest.raises(Refused, match=refusal):
        start_in(text, clock())


@pytest.mark.parametrize("text", ["2026-03-14 12pm", "14 Mar 2026, 12:00", "March 14, 2026 12 PM"])
def test_a_start_on_another_day(clock, text):
    assert start_in(text, clock()) == datetime(2026, 3, 14, 12).astimezone().timestamp() * 1000


def test_mixed_lengths_stay_until_one_length_is_typed(app, user, club):
    levels = (Level(15, 25, 50), Level(5, 50, 100), Level(5, 100, 200))
    club.create("Mixed", Setup(club.presets.get().settings, levels))
    user.press("Ctrl+N")
    user.paste("Ana, Bo")
    assert user.field("Minutes a level").get() == "" and "levels of 5 to 15 minutes" in user.text
    user.fill("Minutes a level", "5")
    user.click("Create")
    assert {level.minutes for level in app.tournament.state.levels} == {5}


def test_a_case_too_small_for_the_field_is_pointed_out(app, user):
    user.press("Ctrl+N")
    user.fill("Chips you own", "500 chips, 25 to 5,000")
    user.fill("Players expected", "8")
    assert "short of" not in user.text
    user.fill("Players expected", "80")
    assert "The case is short of" in user.text


def test_names_in_doubt_come_first_and_last_times_players_follow_those_typed(app, user, club):
    club.new("Last week").do('register Dave Smith, "Li, Chen", Bo')
    user.press("Ctrl+N")
    user.paste("Ana\nJo\nBo\nJo\nDave")
    assert user.rows()[:3] == [["Jo", "Twice: left out"], ["Dave", "New, or Dave Smith?"], ["Ana", "New"]]
    user.select("Dave")
    user.choose("It is Dave Smith")
    user.select("Twice: left out")
    user.choose("Someone new")
    user.click("Last time's players")
    user.click("Create")
    assert [row[0] for row in user.rows()] == ["Ana", "Bo", "Dave Smith", "Jo", "Jo (2)", "Li, Chen"]


def test_only_the_clubs_own_preset_can_be_deleted(app, user, club):
    club.presets.save("Ours", club.presets.get("turbo"))
    user.press("Ctrl+N")
    user.fill("Start from", "Turbo")
    assert "Delete" not in user.text
    user.fill("Start from", "Ours")
    user.click("Delete this preset")
    user.press("Enter")
    assert not any(preset.own for preset in club.presets.listed())
    assert user.field("Start from").text == "Freezeout" and "Delete this" not in user.text


def test_last_times_case_keeps_its_name(app, user, club):
    club.new("Friday", settings={"chips": "tournament-400"})
    app.set_up()
    assert user.field("Chips you own").text == shipped_cases()["tournament-400"].name
