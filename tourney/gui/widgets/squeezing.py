"""Our own words in a fixed space on a canvas, where a longer language has nowhere to wrap."""

import tkinter as tk

from tourney.gui.widgets.shapes import fitted, text_width
from tourney.gui.widgets.theme import Font, px

_SMALLEST = 10


def squeezed(widget: tk.Misc, text: str, font: Font, width: int) -> tuple[str, Font]:
    """The text and its font: smaller if that makes it fit, and cut only if the smallest does not."""
    if isinstance(font, str):
        return fitted(widget, text, font, width), font
    family, size, weight = font
    pixels = -size  # to Tk, a negative size is in pixels
    while pixels > px(_SMALLEST) and text_width(widget, text, (family, -pixels, weight)) > width:
        pixels -= 1
    smaller = (family, -pixels, weight)
    return fitted(widget, text, smaller, width), smaller
