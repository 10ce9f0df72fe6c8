"""The night's accounts: in against out, what is still open, and each person's line."""

from collections import Counter
from collections.abc import Sequence

from tourney.floor.figures import box_totals, ledger, settling, ways_to_pay
from tourney.floor.figures.pool import pool
from tourney.floor.model.records import Purchase
from tourney.floor.model.state import State
from tourney.floor.narration.box import count_facts
from tourney.floor.phrases.facts import joined
from tourney.floor.phrases.wording import worded
from tourney.sheets.blocks import Beside, Facts, Figures, Heading, Signatures
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.phrases import METHOD_WORDS, PURCHASE_TITLES
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import Message, _, listed, number_text, pgettext
from tourney.text.names import search_key
from tourney.views.linked_money import where_the_money_is
from tourney.views.money_words import account_status, miscount

_HELD = {
    "cash": Message("cash {amount}"),
    "card": Message("card {amount}"),
    "transfer": Message("transfer {amount}"),
    "ticket": Message("tickets {amount}"),
}


def accounts(job: Job) -> Sheet:
    state, books = job.state, box_totals.books(job.state)
    if not state.knows_its_money:  # one side of the books alone would read as the house's gain or loss
        unknown = Heading(_("The results do not give all of this night's money."))
        return Sheet(Section(_("Accounts"), [unknown, _people(job)]))
    money_in, money_out = _("Where it comes from"), _("Where it goes")
    blocks: list[Block] = [
        Figures(_figures(job)),
        Beside([[_side(job, money_in, books.coming_in)], [_side(job, money_out, books.going_out)]]),
        _open_items(job),
        Heading(_("Sold")),
        _sales(job),
        Heading(_("Players")),
        _people(job),
        Signatures([_("Director"), _("Checked by")]),
    ]
    if miscount(state):
        blocks.insert(1, Heading(miscount(state)))
    if state.finished:
        return Sheet(Section(_("Accounts"), blocks))
    return Sheet(Section(_("Accounts so far"), blocks))


def _figures(job: Job) -> list[tuple[str, str]]:
    """One sum from left to right: what was taken, less what goes out, is what the house keeps."""
    state, totals, house = job.state, pool(job.state), box_totals.books(job.state).house
    figures = [(pgettext("money", "Taken"), job.money(totals.taken))]
    if box_totals.dues_taken(state):
        figures.append((_("Plus dues"), job.money(box_totals.dues_taken(state))))
    if box_totals.from_sponsors(state):
        figures.append((_("From sponsors"), job.money(box_totals.from_sponsors(state))))
    if box_totals.donated(state):
        figures.append((_("Donations"), job.money(box_totals.donated(state))))
    figures.append((_("Less winnings"), job.money(totals.prize_pool + totals.bounties)))
    if box_totals.expenses_paid(state):
        figures.append((_("Less expenses"), job.money(box_totals.expenses_paid(state))))
    if house >= 0 and totals.deductions:  # they may be a charity's, not the house's
        return [*figures, (pgettext("money", "Left"), job.money(house))]
    if house >= 0:
        return [*figures, (_("House keeps"), job.money(house))]
    return [*figures, (_("House pays"), job.money(-house))]


def _side(job: Job, title: str, items: Sequence[tuple[str, int]]) -> SheetTable:
    *amounts, total = job.money_with_total([amount for _name, amount in items])
    rows = [SheetRow([name, cell]) for (name, _amount), cell in zip(items, amounts, strict=True)]
    rows.append(SheetRow([_("Total"), total or job.money(0)], "total"))
    return SheetTable([Column(title, grow=1), Column("", "right")], rows)


def _open_items(job: Job) -> Facts:
    state = job.state
    held = [
        _HELD[method].format(amount=state.money(amount))
        for method, amount in box_totals.in_the_box(state).items()
        if amount
    ]
    facts = [(_("In the box"), listed(held) or _("Nothing"))]
    if not state.settings.flight_of:
        facts.append((_("Not yet won"), job.money_cell(box_totals.not_yet_won(state))))
    where = where_the_money_is(job.club, job.tournament)
    if where:
        facts.append((_("Where the money is"), where))
    beside = [f"{title} {state.money(amount)}" for title, amount in box_totals.books(state).beside]
    if beside:
        facts.append((_("Beside the game"), listed(beside, most=len(beside))))
    facts.append((_("Paid out by transfer"), _sent_by_transfer(state)))
    count = box_totals.last_count(state)
    if count:
        facts.append((_("Counted"), worded(joined(count_facts(count)), state)))
    gaps = settling.gaps(state)
    for gap in gaps:
        facts.append((gap.title, f"{state.money(gap.total)}: {gap.names(state, 12)}"))
    if not gaps:
        facts.append((_("Still open"), _("Nothing: everyone is settled.")))
    return Facts(facts)


def _sales(job: Job) -> SheetTable:
    sold = Counter((_sold_as(p), p.price.total) for p in job.state.purchases.values() if p.kind != "bonus")
    prices = job.money_column(price for _title, price in sold)
    sums = job.money_with_total([price * number for (_title, price), number in sold.items()])
    rows = []
    for n, ((title, _price), number) in enumerate(sold.items()):
        rows.append(SheetRow([title, number_text(number), prices[n], sums[n]]))
    if rows:
        rows.append(SheetRow([_("Total"), number_text(sold.total()), "", sums[-1]], "total"))
    columns = [
        Column(_("Purchase"), grow=1),
        Column(pgettext("how many", "Number"), "right", least=6),
        Column(_("Price"), "right", least=6),
        Column(_("Sum"), "right", least=6),
    ]
    return SheetTable(columns, rows, empty=_("Nothing has been sold yet."))


def _sold_as(purchase: Purchase) -> str:
    title = PURCHASE_TITLES[purchase.kind]
    if purchase.rate == "guest":
        # Translators: {purchase} is a label that stands alone, such as "Entry".
        return _("{purchase} (guest)", purchase=title)
    if purchase.rate == "free":
        return _("{purchase} (free)", purchase=title)
    return title


def _paid_in_by(state: State, own: Sequence[ledger.Account]) -> str:
    """Several ways each get their amount, to be ticked off against card slips and the bank."""
    methods, paid = ledger.combined(own).methods, ways_to_pay.payment_totals(state).paid_in_by
    if len(methods) == 1:
        return METHOD_WORDS[methods[0]]
    amounts = {method: sum(paid[each.player, method] for each in own) for method in methods}
    return ", ".join(_HELD[method].format(amount=state.money(amount)) for method, amount in amounts.items())


def _sent_by_transfer(state: State) -> str:
    sent = {
        state.player_name(each.player): each.paid_out_by["transfer"]
        for each in map(ledger.combined, ledger.people(state).values())
        if "transfer" in each.paid_out_by
    }
    if not sent:
        return ""
    names = listed((f"{name} {state.money(amount)}" for name, amount in sent.items()), most=12)
    return f"{state.money(sum(sent.values()))}: {names}"


def _people(job: Job) -> SheetTable:
    state = job.state
    own = ledger.people(state)
    people = sorted(
        map(ledger.combined, own.values()),
        key=lambda each: search_key(state.player_name(each.player)),
    )
    spent = job.money_with_total([each.spent for each in people])
    paid_in = job.money_with_total([each.paid_in - each.from_prize for each in people])
    won = job.money_with_total([each.won for each in people])
    taken = job.money_with_total([each.from_prize for each in people])
    paid_out = job.money_with_total([each.paid_out - each.from_prize for each in people])
    rows = []
    for n, each in enumerate(people):
        name = state.player_name(each.player)
        cells = [
            name,
            spent[n],
            paid_in[n],
            _paid_in_by(state, own[each.player]),
            won[n],
            taken[n],
            paid_out[n],
            account_status(state, each),
        ]
        if each.settled:
            rows.append(SheetRow(cells))
        else:
            rows.append(SheetRow(cells, "bold"))
    if rows:
        rows.append(
            SheetRow([_("Total"), spent[-1], paid_in[-1], "", won[-1], taken[-1], paid_out[-1], ""], "total")
        )
    columns = [
        Column(_("Player"), grow=2),
        Column(_("Spent"), "right"),
        Column(_("Paid in"), "right"),
        Column(pgettext("way of paying", "By"), grow=1),
        Column(_("Won"), "right"),
        Column(_("Less debt"), "right", optional=True),
        Column(_("Paid out"), "right"),
        Column(_("Now"), grow=1),
    ]
    return SheetTable(columns, rows, empty=_("Nobody has registered yet."))
