"""Our own words in a fixed space on a canvas, where a longer language has nowhere to wrap."""

import tkinter as tk

from tourney.gui.widgets.shapes import fitted, text_width
from tourney.gui.widgets.theme import Font, face, px

_SMALLEST = 10


def squeezed(widget: tk.Misc, text: str, pixels: int, width: int, bold: bool = False) -> tuple[str, Font]:
    """The text and its font: lower than `pixels` if that makes it fit, and cut only as a last resort."""
    while pixels > px(_SMALLEST) and text_width(widget, text, face(pixels, bold)) > width:
        pixels -= 1
    font = face(pixels, bold)
    return fitted(widget, text, font, width), font
