"""Draws one table on the canvas."""

import tkinter as tk
from dataclasses import dataclass
from typing import Literal

from tourney.gui.screens.tables.geometry import Point, Tile
from tourney.gui.screens.tables.looks import Disc, SeatLook, Standing, TableLook
from tourney.gui.screens.tables.pictures import Pictures
from tourney.gui.widgets import fitted, px, theme
from tourney.gui.widgets.short_names import short_name
from tourney.gui.widgets.squeezing import squeezed
from tourney.gui.widgets.theme import Font, blend, face
from tourney.text import Message

_ON_FELT = "#a9d6bf"
_PLATES: dict[Standing, tuple[str, str, str]] = {
    "playing": (theme.WINDOW, theme.RAISED, theme.TEXT),
    "moved": (theme.GO_SHADE, blend(theme.GO_SHADE, theme.GO, 0.45), theme.TEXT),
    "absent": (theme.ATTENTION_SHADE, blend(theme.ATTENTION_SHADE, theme.ATTENTION, 0.4), theme.ATTENTION),
    "penalised": (theme.DANGER_SHADE, blend(theme.DANGER_SHADE, theme.DANGER, 0.4), theme.DANGER),
    "free": (theme.HOVER, theme.LINE, theme.FAINT),
    "dead": (theme.PANEL, theme.DANGER_SHADE, theme.FAINT),
}
"""Fill, edge and ink."""
_DOTS: dict[Standing, str] = {
    "playing": "#b4c1c6",
    "moved": theme.GO,
    "absent": theme.ATTENTION,
    "penalised": theme.DANGER,
    "free": theme.WINDOW,
}
_DISCS: dict[Disc, tuple[Message, str]] = {
    "button": (Message("D", "dealer button"), "#ffffff"),
    "drawn_button": (Message("D", "dealer button"), theme.QUIET),
    # Translators: two letters at most, on a small disc.
    "small_blind": (Message("SB", "small blind"), theme.SERIES[2]),
    # Translators: two letters at most, on a small disc.
    "big_blind": (Message("BB", "big blind"), theme.ATTENTION),
}


@dataclass(frozen=True)
class Painter:
    """Everything it draws carries `tag`, and lies relative to the tile's `origin`."""

    canvas: tk.Canvas
    pictures: Pictures
    tile: Tile
    origin: Point
    tag: str

    def table(self, look: TableLook, lit: bool) -> None:
        middle, size = Point(self.tile.width // 2, self.tile.height // 2), len(look.seats)
        self._image(middle, self.pictures.felt(self.tile.felt(size), lit))
        if not self.tile.has_names:
            self._number(look, middle)
            for seat in look.seats:
                self._dot(seat, size)
            return
        self._title(look, middle)
        names = [seat.name for seat in look.seats]
        for seat in look.seats:
            self._plate(seat, names)
        for seat in look.seats:
            if seat.disc:
                self._disc(seat.disc, seat.number, size)

    def _plate(self, seat: SeatLook, names: list[str]) -> None:
        """`names` has one for each seat at the table."""
        (width, height), at = self.tile.plate(len(names)), self.tile.seat(len(names), seat.number)
        fill, edge, ink = _PLATES[seat.standing]
        if seat.asked:
            edge = theme.ATTENTION
        elif seat.asked is False:
            ink = blend(ink, fill, 0.55)
        self._image(at, self.pictures.plate((width, height), fill, edge))
        tall = height >= px(40)
        if tall:
            digits, number_font, pixels = px(26), face(px(12)), px(15)
        else:
            digits, number_font, pixels = px(16), face(px(11)), px(13)
        if seat.number > 9:
            digits += px(4)
        left, space, y = at.x - width // 2, width - digits - px(5), at.y
        self._text(Point(left + digits // 2 + px(1), at.y), str(seat.number), number_font, theme.FAINT)
        if tall and seat.detail:
            y -= px(9)
            detail, small = squeezed(self.canvas, seat.detail, px(12), space)
            self._text(Point(left + digits, at.y + px(10)), detail, small, blend(ink, fill, 0.35), "w")
        if seat.standing == "dead":
            name, font = squeezed(self.canvas, seat.name, pixels, space)
        else:
            font = face(pixels, bold=tall)
            name = short_name(self.canvas, seat.name, names, font, space)
        self._text(Point(left + digits, y), name, font, ink, "w")
        if seat.pinned:
            self._image(Point(left + width - px(5), at.y - height // 2 + px(3)), self.pictures.pin())

    def _dot(self, seat: SeatLook, size: int) -> None:
        if seat.standing not in _DOTS:
            return
        fill = _DOTS[seat.standing]
        if seat.pinned and seat.standing == "playing":
            fill = theme.SERIES[2]
        if seat.asked is False:
            fill = blend(fill, theme.PANEL, 0.7)
        edge = fill
        if seat.asked:
            edge = theme.ATTENTION
        elif seat.standing == "free":
            edge = theme.FAINT
        self._image(self.tile.seat(size, seat.number), self.pictures.plate(self.tile.plate(size), fill, edge))

    def _disc(self, disc: Disc, number: int, size: int) -> None:
        """Towards the middle from a seat at the side; beside one at the top or the bottom."""
        (width, height), at = self.tile.plate(size), self.tile.seat(size, number)
        side, gap = px(18), px(-3)
        if height >= px(40):
            side, gap = px(26), px(4)
        step = (width + side) // 2 + gap
        at_an_end = size > 2 and min(number, size + 1 - number) in (1, (size + 1) // 2)
        on_the_right = at.x >= self.tile.width // 2
        if at_an_end != on_the_right:
            step = -step
        where = Point(at.x + step, at.y)
        label, colour = _DISCS[disc]
        self._image(where, self.pictures.plate((side, side), colour, theme.WINDOW))
        font = face(side * 2 // 3, True)
        if len(str(label)) > 1:
            font = face(side // 2, True)
        self._text(where, str(label), font, theme.INK)

    def _title(self, look: TableLook, middle: Point) -> None:
        large, small, line = face(px(22), True), px(11), px(14)
        if self.tile.width > px(380):
            large, small, line = face(px(34), True), px(14), px(20)
        space = self.tile.width - 2 * self.tile.plate(len(look.seats))[0] - px(16)
        y = middle.y - line // 2
        if look.name:
            y = middle.y - line
        self._text(Point(middle.x, y), look.number, large, theme.TEXT)
        y += line // 3
        if look.name:
            y += line
            self._text(
                Point(middle.x, y),
                fitted(self.canvas, look.name, face(small), space),
                face(small),
                theme.TEXT,
            )
        ink = _ON_FELT
        if look.tone != "quiet":
            ink = blend(theme.TONES[look.tone], "#ffffff", 0.25)
        self._text(Point(middle.x, y + line), *squeezed(self.canvas, look.news, small, space), ink)

    def _number(self, look: TableLook, middle: Point) -> None:
        ink = theme.TEXT
        if look.tone != "quiet":
            ink = blend(theme.TONES[look.tone], "#ffffff", 0.35)
        self._text(middle, look.number, face(max(px(10), self.tile.height // 4), True), ink)

    def _image(self, at: Point, image: object) -> None:
        self.canvas.create_image(self.origin.x + at.x, self.origin.y + at.y, image=image, tags=self.tag)

    def _text(
        self, at: Point, text: str, font: Font, ink: str, anchor: Literal["w", "center"] = "center"
    ) -> None:
        if text:
            x, y = self.origin.x + at.x, self.origin.y + at.y
            self.canvas.create_text(x, y, text=text, font=font, fill=ink, anchor=anchor, tags=self.tag)
