"""A canvas that shows a view at whatever size it is given."""

import tkinter as tk

from tourney.gui.player_screen.frame import draw_frame
from tourney.gui.player_screen.lettering import Lettering
from tourney.gui.player_screen.painter import Painter
from tourney.gui.player_screen.rotation import Page
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Sketch
from tourney.views.public_records import PublicView
from tourney.views.tv.layouts import Side
from tourney.views.tv.look import Look
from tourney.views.tv.on_air import OnAir

TOO_SMALL = 160


class PlayerCanvas(tk.Canvas):
    def __init__(self, master: tk.Misc, arranging: bool = False) -> None:
        super().__init__(master, highlightthickness=0, borderwidth=0, background="black")
        self.painter = Painter(self, Lettering(self))
        self._font = ""
        self._arranging = arranging
        self.slot_boxes: dict[tuple[Side, int], Box] = {}

    def show(
        self, view: PublicView, look: Look, page: Page, now: int, page_age: int, on_air: OnAir | None = None
    ) -> int:
        """Gives the number of screenfuls that the page takes."""
        if self["background"] != look.theme.background:
            self.configure(background=look.theme.background)
        if look.theme.font != self._font:
            self._change_font(look.theme.font)
        size = self.winfo_width(), self.winfo_height()
        if min(size) < TOO_SMALL:
            return 1
        sketch = Sketch(*size, self.painter.lettering, look, page_age)
        sketch.arranging = self._arranging
        screenfuls = draw_frame(sketch, view, page, now, on_air)
        self.slot_boxes = sketch.slot_boxes
        self.painter.paint(sketch.shapes)
        return screenfuls

    def destroy(self) -> None:
        # Images and fonts must be freed here, on Tk's thread, not whenever the collector finds them.
        self.painter.paint(())
        self.painter.lettering.close()
        super().destroy()

    def _change_font(self, family: str) -> None:
        self.painter.paint(())
        self.painter.lettering.close()
        self.painter.lettering, self._font = Lettering(self, family), family
