"""Where people sit and move to, for the player screen and the phones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from tourney.text import _, ngettext, pgettext
from tourney.text.seats import seat_in_sentence

if TYPE_CHECKING:  # the Desk needs seats worded at the start, but not the league that the view brings in
    from tourney.views.public_records import PublicView, Seated

MOST_MOVES_IN_FULL = 2
_NAME = "\0"


class AboutPlayer(Struct, frozen=True):
    """A sentence in three parts, so that the name can stand out wherever the language puts it."""

    before: str
    name: str
    after: str


def move_text(view: PublicView, move: Seated) -> AboutPlayer:
    seat = seat_in_sentence(view.table_to_name(move), move.seat)
    if move.name in view.staying:
        return _about(move.name, _("{name} stays in {seat}", name=_NAME, seat=seat))
    if len(view.moves) > MOST_MOVES_IN_FULL:
        return _about(move.name, _("{name} to {seat}", name=_NAME, seat=seat))
    if move.name in view.newcomers and view.table_to_name(move):
        return _about(move.name, pgettext("with a table", "{name} sits at {seat}", name=_NAME, seat=seat))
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
