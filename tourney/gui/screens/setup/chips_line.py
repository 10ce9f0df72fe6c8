"""The stack and the chips that it comes from, which a new night and Rules and prices share."""

import tkinter as tk
from functools import partial

from tourney.floor.model.chips import MOST_VALUES, ChipSet
from tourney.gui.screens.setup.controls import Controls, Line
from tourney.gui.screens.setup.own_chips import ROWS, row_key
from tourney.gui.screens.setup.typed_settings import OWN
from tourney.gui.widgets import Box, Label
from tourney.gui.widgets.scrolling import reveal
from tourney.planning.chip_sets import shipped_cases
from tourney.sheets.chip_colours import COLOUR_NAMES, colour_name
from tourney.text import _


class ChipsLine(Line):
    def __init__(self, parent: tk.Misc, controls: Controls) -> None:
        super().__init__(parent, controls)
        self._cases = shipped_cases()
        self._own = Box(self)
        advice = _("How many of each colour? Leave the values empty, and tourney chooses them.")
        Label(self._own, advice, "small", "quiet", wrap=True).pack(fill="x")
        self._grid = Box(self._own)
        self._grid.pack(fill="x")
        self._grid.columnconfigure((0, 1), weight=1, uniform="colours")
        self._rows: list[Line] = []
        self._more = Line(self._own, controls)

    def show(self, chips: ChipSet) -> None:
        options = {"": _("any chips"), OWN: _("my own chips…")}
        options |= {key: case.name for key, case in self._cases.items()}
        chosen = self._chosen(chips)
        stack, case = self.entry("stack", 76), self.choice("case", options, chosen)
        self.say(_("Each player starts with {stack} from {case}", stack=stack, case=case))
        if chosen != OWN:
            self._own.pack_forget()
            return
        just_chosen = self.winfo_viewable() and not self._own.winfo_manager()
        self._show_rows()
        self._own.pack(fill="x")
        if just_chosen and "case" in self._controls.typed:
            self.update_idletasks()
            reveal(self._own)

    def _show_rows(self) -> None:
        count = int(self._controls.text(ROWS))
        for row in range(len(self._rows), count):
            cell = Box(self._grid)
            cell.grid(row=row // 2, column=row % 2, sticky="new")
            self._rows.append(Line(cell, self._controls))
        for row, line in enumerate(self._rows[:count]):
            self._say_row(row, line)
            line.pack(fill="x")
        for line in self._rows[count:]:
            line.pack_forget()
        phrases = []
        if count < MOST_VALUES:
            add = partial(self._controls.set, ROWS, str(count + 1))
            phrases.append(self._more.button("add_colour", _("Add a colour"), add))
        self._more.say(*phrases)

    def _say_row(self, row: int, line: Line) -> None:
        colour = self._controls.text(row_key(row, "colour"))
        colours = dict(COLOUR_NAMES) | {colour: colour_name(colour)}
        hint = _("Optional")
        # Translators: one colour of chips, as in "100 White worth 25".
        text = _(
            "{number} {colour} worth {value}",
            number=line.entry(row_key(row, "count"), 64, "0"),
            colour=line.choice(row_key(row, "colour"), colours),
            value=line.entry(row_key(row, "value"), 76, hint),
        )
        line.say(text)

    def _chosen(self, chips: ChipSet) -> str:
        if "case" in self._controls.typed:
            return self._controls.typed["case"]
        if not chips:
            return ""
        for key, case in self._cases.items():
            if case.chips == chips:
                return key
        return OWN
