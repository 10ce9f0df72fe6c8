"""One action's events, with the states either side of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import Fact, Player, list_of

E = TypeVar("E")


class Change(NamedTuple):
    events: Sequence[Event]
    before: State
    after: State
    at: int

    def chosen_seats(self) -> bool:
        return any(event.chosen for event in self.every(ev.Seated))

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def name(self, entry: int) -> Player:
        return Player((self.after.entries.get(entry) or self.before.entries[entry]).player)

    def names(self, entries: Iterable[int]) -> Fact:
        return list_of(map(self.name, entries), most=8)
