"""The open player screens, and the monitor that each is on as monitors come and go."""

import tkinter as tk

from tourney.gui.player_screen.monitors import Monitor, find_monitors, monitor_of, spare_monitor
from tourney.gui.player_screen.screen import PlayerScreen
from tourney.text import _


class ScreenWindows:
    def __init__(self, desk: tk.Tk) -> None:
        self.screens: dict[int, PlayerScreen] = {}
        """By tournament."""
        self.monitors: list[Monitor] = []
        self.chosen = ""
        self._desk = desk
        self._wanting_a_monitor: set[PlayerScreen] = set()

    @property
    def desk_monitor(self) -> Monitor:
        return monitor_of(self._desk, self.monitors) or self.monitors[0]

    def covers_desk(self, screen: PlayerScreen) -> bool:
        return screen.monitor is not None and screen.monitor == self.desk_monitor

    def spare_for(self, screen: PlayerScreen | None) -> Monitor | None:
        taken = {
            other.monitor.name for other in self.screens.values() if other.monitor and other is not screen
        }
        return spare_monitor(self.monitors, self.chosen, self.desk_monitor, taken)

    def place(self, screen: PlayerScreen) -> None:
        """On a spare monitor if there is one. A lone monitor is often mirrored to the television, so the
        first screen fills it; any other becomes an ordinary window."""
        spare = self.spare_for(screen)
        if spare:
            self.fill(screen, spare)
        elif len(self.screens) == 1:
            self.fill(screen, self.desk_monitor)
            self._wanting_a_monitor.add(screen)
        else:
            screen.float_on(self.desk_monitor)
            self._wanting_a_monitor.add(screen)

    def fill(self, screen: PlayerScreen, monitor: Monitor) -> None:
        self._wanting_a_monitor.discard(screen)
        screen.fill(monitor)
        self._settle_keyboard(screen)

    def _settle_keyboard(self, screen: PlayerScreen) -> None:
        if self.covers_desk(screen):
            screen.focus_force()
        else:
            screen.leave_keyboard_with(self._desk.focus_lastfor() or self._desk)

    def toggle_full(self, screen: PlayerScreen) -> None:
        self.survey()
        if screen.monitor:
            self._wanting_a_monitor.discard(screen)
            screen.float_on(screen.monitor)
            screen.focus_force()
        else:
            self.fill(screen, monitor_of(screen, self.monitors) or self.desk_monitor)

    def move_on(self, screen: PlayerScreen) -> None:
        self.survey()
        here = screen.monitor or monitor_of(screen, self.monitors) or self.desk_monitor
        self.fill(screen, self.monitors[(self.monitors.index(here) + 1) % len(self.monitors)])

    def remove(self, tournament: int) -> None:
        screen = self.screens.pop(tournament)
        self._wanting_a_monitor.discard(screen)
        screen.destroy()

    def survey(self) -> str:
        """Follows any change in the monitors, and says what the director should know of it."""
        before, self.monitors = self.monitors, find_monitors(self._desk)
        if self.monitors == before or not self.screens:
            return ""
        if monitor_of(self._desk, self.monitors) is None and self._desk.state() == "normal":
            self._desk.geometry(f"+{self.monitors[0].x + 24}+{self.monitors[0].y + 24}")
        return max(self._follow(screen) for screen in self.screens.values())

    def _follow(self, screen: PlayerScreen) -> str:
        spare = self.spare_for(screen)
        if spare and screen in self._wanting_a_monitor:
            self.fill(screen, spare)
            return _("The player screen is now on {monitor}.", monitor=spare.title)
        if screen.monitor is None:
            if monitor_of(screen, self.monitors) is None:
                screen.float_on(self.desk_monitor)
            return ""
        same = next((monitor for monitor in self.monitors if monitor.name == screen.monitor.name), None)
        if same is None:
            return self._move_to_a_window(screen)
        if same != screen.monitor:
            screen.fill(same)
            self._settle_keyboard(screen)
        return ""

    def _move_to_a_window(self, screen: PlayerScreen) -> str:
        """Left to itself, the system would lay the clock over the director's controls."""
        screen.float_on(self.desk_monitor)
        self._wanting_a_monitor.add(screen)
        self._desk.lift()
        self._settle_keyboard(screen)
        return _(
            "The player screen's monitor has gone. The clock goes on, and returns there when it is back."
        )
