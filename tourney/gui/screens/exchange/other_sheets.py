"""The roster, the blinds and the prizes that a league's workbook holds beside its results."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tourney.club.payout_tables import read_table
from tourney.errors import Refused
from tourney.exchange.name_lists import read_people
from tourney.floor.model.settings import Setup
from tourney.formats.finding import Source
from tourney.formats.reading import Choices
from tourney.formats.structures.choosing import preview
from tourney.formats.structures.rows import ReadStructure
from tourney.formats.tables import TextTable
from tourney.gui.screens.exchange import names
from tourney.gui.screens.money.tables_panel import TablesPanel, as_pasted
from tourney.gui.screens.structure import structure_import
from tourney.gui.shell.hosts import PanelHost
from tourney.text import _
from tourney.text.names import LONGEST_NAME, search_key

Kind = Literal["blinds", "prizes", "players"]
_OF_PLAYERS = re.compile(r"(?i)roster|players|members|spieler|mitglieder|j[ou]gadores|miembros")
_MOST_TRIED = 12


class OtherSheet(NamedTuple):
    kind: Kind
    source: Source


def other_sheets(tables: Sequence[TextTable]) -> list[OtherSheet]:
    """The first of each kind."""
    found: dict[Kind, OtherSheet] = {}
    for table in tables[:_MOST_TRIED]:
        source = Source(as_pasted(table), (table.sheet or table.title)[:40])
        kind = _kind_of(source, as_pasted(table))
        if kind:
            found.setdefault(kind, OtherSheet(kind, source))
    return list(found.values())


def _kind_of(source: Source, text: str) -> Kind | None:
    with suppress(Refused):
        read_table(text)
        return "prizes"
    with suppress(Refused):
        read = preview(source, Choices())
        if len(read.levels) > 2 and not read.account.doubts:
            return "blinds"
    with suppress(Refused):
        people = read_people(source, Choices()).names
        if any(each.contact for each in people) or (people and _OF_PLAYERS.search(source.name)):
            return "players"
    return None


def open_sheet(app: PanelHost, sheet: OtherSheet, file: str, closed: Callable[[], object]) -> None:
    """Blinds and prizes are kept under the file's name."""
    name = PurePath(file).stem[: LONGEST_NAME - 4]
    if sheet.kind == "players":
        names.show_list(app, sheet.source).on_close = closed
    elif sheet.kind == "prizes":
        TablesPanel(app, lambda _name: None).show_text(name, str(sheet.source.content))
    else:
        to = structure_import.Destination(partial(_keep_as_preset, app, name), ())
        structure_import.show_file(app, sheet.source, to)


def _keep_as_preset(app: PanelHost, name: str, read: ReadStructure) -> None:
    presets = app.club.presets
    taken = {search_key(preset.name) for preset in presets.listed()}
    name = next(
        each
        for each in (name, *(f"{name} {n}" for n in range(2, len(taken) + 3)))
        if search_key(each) not in taken
    )
    settings = replace(presets.get().settings, games=read.games, games_change=read.change)
    presets.save(name, Setup(settings, read.levels))
    app.toast(_('Saved as the preset "{name}".', name=name))
