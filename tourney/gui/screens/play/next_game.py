"""Choosing the next game, where games take turns by the hand or the round."""

from functools import partial

from tourney.floor.actions import turns
from tourney.gui.shell.hosts import Director
from tourney.gui.widgets import MenuItem
from tourney.text import _


def next_game_items(app: Director) -> list[MenuItem]:
    games = app.require_tournament().state.settings.games
    if not games:
        return []
    items = [MenuItem(game.text, partial(app.act, turns.go_to_game, at)) for at, game in enumerate(games)]
    return [MenuItem(_("Next game"), items=items)]
