"""Colours, fonts and sizes. Sizes are written for a 96 dpi screen and pass through `px`."""

import sys
import tkinter as tk
from typing import Literal

WINDOW = "#0f1417"
SIDEBAR = "#131a1e"
PANEL = "#182025"
HOVER = "#1e282e"
CONTROL = "#26323a"
RAISED = "#32414b"
LINE = "#2c3941"
TEXT = "#eef2f3"
QUIET = "#93a3aa"
FAINT = "#66767e"
GO = "#3ecf8e"
GO_SHADE = "#20382f"
ATTENTION = "#f2b84b"
ATTENTION_SHADE = "#342a14"
DANGER = "#f47c74"
DANGER_SHADE = "#3a2021"
INK = "#0b1a13"
SERIES = (GO, ATTENTION, "#6cb6ff", DANGER, "#c49bf5", "#5ad4d4", "#f09ac8", "#b7c95b", QUIET)

Tone = Literal["text", "quiet", "faint", "go", "attention", "danger"]
TONES: dict[Tone, str] = {
    "text": TEXT,
    "quiet": QUIET,
    "faint": FAINT,
    "go": GO,
    "attention": ATTENTION,
    "danger": DANGER,
}

Font = tuple[str, int, str] | str
Style = Literal["body", "strong", "small", "caption", "figure", "heading", "title", "clock", "code"]
_STYLES: dict[Style, tuple[int, bool]] = {
    "body": (15, False),
    "strong": (15, True),
    "small": (13, False),
    "caption": (12, False),
    "figure": (19, False),
    "heading": (19, True),
    "title": (26, True),
    "clock": (42, True),
}

# The two values that the whole process shares: they are set before the first widget is made.
_scale = 1.0
_light_is_regular = True


def set_scale(scale: float) -> None:
    global _scale
    _scale = scale


def look_at_fonts(root: tk.Misc) -> None:
    """On Linux Tk's "normal" is a medium weight, and "light" is the only way to ask for the regular one.
    That gives a hairline where there is a real Roboto Light, or no Roboto at all."""
    global _light_is_regular

    def found(family: str) -> bool:
        return str(root.tk.call("font", "actual", (family, -15), "-family")).startswith("Roboto")

    def width(family: str) -> int:
        return int(root.tk.call("font", "measure", (family, -100), "The quick brown fox"))

    if sys.platform not in ("darwin", "win32"):
        # Where Roboto Medium is the best stand-in for any missing font, it stands in for Roboto Light too.
        has_light = found("Roboto Light") and width("Roboto Light") != width("Roboto Medium")
        _light_is_regular = found("Roboto Medium") and not has_light


def px(size: float) -> int:
    return round(size * _scale)


def face(pixels: int, bold: bool = False) -> Font:
    """The app's typeface at a height in real pixels. Its digits are all of one width."""
    weight = "bold" if bold else "normal"
    if sys.platform == "darwin":
        return ("Helvetica Neue", -pixels, weight)
    if not _light_is_regular:
        return ("Roboto", -pixels, weight)
    # customtkinter brings Roboto in two weights.
    if bold:
        return ("Roboto Medium", -pixels, "normal")
    if sys.platform != "win32":
        return f"-*-Roboto-light-r-normal--{pixels}-*-*-*-*-*-*-*"
    return ("Roboto", -pixels, "normal")


def font(style: Style = "body") -> Font:
    if style == "code":
        family = {"darwin": "Menlo", "win32": "Consolas"}.get(sys.platform, "monospace")
        return (family, -px(14), "normal")
    size, bold = _STYLES[style]
    return face(px(size), bold)


def background(widget: tk.Misc) -> str:
    return str(widget.tk.call(str(widget), "cget", "-background"))


def blend(colour: str, other: str, share: float) -> str:
    """`colour` moved a share of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()
