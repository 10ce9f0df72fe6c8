"""Chip counts: a form while stacks are uncounted, and the ranking of those that are counted."""

from bisect import bisect_left

from tourney.floor.actions.counts import tally
from tourney.floor.figures.pool import average_stack
from tourney.floor.figures.stakes import stakes
from tourney.floor.model.clock import read
from tourney.floor.model.state import State
from tourney.sheets.blocks import Figures, Signatures, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.seating import seat_cells
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text.dates import clock_text
from tourney.words import counted


def chip_counts(job: Job) -> Sheet:
    state = job.state
    known = [entry for entry in state.playing if state.entries[entry].counted]
    sections = [_ranking(job, known)] if known else []
    if tally(state).uncounted or not known:
        sections.append(_form(state))
    return Sheet(*sections)


def _ranking(job: Job, entries: list[int]) -> Section:
    state, reading = job.state, read(job.state, job.now)
    chips = {entry: state.entries[entry].chips for entry in entries}
    order = sorted(-stack for stack in chips.values())
    columns = [
        Column("Rank", "right", bold=True),
        Column("Player", grow=4),
        Column("Table", "right", grow=0.2, optional=True),
        Column("Seat", "right", optional=True),
        Column("Chips", "right", bold=True, least=7),
        Column("Big blinds", "right"),
    ]
    rows = []
    for entry in sorted(entries, key=lambda entry: -chips[entry]):
        rank, depth = bisect_left(order, -chips[entry]) + 1, chips[entry] // reading.blinds.big_blind
        where = seat_cells(state, entry)
        rows.append(SheetRow([f"{rank:,}", state.name_of(entry), *where, f"{chips[entry]:,}", f"{depth:,}"]))
    rows.append(SheetRow(["", "Total", "", "", f"{sum(chips.values()):,}", ""], "total"))
    stage = f"{'The break after level' if reading.on_break else 'Level'} {reading.number}"
    forced = stakes(reading.blinds, state.settings.draw_rules).brief
    clock = f"{stage}, with {clock_text(reading.remaining_s)} left: {forced}."
    blocks: list[Block] = [
        _headlines(state),
        Text(_verdict(state), bold=True),
        Text(clock),
        SheetTable(columns, rows),
    ]
    return Section("Chip counts", blocks, one_page=True)


def _form(state: State) -> Section:
    columns = [
        Column("Table", "right", grow=0.05),
        Column("Seat", "right"),
        Column("Player", grow=1),
        Column("Chips", "right", grow=0.3, least=9),
        Column("Signature", grow=0.6, least=11),
    ]
    rows = []
    for entry in (
        state.entries[e] for e in (*sorted(state.seats, key=state.seats.__getitem__), *state.unseated)
    ):
        rows.append(
            [*seat_cells(state, entry.id), state.name_of(entry.id), f"{entry.chips:,}" * entry.counted, ""]
        )
    table = SheetTable(columns, rows, write_in=bool(rows), empty="Nobody is playing.")
    return Section("Count sheet", [_headlines(state), table, Signatures(["Counted by", "Checked by"])])


def _headlines(state: State) -> Figures:
    return Figures(
        [
            ("Players left", f"{len(state.playing):,}"),
            ("Chips in play", f"{tally(state).expected:,}"),
            ("Average stack", f"{average_stack(state):,}"),
        ]
    )


def _verdict(state: State) -> str:
    count = tally(state)
    if count.uncounted:
        return f"{counted(len(count.uncounted), 'stack')} still to count."
    if not count.difference:
        return "The count agrees with the chips in play."
    side = "over" if count.difference > 0 else "short of"
    return f"The count is {abs(count.difference):,} {side} the chips in play."
