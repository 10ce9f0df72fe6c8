"""Commands about players: entries, purchases, busts and their corrections, marks and penalties."""

import re
from collections.abc import Iterable

from tourney.club import registration
from tourney.club.actions.call import Call, Command
from tourney.club.actions.phrase import Phrase
from tourney.errors import Refused
from tourney.floor.actions import corrections, discipline, eliminations, entries, purchases
from tourney.floor.actions.action import Draft
from tourney.floor.actions.eliminations import Loser
from tourney.floor.model.events import Event
from tourney.floor.model.settings import PurchaseKind
from tourney.money.amounts import parse_chips
from tourney.words import counted

_PENALTY = re.compile(
    r"(.+?) (?:(warning|over)|([0-9]{1,4}) (hand|round)s?)(?: (?:for )?(.*))?", re.IGNORECASE
)


def _register(call: Call) -> list[Event]:
    paid = call.payment("cash")
    if call.state.settings.counts_only and (not call.phrase or call.phrase.text.isdecimal()):
        return entries.register_nameless(call.state, call.ctx, call.number(call.phrase.text or "1"), paid)
    names = [
        registration.Namesake(item[1:].text) if len(item) > 1 and item.words[0] == "another" else item.text
        for item in call.phrase.items()
    ]
    return registration.register(call.state, call.ctx, call.tournament.club.roster, names, paid)


def _nameless(call: Call, candidates: Iterable[int], kind: PurchaseKind | None = None) -> list[int] | None:
    """In a counts-only tournament a number, or nothing for one, stands for that many players."""
    state = call.state
    if not state.settings.counts_only or not (call.phrase.text or "1").isdecimal():
        return None
    wanted, able = call.number(call.phrase.text or "1"), list(candidates)
    if kind:
        able.sort(key=lambda entry: not purchases.may_buy(state, call.ctx.now, kind, state.entries[entry]))
    if not 0 < wanted <= len(able):
        raise Refused(f"That is possible for {counted(len(able), 'player')}, not {wanted:,}.")
    return able[:wanted]


def _withdraw(call: Call) -> list[Event]:
    who = _nameless(call, reversed(call.state.playing)) or call.entries(call.phrase)
    return entries.withdraw(call.state, call.ctx, who)


def _rebuy(call: Call) -> list[Event]:
    state = call.state
    paid = call.payment("cash" if state.settings.counts_only else None)
    call.phrase, by = call.phrase.split("by")
    who = _nameless(call, state.playing, "rebuy") or call.entries(call.phrase, state.entries)
    return purchases.rebuy(state, call.ctx, who, paid, () if by is None else call.entries(by))


def _addon(call: Call) -> list[Event]:
    paid = call.payment("cash")
    who = _nameless(call, call.state.playing, "addon") or call.entries(call.phrase)
    return purchases.add_on(call.state, call.ctx, who, paid)


def _reenter(call: Call) -> list[Event]:
    state, paid = call.state, call.payment("cash")
    gone = (entry for entry in state.latest.values() if entry in state.out)
    who = _nameless(call, gone, "reentry") or call.entries(call.phrase, state.out)
    return entries.reenter(state, call.ctx, who, paid)


def _bonus(call: Call) -> list[Event]:
    who = call.entries(call.phrase[:-1])
    return purchases.give_chips(call.state, call.ctx, who, parse_chips(call.phrase[-1:].text))


def _out(call: Call) -> list[Event]:
    state = call.state
    if nameless := _nameless(call, reversed(state.playing)):
        if state.hand_for_hand is not None:
            # They are on one hand, which would otherwise be ranked again for each of them.
            return eliminations.eliminate(state, call.ctx, [Loser(entry) for entry in nameless])
        draft = Draft(state, call.ctx)
        for entry in nameless:
            draft.add(eliminations.eliminate(draft.state, call.ctx, [Loser(entry)]))
        return draft.events
    who, other = call.phrase.split("before", "after")
    if other is not None:
        return _missed_bust(call, who, other, after=call.phrase.words[len(who)] == "after")
    who, winners = call.phrase.split("by")
    by = () if winners is None else tuple(call.entries(winners))
    losers = [Loser(*call.entry_and_chips(item), by=by) for item in who.items()]
    if not losers:
        raise call.misuse()
    return eliminations.eliminate(state, call.ctx, losers)


def _missed_bust(call: Call, who: Phrase, other: Phrase, after: bool) -> list[Event]:
    who, by = who.split("by")
    if by is None:
        other, by = other.split("by")
    winners = () if by is None else call.entries(by)
    entry, anchor = call.entry(who), call.entry(other, call.state.out)
    return corrections.insert_bust(call.state, call.ctx, entry, anchor, winners, after)


def _reinstate(call: Call) -> list[Event]:
    state = call.state
    last = _nameless(call, (bust.entry for bust in reversed(state.busts) if not bust.rebuy))
    return corrections.reinstate(state, call.ctx, last[0] if last else call.entry(call.phrase, state.out))


def _swap(call: Call) -> list[Event]:
    marked, really = call.phrase.split("with")
    return corrections.swap(call.state, call.ctx, call.entry(marked, call.state.out), call.entry(really))


def _credit(call: Call) -> list[Event]:
    who, by = call.phrase.split("to", "by")
    winners = [] if by and by.words == ["nobody"] else call.entries(by)
    number = None
    if len(who) > 2 and who.words[-2] == "bust" and who.words[-1].isdecimal():
        who, number = who[:-2], call.number(who.words[-1])
    return corrections.credit_knockout(call.state, call.ctx, call.entry(who, call.state.out), winners, number)


def _forfeit(call: Call) -> list[Event]:
    return eliminations.forfeit(call.state, call.ctx, *call.entry_and_chips(call.phrase))


def _disqualify(call: Call) -> list[Event]:
    who, reason = call.phrase.split("for")
    entry, stack = call.entry_and_chips(who)
    return eliminations.disqualify(call.state, call.ctx, entry, reason.text if reason else "", stack)


def _absent(call: Call) -> list[Event]:
    return entries.mark_absent(call.state, call.ctx, call.entries(call.phrase), call.command.verb == "absent")


def _guest(call: Call) -> list[Event]:
    guest = not call.ends_with("off")
    who = [
        entry for named in call.entries(call.phrase, call.state.entries) for entry in call.same_person(named)
    ]
    return entries.mark_guest(call.state, call.ctx, who, guest)


def _penalty(call: Call) -> list[Event]:
    match = _PENALTY.fullmatch(call.phrase.text)
    if not match:
        raise call.misuse()
    entry = call.entry(Phrase(match[1]))
    if (match[2] or "").lower() == "over":
        return discipline.end_penalty(call.state, call.ctx, entry)
    number, in_rounds = int(match[3] or 0), (match[4] or "").lower() == "round"
    hands, rounds = (0, number) if in_rounds else (number, 0)
    return discipline.penalise(call.state, call.ctx, entry, hands, rounds, match[5] or "")


def _time(call: Call) -> list[Event]:
    entry = None if call.phrase.words == ["off"] else call.entry(call.phrase)
    return discipline.call_clock(call.state, call.ctx, entry)


COMMANDS = (
    Command("register", "NAME, NAME… [owes]", "Enters players, late ones too.", _register),
    Command("withdraw", "NAME", "Takes an entry back, with a refund.", _withdraw),
    Command("out", "NAME [STACK], … [by NAME]", "Records a bust, or several on one hand.", _out),
    Command(
        "rebuy", "NAME [by NAME] [paid]", "Sells a rebuy to a player who is in or has just gone out.", _rebuy
    ),
    Command("addon", "NAME, NAME… [owes]", "Sells add-ons.", _addon),
    Command("reenter", "NAME [owes]", "Sells a new entry to a player who is out.", _reenter),
    Command("bonus", "NAME, NAME… CHIPS", "Gives free chips.", _bonus),
    Command("reinstate", "NAME", "Takes back a bust of any age.", _reinstate),
    Command("swap", "NAME with NAME", "The first was marked out, but it was the second.", _swap),
    Command("credit", "NAME [bust N] to NAME", "Changes who knocked the first player out.", _credit),
    Command("forfeit", "NAME [STACK]", "A player leaves, and the stack leaves play.", _forfeit),
    Command("disqualify", "NAME [STACK] for REASON", "Removes a player and the stack.", _disqualify),
    Command("absent", "NAME, NAME…", "Marks no-shows, who are blinded off.", _absent),
    Command("present", "NAME, NAME…", "They have arrived.", _absent),
    Command("guest", "NAME, NAME… [off]", "Leaves players out of the league tonight.", _guest),
    Command("penalty", "NAME warning|N hands|N rounds|over [for REASON]", "Notes a penalty.", _penalty),
    Command("time", "NAME|off", "Calls a 30-second clock on a player.", _time),
)
