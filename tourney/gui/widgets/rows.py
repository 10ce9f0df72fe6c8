"""What a list shows, and how one line of it is drawn."""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from tourney.gui.widgets import theme
from tourney.gui.widgets.layout import ANCHORS, Align, by_key
from tourney.gui.widgets.shapes import fitted, icon, rounded, text_width
from tourney.gui.widgets.theme import Font, Tone, px
from tourney.text.alphabets import name_order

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
    fits: Sequence[str] = ()
    """Words of ours that its cells may hold. The column widens for them, as it does for its title."""

    @property
    def options(self) -> Mapping[str, str]:
        return by_key(self.choices)


class Cell(NamedTuple):
    """A text with a tone of its own, a colour swatch before it, or a number to sort by."""

    text: str
    tone: Tone | None = None
    swatch: str = ""
    order: float | None = None
    shorter: tuple[str, ...] = ()
    """What to say instead, in turn, where the text does not fit."""


class Row(NamedTuple, Generic[K]):
    key: K
    cells: Sequence[str | Cell]
    tone: Tone = "text"

    def cell(self, column: int) -> Cell:
        if column >= len(self.cells):
            return Cell("")
        cell = self.cells[column]
        if isinstance(cell, str):
            return Cell(cell)
        return cell


CellOf = Callable[[K, int], str | Cell]


def sort_key(cell: str | Cell) -> tuple[float, str]:
    if isinstance(cell, str):
        return 0, name_order(cell)
    return cell.order or 0, name_order(cell.text)


def toggled(keys: Iterable[K], key: K) -> list[K]:
    """The keys without this one if it is among them, and otherwise with it at the end."""
    result = list(keys)
    if key in result:
        result.remove(key)
    else:
        result.append(key)
    return result


def width_needed(widget: tk.Misc, column: Column) -> int:
    """The least at which `draw_cell` shows the column's own words whole."""
    widths = [text_width(widget, text, theme.font()) for text in column.fits]
    widths.append(text_width(widget, column.title.upper(), theme.font("caption")))
    return max(widths) + 2 * px(10) - px(8)


def column_edges(columns: Sequence[Column], left: int, right: int, needs: Sequence[int]) -> list[int]:
    """Where each column begins, and the last one ends. In too narrow a list, all shrink alike."""
    widths = [float(px(column.width)) for column in columns]
    if not widths:
        return [left]
    spare = right - left - sum(widths)
    stretching = [n for n, column in enumerate(columns) if column.stretch or spare < 0] or [0]
    total = sum(widths[n] for n in stretching)
    for n in stretching:
        widths[n] += spare * widths[n] / total
    _meet_needs(widths, needs)
    return [round(edge) for edge in accumulate(widths, initial=left)]


def _meet_needs(widths: list[float], needs: Sequence[int]) -> None:
    """Widens each column that is narrower than it needs, at the cost of the one with most to spare."""
    for n, need in enumerate(needs):
        if widths[n] >= need:
            continue
        giver = max(range(len(widths)), key=lambda other: widths[other] - needs[other])
        # One more, as edges are rounded.
        gift = max(0, min(need + 1 - widths[n], widths[giver] - needs[giver] - 1))
        widths[n] += gift
        widths[giver] -= gift


def draw_cell(
    canvas: tk.Canvas, cell: Cell, span: tuple[int, int], y: int, align: Align, font: Font, tag: str
) -> None:
    left, right = span[0] + px(10), span[1] - px(10)
    if cell.swatch:
        rounded(canvas, (left, y - px(8), left + px(16), y + px(8)), cell.swatch, theme.FAINT, tag=tag)
        left += px(24)
    if cell.text:
        x = {"left": left, "center": (left + right) // 2, "right": right}[align]
        text = _fitting_text(canvas, cell, font, right - left + px(8))
        colour = theme.TONES[cell.tone or "text"]
        canvas.create_text(x, y, text=text, font=font, fill=colour, anchor=ANCHORS[align], tags=tag)


def _fitting_text(canvas: tk.Canvas, cell: Cell, font: Font, width: int) -> str:
    text = cell.text
    for shorter in cell.shorter:
        if text_width(canvas, text, font) <= width:
            break
        text = shorter
    return fitted(canvas, text.replace("\n", " "), font, width)


def draw_tick(canvas: tk.Canvas, y: int, ticked: bool, tag: str) -> None:
    box = (px(10), y - px(9), px(28), y + px(9))
    if ticked:
        rounded(canvas, box, theme.GO, "", px(4), tag)
        canvas.create_image(px(19), y, image=icon(canvas, "tick", theme.INK), tags=tag)
    else:
        rounded(canvas, box, theme.CONTROL, theme.FAINT, px(4), tag)
