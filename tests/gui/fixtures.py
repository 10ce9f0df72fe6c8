"""The real window on a real club file, with a clock that tests move."""

import functools
import os
from datetime import UTC, datetime

import pytest

from tests.gui.display import use_private_display


class FakeClock:
    def __init__(self):
        self.ms = int(datetime(2026, 3, 6, 19, 0, tzinfo=UTC).timestamp() * 1000)

    def __call__(self):
        return self.ms

    def advance(self, seconds=0, minutes=0):
        self.ms += round((seconds + 60 * minutes) * 1000)


@functools.cache
def _the_root():
    """Tk and customtkinter do not survive a second root, so every folder of tests shares this one."""
    import tkinter

    from tourney.gui.widgets.root import Root

    os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"
    server = use_private_display()
    try:
        return Root(), server
    except tkinter.TclError:
        return None, server


def the_root(size="1280x720"):
    """For benchmarks and long runs, which have no fixtures."""
    root, _ = _the_root()
    root.geometry(f"{size}+0+0")
    return root


@pytest.fixture
def root():
    try:
        root, _ = _the_root()
    except ImportError as error:
        if error.name not in ("tkinter", "_tkinter"):
            raise
        root = None
    if root is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
            "window tests need tkinter and a display"
        )
    # Windows would keep the window as large as an earlier test of the text's size left it.
    root.state("normal")
    root.minsize(1, 1)
    root.geometry("1280x720+0+0")
    root.clipboard_clear()
    return root


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def club(tmp_path, clock):
    from tourney.club.club import Club

    club = Club(tmp_path / "club.tourney", now=clock)
    yield club
    club.close()


@pytest.fixture
def app(root, club):
    """The director's window, with no tournament open. A bug in any Tk callback fails the test."""
    from tests.gui.driver import AnsweredFiles
    from tourney.gui.app import App
    from tourney.gui.player_screen.speaker import Speaker

    club.set_pref("rebuys.paid", "owes")  # or the first rebuy would ask
    app = App(root, club)
    app.files = AnsweredFiles()
    app.player_screens.speaker = Speaker(silent=True)
    root.update()
    root.focus_force()
    yield app
    root.update()
    app.destroy()
    root.update()
    if app.bugs:
        raise app.bugs[0]


@pytest.fixture
def user(app, clock):
    from tests.gui.driver import Driver

    return Driver(app, clock)
