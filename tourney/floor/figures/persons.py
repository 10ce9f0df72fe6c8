"""Entries seen as people. One person has several after a re-entry, or once two on the roster are merged."""

from collections.abc import Iterable

from tourney.errors import Refused
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State
from tourney.text import _


def same_person(state: State, one: int, other: int) -> bool:
    """The roster gives every person a name of their own, and gives it to all the ids merged into theirs."""
    return state.name_of(one) == state.name_of(other)


def entries_of(state: State, entry: int) -> list[int]:
    """Every entry of the person who has this one, the oldest first."""
    return [other for other in state.entries if same_person(state, entry, other)]


def busts_of(state: State, entry: int) -> list[Bust]:
    """Every time that this person went out, the first first, whether or not they bought in again."""
    theirs = set(entries_of(state, entry))
    return [bust for bust in state.busts if bust.entry in theirs]


def require_other_winners(state: State, bust: Bust) -> None:
    """A knockout goes to other people than the loser, and to each of them once."""
    for index, winner in enumerate(bust.by):
        name = state.name_of(winner)
        if same_person(state, winner, bust.entry):
            raise Refused(_("{name} cannot be knocked out by {name}.", name=name))
        if any(same_person(state, winner, other) for other in bust.by[:index]):
            raise Refused(_("{name} is named twice.", name=name))


def require_in_once(before: State, after: State, merged: Iterable[list[int]]) -> None:
    """Nothing may bring in a second entry of one person. `merged` has the roster ids of each such person."""
    for players in merged:
        playing = _playing(after, players)
        if len(playing) > max(1, len(_playing(before, players))):
            name = after.name_of(playing[0])
            raise Refused(
                _(
                    "{name} would be in twice, as two names were merged into {name}. If they are two "
                    "people, part them again on the Players screen.",
                    name=name,
                )
            )


def _playing(state: State, players: list[int]) -> list[int]:
    entries = (state.latest[player] for player in players if player in state.latest)
    return [entry for entry in entries if entry in state.playing]
