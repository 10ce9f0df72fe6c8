"""Finds the games that a cell or a line of text names."""

import re
from functools import lru_cache
from typing import NamedTuple

from tourney.cards.game_names import NamedGame, named_game
from tourney.cards.games import Limit
from tourney.formats.structures.words import limit_in, plain

_MOST_WORDS = 7
# `he`, `draw` and `27` name a game only in a column of games.
_UNMISTAKABLE = re.compile(
    r"hold ?em|omaha|stud\b|razz|badugi|short ?deck|(?:card|triple|single) draw|lowball|\bbig o\b"
    r"|\b(?:nlhe?|plhe?|f?lhe|flh|plo[458]?|f?l?o8)\b"
)
_SPELLINGS = (
    (r"['’]|omaha,? (?:ne|nebraska)\b", ""),
    (r"(?<!level )(?<!levels )\b(?:6|six)[ -]?(?:\+|plus) ?(?=hold|poker)", "short deck "),
    (r"オマハ|奥马哈|奧馬哈|오마하|\bомах[аеиу]\b", " omaha "),
    (r"ハイロー|高低|하이 ?로우|хай[ -/]?лоу?", " hilo "),
)
UNPLAYED = re.compile(r"pineapple|courchevel|bad[ae]u?ce?y|dra[wm]+aha|(?:irish|chinese) poker|hi ?lo true")
"""Games, and a switch for one, that are not read but must not pass unreported."""
_LIMIT_SETTING = re.compile(
    r"(?:(?:game|poker|settings?|config|tournament) )*(?:bet(?:ting)? limit|limit|betting)"
    r"(?: (?:type|structure|mode))? ((?:no|pot|fixed) ?(?:limit)?|limit|[npf]l)"
    r"|(?:is )?((?:no |pot |fixed )?limit) true"
)
MIXED = re.compile(
    r"\b(?:h ?o ?r ?s ?e|hose|(?:8|eight|10|ten) game|mixed games?|dealer ?s choice)\b"
    r"(?! (?:week|series|festival|casino|saloon|inn|pub|club)\b)"  # the name of a place, or of many events
)


class Mention(NamedTuple):
    words: str
    named: NamedGame


@lru_cache(maxsize=4096)
def games_in(text: str) -> tuple[Mention, ...]:
    """The longest names, from the left."""
    for spelling, usual in _SPELLINGS:
        text = re.sub(spelling, usual, text[:400], flags=re.IGNORECASE)
    words = plain(text).split()
    if not _UNMISTAKABLE.search(" ".join(words)):
        return ()
    found, start = [], 0
    while start < len(words):
        for end in range(min(len(words), start + _MOST_WORDS), start, -1):
            phrase = " ".join(words[start:end])
            named = _UNMISTAKABLE.search(phrase) and named_game(phrase)
            if named and not re.fullmatch(r"(?:plo|omaha|stud) \d", _count(words, end)):
                found.append(Mention(phrase, named))
                start = end - 1
                break
        start += 1
    return tuple(found)


def _count(words: list[str], end: int) -> str:
    """In `PLO 8 max` and `PLO 5 10` the digit is no part of the name."""
    if re.fullmatch(r"max|handed|\d+|min\w*|pm", "".join(words[end : end + 1])):
        return " ".join(words[max(end - 2, 0) : end])
    return ""


def limit_named(text: str) -> Limit | None:
    """In a line that is not about a limit on time or rebuys."""
    words = plain(text)
    setting = _LIMIT_SETTING.fullmatch(words)
    if setting:
        return limit_in(setting[1] or setting[2])
    if re.search(r"\bpot limit", words):
        return "pot_limit"
    if re.search(r"\bno limit|limit false$", words):
        return None
    if re.search(
        r"fixed limit|(?:type|structure|betting|format) limit\b|^limit (?:tourn|struc|poker|event)", words
    ):
        return "fixed_limit"
    return None
