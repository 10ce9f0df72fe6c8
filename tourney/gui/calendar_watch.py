"""Makes a regular game's tournament when its day comes, and offers what was missed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tourney.club.jobs import FailureTexts
from tourney.errors import Refused
from tourney.floor.actions import clock_actions
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import ServiceHost
from tourney.store.documents import Documents
from tourney.text import Message, _
from tourney.text.dates import date_text, time_of_day

if TYPE_CHECKING:
    from tourney.club.calendar import Calendar, GameNight
    from tourney.club.tournament import Tournament

POLL_SECONDS = 30
_LATE = 5_000
"""Milliseconds after which no other copy of the app is going to start the clock."""
_WRAPPING_UP = 3_600_000
"""For so long after its last action, a finished tournament is still being paid out."""
_FAILED = FailureTexts(
    Message("The calendar failed. {refusal}"),
    Message("The calendar failed because of a bug in tourney, which has been logged."),
)


class CalendarWatch:
    """Also looks at the first tick after any change, so that a game added for tonight is set up at once."""

    def __init__(self, app: ServiceHost) -> None:
        self._app = app
        self._calendar: Calendar | None = None
        self._looked_at = -1
        self._failures: list[ToDoItem] = []
        app.jobs.every(POLL_SECONDS, _FAILED, self.poll)
        app.banners.add_source(self._notices)

    def tick(self) -> None:
        if self._looked_at != self._app.club.version:
            self.poll()

    def refresh(self) -> None:
        pass

    def close(self) -> None:
        pass

    def poll(self) -> None:
        club, self._failures = self._app.club, []
        self._looked_at = club.version
        # A club with no games need not load time zones.
        if self._calendar is None and Documents(club.file, "game", object).all():
            from tourney.club.calendar import Calendar

            self._calendar = Calendar(club)
        if self._calendar:
            self._make_what_is_due(self._calendar)
        self._app.banners.refresh()

    def _make_what_is_due(self, calendar: Calendar) -> None:
        for night in calendar.due():
            try:
                self._bring_up(calendar.make(night))
            except Refused as refusal:
                offer = (_("Open the calendar"), partial(self._app.show, "tournaments", "calendar"))
                self._failures.append(
                    ToDoItem(_("{name} was not set up.", name=night.game.name), str(refusal), [offer])
                )
                self._looked_at = self._app.club.version

    def _bring_up(self, made: Tournament) -> None:
        """A director who is in the middle of something is only told."""
        app, current = self._app, self._app.tournament
        over = not current or (
            current.state.finished and app.club.now() - current.last_action_at > _WRAPPING_UP
        )
        if over and not app.panels:
            app.open(made)
            app.toast(_("{name} is set up and open.", name=made.name))
        else:
            offer = (_("Open it"), partial(self._open, made))
            app.banners.post("calendar", ToDoItem(_("{name} is set up.", name=made.name), "", [offer], "go"))

    def _open(self, tournament: Tournament) -> None:
        self._app.banners.withdraw("calendar")
        self._app.open_at_desk(tournament)

    def _notices(self) -> Iterator[ToDoItem]:
        yield from self._failures
        yield from self._late_start()
        calendar = self._calendar
        if calendar:
            for night in calendar.missed():
                offers = [
                    (_("Set it up now"), partial(self._play, calendar, night)),
                    (_("Skip it"), partial(self._skip, calendar, night)),
                ]
                yield ToDoItem(
                    _("{name} was missed.", name=night.game.name),
                    _(
                        "It was due on {date} at {time}.",
                        date=date_text(night.starts_at),
                        time=time_of_day(night.starts_at),
                    ),
                    offers,
                )

    def _late_start(self) -> Iterator[ToDoItem]:
        app = self._app
        if app.tournament is None:
            return
        state = app.tournament.state
        if not state.started and state.starts_at and state.starts_at + _LATE < app.club.now():
            offers = [
                (_("Start now"), lambda: app.act(clock_actions.start)),
                (_("Not yet"), lambda: app.act(clock_actions.plan_start, None)),
            ]
            yield ToDoItem(
                _("The start time has passed."),
                _(
                    "It was on {date} at {time}.",
                    date=date_text(state.starts_at),
                    time=time_of_day(state.starts_at),
                ),
                offers,
            )

    def _play(self, calendar: Calendar, night: GameNight) -> None:
        self._open(calendar.make(night))

    def _skip(self, calendar: Calendar, night: GameNight) -> None:
        calendar.skip(night)
        self._app.changed()
