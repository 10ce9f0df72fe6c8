"""The mouse on the seating chart: selecting, dragging a player, and a tip with the whole name."""

import tkinter as tk
from collections.abc import Callable, Sequence

from tourney.floor.model.records import Seat
from tourney.gui.screens.tables.chart import SeatingChart
from tourney.gui.screens.tables.geometry import Point
from tourney.gui.widgets import MenuItem, PopupMenu, fitted, font, px, rounded, text_width, theme

_SCROLL_EVERY_MS = 40


class Pointer:
    def __init__(
        self,
        chart: SeatingChart,
        *,
        describe: Callable[[Seat], str],
        clicked: Callable[[], object],
        opened: Callable[[], object],
        dropped: Callable[[Seat, Seat], object],
        menu: Callable[[], Sequence[MenuItem]],
    ) -> None:
        self._chart, self._canvas = chart, chart.canvas
        self._describe, self._clicked, self._dropped, self._menu = describe, clicked, dropped, menu
        self._held: Seat | None = None
        self._dragging = False
        self._pressed_at = self._at = Point(0, 0)
        self._timer = ""
        self._canvas.bind("<Button-1>", self._press)
        self._canvas.bind("<Double-Button-1>", lambda _event: opened())
        self._canvas.bind("<B1-Motion>", self._drag)
        self._canvas.bind("<ButtonRelease-1>", self._release)
        self._canvas.bind("<Motion>", self._hover)
        self._canvas.bind("<Leave>", lambda _event: self._canvas.delete("tip"))
        self._canvas.bind("<Unmap>", lambda _event: self.let_go())
        self._canvas.bind("<<ContextMenu>>", self._open_menu)

    def let_go(self) -> None:
        """Ends a drag and moves nobody."""
        if self._timer:
            self._canvas.after_cancel(self._timer)
        self._held, self._dragging, self._timer = None, False, ""
        self._canvas.delete("carried", "target")

    def _under(self, event: "tk.Event[tk.Canvas]") -> Seat | None:
        self._at = Point(event.x, event.y)
        if not 0 <= event.y < self._canvas.winfo_height():
            return None
        return self._chart.seat_at(event.x, event.y + self._chart.top)

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        self._chart.focus_set()
        self._held, self._pressed_at = self._under(event), self._at
        self._chart.select(self._held, scroll=False)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        self._under(event)
        held = self._held
        if held is None or held.number not in self._chart.table(held.table).players:
            return
        self._dragging |= abs(event.x - self._pressed_at.x) + abs(event.y - self._pressed_at.y) > px(6)
        if self._dragging:
            self._carry()

    def _carry(self) -> None:
        """Follows the pointer, and scrolls for as long as that is at the top or the bottom."""
        assert self._held is not None
        chart, (x, y) = self._chart, self._at
        beyond = min(0, y - px(12)) + max(0, y + px(12) - self._canvas.winfo_height())
        if self._timer:
            self._canvas.after_cancel(self._timer)
        self._timer = ""
        if beyond:
            self._timer = self._canvas.after(_SCROLL_EVERY_MS, self._carry)
            chart.scroll_to(chart.top + beyond)
        chart.ring("target", chart.seat_at(x, y + chart.top), theme.ATTENTION)
        name = chart.look(chart.table(self._held.table)).seats[self._held.number - 1].name
        self._label("carried", name, theme.GO, theme.INK)

    def _release(self, event: "tk.Event[tk.Canvas]") -> None:
        held, dragging, there = self._held, self._dragging, self._under(event)
        self.let_go()
        if held and there and dragging and there != held:
            self._dropped(held, there)
        elif held and there == held:
            self._clicked()

    def _hover(self, event: "tk.Event[tk.Canvas]") -> None:
        seat = self._under(event)
        if seat:
            self._label("tip", self._describe(seat), theme.RAISED, theme.TEXT)
        else:
            self._canvas.delete("tip")

    def _label(self, tag: str, text: str, fill: str, ink: str) -> None:
        canvas = self._canvas
        canvas.delete(tag)
        if not text:
            return
        text = fitted(canvas, text, font("small"), px(320))
        width, height = text_width(canvas, text, font("small")) + px(20), px(26)
        left = max(0, min(self._at.x + px(12), canvas.winfo_width() - width))
        top = self._at.y + px(16)
        if top + height > canvas.winfo_height():
            top = self._at.y - px(8) - height
        top += self._chart.top
        rounded(canvas, (left, top, left + width, top + height), fill, radius=px(6), tag=tag)
        canvas.create_text(
            left + width // 2, top + height // 2, text=text, font=font("small"), fill=ink, tags=tag
        )

    def _open_menu(self, event: "tk.Event[tk.Canvas]") -> None:
        self._chart.focus_set()
        self._chart.select(self._under(event), scroll=False)
        PopupMenu(self._chart, self._menu(), (event.x_root, event.y_root))
