"""The Settings screen and its tabs."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Protocol

from tourney.gui.player_screen.player_screens import PlayerScreens
from tourney.gui.shell.phones import Phones
from tourney.gui.shell.screen import Screen, ScreenHost, Tab, TabbedScreen
from tourney.text import Message


class SettingsHost(ScreenHost, Protocol):
    player_screens: PlayerScreens
    phones: Phones


def _club() -> type[Screen]:
    from tourney.gui.screens.settings.club import ClubSettings

    return ClubSettings


def _player_screen(room: PlayerScreens) -> Callable[[tk.Misc, ScreenHost], Screen]:
    from tourney.gui.screens.settings.player_screen import PlayerScreenSettings

    return partial(PlayerScreenSettings, screens=room)


def _phones(phones: Phones) -> Callable[[tk.Misc, ScreenHost], Screen]:
    from tourney.gui.screens.settings.phones import PhoneSettings

    return partial(PhoneSettings, phones=phones)


def _backups() -> type[Screen]:
    from tourney.gui.screens.settings.backups import BackupSettings

    return BackupSettings


class SettingsScreen(TabbedScreen):
    def __init__(self, parent: tk.Misc, app: SettingsHost) -> None:
        self.tabs = (
            Tab("club", Message("Club"), _club),
            Tab("player_screen", Message("Player screen"), partial(_player_screen, app.player_screens)),
            Tab("phones", Message("Phones"), partial(_phones, app.phones)),
            Tab("backups", Message("Backups"), _backups),
        )
        super().__init__(parent, app)
