"""One stored hand, read and played through again."""

from tourney.club.owner import Owner
from tourney.errors import Refused
from tourney.floor.model import events as ev
from tourney.floor.model.state import State
from tourney.hands.hand import Hand
from tourney.hands.moves import Move
from tourney.hands.setup import Setup
from tourney.store import hands as stored
from tourney.store.faults import Damaged
from tourney.store.hands import Record
from tourney.text import _


def read(club: Owner, tournament: int, number: int) -> Record:
    record = stored.read(club.file, tournament, number)
    if record is None:
        raise Refused(_("The cards and bets of hand {hand} are not in this club file.", hand=str(number)))
    return record


def replay(club: Owner, state: State, record: Record) -> Hand:
    names = {seat: state.player_name(player) for seat, player in record.opening.players.items()}
    try:
        setup = Setup.from_plain(record.opening.setup)._replace(names=names)
        return Hand(setup, map(Move.from_plain, record.moves), club.random)
    except (TypeError, ValueError) as error:
        raise Damaged(club.path) from error


def ends_as(club: Owner, tournament: int, state: State, played: ev.HandPlayed) -> bool:
    """Whether the stored hand still has the outcome that this event recorded."""
    record = read(club, tournament, played.number)
    hand = replay(club, state, record)
    changes = {record.opening.entries[p.seat]: p.stack - hand.setup.stacks[p.seat] for p in hand.players}
    return hand.finished and {entry: chips for entry, chips in changes.items() if chips} == played.changes
