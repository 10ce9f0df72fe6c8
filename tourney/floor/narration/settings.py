"""The facts of a change to the settings, the prizes or the announcement."""

from msgspec.structs import asdict

from tourney.floor.figures.pool import prizes
from tourney.floor.model import events as ev
from tourney.floor.model.link import Link
from tourney.floor.model.settings import Offer
from tourney.floor.narration.change import Change
from tourney.floor.phrases.facts import Code, Fact, Money, list_of, phrase
from tourney.money.payouts import Prize

_AMOUNTS = ("buy_in", "fee", "bounty", "guarantee", "added", "round_to", "guest_buy_in", "guest_fee")
_TYPED = (
    "date",
    "layout",
    "season",
)


def announced(event: ev.Announced) -> Fact:
    if event.text:
        return phrase("announced", text=event.text)
    return phrase("announced.off")


def changed(change: Change) -> Fact:
    old, new = change.before.settings, change.after.settings
    if new.payouts.locked and not old.payouts.locked:
        return phrase("prizes.locked")
    if old.payouts.locked and not new.payouts.locked:
        return phrase("prizes.unlocked")
    was = asdict(old)
    values = {name: value for name, value in asdict(new).items() if value != was[name]}
    if not values:
        return phrase("settings.price_fixed")
    if list(values) == ["payouts"] and prizes(change.after):
        return phrase("prizes", amounts=list_of(map(_prize, prizes(change.after))))
    return phrase("settings", changes=list_of(setting(name, value) for name, value in values.items()))


def _prize(prize: Prize) -> Fact:
    if not prize.item or prize.in_kind:
        return Money(prize.amount)
    if not prize.amount:
        return prize.item
    return phrase("prizes.with_item", amount=Money(prize.amount), item=prize.item)


def setting(name: str, value: object) -> Fact:
    key = f"setting.{name}"
    match value:
        case True | Offer(on=True):
            return phrase(f"{key}.on")
        case False | Offer():
            return phrase(f"{key}.off")
        case Link():
            return phrase(f"{key}.to", value=value.name)
        case int() if name in _AMOUNTS:
            return phrase(f"{key}.to", value=Money(value))
        case int():
            return phrase(f"{key}.to", value=value)
        case str() if value and name in _TYPED:
            return phrase(f"{key}.to", value=value)
        case str() if value:
            return phrase(f"{key}.to", value=Code(value))
    return phrase(key)
