"""The two cards of each tab, and the running story in the side one."""

import tkinter as tk
from collections.abc import Sequence

from tourney.gui.widgets import Box, Card, Scrollbar, font, px, text_width, theme
from tourney.gui.widgets.entry import typing_style
from tourney.gui.widgets.theme import Tone
from tourney.hands import story
from tourney.hands.hand import Hand
from tourney.text import Message
from tourney.text.labels import Labels

TAB_TITLES = Labels(
    {
        "table": Message("Table"),
        "hands": Message("Hands"),
        "stacks": Message("Stacks"),
        "rehearse": Message("Rehearse"),
    }
)
_SIDE = 304
_AROUND_A_TITLE = 29
_TABS = 44

Line = tuple[str, Tone]


def side_width(widget: tk.Misc) -> int:
    """The tabs stand over the side card, so it widens for a language that gives them longer titles."""
    tabs = sum(
        text_width(widget, title, font("strong")) + px(_AROUND_A_TITLE) for title in TAB_TITLES.values()
    )
    return max(px(_SIDE), tabs)


def two_cards(tab: tk.Misc) -> tuple[Card, Card]:
    side = Card(tab, 12)
    side.configure(width=side_width(tab))
    side.pack_propagate(False)
    side.pack(side="right", fill="y", padx=(px(12), 0), pady=(px(_TABS), 0))
    main = Card(tab, (16, 12))
    main.pack(fill="both", expand=True)
    return main, side


def lines_of(hand: Hand) -> list[Line]:
    tones: dict[str, Tone] = {}
    for entry in hand.log:
        if entry[0] == "deal":
            tones[story.line(hand, entry)] = "quiet"
        elif entry[0] == "note":
            tones[story.line(hand, entry)] = "attention"
    for line in story.results(hand):
        tones[line] = "go"
    return [(line, tones.get(line, "text")) for line in story.story(hand)]


class Story(Box):
    """Lines that wrap, with the latest in view."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.lines: Sequence[Line] = ()
        self._text = text = tk.Text(self, width=1, height=1, wrap="word", **typing_style(self))
        scrollbar = Scrollbar(self, text.yview)
        text.configure(state="disabled", takefocus=False, cursor="arrow", yscrollcommand=scrollbar.set)
        text.configure(spacing1=px(4), spacing3=px(4), padx=px(4))
        text.bind("<Configure>", lambda _event: text.yview_moveto(1))
        for tone, colour in theme.TONES.items():
            text.tag_configure(tone, foreground=colour)
        scrollbar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)

    def show(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.lines = list(lines)
            self._text.configure(state="normal")
            self._text.delete("1.0", "end")
            for n, (line, tone) in enumerate(lines):
                if n:
                    self._text.insert("end", "\n")
                self._text.insert("end", line, tone)
            self._text.configure(state="disabled")
            self._text.yview_moveto(1)
