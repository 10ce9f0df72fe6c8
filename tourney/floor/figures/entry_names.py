"""Entries as people look for them in a list."""

from collections.abc import Iterable

from tourney.floor.model.state import State
from tourney.text.alphabets import name_order


def names_of(state: State, entries: Iterable[int]) -> dict[int, str]:
    """By entry, in the order of the alphabet."""
    in_order = sorted(entries, key=lambda entry: name_order(state.name_of(entry)))
    return {entry: state.name_of(entry) for entry in in_order}
