"""The payout sheet: each prize, who won it, and a line to sign for it; or one winner's slip."""

from collections import Counter

from tourney.errors import Refused
from tourney.floor.figures.ledger import accounts
from tourney.floor.figures.pool import pool, prizes
from tourney.floor.figures.results import Line, by_place, lines
from tourney.floor.model.state import State
from tourney.money.payouts import Prize
from tourney.sheets.blocks import Facts, Figures, Rule, Signatures, Text
from tourney.sheets.cards import Cards
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.receipts import chosen_players
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import ordinal
from tourney.text.dates import date_text, time_of_day
from tourney.views.money_words import deal_name, how_shared, prize_text, standing

_COLUMNS = (
    Column("Place", "right", bold=True),
    Column("Player", grow=2, least=12),
    Column("Prize", "right", bold=True),
    Column("With", grow=1, optional=True),
    Column("Bounties", "right", optional=True),
    Column("Paid", "right", optional=True),
    Column("Signature", grow=2, least=14),
)


def payouts(job: Job) -> Sheet:
    state, totals = job.state, pool(job.state)
    if job.choice:
        chosen = [accounts(state)[player] for player in chosen_players(state, accounts(state), job.choice)]
        winners = [account for account in chosen if account.won or account.paid_out]
        if not winners:
            raise Refused(f"{state.player_name(chosen[0].player)} has won nothing.")
        slips = [_slip(job, account.player) for account in winners]
        return Sheet(Section("Payout slip", [Cards(slips, across=1, down=3)], bare=True))
    figures = [
        ("Entries", f"{len(state.entries):,}"),
        ("Prize pool", job.money(totals.prize_pool)),
        ("Places paid", f"{max(len(prizes(state)), len(state.deal.amounts) if state.deal else 0):,}"),
        ("Bounties", job.money(totals.bounties) if totals.bounties else ""),
    ]
    blocks: list[Block] = [
        Figures(figures),
        _table(job),
        _remarks(state),
        Signatures(["Director", "Cashier"]),
    ]
    return Sheet(Section("Payouts", blocks))


def _slip(job: Job, player: int) -> list[Block]:
    """Printed before paying or after, it names the sum that is signed for."""
    state, account, line = job.state, accounts(job.state)[player], lines(job.state).get(player)
    place = _place(line, Counter(each.place for each in by_place(state))) if line and line.place else ""
    parts = {
        "Bounties": line.bounties if line else 0,
        "Already paid": account.paid_out if account.due else 0,
        "Less what is owed": account.owes if account.due and account.owes > 0 else 0,
        "Refund": -account.owes if account.due and account.owes < 0 else 0,
    }
    facts = [("Place", place), ("Prize", prize_text(state, line.prize) if line else "")]
    facts += [(title, job.money(amount)) for title, amount in parts.items() if amount]
    total = standing(state, account) if account.due else f"Paid out {job.money(account.paid_out)}"
    about = (job.club.name, state.name, f"{date_text(job.now)}, {time_of_day(job.now)}")
    return [
        Text(" · ".join(filter(None, about)), 0.9, quiet=True),
        Text(f"Payout: {state.player_name(player)}", 1.5, bold=True),
        Rule(),
        Facts(facts),
        Text(total, 1.5, bold=True),
        Signatures(["Player", "Cashier"]),
    ]


def _table(job: Job) -> SheetTable:
    state, placed = job.state, by_place(job.state)
    sharing = Counter(line.place for line in placed)
    winners = [line for line in placed if line.won or line.prize.item or line.paid_out]
    winners.sort(key=lambda line: (line.prize == Prize(0), line.place or 0))
    unwon = _still_to_win(state)
    people = [(title, "") for title, _ in unwon]
    people += [(_place(line, sharing), state.player_name(line.player)) for line in winners]
    won = [*(prize for _, prize in unwon), *(line.prize for line in winners)]
    blanks = [0] * len(unwon)
    prize = _with_total(job, [each.amount for each in won])
    bounty = _with_total(job, blanks + [line.bounties for line in winners])
    paid = _with_total(job, blanks + [line.paid_out for line in winners])
    rows = [
        SheetRow([*people[n], prize[n], _item(each), bounty[n], paid[n], ""]) for n, each in enumerate(won)
    ]
    if rows:
        rows.append(SheetRow(["", "Total", prize[-1], "", bounty[-1], paid[-1], ""], "total"))
    return SheetTable(_COLUMNS, rows, write_in=True, empty="There are no prizes yet.")


def _still_to_win(state: State) -> list[tuple[str, Prize]]:
    if state.finished:
        return []
    if state.deal:
        return [("1st", Prize(state.deal.held_back))] if state.deal.held_back else []
    open_places = prizes(state)[: len(state.playing) or None]
    return [(ordinal(place), prize) for place, prize in enumerate(open_places, 1)]


def _place(line: Line, sharing: Counter[int | None]) -> str:
    return "in" if line.place is None else "=" * (sharing[line.place] > 1) + ordinal(line.place)


def _item(prize: Prize) -> str:
    return f"{prize.item}, not cash" if prize.in_kind else prize.item


def _with_total(job: Job, amounts: list[int]) -> list[str]:
    return job.money_column([*amounts, sum(amounts)])


def _remarks(state: State) -> Facts:
    deal, totals = state.deal, pool(state)
    return Facts(
        [
            ("Prizes", how_shared(state)),
            (
                "Deal",
                f"{deal_name(deal)}, among the last {len(deal.amounts)}." if deal and deal.amounts else "",
            ),
            ("Added money", state.money(totals.added) if totals.added else ""),
            ("Overlay", f"{state.money(totals.overlay)}, to meet the guarantee." if totals.overlay else ""),
        ]
    )
