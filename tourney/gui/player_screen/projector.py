"""Opens a player screen for a tournament, keeps it up to date, and answers the keys pressed on it."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.gui.player_screen.monitors import SURVEY_TICKS
from tourney.gui.player_screen.options import ON_SCREEN, RoomOptions, club_badge, read_options
from tourney.gui.player_screen.rotation import PAGES, Page
from tourney.gui.player_screen.screen import PlayerScreen
from tourney.gui.player_screen.theme import dressed
from tourney.gui.player_screen.windows import Wall
from tourney.gui.shell.actions import key_name
from tourney.gui.shell.banners import Notice
from tourney.gui.shell.hosts import ServiceHost
from tourney.views.public_view import Board, clock_face, public_board

if TYPE_CHECKING:
    from tourney.club.tournament import Tournament

# A presenter's remote control sends PageUp and PageDown.
STEPS = {"Right": 1, "PageDown": 1, "Left": -1, "PageUp": -1}
PAGE_KEYS: dict[str, Page] = {str(number): page for number, page in enumerate(PAGES, 1)}


class Projector:
    def __init__(self, app: ServiceHost) -> None:
        self.app = app
        self.wall = Wall(app.root)
        self.phone_address: str | None = None
        self._boards: dict[int, Board] = {}
        self._ticks = 0
        self._chosen = read_options(app.club), club_badge(app.club)
        self._dress()

    @property
    def options(self) -> RoomOptions:
        return self._chosen[0]

    def open(self, tournament: Tournament) -> PlayerScreen:
        self.wall.survey()
        screen = PlayerScreen(self.app.root, self.app.club.now(), self.paint)
        screen.protocol("WM_DELETE_WINDOW", partial(self.shut, tournament.id))
        screen.bind("<Key>", partial(self._key, tournament, screen))
        screen.bind("<Double-Button-1>", lambda _: self.wall.toggle_full(screen))
        self.wall.screens[tournament.id] = screen
        self._dress()
        self.paint()
        self.wall.place(screen)
        self._remember()
        return screen

    def shut(self, tournament: int) -> None:
        self.wall.remove(tournament)
        self._boards.pop(tournament, None)
        self._remember()
        self.app.changed()

    def close(self) -> None:
        for tournament in list(self.wall.screens):
            self.wall.remove(tournament)

    def refresh(self) -> None:
        before, self._chosen = self._chosen, (read_options(self.app.club), club_badge(self.app.club))
        if self._chosen != before:
            self._dress()
        if self.options.monitor != before[0].monitor and self.wall.screens:
            self.wall.survey()
            self.wall.place(next(iter(self.wall.screens.values())))
        self._boards.clear()
        self.paint()

    def tick(self) -> None:
        self.paint()
        self._ticks += 1
        if self.wall.screens and self._ticks % SURVEY_TICKS == 0:
            self.app.toast(self.wall.survey(), "attention")

    def paint(self) -> None:
        live = {tournament.id: tournament for tournament in self.app.club.open_tournaments}
        look, now = replace(self._look, phone_address=self.phone_address), self.app.club.now()
        rotating = [page for page in PAGES if page in self.options.rotating]
        for tournament, screen in list(self.wall.screens.items()):
            if tournament in live:
                screen.show(self._board(live[tournament], now), look, rotating, now)
            else:
                self.wall.remove(tournament)

    def turn_page(self, tournament: Tournament, by: int) -> None:
        now = self.app.club.now()
        self.wall.screens[tournament.id].rotation.step(self._board(tournament, now), by, now // 1000)
        self.paint()

    def show_page(self, tournament: Tournament, page: Page) -> None:
        self.wall.screens[tournament.id].rotation.hold(page, self.app.club.now() // 1000)
        self.paint()

    def _board(self, tournament: Tournament, now: int) -> Board:
        clock, board = clock_face(tournament.state, now), self._boards.get(tournament.id)
        if board is None or board.clock.level != clock.level:
            board = self._boards[tournament.id] = public_board(tournament)
        return replace(board, clock=clock)

    def _dress(self) -> None:
        self.wall.chosen = self.options.monitor
        self._look, problems = dressed(*self._chosen)
        if problems:
            settings = ("Settings", lambda: self.app.show("settings", tab="player_screen"))
            self.app.banners.post("look", Notice("Player screen.", " ".join(problems), [settings]))
        else:
            self.app.banners.withdraw("look")

    def _remember(self) -> None:
        # A full disk must not keep the clock off the wall.
        with suppress(Refused):
            self.app.club.set_pref(ON_SCREEN, list(self.wall.screens))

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
