"""The cash box beside the game: expenses, dues, old debts and the count."""

from calendar import monthrange
from datetime import date

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import from_prizes
from tourney.floor.actions.action import Context, Draft
from tourney.floor.actions.payments import cash_going_out, pay_players, require_part_of_debt
from tourney.floor.figures import box_totals
from tourney.floor.figures.pool import pool
from tourney.floor.model import events as ev
from tourney.floor.model.box_records import DONATION, BoxCount, DebtPayment, Dues, Expense
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.text import _
from tourney.text.dates import day_of
from tourney.text.names import tidy

LONGEST_TEXT = 100
USUAL_MONTHS = 12
MOST_MONTHS = 120


def add_expense(
    state: State, ctx: Context, amount: int, text: str, method: Method = "cash", out_of_prizes: bool = False
) -> list[Event]:
    _require_money(amount)
    expense = Expense(_next_number(state), amount, ctx.now, _purpose(text), method)
    return [ev.ExpenseSet(expense), *_borne(state, ctx, expense, out_of_prizes)]


def put_added_money_in(state: State, ctx: Context, giver: str) -> list[Event]:
    """`giver` is `HOUSE` or `SPONSOR`."""
    amount = box_totals.still_to_put_in(state)
    if not amount:
        raise Refused(_("There is no added money to put in the box."))
    return [ev.ExpenseSet(Expense(_next_number(state), -amount, ctx.now, giver))]


def take_donation(state: State, ctx: Context, amount: int, method: Method = "cash") -> list[Event]:
    """The house keeps it. It buys no chips and no membership, and the prizes stay as they are."""
    _require_money(amount)
    return [ev.ExpenseSet(Expense(_next_number(state), -amount, ctx.now, DONATION, method))]


def donate_winnings(state: State, ctx: Context, player: int) -> list[Event]:
    """Paid out and given back at once, so the result keeps the prize and the box keeps the cash."""
    name = state.player_name(player)
    paid = pay_players(state, ctx, [each for each in state.latest if state.player_name(each) == name])
    if cash_going_out(paid) <= 0:
        raise Refused(_("{name} has no money to get.", name=name))
    return [*take_donation(state, ctx, cash_going_out(paid)), *paid]


def _next_number(state: State) -> int:
    return state.last_id.get("expense", 0) + 1


def _borne(state: State, ctx: Context, expense: Expense, out_of_prizes: bool) -> list[Event]:
    """Lowers the prize pool by the expense, or raises it again."""
    was = from_prizes.amounts(state)
    wanted = {**was, expense.id: 0}
    if out_of_prizes:
        wanted[expense.id] = expense.amount
    more = wanted[expense.id] - was.get(expense.id, 0)
    if not more:
        return []
    events = from_prizes.spread(state, wanted)
    after = pool(Draft(state, ctx).add(events).state)
    if more > 0 and after.overlay:
        raise Refused(_("The prizes cannot go below the guarantee."))
    if pool(state).prize_pool - after.prize_pool < more:
        raise Refused(_("The players have not put that much into the prizes here."))
    return events


def correct_expense(
    state: State,
    ctx: Context,
    number: int,
    amount: int,
    text: str,
    method: Method,
    out_of_prizes: bool | None = None,
) -> list[Event]:
    """An amount of nothing takes the expense back. Added money is corrected in the same way."""
    if number not in state.expenses:
        raise Refused(_("That expense has been taken back."))
    was = state.expenses[number]
    if was.amount < 0:
        corrected, out_of_prizes = replace(was, amount=-amount, method=method), False
    else:
        corrected = replace(was, amount=amount, text=_purpose(text), method=method)
    if out_of_prizes is None:
        out_of_prizes = number in from_prizes.amounts(state)
    repriced = _borne(state, ctx, corrected, out_of_prizes)
    if corrected == was and not repriced:
        return []
    return [ev.ExpenseSet(corrected), *repriced]


def change_expense(state: State, ctx: Context, amount: int, text: str) -> list[Event]:
    """The latest expense for this, or without a text the latest of all."""
    for expense in reversed(box_totals.expenses(state)):
        if tidy(text).casefold() in ("", expense.text.casefold()):
            return correct_expense(state, ctx, expense.id, amount, expense.text, expense.method)
    if not box_totals.expenses(state):
        raise Refused(_("There are no expenses."))
    raise Refused(_('There is no expense for "{text}".', text=_short(text)))


def count_box(
    state: State, ctx: Context, counted: int, opening_float: int | None = None, by: str = ""
) -> list[Event]:
    """A second count keeps the float of the first, unless it is given again."""
    if opening_float is None:
        opening_float = box_totals.opening_float(state)
    expected = opening_float + box_totals.books(state).cash
    return [ev.BoxCounted(BoxCount(ctx.now, counted, expected, opening_float, _short(by)))]


def take_dues(
    state: State, ctx: Context, player: int, amount: int, method: Method = "cash", months: int = USUAL_MONTHS
) -> list[Event]:
    """Membership goes on from its end or, if that has passed, from today. The player need not be playing."""
    if player < 0:
        raise Refused(_("Only a player with a name can pay dues."))
    _require_money(amount)
    if not 1 <= months <= MOST_MONTHS:
        raise Refused(_("Dues are for 1 to {most} months.", most=MOST_MONTHS))
    was, today = ctx.member_until(player), day_of(ctx.now)
    until = _months_after(max(was or today, today), months)
    return [ev.DuesPaid(Dues(player, amount, ctx.now, method, until, was))]


def return_dues(state: State, ctx: Context, player: int) -> list[Event]:
    """The last dues that the player paid tonight."""
    for dues in reversed(state.dues):
        if dues.player == player:
            return [ev.DuesReturned(dues)]
    raise Refused(_("{name} has paid no dues tonight.", name=state.player_name(player)))


def collect_old_debt(
    state: State, ctx: Context, player: int, method: Method = "cash", amount: int | None = None
) -> list[Event]:
    """Into tonight's box. A part goes to the oldest night first."""
    name, debts = state.player_name(player), ctx.old_debts(player)
    owed = sum(debt.amount for debt in debts)
    if not owed:
        raise Refused(_("{name} owes nothing from earlier nights.", name=name))
    require_part_of_debt(state, player, amount, owed)
    events: list[Event] = []
    left = amount or owed
    for debt in debts:
        part = min(left, debt.amount)
        if part:
            events.append(ev.OldDebtPaid(DebtPayment(player, part, ctx.now, method, debt.night)))
            left -= part
    return events


def _months_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if year > date.max.year:
        return date.max
    last = monthrange(year, month + 1)[1]
    return date(year, month + 1, min(day.day, last))


def _require_money(amount: int) -> None:
    if amount <= 0:
        raise Refused(_("The amount must be more than zero."))


def _purpose(text: str) -> str:
    if not tidy(text):
        raise Refused(_('Say what it was for, as in "{command}".', command="expense 40 for Pizza"))
    return _short(text)


def _short(text: str) -> str:
    if len(tidy(text)) > LONGEST_TEXT:
        raise Refused(_("That can have {most} letters at most.", most=LONGEST_TEXT))
    return tidy(text)
