"""Reads what the window shows, to find text that is not translated or does not fit.

Give any function the root for the whole window, or one widget for a part of it.
"""

import re
import tkinter as tk
import unicodedata
from itertools import combinations
from typing import NamedTuple

from babel.numbers import list_currencies
from customtkinter import CTkCanvas

from tourney.errors import Refused
from tourney.gui.widgets import Button, Choice, ListView, MenuButton, Panel, PopupMenu, Scrolled
from tourney.gui.widgets.document import Document
from tourney.gui.widgets.notes import Toast
from tourney.gui.widgets.page_area import is_covered
from tourney.gui.widgets.root import root_of

_MOST_ROWS = 200
_SLACK = 2
"""Pixels. Tk's box around a text is a little larger than its ink."""

_SAME_IN_EVERY_LANGUAGE = re.compile(
    r"""
    https?://\S+
    | (?:(?:Ctrl|Alt|Shift|Cmd)\+)+\w*
    | \b(?:Ctrl|Alt|Shift|Cmd|Enter|Esc|Tab|Del|F\d+|tourney)\b
    | \b(?:(?:10|[2-9TJQKA])[shdc])+\b  # cards
    | \b[2-9TJQKA]{2,5}[so]?\b  # ranks
    """,
    re.VERBOSE,
)
# These are also plain labels, so they pass for keys only inside a translated sentence.
_KEYS_OR_WORDS = re.compile(r"\b(?:Space|Delete|Backspace|Home|End|Up|Down|Left|Right|PageUp|PageDown)\b")
_CURRENCIES = list_currencies() - {"ALL", "TOP", "TRY", "CUP"}


def visible_texts(widget):
    """Each text once: what is drawn, and the tips, menus and rows that a pointer would bring up.

    The manual's pages and the shortcuts on buttons and menus are left out.
    """
    widget.update()
    texts = [text for each in _in_view(widget) for text in _texts_of(each)]
    return list(dict.fromkeys(text for text in texts if text.strip()))


def plain_english(widget, allowed=()):
    """The visible texts that hold an ASCII word. `allowed` are words or phrases that do not count."""
    return [text for text in visible_texts(widget) if _holds_english(text, allowed)]


def cut_off(widget, allowed=()):
    """A line for each text that cannot be read whole, saying why. Texts holding one of `allowed` pass.

    An ellipsis is no fault where it hides only a name in another alphabet, as `tests.gui.pseudo` has them.
    """
    widget.update()
    widgets = list(_in_view(widget))
    drawn = [text for each in widgets for text in _drawn_by(each)]
    faults = [
        *_ellipsised(drawn),
        *_clipped(drawn),
        *_overlapping(drawn, widgets),
        *_squeezed_out(widgets),
    ]
    lines = [f"{why}: {text}" for why, text in faults if not any(part in text for part in allowed)]
    return list(dict.fromkeys(lines))


def _holds_english(text, allowed):
    for phrase in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(phrase)}(?![A-Za-z])", " ", text)
    text = _SAME_IN_EVERY_LANGUAGE.sub(" ", text)
    if any(letter.isalpha() and not letter.isascii() for letter in text):
        text = _KEYS_OR_WORDS.sub(" ", text)
    return any(word not in _CURRENCIES for word in re.findall("[A-Za-z]{2,}", text))


def _children(widget):
    # customtkinter's own `winfo_children` hides some.
    return tk.Misc.winfo_children(widget)


def _in_view(widget):
    yield widget
    if isinstance(widget, Document):
        return
    for child in _children(widget):
        if is_covered(child):
            continue
        if child.winfo_ismapped() or isinstance(child, tk.Menu):
            yield from _in_view(child)


def _texts_of(widget):
    shortened = root_of(widget).shortened
    for drawn in _drawn_by(widget):
        if not drawn.is_key:
            yield shortened.get(drawn.text, drawn.text)
    match widget:
        case tk.Wm():
            yield widget.title()
        case tk.Entry():
            yield widget.get()
        case tk.Text():
            yield from widget.get("1.0", "end").splitlines()
        case tk.Menu():
            yield from _native_menu_texts(widget)
        case PopupMenu():
            yield from _menu_texts(widget.items)
        case ListView():
            yield from _list_texts(widget)
        case Button():
            yield from _button_texts(widget)


def _button_texts(button):
    yield button.tip
    yield str(button.why_not or "")
    if isinstance(button, Choice):
        yield from button.options.values()
    if isinstance(button, MenuButton) and button.enabled:
        try:
            yield from _menu_texts(button.items())
        except Refused as refusal:
            yield str(refusal)


def _menu_texts(items):
    for item in items:
        yield item.text
        yield str(item.why_not or "")
        yield from _menu_texts(item.items)


def _native_menu_texts(menu):
    if menu.index("end") is None:
        return
    for index in range(menu.index("end") + 1):
        if menu.type(index) not in ("separator", "tearoff"):
            yield menu.entrycget(index, "label")


def _list_texts(listing):
    for column in listing.columns:
        yield from column.options.values()
    for key in listing.order[:_MOST_ROWS]:
        row = listing.row(key)
        for column in range(len(listing.columns)):
            yield row.cell(column).text
    if listing.menu and listing.selection:
        yield from _menu_texts(listing.menu())


class _Area(NamedTuple):
    """In the screen's pixels."""

    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > _SLACK and down > 0


class _Drawn(NamedTuple):
    widget: tk.Misc
    text: str
    area: _Area
    is_key: bool = False


def _area_of(widget):
    left, top = widget.winfo_rootx(), widget.winfo_rooty()
    return _Area(left, top, left + widget.winfo_width(), top + widget.winfo_height())


def _drawn_by(widget):
    if isinstance(widget, tk.Label) and str(widget.cget("text")).strip():
        yield _label_text(widget)
    # customtkinter draws round corners with the letters of a font of shapes.
    if isinstance(widget, tk.Canvas) and not isinstance(widget, CTkCanvas):
        for item in widget.find_all():
            if widget.type(item) == "text" and widget.itemcget(item, "text").strip() and widget.bbox(item):
                yield _canvas_text(widget, item)


def _label_text(label):
    # A label that wraps or fits asks for no width, so a twin is measured.
    options = ("text", "font", "wraplength", "image", "compound", "padx", "pady", "borderwidth")
    twin = tk.Label(label, {option: label.cget(option) for option in options})
    width, height = twin.winfo_reqwidth(), twin.winfo_reqheight()
    twin.destroy()
    anchor = str(label.cget("anchor"))
    left = label.winfo_rootx() + (label.winfo_width() - width) * _share(anchor, "w", "e")
    top = label.winfo_rooty() + (label.winfo_height() - height) * _share(anchor, "n", "s")
    return _Drawn(label, str(label.cget("text")), _inked(label, label.cget("font"), left, top, width, height))


def _share(anchor, start, end):
    """How much of the spare space comes before the text."""
    sides = anchor.replace("center", "")
    if start in sides:
        return 0
    if end in sides:
        return 1
    return 0.5


def _canvas_text(canvas, item):
    left, top, right, bottom = canvas.bbox(item)
    x = canvas.winfo_rootx() + left - canvas.canvasx(0)
    y = canvas.winfo_rooty() + top - canvas.canvasy(0)
    area = _inked(canvas, canvas.itemcget(item, "font"), x, y, right - left, bottom - top)
    return _Drawn(canvas, canvas.itemcget(item, "text"), area, "key" in canvas.gettags(item))


def _inked(widget, font, left, top, width, height):
    """Without the blank that a font leaves above and below its letters."""
    blank = int(widget.tk.call("font", "metrics", font, "-linespace")) / 5
    return _Area(left, top + blank, left + width, top + height - blank)


def _ellipsised(drawn):
    for each in drawn:
        whole = root_of(each.widget).shortened.get(each.text, "")
        hidden = whole[len(each.text) - 1 :]
        if any(letter.isdigit() or "LATIN" in unicodedata.name(letter, "") for letter in hidden):
            yield "ellipsised", whole


def _outwards(widget):
    """The widget, its parent, and so on up to its window."""
    yield widget
    while not isinstance(widget, tk.Wm):
        widget = widget.master
        yield widget


def _scrolls(widget):
    if isinstance(widget, tk.Canvas):
        return isinstance(widget.master, ListView) or bool(widget.cget("scrollregion"))
    return isinstance(widget.master, Scrolled)


def _clipped(drawn):
    for each in drawn:
        scrolled = False
        for holder in _outwards(each.widget):
            scrolled = scrolled or _scrolls(holder)
            frame = _area_of(holder)
            beyond = max(frame.left - each.area.left, each.area.right - frame.right)
            if not scrolled:
                beyond = max(beyond, frame.top - each.area.top, each.area.bottom - frame.bottom)
            if beyond > _SLACK:
                yield f"clipped by {round(beyond)} px in a {type(holder).__name__}", each.text
                break


def _layer(widget):
    """Things on different layers may cover each other: a menu lies over a screen."""
    for holder in _outwards(widget):
        if isinstance(holder, tk.Wm | PopupMenu | Toast | Panel) or _scrolls(holder):
            return holder
        if isinstance(holder.master, tk.Wm) and holder.winfo_manager() == "place":
            return holder


def _overlapping(drawn, widgets):
    buttons = [(each, _area_of(each)) for each in widgets if isinstance(each, Button)]
    for one, other in combinations(drawn, 2):
        if one.area.meets(other.area) and _layer(one.widget) is _layer(other.widget):
            yield "overlapping", f"{one.text} | {other.text}"
    for each in drawn:
        for button, area in buttons:
            if button is not each.widget and each.area.meets(area) and _layer(button) is _layer(each.widget):
                yield "overlapping", f"{each.text} | {button.text}"


def _squeezed_out(widgets):
    """`pack` and `grid` silently unmap what they have no space left for."""
    for widget in widgets:
        for child in _children(widget):
            if _laid_out(child) and not child.winfo_ismapped():
                for text in _labels_within(child):
                    yield "squeezed out", text


def _laid_out(widget):
    return widget.winfo_manager() in ("pack", "grid")


def _labels_within(widget):
    if isinstance(widget, Button) and widget.text:
        yield widget.text
    if isinstance(widget, tk.Label) and getattr(widget, "text", ""):
        yield widget.text
    for child in _children(widget):
        if _laid_out(child):
            yield from _labels_within(child)
