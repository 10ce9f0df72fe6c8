"""One action with the states either side of it, and how its people are named."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import listed

# A control character, which `tidy` keeps out of everything that people type.
_MENTION = re.compile("\x1f(-?\\d+)\x1f")

E = TypeVar("E")


class Story:
    def __init__(self, events: Sequence[Event], before: State, after: State, at: int) -> None:
        self.events, self.before, self.after, self.at = events, before, after, at

    def chosen_seats(self) -> bool:
        return any(event.chosen for event in self.every(ev.Seated))

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def name(self, entry: int) -> str:
        return mention((self.after.entries.get(entry) or self.before.entries[entry]).player)

    def names(self, entries: Iterable[int]) -> str:
        return listed(map(self.name, entries), most=8)


def mention(player: int) -> str:
    return f"\x1f{player}\x1f"


def with_names(text: str, state: State) -> str:
    return _MENTION.sub(lambda found: state.player_name(int(found[1])), text)
