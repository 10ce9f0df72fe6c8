"""The columns of the table of levels, and what typing in each one does."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from tourney.cards.games import GAME_NAMES, LIMIT_NAMES
from tourney.errors import Refused
from tourney.floor.model.chips import ChipSet
from tourney.floor.model.structure import AnteKind, Level
from tourney.formats.structures.cells import amount_in, blinds_in, minutes_in
from tourney.gui.widgets import Column
from tourney.planning import structure_edits as edits
from tourney.text.names import tidy

T = TypeVar("T")

LONGEST_NOTE = 120
ANTE_PAYERS: dict[AnteKind, str] = {
    "none": "No ante",
    "each": "Each player",
    "big_blind": "Big blind",
    "button": "Button",
}
COLUMNS = [
    Column("Level", 72),
    Column("Starts", 88, "right"),
    Column("Minutes", 76, "right", editable=True),
    Column("Small blind", 100, "right", editable=True),
    Column("Big blind", 100, "right", editable=True),
    Column("Ante", 96, "right", editable=True),
    Column("Ante from", 104, choices=list(ANTE_PAYERS.values())),
    Column("Game", 128, choices=list(GAME_NAMES.values())),
    Column("Limit", 88, choices=list(LIMIT_NAMES.values())),
    Column("Note", 150, stretch=True, editable=True),
]


def whole_minutes(text: str) -> int:
    minutes = minutes_in(text)
    if minutes.denominator != 1:
        raise Refused(f'A level lasts whole minutes, which "{text}" is not.')
    return int(minutes)


def edited(level: Level, title: str, text: str, chips: ChipSet) -> Level:
    match title:
        case "Minutes":
            return replace(level, minutes=whole_minutes(text))
        case "Small blind" | "Big blind":
            return _with_blind(level, title, text)
        case "Ante":
            return edits.with_ante(level, amount_in(text))
        case "Ante from":
            return edits.with_ante_kind(level, _key_of(ANTE_PAYERS, text), chips)
        case "Game":
            return replace(level, game=_key_of(GAME_NAMES, text))
        case "Limit":
            return replace(level, limit=_key_of(LIMIT_NAMES, text))
    if len(text) > LONGEST_NOTE:
        raise Refused(f"A note can have {LONGEST_NOTE} letters at most.")
    return replace(level, note=tidy(text))


def _with_blind(level: Level, title: str, text: str) -> Level:
    """`300/600` sets both. One blind that passes the other takes it along, so either may be typed first."""
    if "/" in text:
        small, big, *ante = blinds_in(text)
        level = edits.with_blinds(level, small, big)
        return edits.with_ante(level, ante[0]) if ante else level
    amount = amount_in(text)
    if title == "Small blind":
        return edits.with_blinds(level, amount, level.big_blind if amount <= level.big_blind else 2 * amount)
    return edits.with_blinds(level, level.small_blind if level.small_blind <= amount else amount // 2, amount)


def _key_of(names: Mapping[T, str], text: str) -> T:
    return next(key for key, name in names.items() if name == text)
