from random import Random

import pytest

from tourney.club.club import Club
from tourney.floor.figures import box_totals, settling
from tourney.floor.figures.results import lines


class Night:
    """One tournament in a real club file, run by the director's commands. Amounts read back in dollars."""

    def __init__(self, club, settings):
        self.tournament = club.new("Night", settings={k.replace("__", "."): v for k, v in settings.items()})

    @property
    def state(self):
        return self.tournament.state

    def do(self, *commands, override=None):
        for command in commands:
            said = self.tournament.do(command, override)
            assert box_totals.books(self.state).total_in == box_totals.books(self.state).total_out
        return said

    def by_name(self, amounts):
        return {self.state.player_name(player): cents / 100 for player, cents in amounts.items() if cents}

    @property
    def prizes(self):
        return self.by_name({player: line.prize.amount for player, line in lines(self.state).items()})

    @property
    def bounties(self):
        return self.by_name({player: line.bounties for player, line in lines(self.state).items()})

    @property
    def places(self):
        return {self.state.player_name(p): line.place for p, line in lines(self.state).items() if line.place}

    @property
    def gaps(self):
        return {gap.title: self.by_name(gap.amounts) for gap in settling.gaps(self.state)}


@pytest.fixture
def night(tmp_path):
    with Club(tmp_path / "club.tourney", now=lambda: 1_900_000_000_000, random=Random(1)) as club:
        yield lambda **settings: Night(club, settings)
