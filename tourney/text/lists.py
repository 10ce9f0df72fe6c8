"""Several things named in one sentence."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal

from tourney.text.language import Language, current_language
from tourney.text.messages import ngettext

_Style = Literal["standard", "or"]


def listed(items: Iterable[str], most: int = 6) -> str:
    """`Ana, Bo and Chen`. A list of over `most` ends in how many more there are."""
    return _joined(list(items), "standard", most)


def listed_lazily(items: Iterable[str], total: int, most: int = 6) -> str:
    """The same for `total` items that are dear to word: only those shown are asked for."""
    shown = list(islice(items, most))
    return _joined(shown + [""] * (total - len(shown)), "standard", most)


def either(items: Iterable[str], most: int = 6) -> str:
    """`Ana, Bo or Chen`."""
    return _joined(list(items), "or", most)


def _joined(items: list[str], style: _Style, most: int) -> str:
    if len(items) > most:
        more = ngettext("{count} more", "{count} more", len(items) - most + 1)
        items = [*items[: most - 1], more]
    if len(items) < 2:
        return "".join(items)
    return _pattern(len(items), style, current_language()).format(*items)


@lru_cache(maxsize=256)
def _pattern(length: int, style: _Style, language: Language) -> str:
    from babel.lists import format_list

    return language.from_babel(format_list(["{}"] * length, style, language.locale))
