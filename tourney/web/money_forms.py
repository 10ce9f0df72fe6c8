"""The phone's forms about money show the sums that they rest on."""

from tourney.club.actions.asks import WHO
from tourney.floor.actions import purchases
from tourney.floor.figures import box_totals, ledger, settling
from tourney.floor.model.state import State
from tourney.money.amounts import typed_amount
from tourney.text import _
from tourney.web.director_buttons import Button, Sheet


def add_figures(state: State, do: str, entry: int, form: Sheet) -> None:
    if do == "count":
        _count(state, form)
    elif do == "settle":
        _settle(state, form)
    elif do == "refund" and entry:
        _refund(state, entry, form)


def _count(state: State, form: Sheet) -> None:
    opening, cash = box_totals.opening_float(state), box_totals.cash_in_box(state)
    form.detail = _(
        "The box should hold {amount}, plus what was in it before the night.", amount=state.money(cash)
    )
    if opening:
        form.detail = _(
            "The box should hold {amount}, with the {opening} from before the night.",
            amount=state.money(cash),
            opening=state.money(opening),
        )
        field = next(each for each in form.fields if each.key == "float")
        field.value = typed_amount(opening, state.settings.currency)


def _settle(state: State, form: Sheet) -> None:
    """Someone who owes may have gone home, so the others can be paid without them."""
    gaps = settling.gaps(state)
    form.lines = [(gap.title, gap.names(state, most=len(gap.amounts))) for gap in gaps]
    to_pay = tuple(
        state.latest[each.player]
        for each in ledger.unsettled(state)
        if each.player in state.latest and (each.due > 0 or each.owes < 0)
    )
    if to_pay and any(gap.kind == "collect" for gap in gaps):
        form.others = [Button("pay", _("Only pay out"), answers={WHO: to_pay})]


def _refund(state: State, entry: int, form: Sheet) -> None:
    """Only the kinds that the player has, starting from the latest."""
    (field,) = form.fields
    labels = dict(field.options)
    theirs = purchases.bought_by(state, state.entries[entry].player)
    kinds = [each.kind for each in theirs if each.kind in labels]
    if kinds:
        field.options = tuple(each for each in field.options if each[0] in kinds)
        field.value = kinds[-1]
