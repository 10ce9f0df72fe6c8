"""A blind clock on paper: a schedule to read across the room, and a card to flip for each level."""

from itertools import zip_longest

from tourney.cards.games import is_no_limit_holdem
from tourney.floor.model.clock import last_row
from tourney.sheets.blocks import Rule, Space, Text
from tourney.sheets.cards import Cards
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.schedule import Schedule, Slot, ante_column, games, schedule
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text.dates import time_of_day
from tourney.words import counted


def clock(job: Job) -> Sheet:
    plan = schedule(job.state, job.now)
    sections = {"schedule": _schedule(plan), "cards": _cards(job.state.name, plan)}
    return Sheet(*(sections[part] for part in job.wants(*sections)), notes=plan.notes)


def _schedule(plan: Schedule) -> Section:
    levels = plan.levels
    (ante_title, antes), mixed = ante_column(levels), len(games(levels)) > 1
    columns = [
        Column("Starts", "right"),
        Column("Level", "right"),
        Column("Blinds", "right", bold=True),
        Column(ante_title.replace("blind ", "blind\n"), "right", optional=True),
        Column("Game", grow=1, optional=True),
    ]
    rows = [
        SheetRow([slot.starts_text, "", f"Break, {slot.level.minutes:,} min"], "band")
        if slot.level.is_break
        else SheetRow(
            [
                slot.starts_text,
                str(slot.number),
                slot.blinds_text or "none",
                ante,
                slot.level.game_text * mixed,
            ]
        )
        for slot, ante in zip(plan.slots, antes, strict=True)
    ]
    return Section(
        "Blind clock", [Text(plan.basis, quiet=True), SheetTable(columns, rows, size=2.1)], one_page=True
    )


def _cards(name: str, plan: Schedule) -> Section:
    levels = plan.levels
    slots = plan.slots[: last_row(levels) + 1]
    named = not all(level.is_break or is_no_limit_holdem(level.game, level.limit) for level in levels)
    cards = [_card(name, slot, after, named) for slot, after in zip_longest(slots, slots[1:])]
    return Section("Blind clock", [Cards(cards, across=1, down=1)], landscape=True, bare=True)


def _card(name: str, slot: Slot, after: Slot | None, name_the_game: bool) -> list[Block]:
    level = slot.level
    title = "" if level.is_break else f"Level {slot.number}" + f" · {level.game_text}" * name_the_game
    bets = f"Bets {slot.bets_text}" if level.limit == "fixed_limit" else ""
    return [
        Text(name, 1.6, quiet=True, align="centre"),
        _line(title, 4.5, bold=True),
        _line("Break" if level.is_break else slot.stakes.posted, 14, bold=True),
        _line(" · ".join(filter(None, ("" if level.is_break else slot.stakes.detail, bets))), 5),
        _line(_span(slot), 3.2),
        Text(slot.notes, 2.2, align="centre"),
        Space(),
        Rule(),
        _line(_next(after), 2.6),
    ]


def _line(text: str, size: float, bold: bool = False) -> Text:
    return Text(text, size, bold, align="centre", one_line=True)


def _span(slot: Slot) -> str:
    minutes = counted(slot.level.minutes, "minute")
    return f"{slot.starts_text} – {time_of_day(slot.ends)} · {minutes}" if slot.ends else minutes


def _next(after: Slot | None) -> str:
    if after is None:
        return "These blinds stay until the end"
    if after.level.is_break:
        return f"Next: break, {counted(after.level.minutes, 'minute')}"
    return "Next: " + " · ".join(filter(None, (after.stakes.posted, after.stakes.detail)))
