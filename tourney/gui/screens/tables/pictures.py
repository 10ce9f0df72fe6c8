"""Felt, seats and discs. Pillow draws them large and shrinks them, as a Canvas has jagged curves."""

import tkinter as tk
from collections.abc import Callable

from PIL import Image, ImageDraw, ImageFilter, ImageTk

from tourney.gui.widgets import px, theme

FELT, FELT_EDGE, RAIL, RAIL_EDGE = "#1d6646", "#144530", "#2f2219", "#463323"
_FINER = 3

Size = tuple[int, int]


class Pictures:
    """Each is drawn once. Tk shows an image only while Python holds it, so `forget` needs a full repaint."""

    def __init__(self, owner: tk.Misc) -> None:
        self._owner = owner
        self._made: dict[object, ImageTk.PhotoImage] = {}

    def forget(self) -> None:
        self._made.clear()

    def felt(self, size: Size, lit: bool) -> ImageTk.PhotoImage:
        return self._once(("felt", size, lit), lambda: _felt(size, lit))

    def plate(self, size: Size, fill: str, edge: str, heavy: bool = False) -> ImageTk.PhotoImage:
        """A square one is a disc. With no fill it is a ring."""
        return self._once((size, fill, edge, heavy), lambda: _plate(size, fill, edge, px(2 if heavy else 1)))

    def pin(self) -> ImageTk.PhotoImage:
        return self._once("pin", lambda: _pin(px(14)))

    def _once(self, key: object, draw: Callable[[], Image.Image]) -> ImageTk.PhotoImage:
        if key not in self._made:
            self._made[key] = ImageTk.PhotoImage(draw(), master=self._owner)
        return self._made[key]


def _felt(size: Size, lit: bool) -> Image.Image:
    """Opaque, as X11 is slow to draw a large image that is partly clear."""
    width, height = size
    rail = max(px(2), min(px(13), height // 20))
    picture = Image.new("RGB", size, theme.PANEL)
    edge, edge_width = RAIL_EDGE, px(1)
    if lit:
        edge, edge_width = theme.GO, min(rail, px(4))
    picture.paste(edge, mask=_oval(size, 0))
    picture.paste(RAIL, mask=_oval(size, edge_width))
    small = (max(4, width // 8), max(4, height // 8))
    glow = _oval(small, small[1] // 7).filter(ImageFilter.GaussianBlur(small[1] / 6))
    cloth = Image.new("RGB", size, FELT_EDGE)
    cloth.paste(FELT, mask=glow.resize(size, Image.Resampling.BILINEAR))
    picture.paste(cloth, mask=_oval(size, rail))
    return picture


def _oval(size: Size, inset: int) -> Image.Image:
    return _rounded(size, inset, min(size) // 2 - inset)


def _rounded(size: Size, inset: int, radius: int) -> Image.Image:
    mask = Image.new("L", (size[0] * _FINER, size[1] * _FINER))
    box = (inset * _FINER, inset * _FINER, mask.width - inset * _FINER - 1, mask.height - inset * _FINER - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, max(0, radius) * _FINER, fill=255)
    return mask.reduce(_FINER)


def _plate(size: Size, fill: str, edge: str, line: int) -> Image.Image:
    width, height = size
    radius = min(px(9), height // 3)
    if width == height:
        radius = width // 2
    picture, outside = Image.new("RGB", size, edge), _rounded(size, 0, radius)
    inside = _rounded(size, line, radius - line)
    if fill:
        picture.paste(fill, mask=inside)
    else:
        outside.paste(0, mask=inside)
    picture.putalpha(outside)
    return picture


def _pin(side: int) -> Image.Image:
    unit = side * _FINER / 14
    mask = Image.new("L", (side * _FINER, side * _FINER))
    outline = (
        (4, 1),
        (10, 1),
        (9, 3),
        (9, 6),
        (11.5, 9),
        (7.7, 9),
        (7, 14),
        (6.3, 9),
        (2.5, 9),
        (5, 6),
        (5, 3),
    )
    ImageDraw.Draw(mask).polygon([(x * unit, y * unit) for x, y in outline], fill=255)
    picture = Image.new("RGB", (side, side), theme.SERIES[2])
    picture.putalpha(mask.rotate(-35, Image.Resampling.BILINEAR).reduce(_FINER))
    return picture
