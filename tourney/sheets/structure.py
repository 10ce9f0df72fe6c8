"""The structure sheet: all that a player wants to know before sitting down."""

from dataclasses import astuple
from itertools import chain

from tourney.errors import Refused
from tourney.floor.model.chips import colour_ups, starting_chips
from tourney.floor.model.state import State
from tourney.floor.model.structure import level_numbers
from tourney.planning.chip_case import stack_make_up
from tourney.planning.tonight import outlook
from tourney.sheets.blocks import Beside, Figures, Heading, Text
from tourney.sheets.chip_legend import legend
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.prices import price_list
from tourney.sheets.schedule import Schedule, Slot, ante_column, elapsed_text, games, schedule
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text.dates import time_of_day

_MOST_ROWS_ON_A_PAGE = 46


def structure(job: Job) -> Sheet:
    state = job.state
    plan = schedule(state, job.now)
    finish, finish_range = _finish(job, plan)
    prices, chips, levels = price_list(state, plan), _chips(state), _levels(state, plan)
    blocks: list[Block] = [_headlines(state, plan, finish)]
    heading = [Heading("Starting chips")] * bool(chips)
    if _leaves_room_beside(plan):
        blocks.append(Beside([[levels], [*chain(*prices), *heading, *chips]], shares=(69, 31)))
    else:
        blocks += [Beside(prices), *heading, Beside([[chip] for chip in chips], across=4), levels]
    blocks.append(Text(" ".join(filter(None, (_house(state), finish_range, plan.basis))), 0.85, quiet=True))
    return Sheet(Section("Structure", blocks, one_page=True), notes=plan.notes)


def _leaves_room_beside(plan: Schedule) -> bool:
    """Games, bets and notes need the page's whole width, and a long table needs to run over pages."""
    played = [slot for slot in plan.slots if not slot.level.is_break]
    wide = len(games(plan.levels)) > 1 or any(slot.bets_text or slot.level.note for slot in played)
    return not wide and len(plan.slots) <= _MOST_ROWS_ON_A_PAGE


def _headlines(state: State, plan: Schedule, finish: tuple[str, str]) -> Figures:
    settings, start = state.settings, state.started_at or plan.slots[0].begins
    return Figures(
        [
            ("Buy-in", state.money(settings.price("entry").total)),
            ("Starting stack", f"{settings.stack:,}"),
            ("Guaranteed", state.money(settings.guarantee) if settings.guarantee else ""),
            ("Added", state.money(settings.added) if settings.added else ""),
            (
                "Started" if state.started else "Start",
                time_of_day(start) if start and not plan.guessed else "",
            ),
            finish,
        ]
    )


def _finish(job: Job, plan: Schedule) -> tuple[tuple[str, str], str]:
    """The headline, and a sentence on its range. Both are lengths where a time of day would mislead."""
    state = job.state
    if state.finished_at:
        return ("Finished", time_of_day(state.finished_at)), ""
    if (view := outlook(state, job.now)) is None:
        return ("", ""), ""
    odds = f"With {view.players:,} players, eight nights in ten"
    if not plan.guessed and view.ends_within_a_day:
        return ("Likely finish", time_of_day(view.likely)), f"{odds} end from {view.range_text}."
    early, likely, late = (f"{minutes // 60} h {minutes % 60:02}" for minutes in astuple(view.minutes))
    return ("Likely length", likely), f"{odds} last from {early} to {late}."


def _levels(state: State, plan: Schedule) -> SheetTable:
    ante_title, antes = ante_column(plan.levels)
    columns = [
        Column("Level", "right", bold=True),
        Column("Starts", "right", optional=True),
        Column("Elapsed", "right"),
        Column("Min", "right"),
        Column("Blinds", "right", bold=True, optional=True),
        Column(ante_title.replace("blind ", "blind\n"), "right", optional=True),
        Column("Bets", "right", optional=True),
        Column("Start stack\nin big blinds", "right"),
        Column("Game", optional=True),
        Column("Note", grow=1, optional=True),
    ]
    mixed = len(games(state.levels)) > 1
    rows = []
    for slot, ante in zip(plan.slots, antes, strict=True):
        rows.append(_row(slot, ante, state.settings.stack, mixed))
        if slot.closes and not slot.level.is_break:
            rows.append(SheetRow(["", f"End of {slot.closes}"], "quiet"))
    return SheetTable(columns, rows)


def _row(slot: Slot, ante: str, stack: int, mixed: bool) -> SheetRow:
    level = slot.level
    times = [slot.starts_text, elapsed_text(slot.minute), f"{level.minutes:,}"]
    if level.is_break:
        return SheetRow(["", *times, slot.break_text], "band")
    game, depth = level.game_text * mixed, _big_blinds(stack, level.big_blind)
    return SheetRow(
        [str(slot.number), *times, slot.blinds_text, ante, slot.bets_text, depth, game, level.note]
    )


def _big_blinds(stack: int, big_blind: int) -> str:
    if stack >= 10 * big_blind:
        return f"{stack // big_blind:,}"
    whole, tenths = divmod(10 * stack // big_blind, 10)
    return "<1" if not whole else f"{whole}.{tenths}" if tenths else str(whole)


def _chips(state: State) -> list[Block]:
    settings, levels = state.settings, state.levels
    if not settings.chips:
        return []
    try:
        players = max(len(state.latest), settings.expected_players or 1)
        pile = dict(stack_make_up(settings.chips, settings.stack, players, levels))
    except Refused:
        pile = {}
    numbers = level_numbers(levels)
    until = {value: numbers[up.row] for up in colour_ups(settings.chips, levels) for value in up.values}
    in_play = starting_chips(settings.chips, levels)
    blocks: list[Block] = []
    for chip in (chip for chip in settings.chips if chip in pile or chip in in_play):
        each = f"{pile[chip]:,} each" if chip in pile else "later" * bool(pile)
        leaves = f"through level {until[chip.value]}" if chip.value in until else ""
        blocks.append(legend(chip, ", ".join(filter(None, (each, leaves)))))
    return blocks


def _house(state: State) -> str:
    settings, played = state.settings, games(state.levels)
    game = played[0] if len(played) == 1 else "Mixed games"
    each = " Each player posts the ante." * ({lv.ante_kind for lv in state.levels if lv.ante} == {"each"})
    return f"{game}, {settings.seats} to a table.{each} The last level holds until play ends."
