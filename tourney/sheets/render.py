"""Joins a sheet with the club's letterhead and style, and writes it."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from tourney.floor.model.state import State
from tourney.sheets.job import Job
from tourney.sheets.letterhead import Letterhead, read_logo
from tourney.sheets.pages import render
from tourney.sheets.saving import save
from tourney.sheets.sheet import Sheet
from tourney.sheets.style import club_style
from tourney.text import Language, _, current_language, reading_in
from tourney.text.dates import date_text, time_of_day
from tourney.text.locales import territory_of, user_locale

# reportlab's fonts are shared by the whole process, and a preview may be made while a sheet is printed.
REPORTLAB = threading.Lock()


@dataclass(frozen=True)
class PreparedSheet:
    """All that writing needs, without the club itself, which belongs to one thread."""

    sheet: Sheet
    head: Letterhead
    club_folder: Path
    logo: str
    language: Language
    """The reader's, which the writing thread would not know."""

    @classmethod
    def of(cls, sheet: Sheet, job: Job, state: State | None) -> Self:
        subject, day = "", ""
        if state:
            subject, day = state.name, _day_played(state)
        head = Letterhead(
            club=job.club.name,
            subject=sheet.subject or subject,
            date=day,
            printed=_("Printed {date}, {time}", date=date_text(job.now), time=time_of_day(job.now)),
        )
        return cls(sheet, head, job.club.path.parent, job.club.pref("logo", ""), current_language())

    def write(self, path: Path) -> list[str]:
        pdf, notes = self.pdf()
        with reading_in(self.language):
            save(pdf, path)
        return notes

    def pdf(self) -> tuple[bytes, list[str]]:
        """The document, and what the user should be told of it."""
        with REPORTLAB, reading_in(self.language):
            return self._render()

    def _render(self) -> tuple[bytes, list[str]]:
        style, style_notes = club_style(self.club_folder)
        chosen = style.logo or self.logo
        logo = None
        logo_notes: list[str] = []
        if chosen:
            logo, logo_notes = read_logo(self.club_folder / chosen)
        pdf, notes = render(self.sheet, replace(self.head, logo=logo), style, territory_of(user_locale()))
        return pdf, [*self.sheet.notes, *style_notes, *logo_notes, *notes]


def _day_played(state: State) -> str:
    start = state.settings.dated_at or state.started_at or state.planned_start
    if not start:
        return ""
    return date_text(start)
