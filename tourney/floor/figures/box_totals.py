"""The totals of the cash box: where the money comes from, where it goes, and what is held."""

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.figures.awards import awards
from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.ledger import owing
from tourney.floor.figures.pool import deduction_title, pool
from tourney.floor.figures.ways_to_pay import payment_totals
from tourney.floor.model.box_records import DONATION, SPONSOR, BoxCount, Expense
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.state import State
from tourney.text import Message, _
from tourney.text.labels import Labels

_PAID_BY = Labels[Method](
    {
        "cash": Message("Cash"),
        "card": Message("Card", "way of paying"),
        "transfer": Message("Transfer", "way of paying"),
        "ticket": Message("Tickets"),
    }
)


class Books(Struct, frozen=True):
    """The two sides of the night. Each line is a title and an amount, and the sides total the same."""

    coming_in: tuple[tuple[str, int], ...]
    going_out: tuple[tuple[str, int], ...]
    held: tuple[tuple[str, int], ...]
    """Paid in less paid out so far, by method."""
    cash: int
    house: int
    """What the house keeps, with dues, donations and sponsors' money, after what it adds and spends."""
    beside: tuple[tuple[str, int], ...] = ()
    """What went into the box or, below zero, out of it, and is no part of the game."""

    @property
    def total_in(self) -> int:
        return sum(amount for _title, amount in self.coming_in)

    @property
    def total_out(self) -> int:
        return sum(amount for _title, amount in self.going_out)


def held_for_the_game(state: State) -> dict[Method, int]:
    return {method: payment_totals(state).held[method] for method in METHODS}


def held_by_method(state: State) -> dict[Method, int]:
    """All that came in less all that went out so far, whether for the game or beside it."""
    held = held_for_the_game(state)
    for dues in state.dues:
        held[dues.method] += dues.amount
    for payment in state.debt_payments:
        held[payment.method] += payment.amount
    for expense in state.expenses.values():
        held[expense.method] -= expense.amount
    return held


def dues_taken(state: State) -> int:
    return sum(dues.amount for dues in state.dues)


def old_debts_taken(state: State) -> int:
    return sum(payment.amount for payment in state.debt_payments)


def opening_float(state: State) -> int:
    """Known only once the box has been counted."""
    if state.box_count is None:
        return 0
    return state.box_count.opening_float


def cash_in_box(state: State) -> int:
    return opening_float(state) + held_by_method(state)["cash"]


def in_the_box(state: State) -> dict[Method, int]:
    """As it would be counted, so with the float."""
    return held_by_method(state) | {"cash": cash_in_box(state)}


def last_count(state: State) -> BoxCount | None:
    """A count that was off is right once the records have been corrected to agree with it."""
    count = state.box_count
    if count and count.counted == cash_in_box(state):
        return replace(count, expected=count.counted)
    return count


def expenses(state: State) -> list[Expense]:
    return [expense for expense in state.expenses.values() if expense.amount > 0]


def expenses_paid(state: State) -> int:
    return sum(expense.amount for expense in expenses(state))


def expense_title(expense: Expense) -> str:
    if expense.amount > 0:
        return expense.text
    if is_donation(expense):
        return _("Donation")
    if expense.text == SPONSOR:
        return _("From a sponsor")
    return _("From the house")


def is_donation(expense: Expense) -> bool:
    return expense.amount < 0 and expense.text == DONATION


def donated(state: State) -> int:
    return -sum(each.amount for each in state.expenses.values() if is_donation(each))


def _put_in(state: State) -> list[Expense]:
    return [each for each in state.expenses.values() if each.amount < 0 and not is_donation(each)]


def from_sponsors(state: State) -> int:
    return -sum(each.amount for each in _put_in(state) if each.text == SPONSOR)


def still_to_put_in(state: State) -> int:
    """Of the added money. A top-up to the guarantee counts once play is over, as sales lower it."""
    added = pool(state).added
    if state.finished:
        added += pool(state).overlay
    return max(0, added + sum(each.amount for each in _put_in(state)))


def books(state: State) -> Books:
    """In is counted from the payments and out from the prices, so each checks the other."""
    totals, debts = pool(state), owing(state).values()
    received, held = payment_totals(state).received, held_by_method(state)
    coming_in = [
        *((title, received[method]) for method, title in _PAID_BY.items()),
        (_("Taken from prizes"), payment_totals(state).from_prize.total()),
        (_("Paid on a later night"), sum(state.paid_later.values())),
        (_("Still owed"), sum(max(owes, 0) for owes in debts)),
        (_("Added money"), totals.added),
        (_("Overlay"), totals.overlay),
    ]
    going_out = [
        (_("Prizes"), totals.prize_pool),
        (_("Bounties"), totals.bounties),
        (_("Fees"), totals.fees - sum(totals.deductions.values())),
        *((deduction_title(name), amount) for name, amount in totals.deductions.items()),
        (_("Refunds due"), sum(max(-owes, 0) for owes in debts)),
    ]
    income = totals.fees + dues_taken(state) + from_sponsors(state) + donated(state)
    house = income - totals.added - totals.overlay - expenses_paid(state)
    beside = [
        (_("Dues"), dues_taken(state)),
        (_("Old debts"), old_debts_taken(state)),
        (_("Donations"), donated(state)),
        *((expense_title(each), -each.amount) for each in state.expenses.values() if not is_donation(each)),
    ]
    return Books(
        _filled(coming_in), _filled(going_out), by_way_of_paying(held), held["cash"], house, _filled(beside)
    )


def not_yet_won(state: State) -> int:
    won = sum(prize.amount for prize in awards(state).values()) + sum(bounties(state).won.values())
    return pool(state).prize_pool + pool(state).bounties - won


def by_way_of_paying(amounts: dict[Method, int]) -> tuple[tuple[str, int], ...]:
    return _filled([(title, amounts[method]) for method, title in _PAID_BY.items()])


def _filled(items: list[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    return tuple((title, amount) for title, amount in items if amount)
