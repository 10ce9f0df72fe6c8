"""Structures from any file or pasted text, and back out in a form that reads the same."""

import json
from pathlib import Path

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions.action import Context
from tourney.floor.actions.clock_actions import edit_structure
from tourney.floor.actions.settings_actions import change_setup
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Setup
from tourney.floor.model.state import State
from tourney.floor.model.structure import Structure, checked
from tourney.formats.finding import Source
from tourney.formats.reading import Choices, parse_columns, refuse_doubts
from tourney.formats.structures.choosing import preview
from tourney.formats.structures.level_json import levels_json
from tourney.formats.structures.level_table import level_table
from tourney.formats.structures.roles import ROLES
from tourney.formats.structures.rows import ReadStructure
from tourney.formats.tables import write_table
from tourney.planning.structure_edits import in_place_of
from tourney.safe_write import write_whole
from tourney.text import _, ngettext

__all__ = [
    "ReadStructure",
    "parse_structure",
    "preview_file",
    "preview_text",
    "read_structure",
    "write_structure",
]


def read_structure(path: Path, choices: Choices | None = None) -> ReadStructure:
    """Refuses the file if anything is in doubt or unread: a structure with a level missing looks fine."""
    return _whole(preview(Source.of_file(path), choices or Choices()), f"{path.name}: ")


def choices_of(columns: str, table: int | None) -> Choices:
    """From the command line, where tables count from 1."""
    return Choices(table and table - 1, columns=parse_columns(columns, ROLES))


def parse_structure(text: str) -> ReadStructure:
    return _whole(preview_text(text), "")


def preview_file(path: Path) -> ReadStructure:
    """The levels that can be read, with a fault for each row that cannot."""
    return preview(Source.of_file(path), Choices())


def preview_text(text: str) -> ReadStructure:
    return preview(Source(text), Choices())


def use_structure(state: State, ctx: Context, read: ReadStructure) -> list[Event]:
    """The action that gives a tournament its levels, with any rotation that turns within them."""
    levels = in_place_of(state.levels, read.levels)
    if not read.games:
        return edit_structure(state, ctx, levels)
    settings = replace(state.settings, games=read.games, games_change=read.change)
    return change_setup(state, ctx, Setup(settings, tuple(levels)))


def _whole(read: ReadStructure, source: str) -> ReadStructure:
    try:
        if read.faults and not (read.account.doubts and read.levels):
            raise Refused(_first_fault(read.faults))
        refuse_doubts(read.account)
    except Refused as refusal:
        raise Refused(source + str(refusal)) from refusal
    checked(read.levels)
    return read


def _first_fault(faults: tuple[str, ...]) -> str:
    if len(faults) == 1:
        return faults[0]
    # Translators: {fault} is a sentence without its full stop.
    return ngettext(
        "{fault} ({count} more row cannot be read either).",
        "{fault} ({count} more rows cannot be read either).",
        len(faults) - 1,
        fault=faults[0].removesuffix("."),
    )


def write_structure(levels: Structure, path: Path) -> None:
    """As .csv, .xlsx or .json, by the name."""
    if path.suffix.lower() == ".json":
        write_whole(path, json.dumps({"levels": levels_json(levels)}, indent=2).encode() + b"\n")
    elif path.suffix.lower() in (".csv", ".xlsx"):
        write_table(level_table(levels), path, "Structure")
    else:
        raise Refused(_("The name {file} must end in .csv, .xlsx or .json.", file=path.name))
