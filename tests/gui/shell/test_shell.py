import os
import random
import subprocess
import sys
import threading
from typing import get_args

import pytest

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.gui import opening
from tourney.gui.screen_list import SCREENS
from tourney.gui.shell import faults, sizing
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.native_menu import menu_bar
from tourney.gui.shell.screen import TabbedScreen
from tourney.gui.shell.sidebar import ScreenKey
from tourney.gui.widgets import ListView, px, theme

pytestmark = pytest.mark.long


@pytest.fixture
def friday(app, club):
    app.open(club.new("Friday", preset="home-rebuy"))
    app.do("register Ana, Bo, Chen")
    app.show("desk")
    return app.tournament


def test_keys_do_not_fire_while_typing(app, user, friday):
    user.press("F")
    user.type("n x/")
    assert app.screen.find.line.get() == "n x/"
    assert not app.panels and not friday.state.started
    user.press("Ctrl+Z", "Ctrl+Shift+Right")
    assert friday.state.entries and friday.clock().row == 0
    user.press("Esc", "Ctrl+Z")
    assert not friday.state.entries


def test_a_screens_keys_work_only_while_it_is_in_view(app, user, friday):
    user.press("Ctrl+6", "D")
    assert (app.current, friday.state.drawn) == ("print", False)
    user.press("Ctrl+1", "D")
    assert friday.state.drawn


def test_a_shortcut_with_alt(app, user):
    pressed = []
    app.action("Move up", lambda: pressed.append(1), key="Alt+Up")
    user.press("Alt+Up", "Up")
    assert pressed == [1]


def test_the_menu_runs_an_action_and_says_why_one_is_off(app, user, friday):
    user.press("F10")
    user.choose("Clock")
    user.choose("Start or pause")
    assert friday.state.status == "running"
    user.click("Menu")
    user.choose("Tournament")
    user.choose("Redo")
    assert user.toast == "There is nothing to redo."


def test_the_menu_bar_of_macos_holds_the_same_actions(app, friday):
    bar = menu_bar(app, app.menus)
    clock = app.nametowidget(bar.entrycget("Clock", "menu"))
    app.tk.call(clock.cget("postcommand"))
    clock.invoke(0)
    assert friday.state.status == "running"


def test_a_bug_is_shown_and_logged_once_and_the_clock_goes_on(app, user, clock, friday):
    app.do("start")
    app.screen.tick = lambda: {}["a bug of this test"]
    for _ in range(3):
        clock.advance(seconds=1)
        app.tick()
    del app.screen.tick  # or the window's own timer may meet the bug once more
    app.bugs.clear()
    assert "tourney met a fault." in user.text
    assert app.header.time.text == "14:57"
    assert faults.log_path().read_text("utf-8").count("KeyError: 'a bug of this test'") == 1


def test_background_work_reports_back_on_the_windows_thread(app, user):
    threads = []
    app.background.run(
        lambda _: threading.current_thread(),
        lambda worker: threads.extend([worker, threading.current_thread()]),
    )

    def refuse(progress):
        progress(1, 2)
        raise Refused("The file is empty.")

    app.background.run(refuse, threads.append, "Reading")
    user.settle()
    assert [thread is threading.main_thread() for thread in threads] == [False, True]
    assert user.toast == "The file is empty."


def test_another_process_shows_within_a_tick(app, user, club, clock, friday):
    with Club(club.path, now=clock) as other:
        other.tournament().do("register Devi")
        other.tournament().do("start")
    user.wait(seconds=1)
    assert "Devi" in [row[0] for row in user.rows()]
    assert app.header.time.text == "14:59"


def test_a_tournament_deleted_elsewhere_closes(app, user, club, clock, friday):
    user.press("N")
    with Club(club.path, now=clock) as other:
        other.delete(friday.id)
    user.wait(seconds=1)
    assert "No tournament is open" in user.text


def test_it_reopens_where_it_was_unless_a_tournament_was_made_since(root, club):
    def reopened(then):
        app = opening.open_app(root, club)
        where = app.tournament.name, app.current
        then(app)
        root.update()
        opening.close_app(app)
        assert not app.bugs
        return where

    first, _ = club.new("First"), club.new("Second")
    assert reopened(lambda app: (app.open(first), app.show("print"))) == ("Second", "desk")
    assert reopened(lambda app: club.new("Third")) == ("First", "print")
    assert reopened(lambda app: None)[0] == "Third"


@pytest.mark.parametrize(
    ("saved", "screen"),
    [
        ("Desk", "DeskScreen"),
        ("Print", "PrintScreen"),
        ("Tournaments", "TournamentsScreen"),
        ("Gone", "DeskScreen"),
    ],
)
def test_a_screen_that_the_first_release_saved_by_title_opens(root, club, saved, screen):
    club.new("Friday")
    club.set_pref("window.screen", saved)
    app = opening.open_app(root, club)
    opened = type(app.screen).__name__
    root.update()
    opening.close_app(app)
    assert (opened, app.bugs) == (screen, [])


def test_every_screen_and_tab_opens_by_its_key(app, user, friday):
    assert tuple(SCREENS) == get_args(ScreenKey)
    for key, link in SCREENS.items():
        screen = app.show(key)
        assert screen in user.all(type(screen)) and user.button(str(link.title)).text == str(link.title)
        for tab in screen.tabs if isinstance(screen, TabbedScreen) else ():
            opened = app.show(key, tab.key).tab
            assert opened in user.all(type(opened)) and user.button(str(tab.title)).text == str(tab.title)


def test_the_league_still_takes_a_tab_by_its_english_title(app):
    league = app.show("league")
    league.open_tab("Nights")
    assert type(league.tab).__name__ == "NightsTab"


def test_no_screen_is_loaded_before_its_first_visit():
    code = "import sys, tourney.gui.opening; print([m for m in sys.modules if 'gui.screens.' in m])"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert loaded.stdout.strip() == "[]"


def test_the_first_window_shows_without_babel(root):
    code = "import sys; from tourney.gui import launch; launch.first_window(); print('babel' in sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert loaded.stdout.strip() == "False"


def test_the_desk_opens_without_what_it_does_not_show(root, club):
    club.new("Friday").do("register Ana, Bo")
    code = (
        "import sys, tkinter; tkinter.Misc.mainloop = lambda root: print(*sys.modules);"
        "from tourney.cli.main import main; main()"
    )
    command = [sys.executable, "-c", code, "--club", club.path]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "tourney.gui.screens.desk" in loaded
    ours = {"cards.evaluator", "club.presets", "floor.narration", "league.formula", "planning.tonight"}
    assert not loaded & {"PIL.Image", "reportlab", "starlette", *(f"tourney.{name}" for name in ours)}


def test_after_a_crash_it_opens_on_the_desk(root, club):
    club.new("Friday")
    screens = []
    for close in (opening.close_app, lambda app: app.destroy(), opening.close_app):
        app = opening.open_app(root, club)
        screens.append(app.current)
        app.show("print")
        root.update()
        close(app)
    assert screens == ["desk", "print", "desk"]


def test_the_window_is_never_larger_than_the_screen(root):
    sizing.remember(percent=900, width=9000, height=9000)
    try:
        sizing.apply(root)
        root.update()
        assert (
            root.winfo_width() <= root.winfo_screenwidth()
            and root.winfo_height() <= root.winfo_screenheight()
        )
        assert 100 < px(100) < 900
    finally:
        sizing.remember(percent=0, width=1280, height=720)
        theme.set_scale(1)
        root.minsize(1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_without_a_display_it_says_what_to_do(cli, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert "tourney --help" in cli(status=1).stderr


def test_without_tkinter_it_says_what_to_do(tmp_path):
    code = "import sys; sys.modules['tkinter'] = None; from tourney.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=os.environ)
    assert done.returncode == 1
    assert done.stderr.startswith("The window needs tkinter")


def test_random_keys_and_clicks_raise_no_bug_and_leave_no_timers(app, user, friday):
    chance = random.Random(7)
    keys = [*"XKRAPMCFN./", *("Enter", "Esc", "Down") * 2, "Tab", "Space", "Ctrl+Z", "Ctrl+Y", "Ctrl+T", "F8"]
    moves = [
        lambda: user.press(*chance.choices(keys, k=2)),
        lambda: user.type(chance.choice(["ana", "bo,", "0", "5000", "out ana", "é"])),
        lambda: [user.click(each.canvas, 40, chance.randrange(120)) for each in user.all(ListView)[:1]],
        lambda: user.wait(minutes=4),
    ]
    for move in chance.choices(moves, weights=(6, 1, 2, 1), k=120):
        move()
    assert len(friday.history()) > 5
    assert len(app.tk.splitlist(app.tk.call("after", "info"))) < 10


@pytest.mark.parametrize("screen", ["desk", "tables", "play", "structure", "players"])
def test_something_to_do_moves_nothing(app, user, friday, screen):
    def places():
        """A screen that keeps no place for it gives up its foot, rather than have its buttons covered."""
        corners = [(each.winfo_rootx(), each.winfo_rooty()) for each in watched]
        return corners, app.screen.needs_tournament and [each.winfo_height() for each in watched]

    app.show(screen)
    user.settle()
    watched = [app.screen, *user.all(ListView)]
    before = places()
    for number in range(6):
        app.banners.post(
            str(number), ToDoItem(f"Pizza {number}.", "It is at the door. " * 9, [("Eat", list)])
        )
    assert "Pizza 0." in user.text and places() == before


def test_a_house_rule_says_what_allowing_it_would_do(app, user, friday):
    for line in ("start", "level 9"):
        app.do(line)
    user.type("/rebuy ana\n")
    assert "If allowed: Ana" in user.text
    assert not any(entry.rebuys for entry in friday.state.entries.values())


def test_the_command_key_never_throws_a_panel_away(app, user, friday):
    panel = app.panel("Half filled in")
    user.press("/")
    assert app.panels == [panel] and "Esc" in panel.error.text


def test_a_long_toast_keeps_to_two_lines_and_clear_of_the_rows_buttons(app, user, friday):
    app.toast("Ana moves to table two. " * 30)
    user.settle()
    players = app.screen.players
    (first_button,) = players.button_boxes(players.order[0]).values()
    bottom = app.message.winfo_rooty() + app.message.winfo_height()
    assert app.message.winfo_height() < 70 and bottom <= players.canvas.winfo_rooty() + first_button[1]
