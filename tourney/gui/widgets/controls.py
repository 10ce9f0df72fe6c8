"""Tabs, switches, ticks, sliders and progress. Setting one from code does not call its `on_change`."""

import tkinter as tk
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any

from customtkinter import CTkCheckBox, CTkProgressBar, CTkSlider, CTkSwitch

from tourney.gui.widgets import theme
from tourney.gui.widgets.button import Button
from tourney.gui.widgets.keys import on_key
from tourney.gui.widgets.layout import Box, Card, Label
from tourney.gui.widgets.theme import background, px

OnChange = Callable[[], object] | None


class Tabs(Card):
    """A row of names of which one is chosen. With `titles`, the names are keys and their titles are shown."""

    def __init__(
        self,
        parent: tk.Misc,
        names: Iterable[str],
        value: str = "",
        *,
        on_change: OnChange = None,
        titles: Mapping[str, str] | None = None,
    ) -> None:
        colour = theme.PANEL
        if background(parent) == theme.PANEL:
            colour = theme.WINDOW
        super().__init__(parent, 3, colour, radius=9)
        self.on_change = on_change
        self._buttons: dict[str, Button] = {}
        for name in names:
            title = titles[name] if titles else name
            self._buttons[name] = Button(self, title, partial(self._picked, name), kind="quiet", height=30)
            self._buttons[name].pack(side="left")
        self.set(value or next(iter(self._buttons)))

    def get(self) -> str:
        return self._value

    def set(self, value: str) -> None:
        self._value = value
        for name, button in self._buttons.items():
            button.set(kind="chosen" if name == value else "quiet")

    def show_only(self, names: Collection[str]) -> None:
        wanted = [button for name, button in self._buttons.items() if name in names]
        if wanted != self.pack_slaves():
            for button in self._buttons.values():
                button.pack_forget()
            for button in wanted:
                button.pack(side="left")

    def _picked(self, name: str) -> None:
        self.set(name)
        if self.on_change:
            self.on_change()


class _Reachable(Box):
    """Gives a customtkinter control, which ignores the keyboard, a Tab stop and a ring."""

    def __init__(self, parent: tk.Misc, on_change: OnChange) -> None:
        super().__init__(parent)
        self.on_change = on_change
        self.configure(takefocus=True, padx=px(2), pady=px(2), highlightthickness=px(1))
        self.configure(highlightbackground=background(parent), highlightcolor=theme.GO)

    def _changed(self, *_: object) -> None:
        if self.on_change:
            self.on_change()


class Check(_Reachable):
    """A tick box with its text."""

    def __init__(
        self, parent: tk.Misc, text: str, value: bool = False, *, on_change: OnChange = None
    ) -> None:
        super().__init__(parent, on_change)
        self.text = text
        self._control = self._make(text="", height=px(22), bg_color=background(self), command=self._changed)
        self._control.pack(side="left")
        self.label = Label(self, text)
        self.label.pack(side="left")
        self.label.bind("<Button-1>", lambda _event: self._control.toggle())
        on_key(self, self._control.toggle, "<space>")
        self.set(value)

    def get(self) -> bool:
        return bool(self._control.get())

    def set(self, value: bool) -> None:
        if value == self.get():
            return
        if value:
            self._control.select()
        else:
            self._control.deselect()

    def wrap_within(self, width: int) -> None:
        """Breaks the text into lines if the box and its text together are wider than this."""
        for_text = width - self._control.winfo_reqwidth() - px(6)
        if for_text > px(60):
            self.label.configure(wraplength=for_text)

    def _make(self, **options: object) -> Any:
        options |= {"fg_color": theme.GO, "hover_color": theme.GO, "checkmark_color": theme.INK}
        options |= {"border_color": theme.FAINT, "border_width": px(2), "corner_radius": px(5)}
        return CTkCheckBox(self, width=px(28), checkbox_width=px(20), checkbox_height=px(20), **options)


class Switch(Check):
    """For something that takes effect at once."""

    def _make(self, **options: object) -> Any:
        options |= {"fg_color": theme.RAISED, "progress_color": theme.GO}
        options |= {"button_color": theme.TEXT, "button_hover_color": "#ffffff", "border_width": px(2)}
        return CTkSwitch(self, width=px(48), switch_width=px(40), switch_height=px(20), **options)


class Slider(_Reachable):
    """A whole number between two bounds, in steps. Both bounds can always be reached."""

    def __init__(
        self,
        parent: tk.Misc,
        least: int,
        most: int,
        value: int | None = None,
        *,
        step: int = 1,
        width: int = 200,
        on_change: OnChange = None,
    ) -> None:
        super().__init__(parent, on_change)
        self._control = CTkSlider(
            self, width=px(width), height=px(18), border_width=px(6), command=self._slid
        )
        self._control.configure(bg_color=background(self), fg_color=theme.RAISED, progress_color=theme.GO)
        self._control.configure(button_color=theme.TEXT, button_hover_color="#ffffff")
        self._control.pack(fill="x")
        self._value = least if value is None else value
        self.span(least, most, step)
        on_key(self, lambda: self._move(self._value - self._step), "<Left>", "<Down>")
        on_key(self, lambda: self._move(self._value + self._step), "<Right>", "<Up>")

    def span(self, least: int, most: int, step: int = 1) -> None:
        self._least, self._most, self._step = least, max(least, most), max(1, step)
        self.set(self._value)

    def get(self) -> int:
        return self._value

    def set(self, value: int) -> None:
        self._value = max(self._least, min(value, self._most))
        self._control.set((self._value - self._least) / max(1, self._most - self._least))

    def _slid(self, share: float) -> None:
        if share >= 1:
            self._move(self._most)
        else:
            steps = round(share * (self._most - self._least) / self._step)
            self._move(self._least + steps * self._step)

    def _move(self, value: int) -> None:
        self.set(value)
        self._changed()


class ProgressBar(Box):
    def __init__(self, parent: tk.Misc, width: int = 160) -> None:
        super().__init__(parent)
        self._bar = CTkProgressBar(self, width=px(width), height=px(6), bg_color=background(self))
        self._bar.configure(fg_color=theme.RAISED, progress_color=theme.GO)
        self._bar.pack(fill="x")
        self.set(0)

    def set(self, share: float) -> None:
        self._bar.set(share)
