"""The addresses that the server answers. Only `GET /api/state` is a promise; the rest serve our own pages.

Everything is worded in `current_language()`, which `languages.py` sets for each request.
"""

import asyncio
import logging
import re
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from msgspec import DecodeError, json
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from tourney.club.actions.declaration import Role as DeskRole
from tourney.errors import NeedsOverride, Refused
from tourney.text import _, current_language
from tourney.views.own_hands import PlayedHand
from tourney.views.public_lists import ListLine
from tourney.web import checking_in, files, joining, menus, orders, seat
from tourney.web.director_buttons import Sheet, asked
from tourney.web.feed import PUBLIC, Channel, Feed
from tourney.web.guards import Limits, refusal
from tourney.web.keys import NOT_VALID, Caller, Denied, Forbidden, Keys, Role
from tourney.web.main_thread import BUG, MainThread, Unavailable
from tourney.web.tv import Television

T = TypeVar("T")

_KEY = re.compile(r"([\w-]{16,64})\.([\w-]{16,64})", re.ASCII)
_REMEMBERED = "Bearer remembered"
"""What a page sends that has lost its own copy of the key."""
_COOKIE = "tourney"
_COOKIE_S = 400 * 24 * 3600
"""The longest that browsers allow. Each visit begins it again."""


class Backend(Protocol):
    """The club's side. Its methods, and those of `keys`, are called only through `main_thread`."""

    limits: Limits
    keys: Keys
    feed: Feed
    main_thread: MainThread
    television: Television

    def state_json(self) -> bytes: ...
    def direct(self, role: DeskRole, caller: Caller, order: orders.Order) -> str: ...
    def look(self, role: DeskRole, caller: Caller, look: menus.Look) -> Sheet: ...
    def check_in(self, caller: Caller, arrival: checking_in.Arrival) -> str: ...
    def join(self, caller: Caller, claim: joining.Claim) -> str: ...
    def past_hands(self, caller: Caller) -> list[PlayedHand]: ...
    def prizes(self, caller: Caller) -> list[ListLine]: ...
    def play(self, caller: Caller, action: seat.SeatOrder) -> str: ...


def application(site: Backend) -> Starlette:
    routes = [
        Route("/api/state", partial(_state, site)),
        Route("/tv/{name}", site.television.file),
        Route("/api/public", partial(_watch_public, site)),
        Route("/api/director", partial(_watch_private, site, "director")),
        Route("/api/seat", partial(_watch_private, site, "seat")),
        Route("/api/director", partial(_direct, site, "director"), methods=["POST"]),
        Route("/api/director/look", partial(_look, site, "director"), methods=["POST"]),
        Route("/api/door", partial(_watch_private, site, "door")),
        Route("/api/door", partial(_direct, site, "door"), methods=["POST"]),
        Route("/api/door/look", partial(_look, site, "door"), methods=["POST"]),
        Route("/api/checkin", partial(_check_in, site), methods=["POST"]),
        Route("/api/join", partial(_watch_names, site)),
        Route("/api/join", partial(_join, site), methods=["POST"]),
        Route("/api/seat/hands", partial(_past_hands, site), methods=["POST"]),
        Route("/api/seat", partial(_play, site), methods=["POST"]),
    ]
    for address, file in files.files_by_address().items():
        routes.append(Route(address, partial(_file, file)))
    return Starlette(
        routes=routes, exception_handlers={Refused: _refused, HTTPException: _refused, 500: _bug}
    )


async def _file(file: Path, _request: Request) -> Response:
    return Response(files.content(file, current_language()), media_type=files.MEDIA_TYPES[file.suffix])


async def _state(site: Backend, _request: Request) -> Response:
    return Response(await site.main_thread.ask(site.state_json), media_type="application/json")


async def _watch_public(site: Backend, _request: Request) -> Response:
    return _watch(site, PUBLIC, site.limits.public_pages)


async def _watch_private(site: Backend, role: Role, request: Request) -> Response:
    """Safari drops what a script has stored after a week without a visit, but keeps a server's cookie."""
    caller = _caller(request)
    key = await site.main_thread.ask(partial(site.keys.admit, caller, role))
    response = _watch(site, key.id, site.limits.pages_a_key)
    both = f"{caller.code}.{caller.phone}"
    response.set_cookie(_COOKIE, both, _COOKIE_S, path=f"/api/{role}", httponly=True, samesite="strict")
    return response


async def _watch_names(site: Backend, request: Request) -> Response:
    key = await site.main_thread.ask(partial(site.keys.admit, _caller(request), "join"))
    return _watch(site, key.id, site.limits.public_pages // 4)


def _watch(site: Backend, page: str, most: int) -> Response:
    if site.feed.watchers(page) >= most:
        raise Unavailable(_("Too many pages are open; this one will connect when there is room."))
    channel = Channel(page, current_language())
    # Browsers and proxies pass this type on line by line, where they would hold back plain text.
    return StreamingResponse(site.feed.watch(channel), media_type="text/event-stream")


async def _direct(site: Backend, role: DeskRole, request: Request) -> Response:
    caller, order = _caller(request), await _body(site, request, orders.Order)
    return _said(await site.main_thread.ask(partial(site.direct, role, caller, order)))


async def _look(site: Backend, role: DeskRole, request: Request) -> Response:
    caller, look = _caller(request), await _body(site, request, menus.Look)
    sheet = await site.main_thread.ask(partial(site.look, role, caller, look))
    return Response(json.encode(sheet), media_type="application/json")


async def _check_in(site: Backend, request: Request) -> Response:
    caller, arrival = _caller(request), await _body(site, request, checking_in.Arrival)
    return _said(await site.main_thread.ask(partial(site.check_in, caller, arrival)))


async def _join(site: Backend, request: Request) -> Response:
    caller, claim = _caller(request), await _body(site, request, joining.Claim)
    code = await site.main_thread.ask(partial(site.join, caller, claim))
    return Response(json.encode({"code": code}), media_type="application/json")


async def _play(site: Backend, request: Request) -> Response:
    caller, action = _caller(request), await _body(site, request, seat.SeatOrder)
    return _said(await site.main_thread.ask(partial(site.play, caller, action)))


async def _past_hands(site: Backend, request: Request) -> Response:
    hands = await site.main_thread.ask(partial(site.past_hands, _caller(request)))
    prizes = await site.main_thread.ask(partial(site.prizes, _caller(request)))
    return Response(json.encode({"hands": hands, "prizes": prizes}), media_type="application/json")


def _said(text: str) -> Response:
    return Response(json.encode({"said": text}), media_type="application/json")


def _caller(request: Request) -> Caller:
    """The cookie counts only beside the header, which no other site can make a browser send."""
    header = request.headers.get("authorization", "")
    match, kept = None, _KEY.fullmatch(request.cookies.get(_COOKIE, ""))
    if header.startswith("Bearer "):
        match = _KEY.fullmatch(header.removeprefix("Bearer "))
    # A bookmark may still hold the code, when the phone's own secret has been dropped.
    if header == _REMEMBERED or (match and kept and match[1] == kept[1]):
        match = kept
    if match is None:
        raise Denied(str(NOT_VALID))
    return Caller(match[1], match[2], request.headers.get("user-agent", ""))


async def _body(site: Backend, request: Request, shape: type[T]) -> T:
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, _("A request must be JSON."))
    body, most = b"", site.limits.body_bytes
    try:
        async with asyncio.timeout(site.limits.request_s):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise HTTPException(413, _("A request can have {most} bytes at most.", most=most))
        return json.decode(body, type=shape)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, _("The request did not arrive whole.")) from None
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, _("The request cannot be read: {cause}.", cause=error)) from None


async def _bug(_request: Request, error: Exception) -> Response:
    logging.getLogger("tourney").error("A page failed", exc_info=error)
    return refusal(500, str(BUG))


async def _refused(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, orders.Unanswered):
        return refusal(409, str(error), overridable=False, question=asked(error.question))
    status = 409
    if isinstance(error, Forbidden):
        status = 403
    elif isinstance(error, Denied):
        status = 401
    elif isinstance(error, Unavailable):
        status = 503
    return refusal(status, str(error), overridable=isinstance(error, NeedsOverride))
