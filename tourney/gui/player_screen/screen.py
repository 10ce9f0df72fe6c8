"""One player window, and where it stands. It never shows a dialog."""

import time
import tkinter as tk
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tourney.gui.player_screen.canvas import PlayerCanvas
from tourney.gui.player_screen.monitors import Monitor
from tourney.gui.player_screen.placing import ANIMATION_MS, Placer
from tourney.gui.player_screen.rotation import Page, Rotation
from tourney.text import _
from tourney.views.moments import MomentWatch
from tourney.views.public_records import PublicView
from tourney.views.tv.look import Look
from tourney.views.tv.on_air import OnAir

SMALLEST = 480, 360
SETTLE_MS = 80
APPEARING_S = 1.5 + 2 * ANIMATION_MS / 1000


class PlayerScreen(tk.Toplevel):
    def __init__(self, master: tk.Misc, now: int, repaint: Callable[[], None]) -> None:
        super().__init__(master, background="black")
        self.withdraw()
        self.minsize(*SMALLEST)
        self.monitor: Monitor | None = None
        """The monitor that it fills; none while it is an ordinary window."""
        self.rotation = Rotation(now // 1000)
        self.canvas = PlayerCanvas(self)
        self.canvas.pack(fill="both", expand=True)
        self._placer = Placer(self)
        self._screenfuls = 1
        self._moments = MomentWatch()
        self._repaint = repaint
        self._settling: str | None = None
        self._keyboard_owner: tuple[tk.Misc, float] | None = None
        self.bind("<FocusIn>", lambda _event: self._give_keyboard_back())
        self.canvas.bind("<Configure>", lambda _event: self._repaint_once_settled())

    def leave_keyboard_with(self, widget: tk.Misc) -> None:
        """A window manager gives the keyboard to a window as it appears. The director may be typing a
        name just then, and its first space would stop the clock."""
        self._keyboard_owner = widget, time.monotonic() + APPEARING_S
        widget.focus_force()

    def _give_keyboard_back(self) -> None:
        owner, self._keyboard_owner = self._keyboard_owner, None
        if owner and time.monotonic() < owner[1] and owner[0].winfo_exists():
            owner[0].winfo_toplevel().lift()
            owner[0].focus_force()

    def fill(self, monitor: Monitor) -> None:
        self._move(monitor.x, monitor.y, monitor.width, monitor.height, borderless=True)
        self.monitor = monitor

    def float_on(self, monitor: Monitor) -> None:
        """An ordinary window, which can be dragged anywhere."""
        width, height = max(monitor.width // 2, SMALLEST[0]), max(monitor.height // 2, SMALLEST[1])
        self._move(monitor.x + monitor.width - width - 40, monitor.y + 60, width, height, borderless=False)
        self.monitor = None

    def _move(self, x: int, y: int, width: int, height: int, borderless: bool) -> None:
        self._keyboard_owner = None
        self._placer.place(f"{width}x{height}+{x}+{y}", borderless)
        self.canvas.configure(cursor="none" if borderless else "")

    def show_pointer(self, shown: bool) -> None:
        """An ordinary window always shows it."""
        if shown or self.monitor is None:
            self.canvas.configure(cursor="")
        else:
            self.canvas.configure(cursor="none")

    def show(
        self, view: PublicView, look: Look, rotating: Sequence[Page], now: int, on_air: OnAir | None
    ) -> None:
        second, moment = now // 1000, self._moments.showing(view.moment, now)
        if not look.arranged.moments:
            moment = None
        view = replace(view, moment=moment)
        if on_air:
            rotating = ()
        self.rotation.advance(view, rotating, second, self._screenfuls)
        self._screenfuls = self.canvas.show(
            view, look, self.rotation.page, now, self.rotation.seen_for(second), on_air
        )
        title = _("{tournament} · player screen · tourney", tournament=view.name)
        if self.title() != title:
            self.title(title)

    def _repaint_once_settled(self) -> None:
        if self._settling:
            self.after_cancel(self._settling)
        self._settling = self.after(SETTLE_MS, self._repaint)

    def destroy(self) -> None:
        if self._settling:
            self.after_cancel(self._settling)
        self._placer.cancel()
        super().destroy()
