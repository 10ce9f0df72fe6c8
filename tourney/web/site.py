"""The pages of one club, from the club's side: everything here runs on its thread."""

from collections.abc import Callable
from urllib.parse import urlsplit

from msgspec import json

from tourney.club.actions.declaration import Role
from tourney.club.club import Club
from tourney.club.language import club_language
from tourney.club.signing import signed_by
from tourney.club.timekeeper import Timekeeper
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions.discipline import on_the_clock
from tourney.floor.model.clock import countdown_s
from tourney.floor.phrases.stored import Signature
from tourney.text import Language, _, current_language, reading_in
from tourney.views.own_hands import PlayedHand
from tourney.views.public_lists import ListLine
from tourney.views.public_records import PublicView
from tourney.views.public_view import public_view
from tourney.web import addresses, checking_in, director, joining, menus, orders, overlap, public, seat
from tourney.web.director_buttons import Sheet
from tourney.web.feed import ENDED, PUBLIC, Channel, Feed, Page, Parts, encoded
from tourney.web.guards import Guard, Limits
from tourney.web.keys import NOT_VALID, Caller, Denied, Key, Keys, digest
from tourney.web.languages import BrowsersLanguage
from tourney.web.main_thread import MainThread
from tourney.web.routes import application
from tourney.web.server import Server, within_open_files
from tourney.web.tv import Television

_REMEMBERED = 1000


class Site:
    """Serves from the moment it is made until `close`. Call `pump` many times a second.

    `shown` gives the tournament of the public and the director's pages; a seat stays with its own.
    """

    def __init__(
        self,
        club: Club,
        shown: Callable[[], Tournament | None],
        host: str,
        port: int,
        limits: Limits | None = None,
    ) -> None:
        self.club, self.host, self._shown = club, host, shown
        self.limits = within_open_files(limits or Limits())
        self.keys, self.main_thread = Keys(club), MainThread()
        self.feed = Feed(club.now, lambda: self.main_thread.submit(self.publish))
        self.television = Television(club, lambda: self.urls()[0])
        self._seats = seat.Seats(club)
        self._timekeeper = Timekeeper(club)
        self._answers: dict[tuple[str, str], str] = {}
        self._news: list[str] = []
        self._paired_at: list[str] | None = None
        self._published: object = None
        self._watched = self.feed.watched
        self._views: dict[Language, tuple[object, PublicView]] = {}
        self._guard = Guard(application(self), self.limits, host)
        app = BrowsersLanguage(self._guard, lambda: club_language(club))
        listener = addresses.listen(host, port)
        self.port: int = listener.getsockname()[1]
        self._server = Server(app, listener, self.limits)

    def urls(self) -> list[str]:
        """The likeliest first. They change when the computer joins another network."""
        return addresses.urls(self.host, self.port)

    def was_reached(self, urls: list[str]) -> bool:
        """Whether another device has arrived by any of them. A paired phone counts, wherever it came from."""
        keys = (self.keys.all().get(channel.page) for channel in self.feed.watched)
        if any(key and key.role in ("seat", "director", "door") for key in keys):
            self._paired_at = urls
        if urls == self._paired_at:
            return True
        return any(urlsplit(url).hostname in self._guard.reached for url in urls)

    def named_url(self) -> str | None:
        return addresses.named_url(self.host, self.port)

    def pump(self, wait_s: float = 0) -> list[str]:
        """Does what phones have asked, sends what has changed, and returns what the director should hear."""
        self.main_thread.run(wait_s)
        self._timekeeper.run_out_clocks()
        self.publish()
        news, self._news = self._news, []
        return news

    def publish(self) -> None:
        """Builds only the pages that somebody is looking at, and only when they may have changed."""
        watched = self.feed.watched
        if not watched:
            return
        keys, shown = self.keys.all(), self._shown()
        moment = keys, shown, self._moment(), self.television.table_showing(shown)
        if moment != self._published or watched is not self._watched:
            self._published, self._watched = moment, watched
            self.feed.publish({channel: self._parts(channel, keys.get(channel.page)) for channel in watched})

    def close(self) -> None:
        self.feed.close()
        self.main_thread.turn_away()
        self._server.close()

    def state_json(self) -> bytes:
        self.club.refresh()
        tournament = self._shown()
        if tournament is None:
            return json.encode(public.NO_STATE)
        return json.encode(public.state_json(tournament.state, self._view_of(tournament), self.club.now()))

    def direct(self, role: Role, caller: Caller, order: orders.Order) -> str:
        key = self.keys.admit(caller, role)
        orders.require_allowed(role, order.do)
        signature = Signature(role, key.name, f"{_device(key)}-{digest(key.id + order.id)[:20]}")

        def carry_out() -> str:
            with self.club.together(), signed_by(signature):
                tournament = self._require_shown()
                said = overlap.earlier_answer(tournament, signature.order)
                if said is None:
                    said = orders.carry_out(tournament, role, order)
                    self._news.append(said)
            return said

        return self._once(key, order.id, carry_out)

    def look(self, role: Role, caller: Caller, look: menus.Look) -> Sheet:
        self.keys.admit(caller, role)
        self.club.refresh()
        return menus.sheet(self._require_shown(), role, look)

    def check_in(self, caller: Caller, arrival: checking_in.Arrival) -> str:
        self.keys.admit(caller, "checkin")
        self.club.refresh()
        return checking_in.check_in(self._require_shown(), arrival)

    def join(self, caller: Caller, claim: joining.Claim) -> str:
        key = self.keys.admit(caller, "join")
        self.club.refresh()
        return joining.take_seat(self.keys, self._seats.tournament_of(key), caller, claim)

    def play(self, caller: Caller, action: seat.SeatOrder) -> str:
        key = self.keys.admit(caller, "seat")
        return self._once(key, action.id, lambda: self._seats.act(key, action))

    def past_hands(self, caller: Caller) -> list[PlayedHand]:
        return self._seats.past_hands(self.keys.admit(caller, "seat"))

    def prizes(self, caller: Caller) -> list[ListLine]:
        return self._seats.prizes(self.keys.admit(caller, "seat"))

    def _require_shown(self) -> Tournament:
        tournament = self._shown()
        if tournament is None:
            raise Refused(_("No tournament is open yet."))
        return tournament

    def _once(self, key: Key, request: str, work: Callable[[], str]) -> str:
        """A request sent again, because its answer was lost, gets that answer and does nothing."""
        if (key.id, request) not in self._answers:
            self._answers[key.id, request] = work()
        if len(self._answers) > _REMEMBERED:
            del self._answers[next(iter(self._answers))]
        return self._answers[key.id, request]

    def _moment(self) -> object:
        """Differs whenever more has changed than the seconds, which the pages count by themselves."""
        now = self.club.now()
        return self.club.version, [
            (each.clock().row, countdown_s(each.state, now) == 0, on_the_clock(each.state, now) is None)
            for each in self.club.open_tournaments
        ]

    def _view_of(self, tournament: Tournament) -> PublicView:
        moment, language = (tournament, self._moment()), current_language()
        if language not in self._views or self._views[language][0] != moment:
            self._views[language] = moment, public_view(tournament)
        return self._views[language][1]

    def _parts(self, channel: Channel, key: Key | None) -> Parts:
        with reading_in(channel.language):
            return encoded(self._page(channel.page, key))

    def _page(self, name: str, key: Key | None) -> Page:
        try:
            if key is None and name != PUBLIC:
                raise Denied(str(NOT_VALID))
            if key and key.role == "seat":
                return self._seats.page(key)
            if key and key.role == "join":
                return joining.page(self.keys, self._seats.tournament_of(key))
        except Refused as refusal:
            return {ENDED: str(refusal)}
        tournament = self._shown()
        if tournament is None:
            return {"name": self.club.name, "timer": None}
        if key and key.role in ("director", "door"):
            return director.page(tournament, key.role, _device(key))
        view = self._view_of(tournament)
        invitation = joining.invitation(self.keys, tournament, lambda: self.urls()[0])
        on_the_wall = self.television.parts(view, tournament, invitation)
        return public.page(tournament.state, view, self.club.now()) | on_the_wall


def _device(key: Key) -> str:
    return digest(key.id)[:8]
