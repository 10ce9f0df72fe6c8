"""Twelve simulated hours in the real window, with the player screen open and play going on.

`python -m tests.faults.long_night` ticks every second of them and prints what the window holds each hour.
"""

import gc
import tempfile
import threading
import tkinter as tk
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import psutil

from tests.faults.sandbox import Sandbox
from tests.night import levels, register
from tourney.club.play.table import TablePlay
from tourney.errors import Refused
from tourney.floor.model.settings import Setup
from tourney.gui.screen_list import SCREENS
from tourney.hands.moves import Move


def widgets(widget):
    yield widget
    for child in widget.children.values():
        yield from widgets(child)


def holdings(root):
    gc.collect()
    everything = list(widgets(root))

    def listed(*command):
        return len(root.tk.splitlist(root.tk.call(*command)))

    return {
        "widgets": len(everything),
        "canvas items": sum(len(each.find_all()) for each in everything if isinstance(each, tk.Canvas)),
        "Tcl commands": listed("info", "commands"),
        "Tcl variables": listed("info", "globals"),
        "images": listed("image", "names"),
        "fonts": listed("font", "names"),
        "timers": listed("after", "info"),
        "threads": threading.active_count(),
        "Python objects": len(gc.get_objects()),
        "MB": psutil.Process().memory_info().rss // 10**6,
    }


class LongNight:
    """Whoever goes out buys back in, so that the field lasts."""

    def __init__(self, box):
        self.box, self.app = box, box.app
        # Sounds take real seconds, and would queue up. This way each is dropped when its turn comes.
        box.enter_context(patch("tourney.gui.player_screen.speaker.STALE_S", -1))
        keys = {"rebuy.until_level": "16", "rebuy.max": "99", "late_until_level": "16"}
        setup, _ = box.club.presets.prepare("home-rebuy", None, keys)
        self.app.open(box.club.create("Marathon", Setup(setup.settings, levels(45, (4, 8, 12)))))
        for line in (register(27), "start", "play 1 dealt"):
            self.app.do(line)
        self.app.player_screens.toggle_screen()
        self.table = TablePlay(self.app.tournament, 1)

    def hours(self, seconds_a_tick):
        """Yields what the window holds after each."""
        for _ in range(12):
            for name in SCREENS:
                self.app.show(name)
                self._deal_and_bust()
                self._wait(3600 // len(SCREENS), seconds_a_tick)
            self._look_into_panels()
            assert not self.app.bugs and not self.box.script_errors
            yield holdings(self.box.root)

    def _deal_and_bust(self):
        state = self.app.tournament.state
        name = state.name_of(self.box.rng.choice([e for e, seat in state.seats.items() if seat.table != 1]))
        self.app.tournament.do(f"out {name}")
        self._repaint()
        self.app.tournament.do(f"rebuy {name} paid", "a long night")
        with suppress(Refused):
            self.table.deal()
        for _ in range(5):
            if not self.table.current.settled:
                self.table.play(Move("fold"))
        self._repaint()

    def _look_into_panels(self):
        self.app.show("desk")
        for key in "NA":
            next(action for action in self.app.screen_actions() if action.key == key).invoke()
            self._repaint()
            self.app.close_panels()
        self.app.do("announce Pizza is here")
        self.app.do("announce off")
        self._wait(1, 1)

    def _wait(self, seconds, seconds_a_tick):
        for _ in range(seconds // seconds_a_tick):
            self.box.clock.advance(seconds_a_tick)
            self.app.tick()
            self.app.update()

    def _repaint(self):
        self.app.changed()
        self.app.update()


if __name__ == "__main__":
    from tests.gui.fixtures import the_root

    with tempfile.TemporaryDirectory() as folder, Sandbox(the_root(), Path(folder)) as sandbox:
        for hour, held in enumerate(LongNight(sandbox).hours(1), 1):
            print(hour, held, flush=True)
