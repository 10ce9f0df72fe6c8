"""The words for what happens to players and their money."""

from collections import Counter
from collections.abc import Sequence

from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.persons import busts_of
from tourney.floor.figures.places import champions, ranks
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Bust, Deal, Method
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.narration.story import Story, mention
from tourney.text import listed, ordinal
from tourney.words import counted


def sale(story: Story) -> str:
    sold = [event.purchase for event in story.every(ev.Bought)]
    if not sold or story.every(ev.Repriced):
        return ""
    kind = sold[0].kind
    who = story.names(purchase.entry for purchase in sold if purchase.kind == kind)
    total = sum(purchase.price.total for purchase in sold)
    money = f", {story.after.money(total)}{'' if story.every(ev.Paid) else ' owed'}" if total else ""
    if kind == "addon" and len(sold) > 3:
        return f"{len(sold):,} add-ons{money}"
    if story.after.settings.counts_only:
        who = counted(sum(purchase.kind == kind for purchase in sold), "player")
    money += _bounty_kept(story)
    verb = {"entry": "registered", "reentry": "re-entered", "rebuy": "rebought", "addon": "added on"}
    return f"{who} {verb.get(kind, f'got {sold[0].chips:,} bonus chips')}{money}"


def _bounty_kept(story: Story) -> str:
    """A rebuy that buys no new bounty takes back the one that its bust had paid."""
    busts = [bust for event in story.every(ev.BustsCorrected) for bust in event.busts]
    lost = bounties(story.before).paid_for.keys() - bounties(story.after).paid_for.keys() if busts else ()
    kept = [f"{story.name(bust.entry)}'s" for bust in busts if bust.id in lost]
    return f"; the bounty stays on {listed(kept)} head" if kept else ""


def of_field(story: Story, lead: Event) -> str:
    match lead:
        case ev.Busted() if story.after.settings.counts_only and lead.busts[-1].cause == "out":
            left = len(story.after.playing)
            return f"{len(story.before.playing) - left:,} out, {left:,} left"
        case ev.Busted():
            return busted(story, [bust for event in story.every(ev.Busted) for bust in event.busts])
        case ev.BustsCorrected():
            return _corrected(story, lead.busts)
        case ev.Reinstated():
            return f"{story.name(lead.entry)} reinstated"
        case ev.Withdrew():
            return (
                f"{story.names(event.entry for event in story.every(ev.Withdrew))} withdrew{_refund(story)}"
            )
        case ev.Refunded():
            sold = story.before.purchases[lead.purchase]
            taken = (
                f"{story.name(sold.entry)}'s {PURCHASE_NAMES[sold.kind].lower()} taken back{_refund(story)}"
            )
            return taken + _bust_taken_back(story)
        case ev.Repriced():
            return f"{counted(len(lead.purchases) + len(story.every(ev.Bought)), 'purchase')} repriced"
        case ev.Paid():
            return _payments(story)
        case ev.Marked():
            return f"{story.names(event.entry for event in story.every(ev.Marked))} {_mark(lead)}"
        case ev.Counted():
            return "Counted " + listed(f"{story.name(e)} {chips:,}" for e, chips in lead.stacks.items())
        case ev.DealMade():
            return _deal(story, lead.deal)
    return ""


def busted(story: Story, busts: Sequence[Bust], instead: str = "") -> str:
    wanted, place = {bust.entry for bust in busts}, {}
    for rank, tied in ranks(story.after):
        place.update({entry: "tied " * (len(tied) > 1) + ordinal(rank) for entry in tied if entry in wanted})
        if len(place) == len(wanted):
            break
    told = []
    # A hand that is ranked again can hold the bust of someone who has re-entered since, which has no place.
    for bust in reversed([bust for bust in busts if bust.entry in place]):
        how = {"out": "out", "forfeit": "forfeits,", "disqualified": "disqualified,"}[bust.cause]
        removed = f", {bust.removed:,} chips removed" if bust.removed else ""
        reason = f" ({bust.reason})" if bust.reason else ""
        where = f"{how} {place[bust.entry]}"
        told.append(f"{story.name(bust.entry)}{instead} {where}{_by(story, bust)}{removed}{reason}")
    return "; ".join(told) if len(told) <= 6 else f"{len(told):,} players out"


def _corrected(story: Story, busts: Sequence[Bust]) -> str:
    was = next(bust for bust in story.before.busts if bust.id == busts[0].id)
    if len(busts) > 1:
        return f"{story.names(bust.entry for bust in busts)} changed places"
    if was.entry != busts[0].entry:
        return busted(story, busts, f", not {story.name(was.entry)},")
    told = f"{story.name(was.entry)} was knocked out by {story.names(busts[0].by) or 'nobody'}"
    theirs = busts_of(story.before, was.entry)
    if len(theirs) > 1:
        return f"{told} (bust {theirs.index(was) + 1} of {len(theirs)})"
    return told


def _bust_taken_back(story: Story) -> str:
    """What a refund did to the bust that its rebuy followed."""
    corrected = story.every(ev.BustsCorrected)
    if not corrected:
        return ""
    bust = corrected[0].busts[0]
    told = "; the bust before it no longer counts"
    if bust.by:
        told = f"; the knockout by {story.names(bust.by)} no longer counts"
    if bust.entry in story.after.playing:
        return f"{told}, and {story.name(bust.entry)} is still in"
    return told


def _by(story: Story, bust: Bust) -> str:
    return f", by {story.names(bust.by)}" if bust.by else ""


def _refund(story: Story) -> str:
    """Says the way unless it is cash, so that no card payment is refunded from the box."""
    back: Counter[Method] = Counter()
    for event in story.every(ev.Paid):
        back[event.payment.method] -= event.payment.amount
    if not back:
        return ""
    if list(back) == ["cash"]:
        return f", refund {story.after.money(back['cash'])}"
    return ", refund " + listed(f"{story.after.money(amount)} by {way}" for way, amount in back.items())


def _payments(story: Story) -> str:
    handed = [event.payment for event in story.every(ev.Paid)]
    people = {story.after.player_name(payment.player): payment.player for payment in handed}
    who = listed(map(mention, people.values()))
    out = sum(payment.amount if payment.winnings else -payment.amount for payment in handed)
    amount, method = story.after.money(abs(out)), handed[-1].method
    nets: Counter[str] = Counter()
    for payment in handed:
        nets[story.after.player_name(payment.player)] += (
            payment.amount if payment.winnings else -payment.amount
        )
    if min(nets.values()) < 0 < max(nets.values()):
        return f"Settled up with {counted(len(nets), 'player')}, {method}"
    if any(payment.winnings for payment in handed):
        return f"{who} {'got' if out >= 0 else 'gave back'} {amount}, {method}"
    if not out:
        return f"{who} paid {story.after.money(handed[-1].amount)} by {method}, not {handed[0].method}"
    return f"{who} paid {amount}, {method}" if out < 0 else f"{amount} taken off what {who} paid"


def _deal(story: Story, deal: Deal | None) -> str:
    if deal is None:
        return "Deal called off"
    if not deal.amounts:
        return f"Ended on chip count; {story.names(champions(story.after))} first"
    shares = listed(
        f"{story.name(entry)} {story.after.money(amount)}" for entry, amount in deal.amounts.items()
    )
    return f"Deal: {shares}" + f"; playing on for {story.after.money(deal.held_back)}" * bool(deal.held_back)


def _mark(mark: ev.Marked) -> str:
    if mark.penalty:
        return mark.penalty.text[:1].lower() + mark.penalty.text[1:]
    if mark.note is not None:
        return mark.note[:1].lower() + mark.note[1:] or "has served the penalty"
    if mark.pinned is not None:
        return "pinned" if mark.pinned else "unpinned"
    if mark.absent is not None:
        return "marked absent" if mark.absent else "arrived"
    return "marked as a guest" if mark.guest else "marked as a member"
