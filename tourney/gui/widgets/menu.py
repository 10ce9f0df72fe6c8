"""Popup menus, drawn inside the window, and the controls that open them."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from tourney.errors import NeedsOverride, Refused
from tourney.gui.widgets import system, theme
from tourney.gui.widgets.button import Button, Kind, WhyNot, place_beside
from tourney.gui.widgets.keys import on_key
from tourney.gui.widgets.root import focused
from tourney.gui.widgets.shapes import fitted, icon, rounded, text_width
from tourney.gui.widgets.theme import font, px
from tourney.text.names import search_key

T = TypeVar("T")

_DOUBLE_CLICK_MS = 250
_OPTIONS_MEASURED = 20
_STRETCHED = 60
"""A choice that asks for no more than this is stretched by its parent, as in a form."""


@dataclass(frozen=True)
class MenuItem:
    """A line of a menu: it runs something, or opens `items` in the menu's place."""

    text: str
    run: Callable[[], object] | None = None
    key: str = ""
    why_not: WhyNot = None
    ticked: bool = False
    items: Sequence["MenuItem"] = ()
    name: str = ""
    """What code knows the item by, as its text changes with the language. `key` is its shortcut."""

    @property
    def enabled(self) -> bool:
        """What only a house rule stops can be chosen, and offers the override."""
        return not self.why_not or isinstance(self.why_not, NeedsOverride)


class _Spot(NamedTuple):
    """Where a menu stood in the window, and the middle of the row that was chosen in it."""

    x: int
    y: int
    width: int
    row_y: int
    clicked_at: int | None


def _likeliest(items: Sequence[MenuItem]) -> int:
    """The ticked row, or else the first that can be chosen."""
    for row, item in enumerate(items):
        if item.ticked:
            return row
    for row, item in enumerate(items):
        if item.enabled:
            return row
    return 0


def _ink(item: MenuItem) -> str:
    if not item.enabled:
        return theme.FAINT
    if item.why_not:
        return theme.ATTENTION
    return theme.TEXT


class PopupMenu(tk.Canvas):
    """Opens at once, under `owner` or at a point on the screen. Arrows, letters, Enter and Esc work in it."""

    def __init__(
        self,
        owner: tk.Misc,
        items: Sequence[MenuItem],
        at: tuple[int, int] | None = None,
        back: Callable[[], object] | None = None,
        replaces: _Spot | None = None,
    ) -> None:
        super().__init__(owner.winfo_toplevel(), bg=theme.PANEL, highlightthickness=0)
        self.items, self._owner, self._at, self._came_from = items, owner, at, focused(owner)
        self._back, self._replaces = back, replaces
        self._line, self._pad = px(32), px(6)
        self._shown = max(1, min(len(items), (self.master.winfo_height() - px(32)) // self._line, 18))
        self._top = self._current = 0
        self._clicked = False
        self.configure(width=self._width(), height=self._shown * self._line + 2 * self._pad)
        if replaces:
            self._stand_in(replaces)
        else:
            place_beside(self, owner, at)
        self._listen()
        self.highlight(_likeliest(items))
        # Tk gives neither the keyboard nor a grab to what is not on screen yet.
        self.update_idletasks()
        self.focus_set()
        if self.winfo_viewable():
            self.grab_set()

    def middle_of(self, row: int) -> int:
        return self._pad + (row - self._top) * self._line + self._line // 2

    def highlight(self, row: int) -> None:
        self._current = row % max(1, len(self.items))
        self._top = min(max(self._top, self._current - self._shown + 1), self._current)
        self._draw()

    def wheel(self, lines: int) -> bool:
        self._top = max(0, min(self._top + lines, len(self.items) - self._shown))
        self._draw()
        return True

    def close(self) -> None:
        self.unbind("<FocusOut>")
        self.destroy()
        if self._came_from is not None and self._came_from.winfo_exists():
            self._came_from.focus_set()

    def _stand_in(self, spot: _Spot) -> None:
        """At the corner of the menu before, and no further from it than it takes to be under the pointer."""
        width, height = max(self.winfo_reqwidth(), spot.width), self.winfo_reqheight()
        y = max(spot.y, spot.row_y + self._line // 2 + self._pad - height)
        x = min(spot.x, self.master.winfo_width() - width - px(8))
        y = min(y, self.master.winfo_height() - height)
        self.configure(width=width)
        self.place(x=max(0, x), y=max(0, y))
        tk.Misc.lift(self)  # a Canvas's own `lift` raises its items

    def _listen(self) -> None:
        self.bind("<Motion>", self._pointed)
        self.bind("<Button>", self._pressed)
        self.bind("<ButtonRelease-1>", self._released)
        self.bind("<Key>", self._typed)
        self.bind("<FocusOut>", lambda _event: self.destroy())
        on_key(self, lambda: self.highlight(self._current - 1), "<Up>")
        on_key(self, lambda: self.highlight(self._current + 1), "<Down>")
        on_key(self, self._choose, "<Return>", "<KP_Enter>", "<space>")
        on_key(self, self._go_in, "<Right>")
        on_key(self, self._go_back, "<Left>")
        on_key(self, self.close, "<Escape>", "<Tab>")

    def _width(self) -> int:
        texts = (f"{item.text}    {system.key_label(item.key)}" for item in self.items)
        widest = max((text_width(self, text, font()) for text in texts), default=0) + px(56)
        if self._at is None:
            widest = max(widest, self._owner.winfo_width())
        return max(px(160), min(widest, px(560)))

    def _row_at(self, event: "tk.Event[tk.Canvas]") -> int | None:
        row = (event.y - self._pad) // self._line
        if 0 <= event.x < self.winfo_width() and 0 <= row < min(self._shown, len(self.items)):
            return self._top + row
        return None

    def _pointed(self, event: "tk.Event[tk.Canvas]") -> None:
        row = self._row_at(event)
        if row is not None and row != self._current:
            self.highlight(row)

    def _pressed(self, event: "tk.Event[tk.Canvas]") -> None:
        # The second half of a double click on "Money" must not choose what has come under the pointer.
        opened = self._replaces and self._replaces.clicked_at
        if opened and 0 <= event.time - opened < _DOUBLE_CLICK_MS:
            return
        self._clicked = True
        if event.num in (2, 3):
            self.close()

    def _released(self, event: "tk.Event[tk.Canvas]") -> None:
        # The grab also brings the release of the press that opened the menu, as a double click's second.
        if not self._clicked:
            return
        row = self._row_at(event)
        if row is None:
            self.close()
        else:
            self._current = row
            self._choose(event.time)

    def _typed(self, event: "tk.Event[tk.Canvas]") -> str:
        letter = search_key(event.char)
        for row, item in enumerate(self.items):
            if letter and search_key(item.key) == letter:
                self._current = row
                self._choose()
                return "break"
        for row in [*range(self._current + 1, len(self.items)), *range(self._current)]:
            if letter and search_key(self.items[row].text).startswith(letter):
                self.highlight(row)
                break
        return "break"

    def _go_in(self) -> None:
        if self.items and self.items[self._current].items:
            self._choose()

    def _go_back(self) -> None:
        if self._back:
            self.close()
            self._back()

    def _reopen(self) -> None:
        PopupMenu(self._owner, self.items, self._at, self._back, self._replaces).highlight(self._current)

    def _choose(self, clicked_at: int | None = None) -> None:
        top = self.winfo_y()
        spot = _Spot(self.winfo_x(), top, self.winfo_width(), top + self.middle_of(self._current), clicked_at)
        self.close()
        if not self.items:
            return
        item = self.items[self._current]
        if not item.enabled:
            raise Refused(str(item.why_not))
        if item.items:
            PopupMenu(self._owner, item.items, self._at, self._reopen, spot)
        elif item.run:
            item.run()

    def _draw(self) -> None:
        width, height = self.winfo_reqwidth(), self.winfo_reqheight()
        self.delete("all")
        rounded(self, (0, 0, width, height), theme.CONTROL, theme.RAISED)
        for row in range(self._top, min(self._top + self._shown, len(self.items))):
            self._draw_item(row, width)
        if self._shown < len(self.items):
            top, bottom = (height * row // len(self.items) for row in (self._top, self._top + self._shown))
            self.create_line(width - px(4), top + px(6), width - px(4), bottom, fill=theme.FAINT, width=px(3))

    def _draw_item(self, row: int, width: int) -> None:
        item, y, right = self.items[row], self.middle_of(row), width - px(16)
        if row == self._current:
            half = self._line // 2
            rounded(self, (self._pad, y - half, width - self._pad, y + half), theme.RAISED, radius=px(5))
        text = fitted(self, item.text, font(), width - px(48))
        self.create_text(px(16), y, text=text, font=font(), fill=_ink(item), anchor="w")
        if item.ticked:
            self.create_image(right + px(4), y, image=icon(self, "tick", theme.GO), anchor="e")
        elif item.items:
            self.create_image(right + px(4), y, image=icon(self, "right", theme.QUIET), anchor="e")
        elif item.key:
            label = system.key_label(item.key)
            self.create_text(
                right, y, text=label, font=font("caption"), fill=theme.QUIET, anchor="e", tags="key"
            )


class MenuButton(Button):
    """Asks for its items each time it opens, so that they are up to date."""

    def __init__(
        self, parent: tk.Misc, text: str, items: Callable[[], Sequence[MenuItem]], *, kind: Kind = "plain"
    ) -> None:
        super().__init__(parent, text, lambda: PopupMenu(self, items()), kind=kind, mark="down")
        self.items = items
        on_key(self, self.invoke, "<Down>")


class Choice(Button, Generic[T]):
    """One of several values, each shown by its text. `choose` does not call `on_change`."""

    def __init__(
        self,
        parent: tk.Misc,
        options: Mapping[T, str],
        value: T | None = None,
        *,
        width: int = 160,
        on_change: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, "", self._open, width=width, align="left", mark="down")
        self.on_change, self._font = on_change, font()
        self.offer(options, value)
        on_key(self, self.invoke, "<Down>")

    def offer(self, options: Mapping[T, str], value: T | None = None) -> None:
        """Replaces the options, of which there must be at least one. An unknown value means the first."""
        self.options = dict(options)
        self._fit_options()
        keys = list(options)
        if value in keys:
            self.choose(keys[keys.index(value)])
        else:
            self.choose(keys[0])

    def get(self) -> T:
        return self._value

    def choose(self, value: T) -> None:
        self._value = value
        self.set(self.options[value])

    def _resize(self) -> None:
        """The width does not follow the value, so that choosing moves nothing."""

    def _fit_options(self) -> None:
        """Grows for an option that is up to half as long again, as it may be in another language."""
        width = self._least
        for text in islice(self.options.values(), _OPTIONS_MEASURED):
            needed = text_width(self, text, self._font) + self._trailing() + px(22)
            if px(_STRETCHED) < self._least and needed <= self._least * 1.5:
                width = max(width, needed)
        self.configure(width=width)

    def _open(self) -> None:
        items = self.options.items()
        PopupMenu(
            self, [MenuItem(text, partial(self._picked, v), ticked=v == self._value) for v, text in items]
        )

    def _picked(self, value: T) -> None:
        self.choose(value)
        if self.on_change:
            self.on_change()
