"""What an action did, in a line for the history.

A line names players by id, so that it follows a rename or an erasure. What chance decided stands apart,
as a preview must not show one draw and keep another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tourney.floor.actions.counts import tally
from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.places import champions
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.narration.field import of_field, sale
from tourney.floor.narration.room import of_room
from tourney.floor.narration.running import of_clock, of_event
from tourney.floor.narration.story import Story, with_names
from tourney.floor.narration.winnings import paid_differently
from tourney.text import listed
from tourney.words import counted

__all__ = ["Told", "tell", "with_names"]


class Told(NamedTuple):
    summary: str
    drawn: str = ""


def tell(events: Sequence[Event], before: State, after: State, at: int) -> Told:
    story = Story(events, before, after, at)
    return Told(_summary(story) + paid_differently(story) + _gap(story) + _ending(story), _drawn(story))


def _summary(story: Story) -> str:
    if story.every(ev.Started):
        return "Clock started"
    if sold := sale(story):
        return sold
    lead = next((e for e in story.events if not isinstance(e, ev.Paused | ev.Resumed)), story.events[0])
    return of_field(story, lead) or of_clock(story, lead) or of_event(story, lead) or of_room(story, lead)


def _gap(story: Story) -> str:
    """Once every stack is counted, a count or a deal says if they miss the chips in play."""
    if not (story.every(ev.Counted) or any(event.deal for event in story.every(ev.DealMade))):
        return ""
    counts = tally(story.after)
    if counts.uncounted or not counts.difference:
        return ""
    way = "over" if counts.difference > 0 else "short of"
    return f"; the counts are {abs(counts.difference):,} {way} the chips in play"


def _ending(story: Story) -> str:
    if not story.after.finished or story.before.finished or story.after.deal:
        return ""
    return f"; {story.names(champions(story.after))} wins"


def _drawn(story: Story) -> str:
    parts = []
    seats = {entry: seat for event in story.every(ev.Seated) for entry, seat in event.seats.items()}
    sale_or_refund = any(isinstance(event, ev.Bought | ev.Refunded) for event in story.events)
    if sale_or_refund and all(event.quiet for event in story.every(ev.Seated)):
        seats = {}
    if any(event.draw for event in story.every(ev.Seated)):
        tables = counted(len(story.after.open_tables), "table")
        parts.append(f"{counted(len(story.after.seats), 'seat')} drawn at {tables}")
    elif seats and not story.chosen_seats():
        parts.append(listed((f"{story.name(entry)} to {seat}" for entry, seat in seats.items()), most=10))
    entered = [event.entry for event in story.every(ev.Entered)]
    if story.after.drawn and (waiting := [entry for entry in entered if entry in story.after.unseated]):
        parts.append(f"{story.names(waiting)} on the waiting list")
    if opened := [bust.id for event in story.every(ev.Busted) for bust in event.busts if bust.by]:
        parts[:0] = _bounty(story, opened)
    parts += [f"{counted(event.last_hands, 'more hand')}" for event in story.every(ev.DayEnded)]
    return "; ".join(parts)


def _bounty(story: Story, busts: list[int]) -> list[str]:
    if not story.after.settings.bounty:
        return []
    paid = sum(bounties(story.after).paid_for.get(bust, 0) for bust in busts)
    return [f"bounty {story.after.money(paid)}"] if paid else []
