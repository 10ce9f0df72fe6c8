"""The treasurer's report over any dates, made from each night's ledger."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from tourney.club import flights, links, tickets
from tourney.club.club import Club
from tourney.club.old_debts import old_debts
from tourney.club.seasons import Season, Seasons
from tourney.club.standings import share_for_fund
from tourney.club.tournament import Tournament
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.floor.figures import box_totals, ledger
from tourney.floor.figures.pool import pool
from tourney.floor.figures.tickets import tickets_handed_over
from tourney.floor.model.box_records import BoxCount, Expense
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.store.tournaments import Summary
from tourney.text import _
from tourney.text.dates import day_of

Figure = Literal[
    "taken",
    "added",
    "prizes",
    "bounties",
    "fees",
    "fund",
    "dues",
    "expenses",
    "house",
    "paid_out",
    "old_debts",
    "owed",
    "to_pay",
    "difference",
    "tickets",
    "flights",
    "sponsors",
]
"""`taken + added + tickets + flights == prizes + bounties + fees`; `fees` include the `fund`, and `taken`
what is `owed`.

A used ticket is no prize of its satellite and was not taken at its event. It is in `tickets` of both, below
zero at the satellite, so that its money counts once. Likewise `flights` is below zero at a merged flight,
and above it on the day that plays for that money.

These are also the keys of `tourney accounts --json`: only add to them.
"""
FIGURES: tuple[Figure, ...] = get_args(Figure)


class Debt(Struct, frozen=True):
    name: str
    night: str
    amount: int


class NightAccounts(Struct, frozen=True):
    name: str
    day: date
    finished: bool
    currency: str
    figures: dict[Figure, int]
    held: dict[Method, int]
    expenses: tuple[Expense, ...]
    debts: tuple[Debt, ...]
    count: BoxCount | None
    known: bool = True
    """False for results that lack the costs or the prizes."""
    has_deductions: bool = False
    """Then the figure `house` holds money that may be a fund's or a charity's."""


class Report(Struct, frozen=True):
    first: date | None
    last: date | None
    currency: str
    """The club's."""
    nights: list[NightAccounts]
    """Oldest first."""
    brought_forward: list[Debt]
    """Still owed from the nights before these."""

    def by_currency(self) -> dict[str, list[NightAccounts]]:
        """The club's own comes first. Nothing is ever added across them."""
        groups: dict[str, list[NightAccounts]] = {self.currency: []}
        for night in self.nights:
            groups.setdefault(night.currency, []).append(night)
        return groups

    def debts(self, currency: str) -> list[Debt]:
        own = [debt for night in self.by_currency()[currency] for debt in night.debts]
        if currency == self.currency:
            return self.brought_forward + own
        return own


def totals(nights: Sequence[NightAccounts]) -> dict[Figure, int]:
    return {figure: sum(night.figures[figure] for night in nights) for figure in FIGURES}


def read_period(text: str) -> tuple[date | None, date | None]:
    """A year, or `FROM..TO` with either left out. No text is all time."""
    text = text.strip()
    if len(text) == 4 and text.isdecimal():
        return read_day(f"{text}-01-01"), read_day(f"{text}-12-31")
    first, _dots, last = text.partition("..")
    return read_day(first), read_day(last)


def report(club: Club, first: date | None = None, last: date | None = None) -> Report:
    """Both days count."""
    if first and last and first > last:
        raise Refused(_("The first day is after the last."))
    club.refresh()
    every = sorted(club.tournaments(), key=lambda night: (night.date, night.id))
    chosen = [night for night in every if (first or date.min) <= day_of(night.date) <= (last or date.max)]
    seasons, were_open, nights = Seasons(club), club.open_tournaments, []
    for summary in chosen:
        tournament = club.open(summary.id)
        season = seasons.of(tournament.state.settings.season, summary.date)
        night = _night(
            summary, tournament.state, season or Season(""), *tickets.value_moved(club, tournament)
        )
        if flights.merged_day(club, tournament):
            night = _passed_on(night, tournament.state)
        elif tournament.state.carried:
            night = _without_its_flights(club, night, tournament)
        elif not tournament.state.knows_its_money:
            night = _without_its_game(night, tournament.state)
        if summary.players or any(night.figures.values()):
            nights.append(night)
        if tournament not in were_open:
            club.forget(tournament)
    earlier = []
    if chosen:
        for person, debts in old_debts(club.file, club.roster, chosen[0].id).items():
            earlier += [Debt(club.roster.names[person], each.night_name, each.amount) for each in debts]
    return Report(first, last, club.currency, nights, earlier)


def _without_its_game(night: NightAccounts, state: State) -> NightAccounts:
    """One side of the books alone would read as the house's gain or loss."""
    night = _passed_on(night, state)
    figures = night.figures | {"taken": 0, "paid_out": 0, "flights": 0}
    return replace(night, figures=figures, known=False)


def _without_its_flights(club: Club, night: NightAccounts, day: Tournament) -> NightAccounts:
    """What the flights took and paid out stands on their own dates."""
    figures = night.figures.copy()
    for flight in links.sources(club, day.id, "flight"):
        if flights.merged_day(club, flight):
            figures["taken"] -= pool(flight.state).taken
            figures["flights"] += pool(flight.state).taken
            figures["paid_out"] -= sum(flight.state.paid_out.values())
    return replace(night, figures=figures)


def _passed_on(night: NightAccounts, flight: State) -> NightAccounts:
    """A merged flight's prizes, fees, bounties and debts are in the books of the merged day."""
    own: tuple[Figure, ...] = ("taken", "tickets", "paid_out", "dues", "expenses", "old_debts", "difference")
    figures = dict.fromkeys(FIGURES, 0) | {figure: night.figures[figure] for figure in own}
    figures["house"] = figures["dues"] - figures["expenses"]
    figures["flights"] = -pool(flight).taken
    held = {
        method: amount - box_totals.held_for_the_game(flight)[method] for method, amount in night.held.items()
    }
    return replace(night, figures=figures, held=held, debts=(), has_deductions=False)


def _night(summary: Summary, state: State, season: Season, came_in: int, went_on: int) -> NightAccounts:
    sold, difference = pool(state), 0
    count = box_totals.last_count(state)
    if count:
        difference = count.difference
    # By name, so that one who was merged has one balance.
    balances: Counter[str] = Counter()
    for account in ledger.unsettled(state):
        balances[state.player_name(account.player)] += account.net
    debts = tuple(Debt(name, state.name, -net) for name, net in balances.items() if net < 0)
    paid_out = sum(state.paid_out.values())
    if state.settings.tickets_for:  # that money is still the club's
        paid_out -= tickets_handed_over(state).total()
    figures: dict[Figure, int] = {
        "taken": sold.taken - came_in,
        "added": sold.added + sold.overlay,
        "prizes": sold.prize_pool - went_on,
        "bounties": sold.bounties,
        "fees": sold.fees,
        "fund": share_for_fund(season, sold.deductions, any_language=state.logs_its_end),
        "dues": box_totals.dues_taken(state),
        "expenses": box_totals.expenses_paid(state),
        "house": box_totals.books(state).house,
        "paid_out": paid_out,
        "old_debts": box_totals.old_debts_taken(state),
        "owed": sum(debt.amount for debt in debts),
        "to_pay": sum(net for net in balances.values() if net > 0),
        "difference": difference,
        "tickets": came_in - went_on,
        "flights": 0,
        "sponsors": box_totals.from_sponsors(state) + box_totals.donated(state),
    }
    return NightAccounts(
        state.name,
        day_of(summary.date),
        state.finished,
        state.settings.currency,
        figures,
        box_totals.held_by_method(state),
        tuple(box_totals.expenses(state)),
        debts,
        box_totals.last_count(state),
        has_deductions=bool(sold.deductions.keys() - {"Expenses"}),
    )
