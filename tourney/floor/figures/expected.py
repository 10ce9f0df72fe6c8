"""Who said that they will come, and has not registered yet."""

from tourney.floor.model.state import State


def expected(state: State) -> list[int]:
    """Roster ids, in the order of their replies."""
    awaited = [player for player, reply in state.replies.items() if reply != "came"]
    if not awaited:
        return []
    # By name, as two ids may have been merged into one person since.
    # A newcomer has no name here until the action that brings them is stored.
    seen = {state.names.get(player, player) for player in state.latest}
    people = []
    for player in awaited:
        person = state.names.get(player, player)
        if person not in seen:
            seen.add(person)
            people.append(player)
    return people


def at_the_door(state: State) -> list[int]:
    """Those who say that they are here, for the desk to confirm."""
    return [player for player in expected(state) if state.replies[player] == "here"]


def no_shows(state: State) -> list[int]:
    """Until the tournament is over, they may only be late. A reserve had no place to come to."""
    if not state.finished:
        return []
    no_place = set(reserves(state))
    return [p for p in expected(state) if state.replies[p] == "coming" and p not in no_place]


def room_for(state: State) -> int | None:
    """How many the room holds, where the number of tables is limited."""
    most = state.settings.max_tables
    if most is None:
        return None
    tables = state.open_tables[:most]
    return sum(table.capacity for table in tables) + (most - len(tables)) * state.settings.seats


def reserves(state: State) -> list[int]:
    """The expected who replied too late for a place in a capped field, the first in line first."""
    room = room_for(state)
    if room is None:
        return []
    waiting = set(expected(state))
    playing = {state.entries[entry].player for entry in state.playing}
    in_order = [player for player in state.replies if player in waiting or player in playing]
    # Someone who came without replying has taken a place only once they sit.
    room -= sum(state.entries[entry].player not in state.replies for entry in state.seats)
    return [player for player in in_order[max(room, 0) :] if player in waiting]


def next_to_sit(state: State) -> list[int]:
    """The entries without a seat, except those that would take the place of someone who replied earlier."""
    room, awaited = room_for(state), set(expected(state))
    if room is None or not awaited:
        return list(state.unseated)
    ahead, count = {}, 0
    for player in state.replies:
        ahead[player] = count
        count += player in awaited
    sitting: list[int] = []
    for entry in state.unseated:
        if len(state.seats) + len(sitting) + ahead.get(state.entries[entry].player, count) < room:
            sitting.append(entry)
    return sitting
