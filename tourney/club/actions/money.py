"""The cash box, prizes and deals."""

from collections.abc import Sequence

from tourney.club.actions.asks import Amount, ChoiceAsk, Fixed, OnePlayer, Players, WayToPay
from tourney.club.actions.call import Call
from tourney.club.actions.deal_words import read_deal
from tourney.club.actions.declaration import DOOR_TOO, Action, Grammar, InMenu, Topic
from tourney.club.actions.rule import asking
from tourney.errors import Refused
from tourney.floor.actions import deals, payments, purchases, repricing, settings_actions
from tourney.floor.actions.action import Context, require_distinct
from tourney.floor.figures import ledger
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.money.amounts import parse_amount
from tourney.text import Message, _

TOPIC = Topic()

PAID_BY: dict[Method, Message] = {
    "cash": Message("Paid in cash"),
    "card": Message("Paid by card"),
    "transfer": Message("Paid by transfer"),
    "ticket": Message("Paid with a ticket"),
}
_PAID_INSTEAD: dict[Method, Message] = {
    "cash": Message("Paid in cash instead"),
    "card": Message("Paid by card instead"),
    "transfer": Message("Paid by transfer instead"),
    "ticket": Message("Paid with a ticket instead"),
}
_REFUNDABLE = ChoiceAsk[PurchaseKind](
    Message("Purchase"),
    {
        "rebuy": ("rebuy", Message("Rebuy")),
        "addon": ("addon", Message("Add-on")),
        "bonus": ("bonus", Message("Bonus")),
    },
)
_NONE_BOUGHT: dict[PurchaseKind, Message] = {
    "rebuy": Message("{name} has had no rebuy."),
    "addon": Message("{name} has had no add-on."),
    "bonus": Message("{name} has had no bonus."),
}


def owed(state: State, player: int) -> int:
    """What to show beside a name: the debt that winnings do not cover. Below zero, a refund is due."""
    return ledger.owing_after_winnings(state).get(player, 0)


def _amount(call: Call) -> int | None:
    """Takes a closing `amount 12.50` off the phrase."""
    call.phrase, amount = call.phrase.split("amount")
    if amount is None:
        return None
    return parse_amount(amount.text, call.state.settings.currency)


def _collect(call: Call) -> list[Event]:
    method, amount = call.method(), _amount(call)
    if amount is None and call.has_number_after_name(call.phrase):
        amount = parse_amount(call.phrase.words[-1], call.state.settings.currency)
        call.phrase = call.phrase[:-1]
    owing = [call.state.latest[player] for player, owes in ledger.owing(call.state).items() if owes > 0]
    who: list[int] = []
    for named in call.entries(call.phrase, owing):
        theirs = [entry for entry in call.same_person(named) if entry in owing] or [named]
        if amount is None:
            who += theirs
        else:
            who.append(theirs[0])
    return payments.collect(call.state, call.ctx, who, method, amount)


COLLECT = TOPIC.add(
    Action(
        "collect",
        Message("Paid", "button that collects a debt"),
        asking(payments.collect_shown, Players("anyone")),
        about=Message("Takes in what is owed."),
        grammar=Grammar("NAME, NAME… [amount 10] [by card]", _collect),
        spellings=("paid",),
        key="P",
        roles=DOOR_TOO,
    )
)


def _corrects(method: Method, state: State, selected: Sequence[int]) -> bool:
    """With nothing owed, choosing another way to pay corrects how the last payment was made."""
    if len(selected) != 1:
        return False
    player = state.entries[selected[0]].player
    if player in ledger.owing(state) or state.paid_out.get(player):  # it would be taken to mean the payout
        return False
    for payment in reversed(state.payments):
        if payment.player == player and not payment.winnings:
            return payment.amount > 0 and payment.method != method
    return False


def _add_way_to_pay(method: Method) -> None:
    def corrects(state: State, selected: Sequence[int]) -> bool:
        return _corrects(method, state, selected)

    TOPIC.add(
        Action(
            f"collect-{method}",
            PAID_BY[method],
            asking(payments.collect_shown, Players("anyone"), Fixed(method)),
            menu=InMenu("money", 10, shown=lambda state, selected: not corrects(state, selected)),
            roles=DOOR_TOO,
        )
    )
    TOPIC.add(
        Action(
            f"{method}-instead",
            _PAID_INSTEAD[method],
            asking(payments.change_method, OnePlayer("anyone"), Fixed(method)),
            menu=InMenu("money", 10, shown=corrects),
            phone=False,
        )
    )


for _method in METHODS:
    _add_way_to_pay(_method)


def _collect_part(state: State, ctx: Context, entry: int, amount: int, method: Method) -> list[Event]:
    return payments.collect(state, ctx, [entry], method, amount)


def _owes(state: State, ctx: Context, selected: Sequence[int]) -> None:
    if ledger.owing(state).get(state.entries[selected[0]].player, 0) <= 0:
        raise Refused(_("Nothing is owed."))


COLLECT_PART = TOPIC.add(
    Action(
        "collect-part",
        Message("Paid a part"),
        asking(_collect_part, OnePlayer("anyone"), Amount(Message("Pays now")), WayToPay()),
        menu=InMenu("money", 20),
        ready=_owes,
        roles=DOOR_TOO,
    )
)


def _unpaid(call: Call) -> list[Event]:
    state, amount = call.state, _amount(call)
    theirs = call.same_person(call.entry(call.phrase, state.entries))
    paid = [entry for entry in theirs if state.paid_in.get(state.entries[entry].player, 0) > 0]
    return payments.mark_unpaid(state, call.ctx, (paid or theirs)[0], amount)


UNPAID = TOPIC.add(
    Action(
        "unpaid",
        Message("Has not paid after all"),
        asking(payments.mark_unpaid, OnePlayer("anyone")),
        about=Message("The player's last payment was never made."),
        grammar=Grammar("NAME [amount 10]", _unpaid),
        menu=InMenu("money", 30),
        roles=DOOR_TOO,
    )
)


def _has_been_paid(state: State, selected: Sequence[int]) -> bool:
    return any(state.paid_out.get(state.entries[entry].player) for entry in selected)


NOT_PAID_OUT = TOPIC.add(
    Action(
        "not-paid-out",
        Message("Did not get their winnings after all"),
        asking(payments.never_paid_out, OnePlayer("anyone")),
        menu=InMenu("money", 35, shown=_has_been_paid),
    )
)


def _pay_out(state: State, ctx: Context, who: Sequence[int], method: Method) -> list[Event]:
    return payments.pay_players(state, ctx, [state.entries[entry].player for entry in who], method)


def _pay(call: Call) -> list[Event]:
    method = call.method()
    if call.phrase.text.isdecimal() and not call.tournament.club.roster.lookalikes(call.phrase.text):
        raise Refused(
            _(
                '"{command}" takes a name; to change the places paid, write "{example}".',
                command="pay",
                example="payouts 50,30,20",
            )
        )
    named = call.entries(call.phrase, call.state.entries)
    require_distinct(call.state, named)
    return _pay_out(
        call.state, call.ctx, [entry for each in named for entry in call.same_person(each)], method
    )


TOPIC.add(
    Action(
        "pay",
        Message("Pay out"),
        asking(_pay_out, Players("anyone"), WayToPay()),
        about=Message("Hands over winnings, less debts."),
        grammar=Grammar("NAME, NAME… [by transfer]", _pay),
    )
)


def _pay_split(state: State, ctx: Context, entry: int, cash: int) -> list[Event]:
    return payments.pay_partly_in_cash(state, ctx, state.entries[entry].player, cash)


def _gets_money(state: State, ctx: Context, selected: Sequence[int]) -> None:
    _pay_split(state, ctx, selected[0], 1)


TOPIC.add(
    Action(
        "pay-split",
        Message("Pay out in cash and by transfer"),
        asking(_pay_split, OnePlayer("anyone"), Amount(Message("In cash"))),
        ready=_gets_money,
    )
)


def _settle(call: Call) -> list[Event]:
    if not call.phrase:
        return payments.settle_all(call.state, call.ctx)
    for method in METHODS:
        if call.phrase.words in ([method], ["by", method]):
            return payments.settle_all(call.state, call.ctx, method)
    raise call.misuse()


TOPIC.add(
    Action(
        "settle",
        Message("Settle with everyone"),
        asking(payments.settle_all, WayToPay()),
        about=Message("Everyone has paid and been paid."),
        grammar=Grammar("[by transfer]", _settle),
    )
)


def _refund_last(state: State, ctx: Context, theirs: Sequence[int], kind: PurchaseKind) -> list[Event]:
    """`theirs` are the entries of one person, who has several after a merge."""
    for entry in theirs:
        for purchase in reversed(purchases.bought_by(state, state.entries[entry].player)):
            if purchase.kind == kind:
                return purchases.refund(state, ctx, purchase.id)
    raise Refused(_NONE_BOUGHT[kind].format(name=state.name_of(theirs[0])))


def _refund_one(state: State, ctx: Context, entry: int, kind: PurchaseKind) -> list[Event]:
    return _refund_last(state, ctx, [entry], kind)


def _refund(call: Call) -> list[Event]:
    kind = _REFUNDABLE.value(call.state, {_REFUNDABLE.key: _REFUNDABLE.take(call)})
    entry = call.entry(call.phrase, call.state.entries)
    return _refund_last(call.state, call.ctx, call.same_person(entry), kind)


REFUND = TOPIC.add(
    Action(
        "refund",
        Message("Purchases and refunds"),
        asking(_refund_one, OnePlayer("anyone"), _REFUNDABLE),
        about=Message("Takes the player's last such purchase back."),
        grammar=Grammar("NAME rebuy|addon|bonus", _refund),
        menu=InMenu("money", 70),
        key="Enter",
        phone_label=Message("Take a purchase back"),
    )
)
TOPIC.add(
    Action(
        "reprice",
        Message("Reprice"),
        asking(repricing.reprice),
        about=Message("Puts today's prices and chips on all that was sold."),
    )
)


def _payouts(call: Call) -> list[Event]:
    from tourney.club.setting_keys import with_keys

    if not call.phrase:
        raise call.misuse()
    if call.phrase.words in (["lock"], ["unlock"]):
        return deals.lock_prizes(call.state, call.ctx, call.phrase.words == ["lock"])
    settings = with_keys(
        call.state.settings, {"payouts": call.phrase.text}, call.tournament.club.payout_tables.all()
    )
    return settings_actions.change_settings(call.state, call.ctx, settings)


TOPIC.add(
    Action(
        "payouts",
        Message("Change the payouts"),
        about=Message("Changes how the pool is shared."),
        grammar=Grammar("50,30,20|PAYOUTS|lock|unlock", _payouts),
        phone=False,
    )
)


TOPIC.add(
    Action(
        "deal",
        Message("Make a deal"),
        about=Message("Splits the prizes by the counted stacks or by amounts."),
        grammar=Grammar("icm|chips|even|NAME AMOUNT, … [keep 50]|off", read_deal),
        phone=False,
    )
)
TOPIC.add(
    Action(
        "finish",
        Message("Finish on chip counts"),
        asking(deals.finish_on_chips),
        about=Message("Ends now, with places by chip count. If all who are left win a seat, none is needed."),
        danger=True,
    )
)
