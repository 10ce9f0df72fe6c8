"""Commands about prizes, deals and the cash box."""

from tourney.club.actions.call import Call, Command
from tourney.club.setting_keys import with_keys
from tourney.errors import Refused
from tourney.floor.actions import deals, payments, purchases, repricing, settings_actions
from tourney.floor.actions.action import require_distinct
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.settings import PURCHASE_NAMES, PurchaseKind
from tourney.money.amounts import parse_amount
from tourney.money.deals import DEAL_NAMES

_REFUNDABLE: tuple[PurchaseKind, ...] = ("rebuy", "addon", "bonus")


def _method(call: Call) -> Method:
    for method in METHODS:
        if len(call.phrase) > 1 and call.ends_with(method):
            call.ends_with("by")
            return method
    return "cash"


def _amount(call: Call) -> int | None:
    """Takes a closing `amount 12.50` off the phrase."""
    call.phrase, amount = call.phrase.split("amount")
    return None if amount is None else parse_amount(amount.text, call.state.settings.currency)


def _collect(call: Call) -> list[Event]:
    method, amount = _method(call), _amount(call)
    owing = [call.state.latest[player] for player in payments.debts(call.state)]
    entries: list[int] = []
    for named in call.entries(call.phrase, owing):
        theirs = [entry for entry in call.same_person(named) if entry in owing] or [named]
        entries += theirs if amount is None else theirs[:1]
    return payments.collect(call.state, call.ctx, entries, method, amount)


def _unpaid(call: Call) -> list[Event]:
    state, amount = call.state, _amount(call)
    theirs = call.same_person(call.entry(call.phrase, state.entries))
    paid = [entry for entry in theirs if state.paid_in.get(state.entries[entry].player, 0) > 0]
    return payments.mark_unpaid(state, call.ctx, (paid or theirs)[0], amount)


def _pay(call: Call) -> list[Event]:
    method = _method(call)
    if call.phrase.text.isdecimal() and not call.tournament.club.roster.lookalikes(call.phrase.text):
        raise Refused('"pay" takes a name; to change the places paid, write "payouts 50,30,20".')
    state = call.state
    named = call.entries(call.phrase, state.entries)
    require_distinct(state, named)
    players = [state.entries[entry].player for each in named for entry in call.same_person(each)]
    return payments.pay_players(state, call.ctx, players, method)


def _settle(call: Call) -> list[Event]:
    words = call.phrase.words
    method = next((method for method in METHODS if words in ([method], ["by", method])), None)
    if words and method is None:
        raise call.misuse()
    return payments.settle_all(call.state, call.ctx, method)


def _refund(call: Call) -> list[Event]:
    state = call.state
    kind = next((kind for kind in _REFUNDABLE if call.ends_with(kind)), None)
    if kind is None:
        raise call.misuse()
    entry = call.entry(call.phrase, state.entries)
    players = [state.entries[each].player for each in reversed(call.same_person(entry))]
    bought = [each for player in players for each in purchases.bought_by(state, player) if each.kind == kind]
    if not bought:
        raise Refused(f"{state.name_of(entry)} has had no {PURCHASE_NAMES[kind].lower()}.")
    return purchases.refund(state, call.ctx, bought[-1].id)


def _payouts(call: Call) -> list[Event]:
    if not call.phrase:
        raise call.misuse()
    if call.phrase.words in (["lock"], ["unlock"]):
        return deals.lock_prizes(call.state, call.ctx, call.phrase.words == ["lock"])
    settings = with_keys(
        call.state.settings, {"payouts": call.phrase.text}, call.tournament.club.payout_tables.all()
    )
    return settings_actions.change_settings(call.state, call.ctx, settings)


def _deal(call: Call) -> list[Event]:
    if call.phrase.words == ["off"]:
        return deals.cancel_deal(call.state, call.ctx)
    how, held = call.phrase.split("keep")
    kind = next((kind for kind in DEAL_NAMES if how.words == [kind]), None)
    if kind is None:
        raise call.misuse()
    return deals.deal(
        call.state,
        call.ctx,
        kind,
        0 if held is None else parse_amount(held.text, call.state.settings.currency),
    )


COMMANDS = (
    Command("collect", "NAME, NAME… [amount 10] [by card]", "Takes in what is owed.", _collect),
    Command("unpaid", "NAME [amount 10]", "The player's last payment was never made.", _unpaid),
    Command("pay", "NAME, NAME… [by transfer]", "Hands over winnings, less debts.", _pay),
    Command("settle", "[by transfer]", "Everyone has paid and been paid.", _settle),
    Command("refund", "NAME rebuy|addon|bonus", "Takes the player's last such purchase back.", _refund),
    Command(
        "reprice",
        "",
        "Puts today's prices and chips on all that was sold.",
        lambda c: repricing.reprice(c.state, c.ctx),
    ),
    Command("payouts", "50,30,20|TABLE|lock|unlock", "Changes how the pool is shared.", _payouts),
    Command(
        "deal", "icm|chips|even [keep 50]|off", "Ends on the counted stacks, or plays on for a sum.", _deal
    ),
    Command(
        "finish", "", "Ends now, with places by chip count.", lambda c: deals.finish_on_chips(c.state, c.ctx)
    ),
)
