"""A new tournament in one form: where to start from, the prices, and the names."""

from __future__ import annotations

from msgspec.structs import replace

from tourney.club import registration
from tourney.club.presets import LAST, for_another_night
from tourney.club.setting_keys import BadSetting
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import clock_actions, entries
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.structure import Structure
from tourney.gui.screens.desk.buying import how_paid
from tourney.gui.screens.desk.pasted_names import PastedNames
from tourney.gui.screens.setup.blinds import summary
from tourney.gui.screens.setup.length import Length, start_in
from tourney.gui.screens.setup.settings_form import SettingsForm
from tourney.gui.shell.hosts import Navigator
from tourney.gui.widgets import Box, Entry, Form, Label, px
from tourney.text import _
from tourney.text.dates import date_text, time_of_day
from tourney.text.names import clean_name

_COMMON_CURRENCIES = "AUD BRL CAD CHF CZK DKK EUR GBP INR JPY MXN NOK NZD PHP PLN SEK USD VND ZAR"
_THIS_GAME = "\0this game"


class NewTournament:
    """With `first_game`, it begins from that tournament's rules and people."""

    def __init__(self, app: Navigator, first_game: Tournament | None = None) -> None:
        self._app, self._club, self._first_game = app, app.club, first_game
        self._panel = panel = app.panel(
            _("Second game") if first_game else _("New tournament"), width=1200, tall=True
        )
        left, right = Box(panel.body), Box(panel.body)
        right.configure(width=px(300))
        right.pack_propagate(False)
        right.pack(side="right", fill="y", padx=(px(12), 0))
        left.pack(fill="both", expand=True)
        self._build_settings(left)
        self._build_names(right)
        panel.add_button(_("Create and start the clock"), lambda: self._create(start=True))
        if not first_game and self._club.tournaments(most=1):
            panel.add_button(_("Last time's players"), self._name_last_players, closes=False)
        self._delete = panel.add_button(_("Delete this preset…"), self._ask_to_delete, closes=False)
        panel.confirm_with(_("Create"), lambda: self._create(start=False), key="Ctrl+Enter")
        panel.first_field = self._names.box
        self._offer_deleting()
        self._sum_up()

    def _build_settings(self, box: Box) -> None:
        top = Form(box, 9)
        top.pack(fill="x", padx=(0, px(12)))
        self._preset = top.choice(_("Start from"), self._presets(), span=3)
        self._preset.on_change = self._start_again
        self._setup = self._chosen_setup()
        self._length = Length(top, self._sum_up)
        self._length.start_from(self._setup.levels)
        self._form = SettingsForm(box, self._club, self._setup.settings, self._sum_up)
        self._ask_start(self._form.bar)
        self._summary = Label(box, "", tone="quiet", wrap=True)
        self._summary.pack(side="bottom", fill="x")
        self._amiss = Label(box, "", tone="attention", wrap=True)
        self._form.pack(fill="both", expand=True)

    def _ask_start(self, bar: Box) -> None:
        (tabs,) = bar.pack_slaves()
        box = Box(bar)
        box.pack(side="right", anchor="ne", padx=(0, px(12)))
        hint = _("Optional: {time}", time="19:30")
        self._start = Entry(box, hint=hint, width=164, on_change=self._sum_up)
        self._start.pack(side="right", anchor="n", padx=(px(8), 0))
        Label(box, _("Starts at"), "small", "quiet").pack(side="right", anchor="n", pady=(px(9), 0))

        def arrange(width: int) -> None:
            """Beside the tabs, or above them where their words leave no space."""
            if tabs.winfo_reqwidth() + box.winfo_reqwidth() + px(12) <= width:
                box.pack_configure(side="right", pady=0)
            else:
                box.pack_configure(side="top", before=tabs, pady=(0, px(8)))

        bar.bind("<Configure>", lambda event: arrange(event.width))

    def _ask_currency(self, form: Form) -> None:
        """The first tournament fixes the club's currency. Settings takes any other code."""
        codes = dict.fromkeys([self._club.currency, *_COMMON_CURRENCIES.split()])
        currency = form.choice(_("Currency"), {code: code for code in codes})

        def changed() -> None:
            self._club.set_currency(currency.get())
            self._start_again()

        currency.on_change = changed

    def _build_names(self, box: Box) -> None:
        form = Form(box)
        form.pack(fill="x")
        self._name = form.entry(_("Name"), self._suggested_name())
        if not self._club.tournaments(most=1):
            self._ask_currency(form)
        Label(box, _("Players, now or later"), "small", "quiet").pack(anchor="w", pady=(0, px(4)))
        self._names = PastedNames(box, self._club.roster, (), self._sum_up)
        self._paid = how_paid(box)
        self._paid.pack(side="bottom", fill="x", pady=(px(8), 0))
        self._names.pack(fill="both", expand=True)
        if self._first_game:
            self._name_players_of(self._first_game)

    def _name_last_players(self) -> None:
        self._name_players_of(self._club.last_time())
        self._names.box.focus_set()

    def _name_players_of(self, tournament: Tournament) -> None:
        """After any names that are there already."""
        roster, there = self._club.roster, self._names.who()
        played = dict.fromkeys(roster.canonical(player) for player in tournament.state.latest if player > 0)
        people = [player for player in played if player not in there and not roster.people[player].erased]
        self._names.add(people)

    def _offer_deleting(self) -> None:
        own = {preset.name for preset in self._club.presets.listed() if preset.own}
        if self._preset.get() in own:
            self._delete.pack(side="left")
        else:
            self._delete.pack_forget()

    def _ask_to_delete(self) -> None:
        name = self._preset.get()
        text = _("Tournaments made from it stay as they are. Undo cannot bring it back.")

        def delete() -> None:
            self._club.presets.delete(name)
            self._preset.offer(self._presets())
            self._start_again()
            self._app.toast(_('Deleted the preset "{name}".', name=name))

        panel = self._app.panel(_("Delete the preset {name}?", name=name), text, width=560)
        panel.confirm_with(_("Delete"), delete, "danger")

    def _presets(self) -> dict[str, str]:
        options = {_THIS_GAME: _("Same as this game")} if self._first_game else {}
        if self._club.tournaments(most=1):
            options[LAST] = _("Same as last time")
        return options | {preset.name: preset.title for preset in self._club.presets.listed()}

    def _chosen_setup(self) -> Setup:
        if self._first_game and self._preset.get() == _THIS_GAME:
            setup = for_another_night(self._first_game.planned)
            # It is the same night, so a friendly is followed by a friendly.
            friendly = self._first_game.state.settings.friendly
            return replace(setup, settings=replace(setup.settings, friendly=friendly))
        return self._club.presets.get(self._preset.get())

    def _suggested_name(self) -> str:
        if self._first_game:
            first = self._first_game.name[:100]
        else:
            first = _("Poker night, {date}", date=date_text(self._club.now()))
        taken = {each.name for each in self._club.tournaments(most=50)}
        name, number = first, 1
        while name in taken:
            number += 1
            name = _("{name}, game {number}", name=first, number=number)
        return name

    def _start_again(self) -> None:
        self._setup = self._chosen_setup()
        self._length.start_from(self._setup.levels)
        self._offer_deleting()
        self._form.start_from(self._setup.settings)
        self._sum_up()

    def _players(self, settings: Settings) -> int:
        return max(len(self._names.who()), settings.expected_players or 0)

    def _levels(self, settings: Settings) -> Structure:
        start = self._planned_start() or self._club.now()
        return self._length.levels(Setup(settings, self._setup.levels), self._players(settings), start)

    def _planned_start(self) -> int | None:
        return start_in(self._start.get(), self._club.now()) if self._start.get() else None

    def _sum_up(self) -> None:
        """While a setting is half typed, the last summary stays."""
        try:
            settings = self._form.peek()
            setup = Setup(settings, self._levels(settings))
            planned = self._planned_start()
            start = planned or (self._club.now() if self._length.by_the_clock else None)
            text, amiss = summary(setup, self._players(settings), start)
            if planned:
                text += " " + _(
                    "The clock starts by itself on {date} at {time}.",
                    date=date_text(planned),
                    time=time_of_day(planned),
                )
            self._say(text, amiss)
        except Refused as refusal:
            if (self._length.designs or self._start.get()) and not isinstance(refusal, BadSetting):
                self._say("", str(refusal))

    def _say(self, text: str, amiss: str) -> None:
        self._summary.set(text)
        self._amiss.set(amiss)
        if amiss:
            self._amiss.pack(side="bottom", fill="x", before=self._summary)
        else:
            self._amiss.pack_forget()

    def _create(self, start: bool) -> None:
        app, club, who, paid = self._app, self._club, self._names.who(), self._paid.get()
        name, settings = self._name.read(clean_name), self._form.get()
        planned = self._start.read(lambda _text: self._planned_start())
        setup = Setup(settings, self._length.field.read(lambda _text: self._levels(settings)))
        with club.together():
            tournament = club.create(name, setup)
            if who and setup.settings.counts_only:
                tournament.act(entries.register_nameless, len(who), paid)
            elif who:
                tournament.perform(
                    lambda s, ctx: registration.register(s, ctx, club.roster, who, paid), app.override
                )
            if start:
                tournament.act(clock_actions.start)
            elif planned:
                tournament.act(clock_actions.plan_start, planned)
        self._panel.close()
        app.open_at_desk(tournament)
        if start:
            app.toast(_("The clock is running."))
        else:
            app.toast(_("Ready: {key} starts the clock.", key="Space"))
