"""Names short enough for a seat or a button, as a dealer would shorten them."""

import re
import tkinter as tk
from collections.abc import Iterable

from tourney.gui.widgets.shapes import fitted, text_width
from tourney.gui.widgets.theme import Font

_TOLD_APART = re.compile(r" \([^()]*\)$")


def shorter_forms(name: str) -> list[str]:
    """`Bo Andersson`, `Bo A.`, `B. Andersson`, `Bo`. What tells namesakes apart, such as `(2)`, is kept."""
    plain = _TOLD_APART.sub("", name)
    words, tail = plain.split(), name[len(plain) :]
    if len(words) < 2 or not (words[0][0].isalpha() and words[-1][0].isalpha()):
        return [name]
    first, last = words[0].rstrip(","), words[-1]
    return [name, *(form + tail for form in (f"{first} {last[0]}.", f"{first[0]}. {last}", first))]


def short_name(widget: tk.Misc, name: str, table: Iterable[str], face: Font, width: int) -> str:
    """The fullest form that fits and could mean nobody else at the table; failing that, the name cut."""
    if text_width(widget, name, face) <= width:
        return name
    theirs = {form for other in table if other != name for form in shorter_forms(other)}
    for form in shorter_forms(name):
        if form not in theirs and text_width(widget, form, face) <= width:
            return form
    return fitted(widget, name, face, width)
