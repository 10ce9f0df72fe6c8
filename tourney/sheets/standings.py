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
from tourney.sheets.phrases import count_cell
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import Message, _, current_language, number_text, pgettext
from tourney.text.dates import date_text, day_of
from tourney.text.names import shown_name
from tourney.views.unknown_money import not_in_fund

NIGHTS_SHOWN = 12

_AHEAD_ON = {
    "places": Message("best finishes"),
    "knockouts": Message("most knockouts"),
    "played": Message("most nights played"),
    "latest": Message("latest night"),
    "winnings": Message("most money won"),
}


def standings(job: Job) -> Sheet:
    table = season_standings(job.club, job.choice)
    table.require_lines()
    sections = [Section(_("League standings"), _ranking(job, table))]
    if len(table.nights) > 1:
        sections.append(Section(_("Night by night"), _by_night(table), landscape=True))
    notes = []
    if table.fault:
        # Translators: {fault} is a sentence on a points formula that fails for some night.
        notes.append(_("{fault} It scores 0 there.", fault=table.fault))
    return Sheet(*sections, subject=table.season.title, notes=notes)


def _ranking(job: Job, table: Standings) -> list[Block]:
    figures = [(_("Nights"), number_text(len(table.nights))), (_("Players"), number_text(len(table.lines)))]
    if table.nights:
        figures.append((_("Latest night"), date_text(table.nights[-1].date)))
    figures.append((_("Season fund"), job.money_cell(table.fund)))
    columns = [
        Column(_("Rank"), "right", bold=True),
        Column(pgettext("in the standings", "Moved"), optional=True),
        Column(_("Player"), grow=1),
        Column(_("Points"), "right", bold=True),
        Column(_("Played"), "right", optional=True),
        Column(_("Wins"), "right", optional=True),
        Column(_("Knockouts"), "right", optional=True),
        Column(_("Adjusted"), "right", optional=True),
        Column(_("Ahead on"), optional=True),
    ]
    rows = [_row(table, line) for line in table.lines]
    return [
        Figures(figures),
        SheetTable(columns, rows),
        Text(f"{table.rules} {not_in_fund(table)}".strip(), quiet=True),
        *_adjustments(job, table),
    ]


def _row(table: Standings, line: Standing) -> SheetRow:
    adjusted, ahead_on = "", ""
    if line.adjusted:
        adjusted = points_text(line.adjusted, signed=True)
    if line.tie_break:
        ahead_on = str(_AHEAD_ON[line.tie_break])
    cells = [str(line.rank), movement(line), shown_name(table.names[line.player]), table.points(line)]
    cells += [count_cell(line.played), count_cell(line.wins), count_cell(line.knockouts), adjusted, ahead_on]
    if line.rank == 1:
        return SheetRow(cells, "bold")
    return SheetRow(cells)


def _adjustments(job: Job, table: Standings) -> list[Block]:
    if not table.season.adjustments:
        return []
    columns = [
        Column(_("Date")),
        Column(_("Player"), grow=1),
        Column(_("Points"), "right"),
        Column(_("Reason"), grow=2),
    ]
    rows = [
        [
            date_text(a.at),
            shown_name(job.club.roster.names[a.player]),
            points_text(a.points, signed=True),
            a.reason,
        ]
        for a in table.season.adjustments
    ]
    return [Heading(_("Adjustments")), SheetTable(columns, rows)]


def _by_night(table: Standings) -> list[Block]:
    shown = range(len(table.nights))[-NIGHTS_SHOWN:]
    decimals = decimals_for([s.points for line in table.lines for s in line.scores if s.night in shown])
    columns = [Column(_("Rank"), "right", bold=True), Column(_("Player"), grow=1, least=12)]
    columns += [Column(_day(table.nights[night].date), "right") for night in shown]
    columns.append(Column(_("Points"), "right", bold=True))
    rows = []
    for line in table.lines:
        texts = {score.night: points_text(score.points, decimals) for score in line.scores}
        for night in line.dropped:
            texts[night] = f"({texts[night]})"
        scores = [texts.get(night, "") for night in shown]
        rows.append([str(line.rank), shown_name(table.names[line.player]), *scores, table.points(line)])
    remarks = []
    if table.season.rules.best:
        remarks.append(_("A score in brackets is not among the player's best."))
    if len(table.nights) > NIGHTS_SHOWN:
        remarks.append(_("These are the latest {nights} nights.", nights=NIGHTS_SHOWN))
    return [SheetTable(columns, rows, size=0.9), Text(" ".join(remarks), quiet=True)]


def _day(moment: int) -> str:
    """In the region's order, like the sheet's other dates."""
    midnight = datetime.combine(day_of(moment), time())
    return current_language().from_babel(
        format_skeleton("MMMd", midnight, locale=current_language().date_locale)
    )
