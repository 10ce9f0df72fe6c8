"""A strip with a notice and its buttons. The app no longer shows one, but release 0.1.0 exported it."""

import tkinter as tk
from collections.abc import Callable, Sequence

from tourney.gui.widgets.button import Button, Kind
from tourney.gui.widgets.layout import Box, Card, Label
from tourney.gui.widgets.notes import SHADES, Mood, Offer
from tourney.gui.widgets.theme import px
from tourney.text import _

_BUTTON_KINDS: dict[Mood, Kind] = {"go": "go", "attention": "attention", "danger": "plain"}


class Banner(Card):
    """Only the first button, which is the likely one, has the colour and the key."""

    def __init__(
        self,
        parent: tk.Misc,
        title: str,
        text: str = "",
        offers: Sequence[Offer] = (),
        mood: Mood = "attention",
        *,
        key: str = "",
        on_dismiss: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, (16, 8), SHADES[mood])
        self.heading = Label(self, title, "strong", mood)
        self.heading.pack(side="left", padx=(0, px(12)), pady=px(7))
        row = Box(self)
        row.pack(side="right", padx=(px(8), 0))
        kind = _BUTTON_KINDS[mood]
        self.buttons = [Button(row, *offer, kind=kind, key=key, height=32) for offer in offers[:1]]
        self.buttons += [Button(row, *offer, height=32) for offer in offers[1:]]
        for button in self.buttons:
            button.pack(side="left", padx=(px(4), 0))
        if on_dismiss:
            cross = Button(row, "", on_dismiss, kind="quiet", height=32, mark="cross", tip=_("Not now"))
            cross.pack(side="left", padx=(px(4), 0))
        self.detail = Label(self, text, wrap=True)
        self.detail.pack(side="left", fill="x", expand=True)
