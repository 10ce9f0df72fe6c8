"""Boxes, cards and text. Every widget takes its background from its parent."""

import tkinter as tk
from collections.abc import Iterable, Mapping
from typing import Literal

from customtkinter import CTkFrame

from tourney.gui.widgets import theme
from tourney.gui.widgets.shapes import fitted
from tourney.gui.widgets.theme import Style, Tone, background, px

Align = Literal["left", "center", "right"]
ANCHORS: dict[Align, Literal["w", "center", "e"]] = {"left": "w", "center": "center", "right": "e"}


def by_key(texts: Iterable[str] | Mapping[str, str]) -> Mapping[str, str]:
    """Texts that come without keys are their own keys."""
    if isinstance(texts, Mapping):
        return texts
    return {text: text for text in texts}


class Box(tk.Frame):
    """An invisible container."""

    def __init__(self, parent: tk.Misc, colour: str = "") -> None:
        super().__init__(parent, background=colour or background(parent))

    def clear(self) -> None:
        for child in self.winfo_children():
            child.destroy()


class Card(Box):
    """A rounded surface with padding. Its children are packed or gridded straight into it."""

    def __init__(
        self,
        parent: tk.Misc,
        pad: int | tuple[int, int] = 16,
        colour: str = theme.PANEL,
        outline: str = "",
        radius: int = 10,
    ) -> None:
        super().__init__(parent, colour)
        if isinstance(pad, int):
            pad = (pad, pad)
        across, down = pad
        self.configure(padx=px(across), pady=px(down))
        self._surface = CTkFrame(
            self,
            fg_color=colour,
            bg_color=background(parent),
            corner_radius=px(radius),
            border_width=px(1) if outline else 0,
            border_color=outline or colour,
        )
        # A CTkFrame is drawn at even sizes only, so its edge may fall one pixel short.
        self._surface.place(x=0, y=0, relwidth=1, relheight=1, bordermode="outside")

    def set_outline(self, colour: str) -> None:
        self._surface.configure(border_color=colour)

    def clear(self) -> None:
        for child in self.winfo_children():
            if child is not self._surface:
                child.destroy()


class Label(tk.Label):
    """Text. With `wrap` or `fit` it takes the width it is given (so fill it), and wraps or is cut to that."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str = "",
        style: Style = "body",
        tone: Tone = "text",
        *,
        wrap: bool = False,
        fit: bool = False,
        align: Align = "left",
    ) -> None:
        super().__init__(
            parent, text=text, font=theme.font(style), fg=theme.TONES[tone], bg=background(parent)
        )
        self.configure(anchor=ANCHORS[align], justify=align, borderwidth=0, padx=0, pady=0)
        self.text, self._tone, self._font, self._fit = text, tone, theme.font(style), fit
        if wrap or fit:
            # Left to itself, a label would widen its parent until all its text is on one line.
            self.configure(width=1)
        if fit:
            self.bind("<Configure>", lambda _event: self._write())
        elif wrap:
            self.bind("<Configure>", lambda event: self._wrap(event.width))

    def set(self, text: str, tone: Tone | None = None) -> None:
        if (text, tone or self._tone) != (self.text, self._tone):
            self.text, self._tone = text, tone or self._tone
            self._write()

    def _write(self) -> None:
        text = self.text
        if self._fit:
            text = fitted(self, text, self._font, self.winfo_width())
        self.configure(text=text, fg=theme.TONES[self._tone])

    def _wrap(self, width: int) -> None:
        self.configure(wraplength=max(width, px(60)))


class Caption(Label):
    """The small capitals above a figure or a section."""

    def __init__(self, parent: tk.Misc, text: str = "") -> None:
        super().__init__(parent, text.upper(), "caption", "quiet")

    def set(self, text: str, tone: Tone | None = None) -> None:
        super().set(text.upper(), tone)


class Figure(Box):
    """A caption over a value, which may trail off in a quiet note: PLAYERS, 15, of 22."""

    def __init__(self, parent: tk.Misc, caption: str, value: str = "") -> None:
        super().__init__(parent)
        self.caption = Caption(self, caption)
        self.value = Label(self, value, "figure")
        self.note = Label(self, "", "figure", "quiet")
        self.caption.pack(anchor="w")
        self.value.pack(side="left")
        self.note.pack(side="left")

    @property
    def width(self) -> int:
        """What it needs, known before Tk has laid it out."""
        return max(self.caption.winfo_reqwidth(), self.value.winfo_reqwidth() + self.note.winfo_reqwidth())

    def set(self, value: str, note: str = "", tone: Tone = "text") -> None:
        self.value.set(value, tone)
        if note:
            note = f" {note}"
        self.note.set(note)


class Rule(Box):
    """A thin line across."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, theme.LINE)
        self.configure(height=px(1))
