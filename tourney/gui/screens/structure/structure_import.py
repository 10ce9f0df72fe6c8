"""Bringing a structure in, with a preview, and taking one out as a file or a preset."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tourney.errors import Refused
from tourney.floor.model.chips import ChipSet
from tourney.formats.finding import Source
from tourney.formats.reading import Account, Choices
from tourney.formats.structures.choosing import preview
from tourney.formats.structures.roles import ROLES
from tourney.formats.structures.structure_files import (
    ReadStructure,
    preview_text,
    use_structure,
    write_structure,
)
from tourney.gui.screens.structure.preview import LevelList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Form, TextBox, px
from tourney.gui.widgets.table_view import TableView
from tourney.planning.structure_warnings import cautions
from tourney.text import Message, _, ngettext

_HINT = Message("Paste from a spreadsheet or a web page, or type a level a line:")
# What the reader of structures understands, whatever the window's language.
_EXAMPLE = "25/50\n50/100\nbreak 10\n100/200/200"
_NO_REMARKS = Message("What was found, and any row that cannot be read, is listed here.")


class Destination(NamedTuple):
    """What takes the levels, and the chips that they will be played with."""

    use: Callable[[ReadStructure], object]
    chips: ChipSet


def _open_tournament(app: PanelHost) -> Destination:
    return Destination(
        lambda read: app.act(use_structure, read), app.require_tournament().state.settings.chips
    )


class _Preview:
    """The file with the role of each column, beside the levels as read and what was assumed."""

    def __init__(self, app: PanelHost, title: str, source: Source, to: Destination) -> None:
        self._to, self._read, self._source = to, ReadStructure(()), source
        self.panel = app.panel(title, width=1180, tall=True)
        self.left, right = Box(self.panel.body), Box(self.panel.body)
        self.left.place(relwidth=0.56, relheight=1)
        right.place(relx=0.58, relwidth=0.42, relheight=1)
        self._file = TableView(self.left, ROLES, self._reread)
        self._remarks = TextBox(right, lines=5, style="small", read_only=True)
        self._remarks.pack(side="bottom", fill="x", pady=(px(8), 0))
        self._levels = LevelList(right, _("The levels will show here."))
        self._levels.pack(fill="both", expand=True)
        self._use = self.panel.confirm_with(_("Use these levels"), self._confirm)

    def read_text(self, text: str) -> None:
        self._source, self._file.choices = Source(text), Choices()
        if text.strip():
            self._reread()
        else:
            self.show(ReadStructure(()))

    def _reread(self) -> None:
        try:
            self.show(preview(self._source, self._file.choices))
        except Refused as refusal:
            # The encoding stays on offer, as a wrong one may be the cause.
            account = Account(encoding=self._file.choices.encoding)
            self.show(ReadStructure((), faults=(str(refusal),), account=account))

    def show(self, read: ReadStructure) -> None:
        self._read, chips = read, self._to.chips
        self._file.show(read.account)
        self._file.pack(side="bottom", fill="both", expand=True)
        self._levels.show_levels(read.levels, chips)
        breaks = sum(level.is_break for level in read.levels)
        found = []
        if read.levels:
            levels_text = ngettext("{count} level", "{count} levels", len(read.levels) - breaks)
            breaks_text = ngettext("{count} break", "{count} breaks", breaks)
            # Translators: "12 levels and 2 breaks."
            found.append(_("{levels} and {breaks}.", levels=levels_text, breaks=breaks_text))
        warnings = [caution.text for caution in cautions(read.levels, chips)]
        doubts = [doubt.text for doubt in read.account.doubts]
        remarks = [*doubts, *read.faults, *found, *read.notes, *warnings]
        self._remarks.set("\n".join(remarks) or str(_NO_REMARKS))
        if read.faults and read.levels:
            skipping = ngettext(
                "Use them without {count} unread row",
                "Use them without {count} unread rows",
                len(read.faults),
            )
            self._use.set(skipping, "attention")
        elif doubts:
            self._use.set(_("Use these levels"), "attention")
        else:
            self._use.set(_("Use these levels"), "go")
        if read.levels:
            self._use.allow(None)
        else:
            self._use.allow(_("There are no levels to use yet."))

    def _confirm(self) -> None:
        self._to.use(self._read)


def open_file(app: PanelHost) -> None:
    _choose_file(app, _open_tournament(app))


def _choose_file(app: PanelHost, to: Destination, chosen: Callable[[], object] = lambda: None) -> None:
    kinds = {_("Structures"): ".csv .xlsx .xls .ods .tsv .txt .md .json .xml .html .htm .yaml .yml .toml"}
    path = app.files.to_open(_("Open a structure"), kinds)
    if path:
        chosen()
        app.background.run(
            lambda _progress: _opened(path),
            lambda opened: _Preview(app, path.name, opened[0], to).show(opened[1]),
            _("Reading"),
        )


def show_file(app: PanelHost, source: Source, to: Destination) -> None:
    _Preview(app, source.name, source, to).show(preview(source, Choices()))


def _opened(path: Path) -> tuple[Source, ReadStructure]:
    source = Source.of_file(path)
    return source, preview(source, Choices())


def paste(app: PanelHost, to: Destination | None = None) -> None:
    to = to or _open_tournament(app)
    shown = _Preview(app, _("Paste a structure"), Source(""), to)
    instead = partial(_choose_file, app, to, partial(app.root.after_idle, shown.panel.close))
    shown.panel.add_button(_("Open a structure file"), instead, closes=False)

    def reread() -> None:
        shown.read_text(box.get())

    hint = "\n".join([str(_HINT), _EXAMPLE])
    box = shown.panel.first_field = TextBox(shown.left, lines=6, hint=hint, on_change=reread)
    with suppress(tk.TclError, Refused):  # the clipboard may be empty, or hold something else
        copied = app.root.clipboard_get()
        if preview_text(copied).levels:
            box.set(copied)
    box.pack(fill="x", pady=(0, px(8)))
    reread()


def export(app: PanelHost) -> None:
    state = app.require_tournament().state
    name = re.sub(r"[^\w -]", "", state.name)[:60].strip()
    kinds = {_("CSV"): ".csv", _("Excel"): ".xlsx", _("JSON"): ".json"}
    # Translators: a file's name.
    stem = _("{tournament} structure", tournament=name).strip()
    path = app.files.to_save(_("Export the structure"), f"{stem}.csv", kinds)
    if path:
        write_structure(state.levels, path)
        app.toast(_("Saved {file}.", file=path.name))


def save_preset(app: PanelHost) -> None:
    tournament = app.require_tournament()
    panel = app.panel(
        _("Save as a preset"), _("It keeps the levels, chips, prices and prizes, for new tournaments.")
    )
    form = Form(panel.body)
    form.pack(fill="x")
    name = form.entry(
        _("Name"), tournament.state.name, note=_("A preset of yours with this name is replaced.")
    )

    def save() -> None:
        name.read(lambda text: app.club.presets.save(text, tournament.setup))
        app.toast(_('Saved the preset "{name}".', name=name.get()))

    panel.confirm_with(_("Save"), save)
