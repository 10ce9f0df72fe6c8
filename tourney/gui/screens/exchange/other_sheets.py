"""The roster, the blinds and the prizes that a league's workbook holds beside its results."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tourney.club.payout_files import with_parts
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
from tourney.money.payouts import PayoutPlan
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
    for table in with_parts(tables[:_MOST_TRIED]):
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


class SheetOpener:
    """Blinds and prizes are kept under the file's name, and make one preset in whichever order they come."""

    def __init__(self, app: PanelHost, file: str) -> None:
        self._app, self._name = app, PurePath(file).stem[: LONGEST_NAME - 4]
        self._preset = ""
        self._prizes: PayoutPlan | None = app.club.payout_tables.get(self._name)

    def open(self, sheet: OtherSheet, closed: Callable[[], object]) -> None:
        if sheet.kind == "players":
            names.show_list(self._app, sheet.source).on_close = closed
        elif sheet.kind == "prizes":
            TablesPanel(self._app, self._keep_prizes).show_text(self._name, str(sheet.source.content))
        else:
            to = structure_import.Destination(self._keep_blinds, ())
            structure_import.show_file(self._app, sheet.source, to)

    def _keep_prizes(self, table: str) -> None:
        self._prizes = self._app.club.payout_tables.get(table)
        if self._preset:
            self._save(self._app.club.presets.get(self._preset))

    def _keep_blinds(self, read: ReadStructure) -> None:
        presets, name = self._app.club.presets, self._name
        taken = {search_key(preset.name) for preset in presets.listed()}
        self._preset = next(
            each
            for each in (name, *(f"{name} {n}" for n in range(2, len(taken) + 3)))
            if search_key(each) not in taken
        )
        settings = replace(presets.get().settings, games=read.games, games_change=read.change)
        self._save(Setup(settings, read.levels))

    def _save(self, setup: Setup) -> None:
        settings = replace(setup.settings, payouts=self._prizes or setup.settings.payouts)
        self._app.club.presets.save(self._preset, replace(setup, settings=settings))
        self._app.toast(_('Saved as the preset "{name}".', name=self._preset))
