"""The strip above every screen: the clock, the night's figures and the clock's buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from tourney.cards.games import is_no_limit_holdem
from tourney.floor.actions import discipline
from tourney.floor.figures import places, pool
from tourney.floor.figures.stakes import stakes
from tourney.floor.model import clock
from tourney.floor.model.clock import MINUTE, Reading
from tourney.floor.model.state import State
from tourney.gui.shell.actions import Action
from tourney.gui.shell.clock_controls import ClockControls
from tourney.gui.shell.hosts import Director
from tourney.gui.widgets import Box, Button, Card, Figure, Label, MenuButton, px
from tourney.gui.widgets.system import key_label
from tourney.gui.widgets.theme import Tone, font
from tourney.planning.tonight import outlook
from tourney.text import listed
from tourney.text.dates import clock_text, time_of_day


class Header(Card):
    def __init__(
        self,
        parent: tk.Misc,
        app: Director,
        controls: ClockControls,
        show_on_tv: Action,
        is_on_tv: Callable[[], bool],
    ) -> None:
        super().__init__(parent, (16, 12))
        self._app = app
        self._is_on_tv = is_on_tv
        self.time = Label(self, "", "clock")
        self.time.configure(cursor="hand2")
        self.time.bind("<ButtonRelease-1>", lambda _: controls.set_clock())
        self.time.pack(side="left")
        self._build_buttons(controls, show_on_tv)
        self._figures = Box(self)
        self._figures.pack(side="left", fill="both", expand=True)
        self._figures.pack_propagate(False)
        self._figures.bind("<Configure>", lambda _: self._fit())
        self.level, self.players, self.pool, self.ends = self._all = [
            Figure(self._figures, "") for _ in range(4)
        ]
        self.ends.note.configure(font=font("small"))
        self.ends.note.pack(side="left", anchor="s", padx=(px(4), 0), pady=px(1))
        self._minute, self._range = -1, ""

    def refresh(self) -> None:
        tournament = self._app.require_tournament()
        state, reading = tournament.state, tournament.clock()
        self._show_level(state, reading)
        self.players.caption.set("Players")
        left = state.started and not state.finished
        self.players.set(
            f"{len(state.playing if left else state.latest):,}", f"of {len(state.entries):,}" if left else ""
        )
        self.pool.caption.set("Prize pool")
        self.pool.set(state.money(pool.pool(state).prize_pool))
        word = "Start" if not state.started else "Resume" if state.paused else "Pause"
        self.start_button.set(word, "attention" if state.paused else "go")
        for button, action in self._buttons:
            button.allow(action.why_not())
        self._tv.set("Close TV" if self._is_on_tv() else "Show on TV")
        self._minute = -1
        self.tick()

    def tick(self) -> None:
        tournament, now = self._app.require_tournament(), self._app.club.now()
        state, reading = tournament.state, tournament.clock()
        countdown = clock.countdown_s(state, now)
        self.time.set(
            clock_text(reading.remaining_s if countdown is None else countdown), _tone(state, reading)
        )
        # 9:59 takes the room of 10:00, so that the figures beside it stay put.
        if (room := max(5, len(self.time.text))) != int(self.time.cget("width")):
            self.time.configure(width=room)
        if called := discipline.on_the_clock(state, now):
            self.ends.caption.set("Clock called")
            self.ends.set(clock_text(called[1]), tone="attention")
            self._minute, self._range = -1, ""
            self._fit()
        elif now // MINUTE != self._minute:
            self._minute = now // MINUTE
            caption, moment, self._range = _ending(state, now)
            self.ends.caption.set(caption)
            self.ends.set(moment, self._range)
            self._fit()

    def _build_buttons(self, controls: ClockControls, show_on_tv: Action) -> None:
        row = Box(self)
        row.pack(side="right")
        take, add, start = controls.take_minute, controls.add_minute, controls.start_or_stop
        self.start_button = Button(row, "Start", start.invoke, kind="go", key=start.key, width=124)
        self._buttons = [
            (Button(row, "−1:00", take.invoke, tip=f"{take.text}: {key_label(take.key)}"), take),
            (Button(row, "+1:00", add.invoke, tip=f"{add.text}: {key_label(add.key)}"), add),
            (self.start_button, start),
        ]
        more = MenuButton(row, "", lambda: [action.item() for action in controls.others])
        more.tip = "Level, time and countdown"
        self._tv = Button(row, "Show on TV", show_on_tv.invoke, width=112, tip=show_on_tv.key)
        for button in (more, *(button for button, _ in self._buttons), self._tv):
            button.pack(side="left", padx=(px(4), 0))

    def _show_level(self, state: State, reading: Reading) -> None:
        blinds = reading.blinds
        caption = (
            f"Break · level {reading.number + 1} next" if reading.on_break else f"Level {reading.number}"
        )
        if any(not is_no_limit_holdem(level.game, level.limit) for level in state.levels):
            caption += f" · {blinds.game_text}"
        if state.finished:
            self.level.caption.set("Won by")
            self.level.set(listed(map(state.name_of, places.champions(state)), most=3)[:40], tone="go")
        else:
            counting_down = state.starts_at is not None and not state.started
            self.level.caption.set(
                "Until the start" if counting_down else caption + " · paused" * state.paused
            )
            forced = stakes(blinds, state.settings.draw_rules)
            self.level.set(forced.posted, forced.aside)

    def _fit(self) -> None:
        """What there is no room for is left out whole, from the right."""
        x, room = -px(12), self._figures.winfo_width()
        for figure in self._all:
            x += px(20)
            if figure is self.ends:
                figure.note.set(self._range)
                if x + figure.width > room:
                    figure.note.set("")
            if figure.value.text and (x + figure.width <= room or figure is self.level):
                figure.place(x=x, rely=0.5, anchor="w")
            else:
                figure.place_forget()
            x += figure.width


def _tone(state: State, reading: Reading) -> Tone:
    if state.finished:
        return "faint"
    return "attention" if state.paused else "go" if reading.on_break else "text"


def _ending(state: State, now: int) -> tuple[str, str, str]:
    """A caption, a time, and the range in which eight nights in ten end."""
    if state.finished_at:
        return "Ended", time_of_day(state.finished_at), ""
    if (view := outlook(state, now)) is None:
        return "", "", ""
    likely, spread = view.texts
    return "Ends about", likely, spread.replace(" to ", "–")
