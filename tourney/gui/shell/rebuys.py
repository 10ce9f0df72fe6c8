"""Whether a rebuy sold in the window counts as paid. The club is asked at its first one."""

from collections.abc import Callable, Sequence
from functools import partial

from tourney.club.actions.payment_words import method_called
from tourney.club.questions import rebuys
from tourney.club.questions.question import Option
from tourney.club.questions.rebuys import ANSWERS as ANSWERS
from tourney.club.questions.rebuys import PREF as PREF
from tourney.club.questions.rebuys import QUESTION as QUESTION
from tourney.club.questions.rebuys import remembered as remembered
from tourney.club.tournament import Step
from tourney.errors import NeedsOverride
from tourney.floor.actions import forgotten_rebuys, purchases
from tourney.floor.actions.action import Context
from tourney.floor.figures.ways_to_pay import usual_method
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.gui.shell import way_to_pay
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Form
from tourney.text import _


def sell_rebuy(app: PanelHost, entries: Sequence[int], by: Sequence[int] = ()) -> None:
    sell(app, partial(rebuy_step, entries, by))


def sell(
    app: PanelHost, paying: Callable[[str], Step], then: Callable[[], object] = ask_first.nothing
) -> None:
    """`paying` is given the club's answer."""
    tournament = app.require_tournament()
    if tournament.state.past or not rebuys.must_ask(app.club, tournament.state):
        ask_first.act(app, paying(remembered(app.club) or "owes"), then)
        return
    if remembered(app.club):
        way_to_pay.take(app, paying, may_owe=True, then=then)
        return
    refusal = tournament.why_not(paying("owes"))
    if refusal and not isinstance(refusal, NeedsOverride):
        raise refusal

    def answered(option: Option) -> None:
        app.club.set_pref(PREF, option.word)
        # The player's seat may have gone to someone else, which raises the question of another chair.
        ask_first.act(app, paying(option.word), then)

    question = rebuys.question(app.club, tournament.state, paying)
    panel = app.panel(question.title, question.text, width=max(640, 240 * len(question.options)))
    likeliest, *others = question.options
    panel.confirm_with(likeliest.label, partial(answered, likeliest))
    for option in others:
        panel.add_button(option.label, partial(answered, option))


def rebuy_step(entries: Sequence[int], by: Sequence[int], answer: str) -> Step:
    def step(state: State, ctx: Context) -> list[Event]:
        nobody_can_return = state.past or state.deal or not set(entries) <= state.out.keys()
        if forgotten_rebuys.is_over(state) and nobody_can_return:
            return forgotten_rebuys.add(state, ctx, entries, method_called(answer))
        return purchases.rebuy(state, ctx, entries, method_called(answer), by)

    return step


def change_answer(app: PanelHost) -> None:
    panel = app.panel(str(QUESTION), _("Rebuys that are already sold stay as they are."))
    form = Form(panel.body)
    form.pack(fill="x")
    choice = form.choice(
        _("From now on"), ANSWERS, remembered(app.club) or usual_method(app.require_tournament().state)
    )
    panel.confirm_with(_("Save"), lambda: app.club.set_pref(PREF, choice.get()))
