"""Lays a sheet out on pages and returns the PDF."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from threading import Lock

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tourney.sheets import fonts
from tourney.sheets.blocks import GUTTER
from tourney.sheets.letterhead import FOOT_HEIGHT, HEAD_HEIGHT, Letterhead
from tourney.sheets.pen import Pen, Strip, draw_strips, height_of, stacked
from tourney.sheets.phrases import joined
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.style import Style
from tourney.text import _

# The text sizes, in points, that `one_page` tries.
_ONE_PAGE_SIZES = [quarters / 4 for quarters in range(47, 25, -1)]
# reportlab's fonts are shared by the whole process and cannot serve two documents at once.
_ONE_AT_A_TIME = Lock()


@dataclass(frozen=True)
class _Page:
    section: Section
    size: tuple[float, float]
    columns: list[list[Strip]]
    scale: float


def render(sheet: Sheet, head: Letterhead, style: Style, country: str | None) -> tuple[bytes, list[str]]:
    """The PDF, and notes on whatever could not be printed as typed."""
    with _ONE_AT_A_TIME:
        pdf = BytesIO()
        canvas = Canvas(pdf, initialFontName=fonts.shipped(bold=False).fontName)  # type: ignore[arg-type]
        canvas.setTitle(joined(head.subject, sheet.sections[0].title, by=" – "))
        canvas.setAuthor(head.club)
        canvas.setSubject("")
        canvas.setCreator("tourney")
        pen = Pen(canvas, style)
        pages = [
            page for section in sheet.sections for page in _pages(section, pen, style.page_size(country))
        ]
        for number, page in enumerate(pages, 1):
            _draw(page, pen, head, _("Page {number} of {pages}", number=number, pages=len(pages)))
        canvas.save()
        return pdf.getvalue(), pen.lettering.notes()


def _body(section: Section, size: tuple[float, float], style: Style) -> tuple[float, float]:
    """The width and height of one column."""
    width, height = (side - 2 * style.margin_mm * mm for side in size)
    column = (width + GUTTER) / section.columns - GUTTER
    if section.bare:
        return column, height - FOOT_HEIGHT
    return column, height - FOOT_HEIGHT - HEAD_HEIGHT


def _pages(section: Section, pen: Pen, paper: tuple[float, float]) -> list[_Page]:
    size = paper
    if section.landscape:
        size = (paper[1], paper[0])
    width, height = _body(section, size, pen.style)

    @cache
    def flowed(scale: float) -> list[list[Strip]]:
        return _flowed(stacked(section.blocks, pen, width / scale, height / scale), height / scale)

    def fits(scale: float) -> bool:
        return len(flowed(scale)) <= across and max(map(height_of, flowed(scale))) * scale <= height + 0.01

    across, scale = section.columns, 1.0
    scales = [points / pen.size for points in _ONE_PAGE_SIZES]
    if section.one_page and fits(scales[-1]):
        scale = next(filter(fits, scales))
    columns = flowed(scale)
    return [_Page(section, size, columns[n : n + across], scale) for n in range(0, len(columns), across)]


def _flowed(strips: list[Strip], height: float) -> list[list[Strip]]:
    """Strips in columns of this height. A heading never ends one, and empty space never begins one."""
    columns: list[list[Strip]] = [[]]
    used = 0.0
    for group in _kept_together(strips):
        tall = height_of(group)
        if used and used + tall > height + 0.01:
            if not group[0].draw:
                used = height
                continue
            columns.append([])
            if group[0].header:
                columns[-1].append(group[0].header)
            used = height_of(columns[-1])
        columns[-1] += group
        used += tall
    return columns


def _kept_together(strips: list[Strip]) -> list[list[Strip]]:
    groups: list[list[Strip]] = []
    for strip in strips:
        if groups and groups[-1][-1].stays_with_next:
            groups[-1].append(strip)
        else:
            groups.append([strip])
    return groups


def _draw(page: _Page, pen: Pen, head: Letterhead, number: str) -> None:
    margin, (page_width, page_height) = pen.style.margin_mm * mm, page.size
    width, height = _body(page.section, page.size, pen.style)
    pen.canvas.setPageSize(page.size)
    if not page.section.bare:
        head.draw_head(pen, page.section.title, margin, page_height - margin, page_width - 2 * margin)
    for index, strips in enumerate(page.columns):
        # What is too tall for any page is drawn smaller, not cut.
        scale = min(page.scale, height / (height_of(strips) or 1))
        draw_strips(pen, strips, margin + index * (width + GUTTER), margin + FOOT_HEIGHT + height, scale)
    head.draw_foot(pen, number, margin, margin, page_width - 2 * margin)
    pen.canvas.showPage()
