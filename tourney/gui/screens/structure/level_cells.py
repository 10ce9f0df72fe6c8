"""The columns of the table of levels, and what typing in each one does."""

from collections.abc import Mapping
from typing import TypeVar, cast

from msgspec.structs import replace

from tourney.cards.games import GAME_NAMES, LIMIT_NAMES
from tourney.errors import Refused
from tourney.floor.model.chips import ChipSet, chips_text
from tourney.floor.model.structure import AnteKind, Level
from tourney.formats.structures.cells import amount_in, blinds_in, minutes_in
from tourney.gui.widgets import Column
from tourney.planning import structure_edits as edits
from tourney.text import Message, _, ngettext
from tourney.text.labels import Labels
from tourney.text.names import tidy

Key = TypeVar("Key", bound=str)

LONGEST_NOTE = 120
ANTE_PAYERS = Labels[AnteKind](
    {
        "none": Message("No ante"),
        "each": Message("Each player"),
        "big_blind": Message("Big blind"),
        "button": Message("Button", "dealer button"),
    }
)


def usual_break_note() -> str:
    """What a column of notes must be wide enough for."""
    return _("Colour up the {chips}", chips=chips_text(100))


def level_columns() -> list[Column]:
    return [
        Column(_("Level"), 72, fits=[_("Break")]),
        Column(_("Starts"), 88, "right"),
        Column(_("Minutes"), 76, "right", editable=True, key="minutes"),
        Column(_("Small blind"), 100, "right", editable=True, key="small_blind"),
        Column(_("Big blind"), 100, "right", editable=True, key="big_blind"),
        Column(_("Ante"), 96, "right", editable=True, key="ante"),
        Column(_("Who antes"), 104, choices=_as_choices(ANTE_PAYERS), key="ante_kind"),
        Column(_("Game"), 128, choices=_as_choices(GAME_NAMES), key="game"),
        Column(_("Limit"), 88, choices=_as_choices(LIMIT_NAMES), key="limit"),
        Column(_("Note"), 150, stretch=True, editable=True, key="note", fits=[usual_break_note()]),
    ]


def whole_minutes(text: str) -> int:
    minutes = minutes_in(text)
    if minutes.denominator != 1:
        raise Refused(_('A level lasts whole minutes, which "{text}" is not.', text=text))
    return int(minutes)


def edited(level: Level, column: str, text: str, chips: ChipSet) -> Level:
    """`column` is a column's key. Where it has choices, `text` is the key of one."""
    match column:
        case "minutes":
            return replace(level, minutes=whole_minutes(text))
        case "small_blind" | "big_blind":
            return _with_blind(level, column, text)
        case "ante":
            return edits.with_ante(level, amount_in(text))
        case "ante_kind":
            return edits.with_ante_kind(level, cast(AnteKind, text), chips)
        case "game":
            return replace(level, game=text)
        case "limit":
            return replace(level, limit=text)
    if len(text) > LONGEST_NOTE:
        raise Refused(
            ngettext(
                "A note can have {count} letter at most.",
                "A note can have {count} letters at most.",
                LONGEST_NOTE,
            )
        )
    return replace(level, note=tidy(text))


def _with_blind(level: Level, column: str, text: str) -> Level:
    """`300/600` sets both. One blind that passes the other takes it along, so either may be typed first."""
    if "/" in text:
        small, big, *ante = blinds_in(text)
        level = edits.with_blinds(level, small, big)
        if ante:
            return edits.with_ante(level, ante[0])
        return level
    if column == "small_blind":
        small, big = amount_in(text), level.big_blind
        if small > big:
            big = 2 * small
    else:
        small, big = level.small_blind, amount_in(text)
        if small > big:
            small = big // 2
    return edits.with_blinds(level, small, big)


def _as_choices(names: Mapping[Key, str]) -> dict[str, str]:
    return {str(key): name for key, name in names.items()}
