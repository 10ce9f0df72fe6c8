"""A tournament's house rules. These are stored in its log, so no default may ever change."""

import dataclasses
from datetime import datetime
from typing import Literal, TypeVar

from msgspec import Struct, field

from tourney.floor.model.chips import ChipSet
from tourney.floor.model.link import Link
from tourney.floor.model.structure import Structure, Variant
from tourney.money.payouts import PayoutPlan
from tourney.text import Message
from tourney.text.labels import Labels

MOST_ENTRIES = 10_000
MOST_SEATS = 12
MOST_TABLES = 5_000

BountyKind = Literal["fixed", "progressive", "mystery"]
GameChange = Literal["level", "round"] | int
"""A number is of hands."""
PurchaseKind = Literal["entry", "reentry", "rebuy", "addon", "bonus"]
Rate = Literal["member", "guest", "free"]
"""Which price an entry is sold at."""

PURCHASE_NAMES = Labels[PurchaseKind](
    {
        "entry": Message("Entry", "purchase"),
        "reentry": Message("Re-entry", "purchase"),
        "rebuy": Message("Rebuy", "purchase"),
        "addon": Message("Add-on", "purchase"),
        "bonus": Message("Bonus", "purchase"),
    }
)


class Price(Struct, frozen=True, omit_defaults=True):
    """Where the money for one purchase goes. Everything but `pool` is paid on top of it."""

    pool: int = 0
    fee: int = 0
    bounty: int = 0
    deductions: tuple[tuple[str, int], ...] = ()

    @property
    def kept(self) -> int:
        """What players cannot win back: the fee and the named deductions."""
        if not self.deductions:
            return self.fee
        return self.fee + sum(amount for _name, amount in self.deductions)

    @property
    def total(self) -> int:
        return self.pool + self.bounty + self.kept


class Offer(Struct, frozen=True, omit_defaults=True):
    """A rebuy, add-on or re-entry. What is None follows the entry: see `Settings.price` and `cutoffs`."""

    on: bool = False
    price: int | None = None
    fee: int | None = None
    bounty: int | None = None
    deductions: tuple[tuple[str, int], ...] | None = None
    chips: int | None = None
    max: int | None = None
    until_level: int | None = None
    max_stack: int | None = None
    until_minute: int | None = None
    """On the clock. Where there is one, it counts instead of `until_level`."""


@dataclasses.dataclass(frozen=True)
class PresetPrices:
    """The prices that still follow the buy-in, as the preset had them at its own: see `proportions`.

    They say where a price came from and not what it is, so they take no part in comparing settings.
    """

    currency: str = dataclasses.field(compare=False)
    buy_in: int = dataclasses.field(compare=False)
    amounts: dict[str, int] = dataclasses.field(compare=False)


NO_PRESET = PresetPrices("", 0, {})


class Final(Struct, frozen=True, omit_defaults=True):
    """What makes a tournament the final of its season."""

    places: int = 0
    """How many of the standings are to play; 0 where a number of points decided."""
    fund: int = 0
    """The part of `Settings.added` that came out of the season's fund."""


_Part = TypeVar("_Part")


def _own_or_usual(own: _Part | None, usual: _Part) -> _Part:
    if own is None:
        return usual
    return own


class Settings(Struct, frozen=True, omit_defaults=True):
    currency: str
    buy_in: int
    round_to: int
    fee: int = 0
    bounty: int = 0
    bounty_kind: BountyKind = "fixed"
    forfeit_bounty: Literal["champion", "returned"] = "champion"
    envelopes: tuple[int, ...] = ()
    deductions: tuple[tuple[str, int], ...] = ()
    guarantee: int = 0
    added: int = 0
    payouts: PayoutPlan = field(default_factory=PayoutPlan)
    stack: int = 10_000
    early_chips: int = 0
    chips: ChipSet = ()
    expected_players: int | None = None
    late_until_level: int = 4
    rebuy: Offer = Offer()
    addon: Offer = Offer()
    reentry: Offer = Offer()
    seats: int = 9
    max_tables: int | None = None
    final_table: int | None = None
    auto_balance: bool = False
    counts_only: bool = False
    rule_book: Literal["tda", "home"] = "tda"
    ante_first: bool = False
    limit_cap: int = 4
    draw_rules: Literal["pokerstars", "pagat"] = "pokerstars"
    draw_four_with_ace: bool = False
    draw_most: Literal["usual", "3", "4", "5"] = "usual"
    season: str = ""
    friendly: bool = False
    preset: PresetPrices = NO_PRESET
    late_until_minute: int | None = None
    """On the clock. Where there is one, it counts instead of `late_until_level`."""
    seat_on_entry: bool = False
    print_seat_cards: bool = False
    guest_buy_in: int | None = None
    guest_fee: int | None = None
    layout: str = ""
    """The name of the player screen's layout; empty for the club's usual one."""
    games: tuple[Variant, ...] = ()
    """A rotation that turns during levels. One that turns with the levels is written in them instead."""
    games_change: GameChange = "level"
    link: Link | None = None
    turn_seconds: int | None = None
    """The time for each turn at a table that the app runs."""
    day_ends: tuple[int, ...] = ()
    """The last level of each day but the final one."""
    format: Literal["standard", "shootout"] = "standard"
    final: Final | None = None
    date: str = ""
    """As `2026-02-06`, for a night entered afterwards; empty for the day on which the clock starts."""
    round_to_nearest: bool = False

    @property
    def dated_at(self) -> int | None:
        """The evening of `date`, which is where imported nights lie too."""
        if not self.date:
            return None
        return int(datetime.fromisoformat(self.date).replace(hour=19).timestamp()) * 1000

    @property
    def has_guest_price(self) -> bool:
        return self.price("entry", "guest") != self.price("entry")

    @property
    def is_shootout(self) -> bool:
        """A night without names has no tables to win."""
        return self.format == "shootout" and not self.counts_only

    @property
    def tickets_for(self) -> Link | None:
        if self.link and self.link.kind == "satellite":
            return self.link
        return None

    @property
    def flight_of(self) -> Link | None:
        if self.link and self.link.kind == "flight":
            return self.link
        return None

    def offer(self, kind: PurchaseKind) -> Offer:
        offers = {"rebuy": self.rebuy, "addon": self.addon, "reentry": self.reentry}
        return offers.get(kind, Offer(on=True))

    def price(self, kind: PurchaseKind, rate: Rate = "member") -> Price:
        """Unless set otherwise, a re-entry costs what an entry does; the rest is all for the pool."""
        if kind == "bonus" or rate == "free":
            return Price()
        offer = self.offer(kind)
        usual = Price(self.buy_in)
        if kind in ("entry", "reentry"):
            usual = Price(self.buy_in, self.fee, self.bounty, self.deductions)
            if rate == "guest":
                pool = _own_or_usual(self.guest_buy_in, self.buy_in)
                usual = Price(pool, _own_or_usual(self.guest_fee, self.fee), self.bounty, self.deductions)
        return Price(
            _own_or_usual(offer.price, usual.pool),
            _own_or_usual(offer.fee, usual.fee),
            _own_or_usual(offer.bounty, usual.bounty),
            _own_or_usual(offer.deductions, usual.deductions),
        )

    def chips_for(self, kind: PurchaseKind) -> int:
        return self.offer(kind).chips or self.stack

    def limit(self, kind: PurchaseKind) -> int | None:
        """How many of these one may buy; None for any number."""
        most = self.offer(kind).max
        if most is None and kind == "addon":
            return 1
        return most

    @property
    def final_table_size(self) -> int:
        """Six- and eight-handed events seat one more at the last table (TDA 2024, RP-9)."""
        return self.final_table or {6: 7, 8: 9}.get(self.seats, self.seats)


class Setup(Struct, frozen=True):
    """All that a preset holds. A tournament takes a copy."""

    settings: Settings
    levels: Structure
