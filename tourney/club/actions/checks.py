"""Tests that several declarations share, of whether a menu's line is shown or its panel worth opening."""

from collections.abc import Sequence

from tourney.errors import Refused
from tourney.floor.actions.action import Context
from tourney.floor.model.state import State
from tourney.text import _


def not_over(state: State, ctx: Context, selected: Sequence[int]) -> None:
    if state.finished:
        raise Refused(_("The tournament is over."))


def under_way(state: State, ctx: Context, selected: Sequence[int]) -> None:
    not_over(state, ctx, selected)
    if not state.started:
        raise Refused(_("The tournament has not started."))


def still_in(state: State, ctx: Context, selected: Sequence[int]) -> None:
    for entry in selected:
        if entry in state.out:
            raise Refused(_("{name} is out.", name=state.name_of(entry)))


def in_play(state: State, ctx: Context, selected: Sequence[int]) -> None:
    under_way(state, ctx, selected)
    still_in(state, ctx, selected)


def counts_only(state: State, selected: Sequence[int]) -> bool:
    return state.settings.counts_only
