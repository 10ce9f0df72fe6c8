"""Storing a whole log that was made elsewhere. Call these within `Club.together`."""

from collections.abc import Sequence

from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.log import Log
from tourney.floor.figures.invariants import problems
from tourney.floor.figures.places import champions
from tourney.floor.model.state import State
from tourney.store import links
from tourney.store import tournaments as stored
from tourney.store.tournaments import LogRow
from tourney.text import listed, ngettext


def store_log(club: Club, uid: str, rows: Sequence[LogRow], state: State) -> int:
    """`state` is what the rows fold to. An undo or redo names its target by position, from 1."""
    found = problems(state)
    if found:
        raise AssertionError(f"The tournament was not stored, because in it {found[0]}.")
    club.set_currency(state.settings.currency)
    tournament = stored.create(club.file, uid, state.name, rows[0].at, state.settings.dated_at)
    ids = [0]
    for row in rows:
        ids.append(stored.append(club.file, tournament, replace(row, target=ids[row.target])))
    stored.summarise(club.file, tournament, Log(rows[0], club.roster.names).state, state)
    if state.settings.link:
        links.note(club.file, tournament, state.settings.link)
    return tournament


def discard(club: Club, tournament: int) -> None:
    """For a copy that a fuller one replaces: nothing is lost, so no backup is made."""
    stored.delete(club.file, tournament)
    for stale in club.open_tournaments:
        if stale.id == tournament:
            club.forget(stale)


def described(state: State) -> str:
    """`Friday: 8 players, won by Ana.`"""
    if state.finished and not state.bagged:
        return ngettext(
            "{tournament}: {count} player, won by {winners}.",
            "{tournament}: {count} players, won by {winners}.",
            len(state.latest),
            tournament=state.name,
            winners=listed(map(state.name_of, champions(state))),
        )
    return ngettext(
        "{tournament}: {count} player, not finished.",
        "{tournament}: {count} players, not finished.",
        len(state.latest),
        tournament=state.name,
    )
