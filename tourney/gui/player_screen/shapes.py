"""Rectangles, and the kinds of shape that a page is made of. Equal shapes look the same."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Literal, NamedTuple

from PIL.Image import Image

Weight = Literal["regular", "medium", "bold"]
Anchor = Literal["nw", "w", "center", "e"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, and what is left; likewise for the other three sides."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.height + gap) / max(count, 1)
        return [Box(self.x, self.y + row * step, self.width, step - gap) for row in range(count)]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.width + gap) / max(count, 1)
        return [Box(self.x + column * step, self.y, step - gap, self.height) for column in range(count)]


class Text(NamedTuple):
    x: int
    baseline: int
    text: str
    size: int
    weight: Weight
    colour: str


class Panel(NamedTuple):
    """A rectangle with round corners. A raised one lies over the others."""

    left: int
    top: int
    right: int
    bottom: int
    radius: int
    colour: str
    raised: bool = False


class Picture(NamedTuple):
    """The image `draw(*arguments)`, which is drawn only when it is not on the screen already."""

    x: int
    y: int
    draw: Callable[..., Image]
    arguments: tuple[Hashable, ...]
    anchor: Anchor = "nw"


class Stadium(NamedTuple):
    """A table's top. As a picture it would take 25 MB at 4K."""

    box: Box
    colour: str


class Glow(NamedTuple):
    """A pool of light in the middle of the screen, like a lamp over a table."""

    width: int
    height: int
    colour: str
    ground: str


class Backdrop(NamedTuple):
    """A photo that covers the screen, toned down towards `ground`."""

    width: int
    height: int
    path: Path
    ground: str


Shape = Text | Panel | Picture | Stadium | Glow | Backdrop
