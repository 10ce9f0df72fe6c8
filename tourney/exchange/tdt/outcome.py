"""Who came where and who was paid what. A save stores no places: they follow from the times of the busts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate, groupby, pairwise

from tourney.exchange.tdt.saves import Award, Player, Portion, Save
from tourney.money.amounts import format_amount, split_evenly, whole_unit
from tourney.text import _, ordinal

_NEVER = float("inf")


@dataclass
class Outcome:
    finished: bool
    left: list[list[Player]]
    """Those who never went out, best first; each list shares a place."""
    gone: list[list[Player]]
    ladder: list[int] = field(default_factory=list)
    """The prize for each place."""
    paid: Counter[str] = field(default_factory=Counter)
    points: dict[str, Decimal] = field(default_factory=dict)
    """Points that the save gives besides its formula."""
    notes: list[str] = field(default_factory=list)

    @property
    def order(self) -> list[Player]:
        return [player for tied in self.left + self.gone for player in tied]


def outcome_of(save: Save) -> Outcome:
    outcome = _placed(save)
    _Payer(save, outcome).pay()
    return outcome


def in_proportion(total: int, weights: Sequence[int]) -> list[int]:
    """Whole parts that add up to the total. While that is no more than the weights, none is above its own."""
    whole = sum(weights)
    marks = [total * so_far // whole for so_far in accumulate(weights, initial=0)]
    return [after - before for before, after in pairwise(marks)]


def _placed(save: Save) -> Outcome:
    """Busts at one moment share a place, unless a chop or the prizes put them in order."""
    in_chop = {uuid: portion.rank for chop in save.chops for uuid, portion in chop.items()}
    by_rank = sorted((award for award in save.awards if award.rank), key=lambda award: -award.rank)
    best_prize = {uuid: award.rank for award in by_rank for uuid in award.to}

    def standing(player: Player) -> tuple[float, float, float]:
        lasted = _NEVER
        if player.out:
            lasted = player.out.at or player.out.level
        return -lasted, best_prize.get(player.uuid, _NEVER), in_chop.get(player.uuid, 0)

    groups = [list(tied) for _standing, tied in groupby(sorted(save.players, key=standing), key=standing)]
    left, gone = [g for g in groups if not g[0].out], [g for g in groups if g[0].out]
    alive = [player.uuid for tied in left for player in tied]
    if not left:
        # A chop between the last players puts all of them out.
        left, gone = gone[:1], gone[1:]
    agreed = set(alive) <= in_chop.keys() or bool(save.ended_at and set(alive) <= best_prize.keys())
    return Outcome(len(save.players) > 1 and (len(alive) <= 1 or agreed), left, gone)


class _Payer:
    def __init__(self, save: Save, outcome: Outcome) -> None:
        self._save, self._outcome = save, outcome
        self._index = {player.uuid: index for index, player in enumerate(outcome.order)}
        self._holders = [
            tuple(p.uuid for p in tied) for tied in outcome.left + outcome.gone for _player in tied
        ]
        self._ladder: Counter[int] = Counter()

    def pay(self) -> None:
        save, outcome = self._save, self._outcome
        if outcome.finished:
            outcome.points = {player.uuid: player.extra_points for player in save.players}
            for award in save.awards:
                self._hand_over(award)
            for chop in save.chops:
                self._divide({uuid: portion for uuid, portion in chop.items() if uuid in self._index})
            for player in save.players:
                self._adjust(player)
        else:
            for award in save.awards:
                if 0 < award.rank <= len(save.awards):
                    self._ladder[award.rank - 1] += award.amount
        last = max((index for index, amount in self._ladder.items() if amount), default=-1)
        outcome.ladder = [self._ladder[index] for index in range(last + 1)]

    def _hand_over(self, award: Award) -> None:
        has_place = 0 < award.rank <= len(self._holders)
        winners = [uuid for uuid in award.to if uuid in self._index]
        if not winners and has_place:
            winners = list(self._holders[award.rank - 1])
        if not winners:
            if award.amount:
                self._outcome.notes.append(self._unclaimed_text(award))
            return
        winners.sort(key=self._index.__getitem__)
        for uuid, share in zip(winners, split_evenly(award.amount, len(winners)), strict=True):
            self._outcome.paid[uuid] += share
            self._outcome.points[uuid] += award.points / len(winners)
            if has_place:
                self._ladder[award.rank - 1] += share
            else:
                self._ladder[self._index[uuid]] += share
        if award.amount and not has_place:
            self._outcome.notes.append(
                _("A special prize of {amount} joins its winner's prize.", amount=self._money(award.amount))
            )

    def _unclaimed_text(self, award: Award) -> str:
        amount = self._money(award.amount)
        if award.rank:
            return _(
                "Left out: the prize for {place}, {amount}, which nobody won.",
                place=ordinal(award.rank),
                amount=amount,
            )
        return _("Left out: a special prize, {amount}, which nobody won.", amount=amount)

    def _divide(self, chop: dict[str, Portion]) -> None:
        """The sums agreed where they add up to what the players won; else the percentages; else evenly."""
        paid = self._outcome.paid
        total = sum(paid[uuid] for uuid in chop)
        cash = [max(portion.cash, 0) for portion in chop.values()]
        percents = [max(round(portion.percent * 100), 0) for portion in chop.values()]
        if not total:
            return
        slack = whole_unit(self._save.settings.currency)
        if max(cash) - min(cash) > 1 and abs(sum(cash) - total) <= slack * len(chop):
            shares = in_proportion(total, cash)
        elif max(percents) - min(percents) > len(chop):
            shares = in_proportion(total, percents)
        else:
            shares = split_evenly(total, len(chop))
            chop = dict(sorted(chop.items(), key=lambda each: self._index[each[0]]))
        for uuid, share in zip(chop, shares, strict=True):
            paid[uuid] = share

    def _adjust(self, player: Player) -> None:
        change = max(player.extra_cash, -self._outcome.paid[player.uuid])
        if change:
            self._outcome.paid[player.uuid] += change
            self._outcome.notes.append(
                _("{name}'s prize was adjusted by {amount}.", name=player.name, amount=self._money(change))
            )
            self._rebalance(self._index[player.uuid], change)

    def _rebalance(self, index: int, change: int) -> None:
        """After a chop a player may have given up more than the prize of their own place."""
        for place in (index, *sorted(self._ladder)):
            step = max(change, -self._ladder[place])
            self._ladder[place] += step
            change -= step
            if not change:
                return

    def _money(self, amount: int) -> str:
        return format_amount(amount, self._save.settings.currency)
