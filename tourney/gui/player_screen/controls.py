"""The director's menu items and keys for the player screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tourney.floor.actions.settings_actions import announce
from tourney.gui.player_screen.key_lock import KeyLock
from tourney.gui.shell.actions import MenuKey
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import NO_TOURNAMENT, ServiceHost
from tourney.gui.widgets import Form, WhyNot, system
from tourney.text import _
from tourney.text.keys import keys_text

if TYPE_CHECKING:
    from tourney.gui.player_screen.projector import Projector
    from tourney.gui.player_screen.screen import PlayerScreen

MENU: MenuKey = "player_screen"
if system.MAC:
    LOCK_KEYS, _MODIFIER = "Cmd+L", "Command"
    _FULL_SCREEN_KEY = "Ctrl+Shift+F"  # F11 shows the desktop, and never reaches the app
else:
    LOCK_KEYS, _MODIFIER = "Ctrl+L", "Control"
    _FULL_SCREEN_KEY = "F11"


class OpenScreens(Protocol):
    @property
    def screen(self) -> PlayerScreen | None: ...
    @property
    def projector(self) -> Projector: ...


class Controls:
    def __init__(self, app: ServiceHost, screens: OpenScreens) -> None:
        self._app, self._screens = app, screens
        self.lock = KeyLock(app.root, _MODIFIER, self.toggle_lock, self._say_locked)
        self.register_actions()

    def register_actions(self) -> None:
        app = self._app
        self.announce = app.action(
            _("Announce…"), self.ask_announcement, key="F6", why_not=self._needs_tournament, menu=MENU
        )
        for text, key, run in (
            (_("Next page"), "F7", partial(self._turn_page, 1)),
            (_("Previous page"), "Shift+F7", partial(self._turn_page, -1)),
            (_("Full screen or window"), _FULL_SCREEN_KEY, self._toggle_full),
            (_("Move to the next monitor"), "Shift+F9", self._move_on),
        ):
            app.action(text, partial(self._on_screen, run), key=key, why_not=self._needs_screen, menu=MENU)
        app.action(_("Lock or unlock the keys"), self.toggle_lock, key="Ctrl+L", menu=MENU)

    def ask_announcement(self) -> None:
        app = self._app
        shown = app.require_tournament().state.announcement
        panel = app.panel(_("Announce"), _("It stays on the player screen until you take it down."))
        form = Form(panel.body)
        form.pack(fill="x")
        text = form.entry(_("Announcement"), shown, hint=_("Pizza is here"))
        panel.confirm_with(_("Show it"), lambda: app.act(announce, text.get()))
        if shown:
            panel.add_button(_("Take it down"), lambda: app.act(announce, ""))

    def toggle_lock(self) -> None:
        self.lock.set(not self.lock.locked)
        if self.lock.locked:
            text = _("The mouse still works. {keys} unlocks them.", keys=keys_text(LOCK_KEYS))
            offers = [(_("Unlock"), self.toggle_lock)]
            self._app.banners.post("lock", ToDoItem(_("The keys are locked."), text, offers, key=LOCK_KEYS))
        else:
            self._app.banners.withdraw("lock")
            self._app.toast(_("The keys work again."))

    def close(self) -> None:
        self.lock.set(False)

    def _say_locked(self) -> None:
        self._app.toast(
            _("The keys are locked: {keys} unlocks them.", keys=keys_text(LOCK_KEYS)), "attention"
        )

    def _needs_tournament(self) -> WhyNot:
        if self._app.tournament:
            return None
        return str(NO_TOURNAMENT)

    def _needs_screen(self) -> WhyNot:
        if self._screens.screen:
            return None
        return _('The player screen is not open: choose "{item}".', item=_("Show on TV"))

    def _on_screen(self, run: Callable[[PlayerScreen], object]) -> None:
        if self._screens.screen:
            run(self._screens.screen)

    def _toggle_full(self, screen: PlayerScreen) -> None:
        self._screens.projector.windows.toggle_full(screen)

    def _move_on(self, screen: PlayerScreen) -> None:
        self._screens.projector.windows.move_on(screen)

    def _turn_page(self, by: int, screen: PlayerScreen) -> None:
        from tourney.gui.player_screen.rotation import PAGES

        self._screens.projector.turn_page(self._app.require_tournament(), by)
        self._app.toast(_("On the player screen: {page}", page=PAGES[screen.rotation.page]))
