"""Finding, on this club's roster, the people of a tournament that was played elsewhere."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.roster import Person
from tourney.store.documents import Documents
from tourney.text import _
from tourney.text.names import search_key


@dataclass(frozen=True)
class Visitor:
    key: str
    """What the other side knows them by, whatever they are called. One that begins with # is not kept."""
    person: Person
    named_at: int = 0
    """When they were given this name, if that is known."""


class Link(Struct, frozen=True):
    """It holds no name, so that erasing a person leaves no trace here."""

    player: int
    named_at: int = 0


def match(
    club: Club, visitors: Sequence[Visitor], notes: list[str], taken: Iterable[int] = ()
) -> dict[str, int]:
    """Roster ids by key: whoever the key was before, else the one of that name, else someone new.

    Two people of one night are never taken for one, nor for one who is `taken`.
    Call it within `Club.together`.
    """
    matcher = _Matcher(club, visitors, notes, taken)
    for step in (matcher.by_key, matcher.by_name, matcher.as_newcomer):
        for visitor in visitors:
            if visitor.key not in matcher.ids:
                step(visitor)
    if matcher.changed:
        club.roster.save(*matcher.changed)
    return matcher.ids


class _Matcher:
    def __init__(
        self, club: Club, visitors: Sequence[Visitor], notes: list[str], taken: Iterable[int]
    ) -> None:
        self._roster, self._notes = club.roster, notes
        self._stored = Documents(club.file, "moved_person", Link)
        self._links = self._stored.all()
        self._linked = {self._roster.canonical(link.player) for link in self._links.values()}
        self._names = {search_key(visitor.person.name) for visitor in visitors}
        self._taken = set(map(self._roster.canonical, taken))
        self._used: set[int] = set()
        self._next_id = self._roster.next_id
        self.ids: dict[str, int] = {}
        self.changed: list[Person] = []

    def by_key(self, visitor: Visitor) -> None:
        link = self._links.get(visitor.key)
        if not link or link.player in self._used:
            return
        person = self._roster.people.get(self._roster.canonical(link.player))
        if not person or self._is_reused(visitor, link, person):
            return
        self.ids[visitor.key] = link.player
        self._used.add(link.player)
        self._taken.add(person.id)
        if visitor.named_at > link.named_at > 0 and not person.erased and person.id == link.player:
            self._stored.put(visitor.key, Link(link.player, visitor.named_at))
            if person.name != visitor.person.name:
                self._notes.append(_("{old} is now called {new}.", old=person.name, new=visitor.person.name))
                self.changed.append(replace(person, name=visitor.person.name))

    def _is_reused(self, visitor: Visitor, link: Link, person: Person) -> bool:
        """A name that differs without a rename, and clashes with another player's, was edited in the file."""
        bearers = self._roster.lookalikes(visitor.person.name)
        if person.id in bearers or person.erased or visitor.named_at != link.named_at:
            return False
        return search_key(person.name) in self._names or not self._linked.isdisjoint(bearers)

    def by_name(self, visitor: Visitor) -> None:
        name, people = visitor.person.name, self._roster.people
        alike = [
            people[player]
            for player in self._roster.lookalikes(name)
            if player not in self._taken and not self._differs(people[player], visitor.person)
        ]
        alike.sort(key=lambda person: person.nickname != visitor.person.nickname)
        found = [person for person in alike if person.name == name] or alike
        if found:
            if len(found) > 1 or found[0].name != name:
                self._notes.append(
                    _("{name} was taken to be {person}.", name=name, person=self._roster.names[found[0].id])
                )
            self._link(visitor, found[0].id)

    def _differs(self, known: Person, other: Person) -> bool:
        """Two who were moved in as Dave, with different full names, are two people."""
        both = known.id in self._linked and known.nickname and other.nickname
        return known.erased or bool(both and search_key(known.nickname) != search_key(other.nickname))

    def as_newcomer(self, visitor: Visitor) -> None:
        self.changed.append(replace(visitor.person, id=self._next_id))
        self._link(visitor, self._next_id)
        self._next_id += 1

    def _link(self, visitor: Visitor, player: int) -> None:
        self.ids[visitor.key] = player
        self._taken.add(player)
        if visitor.key not in self._links and not visitor.key.startswith("#"):
            self._stored.put(visitor.key, Link(player, visitor.named_at))
