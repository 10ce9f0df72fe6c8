"""The payout sheet: each prize, who won it, and a line to sign for it; or one winner's slip."""

from collections import Counter

from tourney.errors import Refused
from tourney.floor.figures.ledger import account_of, accounts
from tourney.floor.figures.pool import pool, prizes
from tourney.floor.figures.results import by_place, lines
from tourney.floor.model.state import State
from tourney.money.payouts import Prize
from tourney.sheets.blocks import Facts, Figures, Rule, Signatures, Text
from tourney.sheets.cards import Cards
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.phrases import day_and_time, joined, place_cell
from tourney.sheets.receipts import chosen_players
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import _, number_text, ordinal, pgettext
from tourney.views.money_words import account_status, deal_name, how_shared, larger_prize_first, prize_text
from tourney.views.ticket_words import about_tickets


def payouts(job: Job) -> Sheet:
    if job.choice:
        return _slips(job)
    state, totals = job.state, pool(job.state)
    places_paid = len(prizes(state))
    if state.deal:
        places_paid = max(places_paid, len(state.deal.amounts))
    figures = [
        (_("Entries"), number_text(len(state.entries))),
        (_("Prize pool"), job.money(totals.prize_pool)),
        (_("Places paid"), number_text(places_paid)),
        (_("Bounties"), job.money_cell(totals.bounties)),
    ]
    blocks: list[Block] = [
        Figures(figures),
        _table(job),
        _remarks(job),
        Signatures([_("Director"), _("Cashier")]),
    ]
    return Sheet(Section(_("Payouts"), blocks))


def _slips(job: Job) -> Sheet:
    state = job.state
    chosen = [accounts(state)[player] for player in chosen_players(state, accounts(state), job.choice)]
    winners = [account for account in chosen if account.won or account.paid_out]
    if not winners:
        raise Refused(_("{name} has won nothing.", name=state.player_name(chosen[0].player)))
    slips = [_slip(job, account.player) for account in winners]
    return Sheet(Section(_("Payout slip"), [Cards(slips, across=1, down=3)], bare=True))


def _slip(job: Job, player: int) -> list[Block]:
    """Printed before paying or after, it names the sum that is signed for."""
    state, account, line = job.state, accounts(job.state)[player], lines(job.state).get(player)
    facts = []
    if line and line.place:
        sharing = Counter(each.place for each in by_place(state))
        facts.append((_("Place"), place_cell(line.place, sharing)))
    if line:
        facts.append((_("Prize"), prize_text(state, line.prize)))
        facts.append((_("Bounties"), job.money_cell(line.bounties)))
    facts.append((_("Debt taken from the prize"), job.money_cell(account.from_prize)))
    handed_over = account.paid_out - account.from_prize
    if account.due:
        facts.append((_("Already paid"), job.money_cell(handed_over)))
        facts.append((_("Less what is owed"), job.money_cell(max(account.owes, 0))))
        facts.append((_("Refund"), job.money_cell(max(-account.owes, 0))))
        total = account_status(state, account)
    else:
        total = _("Paid out {amount}", amount=job.money(handed_over))
    return [
        Text(joined(job.event_line, day_and_time(job.now)), 0.9, quiet=True),
        Text(_("Payout: {name}", name=state.player_name(player)), 1.5, bold=True),
        Rule(),
        Facts(facts),
        Text(total, 1.5, bold=True),
        Signatures([_("Player"), _("Cashier")]),
    ]


def _table(job: Job) -> SheetTable:
    state, placed = job.state, larger_prize_first(by_place(job.state))
    sharing = Counter(line.place for line in placed)
    winners = [line for line in placed if line.won or line.prize.item or line.paid_out]
    winners.sort(key=lambda line: (line.prize == Prize(0), line.place or 0))
    unwon = _still_to_win(state)
    people = [(ordinal(place), "") for place in range(1, len(unwon) + 1)]
    people += [(place_cell(line.place, sharing), state.player_name(line.player)) for line in winners]
    won = [*unwon, *(line.prize for line in winners)]
    blanks = [0] * len(unwon)
    prize = job.money_with_total([each.amount for each in won])
    bounty = job.money_with_total(blanks + [line.bounties for line in winners])
    theirs = [account_of(state, line.player) for line in winners]
    debt = job.money_with_total(blanks + [each.from_prize for each in theirs])
    paid = job.money_with_total(blanks + [each.paid_out - each.from_prize for each in theirs])
    rows = []
    for n, each in enumerate(won):
        rows.append(SheetRow([*people[n], prize[n], _item(each), bounty[n], debt[n], paid[n], ""]))
    if rows:
        rows.append(SheetRow(["", _("Total"), prize[-1], "", bounty[-1], debt[-1], paid[-1], ""], "total"))
    columns = [
        Column(_("Place"), "right", bold=True),
        Column(_("Player"), grow=2, least=12),
        Column(_("Prize"), "right", bold=True),
        Column(pgettext("what comes with a prize", "With"), grow=1, optional=True),
        Column(_("Bounties"), "right", optional=True),
        Column(_("Less debt"), "right", optional=True),
        Column(_("Paid"), "right", optional=True),
        Column(_("Signature"), grow=2, least=14),
    ]
    return SheetTable(columns, rows, write_in=True, empty=_("There are no prizes yet."))


def _still_to_win(state: State) -> list[Prize]:
    """From first place down."""
    if state.finished:
        return []
    if state.deal and state.deal.held_back:
        return [Prize(state.deal.held_back)]
    if state.deal:
        return []
    return list(prizes(state)[: len(state.playing) or None])


def _item(prize: Prize) -> str:
    if prize.in_kind:
        return _("{item}, not cash", item=prize.item_text)
    return prize.item_text


def _remarks(job: Job) -> Facts:
    deal, totals = job.state.deal, pool(job.state)
    facts = [(_("Prizes"), how_shared(job.state)), (_("Tickets"), about_tickets(job.state))]
    if deal and deal.amounts:
        # Translators: {method} is a label such as "Chip chop", and {players} a number.
        made = _("{method}, among the last {players}.", method=deal_name(deal), players=len(deal.amounts))
        facts.append((pgettext("agreed split of the prizes", "Deal"), made))
    if job.state.knows("spent"):
        facts.append((_("Added money"), job.money_cell(totals.added)))
    if totals.overlay:
        facts.append((_("Overlay"), _("{amount}, to meet the guarantee.", amount=job.money(totals.overlay))))
    return Facts(facts)
