"""The facts of expenses, dues, old debts and counts of the cash box."""

from tourney.floor.actions import from_prizes
from tourney.floor.figures import box_totals
from tourney.floor.figures.handed_over import suspects
from tourney.floor.figures.pool import pool
from tourney.floor.model import events as ev
from tourney.floor.model.box_records import SPONSOR, BoxCount, Dues, Expense
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.floor.narration import money
from tourney.floor.narration.change import Change
from tourney.floor.phrases.facts import Fact, Money, Player, code, joined, list_of, phrase

_MOST_SLIPS = 2


def expense(change: Change, spent: Expense) -> Fact:
    paid = change.every(ev.Paid)
    if paid and box_totals.is_donation(spent):
        return phrase("donation.winnings", name=Player(paid[0].payment.player), amount=Money(-spent.amount))
    facts = [_expense(change.before.expenses.get(spent.id), spent)]
    if from_prizes.amounts(change.before) != from_prizes.amounts(change.after):
        facts.append(phrase("expense.pool", amount=Money(pool(change.after).prize_pool)))
    if paid:
        facts.append(money.payments(change))
    return joined(facts)


def _expense(was: Expense | None, spent: Expense) -> Fact:
    if box_totals.is_donation(spent):
        return phrase("donation", amount=Money(-spent.amount), method=_way(spent.method))
    if was and box_totals.is_donation(was):
        return phrase("donation.taken_back", amount=Money(-was.amount))
    if was and was.amount < 0 and not spent.amount:
        return phrase("put_in.taken_back", amount=Money(-was.amount))
    if spent.amount < 0 and spent.text == SPONSOR:
        return phrase("put_in.sponsor", amount=Money(-spent.amount), method=_way(spent.method))
    if spent.amount < 0:
        return phrase("put_in.house", amount=Money(-spent.amount), method=_way(spent.method))
    if was and not spent.amount:
        return phrase("expense.taken_back", amount=Money(was.amount), text=was.text)
    key = "expense"
    if was:
        key = "expense.corrected"
    return phrase(key, amount=Money(spent.amount), text=spent.text, method=_way(spent.method))


def dues_paid(dues: Dues) -> Fact:
    name, amount = Player(dues.player), Money(dues.amount)
    return phrase("dues.paid", name=name, amount=amount, method=_way(dues.method), day=code(dues.until))


def dues_returned(dues: Dues) -> Fact:
    name, amount = Player(dues.player), Money(dues.amount)
    return phrase("dues.returned", name=name, amount=amount, method=_way(dues.method))


def old_debt_paid(change: Change) -> Fact:
    paid = [event.payment for event in change.every(ev.OldDebtPaid)]
    amount = Money(sum(each.amount for each in paid))
    return phrase("old_debt.paid", name=Player(paid[0].player), amount=amount, method=_way(paid[0].method))


def paid_later(event: ev.PaidLater) -> Fact:
    if event.amount < 0:
        return phrase("old_debt.open_again", name=Player(event.player), amount=Money(-event.amount))
    return phrase("old_debt.paid_later", name=Player(event.player), amount=Money(event.amount))


def box_counted(state: State, count: BoxCount) -> Fact:
    return joined([*count_facts(count), *likely_slips(state, count.difference)])


def count_facts(count: BoxCount) -> list[Fact]:
    amount, difference = Money(count.counted), Money(abs(count.difference))
    facts: list[Fact] = [phrase("box.right", amount=amount)]
    if count.difference > 0:
        facts = [phrase("box.over", amount=amount, difference=difference)]
    elif count.difference < 0:
        facts = [phrase("box.short", amount=amount, difference=difference)]
    if count.opening_float:
        facts.append(phrase("box.float", amount=Money(count.opening_float)))
    if count.by:
        facts.append(phrase("box.by", name=count.by))
    return facts


def likely_slips(state: State, over: int) -> list[Fact]:
    if over > 0 and over == box_totals.still_to_put_in(state):
        return [phrase("box.added")]
    return [
        phrase(f"box.{each.slip}", names=list_of(map(Player, each.players), most=5))
        for each in suspects(state, over)[:_MOST_SLIPS]
    ]


def _way(method: Method) -> Fact:
    return phrase(f"method.{method}")
