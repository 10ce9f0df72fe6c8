"""A plain chart of lines or bars."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from tourney.gui.widgets import theme
from tourney.gui.widgets.shapes import fitted, rounded, text_width
from tourney.gui.widgets.theme import background, font, px
from tourney.text import Message, decimal_text

Point = tuple[float, float]


@dataclass(frozen=True)
class Series:
    """Points in order of x. With `steps`, a value holds until the next point."""

    name: str
    points: Sequence[Point]
    colour: str = ""
    steps: bool = False


# Translators: the shortest way to write billions, millions and thousands, for the axis of a chart.
_LARGE = ((1e9, Message("{number}B")), (1e6, Message("{number}M")), (1e3, Message("{number}k")))


def short_number(value: float) -> str:
    for size, pattern in _LARGE:
        if abs(value) >= size:
            return pattern.format(number=_significant(value / size, 3))
    return _significant(value, 4)


def _significant(value: float, digits: int) -> str:
    return decimal_text(float(f"{value:.{digits}g}"), 8, trim=True)


def round_ticks(low: float, high: float, about: int) -> list[float]:
    """Round numbers, evenly spaced, from at most `low` to at least `high`."""
    rough = (high - low or abs(high) or 1) / max(1, about)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(low / step)
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


class Chart(tk.Canvas):
    """Call `lines` or `bars`; it redraws itself to fit its size."""

    def __init__(self, parent: tk.Misc, height: int = 200, empty: str = "") -> None:
        super().__init__(
            parent, width=px(200), height=px(height), bg=background(parent), highlightthickness=0
        )
        self.series: Sequence[Series] = ()
        self._empty, self._log = empty, False
        self._groups: Sequence[str] = ()
        self._marks: Sequence[tuple[float, str]] = ()
        self._x_text: Callable[[float], str] = short_number
        self._y_text: Callable[[float], str] = short_number
        self.bind("<Configure>", lambda _event: self._draw())

    def lines(
        self,
        series: Sequence[Series],
        *,
        x_text: Callable[[float], str] = short_number,
        y_text: Callable[[float], str] = short_number,
        log: bool = False,
        marks: Sequence[tuple[float, str]] = (),
    ) -> None:
        """`marks` are labelled upright lines, such as (minutes, "now")."""
        self.series, self._groups, self._marks, self._log = series, (), marks, log
        self._x_text, self._y_text = x_text, y_text
        self._draw()

    def bars(
        self,
        groups: Sequence[str],
        values: dict[str, Sequence[float]],
        *,
        y_text: Callable[[float], str] = short_number,
    ) -> None:
        """For each group, one bar from each named list of values."""
        self.series = [Series(name, list(enumerate(heights))) for name, heights in values.items()]
        self._groups, self._marks, self._log, self._y_text = groups, (), False, y_text
        self._draw()

    def _draw(self) -> None:
        self.delete("all")
        points = [point for series in self.series for point in series.points]
        if not points or self.winfo_width() <= 1:
            self._write(self.winfo_width() / 2, self.winfo_height() / 2, self._empty)
            return
        top, bottom = self._draw_legend(), self.winfo_height() - px(24)
        y_ticks = self._y_ticks([y for _, y in points], (bottom - top) // px(40))
        left = max(text_width(self, self._y_text(y), font("caption")) for y in y_ticks) + px(10)
        self._box = (left, top, self.winfo_width() - px(16), bottom)
        self._ys = (y_ticks[0], y_ticks[-1])
        xs = [x for x, _ in points]
        self._xs = (min(xs), max(xs))
        if self._groups:
            self._xs = (-0.5, len(self._groups) - 0.5)
        for y in y_ticks:
            self.create_line(left, self._y(y), self._box[2], self._y(y), fill=theme.LINE)
            self._write(left - px(8), self._y(y), self._y_text(y), "e")
        if self._groups:
            self._draw_bars()
        else:
            self._draw_lines()

    def _y_ticks(self, ys: list[float], about: int) -> list[float]:
        if not self._log:
            return round_ticks(min(0, *ys), max(0, *ys), about)
        low = math.floor(math.log10(min((y for y in ys if y > 0), default=1)))
        return [10.0**n for n in range(low, max(low + 1, math.ceil(math.log10(max(1, *ys)))) + 1)]

    def _x(self, x: float) -> float:
        low, high = self._xs
        share = 0.5
        if high > low:
            share = (x - low) / (high - low)
        return self._box[0] + (self._box[2] - self._box[0]) * share

    def _y(self, y: float) -> float:
        low, high = self._ys
        if self._log:
            y, low, high = math.log(max(y, low)), math.log(low), math.log(high)
        share = (y - low) / (high - low)
        return self._box[3] - (self._box[3] - self._box[1]) * share

    def _colour(self, n: int) -> str:
        return self.series[n].colour or theme.SERIES[n % len(theme.SERIES)]

    def _write(self, x: float, y: float, text: str, anchor: Literal["w", "center", "e"] = "center") -> None:
        self.create_text(x, y, text=text, font=font("caption"), fill=theme.QUIET, anchor=anchor)

    def _draw_legend(self) -> int:
        """Returns where the plot can begin."""
        x, y = 0, px(8)
        named = [(n, series.name) for n, series in enumerate(self.series[:12]) if series.name]
        for n, name in named:
            text = fitted(self, name, font("caption"), px(160))
            width = text_width(self, text, font("caption")) + px(30)
            if x and x + width > self.winfo_width():
                x, y = 0, y + px(18)
            rounded(self, (x, y - px(5), x + px(10), y + px(5)), self._colour(n), radius=px(3))
            self._write(x + px(15), y, text, "w")
            x += width
        if named:
            y += px(22)
        return y

    def _draw_lines(self) -> None:
        left, top, right, bottom = self._box
        for x in round_ticks(*self._xs, max((right - left) // px(80), 3)):
            if self._xs[0] <= x <= self._xs[1]:
                self._write(self._x(x), bottom + px(14), self._x_text(x))
        for x, text in self._marks:
            self.create_line(self._x(x), top, self._x(x), bottom, fill=theme.FAINT, dash=(3, 3))
            if self._x(x) > (left + right) / 2:
                self._write(self._x(x) - px(5), bottom - px(10), text, "e")
            else:
                self._write(self._x(x) + px(5), bottom - px(10), text, "w")
        for n, series in enumerate(self.series):
            path: list[Point] = []
            for x, y in series.points:
                if series.steps and path:
                    path.append((self._x(x), path[-1][1]))
                path.append((self._x(x), self._y(y)))
            if path:
                self.create_line([*path, path[-1]], fill=self._colour(n), width=px(2), capstyle="round")

    def _draw_bars(self) -> None:
        spacing = self._x(1) - self._x(0)
        width = min(spacing * 0.75 / len(self.series), px(40))
        for group, name in list(enumerate(self._groups))[:: math.ceil(px(48) / max(spacing, 1))]:
            text = fitted(self, name, font("caption"), max(px(44), round(spacing) - px(4)))
            self._write(self._x(group), self._box[3] + px(14), text)
        for n, series in enumerate(self.series):
            for x, y in series.points:
                left = self._x(x) + (n - len(self.series) / 2) * width
                right = left + max(1, width - px(2))
                self.create_rectangle(left, self._y(y), right, self._y(0), fill=self._colour(n), width=0)
