"""A made-up language that shows what is not yet translatable, and what a longer language would cut off."""

import re
from functools import cache

from tourney.text.language import Language

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒğĥíĵķĺṁñóṕɋŕšťúṽŵẋýžÁƁÇĎÉḞĞĤÍĴĶĹṀÑÓṔǪŔŠŤÚṼŴẊÝŽ",
)
_VOWELS = "aeiouy"
_SLOT = re.compile(r"(\{[^{}]*\})")


class Pseudo(Language):
    code = "pseudo"

    def translate(self, message: str, context: str = "") -> str:
        return _accented(message)

    def translate_plural(self, one: str, many: str, count: int) -> str:
        return _accented(super().translate_plural(one, many, count))

    def from_babel(self, words: str) -> str:
        return words.translate(_ACCENTS)


@cache
def _accented(message: str) -> str:
    parts = []
    for part in _SLOT.split(message):
        if _SLOT.fullmatch(part):
            parts.append(part)
        else:
            parts.append(_a_third_longer(part).translate(_ACCENTS))
    return "".join(parts)


def _a_third_longer(words: str) -> str:
    """Vowels are drawn out, so that the words stay readable and wrap as longer ones would."""
    letters = list(words)
    places = [place for place, letter in enumerate(letters) if letter in _VOWELS]
    if not places:
        places = [place for place, letter in enumerate(letters) if letter.isalpha()]
    if not places:
        return words
    extra = round(len(words) / 3)
    for step in range(extra):
        place = places[step * len(places) // extra]
        letters[place] += words[place]
    return "".join(letters)
