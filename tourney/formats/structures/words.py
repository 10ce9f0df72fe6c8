"""The words that structure sheets use, in the languages they mostly come in. Patterns match folded text."""

import re
from typing import Literal, TypeVar

from tourney.cards.games import Game, Limit
from tourney.floor.model.structure import AnteKind
from tourney.text.names import search_key

Meaning = TypeVar("Meaning")
Role = Literal[
    "level",
    "small",
    "big",
    "blinds",
    "ante",
    "ante_kind",
    "minutes",
    "start",
    "type",
    "break",
    "game",
    "limit",
    "note",
]

LEVEL = (
    r"(?:levels?|lvl|lev|lv|rounds?|rnd|rd|runde|ronde|ronda|stufe"
    r"|niveau|nivel|livello|poziom|niva|уровень|l)"
)
MINUTES = r"(?:min[a-z]*|mn|m|phut|мин[а-я]*|['’′])"
HOURS = r"(?:hours?|hrs?|h|std|stunden?|horas?|heures?)"
SECONDS = r"(?:sec[a-z]*|sek[a-z]*|s)"
BREAK = re.compile(
    r"break|paus[ea]|pauze|interval|descanso|receso|przerwa|tauko|prestavka|перерыв|giai lao|休"
    r"|dinner|lunch|supper|\brest\b|\bbrk\b"
)
COLOUR_UP = re.compile(r"colou?r.?up|chip.?(?:race|up)|race.?off|\bremove\b")
ASIDE = re.compile(
    r"total|\bsum|gesamt|stack|chips|buy|regist|entry|entries|add.?on|\bday\b|\bend\b|note|page|prize|payout"
    r"|start|player|creat|export|generat|print|updat|source|http|www|^[#*]"
)
NOTHING = re.compile(r"[-–—_.*x/ ]*|n/?a|none|no|nil|null|no ante|keine?")
YES = re.compile(r"true|yes|y|x|1|ja|oui|si|sim|wahr|vrai|verdadero|✓|✔")
NO = re.compile(r"false|no|n|0|nein|non|nao|falsch|faux|falso|[-–—]?")

_SMALL = r"small|\bsm\b|\bsb\b|klein|petite|pequen|piccol|\bchica|\bmala\b|lilla|малыи|\bмб\b"
_BIG = r"\bbig|\bbb\b|large|gross|grand|grote|\bduza\b|stora|большои|\bбб\b"
_LENGTH = r"durat|length|minut|\bmins?\b|dauer|duree|durac|durata|\bduur|lange|\bsec(?:ond)?s?\b|минут|длит"
# The first that matches wins.
_COLUMNS: tuple[tuple[Role | None, str], ...] = (
    (
        None,
        r"stack|total|cumul|elapsed|running|\bavg|average|\bm ratio|orbit"
        r"|\bbbs\b|\bbets?\b|increase|%|\bends?\b",
    ),
    ("ante_kind", r"ante (?:kind|type|mode|format|style|by|paid|posted)|who"),
    ("ante", r"\bantes?\b|\bbba\b|bbante|анте"),
    ("blinds", rf"(?:{_SMALL}).*(?:{_BIG})"),
    ("small", _SMALL),
    ("big", _BIG),
    ("break", rf"^(?:is ?|has )?(?:{BREAK.pattern})"),
    ("minutes", _LENGTH),
    ("start", r"\bstart|\bbegin|clock|uhrzeit|\bheure|\bhora\b|inicio|debut|time of day"),
    ("minutes", r"\btime|\bzeit|\btemps|tiempo|\btempo|\btijd|\btid\b|czas|время|^hours?$"),
    ("game", r"^(?:game|variant|spiel|jeu)"),
    (
        "level",
        rf"^(?:blind )?{LEVEL}(?: (?:no|nr|number|num|name))?$|^(?:no|nr|n|num|number|id|index|stage|#)$",
    ),
    ("blinds", r"^(?:blind(?:s|es|en)?|ciegas|bui|stakes|блаинды)\b"),
    ("type", r"\b(?:type?|kind|tipo|art)$"),
    ("limit", r"^(?:limit|betting)"),
    (
        "note",
        r"note|comment|remark|bemerk|notiz|info|descri|label|^name$"
        r"|observ|message|colou?r up|chip (?:up|race)",
    ),
)
_ANTE_KINDS: tuple[tuple[AnteKind, str], ...] = (
    ("button", r"button|\bbtn|dealer"),
    ("big_blind", r"\bbig\b|\bbba?\b|bbante"),
    ("each", r"each|every|\ball\b|player|tradition|classic|standard|regular|individual|^ante$"),
    ("none", r"^(?:none|no ante|no)$"),
)
_GAMES: tuple[tuple[Game, str], ...] = (
    ("draw", r"(?:five|5) ?card ?draw|^(?:\w+ limit |limit |[npf]l )?draw$|\b[npf]?5c?d\b"),
    ("holdem", r"hold ?em|texas|\b(?:nl|pl|fl|l)he?\b"),
)
_LIMITS: tuple[tuple[Limit, str], ...] = (
    ("no_limit", r"no ?limit|^no$|\bnl(?:he?)?\b"),
    ("pot_limit", r"pot ?limit|^pot$|\bpl(?:he?)?\b"),
    ("fixed_limit", r"limit|fixed|\b(?:fl|f?lhe?)\b"),
)


def plain(text: str) -> str:
    """`smallBlind`, `SMALL_BLIND` and `Small-blind:` all become `small blind`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return " ".join(re.findall(r"[^\W_]+|[#%]", search_key(spaced)))


def role_of(heading: str) -> Role | None:
    if len(heading) > 40 or re.search(r"\d", heading):
        return None
    words = plain(heading)
    parts = heading.split("/")
    if len(parts) > 1 and "ante" in words and role_of(parts[0]) in ("small", "blinds"):
        return "blinds"
    return _first_match(_COLUMNS, words)


def ante_kind_in(text: str) -> AnteKind | None:
    return _first_match(_ANTE_KINDS, plain(text))


def game_in(text: str) -> Game | None:
    return _first_match(_GAMES, plain(text))


def limit_in(text: str) -> Limit | None:
    return _first_match(_LIMITS, plain(text))


def _first_match(patterns: tuple[tuple[Meaning, str], ...], words: str) -> Meaning | None:
    for meaning, pattern in patterns:
        if re.search(pattern, words):
            return meaning
    return None
