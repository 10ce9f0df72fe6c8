"""The line under the felt that says what the table is waiting for."""

import tkinter as tk

from tourney.gui.widgets import Box, Label, font, text_width
from tourney.gui.widgets.theme import Font, Tone

ACTOR = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for the player's name in a sentence, wherever the language puts it."""


class Prompt(Box):
    """One sentence, with the name in it picked out. A long one is set smaller, and then on two lines."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._before = Label(self)
        self._actor = Label(self, tone="go")
        self._after = Label(self, wrap=True)
        self._before.pack(side="left")
        self._actor.pack(side="left")
        self._after.pack(side="left", fill="both", expand=True)
        self.pack_propagate(False)
        self.bind("<Configure>", lambda _event: self._fit())

    @property
    def text(self) -> str:
        return self._before.text + self._actor.text + self._after.text

    def show(self, sentence: str, tone: Tone = "text", actor: str = "") -> None:
        before, after = "", sentence
        if actor:
            before, _mark, after = sentence.partition(ACTOR)
        self._before.set(before, tone)
        self._actor.set(actor)
        self._after.set(after, tone)
        self._fit()

    def _fit(self) -> None:
        face = self._largest_font()
        for label in (self._before, self._actor, self._after):
            label.configure(font=face)

    def _largest_font(self) -> Font:
        for face in (font("figure"), font("body")):
            if text_width(self, self.text, face) < self.winfo_width():
                return face
        return font("small")
