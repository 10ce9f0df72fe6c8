"""Carries each page to all who watch it: a line of JSON for each change, with only the parts that changed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import json

from tourney.text import Language

Page = Mapping[str, object]
Parts = dict[str, bytes]

PUBLIC = "public"
ENDED = "ended"
"""A page with this part is the last of its channel."""
PULSE_S = 4
"""A page that hears nothing for a few of these knows that it has lost the connection."""
_AT_ONCE = 10
_BREATH_S = 0.004


def encoded(page: Page) -> Parts:
    return {name: json.encode({name: part})[1:-1] for name, part in page.items()}


class Channel(NamedTuple):
    """One page in one language."""

    page: str
    """`PUBLIC`, or a key's id."""
    language: Language


@dataclass
class _Audience:
    parts: Parts = field(default_factory=dict)
    watchers: set[asyncio.Event] = field(default_factory=set)


class Feed:
    """Other threads only read `watched`, and call `publish`."""

    def __init__(self, now: Callable[[], int], on_new_channel: Callable[[], object]) -> None:
        self.watched: frozenset[Channel] = frozenset()
        """A new object whenever a channel opens or closes."""
        self.pages_open = 0
        self._now, self._on_new_channel = now, on_new_channel
        self._channels: dict[Channel, _Audience] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False

    def watchers(self, page: str) -> int:
        """In every language."""
        return sum(len(each.watchers) for name, each in list(self._channels.items()) if name.page == page)

    def publish(self, pages: dict[Channel, Parts]) -> None:
        if self._loop and pages:
            self._loop.call_soon_threadsafe(self._deliver, pages)

    def close(self) -> None:
        self._closed = True
        self.publish({name: {} for name in self.watched})

    async def watch(self, name: Channel) -> AsyncIterator[bytes]:
        """A slow reader skips to the newest page, so nothing piles up for it."""
        changed = asyncio.Event()
        channel, sent = self._join(name, changed), Parts()
        try:
            while not self._closed and ENDED not in sent:
                changed.clear()
                news = [part for key, part in channel.parts.items() if sent.get(key) != part]
                sent = channel.parts
                yield b"{%s}\n" % b",".join([b'"now":%d' % self._now(), *news])
                pulse = asyncio.get_running_loop().call_later(PULSE_S, changed.set)
                if ENDED not in sent:
                    await changed.wait()
                pulse.cancel()
        finally:
            self._leave(name, changed)

    def _join(self, name: Channel, watcher: asyncio.Event) -> _Audience:
        self._loop = asyncio.get_running_loop()
        self.pages_open += 1
        if name not in self._channels:
            self._channels[name] = _Audience()
            self.watched = frozenset(self._channels)
            self._on_new_channel()
        self._channels[name].watchers.add(watcher)
        return self._channels[name]

    def _leave(self, name: Channel, watcher: asyncio.Event) -> None:
        self.pages_open -= 1
        self._channels[name].watchers.discard(watcher)
        if not self._channels[name].watchers:
            del self._channels[name]
            self.watched = frozenset(self._channels)

    def _deliver(self, pages: dict[Channel, Parts]) -> None:
        for name, parts in pages.items():
            channel = self._channels.get(name)
            if channel and (parts != channel.parts or self._closed):
                channel.parts = parts
                self._wake(channel)

    def _wake(self, channel: _Audience) -> None:
        """A few at a time: one long burst here would keep Python's lock from the window's thread."""
        loop = asyncio.get_running_loop()
        for place, watcher in enumerate(channel.watchers):
            loop.call_later(place // _AT_ONCE * _BREATH_S, watcher.set)
