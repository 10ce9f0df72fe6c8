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
from tourney.words import counted

_HINT = (
    "Paste from a spreadsheet or a web page, or type a level a line:\n25/50\n50/100\nbreak 10\n100/200/200"
)
_NO_REMARKS = "What was found, and any row that cannot be read, is listed here."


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
        self._levels = LevelList(right, "The levels will show here.")
        self._levels.pack(fill="both", expand=True)
        self._remarks = TextBox(self.left, lines=5, style="small", read_only=True)
        self._use = self.panel.confirm_with("Use these levels", self._confirm)

    def show(self, read: ReadStructure) -> None:
        self._read, settings = read, self._app.require_tournament().state.settings
        self._levels.show_levels(read.levels, settings.chips)
        breaks = sum(level.is_break for level in read.levels)
        found = [f"{counted(len(read.levels) - breaks, 'level')} and {counted(breaks, 'break')}."] * bool(
            read.levels
        )
        warnings = [caution.text for caution in cautions(read.levels, settings.chips)]
        self._remarks.set("\n".join([*read.faults, *found, *read.notes, *warnings]) or _NO_REMARKS)
        self._remarks.pack(side="bottom", fill="both", expand=len(self.left.winfo_children()) == 1)
        skipping = f"Use them without {counted(len(read.faults), 'unread row')}"
        partly = bool(read.faults and read.levels)
        self._use.set(skipping if partly else "Use these levels", "attention" if partly else "go")
        self._use.allow(None if read.levels else "There are no levels to use yet.")

    def _confirm(self) -> None:
        use_levels(self._app, self._read.levels)


def open_file(app: PanelHost) -> None:
    path = app.files.to_open("Open a structure", {"Structures": ".csv .xlsx .tsv .txt .json"})
    if path:
        app.background.run(
            lambda _: preview_file(path), lambda read: _Preview(app, path.name).show(read), "Reading"
        )


def paste(app: PanelHost) -> None:
    preview = _Preview(app, "Paste a structure")

    def reread() -> None:
        try:
            preview.show(preview_text(box.get()) if box.get().strip() else ReadStructure(()))
        except Refused as refusal:
            preview.show(ReadStructure((), faults=(str(refusal),)))

    box = preview.panel.first_field = TextBox(preview.left, lines=3, hint=_HINT, on_change=reread)
    with suppress(tk.TclError, Refused):  # the clipboard may be empty, or hold something else
        if preview_text(copied := app.root.clipboard_get()).levels:
            box.set(copied)
    reread()
    box.pack(fill="both", expand=True, pady=(0, px(8)))


def export(app: PanelHost) -> None:
    state = app.require_tournament().state
    name = re.sub(r"[^\w -]", "", state.name)[:60].strip()
    kinds = {"CSV": ".csv", "Excel": ".xlsx", "JSON": ".json"}
    if path := app.files.to_save("Export the structure", f"{name} structure.csv".strip(), kinds):
        write_structure(state.levels, path)
        app.toast(f"Saved {path.name}.")


def save_preset(app: PanelHost) -> None:
    tournament = app.require_tournament()
    panel = app.panel(
        "Save as a preset", "It keeps the levels, chips, prices and prizes, for new tournaments."
    )
    form = Form(panel.body)
    form.pack(fill="x")
    name = form.entry("Name", tournament.state.name, note="A preset of yours with this name is replaced.")

    def save() -> None:
        name.read(lambda text: app.club.presets.save(text, tournament.setup))
        app.toast(f'Saved the preset "{name.get()}".')

    panel.confirm_with("Save", save)
