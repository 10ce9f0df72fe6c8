"""The names of one tournament's players, in the form that typed names are looked for in."""

from tourney.club.roster import Roster
from tourney.floor.model.state import State
from tourney.text.names import search_key


class SearchableNames:
    """Each is a search key after a space, so that a space and a key find the beginning of any word."""

    def __init__(self, state: State, roster: Roster) -> None:
        self.names = {player: f" {search_key(state.player_name(player))}" for player in state.latest}
        self.with_nicknames = dict(self.names)
        for player in state.latest:
            if player > 0:  # the nameless are not on the roster
                self.with_nicknames[player] += f" {search_key(roster.people[player].nickname)}"
        self._all = "\n".join(self.with_nicknames.values())

    def any_holds(self, typed: str) -> bool:
        """Far quicker than looking at each name, and most words of a command are in none."""
        return typed in self._all
