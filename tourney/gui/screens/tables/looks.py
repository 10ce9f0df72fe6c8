"""What a table shows, as values that can be compared: one that looks the same is not drawn again."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tourney.floor.actions import balancing
from tourney.floor.figures import button
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State, Table
from tourney.gui.widgets.theme import Tone
from tourney.words import counted

Standing = Literal["free", "dead", "playing", "absent", "penalised", "moved"]


class SeatLook(NamedTuple):
    number: int
    standing: Standing
    name: str
    detail: str
    pinned: bool
    disc: str
    """D, SB or BB; d for a button that was drawn and is not being tracked."""
    asked: bool | None
    """While the director is asked for a seat, whether this one would do."""


class TableLook(NamedTuple):
    number: int
    name: str
    news: str
    tone: Tone
    seats: tuple[SeatLook, ...]


def table_look(state: State, table: Table, accepts: Callable[[Seat], bool] | None) -> TableLook:
    discs = _discs(table)
    seats = tuple(
        _seat_look(state, table, n, discs.get(n, ""), accepts(Seat(table.number, n)) if accepts else None)
        for n in range(1, table.layout.size + 1)
    )
    return TableLook(table.number, table.layout.name, *_news(state, table), seats)


def remarks(state: State, entry: int) -> list[str]:
    """What there is to know of a player beyond the name, the most pressing first."""
    known = state.entries[entry]
    said = (
        known.penalty_hands and f"Misses {counted(known.penalty_hands, 'hand')}",
        known.absent and "No-show",
        known.counted and f"{known.chips:,}",
        known.pinned and "Pinned",
    )
    return [remark for remark in said if remark]


def _seat_look(state: State, table: Table, number: int, disc: str, asked: bool | None) -> SeatLook:
    entry = table.players.get(number)
    if entry is None:
        dead = number in table.layout.dead
        return SeatLook(number, "dead" if dead else "free", "No seat" if dead else "", "", False, disc, asked)
    detail = next(iter(remarks(state, entry)), "")
    pinned = state.entries[entry].pinned
    return SeatLook(number, _standing(state, entry), state.name_of(entry), detail, pinned, disc, asked)


def _standing(state: State, entry: int) -> Standing:
    known = state.entries[entry]
    if known.penalty_hands:
        return "penalised"
    return "absent" if known.absent else "moved" if entry in state.moves else "playing"


def _discs(table: Table) -> dict[int, str]:
    positions = button.next_hand(table)
    if positions is None:
        return {}
    if not table.tracked:
        return {table.button: "d"} if table.button in table.players else {}
    small = {positions.small: "SB"} if positions.small in table.players else {}
    return {**small, positions.big: "BB", positions.button: "D"}


def _news(state: State, table: Table) -> tuple[str, Tone]:
    pending = balancing.suggestion(state)
    if pending and pending.kind == "break" and pending.table == table.number:
        return "Breaks now", "attention"
    if pending and pending.kind == "final" and pending.to == table.number:
        return "Final table", "attention"
    if pending and table.number in balancing.must_stop(state):
        return "Must stop", "danger"
    if pending and pending.kind == "move" and table.number in (pending.table, pending.to):
        return "Gives one" if table.number == pending.table else "Gets one", "attention"
    return f"{len(table.players)} of {table.capacity}", "quiet"
