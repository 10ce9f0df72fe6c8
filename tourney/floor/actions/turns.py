"""Counting hands and changing the game, where the app does not run the hands."""

from tourney.errors import Refused
from tourney.floor.actions import hand_for_hand
from tourney.floor.actions.action import Context, require_under_way, require_unfinished
from tourney.floor.model import events as ev
from tourney.floor.model.apply_turns import lead_table
from tourney.floor.model.clock import read
from tourney.floor.model.events import Event
from tourney.floor.model.state import ROOM, State
from tourney.text import _


def count_hand(state: State, ctx: Context) -> list[Event]:
    require_under_way(state)
    if state.hand_for_hand is not None:
        return hand_for_hand.next_hand(state, ctx)
    if state.app_runs_hands:
        raise Refused(_("The app counts the hands at table {number}.", number=str(lead_table(state))))
    if not state.settings.games and not read(state, ctx.now).level.hands:
        raise Refused(_("Neither this level nor its game ends after a number of hands."))
    return [ev.HandCounted()]


def next_game(state: State, ctx: Context) -> list[Event]:
    require_unfinished(state)
    if not state.settings.games:
        raise Refused(_("The game does not change during a level tonight."))
    return [ev.GameChanged()]


def go_to_game(state: State, ctx: Context, index: int) -> list[Event]:
    """Skips to this one of the games, from the next hand. The rest follow it in their usual order."""
    step = next_game(state, ctx)
    skipped = (index - state.turn_at(ROOM).game - 1) % len(state.settings.games)
    return step * (skipped + 1)
