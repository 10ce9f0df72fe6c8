"""What every page carries: the club, its logo, the title and the page number."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader

from tourney.sheets.blocks import Text
from tourney.sheets.pen import Pen, draw_strips, height_of, squeezed
from tourney.sheets.phrases import joined
from tourney.text import _

HEAD_HEIGHT = 58
FOOT_HEIGHT = 18
LARGEST_LOGO_PIXELS = 50_000_000

_LOGO_BOX = (130, 42)
_SMALL_PRINT = 7.5


@dataclass(frozen=True)
class Letterhead:
    club: str = ""
    subject: str = ""
    date: str = ""
    printed: str = ""
    logo: Image.Image | None = None

    def draw_head(self, pen: Pen, title: str, x: float, top: float, width: float) -> None:
        height = _LOGO_BOX[1]
        room = width - self._draw_logo(pen, x + width, top)
        if self.subject:
            size = pen.fitted(title, 0.3 * room, 14, bold=True)
            pen.text(
                title, x + room, top - height + 12, size, bold=True, align="right", colour=pen.style.accent
            )
            room -= pen.lettering.width(title, size, bold=True) + 14
        above = joined(self.club, self.date, by="  ·  ")
        name = self.subject or title
        size = max(pen.fitted(name, room, 20, bold=True), 11)
        lines = [Text(above, 9.5 / pen.size, quiet=True), Text(name, size / pen.size, bold=True)]
        strips, scale = squeezed(lines, pen, room, height)
        draw_strips(pen, strips, x, top - height + scale * height_of(strips), scale)
        pen.rule(x, top - height - 5, width, 1.5, pen.style.accent)

    def draw_foot(self, pen: Pen, number: str, x: float, bottom: float, width: float) -> None:
        text, colour = joined(pen.style.footer, self.printed, by="  ·  "), pen.style.quiet
        for_number = max(90, pen.lettering.width(number, _SMALL_PRINT) + 8)
        pen.text(text, x, bottom + 4, pen.fitted(text, width - for_number, _SMALL_PRINT), colour=colour)
        pen.text(number, x + width, bottom + 4, _SMALL_PRINT, align="right", colour=colour)

    def _draw_logo(self, pen: Pen, right: float, top: float) -> float:
        """Returns the width taken. The picture is stored once, however many pages show it."""
        if self.logo is None:
            return 0
        scale = min(_LOGO_BOX[0] / self.logo.width, _LOGO_BOX[1] / self.logo.height)
        width, height, canvas = scale * self.logo.width, scale * self.logo.height, pen.canvas
        if not canvas.hasForm("logo"):
            canvas.beginForm("logo")
            canvas.drawImage(ImageReader(self.logo), 0, 0, width, height, mask="auto")
            canvas.endForm()
        canvas.saveState()
        canvas.translate(right - width, top - (_LOGO_BOX[1] + height) / 2)
        canvas.doForm("logo")
        canvas.restoreState()
        return width + 12


def read_logo(path: Path) -> tuple[Image.Image | None, list[str]]:
    """The logo, upright and no larger than print needs. One that cannot be read is reported and left out."""
    try:
        with Image.open(path) as image:
            if image.width * image.height <= LARGEST_LOGO_PIXELS:
                logo = ImageOps.exif_transpose(image).convert("RGBA")
                logo.thumbnail((1100, 360))
                return logo, []
        note = _(
            "The logo {file} was left out, because it has more than {most} pixels.",
            file=path,
            most=LARGEST_LOGO_PIXELS,
        )
    except FileNotFoundError:
        note = _("The logo {file} was left out, because the file is no longer there.", file=path)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        note = _(
            "The logo {file} was left out, because it is not a PNG or JPEG picture that can be read.",
            file=path,
        )
    return None, [note]
