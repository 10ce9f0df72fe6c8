"""Who has won which bounties, derived from the order of busts so that every correction carries through.

A bounty goes to the winners of the pot with the last chips. A rebuy that buys no new bounty keeps the old
one on the player's head. What nobody claimed goes to the champion, unless the house returns a
forfeiter's own.
"""

from collections import Counter
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.figures.places import champions
from tourney.floor.figures.pool import pool
from tourney.floor.model.derived import derived
from tourney.floor.model.records import Bust, Purchase
from tourney.floor.model.settings import Settings
from tourney.floor.model.state import State
from tourney.money.amounts import split_evenly, whole_unit
from tourney.money.rounding import by_weight


class Bounties(Struct, frozen=True):
    won: dict[int, int]
    """Cash by player."""
    heads: dict[int, int]
    """What is on the head of each entry still in; nothing for mystery bounties."""
    paid_for: dict[int, int]
    """Cash paid for each bust, by its id."""
    left: int
    """Not won yet."""
    kept: int = 0
    """What was on the heads of those still in at the end. It is part of `won`."""


@derived
def bounties(state: State) -> Bounties:
    if not pool(state).bounties:
        return Bounties({}, {}, {}, 0)
    hunt, mystery = _hunt(state), state.settings.bounty_kind == "mystery"
    if mystery:
        alive, winners = {}, list(state.playing)
    else:
        alive, winners = {entry: hunt.heads[entry] for entry in state.playing}, champions(state)
    if not state.finished or state.bagged:
        return Bounties(hunt.won, alive, hunt.paid_for, hunt.left)
    # After a deal each player keeps what is on their own head, and shares the envelopes still sealed.
    won = Counter(hunt.won)
    won.update({state.entries[entry].player: head for entry, head in alive.items()})
    for entry, share in zip(
        winners, split_evenly(hunt.left - sum(alive.values()), len(winners)), strict=True
    ):
        won[state.entries[entry].player] += share
    return Bounties(dict(won), {}, hunt.paid_for, 0, sum(alive.values()))


def sealed_envelopes(state: State) -> list[int]:
    """None once play is over, as the winners then have them."""
    if state.finished and not state.bagged:
        return []
    return envelopes_to_draw(state)


def envelopes_to_draw(state: State) -> list[int]:
    """The club's envelopes that no knockout has drawn. With none to go by, what is left is made into some.

    A knockout that is credited after the end draws from those that went to the winners.
    """
    so_far = _hunt(state)
    drawn = Counter(bust.envelope for bust in state.busts if bust.id in so_far.paid_for)
    sealed = [
        amount for amount in (Counter(state.settings.envelopes) - drawn).elements() if amount <= so_far.left
    ]
    if sealed or not so_far.left:
        return sorted(sealed, reverse=True)
    # After the end, each winner and each knockout that nobody has claimed stands for one.
    unclaimed = 0
    if state.finished and not state.bagged:
        unclaimed = sum(bust.id not in so_far.paid_for for bust in state.out.values())
    number = max(len(state.playing) + unclaimed, 1)
    return _made_envelopes(so_far.left, number, whole_unit(state.settings.currency))


def _made_envelopes(total: int, number: int, unit: int) -> list[int]:
    """Half of the money is spread evenly, so that none is empty, and half makes a few large ones."""
    if total < 2 * number * unit:
        unit = 1
    least = total // (2 * number) // unit * unit
    extras = by_weight(total - least * number, [10**9 // rank for rank in range(1, number + 1)], unit)
    return [least + extra for extra in extras]


def draw_envelope(state: State, random: Random) -> int:
    if state.settings.bounty_kind != "mystery":
        return 0
    sealed = envelopes_to_draw(state)
    if not sealed:
        return 0
    return random.choice(sealed)


class _Hunt(Struct):
    """The bounties as they stand after `busts`, given these purchases and settings."""

    purchases: dict[int, Purchase]
    settings: Settings
    renewed: dict[int, int]
    """The bounty bought after each bust that was rebought, by that rebuy's purchase."""
    left: int
    heads: dict[int, int]
    busts: list[Bust]
    won: dict[int, int]
    paid_for: dict[int, int]

    def continues_in(self, state: State) -> bool:
        """A rebuy moves a bounty that is already bought from one life to the next, so it starts again."""
        known = len(self.busts)
        same = (self.purchases, self.settings, self.busts) == (
            state.purchases,
            state.settings,
            state.busts[:known],
        )
        return same and not any(bust.rebuy for bust in state.busts[known:])

    def knock_out(self, state: State, bust: Bust) -> None:
        renewed = self.renewed.get(bust.rebuy, 0)
        if bust.rebuy and not renewed:
            return
        head, self.heads[bust.entry] = self.heads[bust.entry], renewed
        if bust.cause == "forfeit" and self.settings.forfeit_bounty == "returned":
            player, self.paid_for[bust.id] = state.entries[bust.entry].player, min(head, self.left)
            self.won[player] = self.won.get(player, 0) + self.paid_for[bust.id]
            self.left -= self.paid_for[bust.id]
        elif bust.by:
            if self.settings.bounty_kind == "mystery":
                head = min(bust.envelope, self.left)
            self.paid_for[bust.id] = self._claim(state, bust, head)
            self.left -= self.paid_for[bust.id]

    def _claim(self, state: State, bust: Bust, amount: int) -> int:
        """Progressive: half in cash, with the odd cent, and half onto the winner's own head."""
        paid = 0
        for winner, share in zip(bust.by, split_evenly(amount, len(bust.by)), strict=True):
            onto_head = 0
            if self.settings.bounty_kind == "progressive":
                onto_head = share // 2
            player = state.entries[winner].player
            self.heads[winner] += onto_head
            self.won[player] = self.won.get(player, 0) + share - onto_head
            paid += share - onto_head
        return paid


def _hunt(state: State) -> _Hunt:
    """Goes on from an earlier state where only busts were added, so a bust costs the same in any field."""
    earlier: _Hunt | None = state.earlier.get(_hunt)
    if earlier is None or not earlier.continues_in(state):
        earlier = _before_any_bust(state)
    hunt = replace(
        earlier,
        busts=state.busts.copy(),
        heads=earlier.heads.copy(),
        won=earlier.won.copy(),
        paid_for=earlier.paid_for.copy(),
    )
    for bust in state.busts[len(earlier.busts) :]:
        hunt.knock_out(state, bust)
    state.earlier[_hunt] = hunt
    return hunt


def _before_any_bust(state: State) -> _Hunt:
    """A bounty bought after a rebought bust belongs to that new life; any other, to the entry's first."""
    rebuys = {bust.rebuy for bust in state.busts}
    heads, renewed = dict.fromkeys(state.entries, 0), Counter[int]()
    life: dict[int, int] = {}
    for purchase in state.purchases.values():
        if purchase.id in rebuys:
            life[purchase.entry] = purchase.id
        if purchase.entry in life:
            renewed[life[purchase.entry]] += purchase.price.bounty
        else:
            heads[purchase.entry] += purchase.price.bounty
    return _Hunt(state.purchases.copy(), state.settings, renewed, pool(state).bounties, heads, [], {}, {})
