"""Mending a bust that was put down wrong."""

from collections.abc import Sequence

from tourney.club.actions import checks
from tourney.club.actions.asks import ChoiceAsk, Fixed, OnePlayer, Players
from tourney.club.actions.call import Call
from tourney.club.actions.declaration import Action, Grammar, InMenu, Topic
from tourney.club.actions.nameless import first, nameless
from tourney.club.actions.rule import asking
from tourney.errors import Refused
from tourney.floor.actions import corrections
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import Message, _

TOPIC = Topic()


def _latest_out_first(state: State) -> list[int]:
    return [bust.entry for bust in reversed(state.busts) if not bust.rebuy]


def _someone_is_out(state: State, ctx: Context, selected: Sequence[int]) -> None:
    if not state.out:
        raise Refused(_("Nobody is out."))


def _reinstate(call: Call) -> list[Event]:
    state = call.state
    who = nameless(call, _latest_out_first(state)) or [call.entry(call.phrase, state.out)]
    return corrections.reinstate(state, call.ctx, who[0])


TOPIC.add(
    Action(
        "reinstate",
        Message("Reinstate: was never out"),
        asking(corrections.reinstate, OnePlayer("out")),
        about=Message("Takes back a bust of any age."),
        grammar=Grammar("NAME", _reinstate),
        menu=InMenu("corrections", 10),
    )
)


def _reinstate_last(state: State, ctx: Context) -> list[Event]:
    return corrections.reinstate(state, ctx, first(1, _latest_out_first(state))[0])


TOPIC.add(
    Action(
        "reinstate-last",
        Message("Put the last one out back in"),
        asking(_reinstate_last),
        menu=InMenu("more", 10, shown=checks.counts_only),
    )
)


def _swap(call: Call) -> list[Event]:
    marked, really = call.phrase.split("with")
    return corrections.swap(call.state, call.ctx, call.entry(marked, call.state.out), call.entry(really))


SWAP = TOPIC.add(
    Action(
        "swap",
        Message("Wrong player: swap the name"),
        asking(
            corrections.swap, OnePlayer("out"), OnePlayer("anyone", word="with", label=Message("Who was it?"))
        ),
        about=Message("The first was marked out, but it was the second."),
        grammar=Grammar("NAME with NAME", _swap),
        menu=InMenu("corrections", 20),
        ready=_someone_is_out,
    )
)

BEFORE_OR_AFTER = ChoiceAsk(
    Message("When"),
    {
        "before": (False, Message("Just before this player")),
        "after": (True, Message("Just after this player")),
    },
)

MISSED_BUST = TOPIC.add(
    Action(
        "missed-bust",
        Message("Went out earlier or later"),
        asking(
            corrections.insert_bust,
            OnePlayer("anyone"),
            OnePlayer("out", word="near"),
            Fixed(()),
            BEFORE_OR_AFTER,
        ),
        menu=InMenu("corrections", 30),
        ready=_someone_is_out,
    )
)


def _credit(call: Call) -> list[Event]:
    who, by = call.phrase.split("to", "by")
    number = None
    if len(who) > 2 and who.words[-2] == "bust" and who.words[-1].isdecimal():
        who, number = who[:-2], call.number(who.words[-1])
    if not by:
        raise call.misuse()
    entry, winners = call.entry(who, call.state.out), []
    if by.words != ["nobody"]:
        winners = call.winners(by, [entry])
    return corrections.credit_knockout(call.state, call.ctx, entry, winners, number)


CREDIT = TOPIC.add(
    Action(
        "credit",
        Message("Change who did it"),
        asking(
            corrections.credit_knockout,
            OnePlayer("out"),
            Players("anyone", word="to", label=Message("Knocked out by")),
        ),
        about=Message("Changes who knocked the first player out."),
        grammar=Grammar("NAME [bust N] to NAME", _credit),
        menu=InMenu("corrections", 40),
        ready=lambda state, ctx, selected: corrections.credit_knockout(state, ctx, selected[0], ()),
    )
)
