"""The frame of the director's window: screens, panels, keys and messages. It knows nothing of poker."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from types import TracebackType

from tourney.errors import NeedsOverride, Refused
from tourney.gui.shell import faults, window_language
from tourney.gui.shell.actions import MENU_TITLES, MenuKey, WindowAction, belongs_to_typing, key_name, menus
from tourney.gui.shell.background import Background
from tourney.gui.shell.banners import Banners, ToDoItem
from tourney.gui.shell.files import Files
from tourney.gui.shell.sidebar import ScreenKey, Section, Sidebar
from tourney.gui.widgets import Box, Invalid, MenuItem, Panel, PopupMenu, WhyNot, px, system, theme
from tourney.gui.widgets.keys import edit_on_any_layout, keep_the_window_keys
from tourney.gui.widgets.notes import ClearOf, Mood, Toast, Where
from tourney.gui.widgets.page_area import PageArea
from tourney.gui.widgets.root import Root
from tourney.gui.widgets.scrolling import reveal
from tourney.text import _

# Tk binds F10 and Alt for a menu bar, and its bindings would outrank a plain <Key>.
_ALL_KEYS = ("<Key>", "<F10>", "<Alt-Key>")


class Overridable(NeedsOverride):
    """A house rule that stopped something, with the way to try that again."""

    def __init__(self, rule: NeedsOverride, again: Callable[[], object], outcome: str = "") -> None:
        super().__init__(str(rule))
        self.again, self.outcome = again, outcome


class Shell(Box):
    def __init__(self, root: Root, sections: Sequence[Section]) -> None:
        super().__init__(root, theme.WINDOW)
        self.root = root
        self.override: str | None = None
        """The director's reason, while something that a house rule stopped is being tried again."""
        self.panels: list[Panel] = []
        self.bugs: list[BaseException] = []
        self.files = Files(self)
        self.background = Background(self)
        self.banners = Banners()
        self._actions: list[WindowAction] = []
        self._lay_out(sections)
        root.report_callback_exception = self._caught
        for sequence in _ALL_KEYS:
            root.bind_all(sequence, self._key)
        keep_the_window_keys(root)
        root.bind_all("<<TraverseIn>>", self._tabbed_to)

    def show(self, key: ScreenKey, tab: str = "") -> object:
        raise NotImplementedError

    def screen_actions(self) -> list[WindowAction]:
        raise NotImplementedError

    def check_key(self, key: str) -> None:
        """Refuses a key of the whole window that would be a slip on the page in view."""
        raise NotImplementedError

    def action(
        self,
        text: str,
        run: Callable[[], object],
        *,
        key: str = "",
        why_not: Callable[[], WhyNot] = lambda: None,
        menu: MenuKey | None = "tournament",
    ) -> WindowAction:
        """A menu item and a key that work on every screen, and from every window."""
        self._actions.append(WindowAction(text, run, key, why_not, menu))
        return self._actions[-1]

    def menus(self) -> dict[MenuKey, list[MenuItem]]:
        if self.panels:
            return menus(self._actions)
        return menus([*self.screen_actions(), *self._actions])

    def toast(self, text: str, mood: Mood = "go") -> None:
        if text:
            self.message.show(text, mood, self.free_spot())

    def free_spot(self) -> Where:
        """Where a toast hides least. It never covers a panel's words."""
        if self.panels:
            return ClearOf(self.panels[-1], self.panels[-1].heading)
        return "foot"

    def copy(self, text: str, said: str) -> None:
        self.clipboard_clear()
        self.clipboard_append(text)
        self.toast(said)

    def panel(self, title: str, text: str = "", *, width: int = 560, tall: bool = False) -> Panel:
        """Opens a panel over the screen, as high as its body; or, if `tall`, in the screen's place."""
        panel = Panel(
            self._pages, title, text, width=width, tall=tall, run=self._with_override, closed=self._closed
        )
        self.panels.append(panel)
        self.message.hide()
        self._pages.show(self.panels)
        self.after_idle(self._hand_keyboard_to, panel)
        return panel

    def close_panels(self) -> None:
        while self.panels:
            self.panels[-1].close()

    def attempt(self, work: Callable[[], object]) -> None:
        """Runs `work` and shows what goes wrong. If it is a house rule, overriding it runs `work` again."""
        try:
            work()
        except NeedsOverride as rule:
            self.report(Overridable(rule, work))
        except Exception as error:
            self.report(error)

    def report(self, error: BaseException) -> None:
        """Where all errors end: a refusal is said plainly, a bug is logged, and the clock goes on."""
        if isinstance(error, Overridable):
            self._ask_to_override(error)
        elif isinstance(error, Refused) and self.panels:
            self.panels[-1].complain(error)
        elif isinstance(error, Invalid):
            pass  # its field already says what is wrong
        elif isinstance(error, Refused):
            self.toast(str(error), "attention")
        elif isinstance(error, Exception):
            self._report_bug(error)
        else:
            self.quit()

    def destroy(self) -> None:
        self.background.close()
        for sequence in (*_ALL_KEYS, "<<TraverseIn>>"):
            self.root.unbind_all(sequence)
        self.sidebar.destroy()
        super().destroy()

    def _lay_out(self, sections: Sequence[Section]) -> None:
        # Screens fit themselves to the window. If it fitted itself to them too, it would never rest.
        self.pack_propagate(False)
        self.configure(width=px(1280), height=px(720))
        drawn = (child for child in self.root.children.values() if isinstance(child, Sidebar))
        self._main = Box(self)
        self._main.pack(fill="both", expand=True, padx=px(16), pady=px(14))
        self._put_sidebar(next(drawn, None) or Sidebar(self, sections))
        self.top = Box(self._main)
        self.top.pack(fill="x")
        self._pages = PageArea(self._main)
        self._pages.pack(fill="both", expand=True)
        self.stage = self._pages.stage
        self.message = Toast(self._main)
        self.pack(fill="both", expand=True)

    def _put_sidebar(self, sidebar: Sidebar) -> None:
        self.sidebar = sidebar
        sidebar.on_screen, sidebar.on_menu = self.show, self.open_menu
        sidebar.pack(in_=self, side="left", fill="y", before=self._main)
        sidebar.lift()

    def word_the_systems_parts(self) -> None:
        window_language.tell_tk(self.root)
        if system.MAC:
            from tourney.gui.shell.native_menu import menu_bar

            self.root.tk.call(".", "configure", "-menu", menu_bar(self, self.menus))

    def open_menu(self) -> None:
        submenus = [MenuItem(MENU_TITLES[key], items=items) for key, items in self.menus().items()]
        PopupMenu(self.sidebar.menu_button, submenus)

    def _uppermost(self) -> Box:
        if self.panels:
            return self.panels[-1]
        return self.stage

    def _ask_to_override(self, rule: Overridable) -> None:
        outcome = ""
        if rule.outcome:
            outcome = _("If allowed: {outcome}", outcome=rule.outcome)
        panel = self.panel(_("Against the house rules"), outcome)
        panel.confirm_with(_("Allow it"), rule.again)
        panel.ask_reason(rule)

    def _hand_keyboard_to(self, panel: Panel) -> None:
        self.update_idletasks()
        if self.panels and panel is self.panels[-1]:
            panel.take_keyboard()

    def _with_override(self, command: Callable[[], object], reason: str | None) -> None:
        self.override = reason
        try:
            command()
        finally:
            self.override = None

    def _closed(self, panel: Panel) -> None:
        on_top = panel is self.panels[-1]
        self.panels.remove(panel)
        self._pages.show(self.panels)
        if on_top:
            self.message.stand(self.free_spot())
            under = self._uppermost()
            # Tk puts off giving the keyboard to what is not on screen yet.
            self.update_idletasks()
            if panel.came_from is not None and panel.came_from.winfo_exists():
                panel.came_from.focus_set()
            else:
                under.focus_set()
        else:
            self.panels[-1].came_from = panel.came_from

    def _tabbed_to(self, event: "tk.Event[tk.Misc]") -> None:
        if isinstance(event.widget, tk.Misc):
            reveal(event.widget)

    def _key(self, event: "tk.Event[tk.Misc]") -> None:
        key = key_name(event)
        if isinstance(event.widget, tk.Misc):
            edit_on_any_layout(event)
        ours = isinstance(event.widget, tk.Misc) and event.widget.winfo_toplevel() is self.root
        if not isinstance(event.widget, tk.Misc) or (ours and self._panel_took(key, event.widget)):
            return
        if belongs_to_typing(key, event.widget):
            return
        actions = self._actions
        if ours and self.panels and key in self.panels[-1].own_keys:
            self.panels[-1].press(key)
            return
        if ours and not self.panels:
            actions = [*self.screen_actions(), *actions]
        matches = [action for action in actions if action.key == key]
        if matches:
            if ours:
                self.check_key(key)
            next((action for action in matches if not action.why_not()), matches[0]).invoke()
            # A panel that the key opened must have the keyboard before the next key is read.
            self.update_idletasks()

    def _panel_took(self, key: str, widget: tk.Misc) -> bool:
        if not self.panels:
            return False
        if key == "Esc":
            self.panels[-1].close()
        elif key == "Ctrl+Enter" or (key == "Enter" and not belongs_to_text(widget)):
            self.panels[-1].confirm()
        return key in ("Esc", "Enter", "Ctrl+Enter")

    def _caught(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        self.report(error)

    def _report_bug(self, error: Exception) -> None:
        # A fault in the tick comes again every second: once is enough for the log.
        if not self.bugs or repr(error) != repr(self.bugs[-1]):
            self.bugs = [*self.bugs[-9:], error]
            faults.log_bug(error)
        title = _("tourney met a fault.")
        fault = f"{type(error).__name__}: {str(error)[:80]}"
        text = _("What you had done is saved, and the clock goes on. ({fault})", fault=fault)
        offers = [(_("Show the log"), partial(self.files.show, faults.log_path()))]
        if self.panels:
            self.panels[-1].complain(Refused(f"{title} {text}"))
        try:
            self.banners.post("bug", ToDoItem(title, text, offers, "danger"))
        except Exception:
            self.toast(f"{title} {text}", "danger")


def belongs_to_text(widget: tk.Misc) -> bool:
    return isinstance(widget, tk.Text) and str(widget.cget("state")) == "normal"
