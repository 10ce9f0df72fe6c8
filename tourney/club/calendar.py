"""The club's regular games: each makes its next tournament on the day, and a missed one is only offered."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile
from typing import TYPE_CHECKING
from uuid import uuid4

from msgspec.structs import replace

from tourney.club.recurring_events import RecurringEvent, local_zone, zone_called
from tourney.errors import Refused
from tourney.floor.actions import clock_actions
from tourney.floor.model.settings import Setup
from tourney.store.documents import Documents
from tourney.store.tournaments import Summary
from tourney.text import _
from tourney.text.dates import day_of, day_parts_text
from tourney.text.names import LONGEST_NAME, clean_name, tidy

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.tournament import Tournament

MADE_AHEAD = 12 * 3_600_000
"""Milliseconds before its start at which a night's tournament is made."""
_LOOK_BACK = timedelta(days=36)
"""More than the longest wait between two nights of a game."""
_PLAIN_DAY = 1_011_096_000_000  # 15 January 2002, when no zone changed its clocks


@dataclass(frozen=True)
class GameNight:
    game: RecurringEvent
    day: date

    @property
    def starts_at(self) -> int:
        return self.game.start_on(self.day)

    @property
    def settled(self) -> bool:
        return self.day in self.game.settled

    @property
    def uid(self) -> str:
        """Its tournament's, so that two copies of the app cannot both make it."""
        return f"{self.game.id}-{self.day}"


class Calendar:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._games = Documents(club.file, "game", RecurringEvent)

    def games(self) -> list[RecurringEvent]:
        return sorted(self._games.all().values(), key=lambda game: (game.weekday, game.time, game.name))

    def save(self, game: RecurringEvent) -> RecurringEvent:
        """A night that is already past when a game is added or moved was never missed."""
        now = self._club.now()
        game = replace(
            game,
            name=clean_name(game.name),
            time=read_time(game.time),
            zone=zone_called(tidy(game.zone) or local_zone()).key,
            season=game.season and clean_name(game.season),
            id=game.id or uuid4().hex,
        )
        game = replace(game, first_day=game.first_day or game.day_at(now))
        with self._club.together():
            self._setup(game)
            settled = [night.day for night in self._up_to(game, now)]
            stored = self._games.get(game.id)
            if stored:
                settled = [*stored.settled, *settled]
            game = replace(game, settled=tuple(dict.fromkeys(settled)))
            self._games.put(game.id, game)
        return game

    def delete(self, game: RecurringEvent) -> None:
        """The tournaments that it has made stay."""
        with self._club.together():
            self._games.delete(game.id)

    def coming(self, each: int = 8) -> list[GameNight]:
        """The next nights of every game, soonest first."""
        now = self._club.now()
        ahead = (islice((n for n in self._nights(game) if n.starts_at > now), each) for game in self.games())
        return sorted((night for nights in ahead for night in nights), key=lambda night: night.starts_at)

    def due(self) -> list[GameNight]:
        """Those whose tournament should be made now."""
        soon = self._club.now() + MADE_AHEAD
        return [night for night in self.coming(1) if night.starts_at <= soon and not night.settled]

    def missed(self) -> list[GameNight]:
        """A game's latest night, if its start passed with no tournament and the next is not yet due."""
        now = self._club.now()
        latest = (night for game in self.games() for night in self._up_to(game, now + MADE_AHEAD)[-1:])
        return [night for night in latest if night.starts_at <= now and not night.settled]

    def tournament_of(self, night: GameNight) -> int | None:
        """Its own, or one that the director set up for that day and for no other time."""
        made = self._club.tournaments(uid=night.uid)
        if made:
            return made[0].id
        for each in self._dated(night.day):
            if self._club.open(each.id).state.planned_start in (None, night.starts_at):
                return each.id
        return None

    def single_nights(self) -> list[Tournament]:
        """Those that were set up by hand for a day or time that is still to come."""
        now, own = self._club.now(), tuple(f"{game.id}-" for game in self.games())
        coming = []
        for each in self._club.tournaments(status="registering"):
            if not each.uid.startswith(own):
                tournament = self._club.open(each.id)
                start = tournament.state.planned_start or each.dated_at
                if start and day_of(start) >= day_of(now):
                    coming.append(tournament)
        return coming

    def _dated(self, day: date) -> list[Summary]:
        evening = int(datetime.combine(day, time(19)).timestamp()) * 1000
        return self._club.tournaments(dated_at=evening)

    def make(self, night: GameNight) -> Tournament:
        """Makes its tournament unless there is one. Only a start that is still to come is counted down to."""
        game, now = night.game, self._club.now()
        with self._club.together():
            self._settle(night, True)
            made = self.tournament_of(night)
            if made:
                return self._club.open(made)
            day = night.day
            if now >= night.starts_at + MADE_AHEAD:
                day = game.day_at(now)
            when = day_parts_text(day, "yMMMd")
            name = f"{game.name[: LONGEST_NAME - len(when) - 1]} {when}"
            tournament = self._club.create(name, self._setup(game), night.uid)
            if game.countdown and now < night.starts_at:
                tournament.act(clock_actions.plan_start, night.starts_at)
        return tournament

    def skip(self, night: GameNight, skipped: bool = True) -> None:
        with self._club.together():
            if self.tournament_of(night):
                raise Refused(_("That night's tournament is made already; delete it from All tournaments."))
            self._settle(night, skipped)

    def _settle(self, night: GameNight, settled: bool) -> None:
        game = self._games.get(night.game.id)
        if game is None:
            raise Refused(_("{name} is no longer in the calendar.", name=night.game.name))
        oldest = game.day_at(self._club.now()) - _LOOK_BACK
        days = [day for day in game.settled if day >= oldest and day != night.day]
        if settled:
            days.append(night.day)
        self._games.put(game.id, replace(game, settled=tuple(days)))

    def _setup(self, game: RecurringEvent) -> Setup:
        setup = self._club.presets.get(game.preset)
        if not game.season:
            return setup
        return replace(setup, settings=replace(setup.settings, season=game.season, friendly=False))

    def _nights(self, game: RecurringEvent) -> Iterator[GameNight]:
        return (GameNight(game, day) for day in game.days_from(game.day_at(self._club.now()) - _LOOK_BACK))

    def _up_to(self, game: RecurringEvent, moment: int) -> list[GameNight]:
        return list(takewhile(lambda night: night.starts_at <= moment, self._nights(game)))


def read_time(text: str) -> str:
    """`19:00`, from that or `7pm`. It is stored, so it is written alike in every language."""
    from tourney.club.actions.times import next_time_of_day

    return datetime.fromtimestamp(next_time_of_day(text, _PLAIN_DAY) // 1000).strftime("%H:%M")
