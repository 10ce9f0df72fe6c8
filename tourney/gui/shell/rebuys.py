"""Whether a rebuy sold in the window counts as paid. The club is asked at its first one."""

from collections.abc import Sequence
from functools import partial

from tourney.club.club import Club
from tourney.errors import NeedsOverride
from tourney.floor.actions import purchases
from tourney.floor.figures.ledger import usual_method
from tourney.floor.model.records import Method
from tourney.gui.shell.hosts import Director, PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Form
from tourney.text import Message, _
from tourney.text.labels import Labels

PREF = "rebuys.paid"
QUESTION = Message("Do players pay for a rebuy straight away?")
ANSWERS = Labels[str](
    {
        "cash": Message("Yes, they pay cash at once"),
        "card": Message("Yes, by card at once"),
        "transfer": Message("Yes, by transfer at once"),
        "owes": Message("No, they owe it until later"),
    }
)
_METHODS: dict[str, Method | None] = {"cash": "cash", "card": "card", "transfer": "transfer", "owes": None}


def remembered(club: Club) -> str:
    """A key of `ANSWERS`, or nothing if the club has not been asked."""
    answer = club.pref(PREF, "")
    if answer in ANSWERS:
        return answer
    return ""


def must_ask(app: Director) -> bool:
    return not remembered(app.club) and app.require_tournament().state.settings.price("rebuy").total > 0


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
    price = tournament.state.money(tournament.state.settings.price("rebuy").total)
    text = _(
        "A rebuy costs {price}. You are asked only once: the answer can be changed in Settings, under Club.",
        price=price,
    )
    panel = app.panel(str(QUESTION), text, width=640)
    at_once, later = offered(app)
    panel.confirm_with(ANSWERS[at_once], partial(_sell_asking, app, at_once, entries, by))
    panel.add_button(ANSWERS[later], partial(_sell_asking, app, later, entries, by))


def _sell_asking(app: PanelHost, answer: str, entries: Sequence[int], by: Sequence[int]) -> None:
    """The player's seat may have gone to someone else, which raises the question of another chair."""
    app.club.set_pref(PREF, answer)
    paid = _METHODS.get(answer)
    ask_first.act(app, lambda state, ctx: purchases.rebuy(state, ctx, entries, paid, by))


def change_answer(app: PanelHost) -> None:
    panel = app.panel(str(QUESTION), _("Rebuys that are already sold stay as they are."))
    form = Form(panel.body)
    form.pack(fill="x")
    choice = form.choice(
        _("From now on"), ANSWERS, remembered(app.club) or usual_method(app.require_tournament().state)
    )
    panel.confirm_with(_("Save"), lambda: app.club.set_pref(PREF, choice.get()))
