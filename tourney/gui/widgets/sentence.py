"""A sentence with controls in it, laid out in the order of its message so that it can be translated."""

import re
import tkinter as tk

from tourney.gui.widgets import theme
from tourney.gui.widgets.shapes import text_width
from tourney.gui.widgets.theme import background, font, px

_SLOT = "\ue000{}\ue001"
_PIECES = re.compile("\ue000([^\ue001]*)\ue001|([^ \ue000]+)")


class Sentence(tk.Canvas):
    """`say(_("Start at {time}", time=sentence.slot("start", entry)))`, where the entry is its child.

    It takes the width it is given (so fill it) and wraps. Controls that the text leaves out are hidden.
    """

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=px(36), bg=background(parent), highlightthickness=0)
        self.text = ""
        self.fields: dict[str, tk.Widget] = {}
        """The controls in view, by name."""
        self._controls: dict[str, tk.Widget] = {}
        self._pieces: list[str | tk.Widget] = []
        self._arranged_for: object = None
        self.bind("<Configure>", lambda _event: self._arrange())

    def slot(self, name: str, control: tk.Widget) -> str:
        """What to put in the message's slot to have the control stand there."""
        if name not in self._controls:
            self._controls[name] = control
            control.bind("<Configure>", lambda _event: self._arrange(), add=True)
        return _SLOT.format(name)

    def say(self, text: str) -> None:
        if text == self.text:
            return
        self.text, self.fields, self._pieces = text, {}, []
        for name, word in _PIECES.findall(text):
            if word:
                self._pieces.append(word)
                continue
            self.fields[name] = self._controls[name]
            self._pieces.append(self._controls[name])
            tk.Misc.lift(self._controls[name])  # Tab follows the stacking order
        for name, control in self._controls.items():
            if name not in self.fields:
                control.place_forget()
        self._arrange()

    def _width_of(self, piece: str | tk.Widget) -> int:
        if isinstance(piece, str):
            return text_width(self, piece, font())
        return piece.winfo_reqwidth()

    def _arrange(self) -> None:
        width, widths = self.winfo_width(), [self._width_of(piece) for piece in self._pieces]
        if width <= 1 or self._arranged_for == (self.text, width, widths):
            return
        self._arranged_for = (self.text, width, widths)
        self.delete("all")
        x, middle = 0, px(18)
        for piece, needed in zip(self._pieces, widths, strict=True):
            if x and x + needed > width:
                x, middle = 0, middle + px(40)
            if isinstance(piece, str):
                self.create_text(x, middle, text=piece, font=font(), fill=theme.TEXT, anchor="w")
                x += needed + px(4)
                continue
            if x:
                x += px(3)
            piece.place(x=x, y=middle, anchor="w")
            x += needed + px(7)
        self.configure(height=middle + px(18))
