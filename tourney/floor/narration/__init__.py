"""What an action did: `lines` gives it as the facts that the history stores, and `tell` as text.

Such text names players by id, as the rows of the first release do, until `with_names` fills them in.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.narration.lines import narrate
from tourney.floor.phrases.facts import joined
from tourney.floor.phrases.wording import worded

__all__ = ["Told", "tell", "with_names"]

# A control character, which `tidy` keeps out of everything that people type.
MENTION = re.compile("\x1f(-?\\d+)\x1f")


class Told(NamedTuple):
    summary: str
    drawn: str = ""


def tell(events: Sequence[Event], before: State, after: State, at: int) -> Told:
    told = narrate(events, before, after, at)
    return Told(worded(joined(told.summary), after, mention), worded(joined(told.drawn), after, mention))


def mention(player: int) -> str:
    return f"\x1f{player}\x1f"


def with_names(text: str, state: State) -> str:
    return MENTION.sub(lambda found: state.player_name(int(found[1])), text)
