"""The log of a night that is known only from its results, so that it can be corrected like any other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby

from msgspec.structs import replace

from tourney.exchange.results.records import Finisher, PastNight
from tourney.exchange.tdt.outcome import in_proportion
from tourney.floor.figures.pool import NOT_PAID_OUT
from tourney.floor.figures.results import lines
from tourney.floor.model import events as ev
from tourney.floor.model.apply import apply_all, created
from tourney.floor.model.events import Event
from tourney.floor.model.past_record import Figure, PastRecord
from tourney.floor.model.records import Bust, Deal, Payment, Purchase
from tourney.floor.model.settings import Price, PurchaseKind, Settings
from tourney.floor.model.structure import Structure
from tourney.floor.phrases.facts import phrase
from tourney.money.amounts import split_evenly, whole_unit
from tourney.money.payouts import PayoutPlan, Prize
from tourney.store.tournaments import LogRow, action_row
from tourney.text.names import search_key

Sale = tuple[int, PurchaseKind, int]
"""The entry, what it bought, and the price."""
Fund = dict[PurchaseKind, tuple[str, int]]
"""The deduction that each kind of purchase gives to the season's fund."""


class NightLog:
    """The entries are numbered from the winner down. `ids` are the players' ids, by `Finisher.key`."""

    def __init__(self, night: PastNight, ids: Mapping[str, int], currency: str) -> None:
        self._night, self._ids, self._currency = night, ids, currency
        self._entries = dict(enumerate(night.best_first(), 1))
        self._by_name = {each.key: entry for entry, each in self._entries.items()}
        self._prizes = {entry: self._minor(each.prize) for entry, each in self._entries.items()}
        self._bounties = {n: self._minor(each.bounties) for n, each in self._entries.items() if each.bounties}
        self._knows_cost = night.has_costs

    def rows(
        self, name: str, levels: Structure, names: Mapping[int, str], at: int, fund: Fund
    ) -> list[LogRow]:
        sales = self._all_sales()
        if not self.for_fund(fund):
            fund = {}
        shares = [fund.get(kind, ("", 0)) for _entry, kind, _price in sales]
        prices = self._prices([sale[2] - share[1] for sale, share in zip(sales, shares, strict=True)])
        for n, share in enumerate(shares):
            if share[1]:
                prices[n] = replace(prices[n], deductions=(share, *prices[n].deductions))
        first = ev.Created(name, self._settings(sales, prices), levels)
        events: list[Event] = [ev.Recorded(self.record())]
        events += [ev.Entered(entry, self._ids[each.key]) for entry, each in self._entries.items()]
        for number, ((entry, kind, _price), price) in enumerate(zip(sales, prices, strict=True), 1):
            events.append(ev.Bought(Purchase(number, kind, entry, price, first.settings.stack, at)))
        events += [ev.Started(), *self._busts(at)]
        self.state = state = created(first, names)
        apply_all(state, events, at)
        settling: list[Event] = []
        if not state.finished or any(
            line.prize.amount != self._prizes[line.entry] for line in lines(state).values()
        ):
            settling.append(ev.DealMade(self._deal()))
            apply_all(state, settling, at)
        payments: list[Event] = []
        for line in lines(state).values():
            if line.spent:
                payments.append(ev.Paid(Payment(line.player, line.spent, at)))
            if line.won:
                payments.append(ev.Paid(Payment(line.player, line.won, at, winnings=True)))
        payments.append(ev.Paused())
        apply_all(state, payments, at)
        return [
            action_row(at, [first], phrase("created")),
            action_row(at, [*events, *settling, *payments], phrase("import.recorded")),
        ]

    def costs(self) -> dict[str, int]:
        """What each spent, by `Finisher.key`; empty if that is not known."""
        spent = {
            each.key: sum(price for _entry, _kind, price in self._sales(entry, each))
            for entry, each in self._entries.items()
        }
        if not self._knows_cost or sum(spent.values()) < sum(self._bounties.values()):
            return {}
        return spent

    def for_fund(self, fund: Fund) -> int:
        """All of the fund's share if the winnings left that much over, or else nothing."""
        sales = self._all_sales()
        shares = [(fund[kind][1], price) for _entry, kind, price in sales if kind in fund]
        total, won = sum(share for share, _price in shares), sum(self._prizes.values())
        left = sum(price for _entry, _kind, price in sales) - won - sum(self._bounties.values())
        if won and total <= left and all(share <= price for share, price in shares):
            return total
        return 0

    def _all_sales(self) -> list[Sale]:
        return [sale for entry, each in self._entries.items() for sale in self._sales(entry, each)]

    def _minor(self, amount: Decimal | None) -> int:
        return int(Decimal((amount or 0) * whole_unit(self._currency)).to_integral_value(ROUND_HALF_UP))

    def _sales(self, entry: int, finisher: Finisher) -> list[Sale]:
        kinds: list[PurchaseKind] = ["entry"]
        kinds += ["rebuy"] * (finisher.rebuys or 0)
        kinds += ["addon"] * (finisher.addons or 0)
        listed = {"entry": finisher.buy_in, "rebuy": finisher.rebuy_price, "addon": finisher.addon_price}
        if not self._knows_cost:
            prices = [0] * len(kinds)
        elif finisher.spent is None:
            prices = [self._minor(listed[kind]) for kind in kinds]
        elif len(kinds) > 1 and finisher.buy_in and finisher.buy_in <= finisher.spent:
            rest = self._minor(finisher.spent) - self._minor(finisher.buy_in)
            prices = [self._minor(finisher.buy_in), *split_evenly(rest, len(kinds) - 1)]
        else:
            prices = split_evenly(self._minor(finisher.spent), len(kinds))
        return [(entry, kind, price) for kind, price in zip(kinds, prices, strict=True)]

    def _prices(self, paid: Sequence[int]) -> list[Price]:
        """What was taken goes to the bounties, then to the prizes, and the rest was not paid out."""
        bounties = sum(self._bounties.values())
        if sum(paid) < bounties:
            self._knows_cost = False
            return [Price(bounty=share) for share in split_evenly(bounties, len(paid))]
        if not sum(paid):
            return [Price() for _price in paid]
        for_bounties = in_proportion(bounties, paid)
        rest = [price - bounty for price, bounty in zip(paid, for_bounties, strict=True)]
        for_prizes = rest
        if sum(rest) > sum(self._prizes.values()):
            for_prizes = in_proportion(sum(self._prizes.values()), rest)
        prices = []
        for pool, bounty, left in zip(for_prizes, for_bounties, rest, strict=True):
            price = Price(pool, bounty=bounty)
            if left > pool:
                price = replace(price, deductions=((NOT_PAID_OUT, left - pool),))
            prices.append(price)
        return prices

    def _settings(self, sales: Sequence[Sale], prices: Sequence[Price]) -> Settings:
        ladder = list(self._prizes.values())
        while ladder and not ladder[-1]:
            ladder.pop()
        buy_in = Counter(price for _entry, kind, price in sales if kind == "entry").most_common(1)[0][0]
        return Settings(
            self._currency,
            buy_in,
            round_to=1,
            added=sum(ladder) - sum(price.pool for price in prices),
            payouts=PayoutPlan(locked=tuple(map(Prize, ladder))),
            season=self._night.season,
        )

    def _ties(self) -> list[list[int]]:
        """Best first. Those without a place share none."""
        groups = groupby(self._entries, key=lambda entry: self._entries[entry].place or -entry)
        return [list(tied) for _place, tied in groups]

    def _winners_over(self, entry: int) -> tuple[int, ...]:
        found = (self._by_name.get(search_key(name)) for name in self._entries[entry].out_by or ())
        return tuple(dict.fromkeys(winner for winner in found if winner and winner != entry))

    def _busts(self, at: int) -> list[Event]:
        busts: list[Bust] = []
        for tied in reversed(self._ties()[1:]):
            tie = len(busts) + 1
            busts += [
                Bust(id, entry, tie, at, by=self._winners_over(entry)) for id, entry in enumerate(tied, tie)
            ]
        if not busts:
            return []
        return [ev.Busted(tuple(busts))]

    def _deal(self) -> Deal:
        """For what places alone do not explain: a shared win, or uneven prizes in a tie."""
        ties = self._ties()
        last_paid = max((n for n, tied in enumerate(ties) if any(map(self._prizes.get, tied))), default=0)
        amounts = {entry: self._prizes[entry] for tied in ties[: last_paid + 1] for entry in tied}
        stacks = {entry: int(entry in ties[0]) for entry in amounts}
        if not any(amounts.values()):
            return Deal("count", stacks, {})
        return Deal("agreed", stacks, amounts)

    def record(self) -> PastRecord:
        everyone = self._entries.values()
        known: dict[Figure, bool] = {
            "date": self._night.day is not None,
            "prize": any(each.prize is not None for each in everyone),
            "spent": self._knows_cost,
            "rebuys": any(each.rebuys is not None for each in everyone),
            "addons": any(each.addons is not None for each in everyone),
            "knockouts": any(each.knockouts is not None or each.out_by for each in everyone),
            "bounties": any(each.bounties is not None for each in everyone),
        }
        named = Counter(
            winner for tied in self._ties()[1:] for entry in tied for winner in self._winners_over(entry)
        )
        hits = {entry: (each.knockouts or 0) - named[entry] for entry, each in self._entries.items()}
        points = {}
        if any(each.points is not None for each in everyone):
            points = {entry: float(each.points or 0) for entry, each in self._entries.items()}
        return PastRecord(
            tuple(figure for figure, is_known in known.items() if not is_known),
            tuple(each.place for each in everyone),
            self._night.players,
            points,
            {entry: more for entry, more in hits.items() if more > 0},
            self._bounties,
        )
