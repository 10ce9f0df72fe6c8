"""Where people sit and move to, for the player screen and the phones."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from tourney.text import Language, _, current_language, ngettext

if TYPE_CHECKING:  # the Desk needs seats worded at the start, but not the league that the view brings in
    from tourney.views.public_view import PublicView, Seated

LONGEST_TABLE = 18
MOST_MOVES_IN_FULL = 2
_NAME = "\0"


class AboutPlayer(Struct, frozen=True):
    """A sentence in three parts, so that the name can stand out wherever the language puts it."""

    before: str
    name: str
    after: str


def seat_text(table: str, seat: int) -> str:
    """`Table 2, seat 5`."""
    return _seat_text(table, seat, current_language())


@lru_cache(maxsize=16384)
def _seat_text(table: str, seat: int, _language: Language) -> str:
    """Kept, because a large field's seats are worded again after every bust."""
    if table.isdigit():
        return _("Table {table}, seat {seat}", table=table, seat=seat)
    return _at_named_table(table, seat)


def _at_named_table(table: str, seat: int) -> str:
    """A long name is cut here, so that the seat after it never is."""
    if len(table) > LONGEST_TABLE:
        table = table[: LONGEST_TABLE - 1].rstrip() + "…"
    return _("{table}, seat {seat}", table=table, seat=seat)


def _destination(move: Seated) -> str:
    if move.table.isdigit():
        # Translators: within a sentence, as in "Ana moves to table 2, seat 5".
        return _("table {table}, seat {seat}", table=move.table, seat=move.seat)
    return _at_named_table(move.table, move.seat)


def move_text(view: PublicView, move: Seated) -> AboutPlayer:
    seat = _destination(move)
    if len(view.moves) > MOST_MOVES_IN_FULL:
        return _about(move.name, _("{name} to {seat}", name=_NAME, seat=seat))
    if move.name in view.newcomers:
        return _about(move.name, _("{name} sits at {seat}", name=_NAME, seat=seat))
    return _about(move.name, _("{name} moves to {seat}", name=_NAME, seat=seat))


def next_waiting(view: PublicView) -> AboutPlayer | None:
    if not view.waiting:
        return None
    sentence = ngettext(
        "{name} is next of {count} waiting",
        "{name} is next of {count} waiting",
        len(view.waiting),
        name=_NAME,
    )
    return _about(view.waiting[0], sentence)


def _about(name: str, sentence: str) -> AboutPlayer:
    before, _slot, after = sentence.partition(_NAME)
    return AboutPlayer(before, name, after)
