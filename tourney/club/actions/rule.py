"""A rule function tied to what must be asked to call it."""

from collections.abc import Callable
from typing import TypeVar, overload

from msgspec import Struct

from tourney.club.actions.asks import Answers, Ask
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")


class Rule(Struct, frozen=True):
    asks: tuple[Ask[object], ...]
    run: Callable[[State, Context, Answers], list[Event]]


@overload
def asking(rule: Callable[[State, Context], list[Event]], /) -> Rule: ...
@overload
def asking(rule: Callable[[State, Context, A], list[Event]], a: Ask[A], /) -> Rule: ...
@overload
def asking(rule: Callable[[State, Context, A, B], list[Event]], a: Ask[A], b: Ask[B], /) -> Rule: ...
@overload
def asking(
    rule: Callable[[State, Context, A, B, C], list[Event]], a: Ask[A], b: Ask[B], c: Ask[C], /
) -> Rule: ...
@overload
def asking(
    rule: Callable[[State, Context, A, B, C, D], list[Event]], a: Ask[A], b: Ask[B], c: Ask[C], d: Ask[D], /
) -> Rule: ...
def asking(rule: Callable[..., list[Event]], /, *asks: Ask[object]) -> Rule:
    """One ask for each parameter after `state` and `ctx`. By the overloads, mypy checks that they fit."""
    keys = [ask.key for ask in asks if ask.key]
    if len(set(keys)) < len(keys):
        raise ValueError(f"Two asks have one key in {keys}; give one of them a word.")

    def run(state: State, ctx: Context, answers: Answers) -> list[Event]:
        return rule(state, ctx, *[ask.value(state, answers) for ask in asks])

    return Rule(asks, run)
