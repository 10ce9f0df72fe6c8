"""Puts shapes on a canvas, touching only those that differ from the last time."""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterable
from math import cos, sin, sqrt, tau

from PIL import ImageTk
from PIL.Image import Image

from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.backdrop import BackdropBands
from tourney.gui.player_screen.lettering import Lettering
from tourney.gui.player_screen.shapes import Anchor, Backdrop, Glow, Panel, Picture, Shape, Stadium, Text
from tourney.views.tv.colours import mixed

Recipe = tuple[Callable[..., Image], tuple[Hashable, ...]]
BACKDROP, CLOTH, PANELS, RAISED, WORDS = range(5)
GLOW_RINGS = 96


class Painter:
    def __init__(self, canvas: tk.Canvas, lettering: Lettering) -> None:
        self.canvas = canvas
        self.lettering = lettering
        self.items: dict[Shape, list[int]] = {}
        self._photos: dict[Recipe, ImageTk.PhotoImage] = {}
        self._bands: dict[Shape, BackdropBands] = {}
        self._layer_tops = [canvas.create_line(0, 0, 0, 0, state="hidden") for _ in range(WORDS + 1)]

    def paint(self, shapes: Iterable[Shape]) -> None:
        wanted = dict.fromkeys(shapes)
        gone = self.items.keys() - wanted.keys()
        new = [shape for shape in wanted if shape not in self.items]
        for shape in gone:
            self.canvas.delete(*self.items.pop(shape))
            if shape in self._bands:
                self._bands.pop(shape).remove()
        in_use = {_recipe(shape) for shape in wanted if isinstance(shape, Panel | Picture)}
        for recipe in self._photos.keys() - in_use:
            del self._photos[recipe]
        for shape in new:
            self.items[shape] = self._add(shape)
        for bands in self._bands.values():
            bands.follow(self._rows_of(shape) for shape in new if isinstance(shape, Text))

    def _rows_of(self, shape: Text) -> tuple[int, int]:
        _left, top, _right, bottom = self.canvas.bbox(*self.items[shape])
        return top, bottom

    def _add(self, shape: Shape) -> list[int]:
        if isinstance(shape, Text):
            items, layer = [self._text(shape)], WORDS
        elif isinstance(shape, Glow):
            items, layer = self._glow(shape), BACKDROP
        elif isinstance(shape, Backdrop):
            self._bands[shape] = BackdropBands(self.canvas, shape)
            return []
        elif isinstance(shape, Stadium):
            items, layer = [self._stadium(shape)], CLOTH
        elif isinstance(shape, Panel) and shape.raised:
            items, layer = self._panel(shape), RAISED
        elif isinstance(shape, Panel):
            items, layer = self._panel(shape), PANELS
        else:
            items, layer = [self._image(shape.x, shape.y, _recipe(shape), shape.anchor)], RAISED
        for item in items:
            self.canvas.tag_lower(item, self._layer_tops[layer])
        return items

    def _text(self, shape: Text) -> int:
        top = shape.baseline - self.lettering.ascent(shape.size, shape.weight)
        font = self.lettering.font(shape.size, shape.weight)
        return self.canvas.create_text(
            shape.x, top, text=shape.text, font=font, fill=shape.colour, anchor="nw"
        )

    def _panel(self, shape: Panel) -> list[int]:
        """Smooth discs at the corners and plain rectangles between, since Tk's own curves are jagged."""
        left, top, right, bottom, radius, colour, _ = shape
        corners = {(x, y) for x in (left, right - 2 * radius) for y in (top, bottom - 2 * radius)}
        bars = (left + radius, top, right - radius, bottom), (left, top + radius, right, bottom - radius)
        discs = [self._image(x, y, _recipe(shape)) for x, y in corners]
        solid = [bar for bar in bars if bar[0] < bar[2] and bar[1] < bar[3]]
        return discs + [self.canvas.create_rectangle(bar, fill=colour, width=0) for bar in solid]

    def _stadium(self, shape: Stadium) -> int:
        thickness = min(shape.box.width, shape.box.height)
        spine = shape.box.inset(thickness / 2, thickness / 2)
        ends = spine.x, spine.y, spine.right, spine.bottom
        return self.canvas.create_line(ends, width=thickness, capstyle="round", fill=shape.colour)

    def _glow(self, shape: Glow) -> list[int]:
        """Rings from the outside in, each a shade lighter. As a picture it would take 60 MB at 4K."""
        rings = []
        for step in range(GLOW_RINGS, 0, -1):
            reach = step / GLOW_RINGS
            shade = mixed(shape.colour, shape.ground, reach * reach * (3 - 2 * reach))
            edges = _ellipse(shape, reach) + _ellipse(shape, max(reach - 2 / GLOW_RINGS, 0))[::-1]
            rings.append(self.canvas.create_polygon(edges, fill=shade, outline=""))
        return rings

    def _image(self, x: int, y: int, recipe: Recipe, anchor: Anchor = "nw") -> int:
        if recipe not in self._photos:
            draw, arguments = recipe
            self._photos[recipe] = ImageTk.PhotoImage(draw(*arguments), master=self.canvas)
        return self.canvas.create_image(x, y, image=self._photos[recipe], anchor=anchor)


def _ellipse(shape: Glow, reach: float) -> list[tuple[float, float]]:
    """At a reach of 1 it passes through the corners of the screen."""
    angles, radius = (tau * step / 48 for step in range(49)), reach / sqrt(2)
    return [(shape.width * (0.5 + radius * cos(a)), shape.height * (0.5 + radius * sin(a))) for a in angles]


def _recipe(shape: Panel | Picture) -> Recipe:
    if isinstance(shape, Panel):
        return pictures.disc, (2 * shape.radius, shape.colour)
    return shape.draw, shape.arguments
