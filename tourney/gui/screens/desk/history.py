"""What has been done tonight, the latest first, with Undo and Redo."""

from __future__ import annotations

import tkinter as tk

from tourney.club.tournament import HistoryLine
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import Box, Button, Caption, Card, Cell, Column, Label, ListView, Row, px, theme
from tourney.gui.widgets.shapes import text_width
from tourney.text.dates import time_of_day

_IN_VIEW = 24
_LONGEST = 110


class History(Card):
    def __init__(self, parent: tk.Misc, app: ScreenHost) -> None:
        super().__init__(parent, (16, 14))
        self._app = app
        self.pack_propagate(False)
        top = Box(self)
        top.pack(fill="x", pady=(0, px(8)))
        Caption(top, "History").place(x=0, rely=0.5, anchor="w")
        self._redo = Button(top, "Redo", app.redo.invoke)
        self._undo = Button(top, "Undo", app.undo.invoke, key=app.undo.key)
        self._undo.pack(side="right")
        Button(self, "Whole history", self._open, kind="quiet", height=28).pack(side="bottom", fill="x")
        self._page = tk.Canvas(self, bg=theme.PANEL, highlightthickness=0)
        self._page.pack(fill="both", expand=True, pady=(0, px(4)))
        self._page.bind("<Configure>", lambda _: self._draw())
        self.lines: list[HistoryLine] = []

    def refresh(self) -> None:
        tournament = self._app.require_tournament()
        undoable, redoable = tournament.undoable(), tournament.redoable()
        self._undo.allow(self._app.undo.why_not())
        self._undo.tip, self._redo.tip = f"Undo: {undoable}", f"Redo: {redoable}"
        if redoable:
            self._redo.pack(side="right", padx=px(4))
        else:
            self._redo.pack_forget()
        if (lines := tournament.history(_IN_VIEW)) != self.lines:
            self.lines = lines
            self._draw()

    def _draw(self) -> None:
        page, font, y = self._page, theme.face(px(14)), px(4)
        width, indent = page.winfo_width(), text_width(self, "00:00  ", font)
        page.delete("all")
        for line in self.lines if width > 1 else ():
            colour = theme.FAINT if line.undone else theme.ATTENTION if line.override else theme.TEXT
            text = _marked(line, _shortened(line.text))
            words = page.create_text(
                indent, y, text=text, font=font, fill=colour, anchor="nw", width=width - indent
            )
            bottom = page.bbox(words)[3] + px(6)
            if bottom > page.winfo_height():
                page.delete(words)
                return
            page.create_text(0, y, text=time_of_day(line.at), font=font, fill=theme.QUIET, anchor="nw")
            page.create_line(0, bottom, width, bottom, fill=theme.CONTROL)
            y = bottom + px(7)

    def _open(self) -> None:
        lines = {line.id: line for line in self._app.require_tournament().history()}
        panel = self._app.panel("History", width=900, tall=True)
        detail = Label(panel.body, "", tone="quiet", wrap=True)
        detail.pack(side="bottom", fill="x", pady=(px(8), 0))
        listing: ListView[int] = ListView(panel.body, [Column("", 64), Column("", stretch=True)], lines=3)
        listing.pack(fill="both", expand=True)
        listing.show_lazily(list(lines), lambda key: _row(lines[key]))
        listing.on_select = lambda: detail.set("\n".join(_in_full(lines[key]) for key in listing.selection))
        panel.add_button("Print the log", lambda: self._app.print_sheet("log"), closes=False)


def _shortened(text: str) -> str:
    """Cut between words, as half an amount would read as another amount."""
    return text if len(text) <= _LONGEST else text[:_LONGEST].rsplit(" ", 1)[0] + "…"


def _marked(line: HistoryLine, text: str) -> str:
    return f"Undone: {text}" if line.undone else f"{text} (override)" if line.override else text


def _in_full(line: HistoryLine) -> str:
    return f"{line.text[:600]}\n{line.override}".strip()


def _row(line: HistoryLine) -> Row[int]:
    cells = [Cell(time_of_day(line.at), "quiet"), Cell(_marked(line, line.text[:300]))]
    return Row(line.id, cells, "faint" if line.undone else "attention" if line.override else "text")
