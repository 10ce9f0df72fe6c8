"""Who sits where: lists for the wall, cards for the seats, and slips for those who move."""

import re
from collections.abc import Iterable

from tourney.errors import Refused
from tourney.floor.actions.seating import in_breaking_order
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State, Table
from tourney.sheets.blocks import Beside, Facts, Heading, Space, Text
from tourney.sheets.cards import Cards
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text.names import search_key

_NOT_DRAWN = "Seats have not been drawn yet."
_BLANK = "____"
_CARDS_A_PAGE = 10
_MOST_IN_ONE_COLUMN = 30


def seating(job: Job) -> Sheet:
    state = job.state
    sections = {"tables": _by_table(state), "names": _by_name(state)}
    return Sheet(*(sections[part] for part in job.wants(*sections)), notes=[_NOT_DRAWN] * (not state.drawn))


def seat_cards(job: Job) -> Sheet:
    """In the order of the seats, so that the cut cards can be dealt round the room."""
    state = job.state
    entries = _chosen(job, [*sorted(state.seats, key=state.seats.__getitem__), *state.unseated], "still in")
    cards = [_card(job, state.name_of(entry), state.seats.get(entry)) for entry in entries]
    notes = ["Cards of players who have no seat yet are left blank."] * (
        not state.seats.keys() >= set(entries)
    )
    return _cut_out("Seat cards", cards or [_card(job, "", None)] * _CARDS_A_PAGE, notes)


def move_slips(job: Job) -> Sheet:
    """In the order of the seats left, so that each table's slips lie together."""
    state = job.state
    moves = {entry: move for entry, move in state.moves.items() if state.seats.get(entry) == move.to}
    entries = _chosen(job, sorted(moves, key=lambda entry: moves[entry].origin or Seat(0, 0)), "being moved")
    if not entries:
        blank = _card(job, "", None, f"Please move from table {_BLANK}, seat {_BLANK} to")
        return _cut_out(
            "Move slips", [blank] * _CARDS_A_PAGE, ["Nobody is being moved, so the slips are blank."]
        )
    slips = [_card(job, state.name_of(e), moves[e].to, _request(state, moves[e].origin)) for e in entries]
    return _cut_out("Move slips", slips, [])


def by_name(state: State, entries: Iterable[int]) -> list[int]:
    """Alphabetical, whatever the case and accents, with `Player 9` before `Player 10`."""

    def key(entry: int) -> str:
        return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(6), search_key(state.name_of(entry)))

    return sorted(entries, key=key)


def seat_cells(state: State, entry: int) -> list[str]:
    """The table and the seat."""
    seat = state.seats.get(entry)
    return [state.tables[seat.table].layout.name or str(seat.table), str(seat.number)] if seat else ["", ""]


def _by_table(state: State) -> Section:
    tables = [[_table(state, table)] for table in state.open_tables]
    blocks: list[Block] = [Beside(tables, min(len(tables), 2 if len(tables) <= 6 else 3))]
    if not state.drawn:
        blocks = [Text(_NOT_DRAWN)]
    elif state.unseated:
        rows = [[str(place), state.name_of(entry)] for place, entry in enumerate(state.unseated, 1)]
        blocks += [
            Heading("Waiting list"),
            SheetTable([Column("No.", "right"), Column("Player", grow=1)], rows),
        ]
    if state.drawn and len(tables) > 1:
        order = ", ".join(str(table.number) for table in in_breaking_order(state, state.open_tables))
        blocks.append(Facts([("Tables break in this order", order)]))
    return Section("Seating by table", blocks, one_page=len(tables) <= 15)


def _table(state: State, table: Table) -> SheetTable:
    rows = []
    for number in range(1, table.layout.size + 1):
        button = "button" * (number == table.button and (table.tracked or not state.started))
        if entry := table.players.get(number):
            rows.append(SheetRow([str(number), state.name_of(entry), button]))
        else:
            rows.append(
                SheetRow([str(number), "not in use" if number in table.layout.dead else "–", button], "quiet")
            )
    columns = [
        Column("Seat", "right", bold=True),
        Column(table.title, grow=1),
        Column("", "right", optional=True),
    ]
    return SheetTable(columns, rows, size=1.5 if len(state.open_tables) == 1 else 0.95)


def _by_name(state: State) -> Section:
    waiting = {entry: place for place, entry in enumerate(state.unseated, 1) if state.drawn}
    rows = [
        [
            state.name_of(entry),
            _bagged(state, entry),
            *(["waiting", str(waiting[entry])] if entry in waiting else seat_cells(state, entry)),
        ]
        for entry in by_name(state, state.playing)
    ]
    columns = [
        Column("Player", grow=4),
        Column("Chips", "right", optional=True),
        Column("Table", "right", 0.2, bold=True),
        Column("Seat", "right", bold=True),
    ]
    table = SheetTable(columns, rows, size=1.1, empty="Nobody is playing.")
    return Section("Seating by name", [table], columns=1 + (len(rows) > _MOST_IN_ONE_COLUMN), one_page=True)


def _bagged(state: State, entry: int) -> str:
    """Only overnight: at any other time a count is soon out of date."""
    known = state.entries[entry]
    return f"{known.chips:,}" if known.counted and state.last_hands is not None else ""


def _chosen(job: Job, entries: list[int], described: str) -> list[int]:
    """Everyone, or those whose names begin with the choice; an exact name wins."""
    if not job.choice:
        return entries
    wanted, names = search_key(job.choice), {entry: search_key(job.state.name_of(entry)) for entry in entries}
    exact = [entry for entry in entries if names[entry] == wanted]
    if found := exact or [entry for entry in entries if names[entry].startswith(wanted)]:
        return found
    raise Refused(f'Nobody called "{job.choice}" is {described}.')


def _request(state: State, origin: Seat | None) -> str:
    if origin is None:
        return "Please take your seat at"
    return f"Please move from {state.tables[origin.table].title}, seat {origin.number} to"


def _card(job: Job, name: str, seat: Seat | None, request: str = "") -> list[Block]:
    table, number = (job.state.tables[seat.table].title, seat.number) if seat else (f"Table {_BLANK}", _BLANK)
    return [
        Text(" · ".join(filter(None, (job.club.name, job.state.name))), 0.85, quiet=True, align="centre"),
        Space(0.5),
        Text(name or _BLANK * 5, 1.9, bold=bool(name), align="centre"),
        Text(request, align="centre"),
        Text(f"{table} · Seat {number}", 2.3, align="centre", one_line=len(table) < 20),
    ]


def _cut_out(title: str, cards: list[list[Block]], notes: list[str]) -> Sheet:
    return Sheet(Section(title, [Cards(cards, across=2, down=_CARDS_A_PAGE // 2)], bare=True), notes=notes)
