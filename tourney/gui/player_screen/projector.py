"""Opens a player screen for a tournament, keeps it up to date, and answers the keys pressed on it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tourney.club.language import club_language
from tourney.errors import Refused
from tourney.gui.player_screen.monitors import SURVEY_TICKS
from tourney.gui.player_screen.mouse_controls import MouseControls
from tourney.gui.player_screen.rotation import PAGES, Page
from tourney.gui.player_screen.screen import PlayerScreen
from tourney.gui.player_screen.windows import ScreenWindows
from tourney.gui.shell.actions import key_name
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import ServiceHost
from tourney.text import _, reading_in
from tourney.views.public_clock import clock_face
from tourney.views.public_records import PublicView
from tourney.views.public_view import public_view
from tourney.views.tv.invitation import Invitation
from tourney.views.tv.look import look_from, read_choices
from tourney.views.tv.on_air import OnAir, TableWatch
from tourney.views.tv.options import ON_SCREEN, ScreenOptions

if TYPE_CHECKING:
    from tourney.club.tournament import Tournament

# A presenter's remote control sends PageUp and PageDown.
STEPS = {"Right": 1, "PageDown": 1, "Left": -1, "PageUp": -1}
PAGE_KEYS: dict[str, Page] = {str(number % 10): page for number, page in enumerate(PAGES, 1)}


class Projector:
    def __init__(self, app: ServiceHost, invitation: Callable[[Tournament], Invitation | None]) -> None:
        self.app = app
        self._invitation = invitation
        self._watches: dict[int, TableWatch] = {}
        self._on_air: dict[int, tuple[object, OnAir | None]] = {}
        self.windows = ScreenWindows(app.root)
        self.phone_address: str | None = None
        self.mouse_controls: dict[int, MouseControls] = {}
        self._views: dict[int, PublicView] = {}
        self._ticks = 0
        self._chosen = read_choices(app.club)
        self._update_look()

    @property
    def options(self) -> ScreenOptions:
        return self._chosen[0]

    def open(self, tournament: Tournament) -> PlayerScreen:
        self.windows.survey()
        screen = PlayerScreen(self.app.root, self.app.club.now(), self.paint)
        screen.protocol("WM_DELETE_WINDOW", partial(self.shut, tournament.id))
        screen.bind("<Key>", partial(self._key, tournament, screen))
        screen.bind("<Double-Button-1>", lambda _event: self.windows.toggle_full(screen))
        self.windows.screens[tournament.id] = screen
        self.mouse_controls[tournament.id] = MouseControls(
            self.app,
            tournament,
            screen,
            partial(self.windows.covers_desk, screen),
            partial(self.shut, tournament.id),
        )
        self._update_look()
        self.paint()
        self.windows.place(screen)
        self._remember()
        return screen

    def shut(self, tournament: int) -> None:
        self._remove(tournament)
        self._remember()
        self.app.changed()

    def close(self) -> None:
        for tournament in list(self.windows.screens):
            self._remove(tournament)

    def refresh(self) -> None:
        before, self._chosen = self._chosen, read_choices(self.app.club)
        if self._chosen != before:
            self._update_look()
        if self.options.monitor != before[0].monitor and self.windows.screens:
            self.windows.survey()
            self.windows.place(next(iter(self.windows.screens.values())))
        self._views.clear()
        self._on_air.clear()
        self.paint()

    def tick(self) -> None:
        self.paint()
        self._ticks += 1
        if self.windows.screens and self._ticks % SURVEY_TICKS == 0:
            self.app.toast(self.windows.survey(), "attention")

    def paint(self) -> None:
        live = {tournament.id: tournament for tournament in self.app.club.open_tournaments}
        look, now = replace(self._look, phone_address=self.phone_address), self.app.club.now()
        rotating = [page for page in PAGES if page in self.options.rotating or page == "bracket"]
        for tournament, screen in list(self.windows.screens.items()):
            if tournament in live:
                with reading_in(club_language(self.app.club)):
                    screen.show(
                        self._view(live[tournament], now),
                        look,
                        rotating,
                        now,
                        self._table(live[tournament], now),
                    )
                self.mouse_controls[tournament].refresh()
            else:
                self._remove(tournament)

    def turn_page(self, tournament: Tournament, by: int) -> None:
        now = self.app.club.now()
        self.windows.screens[tournament.id].rotation.step(self._view(tournament, now), by, now // 1000)
        self.paint()

    def show_page(self, tournament: Tournament, page: Page) -> None:
        self.windows.screens[tournament.id].rotation.hold(page, self.app.club.now() // 1000)
        self.paint()

    def _remove(self, tournament: int) -> None:
        self.windows.remove(tournament)
        self._views.pop(tournament, None)
        self._watches.pop(tournament, None)
        self._on_air.pop(tournament, None)
        del self.mouse_controls[tournament]

    def _view(self, tournament: Tournament, now: int) -> PublicView:
        with reading_in(club_language(self.app.club)):
            return self._worded_view(tournament, now)

    def _worded_view(self, tournament: Tournament, now: int) -> PublicView:
        clock, view = clock_face(tournament.state, now), self._views.get(tournament.id)
        if view is None or view.clock.level != clock.level:
            view = self._views[tournament.id] = public_view(tournament)
        return replace(view, clock=clock)

    def _table(self, tournament: Tournament, now: int) -> OnAir | None:
        """It is laid out again only when something has happened."""
        watch = self._watches.get(tournament.id)
        if watch is None or watch.tournament is not tournament:
            watch = self._watches[tournament.id] = TableWatch(tournament)
        moment, known = (watch.showing(now), self.phone_address), self._on_air.get(tournament.id)
        if known is None or known[0] != moment:
            known = moment, watch.on_air(now, self._look, self._invitation(tournament))
            self._on_air[tournament.id] = known
        return known[1]

    def _update_look(self) -> None:
        self.windows.chosen = self.options.monitor
        self._look, problems = look_from(*self._chosen)
        if problems:
            settings = (_("Settings"), lambda: self.app.show("settings", tab="player_screen"))
            self.app.banners.post("look", ToDoItem(_("Player screen."), " ".join(problems), [settings]))
        else:
            self.app.banners.withdraw("look")

    def _remember(self) -> None:
        # A full disk must not keep the clock off the television.
        with suppress(Refused):
            self.app.club.set_pref(ON_SCREEN, list(self.windows.screens))

    def _key(self, tournament: Tournament, screen: PlayerScreen, event: tk.Event[tk.Misc]) -> str | None:
        key = key_name(event)
        if key in STEPS:
            self.turn_page(tournament, STEPS[key])
        elif key in PAGE_KEYS:
            self.show_page(tournament, PAGE_KEYS[key])
        elif key == "Esc":
            self.shut(tournament.id)
        else:
            self._pass_to_the_app(tournament, event.keysym)
            return None
        return "break"

    def _pass_to_the_app(self, tournament: Tournament, keysym: str) -> None:
        """Space on one tournament's screen must never stop another's clock."""
        is_modifier = keysym.endswith(("_L", "_R"))
        if self.app.tournament is not tournament and not is_modifier:
            self.app.close_panels()
            self.app.open(tournament)
        self.app.after_idle(self._bring_up_any_panel)

    def _bring_up_any_panel(self) -> None:
        if self.app.panels:
            self.app.root.lift()
            self.app.root.focus_force()
            self.app.panels[-1].take_keyboard()
