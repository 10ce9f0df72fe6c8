"""Where the screens and panels stand: a small panel over the page, a large one in its place."""

import tkinter as tk
from collections.abc import Iterator, Sequence

from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.panel import Panel

_COVERED = "Covered"
_MOUSE = ("<Button>", "<ButtonRelease>", "<Motion>", "<Enter>", "<MouseWheel>")


def is_covered(widget: tk.Misc) -> bool:
    """It is in sight behind a panel, and ignores the mouse."""
    return widget.bindtags()[0] == _COVERED


class PageArea(Box):
    """`stage` holds the screens. Panels are made with this as their parent, and handed to `show`."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self.stage = Box(self)
        self._in_view: list[Box] = []
        self._over: Panel | None = None
        self._covered: list[tk.Misc] = []
        # Tk has no see-through frame to catch clicks, and a grab would stop the clock's buttons too.
        for sequence in _MOUSE:
            self.bind_class(_COVERED, sequence, "break")
        self.bind_class(_COVERED, "<FocusIn>", self._keep_keyboard)
        self.bind_class(_COVERED, "<Configure>", self._cover_new_children)
        self.bind_class(_COVERED, "<Expose>", self._cover_new_children)
        self.bind("<Configure>", self._resized)
        self.show([])

    def show(self, panels: Sequence[Panel]) -> None:
        """The last panel is the one in use."""
        page = [self.stage, *(panel for panel in panels if not panel.is_small)][-1]
        wanted, self._over = [page], None
        if panels and panels[-1].is_small:
            self._over = panels[-1]
            wanted.append(self._over)
        for box in self._in_view:
            if box not in wanted:
                box.grid_remove()
        self._in_view = wanted
        self._uncover()
        page.grid(row=0, column=0, sticky="nsew")
        if self._over:
            # It shares the page's cell, so it is as tall as it needs and never taller than the page.
            self._over.grid(row=0, column=0, sticky="ew")
            self._over.lift()
            self._cover(page)

    def _resized(self, _event: object) -> None:
        """A panel centres itself when its own size changes, which the margins round it may prevent."""
        if self._over:
            self._over.grid_configure(padx=0)

    def _cover(self, parent: tk.Misc) -> None:
        for widget in _family(parent):
            if not is_covered(widget):
                widget.bindtags((_COVERED, *widget.bindtags()))
                self._covered.append(widget)

    def _uncover(self) -> None:
        for widget in self._covered:
            if widget.winfo_exists():
                widget.bindtags([tag for tag in widget.bindtags() if tag != _COVERED])
        self._covered = []

    def _cover_new_children(self, event: "tk.Event[tk.Misc]") -> None:
        """The page is kept up to date behind the panel, so it may gain a button."""
        if isinstance(event.widget, tk.Misc):
            for child in event.widget.children.values():
                if not is_covered(child):
                    self._cover(child)

    def _keep_keyboard(self, _event: object) -> None:
        if self._over:
            self._over.take_keyboard()


def _family(parent: tk.Misc) -> Iterator[tk.Misc]:
    yield parent
    for child in parent.children.values():
        yield from _family(child)
