"""A 1,000-player event against a 100-player one: in all, opening, and memory. Then 10,000 entries."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from tests.benchmarks import growth
from tests.benchmarks.figures import Figure, best_time
from tests.night import Night


def play(path, players):
    """One command for each entry, bust and balance; one player in five rebuys."""
    night, rng = Night(path), Random(1)
    names = [f"Player {number}" for number in range(players)]
    began = time.process_time()
    with night.club:
        night.begin(*(f"register {name}" for name in names), "start", rebuy__price=20, bounty=5)
        night.do(*(f"rebuy {name} paid" for name in names[::5]))
        rng.shuffle(names)
        while len(names) > 1:
            night.do(f"out {names.pop()} by {rng.choice(names)}", "balance")
    return time.process_time() - began


def status(path):
    command = [sys.executable, "-m", "tourney", "--club", path, "status", "--json"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def children_time():
    times = os.times()
    return times.children_user + times.children_system


def measure():
    import psutil

    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small0"), Path(folder, "large0")
        # Ten small events take as long as one large, so the machine's changes of pace fall on both alike.
        runs = [
            (
                mean(play(Path(folder, f"small{10 * run + n}"), 100) for n in range(10)),
                play(Path(folder, f"large{run}"), 1000),
            )
            for run in range(3)
        ]
        few, many = map(min, zip(*runs, strict=True))
        memory = psutil.Process().memory_info().rss / 1e6
        opened = [[best_time(partial(status, p), 1, children_time) for p in (small, large)] for _ in range(9)]
        quick, slow = map(min, zip(*opened, strict=True))
    return [
        Figure("whole event, 1,000 against 100", many / few, at_most=15, detail=f"{many:.2f} s, {few:.2f} s"),
        Figure("status, 1,000 against 100", slow / quick, at_most=2, detail=f"{slow:.2f} s, {quick:.2f} s"),
        Figure("memory after 1,000 players, no window", memory, at_most=250, unit="MB"),
        *growth.measure(),
    ]
