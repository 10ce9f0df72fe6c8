"""An event's starting flights, and the day on which they merge.

The merged day holds a copy of all that the flights brought, so it reads like any tournament and travels
alone. The rules here keep that copy true. The flights lead to that day from then on.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from tourney.club import links
from tourney.club.links import Change, LinkedClub
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import flights as actions
from tourney.floor.actions import seating
from tourney.floor.actions.action import Context
from tourney.floor.figures.flights import Bag, combined
from tourney.floor.model import events as ev
from tourney.floor.model.carried import MOST_FLIGHTS, Carried
from tourney.floor.model.events import Event
from tourney.floor.model.link import Link
from tourney.floor.model.settings import MOST_ENTRIES
from tourney.floor.model.state import State
from tourney.text import _

_ALIKE = ("bounty_kind", "forfeit_bounty", "counts_only")
"""Settings by which the flights' records are read again on the merged day."""
_OF_THE_EVENT = (
    "guarantee",
    "added",
    "payouts",
    "round_to",
    "round_to_nearest",
    "season",
    "friendly",
    "envelopes",
)


def merged_day(club: LinkedClub, flight: Tournament) -> Tournament | None:
    """The day that holds this flight's players and money, once there is one."""
    day = links.target(club, flight.state.settings.flight_of)
    if day and day.state.carried and day.state.carried.has(_uid(club, flight.id)):
        return day
    return None


def bags_held(club: LinkedClub, event: Link | None) -> dict[int, Bag]:
    """Each person's biggest bag from the flights of this event."""
    if event is None:
        return {}
    day, flights = links.target(club, event), links.waiting(club, event.name, "flight")
    if day:
        flights = links.sources(club, day.id, "flight")
    bags: dict[int, Bag] = {}
    for state in (flight.state for flight in flights if flight.state.bagged):
        for entry in (state.entries[each] for each in state.playing):
            person, bag = club.roster.canonical(entry.player), Bag(entry.chips, state.name)
            if person > 0:
                bags[person] = max(bag, bags.get(person, bag))
    return bags


def brought(club: LinkedClub, event: Link, flights: Sequence[Tournament]) -> Carried:
    states = {_uid(club, flight.id): flight.state for flight in flights}
    if len(states) > MOST_FLIGHTS:
        raise Refused(_("An event can have {most} flights at most.", most=MOST_FLIGHTS))
    if sum(len(state.entries) for state in states.values()) > MOST_ENTRIES:
        raise Refused(_("A tournament can have {most} entries at most.", most=MOST_ENTRIES))
    for other in flights[1:]:
        _require_alike(flights[0].state, other.state)
    return combined(event, states, club.roster.canonical)


def follow_flight(club: LinkedClub, change: Change) -> None:
    """A correction to a merged flight reaches its day. So does a flight that is bagged afterwards."""
    before, after = change.before, change.after
    if before and before.settings.flight_of:
        _require_still_a_flight(club, change.id, before, after)
    if after is None:
        return
    if (
        before
        and after.settings.flight_of
        and not before.settings.flight_of
        and any(after.paid_later.values())
    ):
        raise Refused(
            _("A debt of {name} was paid on a later night, so it cannot be a flight.", name=after.name)
        )
    day = links.target(club, after.settings.flight_of)
    if day is None or day.state.carried is None:
        return
    carried, uid = day.state.carried, _uid(club, change.id)
    flights = _flights_here(club, carried)
    if not carried.has(uid) and not after.bagged:
        return
    missing = [flight.name for flight in carried.flights if flight.uid not in flights]
    if missing and (before is None or before.settings.link != after.settings.link):
        return  # they arrive from another laptop one by one
    if missing:
        raise Refused(_("{day} also rests on {flight}. Import that first.", day=day.name, flight=missing[0]))
    flights[uid] = club.open(change.id)
    corrected = brought(club, carried.event, list(flights.values()))
    if corrected == carried:
        return
    day.act(actions.take_in, corrected)
    if day.state.drawn and day.state.unseated:
        day.act(seating.seat_waiting)


def follow_day(club: LinkedClub, change: Change) -> None:
    """Deleting a merged day frees its flights, importing it finds them, and debts paid there reach them."""
    before, after = change.before, change.after
    state = after or before
    if state is None or state.carried is None:
        return
    flights = _flights_here(club, state.carried)
    if after is None:
        _free(club, change.id, state.carried.event)
    elif before is None:
        for flight in flights.values():
            links.tie(club, flight, change.id)
    elif before.carried == after.carried and before.paid_in != after.paid_in:
        _settle_debts(club, after, flights)


def _uid(club: LinkedClub, id: int) -> str:
    return club.tournaments(id=id)[0].uid


def _flights_here(club: LinkedClub, carried: Carried) -> dict[str, Tournament]:
    found = (night for flight in carried.flights for night in club.tournaments(uid=flight.uid))
    return {night.uid: club.open(night.id) for night in found}


def _require_alike(one: State, other: State) -> None:
    for key in _ALIKE:
        if getattr(one.settings, key) != getattr(other.settings, key):
            raise Refused(
                _(
                    "{one} and {other} differ in {setting}, which must be the same all through an event.",
                    one=one.name,
                    other=other.name,
                    setting=key,
                )
            )


def _require_still_a_flight(club: LinkedClub, id: int, before: State, after: State | None) -> None:
    day = links.target(club, before.settings.flight_of)
    if day is None or day.state.carried is None or not day.state.carried.has(_uid(club, id)):
        return
    if after and links.was_tied(club.open(id)):
        return
    if after is None or links.target(club, after.settings.flight_of) is not day:
        raise Refused(
            _(
                "{day} holds the players and the money of {flight}. To part them, delete {day} first.",
                day=day.name,
                flight=before.name,
            )
        )
    for key in (*_OF_THE_EVENT, *_ALIKE):
        if getattr(before.settings, key) != getattr(after.settings, key):
            raise Refused(_("The flights are merged, so set {setting} in {day}.", setting=key, day=day.name))


def _free(club: LinkedClub, day: int, event: Link) -> None:
    """What was paid on the deleted day is owed in the flights again."""
    if links.target(club, event) is None or event.uid == _uid(club, day):
        event = replace(event, uid="")
    for source in links.sources(club, day):
        source.perform(partial(_freed, event=event))


def _freed(state: State, ctx: Context, event: Link) -> list[Event]:
    assert state.settings.link
    if not state.settings.flight_of:
        return [ev.Linked(event, state.settings.link)]
    return [*_paid_later(state, ctx, Counter(), {}), ev.Linked(event, state.settings.link)]


def _settle_debts(club: LinkedClub, day: State, flights: Mapping[str, Tournament]) -> None:
    """What a player has paid on the day, beyond what they bought there, goes to their oldest debts."""
    players = set(day.spent).union(*(flight.state.spent for flight in flights.values()))
    person = {player: club.roster.canonical(player) for player in players if player > 0}
    spare: Counter[int] = Counter()
    for player in person.keys() & day.spent.keys():
        spare[person[player]] += day.paid_in.get(player, 0) - day.spent[player]
    for flight in flights.values():
        for player in person.keys() & flight.state.spent.keys():
            spare[person[player]] += _unpaid_on_the_night(flight.state, player)
    for flight in flights.values():
        flight.act(_paid_later, spare, person)


def _unpaid_on_the_night(state: State, player: int) -> int:
    return state.spent[player] - state.paid_in.get(player, 0) + state.paid_later.get(player, 0)


def _paid_later(state: State, ctx: Context, spare: Counter[int], person: Mapping[int, int]) -> list[Event]:
    """Takes from `spare` what it covers of this flight's debts."""
    events: list[Event] = []
    for player in state.spent:
        who = person.get(player, player)
        covered = max(0, min(spare[who], _unpaid_on_the_night(state, player)))
        spare[who] -= covered
        if covered != state.paid_later.get(player, 0):
            events.append(ev.PaidLater(player, covered - state.paid_later.get(player, 0)))
    return events
