"""Finishing places, derived from the order of busts, so that late entries and corrections move them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import TypeVar

from tourney.floor.figures import shootout
from tourney.floor.model.derived import derived
from tourney.floor.model.state import State

T = TypeVar("T")


def ranks(state: State) -> Iterator[tuple[int, list[int]]]:
    """Each place that is known, best first, with the entries that share it. A person is placed once."""
    place = 1
    for tied in _last_standing(state):
        yield place, tied
        place += len(tied)
    if state.settings.is_shootout:
        yield from shootout.loser_ranks(state)
        return
    place = len(state.playing) + 1
    entries, latest = state.entries, state.latest
    final = (b for b in reversed(state.busts) if not b.rebuy and latest[entries[b.entry].player] == b.entry)
    for _, busts in groupby(final, key=lambda bust: bust.tie):
        tied = [bust.entry for bust in busts][::-1]
        yield place, tied
        place += len(tied)


@derived
def places(state: State) -> dict[int, int]:
    """Place by entry. Tied players share the better one."""
    in_order = {entry: place for place, tied in ranks(state) for entry in tied}
    if state.past and len(state.past.places) == len(state.latest):
        stated = {entry: state.past.places[place - 1] for entry, place in in_order.items()}
        return {entry: place for entry, place in stated.items() if place}
    return in_order


def place_of(state: State, entry: int) -> int | None:
    """Quick for someone who has just gone out."""
    return next((place for place, tied in ranks(state) if entry in tied), None)


def champions(state: State) -> list[int]:
    return next(iter(_last_standing(state)), [])


@derived
def knockouts(state: State) -> Counter[int]:
    """By player. A shared knockout counts for each who shared it."""
    hits = Counter(state.entries[winner].player for bust in state.busts for winner in bust.by)
    if state.past:
        hits.update(by_player(state, state.past.knockouts))
    return hits


def by_player(state: State, by_entry: Mapping[int, T]) -> dict[int, T]:
    return {state.entries[entry].player: each for entry, each in by_entry.items() if entry in state.entries}


def _last_standing(state: State) -> list[list[int]]:
    if not state.finished or state.bagged:
        return []
    if not state.deal:
        return [list(state.playing)]
    stacks = state.deal.stacks
    by_stack = sorted(state.playing, key=lambda entry: -stacks.get(entry, 0))
    return [list(tied) for _, tied in groupby(by_stack, key=stacks.get)]
