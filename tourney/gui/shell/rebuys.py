"""Whether a rebuy sold in the window counts as paid. The club is asked at its first one."""

from collections.abc import Callable, Sequence
from functools import partial

from tourney.club.actions.payment_words import method_called
from tourney.club.questions import rebuys
from tourney.club.questions.rebuys import ANSWERS as ANSWERS
from tourney.club.questions.rebuys import PREF as PREF
from tourney.club.questions.rebuys import QUESTION as QUESTION
from tourney.club.questions.rebuys import remembered as remembered
from tourney.club.tournament import Step
from tourney.errors import NeedsOverride
from tourney.floor.actions import purchases
from tourney.floor.figures.ways_to_pay import usual_method
from tourney.gui.shell.hosts import Director, PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Form
from tourney.text import _


def must_ask(app: Director) -> bool:
    return rebuys.must_ask(app.club, app.require_tournament().state)


def offered(app: Director) -> tuple[str, str]:
    """The two answers to the first rebuy's question: at once in tonight's usual way, or owed."""
    return usual_method(app.require_tournament().state), "owes"


def sell_as(app: Director, answer: str, entries: Sequence[int], by: Sequence[int] = ()) -> str:
    """Sells the rebuy, and keeps the answer for the next."""
    app.club.set_pref(PREF, answer)
    return app.act(purchases.rebuy, entries, method_called(answer), by)


def sell_rebuy(app: PanelHost, entries: Sequence[int], by: Sequence[int] = ()) -> None:
    sell(app, partial(_rebuy, entries, by))


def sell(
    app: PanelHost, paying: Callable[[str], Step], then: Callable[[], object] = ask_first.nothing
) -> None:
    """`paying` is given the club's answer."""

    def answered(answer: str) -> None:
        app.club.set_pref(PREF, answer)
        # The player's seat may have gone to someone else, which raises the question of another chair.
        ask_first.act(app, paying(answer), then)

    if not must_ask(app):
        ask_first.act(app, paying(remembered(app.club) or "owes"), then)
        return
    tournament = app.require_tournament()
    refusal = tournament.why_not(paying("owes"))
    if refusal and not isinstance(refusal, NeedsOverride):
        raise refusal
    question = rebuys.question(app.club, tournament.state, paying)
    panel = app.panel(question.title, question.text, width=640)
    at_once, later = question.options
    panel.confirm_with(at_once.label, partial(answered, at_once.word))
    panel.add_button(later.label, partial(answered, later.word))


def _rebuy(entries: Sequence[int], by: Sequence[int], answer: str) -> Step:
    return lambda state, ctx: purchases.rebuy(state, ctx, entries, method_called(answer), by)


def change_answer(app: PanelHost) -> None:
    panel = app.panel(str(QUESTION), _("Rebuys that are already sold stay as they are."))
    form = Form(panel.body)
    form.pack(fill="x")
    choice = form.choice(
        _("From now on"), ANSWERS, remembered(app.club) or usual_method(app.require_tournament().state)
    )
    panel.confirm_with(_("Save"), lambda: app.club.set_pref(PREF, choice.get()))
