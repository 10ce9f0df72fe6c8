"""What the parts of the window may ask of it. Each part names the smallest of these that serves it.

The app is all of them at once. Nothing below it imports it, so mypy stops a part that reaches for more.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol

from tourney.text import Message

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.jobs import Jobs
    from tourney.club.sleep_detection import SleepDetector
    from tourney.club.tournament import Step, Tournament
    from tourney.floor.actions.action import Context
    from tourney.floor.model.events import Event
    from tourney.floor.model.state import State
    from tourney.gui.shell.actions import MenuKey, WindowAction
    from tourney.gui.shell.background import Background
    from tourney.gui.shell.banners import Banners
    from tourney.gui.shell.files import Files
    from tourney.gui.shell.sidebar import ScreenKey
    from tourney.gui.widgets import Panel, WhyNot
    from tourney.gui.widgets.notes import Mood
    from tourney.gui.widgets.root import Root

P = ParamSpec("P")
NO_TOURNAMENT = Message("Set up a tournament first.")


class Director(Protocol):
    """Reads the open tournament and changes it."""

    club: Club
    tournament: Tournament | None
    override: str | None

    def require_tournament(self) -> Tournament: ...
    def do(self, line: str) -> str: ...
    def act(
        self,
        action: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> str: ...
    def why_not(
        self,
        action: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> WhyNot: ...
    def if_allowed(self, what: str | Step) -> str: ...
    def change(self, work: Callable[[], str], outcome: Callable[[], str] = ...) -> str: ...
    def changed(self) -> None: ...


class PanelHost(Director, Protocol):
    """For a panel: it also asks questions, says what happened, and reads, saves or prints files."""

    root: Root
    files: Files
    background: Background
    panels: list[Panel]

    def panel(self, title: str, text: str = ..., *, width: int = ..., tall: bool = ...) -> Panel: ...
    def attempt(self, work: Callable[[], object]) -> None: ...
    def close_panels(self) -> None: ...
    def toast(self, text: str, mood: Mood = ...) -> None: ...
    def copy(self, text: str, said: str) -> None: ...
    def print_sheet(self, name: str, choice: str = ...) -> None: ...


class Navigator(PanelHost, Protocol):
    """For a part that also leads elsewhere: to another screen, or to another tournament."""

    def show(self, key: ScreenKey, tab: str = ...) -> object: ...
    def open(self, tournament: Tournament | None) -> None: ...
    def open_at_desk(self, tournament: Tournament) -> None: ...


class ActionHost(PanelHost, Protocol):
    """For a part that also adds menu items and keys which work on every screen."""

    def action(
        self,
        text: str,
        run: Callable[[], object],
        *,
        key: str = ...,
        why_not: Callable[[], WhyNot] = ...,
        menu: MenuKey | None = ...,
    ) -> WindowAction: ...


class ServiceHost(Navigator, ActionHost, Protocol):
    """For what runs whichever screen is in view, such as the player screen: it has timers and banners."""

    banners: Banners
    sleep_detector: SleepDetector
    jobs: Jobs

    def after(self, ms: int, func: Callable[[], object], /) -> str: ...
    def after_idle(self, func: Callable[[], object], /) -> str: ...
    def after_cancel(self, id: str, /) -> None: ...
