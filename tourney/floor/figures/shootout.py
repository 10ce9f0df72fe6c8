"""A shootout's rounds: who played whom, who goes on, and the places of those who lost."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from tourney.floor.model.derived import derived
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State, Table


class Match(Struct, frozen=True):
    """One table in one round. Table 0 holds those who had no seat."""

    table: int
    standing: tuple[int, ...]
    """The entries that are still in it; in the end, its winner."""
    losers: tuple[int, ...]

    @property
    def is_bye(self) -> bool:
        return len(self.standing) == 1 and not self.losers

    @property
    def winner(self) -> int | None:
        if len(self.standing) == 1:
            return self.standing[0]
        return None


def round_number(state: State) -> int:
    return len(state.rounds) + 1


@derived
def rounds(state: State) -> list[list[Match]]:
    """Those played and the one in play, each by table."""
    by_seat = sorted(state.seats, key=lambda entry: state.seats[entry])
    now = {entry: state.seats[entry].table for entry in by_seat}
    return [_matches(state, index, standing) for index, standing in enumerate([*state.rounds, now])]


def _matches(state: State, index: int, table_of: dict[int, int]) -> list[Match]:
    standing: dict[int, list[int]] = {}
    losers: dict[int, list[int]] = {}
    for entry, table in table_of.items():
        if entry in state.entries:
            standing.setdefault(table, []).append(entry)
    for bust in state.busts:
        if bust.round != index or bust.rebuy or not bust.seat:
            continue
        if bust.won_table:
            standing.setdefault(bust.seat.table, []).append(bust.entry)
        else:
            losers.setdefault(bust.seat.table, []).append(bust.entry)
    return [
        Match(table, tuple(standing.get(table, ())), tuple(losers.get(table, ())))
        for table in sorted(standing | losers)
    ]


def tables_playing(state: State) -> list[Table]:
    return [table for table in state.open_tables if len(table.players) > 1]


def is_last_round(state: State) -> bool:
    return len(rounds(state)[-1]) <= 1


def more_rounds_to_come(state: State) -> bool:
    """Of any tournament, so that a rule for ordinary ones can ask."""
    if not state.settings.is_shootout or state.finished:
        return False
    if not state.drawn:
        return max(len(state.playing), state.settings.expected_players or 0) > state.settings.seats
    return not is_last_round(state)


def round_is_over(state: State) -> bool:
    return state.started and state.drawn and more_rounds_to_come(state) and not tables_playing(state)


def has_won_table(state: State, entry: int) -> bool:
    seat = state.seats.get(entry)
    return more_rounds_to_come(state) and seat is not None and len(state.tables[seat.table].players) == 1


def byes_had(state: State, entry: int) -> int:
    matches = (match for each in rounds(state) for match in each if entry in match.standing)
    return sum(match.is_bye or not match.table for match in matches) + (entry in state.unseated)


def still_to_lose(state: State) -> int:
    """How many will yet join this round's losers, and share their place."""
    if not more_rounds_to_come(state) or state.deal:
        return 0
    return sum(len(table.players) - 1 for table in tables_playing(state))


def loser_ranks(state: State) -> Iterator[tuple[int, list[int]]]:
    """Best first. A round's losers tie, except at the last table, where the order of busts counts."""
    placed = [
        bust for bust in state.out.values() if state.latest[state.entries[bust.entry].player] == bust.entry
    ]
    order = {bust.id: index for index, bust in enumerate(state.busts)}
    placed.sort(key=lambda bust: (bust.round, bust.won_table, order[bust.id]), reverse=True)
    now, last_table = len(state.rounds), is_last_round(state)

    def tie(bust: Bust) -> tuple[int, bool, int]:
        if last_table and bust.round == now:
            return bust.round, False, bust.tie
        return bust.round, bust.won_table, 0

    place, to_come = len(state.playing) + 1, still_to_lose(state)
    for (index, _won_table, _tie), busts in groupby(placed, key=tie):
        tied = [bust.entry for bust in busts][::-1]
        if index == now:
            yield place - to_come, tied
        else:
            yield place, tied
        place += len(tied)


def lost_this_round(state: State, entry: int) -> bool:
    bust = state.out.get(entry)
    return bust is not None and bust.round == len(state.rounds) and not bust.won_table
