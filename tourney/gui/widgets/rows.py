"""What a list shows, and how one line of it is drawn."""

import re
import tkinter as tk
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from tourney.gui.widgets import theme
from tourney.gui.widgets.layout import ANCHORS, Align, by_key
from tourney.gui.widgets.shapes import fitted, icon, rounded
from tourney.gui.widgets.theme import Font, Tone, px
from tourney.text.names import search_key

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Column:
    """`stretch` columns share the spare width; where none is marked, the first takes it."""

    title: str
    width: int = 100
    align: Align = "left"
    stretch: bool = False
    editable: bool = False
    choices: Sequence[str] | Mapping[str, str] = ()
    """Texts by key, of which an edit gives the key. In a plain list each text is its own key."""
    key: str = ""
    """What code knows the column by, as its title changes with the language."""

    @property
    def options(self) -> Mapping[str, str]:
        return by_key(self.choices)


class Cell(NamedTuple):
    """A text with a tone of its own, a colour swatch before it, or a number to sort by."""

    text: str
    tone: Tone | None = None
    swatch: str = ""
    order: float | None = None


class Row(NamedTuple, Generic[K]):
    key: K
    cells: Sequence[str | Cell]
    tone: Tone = "text"

    def cell(self, column: int) -> Cell:
        cell = self.cells[column] if column < len(self.cells) else ""
        return Cell(cell) if isinstance(cell, str) else cell


CellOf = Callable[[K, int], str | Cell]


@lru_cache(maxsize=32768)
def sort_key(cell: str | Cell) -> tuple[float, list[str]]:
    """Numbers inside a text sort by size, so that seat 2-1 comes before 10-1."""
    cell = Cell(cell) if isinstance(cell, str) else cell
    text = re.sub(r"(?<=\d)[,. ](?=\d{3})", "", search_key(cell.text))
    return cell.order or 0, [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", text)]


def column_edges(columns: Sequence[Column], left: int, right: int) -> list[int]:
    """Where each column begins, and the last one ends. Short of room, all shrink alike."""
    widths = [float(px(column.width)) for column in columns]
    spare = right - left - sum(widths)
    giving = [n for n, column in enumerate(columns) if column.stretch or spare < 0] or [0]
    total = sum(widths[n] for n in giving)
    edges = [float(left)]
    for n, width in enumerate(widths):
        edges.append(edges[-1] + width + (spare * width / total if n in giving else 0))
    return [round(edge) for edge in edges]


def draw_cell(
    canvas: tk.Canvas, cell: Cell, span: tuple[int, int], y: int, align: Align, font: Font, tag: str
) -> None:
    left, right = span[0] + px(10), span[1] - px(10)
    if cell.swatch:
        rounded(canvas, (left, y - px(8), left + px(16), y + px(8)), cell.swatch, theme.FAINT, tag=tag)
        left += px(24)
    if cell.text:
        x = {"left": left, "center": (left + right) // 2, "right": right}[align]
        text = fitted(canvas, cell.text.replace("\n", " "), font, right - left + px(8))
        colour = theme.TONES[cell.tone or "text"]
        canvas.create_text(x, y, text=text, font=font, fill=colour, anchor=ANCHORS[align], tags=tag)


def draw_tick(canvas: tk.Canvas, y: int, ticked: bool, tag: str) -> None:
    box = (px(10), y - px(9), px(28), y + px(9))
    rounded(canvas, box, theme.GO if ticked else theme.CONTROL, "" if ticked else theme.FAINT, px(4), tag)
    if ticked:
        canvas.create_image(px(19), y, image=icon(canvas, "tick", theme.INK), tags=tag)
