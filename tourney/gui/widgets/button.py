"""The button, and the tip that says why one is disabled."""

import tkinter as tk
from collections.abc import Callable
from typing import Literal

from tourney.errors import NeedsOverride, Refused
from tourney.gui.widgets import system, theme
from tourney.gui.widgets.click_guard import ClickGuard
from tourney.gui.widgets.keys import on_key
from tourney.gui.widgets.layout import Align
from tourney.gui.widgets.open_cell import leave_open_cell
from tourney.gui.widgets.shapes import Icon, fitted, icon, rounded, text_width
from tourney.gui.widgets.theme import background, blend, font, px

Kind = Literal["plain", "go", "attention", "danger", "quiet", "chosen", "link"]
WhyNot = str | Refused | None

_COLOURS: dict[Kind, tuple[str, str]] = {
    "plain": (theme.CONTROL, theme.TEXT),
    "go": (theme.GO, theme.INK),
    "attention": (theme.ATTENTION, theme.INK),
    "danger": (theme.DANGER_SHADE, theme.DANGER),
    "quiet": ("", "#c5d0d4"),
    "link": ("", theme.GO),
    "chosen": (theme.GO_SHADE, theme.GO),
}


class Button(tk.Canvas):
    """Shows its shortcut, and is reached by Tab. A click leaves the keyboard where it was.

    It is one canvas, since CTkButton holds only one text and ignores the keyboard.
    """

    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        command: Callable[[], object],
        *,
        kind: Kind = "plain",
        key: str = "",
        width: int = 0,
        height: int = 36,
        align: Align = "center",
        mark: Icon | None = None,
        tip: str = "",
    ) -> None:
        super().__init__(
            parent, height=px(height), bg=background(parent), highlightthickness=0, takefocus=True
        )
        self.text, self.command, self.kind, self.tip = text, command, kind, tip
        self.why_not: WhyNot = None
        self.guard: ClickGuard | None = None
        """For a button that may appear where another has just been clicked."""
        self._key, self._least, self._align, self._mark = system.key_label(key), px(width), align, mark
        self._font = font("strong")
        self._hovered = self._focused = False
        self._tip = _Tip(self)
        self._resize()
        self.bind("<Configure>", lambda _event: self._draw())
        self.bind("<Enter>", lambda _event: self._hover(True))
        self.bind("<Leave>", lambda _event: self._hover(False))
        self.bind("<Unmap>", lambda _event: self._hover(False))
        self.bind("<FocusIn>", lambda _event: self._ring(True))
        self.bind("<FocusOut>", lambda _event: self._ring(False))
        self.bind("<ButtonRelease-1>", self._released)
        on_key(self, self.invoke, "<space>", "<Return>", "<KP_Enter>")

    @property
    def enabled(self) -> bool:
        """A house rule only dims a button: pressing it offers the override."""
        return not self.why_not or isinstance(self.why_not, NeedsOverride)

    def set(self, text: str | None = None, kind: Kind | None = None) -> None:
        if text is None:
            text = self.text
        wanted = (text, kind or self.kind)
        if wanted != (self.text, self.kind):
            self.text, self.kind = wanted
            self._resize()
            self._draw()

    def allow(self, why_not: WhyNot) -> None:
        """Disables the button for this reason, or enables it if there is none."""
        changed = bool(why_not) != bool(self.why_not)
        self.why_not = why_not
        if changed:
            self._tip.hide()
            self._draw()

    def invoke(self) -> None:
        self._tip.hide()
        if not self.enabled:
            raise Refused(str(self.why_not))
        self.command()

    def destroy(self) -> None:
        self._tip.hide()
        super().destroy()

    def _released(self, event: "tk.Event[tk.Canvas]") -> None:
        inside = 0 <= event.x < self.winfo_width() and 0 <= event.y < self.winfo_height()
        if inside and (self.guard is None or self.guard.allows(event.time)):
            leave_open_cell(self)
            self.invoke()

    def _hover(self, hovered: bool) -> None:
        if hovered != self._hovered:
            self._hovered = hovered
            self._tip.hide()
            if hovered:
                self._tip.offer(str(self.why_not or self.tip))
            self._draw()

    def _ring(self, focused: bool) -> None:
        self._focused = focused
        self._draw()

    def _trailing(self) -> int:
        """The width of what follows the text."""
        width = 0
        if self._key:
            width += text_width(self, self._key, font("caption")) + px(7)
        if self._mark:
            width += px(16)
        return width

    def _natural_width(self, text: str) -> int:
        if not text:
            return self._trailing() + px(16)
        return text_width(self, text, self._font) + self._trailing() + px(28)

    def _resize(self) -> None:
        self.configure(width=max(self._least, self._natural_width(self.text)))

    def _colours(self) -> tuple[str, str]:
        fill, ink = _COLOURS[self.kind]
        fill = fill or background(self)
        if self.why_not and self.kind == "quiet":
            return fill, theme.FAINT
        if self.why_not:
            return blend(theme.CONTROL, background(self), 0.4), theme.FAINT
        if self._hovered:
            return blend(fill, "#ffffff", 0.08), ink
        return fill, ink

    def _outline(self) -> str:
        if not self._focused:
            return ""
        if self.kind in ("go", "attention"):
            return theme.TEXT
        return theme.GO

    def _draw(self) -> None:
        width, height = self.winfo_width(), self.winfo_height()
        if width <= 1:  # Tk's size for a widget that it has not laid out yet
            return
        fill, ink = self._colours()
        self.delete("all")
        if self._focused or fill != background(self):
            rounded(self, (0, 0, width, height), fill, self._outline(), px(7))
        self._write(width, height // 2, ink, blend(ink, fill, 0.38))

    def _write(self, width: int, middle: int, ink: str, faint: str) -> None:
        text = fitted(self, self.text, self._font, width - self._trailing() - px(16))
        if self._align == "left":
            left, right = px(12), width - px(10)
        else:
            span = text_width(self, text, self._font) + self._trailing()
            left, right = (width - span) // 2, (width + span) // 2
        self.create_text(left, middle, text=text, font=self._font, fill=ink, anchor="w")
        if self._mark:
            mark = self.create_image(right, middle, image=icon(self, self._mark, ink), anchor="e")
            if text:
                self.move(mark, px(2), 0)
            right -= px(16)
        if self._key:
            y = middle + px(1)
            self.create_text(
                right, y, text=self._key, font=font("caption"), fill=faint, anchor="e", tags="key"
            )


class _Tip:
    """A line of help under a widget, once the pointer has rested on it."""

    def __init__(self, owner: tk.Widget) -> None:
        self._owner = owner
        self._timer = ""
        self._label: tk.Label | None = None

    def offer(self, text: str) -> None:
        self.hide()
        if text:
            self._timer = self._owner.after(350, self._show, text)

    def hide(self) -> None:
        if self._timer:
            self._owner.after_cancel(self._timer)
        if self._label:
            self._label.destroy()
        self._timer, self._label = "", None

    def _show(self, text: str) -> None:
        self._label = tk.Label(self._owner.winfo_toplevel(), text=text, font=font("small"), justify="left")
        self._label.configure(bg=theme.RAISED, fg=theme.TEXT, padx=px(10), pady=px(6), wraplength=px(360))
        place_beside(self._label, self._owner)


def place_beside(overlay: tk.Widget, owner: tk.Misc, at: tuple[int, int] | None = None) -> None:
    """Lays `overlay` under its owner, or at a point on the screen; above or to the left if it must."""
    window = owner.winfo_toplevel()
    width, height = overlay.winfo_reqwidth(), overlay.winfo_reqheight()
    x, top = at or (owner.winfo_rootx(), owner.winfo_rooty())
    x, top = x - window.winfo_rootx(), top - window.winfo_rooty()
    y = top
    if at is None:
        y += owner.winfo_height() + px(4)
    if y + height > window.winfo_height():
        y = top - height - px(4)
    overlay.place(x=max(0, min(x, window.winfo_width() - width - px(8))), y=max(px(4), y))
    tk.Misc.lift(overlay)  # a Canvas's own `lift` raises its items
