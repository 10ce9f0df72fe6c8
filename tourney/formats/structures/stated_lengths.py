"""A level's length given once, away from the levels: in a setting, in words, or in a way not known here."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from tourney.floor.model.structure import Level
from tourney.formats.reading import Doubt
from tourney.formats.structures import words
from tourney.formats.structures.cells import length_in, minutes_in
from tourney.formats.structures.roles import role_of
from tourney.text import _
from tourney.text.names import search_key

_SETTING = re.compile(r"(\D{1,80}?)[:= ]+(\d{1,7}(?:\.\d\d?)?|\d\d?:\d\d(?::\d\d)?)\W*")
_OF_LEVELS = re.compile(rf"level|round|blind|runde|stufe|ciega|\b{words.LEVEL}\b")
_OF_TIME = re.compile(r"time|interval|period|durat|length|minut|second|dauer|zeit")
ANOTHER_TIME = re.compile(
    r"break|paus|descanso|warn|alert|remain|\bleft|elapsed|current|regist|\blate|re ?buy|re ?entr|add ?on"
    r"|start|total|bank|action|shot|decision|\bturn|timeout|delay|estimat|expected|target|\bends?\b"
    r"|prior|before|doors|arriv|dinner"
)
_ANOTHER_NUMBER = re.compile(
    r"buy|stack|chip|player|seat|table|entr|prize|pay|place|percent|\bfee|rake|bount|\bpot\b|price|cost|ante"
    r"|\bid\b|\bpk\b|version|volume|count\b|\bnum|index|size|font|width|height|port\b|\bage\b|page|season|year"
    r"|date|denom|point|amount|guarant|\bgtd|event|week|small|\bbig|\b[sb]b\b|colou?r"
    r"|white|\bred\b|green|blue|black|purple|^(?:max )?(?:levels?|rounds?|day|game)$"
)
_SPELLED = {
    "(?:a )?quarter(?: of an)?[ -]hour": 15,
    "(?:half(?: an)?|1/2)[ -]hour": 30,
    r"(?:(?:one|an)[ -]hour|(?<=every )hour|(?<=each )hour|hourly|hour[ -]long)(?! and)": 60,
    **{
        rf"{word}[ -]min\w*": minutes
        for word, minutes in {
            "twenty[ -]five": 25,
            "forty[ -]five": 45,
            "five": 5,
            "eight": 8,
            "ten": 10,
            "twelve": 12,
            "fifteen": 15,
            "twenty": 20,
            "thirty": 30,
            "forty": 40,
            "sixty": 60,
        }.items()
    },
}


def length_in_setting(text: str) -> Fraction | None:
    """`blind_increase_interval: 600`, `leveltime=25` or `Level time: 25:00`."""
    setting = _SETTING.fullmatch(text)
    if not setting:
        return None
    key, value = words.plain(setting[1]), setting[2]
    is_length = _OF_TIME.search(key) or role_of(key) == "minutes"
    is_of_levels = _OF_LEVELS.search(key) or key in ("timer", "default time", "default minutes")
    if not is_length or not is_of_levels or ANOTHER_TIME.search(key):
        return None
    minutes = minutes_in(value, words.unit_of(key) or likely_unit(value))
    if 1 <= minutes <= 180:
        return minutes
    return None


def likely_unit(value: str) -> Fraction:
    if value.isdecimal() and int(value) >= 60_000:
        return Fraction(1, 60_000)
    if value.isdecimal() and int(value) >= 180:
        return Fraction(1, 60)
    return Fraction(1)


def in_figures(phrase: str) -> str:
    """Folded text on levels or breaks, with `half an hour` and `thirty (30) minutes` as `30 min`."""
    if not (_OF_LEVELS.search(phrase) or words.BREAK.search(phrase)):
        return phrase
    phrase = re.sub(r"\((\d{1,3})\)", r"\1", phrase)
    if length_in(phrase):
        return phrase
    for pattern, minutes in _SPELLED.items():
        phrase = re.sub(rf"\b{pattern}\b", f"{minutes} min", phrase)
    return phrase


def doubts_on_length(unused: Iterable[str], levels: Sequence[Level]) -> list[Doubt]:
    """For levels with no length: the usual one will not do while the file may hold another."""
    texts = [text for text in unused if _may_be_a_length(text[:300])]
    antes = [level.ante for level in levels if not level.is_break]
    if len(antes) > 2 and min(antes) >= 5 and max(antes) == antes[0] <= 60:
        texts.append(str(antes[0]))  # as in `25/50 (15)`: a real ante would rise
    return [length_doubt(text) for text in texts[:1]]


def length_doubt(text: str) -> Doubt:
    return Doubt(_('The levels have no length, but "{text}" may give it.', text=text[:60]))


def _may_be_a_length(text: str) -> bool:
    setting = _SETTING.fullmatch(text)
    if setting and re.search("[:=]", text):
        key = words.plain(setting[1])
        minutes = minutes_in(setting[2], likely_unit(setting[2]))
        fits = minutes.denominator == 1 and 3 <= minutes <= 90
        return fits and not ANOTHER_TIME.search(key) and not _ANOTHER_NUMBER.search(key)
    for phrase in re.split(r"[.;,] ", text):
        plain, length = words.plain(phrase), length_in(in_figures(search_key(phrase)))
        timed = _OF_TIME.search(plain) or re.search(r"\b(?:clock|speed|pace|every|mins?)\b", plain)
        timed = timed or re.search(rf"\b{words.LEVEL} (?:15|20|30) [^\W\d]+$", plain)  # in a unit not known
        numbered = re.search(
            r"(?<![\d$€£:.,/-])(?:[1-9]\d|[369]00|1[258]00)\b(?![%/-]|(?::\d\d)? ?[ap]m)", search_key(phrase)
        )
        if not ANOTHER_TIME.search(plain) and ((length and length <= 90) or (timed and numbered)):
            return True
    return False
