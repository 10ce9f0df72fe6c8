"""The log that a saved night would have had, row by row at its own times, so that it can be corrected.

The rows are facts and pass no house rule. They end with a pause: reopening the night never runs its clock.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from copy import copy
from functools import partial
from itertools import count, groupby
from random import SystemRandom

from msgspec.structs import replace

from tourney.exchange.tdt.outcome import Outcome, in_proportion
from tourney.exchange.tdt.saves import Out, Player, Sale, Save
from tourney.floor.actions import seating
from tourney.floor.actions.action import Context
from tourney.floor.figures.pool import NOT_PAID_OUT
from tourney.floor.figures.results import lines
from tourney.floor.model import events as ev
from tourney.floor.model.apply import apply_all, created
from tourney.floor.model.clock import length
from tourney.floor.model.events import Event
from tourney.floor.model.records import Bust, Deal, Payment, Purchase, TableLayout
from tourney.floor.model.settings import Offer, Price, PurchaseKind, Settings
from tourney.floor.narration.lines import narrate
from tourney.floor.phrases.facts import Fact, joined, phrase
from tourney.money.amounts import format_amount
from tourney.money.payouts import PayoutPlan, Prize
from tourney.store.tournaments import action_row
from tourney.text import _, listed

# What happens first among things saved with the same time.
_ENTRY, _START, _PURCHASE, _BUST = range(4)
Happening = tuple[int, int, Callable[[], list[Event]]]


class History:
    def __init__(
        self,
        save: Save,
        outcome: Outcome,
        ids: Mapping[str, int],
        names: Mapping[int, str],
        season: str,
        now: int,
    ) -> None:
        """`ids` are the players' ids by uuid; `now` is for a save that holds no time at all."""
        self._save, self._outcome, self._ids = save, outcome, ids
        self.notes: list[str] = []
        times = [sale.at for player in save.players for sale in player.sales] + [save.started_at]
        self._opened = min(filter(None, times), default=save.saved_at or now)
        self._purchases, self._busts = count(1), count(1)
        self._entries: dict[str, int] = {}
        self._still_in = {player.uuid for tied in outcome.left for player in tied}
        self._kept_back: dict[tuple[str, int], int] = {}
        happenings = sorted(self._happenings(), key=lambda each: each[:2])
        first = ev.Created(save.title, self._settled(_as_sold(save, season)), save.levels)
        self.state = created(first, names)
        opened = min([self._opened, *(at for at, _phase, _step in happenings[:1])])
        self.rows = [action_row(opened, [first], phrase("import.created"))]
        for (at, phase), same in groupby(happenings, key=lambda each: each[:2]):
            steps = [step() for _at, _phase, step in same]
            if phase == _ENTRY:  # those who entered at one moment share a row
                steps = [[event for step in steps for event in step]]
            for events in steps:
                self._add(at, events)
        closed_at = save.saved_at
        if outcome.finished:
            closed_at = save.ended_at
        self._close(max(self.rows[-1].at, closed_at))

    def _add(self, at: int, events: list[Event], line: Fact | None = None) -> None:
        if events:
            before = copy(self.state)
            apply_all(self.state, events, at)
            line = line or joined(narrate(events, before, self.state, at).summary)
            self.rows.append(action_row(at, events, line))

    def _settled(self, settings: Settings) -> Settings:
        """The prizes stay as they were paid. The house makes up a shortfall, and keeps what is left over."""
        ladder, money = self._outcome.ladder, partial(format_amount, currency=settings.currency)
        settings = replace(settings, payouts=PayoutPlan(locked=tuple(map(Prize, ladder))))
        pools = {(p.uuid, n): sale.price.pool for p in self._save.players for n, sale in enumerate(p.sales)}
        raised, paid = sum(pools.values()), sum(ladder)
        if not self._outcome.finished:
            pool = max(raised + settings.added, settings.guarantee)
            if ladder and pools and paid != pool:
                self.notes.append(
                    _(
                        "Its prizes of {prizes} now share the pool of {pool}.",
                        prizes=money(paid),
                        pool=money(pool),
                    )
                )
            return settings
        added = min(settings.added, max(paid - raised, 0))
        if paid < raised:
            self._kept_back = dict(
                zip(pools, in_proportion(raised - paid, list(pools.values())), strict=True)
            )
        if paid != raised + added:
            self.notes.append(_difference_text(paid, raised + added, settings.currency))
        if paid > raised + added:
            return replace(settings, added=added, guarantee=paid)
        return replace(settings, added=added, guarantee=min(settings.guarantee, paid))

    def _happenings(self) -> Iterator[Happening]:
        save, start = self._save, self._save.started_at or self._opened
        ends = {}
        for tied in self._outcome.gone[::-1]:
            at = start
            if tied[0].out and tied[0].out.at > 0:
                at = tied[0].out.at
            ends.update({player.uuid: at for player in tied})
            yield at, _BUST, partial(self._out, tied, at)
        last = None
        if ends and self._outcome.finished:
            last = ends[self._outcome.gone[0][0].uuid]
        arrivals: dict[str, int] = {}
        for player in save.players:
            arrivals[player.uuid] = yield from self._purchases_of(player, ends.get(player.uuid, last))
        for player in save.players:
            yield arrivals[player.uuid], _ENTRY, partial(self._enter, player)
        if save.started_at or ends or self._outcome.finished:
            yield min([start, *ends.values()]), _START, lambda: [ev.Started()]

    def _purchases_of(self, player: Player, end: int | None) -> Generator[Happening, None, int]:
        """Times can be edited by hand. Those of the busts decide places, so purchases give way to them."""
        times = [sale.at or self._opened for sale in player.sales]
        times = [min(at, end or at) for at in times]
        for number in range(1, len(times)):
            after = times[0]
            if number < len(player.buyins):  # a rebuy follows the one before; an add-on only the entry
                after = times[number - 1]
            times[number] = max(times[number], after)
            yield times[number], _PURCHASE, partial(self._buy_more, player, number, times[number])
        return times[0]

    def _enter(self, player: Player) -> list[Event]:
        entry = self._entries[player.uuid] = len(self._entries) + 1
        at = player.buyins[0].at or self._opened
        return [
            ev.Entered(entry, self._ids[player.uuid]),
            *self._sell(player, 0, "entry", next(self._purchases), at),
        ]

    def _buy_more(self, player: Player, number: int, at: int) -> list[Event]:
        purchase = next(self._purchases)
        if number >= len(player.buyins):
            return self._sell(player, number, "addon", purchase, at)
        sale = self._sell(player, number, "rebuy", purchase, at)
        out = player.buyins[number - 1].out
        if out:
            return [ev.Busted((replace(self._bust(player, out, 0, at), rebuy=purchase),)), *sale]
        return sale

    def _sell(self, player: Player, number: int, kind: PurchaseKind, purchase: int, at: int) -> list[Event]:
        sale = player.sales[number]
        price = sale.price
        kept = self._kept_back.get((player.uuid, number))
        if kept:
            price = replace(price, pool=price.pool - kept, deductions=((NOT_PAID_OUT, kept),))
        events: list[Event] = [
            ev.Bought(Purchase(purchase, kind, self._entries[player.uuid], price, sale.chips, at))
        ]
        if price.total and (player.paid or self._outcome.finished):
            events.append(ev.Paid(Payment(self._ids[player.uuid], price.total, at)))
        return events

    def _out(self, tied: list[Player], at: int) -> list[Event]:
        first = self._bust(tied[0], tied[0].out or Out(at), 0, at)
        others = (self._bust(player, player.out or Out(at), first.tie, at) for player in tied[1:])
        return [ev.Busted((first, *others))]

    def _bust(self, player: Player, out: Out, tie: int, at: int) -> Bust:
        id = next(self._busts)
        by = tuple(self._entries[uuid] for uuid in out.by if uuid in self._entries and uuid != player.uuid)
        return Bust(id, self._entries[player.uuid], tie or id, out.at or at, out.level, by)

    def _close(self, at: int) -> None:
        save, state = self._save, self.state
        if state.started:
            level = save.levels[save.row]
            clock = ev.ClockSet(level.id, max(length(level) - save.elapsed_s * 1000, 1))
            self._add(at, [*self._seats(at), clock, ev.Paused()], phrase("import.clock_stopped"))
        else:
            self._add(at, self._seats(at), phrase("import.seated"))
        if self._outcome.finished:
            self._deal(at)
            won = (line for line in lines(state).values() if line.won)
            payments = [Payment(line.player, line.won, at, winnings=True) for line in won]
            self._add(at, [ev.Paid(payment) for payment in payments], phrase("import.winnings_paid"))
            owing = [player.name for player in save.players if not player.paid]
            if owing:
                self.notes.append(
                    _("Taken as paid, though the save does not say so: {names}.", names=listed(owing))
                )

    def _seats(self, at: int) -> list[Event]:
        """As in the save if it seats everyone who is left; else a night under way needs a draw."""
        sizes, state = self._save.tables, self.state
        seats = {
            self._entries[player.uuid]: player.seat
            for player in self._save.players
            if player.uuid in self._still_in
            and player.seat
            and player.seat.number <= sizes[player.seat.table - 1]
        }
        if not seats or len(seats) < len(self._still_in):
            if self._outcome.finished:
                return []
            return seating.seat_waiting(state, Context(at, SystemRandom()))
        tables = sorted({seat.table for seat in seats.values()})
        laid_out = (ev.TableLaidOut(TableLayout(number, sizes[number - 1])) for number in tables)
        return [*laid_out, ev.Seated(seats, draw=True)]

    def _deal(self, at: int) -> None:
        """A deal records what places alone do not explain: a shared win, or an uneven chop."""
        outcome, entry = self._outcome, self._entries
        left = outcome.left
        stacks = {entry[p.uuid]: len(left) - rank for rank, tied in enumerate(left) for p in tied}
        amounts = {entry[player.uuid]: outcome.paid[player.uuid] for player in outcome.order}
        ends_it = len(stacks) > 1
        trial = self.state.copy()
        dealt = 0
        if ends_it:
            apply_all(trial, [ev.DealMade(Deal("count", stacks, {}))], at)
            dealt = len(stacks)
        by_place = {line.entry: line.prize.amount for line in lines(trial).values()}
        place = 0
        for tied in left + outcome.gone:
            place += len(tied)
            if any(abs(amounts[entry[p.uuid]] - by_place[entry[p.uuid]]) > (len(tied) > 1) for p in tied):
                dealt = place
        if dealt:
            shares = dict(list(amounts.items())[:dealt])
            stacks = {each: stacks.get(each, 0) for each in shares}
            self._add(at, [ev.DealMade(Deal("agreed", stacks, shares, play_on=not ends_it))])


def _difference_text(paid: int, taken: int, currency: str) -> str:
    money = partial(format_amount, currency=currency)
    if paid > taken:
        return _(
            "{paid} was paid in prizes, {gap} more than the {taken} taken for them; "
            "the difference counts as an overlay.",
            paid=money(paid),
            gap=money(paid - taken),
            taken=money(taken),
        )
    return _(
        "{paid} was paid in prizes, {gap} less than the {taken} taken for them; "
        "the difference counts as a fee.",
        paid=money(paid),
        gap=money(taken - paid),
        taken=money(taken),
    )


def _as_sold(save: Save, season: str) -> Settings:
    """A save has many price lists. The night's own is the one that was sold most."""
    settings = replace(save.settings, season=season, counts_only=any(not p.name for p in save.players))
    if save.players:
        price, chips = _most_sold([player.buyins[0] for player in save.players])
        settings = replace(
            settings, buy_in=price.pool, fee=price.fee, bounty=price.bounty, stack=chips or settings.stack
        )
    rebuy = _offer(settings.rebuy, [sale for player in save.players for sale in player.buyins[1:]])
    addon = _offer(settings.addon, [sale for player in save.players for sale in player.addons])
    return replace(settings, rebuy=rebuy, addon=addon)


def _offer(offer: Offer, sales: list[Sale]) -> Offer:
    if sales:
        price, chips = _most_sold(sales)
        return replace(
            offer, on=True, price=price.pool, fee=price.fee, bounty=price.bounty, chips=chips or None
        )
    if offer.on:
        return offer
    return Offer()


def _most_sold(sales: list[Sale]) -> tuple[Price, int]:
    return Counter((sale.price, sale.chips) for sale in sales).most_common(1)[0][0]
