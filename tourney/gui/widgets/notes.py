"""What the app tells the director: an empty screen's first step, and a passing message."""

import tkinter as tk
from collections.abc import Callable
from typing import Literal, NamedTuple

from tourney.gui.widgets import theme
from tourney.gui.widgets.button import Button
from tourney.gui.widgets.layout import Box, Label
from tourney.gui.widgets.shapes import rounded, text_width
from tourney.gui.widgets.theme import font, px


class TopLeftOf(NamedTuple):
    widget: tk.Misc


class ClearOf(NamedTuple):
    panel: tk.Misc
    title: Label


Mood = Literal["go", "attention", "danger"]
Where = Literal["foot"] | TopLeftOf | ClearOf | tk.Misc
"""The foot of the window, a widget's corner, clear of a panel's words, or over the right end of a widget."""
Offer = tuple[str, Callable[[], object]]

SHADES: dict[Mood, str] = {
    "go": theme.GO_SHADE,
    "attention": theme.ATTENTION_SHADE,
    "danger": theme.DANGER_SHADE,
}
_TOAST_MS: dict[Mood, int] = {"go": 2500, "attention": 5000, "danger": 5000}


class EmptyNote(Box):
    """Says what to do first, in the middle of the space it is given."""

    def __init__(self, parent: tk.Misc, title: str, text: str = "", *offers: Offer) -> None:
        super().__init__(parent)
        self.configure(height=px(160))
        middle = Box(self)
        middle.place(relx=0.5, rely=0.42, anchor="center")
        self.heading = Label(middle, title, "heading", align="center")
        self.heading.configure(wraplength=px(640))
        self.heading.pack()
        self.detail = Label(middle, text, tone="quiet", align="center")
        self.detail.configure(wraplength=px(440))
        self.detail.pack(pady=(px(8), px(16)))
        buttons = Box(middle)
        buttons.pack()
        for number, offer in enumerate(offers):
            Button(buttons, *offer, kind="plain" if number else "go").pack(side="left", padx=px(4))


class Toast(tk.Canvas):
    """A message over the window, which leaves by itself or at a click."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, bg=theme.PANEL, highlightthickness=0)
        self.text, self._timer = "", ""
        self.bind("<Button-1>", lambda _event: self.hide())

    def show(self, text: str, mood: Mood = "go", where: Where = "foot") -> None:
        """What was done is cut to two lines, as the history has it in full. A refusal is not."""
        self.hide()
        self.text = text
        self.delete("all")
        words = self.create_text(px(18), px(10), text=text[:900], font=font(), anchor="nw", width=px(680))
        shown = text[:900]
        while mood == "go" and self.bbox(words)[3] > px(56) and " " in shown:
            shown = shown[:220].rsplit(" ", 1)[0]
            self.itemconfigure(words, text=f"{shown}…")
        right, bottom = self.bbox(words)[2:]
        width, height = right + px(18), bottom + px(10)
        rounded(self, (0, 0, width, height), SHADES[mood], theme.blend(theme.TONES[mood], SHADES[mood], 0.4))
        self.itemconfigure(words, fill=theme.TEXT)
        self.tag_raise(words)
        self.configure(width=width, height=height)
        self.stand(where)
        tk.Misc.lift(self)  # a Canvas's own `lift` raises its items
        self._timer = self.after(_TOAST_MS[mood] + 45 * len(shown), self.hide)

    def stand(self, where: Where) -> None:
        self.place_forget()
        if self.text and isinstance(where, tk.Misc):
            self.place(in_=where, relx=1, rely=0.5, x=-px(2), anchor="e", bordermode="outside")
        elif self.text and isinstance(where, TopLeftOf):
            self.place(in_=where.widget, x=px(6), y=px(6))
        elif self.text and isinstance(where, ClearOf):
            self._stand_clear(where.panel, where.title)
        elif self.text:
            self.place(relx=0.5, rely=1, y=-px(10), anchor="s")

    def _stand_clear(self, panel: tk.Misc, title: Label) -> None:
        """Beside the title if it fits there, or else above the panel."""
        self.update_idletasks()  # a panel that has just opened has no size yet
        beside = title.winfo_width() - text_width(self, title.text, font("heading")) - px(12)
        if self.winfo_reqwidth() <= beside:
            self.place(in_=title, relx=1, rely=1, y=px(3), anchor="se", bordermode="outside")
        elif self.winfo_reqheight() <= panel.winfo_rooty() - self.master.winfo_rooty():
            self.place(in_=panel, relx=0.5, anchor="s", bordermode="outside")
        else:
            self.stand("foot")

    def hide(self) -> None:
        if self._timer:
            self.after_cancel(self._timer)
        self.text = self._timer = ""
        self.place_forget()

    def destroy(self) -> None:
        self.hide()
        super().destroy()
