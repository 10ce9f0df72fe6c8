"""A refund moves real money, so the director hears first what goes back, and how."""

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Question
from tourney.club.tournament import Step
from tourney.floor.actions.action import Context
from tourney.floor.figures import settling
from tourney.floor.model import events as ev
from tourney.floor.model.apply import apply_all
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.text import Message, _

_HAND_BACK: dict[Method, Message] = {
    "cash": Message("Give {name} {amount} in cash."),
    "card": Message("Put {amount} back on {name}'s card."),
    "transfer": Message("Send {name} {amount} by transfer."),
    "ticket": Message("Give {name} back a ticket worth {amount}."),
}


def ask(pending: Pending) -> Question | None:
    refunded = pending.every(ev.Refunded)
    if not refunded or pending.every(ev.Withdrew):
        return None
    state = pending.before
    back = [event.payment for event in pending.every(ev.Paid)]
    overpaid = _overpaid_after(pending)
    if not back and not overpaid:
        return None
    name = state.name_of(state.purchases[refunded[0].purchase].entry)
    lines = [_HAND_BACK[each.method].format(name=name, amount=state.money(-each.amount)) for each in back]
    if not back:
        lines.append(_("Nothing was paid for it, so no money goes back."))
    if overpaid:
        lines.append(_("These players will then have been paid too much: {names}.", names=overpaid))
    options = [Option("refund", _("Take the purchase back"), pending.as_it_is, "attention")]
    if back:
        options = [
            Option("refund", _("Money is handed back"), pending.as_it_is, "attention"),
            Option("later", _("Hand it back later"), lambda: _without_payment(pending.step)),
        ]
    return Question("refund", _("Refund {names}?", names=name), "\n".join(lines), options)


def _overpaid_after(pending: Pending) -> str:
    """Names and amounts, if the refund changes them."""
    after = pending.before.copy()
    apply_all(after, pending.events, pending.tournament.club.now())
    for gap in settling.gaps(after):
        if gap.kind == "give_back" and gap not in settling.gaps(pending.before):
            return gap.names(after)
    return ""


def _without_payment(step: Step) -> Step:
    """The cash box then shows the refund as still due."""

    def unpaid(state: State, ctx: Context) -> list[ev.Event]:
        return [event for event in step(state, ctx) if not isinstance(event, ev.Paid)]

    return unpaid
