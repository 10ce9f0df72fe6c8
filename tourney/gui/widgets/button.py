"""The button, and the tip that says why one is disabled."""

import tkinter as tk
from collections.abc import Callable
from typing import Literal

from tourney.errors import NeedsOverride, Refused
from tourney.gui.widgets import system, theme
from tourney.gui.widgets.keys import on_key
from tourney.gui.widgets.layout import Align
from tourney.gui.widgets.shapes import Icon, fitted, icon, rounded, text_width
from tourney.gui.widgets.theme import background, blend, font, px

Kind = Literal["plain", "go", "attention", "danger", "quiet", "chosen"]
WhyNot = str | Refused | None

_COLOURS: dict[Kind, tuple[str, str]] = {
    "plain": (theme.CONTROL, theme.TEXT),
    "go": (theme.GO, theme.INK),
    "attention": (theme.ATTENTION, theme.INK),
    "danger": (theme.DANGER_SHADE, theme.DANGER),
    "quiet": ("", "#c5d0d4"),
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
        self._key, self._least, self._align, self._mark = system.key_label(key), px(width), align, mark
        self._font = font("strong")
        self._hovered = self._focused = False
        self._tip = _Tip(self)
        self._resize()
        self.bind("<Configure>", lambda _: self._draw())
        self.bind("<Enter>", lambda _: self._hover(True))
        self.bind("<Leave>", lambda _: self._hover(False))
        self.bind("<Unmap>", lambda _: self._hover(False))
        self.bind("<FocusIn>", lambda _: self._ring(True))
        self.bind("<FocusOut>", lambda _: self._ring(False))
        self.bind("<ButtonRelease-1>", self._released)
        on_key(self, self.invoke, "<space>", "<Return>", "<KP_Enter>")

    @property
    def enabled(self) -> bool:
        """A house rule only dims a button: pressing it offers the override."""
        return not self.why_not or isinstance(self.why_not, NeedsOverride)

    def set(self, text: str | None = None, kind: Kind | None = None) -> None:
        wanted = (self.text if text is None else text, kind or self.kind)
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
        if 0 <= event.x < self.winfo_width() and 0 <= event.y < self.winfo_height():
            self.invoke()

    def _hover(self, hovered: bool) -> None:
        if hovered != self._hovered:
            self._hovered = hovered
            self._tip.offer(str(self.why_not or self.tip) if hovered else "")
            self._draw()

    def _ring(self, focused: bool) -> None:
        self._focused = focused
        self._draw()

    def _trailing(self) -> int:
        key = text_width(self, self._key, font("caption")) + px(7) if self._key else 0
        return key + (px(16) if self._mark else 0)

    def _resize(self) -> None:
        natural = text_width(self, self.text, self._font) + self._trailing() + px(28 if self.text else 16)
        self.configure(width=max(self._least, natural))

    def _colours(self) -> tuple[str, str]:
        fill, ink = _COLOURS[self.kind]
        fill = fill or background(self)
        if self.why_not:
            return fill if self.kind == "quiet" else blend(theme.CONTROL, background(self), 0.4), theme.FAINT
        return blend(fill, "#ffffff", 0.08) if self._hovered else fill, ink

    def _draw(self) -> None:
        width, height = self.winfo_width(), self.winfo_height()
        if width <= 1:
            return
        fill, ink = self._colours()
        self.delete("all")
        if self._focused or fill != background(self):
            ring = theme.TEXT if self.kind in ("go", "attention") else theme.GO
            rounded(self, (0, 0, width, height), fill, ring if self._focused else "", px(7))
        self._write(width, height // 2, ink, blend(ink, fill, 0.38))

    def _write(self, width: int, middle: int, ink: str, faint: str) -> None:
        text = fitted(self, self.text, self._font, width - self._trailing() - px(16))
        span = text_width(self, text, self._font) + self._trailing()
        left, right = (
            (px(12), width - px(10)) if self._align == "left" else ((width - span) // 2, (width + span) // 2)
        )
        self.create_text(left, middle, text=text, font=self._font, fill=ink, anchor="w")
        if self._mark:
            self.create_image(
                right + px(2 if text else 0), middle, image=icon(self, self._mark, ink), anchor="e"
            )
            right -= px(16)
        if self._key:
            self.create_text(
                right,
                middle + px(1),
                text=self._key,
                font=font("caption"),
                fill=faint,
                anchor="e",
                tags="key",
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
    """Lays `overlay` under its owner, or at a point on the screen; above or to the left if room is short."""
    window = owner.winfo_toplevel()
    width, height = overlay.winfo_reqwidth(), overlay.winfo_reqheight()
    x, top = at or (owner.winfo_rootx(), owner.winfo_rooty())
    x, top = x - window.winfo_rootx(), top - window.winfo_rooty()
    y = top + (0 if at else owner.winfo_height() + px(4))
    if y + height > window.winfo_height():
        y = top - height - px(4)
    overlay.place(x=max(0, min(x, window.winfo_width() - width - px(8))), y=max(px(4), y))
    tk.Misc.lift(overlay)
