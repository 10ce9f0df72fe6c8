"""What each player has done over all the club's finished nights, friendlies too."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tourney.club.past_nights import past_nights, remembered
from tourney.league.nights import Finish, Night

if TYPE_CHECKING:
    from tourney.club.club import Club


class Rival(NamedTuple):
    player: int
    met: int
    ahead: int
    """Nights on which the career's owner finished ahead."""
    behind: int
    knocked_out: int
    knocked_out_by: int


@dataclass
class Career:
    player: int
    results: list[tuple[Night, Finish]] = field(default_factory=list)
    """Oldest first."""

    @property
    def wins(self) -> int:
        return sum(finish.place == 1 for _, finish in self.results)

    @property
    def cashes(self) -> int:
        return sum(finish.in_the_money for _, finish in self.results)

    @property
    def knockouts(self) -> int:
        return sum(finish.knockouts for _, finish in self.results)

    @property
    def spent(self) -> int:
        return sum(finish.spent for _, finish in self.results)

    @property
    def won(self) -> int:
        return sum(finish.won for _, finish in self.results)

    def knows(self, *figures: str) -> bool:
        """False if every night is known only from results that lack one of these."""
        return not self.results or any(set(figures).isdisjoint(night.unknown) for night, _ in self.results)

    def running_net(self) -> list[int]:
        """From nothing, and then after each night. One whose costs or prizes are unknown changes nothing."""
        nets = [0]
        for night, finish in self.results:
            net = nets[-1]
            if {"spent", "prize"}.isdisjoint(night.unknown):
                net += finish.won - finish.spent
            nets.append(net)
        return nets

    def rivals(self) -> list[Rival]:
        """Those with whom the most knockouts were traded, and then those met most often."""
        met, ahead, behind = Counter[int](), Counter[int](), Counter[int]()
        for night, own in self.results:
            for other in night.finishes:
                met[other.player] += 1
                ahead[other.player] += own.place < other.place
                behind[other.player] += own.place > other.place
        hits = Counter(pair for night, _ in self.results for pair in night.knockouts if self.player in pair)
        rivals = [
            Rival(
                other, nights, ahead[other], behind[other], hits[self.player, other], hits[other, self.player]
            )
            for other, nights in met.items()
            if other != self.player
        ]
        return sorted(rivals, key=lambda rival: (-rival.knocked_out - rival.knocked_out_by, -rival.met))


def careers(club: Club) -> dict[int, Career]:
    """Of everyone who has finished a night."""
    return remembered(club, Career, lambda: _careers(past_nights(club)))


def career(club: Club, player: int) -> Career:
    player = club.roster.canonical(player)
    return careers(club).get(player) or Career(player)


def _careers(nights: list[Night]) -> dict[int, Career]:
    found: dict[int, Career] = {}
    for night in nights:
        for finish in night.finishes:
            if finish.player not in found:
                found[finish.player] = Career(finish.player)
            found[finish.player].results.append((night, finish))
    return found
