"""The records that events carry and the state keeps. Times are milliseconds since the epoch, in UTC.

A large night holds some of them by the ten thousand. They form no cycles, so `gc=False` spares the garbage
collector from going through them again and again while a log is read.
"""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.model.settings import Price, PurchaseKind, Rate

Method = Literal["cash", "card", "transfer", "ticket"]
METHODS: tuple[Method, ...] = ("cash", "card", "transfer", "ticket")

Cause = Literal["out", "forfeit", "disqualified"]
Ending = Literal["won", "deal", "seats", "bagged"]
"""All but "won" may leave several players in."""
PlayMode = Literal["off", "real", "dealt"]


class Seat(NamedTuple):
    table: int
    number: int

    def __str__(self) -> str:
        return f"{self.table}-{self.number}"


class Purchase(Struct, frozen=True, omit_defaults=True, gc=False):
    """`id` counts up from 1 in each tournament, and is the number on the receipt."""

    id: int
    kind: PurchaseKind
    entry: int
    price: Price
    chips: int
    at: int
    rate: Rate = "member"


class Payment(Struct, frozen=True, omit_defaults=True, gc=False):
    """Money handed over: for purchases, or with `winnings` for prizes. A negative amount went back."""

    player: int
    amount: int
    at: int
    method: Method = "cash"
    winnings: bool = False


class Bust(Struct, frozen=True, omit_defaults=True, gc=False):
    """One entry losing its chips. Neighbours in the order of busts with the same `tie` share a place."""

    id: int
    entry: int
    tie: int
    at: int
    level: int = 0
    by: tuple[int, ...] = ()
    """The entries that won the pot with the last chips."""
    seat: Seat | None = None
    stack: int | None = None
    """What the entry began the hand with; `ante` is the part of it that went on a big blind ante."""
    ante: int = 0
    cause: Cause = "out"
    removed: int = 0
    """Chips that left play with a forfeit or a disqualification."""
    reason: str = ""
    envelope: int = 0
    """The mystery bounty that was drawn."""
    rebuy: int = 0
    """The purchase that brought the entry back; such a bust gives no place."""
    chip_rank: int = 0
    """Where no `stack` was given: 1 for the most chips of those who went out on the hand, and so on."""
    estimated: bool = False
    """Nobody counted the chips that were `removed`."""
    round: int = 0
    """How many rounds of a shootout were over."""
    won_table: bool = False
    """The player left a shootout between winning that round and playing the next."""


BY_AMOUNTS = "by_amounts"
"""The kind of a deal whose `stacks` are no chips: they only put the players in the order of their amounts."""


class Deal(Struct, frozen=True, omit_defaults=True):
    """What the last players agreed, by entry. With no `amounts` the prizes stay as they were."""

    kind: str
    stacks: dict[int, int]
    amounts: dict[int, int]
    held_back: int = 0
    play_on: bool = False
    """Places come from playing on; otherwise the deal ends the tournament and they come from the stacks."""


class Positions(Struct, frozen=True):
    """Seat numbers for one hand. The button and the small blind may lie on empty seats; `small` is 0
    where there is no such position at all."""

    button: int
    small: int
    big: int


class Dealt(Struct, frozen=True):
    """A hand that the app is running. Hands are numbered through the tournament; `stacks` is by entry."""

    number: int
    positions: Positions
    stacks: dict[int, int]
    away: tuple[int, ...] = ()
    """Entries that post and fold, being absent or on a penalty."""


class TableLayout(Struct, frozen=True, omit_defaults=True):
    number: int
    size: int
    name: str = ""
    dead: tuple[int, ...] = ()
    """Seats out of use."""
    open: bool = True

    def resized(self, size: int) -> "TableLayout":
        return replace(self, size=size, dead=tuple(seat for seat in self.dead if seat <= size))
