"""Where each table lies in the room, and each seat at its table. All in real pixels."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tourney.gui.widgets import px

_WIDEST, _TALLEST = 1.9, 0.7
"""A tile is at most 1.9 of its height wide, and at most 0.7 of its width high."""


class Point(NamedTuple):
    x: int
    y: int


@dataclass(frozen=True)
class Tile:
    """The space that one table has."""

    width: int
    height: int

    @property
    def has_names(self) -> bool:
        return self.width >= px(232) and self.height >= px(148)

    @property
    def _aisle(self) -> int:
        return max(px(12), min(px(28), self.height // 10))

    def plate(self, size: int) -> tuple[int, int]:
        """The width and height of a seat at a table of this size; a dot where names do not fit."""
        if not self.has_names:
            dot = max(px(5), min(self.height // 6, self.height // (_rows(size) + 1)))
            return dot, dot
        pitch = (self.height - self._aisle) // max(_rows(size), 4)
        height = min(px(28), pitch - px(3))
        if pitch >= px(48):  # enough for two lines
            height = min(px(54), pitch - px(8))
        return min(px(176), round(self.width * 0.35), self.width // 5 + px(44)), height

    def felt(self, size: int) -> tuple[int, int]:
        """The seats sit on its rail."""
        width, height = self.plate(size)
        if not self.has_names:
            return self.width - 2 * width - px(2), self.height - 2 * height
        return self.width - px(12) - width * 3 // 5, self.height - self._aisle - height * 3 // 4

    def seat(self, size: int, number: int) -> Point:
        """Clockwise from the dealer, who is at the top."""
        if self.has_names:
            return self._plate_at(size, number)
        return self._dot_at(size, number)

    def _plate_at(self, size: int, number: int) -> Point:
        width, height = self.plate(size)
        row, rows = min(number, size + 1 - number) - 1, _rows(size)
        down = 0.0
        if rows > 1:
            down = 2 * row / (rows - 1) - 1
        far = (self.width - self._aisle - width) / 2
        near = min(far, max(width / 2 + px(3), far * 0.45))
        across = near + (far - near) * (1 - abs(down) ** 2.6) ** 0.5
        if 2 * number == size + 1:  # opposite the dealer
            across = 0
        elif 2 * number > size + 1:
            across = -across
        reach = (self.height - self._aisle - height) / 2
        return Point(round(self.width / 2 + across), round(self.height / 2 + down * reach))

    def _dot_at(self, size: int, number: int) -> Point:
        """At even steps along the rail: two straights and two half circles."""
        width, height = self.felt(size)
        radius = min(width, height) / 2
        straight, bend = width / 2 - radius, math.pi * radius
        along = (number - 0.5) / size * 2 * (2 * straight + bend)
        side = 1
        if along > 2 * straight + bend:
            side, along = -1, 4 * straight + 2 * bend - along
        turn = min(max(along - straight, 0), bend) / radius
        x = min(along, straight, 2 * straight + bend - along) + radius * math.sin(turn)
        return Point(round(self.width / 2 + side * x), round(self.height / 2 - radius * math.cos(turn)))


@dataclass(frozen=True)
class Grid:
    """Tiles in rows, in the middle of the room where they leave some over."""

    tile: Tile
    columns: int
    count: int
    corner: Point

    @property
    def height(self) -> int:
        return math.ceil(self.count / self.columns) * self.tile.height

    def origin(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return Point(self.corner.x + column * self.tile.width, self.corner.y + row * self.tile.height)

    def index_at(self, x: int, y: int) -> int | None:
        column, row = (x - self.corner.x) // self.tile.width, (y - self.corner.y) // self.tile.height
        index = row * self.columns + column
        if 0 <= column < self.columns and 0 <= index < self.count:
            return index
        return None

    def between(self, top: int, bottom: int) -> range:
        first, last = (max(0, y - self.corner.y) // self.tile.height for y in (top, bottom - 1))
        return range(first * self.columns, min(self.count, (last + 1) * self.columns))


def arrange(count: int, width: int, height: int, columns: int | None = None) -> Grid:
    """In so many columns; or else as large as fits, but never so small that the names go."""
    if columns is None:
        columns = columns_to_fit(count, width, height)
        if not _fitting(count, width, height, columns).has_names:
            columns = max(1, width // px(240))
    tile = _fitting(count, width, height, columns)
    scrolling = _tile(width // columns, max(height, px(152)))
    cramped = (scrolling.has_names and not tile.has_names) or tile.width < scrolling.width * 0.7
    if cramped and (count > columns * 2 or not tile.has_names):
        tile = scrolling
    rows, across = math.ceil(count / columns), min(count, columns)
    corner = Point((width - across * tile.width) // 2, max(0, (height - rows * tile.height) // 2))
    return Grid(tile, columns, count, corner)


def columns_to_fit(count: int, width: int, height: int) -> int:
    """The number of columns in which all the tables are in view, and largest."""

    def size(columns: int) -> tuple[bool, float]:
        tile = _fitting(count, width, height, columns)
        return tile.has_names, min(tile.width * _TALLEST, tile.height + px(4))

    return max(range(1, max(1, min(count, width // px(56))) + 1), key=size)


def _fitting(count: int, width: int, height: int, columns: int) -> Tile:
    return _tile(width // columns, height // max(1, math.ceil(count / columns)))


def _tile(width: int, height: int) -> Tile:
    """In steps of four pixels, so that the same few pictures serve while the window is resized."""
    height = max(px(32), min(height, round(width * _TALLEST)))
    return Tile(max(px(48), min(width, round(height * _WIDEST))) // 4 * 4, height // 4 * 4)


def _rows(size: int) -> int:
    return (size + 1) // 2
