"""Playing on phones: one code for the whole room, with which each player takes their own seat."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import play, seating
from tourney.floor.actions.seat_names import SeatNames
from tourney.text import _
from tourney.text.alphabets import name_order
from tourney.views.tv.invitation import Invitation
from tourney.web.keys import Caller, Keys, digest, link


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    player: int = 0
    """With 0, the phone only asks for the seat that it has already."""


class Joiner(Struct, frozen=True):
    player: int
    name: str
    where: str
    is_in: bool


def who_is_in(keys: Keys, tournament: Tournament) -> list[Joiner]:
    """Everyone still playing, by name."""
    state, seats, names = tournament.state, keys.seats(tournament), SeatNames(tournament.state)
    joiners = []
    for entry in state.playing:
        player, where = state.entries[entry].player, ""
        if entry in state.seats:
            where = names.label(state.seats[entry])
        is_in = player in seats and bool(seats[player].phone)
        joiners.append(Joiner(player, state.name_of(entry), where, is_in))
    return sorted(joiners, key=lambda joiner: name_order(joiner.name))


def invitation(keys: Keys, tournament: Tournament, address: Callable[[], str]) -> Invitation | None:
    """For the television, while the code is up."""
    key = keys.joining(tournament)
    if key is None or keys.lapsed(key):
        return None
    players = tuple((joiner.name, joiner.is_in) for joiner in who_is_in(keys, tournament))
    return Invitation(link(address(), "join", key.code), players)


def page(keys: Keys, tournament: Tournament) -> dict[str, Any]:
    return {"name": tournament.name, "timer": True, "players": who_is_in(keys, tournament)}


def take_seat(keys: Keys, tournament: Tournament, caller: Caller, claim: Claim) -> str:
    """The code of this phone's seat. A phone has one seat and a seat one phone, until the host frees it."""
    state, seats = tournament.state, keys.seats(tournament)
    for player, key in seats.items():
        if key.phone == digest(caller.phone) and player in state.latest:
            return keys.for_seat_taken(tournament, player, caller)
    if not claim.player:
        return ""
    if state.latest.get(claim.player) not in state.playing:
        raise Refused(_("That player is no longer in the tournament."))
    if claim.player in seats and seats[claim.player].phone:
        name = state.player_name(claim.player)
        raise Refused(_("Another phone has the seat of {name}; ask the host to free it.", name=name))
    return keys.for_seat_taken(tournament, claim.player, caller)


def carry_over(keys: Keys, first: Tournament, second: Tournament) -> bool:
    """After a game on phones, the next is played so too, and nobody scans again. Otherwise False."""
    modes = [table.mode for table in first.state.open_tables if table.mode != "off"]
    on_phones = [player for player, key in keys.seats(first).items() if key.phone]
    plays_again = any(player in second.state.latest for player in on_phones)
    if not (first.state.finished and modes and plays_again) or second.state.settings.counts_only:
        return False
    if not second.state.drawn:
        second.act(seating.draw)
    for table in second.state.open_tables:
        second.act(play.set_mode, table.number, modes[0])
    keys.carry_over(first, second)
    return True
