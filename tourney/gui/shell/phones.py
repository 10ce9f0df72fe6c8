"""The window's side of the pages for phones. Until they are switched on, nothing of the server is loaded."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions.play import mid_hand
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import ServiceHost
from tourney.text import _
from tourney.web import EVERY_NETWORK, USUAL_PORT

if TYPE_CHECKING:
    from tourney.club.timekeeper import Timekeeper
    from tourney.club.tournament import Tournament
    from tourney.views.tv.invitation import Invitation
    from tourney.web.guards import Limits
    from tourney.web.joining import Joiner
    from tourney.web.keys import Keys
    from tourney.web.site import Site

PREF = "phones"
_PUMP_MS = 30
_SURVEY_TICKS = 15
_PATIENCE_MS = 90_000
_NO_PHONE = "no phone"


class PhoneOptions(Struct, frozen=True, omit_defaults=True):
    """Stored, so fields may only be added."""

    on: bool = False
    port: int = USUAL_PORT
    host: str = EVERY_NETWORK


class Phones:
    def __init__(self, app: ServiceHost, show_address: Callable[[str | None], None]) -> None:
        self.app = app
        self._show_address = show_address
        self.site: Site | None = None
        self.limits: Limits | None = None
        self.urls: list[str] = []
        self.pinned: Tournament | None = None
        """The tournament to show, whichever the window has open."""
        self._shown: Tournament | None = None
        self._timer = ""
        self._ticks = 0
        self._stale = False
        self._expected_since: int | None = None

    @property
    def none_has_arrived(self) -> bool:
        """No other device has reached the pages on this network, though one should be able to."""
        if self.site is None or not self.urls:
            return False
        from tourney.web.addresses import THIS_COMPUTER

        return f"//{THIS_COMPUTER}:" not in self.urls[0] and not self.site.was_reached(self.urls)

    def expect_one(self) -> None:
        """A code is about to be scanned. Pages that are only still on from last week raise no alarm."""
        if self._expected_since is None:
            self._expected_since = self.app.club.now()

    def show_remedies(self) -> None:
        from tourney.gui.shell.no_phone import show_remedies

        show_remedies(self.app, self.urls)

    @property
    def options(self) -> PhoneOptions:
        return self.app.club.pref(PREF, PhoneOptions())

    @cached_property
    def keys(self) -> Keys:
        from tourney.web.keys import Keys

        return Keys(self.app.club)

    def switch(self, on: bool, **changes: object) -> None:
        """It stays on across a restart, so that a crash costs the room's phones only a moment."""
        self.close()
        options = replace(self.options, on=False, **changes)
        try:
            if on:
                self._start(options)
                self.expect_one()
        finally:
            self.app.banners.withdraw(PREF)
            self.app.banners.withdraw(_NO_PHONE)
            self.app.club.set_pref(PREF, replace(options, on=self.site is not None))
            self.app.changed()

    def play_on_phones(self, tournament: Tournament) -> None:
        """Switches the pages on, and makes the one code with which every player takes a seat."""
        if self.site is None:
            self.switch(True)
        self.keys.for_joining(tournament)
        self.expect_one()
        self.app.changed()

    def join_url(self, tournament: Tournament) -> str | None:
        """For the QR code. None unless players can join now."""
        if not self.urls:
            return None
        from tourney.web.keys import link

        key = self.keys.joining(tournament)
        if key is None:
            return None
        return link(self.urls[0], "join", key.code)

    def invitation(self, tournament: Tournament) -> Invitation | None:
        if not self.urls:
            return None
        from tourney.web.joining import invitation

        return invitation(self.keys, tournament, lambda: self.urls[0])

    def stop_joining(self, tournament: Tournament) -> None:
        """Takes the code down. Those who are in stay in."""
        key = self.keys.joining(tournament)
        if key:
            self.keys.revoke(key.id)
        self.app.changed()

    def who_is_in(self, tournament: Tournament) -> list[Joiner]:
        from tourney.web.joining import who_is_in

        return who_is_in(self.keys, tournament)

    def free_seat(self, tournament: Tournament, player: int) -> None:
        """Shuts that player's phone out, so that another can take the seat."""
        self.keys.free_seat(tournament, player)
        self.app.changed()

    def shown(self) -> Tournament | None:
        """The open one; but looking up last week's, or setting up the next, does not take a game off air."""
        known, wanted = self.app.club.open_tournaments, self.app.tournament
        if self.pinned in known:
            return self.pinned
        if self._shown not in known or _under_way(wanted) or not _under_way(self._shown):
            self._shown = wanted if wanted in known else None
        return self._shown

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks == 1 and self.site is None and self.options.on and self.app.sleep_detector.leads:
            self._resume()
        if self._ticks % _SURVEY_TICKS == 0:
            self._survey()
        self._run_out_clocks()
        self._look_out()
        self.refresh()

    def refresh(self) -> None:
        """The pages are told a moment later, so that the window has the processor while it redraws."""
        if self.site:
            self.shown()
            self._stale = True
            self._wind_up()

    def close(self) -> None:
        if self.site:
            self.app.after_cancel(self._timer)
            self._timer = ""
            self.site.close()
        self.site, self.urls, self._expected_since = None, [], None
        self._show_address(None)

    @cached_property
    def _timekeeper(self) -> Timekeeper:
        from tourney.club.timekeeper import Timekeeper

        return Timekeeper(self.app.club)

    def _run_out_clocks(self) -> None:
        """With or without phones: it is the same clock on a player at the window."""
        in_a_hand = any(mid_hand(each.state) for each in self.app.club.open_tournaments)
        if in_a_hand and self._timekeeper.run_out_clocks():
            self.app.changed()

    def _look_out(self) -> None:
        if not self.none_has_arrived:
            self._expected_since = None
            self.app.banners.withdraw(_NO_PHONE)
        elif self._expected_since is not None and self.app.club.now() - self._expected_since > _PATIENCE_MS:
            from tourney.gui.shell.no_phone import TITLE, WHAT_TO_DO

            self._expected_since = None
            offers = [(str(WHAT_TO_DO), self.show_remedies)]
            self.app.banners.post(_NO_PHONE, ToDoItem(str(TITLE), offers=offers, can_wait=True))

    def _start(self, options: PhoneOptions) -> None:
        from tourney.web.site import Site

        self.site = Site(self.app.club, self.shown, options.host, options.port, self.limits)
        self._wind_up()
        self._survey()

    def _resume(self) -> None:
        try:
            self._start(self.options)
        except Refused as refusal:
            offers = [(_("Settings"), lambda: self.app.show("settings", "phones"))]
            self.app.banners.post(PREF, ToDoItem(_("Phones are off."), str(refusal), offers))

    def _survey(self) -> None:
        """The computer may have joined another network."""
        if self.site:
            self.urls = self.site.urls()
            self._show_address(self.urls[0])

    def _wind_up(self) -> None:
        if self._timer:
            self.app.after_cancel(self._timer)
        self._timer = self.app.after(_PUMP_MS, self._pump)

    def _pump(self) -> None:
        self._wind_up()
        if self.site and self._stale:
            self._stale = False
            self.site.publish()
        if self.site and self.site.main_thread.waiting:
            before = self.app.club.version, self.keys.all()
            # Should the time have been set since the last tick, an action must see the clock put right.
            self.app.attempt(self.app.sleep_detector.beat)
            news = self.site.pump()
            if (self.app.club.version, self.keys.all()) != before:
                self.app.changed()
            if news:
                self.app.toast(_("From a phone: {news}", news=news[-1]))


def _under_way(tournament: Tournament | None) -> bool:
    return tournament is not None and tournament.state.status in ("running", "paused")
