"""Collects the shapes of one frame. Whatever is given a box is made to fit inside it."""

import re
from collections.abc import Callable, Hashable, Sequence
from copy import copy
from math import sqrt
from pathlib import Path
from typing import Literal, NamedTuple

from PIL.Image import Image

from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.lettering import SIZES, Lettering, size_within
from tourney.gui.player_screen.line_breaks import even_lines, filled_lines
from tourney.gui.player_screen.shapes import Anchor, Box, Panel, Picture, Shape, Text, Weight
from tourney.views.tv.layouts import Side
from tourney.views.tv.look import Look

Align = Literal["left", "centre", "right"]
ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
ANCHORS: dict[Align, Anchor] = {"left": "w", "centre": "center", "right": "e"}
LINE_HEIGHT = 1.22
DIGIT_HEIGHT = 0.72
HAIR_SPACE = "\u200a"


class Span(NamedTuple):
    """A part of a line, whose size is `scale` times the line's."""

    text: str
    colour: str
    weight: Weight = "regular"
    scale: float = 1


def spaced(label: str) -> str:
    """Capitals with air between them. For our own labels only: it would take other scripts apart."""
    return HAIR_SPACE.join(label.upper())


class Sketch:
    def __init__(self, width: int, height: int, lettering: Lettering, look: Look, second: int) -> None:
        self.screen = Box(0, 0, width, height)
        self.lettering = lettering
        self.look = look
        self.theme = look.theme
        self.second = second
        """Counts up from when the page came on; long lists turn over by it."""
        self.unit = min(sqrt(width * height / (1920 * 1080)), min(width, height) / 1080)
        """One pixel of a 1920x1080 screen."""
        self.upright = width < 1.15 * height
        self.shapes: list[Shape] = []
        self.arranging = False
        self.slot_boxes: dict[tuple[Side, int], Box] = {}

    def at(self, second: int) -> "Sketch":
        """For a part whose lists turn at their own pace. It adds to the same shapes."""
        other = copy(self)
        other.second = second
        return other

    def shows(self, part: str) -> bool:
        return part not in self.look.hidden

    def ems(self, *spans: Span) -> float:
        return sum(self.lettering.ems(span.text, span.weight) * span.scale for span in spans)

    def line(self, box: Box, *spans: Span, align: Align = "centre", size: float = 0) -> None:
        """One line, as tall as the box or `size` allows, and smaller where it would be too wide."""
        spans = tuple(s._replace(text=self.lettering.in_drawing_order(s.text)) for s in spans if s.text)
        if not spans:
            return
        fitted = self._fitted(spans, box.width, min(size or box.height, box.height / LINE_HEIGHT))
        widths = self._widths(spans, fitted)
        x = round(box.x + (box.width - sum(widths)) * ALIGN_SHARE[align])
        baseline = round(box.y + (box.height + fitted * DIGIT_HEIGHT) / 2)
        for span, width in zip(spans, widths, strict=True):
            own_size = size_within(fitted * span.scale)
            self.shapes.append(Text(x, baseline, span.text, own_size, span.weight, span.colour))
            x += width

    def paragraph(self, box: Box, span: Span, size: float, align: Align = "centre") -> None:
        """Text over as many lines as let it be largest, up to `size`."""
        if not span.text.strip():
            return
        ems = max(self.ems(span), 0.01)

        def size_on(count: int) -> float:
            return min(
                size, box.height / count / LINE_HEIGHT, box.width * count / ems / (1 + (count - 1) / 8)
            )

        lines = [span._replace(text=text) for text in even_lines(span.text, max(range(1, 5), key=size_on))]
        size = min(
            size, box.height / len(lines) / LINE_HEIGHT, box.width * 0.98 / max(*map(self.ems, lines), 0.01)
        )
        block = box.centred(box.width, size * LINE_HEIGHT * len(lines))
        for row, line in zip(block.rows(len(lines)), lines, strict=True):
            self.line(row, line, align=align)

    def wrapped(self, box: Box, span: Span, size: float, align: Align) -> None:
        """Running text from the top of the box. It keeps its line breaks, and shrinks until it fits."""
        lines = self._broken(span, box.width / size)
        while len(lines) * size * LINE_HEIGHT > box.height and size > SIZES[0]:
            size *= 0.88
            lines = self._broken(span, box.width / size)
        box = box._replace(height=min(box.height, len(lines) * size * LINE_HEIGHT))
        for row, line in zip(box.rows(len(lines)), lines, strict=True):
            self.line(row, span._replace(text=line), align=align)

    def _broken(self, span: Span, ems: float) -> list[str]:
        letter = max(self.ems(span) / len(span.text), 0.01)
        letters = max(int(ems / letter * 0.94), 1)
        return [line for paragraph in span.text.splitlines() for line in filled_lines(paragraph, letters)]

    def shortened(self, span: Span, ems: float) -> Span:
        """For a name so long that it could not be read if it were shrunk to fit."""
        text = span.text
        while len(text) > 1 and (width := self.ems(span)) > ems:
            text = text[: min(len(text) - 1, int(len(text) * ems / width))].rstrip()
            span = span._replace(text=text + "…")
        return span

    def digits(self, box: Box, text: str, colour: str, align: Align = "centre") -> None:
        """A time whose digits each have a cell of one width, so that none moves when another changes."""
        pattern = re.sub("[^:]", "0", text)
        size = self._fitted([Span(pattern.rjust(5, "0"), "", "bold")], box.width * 0.98, box.height / 0.84)
        cells = [self.lettering.width(c, size, "bold") for c in pattern]
        x = round(box.x + (box.width - sum(cells)) * ALIGN_SHARE[align])
        baseline = box.y + (box.height + size * DIGIT_HEIGHT) / 2
        for character, cell in zip(text, cells, strict=True):
            left = x + (cell - self.lettering.width(character, size, "bold")) // 2
            lift = size * 0.08 if character == ":" else 0
            self.shapes.append(Text(left, round(baseline - lift), character, size, "bold", colour))
            x += cell

    def panel(self, box: Box, colour: str, radius: float = 14, raised: bool = False) -> None:
        left, top, right, bottom = map(round, (box.x, box.y, box.right, box.bottom))
        corner = max(min(round(radius * self.unit), (right - left) // 2, (bottom - top) // 2), 1)
        self.shapes.append(Panel(left, top, right, bottom, corner, colour, raised))

    def pill(self, box: Box, colour: str, *spans: Span, align: Align = "centre", fill: float = 0.5) -> None:
        """A line on a panel just wide enough for it; the letters are `fill` times as tall as the panel."""
        padding, size = box.height * 0.4, size_within(box.height * fill)
        width = min(box.width, sum(self._widths(spans, size)) + 2 * padding + 2)
        panel = box._replace(x=box.x + (box.width - width) * ALIGN_SHARE[align], width=width)
        self.panel(panel, colour)
        self.line(panel.inset(padding), *spans, size=size)

    def picture(self, box: Box, draw: Callable[..., Image], *arguments: Hashable) -> None:
        self.shapes.append(Picture(round(box.x), round(box.y), draw, arguments))

    def picture_file(self, box: Box, path: Path, align: Align = "left") -> None:
        x, y = round(box.x + box.width * ALIGN_SHARE[align]), round(box.y + box.height / 2)
        arguments = max(int(box.width), 1), max(int(box.height), 1), path, self.theme.background
        self.shapes.append(Picture(x, y, pictures.logo, arguments, ANCHORS[align]))

    def _widths(self, spans: Sequence[Span], size: int) -> list[int]:
        return [
            self.lettering.width(span.text, size_within(size * span.scale), span.weight) for span in spans
        ]

    def _fitted(self, spans: Sequence[Span], width: float, tallest: float) -> int:
        size = size_within(min(tallest + 0.01, width / max(self.ems(*spans), 0.01)))
        while size > SIZES[0] and sum(self._widths(spans, size)) > width:
            size = size_within(size - 1)
        return size
