"""The sheet for the door."""

from tourney.floor.figures.results import lines
from tourney.floor.model.state import State
from tourney.sheets.blocks import Text
from tourney.sheets.job import Job
from tourney.sheets.seating import by_name, seat_cells
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetTable

_SPARE_LINES, _FEWEST_LINES = 6, 24


def sign_in(job: Job) -> Sheet:
    state = job.state
    columns = [
        Column("No.", "right"),
        Column("Player", grow=1, least=12),
        Column("Table", "right", grow=0.05),
        Column("Seat", "right"),
        Column("Paid", "right", least=5),
        Column("Signature", grow=1, least=16),
    ]
    known = [_row(state, entry) for entry in by_name(state, state.latest.values())]
    spare = max(_SPARE_LINES, max(_FEWEST_LINES, state.settings.expected_players or 0) - len(known))
    rows = [[f"{n:,}", *row, ""] for n, row in enumerate(known + [[""] * 4] * spare, 1)]
    price = f"Entry is {state.money(state.settings.price('entry').total)} for {state.settings.stack:,} chips."
    return Sheet(
        Section("Sign-in", [Text(price), SheetTable(columns, rows, write_in=True)], one_page=len(rows) < 30)
    )


def _row(state: State, entry: int) -> list[str]:
    line = lines(state)[state.entries[entry].player]
    paid = f"owes {state.money(line.owes)}" if line.owes > 0 else state.money(line.paid_in)
    return [state.name_of(entry), *seat_cells(state, entry), paid]
