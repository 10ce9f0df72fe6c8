"""One registration gives an action its menu item, its key and its test of whether it can be done."""

import tkinter as tk
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from tourney.errors import NeedsOverride, Refused
from tourney.gui.widgets import MenuItem, WhyNot, system
from tourney.gui.widgets.keys import latin_key
from tourney.text import Message
from tourney.text.labels import Labels

MenuKey = Literal["screen", "tournament", "clock", "player_screen", "go_to"]
MENU_TITLES = Labels[MenuKey](
    {
        "screen": Message("This screen"),
        "tournament": Message("Tournament"),
        "clock": Message("Clock"),
        "player_screen": Message("Player screen"),
        "go_to": Message("Go to"),
    }
)

UNDO_KEY = "Ctrl+Z"
REDO_KEYS = ("Ctrl+Y", "Ctrl+Shift+Z")

_KEY_NAMES = {"space": "Space", "Return": "Enter", "KP_Enter": "Enter", "Escape": "Esc"}
_KEY_NAMES |= {"Prior": "PageUp", "Next": "PageDown", "BackSpace": "Backspace"}
_SYMBOLS = {
    "slash": "/",
    "plus": "+",
    "minus": "-",
    "equal": "=",
    "comma": ",",
    "period": ".",
    "question": "?",
}
_SYMBOLS |= {"KP_Add": "+", "KP_Subtract": "-", "KP_Divide": "/", "bracketleft": "[", "bracketright": "]"}
_EDITING = {f"Ctrl+{key}" for key in ("A", "C", "V", "X", "Backspace", "Delete")}
_EDITING |= {f"Ctrl+{shift}{key}" for shift in ("", "Shift+") for key in ("Left", "Right", "Home", "End")}


@dataclass
class WindowAction:
    """`key` is written as on a button: "X", "Space", "Ctrl+Z", "Alt+Up", "F11", "+"."""

    text: str
    run: Callable[[], object]
    key: str = ""
    why_not: Callable[[], WhyNot] = lambda: None
    menu: MenuKey | None = None
    """None leaves it out of the menus: only its key or its button runs it."""

    def invoke(self) -> None:
        """A house rule does not stop it here, so that running it can offer the override."""
        reason = self.why_not()
        if reason and not isinstance(reason, NeedsOverride):
            raise Refused(str(reason))
        self.run()

    def item(self) -> MenuItem:
        return MenuItem(self.text, self.invoke, self.key, self.why_not())


def key_name(event: "tk.Event[tk.Misc]") -> str:
    keysym = latin_key(event)
    key = _SYMBOLS.get(keysym) or _KEY_NAMES.get(keysym, keysym)
    held = system.modifiers(event)
    if len(key) == 1 and not key.isalpha():
        # Which digits and signs need Shift depends on the keyboard.
        held = [name for name in held if name != "Shift"]
    if len(key) == 1:
        key = key.upper()
    return "+".join([*held, key])


def belongs_to_typing(key: str, widget: object) -> bool:
    """Whether the key is part of typing in this widget, and so is no shortcut."""
    if not isinstance(widget, tk.Entry | tk.Text) or str(widget.cget("state")) != "normal":
        return False
    if key in (UNDO_KEY, *REDO_KEYS):
        # With text in the field, it is the text that the director means to undo.
        return isinstance(widget, tk.Text) or bool(widget.get())
    # AltGr arrives on Windows as Ctrl and Alt together, and Option types letters on macOS.
    if key in _EDITING or key.startswith("Ctrl+Alt+") or (system.MAC and key.startswith("Alt+")):
        return True
    return not (key.startswith(("Ctrl+", "Alt+")) or key == "Esc" or (key[:1] == "F" and key[1:].isdigit()))


def menus(actions: Iterable[WindowAction]) -> dict[MenuKey, list[MenuItem]]:
    """The items of each menu that has any."""
    items: dict[MenuKey, list[MenuItem]] = {}
    for action in actions:
        if action.menu:
            items.setdefault(action.menu, []).append(action.item())
    return items
