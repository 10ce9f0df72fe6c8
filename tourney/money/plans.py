"""How a pool is to be paid out. These are stored in tournament logs: add fields, never change one."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from tourney.text import _, listed, pgettext, reading_in
from tourney.text.language import ENGLISH

PERCENT = 10_000  # a share is a whole number of millionths, so 1.04% is exact
MOST_PLACES = 5_000

# The items that tourney names itself are stored like this in any language: see `Prize.item_text`.
SEAT = "Seat"
_SHARE_OF = "a share of "


class Prize(Struct, frozen=True, omit_defaults=True):
    """`amount` comes out of the pool; with `in_kind` it is handed over as the item, not as cash."""

    amount: int
    item: str = ""
    in_kind: bool = False

    @property
    def item_text(self) -> str:
        if self.item == SEAT:
            return pgettext("a satellite's prize", "Seat")
        if self.item.startswith(_SHARE_OF):
            items = re.split(f"(?:, | and ){_SHARE_OF}", self.item.removeprefix(_SHARE_OF))
            return listed(_("a share of {item}", item=item) for item in items)
        return self.item


NO_PRIZE = Prize(0)


def shared_items(items: Iterable[str]) -> str:
    """The `item` of players who tie for places with these trophies."""
    with reading_in(ENGLISH):
        return listed(_SHARE_OF + item for item in items)


class Tier(Struct, frozen=True):
    """One row of a payout table: the shares for a field of at most `up_to`."""

    up_to: int
    shares: tuple[int, ...]


class Curve(Struct, frozen=True, omit_defaults=True):
    """The generator. Place k weighs k ** -(steepness / 100), so 0 is flat and 100 halves first for second."""

    paid: int = 15 * PERCENT
    steepness: int = 90
    smallest: int = 0
    bands: bool = True


class FixedPrize(Struct, frozen=True, omit_defaults=True):
    """A place set by hand. With no amount it keeps its share, and the item (a trophy) comes on top."""

    place: int
    amount: int | None = None
    item: str = ""
    in_kind: bool = False


class PayoutPlan(Struct, frozen=True, omit_defaults=True):
    """The first of these that is set decides: `locked`, `seat_value`, `shares`, `tiers`, else `curve`.

    A table is copied in, with its `name`, so that editing the club's tables never changes an old night.
    """

    name: str = ""
    shares: tuple[int, ...] = ()
    tiers: tuple[Tier, ...] = ()
    curve: Curve = Curve()
    tier_by: Literal["entries", "players"] = "entries"
    fixed: tuple[FixedPrize, ...] = ()
    bubble: int = 0
    seat_value: int = 0
    seat_name: str = ""
    locked: tuple[Prize, ...] = ()
