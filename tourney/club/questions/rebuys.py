"""Whether a rebuy counts as paid. The club is asked at its first one, and the answer is kept.

On a night when players have paid in several ways, no one way can be assumed, so each rebuy asks.
"""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tourney.club.actions.money import PAID_BY
from tourney.club.club import Club
from tourney.club.questions.question import Option, Outcome, Question
from tourney.floor.figures.ways_to_pay import usual_method, ways_entered
from tourney.floor.model.state import State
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


def remembered(club: Club) -> str:
    """A key of `ANSWERS`, or nothing if the club has not been asked."""
    answer = club.pref(PREF, "")
    if answer in ANSWERS:
        return answer
    return ""


def keep_answer(club: Club, answer: str) -> None:
    """Only the first: later ones are about one rebuy each."""
    if not remembered(club):
        club.set_pref(PREF, answer)


def must_ask(club: Club, state: State) -> bool:
    answer = remembered(club)
    if answer == "owes" or not state.settings.price("rebuy").total:
        return False
    return not answer or len(ways_entered(state)) > 1


def question(club: Club, state: State, sell: Callable[[str], Outcome]) -> Question:
    """`sell` is given the answer: a way to pay, or "owes"."""
    if remembered(club):
        return _about_this_one(remembered(club), state, sell)

    def answered(answer: str) -> Outcome:
        keep_answer(club, answer)
        return sell(answer)

    price = state.money(state.settings.price("rebuy").total)
    text = _(
        "A rebuy costs {price}. You are asked only once: the answer can be changed in Settings, under Club.",
        price=price,
    )
    if len(ways_entered(state)) > 1:
        text = _("A rebuy costs {price}. If they pay at once, you are asked each time how.", price=price)
    answers = [usual_method(state), *ways_entered(state), "cash", "owes"]
    if not state.payments and any(state.spent.values()):  # friends who settle up at the end
        answers.reverse()
    labels = {answer: ANSWERS[answer] for answer in answers}
    return Question("rebuys", str(QUESTION), text, _options(labels, answered))


def _about_this_one(usual: str, state: State, sell: Callable[[str], Outcome]) -> Question:
    ways = sorted(("cash", *ways_entered(state)), key=lambda way: way != usual)
    labels: dict[str, str] = {way: str(PAID_BY[way]) for way in ways}
    labels["owes"] = _("Owes it")
    text = _("A rebuy costs {price}.", price=state.money(state.settings.price("rebuy").total))
    return Question("rebuys", _("How is the rebuy paid?"), text, _options(labels, sell))


def _options(labels: dict[str, str], chosen: Callable[[str], Outcome]) -> list[Option]:
    first, *others = (Option(way, label, partial(chosen, way)) for way, label in labels.items())
    return [replace(first, kind="go"), *others]
