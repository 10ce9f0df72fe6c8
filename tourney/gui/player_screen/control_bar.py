"""A strip of buttons over the foot of a player screen. It fades in and out, and has no timer while hidden."""

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tourney.gui.widgets import fitted, rounded, text_width, theme
from tourney.gui.widgets.theme import blend

FADE_STEPS = 6
FADE_STEP_MS = 35
DEAF_S = 0.45
"""New buttons ignore clicks for this long, so that neither half of a double click can land on one."""
COLUMNS = 5
_LINES_OF_TEXT = 42
"""The screen's height in the bar's text size, so that it reads from a sofa."""

_Box = tuple[int, int, int, int]


class BarButton(NamedTuple):
    text: str
    run: Callable[[], object]


class BarContent(NamedTuple):
    """A line of text, over a grid of `choices`, over a row of `buttons`."""

    text: str
    buttons: Sequence[BarButton]
    choices: Sequence[BarButton] = ()


class ControlBar(tk.Canvas):
    """`Button` cannot fade or grow with the screen, so the bar paints its own."""

    def __init__(self, screen: tk.Misc, behind: tk.Misc) -> None:
        super().__init__(screen, highlightthickness=0, borderwidth=0)
        self.content = BarContent("", ())
        self.boxes: list[tuple[BarButton, _Box]] = []
        self._behind = behind
        self._step = self._wanted_step = 0
        self._fading = ""
        self._listens_from = 0.0
        self._hovered: _Box | None = None
        self._pressed: _Box | None = None
        self.bind("<Motion>", lambda event: self._hover(self._box_at(event)))
        self.bind("<Leave>", lambda _event: self._hover(None))
        self.bind("<Button-1>", self._press)
        self.bind("<ButtonRelease-1>", self._release)
        # On the rest of the screen a double click leaves full screen.
        self.bind("<Double-Button-1>", self._press_again)

    @property
    def shown(self) -> bool:
        return self._wanted_step > 0

    def offer(self, content: BarContent) -> None:
        before, self.content = self.content, content
        moved = _texts(before.choices) != _texts(content.choices) or len(before.buttons) != len(
            content.buttons
        )
        if moved:
            self._listens_from = time.monotonic() + DEAF_S
        changed = moved or before.text != content.text or _texts(before.buttons) != _texts(content.buttons)
        if changed and self._step:
            self._paint()

    def fade_in(self) -> None:
        self._listens_from = time.monotonic() + DEAF_S
        self._fade_to(FADE_STEPS)

    def fade_out(self) -> None:
        self._fade_to(0)

    def destroy(self) -> None:
        if self._fading:
            self.after_cancel(self._fading)
        super().destroy()

    def _fade_to(self, step: int) -> None:
        self._wanted_step = step
        if not self._fading:
            self._fade()

    def _fade(self) -> None:
        self._fading = ""
        if self._step < self._wanted_step:
            self._step += 1
        elif self._step > self._wanted_step:
            self._step -= 1
        if self._step:
            self._paint()
        else:
            self.place_forget()
        if self._step != self._wanted_step:
            self._fading = self.after(FADE_STEP_MS, self._fade)

    def _faded(self, colour: str) -> str:
        """Tk has no see-through widgets, so each colour is mixed with that of the screen behind."""
        red, green, blue = (part >> 8 for part in self.winfo_rgb(theme.background(self._behind)))
        return blend(f"#{red:02x}{green:02x}{blue:02x}", colour, self._step / FADE_STEPS)

    def _paint(self) -> None:
        width = self._behind.winfo_width()
        size = max(12, min(self._behind.winfo_height() // _LINES_OF_TEXT, width // 64))
        font, gap, high = theme.face(size, bold=True), size // 2, size * 5 // 2
        self.delete("all")
        self.boxes = []
        top = gap
        if self.content.text:
            text = fitted(self, self.content.text, font, width - 2 * gap)
            self.create_text(width // 2, top + size, text=text, font=font, fill=self._faded(theme.TEXT))
        top += 2 * size + gap
        choices = self.content.choices
        for first in range(0, len(choices), COLUMNS):
            row = choices[first : first + COLUMNS]
            self._lay_out(row, [(width - gap) // COLUMNS - gap] * len(row), top, high, gap)
            top += high + gap
        widths = [text_width(self, button.text, font) + 2 * size for button in self.content.buttons]
        squeeze = min(1.0, (width - gap * (len(widths) + 1)) / max(1, sum(widths)))
        self._lay_out(self.content.buttons, [int(each * squeeze) for each in widths], top, high, gap)
        for button, box in self.boxes:
            self._paint_button(button, box, font)
        self.configure(background=self._faded(theme.SIDEBAR))
        self.place(x=0, rely=1, relwidth=1, height=top + high + 2 * gap, anchor="sw")

    def _lay_out(self, row: Sequence[BarButton], widths: list[int], top: int, high: int, gap: int) -> None:
        left = (self._behind.winfo_width() - sum(widths) - gap * (len(row) - 1)) // 2
        for button, wide in zip(row, widths, strict=True):
            self.boxes.append((button, (left, top, left + wide, top + high)))
            left += wide + gap

    def _paint_button(self, button: BarButton, box: _Box, font: theme.Font) -> None:
        left, top, right, bottom = box
        fill = theme.CONTROL
        if box == self._hovered:
            fill = theme.RAISED
        rounded(self, box, self._faded(fill), radius=(bottom - top) // 5)
        text = fitted(self, button.text, font, right - left - 8)
        self.create_text(
            (left + right) // 2, (top + bottom) // 2, text=text, font=font, fill=self._faded(theme.TEXT)
        )

    def _box_at(self, event: "tk.Event[tk.Canvas]") -> _Box | None:
        for _button, (left, top, right, bottom) in self.boxes:
            if left <= event.x < right and top <= event.y < bottom:
                return left, top, right, bottom
        return None

    def _hover(self, box: _Box | None) -> None:
        if box != self._hovered:
            self._hovered = box
            if self._step:
                self._paint()

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        self._pressed = None
        if self.shown and time.monotonic() >= self._listens_from:
            self._pressed = self._box_at(event)

    def _press_again(self, event: "tk.Event[tk.Canvas]") -> str:
        self._press(event)
        return "break"

    def _release(self, event: "tk.Event[tk.Canvas]") -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None or pressed != self._box_at(event):
            return
        buttons = [*self.content.choices, *self.content.buttons]
        for button, (_painted, box) in zip(buttons, self.boxes, strict=True):
            if box == pressed:
                button.run()
                return


def _texts(buttons: Sequence[BarButton]) -> list[str]:
    return [button.text for button in buttons]
