"""A season's table, and the points behind it night by night."""

from datetime import datetime, time

from babel.dates import format_skeleton

from tourney.club.standings import Standings, movement
from tourney.club.standings import standings as season_standings
from tourney.league.rules import decimals_for, points_text
from tourney.league.table import Standing
from tourney.sheets.blocks import Figures, Heading, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text.dates import date_text, day_of
from tourney.text.locales import user_locale

NIGHTS_SHOWN = 12


def standings(job: Job) -> Sheet:
    table = season_standings(job.club, job.choice)
    table.require_lines()
    sections = [Section("League standings", _ranking(job, table))]
    if len(table.nights) > 1:
        sections.append(Section("Night by night", _by_night(table), landscape=True))
    notes = (f"{table.fault} It scores 0 there.",) if table.fault else ()
    return Sheet(*sections, subject=table.season.name, notes=notes)


def _ranking(job: Job, table: Standings) -> list[Block]:
    figures = [
        ("Nights", f"{len(table.nights):,}"),
        ("Players", f"{len(table.lines):,}"),
        ("Latest night", date_text(table.nights[-1].date) if table.nights else ""),
        ("Season fund", job.money(table.fund) if table.fund else ""),
    ]
    columns = [
        Column("Rank", "right", bold=True),
        Column("Moved", optional=True),
        Column("Player", grow=1),
        Column("Points", "right", bold=True),
        *(Column(title, "right", optional=True) for title in ("Played", "Wins", "Knockouts", "Adjusted")),
        Column("Ahead on", optional=True),
    ]
    rows = [
        SheetRow(_cells(table, line), "bold") if line.rank == 1 else _cells(table, line)
        for line in table.lines
    ]
    return [
        Figures(figures),
        SheetTable(columns, rows),
        Text(table.rules, quiet=True),
        *_adjustments(job, table),
    ]


def _cells(table: Standings, line: Standing) -> list[str]:
    return [
        str(line.rank),
        movement(line),
        table.names[line.player],
        table.points(line),
        *(str(count or "") for count in (line.played, line.wins, line.knockouts)),
        points_text(line.adjusted, signed=True) if line.adjusted else "",
        line.ahead_on.removeprefix("the "),
    ]


def _adjustments(job: Job, table: Standings) -> list[Block]:
    columns = [Column("Date"), Column("Player", grow=1), Column("Points", "right"), Column("Reason", grow=2)]
    rows = [
        [date_text(a.at), job.club.roster.names[a.player], points_text(a.points, signed=True), a.reason]
        for a in table.season.adjustments
    ]
    return [Heading("Adjustments"), SheetTable(columns, rows)] if rows else []


def _by_night(table: Standings) -> list[Block]:
    shown = range(len(table.nights))[-NIGHTS_SHOWN:]
    decimals = decimals_for([s.points for line in table.lines for s in line.scores if s.night in shown])
    columns = [Column("Rank", "right", bold=True), Column("Player", grow=1, least=12)]
    columns += [Column(_day(table.nights[night].date), "right") for night in shown]
    rows = []
    for line in table.lines:
        texts = {score.night: points_text(score.points, decimals) for score in line.scores}
        scores = (f"({texts[night]})" if night in line.dropped else texts.get(night, "") for night in shown)
        rows.append([str(line.rank), table.names[line.player], *scores, table.points(line)])
    dropped = "A score in brackets is not among the player's best. " * bool(table.season.rules.best)
    earlier = f"These are the latest {NIGHTS_SHOWN} nights." * (len(table.nights) > NIGHTS_SHOWN)
    return [
        SheetTable([*columns, Column("Points", "right", bold=True)], rows, size=0.9),
        Text(dropped + earlier, quiet=True),
    ]


def _day(moment: int) -> str:
    return format_skeleton("MMMd", datetime.combine(day_of(moment), time()), locale=user_locale())
