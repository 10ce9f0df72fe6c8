"""The fixed place for things to do: a card on the Desk, and one line on the other screens."""

import tkinter as tk
from functools import partial

from tourney.gui.shell.banners import Banners
from tourney.gui.widgets import Box, Button, Card, Label, MenuButton, MenuItem, Scrolled, px, theme
from tourney.gui.widgets.button import Kind
from tourney.gui.widgets.button_row import ButtonRow
from tourney.gui.widgets.click_guard import ClickGuard
from tourney.gui.widgets.notes import Mood
from tourney.gui.widgets.shapes import text_width
from tourney.text import _, ngettext

_BUTTON_KINDS: dict[Mood, Kind] = {"go": "go", "attention": "attention", "danger": "plain"}
_CARD_WIDTH = 250
"""The least that the card has for its contents."""


class _ToDo(Card):
    """Its size never depends on what it holds, so nothing around it moves."""

    def __init__(self, parent: tk.Misc, banners: Banners, pad: tuple[int, int], outline: str = "") -> None:
        super().__init__(parent, pad, outline=outline)
        self.pack_propagate(False)
        self._banners = banners
        self._guard = ClickGuard()
        self._drawn: object = None

    def refresh(self) -> None:
        wanted = ([notice.wording for notice in self._banners.shown], self._banners.coming)
        if wanted != self._drawn:
            self._drawn = wanted
            self._rebuild()

    def _rebuild(self) -> None:
        raise NotImplementedError

    def _offers(self, parent: tk.Misc, position: int) -> list[Button]:
        """Only the first button of all has the colour, and says which key presses it."""
        shown = self._banners.shown
        notice, buttons = shown[position], []
        for number, (label, _run) in enumerate(notice.offers):
            button = Button(parent, label, partial(self._banners.accept, position, number), height=32)
            button.guard = self._guard
            buttons.append(button)
        if buttons and not any(earlier.offers for earlier in shown[:position]):
            buttons[0].set(kind=_BUTTON_KINDS[notice.mood])
            buttons[0].tip = notice.key
        return buttons

    def _cross(self, parent: tk.Misc, position: int) -> Button:
        dismiss = partial(self._banners.dismiss, position)
        cross = Button(parent, "", dismiss, kind="quiet", height=32, mark="cross", tip=_("Not now"))
        cross.guard = self._guard
        return cross


class ToDoCard(_ToDo):
    def __init__(self, parent: tk.Misc, banners: Banners) -> None:
        super().__init__(parent, banners, (0, 12))
        Label(self, _("To do"), "strong").pack(anchor="w", padx=px(16), pady=(px(2), px(6)))
        scrolled = Scrolled(self)
        scrolled.pack(fill="both", expand=True, padx=(px(16), px(2)))
        self._body = scrolled.body

    def _rebuild(self) -> None:
        self._body.clear()
        for position in range(len(self._banners.shown)):
            self._add_notice(position)
        if not self._banners.shown:
            Label(self._body, _("Nothing to do now."), tone="faint", wrap=True).pack(fill="x", pady=px(6))
        for text, time in self._banners.coming:
            line = Box(self._body)
            line.pack(fill="x", pady=px(4), padx=(0, px(6)))
            Label(line, time, tone="quiet").pack(side="right", anchor="n", padx=(px(8), 0))
            Label(line, text, wrap=True).pack(fill="x")

    def _add_notice(self, position: int) -> None:
        notice = self._banners.shown[position]
        top = Box(self._body)
        top.pack(fill="x")
        self._cross(top, position).pack(side="right", anchor="n")
        if notice.text:
            Label(self._body, notice.text, "small", wrap=True).pack(fill="x", pady=(px(2), 0))
        if self._fits_beside_title(position):
            self._offers(top, position)[0].pack(side="right", anchor="n")
        elif notice.offers:
            row = ButtonRow(self._body)
            row.pack(fill="x", pady=(px(6), 0))
            for button in self._offers(row, position):
                row.add(button)
        Label(top, notice.title, "strong", notice.mood, wrap=True).pack(fill="both", expand=True)
        Box(self._body, theme.CONTROL).pack(fill="x", pady=px(8), padx=(0, px(6)))

    def _fits_beside_title(self, position: int) -> bool:
        notice = self._banners.shown[position]
        if len(notice.offers) != 1:
            return False
        words = text_width(self, notice.title + notice.offers[0][0], theme.font("strong"))
        return words + px(64) <= px(_CARD_WIDTH)


class ToDoLine(_ToDo):
    """The most urgent thing. The others are one click away."""

    def __init__(self, parent: tk.Misc, banners: Banners) -> None:
        super().__init__(parent, banners, (16, 2), theme.PANEL)
        self.configure(height=px(44))

    def _rebuild(self) -> None:
        self.clear()
        shown = self._banners.shown
        if not shown:
            self.set_outline(theme.PANEL)
            Label(self, _("Nothing to do now."), tone="faint").pack(side="left", padx=(0, px(12)))
            for text, time in self._banners.coming[:1]:
                Label(self, f"{text} · {time}", tone="quiet").pack(side="right")
            return
        self.set_outline(theme.blend(theme.TONES[shown[0].mood], theme.PANEL, 0.5))
        Label(self, shown[0].title, "strong", shown[0].mood).pack(side="left", padx=(0, px(12)))
        row = Box(self)
        row.pack(side="right", padx=(px(8), 0))
        buttons = [*self._offers(row, 0), self._cross(row, 0)]
        if len(shown) > 1:
            more = ngettext("{count} more", "{count} more", len(shown) - 1)
            buttons.insert(0, MenuButton(row, more, self._others, kind="quiet"))
        for button in buttons:
            button.configure(height=px(32))
            button.pack(side="left", padx=(px(4), 0))
        Label(self, shown[0].text, "small", wrap=True).pack(side="left", fill="x", expand=True)

    def _others(self) -> list[MenuItem]:
        items = []
        for notice in self._banners.shown[1:]:
            items += [MenuItem(f"{notice.title}  {label}", run) for label, run in notice.offers]
            if not notice.offers:
                items.append(MenuItem(f"{notice.title}  {notice.text}"))
        return items
