"""A season's awards. None is given that a night with a gap in its record might have decided."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tourney.league.nights import Night
from tourney.text import _

_MOST_HOLDERS = 4
"""What more people share is no distinction."""


class Award(NamedTuple):
    title: str
    players: list[int]
    figure: int


def awards(nights: Sequence[Night], players: Collection[int]) -> list[Award]:
    """`nights` are oldest first, and `players` are those who can win one."""
    finishes = [finish for night in nights for finish in night.finishes]
    knockouts = Counter[int]()
    for finish in finishes:
        knockouts[finish.player] += finish.knockouts
    wins = Counter(finish.player for finish in finishes if finish.place == 1)
    bubbles = Counter(player for night in nights for player in _on_the_bubble(night))
    contests = [
        (_("Most wins"), wins, 1, {"winner"}),
        (_("Most knockouts"), knockouts, 1, {"knockouts"}),
        (_("Most bubbles"), bubbles, 1, {"prize", "bubble"}),
        (_("Most prizes in a row"), _prize_streaks(nights), 2, {"prize", "field", "order"}),
        (_("Most nights in a row"), _attendance_streaks(nights), 2, {"field", "order"}),
    ]
    won, gaps = [], _gaps(nights)
    for title, counts, least, needs in contests:
        if needs & gaps:
            continue
        best = max((counts[player] for player in players), default=0)
        holders = [player for player in players if counts[player] == best]
        if best >= least and len(holders) <= _MOST_HOLDERS:
            won.append(Award(title, holders, best))
    return won


def _gaps(nights: Sequence[Night]) -> set[str]:
    """What is not known of every night. Those without dates keep their order only among themselves."""
    gaps = set()
    if len({"date" in night.unknown for night in nights}) > 1:
        gaps.add("order")
    for night in nights:
        if not night.unknown:
            continue
        gaps.update(night.unknown)
        if not any(finish.place == 1 for finish in night.finishes):
            gaps.add("winner")
        if night.players > len(night.finishes):
            gaps.add("field")
        if 0 < night.places_paid < night.players and not _on_the_bubble(night):
            gaps.add("bubble")
    return gaps


def _on_the_bubble(night: Night) -> list[int]:
    paid = [finish.place for finish in night.finishes if finish.in_the_money and finish.placed]
    if not paid:
        return []
    bubble = max(paid) + paid.count(max(paid))
    return [finish.player for finish in night.finishes if finish.placed and finish.place == bubble]


def _prize_streaks(nights: Sequence[Night]) -> Counter[int]:
    """Over the nights that each played."""
    running, longest = Counter[int](), Counter[int]()
    for night in nights:
        if not night.places_paid:
            continue
        for finish in night.finishes:
            if finish.in_the_money:
                running[finish.player] += 1
            else:
                running[finish.player] = 0
        longest |= running
    return longest


def _attendance_streaks(nights: Sequence[Night]) -> Counter[int]:
    running, longest = Counter[int](), Counter[int]()
    for night in nights:
        running = Counter({finish.player: running[finish.player] + 1 for finish in night.finishes})
        longest |= running
    return longest
