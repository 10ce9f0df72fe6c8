"""A numbered receipt for each purchase, with the seat and where the money goes."""

from collections import Counter
from collections.abc import Collection, Iterator

from tourney.errors import Refused
from tourney.floor.actions.seating import waiting_list
from tourney.floor.figures.ledger import accounts
from tourney.floor.model.records import Purchase
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.sheets.blocks import Facts, Rule, Text
from tourney.sheets.cards import Cards
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.sheet import Section, Sheet
from tourney.text import either, listed
from tourney.text.dates import date_text, time_of_day
from tourney.text.names import search_key


def receipts(job: Job) -> Sheet:
    payment = dict(_payments(job.state))
    cards = [_receipt(job, purchase, payment[purchase.id]) for purchase in _chosen(job.state, job.choice)]
    return Sheet(Section("Receipts", [Cards(cards, across=2, down=4)], bare=True))


def _chosen(state: State, choice: str) -> list[Purchase]:
    sold = [purchase for purchase in state.purchases.values() if purchase.kind != "bonus"]
    if not sold:
        raise Refused("Nothing has been bought yet, so there are no receipts.")
    if not choice:
        return sold
    if not _called(state, state.latest, choice) and (number := choice.removeprefix("#")).isdecimal():
        if found := [purchase for purchase in sold if str(purchase.id) == number.lstrip("0")]:
            return found
        raise Refused(f"There is no receipt number {number[:20]}.")
    players = chosen_players(state, state.latest, choice)
    return [purchase for purchase in sold if state.entries[purchase.entry].player in players]


def chosen_players(state: State, among: Collection[int], choice: str) -> list[int]:
    """By the whole name, or else by a beginning that only one name has."""
    exact, names = _called(state, among, choice), {player: state.player_name(player) for player in among}
    players = exact or [p for p, name in names.items() if search_key(name).startswith(search_key(choice))]
    if not players:
        raise Refused(f'Nobody called "{choice[:40]}" is registered.')
    people = dict.fromkeys(names[player] for player in players)
    if not exact and len(people) > 1:
        raise Refused(f'"{choice}" could be {either(people)}.')
    return players


def _called(state: State, among: Collection[int], name: str) -> list[int]:
    return [player for player in among if state.player_name(player) == name] or [
        player for player in among if search_key(state.player_name(player)) == search_key(name)
    ]


def _payments(state: State) -> Iterator[tuple[int, str]]:
    """What a player has paid covers their purchases in order, so a debt falls on the latest."""
    at_the_desk = {(p.player, p.at, p.amount): p.method for p in reversed(state.payments) if not p.winnings}
    bought: Counter[int] = Counter()
    for purchase in state.purchases.values():
        account = accounts(state)[state.entries[purchase.entry].player]
        bought[account.player] += purchase.price.total
        owed = min(purchase.price.total, bought[account.player] - account.paid_in)
        method = at_the_desk.get((account.player, purchase.at, purchase.price.total))
        how = listed([method] if method in account.methods else account.methods)
        paid = f"Paid by {how}" if purchase.price.total else "Free"
        yield purchase.id, f"{state.money(owed)} still owed" if owed > 0 else paid


def _whereabouts(state: State, entry: int) -> str:
    if seat := state.seats.get(entry):
        return f" · table {seat.table}, seat {seat.number}"
    queue = waiting_list(state) if entry in state.unseated else []
    return f" · no. {queue.index(entry) + 1:,} on the waiting list" if entry in queue else ""


def _receipt(job: Job, purchase: Purchase, payment: str) -> list[Block]:
    state, price = job.state, purchase.price
    parts = [("Prize pool", price.pool), ("Bounty", price.bounty), ("Fee", price.fee), *price.deductions]
    parts = [(title[:1].upper() + title[1:], amount) for title, amount in parts if amount]
    what = f"{PURCHASE_NAMES[purchase.kind].capitalize()}, {purchase.chips:,} chips"
    return [
        Text(" · ".join(filter(None, (job.club.name, state.name))), 0.9, quiet=True, one_line=True),
        Text(f"Receipt {purchase.id:04}", 1.1, bold=True),
        Text(state.name_of(purchase.entry), 1.5, bold=True),
        Text(what + _whereabouts(state, purchase.entry)),
        Rule(),
        Facts([(title, job.money(amount)) for title, amount in parts], align="right"),
        Text(f"{job.money(price.total)} · {payment}", 1.1, bold=True),
        Text(f"{date_text(purchase.at)}, {time_of_day(purchase.at)}", 0.9, quiet=True),
    ]
