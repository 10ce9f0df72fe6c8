"""Whom on the roster a typed name may stand for, so that the director is asked and nothing is guessed."""

from collections.abc import Iterable

from msgspec import Struct

from tourney.club.roster import Person, Roster
from tourney.floor.model.state import State
from tourney.text.names import search_key
from tourney.text.near_names import NearNames

MOST_OFFERED = 6


class NameMatch(Struct, frozen=True):
    """With neither a `sure` person nor any `maybe`, the name is someone new."""

    typed: str
    sure: int | None = None
    maybe: tuple[int, ...] = ()
    """Roster ids to ask about, the likeliest first. It may also be none of them."""


def known_people(roster: Roster, state: State | None = None) -> list[Person]:
    """The regulars, and those whom the club knows only as expected tonight."""
    people = {person.id: person for person in roster.regulars()}
    if state:
        for player in map(roster.canonical, state.replies):
            if not roster.people[player].erased:
                people.setdefault(player, roster.people[player])
    return list(people.values())


def match_name(roster: Roster, typed: str, among: Iterable[Person] | None = None) -> NameMatch:
    """Among the regulars, unless others are given. For many names, keep a `NameMatcher`."""
    if among is None:
        among = roster.regulars()
    return NameMatcher(roster, among).match(typed)


class NameMatcher:
    def __init__(self, roster: Roster, among: Iterable[Person]) -> None:
        self._roster = roster
        self._people = {person.id: person for person in among}
        self._near = NearNames({player: person.name for player, person in self._people.items()})
        self._also_called: dict[str, list[int]] = {}
        for person in self._people.values():
            for other in filter(None, (person.nickname, person.member_number)):
                self._also_called.setdefault(search_key(other), []).append(person.id)

    def nicknamed(self, typed: str) -> int | None:
        """The one person who goes by this nickname."""
        key = search_key(typed)
        bearers = {p for p in self._also_called.get(key, ()) if search_key(self._people[p].nickname) == key}
        if len(bearers) == 1:
            return bearers.pop()
        return None

    def match(self, typed: str) -> NameMatch:
        roster, people = self._roster, self._people
        same = [player for player in roster.lookalikes(typed) if player in people]
        if sum(people[player].name == typed for player in same) < 2:
            same = [player for player in same if roster.names[player] == typed] or same
        if len(same) == 1:
            return NameMatch(typed, sure=same[0])
        maybe = [*same, *self._also_called.get(search_key(typed), ()), *self._near.of(typed)]
        if typed.islower():  # "eri" is more likely a search than a name
            maybe += [person.id for person in roster.matching(typed, people.values())]
        return NameMatch(typed, maybe=tuple(dict.fromkeys(maybe))[:MOST_OFFERED])
