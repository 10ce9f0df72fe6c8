"""The chip case: what is in it, each player's stack, whether it will do, and the colour-ups."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.model.chips import Chip, colour_ups, usual_colour
from tourney.floor.model.structure import level_numbers
from tourney.gui.screens.structure.colour_up import ask_colour_up
from tourney.gui.screens.structure.piles import Piles
from tourney.gui.screens.structure.preview import strut
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import (
    Box,
    Caption,
    Card,
    Cell,
    Column,
    EditableList,
    Form,
    Label,
    MenuButton,
    MenuItem,
    Row,
    px,
)
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.chip_case import Coverage, Pile
from tourney.planning.chip_sets import shipped_cases
from tourney.planning.colouring_up import chip_levels, next_colour_up
from tourney.planning.outlook import expected_field
from tourney.planning.tonight import case_coverage, change_case, likely_purchases
from tourney.sheets.chip_colours import COLOUR_NAMES
from tourney.text import _, number_text, pgettext

_USUAL_VALUES = (25, 100, 500, 1_000, 5_000, 25_000, 100_000)
_USUAL_PLAYERS = 9


def _columns() -> list[Column]:
    return [
        Column(_("Value"), 84, "right", editable=True, key="value"),
        Column(_("Colour"), 120, choices=COLOUR_NAMES, key="colour"),
        Column(_("In the case"), 96, "right", editable=True, key="quantity"),
        Column(_("Each stack"), 92, "right"),
        Column(_("Needed"), 76, "right"),
        Column(pgettext("chips lacking", "Short"), 64, "right"),
        Column(_("Leaves play"), 120, stretch=True),
    ]


class ChipsTab(Screen):
    def build(self) -> None:
        self._suggested = ("", "", "")
        self._build_side(Card(self))
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(8)))
        MenuButton(bar, _("Common cases"), self._cases).pack(side="left", padx=(0, px(8)))
        self.button(bar, _("Add a chip"), self._add, key="A").pack(side="left", padx=(0, px(8)))
        self.button(bar, _("Remove"), self._remove, key="Delete", why_not=self._no_chip).pack(side="left")
        self.button(
            bar, _("Colour up"), partial(ask_colour_up, self.app), key="C", why_not=self._no_colour_up
        ).pack(side="right")
        empty = _("Choose one of the common cases, or add your chips one by one.")
        self.list: EditableList[int] = EditableList(
            card, _columns(), self._edit, empty=empty, on_select=self.update_buttons
        )
        self.list.pack(fill="both", expand=True)

    def _build_side(self, side: Card) -> None:
        side.pack(side="right", fill="y", padx=(px(12), 0))
        strut(side, 272)
        form = Form(side, 3, on_change=self.refresh)
        form.pack(fill="x")
        form.section(_("Will the case do for"))
        self._field = [form.entry(label) for label in (_("Players"), _("Rebuys"), _("Add-ons"))]
        self._verdict = Label(side, "", "strong", wrap=True)
        self._verdict.pack(fill="x", pady=(0, px(16)))
        Caption(side, _("Count out for each player")).pack(anchor="w")
        self._stack = Label(side, "", wrap=True)
        self._stack.pack(fill="x", pady=(px(4), 0))
        self._piles = Piles(side)
        self._piles.pack(fill="both", expand=True, pady=(px(8), 0))

    def enter(self) -> None:
        self.list.focus_set()

    def refresh(self) -> None:
        self._suggest_field()
        cover = Coverage((), (), (), (), counted=False)
        try:
            players, rebuys, addons = (whole_number(entry.get() or "0", 0, 100_000) for entry in self._field)
            cover = case_coverage(self.state, max(players, 1), rebuys, addons)
            self._show_verdict(cover)
        except Refused as refusal:
            self._verdict.set(str(refusal), "attention")
        if cover.stack:
            self._stack.set(_("{chips} in all", chips=self.state.settings.stack))
        else:
            self._stack.set(_("Describe your chips first."))
        self._piles.show(cover.stack)
        self.list.show([self._row(chip, cover) for chip in self.state.settings.chips])

    def _show_verdict(self, cover: Coverage) -> None:
        text = ""
        if cover.stack:
            text = cover.text.replace(" × ", "\u00a0×\u00a0")  # no line break inside "8 × 25"
        if cover.short:
            self._verdict.set(text, "attention")
        elif cover.counted:
            self._verdict.set(text, "go")
        else:
            self._verdict.set(text, "text")

    def _suggest_field(self) -> None:
        """The numbers follow the tournament until the director types others."""
        players = max(expected_field(self.state)[0], len(self.state.latest)) or _USUAL_PLAYERS
        rebuys, addons = likely_purchases(self.state, players)
        suggested = (str(players), str(rebuys), str(addons))
        for entry, old, new in zip(self._field, self._suggested, suggested, strict=True):
            if entry.get() == old != new:
                entry.set(new)
        self._suggested = suggested

    def _row(self, chip: Chip, cover: Coverage) -> Row[int]:
        name = COLOUR_NAMES.get(chip.colour.lower(), chip.colour)
        owned = Cell("?", "faint")
        if chip.quantity:
            owned = Cell(number_text(chip.quantity))
        cells: list[str | Cell] = [
            number_text(chip.value),
            Cell(name, swatch=chip.colour),
            owned,
            _number_in(cover.stack, chip),
            _number_in(cover.needed, chip),
            Cell(_number_in(cover.short, chip), "attention"),
            self._leaves(chip),
        ]
        return Row(chip.value, cells)

    def _leaves(self, chip: Chip) -> Cell:
        state = self.state
        if chip.value in state.coloured_up:
            return Cell(_("Coloured up"), "faint")
        rows = [
            up.row for up in colour_ups(state.settings.chips, chip_levels(state)) if chip.value in up.values
        ]
        if not rows:
            return Cell("")
        return Cell(_("After level {number}", number=level_numbers(state.levels)[rows[0]]), "quiet")

    def _no_chip(self) -> str | None:
        if not self.list.selected:
            return _("Select a chip.")
        return None

    def _no_colour_up(self) -> str | None:
        if self.state.finished:
            return _("The tournament is over.")
        if not next_colour_up(self.state, self.app.club.now()):
            return _("No chip leaves play at any break.")
        return None

    def _store(self, chips: Iterable[Chip]) -> None:
        self.app.act(change_case, tuple(chips))

    def _cases(self) -> list[MenuItem]:
        return [MenuItem(case.name, partial(self._store, case.chips)) for case in shipped_cases().values()]

    def _add(self) -> None:
        chips = self.state.settings.chips
        largest = max((chip.value for chip in chips), default=0)
        value = next((value for value in _USUAL_VALUES if value > largest), 5 * largest)
        self._store((*chips, Chip(value, usual_colour(value))))
        self.list.edit(value, 0)

    def _remove(self) -> None:
        self._store([chip for chip in self.state.settings.chips if chip.value != self.list.selected])

    def _edit(self, value: int, column: int, text: str) -> None:
        old = next(chip for chip in self.state.settings.chips if chip.value == value)
        match self.list.columns[column].key:
            case "value":
                new = replace(old, value=parse_chips(text))
            case "colour":
                new = replace(old, colour=text)
            case _:
                new = replace(old, quantity=whole_number(text.strip("?") or "0"))
        self._store(new if chip == old else chip for chip in self.state.settings.chips)
        self.list.select(new.value)


def _number_in(pile: Pile, chip: Chip) -> str:
    numbers = dict(pile)
    if chip not in numbers:
        return ""
    return number_text(numbers[chip])
