"""The people a club knows. Tournaments name them by id, so a rename here reaches every night."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import count
from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict, replace

from tourney.store import players as stored
from tourney.store.club_file import ClubFile
from tourney.text.alphabets import name_order
from tourney.text.names import ERASED, search_key


class Person(Struct, frozen=True):
    id: int
    name: str
    nickname: str = ""
    contact: str = ""
    notes: str = ""
    guest: bool = False
    listed: bool = False
    """Added on purpose. Anyone else is on the roster only while in some tournament, so a typo that was
    undone leaves no trace."""
    merged_into: int | None = None
    member_number: str = ""
    member_until: str = ""
    """The last day of membership, as in 2026-12-31; empty if it does not end."""
    columns: dict[str, str] = {}
    """The club's own, by heading. Empty ones are left out."""

    def lapsed_on(self, day: date) -> bool:
        return bool(self.member_until) and self.member_until < day.isoformat()

    @property
    def erased(self) -> bool:
        return self.name == erased_name(self.id)


def erased_name(player: int) -> str:
    """Stored, compared and exported as a name, so it is the same in every language."""
    return f"{ERASED}{player}"


def _as_row(person: Person) -> dict[str, object]:
    row = asdict(person) | {"columns": ""}
    if person.columns:
        row["columns"] = json.encode(person.columns).decode()
    return row


def _from_row(row: tuple[Any, ...]) -> Person:
    *details, columns = row
    person = Person(*details)
    if columns:
        return replace(person, columns=json.decode(columns, type=dict[str, str]))
    return person


class Roster:
    def __init__(self, file: ClubFile) -> None:
        self._file = file
        self.people: dict[int, Person] = {}
        self.names: dict[int, str] = {}
        """What each id is called: unique, as namesakes are told apart by nickname or number."""
        self.merged: dict[int, list[int]] = {}
        """The ids that were merged into each person."""
        self._by_search_key: dict[str, list[int]] | None = None
        self.reread()

    @property
    def next_id(self) -> int:
        return next(reversed(self.people), 0) + 1

    def reread(self) -> None:
        rows = stored.read_all(self._file, Person.__struct_fields__)
        self.people = {row[0]: _from_row(row) for row in rows}
        self._name_everyone()

    def canonical(self, player: int) -> int:
        """Who this id is, after merges."""
        person = self.people.get(player)
        while person and person.merged_into:
            player = person.merged_into
            person = self.people.get(player)
        return player

    def member_until(self, player: int) -> date | None:
        until = self.people[self.canonical(player)].member_until
        if not until:
            return None
        return date.fromisoformat(until)

    def regulars(self) -> list[Person]:
        """Everyone worth offering, by name."""
        came = {self.canonical(player) for player in stored.all_who_attended(self._file)}
        people = (p for p in self.people.values() if not p.merged_into and (p.listed or p.id in came))
        return sorted(
            (p for p in people if not p.erased), key=lambda person: name_order(self.names[person.id])
        )

    def headings(self) -> list[str]:
        """Of the club's own columns: those in which anyone has something."""
        people = (person for person in self.people.values() if not person.merged_into)
        return list(dict.fromkeys(heading for person in people for heading in person.columns))

    def ids_of(self, player: int) -> list[int]:
        """Their own id, and those that were merged into it."""
        return [player, *self.merged.get(player, ())]

    def called(self, name: str) -> list[int]:
        """Who has exactly this name or, failing that, the regulars who have it in another case or accents,
        or had it before a merge."""
        alike = self.lookalikes(name)
        exact = [player for player in alike if self.names[player] == name]
        exact = exact or [player for player in alike if self.people[player].name == name]
        return exact or [player for player in alike if self.is_regular(player)]

    def unused(self, name: str) -> list[int]:
        """The rows of just this name that an undo or a withdrawal left behind."""
        same = [player for player in self.lookalikes(name) if self.people[player].name == name]
        return [player for player in same if not self.is_regular(player)]

    def lookalikes(self, name: str) -> list[int]:
        if self._by_search_key is None:
            self._by_search_key = {}
            for person in self.people.values():
                self._index(person)
        return self._by_search_key.get(search_key(name), [])

    def starting_with(self, text: str, most: int = 8) -> list[Person]:
        return self.matching(text, self.regulars())[:most]

    def matching(self, text: str, among: Iterable[Person]) -> list[Person]:
        """Those whose name, any word of it, or nickname begins so, in any case and with any accents.

        A member number has to be whole.
        """
        typed = search_key(text)
        pattern = re.escape(typed)
        if typed.isascii():  # other scripts may have no spaces between words
            pattern = rf"(?<!\w){pattern}"
        start = re.compile(pattern)
        found = [
            p
            for p in among
            if start.search(f"{search_key(self.names[p.id])} {search_key(p.nickname)}")
            or search_key(p.member_number) == typed
        ]
        return sorted(found, key=lambda person: not search_key(person.name).startswith(typed))

    def save(self, *people: Person) -> None:
        """Adds or changes people. Call it within `Club.together`, which keeps `next_id` fresh."""
        for person in people:
            stored.add_or_change(self._file, _as_row(person))
        self.people.update({person.id: person for person in people})
        self._name_everyone()

    def store_newcomers(self, newcomers: Mapping[int, str]) -> None:
        stored.add_all(self._file, (_as_row(Person(player, name)) for player, name in newcomers.items()))

    def welcome(self, newcomers: Mapping[int, str]) -> None:
        """Once they are safely stored."""
        for player, name in newcomers.items():
            if player in self.people:  # read from the file meanwhile
                continue
            namesake = bool(self.lookalikes(name))
            self.people[player], self.names[player] = Person(player, name), name
            self._index(self.people[player])
            if namesake:
                self._name_everyone()

    def is_regular(self, player: int) -> bool:
        """Added on purpose, or in some tournament."""
        return self.people[player].listed or stored.any_attended(self._file, self.ids_of(player))

    def _index(self, person: Person) -> None:
        if self._by_search_key is not None:
            player = self.canonical(person.id)
            for key in {search_key(person.name), search_key(self.names[person.id])}:
                bearers = self._by_search_key.setdefault(key, [])
                if player not in bearers:
                    bearers.append(player)

    def _name_everyone(self) -> None:
        """In place: every open tournament reads this one mapping."""
        people = [person for person in self.people.values() if not person.merged_into]
        namesakes = Counter(person.name for person in people)
        taken = {name for name, bearers in namesakes.items() if bearers == 1}
        numbers: dict[str, count[int]] = {}
        for person in people:
            name = person.name
            if namesakes[name] > 1:
                if person.nickname:
                    name = f"{name} ({person.nickname})"
                while name in taken:
                    name = f"{person.name} ({next(numbers.setdefault(person.name, count(2)))})"
                taken.add(name)
            self.names[person.id] = name
        self.merged = {}
        for person in self.people.values():
            if person.merged_into:
                self.merged.setdefault(self.canonical(person.id), []).append(person.id)
                self.names[person.id] = self.names[self.canonical(person.id)]
        self._by_search_key = None
