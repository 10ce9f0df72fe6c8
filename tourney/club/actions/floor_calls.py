"""Removing, marking and penalising players."""

import re
from collections.abc import Sequence

from tourney.club.actions import checks
from tourney.club.actions.asks import Chips, ChoiceAsk, Fixed, OnePlayer, Players, Text, Toggle
from tourney.club.actions.call import Call
from tourney.club.actions.declaration import Action, Form, Grammar, InMenu, Topic
from tourney.club.actions.phrase import Phrase
from tourney.club.actions.rule import asking
from tourney.floor.actions import discipline, eliminations, entries, repricing
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import Message, ngettext

TOPIC = Topic()

_PENALTY = re.compile(
    r"(.+?) (?:(warning|over)|([0-9]{1,4}) (hand|round)s?)(?: (?:for )?(.*))?", re.IGNORECASE
)
_REASON = Text(Message("Reason"), word="for")
_STACK = Chips(Message("Chips that leave play"))


def _forfeit(call: Call) -> list[Event]:
    return eliminations.forfeit(call.state, call.ctx, *call.entry_and_chips(call.phrase))


FORFEIT = TOPIC.add(
    Action(
        "forfeit",
        Message("Went home"),
        asking(eliminations.forfeit, OnePlayer(), _STACK),
        about=Message("A player goes home: a place, no refund, and the chips leave play."),
        grammar=Grammar("NAME [STACK]", _forfeit),
        menu=InMenu("leaving", 10, shown=lambda state, selected: state.started),
        ready=checks.in_play,
    )
)


def _disqualify(call: Call) -> list[Event]:
    who, reason = call.phrase.split("for")
    entry, stack = call.entry_and_chips(who)
    why = ""
    if reason:
        why = reason.text
    return eliminations.disqualify(call.state, call.ctx, entry, why, stack)


DISQUALIFY = TOPIC.add(
    Action(
        "disqualify",
        Message("Disqualify"),
        asking(eliminations.disqualify, OnePlayer(), _REASON, _STACK),
        about=Message("Removes a player and the stack."),
        grammar=Grammar("NAME [STACK] for REASON", _disqualify),
        menu=InMenu("leaving", 40),
        ready=checks.in_play,
        danger=True,
    )
)


def _absent(call: Call) -> list[Event]:
    return entries.mark_absent(call.state, call.ctx, call.entries(call.phrase))


def _is_absent(state: State, selected: Sequence[int]) -> bool:
    return bool(selected) and state.entries[selected[0]].absent


TOPIC.add(
    Action(
        "absent",
        Message("No-show: keep the seat, post the blinds"),
        asking(entries.mark_absent, Players(), Toggle(_is_absent)),
        about=Message("Marks no-shows, who are blinded off."),
        grammar=Grammar("NAME, NAME…", _absent),
        menu=InMenu("leaving", 30),
    )
)
TOPIC.add(
    Action(
        "present",
        Message("Has arrived"),
        asking(entries.mark_absent, Players(), Fixed(False)),
        about=Message("They have arrived."),
        phone=False,
    )
)


def _guest(call: Call) -> list[Event]:
    guest = not call.ends_with("off")
    named = call.entries(call.phrase, call.state.entries)
    who = [entry for each in named for entry in call.same_person(each)]
    return repricing.make_guest(call.state, call.ctx, who, guest)


def _is_guest(state: State, selected: Sequence[int]) -> bool:
    return bool(selected) and state.entries[selected[0]].guest


TOPIC.add(
    Action(
        "guest",
        Message("Guest"),
        asking(repricing.make_guest, Players("anyone"), Toggle(_is_guest)),
        about=Message("Leaves players out of the league tonight."),
        grammar=Grammar("NAME, NAME… [off]", _guest),
        menu=InMenu("more", 110),
    )
)


def _penalty(call: Call) -> list[Event]:
    match = _PENALTY.fullmatch(call.phrase.text)
    if not match:
        raise call.misuse()
    entry = call.entry(Phrase(match[1]))
    if (match[2] or "").lower() == "over":
        return discipline.end_penalty(call.state, call.ctx, entry)
    number, reason = int(match[3] or 0), match[5] or ""
    if (match[4] or "").lower() == "round":
        return discipline.penalise(call.state, call.ctx, entry, rounds=number, reason=reason)
    return discipline.penalise(call.state, call.ctx, entry, hands=number, reason=reason)


def _penalise(state: State, ctx: Context, entry: int, reason: str, missed: tuple[int, int]) -> list[Event]:
    hands, rounds = missed
    return discipline.penalise(state, ctx, entry, hands, rounds, reason)


_HANDS_AND_ROUNDS = ChoiceAsk(
    Message("Penalty"),
    {
        "warning": ((0, 0), Message("A warning")),
        "hand": ((1, 0), Message("Misses one hand")),
        "round": ((0, 1), Message("Misses one round")),
        "2-rounds": ((0, 2), Message("Misses 2 rounds")),
        "3-rounds": ((0, 3), Message("Misses 3 rounds")),
        "4-rounds": ((0, 4), Message("Misses 4 rounds")),
    },
)

TOPIC.add(
    Action(
        "penalty",
        Message("Penalty or warning"),
        asking(_penalise, OnePlayer(), _REASON, _HANDS_AND_ROUNDS),
        about=Message("Notes a penalty."),
        grammar=Grammar("NAME warning|N hands|N rounds|over [for REASON]", _penalty),
        spellings=("penalize",),
        menu=InMenu("discipline", 10),
        form=Form(
            Message("Penalty for {names}"),
            Message("The player sits out, and still pays the blinds and antes."),
            Message("Give it"),
        ),
        ready=checks.in_play,
    )
)
TOPIC.add(
    Action(
        "end-penalty",
        Message("End the penalty"),
        asking(discipline.end_penalty, OnePlayer()),
        menu=InMenu("discipline", 20),
    )
)


def _time(call: Call) -> list[Event]:
    if call.phrase.words == ["off"]:
        return discipline.call_clock(call.state, call.ctx, None)
    return discipline.call_clock(call.state, call.ctx, call.entry(call.phrase))


def _time_label(state: State) -> str:
    return ngettext(
        "Call the clock: {count} second", "Call the clock: {count} seconds", discipline.SECONDS_TO_ACT
    )


TOPIC.add(
    Action(
        "time",
        Message("Call the clock"),
        asking(discipline.call_clock, OnePlayer()),
        about=Message("Calls a 30-second clock on a player."),
        grammar=Grammar("NAME|off", _time),
        menu=InMenu("discipline", 30, label=_time_label),
    )
)
