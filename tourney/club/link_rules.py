"""What a write to one tournament means for those linked with it. It all happens in that one transaction.

A rule may write to the other tournaments, but not to the one that changed. Raising `Refused` stops it all.
Rules follow the difference between two states, so undo, redo, import and deletion reach them too.
"""

from collections.abc import Callable

from tourney.club import flights, links, tickets
from tourney.club.links import Change, LinkedClub
from tourney.store import links as stored

RULES: list[Callable[[LinkedClub, Change], None]] = [
    flights.follow_day,
    links.require_no_sources,
    links.follow_name,
    flights.follow_flight,
    tickets.keep_tickets_won,
    tickets.require_tickets_held,
    tickets.list_the_holders,
]


def are_needed(club: LinkedClub, change: Change) -> bool:
    """Most writes are to a tournament that stands alone."""
    before, after = change.before, change.after
    if before is None or after is None or before.name != after.name:
        return True
    return bool(before.settings.link or after.settings.link or stored.leading_to(club.file, change.id))
