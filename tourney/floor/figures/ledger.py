"""Each person's account with the cash box: what they spent, paid, won and were paid."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tourney.floor.figures.awards import awards
from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.ways_to_pay import payment_totals
from tourney.floor.model.derived import derived, derived_from
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.state import State
from tourney.money.plans import NO_PRIZE


class Account(Struct, frozen=True, gc=False):
    player: int
    spent: int
    paid_in: int
    methods: tuple[Method, ...]
    won: int
    paid_out: int
    tickets_due: int
    """The part of what is due that changes hands as a seat or a ticket."""
    from_prize: int
    """A debt that came off the winnings. It is in both `paid_in` and `paid_out`, but never changed hands."""
    paid_out_by: dict[Method, int] = {}
    """What really changed hands, in each way."""

    @property
    def owes(self) -> int:
        """Below zero, a refund is due."""
        return self.spent - self.paid_in

    @property
    def due(self) -> int:
        """Below zero, what a correction means must be given back."""
        return self.won - self.paid_out

    @property
    def cash_due(self) -> int:
        return self.due - self.tickets_due

    @property
    def covered(self) -> int:
        """The part of the debt that will come off winnings which are still to be handed over."""
        return max(0, min(self.owes, self.cash_due))

    @property
    def net(self) -> int:
        """The money that squares the account: above zero it goes to the player."""
        return self.cash_due - self.owes

    @property
    def settled(self) -> bool:
        return not self.owes and not self.due


def account_of(state: State, player: int) -> Account:
    return next(_accounts_of(state, [player]))


def _accounts_of(state: State, players: Iterable[int]) -> Iterator[Account]:
    handed, prizes, hunted = payment_totals(state), awards(state), bounties(state).won
    for player in players:
        prize = prizes.get(state.latest.get(player, 0), NO_PRIZE)
        won, paid_out = hunted.get(player, 0) + prize.amount, state.paid_out.get(player, 0)
        tickets = -handed.tickets.get(player, 0)
        if prize.in_kind:
            tickets += prize.amount
        if tickets:
            # Kept between nothing and all that is due, whichever way that goes.
            tickets = sorted((0, tickets, won - paid_out))[1]
        spent, paid_in = state.spent.get(player, 0), state.paid_in.get(player, 0)
        methods, from_prize = handed.methods.get(player, ()), handed.from_prize.get(player, 0)
        out_by: dict[Method, int] = {}
        if paid_out:
            out_by = {way: amount for way in METHODS if (amount := handed.paid_out_by[player, way]) > 0}
        yield Account(player, spent, paid_in, methods, won, paid_out, tickets, from_prize, out_by)


def _holders(state: State) -> list[int]:
    """Someone who withdrew stays for as long as any money is open between them and the box."""
    gone = []
    for paid in (state.paid_in, state.paid_out):
        gone += [player for player, amount in paid.items() if amount and player not in state.latest]
    return [*state.latest, *dict.fromkeys(gone)]


@derived
def accounts(state: State) -> dict[int, Account]:
    return {account.player: account for account in _accounts_of(state, _holders(state))}


def people(state: State) -> dict[int, list[Account]]:
    """Each person's accounts, by the first of their ids. Two ids have one name only after a merge."""
    by_name: dict[str, list[Account]] = {}
    for account in accounts(state).values():
        by_name.setdefault(state.player_name(account.player), []).append(account)
    return {own[0].player: own for own in by_name.values()}


def combined(own: Sequence[Account]) -> Account:
    """One person's accounts as one line."""
    if len(own) == 1:
        return own[0]
    out_by = {way: sum(each.paid_out_by.get(way, 0) for each in own) for way in METHODS}
    return Account(
        own[0].player,
        sum(each.spent for each in own),
        sum(each.paid_in for each in own),
        tuple(dict.fromkeys(method for each in own for method in each.methods)),
        sum(each.won for each in own),
        sum(each.paid_out for each in own),
        sum(each.tickets_due for each in own),
        sum(each.from_prize for each in own),
        {way: amount for way, amount in out_by.items() if amount},
    )


@derived
def unsettled(state: State) -> list[Account]:
    """Few in a large field, so only those with a debt or with winnings are looked at."""
    winners = (state.entries[entry].player for entry in awards(state))
    maybe = {*owing(state), *winners, *bounties(state).won, *state.paid_out}
    found = _accounts_of(state, [player for player in _holders(state) if player in maybe])
    return [account for account in found if not account.settled]


@derived_from("spent", "paid_in")
def owing(state: State) -> dict[int, int]:
    """By player, for those who have not paid exactly what they spent. Below zero, a refund is due."""
    spent, paid = state.spent, state.paid_in
    owed = {}
    for player in spent | paid:
        owes = spent.get(player, 0) - paid.get(player, 0)
        if owes:
            owed[player] = owes
    return owed


@derived
def owing_after_winnings(state: State) -> dict[int, int]:
    """As `owing`, less what each player's winnings cover. Nobody need be asked for that part."""
    left: dict[int, int] = {}
    if not owing(state):
        return left
    for account in _accounts_of(state, owing(state)):
        if account.owes != account.covered:
            left[account.player] = account.owes - account.covered
    return left
