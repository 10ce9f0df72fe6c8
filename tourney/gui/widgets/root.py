"""The one Tk root, with customtkinter set up for it."""

import sys
import tkinter as tk
from typing import TYPE_CHECKING

import customtkinter

from tourney.bundled import bundled
from tourney.gui.widgets import system, theme

if TYPE_CHECKING:
    from tkinter import Tk as CTk
else:
    from customtkinter import CTk

_AN_HOUR_MS = 3_600_000
_LINE_PIXELS = 24
_WHEEL_BUTTONS = {4: -3, 5: 3}
_CLEAR_SELECTION = "catch {::tk::GetSelection %W CLIPBOARD; %W delete sel.first sel.last}\n"
# Tk takes the empty rest of a line for one wide letter, so a click in its far half lands on the next line.
_CLICK_STAYS_ON_ITS_LINE = """
if {[info procs ::tk::TextClosestGap] ne ""} {
    rename ::tk::TextClosestGap ::tk::TextClosestGapOnAnyLine
    proc ::tk::TextClosestGap {text x y} {
        if {[$text get @$x,$y] eq "\\n"} {return [$text index @$x,$y]}
        return [::tk::TextClosestGapOnAnyLine $text $x $y]
    }
}
"""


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
        # Each new label, field, canvas text and card corner has one of these until it is given its own.
        for font in ("TkDefaultFont", "TkTextFont", "CustomTkinter_shapes_font 0"):
            self.keep_loaded(font)
        # customtkinter would give the keyboard to whatever is clicked, even a label.
        self.unbind_all("<Button-1>")
        # Tk's own meanings for these keys would change the text on top of what the shortcut does.
        for sequence in ("<Control-k>", "<Control-t>"):
            self.unbind_class("Entry", sequence)
            self.unbind_class("Text", sequence)
        self.tk.eval(_CLICK_STAYS_ON_ITS_LINE)
        if sys.platform == "win32":
            # A default reaches only later windows. This also stops customtkinter setting its own icon.
            icon = str(bundled("data", "icons", "tourney.ico"))
            self.iconbitmap(default=icon)  # type: ignore[no-untyped-call]
            self.iconbitmap(icon)  # type: ignore[no-untyped-call]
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
        """Tk loads a font afresh each time, which takes milliseconds, unless some widget is using it."""
        if font not in self._fonts_in_use:
            self._fonts_in_use[font] = tk.Label(self, font=font)

    def _wheel(self, event: "tk.Event[tk.Misc]") -> None:
        # Tk reports a sideways swipe as the wheel with Shift held.
        if "Shift" not in system.modifiers(event):
            _scroll(event.widget, _lines_turned(event))

    def _swipe(self, event: "tk.Event[tk.Misc]") -> None:
        """Tk 9 reports a trackpad in pixels: the signed low 16 bits of `delta` are the way up."""
        self._swept -= (event.delta + 0x8000) % 0x10000 - 0x8000
        lines = int(self._swept / _LINE_PIXELS)
        if lines:
            self._swept -= lines * _LINE_PIXELS
            _scroll(event.widget, lines)


def _lines_turned(event: "tk.Event[tk.Misc]") -> int:
    """X11 reports the wheel as two buttons, Tk 8.6 on macOS in lines, and the rest in 40ths of a line."""
    if event.num in _WHEEL_BUTTONS:
        return _WHEEL_BUTTONS[event.num]
    lines = -event.delta
    if sys.platform != "darwin" or tk.TkVersion >= 8.7:
        lines = round(lines / 40)
    if event.delta < 0:
        return max(lines, 1)
    return min(lines, -1)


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


def report_exception(widget: tk.Misc) -> None:
    """Does with the exception in hand what Tk would, for a key handler that must still return "break"."""
    error = sys.exc_info()[1]
    assert error is not None
    root_of(widget).report_callback_exception(type(error), error, error.__traceback__)


def focused(widget: tk.Misc) -> tk.Misc | None:
    """What has the keyboard in this widget's window, or will have once the window is in front."""
    try:
        return widget.focus_lastfor()
    except KeyError:
        return None
