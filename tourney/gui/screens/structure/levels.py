"""The table of levels and breaks. Every edit is one action, so it can be undone, and the clock runs on."""

from collections.abc import Iterable
from functools import partial

from tourney.cards.games import GAME_NAMES, LIMIT_NAMES
from tourney.floor.actions import clock_actions
from tourney.floor.model.chips import colour_ups
from tourney.floor.model.clock import timetable
from tourney.floor.model.structure import Level, Structure, level_numbers
from tourney.gui.screens.structure import structure_import
from tourney.gui.screens.structure.level_cells import ANTE_PAYERS, COLUMNS, edited
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Cell, EditableList, Form, Label, MenuButton, Row, px
from tourney.planning import structure_edits as edits
from tourney.planning.structure_warnings import Caution, cautions
from tourney.planning.tonight import outlook
from tourney.text.dates import time_of_day
from tourney.words import counted

_AS_IT_IS = "As it is"


class LevelsTab(Screen):
    def build(self) -> None:
        self._cautions: list[Caution] = []
        self._times: list[str] = []
        card = Card(self)
        card.pack(fill="both", expand=True)
        self._build_tools(card)
        foot = Box(card)
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        self._next_caution = self.button(
            foot, "Next warning", self._go_to_caution, key="W", why_not=self._no_cautions
        )
        self._remark = Label(foot, "", tone="quiet", fit=True)
        self._remark.pack(side="left", fill="x", expand=True)
        self.list: EditableList[int] = EditableList(
            card,
            COLUMNS,
            self._edit,
            can_edit=self._can_edit,
            multiple=True,
            on_select=self._selected,
            menu=lambda: [action.item() for action in self._row_actions],
        )
        self.list.pack(fill="both", expand=True)

    def _build_tools(self, card: Card) -> None:
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(8)))
        chosen = partial(
            self.button, bar, why_not=lambda: None if self.list.selection else "Select a row first."
        )
        for button in (
            self.button(bar, "Add level", self._add_level, key="L"),
            self.button(bar, "Add break", self._add_break, key="B"),
            chosen("Delete", self._delete, key="Delete"),
            chosen("Up", partial(self._move, -1), key="U"),
            chosen("Down", partial(self._move, 1), key="D"),
            self.button(bar, "Change many", self._change_many, key="M"),
        ):
            button.pack(side="left", padx=(0, px(8)))
        self._row_actions = self.actions()
        files = [
            self.action("Open a structure file", partial(structure_import.open_file, self.app), key="O"),
            self.action("Paste a structure", partial(structure_import.paste, self.app), key="V"),
            self.action("Export the structure", partial(structure_import.export, self.app), key="E"),
            self.action("Save as a preset", partial(structure_import.save_preset, self.app), key="S"),
            self.action("Print the structure sheet", lambda: self.app.print_sheet("structure"), key="P"),
        ]
        MenuButton(bar, "Open, paste, save", lambda: [action.item() for action in files]).pack(side="right")

    def refresh(self) -> None:
        state, settings = self.state, self.state.settings
        seats = max((table.capacity for table in state.open_tables), default=settings.seats)
        self._cautions = cautions(state.levels, settings.chips, seats, settings.stack)
        self._times = self._clock_times()
        self._numbers = level_numbers(state.levels)
        self._row_of = {level.id: row for row, level in enumerate(state.levels)}
        self._colour_ups = {up.row: up.text for up in colour_ups(settings.chips, state.levels)}
        self._now = self.tournament.clock().row if state.started and not state.finished else -1
        self._shown = state.levels
        self.list.show_lazily(list(self._row_of), self._row)
        self._remark_on_selection()

    def tick(self) -> None:
        if self._times != self._clock_times():  # a stopped clock pushes every level back
            self.refresh()

    def enter(self) -> None:
        self.list.focus_set()
        if not self.list.selection:
            self.list.select(self.tournament.clock().level.id)

    def _clock_times(self) -> list[str]:
        times = timetable(self.state, self.app.club.now())
        return ["" if time is None or self.state.finished else time_of_day(time) for time in times]

    def _row(self, key: int) -> Row[int]:
        row = self._row_of[key]
        level = self._shown[row]
        name = "Break" if level.is_break else str(self._numbers[row])
        cells: list[str | Cell] = [name, self._times[row], str(level.minutes)]
        if level.is_break:
            cells += [*[""] * 6, level.note_text or Cell(self._colour_ups.get(row, ""), "attention")]
        else:
            cells += [
                f"{level.small_blind:,}",
                f"{level.big_blind:,}",
                f"{level.ante:,}" if level.ante else "",
            ]
            names = (ANTE_PAYERS[level.ante_kind], GAME_NAMES[level.game], LIMIT_NAMES[level.limit])
            usual = (not level.ante, level.game == "holdem", level.limit == "no_limit")
            cells += [
                *(Cell(n, "faint") if same else n for n, same in zip(names, usual, strict=True)),
                level.note_text,
            ]
        if any(caution.row == row for caution in self._cautions):
            cells[0] = Cell(f"{name}  !", "attention")
        return Row(
            key, cells, "go" if row == self._now else "quiet" if level.is_break or row < self._now else "text"
        )

    def _selected(self) -> None:
        self.update_buttons()
        self._remark_on_selection()

    def _remark_on_selection(self) -> None:
        here = [caution for caution in self._cautions if caution.row == self._selected_row()]
        if self._cautions:
            self._remark.set(" ".join(caution.text for caution in here or self._cautions[:1]), "attention")
            self._next_caution.set(f"{counted(len(self._cautions), 'warning')}: go to next")
            self._next_caution.pack(side="right", padx=(px(8), 0), before=self._remark)
            return
        self._next_caution.pack_forget()
        view = outlook(self.state, self.app.club.now())
        finish = f"Likely finish {time_of_day(view.likely)} ({view.range_text}). " if view else ""
        self._remark.set(f"{finish}Double-click a cell, or press Enter, to change it.", "quiet")

    def _no_cautions(self) -> str | None:
        return None if self._cautions else "Nothing in the structure looks wrong."

    def _go_to_caution(self) -> None:
        later = [caution for caution in self._cautions if caution.row > self._selected_row(-1)]
        self._select_row((later or self._cautions)[0].row)

    def _selected_row(self, otherwise: int | None = None) -> int:
        last = len(self._shown) - 1 if otherwise is None else otherwise
        return max((self._row_of[key] for key in self.list.selection if key in self._row_of), default=last)

    def _select_row(self, row: int) -> None:
        self.list.select(self.state.levels[min(row, len(self.state.levels) - 1)].id)
        self.list.focus_set()
        self._selected()

    def _store(self, levels: Iterable[Level]) -> None:
        self.app.act(clock_actions.edit_structure, tuple(levels))

    def _can_edit(self, key: int, column: int) -> bool:
        return not self._shown[self._row_of[key]].is_break or COLUMNS[column].title in ("Minutes", "Note")

    def _edit(self, key: int, column: int, text: str) -> None:
        chips, title = self.state.settings.chips, COLUMNS[column].title
        self._store(
            edited(level, title, text, chips) if level.id == key else level for level in self.state.levels
        )

    def _add_level(self) -> None:
        self._insert(
            edits.with_level_after(self.state.levels, self._selected_row(), self.state.settings.chips)
        )

    def _add_break(self) -> None:
        self._insert(edits.with_break_after(self.state.levels, self._selected_row()))

    def _insert(self, levels: Structure) -> None:
        row = self._selected_row() + 1
        self._store(levels)
        self._select_row(row)

    def _delete(self) -> None:
        chosen = set(self.list.selection)
        row = min(self._row_of[key] for key in chosen)
        self._store(level for level in self.state.levels if level.id not in chosen)
        self._select_row(row)

    def _move(self, step: int) -> None:
        chosen = self.list.selection
        self._store(edits.moved(self.state.levels, chosen, step))
        self.list.see(chosen[-1])

    def _change_many(self) -> None:
        panel = self.app.panel(
            "Change many levels", "What you leave alone stays as it is. Breaks are not changed."
        )
        form = Form(panel.body, 2)
        form.pack(fill="x")
        ids, chosen = [level.id for level in self.state.levels], tuple(self.list.selection)
        scopes = {"The selected levels": chosen} if len(chosen) > 1 else {}
        scopes["All that have not begun" if self._now >= 0 else "All levels"] = tuple(ids[self._now + 1 :])
        if chosen:
            scopes["From the selected level on"] = tuple(ids[ids.index(chosen[0]) :])
        panel.first_field = minutes = form.entry("Minutes", hint=_AS_IT_IS)
        scope = form.choice("Which", {name: name for name in scopes}, next(iter(scopes)))
        choices = {
            column.title: form.choice(
                column.title, {"": _AS_IT_IS} | {name: name for name in column.choices}, ""
            )
            for column in COLUMNS
            if column.choices
        }

        def changed(level: Level) -> Level:
            if not level.is_break and level.id in scopes[scope.get()]:
                for title, text in {
                    "Minutes": minutes.get(),
                    **{t: c.get() for t, c in choices.items()},
                }.items():
                    level = edited(level, title, text, self.state.settings.chips) if text else level
            return level

        panel.confirm_with("Change", lambda: self._store(map(changed, self.state.levels)))
