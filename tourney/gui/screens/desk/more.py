"""The More menu and its submenus, made from the declared actions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from tourney.club.actions.catalogue import in_menu
from tourney.club.actions.declaration import Menu
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.gui.screens.desk.panels import PANELS
from tourney.gui.shell.declared import DeclaredActions
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import MenuItem
from tourney.text import Message, _

P = ParamSpec("P")

# Each with its position among the lines of More.
_SUBMENUS: list[tuple[int, Menu, Message]] = [
    (30, "money", Message("Money")),
    (40, "corrections", Message("Correct a bust")),
    (50, "leaving", Message("Leaving")),
    (60, "discipline", Message("Penalty and clock")),
]
CHOP = Message("Split the prizes (chop)…")
SUBMENUS = [menu for _position, menu, _title in _SUBMENUS]


def items(app: ScreenHost, chosen: list[int]) -> list[MenuItem]:
    player_menu = PlayerMenu(app, chosen)
    lines = player_menu.lines("more")
    for position, menu, title in _SUBMENUS:
        lines.append((position, MenuItem(str(title), items=player_menu.items(menu), name=menu)))
    lines.sort(key=lambda line: line[0])
    night = [MenuItem(_("Rules and prices…"), app.edit_rules, "Ctrl+E")]
    state = app.require_tournament().state
    if state.started and not state.finished:
        night.insert(0, MenuItem(str(CHOP), lambda: app.show("money", "deal")))
    return [*(item for _position, item in lines), *night]


def about_players(app: ScreenHost, chosen: list[int]) -> list[MenuItem]:
    """For a row's own menu: without what concerns the whole night."""
    names = {action.name for action, _line in in_menu("more") if action.subject}
    return [item for item in items(app, chosen) if item.items or item.name in names]


class PlayerMenu:
    """Menu items for the players selected."""

    def __init__(self, app: PanelHost, chosen: list[int]) -> None:
        self._app, self._chosen = app, chosen
        self._state = app.require_tournament().state
        self._actions = DeclaredActions(app, PANELS)

    @property
    def over(self) -> str | None:
        if self._state.finished:
            return _("The tournament is over.")
        return None

    def lines(self, menu: Menu) -> list[tuple[int, MenuItem]]:
        """Each item after its position."""
        return [
            (line.position, self._actions.menu_item(action, self._chosen))
            for action, line in in_menu(menu)
            if line.shown is None or line.shown(self._state, self._chosen)
        ]

    def items(self, menu: Menu) -> list[MenuItem]:
        return [item for _position, item in self.lines(menu)]

    def leaving(self) -> list[MenuItem]:
        return self.items("leaving")

    def discipline(self) -> list[MenuItem]:
        return self.items("discipline")

    def act(
        self,
        text: str,
        rule: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> MenuItem:
        """An item for a rule whose arguments a screen already knows, such as the seat that was clicked."""
        return MenuItem(
            text,
            lambda: self._app.act(rule, *args, **kwargs),
            why_not=self._app.why_not(rule, *args, **kwargs),
        )
