"""What a second of the player screen costs, and whether an evening of them makes the app grow."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.benchmarks import worst_screen
from tests.benchmarks.figures import Figure, best_time
from tests.gui.display import use_private_display

HOURS = 4
# Ticking every seventh second meets every digit and page in a seventh of the time.
STEP_S = 7


def measure():
    from tests.gui.fixtures import FakeClock
    from tourney.club.club import Club
    from tourney.gui.app import App
    from tourney.gui.player_screen.rotation import PAGES
    from tourney.gui.widgets.root import Root
    from tourney.views.tv.options import change_options

    use_private_display("1920x1080")
    clock, root = FakeClock(), Root()
    root.geometry("1280x720")
    with tempfile.TemporaryDirectory() as folder, Club(Path(folder) / "club.tourney", now=clock) as club:
        change_options(club, sounds=False, keep_awake=False)
        app = App(root, club)

        def tick(times, seconds=1):
            for _ in range(times):
                clock.advance(seconds=seconds)
                app.player_screens.tick()
                root.update()

        small, large = (_second_with(app, players, tick) for players in (20, 1000))
        change_options(club, rotating=frozenset(PAGES))
        app.changed()
        tick(3600 // STEP_S, STEP_S)
        before = psutil.Process().memory_info().rss
        tick(HOURS * 3600 // STEP_S, STEP_S)
        growth = (psutil.Process().memory_info().rss - before) / 2**20
        app.destroy()
    root.destroy()
    return [
        Figure("player screen, share of a core", small * 100, at_most=1, unit="%"),
        Figure("player screen, 1,000 players against 20", large / small, at_most=2),
        Figure(f"player screen, growth in {HOURS} hours of rotating pages", growth, at_most=5, unit="MB"),
        *_worst_screen(),
    ]


def _worst_screen():
    with tempfile.TemporaryDirectory() as folder:
        worst_screen.prepare(Path(folder))
        command = [sys.executable, "-m", worst_screen.__name__, folder]
        printed = subprocess.check_output(command, env=os.environ | {"XDG_CACHE_HOME": folder}, text=True)
    share, memory, peak = map(float, printed.split())
    name = "fullest layout at 4K over a photo"
    return [
        Figure(f"{name}, share of a core", share * 100, at_most=2, unit="%"),
        Figure(f"{name}, memory", memory, at_most=150, unit="MB"),
        Figure(f"{name}, peak memory while 14 pictures of 4K load", peak, at_most=150, unit="MB"),
    ]


def _second_with(app, players, tick):
    if app.player_screens.screen:
        app.player_screens.toggle_screen()
    app.open(app.club.new(f"{players} players"))
    app.do("register " + ", ".join(f"Player {number:04}" for number in range(players)))
    app.do("start")
    app.player_screens.toggle_screen()
    time.sleep(0.2)
    tick(12)
    return best_time(lambda: tick(40), repeats=3) / 40
