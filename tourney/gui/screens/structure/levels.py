"""The table of levels and breaks. Every edit is one action, so it can be undone, and the clock runs on."""

from collections.abc import Iterable
from functools import partial

from tourney.cards.games import GAME_NAMES, LIMIT_NAMES
from tourney.floor.figures import shootout
from tourney.floor.model.chips import colour_ups
from tourney.floor.model.clock import timetable
from tourney.floor.model.mixed import mixes_limits
from tourney.floor.model.structure import Level, Structure, level_numbers
from tourney.gui.screens.structure import structure_import
from tourney.gui.screens.structure.level_cells import ANTE_PAYERS, applies, edited, level_columns
from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Cell, Choice, EditableList, Entry, Form, Label, MenuButton, Row, px
from tourney.planning import structure_edits as edits
from tourney.planning.colouring_up import chip_levels
from tourney.planning.game_names import rotation_text
from tourney.planning.outlook import outlook
from tourney.planning.structure_warnings import Caution, cautions
from tourney.planning.tonight import change_levels, forecast_caveat
from tourney.text import Message, _, ngettext, number_text, pgettext
from tourney.text.dates import time_of_day
from tourney.views.clock_words import hands_text

_AS_IT_IS = Message("As it is")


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
            foot, _("Next warning"), self._go_to_caution, key="W", why_not=self._no_cautions
        )
        self._remark = Label(foot, "", tone="quiet", fit=True)
        self._remark.pack(side="left", fill="x", expand=True)
        self._rotation = Label(card, "", tone="quiet", wrap=True)
        self.list: EditableList[int] = EditableList(
            card,
            level_columns([Level(1)]),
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
        chosen = partial(self.button, bar, why_not=self._no_selection)
        for button in (
            self.button(bar, _("Add level"), self._add_level, key="L"),
            self.button(bar, _("Add break"), self._add_break, key="B"),
            chosen(_("Delete"), self._delete, key="Delete"),
            chosen(pgettext("move a row", "Up"), partial(self._move, -1), key="U"),
            chosen(pgettext("move a row", "Down"), partial(self._move, 1), key="D"),
            self.button(bar, _("Change many"), self._change_many, key="M"),
        ):
            button.pack(side="left", padx=(0, px(8)))
        self._row_actions = self.actions()
        files = [
            self.action(_("Open a structure file"), partial(structure_import.open_file, self.app), key="O"),
            self.action(_("Paste a structure"), partial(structure_import.paste, self.app), key="V"),
            self.action(_("Export the structure"), partial(structure_import.export, self.app), key="E"),
            self.action(_("Save as a preset"), partial(structure_import.save_preset, self.app), key="S"),
            self.action(_("Print the structure sheet"), lambda: self.app.print_sheet("structure"), key="P"),
        ]
        self._actions.append(
            WindowAction(_("Paste a structure"), partial(structure_import.paste, self.app), "Ctrl+V")
        )
        MenuButton(bar, _("Open, paste, save"), lambda: [action.item() for action in files]).pack(
            side="right"
        )

    def refresh(self) -> None:
        state, settings = self.state, self.state.settings
        seats = max((table.capacity for table in state.open_tables), default=settings.seats)
        self._cautions = cautions(state.levels, settings.chips, seats, settings.stack)
        self._times = self._clock_times()
        self._numbers = level_numbers(state.levels)
        self._row_of = {level.id: row for row, level in enumerate(state.levels)}
        self._colour_ups = {up.row: up.text for up in colour_ups(settings.chips, chip_levels(state))}
        self._now = -1
        if state.started and not state.finished:
            self._now = self.tournament.clock().row
        self._shown = state.levels
        self._show_rotation()
        self.list.column = min(self.list.column, len(self.list.columns) - 1)
        self.list.show_lazily(list(self._row_of), self._row)
        self._remark_on_selection()

    def _show_rotation(self) -> None:
        """Where games take turns within a level, no level has a game of its own to show."""
        settings, columns = self.state.settings, level_columns(self.state.levels)
        self._rotation.pack_forget()
        if settings.games:
            columns = [column for column in columns if column.key not in ("game", "game_name", "limit")]
            said = [rotation_text(settings.games, settings.games_change)]
            if mixes_limits(settings.games) and not any(level.has_bets for level in self.state.levels):
                said.append(_("Limit games play twice as high as these blinds."))
            self._rotation.set(" ".join(said))
            self._rotation.pack(fill="x", pady=(0, px(8)), before=self.list)
        self.list.set_columns(columns)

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
        if level.is_break:
            name = _("Break")
            note = level.note_text or Cell(self._colour_ups.get(row, ""), "attention")
            details: dict[str, str | Cell] = {"minutes": str(level.minutes), "note": note}
        else:
            name, details = str(self._numbers[row]), _level_cells(level)
        first = Cell(name)
        if any(caution.row == row for caution in self._cautions):
            first = Cell(f"{name}  !", "attention")
        cells = [first, self._times[row], *(details.get(each.key, "") for each in self.list.columns[2:])]
        if row == self._now:
            return Row(key, cells, "go")
        if level.is_break or row < self._now:
            return Row(key, cells, "quiet")
        return Row(key, cells)

    def _no_selection(self) -> str | None:
        if not self.list.selection:
            return _("Select a row first.")
        return None

    def _selected(self) -> None:
        self.update_buttons()
        self._remark_on_selection()

    def _remark_on_selection(self) -> None:
        here = [caution for caution in self._cautions if caution.row == self._selected_row()]
        if self._cautions:
            self._remark.set(" ".join(caution.text for caution in here or self._cautions[:1]), "attention")
            self._next_caution.set(
                ngettext("{count} warning: go to next", "{count} warnings: go to next", len(self._cautions))
            )
            self._next_caution.pack(side="right", padx=(px(8), 0), before=self._remark)
            return
        self._next_caution.pack_forget()
        view = outlook(self.state, self.app.club.now())
        said = [_("Double-click a cell, or press Enter, to change it.")]
        if view:
            said.insert(
                0, _("Likely finish {time} ({range}).", time=time_of_day(view.likely), range=view.range_text)
            )
        if self.state.past:
            said = [_("The results do not give this night's blinds: these are only the usual ones.")]
        if (view or shootout.more_rounds_to_come(self.state)) and forecast_caveat(self.state):
            said.insert(1, forecast_caveat(self.state))
        self._remark.set(" ".join(said), "quiet")

    def _no_cautions(self) -> str | None:
        if not self._cautions:
            return _("Nothing in the structure looks wrong.")
        return None

    def _go_to_caution(self) -> None:
        later = [caution for caution in self._cautions if caution.row > self._selected_row(-1)]
        self._select_row((later or self._cautions)[0].row)

    def _selected_row(self, otherwise: int | None = None) -> int:
        if otherwise is None:
            otherwise = len(self._shown) - 1
        return max(
            (self._row_of[key] for key in self.list.selection if key in self._row_of), default=otherwise
        )

    def _select_row(self, row: int) -> None:
        self.list.select(self.state.levels[min(row, len(self.state.levels) - 1)].id)
        self.list.focus_set()
        self._selected()

    def _store(self, levels: Iterable[Level]) -> None:
        self.app.act(change_levels, tuple(levels))

    def _can_edit(self, key: int, column: int) -> bool:
        return applies(self._shown[self._row_of[key]], self.list.columns[column].key)

    def _edit(self, key: int, column: int, text: str) -> None:
        levels = list(self.state.levels)
        for row, level in enumerate(levels):
            if level.id == key:
                levels[row] = edited(level, self.list.columns[column].key, text, self.state.settings.chips)
        self._store(levels)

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
            _("Change many levels"),
            _("What you leave alone stays as it is. Breaks are not changed."),
            width=640,
        )
        form = Form(panel.body, 2)
        form.pack(fill="x")
        ids, chosen = [level.id for level in self.state.levels], tuple(self.list.selection)
        scopes, titles = {}, {}
        if len(chosen) > 1:
            scopes["selected"], titles["selected"] = chosen, _("The selected levels")
        scopes["all"], titles["all"] = tuple(ids[self._now + 1 :]), _("All levels")
        if self._now >= 0:
            titles["all"] = _("All that have not begun")
        if chosen:
            scopes["onwards"], titles["onwards"] = (
                tuple(ids[ids.index(chosen[0]) :]),
                _("From the selected level on"),
            )
        panel.first_field = minutes = form.entry(_("Minutes"), hint=str(_AS_IT_IS))
        scope = form.choice(_("Which"), titles)
        fields: dict[str, Entry | Choice[str]] = {"minutes": minutes}
        for column in self.list.columns:
            if column.choices:
                fields[column.key] = form.choice(column.title, {"": str(_AS_IT_IS), **column.options}, "")

        def changed(level: Level) -> Level:
            if level.is_break or level.id not in scopes[scope.get()]:
                return level
            for key, field in fields.items():
                if field.get():
                    level = edited(level, key, field.get(), self.state.settings.chips)
            return level

        panel.confirm_with(pgettext("verb", "Change"), lambda: self._store(map(changed, self.state.levels)))


def _level_cells(level: Level) -> dict[str, str | Cell]:
    """By the column's key."""
    cells: dict[str, str | Cell] = {
        "minutes": str(level.minutes),
        "ante_kind": _faint_if_usual(ANTE_PAYERS[level.ante_kind], not level.ante),
        "game": _faint_if_usual(GAME_NAMES[level.game], level.game == "holdem"),
        "game_name": level.game_name,
        "limit": _faint_if_usual(LIMIT_NAMES[level.limit], level.limit == "no_limit"),
        "note": level.note_text,
    }
    for key in ("ante", "bring_in", "button_blind"):
        if getattr(level, key):
            cells[key] = number_text(getattr(level, key))
    if level.big_blind:
        cells |= {"small_blind": number_text(level.small_blind), "big_blind": number_text(level.big_blind)}
    if level.has_bets or level.small_bet:
        cells["bets"] = level.bets_text
    if level.hands:
        cells["minutes"] = hands_text(level.hands)
    return cells


def _faint_if_usual(text: str, usual: bool) -> Cell:
    if usual:
        return Cell(text, "faint")
    return Cell(text)
