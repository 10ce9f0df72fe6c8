import time
from random import Random

import pytest
from msgspec.structs import replace

from tourney.club.club import Club
from tourney.floor.model.structure import Level
from tourney.sheets.printing import print_sheet

LEVELS = (
    Level(20, 25, 50),
    Level(20, 50, 100),
    Level(10, is_break=True),
    Level(20, 100, 200, 200, "big_blind"),
    Level(20, 500, 1000, 1000, "big_blind"),
)


class Evening:
    """A club at ten to six on a winter evening, local time, whose clock moves only when told to."""

    def __init__(self, folder):
        self.folder = folder
        self.now = int(time.mktime((2030, 1, 11, 17, 50, 0, 0, 0, -1))) * 1000
        self.club = Club(folder / "club.tourney", now=lambda: self.now, random=Random(1))
        self.notes = []

    def new(self, *lines, name="Friday", levels=None, **settings):
        keys = {key.replace("__", "."): str(value) for key, value in settings.items()}
        setup, _ = self.club.presets.prepare(None, None, keys)
        self.tournament = self.club.create(name, replace(setup, levels=tuple(levels or LEVELS)))
        self.do(*lines)

    def do(self, *lines):
        for line in lines:
            self.tournament.do(line)

    def wait(self, minutes):
        self.now += minutes * 60_000

    def print(self, sheet, choice=""):
        path = self.folder / f"{sheet}.pdf"
        self.notes = print_sheet(sheet, path, self.club, self.tournament, choice)
        return path.read_bytes()


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    with evening.club:
        yield evening
