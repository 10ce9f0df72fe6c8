"""Smooth shapes and fitted text for a Canvas, which by itself draws jagged curves."""

import tkinter as tk
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from tourney.gui.widgets.masks import Mask, disc, filled, rounded_mask, square_mask
from tourney.gui.widgets.root import root_of
from tourney.gui.widgets.theme import Font, px

_MOST_WIDTHS = 20_000

Icon = Literal["down", "up", "right", "tick", "cross", "previous", "next"]
_STROKES: dict[Icon, tuple[tuple[float, float], ...]] = {
    "down": ((0.25, 0.4), (0.5, 0.65), (0.75, 0.4)),
    "up": ((0.25, 0.62), (0.5, 0.37), (0.75, 0.62)),
    "right": ((0.4, 0.25), (0.65, 0.5), (0.4, 0.75)),
    "previous": ((0.2, 0.2), (0.2, 0.8), (0.2, 0.5), (0.8, 0.2), (0.8, 0.8), (0.2, 0.5)),
    "next": ((0.8, 0.2), (0.8, 0.8), (0.8, 0.5), (0.2, 0.2), (0.2, 0.8), (0.8, 0.5)),
    "tick": ((0.2, 0.52), (0.42, 0.73), (0.8, 0.28)),
    "cross": ((0.27, 0.27), (0.73, 0.73), (0.5, 0.5), (0.73, 0.27), (0.27, 0.73)),
}


def text_width(widget: tk.Misc, text: str, font: Font) -> int:
    root = root_of(widget)
    if (text, font) not in root.widths:
        if len(root.widths) > _MOST_WIDTHS:
            root.widths.clear()
            root.shortened.clear()
        root.keep_loaded(font)
        root.widths[text, font] = int(root.tk.call("font", "measure", font, "-displayof", ".", text))
    return root.widths[text, font]


def fitted(widget: tk.Misc, text: str, font: Font, width: int) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if not text or text_width(widget, text, font) <= width:
        return text
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_width(widget, text[:middle] + "…", font) <= width:
            fits = middle
        else:
            too_long = middle
    short = text[:fits].rstrip() + "…"
    root_of(widget).shortened[short] = text
    return short


def rounded(
    canvas: tk.Canvas,
    box: tuple[int, int, int, int],
    fill: str,
    outline: str = "",
    radius: int | None = None,
    tag: str = "shape",
) -> None:
    """Draws a rectangle with round corners in `box` (left, top, right, bottom)."""
    left, top, right, bottom = box
    if radius is None:
        radius = px(8)
    r = max(1, min(radius, (right - left) // 2, (bottom - top) // 2))
    edge, layers = 0, [(fill, 0)]
    if outline:
        edge = px(1)
        layers = [(outline, 0), (fill, edge)]
    for colour, inset in layers:
        canvas.create_rectangle(
            left + r, top + inset, right - r, bottom - inset, fill=colour, width=0, tags=tag
        )
        canvas.create_rectangle(
            left + inset, top + r, right - inset, bottom - r, fill=colour, width=0, tags=tag
        )
    for x, across in ((left, r), (right - r, 0)):
        for y, down in ((top, r), (bottom - r, 0)):
            corner = _corner(canvas, r, (across, down), fill, outline or fill, edge)
            canvas.create_image(x, y, image=corner, anchor="nw", tags=tag)


def outlined(widget: tk.Misc, size: tuple[int, int], fill: str, outline: str, radius: int) -> tk.PhotoImage:
    """A small rounded rectangle as one picture. `rounded` takes eight canvas items, too many for each row."""

    def draw() -> bytes:
        return filled(rounded_mask(size, radius, 0), outline, rounded_mask(size, radius, px(1)), fill)

    return _kept(widget, ("outlined", size, fill, outline, radius), draw)


def icon(widget: tk.Misc, name: Icon, colour: str, size: int = 16) -> tk.PhotoImage:
    side = px(size)
    return _kept(widget, (name, colour, side), lambda: filled(_strokes(name, side), colour))


def spade(widget: tk.Misc, colour: str, side: int) -> tk.PhotoImage:
    """The app's mark, `side` real pixels high."""

    def cover(point: complex) -> float:
        at = complex(abs(point.real / side - 0.5), point.imag / side)
        lobe = 0.215 - abs(at - (0.2 + 0.56j))
        tip = min((at.imag - 0.03 - at.real * 1.07) * 0.68, 0.6 - at.imag, 0.36 - at.real)
        stem = min(0.02 + (at.imag - 0.6) ** 2 * 1.2 - at.real, at.imag - 0.5, 0.97 - at.imag)
        return max(lobe, tip, stem) * side + 0.5

    return _kept(widget, ("spade", colour, side), lambda: filled(square_mask(side, cover), colour))


def _corner(
    widget: tk.Misc, radius: int, centre: tuple[int, int], fill: str, outline: str, edge: int
) -> tk.PhotoImage:
    def quarter(inset: int) -> Mask:
        left, top = radius - centre[0], radius - centre[1]
        return [row[left : left + radius] for row in disc(radius, inset)[top : top + radius]]

    key = (radius, centre, fill, outline, edge)
    return _kept(widget, key, lambda: filled(quarter(0), outline, quarter(edge), fill))


def _kept(widget: tk.Misc, key: tuple[object, ...], draw: Callable[[], bytes]) -> tk.PhotoImage:
    root = root_of(widget)
    if key not in root.images:
        root.images[key] = tk.PhotoImage(master=root, data=draw(), format="png")
    return root.images[key]


@lru_cache
def _strokes(name: Icon, side: int) -> Mask:
    strokes = list(pairwise(complex(x * side, y * side) for x, y in _STROKES[name]))

    def cover(point: complex) -> float:
        return side / 18 + 0.5 - min([_distance(point, start, end) for start, end in strokes])

    return square_mask(side, cover)


def _distance(point: complex, start: complex, end: complex) -> float:
    along = ((point - start) / (end - start)).real
    nearest = start + max(0, min(along, 1)) * (end - start)
    return abs(point - nearest)
