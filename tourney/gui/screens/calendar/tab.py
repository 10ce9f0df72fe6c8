"""The regular games, and their coming nights."""

from tourney.club.calendar import MADE_AHEAD, Calendar, GameNight
from tourney.club.recurring_events import RecurringEvent
from tourney.club.tournament import Tournament
from tourney.gui.screens.calendar.game_form import GameForm, preset_titles
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Card, Cell, Column, ListView, Row, WhyNot, px
from tourney.gui.widgets.theme import Tone
from tourney.text import Message, _, ngettext, pgettext
from tourney.text.dates import date_text, day_of, time_of_day, weekday_name

_NO_GAMES = Message("Add your weekly or monthly game, and its tournament will be ready on the day.")


def _games() -> list[Column]:
    return [
        Column(pgettext("regular night", "Game"), 200, stretch=True),
        Column(_("When"), 290),
        Column(_("Time zone"), 160),
        Column(_("Preset"), 160),
        Column(_("Season"), 160, stretch=True),
    ]


def _nights() -> list[Column]:
    return [
        Column(_("Coming"), 116, fits=[weekday_name(day) for day in range(7)]),
        Column("", 120),
        Column(_("Starts"), 92),
        Column(pgettext("regular night", "Game"), 200, stretch=True),
        Column(_("Tournament"), 260),
    ]


class CalendarTab(Screen):
    def build(self) -> None:
        self._calendar = Calendar(self.app.club)
        self._games: dict[str, RecurringEvent] = {}
        self._nights: dict[str, GameNight] = {}
        self._singles: dict[str, Tournament] = {}
        top, bottom = Card(self), Card(self)
        top.pack(fill="x", pady=(0, px(12)))
        bottom.pack(fill="both", expand=True)
        bar = Box(top)
        _line_up(
            bar,
            self.button(bar, _("Add a game"), self._add, key="A", kind="go"),
            self.button(bar, _("Edit"), self._edit, key="E", why_not=self._no_game),
            self.button(bar, _("Save for calendar apps…"), self._export),
        )
        self.games: ListView[str] = ListView(
            top,
            _games(),
            lines=3,
            empty=str(_NO_GAMES),
            on_select=self.update_buttons,
            on_open=lambda _key: self._edit(),
        )
        self.games.pack(fill="x")
        bar = Box(bottom)
        self._open_button = self.button(bar, _("Set up now"), self._play, key="O", why_not=self._no_night)
        self._skip_button = self.button(bar, _("Skip"), self._skip, key="S", why_not=self._cannot_skip)
        _line_up(bar, self._open_button, self._skip_button)
        self.nights: ListView[str] = ListView(
            bottom,
            _nights(),
            lines=2,
            empty=_("A game's coming nights are listed here."),
            on_select=self.update_buttons,
            on_open=lambda _key: self._play(),
        )
        self.nights.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self._games = {game.id: game for game in self._calendar.games()}
        titles = preset_titles(self.app.club) if self._games else {}
        self.games.show([self._game_row(game, titles) for game in self._games.values()])
        self._nights = {night.uid: night for night in [*self._calendar.missed(), *self._calendar.coming()]}
        of_games = set(map(self._calendar.tournament_of, self._nights.values()))
        self._singles = {str(t.id): t for t in self._calendar.single_nights() if t.id not in of_games}
        rows = [(night.starts_at, self._night_row(night)) for night in self._nights.values()]
        rows += [(_start_of(single), _single_row(single)) for single in self._singles.values()]
        self.nights.show([row for _start, row in sorted(rows, key=lambda pair: pair[0])])
        for listing in (self.games, self.nights):
            if listing.selected is None:
                listing.select(*listing.order[:1])

    def enter(self) -> None:
        self.nights.focus_set()

    def update_buttons(self) -> None:
        super().update_buttons()
        night = self._nights.get(self.nights.selected or "")
        made = night and self._calendar.tournament_of(night)
        if made or self.nights.selected in self._singles:
            self._open_button.set(pgettext("verb", "Open"))
        else:
            self._open_button.set(_("Set up now"))
        if night and night.settled and not made:
            self._skip_button.set(_("Bring back"))
        else:
            self._skip_button.set(_("Skip"))

    def _game_row(self, game: RecurringEvent, titles: dict[str, str]) -> Row[str]:
        preset = titles.get(game.preset) or Cell(_("{preset} (gone)", preset=game.preset), "attention")
        return Row(game.id, [game.name, game.rhythm, Cell(game.zone, "quiet"), preset, game.season])

    def _night_row(self, night: GameNight) -> Row[str]:
        start, made = night.starts_at, self._calendar.tournament_of(night)
        tone: Tone = "text"
        if made:
            status = Cell(_("Ready"), "go")
        elif night.settled:
            status, tone = Cell(_("Skipped")), "faint"
        elif start <= self.app.club.now():
            status = Cell(_("Missed"), "attention")
        else:
            hours = MADE_AHEAD // 3_600_000
            status = Cell(
                ngettext("Set up {count} hour before", "Set up {count} hours before", hours), "quiet"
            )
        cells = [weekday_name(day_of(start).weekday()), date_text(start), time_of_day(start), night.game.name]
        return Row(night.uid, [*cells, status], tone)

    def _no_game(self) -> WhyNot:
        if not self.games.selected:
            return _("Select a game.")
        return None

    def _no_night(self) -> WhyNot:
        if not self.nights.selected:
            return _("Select a night.")
        return None

    def _cannot_skip(self) -> WhyNot:
        selected = self.nights.selected
        if selected and (selected in self._singles or self._calendar.tournament_of(self._night)):
            return _("Its tournament is made; delete that from All tournaments.")
        return self._no_night()

    @property
    def _night(self) -> GameNight:
        return self._nights[self.nights.selection[-1]]

    def _add(self) -> None:
        GameForm(self.app, None)

    def _edit(self) -> None:
        GameForm(self.app, self._games[self.games.selection[-1]])

    def _export(self) -> None:
        from tourney.exchange.calendar_export import write_calendar

        name = self.app.club.name or _("Calendar")
        path = self.app.files.to_save(_("Calendar"), f"{name}.ics", {"iCalendar": ".ics"})
        if path:
            write_calendar(self.app.club, path)
            self.app.toast(_("Saved {file}: one file, ready to upload or send.", file=path.name))

    def _play(self) -> None:
        single = self._singles.get(self.nights.selection[-1])
        self.app.open_at_desk(single or self._calendar.make(self._night))

    def _skip(self) -> None:
        night = self._night
        self._calendar.skip(night, not night.settled)
        name, day = night.game.name, date_text(night.starts_at)
        if night.settled:
            self.app.change(lambda: _("{game} on {day} is back on", game=name, day=day))
        else:
            self.app.change(lambda: _("{game} on {day} skipped", game=name, day=day))


def _start_of(single: Tournament) -> int:
    return single.state.planned_start or single.state.settings.dated_at or 0


def _single_row(single: Tournament) -> Row[str]:
    start, time = _start_of(single), ""
    if single.state.planned_start:
        time = time_of_day(start)
    cells = [weekday_name(day_of(start).weekday()), date_text(start), time, single.name]
    return Row(str(single.id), [*cells, Cell(_("Ready"), "go")])


def _line_up(bar: Box, *buttons: Button) -> None:
    bar.pack(fill="x", pady=(0, px(8)))
    for button in buttons:
        button.pack(side="left", padx=(0, px(4)))
