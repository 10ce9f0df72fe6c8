"""Tries an action out, and asks about it if it may not be what the host means."""

from collections.abc import Callable
from functools import partial

from tourney.club.questions.asking import question_about
from tourney.club.questions.pending import tried_out
from tourney.club.tournament import Step
from tourney.errors import NeedsOverride
from tourney.floor.actions import purchases
from tourney.gui.shell.frame import Overridable
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions.panels import Asking


def nothing() -> None:
    pass


def act(app: PanelHost, step: Step, then: Callable[[], object] = nothing) -> None:
    """Like `app.act`. `then` runs once the step is done, which is never if the host cancels."""
    tournament = app.require_tournament()
    app.club.refresh()  # another process may have written since the last tick
    try:
        pending = tried_out(tournament, step, app.override)
    except NeedsOverride as rule:
        raise Overridable(rule, partial(act, app, step, then), app.if_allowed(step)) from None
    Asking(app, pending.override, then).go_on(question_about(pending) or step)


def refund(app: PanelHost, purchase: int) -> None:
    act(app, partial(purchases.refund, purchase=purchase))
