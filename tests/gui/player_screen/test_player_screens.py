from concurrent.futures import Future

import pytest
from PIL import Image

from tourney.club.club import Club
from tourney.club.sleep_detection import SleepDetector
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.gui.player_screen import windows
from tourney.gui.player_screen.monitors import SURVEY_TICKS, Monitor
from tourney.gui.player_screen.shapes import Backdrop, Picture, Text
from tourney.gui.player_screen.sketch import HAIR_SPACE
from tourney.gui.widgets import system
from tourney.views.tv.options import change_options, read_options

pytestmark = pytest.mark.long

LEVELS = (
    Level(20, 25, 50),
    Level(20, 50, 100),
    Level(10, is_break=True),
    Level(20, 100, 200),
    Level(20, 200, 400),
)
LAPTOP, TV = Monitor("eDP-1", 0, 0, 1280, 720), Monitor("HDMI-1", 1280, 0, 640, 480)


def make(app, name="Friday"):
    app.open(app.club.create(name, Setup(app.club.presets.get(None).settings, LEVELS)))
    app.do("register Ana, Bo, Chen, Dee")
    app.do("start")
    return app.tournament


@pytest.fixture(autouse=True)
def monitors(monkeypatch):
    plugged_in = [LAPTOP, TV]
    monkeypatch.setattr(windows, "find_monitors", lambda _: list(plugged_in))
    return plugged_in


@pytest.fixture(autouse=True)
def played(app, monkeypatch):
    calls = []

    def play(call):
        calls.append(call)
        outcome = Future()
        outcome.set_result("")
        return outcome

    monkeypatch.setattr(app.player_screens.speaker, "play", play)
    app.tick()
    return calls


@pytest.fixture
def screen(app):
    make(app)
    return put_on_tv(app)


def put_on_tv(app):
    app.player_screens.toggle_screen()
    app.update()
    app.player_screens.projector.paint()
    return app.player_screens.screen


def words(screen):
    shapes = [shape for shape in screen.canvas.painter.items if isinstance(shape, Text)]
    return [shape.text.replace(HAIR_SPACE, "").strip() for shape in shapes]


def time_on(screen):
    shapes = [
        shape for shape in screen.canvas.painter.items if isinstance(shape, Text) and shape.weight == "bold"
    ]
    return "".join(shape.text for shape in sorted(shapes) if len(shape.text) == 1)


def press_on(screen, key):
    for _ in range(2):  # A screen that has just appeared gives the keyboard back once.
        screen.focus_force()
        screen.update()
    screen.event_generate(f"<{key}>")
    screen.update()


def run(app, clock, *seconds):
    for step in seconds:
        clock.advance(seconds=step)
        app.tick()


def names(played):
    return [call.sound for call in played]


def test_the_screen_follows_the_clock_and_every_change(app, clock, screen):
    assert screen.title().endswith("tourney")
    run(app, clock, 73)
    assert time_on(screen) == "18:47"
    app.do("pause")
    app.do("register Eve")
    run(app, clock, 30)
    assert time_on(screen) == "18:47"
    assert {"LEVEL 1 · PAUSED", "25 / 50", "5", "$100"} <= set(words(screen))
    for name in ("Ana", "Bo", "Chen", "Dee"):
        app.do(f"out {name}")
    assert {"WINNER", "Eve"} <= set(words(screen))


def test_each_sound_plays_once_with_no_screen_open(app, clock, played):
    make(app)
    run(app, clock, 1139, 1, 1, 57.8, 1.6, 1, 1200)
    assert names(played) == ["level", "minute", "level", "break"]


def test_a_long_sleep_makes_one_sound(app, clock, played):
    make(app)
    played.clear()
    run(app, clock, 55 * 60, 1)
    assert names(played) == ["level"]


def test_a_second_copy_of_the_app_is_silent(app, club, clock, played):
    app.sleep_detector.close()
    with Club(club.path, now=clock) as other:
        first = SleepDetector(other)
        first.beat()
        app.tick()
        make(app)
        first.close()
    assert played == []


def test_the_voice_names_the_tournament_when_two_are_running(app, clock, played):
    change_options(app.club, voice=True)
    make(app, "Main")
    run(app, clock, 600)
    make(app, "Side")
    run(app, clock, 600)
    assert played[0].words == "Level 1. Blinds are 25 and 50."
    assert played[-1].words == "Main. Level 2. Blinds are 50 and 100."


def test_the_computer_is_kept_awake_only_while_it_is_needed(app):
    assert not app.player_screens.awake.wanted
    make(app)
    assert app.player_screens.awake.wanted
    app.do("pause")
    assert not app.player_screens.awake.wanted
    put_on_tv(app)
    assert app.player_screens.awake.wanted


def test_the_screen_leaves_a_pulled_monitor_and_goes_back(app, clock, screen, monitors, user):
    assert (screen.monitor, screen.winfo_rootx()) == (TV, 1280)
    monitors.remove(TV)
    run(app, clock, *[1] * SURVEY_TICKS)
    app.update()
    assert screen.monitor is None
    assert 0 <= screen.winfo_rootx() <= 1280 - screen.winfo_width()
    assert app.focus_get().winfo_toplevel() is app.root
    assert "monitor has gone" in user.toast
    monitors.append(TV)
    run(app, clock, *[1] * SURVEY_TICKS)
    assert screen.monitor == TV


def test_a_screen_that_appears_does_not_keep_the_keyboard(app):
    make(app)
    app.player_screens.toggle_screen()
    app.player_screens.screen.leave_keyboard_with(app.stage)
    app.player_screens.screen.focus_force()
    app.update()
    assert app.focus_get() is app.stage


def test_a_lone_monitor_is_filled_and_escape_gives_it_back(app, monitors):
    monitors.remove(TV)
    make(app)
    screen = put_on_tv(app)
    assert screen.monitor == LAPTOP
    screen.focus_force()
    app.update()
    screen.event_generate("<Escape>")
    assert app.player_screens.screen is None
    assert app.tournament.state.status == "running"


@pytest.mark.parametrize("tv_is_there", [True, False])
def test_after_a_restart_the_screen_comes_back_only_on_a_spare_monitor(app, screen, monitors, tv_is_there):
    from tourney.gui.player_screen.player_screens import PlayerScreens

    app.player_screens.close()
    monitors[1:] = [TV] * tv_is_there
    app.services.remove(app.player_screens)
    app.player_screens = PlayerScreens(app)
    app.services.append(app.player_screens)
    app.tick()
    assert [each.monitor for each in app.player_screens.screens.values()] == [TV] * tv_is_there


def test_two_tournaments_have_a_screen_each_and_keys_reach_the_right_one(app, clock, screen):
    main = app.tournament
    run(app, clock, 60)
    side = make(app, "Side")
    second = put_on_tv(app)
    assert (time_on(screen), time_on(second), second.monitor) == ("19:00", "20:00", None)
    press_on(screen, "space")
    assert (main.state.status, side.state.status) == ("paused", "running")


def test_deleting_a_tournament_takes_its_screen_down(app, screen):
    app.club.delete(app.tournament.id)
    app.open(None)
    assert not screen.winfo_exists()


def test_pages_turn_by_key_from_either_window(screen, user):
    user.press("F7")
    assert {"Seating", "Ana"} <= set(words(screen))
    press_on(screen, "Key-4")
    assert "No knockouts yet" in words(screen)
    press_on(screen, "Key-1")
    assert "PLAYERS" in words(screen)


def test_an_announcement_is_typed_shown_and_taken_down(screen, user):
    user.press("F6")
    user.type("Pizza is here\n")
    assert "Pizza is here" in words(screen)
    user.press("F6")
    user.click("Take it down")
    assert "Pizza is here" not in words(screen)


def test_locked_keys_do_nothing_in_any_window(app, screen, user):
    user.press("Ctrl+L", "Space", "F6", "Ctrl+Z")
    for key in ("space", "Escape", "Right"):
        press_on(screen, key)
    assert (app.tournament.state.status, app.panels, screen.rotation.page) == ("running", [], "clock")
    press_on(screen, "Control-l")
    press_on(screen, "space")
    assert app.tournament.state.status == "paused"


def test_the_unlock_button_shows_the_key_that_still_works(app, screen, user):
    app.show("desk")
    user.press("Ctrl+L")
    assert user.button("Unlock")._key == system.key_label("Ctrl+L")


def test_a_theme_that_has_gone_is_reported_and_the_clock_goes_on(app, screen, tmp_path, user):
    change_options(app.club, theme=str(tmp_path / "gone.toml"))
    app.changed()
    assert "gone.toml cannot be opened" in app.banners.shown[0].text
    assert time_on(screen) == "20:00"


def test_settings_reach_the_screen(app, screen, user, tmp_path):
    settings = app.show("settings", tab="player_screen").tab
    user.fill("Theme", "Light")
    assert screen.canvas["background"] == settings.preview["background"] == "#f7f6f1"
    Image.new("RGB", (30, 20), "red").save(tmp_path / "logo.png")
    app.club.set_pref("logo", "logo.png")
    user.answer(tmp_path / "logo.png")
    user.click(settings.backdrop.pick_button)
    drawn = [m.draw.__name__ for m in screen.canvas.painter.items if isinstance(m, Picture)]
    assert drawn == ["logo"]
    assert any(isinstance(shape, Backdrop) for shape in screen.canvas.painter.items)
    swatches = settings.accent.swatches
    swatches.event_generate("<ButtonRelease-1>", x=swatches.winfo_reqwidth() - 5, y=10)
    assert read_options(app.club).accent == settings.accent.code.get() == "#e5509a"
    user.fill(settings.accent.code, "f2b705")
    user.fill(settings.ground.code, "navy")
    user.click(settings.parts["prizes"].label)
    settings.save()
    assert "PRIZE POOL" not in words(screen)
    assert screen.canvas["background"] == "#000080"
    assert "#f2b705" in {shape.colour for shape in screen.canvas.painter.items if isinstance(shape, Text)}


def test_settings_refuse_a_bad_file_and_test_a_sound_with_no_tournament(app, user, tmp_path, played):
    settings = app.show("settings", tab="player_screen").tab
    before = read_options(app.club)
    (tmp_path / "notes.txt").write_text("hello")
    for row, cause in ((settings.backdrop, "as a PNG"), (settings.sound_files["level"], "as a WAV")):
        user.answer(tmp_path / "notes.txt")
        user.click(row.pick_button)
        assert cause in user.toast
    assert read_options(app.club) == before
    user.click("Test")
    assert (names(played), user.toast) == (["finish"], "Played: Winner")
