"""A sheet's real pages, one at a time. They are made and drawn away from the window's thread."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from tourney.errors import Refused
from tourney.gui.shell.background import Background, Progress
from tourney.gui.widgets.picture import PictureView
from tourney.text import _

if TYPE_CHECKING:
    from tourney.sheets.preview import PagePicture
    from tourney.sheets.render import PreparedSheet

    Drawn = tuple[PagePicture, list[str]] | Exception

MakePdf = Callable[[], tuple[bytes, list[str]]]


class PrintPreview(PictureView):
    """One page is worked on at a time: what is asked for meanwhile waits, and only the latest is done."""

    def __init__(self, parent: tk.Misc, background: Background, on_change: Callable[[], object]) -> None:
        super().__init__(parent, self._draw)
        self.index = self.pages = 0
        self.notes: list[str] = []
        self.refusal: Refused | None = None
        self._background, self._on_change = background, on_change
        self._make_pdf: MakePdf | None = None
        self._zoomed = self._working = self._outdated = False

    def start_over(self) -> None:
        """For another sheet. The last one must not stay in sight under the new one's name."""
        self.index = self.pages = 0
        self.notes = []
        self.say(_("Making the sheet…"))

    def load(self, sheet: PreparedSheet) -> None:
        self._make_pdf, self.refusal = cache(sheet.pdf), None
        self._draw()

    def refuse(self, refusal: Refused) -> None:
        self.start_over()
        self._make_pdf, self.refusal, self._outdated = None, refusal, True
        self.say(str(refusal))
        self._on_change()

    def turn(self, step: int) -> None:
        self.index += step
        self.to_top()
        self._draw()
        self._on_change()

    def zoom(self, zoomed: bool) -> None:
        self._zoomed = zoomed
        self._draw()

    def _draw(self) -> None:
        self._outdated = True
        if self._working or self._make_pdf is None:
            return
        self._working, self._outdated = True, False
        width, height = self.space
        if self._zoomed:
            height = 2 * width  # more than any page needs, so the width decides
        self._background.run(partial(_drawn, self._make_pdf, self.index, width, height), self._arrived)

    def _arrived(self, drawn: Drawn) -> None:
        self._working = False
        if self._outdated:
            self._draw()
        elif isinstance(drawn, Refused):
            self.refuse(drawn)
        elif isinstance(drawn, Exception):
            self.say(_("This sheet cannot be shown."))
            raise drawn
        else:
            picture, self.notes = drawn
            self.index, self.pages = picture.index, picture.pages
            self.show(picture.image)
            self._on_change()


def _drawn(make_pdf: MakePdf, index: int, width: int, height: int, _progress: Progress) -> Drawn:
    """An error is returned, so that the preview learns that the work is over."""
    try:
        from tourney.sheets.preview import page_picture

        pdf, notes = make_pdf()
        return page_picture(pdf, index, width, height), notes
    except Exception as error:
        return error
