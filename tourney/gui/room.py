"""The name that release 0.1.0 offered at this path. The code is in `player_screen`."""

from tourney.gui.player_screen.player_screens import PlayerScreens as Room

__all__ = ["Room"]
