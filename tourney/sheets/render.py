"""Joins a sheet with the club's letterhead and style, and writes it."""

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
from tourney.text.dates import date_text, time_of_day
from tourney.text.locales import territory_of, user_locale


@dataclass(frozen=True)
class Proof:
    """All that writing needs, without the club itself, which belongs to one thread."""

    sheet: Sheet
    head: Letterhead
    club_folder: Path
    logo: str

    @classmethod
    def of(cls, sheet: Sheet, job: Job, state: State | None) -> Self:
        day = (state.started_at or state.starts_at) if state else None
        head = Letterhead(
            club=job.club.name,
            subject=sheet.subject or (state.name if state else ""),
            date=date_text(day) if day else "",
            printed=f"Printed {date_text(job.now)}, {time_of_day(job.now)}",
        )
        return cls(sheet, head, job.club.path.parent, job.club.pref("logo", ""))

    def write(self, path: Path) -> list[str]:
        style, style_notes = club_style(self.club_folder)
        chosen = style.logo or self.logo
        logo, logo_notes = read_logo(self.club_folder / chosen) if chosen else (None, [])
        pdf, notes = render(self.sheet, replace(self.head, logo=logo), style, territory_of(user_locale()))
        save(pdf, path)
        return [*self.sheet.notes, *style_notes, *logo_notes, *notes]
