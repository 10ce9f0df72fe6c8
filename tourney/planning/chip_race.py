"""What becomes of the odd chips at one table when a value leaves play."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tourney.errors import Refused
from tourney.text import _

MOST_ODD_CHIPS = 1_000

_RANKS, _SUITS = "23456789TJQKA", "♣♦♥♠"


@dataclass(frozen=True)
class OddChips:
    """What a player has left of the old value once whole amounts are changed up."""

    count: int
    last_chips: bool = False
    """The player has nothing else."""


@dataclass(frozen=True)
class Exchange:
    """The outcome at one table, by player in the order given."""

    won: tuple[int, ...]
    """New chips handed to each player."""
    change: int
    """What the table's total gains or loses."""
    cards: tuple[tuple[str, ...], ...] = ()
    """Each player's cards in a race, best first."""


def chips_to_race_for(odd_chips: int, old: int, new: int) -> int:
    """The odd chips' worth in new chips; a leftover of half a chip or more adds one."""
    return (2 * odd_chips * old + new) // (2 * new)


def round_up(table: Sequence[OddChips], old: int, new: int) -> Exchange:
    """Everyone with an odd chip gets a new one."""
    _check(table, old, new)
    return _exchange(table, [int(player.count > 0) for player in table], old, new)


def race(table: Sequence[OddChips], old: int, new: int, random: Random) -> Exchange:
    """One card for each odd chip, from seat 1. The highest cards win, by suit if need be, one chip a
    player at most. Nobody is raced out: a player who loses his last chips is given one new chip."""
    _check(table, old, new)
    odd_chips = sum(player.count for player in table)
    deck = iter(random.sample(list(range(52)) * (odd_chips // 52 + 1), odd_chips))
    hands = [sorted((next(deck) for _chip in range(player.count)), reverse=True) for player in table]
    best_first = sorted((i for i, hand in enumerate(hands) if hand), key=hands.__getitem__, reverse=True)
    winners = best_first[: chips_to_race_for(odd_chips, old, new)]
    won = [int(i in winners or (player.last_chips and player.count > 0)) for i, player in enumerate(table)]
    cards = tuple(tuple(_RANKS[card // 4] + _SUITS[card % 4] for card in hand) for hand in hands)
    return _exchange(table, won, old, new, cards)


def _exchange(
    table: Sequence[OddChips], won: list[int], old: int, new: int, cards: tuple[tuple[str, ...], ...] = ()
) -> Exchange:
    return Exchange(tuple(won), sum(won) * new - sum(player.count for player in table) * old, cards)


def _check(table: Sequence[OddChips], old: int, new: int) -> None:
    if not 0 < old < new:
        raise Refused(
            _("Chips of {old} can only be changed for larger ones, not for {new}.", old=old, new=new)
        )
    most = min((new - 1) // old, MOST_ODD_CHIPS)
    if any(not 0 <= player.count <= most for player in table):
        raise Refused(
            _(
                "A player can have up to {most} odd {old}s: change whole {new}s first.",
                most=most,
                old=old,
                new=new,
            )
        )
