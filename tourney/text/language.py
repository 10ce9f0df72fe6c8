"""The languages that tourney speaks, and which one the present reader has."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Language:
    """English, in which the source is written. Other languages change what these methods return."""

    code = "en"
    locale = "en_GB"
    """Babel's name for the grammar to follow. The source spells and lists as the British do."""

    def translate(self, message: str, context: str = "") -> str:
        return message

    def translate_plural(self, one: str, many: str, count: int) -> str:
        if count == 1:
            return one
        return many

    def from_babel(self, words: str) -> str:
        """Words that Babel supplies, such as a month or "and", need no translation."""
        return words


ENGLISH = Language()

_usual = ENGLISH
_reader: ContextVar[Language | None] = ContextVar("reader", default=None)


def current_language() -> Language:
    return _reader.get() or _usual


def set_usual_language(language: Language) -> None:
    """For every thread, wherever `reading_in` names no other."""
    global _usual
    _usual = language


@contextmanager
def reading_in(language: Language) -> Iterator[None]:
    """Words everything within for one reader: the window, the TV and each phone may differ."""
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)
