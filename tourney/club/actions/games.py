"""Counting hands and changing the game on a mixed night, and a shootout's next round."""

from tourney.club.actions.call import Call
from tourney.club.actions.declaration import Action, Grammar, InMenu, Topic
from tourney.club.actions.rule import asking
from tourney.floor.actions import rounds, turns
from tourney.floor.figures import shootout
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import Message

TOPIC = Topic()

TOPIC.add(
    Action(
        "next-hand",
        Message("Count a hand"),
        asking(turns.count_hand),
        menu=InMenu("more", 1, shown=lambda state, selected: state.counts_hands and not state.app_runs_hands),
    )
)
TOPIC.add(
    Action(
        "next-game",
        Message("Next game"),
        asking(turns.next_game),
        menu=InMenu("more", 2, shown=lambda state, selected: bool(state.settings.games)),
    )
)
TOPIC.add(
    Action(
        "next-round",
        Message("Next round"),
        asking(rounds.next_round),
        menu=InMenu("more", 3, shown=lambda state, selected: shootout.round_is_over(state)),
    )
)


def needed_tonight(state: State) -> list[Action]:
    """Those that tonight needs, which the phone keeps in view."""
    if not state.started or state.finished:
        return []
    return [each for each in TOPIC.actions if each.menu and each.menu.shown and each.menu.shown(state, ())]


def _next(call: Call) -> list[Event]:
    if call.phrase.words == ["hand"]:
        return turns.count_hand(call.state, call.ctx)
    if call.phrase.words == ["game"]:
        return turns.next_game(call.state, call.ctx)
    if call.phrase.words == ["round"]:
        return rounds.next_round(call.state, call.ctx)
    raise call.misuse()


TOPIC.add(
    Action(
        "next",
        Message("Next hand, game or round"),
        about=Message("Counts a hand, changes the game, or seats a shootout's table winners."),
        grammar=Grammar("hand|game|round", _next),
        phone=False,
    )
)
