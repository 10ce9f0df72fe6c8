"""What every screen of the director's window is built on."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol

from msgspec import Struct

from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.hosts import Navigator
from tourney.gui.widgets import Box, Button, Tabs, WhyNot, px
from tourney.gui.widgets.button import Kind
from tourney.gui.widgets.notes import TopLeftOf
from tourney.gui.widgets.root import focused
from tourney.text import Message, _

if TYPE_CHECKING:
    from pathlib import Path

    from tourney.club.tournament import Tournament
    from tourney.floor.model.state import State
    from tourney.gui.shell.banners import Banners
    from tourney.gui.shell.command_bar import CommandBar
    from tourney.gui.shell.printer import Printer
    from tourney.gui.shell.sidebar import ScreenKey
    from tourney.gui.shell.to_do import ToDoCard
    from tourney.gui.widgets.notes import Toast, Where


class ScreenHost(Navigator, Protocol):
    """For a screen: it may also show the window's own commands as buttons."""

    undo: WindowAction
    redo: WindowAction
    start_or_stop: WindowAction
    banners: Banners
    current: ScreenKey
    printer: Printer
    message: Toast

    def attempt(self, work: Callable[[], object]) -> None: ...
    def set_up(self, *, same_people: bool = ...) -> None: ...
    def edit_rules(self) -> None: ...
    def change_language(self, code: str) -> None: ...
    def restart(self, club: Path | None = ...) -> None: ...


class Screen(Box):
    """Built on its first visit and kept. Only the screen in view is refreshed, ticked and given keys."""

    needs_tournament: ClassVar[bool] = False
    """With none open, the window offers to set one up instead of building or refreshing this screen."""
    command_bar: CommandBar | None = None
    to_do: ToDoCard | None = None
    """A screen that has these two of its own goes without the window's line of things to do."""
    toast_at_top: ClassVar[bool] = False
    """For a screen with its main buttons at the foot."""

    def __init__(self, parent: tk.Misc, app: ScreenHost) -> None:
        super().__init__(parent)
        self.app = app
        self._actions: list[WindowAction] = []
        self._buttons: list[tuple[Button, WindowAction]] = []
        self.build()

    def build(self) -> None:
        """Makes the widgets, once."""

    def refresh(self) -> None:
        """Shows what is true now: on each visit, after each change, and when the level changes."""

    def tick(self) -> None:
        """Once a second."""

    def enter(self) -> None:
        """On each visit, after `refresh`: the place to give something the keyboard."""

    def toast_spot(self) -> Where:
        if self.toast_at_top:
            return TopLeftOf(self)
        return "foot"

    @property
    def tournament(self) -> Tournament:
        return self.app.require_tournament()

    @property
    def state(self) -> State:
        return self.tournament.state

    def action(
        self,
        text: str,
        run: Callable[[], object],
        *,
        key: str = "",
        why_not: Callable[[], WhyNot] = lambda: None,
    ) -> WindowAction:
        """A menu item and a key, which work while this screen is in view."""
        self._actions.append(WindowAction(text, run, key, why_not, "screen"))
        return self._actions[-1]

    def button(
        self,
        parent: tk.Misc,
        text: str,
        run: Callable[[], object],
        *,
        key: str = "",
        why_not: Callable[[], WhyNot] = lambda: None,
        kind: Kind = "plain",
    ) -> Button:
        """An action with a button, which is enabled and disabled after each `refresh`."""
        action = self.action(text, run, key=key, why_not=why_not)
        button = Button(parent, text, action.invoke, key=key, kind=kind)
        self._buttons.append((button, action))
        return button

    def update_buttons(self) -> None:
        """Call it when something other than a change, such as the selection, bears on `why_not`."""
        for button, action in self._buttons:
            button.allow(action.why_not())

    def in_view(self) -> Iterator[Screen]:
        """This screen, and the tab that it is showing."""
        yield self

    def actions(self) -> list[WindowAction]:
        return [action for screen in self.in_view() for action in screen._actions]

    def repaint(self) -> None:
        self.refresh()
        self.update_buttons()


class Tab(Struct, frozen=True):
    key: str
    title: Message | str
    load: Callable[[], Callable[[tk.Misc, ScreenHost], Screen]]
    """Imports the tab's class, so that a tab which is never opened is never loaded."""


class TabbedScreen(Screen):
    """A row of tabs, each a Screen that is built when first opened. `bar` has room to the tabs' right."""

    tabs: Sequence[Tab] = ()

    def build(self) -> None:
        self.bar = Box(self)
        self.bar.pack(fill="x", pady=(0, px(12)))
        self._by_key = {tab.key: tab for tab in self.tabs}
        titles = {tab.key: str(tab.title) for tab in self.tabs}
        self._names = Tabs(
            self.bar, titles, titles=titles, on_change=lambda: self.open_tab(self._names.get())
        )
        self._names.pack(side="left")
        self._built: dict[str, Screen] = {}
        self._shown: Screen | None = None
        self.action(_("Next tab"), lambda: self._turn(1), key="Ctrl+PageDown")
        self.action(_("Previous tab"), lambda: self._turn(-1), key="Ctrl+PageUp")

    @property
    def tab(self) -> Screen:
        key = self._names.get()
        if key not in self._built:
            make = self._by_key[key].load()
            self._built[key] = make(self, self.app)
        if self._shown is not self._built[key]:
            if self._shown:
                self._shown.pack_forget()
            self._shown = self._built[key]
            self._shown.pack(fill="both", expand=True)
        return self._built[key]

    @property
    def tab_key(self) -> str:
        return self._names.get()

    def offers(self, key: str) -> bool:
        """Whether a tab has any use now. One that has none is listed only while it is open."""
        return True

    def choose_tab(self, name: str) -> None:
        """`name` is the tab's key, never its title."""
        self._names.set(name)

    def open_tab(self, name: str) -> None:
        self.choose_tab(name)
        self.repaint()
        keyboard = focused(self)
        if keyboard is None or keyboard.master is not self._names:
            # It must not stay in a field of the tab that has just been hidden.
            self.focus_set()
        self.enter()

    def in_view(self) -> Iterator[Screen]:
        yield self
        if self._shown:
            yield from self._shown.in_view()

    def repaint(self) -> None:
        super().repaint()
        self._names.show_only(self._listed())
        self.tab.repaint()

    def enter(self) -> None:
        self.tab.enter()

    def _listed(self) -> list[str]:
        return [key for key in self._by_key if key == self.tab_key or self.offers(key)]

    def _turn(self, step: int) -> None:
        keys = self._listed()
        self.open_tab(keys[(keys.index(self._names.get()) + step) % len(keys)])
