"""A club with a long past: how soon its window shows, and how standings grow with the results."""

import os
import subprocess
import sys
import tempfile
import tkinter
from pathlib import Path
from random import Random

from tests.benchmarks.bench_window import STARTING
from tests.benchmarks.figures import Figure, best_time
from tests.gui.display import use_private_display
from tourney.club.club import Club
from tourney.club.registration import register
from tourney.club.roster import Person
from tourney.club.standings import public_standings, standings
from tourney.floor.actions.action import Draft
from tourney.floor.actions.eliminations import Loser, eliminate

FIELD = 20
DAY = 86_400_000


def _bust_all(state, ctx):
    draft, (winner, *others) = Draft(state, ctx), state.playing
    for entry in others:
        draft.add(eliminate(draft.state, ctx, [Loser(entry, by=(winner,))]))
    return draft.events


def _grow(path, nights, players):
    """Plays real nights until the club has so many, with everyone on the roster in some."""
    random, day = Random(nights), [0]
    with Club(path, now=lambda: 1_600_000_000_000 + day[0] * DAY) as club, club.together():
        known = len(club.roster.people)
        club.roster.save(*(Person(n, f"Player {n:04}", listed=True) for n in range(known + 1, players + 1)))
        setup, _ = club.presets.prepare(None, None, {"season": "Long run"})
        for day[0] in range(len(club.tournaments()), nights):
            night = club.create(f"Night {day[0]}", setup)
            night.act(register, club.roster, random.sample(range(1, players + 1), FIELD))
            night.do("start")
            night.perform(_bust_all)
            club.forget(night)


def _standings_time(path, nights):
    def rank():
        with Club(path) as club:
            assert len(standings(club, formula="dr-neau", best=10).nights) == nights

    return best_time(rank)


def _start_ratio(name, small, large, home):
    environment = {**os.environ, "HOME": home, "PYTHONPYCACHEPREFIX": home, "PYTHONDONTWRITEBYTECODE": ""}

    def seconds(path):
        command = [sys.executable, "-u", "-c", STARTING, "--club", path]
        printed = subprocess.run(command, env=environment, capture_output=True, check=True, timeout=60).stdout
        return float(printed.split()[-1])

    few, many = map(min, zip(*((seconds(small), seconds(large)) for _ in range(9)), strict=True))
    return Figure(
        name, many / few, at_most=1.2, detail=f"{many * 1000:.0f} ms against {few * 1000:.0f} ms of CPU"
    )


def _during_play(path):
    with Club(path) as club:
        night = club.tournament()
        public_standings(club, night)
        seconds = best_time(lambda: (club.touch(), public_standings(club, night)))
    return Figure("standings for the player screen after an action, 1,000 nights", seconds * 1000, unit="ms")


def measure() -> list[Figure]:
    use_private_display()
    # The display ends with its last client.
    tkinter.Tk().withdraw()
    with tempfile.TemporaryDirectory() as home:
        empty, large = Path(home, "empty.tourney"), Path(home, "large.tourney")
        Club(empty).close()
        _grow(Path(home, "small.tourney"), 1, FIELD)
        _grow(large, 100, 500)
        tenth = _standings_time(large, 100)
        _grow(large, 1000, 5000)
        whole = _standings_time(large, 1000)
        return [
            _start_ratio(
                "start with 1,000 tournaments and 5,000 players, against an empty club", empty, large, home
            ),
            _start_ratio("the same, against a club of one night", Path(home, "small.tourney"), large, home),
            Figure(
                "standings, time for each result at 20,000 results against 2,000",
                whole / tenth / 10,
                at_most=1.2,
                detail=f"{whole * 1000:.0f} ms against {tenth * 1000:.0f} ms, from opening the file",
            ),
            _during_play(large),
        ]
