"""Tickets between tournaments. Satellites' logs say who holds one, and the door's who has paid with one.

Nothing is stored twice. The rule is that no write lets anyone have paid more in tickets than they hold,
unless the director overrode it at the door.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from tourney.club import links
from tourney.club.links import Change, LinkedClub
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.figures.tickets import tickets_taken, tickets_won
from tourney.floor.model import events as ev
from tourney.floor.model.link import Link
from tourney.floor.model.settings import Settings
from tourney.floor.model.state import State
from tourney.money.plans import PayoutPlan
from tourney.text import _
from tourney.text.names import search_key


class Family(NamedTuple):
    satellites: list[Tournament]
    doors: list[Tournament]
    """Where the tickets are used: the event's flights, or else the event itself."""


class NoSeatValue(Refused):
    """Set-up asks for it in a field of its own."""


def with_seat_value(club: LinkedClub, settings: Settings) -> Settings:
    """Unless it was given, a satellite's seat is worth what an entry to its event costs."""
    link = settings.tickets_for
    if link is None or settings.payouts.seat_value:
        return settings
    event = links.target(club, link)
    if event is None or not event.state.settings.price("entry").total:
        raise NoSeatValue(
            _(
                'The club has no coming event called "{name}" with a price; '
                "first say what a seat is worth, as in {example}.",
                name=link.name,
                example='payouts="seats 100"',
            )
        )
    return replace(settings, payouts=PayoutPlan(seat_value=event.state.settings.price("entry").total))


def ticket_value(club: LinkedClub, id: int, state: State, player: int) -> int | None:
    """Of the player's next ticket at this door, as `state` has it; 0 for none. None without satellites."""
    family = _family_at_door(club, id, state)
    if not family.satellites:
        return None
    person = club.roster.canonical(player)
    used = _used(club, [state, *_states(family.doors, but=id)])[person]
    return _next_ticket(club, family, person, used)


def tickets_for_new(
    club: LinkedClub, name: str, settings: Settings, players: Iterable[int]
) -> dict[int, int]:
    """The value of each holder's next ticket at the door of a tournament that is still to be made."""
    family = Family([], [])
    if settings.flight_of:
        family = _family_of(club, settings.flight_of)
    if not family.satellites and not links.waiting(club, name, "flight"):
        family = Family(links.waiting(club, name, "satellite"), [])
    used = _used(club, _states(family.doors))
    values = {player: _next_ticket(club, family, player, used[player]) for player in players}
    return {player: value for player, value in values.items() if value}


def satellites_of(club: LinkedClub, night: Tournament) -> list[Tournament]:
    return _family_at_door(club, night.id, night.state).satellites or links.sources(
        club, night.id, "satellite"
    )


def _next_ticket(club: LinkedClub, family: Family, person: int, used: int) -> int:
    for satellite in family.satellites:
        for ticket in tickets_won(satellite.state):
            if person > 0 and club.roster.canonical(ticket.holder) == person:
                if used < ticket.value:
                    return ticket.value - max(used, 0)
                used -= ticket.value
    return 0


def value_moved(club: LinkedClub, night: Tournament) -> tuple[int, int]:
    """What used tickets brought into this night's books, and what they took out of them."""
    came_in = went_on = 0
    family = _family_at_door(club, night.id, night.state)
    if family.satellites:
        held = _held(club, _states(family.satellites))
        earlier = _used(club, (door.state for door in family.doors if door.id < night.id))
        came_in = ((held - earlier) & _used(club, [night.state])).total()
    link = night.state.settings.tickets_for
    if link:
        family = _family_of(club, link)
        used = _used(club, _states(family.doors))
        earlier = _held(club, (each.state for each in family.satellites if each.id < night.id))
        went_on = ((used - earlier) & _held(club, [night.state])).total()
    return came_in, went_on


def keep_tickets_won(club: LinkedClub, change: Change) -> None:
    """A satellite cannot take back a ticket that has been used, or that someone else now holds."""
    before, after = change.before, change.after
    link = before and before.settings.tickets_for
    if before is None or not link or not tickets_won(before):
        return
    family, kept = _family_of(club, link), []
    if after and (_same_event(link, after.settings.tickets_for) or links.was_tied(club.open(change.id))):
        kept = [after]
    others, used = _states(family.satellites, but=change.id), _used(club, _states(family.doors))
    short_before = used - _held(club, [*others, before])
    newly_short = used - _held(club, [*others, *kept]) - short_before
    if newly_short:
        person = next(iter(newly_short))
        door = next(door for door in family.doors if _used(club, [door.state])[person] > 0)
        raise Refused(
            _(
                "{name} has used the ticket from {satellite} in {event}. "
                "There, first withdraw {name} or correct the way to pay.",
                name=club.roster.names[person],
                satellite=before.name,
                event=door.name,
            )
        )
    if after:
        _keep_those_handed_on(before, after)


def require_tickets_held(club: LinkedClub, change: Change) -> None:
    """For what passes no door: an undo, an import, or an entry that is given to someone else."""
    before, after = change.before, change.after
    if before is None or after is None or tickets_taken(before) == tickets_taken(after):
        return
    family = _family_at_door(club, change.id, after)
    if not family.satellites:
        return
    held, others = _held(club, _states(family.satellites)), _states(family.doors, but=change.id)
    short_before = _used(club, [*others, before]) - held
    short = _used(club, [*others, after]) - held
    if short.total() <= short_before.total():
        return
    for person in short - short_before:
        if not _was_overridden(club, change.id, person):
            raise Refused(
                _(
                    "That would have {name} pay with a ticket, but {name} has none left for {event}.",
                    name=after.player_name(person),
                    event=after.name,
                )
            )


def list_the_holders(club: LinkedClub, change: Change) -> None:
    """Someone who was given a ticket may never have played, and the door must know their name."""
    if change.after is None or (
        change.before and change.before.ticket_holders == change.after.ticket_holders
    ):
        return
    for player in change.after.ticket_holders.values():
        person = club.roster.people.get(club.roster.canonical(player))
        if person and not person.listed and not person.erased:
            club.roster.save(replace(person, listed=True))
            club.touch()


def _keep_those_handed_on(before: State, after: State) -> None:
    standing = {ticket.entry for ticket in tickets_won(after)} | after.tickets_refunded.keys()
    for ticket in tickets_won(before):
        if ticket.entry in after.ticket_holders and ticket.entry not in standing:
            raise Refused(
                _(
                    "{winner} has handed the ticket on to {holder}; hand it back first.",
                    winner=before.name_of(ticket.entry),
                    holder=before.player_name(ticket.holder),
                )
            )


def _was_overridden(club: LinkedClub, door: int, person: int) -> bool:
    for row in club.open(door).standing_rows():
        paid = [event.payment for event in row.events if row.override and isinstance(event, ev.Paid)]
        if any(each.method == "ticket" and club.roster.canonical(each.player) == person for each in paid):
            return True
    return False


def _same_event(link: Link, other: Link | None) -> bool:
    """One that waited may just have been tied."""
    if other is None:
        return False
    return link.same_target(other) or search_key(link.name) == search_key(other.name)


def _family_at_door(club: LinkedClub, id: int, state: State) -> Family:
    link = state.settings.link
    if link and link.kind == "flight":
        family = _family_of(club, link)
        if family.satellites:
            return family
    if links.sources(club, id, "flight"):
        return Family([], [])
    return Family(links.sources(club, id, "satellite"), [club.open(id)])


def _family_of(club: LinkedClub, link: Link) -> Family:
    event = links.target(club, link)
    if event is None:
        return Family(links.waiting(club, link.name, "satellite"), links.waiting(club, link.name, "flight"))
    flights = links.sources(club, event.id, "flight")
    return Family(links.sources(club, event.id, "satellite"), flights or [event])


def _states(tournaments: Iterable[Tournament], but: int = 0) -> list[State]:
    return [each.state for each in tournaments if each.id != but]


def _held(club: LinkedClub, satellites: Iterable[State]) -> Counter[int]:
    """By person, used or not. A nameless player holds none until it is handed on to someone."""
    held: Counter[int] = Counter()
    for state in satellites:
        for ticket in tickets_won(state):
            if ticket.holder > 0:
                held[club.roster.canonical(ticket.holder)] += ticket.value
    return held


def _used(club: LinkedClub, doors: Iterable[State]) -> Counter[int]:
    used: Counter[int] = Counter()
    for state in doors:
        for player, amount in tickets_taken(state).items():
            used[club.roster.canonical(player)] += amount
    return used
