"""The history's words for expenses, dues, old debts and counts of the cash box."""

from tourney.text import Message

BOX_LINES: dict[str, Message] = {
    "expense": Message("{amount} spent on {text}, {method}"),
    "expense.corrected": Message("Expense corrected: {amount} spent on {text}, {method}"),
    "expense.taken_back": Message("Expense taken back: {amount} for {text}"),
    "expense.pool": Message("the prize pool is now {amount}"),
    "put_in.house": Message("The house put {amount} in the box, {method}"),
    "put_in.sponsor": Message("A sponsor put {amount} in the box, {method}"),
    "put_in.taken_back": Message("The added {amount} is not in the box after all"),
    "donation": Message("Donation of {amount}, {method}"),
    "donation.winnings": Message("{name} donated {amount} of winnings"),
    "donation.taken_back": Message("Donation of {amount} taken back"),
    "dues.paid": Message("{name} paid {amount} in dues, {method}; member until {day}"),
    "dues.returned": Message("{name} got {amount} in dues back, {method}"),
    "old_debt.paid": Message("{name} paid an old debt of {amount}, {method}"),
    "old_debt.paid_later": Message("{name} paid {amount} on a later night"),
    "old_debt.open_again": Message("{name} did not pay {amount} on a later night after all"),
    # Translators: "Ana got $20 by card, not cash".
    "paid.out_other_way": Message("{names} got {amount}, not {method}"),
    "box.right": Message("Box counted: {amount}, which is right"),
    "box.over": Message("Box counted: {amount}, {difference} over"),
    "box.short": Message("Box counted: {amount}, {difference} short"),
    "box.float": Message("float {amount}"),
    "box.by": Message("counted by {name}"),
    "box.paid_already": Message("Recorded as owing that much: {names}"),
    "box.got_already": Message("Recorded as still to get that much: {names}"),
    "box.was_cash": Message("May have paid cash, not by card or transfer: {names}"),
    "box.was_not_cash": Message("May not have paid cash: {names}"),
    "box.added": Message("That is the added money, which is not recorded as in the box"),
    "box.got_other": Message("Recorded as getting more cash than the box held: {names}"),
    "box.never_got": Message("May not have been handed their cash: {names}"),
    "box.got_cash": Message("May have been paid in cash, not by card or transfer: {names}"),
}
