"""The list of screens down the left of the window."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from tourney.gui.widgets import Box, Button, Caption, Label, px, system, theme
from tourney.gui.widgets.shapes import spade
from tourney.text import Message, _

ScreenKey = Literal[
    "desk",
    "structure",
    "money",
    "tables",
    "play",
    "print",
    "tournaments",
    "players",
    "league",
    "tools",
    "settings",
    "help",
]
"""Saved in preferences, so none may change."""


class Link(Struct, frozen=True):
    key: ScreenKey
    title: Message
    shortcut: str


class Section(Struct, frozen=True):
    title: Message | None
    """One without a title stands at the foot."""
    links: Sequence[Link]


class Sidebar(Box):
    """It is drawn before there is an app, and leads nowhere until one sets `on_screen` and `on_menu`."""

    def __init__(self, parent: tk.Misc, sections: Sequence[Section]) -> None:
        super().__init__(parent, theme.SIDEBAR)
        self.on_screen: Callable[[ScreenKey], object] = lambda key: None
        self.on_menu: Callable[[], object] = lambda: None
        self.configure(padx=px(10), pady=px(12))
        self.pack_propagate(False)
        brand = Label(self, " tourney", "heading")
        brand.configure(image=spade(self, theme.GO, px(18)), compound="left")
        brand.pack(anchor="w", padx=px(12), pady=(px(10), px(4)))
        self.menu_button = Button(
            self, _("Menu"), lambda: self.on_menu(), kind="quiet", key="F10", align="left"
        )
        self.menu_button.pack(side="bottom", fill="x")
        self._buttons: dict[ScreenKey, Button] = {}
        self._tournament = Label(self, "", "small", "quiet", fit=True)
        self._tournament.pack(fill="x", padx=(px(12), 0))
        for section in sections:
            self._add(section)
        widest = max(button.winfo_reqwidth() for button in (self.menu_button, *self._buttons.values()))
        self.configure(width=max(px(160), widest + px(20)))

    def _add(self, section: Section) -> None:
        box, height = Box(self), 36
        if section.title:
            box.pack(fill="x")
            Caption(box, str(section.title)).pack(anchor="w", padx=px(12), pady=(px(18), px(6)))
        else:
            box.pack(side="bottom", fill="x")
            height = 32
        for link in section.links:
            pick = partial(self._picked, link.key)
            button = Button(box, str(link.title), pick, kind="quiet", align="left", height=height)
            button.tip = system.key_label(link.shortcut)
            button.pack(fill="x")
            self._buttons[link.key] = button

    def name_tournament(self, name: str) -> None:
        self._tournament.set(name)

    def mark(self, current: ScreenKey) -> None:
        for key, button in self._buttons.items():
            button.set(kind="chosen" if key == current else "quiet")

    def _picked(self, key: ScreenKey) -> None:
        self.on_screen(key)
