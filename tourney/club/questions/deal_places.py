"""Amounts that were agreed at the table leave open who finishes where."""

from collections.abc import Callable
from functools import partial

from tourney.club.questions.question import Option, Question
from tourney.club.tournament import Step
from tourney.floor.actions import deals
from tourney.floor.model.records import Deal
from tourney.floor.model.state import State
from tourney.text import _, listed, ordinal


def ask(state: State, deal: Deal, step_for: Callable[[deals.Placing], Step]) -> Question:
    options = [Option("amounts", _("By the amounts"), partial(step_for, "amounts"), "go")]
    if deals.all_counted(state):
        options.append(Option("chips", _("By the chips"), partial(step_for, "chips")))
    options.append(Option("shared", _("All share first"), partial(step_for, "shared")))
    text = _("By the amounts: {places}.", places=places_in_words(state, deals.placed(state, deal, "amounts")))
    return Question("deal-places", _("Who finishes where?"), text, options)


def places_in_words(state: State, deal: Deal) -> str:
    """`1st Ana, 2nd Bo and 2nd Cy`."""
    stacks = sorted(deal.stacks.values(), reverse=True)
    places = sorted((stacks.index(stack) + 1, state.name_of(entry)) for entry, stack in deal.stacks.items())
    return listed((f"{ordinal(place)} {name}" for place, name in places), most=10)
