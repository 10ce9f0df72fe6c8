"""The chips in play, drawn with their values and the names of their colours."""

from math import tau

from reportlab.lib.colors import HexColor

from tourney.floor.model.chips import Chip
from tourney.sheets.blocks import Drawing
from tourney.sheets.chip_colours import colour_name
from tourney.sheets.pen import Block, Pen
from tourney.sheets.style import legible_on
from tourney.text import number_text

_RADIUS = 16


def legend(chip: Chip, caption: str) -> Block:
    """The colour is also written, as the sheet may be printed in grey."""

    def draw(pen: Pen, left: float, top: float, width: float) -> None:
        middle, indent = top - _RADIUS, 2 * _RADIUS + 8
        _draw(chip, pen, left + _RADIUS, middle)
        name = f"{number_text(chip.value)} · {colour_name(chip.colour)}"
        if caption:
            pen.text(name, left + indent, middle + 6, pen.fitted(name, width - indent, 9, True), bold=True)
            pen.text(caption, left + indent, middle - 6, pen.fitted(caption, width - indent, 9))
        else:
            pen.text(name, left + indent, middle, pen.fitted(name, width - indent, 9, True), bold=True)

    return Drawing(2 * _RADIUS + 5, draw)


def _draw(chip: Chip, pen: Pen, x: float, y: float) -> None:
    canvas, ink = pen.canvas, legible_on(chip.colour)
    canvas.saveState()
    canvas.setFillColor(HexColor(chip.colour))
    canvas.setStrokeColor(HexColor("#333333"))
    canvas.setLineWidth(0.6)
    canvas.circle(x, y, _RADIUS, fill=1)
    canvas.setStrokeColor(HexColor(ink))
    canvas.setLineWidth(3)
    eighth = tau * (_RADIUS - 2) / 8
    canvas.setDash([0.35 * eighth, 0.65 * eighth])
    canvas.circle(x, y, _RADIUS - 2)
    canvas.restoreState()
    value = number_text(chip.value)
    pen.text(value, x, y, pen.fitted(value, 1.4 * _RADIUS, 9, True), bold=True, align="centre", colour=ink)
