"""The strip above every screen: the clock, the night's figures and the clock's buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from tourney.cards.games import is_no_limit_holdem
from tourney.floor.actions import discipline
from tourney.floor.figures import places, pool
from tourney.floor.figures.in_force import next_game
from tourney.floor.figures.stakes import stakes
from tourney.floor.model import clock
from tourney.floor.model.clock import MINUTE, Reading
from tourney.floor.model.state import State
from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.clock_controls import ClockControls
from tourney.gui.shell.hosts import Navigator
from tourney.gui.widgets import Box, Button, Card, Figure, Label, MenuButton, px
from tourney.gui.widgets.shapes import Icon
from tourney.gui.widgets.system import key_label
from tourney.gui.widgets.theme import Tone, font
from tourney.planning.outlook import outlook
from tourney.text import _, listed, ngettext, number_text, pgettext
from tourney.text.dates import clock_text, time_of_day
from tourney.views.clock_words import hands_text
from tourney.views.coming_up import coming_up


class Header(Card):
    def __init__(
        self,
        parent: tk.Misc,
        app: Navigator,
        controls: ClockControls,
        show_on_tv: WindowAction,
        is_on_tv: Callable[[], bool],
    ) -> None:
        super().__init__(parent, (16, 12))
        self._app = app
        self._is_on_tv = is_on_tv
        self.time = Label(self, "", "clock")
        self.time.configure(cursor="hand2")
        self.time.bind("<ButtonRelease-1>", lambda _event: controls.set_clock())
        self.time.pack(side="left")
        self._build_buttons(controls, show_on_tv)
        self._figures = Box(self)
        self._figures.pack(side="left", fill="both", expand=True)
        self._figures.pack_propagate(False)
        self._figures.bind("<Configure>", lambda _event: self._fit())
        self._all = [Figure(self._figures, "") for _place in range(5)]
        self.level, self.next_up, self.ends, self.players, self.pool = self._all
        for figure in self._all:
            figure.value.configure(font=font("heading"))
        for part in (self.ends.caption, self.ends.value):
            part.configure(cursor="hand2")
            part.bind("<ButtonRelease-1>", lambda _event: app.show("structure", "finish"))
        self._minute: object = None

    def refresh(self) -> None:
        tournament = self._app.require_tournament()
        state, reading = tournament.state, tournament.clock()
        self._show_level(state, reading)
        self.players.caption.set(_("Players"))
        if state.carried and not state.finished:
            # Places count people, and there are fewer of those when some played two flights.
            entries = ngettext("of {count} entry", "of {count} entries", len(state.entries))
            self.players.set(number_text(len(state.playing)), entries)
        elif state.started and not state.finished:
            # Translators: follows the number of players still in, as in "15 of 22".
            self.players.set(number_text(len(state.playing)), _("of {entries}", entries=len(state.entries)))
        else:
            self.players.set(number_text(len(state.latest)))
        self.pool.caption.set(pgettext("beside the clock, in one word if need be", "Prize pool"))
        if state.knows("prize"):
            self.pool.set(state.money(pool.pool(state).prize_pool))
        else:
            self.pool.set("–")
        self.start_button.set(_start_button_text(state), "attention" if state.paused else "go")
        self.clock_menu.set(kind="plain" if state.finished else self.start_button.kind)
        for button, action in self._buttons:
            button.allow(action.why_not())
        if self._is_on_tv():
            self._tv.set(_("Close TV"))
        else:
            self._tv.set(_("Show on TV"))
        self._minute = None
        self.tick()

    def tick(self) -> None:
        tournament, now = self._app.require_tournament(), self._app.club.now()
        state, reading = tournament.state, tournament.clock()
        seconds = clock.countdown_s(state, now)
        if seconds is None:
            seconds = reading.remaining_s
        text = clock_text(seconds)
        if reading.hands_left is not None and state.started:
            text = f"{reading.level.hands - reading.hands_left}/{reading.level.hands}"
        self.time.set(text, _tone(state, reading))
        # 9:59 is given the width of 10:00, so that the figures beside it stay put.
        letters = max(5, len(self.time.text))
        if letters != int(self.time.cget("width")):
            self.time.configure(width=letters)
        called = discipline.on_the_clock(state, now)
        minute = (now // MINUTE, -(-reading.remaining // MINUTE), called)
        if minute != self._minute:
            self._minute = minute
            self._show_times(state, now)
            if called:
                self.next_up.caption.set(_("Clock called"))
                self.next_up.set(clock_text(called[1]), tone="attention")
            self._fit()

    def _show_times(self, state: State, now: int) -> None:
        for figure, (caption, value) in (
            (self.next_up, _next_up(state, now)),
            (self.ends, _ending(state, now)),
        ):
            figure.caption.set(caption)
            figure.set(value)

    def _build_buttons(self, controls: ClockControls, show_on_tv: WindowAction) -> None:
        row = Box(self)
        row.pack(side="right")
        self._buttons: list[tuple[Button, WindowAction]] = []
        self._add_button(row, controls.previous_level, mark="previous")
        self._add_button(row, controls.take_minute, "−1:00")
        self.start_button = self._add_button(row, controls.start_or_stop, _("Start"), width=88)
        self.clock_menu = MenuButton(row, "", lambda: [action.item() for action in controls.others])
        self.clock_menu.tip = _("Pause for a while, or set the clock")
        self.clock_menu.pack(side="left", padx=(px(1), 0))
        self._add_button(row, controls.add_minute, "+1:00")
        self._add_button(row, controls.next_level, mark="next")
        tip = _("With no TV plugged in, the clock fills this screen: {key}", key=key_label(show_on_tv.key))
        self._tv = Button(row, _("Show on TV"), show_on_tv.invoke, width=108, tip=tip)
        self._tv.pack(side="left", padx=(px(12), 0))

    def _add_button(
        self, row: Box, action: WindowAction, text: str = "", mark: Icon | None = None, width: int = 36
    ) -> Button:
        tip = f"{action.text}: {key_label(action.key)}"
        button = Button(row, text, action.invoke, mark=mark, width=width, tip=tip)
        button.pack(side="left", padx=(px(4), 0))
        self._buttons.append((button, action))
        return button

    def _show_level(self, state: State, reading: Reading) -> None:
        if state.bagged:
            self.level.caption.set(_("Bagged up"))
            self.level.set(ngettext("{count} player", "{count} players", len(state.playing)), tone="go")
        elif state.finished and state.past and 1 not in places.places(state).values():
            self.level.caption.set(pgettext("the whole tournament", "Won by"))
            self.level.set("–", tone="text")
        elif state.finished:
            self.level.caption.set(pgettext("the whole tournament", "Won by"))
            self.level.set(listed(map(state.name_of, places.champions(state)), most=3)[:40], tone="go")
        else:
            self.level.caption.set(_level_caption(state, reading))
            forced = stakes(reading.blinds, state.settings.draw_rules)
            self.level.set(forced.posted, forced.aside)

    def _fit(self) -> None:
        """What there is no room for is left out whole, from the right."""
        x, space = -px(12), self._figures.winfo_width()
        for figure in self._all:
            fits = x + px(20) + figure.width <= space or figure is self.level
            if figure.value.text and fits:
                figure.place(x=x + px(20), rely=0.5, anchor="w")
            else:
                figure.place_forget()
            if figure.value.text:
                x += px(20) + figure.width


def _start_button_text(state: State) -> str:
    if not state.started:
        return _("Start")
    if state.paused:
        return _("Resume")
    return _("Pause")


def _level_caption(state: State, reading: Reading) -> str:
    if state.starts_at is not None and not state.started:
        return _("Until the start")
    if reading.on_break:
        parts = [_("Break · level {number} next", number=reading.number + 1)]
    else:
        parts = [_("Level {number}", number=reading.number)]
    if reading.hands_left is not None:
        parts.append(hands_text(reading.level.hands))
    if state.settings.games or any(not is_no_limit_holdem(level.game, level.limit) for level in state.levels):
        parts.append(reading.blinds.game_text)
    if state.paused:
        parts.append(_("paused"))
    return " · ".join(parts)


def _tone(state: State, reading: Reading) -> Tone:
    if state.finished:
        return "faint"
    if state.paused:
        return "attention"
    if reading.on_break:
        return "go"
    return "text"


def _next_up(state: State, now: int) -> tuple[str, str]:
    """A caption, and a time or the time that is left."""
    if state.back_at and not state.finished:
        return _("Back at"), time_of_day(state.back_at)
    following = next_game(state)
    if following and state.started:
        return _("Next: {game}", game=following.game.text), hands_text(following.hands)
    reading, runs_from = clock.read(state, now), clock.runs_from(state, now)
    row_ends = runs_from + reading.remaining
    for coming in coming_up(state, now):
        # During a break, only what ends with it matters more than when play goes on.
        if coming.lead_in and (coming.at <= row_ends or not reading.on_break):
            minutes = -((runs_from - coming.at) // MINUTE)
            return coming.lead_in, _("{minutes} min", minutes=minutes)
    if reading.on_break and state.started and not state.finished:
        return _("Back at"), time_of_day(row_ends)
    return "", ""


def _ending(state: State, now: int) -> tuple[str, str]:
    """A caption and a time."""
    if state.past:
        return "", ""
    if state.finished_at:
        return _("Ended"), time_of_day(state.finished_at)
    view = outlook(state, now)
    if view is None or state.settings.flight_of or clock.holds_at(state) is not None:
        return "", ""
    return _("Done about"), f"{view.texts[0]} ›"
