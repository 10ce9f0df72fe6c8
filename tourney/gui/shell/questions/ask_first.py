"""Tries an action out, and asks about it if it may not be what the host means."""

from collections.abc import Callable
from functools import partial

from tourney.club.actions import commands
from tourney.club.actions.call import SeveralFit
from tourney.club.tournament import Step
from tourney.errors import NeedsOverride
from tourney.floor.actions import purchases
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.gui.shell.frame import Overridable
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import chairs, more_chips, names, refunds, second_thoughts
from tourney.gui.shell.questions.pending import Pending

_QUESTIONS: tuple[Callable[[Pending], bool], ...] = (
    chairs.ask,
    more_chips.ask,
    second_thoughts.ask_before_redraw,
    second_thoughts.ask_before_refund,
    refunds.ask,
)
"""Each opens its panel if the action calls for it, and says whether it did."""


def _nothing() -> None:
    pass


def act(app: PanelHost, step: Step, then: Callable[[], object] = _nothing) -> None:
    """Like `app.act`. `then` runs once the step is done, which is never if the host cancels."""
    try:
        pending = _tried_out(app, step, then)
    except NeedsOverride as rule:
        raise Overridable(rule, partial(act, app, step, then), app.if_allowed(step)) from None
    if not any(ask(pending) for ask in _QUESTIONS):
        pending.go_ahead()


def refund(app: PanelHost, purchase: int) -> None:
    act(app, partial(purchases.refund, purchase=purchase))


def do(app: PanelHost, line: str, then: Callable[[], object] = _nothing) -> None:
    """The same for a typed command."""
    verb, step = commands.parse(app.require_tournament(), line)
    if verb in ("undo", "redo"):
        app.do(line)
        then()
        return

    def do_instead(other_line: str) -> None:
        do(app, other_line, then)

    if verb == "register" and names.ask_one_or_two(app, line, do_instead):
        return
    try:
        act(app, step, then)
    except SeveralFit as doubt:
        names.ask_which(app, doubt, do_instead)


def _tried_out(app: PanelHost, step: Step, then: Callable[[], object]) -> Pending:
    tournament = app.require_tournament()
    app.club.refresh()  # another process may have written since the last tick
    tried: list[Pending] = []

    def noted(state: State, ctx: Context) -> list[Event]:
        ctx.override = app.override
        events = step(state, ctx)
        tried.append(Pending(app, step, state, events, ctx.reason_used or None, then))
        return events

    refusal = tournament.why_not(noted)
    if refusal:
        raise refusal
    return tried[0]
