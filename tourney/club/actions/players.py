"""Entering, going out and buying chips."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tourney.club import registration
from tourney.club.actions import checks, new_names
from tourney.club.actions.asks import Chips, KnockedOutBy, Payment, Players, Toggle
from tourney.club.actions.call import Call
from tourney.club.actions.declaration import DOOR_TOO, Action, Form, Grammar, InMenu, Topic
from tourney.club.actions.nameless import first, nameless
from tourney.club.actions.payment_words import without_payment
from tourney.club.actions.phrase import Phrase
from tourney.club.actions.rule import asking
from tourney.floor.actions import (
    corrections,
    eliminations,
    entries,
    purchases,
    settings_actions,
    tickets,
    waiting,
)
from tourney.floor.actions.action import Context, Draft
from tourney.floor.actions.eliminations import Loser
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import Message, _

TOPIC = Topic()


def _entering(read: Callable[[Call], list[Event]], call: Call) -> list[Event]:
    """With a closing `waits`, no table is opened for them."""
    call.phrase, waits = new_names.without_waits(call.phrase)
    if not waits:
        return _using_tickets(read, call)
    return waiting.without_a_new_table(
        call.state, call.ctx, lambda state, ctx: _using_tickets(read, replace(call, state=state))
    )


def _using_tickets(read: Callable[[Call], list[Event]], call: Call) -> list[Event]:
    """Unless a way to pay is given, whoever holds a satellite's ticket enters with it."""
    _names, said = without_payment(call.phrase)
    state, ctx, events = call.state, call.ctx, read(call)
    if said or call.way:
        return events
    holders = []
    for player in tickets.entry_prices(events):
        value = ctx.ticket_value(state, player)
        if value is None:
            break  # the event has no satellites
        if value:
            holders.append(player)
    return tickets.paid_with_tickets(state, ctx, events, holders)


def _register(call: Call) -> list[Event]:
    paid = call.payment("cash")
    if call.state.settings.counts_only and (not call.phrase or call.phrase.text.isdecimal()):
        return entries.register_nameless(call.state, call.ctx, call.number(call.phrase.text or "1"), paid)
    roster = call.tournament.club.roster
    items = [new_names.name_and_rate(item, roster) for item in call.phrase.items()]
    if any(rate and without_payment(name)[1] for name, rate in items):  # "Ana owes guest" is nobody's name
        raise call.misuse()
    names = [new_names.typed_name(name) for name, _rate in items]
    return registration.register(call.state, call.ctx, roster, names, paid, [rate for _name, rate in items])


REGISTER = TOPIC.add(
    Action(
        "register",
        Message("Register"),
        about=Message("Enters players, late ones too."),
        grammar=Grammar("NAME, NAME… [owes]", partial(_entering, _register), new_people=True),
        key="N",
        roles=DOOR_TOO,
    )
)


def count_only(state: State, ctx: Context, without_names: bool) -> list[Event]:
    return settings_actions.change_settings(state, ctx, replace(state.settings, counts_only=without_names))


TOPIC.add(
    Action(
        "count-only",
        Message("Count players, without names"),
        asking(count_only, Toggle(checks.counts_only)),
        menu=InMenu("more", 130, shown=lambda state, selected: not state.entries),
    )
)


def _withdraw(call: Call) -> list[Event]:
    who = nameless(call, reversed(call.state.playing)) or call.entries(call.phrase)
    return entries.withdraw(call.state, call.ctx, who)


def _withdraw_label(state: State) -> str:
    """Once play has begun the window asks first."""
    if state.started and not state.settings.counts_only:
        return _("Withdraw and refund…")
    return _("Withdraw and refund")


TOPIC.add(
    Action(
        "withdraw",
        Message("Withdraw and refund"),
        asking(entries.withdraw, Players()),
        about=Message("Takes an entry back, with a refund."),
        grammar=Grammar("NAME", _withdraw),
        menu=InMenu("leaving", 25, label=_withdraw_label),
    )
)


def _withdraw_one(state: State, ctx: Context) -> list[Event]:
    return entries.withdraw(state, ctx, first(1, list(reversed(state.playing))))


TOPIC.add(
    Action(
        "withdraw-one",
        Message("Withdraw one and refund"),
        asking(_withdraw_one),
        menu=InMenu("more", 20, shown=checks.counts_only),
    )
)


def _bust(state: State, ctx: Context, who: Sequence[int], by: Sequence[int]) -> list[Event]:
    return eliminations.eliminate(state, ctx, [Loser(entry, by=tuple(by)) for entry in who])


def _out(call: Call) -> list[Event]:
    anyone = nameless(call, reversed(call.state.playing))
    if anyone:
        return _nameless_busts(call.state, call.ctx, anyone)
    who, other = call.phrase.split("before", "after")
    if other is not None:
        return _missed_bust(call, who, other, after=call.phrase.words[len(who)] == "after")
    who, winners = call.phrase.split("by")
    stacks = [call.entry_and_chips(name) for name in call.names(who)]
    if not stacks:
        raise call.misuse()
    by = tuple(call.winners(winners, [entry for entry, _stack in stacks]))
    losers = [Loser(entry, stack, by) for entry, stack in stacks]
    return eliminations.eliminate(call.state, call.ctx, losers)


def _nameless_busts(state: State, ctx: Context, who: Sequence[int]) -> list[Event]:
    if state.hand_for_hand is not None:
        # They are on one hand, which would otherwise be ranked again for each of them.
        return _bust(state, ctx, who, ())
    draft = Draft(state, ctx)
    for entry in who:
        draft.add(_bust(draft.state, ctx, [entry], ()))
    return draft.events


def _missed_bust(call: Call, who: Phrase, other: Phrase, after: bool) -> list[Event]:
    who, by = who.split("by")
    if by is None:
        other, by = other.split("by")
    entry, anchor = call.entry(who), call.entry(other, call.state.out)
    return corrections.insert_bust(call.state, call.ctx, entry, anchor, call.winners(by, [entry]), after)


_BUST = asking(_bust, Players(), KnockedOutBy())

OUT = TOPIC.add(
    Action(
        "out",
        Message("Bust out"),
        _BUST,
        about=Message("Records a bust, or several on one hand."),
        grammar=Grammar("NAME [STACK], … [by NAME]", _out),
        spellings=("bust",),
        key="X",
        phone_label=Message("Out", "button that busts a player"),
        nameless_label=Message("One out"),
        danger=True,
    )
)
OUT_BY = TOPIC.add(Action("out-by", Message("Out, and who did it"), _BUST, key="K", phone=False))
SEVERAL_OUT = TOPIC.add(
    Action(
        "several-out",
        Message("Several out on one hand"),
        _BUST,
        menu=InMenu("more", 70),
        ready=checks.under_way,
    )
)


def _rebuy(call: Call) -> list[Event]:
    state = call.state
    if state.settings.counts_only:
        paid = call.payment("cash")
    else:
        paid = call.payment(None)
    call.phrase, by = call.phrase.split("by")
    who = nameless(call, state.playing, "rebuy") or call.entries(call.phrase, state.entries)
    return purchases.rebuy(state, call.ctx, who, paid, call.winners(by, who))


REBUY = TOPIC.add(
    Action(
        "rebuy",
        Message("Rebuy"),
        asking(purchases.rebuy, Players("anyone"), Payment(None), KnockedOutBy()),
        about=Message("Sells a rebuy to a player who is in or has just gone out."),
        grammar=Grammar("NAME [by NAME] [paid]", _rebuy),
        menu=InMenu("money", 40),
        key="R",
        roles=DOOR_TOO,
        nameless_label=Message("Rebuy"),
        sells="rebuy",
    )
)


def _addon(call: Call) -> list[Event]:
    paid = call.payment("cash")
    who = nameless(call, call.state.playing, "addon") or call.entries(call.phrase)
    return purchases.add_on(call.state, call.ctx, who, paid)


ADD_ON = TOPIC.add(
    Action(
        "addon",
        Message("Add-ons"),
        asking(purchases.add_on, Players(), Payment()),
        about=Message("Sells add-ons."),
        grammar=Grammar("NAME, NAME… [owes]", _addon),
        spellings=("add-on",),
        menu=InMenu("money", 60),
        key="A",
        ready=checks.not_over,
        roles=DOOR_TOO,
        phone_label=Message("Add-on"),
        nameless_label=Message("Add-on"),
        sells="addon",
    )
)


def _reenter(call: Call) -> list[Event]:
    state, paid = call.state, call.payment("cash")
    gone = (entry for entry in state.latest.values() if entry in state.out)
    who = nameless(call, gone, "reentry") or call.entries(call.phrase, state.out)
    return entries.reenter(state, call.ctx, who, paid)


REENTER = TOPIC.add(
    Action(
        "reenter",
        Message("Re-enter"),
        asking(entries.reenter, Players("out"), Payment()),
        about=Message("Sells a new entry to a player who is out."),
        grammar=Grammar("NAME [owes]", partial(_entering, _reenter)),
        spellings=("re-enter",),
        menu=InMenu("money", 50),
        key="E",
        roles=DOOR_TOO,
        nameless_label=Message("Re-enter"),
        sells="reentry",
    )
)

TOPIC.add(
    Action(
        "bonus",
        Message("Bonus chips"),
        asking(purchases.give_chips, Players(), Chips()),
        about=Message("Gives free chips."),
        menu=InMenu("more", 100),
        form=Form(Message("Bonus chips for {names}"), Message("They cost nothing."), Message("Give")),
        ready=lambda state, ctx, selected: purchases.give_chips(state, ctx, selected, 1),
    )
)
