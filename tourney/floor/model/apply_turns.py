"""How hands are counted, where a level lasts a number of them or the game changes with them."""

from tourney.floor.model.clock import holds_at, last_row, position
from tourney.floor.model.state import ROOM, Clock, State, Turn


def lead_table(state: State) -> int:
    """The table whose hands count for the room: the first that the app runs, or else the first."""
    tables = state.open_tables
    in_the_app = [table for table in tables if table.mode != "off"]
    return next((table.number for table in in_the_app or tables), ROOM)


def deal_hand(state: State, table: int) -> None:
    """From its first hand, a table that the app runs goes through the games at its own pace."""
    if state.settings.games:
        state.turns[table] = state.turn_at(table)


def count_hand(state: State, table: int, at: int) -> None:
    if not state.counts_hands:
        return
    leads = table in (ROOM, lead_table(state))
    if state.settings.games:
        turn = _after_a_hand(state, table)
        if table in state.turns:
            state.turns[table] = turn
        if leads:
            state.turns[ROOM] = turn
    if leads and state.started:
        _count_for_level(state, at)


def change_game(state: State) -> None:
    """Every table goes on to the room's next game. A hand in progress does not count for it."""
    game = state.turn_at(ROOM).game + 1
    state.turns = {table.number: Turn(game, -1) for table in state.tables.values() if table.hand}
    state.turns[ROOM] = Turn(game)


def hands_in_a_turn(state: State, table: int) -> int:
    """A round is a hand for each player at the table."""
    if isinstance(state.settings.games_change, int):
        return state.settings.games_change
    seated = state.tables.get(table or lead_table(state))
    if seated and seated.players:
        return len(seated.players)
    return min(len(state.playing), state.settings.seats) or state.settings.seats


def _after_a_hand(state: State, table: int) -> Turn:
    turn = state.turn_at(table)
    if turn.hands + 1 >= hands_in_a_turn(state, table):
        return Turn(turn.game + 1)
    return Turn(turn.game, turn.hands + 1)


def _count_for_level(state: State, at: int) -> None:
    row, _elapsed = position(state.levels, state.clock, at, holds_at(state))
    level = state.levels[row]
    if not level.hands:
        return
    played = state.hands_played_in(level) + 1
    state.level_hands = (level.id, played)
    if played >= level.hands and row < last_row(state.levels):
        since = None
        if state.clock.since is not None:
            since = at
        state.clock = Clock(state.levels[row + 1].id, 0, since)
        state.level_hands = (0, 0)
