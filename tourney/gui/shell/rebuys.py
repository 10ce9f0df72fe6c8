"""Whether a rebuy sold in the window counts as paid. The club is asked at its first one."""

from collections.abc import Sequence
from functools import partial

from tourney.club.questions import rebuys
from tourney.club.questions.rebuys import ANSWERS as ANSWERS
from tourney.club.questions.rebuys import PREF as PREF
from tourney.club.questions.rebuys import QUESTION as QUESTION
from tourney.club.questions.rebuys import remembered as remembered
from tourney.club.tournament import Step
from tourney.errors import NeedsOverride
from tourney.floor.actions import purchases
from tourney.floor.figures.ways_to_pay import usual_method
from tourney.floor.model.records import Method
from tourney.gui.shell.hosts import Director, PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Form
from tourney.text import _

_METHODS: dict[str, Method | None] = {"cash": "cash", "card": "card", "transfer": "transfer", "owes": None}


def must_ask(app: Director) -> bool:
    return rebuys.must_ask(app.club, app.require_tournament().state)


def offered(app: Director) -> tuple[str, str]:
    """The two answers to the first rebuy's question: at once in tonight's usual way, or owed."""
    return usual_method(app.require_tournament().state), "owes"


def sell_as(app: Director, answer: str, entries: Sequence[int], by: Sequence[int] = ()) -> str:
    """Sells the rebuy, and keeps the answer for the next."""
    app.club.set_pref(PREF, answer)
    return app.act(purchases.rebuy, entries, _METHODS.get(answer), by)


def sell_rebuy(app: PanelHost, entries: Sequence[int], by: Sequence[int] = ()) -> None:
    if not must_ask(app):
        _sell_asking(app, remembered(app.club), entries, by)
        return
    tournament = app.require_tournament()
    refusal = tournament.why_not(purchases.rebuy, entries, None, by)
    if refusal and not isinstance(refusal, NeedsOverride):
        raise refusal
    question = rebuys.question(app.club, tournament.state, partial(_rebuy, entries, by))
    panel = app.panel(question.title, question.text, width=640)
    at_once, later = question.options
    panel.confirm_with(at_once.label, partial(_sell_asking, app, at_once.word, entries, by))
    panel.add_button(later.label, partial(_sell_asking, app, later.word, entries, by))


def _rebuy(entries: Sequence[int], by: Sequence[int], answer: str) -> Step:
    return lambda state, ctx: purchases.rebuy(state, ctx, entries, _METHODS.get(answer), by)


def _sell_asking(app: PanelHost, answer: str, entries: Sequence[int], by: Sequence[int]) -> None:
    """The player's seat may have gone to someone else, which raises the question of another chair."""
    app.club.set_pref(PREF, answer)
    ask_first.act(app, _rebuy(entries, by, answer))


def change_answer(app: PanelHost) -> None:
    panel = app.panel(str(QUESTION), _("Rebuys that are already sold stay as they are."))
    form = Form(panel.body)
    form.pack(fill="x")
    choice = form.choice(
        _("From now on"), ANSWERS, remembered(app.club) or usual_method(app.require_tournament().state)
    )
    panel.confirm_with(_("Save"), lambda: app.club.set_pref(PREF, choice.get()))
