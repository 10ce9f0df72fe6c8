"""The designer: a few questions, and a structure that follows each keystroke."""

from collections.abc import Callable
from typing import TypeVar

from tourney.errors import Refused
from tourney.floor.model.chips import chips_of
from tourney.floor.model.structure import AnteKind
from tourney.gui.screens.structure.level_cells import ANTE_PAYERS, whole_minutes
from tourney.gui.screens.structure.preview import LevelList, chart_structure, strut
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Chart, Entry, Form, Label, px
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.designer import Brief, Design, design, hours_text
from tourney.planning.tonight import adopt_design, chip_values_in, expected_field, hours_in, likely_purchases
from tourney.text import _, ngettext, number_text

T = TypeVar("T")

_USUAL_PLAYERS = 9
_USUAL_CHIPS = (25, 100, 500, 1_000, 5_000)


class DesignerTab(Screen):
    def build(self) -> None:
        self._made: tuple[Brief, Design] | None = None
        self._filled_from: object = None
        questions = Card(self)
        questions.pack(side="left", fill="y", padx=(0, px(12)))
        strut(questions, 264)
        self._build_form(Form(questions, 2, on_change=self._redesign))
        self.button(
            questions, _("Use this structure"), self._use, key="Ctrl+Enter", kind="go", why_not=self._why_not
        ).pack(side="bottom", fill="x")
        result = Card(self)
        result.pack(fill="both", expand=True)
        self._headline = Label(result, "", "heading", fit=True)
        self._headline.pack(fill="x")
        self._detail = Label(result, "", tone="quiet", wrap=True)
        self._detail.pack(fill="x", pady=(px(4), px(8)))
        both = Box(result)
        both.pack(fill="both", expand=True)
        self.list, self.chart = LevelList(both), Chart(both)
        self.list.place(relwidth=0.64, relheight=1)
        self.chart.place(relx=0.66, relwidth=0.34, relheight=1)

    def _build_form(self, form: Form) -> None:
        form.pack(fill="x")
        self._players, self._hours = form.entry(_("Players")), form.entry(_("Hours"), "4")
        self._stack, self._ante = (
            form.entry(_("Starting stack")),
            form.choice(_("Ante from"), ANTE_PAYERS, "none"),
        )
        self._values = form.entry(_("Chip values"), span=2)
        self._rebuys, self._addons = (
            form.entry(_("Rebuys expected"), hint="0"),
            form.entry(_("Add-ons expected"), hint="0"),
        )
        self._length, self._rest = (
            form.entry(_("Level minutes"), hint=_("Any")),
            form.entry(_("Break minutes"), hint=_("Any")),
        )

    def refresh(self) -> None:
        """The answers start from the tournament, and again whenever its chips or stack change."""
        settings = self.state.settings
        source = (self.tournament.id, settings.stack, settings.chips)
        if self._filled_from != source:
            self._filled_from = source
            players = len(self.state.entries)
            if not self.state.started:
                players = expected_field(self.state)[0]
            if players < 2:
                players = _USUAL_PLAYERS
            numbers = (players, *likely_purchases(self.state, players))
            for field, number in zip((self._players, self._rebuys, self._addons), numbers, strict=True):
                field.set(str(number or ""))
            self._stack.set(number_text(settings.stack))
            self._values.set(", ".join(map(str, [chip.value for chip in settings.chips] or _USUAL_CHIPS)))
            kind: AnteKind = next((level.ante_kind for level in self.state.levels if level.ante), "none")
            self._ante.choose(kind)
        self._redesign()

    def enter(self) -> None:
        self._players.focus_set()

    def _brief(self) -> Brief:
        settings, stack = self.state.settings, _answer(_("Starting stack"), self._stack, parse_chips)
        rebuys = _answer(_("Rebuys"), self._rebuys, lambda text: whole_number(text or "0"))
        addons = _answer(_("Add-ons"), self._addons, lambda text: whole_number(text or "0"))
        return Brief(
            _answer(_("Players"), self._players, whole_number),
            _answer(_("Hours"), self._hours, hours_in),
            stack,
            _answer(_("Chip values"), self._values, chip_values_in),
            rebuys * (settings.rebuy.chips or stack) + addons * (settings.addon.chips or stack),
            self._ante.get(),
            _answer(_("Level minutes"), self._length, _minutes_if_any),
            _answer(_("Break minutes"), self._rest, _minutes_if_any),
        )

    def _redesign(self) -> None:
        try:
            brief = self._brief()
            self._made = brief, design(brief)
        except Refused as refusal:
            self._made = None
            self._headline.set(_("No structure yet"))
            self._detail.set(str(refusal), "attention")
            self.list.show_levels(())
            self.chart.lines([])
        else:
            self._show(*self._made)
        self.update_buttons()

    def _show(self, brief: Brief, made: Design) -> None:
        finish, first = made.forecast, made.levels[0]
        headline = ngettext(
            "About {hours}, in {count}-minute levels",
            "About {hours}, in {count}-minute levels",
            first.minutes,
            hours=hours_text(finish.likely),
        )
        self._headline.set(headline)
        spread = _(
            "Eight nights in ten last from {shortest} to {longest}.",
            shortest=hours_text(finish.early),
            longest=hours_text(finish.late),
        )
        depth = ngettext(
            "Players start with {count} big blind.",
            "Players start with {count} big blinds.",
            brief.stack // first.big_blind,
        )
        self._detail.set(" ".join([spread, *(made.notes or [depth])]), "quiet")
        self.list.show_levels(made.levels, chips_of(brief.values))
        chart_structure(
            self.chart, made.levels, brief.players, brief.chips, [(finish.likely, _("likely end"))]
        )

    def _why_not(self) -> str | None:
        if not self._made:
            return self._detail.text
        return None

    def _use(self) -> None:
        assert self._made
        self.app.act(adopt_design, self._made[0], self._made[1].levels)
        self.app.show("structure", tab="levels")


def _minutes_if_any(text: str) -> int | None:
    if not text:
        return None
    return whole_minutes(text)


def _answer(question: str, field: Entry, parse: Callable[[str], T]) -> T:
    """Unlike `Entry.read`, it leaves the keyboard where it is: the director is still typing."""
    try:
        return parse(field.get())
    except Refused as refusal:
        raise Refused(f"{question}: {refusal}") from None
