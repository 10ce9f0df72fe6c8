import time

import pytest

from tourney.gui.player_screen import control_bar, mouse_controls, windows
from tourney.gui.player_screen.monitors import Monitor

LAPTOP, TV = Monitor("eDP", 0, 0, 1280, 720), Monitor("HDMI", 1280, 0, 640, 480)


class Sofa:
    """Someone with a mouse in front of the player screen."""

    def __init__(self, user):
        self.user, self.night = user, user.app.tournament
        user.app.player_screens.toggle_screen()
        user.settle()
        self.screen = user.app.player_screens.screen
        self.bar = user.app.player_screens.projector.mouse_controls[self.night.id].bar
        self._x = 0

    def move(self):
        self._x += 1
        self.screen.canvas.event_generate("<Motion>", x=self._x, y=5, rootx=self._x, rooty=5)
        self.user.settle()

    def until(self, holds):
        deadline = time.monotonic() + 10
        while not holds():
            assert time.monotonic() < deadline
            time.sleep(0.01)
            self.user.settle()

    @property
    def texts(self):
        return [button.text for button, _box in self.bar.boxes]

    def click(self, *texts):
        for text in texts:
            left, top, _right, _bottom = self.bar.boxes[self.texts.index(text)][1]
            self.user.click(self.bar, left + 4, top + 4)


@pytest.fixture
def sofa(user, club, monkeypatch):
    def sit(monitors=(LAPTOP,), register="Ana, Bo, Chen, Devi", **settings):
        monkeypatch.setattr(windows, "find_monitors", lambda _window: list(monitors))
        monkeypatch.setattr(control_bar, "DEAF_S", 0)
        night = club.new("Friday", settings={"buy_in": 20, **settings})
        night.do(f"register {register}")
        night.do("start")
        user.app.open_at_desk(night)
        return Sofa(user)

    return sit


def test_the_clock_is_run_from_the_screen_and_the_desk_comes_back(sofa, app):
    host = sofa()
    assert not host.bar.winfo_ismapped()
    host.move()
    assert host.texts == ["Pause", "Previous level", "Next level", "Player out…", "Back to the Desk"]
    host.click("Pause", "Next level")
    assert (host.night.state.status, host.night.clock().row, host.texts[0]) == ("paused", 1, "Resume")
    host.click("Previous level", "Previous level")
    assert host.night.clock().row == 0 and host.bar.content.text.endswith(".")
    host.click("Back to the Desk")
    assert app.player_screens.screen is None and app.current == "desk"


def test_a_bust_with_a_bounty_and_the_clubs_first_rebuy(sofa, club):
    host = sofa(bounty=5, **{"rebuy.price": 20})
    club.set_pref("rebuys.paid", "")
    host.move()
    host.click("Player out…", "Bo")
    assert host.texts == ["Ana", "Chen", "Devi", "Not sure", "Cancel"]
    host.click("Chen")
    assert host.bar.content.text.startswith("Bo out 4th, by Chen")
    host.click("Rebuy…", "Bo", "Yes, they pay cash at once", "Rebuy…", "Ana")
    assert host.bar.content.text == "Ana rebought, $20 cash" and len(host.night.state.playing) == 4


def test_a_large_field_is_offered_a_page_at_a_time(sofa):
    host = sofa(register=", ".join(f"P{number:02}" for number in range(40)))
    host.move()
    host.click("Player out…", "More names", "P39")
    assert host.bar.content.text.startswith("P39 out 40th")


def test_the_click_that_wakes_them_does_nothing(sofa, user, monkeypatch):
    host = sofa()
    monkeypatch.setattr(control_bar, "DEAF_S", 60)
    user.click(host.screen.canvas, 600, 700)
    assert host.bar.shown
    host.click("Pause")
    assert host.night.state.status == "running"


def test_they_fade_when_the_mouse_rests_and_leave_no_timer(sofa, app, monkeypatch):
    host = sofa()
    monkeypatch.setattr(mouse_controls, "REST_MS", 300)
    host.move()
    host.until(lambda: not host.bar.winfo_ismapped())
    scripts = [str(app.tk.call("after", "info", timer)) for timer in app.tk.call("after", "info")]
    assert scripts and not [script for script in scripts if "_fade" in script or "_sleep" in script]
    assert host.screen.canvas["cursor"] == "none"


def test_a_monitor_that_only_the_room_sees_never_shows_them(sofa, user):
    host = sofa([LAPTOP, TV])
    host.move()
    user.click(host.screen.canvas)
    assert host.screen.monitor == TV and not host.bar.shown and not host.bar.winfo_ismapped()


def test_a_question_that_is_given_up_says_so(sofa, monkeypatch):
    host = sofa()
    monkeypatch.setattr(mouse_controls, "CHOOSING_REST_MS", 200)
    host.move()
    host.click("Player out…")
    host.until(lambda: "nothing was done" in host.bar.content.text)
    assert len(host.night.state.playing) == 4
