"""Whether a rebuy counts as paid. The club is asked at its first one, and the answer is kept."""

from collections.abc import Callable
from functools import partial

from tourney.club.club import Club
from tourney.club.questions.question import Option, Outcome, Question
from tourney.floor.figures.ways_to_pay import usual_method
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


def must_ask(club: Club, state: State) -> bool:
    return not remembered(club) and state.settings.price("rebuy").total > 0


def question(club: Club, state: State, sell: Callable[[str], Outcome]) -> Question:
    """`sell` is given the answer: tonight's usual way to pay, or "owes"."""

    def answered(answer: str) -> Outcome:
        club.set_pref(PREF, answer)
        return sell(answer)

    text = _(
        "A rebuy costs {price}. You are asked only once: the answer can be changed in Settings, under Club.",
        price=state.money(state.settings.price("rebuy").total),
    )
    at_once = usual_method(state)
    options = [
        Option(at_once, ANSWERS[at_once], partial(answered, at_once), "go"),
        Option("owes", ANSWERS["owes"], partial(answered, "owes")),
    ]
    return Question("rebuys", str(QUESTION), text, options)
