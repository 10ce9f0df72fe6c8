import os
import shutil
import subprocess
import time

import pytest

from tourney.floor.figures.pool import chips_in_play
from tourney.formats.structures.structure_files import read_structure
from tourney.gui.widgets import Figure, ListView, TextBox
from tourney.gui.widgets.menu import PopupMenu
from tourney.planning.antes import antes_of
from tourney.planning.night_plan import Answers, plan_night
from tourney.planning.outlook import outlook
from tourney.text.dates import time_of_day

SHEET = (
    "SB,BB,Minutes\n25,50,15\n75,150,15\nBreak,,10\n100,200,15\n200,400,15\n"
    "500,1000,15\n1000,2000,15\n2000,4000,15"
)


@pytest.fixture
def night(app, club, user, tmp_path):
    (tmp_path / "sheet.csv").write_text(SHEET)
    setup, _ = club.presets.prepare(None, tmp_path / "sheet.csv", {"chips": "tournament-400"})
    app.open(club.create("Friday", setup))
    app.do("register Ana, Bo, Chen, Dee")
    app.show("structure", tab="levels")
    user.settle()
    return app.tournament


def blinds(night):
    return [level.big_blind for level in night.state.levels]


def test_the_keyboard_alone_edits_a_running_structure_and_the_clock_keeps_its_place(app, user, night):
    app.do("start")
    user.wait(minutes=20)
    user.press("Down", "Right")
    user.type("200/400\n")
    user.press("Up", "L", "B", "U")
    assert blinds(night) == [50, 0, 100, 400, 0, 200, 400, 1000, 2000, 4000]
    assert (night.clock().level.big_blind, night.clock().remaining_s) == (400, 600)
    assert "Level 3 more than doubles" in user.text
    user.press("Delete")
    assert blinds(night)[:3] == [50, 100, 400]
    user.press("Ctrl+Z")
    assert blinds(night)[:3] == [50, 0, 100]


def test_a_bad_cell_changes_nothing(user, night):
    before = night.state.levels
    user.type("0\n")
    assert "must last from 1" in user.toast
    assert night.state.levels == before


def test_many_levels_change_at_once_and_draw_at_nine_seats_shrinks_the_tables(user, night):
    user.click("Change many")
    user.fill("Minutes", "12")
    user.fill("Who antes", "Big blind")
    user.fill("Game", "Five Card Draw")
    user.click("Change")
    assert [level.minutes for level in night.state.levels[:4]] == [12, 12, 10, 12]
    assert all(level.ante == level.big_blind for level in night.state.levels)
    assert night.state.settings.seats == 7


def test_a_paste_is_previewed_with_its_bad_row_and_an_export_opens_again(app, user, night, tmp_path):
    user.press("V")
    box, remarks = sorted(user.all(TextBox), key=lambda each: each.winfo_rooty())
    user.fill(box, "100/200\n200/4OO\n300/600/600")
    assert "Row 2" in remarks.get()
    user.click("Use them without 1 unread row")
    assert blinds(night) == [200, 600]
    user.answer(tmp_path / "out.xlsx", tmp_path / "sheet.csv")
    user.press("E")
    assert [level.ante for level in read_structure(tmp_path / "out.xlsx").levels] == [0, 600]
    user.press("O")
    user.click("Use these levels")
    assert len(blinds(night)) == 8


def test_a_structure_is_saved_as_a_preset(club, user, night):
    user.press("S")
    user.fill("Name", "Our Friday")
    user.click("Save")
    assert [level.big_blind for level in club.presets.get("Our Friday").levels] == blinds(night)


def test_the_designer_follows_each_keystroke_and_is_one_step_to_undo(app, user, night):
    before = night.state
    app.show("structure", tab="designer")
    user.fill("Hours", "0:05")
    assert "No sensible structure" in user.text
    assert not user.button("Use this structure").enabled
    user.fill("Hours", "3")
    user.fill("Starting stack", "5k")
    shown = user.rows()
    user.click("Use this structure")
    assert len(night.state.levels) == len(shown)
    assert chips_in_play(night.state) == 20_000
    assert night.state.settings.chips == before.settings.chips
    night.undo()
    assert (night.state.levels, night.state.settings) == (before.levels, before.settings)


def test_the_case_says_what_is_short(app, user, night):
    app.show("structure", tab="chips")
    assert [row[3] for row in user.rows()] == ["12", "12", "5", "6", ""]
    assert "The case covers" in user.text
    user.fill("Players", "60")
    assert "The case is short of" in user.text
    user.select("25", column=2, times=2)
    user.type("500\n")
    assert night.state.settings.chips[0].quantity == 500


def test_a_race_is_dealt_and_recorded(app, user, night):
    app.do("start")
    user.wait(minutes=31)
    app.show("desk")
    user.click("Swap chips")
    user.click("Chip race or exact count")
    user.type("3\n2\n1\n1\n")
    user.click("Record the colour-up")
    assert "Deal the race first" in user.text
    user.click("Deal the race")
    assert sorted(row[-1] for row in user.rows(user.all(ListView)[0])) == ["", "", "100", "100"]
    user.click("Record the colour-up")
    assert (night.state.coloured_up, chips_in_play(night.state)) == ((25,), 40_025)


def test_a_colour_up_is_one_button_for_those_who_just_swap(app, user, night):
    app.do("start")
    user.wait(minutes=31)
    app.show("desk")
    user.click("Swap chips")
    assert "Swap the 25s for 100s" in user.text and "raced out" not in user.text
    user.click("Done")
    assert (night.state.coloured_up, chips_in_play(night.state)) == ((25,), 40_000)


def open_a_planned_night(app, club, hours):
    setup, _ = club.presets.prepare("home-rebuy", None, {"chips": "dice-300"})
    plan = plan_night(Answers(setup, 9, club.now(), club.now() + hours * 3_600_000, "big_blind", 5))
    app.open(club.create("Friday", plan.setup))
    app.do("register A, B, C, D, E, F, G, H, I")
    return app.tournament


def test_a_soft_limit_cuts_less_than_a_hard_one(app, clock, club, user):
    night = open_a_planned_night(app, club, 6)
    app.do("start")
    app.show("structure", tab="finish")
    before = night.state.levels[-1].minutes
    deadline, lengths = outlook(night.state, clock()).likely - 20 * 60_000, []
    user.fill("We must be out by", time_of_day(deadline))
    for _ in ("hard", "soft"):
        user.click("Shorten the levels")
        lengths.append(night.state.levels[-1].minutes)
        assert outlook(night.state, clock()).likely <= deadline
        app.do("undo")
        user.click("Even on a slow night")
    assert lengths[0] < lengths[1] < before


def test_being_out_by_a_time_shortens_only_the_coming_levels(app, clock, user, night):
    app.do("start")
    user.wait(minutes=20)
    app.show("structure", tab="finish")
    user.fill("We must be out by", time_of_day(clock() + 100 * 60_000))
    assert "From level 3" in user.text
    user.click("Shorten the levels")
    minutes = [level.minutes for level in night.state.levels]
    assert minutes[:3] == [15, 15, 10]
    assert max(minutes[3:]) < 15
    assert "No change is needed" in user.text


@pytest.mark.parametrize(
    ("way", "minutes"), [("Shorten the levels", 20), ("Skip levels", 35), ("Do some of", 70)]
)
def test_ending_some_minutes_sooner_takes_one_click(app, clock, club, user, way, minutes):
    night = open_a_planned_night(app, club, 6)
    app.do("start")
    user.wait(minutes=75)
    app.show("structure", tab="finish")
    before = outlook(night.state, clock()).minutes.likely
    user.fill("Or end sooner by, in minutes", str(minutes))
    assert "Breaks last 5 minutes instead of 10." in user.text
    shown = user.text
    user.click(way)
    after = outlook(night.state, clock())
    assert minutes <= before - after.minutes.likely < minutes + 25
    assert f"Ends about {after.texts[0]} · {after.latest_text} on a slow night" in shown
    assert way not in user.text


@pytest.mark.parametrize("hours", [3, 4, 5])
def test_the_designer_opens_on_the_nights_own_length_players_and_ante(app, club, user, hours):
    night = open_a_planned_night(app, club, hours)
    app.show("structure", tab="designer")
    answers = [user.field(label).get() for label in ("Players", "Hours", "Who antes", "From level")]
    assert answers == ["9", str(hours), "big_blind", "5"]
    user.fill("Hours", "6")
    app.do("register J")
    assert (user.field("Players").get(), user.field("Hours").get()) == ("10", "6")
    user.click("Use this structure")
    assert antes_of(night.state.levels) == ("big_blind", 5)
    first_break = [level.is_break for level in night.state.levels].index(True)
    assert sum(level.minutes for level in night.state.levels[:first_break]) == 60


@pytest.mark.skipif(not shutil.which("xdotool"), reason="a real pointer needs xdotool")
@pytest.mark.parametrize(("key", "choice"), [("ante_kind", "Big blind"), ("game", "Five Card Draw")])
def test_a_double_click_with_a_real_pointer_opens_a_list_that_stays(app, user, night, key, choice):
    def pointer(*words):
        display = {**os.environ, "DISPLAY": app.root.winfo_screen()}
        subprocess.run(["xdotool", *map(str, words)], check=True, env=display)
        time.sleep(0.05)
        user.settle()

    levels = user.all(ListView)[0]
    column = [column.key for column in levels.columns].index(key)
    left, top, _, _ = levels.box_of(levels.order[0], column)
    x, y = levels.canvas.winfo_rootx() + left + 9, levels.canvas.winfo_rooty() + top + 9
    try:
        pointer("mousemove", x, y, "click", "--delay", 1, 1, "mousedown", 1)
        pointer("mouseup", 1)
        (menu,) = user.all(PopupMenu)
        row = [choice in item.text for item in menu.items].index(True)
        pointer("mousemove", menu.winfo_rootx() + 20, menu.winfo_rooty() + menu.middle_of(row), "click", 1)
    finally:
        pointer("mousemove", 0, 0)
    assert not user.all(PopupMenu)
    assert choice in user.rows()[0][column]


def test_the_forecast_counts_on_rebuys_and_add_ons_until_they_close(app, clock, club):
    friday = club.new("Rebuys", preset="home-rebuy")
    friday.do("register A, B, C, D, E, F, G, H")
    seen = [outlook(friday.state, clock()).chips]
    for line in ("start", "level 3", "addon A, B", "level 5"):
        friday.do(line)
        seen.append(outlook(friday.state, clock()).chips)
    assert seen == [160_000, 160_000, 140_000, 140_000, 90_000]


def test_the_forecasts_figures_fit_before_the_start(app, user, night):
    app.do("set rebuy=yes")
    app.show("structure", tab="finish")
    figures = user.all(Figure, app.screen)
    assert len(figures) == 3 and all(each.winfo_width() >= each.width for each in figures)


def test_a_finish_more_than_a_day_away_is_given_in_hours(app, user, night):
    app.show("structure", tab="finish")
    user.fill("and chips in play", "500000000")
    likely, spread, _ = user.all(Figure, app.screen)
    assert likely.value.text.startswith("In ") and spread.value.text.endswith(" h")


def test_a_column_is_given_another_role_in_the_preview(app, user, night, tmp_path):
    from tourney.gui.widgets.table_view import TableView

    (tmp_path / "two.csv").write_text("Level,SB,BB,Turbo minutes,Deep minutes\n1,25,50,10,30\n2,50,100,10,30")
    user.answer(tmp_path / "two.csv")
    user.press("O")
    (view,) = user.all(TableView)
    assert "could both be" in user.all(TextBox)[0].get()
    view.set_role(3, "-")
    view.set_role(4, "minutes")
    user.click("Use these levels")
    assert [level.minutes for level in night.state.levels[-2:]] == [30, 30]
