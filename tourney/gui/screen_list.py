"""The window's screens, in the sidebar's order. Each is imported on its first visit, to start sooner."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from tourney.gui.shell.sidebar import Link, ScreenKey, Section
from tourney.text import Message

if TYPE_CHECKING:
    from tourney.gui.screens.settings.screen import SettingsHost
    from tourney.gui.shell.screen import Screen


class ScreenClass(Protocol):
    """Settings asks the most of the app, so what serves it serves every screen."""

    @property
    def needs_tournament(self) -> bool: ...
    def __call__(self, parent: tk.Misc, app: SettingsHost) -> Screen: ...


class ScreenLink(Link, frozen=True):
    load: Callable[[], ScreenClass]


def _desk() -> ScreenClass:
    from tourney.gui.screens.desk import DeskScreen

    return DeskScreen


def _tables() -> ScreenClass:
    from tourney.gui.screens.tables import TablesScreen

    return TablesScreen


def _play() -> ScreenClass:
    from tourney.gui.screens.play import PlayScreen

    return PlayScreen


def _structure() -> ScreenClass:
    from tourney.gui.screens.structure import StructureScreen

    return StructureScreen


def _money() -> ScreenClass:
    from tourney.gui.screens.money import MoneyScreen

    return MoneyScreen


def _print() -> ScreenClass:
    from tourney.gui.screens.printing import PrintScreen

    return PrintScreen


def _tournaments() -> ScreenClass:
    from tourney.gui.screens.tournaments import TournamentsScreen

    return TournamentsScreen


def _players() -> ScreenClass:
    from tourney.gui.screens.players import PlayersScreen

    return PlayersScreen


def _league() -> ScreenClass:
    from tourney.gui.screens.league import LeagueScreen

    return LeagueScreen


def _tools() -> ScreenClass:
    from tourney.gui.screens.tools import ToolsScreen

    return ToolsScreen


def _settings() -> ScreenClass:
    from tourney.gui.screens.settings.screen import SettingsScreen

    return SettingsScreen


def _help() -> ScreenClass:
    from tourney.gui.screens.help import HelpScreen

    return HelpScreen


_TONIGHT = (
    ScreenLink("desk", Message("Desk"), "Ctrl+1", _desk),
    ScreenLink("structure", Message("Blinds", "screen"), "Ctrl+4", _structure),
    ScreenLink("money", Message("Money"), "Ctrl+5", _money),
    ScreenLink("tables", Message("Tables"), "Ctrl+2", _tables),
    ScreenLink("play", Message("Play", "screen"), "Ctrl+3", _play),
    ScreenLink("print", Message("Print"), "Ctrl+6", _print),
)
_CLUB = (
    ScreenLink("tournaments", Message("Nights", "screen"), "Ctrl+7", _tournaments),
    ScreenLink("players", Message("Players"), "Ctrl+8", _players),
    ScreenLink("league", Message("League"), "Ctrl+9", _league),
)
_RARER = (
    ScreenLink("tools", Message("Tools"), "Ctrl+0", _tools),
    ScreenLink("settings", Message("Settings"), "Ctrl+,", _settings),
    ScreenLink("help", Message("Help"), "F1", _help),
)
SECTIONS = (Section(Message("Tonight"), _TONIGHT), Section(Message("Club"), _CLUB), Section(None, _RARER))
SCREENS: dict[ScreenKey, ScreenLink] = {link.key: link for link in (*_TONIGHT, *_CLUB, *_RARER)}


def saved_screen(saved: str) -> ScreenKey:
    """The screen that a preference names. The first release saved English titles, such as "Desk"."""
    for key in SCREENS:
        if key == saved.lower():
            return key
    return "desk"
