"""The ways to split the prizes: their words, and what each gives every player."""

from dataclasses import dataclass

from tourney.errors import Refused
from tourney.money.deals import DEAL_NAMES, DealKind, hold_back, share_out
from tourney.text import Message, _
from tourney.text.labels import Labels

OWN = "agreed"
WAYS = Labels[str](
    {
        "even": Message("Evenly"),
        OWN: Message("Our own amounts"),
        "chips": Message("By chips"),
        "icm": Message("By chances (ICM)"),
    }
)
COLUMN_TITLES = Labels[DealKind](
    {"icm": Message("By chances"), "chips": Message("By chips"), "even": Message("Evenly")}
)
HEADINGS = Labels[str](
    {
        "icm": Message("Deal, by ICM"),
        "chips": Message("Deal, by Chip chop"),
        "even": Message("Deal, by Even split"),
        OWN: Message("Deal", "sharing the prizes"),
    }
)
EXPLANATIONS = Labels[str](
    {
        "icm": Message("What each stack would win on average if play went on. The usual way."),
        "chips": Message("Everyone gets the next prize, and the rest goes by chips. It favours the leader."),
        "even": Message("The same for everyone. No chips need be counted."),
        OWN: Message("Type what each player gets under Agreed. No chips need be counted."),
    }
)


@dataclass(frozen=True)
class DealInputs:
    """A stack of None is not counted yet."""

    stacks: tuple[int | None, ...] = ()
    prizes: tuple[int, ...] = ()
    held_back: int = 0
    round_to: int = 1
    even_round_to: int = 1


Answers = dict[DealKind, list[int] | Refused]


def answer(question: DealInputs) -> Answers:
    """Touches no widget, as it runs on a worker's thread."""
    return {kind: _shares(kind, question) for kind in DEAL_NAMES}


def _shares(kind: DealKind, question: DealInputs) -> list[int] | Refused:
    uncounted = None in question.stacks
    if uncounted and kind != "even":
        return Refused(_("Type each player's chips."))
    stacks = [stack for stack in question.stacks if stack is not None]
    if uncounted:
        stacks = [1] * len(question.stacks)
    unit = question.round_to
    if kind == "even":
        unit = question.even_round_to
    try:
        return share_out(kind, stacks, hold_back(question.prizes, question.held_back), unit)
    except Refused as refusal:
        return refusal
