"""The box cannot pay out more cash than it holds, so the director says where the rest comes from."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Outcome, Question
from tourney.club.tournament import Step
from tourney.floor.actions import box, payments
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures import box_totals, ways_to_pay
from tourney.floor.model import events as ev
from tourney.floor.model.box_records import HOUSE, SPONSOR
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import _


def ask(pending: Pending) -> Question | None:
    state, paid = pending.before, pending.every(ev.Paid)
    if len(paid) != len(pending.events) or not any(event.payment.winnings for event in paid):
        return None
    in_box, wanted = box_totals.cash_in_box(state), payments.cash_going_out(paid)
    held = max(0, in_box - box_totals.opening_float(state))  # the float goes back to whoever lent it
    # Below zero, the director has already said that cash comes from elsewhere.
    if in_box < 0 or wanted <= held or not state.knows("spent"):
        return None
    if ways_to_pay.cash_only(state) and wanted <= held + sum(payments.debts(state).values()):
        return None  # the debts are collected in the same round
    added = box_totals.still_to_put_in(state)
    if not added:
        return _the_rest(state, pending.step, held, wanted)

    def with_added(giver: str) -> Outcome:
        step = _after_putting_in(giver, pending.step)
        if wanted <= held + added:
            return step
        return _the_rest(state, step, held + added, wanted)

    question = _about_added_money(state, with_added)
    no = Option("no", _("No"), partial(_the_rest, state, pending.step, held, wanted))
    return replace(question, options=[*question.options, no])


def ask_about_added_money(state: State) -> Question:
    return _about_added_money(state, lambda giver: partial(box.put_added_money_in, giver=giver))


def _about_added_money(state: State, given_by: Callable[[str], Outcome]) -> Question:
    amount = state.money(box_totals.still_to_put_in(state))
    options = [
        Option("house", _("Yes, from the house"), partial(given_by, HOUSE), "go"),
        Option("sponsor", _("Yes, from a sponsor"), partial(given_by, SPONSOR)),
    ]
    text = _("Without it, the box holds {amount} in cash.", amount=state.money(box_totals.cash_in_box(state)))
    return Question("added-money", _("Is the added {amount} in the box?", amount=amount), text, options)


def _after_putting_in(giver: str, step: Step) -> Step:
    def both(state: State, ctx: Context) -> list[Event]:
        draft = Draft(state, ctx).add(box.put_added_money_in(state, ctx, giver))
        return draft.events + step(draft.state, ctx)

    return both


def _the_rest(state: State, step: Step, held: int, wanted: int) -> Question:
    def split(state: State, ctx: Context) -> list[Event]:
        return payments.rest_by_transfer(step(state, ctx), held)

    label = _("All by transfer")
    if held:
        rest = state.money(wanted - held)
        label = _("{cash} in cash, {rest} by transfer", cash=state.money(held), rest=rest)
    options = [Option("split", label, lambda: split, "go"), Option("cash", _("All in cash"), lambda: step)]
    text = _("This pays out {amount} in cash.", amount=state.money(wanted))
    title = _("The box holds only {amount}", amount=state.money(held))
    if box_totals.opening_float(state):
        title = _("The box holds only {amount} besides the float", amount=state.money(held))
    return Question("short-box", title, text, options)
