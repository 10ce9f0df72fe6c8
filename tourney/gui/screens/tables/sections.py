"""Lists that share one column. Short of space, the lesser ones collapse to their captions."""

import tkinter as tk
from collections.abc import Callable, Sequence

from tourney.gui.widgets import Box, Caption, Column, ListView, Row, px
from tourney.text import _, number_text

_LINE, _HEAD, _FOOT = 32, 32, 38
_A_TABLEFUL = 10


def share_lines(wanted: Sequence[int], space: int) -> list[int]:
    """The first comes first, up to a tableful; what is left then goes round again. A scrap is no use."""
    given = [0] * len(wanted)
    for most in (_A_TABLEFUL, space):
        for n, lines in enumerate(wanted):
            share = min(lines, max(most, given[n]), space - sum(given) + given[n])
            if n == 0 or share >= min(lines, 2):
                given[n] = max(1, share)
    return given


class Section(Box):
    """A list under a caption. It takes no space while it is empty."""

    def __init__(
        self,
        parent: tk.Misc,
        clicked: Callable[["Section"], object],
        selected: Callable[[int], object],
        opened: Callable[[int], object],
    ) -> None:
        super().__init__(parent)
        self.overhead, self._lines = px(_HEAD), -1
        head = Box(self)
        head.configure(height=px(_HEAD))
        head.pack(fill="x", padx=px(8))
        self.caption, self.expand = Caption(head), Caption(head, _("Show"))
        self.caption.place(rely=1, y=-px(2), anchor="sw")
        self.expand.set(_("Show"), "go")
        for part in (head, self.caption, self.expand):
            part.bind("<Button-1>", lambda _event: clicked(self))
        self.list: ListView[int] = ListView(
            self, (), lines=1, on_open=opened, on_select=lambda: selected(self.list.selection[-1])
        )

    def add_foot(self) -> Box:
        """A row for buttons, which stays when the list is collapsed."""
        foot = Box(self)
        foot.pack(side="bottom", fill="x", padx=(px(8), 0), pady=(px(8), 0))
        self.overhead += px(_FOOT)
        return foot

    def show(
        self, caption: str, keys: Sequence[int], row: Callable[[int], Row[int]], note_width: int = 76
    ) -> None:
        if keys or self.list.order:
            self.caption.set(f"{caption} · {number_text(len(keys))}")
            self.list.set_columns([Column("", 80, stretch=True), Column("", note_width, "right")])
            self.list.show_lazily(keys, row)

    def give(self, lines: int) -> None:
        if lines == self._lines:
            return
        self._lines = lines
        if lines:
            self.list.canvas.configure(height=lines * px(_LINE))
            self.list.pack(fill="x")
            self.expand.place_forget()
        else:
            self.list.pack_forget()
            self.expand.place(relx=1, rely=1, y=-px(2), anchor="se")


class Sections(Box):
    """The earlier a section was added, the more it matters, until a click on a caption says otherwise."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._all: list[Section] = []
        self._filled: list[Section] = []
        self._first: Section | None = None
        self.pack_propagate(False)
        self.bind("<Configure>", lambda _event: self.arrange())

    def add(self, selected: Callable[[int], object], opened: Callable[[int], object]) -> Section:
        self._all.append(Section(self, self.put_first, selected, opened))
        return self._all[-1]

    def put_first(self, section: Section) -> None:
        self._first = section
        self.arrange()

    def arrange(self) -> None:
        filled = [section for section in self._all if section.list.order]
        if filled != self._filled:
            for section in self._filled:
                section.pack_forget()
            for section in filled:
                section.pack(fill="x")
            self._filled, self._first = filled, None
        ranked = sorted(filled, key=lambda section: section is not self._first)
        space = (self.winfo_height() - sum(section.overhead for section in filled)) // px(_LINE)
        shares = share_lines([len(section.list.order) for section in ranked], space)
        for section, lines in zip(ranked, shares, strict=True):
            section.give(lines)
