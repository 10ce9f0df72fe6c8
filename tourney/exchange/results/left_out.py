"""What was left out of a table of results, worded so that a column of totals does not sound like a loss."""

from collections import Counter
from collections.abc import Sequence

from tourney.exchange.results.records import PastNight
from tourney.formats.reading import LeftOut, left_out_notes
from tourney.formats.tables import TextTable
from tourney.text import _, listed, ngettext

_FEWEST_CELLS = 4
"""Fewer are all quoted."""


def on_left_out(table: TextTable, cells: Sequence[LeftOut]) -> list[str]:
    """A whole column goes by its heading, and other cells by examples."""
    unused = {(cell.line, cell.column) for cell in cells}
    headings = {}
    for column, count in sorted(Counter(cell.column for cell in cells).items()):
        if count >= _FEWEST_CELLS:
            filled = [row for row in table.rows if any(map(str.isalnum, row[column]))]
            is_whole = all((row.line, column) in unused for row in filled[1:])
            if filled and is_whole and (filled[0].line, column) not in unused:
                headings[column] = f'"{filled[0][column][:40]}"'
    notes = left_out_notes(cell for cell in cells if cell.column not in headings)
    if headings:
        whole = ngettext(
            "The column {headings} was left out.",
            "The columns {headings} were left out.",
            len(headings),
            headings=listed(headings.values()),
        )
        notes.insert(0, whole)
    return notes


def on_lost_costs(nights: Sequence[PastNight]) -> list[str]:
    """A night keeps what was paid only if it is known for everyone."""
    unpriced, partial = [], []
    for night in nights:
        stated = [each.spent is not None or each.buy_in is not None for each in night.finishers]
        if any(stated) and not all(stated):
            partial.append(night.title)
        elif any(stated) and not night.has_costs:
            unpriced.append(night.title)
    notes = []
    if unpriced:
        notes.append(
            _("Buy-ins are left out where a rebuy or add-on has no price: {nights}.", nights=listed(unpriced))
        )
    if partial:
        notes.append(
            _("Buy-ins are left out where some players have none: {nights}.", nights=listed(partial))
        )
    return notes
