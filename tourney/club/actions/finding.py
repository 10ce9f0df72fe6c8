"""Which players a typed name, or its beginning, can stand for."""

import re
from collections.abc import Collection, Iterable

from msgspec import Struct

from tourney.club.actions.night import Night
from tourney.floor.model.state import State
from tourney.text.names import search_key


class NameFinder(Struct, frozen=True):
    tournament: Night
    state: State

    def fitting(self, text: str, first: Collection[int] = ()) -> list[int]:
        """An exact name wins. After it, any of the entries `first` that fits keeps all others out."""
        exact = self.exactly(text)
        if exact:
            return exact
        if first:
            near = self.beginning(text, among=first)
            if near:
                return near
        return self.beginning(text) or self._before_a_merge(text)

    def exactly(self, text: str) -> list[int]:
        state, roster = self.state, self.tournament.club.roster
        players = [
            each
            for player in self._lookalikes(text)
            for each in (player, *roster.merged.get(player, ()))
            if each in state.latest
        ]
        for same in (str, str.casefold, search_key):
            found = [state.latest[p] for p in players if same(state.player_name(p)) == same(text)]
            if found:
                return found
        return []

    def beginning(self, text: str, among: Collection[int] = ()) -> list[int]:
        """Of the whole name or, failing that, of a later word in it or the nickname."""
        typed, searchable = f" {search_key(text)}", self.tournament.searchable()
        if not searchable.any_holds(typed):
            return []
        names = searchable.names
        if among:
            players = {self.state.entries[entry].player for entry in among}
            names = {player: name for player, name in names.items() if player in players}
        found = [player for player, name in names.items() if name.startswith(typed)]
        if not found:
            found = [player for player in names if typed in searchable.with_nicknames[player]]
        return [self.state.latest[player] for player in found]

    def likeliest(self, entries: list[int], text: str) -> int:
        """Of one person's entries, the one made under this name; failing that, the one that lasted."""
        state, people = self.state, self.tournament.club.roster.people
        order = {bust.entry: index for index, bust in enumerate(state.busts)}

        def fit(entry: int) -> tuple[bool, bool, int]:
            name = search_key(people[state.entries[entry].player].name)
            return name.startswith(search_key(text)), entry in state.playing, order.get(entry, 0)

        return max(entries, key=fit)

    def _lookalikes(self, text: str) -> Iterable[int]:
        """The nameless have negative ids, and a label that ends in their number."""
        if self.state.settings.counts_only:
            number = re.search(r"[0-9]{1,6}$", text)
            if number:
                return [-int(number[0])]
        return self.tournament.club.roster.lookalikes(text)

    def _before_a_merge(self, text: str) -> list[int]:
        """The name that a duplicate had still finds their entry."""
        roster, latest = self.tournament.club.roster, self.state.latest
        duplicates = (each for player in roster.lookalikes(text) for each in roster.merged.get(player, ()))
        return [
            latest[p]
            for p in duplicates
            if p in latest and search_key(roster.people[p].name) == search_key(text)
        ]
