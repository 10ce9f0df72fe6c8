"""The menu bar that macOS shows at the top of the screen. Elsewhere the sidebar's Menu is the only one."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal

from tourney.gui.shell.actions import MENU_TITLES, MenuKey
from tourney.gui.widgets import MenuItem
from tourney.gui.widgets.system import key_label


def menu_bar(root: tk.Misc, menus: Callable[[], Mapping[MenuKey, Sequence[MenuItem]]]) -> tk.Menu:
    """Each menu is filled as it opens. Keys are left to the window's own bindings, so none acts twice."""
    bar = tk.Menu(root, tearoff=False)

    def fill(menu: tk.Menu, key: MenuKey) -> None:
        menu.delete(0, "end")
        for item in menus().get(key, ()):
            state: Literal["normal", "disabled"] = "normal" if item.enabled else "disabled"
            label = f"{item.text}    {key_label(item.key)}".rstrip()
            menu.add_command(label=label, command=item.run or "", state=state)

    keys = list(menus())
    if "screen" not in keys:
        # The bar is built once, and a later screen may have actions where this one has none.
        keys.append("screen")
    for key in keys:
        menu = tk.Menu(bar, tearoff=False)
        menu.configure(postcommand=partial(fill, menu, key))
        bar.add_cascade(label=MENU_TITLES[key], menu=menu)
    return bar
