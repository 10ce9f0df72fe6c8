"""Carries out a command in the window, with the questions that its button would ask."""

from collections.abc import Callable

from tourney.club.actions import commands
from tourney.club.actions.call import SeveralFit
from tourney.club.actions.money import COLLECT
from tourney.club.actions.players import REBUY, REENTER
from tourney.club.questions import typed_payment
from tourney.club.tournament import Step
from tourney.gui.shell import rebuys, way_to_pay
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first, names, who_is_it


def do(app: PanelHost, line: str, then: Callable[[], object] = ask_first.nothing) -> None:
    """`then` runs once it is done, which is never if the host cancels."""
    tournament = app.require_tournament()
    verb, _step = commands.parse(tournament, line)
    if verb in ("undo", "redo"):
        app.do(line)
        then()
        return

    def do_instead(other_line: str) -> None:
        do(app, other_line, then)

    english = commands.in_english(tournament, line)
    if verb == "register" and names.ask_one_or_two(app, english, do_instead):
        return

    def carry_out(settled: str) -> None:
        if settled == english:
            settled = line  # so that a refusal quotes what was typed
        try:
            _with_payment(app, settled, then)
        except SeveralFit as doubt:
            names.ask_which(app, doubt, do_instead)

    who_is_it.settle_names(app, english, carry_out)


def _with_payment(app: PanelHost, line: str, then: Callable[[], object]) -> None:
    tournament = app.require_tournament()

    def paying(way: str) -> Step:
        return commands.parse(tournament, line, way)[1]

    action = typed_payment.left_open(tournament, line)
    if action is REBUY:
        rebuys.sell(app, paying, then)
    elif action is REENTER:
        way_to_pay.take(app, paying, may_owe=True, then=then)
    elif action is COLLECT:
        way_to_pay.take(app, paying, then=then)
    else:
        ask_first.act(app, paying(typed_payment.way_for(tournament, line)), then)
