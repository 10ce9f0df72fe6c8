"""Tournaments that belong together: a satellite or a flight leads to an event, by that event's uid.

The link is one of the settings of the tournament that leads, the "source". Where the event does not exist
yet, the link waits, and is tied to the next tournament that is given its name.
"""

from typing import NamedTuple, Protocol

from msgspec.structs import replace

from tourney.club.owner import Owner
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.model import events as ev
from tourney.floor.model.link import Link, LinkKind
from tourney.floor.model.settings import Settings
from tourney.floor.model.state import State
from tourney.store import links as stored
from tourney.store.tournaments import Summary
from tourney.text import _, listed
from tourney.text.names import search_key


class LinkedClub(Owner, Protocol):
    def open(self, id: int) -> Tournament: ...

    def tournaments(self, most: int | None = None, **equal: object) -> list[Summary]: ...


class Change(NamedTuple):
    """A write to a linked tournament, not yet committed. The tournament already reads as `after`."""

    id: int
    before: State | None
    """None if it has just been made, or imported for the first time."""
    after: State | None
    """None if it is about to be deleted."""


def target(club: LinkedClub, link: Link | None) -> Tournament | None:
    """None while the link waits."""
    if link is None:
        return None
    found = club.tournaments(uid=link.uid)
    if found:
        return club.open(found[0].id)
    return None


def sources(club: LinkedClub, event: int, kind: LinkKind | None = None) -> list[Tournament]:
    """The first made first."""
    return _of_kind(club, stored.leading_to(club.file, event), kind)


def waiting(club: LinkedClub, name: str, kind: LinkKind | None = None) -> list[Tournament]:
    """Those that wait for an event of this name."""
    found = []
    for source in _of_kind(club, stored.waiting(club.file), kind):
        link = source.state.settings.link
        if link and search_key(link.name) == search_key(name):
            found.append(source)
    return found


def resolved(club: LinkedClub, settings: Settings, own: int = 0) -> Settings:
    """Finds the event of a link that was typed: the latest unfinished one of that name, if there is any."""
    link = settings.link
    if link is None or link.uid:
        return settings
    for night in club.tournaments():
        if search_key(night.name) == search_key(link.name) and night.status != "finished":
            _require_no_circle(club, own, night)
            return replace(settings, link=Link(link.kind, night.name, night.uid))
    return settings


def tie(club: LinkedClub, source: Tournament, event: int) -> None:
    """Points the source's link at this event, under its present name. Undo passes over it."""
    was, night = source.state.settings.link, club.tournaments(id=event)[0]
    if was and (was.uid, was.name) != (night.uid, night.name):
        _require_no_circle(club, source.id, night)
        tied = ev.Linked(Link(was.kind, night.name, night.uid), was)
        source.perform(lambda state, ctx: [tied])


def was_tied(source: Tournament) -> bool:
    """Its latest write was the club's own, pointing the link elsewhere."""
    return any(isinstance(event, ev.Linked) for event in source.rows[-1].events)


def follow_name(club: LinkedClub, change: Change) -> None:
    """A new name reaches the sources, and is found by those that waited for it."""
    if change.after is None or (change.before and change.before.name == change.after.name):
        return
    for source in sources(club, change.id) + waiting(club, change.after.name):
        if source.id != change.id:
            tie(club, source, change.id)


def require_no_sources(club: LinkedClub, change: Change) -> None:
    if change.before is None or change.after is not None:
        return
    names = [source.name for source in sources(club, change.id)]
    if names:
        raise Refused(
            _(
                "{event} cannot be deleted while these lead to it: {names}. "
                "Delete them, or change their kind of event, first.",
                event=change.before.name,
                names=listed(names, most=4),
            )
        )


def _of_kind(club: LinkedClub, ids: list[int], kind: LinkKind | None) -> list[Tournament]:
    found = []
    for source in map(club.open, ids):
        link = source.state.settings.link
        if link and kind in (None, link.kind):
            found.append(source)
    return found


def _require_no_circle(club: LinkedClub, source: int, event: Summary) -> None:
    seen = set()
    step: Tournament | None = club.open(event.id)
    while step and step.id not in seen:
        if step.id == source:
            raise Refused(_("That would make {event} lead to itself.", event=event.name))
        seen.add(step.id)
        step = target(club, step.state.settings.link)
