"""Two actions as a newcomer would declare them, with nothing written for any one surface."""

import pytest

from tourney.club.actions import catalogue, commands
from tourney.club.actions.asks import Chips, ChoiceAsk, OnePlayer, Text
from tourney.club.actions.declaration import Action, InMenu
from tourney.club.actions.rule import asking
from tourney.floor.actions import purchases, settings_actions
from tourney.text import Message


def reward(state, ctx, entry, chips, times, other):
    return purchases.give_chips(state, ctx, [entry, other], chips * times)


def shout(state, ctx, text):
    return settings_actions.announce(state, ctx, text.upper())


TIMES = ChoiceAsk(Message("How often"), {"once": (1, Message("Once")), "twice": (2, Message("Twice"))})
REWARD = Action(
    "reward",
    Message("Reward"),
    asking(reward, OnePlayer(), Chips(), TIMES, OnePlayer(word="and", label=Message("And"))),
    about=Message("Gives two players chips."),
    menu=InMenu("money"),
    key="W",
)
SHOUT = Action("shout", Message("Shout"), asking(shout, Text(Message("Words"))), about=Message("Shouts."))


@pytest.fixture
def declared(monkeypatch):
    """Name it before the fixtures that make a window or a server."""
    monkeypatch.setattr(catalogue, "ACTIONS", [*catalogue.ACTIONS, REWARD, SHOUT])
    for action in (REWARD, SHOUT):
        monkeypatch.setitem(commands.COMMANDS, action.name, commands.Command(action))


def bonuses(state):
    given = (each for each in state.purchases.values() if each.kind == "bonus")
    return {state.name_of(each.entry): each.chips for each in given}
