"""A new night on one screen: four questions, beside the night that they lead to."""

from __future__ import annotations

from functools import partial
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from tourney.club import registration
from tourney.club.questions.tickets import with_tickets
from tourney.club.seasons import Seasons
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import clock_actions, entries
from tourney.floor.model.chips import ChipSet
from tourney.floor.model.records import METHODS, Method
from tourney.gui.screens.setup.controls import Controls, Line
from tourney.gui.screens.setup.demo import open_demo
from tourney.gui.screens.setup.draft import BRING_BLINDS, OWN_BLINDS, NightDraft
from tourney.gui.screens.setup.fields import OtherSettings
from tourney.gui.screens.setup.kind_line import KindLine
from tourney.gui.screens.setup.money_lines import BRING_PRIZES
from tourney.gui.screens.setup.preview import Preview
from tourney.gui.screens.setup.questions import HowMuch, When, WhichGame, WhoPlays
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import Box, Button, Card, Choice, Scrolled, px
from tourney.planning.night_plan import NightPlan
from tourney.text import _, current_language, pgettext
from tourney.text.catalogues import language_codes, language_names
from tourney.text.dates import time_of_day

_METHODS: dict[str, Method] = {method: method for method in METHODS}
_unfinished: WeakKeyDictionary[ScreenHost, NightDraft] = WeakKeyDictionary()
"""What was typed in a window outlives the screen, until the night is created."""


class NewTournament:
    """With `first_game`, it begins from that tournament's rules and people."""

    def __init__(self, app: ScreenHost, first_game: Tournament | None = None) -> None:
        self._app, self._club = app, app.club
        self._draft = _draft_for(app, first_game)
        self._plan: NightPlan | None = None
        self._pending = ""
        self._others: OtherSettings | None = None
        self._kind: KindLine | None = None
        self._panel = panel = app.panel(_("New tournament"), width=1500, tall=True)
        panel.on_close = self._cancel_refresh
        page = panel.as_page()
        self._area = Scrolled(page)
        self._preview = Preview(page)
        self._preview.configure(width=px(372))
        self._preview.pack_propagate(False)
        self._preview.pack(side="right", fill="y")
        self._area.pack(fill="both", expand=True)
        self._controls = Controls(self._area, self._draft.typed, self._answered)
        self._controls.enter_moves_on = True
        self._controls.commands[BRING_BLINDS] = self._bring_blinds
        self._controls.commands[BRING_PRIZES] = self._bring_prizes
        self._build_questions(self._area.body)
        self._build_buttons()
        panel.first_field = self._who.entry
        self._refresh()

    def _build_questions(self, body: Box) -> None:
        draft, controls = self._draft, self._controls
        self._title = Line(body, controls)
        self._title.pack_configure(pady=(0, px(6)))
        if draft.is_first_night and len(language_codes()) > 1:
            self._offer_languages(body)
        self._who = WhoPlays(body, draft, controls, self._refresh_soon)
        self._questions = (
            self._who,
            When(body, draft, controls),
            HowMuch(body, draft, controls),
            WhichGame(body, controls),
        )
        self._links = Line(body, controls)
        self._fold = Card(body)

    def _build_buttons(self) -> None:
        panel = self._panel
        Button(self._preview.head, _("Print the blinds"), self._print, kind="link", height=24).pack(
            side="right"
        )
        panel.put_foot_in(self._preview.foot)
        create = panel.confirm_with(_("Create"), partial(self._create, start=False), key="Ctrl+Enter")
        start = panel.add_button(_("Create and start the clock"), partial(self._create, start=True))
        start.pack_configure(side="top", fill="x", padx=0, pady=(0, px(8)), before=create)
        create.pack_configure(fill="x", expand=True)

    def _answered(self, key: str) -> None:
        if key == "source" and self._draft.typed.get("blinds") != OWN_BLINDS:
            self._draft.typed.pop("blinds", None)
        self._refresh_soon()

    def _bring_blinds(self) -> None:
        from tourney.formats.structures.rows import ReadStructure
        from tourney.gui.screens.structure import structure_import

        def use(read: ReadStructure) -> None:
            self._draft.use_levels(read.levels, read.games, read.change)
            self._refresh_soon()

        chips: ChipSet = ()
        if self._plan:
            chips = self._plan.setup.settings.chips
        structure_import.paste(self._app, structure_import.Destination(use, chips))

    def _bring_prizes(self) -> None:
        from tourney.gui.screens.money.tables_panel import TablesPanel

        def use(name: str) -> None:
            self._draft.reread()
            self._controls.set("prizes", name)

        TablesPanel(self._app, use)

    def _refresh_soon(self) -> None:
        """Keys that are waiting are shown first, and planned for together."""
        if not self._pending:
            # Tk fails on destroying a widget whose timer was cancelled through another.
            self._pending = self._app.root.after_idle(self._refresh)

    def _cancel_refresh(self) -> None:
        if self._pending:
            self._app.root.after_cancel(self._pending)
        self._pending = ""

    def _refresh(self) -> None:
        self._cancel_refresh()
        try:
            self._plan = plan = self._draft.plan()
        except Refused as refusal:
            self._preview.warn(str(refusal))
        else:
            self._controls.show(self._draft.texts(plan))
            for question in self._questions:
                question.show(plan)
            self._preview.show(plan)
        if self._kind or self._controls.text("kind") not in ("", "ordinary"):
            self._show_kind()
        self._say_title()
        self._say_links()
        if self._others and self._plan:
            self._others.show(self._plan.setup.settings)
        self._controls.point_out(self._draft.faults)

    def _say_title(self) -> None:
        line, draft = self._title, self._draft
        name = line.entry("name", 200)
        source = line.choice("source", draft.source_names(self._plan), draft.source)
        phrases = [_("{name} based on {preset}", name=name, preset=source)]
        if self._kind is None:
            phrases.append(line.button("kinds", _("Satellite, flight, heads-up…"), self._ask_kind))
        if draft.source in draft.own_presets:
            phrases.append(line.button("delete", _("Delete this preset…"), self._ask_to_delete))
        line.say(*phrases)

    def _ask_kind(self) -> None:
        self._show_kind()
        self._say_title()

    def _show_kind(self) -> None:
        """It comes by itself for anything but an ordinary night, so that no kind is inherited unseen."""
        if self._kind is None:
            self._kind = KindLine(self._area.body, self._controls, self._club)
            self._kind.pack_configure(after=self._title, pady=(0, px(6)))
        if self._plan:
            self._kind.show(self._plan.setup.settings)

    def _offer_languages(self, body: Box) -> None:
        """Each language names itself, so that someone who cannot read the screen finds theirs."""

        def change(code: str) -> None:
            self._who.names.take_typed()
            self._app.change_language(code)
            NewTournament(self._app, self._draft.first_game)

        choice = Choice(body, language_names(), current_language().code, width=130)
        choice.on_change = lambda: self._app.root.after_idle(change, choice.get())
        self._title.pack_configure(padx=(0, px(140)))
        choice.place(relx=1, y=0, anchor="ne")

    def _say_links(self) -> None:
        line = self._links
        phrases = [line.button("fold", _("Fees, re-entries, league, house rules…"), self._toggle_fold)]
        if self._fold.winfo_manager() and not self._draft.is_first_night:
            phrases.append(line.button("final", _("Season's final…"), self._make_final))
        if self._draft.is_first_night:
            phrases.append(line.button("demo", _("See a demo"), self._open_demo))
            move_in = partial(self._app.show, "tournaments", "exchange")
            phrases.append(line.button("move_in", _("Move in from other software"), move_in))
        # Below the form, which it would push down at the first name typed.
        if self._draft.typed or self._draft.guests.guests:
            phrases.append(line.button("afresh", _("Clear all"), self._ask_to_clear))
        line.say(*phrases)

    def _make_final(self) -> None:
        from tourney.gui.screens.league.final import FinalPanel

        FinalPanel(self._app, Seasons(self._club).find())

    def _toggle_fold(self) -> None:
        if self._fold.winfo_manager():
            self._fold.pack_forget()
            return
        self._unfold()
        self._area.update_idletasks()
        self._area.reveal(self._fold)

    def _unfold(self) -> None:
        if self._others is None and self._plan:
            settings = self._plan.setup.settings
            self._others = OtherSettings(self._fold, self._controls, self._club, settings, with_kind=False)
            self._others.pack(fill="x")
        self._fold.pack(fill="x")
        self._say_links()

    def _ask_to_clear(self) -> None:
        panel = self._app.panel(
            _("Clear the names and all that you typed?"), _("Undo cannot bring them back.")
        )
        panel.confirm_with(_("Clear all"), self._start_afresh, "danger")

    def _start_afresh(self) -> None:
        del _unfinished[self._app]
        self._app.close_panels()
        NewTournament(self._app, self._draft.first_game)

    def _open_demo(self) -> None:
        open_demo()
        self._app.toast(_("A made-up club is opening in another window. Yours is not touched."))

    def _ask_to_delete(self) -> None:
        name = self._draft.source
        text = _("Tournaments made from it stay as they are. Undo cannot bring it back.")

        def delete() -> None:
            self._club.presets.delete(name)
            self._draft.reread()
            self._refresh()
            self._app.toast(_('Deleted the preset "{name}".', name=name))

        panel = self._app.panel(_("Delete the preset {name}?", name=name), text, width=560)
        panel.confirm_with(_("Delete"), delete, "danger")

    def _checked_plan(self) -> NightPlan:
        self._who.names.take_typed()
        self._refresh()
        if any(not self._controls.in_view(key) for key in self._draft.faults):
            self._unfold()
        self._controls.refuse(self._draft.faults)
        return self._draft.plan()

    def _print(self) -> None:
        plan, draft = self._checked_plan(), self._draft
        settings = replace(plan.setup.settings, expected_players=plan.players)
        start = draft.start if draft.starts_later else None
        self._app.printer.print_plan(draft.name, replace(plan.setup, settings=settings), start)

    def _create(self, start: bool) -> None:
        app, club, draft = self._app, self._club, self._draft
        setup, who = self._checked_plan().setup, draft.guests.who()
        draft.guests.require_answers()
        paid = _METHODS.get(self._controls.text("paid"))
        starts_itself = draft.starts_later and self._controls.text("starts_itself") == "yes"
        holders = list(draft.tickets(setup.settings))
        if self._controls.text("tickets") == "keep":
            holders = []
        with club.together():
            tournament = club.create(draft.name, setup)
            if who and setup.settings.counts_only:
                tournament.act(entries.register_nameless, len(who), paid)
            elif who and self._controls.text("paid") == "expected":
                tournament.act(registration.expect, club.roster, who)
            elif who:
                admit = partial(registration.register, roster=club.roster, who=who, paid=paid)
                tournament.perform(partial(with_tickets, step=admit, players=holders), app.override)
            if start:
                tournament.act(clock_actions.start)
            elif starts_itself:
                tournament.act(clock_actions.plan_start, draft.start)
            elif draft.starts_later:
                tournament.act(clock_actions.expect_start, draft.start)
        del _unfinished[app]
        self._panel.close()
        app.open_at_desk(tournament)
        if draft.first_game and _phones_follow(app, draft.first_game, tournament):
            app.toast(_("The phones have gone on to this game, and need no new code."))
        elif start:
            app.toast(_("The clock is running. Starting chips: {chips} each.", chips=setup.settings.stack))
        elif starts_itself:
            app.toast(_("Ready: the clock starts by itself at {time}.", time=time_of_day(draft.start)))
        else:
            app.toast(_("Ready: {key} starts the clock.", key=pgettext("key", "Space")))


def _phones_follow(app: ScreenHost, first: Tournament, second: Tournament) -> bool:
    if all(table.mode == "off" for table in first.state.open_tables):
        return False
    from tourney.web import joining, keys  # only a game on phones loads them

    followed = joining.carry_over(keys.Keys(app.club), first, second)
    app.changed()
    return followed


def _draft_for(app: ScreenHost, first_game: Tournament | None) -> NightDraft:
    draft = _unfinished.get(app)
    if draft and draft.first_game is first_game:
        draft.reread()
    else:
        draft = _unfinished[app] = NightDraft(app.club, first_game)
    return draft
