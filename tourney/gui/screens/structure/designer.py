"""The designer: a few questions, and a structure that follows each keystroke."""

from collections.abc import Callable
from typing import TypeVar

from tourney.errors import Refused
from tourney.floor.figures.seats_won import planned_to_be_left
from tourney.floor.model.chips import chips_of
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import MOST_LEVELS, AnteKind
from tourney.gui.screens.structure.game_choices import game_choices
from tourney.gui.screens.structure.level_cells import ANTE_PAYERS, whole_minutes
from tourney.gui.screens.structure.preview import LevelList, chart_structure, strut
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Chart, Choice, Entry, Form, Label, px
from tourney.gui.widgets.entry import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.antes import antes_of
from tourney.planning.brief import Brief
from tourney.planning.designer import LONGEST_EVENT_MINUTES, Design, design, in_time
from tourney.planning.game_names import read_games
from tourney.planning.outlook import expected_field
from tourney.planning.rotations import Rotation, games_of_levels, rotation_of
from tourney.planning.tonight import (
    adopt_design,
    break_minute,
    chip_values_in,
    hours_in,
    likely_purchases,
    own_length,
)
from tourney.text import _, ngettext, number_text
from tourney.text.durations import hours_text

T = TypeVar("T")

_USUAL_PLAYERS = 9
_USUAL_CHIPS = (25, 100, 500, 1_000, 5_000)


class DesignerTab(Screen):
    def build(self) -> None:
        self._made: tuple[Brief, Design] | None = None
        self._filled_from: object = None
        self._filled: dict[Entry, str] = {}
        self._filled_ante: AnteKind = "none"
        self._own_games: Rotation = ()
        questions = Card(self)
        questions.pack(side="left", fill="y", padx=(0, px(12)))
        strut(questions, 264)
        self._build_form(Form(questions, 2, on_change=self._redesign))
        self.button(
            questions, _("Use this structure"), self._use, key="Ctrl+Enter", kind="go", why_not=self._why_not
        ).pack(side="bottom", fill="x")
        result = Card(self)
        result.pack(fill="both", expand=True)
        head = Box(result)
        head.pack(fill="x")
        self._game: Choice[str] = Choice(head, {"": ""}, width=216, on_change=self._redesign)
        self._game.pack(side="right", padx=(px(8), 0))
        self._headline = Label(head, "", "heading", fit=True)
        self._headline.pack(side="left", fill="x", expand=True)
        self._detail = Label(result, "", tone="quiet", wrap=True)
        self._detail.pack(fill="x", pady=(px(4), px(8)))
        both = Box(result)
        both.pack(fill="both", expand=True)
        self.list, self.chart = LevelList(both), Chart(both)
        self.list.place(relwidth=0.64, relheight=1)
        self.chart.place(relx=0.66, relwidth=0.34, relheight=1)

    def _build_form(self, form: Form) -> None:
        form.pack(fill="x")
        self._players, self._stack = form.entry(_("Players")), form.entry(_("Starting stack"))
        self._deadline = form.choice(_("Night lasts"), {True: _("At most"), False: _("About")}, True)
        self._hours = form.entry(_("Hours"))
        self._values = form.entry(_("Chip values"), span=2)
        self._ante = form.choice(_("Who antes"), ANTE_PAYERS, "none")
        self._ante_level = form.entry(_("From level"), hint=str(Brief.ante_from))
        self._rebuys, self._addons = (
            form.entry(_("Rebuys expected"), hint="0"),
            form.entry(_("Add-ons expected"), hint="0"),
        )
        self._length, self._rest = (
            form.entry(_("Level minutes"), hint=_("Any")),
            form.entry(_("Break minutes"), hint=_("Any")),
        )

    def refresh(self) -> None:
        """The answers follow the tournament. What was typed stays, until the chips or the stack change."""
        settings, antes = self.state.settings, antes_of(self.state.levels)
        source = (self.tournament.id, settings.stack, settings.chips)
        afresh, texts = self._filled_from != source, self._own_answers()
        for field, text in texts.items():
            if afresh or (field.get() == self._filled[field] and field.get() != text):
                field.set(text)
        if afresh or antes.kind != self._filled_ante:
            self._ante.choose(antes.kind)
        games = rotation_of(Setup(settings, self.state.levels))
        if afresh or games != self._own_games:
            self._game.offer(*game_choices(games))
        self._own_games = games
        self._filled_from, self._filled, self._filled_ante = source, texts, antes.kind
        self._redesign()

    def _own_answers(self) -> dict[Entry, str]:
        state, settings, antes = self.state, self.state.settings, antes_of(self.state.levels)
        players = len(state.entries)
        if not state.started:
            players = expected_field(state)[0]
        if players < 2:
            players = _USUAL_PLAYERS
        rebuys, addons = likely_purchases(state, players)
        hours, minutes = divmod(min(own_length(state, players), LONGEST_EVENT_MINUTES), 60)
        texts = {
            self._players: str(players),
            self._hours: f"{hours}:{minutes:02}".removesuffix(":00"),
            self._stack: number_text(settings.stack),
            self._values: ", ".join(map(str, [chip.value for chip in settings.chips] or _USUAL_CHIPS)),
            self._ante_level: "",
            self._rebuys: str(rebuys or ""),
            self._addons: str(addons or ""),
        }
        if antes.kind != "none":
            texts[self._ante_level] = str(antes.from_level)
        return texts

    def enter(self) -> None:
        self._players.focus_set()

    def _brief(self) -> Brief:
        settings, stack = self.state.settings, _answer(_("Starting stack"), self._stack, parse_chips)
        rebuys = _answer(_("Rebuys"), self._rebuys, lambda text: whole_number(text or "0"))
        addons = _answer(_("Add-ons"), self._addons, lambda text: whole_number(text or "0"))
        players = _answer(_("Players"), self._players, whole_number)
        return Brief(
            players,
            _answer(_("Hours"), self._hours, hours_in),
            stack,
            _answer(_("Chip values"), self._values, chip_values_in),
            rebuys * (settings.rebuy.chips or stack) + addons * (settings.addon.chips or stack),
            self._ante.get(),
            _answer(_("Level minutes"), self._length, _minutes_if_any),
            _answer(_("Break minutes"), self._rest, _minutes_if_any),
            ante_from=_answer(_("From level"), self._ante_level, _first_ante_level),
            break_at=break_minute(settings, self.state.levels),
            deadline=self._deadline.get(),
            games=self._games(),
            winners=planned_to_be_left(settings, players),
        )

    def _games(self) -> Rotation:
        games, settings = self._own_games, self.state.settings
        if self._game.get():
            games = read_games(self._game.get())
        if games == settings.games:
            return games_of_levels(games, settings.games_change)
        return games

    def _redesign(self) -> None:
        try:
            brief = self._brief()
            self._made = brief, in_time(brief, design(brief))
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
            "A quick night takes {shortest}, and a slow one {longest}.",
            shortest=hours_text(finish.early),
            longest=hours_text(finish.late),
        )
        depth = ngettext(
            "Players start with {count} big blind.",
            "Players start with {count} big blinds.",
            brief.stack // first.unit,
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


def _first_ante_level(text: str) -> int:
    if not text:
        return Brief.ante_from
    return whole_number(text, 1, MOST_LEVELS)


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
