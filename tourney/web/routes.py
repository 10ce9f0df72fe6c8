"""The addresses that the server answers. Only `GET /api/state` is a promise; the rest serve our own pages."""

from __future__ import annotations

import asyncio
import logging
import re
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from msgspec import DecodeError, json
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from tourney.bundled import bundled
from tourney.errors import NeedsOverride, Refused
from tourney.web import director, seat
from tourney.web.feed import PUBLIC
from tourney.web.guards import refusal
from tourney.web.keys import NOT_VALID, Caller, Denied, Role
from tourney.web.main_thread import BUG, Unavailable

if TYPE_CHECKING:
    from tourney.web.site import Site

T = TypeVar("T")

_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_BEARER = re.compile(r"Bearer ([\w-]{16,64})\.([\w-]{16,64})", re.ASCII)


def application(site: Site) -> Starlette:
    routes = [
        Route("/api/state", partial(_state, site)),
        Route("/api/public", partial(_watch_public, site)),
        Route("/api/director", partial(_watch_private, site, "director")),
        Route("/api/seat", partial(_watch_private, site, "seat")),
        Route("/api/director", partial(_direct, site), methods=["POST"]),
        Route("/api/seat", partial(_play, site), methods=["POST"]),
    ]
    for file in bundled("templates", "pages").iterdir():
        if file.suffix in _KINDS:
            path = file.name.removesuffix(".html").removeprefix("public" * (file.suffix == ".html"))
            routes.append(Route(f"/{path}", partial(_file, file.read_bytes(), _KINDS[file.suffix])))
    return Starlette(
        routes=routes, exception_handlers={Refused: _refused, HTTPException: _refused, 500: _bug}
    )


async def _file(content: bytes, kind: str, _request: Request) -> Response:
    return Response(content, media_type=kind)


async def _state(site: Site, _request: Request) -> Response:
    return Response(await site.main_thread.ask(site.state_json), media_type="application/json")


async def _watch_public(site: Site, _request: Request) -> Response:
    return _watch(site, PUBLIC, site.limits.public_pages)


async def _watch_private(site: Site, role: Role, request: Request) -> Response:
    key = await site.main_thread.ask(partial(site.keys.admit, _caller(request), role))
    return _watch(site, key.id, site.limits.pages_a_key)


def _watch(site: Site, channel: str, most: int) -> Response:
    if site.feed.watchers(channel) >= most:
        raise Unavailable("Too many pages are open; this one will connect when there is room.")
    # Browsers and proxies pass this type on line by line, where they would hold back plain text.
    return StreamingResponse(site.feed.watch(channel), media_type="text/event-stream")


async def _direct(site: Site, request: Request) -> Response:
    caller, order = _caller(request), await _body(site, request, director.Order)
    return _said(await site.main_thread.ask(partial(site.direct, caller, order)))


async def _play(site: Site, request: Request) -> Response:
    caller, action = _caller(request), await _body(site, request, seat.Action)
    return _said(await site.main_thread.ask(partial(site.play, caller, action)))


def _said(text: str) -> Response:
    return Response(json.encode({"said": text}), media_type="application/json")


def _caller(request: Request) -> Caller:
    """A header and not a cookie, so that no other site can make a browser send it."""
    match = _BEARER.fullmatch(request.headers.get("authorization", ""))
    if match is None:
        raise Denied(NOT_VALID)
    return Caller(match[1], match[2], request.headers.get("user-agent", ""))


async def _body(site: Site, request: Request, shape: type[T]) -> T:
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "A request must be JSON.")
    body, most = b"", site.limits.body_bytes
    try:
        async with asyncio.timeout(site.limits.request_s):
            async for chunk in request.stream():
                if len(body := body + chunk) > most:
                    raise HTTPException(413, f"A request can have {most:,} bytes at most.")
        return json.decode(body, type=shape)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request did not arrive whole.") from None
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The request cannot be read: {error}.") from None


async def _bug(_request: Request, error: Exception) -> Response:
    logging.getLogger("tourney").error("A page failed", exc_info=error)
    return refusal(500, BUG)


async def _refused(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    status = 401 if isinstance(error, Denied) else 503 if isinstance(error, Unavailable) else 409
    return refusal(status, str(error), overridable=isinstance(error, NeedsOverride))
