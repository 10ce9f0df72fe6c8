"""The one Tk root, with customtkinter set up for it."""

import sys
import tkinter as tk
from typing import TYPE_CHECKING

import customtkinter

from tourney.gui.widgets import theme

if TYPE_CHECKING:
    from tkinter import Tk as CTk
else:
    from customtkinter import CTk

_AN_HOUR_MS = 3_600_000
_LINE_PIXELS = 24
_CLEAR_SELECTION = "catch {::tk::GetSelection %W CLIPBOARD; %W delete sel.first sel.last}\n"


class Root(CTk):
    """Also keeps what widgets share: small drawn images, and the widths of texts."""

    def __init__(self) -> None:
        # "system" would poll the desktop, and both trackers wake many times a second for nothing.
        customtkinter.set_appearance_mode("dark")
        customtkinter.AppearanceModeTracker.update_loop_interval = _AN_HOUR_MS
        customtkinter.ScalingTracker.update_loop_interval = _AN_HOUR_MS
        # customtkinter would scale only its own widgets; `px` scales everything alike.
        customtkinter.deactivate_automatic_dpi_awareness()
        super().__init__(className="tourney")
        customtkinter.CTk.configure(self, fg_color=theme.WINDOW)
        theme.look_at_fonts(self)
        self.images: dict[tuple[object, ...], tk.PhotoImage] = {}
        self.widths: dict[tuple[str, theme.Font], int] = {}
        self.shortened: dict[str, str] = {}
        """The whole of each text that was cut short, which tells a cut from a label that ends in "…"."""
        self._fonts_in_use: dict[theme.Font, tk.Label] = {}
        self.unbind_all("<Button-1>")
        # Tk's own meanings for these keys would change the text on top of what the shortcut does.
        for sequence in ("<Control-k>", "<Control-t>"):
            self.unbind_class("Entry", sequence)
            self.unbind_class("Text", sequence)
        # On Windows customtkinter would put its own icon over ours.
        self._iconbitmap_method_called = True
        self.bind_all("<MouseWheel>", self._wheel)
        self._swept = 0
        if tk.TkVersion >= 8.7:
            self.bind_all("<TouchpadScroll>", self._swipe)
        if sys.platform == "darwin":
            self.event_add("<<ContextMenu>>", "<Control-Button-1>")
        if self.tk.call("tk", "windowingsystem") == "x11":
            self.bind_all("<Button-4>", self._wheel)
            self.bind_all("<Button-5>", self._wheel)
            # Here alone Tk pastes beside the selection: 50 over a selected 20 would make 2050.
            for kind in ("Entry", "Text"):
                self.bind_class(kind, "<<Paste>>", _CLEAR_SELECTION + self.bind_class(kind, "<<Paste>>"))

    def keep_loaded(self, font: theme.Font) -> None:
        """Tk loads a font afresh for each measurement unless some widget is using it."""
        if font not in self._fonts_in_use:
            self._fonts_in_use[font] = tk.Label(self, font=font)

    def _wheel(self, event: "tk.Event[tk.Misc]") -> None:
        notch = 1 if sys.platform == "darwin" and tk.TkVersion < 8.7 else 40
        lines = {4: -3, 5: 3}.get(event.num) or -event.delta / notch
        _scroll(event.widget, round(lines) or (1 if lines > 0 else -1))

    def _swipe(self, event: "tk.Event[tk.Misc]") -> None:
        """Tk 9 reports a trackpad in pixels: the signed low 16 bits of `delta` are the way up."""
        self._swept -= (event.delta + 0x8000) % 0x10000 - 0x8000
        if lines := int(self._swept / _LINE_PIXELS):
            self._swept -= lines * _LINE_PIXELS
            _scroll(event.widget, lines)


def _scroll(widget: tk.Misc | None, lines: int) -> None:
    """Turns the nearest thing under the pointer that has somewhere to scroll."""
    while isinstance(widget, tk.Misc) and not isinstance(widget, tk.Text):
        if hasattr(widget, "wheel") and widget.wheel(lines):
            return
        widget = widget.master


def root_of(widget: tk.Misc) -> Root:
    while not isinstance(widget, Root):
        assert widget.master is not None
        widget = widget.master
    return widget


def focused(widget: tk.Misc) -> tk.Misc | None:
    """What has the keyboard in this widget's window, or will have once the window is in front."""
    try:
        return widget.focus_lastfor()
    except KeyError:
        return None
