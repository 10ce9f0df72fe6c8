"""The results: final, or as they stand."""

from collections import Counter

from tourney.floor.figures.pool import pool, prizes
from tourney.floor.figures.results import Line, by_place
from tourney.floor.model.state import State
from tourney.money.deals import DEAL_NAMES
from tourney.sheets.blocks import Facts, Figures, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import listed, ordinal
from tourney.text.dates import time_of_day
from tourney.text.names import search_key


def results(job: Job) -> Sheet:
    state = job.state
    lines = sorted(
        by_place(state), key=lambda line: (line.place or 0, search_key(state.player_name(line.player)))
    )
    blocks: list[Block] = [
        _headlines(state),
        _winners(state, lines),
        _remarks(state, lines),
        _places(job, lines),
    ]
    return Sheet(Section("Results" if state.finished else "Results so far", blocks, one_page=True))


def _headlines(state: State) -> Figures:
    totals = pool(state)
    return Figures(
        [
            ("Entries", f"{len(state.entries):,}"),
            ("Still in", "" if state.finished else f"{len(state.playing):,}"),
            ("Rebuys", _count(totals.rebuys)),
            ("Add-ons", _count(totals.addons)),
            ("Prize pool", state.money(totals.prize_pool)),
            ("Bounties", state.money(totals.bounties) if totals.bounties else ""),
        ]
    )


def _winners(state: State, lines: list[Line]) -> Text:
    names = [state.player_name(line.player) for line in lines if line.place == 1]
    said = f"{listed(names)} {'wins' if len(names) == 1 else 'share first place'}"
    return Text(said if names and state.finished else "", 1.6, bold=True)


def _places(job: Job, lines: list[Line]) -> SheetTable:
    state, sharing = job.state, Counter(line.place for line in lines)
    prize = _with_total([line.prize.amount for line in lines], job)
    bounty = _with_total([line.bounties for line in lines], job)
    won = _with_total([line.won for line in lines], job) if prize[-1] and bounty[-1] else [""] * len(prize)
    columns = [
        Column("Place", "right", bold=True),
        Column("Player", grow=3, least=13),
        *(
            Column(title, "right", optional=True)
            for title in ("Entries", "Rebuys", "Add-\nons", "Knock-\nouts")
        ),
        Column("Out in\nlevel", "right", optional=True),
        Column("Out by", grow=2, optional=True, least=10),
        Column("Prize", "right", bold=True, optional=True),
        Column("With", grow=1, optional=True),
        *(Column(title, "right", optional=True) for title in ("Bounties", "In all")),
    ]
    rows = [
        SheetRow([_place(line, sharing), *_night(state, line), prize[n], line.prize.item, bounty[n], won[n]])
        for n, line in enumerate(lines)
    ]
    if prize[-1] or bounty[-1]:
        rows.append(SheetRow(["", "Total", *[""] * 6, prize[-1], "", bounty[-1], won[-1]], "total"))
    return SheetTable(columns, rows, empty="Nobody has registered yet.")


def _with_total(amounts: list[int], job: Job) -> list[str]:
    return job.money_column([*amounts, sum(amounts)])


def _place(line: Line, sharing: Counter[int | None]) -> str:
    return "in" if line.place is None else "=" * (sharing[line.place] > 1) + ordinal(line.place)


def _night(state: State, line: Line) -> list[str]:
    bust = state.out.get(line.entry)
    causes = {"forfeit": "Forfeited", "disqualified": "Disqualified"}
    by = causes.get(bust.cause) or listed(map(state.name_of, bust.by)) if bust else ""
    counts = (line.entries * (line.entries > 1), line.rebuys, line.addons, line.knockouts)
    return [state.player_name(line.player), *map(_count, counts), _count(bust.level if bust else 0), by]


def _count(number: int) -> str:
    return f"{number:,}" if number else ""


def _remarks(state: State, lines: list[Line]) -> Facts:
    placed = [line.place for line in lines if line.place]
    overlay = pool(state).overlay
    return Facts(
        [
            ("Played", _played(state)),
            ("To play for", _to_play_for(state)),
            ("Deal", _deal(state)),
            (
                "Ties",
                "Places marked = are shared, and so are their prizes." * (len(set(placed)) < len(placed)),
            ),
            ("Guarantee", f"The house adds {state.money(overlay)} to meet it." if overlay else ""),
        ]
    )


def _played(state: State) -> str:
    if not state.started_at:
        return ""
    since = f"From {time_of_day(state.started_at)}"
    return (
        f"{since} to {time_of_day(state.finished_at)}."
        if state.finished_at
        else f"{since}, and not yet over."
    )


def _to_play_for(state: State) -> str:
    if state.finished or state.deal:
        return ""
    open_prizes = enumerate(prizes(state)[: len(state.playing)], 1)
    worth = ((place, state.money(p.amount) if p.amount else "", p.item) for place, p in open_prizes)
    return listed((f"{ordinal(n)} {' + '.join(filter(None, parts))}" for n, *parts in worth), most=10)


def _deal(state: State) -> str:
    if not (deal := state.deal):
        return ""
    leaders = sorted(deal.stacks.items(), key=lambda stack: -stack[1])
    stacks = listed((f"{state.name_of(entry)} {chips:,}" for entry, chips in leaders), most=10)
    kind = next((name for kind, name in DEAL_NAMES.items() if kind == deal.kind), "Agreed amounts")
    how = kind if deal.amounts else "Ended on the chip counts"
    said = f"{how} among the last {len(deal.stacks or deal.amounts)}"
    held = f" {state.money(deal.held_back)} was kept back for the winner." if deal.held_back else ""
    return f"{said}{f' ({stacks})' * bool(stacks)}.{held}"
