"""A list whose rows are ticked, and a picker that finds a name as it is typed."""

import tkinter as tk
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Generic

from tourney.gui.widgets.entry import Entry
from tourney.gui.widgets.keys import on_key, on_return
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.lists import ListView
from tourney.gui.widgets.rows import Cell, Column, K, Row, draw_tick, toggled
from tourney.gui.widgets.theme import px
from tourney.text import _
from tourney.text.names import search_key


class TickList(ListView[K]):
    """A click or Space ticks a row; Ctrl+A ticks all or none."""

    _indent = 28

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[Column],
        *,
        lines: int = 8,
        empty: str = "",
        on_change: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, columns, lines=lines, empty=empty)
        self.on_change = on_change
        self._ticked: dict[K, None] = {}
        on_key(self.canvas, self.toggle, "<space>")
        on_key(self.canvas, self.toggle_all, "<Control-a>", "<<SelectAll>>")

    @property
    def ticked(self) -> list[K]:
        """In the order they were ticked, including any that `show` has since hidden."""
        return list(self._ticked)

    def tick(self, keys: Iterable[K]) -> None:
        """Ticks exactly these."""
        self._ticked = dict.fromkeys(keys)
        self._paint()
        if self.on_change:
            self.on_change()

    def toggle(self) -> None:
        if self.selected is not None:
            self.tick(toggled(self._ticked, self.selected))

    def toggle_all(self) -> None:
        if all(key in self._ticked for key in self.order):
            self.tick(())
        else:
            self.tick(self.order)

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        super()._clicked(event)
        if self._key_at(event.y) is not None:
            self.toggle()

    def _look(self, key: K) -> tuple[object, ...]:
        return *super()._look(key), key in self._ticked

    def _draw_row(self, key: K, top: int, tag: str) -> None:
        super()._draw_row(key, top, tag)
        draw_tick(self.canvas, top + self._line // 2, key in self._ticked, tag)


def matching(names: Mapping[K, str], typed: str, first: Collection[K] = ()) -> list[K]:
    """The exact name first, then names that begin so, then those with such a word, then any that hold it."""
    wanted = search_key(typed)
    if not wanted:
        return list(names)
    found = [key for key, name in names.items() if wanted in search_key(name)]
    return sorted(found, key=lambda key: _rank(names[key], wanted, key in first))


def _rank(name: str, wanted: str, is_first: bool) -> tuple[bool, ...]:
    name = search_key(name)
    begins_a_word = f" {wanted}" in f" {name}"
    return name != wanted, not begins_a_word, not is_first, not name.startswith(wanted)


class Picker(Box, Generic[K]):
    """Type a few letters, and the best match is selected; arrows or a click choose another.

    With `multiple`, a click or a comma ticks a name. Without `on_pick`, Enter is left to the panel.
    The keys `first` outrank all but an exact name. Where several of them fit alike, none is selected.
    """

    def __init__(
        self,
        parent: tk.Misc,
        names: Mapping[K, str],
        *,
        notes: Mapping[K, str] | None = None,
        hint: str | None = None,
        lines: int = 6,
        multiple: bool = False,
        on_change: Callable[[], object] | None = None,
        on_pick: Callable[[K], object] | None = None,
        first: Collection[K] = (),
    ) -> None:
        super().__init__(parent)
        self.on_change, self._first = on_change, first
        if hint is None:
            hint = _("Type a few letters of the name")
        self.entry = Entry(self, hint=hint, on_change=self._filter)
        self.entry.pack(fill="x", pady=(0, px(8)))
        columns = [Column("", 200), Column("", 190, "right")]
        self.matches: ListView[K]
        if multiple:
            self.matches = TickList(self, columns, lines=lines, on_change=self._changed)
            on_key(self.entry.field, self._tick, "<comma>")
        else:
            self.matches = ListView(self, columns, lines=lines, on_select=self._changed, on_open=on_pick)
        self.matches.empty = _("Nobody matches.")
        self.matches.canvas.configure(takefocus=multiple)
        self.matches.pack(fill="both", expand=True)
        on_key(self.entry.field, lambda: self.matches.step(-1), "<Up>")
        on_key(self.entry.field, lambda: self.matches.step(1), "<Down>")
        if on_pick:
            on_return(self.entry.field, partial(self._pick, on_pick))
        self.offer(names, notes)

    @property
    def value(self) -> K | None:
        return self.matches.selected

    @property
    def values(self) -> list[K]:
        """Those ticked, and the match for what is typed; with none ticked, the one the arrows reached."""
        if not isinstance(self.matches, TickList):
            return self.matches.selection
        keys = self.matches.ticked
        if self.entry.get() or (not keys and self.focus_lastfor() is self.entry.field):
            keys += self.matches.selection
        return list(dict.fromkeys(keys))

    @property
    def in_doubt(self) -> list[K]:
        """Those of `first` that fit what is typed equally well, if they are several and none is chosen."""
        wanted, order = search_key(self.entry.get()), self.matches.order
        if not wanted or not order or order[0] not in self._first or self.value is not None:
            return []
        best = _rank(self._names[order[0]], wanted, True)
        alike = [key for key in order if _rank(self._names[key], wanted, key in self._first) == best]
        if len(alike) < 2:
            return []
        return alike

    def offer(self, names: Mapping[K, str], notes: Mapping[K, str] | None = None) -> None:
        self._names, self._notes = names, notes or {}
        self.matches.show_lazily(matching(names, self.entry.get(), self._first), self._row)

    def tick(self, keys: Iterable[K]) -> None:
        assert isinstance(self.matches, TickList)
        self.matches.tick(keys)

    def focus_set(self) -> None:
        self.entry.focus_set()

    def _row(self, key: K) -> Row[K]:
        return Row(key, (self._names[key], Cell(self._notes.get(key, ""), "quiet")))

    def _pick(self, on_pick: Callable[[K], object]) -> None:
        if self.value is not None:
            on_pick(self.value)

    def _filter(self) -> None:
        self.offer(self._names, self._notes)
        self.matches.select()
        if self.entry.get() and not self.in_doubt:
            self.matches.select(*self.matches.order[:1])
        self._changed()

    def _tick(self) -> None:
        assert isinstance(self.matches, TickList)
        if self.in_doubt:
            return
        self.matches.toggle()
        self.entry.set("")
        self._filter()

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()
