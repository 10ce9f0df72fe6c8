"""The director's window: how soon it shows, and what it costs while idle."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.benchmarks.figures import Figure
from tests.gui.fixtures import the_root
from tests.night import register
from tourney import Club

IDLE_SECONDS = 20

# Each prints its CPU time whenever its window has been drawn, last when it is ready for use.
_BARE = """
import time, customtkinter
customtkinter.set_appearance_mode("dark")
root = customtkinter.CTk()
root.geometry("1366x768")
root.update()
print(time.process_time())
"""
STARTING = """
import os, time, tkinter
def drawn(window, update=tkinter.Misc.update):
    update(window)
    print(time.process_time())
def waiting_for_the_user(window):
    drawn(window)
    os._exit(0)
tkinter.Misc.update, tkinter.Misc.mainloop = drawn, waiting_for_the_user
from tourney.cli.main import main
main()
"""
_BOTH_WINDOWS = """
from tourney.cli.main import main
from tourney.gui import opening
opening._finish_opening = lambda app: (app.player_screens.toggle_screen(), print("open", flush=True))
main()
"""


def _starting(path, environment):
    def seconds(code):
        command = [sys.executable, "-u", "-c", code, "--club", path]
        printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
        return [float(each) for each in printed.split()]

    runs = [seconds(_BARE) + seconds(STARTING) for _ in range(9)]
    bare, first, *_, ready = map(min, zip(*runs, strict=True))

    def figure(name, ours, at_most=None):
        detail = f"{ours * 1000:.0f} ms against {bare * 1000:.0f} ms of CPU"
        return Figure(
            f"{name}, against a bare customtkinter window", ours / bare, at_most=at_most, detail=detail
        )

    return [
        figure("first window, with its sidebar only", first),
        figure("the Desk drawn and usable", ready, 2),
    ]


def _idle(path, environment):
    command = [sys.executable, "-c", _BOTH_WINDOWS, "--club", path]
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as app:
        try:
            app.stdout.readline()
            time.sleep(5)
            before = sum(app.cpu_times()[:2])
            time.sleep(IDLE_SECONDS)
            share, memory = (sum(app.cpu_times()[:2]) - before) / IDLE_SECONDS, app.memory_info().rss
        finally:
            app.terminate()
    return [
        Figure("idle with both windows and the clock running", share * 100, at_most=2, unit="% of a core"),
        Figure("memory with both windows", memory / 1e6, at_most=150, unit="MB"),
    ]


def measure():
    the_root().withdraw()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "night.tourney")
        with Club(path) as club:
            tournament = club.new("Friday", preset="home-rebuy")
            tournament.do(register(22))
            tournament.do("start")
        # Both start from compiled bytecode, as an installed program does.
        environment = {
            **os.environ,
            "HOME": scratch,
            "PYTHONPYCACHEPREFIX": scratch,
            "PYTHONDONTWRITEBYTECODE": "",
        }
        return [*_starting(path, environment), *_idle(path, environment)]
