"""A refund moves real money, so the director hears first what goes back, and how."""

from msgspec.structs import replace

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Question
from tourney.club.tournament import Step
from tourney.floor.actions.action import Context
from tourney.floor.figures import settling
from tourney.floor.figures.handed_over import standing_payments
from tourney.floor.model import events as ev
from tourney.floor.model.apply import apply_all
from tourney.floor.model.records import Method, Payment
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
    was_paid = _paid_at_the_sale(state, refunded[0].purchase) is not None
    if not back and not overpaid and not was_paid:
        return None
    name = state.name_of(state.purchases[refunded[0].purchase].entry)
    lines = [_HAND_BACK[each.method].format(name=name, amount=state.money(-each.amount)) for each in back]
    if was_paid and not back:
        lines.append(_("What was paid for it goes towards what {name} owes.", name=name))
    elif not back:
        lines.append(_("Nothing was paid for it, so no money goes back."))
    if overpaid:
        lines.append(_("These players will then have been paid too much: {names}.", names=overpaid))
    options = [Option("refund", _("Take the purchase back"), pending.as_it_is, "attention")]
    if back:
        options = [
            Option("refund", _("Money is handed back"), pending.as_it_is, "attention"),
            Option("later", _("Hand it back later"), lambda: _without_payment(pending.step)),
        ]
    if was_paid:
        label = _("Entered by mistake: no money was taken")
        options.insert(1, Option("mistake", label, lambda: as_a_mistake(pending.step)))
    return Question("refund", _("Refund {names}?", names=name), "\n".join(lines), options)


def as_a_mistake(refund: Step) -> Step:
    """The payment that was entered with the sale goes whole, even where a refund would pay off a debt."""

    def never_sold(state: State, ctx: Context) -> list[ev.Event]:
        events = _without_payment(refund)(state, ctx)
        purchase = next(event.purchase for event in events if isinstance(event, ev.Refunded))
        payment = _paid_at_the_sale(state, purchase)
        if payment is None:
            return events
        # Coming first, it is told in the history as a correction and not as a refund.
        return [ev.Paid(replace(payment, amount=-payment.amount, at=ctx.now)), *events]

    return never_sold


def _paid_at_the_sale(state: State, purchase: int) -> Payment | None:
    """As it stands now: its way to pay may have been corrected."""
    sold = state.purchases[purchase]
    player = state.entries[sold.entry].player

    def fits(payment: Payment) -> bool:
        return (payment.player, payment.amount, payment.winnings) == (player, sold.price.total, False)

    if not any(fits(each) and each.at == sold.at for each in state.payments):
        return None
    standing = [each for each in standing_payments(state) if fits(each)]
    return max(reversed(standing), key=lambda each: each.at == sold.at, default=None)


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
