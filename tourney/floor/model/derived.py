"""Keeps figures that are worked out from a state, so that each is worked out once."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import TypeVar

from tourney.floor.model.state import State

T = TypeVar("T")


def derived(work_out: Callable[[State], T]) -> Callable[[State], T]:
    """Works a figure out once for each state. It must hold no names or words, and nobody may change it."""

    @wraps(work_out)
    def once(state: State) -> T:
        if work_out not in state.memo:
            state.memo[work_out] = work_out(state)
        figure: T = state.memo[work_out]
        return figure

    return once


def derived_from(*fields: str) -> Callable[[Callable[[State], T]], Callable[[State], T]]:
    """Like `derived`, but the figure is kept from state to state for as long as these fields are equal."""

    def decorate(work_out: Callable[[State], T]) -> Callable[[State], T]:
        @derived
        @wraps(work_out)
        def unless_unchanged(state: State) -> T:
            inputs = [getattr(state, name) for name in fields]
            kept = state.earlier.get(work_out)
            if kept is None or kept[0] != inputs:
                kept = state.earlier[work_out] = [copy(each) for each in inputs], work_out(state)
            figure: T = kept[1]
            return figure

        return unless_unchanged

    return decorate
