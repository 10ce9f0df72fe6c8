"""One line for each person: how they stand, what they spent, what they won and what has changed hands."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.figures.awards import awards
from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.expected import no_shows
from tourney.floor.figures.places import by_player, knockouts, places
from tourney.floor.figures.pool import pool
from tourney.floor.model.derived import derived
from tourney.floor.model.past_record import PastRecord
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.money.plans import NO_PRIZE, Prize


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    """A person over all their entries. A finished tournament's lines are stored, for leagues to read."""

    player: int
    entry: int
    """Their newest entry."""
    place: int | None = None
    seat: Seat | None = None
    playing: bool = False
    guest: bool = False
    entries: int = 1
    rebuys: int = 0
    addons: int = 0
    knockouts: int = 0
    spent: int = 0
    prize: Prize = NO_PRIZE
    bounties: int = 0
    paid_in: int = 0
    paid_out: int = 0

    @property
    def owes(self) -> int:
        """Below zero, a refund is due."""
        return self.spent - self.paid_in

    @property
    def won(self) -> int:
        return self.prize.amount + self.bounties

    @property
    def due(self) -> int:
        """Winnings not yet handed over; below zero, what must be given back."""
        return self.won - self.paid_out


@derived
def lines(state: State) -> dict[int, Line]:
    """By player, in the order of registration."""
    rebuys: Counter[int] = Counter()
    addons: Counter[int] = Counter()
    for earlier in state.entries.values():
        if earlier.rebuys or earlier.addons:
            rebuys[earlier.player] += earlier.rebuys
            addons[earlier.player] += earlier.addons
    place, prize, hits, bounty = places(state), awards(state), knockouts(state), bounties(state).won
    if state.past:
        stated = by_player(state, state.past.bounties)
        if sum(stated.values()) == pool(state).bounties:  # unless a correction has changed the money
            bounty = Counter(stated)
    return {
        player: Line(
            player,
            entry,
            place.get(entry),
            state.seats.get(entry),
            entry in state.playing,
            state.entries[entry].guest,
            state.entries[entry].reentries + 1,
            rebuys.get(player, 0),
            addons.get(player, 0),
            hits.get(player, 0),
            state.spent.get(player, 0),
            prize.get(entry, NO_PRIZE),
            bounty.get(player, 0),
            state.paid_in.get(player, 0),
            state.paid_out.get(player, 0),
        )
        for player, entry in state.latest.items()
    }


def by_place(state: State) -> list[Line]:
    """Those still in come first."""
    if state.past and state.finished:
        return sorted(lines(state).values(), key=lambda line: (line.place is None, line.place or 0))
    return sorted(lines(state).values(), key=lambda line: line.place or 0)


class Result(Struct, frozen=True, omit_defaults=True):
    """What finishing freezes. Reopening the tournament takes it away again."""

    lines: tuple[Line, ...]
    knockouts: tuple[tuple[int, int], ...]
    """Winner and loser, by player."""
    bought: dict[int, tuple[int, int, int]]
    """What each player spent on entries, rebuys and add-ons."""
    buy_in: int
    """The whole price of one entry."""
    prize_pool: int
    deductions: dict[str, int]
    final_table: int
    season: str
    friendly: bool
    no_shows: tuple[int, ...] = ()
    """Those who were expected and never came."""
    past: PastRecord | None = None
    fund_in_any_language: bool = False
    """Whether a deduction such as "Saisontopf" feeds the season's fund. In the first release none did."""


def result(state: State) -> Result:
    player = {entry.id: entry.player for entry in state.entries.values()}
    bought = {each: [0, 0, 0] for each in state.latest}
    for purchase in state.purchases.values():
        column = {"rebuy": 1, "addon": 2}.get(purchase.kind, 0)
        bought[player[purchase.entry]][column] += purchase.price.total
    return Result(
        lines=tuple(by_place(state)),
        knockouts=tuple((player[winner], player[bust.entry]) for bust in state.busts for winner in bust.by),
        bought={each: (entries, rebuys, addons) for each, (entries, rebuys, addons) in bought.items()},
        buy_in=state.settings.price("entry").total,
        prize_pool=pool(state).prize_pool,
        deductions=pool(state).deductions,
        final_table=state.settings.final_table_size,
        season=state.settings.season,
        friendly=state.settings.friendly,
        no_shows=tuple(no_shows(state)),
        past=_past_record(state),
        fund_in_any_language=state.logs_its_end and bool(pool(state).deductions),
    )


def _past_record(state: State) -> PastRecord | None:
    """A record that came without a date has one once it is set."""
    if state.past is None or not state.settings.date:
        return state.past
    return replace(state.past, unknown=tuple(each for each in state.past.unknown if each != "date"))
