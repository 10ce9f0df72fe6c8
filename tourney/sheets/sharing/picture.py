"""The night as a picture for a chat. It is drawn as a PDF first, whose lettering knows every script."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tourney.safe_write import write_whole
from tourney.sheets.letterhead import read_logo
from tourney.sheets.lettering import Lettering
from tourney.sheets.pen import LEADING, Align, Pen
from tourney.sheets.preview import page_picture
from tourney.sheets.render import REPORTLAB
from tourney.sheets.sharing.club_look import ClubLook
from tourney.sheets.style import club_style
from tourney.text import Language, _, reading_in
from tourney.views.recap import DOT, Mover, Placing, Recap
from tourney.views.tv.backing import backed
from tourney.views.tv.themes import Theme

_PIXELS_WIDE = 1080
_WIDTH, _MARGIN = 540, 28
_INNER = _WIDTH - 2 * _MARGIN
_SPONSORS_IN_A_ROW = 4
_WINNERS_SHARE = 0.41
_ON_MEDAL = "#0f1417"
_MEDALS: dict[int | None, str] = {1: "#f2c14e", 2: "#c5ced3", 3: "#d9955b"}
_STEP_HEIGHTS: dict[int | None, int] = {1: 112, 2: 84, 3: 62}


@dataclass(frozen=True)
class NightPicture:
    """All that drawing needs, without the club itself, which belongs to one thread."""

    recap: Recap
    club_folder: Path
    language: Language
    look: ClubLook

    def write(self, path: Path) -> list[str]:
        image, notes = self.draw()
        png = BytesIO()
        image.save(png, "PNG")
        write_whole(path, png.getvalue())
        return notes

    def draw(self) -> tuple[Image.Image, list[str]]:
        """The picture, and what the user should be told of it."""
        with REPORTLAB, reading_in(self.language):
            style, notes = club_style(self.club_folder)
            theme, sponsors, logo = self.look.theme, self.look.pictures(self.look.sponsors), None
            if style.logo or self.look.logo:
                logo, logo_notes = read_logo(self.club_folder / (style.logo or self.look.logo))
                notes += logo_notes
            if logo:
                logo = backed(logo, theme.background)
            lettering, pdf = Lettering(style, has_viewer=False), BytesIO()
            # The height is only known once everything has been laid out.
            height = _Poster(Pen(Canvas(BytesIO()), style, lettering), theme).draw(self.recap, logo, sponsors)
            pen = Pen(Canvas(pdf, (_WIDTH, height)), style, lettering)
            pen.fill(0, height, _WIDTH, height, theme.background)
            pen.canvas.translate(0, height)
            _Poster(pen, theme).draw(self.recap, logo, sponsors)
            pen.canvas.save()
            if lettering.notes():
                notes.append(
                    _("Check the names in the picture: this computer lacks a font for some letters.")
                )
        return page_picture(pdf.getvalue(), 0, _PIXELS_WIDE, 100_000).image.convert("RGB"), notes


class _Poster:
    """Draws downwards from 0; `_y` is how far it has come."""

    def __init__(self, pen: Pen, theme: Theme) -> None:
        self._pen, self._theme = pen, theme
        self._y = 0.0

    def draw(self, recap: Recap, logo: Image.Image | None, sponsors: Sequence[Image.Image]) -> int:
        self._pen.fill(0, 0, _WIDTH, 6, self._theme.accent)
        self._y = 32
        if logo:
            self._pictures([logo], 200, 60)
        date = "" if recap.date in recap.name else recap.date
        self._centred(DOT.join(filter(None, [recap.club, date])), 17, self._theme.quiet)
        self._centred(recap.name, 36, self._theme.text, bold=True)
        self._centred(recap.facts, 17, self._theme.quiet)
        self._centred(recap.remark, 17, self._theme.attention)
        self._y += 18
        podium = recap.podium
        if podium:
            self._podium(podium)
        for placing in recap.short_list[len(podium) :]:
            self._row(
                placing.place_text, placing.name, placing.won, placing.points_with_unit, self._theme.accent
            )
        self._y += 4
        self._centred(recap.left_off, 16, self._theme.quiet)
        if recap.movers:
            self._league(recap.league, recap.movers)
        if sponsors:
            self._y += 18
            self._centred(_("Sponsors"), 15, self._theme.quiet)
            self._y += 6
        for first in range(0, len(sponsors), _SPONSORS_IN_A_ROW):
            self._pictures(sponsors[first : first + _SPONSORS_IN_A_ROW], 108, 64)
        return int(self._y) + _MARGIN

    def _pictures(self, pictures: Sequence[Image.Image], widest: float, tallest: float) -> None:
        """Side by side, in the middle."""
        gap, scales = 16, [min(widest / each.width, tallest / each.height) for each in pictures]
        sizes = [
            (each.width * scale, each.height * scale) for each, scale in zip(pictures, scales, strict=True)
        ]
        row = max(height for _width, height in sizes)
        x = (_WIDTH - sum(width + gap for width, _height in sizes) + gap) / 2
        for picture, (width, height) in zip(pictures, sizes, strict=True):
            bottom = self._y + (row + height) / 2
            self._pen.canvas.drawImage(ImageReader(picture), x, -bottom, width, height, "auto")
            x += width + gap
        self._y += row + 14

    def _podium(self, podium: Sequence[Placing]) -> None:
        best = podium[0].place
        widths = [min(_INNER / len(podium), 240)] * len(podium)
        if len(podium) == 3 and not podium[0].tied:
            podium = [podium[1], podium[0], podium[2]]
            beside = _INNER * (1 - _WINNERS_SHARE) / 2
            widths = [beside, _INNER * _WINNERS_SHARE, beside]
        steps = list(zip(podium, widths, strict=True))
        # No name is larger than the winner's.
        size = min(
            self._fit(each.name, width - 14, 27, bold=True)[1] for each, width in steps if each.place == best
        )
        names = [self._fit(each.name, width - 14, size, bold=True) for each, width in steps]
        prizes = [self._fit(each.won, width - 14, 21, bold=True) for each, width in steps]
        heights = [
            _height(*name) + _height(*prize) + 8 + _STEP_HEIGHTS[each.place]
            for each, name, prize in zip(podium, names, prizes, strict=True)
        ]
        floor = self._y + max(heights)
        for index, (each, width) in enumerate(steps):
            middle = (_WIDTH - sum(widths) + width) / 2 + sum(widths[:index])
            step, medal = _STEP_HEIGHTS[each.place], _MEDALS[each.place]
            top = floor - heights[index]
            top = self._lines(*names[index], middle, top, self._theme.text, bold=True)
            self._lines(*prizes[index], middle, top, self._theme.accent, bold=True)
            self._box(middle - width / 2 + 3, floor - step, width - 6, step, medal)
            centre = step / 2 - floor
            if each.points:
                size = self._pen.fitted(each.points_with_unit, width - 14, 15)
                self._pen.text(
                    each.points_with_unit, middle, 14 - floor, size, align="centre", colour=_ON_MEDAL
                )
                centre += 10
            self._pen.text(
                each.place_text, middle, centre, step / 2.1, bold=True, align="centre", colour=_ON_MEDAL
            )
        self._y = floor + 14

    def _league(self, heading: str, movers: Sequence[Mover]) -> None:
        self._y += 20
        self._centred(heading, 19, self._theme.text, bold=True)
        self._y += 6
        for mover in movers:
            colour = self._theme.accent
            if mover.moved and mover.moved < 0:
                colour = self._theme.urgent
            self._row(str(mover.rank), mover.name, mover.movement, mover.points, colour)

    def _row(self, place: str, name: str, extra: str, points: str, tone: str) -> None:
        pen, right = self._pen, _WIDTH - _MARGIN - 14
        for_points = 0.0
        if points:
            for_points = max(pen.lettering.width(points, 17) + 14, 84)
        extras = self._fit(extra, 140, 17, bold=True)
        for_extra = max((pen.lettering.width(line, extras[1], True) + 12 for line in extras[0]), default=0)
        left = _MARGIN + 62
        names = self._fit(name, max(right - for_points - for_extra - left, 80), 20, most_lines=1)
        height = max(_height(*names), _height(*extras), 26) + 12
        middle = self._y + height / 2
        self._box(_MARGIN, self._y, _INNER, height, self._theme.panel)
        size = pen.fitted(place, 48, 19, bold=True)
        pen.text(place, _MARGIN + 30, -middle, size, bold=True, align="centre", colour=self._theme.quiet)
        self._lines(*names, left, middle - _height(*names) / 2, self._theme.text, align="left")
        self._lines(*extras, right - for_points, middle - _height(*extras) / 2, tone, True, "right")
        pen.text(points, right, -middle, 17, align="right", colour=self._theme.quiet)
        self._y += height + 4

    def _centred(self, text: str, size: float, colour: str, bold: bool = False) -> None:
        if text:
            self._y = self._lines(*self._fit(text, _INNER, size, bold), _WIDTH / 2, self._y, colour, bold) + 3

    def _fit(
        self, text: str, width: float, size: float, bold: bool = False, most_lines: int = 2
    ) -> tuple[list[str], float]:
        """Smaller rather than broken within a word, down to what a phone can show; then on more lines."""
        if not text:
            return [], size
        lettering = self._pen.lettering
        while True:
            lines = lettering.wrap(text, width, size, bold)
            whole_words = all(lettering.width(word, size, bold) <= width for word in text.split())
            if size <= 15 or (whole_words and len(lines) <= most_lines):
                return lines, size
            size -= 1

    def _lines(
        self,
        lines: list[str],
        size: float,
        x: float,
        top: float,
        colour: str,
        bold: bool = False,
        align: Align = "centre",
    ) -> float:
        """Returns where they end."""
        for line in lines:
            self._pen.text(line, x, -top - size * LEADING / 2, size, bold=bold, align=align, colour=colour)
            top += size * LEADING
        return top

    def _box(self, x: float, top: float, width: float, height: float, colour: str) -> None:
        self._pen.canvas.setFillColor(HexColor(colour))
        self._pen.canvas.roundRect(x, -top - height, width, height, 8, stroke=0, fill=1)


def _height(lines: list[str], size: float) -> float:
    return len(lines) * size * LEADING
