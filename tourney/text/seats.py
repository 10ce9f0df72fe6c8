"""How a seat is said. `table` is a table's number or name, or empty where there is only one table."""

from functools import lru_cache

from tourney.text import Language, _, current_language

LONGEST_TABLE = 18


def seat_label(table: str, seat: int) -> str:
    """Standing alone: `Table 2, seat 5`, or `Seat 5`."""
    return _seat_label(table, seat, current_language())


@lru_cache(maxsize=16384)
def _seat_label(table: str, seat: int, _language: Language) -> str:
    """Kept, because a large field's seats are worded again after every bust."""
    if not table:
        return _("Seat {seat}", seat=seat)
    if table.isdigit():
        return _("Table {table}, seat {seat}", table=table, seat=seat)
    return _at_named_table(table, seat)


def seat_in_sentence(table: str, seat: int) -> str:
    """`table 2, seat 5`, or `seat 5`."""
    if not table:
        # Translators: within a sentence, as in "Ana moves to seat 5".
        return _("seat {seat}", seat=seat)
    if table.isdigit():
        # Translators: within a sentence, as in "Ana moves to table 2, seat 5".
        return _("table {table}, seat {seat}", table=table, seat=seat)
    return _at_named_table(table, seat)


def _at_named_table(table: str, seat: int) -> str:
    """A long name is cut here, so that the seat after it never is."""
    if len(table) > LONGEST_TABLE:
        table = table[: LONGEST_TABLE - 1].rstrip() + "…"
    return _("{table}, seat {seat}", table=table, seat=seat)
