"""The fixed place for things to do: a card on the Desk, and one line on the other screens."""

import tkinter as tk
from functools import partial

from tourney.gui.shell.banners import KEY, Banners, ToDoItem
from tourney.gui.widgets import Box, Button, Card, Label, MenuButton, MenuItem, Scrolled, px, theme
from tourney.gui.widgets.button import Kind
from tourney.gui.widgets.button_row import ButtonRow
from tourney.gui.widgets.click_guard import ClickGuard
from tourney.gui.widgets.notes import Mood
from tourney.gui.widgets.shapes import text_width
from tourney.text import _, ngettext

_BUTTON_KINDS: dict[Mood, Kind] = {"go": "go", "attention": "attention", "danger": "plain"}
_FIRST_COMING_ROW = 1000
_SHORT_LABEL = 72
"""A button with no wider a label leaves the title enough room beside it."""


def _unusual_key(notice: ToDoItem) -> str:
    """The usual key is only in the button's tip, to leave room for the words."""
    if notice.key == KEY:
        return ""
    return notice.key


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
        notice, buttons = self._banners.shown[position], []
        for number, (label, _run) in enumerate(notice.offers):
            accept = partial(self._banners.accept, position, number)
            button = Button(parent, label, accept, key=_unusual_key(notice), height=32)
            button.guard = self._guard
            buttons.append(button)
        if buttons and self._is_first_offer(position):
            buttons[0].set(kind=_BUTTON_KINDS[notice.mood])
            buttons[0].tip = notice.key
        return buttons

    def _is_first_offer(self, position: int) -> bool:
        return not any(earlier.offers for earlier in self._banners.shown[:position])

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
        self._body.columnconfigure(0, weight=1)
        self._nothing = Label(self._body, _("Nothing to do now."), tone="faint", wrap=True)
        self._notices: dict[object, Box] = {}
        self._coming: list[tuple[Label, Label]] = []

    def _rebuild(self) -> None:
        """Keeps what has not changed, as making widgets would be most of the cost of an action."""
        self._show_notices()
        self._show_coming()
        if self._banners.shown:
            self._nothing.grid_remove()
        else:
            self._nothing.grid(row=0, columnspan=2, sticky="ew", pady=px(6))

    def _show_notices(self) -> None:
        before, self._notices = self._notices, {}
        for position, notice in enumerate(self._banners.shown):
            look = (position, notice.wording, self._is_first_offer(position))
            if look in before:
                self._notices[look] = before.pop(look)
            else:
                self._notices[look] = self._notice(position)
        for box in before.values():
            box.destroy()
        # Tab goes through widgets in their stacking order.
        for box in self._notices.values():
            box.lift()

    def _show_coming(self) -> None:
        coming = self._banners.coming
        while len(self._coming) < len(coming):
            what, when = Label(self._body, wrap=True), Label(self._body, tone="quiet")
            row = _FIRST_COMING_ROW + len(self._coming)
            what.grid(row=row, column=0, sticky="ew", pady=px(4))
            when.grid(row=row, column=1, sticky="ne", pady=px(4), padx=px(6))
            self._coming.append((what, when))
        while len(self._coming) > len(coming):
            for label in self._coming.pop():
                label.destroy()
        for (what, when), (text, time) in zip(self._coming, coming, strict=True):
            what.set(text)
            when.set(time)

    def _notice(self, position: int) -> Box:
        notice, box = self._banners.shown[position], Box(self._body)
        box.grid(row=position, columnspan=2, sticky="ew")
        top = Box(box)
        top.pack(fill="x")
        self._cross(top, position).pack(side="right", anchor="n")
        if notice.text:
            Label(box, notice.text, "small", wrap=True).pack(fill="x", pady=(px(2), 0))
        if self._fits_beside_title(position):
            self._offers(top, position)[0].pack(side="right", anchor="n")
        elif notice.offers:
            row = ButtonRow(box)
            row.pack(fill="x", pady=(px(6), 0))
            for button in self._offers(row, position):
                row.add(button)
        Label(top, notice.title, "strong", notice.mood, wrap=True).pack(fill="both", expand=True)
        Box(box, theme.CONTROL).pack(fill="x", pady=px(8), padx=(0, px(6)))
        return box

    def _fits_beside_title(self, position: int) -> bool:
        notice = self._banners.shown[position]
        if len(notice.offers) != 1:
            return False
        return text_width(self, notice.offers[0][0], theme.font("strong")) <= px(_SHORT_LABEL)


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
