"""The cash box beside the game: a wrong way to pay, dues, old debts, expenses and the count."""

from collections.abc import Sequence

from tourney.club import registration
from tourney.club.actions.asks import Amount, ChoiceAsk, OnePlayer, Text, TypedAsk, WayToPay
from tourney.club.actions.call import Call
from tourney.club.actions.declaration import DOOR_TOO, Action, Grammar, Topic
from tourney.club.actions.phrase import Phrase
from tourney.club.actions.rule import asking
from tourney.errors import Refused
from tourney.floor.actions import box, payments
from tourney.floor.actions.action import Context
from tourney.floor.figures import box_totals
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.state import State
from tourney.money.amounts import parse_amount
from tourney.text import Message, _

TOPIC = Topic()


class _Float(TypedAsk[int | None]):
    placeholder = "AMOUNT"
    numeric = True

    def read(self, state: State, text: str) -> int | None:
        if not text.strip():
            return None
        return parse_amount(text, state.settings.currency)


def _money(call: Call, typed: Phrase | None) -> int:
    if not typed:
        raise call.misuse()
    return parse_amount(typed.text, call.state.settings.currency)


def _closing_method(call: Call) -> Method | None:
    """Takes `by card` off the phrase. The word alone may be part of a text, as in "for Gift card"."""
    for method in METHODS:
        if call.phrase.words[-2:] == ["by", method]:
            call.phrase = call.phrase[:-2]
            return method
    return None


def _paid_by(call: Call) -> list[Event]:
    if not call.phrase or call.phrase.words[-1] not in METHODS:
        raise call.misuse()
    method = call.method()
    return payments.change_method(call.state, call.ctx, call.entry(call.phrase, call.state.entries), method)


TOPIC.add(
    Action(
        "paid-by",
        Message("Correct the way to pay"),
        asking(payments.change_method, OnePlayer("anyone"), WayToPay()),
        about=Message("Corrects how the player's last payment was made."),
        grammar=Grammar("NAME cash|card|transfer|ticket", _paid_by),
        roles=DOOR_TOO,
    )
)


def _payer(call: Call, name: Phrase) -> int:
    """One of tonight's players, or by their whole name anyone on the roster."""
    roster = call.tournament.club.roster
    known = [each for each in roster.called(name.text) if each not in roster.unused(roster.people[each].name)]
    if len(known) == 1:
        return registration.id_tonight(call.state, roster, known[0])
    return call.state.entries[call.entry(name, call.state.entries)].player


def _collect_old_debt(state: State, ctx: Context, entry: int, method: Method) -> list[Event]:
    return box.collect_old_debt(state, ctx, state.entries[entry].player, method)


def _take_dues(state: State, ctx: Context, entry: int, amount: int, method: Method) -> list[Event]:
    return box.take_dues(state, ctx, state.entries[entry].player, amount, method)


def _owes_from_before(state: State, ctx: Context, selected: Sequence[int]) -> None:
    _collect_old_debt(state, ctx, selected[0], "cash")


def _old_debt(call: Call) -> list[Event]:
    method, amount = call.method(), None
    name, typed = call.phrase.split("amount")
    if typed is not None:
        amount = _money(call, typed)
    return box.collect_old_debt(call.state, call.ctx, _payer(call, name), method, amount)


TOPIC.add(
    Action(
        "old-debt",
        Message("Collect an old debt"),
        asking(_collect_old_debt, OnePlayer("anyone"), WayToPay()),
        about=Message("Takes what is owed from earlier nights into tonight's box."),
        grammar=Grammar("NAME [amount 10] [by card]", _old_debt),
        ready=_owes_from_before,
        roles=DOOR_TOO,
    )
)


def _dues(call: Call) -> list[Event]:
    method, months = call.method(), box.USUAL_MONTHS
    if call.phrase.words[-3:-2] == ["for"] and call.phrase.words[-1] in ("month", "months"):
        months, call.phrase = call.number(call.phrase.words[-2]), call.phrase[:-3]
    player = _payer(call, call.phrase[:-1])
    if call.ends_with("off"):
        return box.return_dues(call.state, call.ctx, player)
    return box.take_dues(call.state, call.ctx, player, _money(call, call.phrase[-1:]), method, months)


TOPIC.add(
    Action(
        "dues",
        Message("Take dues"),
        asking(_take_dues, OnePlayer("anyone"), Amount(), WayToPay()),
        about=Message("Takes membership dues, which extend the membership by a year."),
        grammar=Grammar("NAME AMOUNT|off [for 6 months] [by card]", _dues),
        roles=DOOR_TOO,
    )
)


def _donate_winnings(state: State, ctx: Context, entry: int) -> list[Event]:
    return box.donate_winnings(state, ctx, state.entries[entry].player)


TOPIC.add(Action("donation", Message("Take a donation"), asking(box.take_donation, Amount(), WayToPay())))
TOPIC.add(
    Action("donate-winnings", Message("Donates the winnings"), asking(_donate_winnings, OnePlayer("anyone")))
)


def _amount_and_purpose(call: Call) -> tuple[int, str]:
    amount, purpose = call.phrase.split("for")
    if purpose is None:
        return _money(call, amount), ""
    return _money(call, amount), purpose.text


def _expense(call: Call) -> list[Event]:
    method = _closing_method(call) or "cash"
    amount, purpose = _amount_and_purpose(call)
    return box.add_expense(call.state, call.ctx, amount, purpose, method)


def _fix_expense(call: Call) -> list[Event]:
    amount, purpose = _amount_and_purpose(call)
    return box.change_expense(call.state, call.ctx, amount, purpose)


def _has_expenses(state: State, ctx: Context, selected: Sequence[int]) -> None:
    if not box_totals.expenses(state):
        raise Refused(_("There are no expenses."))


_PURPOSE = Text(Message("What for"), word="for")
_OUT_OF = ChoiceAsk[bool](
    Message("Comes out of"),
    {"house": (False, Message("The house's money")), "prizes": (True, Message("The prizes"))},
    "out_of",
)

TOPIC.add(
    Action(
        "expense",
        Message("Pay an expense"),
        asking(box.add_expense, Amount(), _PURPOSE, WayToPay(), _OUT_OF),
        about=Message("Pays for something out of the box."),
        grammar=Grammar("AMOUNT for TEXT [by card]", _expense),
    )
)
TOPIC.add(
    Action(
        "fix-expense",
        Message("Correct an expense"),
        asking(box.change_expense, Amount(), _PURPOSE),
        about=Message("Corrects the amount of the last such expense; 0 takes it back."),
        grammar=Grammar("AMOUNT [for TEXT]", _fix_expense),
        ready=_has_expenses,
    )
)


def _count(call: Call) -> list[Event]:
    if call.phrase.words[:1] != ["box"]:
        raise call.misuse()
    rest, counter = call.phrase[1:].split("by")
    counted, typed_float = rest.split("float")
    opening_float, by = None, ""
    if counter is not None:
        name, late_float = counter.split("float")
        by, typed_float = name.text, typed_float or late_float
    if typed_float is not None:
        opening_float = _money(call, typed_float)
    return box.count_box(call.state, call.ctx, _money(call, counted), opening_float, by)


TOPIC.add(
    Action(
        "count",
        Message("Count the cash"),
        asking(
            box.count_box,
            Amount(Message("In the box")),
            _Float(Message("In the box before the night"), "float"),
            Text(Message("Counted by"), word="by"),
        ),
        about=Message("Stores the cash counted, and the difference."),
        grammar=Grammar("box AMOUNT [float 100] [by TEXT]", _count),
    )
)
