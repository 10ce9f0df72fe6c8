"""A club: one file with its tournaments, roster, presets and preferences."""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, Self, TypeVar
from uuid import uuid4

from msgspec import ValidationError, convert

from tourney.club import box_effects, flights, link_rules, links, tickets
from tourney.club.own_folder import CHOSEN, CLUB, own_folder
from tourney.club.roster import Roster
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.figures.flights import Bag
from tourney.floor.figures.results import Result
from tourney.floor.model.events import Created, Event
from tourney.floor.model.link import Link
from tourney.floor.model.past_record import UID_PREFIX
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.state import State
from tourney.floor.model.structure import checked
from tourney.floor.phrases.facts import phrase
from tourney.money.amounts import check_currency, local_currency
from tourney.money.payouts import PayoutPlan
from tourney.safe_write import write_state
from tourney.store import links as stored_links
from tourney.store import tournaments as stored
from tourney.store.backups import Backups, full_path
from tourney.store.club_file import ClubFile
from tourney.store.documents import Documents
from tourney.store.tournaments import Summary
from tourney.text import _, either
from tourney.text.names import clean_name, search_key

if TYPE_CHECKING:
    from tourney.club.presets import Presets

T = TypeVar("T")


def usual_path() -> Path:
    """`TOURNEY_CLUB`; else the club chosen in Settings, if it or its backups exist; else the user's own."""
    named = os.environ.get("TOURNEY_CLUB")
    if named:
        return Path(named)
    chosen = chosen_path()
    with suppress(OSError, ValueError):
        if chosen and (chosen.is_file() or Backups(chosen).show_a_club_was_here()):
            return chosen
    return own_path()


def chosen_path() -> Path | None:
    """The club that was chosen in Settings, whether or not it is there now."""
    try:
        return Path(own_folder().joinpath(CHOSEN).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None


def own_path() -> Path:
    return own_folder() / CLUB


def make_usual(path: Path) -> None:
    """From now on the window and the command line both open this club."""
    with suppress(OSError):
        write_state(own_folder() / CHOSEN, str(path.absolute()).encode())


def system_time() -> int:
    return time.time_ns() // 1_000_000


def _named(tournaments: list[Summary], name: str) -> Summary:
    begun = [each for each in tournaments if search_key(each.name).startswith(search_key(name))]
    same = [each for each in begun if search_key(each.name) == search_key(name)]
    exact = [each for each in same if each.name == name]
    if same:
        return (exact or same)[0]
    if not begun:
        raise Refused(_('This club has no tournament called "{name}".', name=name))
    names = dict.fromkeys(each.name for each in begun)
    if len(names) > 1:
        raise Refused(_('"{name}" could be {names}.', name=name, names=either(names)))
    return begun[0]


class Club:
    """Opens the file, or makes it. There is no Save. Use a club on the thread that opened it."""

    def __init__(
        self,
        path: str | Path | None = None,
        *,
        now: Callable[[], int] = system_time,
        random: Random | None = None,
    ) -> None:
        self.path = full_path(path or usual_path())
        self.now = now
        self.random = random or SystemRandom()
        self.file = ClubFile(self.path)
        self.backups = self.file.backups
        self._outside_version = self.file.outside_version()
        self.version = 0
        """Goes up with every change, from this process or another."""
        self.roster = Roster(self.file)
        self.payout_tables = Documents(self.file, "payout_table", PayoutPlan)
        self._stored_prefs: Documents[Any] = Documents(self.file, "pref", object)
        self._prefs = self._stored_prefs.all()
        self._open: dict[int, Tournament] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    @cached_property
    def presets(self) -> "Presets":
        from tourney.club.presets import Presets

        return Presets(self, self._last_setup)

    @property
    def name(self) -> str:
        return self.pref("name", "")

    @property
    def currency(self) -> str:
        return self.pref("currency", "") or local_currency()

    def set_currency(self, code: str) -> None:
        """A club has one currency, so that its seasons and players' totals add up."""
        code = check_currency(code)
        if code != self.currency and self.tournaments(most=1):
            raise Refused(
                _(
                    "This club's money is in {currency}; for {other}, use another club file.",
                    currency=self.currency,
                    other=code,
                )
            )
        self.set_pref("currency", code)

    def pref(self, name: str, default: T) -> T:
        """A preference, of the default's type."""
        try:
            return convert(self._prefs[name], type(default))
        except (KeyError, ValidationError):
            return default

    def set_pref(self, name: str, value: object) -> None:
        if self._prefs.get(name) != value:
            self._stored_prefs.put(name, value)
            self._prefs[name] = self._stored_prefs.get(name)
            self.touch()

    def new(
        self,
        name: str,
        *,
        preset: str | None = None,
        structure: str | Path | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> Tournament:
        """Makes a tournament, as `tourney new` does."""
        if structure is not None:
            structure = Path(structure)
        setup, _notes = self.presets.prepare(preset, structure, settings or {})
        return self.create(name, setup)

    def create(self, name: str, setup: Setup, uid: str | None = None) -> Tournament:
        name, at = clean_name(name), self.now()
        levels = checked(setup.levels)
        with self.together():
            first = Created(name, self.with_link_found(setup.settings), levels, logs_its_end=True)
            self.set_currency(setup.settings.currency)
            made = stored.create(self.file, uid or str(uuid4()), name, at, first.settings.dated_at)
            stored.append(self.file, made, stored.action_row(at, [first], phrase("created")))
            stored_links.note(self.file, made, first.settings.link)
            self.follow_links(made, None, self.open(made).state)
        return self.open(made)

    def delete(self, id: int) -> None:
        """Undo cannot mend this, so a backup is made first."""
        self.backups.make("before-delete")
        with self.together():
            if stored_links.is_linked(self.file, id):
                self.follow_links(id, self.open(id).state, None)
            stored.delete(self.file, id)
        self._open.pop(id, None)

    def tournaments(self, most: int | None = None, **equal: object) -> list[Summary]:
        """The latest made first, without reading their logs; `status="running"` and the like pick some."""
        return stored.summaries(self.file, most, **equal)

    def results(self, player: int | None = None) -> Iterator[tuple[Summary, Result]]:
        return stored.results(self.file, player)

    def last_time(self) -> Tournament:
        """The latest by date, as older nights may have been imported since."""
        latest = max(self.tournaments(), key=lambda each: each.date, default=None)
        if latest is None:
            return self.tournament()
        return self.open(latest.id)

    def _last_setup(self) -> Setup:
        """Results that were entered afterwards have no set-up to offer, and nor has a season's final."""
        every = self.tournaments()
        played = [each for each in every if not each.uid.startswith(UID_PREFIX)]
        for night in sorted(played, key=lambda each: each.date, reverse=True):
            if not self.open(night.id).state.settings.final:
                return self.open(night.id).planned
        if every:
            return self.presets.get()
        return self.tournament().planned

    def tournament(self, name: str | None = None) -> Tournament:
        """The latest one made with this name, or with a name that begins so; by default the latest of all."""
        self.refresh()
        latest = self.tournaments(most=1)
        if not latest:
            raise Refused(
                _('This club has no tournament yet; make one with "{command}".', command="tourney new NAME")
            )
        if name:
            return self.open(_named(self.tournaments(), name).id)
        return self.open(latest[0].id)

    def open(self, id: int) -> Tournament:
        """Always the same object for the same tournament."""
        if id not in self._open:
            self._open[id] = Tournament(self, id)
            self.refresh()
        return self._open[id]

    def forget(self, tournament: Tournament) -> None:
        """Lets go of its log, after work on many tournaments."""
        self._open.pop(tournament.id, None)

    @property
    def open_tournaments(self) -> list[Tournament]:
        return list(self._open.values())

    @contextmanager
    def together(self) -> Iterator[None]:
        """Several changes as one: all are stored or none is."""
        began = False
        try:
            with self.file.writing():
                self.refresh()
                began = True
                yield
        except BaseException:
            if began:
                self._reread()
            raise
        self.touch()

    def refresh(self) -> bool:
        """Takes in what other processes have written, and says whether there was any. Cheap when not."""
        outside = self.file.outside_version()
        if outside == self._outside_version:
            return False
        self._reread()
        self._outside_version = outside
        return True

    def restore(self, backup: str | Path) -> None:
        self.file.close()  # Windows cannot set aside a damaged file that is open
        try:
            self.backups.restore(backup)
        except Refused:
            with suppress(Refused):
                self.refresh()
            raise
        self._outside_version = self.file.outside_version()
        self._reread(whole=True)

    def follow_box(self, before: State, after: State) -> None:
        """Carries a night's dues to the roster and its old debts to their nights, in that night's write."""
        try:
            box_effects.extend_memberships(self.roster, before, after)
            box_effects.settle_old_nights(self._with_uid, before, after)
        finally:
            # The write may yet fail, so what memory now holds is checked at the next refresh.
            self._outside_version = -1

    def follow_hands(self, id: int, events: Sequence[Event]) -> list[str]:
        """Carries the director's action into the hands being played, and says what came of it."""
        from tourney.club.play.table import follow  # the rules of a hand are slow to load

        return follow(self.open(id), events)

    def follow_links(self, id: int, before: State | None, after: State | None) -> None:
        """Carries a write to the tournaments that are linked with this one: see `link_rules`."""
        change, version = links.Change(id, before, after), self.version
        if not link_rules.are_needed(self, change):
            return
        try:
            if after and self._names_a_newcomer(after):
                self.roster.reread()
                self.touch()
            for rule in link_rules.RULES:
                rule(self, change)
        finally:
            if self.version != version:
                self._outside_version = -1  # as in `follow_box`

    def _names_a_newcomer(self, state: State) -> bool:
        """Someone whom this very write brings, so that the roster in memory lacks them."""
        players = [*state.latest, *state.replies, *state.ticket_holders.values()]
        return max(players, default=0) >= self.roster.next_id

    def with_link_found(self, settings: Settings, own: int = 0) -> Settings:
        return tickets.with_seat_value(self, links.resolved(self, settings, own))

    def ticket_value(self, id: int, state: State, player: int) -> int | None:
        return tickets.ticket_value(self, id, state, player)

    def bags_held(self, event: Link | None) -> dict[int, Bag]:
        return flights.bags_held(self, event)

    def _with_uid(self, uid: str) -> Tournament | None:
        found = self.tournaments(uid=uid)
        if found:
            return self.open(found[0].id)
        return None

    def touch(self) -> None:
        self.version += 1

    def _reread(self, whole: bool = False) -> None:
        # Logs first: the roster then knows everyone whom they name.
        for tournament in self.open_tournaments:
            if self.tournaments(id=tournament.id):
                tournament.reread(whole)
            else:
                self.forget(tournament)
        self.roster.reread()
        self._prefs = self._stored_prefs.all()
        self.touch()


def club_of(tournament: Tournament) -> Club:
    """For those who need more of `tournament.club` than a tournament itself may know."""
    assert isinstance(tournament.club, Club)
    return tournament.club
