"""A made-up club to try tourney on: a few past nights, and tonight's game, played by the real commands."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Literal

from tourney.club.club import Club
from tourney.club.tournament import Tournament
from tourney.floor.actions import balancing
from tourney.floor.figures.results import lines
from tourney.floor.model.clock import MINUTE
from tourney.text import _

NAMES = [
    "Ana Souza", "Bo Lindqvist", "Chen Wei", "Devi Rao", "João Pereira", "Łukasz Nowak", "Nguyễn Thảo",
    "Olga Ivanova", "Sam Okafor", "Mia Keller", "Raj Patel", "Zoë Martin", "Kenji Sato", "Lucía Gómez",
    "Tom Becker", "Amira Haddad", "Finn O'Brien", "Eva Novák", "Yusuf Kaya", "Ida Berg", "Marco Russo",
    "Noor Malik",
]  # fmt: skip

_WEEK = 7 * 24 * 60 * MINUTE
_MID_EVENING = 92 * MINUTE

Stage = Literal["before", "table broken", "mid-evening", "over"]


class Demo:
    """Plays on a clock of its own, so that hours pass at once."""

    def __init__(self, path: Path) -> None:
        self.time = 0
        self._random = Random(7)
        self.club = Club(path, now=lambda: self.time, random=self._random)

    def play_until(self, now: int) -> None:
        """Leaves tonight's game in its sixth level at this time."""
        with self.club.together():
            for stage in self.stages(now - _MID_EVENING):
                if stage == "mid-evening":
                    break

    def stages(self, start: int | None = None) -> Iterator[Stage]:
        """Plays tonight's game, by default from 19:00 yesterday, stopping at each stage."""
        start = start or int(datetime.combine(date.today() - timedelta(1), time(19)).timestamp() * 1000)
        self.club.set_pref("name", _("Demo Poker Club"))
        for weeks in (3, 2, 1):
            list(self._evening(start - weeks * _WEEK, self._random.sample(NAMES, 13 + weeks)))
        yield from self._evening(start, NAMES)

    def _evening(self, start: int, names: list[str]) -> Iterator[Stage]:
        self.time = start - 20 * MINUTE
        settings = {
            "round_to": 5,
            "chips": "25,100,500,1000,5000",
            "expected_players": len(names),
            "season": _("Friday League"),
        }
        night = self.club.new(_("Friday Night Hold'em"), preset="home-rebuy", settings=settings)
        night.do(f"register {', '.join(names[:-1])}")
        night.do("countdown 20:00")
        yield "before"
        self._after(20, night, "start")
        self._after(12, night, f"register {names[-1]}")
        for minutes in (9, 14, 11, 8):
            self._after(minutes, night, "rebuy {} by {} paid".format(*self._two_at_one_table(night)))
        self._after(8, night, f"addon {', '.join(names[::2])}")
        self.time += 8 * MINUTE
        while len(night.state.playing) > 1:
            left = len(night.state.playing)
            pending = balancing.suggestion(night.state)
            if pending:
                night.do("balance")
                if pending.kind == "break":
                    yield "table broken"
            night.do("dismiss")
            minutes = 14
            if left > 15:
                minutes = 3
            self._after(minutes, night, "out {} by {}".format(*self._two_at_one_table(night)))
            if left == 16:
                yield "mid-evening"
        winners = [night.state.name_of(line.entry) for line in lines(night.state).values() if line.due]
        self._after(2, night, f"pay {', '.join(winners)}")
        yield "over"

    def _after(self, minutes: int, night: Tournament, line: str) -> None:
        self.time += minutes * MINUTE
        night.do(line)

    def _two_at_one_table(self, night: Tournament) -> list[str]:
        table = self._random.choice([table for table in night.state.open_tables if len(table.players) > 1])
        return [night.state.name_of(entry) for entry in self._random.sample(list(table.players.values()), 2)]
