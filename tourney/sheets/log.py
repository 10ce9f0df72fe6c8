"""The whole history of a tournament, for when something is disputed."""

from itertools import groupby

from tourney.club.history_line import HistoryLine
from tourney.sheets.blocks import Figures
from tourney.sheets.job import Job
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import _, number_text, pgettext
from tourney.text.dates import date_text, time_of_day
from tourney.views.full_history import full_history


def log(job: Job) -> Sheet:
    history = full_history(job.tournament)
    rows = []
    for day, lines in groupby(enumerate(history, 1), key=lambda numbered: date_text(numbered[1].at)):
        rows.append(SheetRow([day], "band"))
        rows += [_row(number, line) for number, line in lines]
    figures = [
        (_("Actions"), number_text(len(history))),
        (_("Undone"), number_text(sum(line.undone for line in history))),
        (_("Overrides"), number_text(sum(bool(line.override) for line in history))),
    ]
    columns = [
        Column(pgettext("number", "No."), "right"),
        Column(_("Time")),
        Column(_("What happened"), grow=1),
        Column("", optional=True),
    ]
    return Sheet(Section(_("Log"), [Figures(figures), SheetTable(columns, rows)]))


def _row(number: int, line: HistoryLine) -> SheetRow:
    text = line.text
    if line.override:
        text += "\n" + _("Override: {reason}", reason=line.override)
    cells = [number_text(number), time_of_day(line.at), text]
    if line.undone:
        return SheetRow([*cells, _("undone")], "quiet")
    if line.override:
        return SheetRow([*cells, ""], "bold")
    return SheetRow([*cells, ""])
