"""A list with buttons at the end of each line. They are drawn on its canvas, so length costs nothing."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tourney.gui.widgets import theme
from tourney.gui.widgets.click_guard import ClickGuard
from tourney.gui.widgets.lists import ListView
from tourney.gui.widgets.menu import MenuItem, PopupMenu
from tourney.gui.widgets.rows import K
from tourney.gui.widgets.shapes import outlined, text_width
from tourney.gui.widgets.theme import font, px

MENU = "menu"
"""The key of the last button of every line, which opens the list's menu."""
_DOTS = "···"


class RowButton(NamedTuple):
    key: str
    text: str


class ButtonList(ListView[K]):
    """Buttons stand in slots, so that each is in the same place on every line.

    `buttons` gives a line's button, or None, for each slot. `on_button` is given the line and the key.
    """

    _line_height = 38

    def __init__(
        self,
        parent: tk.Misc,
        *,
        on_button: Callable[[K, str], object],
        on_select: Callable[[], object],
        on_open: Callable[[K], object],
        menu: Callable[[], Sequence[MenuItem]],
    ) -> None:
        super().__init__(
            parent, (), lines=3, multiple=True, sortable=True, on_select=on_select, on_open=on_open, menu=menu
        )
        self.buttons: Callable[[K], Sequence[RowButton | None]] = lambda key: ()
        self._on_button = on_button
        self._widths = [px(38)]
        self.guard = ClickGuard()
        self._pointer: tuple[int, int] | None = None
        self._hovered: tuple[K, RowButton] | None = None
        self._pressed: tuple[K, RowButton] | None = None
        self.canvas.bind("<Motion>", lambda event: self._point((event.x, event.y)))
        self.canvas.bind("<Leave>", lambda _event: self._point(None))
        self.canvas.bind("<ButtonRelease-1>", self._released)

    def set_slots(self, slots: Sequence[Sequence[str]]) -> None:
        """Each slot is given the texts that it may hold. Takes effect with the next `show`."""
        widths = [max(text_width(self, text, font("strong")) for text in texts) + px(24) for texts in slots]
        widths.append(px(38))
        if widths != self._widths:
            self._widths, self._edges = widths, []

    @property
    def room_for_columns(self) -> int:
        return self.canvas.winfo_width() - sum(self._widths) - px(4) * (len(self._widths) + 1)

    def button_boxes(self, key: K) -> dict[RowButton, tuple[int, int, int, int]]:
        """Each of a line's buttons, with its left, top, right and bottom on the canvas."""
        return self._boxes(key, self.box_of(key, 0)[1])

    def _boxes(self, key: K, top: int) -> dict[RowButton, tuple[int, int, int, int]]:
        boxes, left = {}, self.room_for_columns + px(4)
        for button, width in zip([*self.buttons(key), RowButton(MENU, _DOTS)], self._widths, strict=True):
            if button:
                boxes[button] = (left, top + px(4), left + width, top + self._line - px(4))
            left += width + px(4)
        return boxes

    def _button_at(self, x: int, y: int) -> tuple[K, RowButton] | None:
        key = self._key_at(y)
        if key is None or not self._edges:
            return None
        for button, (left, _top, right, _bottom) in self._boxes(key, 0).items():
            if left <= x < right:
                return key, button
        return None

    def _under_pointer(self) -> tuple[K, RowButton] | None:
        if self._pointer is None:
            return None
        return self._button_at(*self._pointer)

    def _point(self, pointer: tuple[int, int] | None) -> None:
        self._pointer = pointer
        hovered = self._under_pointer()
        if hovered != self._hovered:
            self._hovered = hovered
            self._paint()

    def _paint(self) -> None:
        hovered = self._under_pointer()
        if hovered != self._hovered:
            self._hovered = hovered
            self.guard.note_change()
        super()._paint()

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        self._pressed = self._button_at(event.x, event.y)
        if self._pressed is None and not self._among_buttons(event):
            super()._clicked(event)

    def _double_clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._among_buttons(event):
            self._clicked(event)
        else:
            super()._double_clicked(event)

    def _among_buttons(self, event: "tk.Event[tk.Canvas]") -> bool:
        return event.x >= self.room_for_columns

    def _released(self, event: "tk.Event[tk.Canvas]") -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None or pressed != self._button_at(event.x, event.y):
            return
        if not self.guard.allows(event.time):
            return
        key, button = pressed
        self.focus_set()
        # Not `_pick`, which would scroll a line that is half in view away from the pointer.
        if button.key != MENU or key not in self._chosen:
            self._chosen = [key]
            self._selection_changed()
        if button.key == MENU and self.menu:
            # Beside the button, so that a second click cannot choose from it.
            _left, top, right, _bottom = self.button_boxes(key)[button]
            at = (self.canvas.winfo_rootx() + right + px(4), self.canvas.winfo_rooty() + top)
            PopupMenu(self, self.menu(), at)
        else:
            self._on_button(key, button.key)

    def _look(self, key: K) -> tuple[object, ...]:
        hovered = None
        if self._hovered and self._hovered[0] == key:
            hovered = self._hovered
        return *super()._look(key), tuple(self.buttons(key)), hovered

    def _draw_row(self, key: K, top: int, tag: str) -> None:
        canvas = self.canvas
        canvas.create_line(0, top, canvas.winfo_width(), top, fill=theme.CONTROL, tags=tag)
        super()._draw_row(key, top, tag)
        for button, box in self._boxes(key, top).items():
            fill, ink = theme.PANEL, theme.blend(theme.TEXT, theme.QUIET, 0.4)
            if self._hovered == (key, button):
                fill, ink = theme.RAISED, theme.TEXT
            left, upper, right, lower = box
            picture = outlined(canvas, (right - left, lower - upper), fill, theme.RAISED, px(7))
            canvas.create_image(left, upper, image=picture, anchor="nw", tags=tag)
            x, y = (left + right) // 2, (upper + lower) // 2
            canvas.create_text(x, y, text=button.text, font=font("strong"), fill=ink, tags=tag)
