"""Uses the whole window at random, preferring what it has tried least, and notes every fault.

`python -m tests.faults.monkey SEED STEPS` prints the faults, each with the steps that led to it.
"""

import faulthandler
import sys
import tempfile
import time
import tkinter as tk
import traceback
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from tests.faults import texts
from tests.faults.sandbox import Sandbox
from tests.gui.driver import Driver, visible
from tests.night import register
from tourney.club.club import Club
from tourney.errors import Refused
from tourney.gui.screen_list import SCREENS
from tourney.gui.widgets import Button, Check, Choice, PopupMenu, Slider

KEYS = """Up Down Down Left Right Tab Tab Tab Shift+Tab Enter Enter Space Esc Delete Backspace Home End PageUp
PageDown Shift+Down Ctrl+Enter Ctrl+A F2 F8 F8 1 2 5 A K S H + -""".split()  # noqa: SIM905
NIGHTS = [
    ("home-rebuy", 22, {}),
    ("home-rebuy", 6, {}),
    ("home-rebuy", 15, {"counts_only": "yes"}),
    ("bounty", 12, {}),
    ("bounty", 130, {}),
    ("re-entry", 40, {}),
    ("freezeout", 3, {}),
    ("turbo", 2, {}),
    ("deep-stack", 0, {}),
]


class Monkey:
    def __init__(self, box):
        self.box, self.rng = box, box.rng
        self.faults, self.trail, self.tried, self.places = {}, [], Counter(), Counter()
        self._time = 0

    @property
    def app(self):
        return self.box.app

    def run(self, steps):
        for _ in range(steps):
            self.step()
        with Club(self.box.club.path) as stored:
            for tournament in self.box.club.open_tournaments:
                assert stored.open(tournament.id).state == tournament.state

    def step(self):
        self.places[self._place()] += 1
        moves = self._moves()
        (move,) = self.rng.choices(list(moves), list(moves.values()))
        move()
        self._settle()
        if self.app.reopen:
            self.box.restart(self.app.reopen)

    def _moves(self):
        if self._menu():
            return {self.pick_from_menu: 16, self.key: 2, self.wait: 1, self.other_process: 0.3}
        anywhere = {self.click: 24, self.point: 14, self.key: 10, self.shortcut: 8, self.fill: 10}
        anywhere |= {self.wait: 3, self.other_process: 1.5, self.resize: 0.3}
        if self.app.panels:
            return anywhere | {self.fill: 20, self.confirm: 9, self.escape: 2, self.pull_the_rug: 2}
        rare = {self.new_night: 0.5, self.play_down: 0.4, self.box.restart: 0.05}
        if self.app.current == "play" and self.app.tournament:
            anywhere |= {self.play: 60, self.shortcut: 25, self.click: 40}
        elif self.app.current in ("desk", "tables") and self.app.tournament:
            anywhere |= {self.ask_for_menu: 12, self.shortcut: 25, self.pull_the_rug: 1}
        return anywhere | rare | {self.go: 3, self.command: 5, self.player_screen: 0.6}

    def go(self):
        self.app.attempt(partial(self.app.show, self._least_tried("go", {name: name for name in SCREENS})))

    def click(self):
        within = self.app if self.rng.random() < 0.06 else self._in_view()
        found = [each for each in visible(within) if isinstance(each, Button | Check)]
        usable = (
            [each for each in found if getattr(each, "enabled", True)] if self.rng.random() < 0.9 else found
        )
        if named := {str(each) if isinstance(each, Choice) else each.text: each for each in usable}:
            target = self._least_tried("click", named)
            self._press(target.label if isinstance(target, Check) else target, 5, 5, self.rng.random() < 0.05)

    def point(self):
        """Clicks, drags or scrolls anywhere on a list, a chart, the tables, a page or a slider."""
        kinds = tk.Canvas | tk.Text
        found = [each for each in visible(self._in_view()) if type(each).__name__ != "CTkCanvas"]
        found = [each for each in found if isinstance(each, kinds | Slider) and not isinstance(each, Button)]
        if not found:
            return
        (widget,) = self.rng.choices(found, [each.winfo_width() + 20 for each in found])
        widget = widget._control._canvas if isinstance(widget, Slider) else widget
        how, (x, y) = self.rng.choice("ccccccddrrwggg"), self._spot(widget)
        self._note(how, type(widget.master).__name__, type(widget).__name__, x, y)
        if how == "g":
            self._drag(widget, x, y)
        elif how == "r":
            self._send(widget, "<Button-3>", x=x, y=y, rootx=widget.winfo_rootx() + x, rooty=y)
        elif how == "w":
            self._send(widget, "<MouseWheel>", x=x, y=y, delta=self.rng.choice([-120, 120, -2400]))
        else:
            self._press(widget, x, y, how == "d", state=self.rng.choice([0, 0, 0, 0, 0, 1, 4]))

    def pick_from_menu(self):
        menu = self._menu()
        if not menu.items or self.rng.random() < 0.05:
            return self._press(menu, -9, -9)
        menu.highlight(self._least_tried("menu", {item.text: n for n, item in enumerate(menu.items)}))
        return self._press(menu, 20, menu.middle_of(menu._current))

    def key(self, key=None):
        key = key or self.rng.choice(KEYS)
        self._note("key", key)
        with suppress(tk.TclError):
            Driver(self.app, None).strike(key)

    def confirm(self):
        self.key("Ctrl+Enter")

    def escape(self):
        self.key("Esc")

    def shortcut(self):
        general = [action for action in self.app._actions if action.menu != "go_to"]
        actions = general if self.rng.random() < 0.25 else self.app.screen_actions()
        if self.app.player_screens.controls.lock.locked:
            self.key("Ctrl+L")
        elif keys := {action.key: action.key for action in actions if action.key}:
            self.key(self._least_tried("shortcut", keys))

    def fill(self):
        if fields := [each for each in visible(self._in_view()) if isinstance(each, tk.Entry | tk.Text)]:
            self._type(self.rng.choice(fields), texts.text(self.rng))
            if self.rng.random() < 0.25:
                self.key(self.rng.choice(["Enter", "Tab"]))

    def command(self):
        if self.app.tournament and self.app.command_bar.winfo_viewable():
            self._type(self.app.command_bar.line, self._line())
            self.key(self.rng.choice(["Enter"] * 9 + ["Tab", "Up"]))

    def other_process(self):
        """The command line, or a second window, changes what this one is in the middle of."""
        if self.app.tournament:
            line = self._line()
            self._note("elsewhere", line)
            with Club(self.box.club.path, now=self.box.clock, random=self.rng) as club, suppress(Refused):
                club.open(self.app.tournament.id).do(line, "asked for")
            self.app.tick()

    def pull_the_rug(self):
        """Whom or what the window is asking about goes away meanwhile."""
        if self.rng.random() < 0.2:
            self.play_down()
        elif self.app.tournament:
            self._note("undo", times := self.rng.choice([1, 1, 2, 5, 50]))
            self._do(*["undo"] * times)

    def ask_for_menu(self):
        widgets = [each for each in visible(self.app.screen) if each.bind("<<ContextMenu>>")]
        for widget in widgets[:1]:
            x, y = self._spot(widget)
            self._note("right click", x, y)
            self._send(widget, "<Button-3>", x=x, y=y, rootx=widget.winfo_rootx() + x, rooty=y)

    def play(self):
        """Keys that move a hand on: actions, and the names of cards."""
        if not any(table.mode != "off" for table in self.app.tournament.state.open_tables):
            self._do("start", f"play 1 {self.rng.choice(['real', 'dealt'])}")
        card = [self.rng.choice("23456789TJQKA"), self.rng.choice("SHDC")]
        for key in self.rng.choice([["C"] * 4, ["F"] * 2, ["Enter"], ["R", "Enter"], card, card, card]):
            self.key(key)

    def wait(self):
        seconds = self.rng.choice([1, 1, 1, 8, 8, 25, 25, 25, 25, 600, 1200, 7200])
        self._note("wait", seconds)
        self.box.clock.advance(seconds)
        self.app.tick()

    def resize(self):
        size = self.rng.choice(["1120x620", "1280x720", "1280x720", "1900x1060"])
        self._note("resize", size)
        self.box.root.geometry(size)

    def player_screen(self):
        if screen := self.app.player_screens.screen:
            screen.winfo_toplevel().geometry(self.rng.choice(["640x360", "300x500", "1280x720"]))
            self.key(self.rng.choice(["F7", "F7", "Shift+F7"]))
        else:
            self.key("F9")

    def new_night(self):
        preset, players, settings = self.rng.choice(NIGHTS)
        self._note("night", preset, players, settings)
        self.app.open(self.box.club.new(f"Night {len(self.trail)}", preset=preset, settings=settings))
        self._do(f"register {players}" if settings else register(players))
        self._do(*["start", "play 1 dealt", "play 2 real"][: self.rng.randrange(4)])

    def play_down(self):
        """Random commands alone would seldom reach the bubble, a deal or the end."""
        left = self.rng.choice([1, 2, 3, 5, 10])
        self._note("play down to", left)
        if tournament := self.app.tournament:
            state = tournament.state
            leaving = list(state.playing)[left:]
            names = ["" if state.settings.counts_only else state.name_of(entry) for entry in leaving]
            self._do("start", *(line for name in names for line in (f"out {name}", "balance")))

    def _do(self, *lines):
        for line in lines:
            with suppress(Refused):
                self.app.tournament.do(line, "asked for")
        self.app.changed()

    def _line(self):
        state = self.app.tournament.state
        return texts.command(self.rng, [state.player_name(player) for player in state.latest])

    def _type(self, field, text):
        self._note("type", text[:60])
        field.focus_force()
        self.app.update()
        if field.winfo_exists():
            field.delete(0 if isinstance(field, tk.Entry) else "1.0", "end")
        if field.winfo_exists():
            field.insert("end", text)

    def _press(self, widget, x, y, twice=False, state=0):
        self._time += 1000
        for sequence in ("<Motion>", *("<Button-1>", "<ButtonRelease-1>") * (1 + twice), "<Leave>"):
            self._send(widget, sequence, x=x, y=y, state=state)

    def _drag(self, widget, x, y):
        self._time += 1000
        self._send(widget, "<Button-1>", x=x, y=y)
        for _ in range(3):
            if self.rng.random() < 0.05:
                self.rng.choice([self.key, self.other_process, self.shortcut])()
            x, y = self._spot(widget) if widget.winfo_exists() and self.rng.random() < 0.9 else (-40, 3000)
            self._send(widget, "<B1-Motion>", x=x, y=y)
        self._send(widget, "<ButtonRelease-1>", x=x, y=y)

    def _send(self, widget, sequence, **details):
        if widget.winfo_exists() and widget.winfo_viewable():
            widget.event_generate(sequence, time=self._time, **details)

    def _spot(self, widget):
        """More often than not, on something that is drawn there."""
        width, height = widget.winfo_width(), widget.winfo_height()
        drawn = widget.find_all() if isinstance(widget, tk.Canvas) else ()
        if drawn and self.rng.random() < 0.7 and (box := widget.bbox(self.rng.choice(drawn))):
            x, y = (box[0] + box[2]) // 2 - widget.canvasx(0), (box[1] + box[3]) // 2 - widget.canvasy(0)
            if 0 <= x < width and 0 <= y < height:
                return int(x), int(y)
        return self.rng.randrange(width), self.rng.randrange(height)

    def _in_view(self):
        return self.app.panels[-1] if self.app.panels else self.app.stage

    def _menu(self):
        return next((each for each in self.box.root.children.values() if isinstance(each, PopupMenu)), None)

    def _place(self):
        if self.app.panels:
            return f"{self.app.current}: {self.app.panels[-1].heading.text.split(' ')[0]}"
        return type([*self.app.screen.in_view()][-1]).__name__ if self.app.screen else "no tournament"

    def _least_tried(self, kind, options):
        place = self._place() if kind != "go" else ""
        (name,) = self.rng.choices(list(options), [(1 + self.tried[place, each]) ** -1.5 for each in options])
        self.tried[place, name] += 1
        self._note(kind, name[-40:])
        return options[name]

    def _note(self, *what):
        self.trail.append(f"[{self._place()}] " + " ".join(map(repr, what)))

    def _settle(self):
        self.app.update()
        while self.app.background.busy:
            time.sleep(0.005)
            self.app.update()
        errors = [*self.app.bugs, *map(tk.TclError, self.box.script_errors)]
        self.app.bugs.clear()
        self.box.script_errors.clear()
        for error in errors:
            frames = traceback.extract_tb(error.__traceback__)
            where = type(error), *[frame[:2] for frame in frames[-2:]]
            story = "\n".join(self.trail[-6:]) + "\n" + "".join(traceback.format_exception(error, limit=-9))
            self.faults.setdefault(where, story)
            self.app.banners.withdraw("bug")


def main(seed, steps):
    from tests.gui.fixtures import the_root

    with tempfile.TemporaryDirectory() as folder, Sandbox(the_root(), Path(folder), seed) as box:
        monkey, told = Monkey(box), 0
        for _ in range(steps // 20):
            faulthandler.dump_traceback_later(120, exit=True)
            monkey.run(20)
            for story in list(monkey.faults.values())[told:]:
                print(story, flush=True)
            told = len(monkey.faults)
    print(f"Seed {seed}: {told} faults in {steps} steps, through {len(monkey.places)} screens and panels.")
    return told


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
