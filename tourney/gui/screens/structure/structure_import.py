"""Bringing a structure in, with a preview, and taking one out as a file or a preset."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Sequence
from contextlib import suppress

from tourney.errors import Refused
from tourney.floor.actions import clock_actions
from tourney.floor.model.structure import Level
from tourney.formats.structures.structure_files import (
    ReadStructure,
    preview_file,
    preview_text,
    write_structure,
)
from tourney.gui.screens.structure.preview import LevelList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Form, TextBox, px
from tourney.planning.structure_edits import in_place_of
from tourney.planning.structure_warnings import cautions
from tourney.text import Message, _, ngettext

_HINT = Message("Paste from a spreadsheet or a web page, or type a level a line:")
# What the reader of structures understands, whatever the window's language.
_EXAMPLE = "25/50\n50/100\nbreak 10\n100/200/200"
_NO_REMARKS = Message("What was found, and any row that cannot be read, is listed here.")


def use_levels(app: PanelHost, levels: Sequence[Level]) -> None:
    app.act(clock_actions.edit_structure, in_place_of(app.require_tournament().state.levels, levels))


class _Preview:
    """The levels as read, beside the rows that could not be and what was assumed."""

    def __init__(self, app: PanelHost, title: str) -> None:
        self._app, self._read = app, ReadStructure(())
        self.panel = app.panel(title, width=1000, tall=True)
        self.left, right = Box(self.panel.body), Box(self.panel.body)
        self.left.place(relwidth=0.48, relheight=1)
        right.place(relx=0.5, relwidth=0.5, relheight=1)
        self._levels = LevelList(right, _("The levels will show here."))
        self._levels.pack(fill="both", expand=True)
        self._remarks = TextBox(self.left, lines=5, style="small", read_only=True)
        self._use = self.panel.confirm_with(_("Use these levels"), self._confirm)

    def show(self, read: ReadStructure) -> None:
        self._read, settings = read, self._app.require_tournament().state.settings
        self._levels.show_levels(read.levels, settings.chips)
        breaks = sum(level.is_break for level in read.levels)
        found = []
        if read.levels:
            levels_text = ngettext("{count} level", "{count} levels", len(read.levels) - breaks)
            breaks_text = ngettext("{count} break", "{count} breaks", breaks)
            # Translators: "12 levels and 2 breaks."
            found.append(_("{levels} and {breaks}.", levels=levels_text, breaks=breaks_text))
        warnings = [caution.text for caution in cautions(read.levels, settings.chips)]
        self._remarks.set("\n".join([*read.faults, *found, *read.notes, *warnings]) or str(_NO_REMARKS))
        self._remarks.pack(side="bottom", fill="both", expand=len(self.left.winfo_children()) == 1)
        if read.faults and read.levels:
            skipping = ngettext(
                "Use them without {count} unread row",
                "Use them without {count} unread rows",
                len(read.faults),
            )
            self._use.set(skipping, "attention")
        else:
            self._use.set(_("Use these levels"), "go")
        if read.levels:
            self._use.allow(None)
        else:
            self._use.allow(_("There are no levels to use yet."))

    def _confirm(self) -> None:
        use_levels(self._app, self._read.levels)


def open_file(app: PanelHost) -> None:
    path = app.files.to_open(_("Open a structure"), {_("Structures"): ".csv .xlsx .tsv .txt .json"})
    if path:
        app.background.run(
            lambda _progress: preview_file(path),
            lambda read: _Preview(app, path.name).show(read),
            _("Reading"),
        )


def paste(app: PanelHost) -> None:
    preview = _Preview(app, _("Paste a structure"))

    def reread() -> None:
        if not box.get().strip():
            preview.show(ReadStructure(()))
            return
        try:
            preview.show(preview_text(box.get()))
        except Refused as refusal:
            preview.show(ReadStructure((), faults=(str(refusal),)))

    hint = "\n".join([str(_HINT), _EXAMPLE])
    box = preview.panel.first_field = TextBox(preview.left, lines=3, hint=hint, on_change=reread)
    with suppress(tk.TclError, Refused):  # the clipboard may be empty, or hold something else
        copied = app.root.clipboard_get()
        if preview_text(copied).levels:
            box.set(copied)
    reread()
    box.pack(fill="both", expand=True, pady=(0, px(8)))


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
