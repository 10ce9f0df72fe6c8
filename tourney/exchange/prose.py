"""Lines that stand among names without being one: titles, remarks, sentences and greetings."""

import re
from collections.abc import Sequence

from tourney.exchange.name_cells import PARTICLE
from tourney.exchange.name_headings import person_role

_TITLE = re.compile(
    r"\b(poker|tournament|freezeout|buy-?in|sign-? ?ups?|line-?up|league|tonight|list|bookings?"
    r"|registrations?|report|export(ed)?"
    r"|generated|updated|revised|(mon|tues|wednes|thurs|fri|satur|sun)day (night|game|\d+))\b"
    r"|\d:\d\d|\d ?[ap]m\b|\d[/.-]\d\d?[/.-]\d",
    re.I,
)
_REMARK = re.compile(
    r"^(?:#+\s|#[^\W\d]|//|[-=]{2,} |(?:grand |sub)?totals?\b|summe?\W*\d*$"
    r"|\d+ (?:members|players|people|names|runners|entries|rows|records)(?: in (?:all|total))?$"
    r"|count\W*\d*$|page \d+( of \d+)?$)|[:?]$",
    re.I,
)
_GREETING = re.compile(
    r"(hi|hello|hey|dear|hallo|hola|olá|salut|bonjour) (all|every\w+|guys|folks|\w+[,!])\W*", re.I
)
_SIGN_OFF = re.compile(
    r"(thanks|thank you|cheers|(best |kind )?regards|see you.*|danke|merci|gracias)\W*", re.I
)
_FACT = re.compile(
    r"(?i)(dealer|host|starts?|when|where|venue|location|address|time|date|food|ort|local|lieu|lugar) ?: "
)
_MOST_WORDS = 8


def is_title(line: str) -> bool:
    return bool(_TITLE.search(line))


def is_remark(line: str) -> bool:
    """A sum, a heading in the middle of a list, or talk."""
    return (
        bool(_REMARK.search(line)) or line.count(" ") >= _MOST_WORDS or (" " in line and line.endswith("!"))
    )


def is_phrase(text: str) -> bool:
    """Such as "Card decks". A name's last word begins as its first does."""
    return text[:1].isupper() and bool(re.search(r" [a-zà-ÿ]{2,}\.?$", text))


def phrases_among(names: Sequence[str]) -> list[str]:
    """None, unless they are too many to be slips."""
    longer = [name for name in names if " " in name]
    phrases = list(filter(is_phrase, longer))
    if len(phrases) > 1 and 2 * len(phrases) > len(longer) and 3 * len(phrases) > len(names):
        return phrases
    return []


def is_sentence(text: str) -> bool:
    """Several words, of which some are too small for a name; or a sum, a time or a year among them."""
    if re.match(r"\w+(['’]s \w+( \w+)?| from (the )?\w+)$", text):
        return False  # "Cy's mate Tom", "Dave from work"
    words = text.split()
    small = [word for word in words if word.islower() and not PARTICLE.fullmatch(word) and "@" not in word]
    if len(words) > 1 and re.search(r"[$€£©]|\b(19|20)\d\d\b|\d[:.]\d\d|\d[ap]m\b", text):
        return True
    return len(words) > 2 and bool(small) and (len(small) < len(words) or len(words) > 3)


def is_fact(line: str) -> bool:
    """Such as "Venue: Red Lion"."""
    label, colon, _value = line.lstrip("-*• ").partition(": ")
    is_detail = person_role(label) in ("contact", "nickname") or label.lower() in ("venmo", "paypal")
    return bool(_FACT.match(line)) or bool(colon and is_detail)


def is_greeting(line: str) -> bool:
    return bool(_GREETING.fullmatch(line))


def is_sign_off(line: str) -> bool:
    return bool(_SIGN_OFF.fullmatch(line))
