"""The facts of purchases, refunds, payments and deals."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.items import is_an_item, items_won
from tourney.floor.figures.ledger import account_of
from tourney.floor.figures.places import champions
from tourney.floor.figures.ways_to_pay import cash_only, going_out
from tourney.floor.model import events as ev
from tourney.floor.model.records import BY_AMOUNTS, Deal, Method, Payment, Purchase
from tourney.floor.narration.change import Change
from tourney.floor.phrases.facts import Fact, Money, Player, joined, list_of, phrase


def sale(change: Change) -> Fact:
    sold = [event.purchase for event in change.every(ev.Bought)]
    if sold[0].kind == "addon" and len(sold) > 3:
        return _with_price(change, phrase("sold.addons", count=len(sold)), sold)
    return joined(
        [_with_price(change, _buyers(change, sold), sold), *_bounty_kept(change), *_debt_too(change)]
    )


def _debt_too(change: Change) -> Iterator[Fact]:
    """A debt that was paid with an add-on follows the add-on's own payment."""
    kinds = [event.purchase.kind for event in change.every(ev.Bought)]
    paid = [event.payment for event in change.every(ev.Paid)]
    if kinds == ["addon"] and len(paid) == 2:
        yield _money_handed(change, paid[1:])


def _buyers(change: Change, sold: Sequence[Purchase]) -> Fact:
    kind = sold[0].kind
    entries = [purchase.entry for purchase in sold if purchase.kind == kind]
    slots: dict[str, Fact] = {}
    if kind == "bonus":
        slots["chips"] = sold[0].chips
    if change.after.settings.counts_only:
        return phrase(f"sold.{kind}.nameless", count=len(entries), **slots)
    return phrase(f"sold.{kind}", names=change.names(entries), **slots)


def _with_price(change: Change, sale: Fact, sold: Sequence[Purchase]) -> Fact:
    total = sum(purchase.price.total for purchase in sold)
    if not total:
        return sale
    paid = change.every(ev.Paid)
    # Clubs differ on whether a rebuy is paid at once, so it says how even on a night of cash alone.
    if paid and (sold[0].kind == "rebuy" or not cash_only(change.after)):
        method = paid[0].payment.method
        if method == "cash":
            return phrase("sale.cash", sale=sale, amount=Money(total))
        if method == "ticket":  # it need not be worth just the price
            total = sum(event.payment.amount for event in paid)
        return phrase("sale.paid", sale=sale, amount=phrase(f"amount_by.{method}", amount=Money(total)))
    if paid:
        return phrase("sale.paid", sale=sale, amount=Money(total))
    return phrase("sale.owed", sale=sale, amount=Money(total))


def _bounty_kept(change: Change) -> Iterator[Fact]:
    """A rebuy that buys no new bounty takes back the one that its bust had paid."""
    busts = [bust for event in change.every(ev.BustsCorrected) for bust in event.busts]
    if not busts:
        return
    lost = bounties(change.before).paid_for.keys() - bounties(change.after).paid_for.keys()
    kept = [phrase("bounty.stays.whose", name=change.name(bust.entry)) for bust in busts if bust.id in lost]
    if kept:
        yield phrase("bounty.stays", whose=list_of(kept))


def repriced(change: Change) -> Fact:
    changed = len(change.every(ev.Repriced)[0].purchases)  # any other only shares out expenses again
    return phrase("repriced", count=changed + len(change.every(ev.Bought)))


def withdrawal(change: Change) -> Fact:
    names = change.names(event.entry for event in change.every(ev.Withdrew))
    return _with_refund(change, phrase("withdrew", names=names))


def purchase_taken_back(change: Change, event: ev.Refunded) -> Fact:
    sold = change.before.purchases[event.purchase]
    taken = phrase(f"taken_back.{sold.kind}", name=change.name(sold.entry))
    return joined([_with_refund(change, taken), *_bust_taken_back(change)])


def never_sold(change: Change) -> Fact:
    """A purchase and its payment were entered by mistake."""
    sold = change.before.purchases[change.every(ev.Refunded)[0].purchase]
    taken = phrase(f"taken_back.{sold.kind}", name=change.name(sold.entry))
    return joined([taken, payments(change), *_bust_taken_back(change)])


def _with_refund(change: Change, action: Fact) -> Fact:
    """Says the way unless all is cash, so that no card payment is refunded from the box."""
    back: Counter[Method] = Counter()
    for event in change.every(ev.Paid):
        back[event.payment.method] -= event.payment.amount
    if not back:
        return action
    if cash_only(change.after):
        return phrase("refund", action=action, amount=Money(back["cash"]))
    amounts = [phrase(f"amount_by.{method}", amount=Money(amount)) for method, amount in back.items()]
    return phrase("refund", action=action, amount=list_of(amounts))


def _bust_taken_back(change: Change) -> Iterator[Fact]:
    """What a refund did to the bust that its rebuy followed."""
    corrected = change.every(ev.BustsCorrected)
    if not corrected:
        return
    bust = corrected[0].busts[0]
    void = phrase("void.bust")
    if bust.by:
        void = phrase("void.knockout", names=change.names(bust.by))
    if bust.entry in change.after.playing:
        void = phrase("void.still_in", void=void, name=change.name(bust.entry))
    yield void


def payments(change: Change) -> Fact:
    handed = [event.payment for event in change.every(ev.Paid)]
    facts: list[Fact] = [
        phrase("paid.out.list", names=Player(each.player), prizes=items_won(change.after)[each.player].item)
        for each in filter(is_an_item, handed)
    ]
    money = [payment for payment in handed if not is_an_item(payment)]
    if money:
        facts.append(_money_handed(change, money))
    return joined(facts)


def _money_handed(change: Change, handed: Sequence[Payment]) -> Fact:
    # By name, as someone who was merged may have paid under two ids.
    people: dict[str, Player] = {}
    received: Counter[str] = Counter()
    for payment in handed:
        name = change.after.player_name(payment.player)
        people[name] = Player(payment.player)
        if payment.winnings:
            received[name] += payment.amount
        else:
            received[name] -= payment.amount
    names, total, last = list_of(people.values()), received.total(), handed[-1]
    amount: Fact = Money(abs(total))
    method = phrase(f"method.{last.method}")
    if len(handed) == 2 and last.winnings and not total and handed[0].method != last.method:
        return _other_way("paid.out_other_way", names, handed)
    if min(received.values()) < 0 < max(received.values()):
        return phrase("paid.settled_up", count=len(people), method=method)
    if any(payment.winnings for payment in handed):
        if total < 0 and _nothing_was_owed_back(change, handed):
            return phrase("paid.never_out", names=names, amount=amount)
        if total < 0:
            return phrase("paid.gave_back", names=names, amount=amount, method=method)
        cash, sent = going_out(handed, "cash"), going_out(handed, "transfer")
        if cash > 0 and sent > 0:
            both = [
                phrase("amount_by.cash", amount=Money(cash)),
                phrase("amount_by.transfer", amount=Money(sent)),
            ]
            return phrase("paid.out.list", names=names, prizes=list_of(both))
        return phrase("paid.out", names=names, amount=amount, method=method)
    if total < 0:
        return phrase("paid.in", names=names, amount=amount, method=method)
    if total > 0:
        if not cash_only(change.after) and len({payment.method for payment in handed}) == 1:
            amount = phrase(f"amount_by.{last.method}", amount=amount)
        return phrase("paid.taken_off", names=names, amount=amount)
    return _other_way("paid.other_way", names, handed)


def _nothing_was_owed_back(change: Change, handed: Sequence[Payment]) -> bool:
    """Then winnings that go back were never handed over."""
    only_back = all(payment.winnings and payment.amount < 0 for payment in handed)
    return only_back and all(account_of(change.before, payment.player).due >= 0 for payment in handed)


def _other_way(key: str, names: Fact, handed: Sequence[Payment]) -> Fact:
    """The last is the right one, and those before it go back."""
    *wrong, right = handed
    amount = phrase(f"amount_by.{right.method}", amount=Money(right.amount))
    ways = [phrase(f"method.{way}") for way in dict.fromkeys(each.method for each in wrong)]
    if len(ways) > 1:
        return phrase(key, names=names, amount=amount, method=list_of(ways))
    return phrase(key, names=names, amount=amount, method=phrase(f"method.{handed[0].method}"))


def deal(change: Change, made: Deal | None) -> Fact:
    if made is None:
        return phrase("deal.off")
    if not made.amounts:
        return phrase("deal.on_count", names=change.names(champions(change.after)))
    if change.before.deal and change.before.deal.amounts == made.amounts:
        return phrase("deal.places_changed", names=change.names(champions(change.after)))
    shares = list_of(
        phrase("share", name=change.name(entry), amount=Money(amount))
        for entry, amount in made.amounts.items()
    )
    if made.held_back:
        return phrase("deal.playing_on", shares=shares, amount=Money(made.held_back))
    if made.kind == BY_AMOUNTS:
        return phrase("deal.by_amounts", shares=shares, names=change.names(champions(change.after)))
    return phrase("deal", shares=shares)
