"""What has been done tonight, the latest first, with Undo and Redo."""

from __future__ import annotations

import tkinter as tk

from tourney.club.history_line import HistoryLine
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.model import events as ev
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import Box, Button, Card, Cell, Column, Label, ListView, Row, px, theme
from tourney.gui.widgets.shapes import text_width
from tourney.text import _
from tourney.text.dates import time_of_day, widest_time

_IN_VIEW = 24
_LONGEST = 110


class History(Card):
    def __init__(self, parent: tk.Misc, app: ScreenHost) -> None:
        super().__init__(parent, (16, 12))
        self._app = app
        self.pack_propagate(False)
        top = Box(self)
        top.pack(fill="x", pady=(0, px(4)))
        Label(top, _("History"), "strong").place(x=0, rely=0.5, anchor="w")
        self._redo = Button(top, _("Redo"), app.redo.invoke, height=32)
        self._undo = Button(top, _("Undo"), app.undo.invoke, height=32)
        self._undo.pack(side="right")
        Button(self, _("Whole history"), self._open, kind="quiet", height=28).pack(side="bottom", fill="x")
        self._page = tk.Canvas(self, bg=theme.PANEL, highlightthickness=0)
        self._page.pack(fill="both", expand=True, pady=(0, px(4)))
        self._page.bind("<Configure>", lambda _event: self._paint())
        self.lines: list[HistoryLine] = []
        self._undoable: str | None = None

    def refresh(self) -> None:
        tournament = self._app.require_tournament()
        undoable, redoable = tournament.undoable(), tournament.redoable()
        self._undo.allow(self._app.undo.why_not())
        self._undo.tip, self._redo.tip = (
            _("Undo: {action}", action=undoable),
            _("Redo: {action}", action=redoable),
        )
        if redoable:
            self._redo.pack(side="right", padx=px(4))
        else:
            self._redo.pack_forget()
        lines = tournament.history(_IN_VIEW)
        if (lines, undoable) != (self.lines, self._undoable):
            self.lines, self._undoable = lines, undoable
            self._paint()

    @property
    def next_undone(self) -> HistoryLine | None:
        """It need not be the latest line, as Undo passes over starting and pausing the clock."""
        for line in self.lines:
            if not line.undone and line.text == self._undoable:
                return line
        return None

    def _paint(self) -> None:
        page, font, y = self._page, theme.face(px(14)), px(4)
        width, indent = page.winfo_width(), text_width(self, widest_time() + "  ", font)
        colours = {"faint": theme.FAINT, "attention": theme.ATTENTION, "text": theme.TEXT}
        page.delete("all")
        if width <= 1:  # Tk's width for a widget that has not been laid out yet
            return
        next_undone = self.next_undone
        for line in self.lines:
            colour = colours[_tone(line)]
            text = _marked(line, _shortened(line.text))
            words = page.create_text(
                indent, y, text=text, font=font, fill=colour, anchor="nw", width=width - indent
            )
            bottom = page.bbox(words)[3] + px(6)
            if bottom > page.winfo_height():
                page.delete(words)
                return
            page.create_text(0, y, text=time_of_day(line.at), font=font, fill=theme.QUIET, anchor="nw")
            if line is next_undone:
                note = page.create_text(indent, bottom - px(4), text=_("Undo takes this back"), anchor="nw")
                page.itemconfigure(note, font=theme.font("caption"), fill=theme.GO, width=width - indent)
                bottom = page.bbox(note)[3] + px(6)
            y = bottom + px(2)

    def _open(self) -> None:
        tournament = self._app.require_tournament()
        lines: dict[int, HistoryLine] = {}
        panel = self._app.panel(_("History"), width=900, tall=True)
        detail = Label(panel.body, "", tone="quiet", wrap=True)
        detail.pack(side="bottom", fill="x", pady=(px(8), 0))
        columns = [Column("", 19 + 9 * len(widest_time())), Column("", stretch=True)]
        listing: ListView[int] = ListView(panel.body, columns, lines=3)
        listing.pack(fill="both", expand=True)

        def show() -> None:
            lines.clear()
            lines.update((line.id, line) for line in tournament.history())
            listing.show_lazily(list(lines), lambda key: _row(lines[key]))

        def take_back() -> None:
            ask_first.refund(self._app, _purchase_on(tournament, listing.selected))

        panel.on_refresh = show
        show()
        listing.on_select = lambda: detail.set("\n".join(_in_full(lines[key]) for key in listing.selection))
        panel.add_button(_("Print the log"), lambda: self._app.print_sheet("log"), closes=False)
        panel.add_button(_("Take a purchase back"), take_back, closes=False)


def _purchase_on(tournament: Tournament, line: int | None) -> int:
    events = [event for row in tournament.standing_rows() if row.id == line for event in row.events]
    bought = [event.purchase.id for event in events if isinstance(event, ev.Bought)]
    if bought and tournament.state.purchases.keys().isdisjoint(bought):
        raise Refused(_("That has been taken back already."))
    if len(bought) != 1:
        raise Refused(_("Select a line with one purchase, or use the player's menu."))
    return bought[0]


def _shortened(text: str) -> str:
    """Cut between words, as half an amount would read as another amount."""
    if len(text) <= _LONGEST:
        return text
    return text[:_LONGEST].rsplit(" ", 1)[0] + "…"


def _marked(line: HistoryLine, text: str) -> str:
    if line.undone:
        return _("Undone: {action}", action=text)
    if line.override:
        return _("{action} (override)", action=text)
    return text


def _tone(line: HistoryLine) -> theme.Tone:
    if line.undone:
        return "faint"
    if line.override:
        return "attention"
    return "text"


def _in_full(line: HistoryLine) -> str:
    return f"{line.text[:600]}\n{line.override}".strip()


def _row(line: HistoryLine) -> Row[int]:
    cells = [Cell(time_of_day(line.at), "quiet"), Cell(_marked(line, line.text[:300]))]
    return Row(line.id, cells, _tone(line))
