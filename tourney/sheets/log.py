"""The whole history of a tournament, for when something is disputed."""

from itertools import groupby

from tourney.sheets.blocks import Figures
from tourney.sheets.job import Job
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text.dates import date_text, time_of_day
from tourney.views.full_history import full_history


def log(job: Job) -> Sheet:
    history = full_history(job.tournament)
    rows = []
    for day, lines in groupby(enumerate(history, 1), key=lambda numbered: date_text(numbered[1].at)):
        rows.append(SheetRow([day], "band"))
        for number, line in lines:
            text = f"{line.text}\nOverride: {line.override}" if line.override else line.text
            cells = [f"{number:,}", time_of_day(line.at), text, "undone" * line.undone]
            rows.append(SheetRow(cells, "quiet" if line.undone else "bold" if line.override else "plain"))
    figures = [
        ("Actions", f"{len(history):,}"),
        ("Undone", f"{sum(line.undone for line in history):,}"),
        ("Overrides", f"{sum(bool(line.override) for line in history):,}"),
    ]
    columns = [
        Column("No.", "right"),
        Column("Time"),
        Column("What happened", grow=1),
        Column("", optional=True),
    ]
    return Sheet(Section("Log", [Figures(figures), SheetTable(columns, rows)]))
