"""The results: final, or as they stand."""

from collections import Counter

from tourney.floor.figures.pool import pool, prizes
from tourney.floor.figures.results import Line, by_place
from tourney.floor.model.records import Deal
from tourney.floor.model.state import State
from tourney.sheets.blocks import Facts, Figures, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.phrases import count_cell, joined, place_cell
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import Message, _, listed, ngettext, number_text, pgettext, place_and_prize
from tourney.text.alphabets import name_order
from tourney.text.dates import time_of_day
from tourney.views.flight_words import flight_rules
from tourney.views.money_words import counted_stacks, larger_prize_first
from tourney.views.ticket_words import about_tickets

_DEALS = {
    "icm": Message("ICM among the last {players}"),
    "chips": Message("Chip chop among the last {players}"),
    "even": Message("Even split among the last {players}"),
}


def results(job: Job) -> Sheet:
    state = job.state
    by_name = sorted(by_place(state), key=lambda line: name_order(state.player_name(line.player)))
    lines = larger_prize_first(by_name)
    blocks: list[Block] = [
        _headlines(job),
        Text(_winners(state, lines), 1.6, bold=True),
        _remarks(job, lines),
        _places(job, lines),
    ]
    if state.finished:
        return Sheet(Section(_("Results"), blocks, one_page=True))
    return Sheet(Section(_("Results so far"), blocks, one_page=True))


def _headlines(job: Job) -> Figures:
    state, totals = job.state, pool(job.state)
    figures = [(_("Entries"), number_text(len(state.entries)))]
    if not state.finished:
        figures.append((_("Still in"), number_text(len(state.playing))))
    prize_pool = ""
    if state.knows("prize"):
        prize_pool = job.money(totals.prize_pool)
    figures += [
        (_("Rebuys"), count_cell(totals.rebuys)),
        (_("Add-ons"), count_cell(totals.addons)),
        (_("Prize pool"), prize_pool),
        (_("Bounties"), job.money_cell(totals.bounties)),
    ]
    return Figures(figures)


def _winners(state: State, lines: list[Line]) -> str:
    names = [state.player_name(line.player) for line in lines if line.place == 1]
    if not names or not state.finished:
        return ""
    if len(names) == 1:
        return _("{name} wins", name=names[0])
    if state.ending == "seats":
        return ngettext("{names} wins a seat", "{names} each win a seat", len(names), names=listed(names))
    return _("{names} share first place", names=listed(names))


def _places(job: Job, lines: list[Line]) -> SheetTable:
    state, sharing = job.state, Counter(line.place for line in lines)
    prize = job.money_with_total([line.prize.amount for line in lines])
    bounty = job.money_with_total([line.bounties for line in lines])
    won = [""] * len(prize)
    if prize[-1] and bounty[-1]:
        won = job.money_with_total([line.won for line in lines])
    columns = [
        Column(_("Place"), "right", bold=True),
        Column(_("Player"), grow=3, least=13),
        Column(_("Entries"), "right", optional=True),
        Column(_("Rebuys"), "right", optional=True),
        # Translators: the line breaks in these titles keep their columns narrow.
        Column(_("Add-\nons"), "right", optional=True),
        Column(_("Knock-\nouts"), "right", optional=True),
        Column(_("Out in\nlevel"), "right", optional=True),
        Column(_("Out by"), grow=2, optional=True, least=10),
        Column(_("Prize"), "right", bold=True, optional=True),
        Column(pgettext("what comes with a prize", "With"), grow=1, optional=True),
        Column(_("Bounties"), "right", optional=True),
        Column(_("In all"), "right", optional=True),
    ]
    rows = []
    for n, line in enumerate(lines):
        who = [place_cell(line.place, sharing), state.player_name(line.player)]
        winnings = [prize[n], line.prize.item_text, bounty[n], won[n]]
        rows.append(SheetRow([*who, *_count_cells(line), *_bust_cells(state, line), *winnings]))
    if prize[-1] or bounty[-1]:
        rows.append(SheetRow(["", _("Total"), *[""] * 6, prize[-1], "", bounty[-1], won[-1]], "total"))
    return SheetTable(columns, rows, empty=_("Nobody has registered yet."))


def _count_cells(line: Line) -> list[str]:
    entries = ""
    if line.entries > 1:
        entries = number_text(line.entries)
    return [entries, count_cell(line.rebuys), count_cell(line.addons), count_cell(line.knockouts)]


def _bust_cells(state: State, line: Line) -> list[str]:
    """In which level, and by whom."""
    bust = state.out.get(line.entry)
    if bust is None:
        return ["", ""]
    if bust.cause == "forfeit":
        by = _("Forfeited")
    elif bust.cause == "disqualified":
        by = _("Disqualified")
    else:
        by = listed(map(state.name_of, bust.by))
    return [count_cell(bust.level), by]


def _remarks(job: Job, lines: list[Line]) -> Facts:
    state = job.state
    facts = [(pgettext("when", "Played"), _played(state)), (_("To play for"), _to_play_for(job))]
    if state.deal:
        facts.append((pgettext("agreed split of the prizes", "Deal"), _deal(state, state.deal)))
    sharing = Counter(line.place for line in lines)
    tied = [line for line in lines if line.place and sharing[line.place] > 1]
    facts.append((_("Flights"), flight_rules(state)))
    facts.append((_("Tickets"), about_tickets(state)))
    if state.ending == "seats":
        tied = [line for line in tied if not line.playing]
    if tied:
        facts.append((_("Ties"), _ties(tied)))
    overlay = pool(state).overlay
    if overlay:
        facts.append((_("Guarantee"), _("The house adds {amount} to meet it.", amount=state.money(overlay))))
    return Facts(facts)


def _ties(tied: list[Line]) -> str:
    """A deal can give different amounts for one place."""
    places = {line.place for line in tied}
    amounts = {(line.place, line.prize.amount) for line in tied}
    if len(amounts) == len(places) and any(line.prize.amount for line in tied):
        return _("Places marked = are shared, and so are their prizes.")
    return _("Places marked = are shared.")


def _played(state: State) -> str:
    if not state.started_at or state.past or state.entered_afterwards:
        return ""
    start = time_of_day(state.started_at)
    if state.finished_at:
        return _("From {start} to {end}.", start=start, end=time_of_day(state.finished_at))
    return _("From {start}, and not yet over.", start=start)


def _to_play_for(job: Job) -> str:
    state = job.state
    if state.finished or state.deal:
        return ""
    open_prizes = []
    for place, prize in enumerate(prizes(state)[: len(state.playing)], 1):
        worth = joined(job.money_cell(prize.amount), prize.item_text, by=" + ")
        open_prizes.append(place_and_prize(place, worth))
    return listed(open_prizes, most=10)


def _deal(state: State, deal: Deal) -> str:
    leaders = sorted(counted_stacks(deal).items(), key=lambda stack: -stack[1])
    stacks = listed((f"{state.name_of(entry)} {number_text(chips)}" for entry, chips in leaders), most=10)
    text = _deal_made(deal)
    if stacks:
        text += f" ({stacks})"
    text += "."
    if deal.held_back:
        text += " " + _("{amount} was kept back for the winner.", amount=state.money(deal.held_back))
    return text


def _deal_made(deal: Deal) -> str:
    players = len(deal.stacks or deal.amounts)
    if not deal.amounts:
        return _("Ended on the chip counts among the last {players}", players=players)
    if deal.kind in _DEALS:
        return _DEALS[deal.kind].format(players=players)
    return _("Agreed amounts among the last {players}", players=players)
