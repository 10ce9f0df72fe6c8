"""Everything that the director can do to the clock, as actions and one panel."""

from __future__ import annotations

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from tourney.floor.actions import clock_actions
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.stakes import stakes
from tourney.floor.model import clock
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.model.structure import level_numbers
from tourney.gui.shell.actions import Action
from tourney.gui.shell.hosts import ActionHost
from tourney.gui.widgets import Form, WhyNot
from tourney.text.dates import clock_text, time_of_day

P = ParamSpec("P")


class ClockControls:
    def __init__(self, app: ActionHost) -> None:
        self._app = app
        self.start_or_stop = self._action("Start or pause", "Space", clock_actions.start_or_stop)
        self.add_minute = self._action("Add a minute", "Ctrl+Up", clock_actions.add_time, 60)
        self.take_minute = self._action("Take off a minute", "Ctrl+Down", clock_actions.add_time, -60)
        self.others = [
            self._action("Add five minutes", "", clock_actions.add_time, 300),
            self._action("Next level", "Ctrl+Shift+Right", clock_actions.step, 1),
            self._action("Previous level", "Ctrl+Shift+Left", clock_actions.step, -1),
            app.action(
                "Set the level and time…",
                self.set_clock,
                key="Ctrl+T",
                why_not=self.add_minute.why_not,
                menu="clock",
            ),
            app.action(
                "Count down to the start…", self.count_down, why_not=self._why_no_countdown, menu="clock"
            ),
        ]

    def set_clock(self) -> None:
        from tourney.club.actions.times import seconds_in, seconds_until

        app = self._app
        tournament = app.require_tournament()
        reading = tournament.clock()
        panel = app.panel("Set the clock", "Undo puts it back to the second.", width=640)
        form = Form(panel.body, 4)
        form.pack(fill="x")
        time = form.entry("Time left", clock_text(reading.remaining_s))
        until = form.entry("Or until", hint="19:00")
        row = form.choice("Level", _row_names(tournament.state), reading.row, span=2)
        row.on_change = lambda: time.set(clock_text(reading.levels[row.get()].minutes * 60))
        time.on_change = lambda: until.set("")

        def seconds() -> int:
            if until.get():
                return until.read(lambda text: seconds_until(text, app.club.now()))
            return time.read(seconds_in)

        panel.confirm_with("Set", lambda: app.act(_set, row.get(), seconds()))

    def count_down(self) -> None:
        app = self._app
        planned = app.require_tournament().state.starts_at
        panel = app.panel("Count down to the start", "The player screen shows the countdown.", width=480)
        form = Form(panel.body)
        form.pack(fill="x")
        when = form.entry(
            "Starts at", time_of_day(planned) if planned else "", hint="19:30, 7:30 pm, or +15 for minutes"
        )

        def plan() -> None:
            app.act(clock_actions.plan_start, when.read(lambda text: _start_time(text, app.club.now())))

        panel.confirm_with("Count down", plan)
        if planned:
            panel.add_button("Call it off", lambda: app.act(clock_actions.plan_start, None))

    def _why_no_countdown(self) -> WhyNot:
        return self._app.why_not(clock_actions.plan_start, 0)

    def _action(
        self,
        text: str,
        key: str,
        action: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Action:
        app = self._app
        return app.action(
            text,
            lambda: app.act(action, *args, **kwargs),
            key=key,
            why_not=lambda: app.why_not(action, *args, **kwargs),
            menu="clock",
        )


def _start_time(text: str, now: int) -> int:
    from tourney.club.actions.times import next_time_of_day, seconds_in

    return now + 1000 * seconds_in(text[1:]) if text.startswith("+") else next_time_of_day(text, now)


def _set(state: State, ctx: Context, row: int, seconds: int) -> list[Event]:
    """Level and time in one action, so that one undo takes both back."""
    return clock_actions.set_time(
        Draft(state, ctx).add(clock_actions.go_to_row(state, ctx, row)).state, ctx, seconds
    )


def _row_names(state: State) -> dict[int, str]:
    levels, rules = state.levels, state.settings.draw_rules
    rows = enumerate(zip(levels[: clock.last_row(levels) + 1], level_numbers(levels), strict=False))
    return {
        row: f"Break after level {n}" if each.is_break else f"Level {n}:  {stakes(each, rules).posted}"
        for row, (each, n) in rows
    }
