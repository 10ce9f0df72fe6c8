"""Asks how money is paid before a one-click action takes it. A night of cash alone is never asked."""

from collections.abc import Callable
from functools import partial

from tourney.club.actions.money import PAID_BY
from tourney.club.tournament import Step
from tourney.floor.actions.action import Context
from tourney.floor.figures import ways_to_pay
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.text import _, listed


def take(
    app: PanelHost,
    paying: Callable[[str], Step],
    may_owe: bool = False,
    then: Callable[[], object] = ask_first.nothing,
) -> None:
    """`paying` is given the answer: a method or, with `may_owe`, "owes"."""
    state = app.require_tournament().state

    def carry_out(way: str) -> None:
        ask_first.act(app, paying(way), then)

    paid: list[ev.Paid] = []
    if not ways_to_pay.cash_only(state):
        paid = _payments(app, paying("cash"))
    if not paid:
        carry_out("cash")
        return
    names = listed(dict.fromkeys(state.player_name(event.payment.player) for event in paid))
    amount = state.money(sum(event.payment.amount for event in paid))
    panel = app.panel(_("{amount} from {names}: how is it paid?", amount=amount, names=names), width=760)
    usual = ways_to_pay.usual_method(state)
    panel.confirm_with(str(PAID_BY[usual]), partial(carry_out, usual))
    for method in METHODS:
        if method not in (usual, "ticket"):
            panel.add_button(str(PAID_BY[method]), partial(carry_out, method))
    if may_owe:
        panel.add_button(_("Owes it"), partial(carry_out, "owes"))


def _payments(app: PanelHost, step: Step) -> list[ev.Paid]:
    """From a dry run. A house rule is raised later, when the way has been chosen."""
    paid: list[ev.Paid] = []

    def noted(state: State, ctx: Context) -> list[Event]:
        ctx.override = "dry run"
        paid.extend(event for event in step(state, ctx) if isinstance(event, ev.Paid))
        return []

    refusal = app.require_tournament().why_not(noted)
    if refusal:
        raise refusal
    return paid
