"""The night's accounts: in against out, what is still open, and each person's line."""

from collections import Counter
from collections.abc import Sequence

from tourney.floor.figures import ledger
from tourney.floor.figures.pool import pool
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.sheets.blocks import Beside, Facts, Figures, Heading, Signatures
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import listed
from tourney.text.names import search_key
from tourney.views.money_words import standing


def accounts(job: Job) -> Sheet:
    state, books = job.state, ledger.books(job.state)
    figures = [
        ("Taken", job.money(pool(state).taken)),
        ("In", job.money(books.total_in)),
        ("Out", job.money(books.total_out)),
        ("House keeps" if books.house >= 0 else "House pays", job.money(abs(books.house))),
    ]
    blocks: list[Block] = [
        Figures(figures),
        Beside([[_side(job, "In", books.coming_in)], [_side(job, "Out", books.going_out)]]),
        _open_items(state),
        Heading("Sold"),
        _sales(job),
        Heading("Players"),
        _people(job),
        Signatures(["Director", "Checked by"]),
    ]
    return Sheet(Section("Accounts" if state.finished else "Accounts so far", blocks))


def _side(job: Job, title: str, items: Sequence[tuple[str, int]]) -> SheetTable:
    *amounts, total = _with_total(job, [amount for _, amount in items])
    rows = [SheetRow([name, amount]) for (name, _), amount in zip(items, amounts, strict=True)]
    rows.append(SheetRow(["Total", total or job.money(0)], "total"))
    return SheetTable([Column(title, grow=1), Column("", "right")], rows)


def _open_items(state: State) -> Facts:
    held = [f"{title.lower()} {state.money(amount)}" for title, amount in ledger.books(state).held]
    gaps = [(gap.title, f"{state.money(gap.total)}: {gap.names(state, 12)}") for gap in ledger.gaps(state)]
    unwon = ledger.not_yet_won(state)
    return Facts(
        [
            ("In the box", listed(held) or "Nothing"),
            ("Not yet won", state.money(unwon) if unwon else ""),
            *(gaps or [("Still open", "Nothing: everyone is settled.")]),
        ]
    )


def _sales(job: Job) -> SheetTable:
    sold = Counter((p.kind, p.price.total) for p in job.state.purchases.values() if p.kind != "bonus")
    prices = job.money_column(price for _, price in sold)
    sums = _with_total(job, [price * number for (_, price), number in sold.items()])
    rows = [
        SheetRow([PURCHASE_NAMES[kind].capitalize(), f"{number:,}", prices[n], sums[n]])
        for n, ((kind, _), number) in enumerate(sold.items())
    ]
    rows += [SheetRow(["Total", f"{sold.total():,}", "", sums[-1]], "total")] * bool(rows)
    columns = [Column("Purchase", grow=1), *(Column(t, "right", least=6) for t in ("Number", "Price", "Sum"))]
    return SheetTable(columns, rows, empty="Nothing has been sold yet.")


def _people(job: Job) -> SheetTable:
    state = job.state
    people = sorted(
        ledger.accounts(state).values(), key=lambda each: search_key(state.player_name(each.player))
    )
    spent = _with_total(job, [each.spent for each in people])
    paid_in = _with_total(job, [each.paid_in for each in people])
    won = _with_total(job, [each.won for each in people])
    paid_out = _with_total(job, [each.paid_out for each in people])
    rows = []
    for n, each in enumerate(people):
        cells = [spent[n], paid_in[n], ", ".join(each.methods), won[n], paid_out[n], standing(state, each)]
        row = [state.player_name(each.player), *cells]
        rows.append(SheetRow(row) if each.settled else SheetRow(row, "bold"))
    rows += [SheetRow(["Total", spent[-1], paid_in[-1], "", won[-1], paid_out[-1], ""], "total")] * bool(rows)
    columns = [
        Column("Player", grow=2),
        Column("Spent", "right"),
        Column("Paid in", "right"),
        Column("By", grow=1),
        Column("Won", "right"),
        Column("Paid out", "right"),
        Column("Now", grow=1),
    ]
    return SheetTable(columns, rows, empty="Nobody has registered yet.")


def _with_total(job: Job, amounts: list[int]) -> list[str]:
    return job.money_column([*amounts, sum(amounts)])
