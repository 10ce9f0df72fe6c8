"""Each action with its repaint in the real window, the player screen open: 1,000 players against 20.

A quarter of the field has gone out, so that there are places, knockouts and a history to show. Each figure is
that of the screen where the ratio is worst.
"""

import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.figures import Figure
from tests.faults.sandbox import Sandbox
from tests.gui.fixtures import the_root
from tourney.floor.actions import balancing
from tourney.floor.model.settings import MOST_ENTRIES
from tourney.gui import screen_list
from tourney.gui.screens.money import MoneyScreen

SCREENS = ("desk", "desk, sorted", "tables", *(f"money, {tab.key}" for tab in MoneyScreen.tabs))
ROUNDS, VISITS = 3, 3


def open_event(box, players):
    settings = {"bounty": "5", "late_until_level": "9"}
    tournament = box.club.new(f"{players} players", preset="home-rebuy", settings=settings)
    names = [f"Player {number:04}" for number in range(players)]
    with box.club.together():
        for start in range(0, players, 500):
            tournament.do("register " + ", ".join(names[start : start + 500]))
        tournament.do("start")
        for name in names[1::4][:250]:
            tournament.do(f"out {name} by {names[0]}")
            while balancing.suggestion(tournament.state):
                tournament.do("balance")
    box.app.open(tournament)
    box.app.player_screens.toggle_screen()


def show(app, name, part=""):
    screen = app.show(name, part if name == "money" else "")
    if name == "desk":
        screen.players.step(1)
    if part == "sorted":
        screen.players._sort_by(1)


def one_round(app, number):
    """Yields what to time. It leaves the field as it was."""
    app.type_a_command()
    state, bar = app.tournament.state, app.command_bar.line
    table = max(state.open_tables, key=lambda table: len(table.players))
    one, two, three = map(state.name_of, list(table.players.values())[:3])
    for name, line in {
        "a registration": f"register Late {number}",
        "a rebuy": f"rebuy {one}",
        "an add-on": f"addon {one}",
        "a clock change": "clock +1:00",
        "a bust": f"out {one} by {three}",
        "a second bust at that table": f"out {two} by {three}",
        "a reinstatement": f"reinstate {one}",
        "undo": "undo",
        "redo": "redo",
    }.items():
        yield name, lambda line=line: app.change(lambda: app.tournament.do(line, "measuring"))
    for name, typed in {
        "a verb": "reb",
        "a name": f"out {three[:-2]}",
        "a whole line": f"out {three}",
    }.items():
        bar.set(typed[:-1])
        bar.focus_force()
        yield f"a keystroke in {name}", partial(bar.event_generate, f"<Key-{typed[-1]}>")
        assert bar.get() == typed
    bar.set("")
    yield "a second of the clock", lambda: (app.club.now.advance(1), app.tick())
    for _ in range(7):
        app.tournament.undo()
    app.changed()


def costs(box, players):
    """The median CPU time of each action on each screen."""
    open_event(box, players)
    app, times = box.app, defaultdict(list)
    for screen in SCREENS:
        show(app, *screen.split(", "))
        for number in range(ROUNDS):
            for name, work in one_round(app, number):
                app.update()
                began = time.thread_time()
                work()
                app.update()
                times[name, screen].append(time.thread_time() - began)
    assert not app.bugs
    return {key: median(each) for key, each in times.items()}


def memory_after_every_screen(app):
    for name in screen_list.SCREENS:
        app.show(name)
        app.update()
    return psutil.Process().memory_info().rss / 1e6


def in_a_new_club(players):
    with tempfile.TemporaryDirectory() as folder, Sandbox(the_root("1366x768"), Path(folder)) as box:
        return costs(box, players), memory_after_every_screen(box.app)


def _best(visits):
    return {key: min(times[key] for times in visits) for key in visits[0]}


def _ratio(name, small, large):
    key = max(((name, screen) for screen in SCREENS), key=lambda key: large[key] / small[key])
    detail = f"{large[key] * 1000:.1f} ms against {small[key] * 1000:.1f} ms, on {key[1]}"
    return Figure(f"{name}, 1,000 against 20", large[key] / small[key], at_most=3, detail=detail)


def measure():
    # In turn, and the best visit of each, because a shared machine changes pace from minute to minute.
    visits = [(in_a_new_club(20), in_a_new_club(1000)) for _ in range(VISITS)]
    small, large = (_best([times for times, _ in side]) for side in zip(*visits, strict=True))
    limit, memory = in_a_new_club(MOST_ENTRIES - 1)[0], visits[0][1][1]
    slowest = max(limit, key=limit.get)
    return [
        *(_ratio(name, small, large) for name in dict.fromkeys(name for name, _ in small)),
        Figure("memory with 1,000 players, every screen visited", memory, at_most=250, unit="MB"),
        Figure(
            f"the slowest action with {MOST_ENTRIES:,} entries",
            limit[slowest] * 1000,
            unit="ms",
            detail=" on ".join(slowest),
        ),
    ]
