"""The form for a regular game."""

from __future__ import annotations

from itertools import islice

from msgspec.structs import replace

from tourney.club.calendar import Calendar, read_time
from tourney.club.club import Club
from tourney.club.presets import LAST
from tourney.club.recurring_events import REPEAT_NAMES, RecurringEvent, local_zone, zone_called
from tourney.club.seasons import Seasons
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form
from tourney.text import _
from tourney.text.dates import day_of, day_text, weekday_name
from tourney.text.names import clean_name


def preset_titles(club: Club) -> dict[str, str]:
    titles = {preset.name: preset.title for preset in club.presets.listed()}
    if club.tournaments(most=1):
        titles[LAST] = _("Same as last time")
    return titles


class GameForm:
    def __init__(self, app: PanelHost, game: RecurringEvent | None) -> None:
        self._app, self._calendar = app, Calendar(app.club)
        self._today = day_of(app.club.now())
        self._game = game or RecurringEvent("", "", weekday=self._today.weekday(), zone=local_zone())
        title = _("Add a regular game")
        if game:
            title = _("Edit {name}", name=game.name)
        panel = app.panel(title, width=760)
        form = Form(panel.body, 3)
        form.pack(fill="x")
        self._build(form, self._game)
        self._weekday.on_change = self._repeat.on_change = self._offer_days
        self._offer_days()
        if game:
            panel.confirm_with(_("Save"), self._save)
            panel.add_button(_("Remove the game"), self._remove, "danger")
        else:
            panel.confirm_with(_("Add"), self._save)

    def _build(self, form: Form, game: RecurringEvent) -> None:
        club = self._app.club
        self._name = form.entry(_("Name"), game.name, hint=_("Friday game"), span=3)
        self._weekday = form.choice(_("Day"), {day: weekday_name(day) for day in range(7)}, game.weekday)
        self._repeat = form.choice(_("How often"), REPEAT_NAMES, game.repeat)
        self._next = form.choice(_("Next night"), {self._today: ""})
        self._time = form.entry(
            _("Starts at"), game.time, hint=_("{time} or {other}", time="19:00", other="7pm")
        )
        self._zone = form.entry(_("Time zone"), game.zone, span=2)
        self._preset = form.choice(_("Preset"), preset_titles(club), game.preset)
        seasons = [season.name for season in Seasons(club).listed() if not season.takes_all]
        options = {
            "": _("As the preset or the date says"),
            **{name: name for name in [*seasons, game.season] if name},
        }
        self._season = form.choice(_("League season"), options, game.season, span=2)
        self._countdown = form.check(
            _("Count down to the start, and start the clock on time"), game.countdown, span=3
        )

    def _offer_days(self) -> None:
        """Any coming week may begin a fortnightly game."""
        game = replace(self._game, weekday=self._weekday.get(), repeat=self._repeat.get())
        free = replace(game, first_day=None)
        if game.repeat == "fortnightly":
            free = replace(free, repeat="weekly")
        days = list(islice(free.days_from(self._today), 12))
        chosen = None
        if game.id:
            chosen = next(game.days_from(self._today))
        self._next.offer({day: day_text(day) for day in days}, chosen)

    def _save(self) -> None:
        game = replace(
            self._game,
            name=self._name.read(clean_name),
            weekday=self._weekday.get(),
            repeat=self._repeat.get(),
            first_day=self._next.get(),
            time=self._time.read(read_time),
            zone=self._zone.read(lambda text: zone_called(text or local_zone()).key),
            preset=self._preset.get(),
            season=self._season.get(),
            countdown=self._countdown.get(),
        )
        self._calendar.save(game)
        self._app.change(lambda: f"{game.name}: {game.rhythm}")

    def _remove(self) -> None:
        self._calendar.delete(self._game)
        self._app.change(lambda: _("{name} removed; its tournaments stay", name=self._game.name))
