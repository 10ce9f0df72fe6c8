"""The order of names, in the reader's alphabet."""

import re
import unicodedata
from functools import lru_cache

from tourney.text.language import Language, current_language
from tourney.text.locales import language_of
from tourney.text.names import search_key

# Letters of their own, where other languages see an accent. "~" sorts after every plain letter.
_SWEDISH = {"å": "~1", "ä": "~2", "æ": "~2", "ö": "~3", "ø": "~3"}
_DANISH = {"æ": "~1", "ä": "~1", "ø": "~2", "ö": "~2", "å": "~3"}
_OWN_LETTERS = {
    "es": {"ñ": "n~"},
    "vi": {"ă": "a~1", "â": "a~2", "đ": "d~", "ê": "e~", "ô": "o~1", "ơ": "o~2", "ư": "u~"},
    "sv": _SWEDISH,
    "fi": _SWEDISH,
    "da": _DANISH,
    "nb": _DANISH,
}
_VIETNAMESE_TONES = "[\u0300\u0301\u0303\u0309\u0323]"
_NUMBER = re.compile(r"\d+(?:[,.' ]\d{3})*")


def name_order(name: str) -> str:
    """A key for sorting: Muñoz follows Munro in Spanish, and Đạt follows Dũng in Vietnamese."""
    return _order(name, current_language())


@lru_cache(maxsize=32768)
def _order(name: str, language: Language) -> str:
    """Numbers sort by size, so that Player 9 comes before Player 10, and seat 2-1 before 10-1."""
    return _NUMBER.sub(lambda number: re.sub(r"\D", "", number[0]).zfill(20), _letter_order(name, language))


def _letter_order(name: str, language: Language) -> str:
    alphabet = language_of(language.number_locale)
    if language_of(language.locale) in _OWN_LETTERS:
        alphabet = language_of(language.locale)
    if alphabet not in _OWN_LETTERS:
        return search_key(name)
    if alphabet == "vi":
        name = re.sub(_VIETNAMESE_TONES, "", unicodedata.normalize("NFD", name))
    letters = unicodedata.normalize("NFC", name.casefold())
    return search_key(letters.translate(str.maketrans(_OWN_LETTERS[alphabet])))
