"""A real club file on a clock that the test moves."""

from random import Random

from tourney.club.club import Club
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level

SEVEN_PM = 1_792_177_200_000  # 2026-10-16 19:00 UTC
LEAGUE_BLINDS = [
    (25, 50), (50, 100), (75, 150), (100, 200), (100, 200), (150, 300), (200, 400), (300, 600), (400, 800),
    (500, 1000), (800, 1600), (1000, 2000), (1500, 3000), (2000, 4000), (3000, 6000), (5000, 10000),
]  # fmt: skip


def levels(minutes=20, break_after=(4,), count=None):
    rows = []
    for number, (small, big) in enumerate(LEAGUE_BLINDS[:count], 1):
        rows += [Level(minutes, small, big), *[Level(10, is_break=True)] * (number in break_after)]
    return tuple(rows)


class Night:
    def __init__(self, path, seed=1):
        self.path, self.time = path, SEVEN_PM
        self.club = Club(path, now=lambda: self.time, random=Random(seed))

    def begin(self, *lines, structure=None, **settings):
        """Settings as keywords, with `__` for the dot."""
        keys = {key.replace("__", "."): value for key, value in settings.items()}
        setup, _ = self.club.presets.prepare(None, None, keys)
        self.tournament = self.club.create("Friday", Setup(setup.settings, structure or levels()))
        self.do(*lines)
        return self

    def do(self, *lines, override=None):
        return [self.tournament.do(line, override) for line in lines][-1:]

    def wait(self, minutes=0, seconds=0):
        self.time += round((minutes * 60 + seconds) * 1000)

    def another_process(self):
        return Club(self.path, now=lambda: self.time)

    @property
    def state(self):
        return self.tournament.state

    @property
    def status(self):
        return self.tournament.status()

    @property
    def clock(self):
        clock = self.status["clock"]
        return "break" if clock["on_break"] else clock["level"], clock["remaining_s"]

    def column(self, key):
        return {player["name"]: player[key] for player in self.status["players"]}

    @property
    def places(self):
        return {name: place for name, place in self.column("place").items() if place}

    @property
    def seats(self):
        return {p["name"]: (p["table"], p["seat"]) for p in self.status["players"] if p["table"]}


def register(names):
    """`register("ABC")`, or `register(12)` for P1 to P12."""
    return "register " + ", ".join(
        (f"P{n}" for n in range(1, names + 1)) if isinstance(names, int) else names
    )
