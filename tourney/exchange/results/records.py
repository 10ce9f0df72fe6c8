"""What a file of results says. None is what it does not say, and money is in whole units."""

from dataclasses import dataclass, field, fields
from datetime import date
from decimal import Decimal
from typing import Literal

from tourney.formats.reading import Account
from tourney.formats.tables import TextTable
from tourney.text import _
from tourney.text.dates import day_text
from tourney.text.names import LONGEST_NAME, search_key


@dataclass(slots=True)
class Finisher:
    name: str
    line: int
    place: int | None = None
    order_out: int | None = None
    """1 for the first one out."""
    points: Decimal | None = None
    prize: Decimal | None = None
    bounties: Decimal | None = None
    spent: Decimal | None = None
    buy_in: Decimal | None = None
    rebuy_price: Decimal | None = None
    addon_price: Decimal | None = None
    rebuys: int | None = None
    addons: int | None = None
    knockouts: int | None = None
    out_by: tuple[str, ...] | None = None
    """Who took their last chips."""

    @property
    def key(self) -> str:
        return search_key(self.name)

    @property
    def has_cost(self) -> bool:
        if self.spent is not None:
            return True
        unpriced_rebuy = self.rebuys and self.rebuy_price is None
        unpriced_addon = self.addons and self.addon_price is None
        return self.buy_in is not None and not (unpriced_rebuy or unpriced_addon)

    def fill_from(self, other: "Finisher") -> None:
        for each in fields(self):
            if getattr(self, each.name) is None:
                setattr(self, each.name, getattr(other, each.name))


@dataclass
class PastNight:
    name: str
    day: date | None
    finishers: list[Finisher]
    season: str = ""
    players: int = 0
    """The size of the field, where it is stated."""
    feeds_fund: bool = False
    """What it did not pay out goes to the season's fund, as far as that is usual."""
    game: Literal["same", "another"] | None = None
    """Whether it is the one that the club has on that day with any of these people. Else the places tell."""

    @property
    def title(self) -> str:
        return self.name[:LONGEST_NAME].strip() or (day_text(self.day) if self.day else _("Past night"))

    @property
    def has_costs(self) -> bool:
        return all(each.has_cost for each in self.finishers)

    def best_first(self) -> list[Finisher]:
        return sorted(
            self.finishers,
            key=lambda each: (not each.place, each.place or 0, -(each.points or 0), -(each.prize or 0)),
        )


@dataclass
class Results:
    nights: list[PastNight] = field(default_factory=list)
    totals: list[Finisher] = field(default_factory=list)
    """Points with no nights behind them."""
    notes: list[str] = field(default_factory=list)
    account: Account = field(default_factory=Account)
    other_tables: list[TextTable] = field(default_factory=list)
    """Those of the file that hold no results."""
    asks_date_order: bool = False
    """Some date in it reads both day first and month first."""
    needs_date_order: bool = False
    """And nothing in the file tells which."""
