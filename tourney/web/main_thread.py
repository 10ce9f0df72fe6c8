"""Work that the server's thread hands to the club's, since a club belongs to one thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from tourney.errors import Refused
from tourney.text import Message, _

T = TypeVar("T")

PATIENCE_S = 8
BUG = Message("That failed because of a bug in tourney, which has been logged.")
_MOST_AT_ONCE = 20


class Unavailable(Refused):
    """Not now; the same request may be sent again."""


class MainThread:
    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()

    @property
    def waiting(self) -> bool:
        return not self._queue.empty()

    async def ask(self, work: Callable[[], T]) -> T:
        """Work that was not begun in time is dropped, so it cannot surprise anyone later."""
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self.submit(work)), PATIENCE_S)
        except TimeoutError:
            raise Unavailable(_("The computer is busy; try again.")) from None

    def submit(self, work: Callable[[], T]) -> Future[T]:
        outcome: Future[T] = Future()
        # The context holds the language of the phone that asks.
        self._queue.put((partial(copy_context().run, work), outcome))
        return outcome

    def run(self, wait_s: float = 0) -> None:
        """On the club's thread. Only a few at a time, so that a crowd never holds up the clock."""
        with suppress(Empty):
            for _turn in range(_MOST_AT_ONCE):
                work, outcome = self._queue.get(timeout=wait_s)
                wait_s = 0
                if outcome.set_running_or_notify_cancel():
                    _carry_out(work, outcome)

    def turn_away(self) -> None:
        while self.waiting:
            _work, outcome = self._queue.get()
            if outcome.set_running_or_notify_cancel():
                outcome.set_exception(Unavailable(_("The pages have been switched off.")))


def _carry_out(work: Callable[[], T], outcome: Future[T]) -> None:
    try:
        outcome.set_result(work())
    except Refused as refusal:
        outcome.set_exception(refusal)
    except Exception:
        logging.getLogger("tourney").exception("A phone's request failed")
        outcome.set_exception(Refused(str(BUG)))
