"""A club's seasons: their rules, adjustments and fund, and which nights belong to them."""

from __future__ import annotations

import re
from datetime import date
from typing import TYPE_CHECKING
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import replace

from tourney.club.past_nights import past_nights, remembered
from tourney.errors import Refused
from tourney.league.nights import Night
from tourney.league.rules import Adjustment, Rules, check
from tourney.store.documents import Documents
from tourney.text import _, either
from tourney.text.dates import day_of
from tourney.text.names import LONGEST_NAME, clean_name, search_key, tidy

if TYPE_CHECKING:
    from tourney.club.club import Club

ALL_NIGHTS = "All nights"
"""The stored name of the table of every night. `Season.title` is what people read."""


class FundEntry(Struct, frozen=True):
    """Money put into the season fund by hand or, below zero, paid out of it."""

    amount: int
    reason: str
    at: int


class Season(Struct, frozen=True, omit_defaults=True):
    """A night belongs to the season that its settings name or, if they name none, whose dates it falls in."""

    name: str
    rules: Rules = Rules()
    first_day: date | None = None
    last_day: date | None = None
    fund: str = ""
    """The deduction that feeds the fund; if empty, any with "season", "league" or "fund" in its name."""
    fund_entries: tuple[FundEntry, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    former_names: tuple[str, ...] = ()
    """Logs are never rewritten, so after a rename old nights still name the season by one of these."""
    id: str = ""
    """Empty until it is saved: naming a season in a tournament's settings is enough to make one."""
    year: int | None = None
    """Narrows the table of every night to one year. It is a way to look at it, and never stored."""
    finals: tuple[str, ...] = ()
    """The uids of its finals. One that has been deleted takes nothing from the fund."""

    @property
    def takes_all(self) -> bool:
        return self.name == ALL_NIGHTS

    @property
    def title(self) -> str:
        """To show. `name` is what is stored and looked up."""
        if self.year:
            return _("All nights of {year}", year=str(self.year))
        if self.takes_all:
            return _("All nights")
        return self.name

    @property
    def key(self) -> str:
        """What `Seasons.find` knows it by, year and all."""
        if self.year:
            return f"{self.name} {self.year}"
        return self.name

    def answers_to(self, name: str) -> bool:
        return any(search_key(own) == search_key(name) for own in (self.name, *self.former_names))

    def paid_in_since(self, moment: int) -> bool:
        """Money paid into the fund by hand may be the share of a night before it."""
        return any(entry.amount > 0 and entry.at > moment for entry in self.fund_entries)

    def covers(self, day: date) -> bool:
        return self.first_day is not None and self.first_day <= day <= (self.last_day or date.max)


class Seasons:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._stored = Documents(club.file, "season", Season)

    def listed(self) -> list[Season]:
        """Those not yet played first, then by their latest night, and last of all `ALL_NIGHTS`."""
        return [season for season, _nights in self._with_nights()]

    def nights(self, season: Season) -> list[Night]:
        """Oldest first, friendlies too."""
        for each, nights in self._with_nights():
            if not each.answers_to(season.name):
                continue
            if season.year:
                return [night for night in nights if day_of(night.date).year == season.year]
            return nights
        return []

    def of_year(self, year: int) -> Season:
        """That year's nights and adjustments, by the rules of all nights."""
        every_night = self.listed()[-1]
        adjustments = tuple(made for made in every_night.adjustments if day_of(made.at).year == year)
        return replace(every_night, year=year, adjustments=adjustments)

    def this_year(self) -> Season:
        return self.of_year(day_of(self._club.now()).year)

    def in_progress(self) -> Season:
        """The current season if it covers today or was played this year, and otherwise this year."""
        current, today = self.current(), day_of(self._club.now())
        if current.takes_all:
            return self.this_year()
        if current.covers(today) or any(
            day_of(night.date).year == today.year for night in self.nights(current)
        ):
            return current
        return self.this_year()

    def current(self) -> Season:
        """The season of the latest night that counted for one; with no such night, all nights."""
        seasons = self._with_nights()
        for season, nights in seasons:
            if any(not night.friendly for night in nights):
                return season
        return seasons[0][0]

    def left_out(self) -> str:
        """A warning if the club has seasons and its latest league night is in none, or else nothing."""
        *seasons, (_all_nights, every_night) = self._with_nights()
        latest = next((night for night in reversed(every_night) if not night.friendly), None)
        if latest is None or not any(own for _season, own in seasons) or self.of(latest.season, latest.date):
            return ""
        return _("The latest night, {name}, is in no season.", name=latest.name)

    def find(self, name: str = "") -> Season:
        """By its name or any part of it that only one has; by default the current one.

        A season without days, as one moved in, takes in no night that does not name it. Once the club has
        played on outside it, the default is all nights, or tonight's result would never show.
        """
        wanted, seasons = search_key(name), self.listed()
        if not wanted:
            current = self.current()
            if current.first_day is None and self.left_out():
                return seasons[-1]
            return current
        found = _best_matches(seasons, name)
        if len(found) == 1:
            return found[0]
        year = re.fullmatch(rf"(?:{ALL_NIGHTS} )?([12][0-9]{{3}})", tidy(name), re.IGNORECASE)
        if year and not found:
            return self.of_year(int(year[1]))
        names = either(f'"{season.title}"' for season in found or seasons)
        typed = tidy(name)[:LONGEST_NAME]
        if found:
            raise Refused(_('"{typed}" could be {names}.', typed=typed, names=names))
        raise Refused(_('There is no season "{typed}": use {names}.', typed=typed, names=names))

    def of(self, name: str, moment: int) -> Season | None:
        """The season of a tournament whose settings give this name, or none, and that is played then."""
        return _owner(list(self._stored.all().values()), name, moment)

    def ensure(self, league: str, season: str, formula: str = "", knockout_points: float = 0) -> Season:
        """Finds or makes a season for nights that are moved in. One that exists keeps its rules."""
        league, season = tidy(league), tidy(season)
        name = season
        if search_key(league) not in search_key(season):
            name = f"{league} {season}"
        name = clean_name(name[:LONGEST_NAME])
        for known in self._stored.all().values():
            if known.answers_to(name):
                return known
        formula = formula.strip()
        if not formula and knockout_points:
            formula = "0"
        return self.save(Season(name, Rules(formula or Rules().formula, "total", None, knockout_points)))

    def save(self, season: Season, instead_of: Season | None = None) -> Season:
        """Stores a new season, or one in the place of another, whose nights it keeps."""
        season = replace(season, name=clean_name(season.name))
        _check(season, instead_of)
        with self._club.together():
            others = list(self._stored.all().values())
            if instead_of:
                others = self.listed()
            for other in others:
                if other.answers_to(season.name) and not (instead_of and other.answers_to(instead_of.name)):
                    raise Refused(
                        _(
                            'The name "{name}" is taken by the season "{other}".',
                            name=season.name,
                            other=other.name,
                        )
                    )
            if instead_of and not season.answers_to(instead_of.name):
                season = replace(season, former_names=(*season.former_names, instead_of.name))
            season = replace(season, id=uuid4().hex)
            if instead_of and instead_of.id:
                season = replace(season, id=instead_of.id)
            self._stored.put(season.id, season)
        return season

    def change(self, name: str, /, **fields: object) -> Season:
        """Changes these fields of the season as it is now stored, so that nobody else's change is lost."""
        with self._club.together():
            season = self.find(name)
            if season.year:
                raise Refused(_('A year is changed through "{title}".', title=Season(ALL_NIGHTS).title))
            return self.save(replace(season, **fields), season)

    def adjust(self, name: str, player: int, points: float, reason: str) -> None:
        if not points:
            raise Refused(_("An adjustment of no points would change nothing."))
        if player not in self._club.roster.people:
            raise Refused(_("That person is not on the roster."))
        made = Adjustment(player, points, _reason(reason), self._club.now())
        with self._club.together():
            self.change(name, adjustments=(*self.find(name).adjustments, made))

    def book(self, name: str, amount: int, reason: str) -> None:
        if not amount:
            raise Refused(_("The amount must be above zero."))
        made = FundEntry(amount, _reason(reason), self._club.now())
        with self._club.together():
            self.change(name, fund_entries=(*self.find(name).fund_entries, made))

    def strike(self, name: str, line: Adjustment | FundEntry) -> None:
        """Takes one adjustment or fund entry back."""
        field = "fund_entries"
        if isinstance(line, Adjustment):
            field = "adjustments"
        with self._club.together():
            lines = list(getattr(self.find(name), field))
            if line not in lines:
                raise Refused(_("That line has already been removed."))
            lines.remove(line)
            self.change(name, **{field: tuple(lines)})

    def move(self, tournament: int, *, season: str | None = None, friendly: bool | None = None) -> None:
        """Gives a night to another season, or makes a friendly of it. Its log records that."""
        from tourney.floor.actions.settings_actions import change_settings

        night = self._club.open(tournament)
        changes = {key: to for key, to in (("season", season), ("friendly", friendly)) if to is not None}
        night.perform(lambda state, ctx: change_settings(state, ctx, replace(state.settings, **changes)))

    def delete(self, season: Season) -> None:
        """Its nights stay in the club, with no season. Undo cannot mend this, so a backup is made first."""
        if season.takes_all:
            raise Refused(_('"{title}" is always there.', title=season.title))
        self._club.backups.make("before-delete")
        with self._club.together():
            for night in self.nights(season):
                if night.season:
                    self.move(night.id, season="")
            self._stored.delete(season.id)

    def _with_nights(self) -> list[tuple[Season, list[Night]]]:
        stored = tuple(self._stored.all().values())
        return remembered(self._club, stored, lambda: _shared_out(list(stored), past_nights(self._club)))


def _best_matches(seasons: list[Season], name: str) -> list[Season]:
    """The whole name comes before its last word, and that before any part of it."""
    wanted = search_key(name)
    found = [season for season in seasons if season.answers_to(name)]
    if not found:
        found = [
            season for season in seasons if season.takes_all and wanted in ("all", search_key(season.title))
        ]
    if not found:
        found = [season for season in seasons if search_key(season.name).endswith(f" {wanted}")]
    if not found:
        found = [season for season in seasons if wanted in search_key(season.name)]
    return found


def _owner(stored: list[Season], name: str, moment: int) -> Season | None:
    if name and search_key(name) != search_key(ALL_NIGHTS):
        for season in stored:
            if season.answers_to(name):
                return season
        return Season(name)
    dated = [season for season in stored if season.covers(day_of(moment))]
    return max(dated, key=lambda season: season.first_day or date.min, default=None)


def _shared_out(stored: list[Season], nights: list[Night]) -> list[tuple[Season, list[Night]]]:
    seasons: dict[str, tuple[Season, list[Night]]] = {
        search_key(season.name): (season, []) for season in stored
    }
    everything, _none_yet = seasons.pop(search_key(ALL_NIGHTS), (Season(ALL_NIGHTS), []))
    for night in nights:
        owner = _owner(stored, night.season, night.date)
        if owner:
            seasons.setdefault(search_key(owner.name), (owner, []))[1].append(night)

    def latest(own: list[Night]) -> tuple[float, int]:
        return max(((night.date, night.id) for night in own if not night.friendly), default=(float("inf"), 0))

    return [*sorted(seasons.values(), key=lambda each: latest(each[1]), reverse=True), (everything, nights)]


def _check(season: Season, before: Season | None) -> None:
    check(season.rules)
    if before and before.takes_all:
        is_misnamed = not season.takes_all
    else:
        is_misnamed = search_key(season.name) == search_key(ALL_NIGHTS)
    if is_misnamed:
        title = Season(ALL_NIGHTS).title
        raise Refused(_('"{title}" is the name of the table of every night, and stays so.', title=title))
    if season.last_day and not season.first_day:
        raise Refused(_("A season with a last day needs a first day."))
    if season.first_day and season.last_day and season.last_day < season.first_day:
        raise Refused(_("The season's last day is before its first."))


def _reason(text: str) -> str:
    reason = tidy(text)
    if len(reason) > LONGEST_NAME:
        raise Refused(_("A reason can have {most} letters at most.", most=LONGEST_NAME))
    return reason
