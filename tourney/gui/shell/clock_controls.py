"""The Clock menu and its keys, made from the declared actions, and its panels."""

from __future__ import annotations

from functools import partial

from tourney.club.actions import clock as declared
from tourney.club.actions.catalogue import in_menu
from tourney.club.actions.times import next_time_of_day, seconds_in, seconds_until
from tourney.floor.actions import clock_actions
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.stakes import stakes
from tourney.floor.model import clock
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.model.structure import level_numbers
from tourney.gui.shell.declared import DeclaredActions
from tourney.gui.shell.hosts import ActionHost
from tourney.gui.widgets import Form
from tourney.text import _, pgettext
from tourney.text.dates import clock_text, time_of_day


class ClockControls:
    def __init__(self, app: ActionHost) -> None:
        self._app = app
        actions = DeclaredActions(
            app,
            {
                declared.PAUSE_UNTIL: lambda app, selected: self.pause_until(),
                declared.SET_CLOCK: lambda app, selected: self.set_clock(),
                declared.COUNTDOWN: lambda app, selected: self.count_down(),
            },
        )
        menu = {
            action: app.action(
                actions.menu_text(action),
                partial(actions.run, action),
                key=action.key,
                why_not=partial(actions.why_not, action),
                menu="clock",
            )
            for action, _line in in_menu("clock")
        }
        # These have buttons beside the clock.
        self.start_or_stop = menu.pop(declared.START_OR_PAUSE)
        self.add_minute = menu.pop(declared.ADD_MINUTE)
        self.take_minute = menu.pop(declared.TAKE_MINUTE)
        self.previous_level = menu.pop(declared.PREVIOUS_LEVEL)
        self.next_level = menu.pop(declared.NEXT_LEVEL)
        self.others = list(menu.values())

    def set_clock(self) -> None:
        app = self._app
        tournament = app.require_tournament()
        reading = tournament.clock()
        panel = app.panel(_("Set the clock"), _("Undo puts it back to the second."), width=640)
        form = Form(panel.body, 4)
        form.pack(fill="x")
        time = form.entry(_("Time left"), clock_text(reading.remaining_s))
        until = form.entry(_("Or until"), hint="19:00")
        row = form.choice(_("Level"), _row_names(tournament.state), reading.row, span=2)
        row.on_change = lambda: time.set(clock_text(reading.levels[row.get()].minutes * 60))
        time.on_change = lambda: until.set("")

        def seconds() -> int:
            if until.get():
                return until.read(lambda text: seconds_until(text, app.club.now()))
            return time.read(seconds_in)

        panel.confirm_with(pgettext("set the clock", "Set"), lambda: app.act(_set, row.get(), seconds()))

    def pause_until(self) -> None:
        app = self._app
        text = _("The TV and the phones say when to be back. The clock waits until you press Resume.")
        panel = app.panel(str(declared.PAUSE_UNTIL.label), text, width=480)
        form = Form(panel.body)
        form.pack(fill="x")
        when = form.entry(_("Back at"), hint=_("19:30, 7:30 pm, or +15 for minutes"))

        def moment(text: str) -> int:
            if text.startswith("+"):
                return _start_time(text, app.club.now())
            return app.club.now() + 1000 * seconds_until(text, app.club.now())

        panel.confirm_with(_("Pause"), lambda: app.act(clock_actions.pause, when.read(moment)))

    def count_down(self) -> None:
        app = self._app
        planned = app.require_tournament().state.starts_at
        panel = app.panel(
            str(declared.COUNTDOWN.label), _("The player screen shows the countdown."), width=480
        )
        form = Form(panel.body)
        form.pack(fill="x")
        when = form.entry(_("Starts at"), hint=_("19:30, 7:30 pm, or +15 for minutes"))

        def plan() -> None:
            app.act(clock_actions.plan_start, when.read(lambda text: _start_time(text, app.club.now())))

        panel.confirm_with(_("Count down"), plan)
        if planned:
            when.set(time_of_day(planned))
            panel.add_button(_("Call it off"), lambda: app.act(clock_actions.plan_start, None))


def _start_time(text: str, now: int) -> int:
    if text.startswith("+"):
        return now + 1000 * seconds_in(text[1:])
    return next_time_of_day(text, now)


def _set(state: State, ctx: Context, row: int, seconds: int) -> list[Event]:
    """Level and time in one action, so that one undo takes both back."""
    on_that_row = Draft(state, ctx).add(clock_actions.go_to_row(state, ctx, row)).state
    return clock_actions.set_time(on_that_row, ctx, seconds)


def _row_names(state: State) -> dict[int, str]:
    levels = state.levels[: clock.last_row(state.levels) + 1]
    names = {}
    for row, (level, number) in enumerate(zip(levels, level_numbers(state.levels), strict=False)):
        if level.is_break:
            names[row] = _("Break after level {number}", number=number)
        else:
            blinds = stakes(level, state.settings.draw_rules).posted
            names[row] = _("Level {number}:  {blinds}", number=number, blinds=blinds)
    return names
