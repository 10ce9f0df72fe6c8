"""The parts that a sheet is made of, tables and cards apart. Sizes are multiples of the style's text size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from tourney.sheets.pen import LEADING, Align, Block, Pen, Strip, anchor, draw_strips, height_of, stacked

GUTTER = 18


@dataclass(frozen=True)
class Text:
    """A wrapped paragraph. With `one_line` it shrinks to the width in place of wrapping."""

    text: str
    size: float = 1
    bold: bool = False
    quiet: bool = False
    align: Align = "left"
    one_line: bool = False

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        if not self.text:
            return
        size = self.size * pen.size
        if self.one_line:
            size = pen.fitted(self.text, width, size, self.bold)
        for line in pen.lettering.wrap(self.text, width, size, self.bold):
            yield Strip(size * LEADING, partial(self._draw, pen, line, width, size))
        yield Strip(0.35 * pen.size)

    def _draw(self, pen: Pen, line: str, width: float, size: float, x: float, top: float) -> None:
        x, middle = anchor(x, width, self.align), top - size * LEADING / 2
        colour = pen.style.ink
        if self.quiet:
            colour = pen.style.quiet
        pen.text(line, x, middle, size, bold=self.bold, align=self.align, colour=colour)


@dataclass(frozen=True)
class Heading:
    text: str

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        size = 1.15 * pen.size

        def draw(line: str, x: float, top: float) -> None:
            pen.text(line, x, top - 0.65 * size, size, bold=True, colour=pen.style.accent)

        yield Strip(0.5 * size)
        for line in pen.lettering.wrap(self.text, width, size, bold=True):
            yield Strip(1.6 * size, partial(draw, line), stays_with_next=True)


@dataclass(frozen=True)
class Facts:
    """Labels on the left, each with its wrapped value. A pair with an empty value is left out."""

    pairs: Sequence[tuple[str, str]]
    align: Align = "left"

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        pairs, size = [(label, value) for label, value in self.pairs if value], pen.size
        widest = max((pen.lettering.width(label, size) for label, _ in pairs), default=0)
        indent = min(widest, 0.45 * width) + size

        def draw(label: str, value: str, x: float, top: float) -> None:
            pen.text(label, x, top - size * LEADING / 2, size, colour=pen.style.quiet)
            at = anchor(x + indent, width - indent, self.align)
            pen.text(value, at, top - size * LEADING / 2, size, align=self.align)

        for label, value in pairs:
            labels = pen.lettering.wrap(label, indent - size, size)
            values = pen.lettering.wrap(value, width - indent, size)
            for lines in zip_longest(labels, values, fillvalue=""):
                yield Strip(size * LEADING, partial(draw, *lines))
            yield Strip(0.2 * size)
        yield Strip(0.4 * size)


@dataclass(frozen=True)
class Figures:
    """A band of headline figures: (label, value), with the value large."""

    pairs: Sequence[tuple[str, str]]

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        pairs, size = [(label, value) for label, value in self.pairs if value], pen.size
        each = width / max(len(pairs), 1)

        def draw(x: float, top: float) -> None:
            pen.fill(x, top, width, 4 * size, pen.style.band)
            for index, (label, value) in enumerate(pairs):
                centre, room = x + (index + 0.5) * each, each - size
                small, large = pen.fitted(label, room, 0.85 * size), pen.fitted(value, room, 1.5 * size, True)
                pen.text(label, centre, top - 1.05 * size, small, align="centre", colour=pen.style.quiet)
                pen.text(value, centre, top - 2.6 * size, large, bold=True, align="centre")

        if pairs:
            yield from (Strip(4 * size, draw), Strip(0.8 * size))


@dataclass(frozen=True)
class Signatures:
    """A line to sign on above each caption."""

    captions: Sequence[str]
    across: int = 2

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        def line(pen: Pen, x: float, top: float, width: float) -> None:
            pen.rule(x, top - 2.9 * pen.size, width, 0.6, pen.style.ink)

        places = [(Drawing(3.1 * pen.size, line), Text(text, 0.85, quiet=True)) for text in self.captions]
        return Beside(places, self.across).strips(pen, width, height)


@dataclass(frozen=True)
class Beside:
    """Short lists of blocks side by side, `across` to a row (by default all). A row is never split."""

    parts: Sequence[Sequence[Block]]
    across: int = 0
    shares: Sequence[float] = ()
    """Of the width, if the parts are not to be equal."""

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        across = self.across or len(self.parts) or 1
        shares = self.shares or [1] * across
        steps = [(width + GUTTER) * share / sum(shares) for share in shares]

        def draw(row: list[list[Strip]], x: float, top: float) -> None:
            for index, strips in enumerate(row):
                draw_strips(pen, strips, x + sum(steps[:index]), top)

        for start in range(0, len(self.parts), across):
            parts = zip(self.parts[start : start + across], steps, strict=False)
            row = [stacked(part, pen, step - GUTTER, height) for part, step in parts]
            yield from (Strip(max(map(height_of, row)), partial(draw, row)), Strip(pen.size))


@dataclass(frozen=True)
class Drawing:
    """`height` points to draw in freely, by `draw(pen, left, top, width)`."""

    height: float
    draw: Callable[[Pen, float, float, float], None]

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        yield Strip(self.height, lambda x, top: self.draw(pen, x, top, width))


@dataclass(frozen=True)
class Space:
    size: float = 1

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        yield Strip(self.size * pen.size)


class Rule:
    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        yield Strip(pen.size, lambda x, top: pen.rule(x, top - 0.35 * pen.size, width))
