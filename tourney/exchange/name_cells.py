"""What a cell or a line in a list of people is: a heading, a name, or a detail about someone."""

import re
from typing import Literal

from tourney.text.names import search_key

Role = Literal["name", "first", "last", "nickname", "player", "contact", "notes"]

_HEADINGS: dict[Role, str] = {
    "first": "(first|given|fore|christian) ?names?|first|vorname|prenom|fornamn|fornavn|voornaam"
    "|etunimi|imie|имя",
    "last": "(last|family|sur|second) ?names?|last|nachname|familienname|nom de famille|apellidos?|cognome"
    "|efternamn|etternavn|efternavn|achternaam|sobrenome|apelido|sukunimi|nazwisko|фамилия",
    "nickname": "nick ?names?|alias|(screen|user) ?name|handle|spitzname"
    "|pseudo|surnom|apodo|smeknamn|bijnaam",
    "name": "(.{0,30} your (full )?name)|"
    "((full|your|display|real|players?|members?|guest|participant|attendee|customer)( s)? ?)?names?"
    "|(first and last|first last|last first|last name first) name|name surname|namen|spielername|nom|noms"
    "|nom complet|nombres?|nombre completo|nome|nome completo|namn|navn|naam|nimi"
    "|ho (va )?ten|ten|фио|姓名|名前",
    "player": "(players?|participants?|members?|entrants?|attendees?|guests?)( list)?|who|person|people"
    "|spieler|teilnehmer|joueurs?|jugador(es)?|jogador(es)?|giocator[ei]"
    "|spelare|spillere?|spelers?|pelaaja|gracz|игроки?",
    "contact": r"(e ?mail|mail|phone|mobile|cell|tel|telephone|telefone?|telefono|contact|whatsapp|handy"
    r"|correo|courriel|e ?post)( ?(address|adresse|number|no|\d))?",
    "notes": "notes?|comments?|remarks?|bemerkung(en)?|notiz(en)?|notas",
}
_PATTERNS = {role: re.compile(words) for role, words in _HEADINGS.items()}

_MARK = re.compile(
    r"(?:[#(]?\d{1,5}\s*[.):\-–]+\s*|#\d{1,5}\s+|\d\ufe0f?\u20e3\s*|[-–—*•·◦▪‣+✓✔✅☑]\ufe0f?\s*)"
)
_MESSAGE = re.compile(
    r"(?:\[\d[\d/.\-, :]{3,22}(?: ?[AP]M)?\]|\d[\d/.]{5,9}, [\d:]{4,8}(?: ?[AP]M)? -) ([^:]+): ?", re.I
)
_STATUS = (
    "paid|unpaid|not paid|owes|yes|no|y|n|x|true|false|cash|card|transfer|ticket|confirmed|maybe|late|in|ok"
    "|ja|nein|nej|oui|non|bezahlt|member|guest|n/a|none|null"
)
_AFTERTHOUGHT = re.compile(
    rf"(?: \((?:{_STATUS})\)| [-–] (?:{_STATUS})| ?[✓✔✅☑👍💰💵][\ufe0f🏻-🏿]?)$", re.I
)
_DETAIL = re.compile(rf"{_STATUS}|[\d\W_]*(?:usd|eur|gbp|kr|chf|[ap]m|t[\d:.+]+z?)?[\W_]*|https?://.*", re.I)
_CONTACT = re.compile(r"[^@\s]+@[^@\s]+\.\w+|\+?\(?\d[\d ()/\-]{6,}\d")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[/-]\d\d?[/-]\d{2,4}")
_TITLE = re.compile(
    r"\b(poker|tournament|freezeout|buy-?in|sign-? ?ups?|line-?up|league|tonight|list|bookings?"
    r"|registrations?|report|export(ed)?"
    r"|generated|(mon|tues|wednes|thurs|fri|satur|sun)day (night|game|\d+))\b"
    r"|\d:\d\d|\d ?[ap]m\b|\d[/.-]\d\d?[/.-]\d",
    re.I,
)
_REMARK = re.compile(
    r"^(?:#\s|//|(?:grand |sub)?totals?\b|summe?\W*\d*$"
    r"|count\W*\d*$|page \d+( of \d+)?$)|[:?]$",
    re.I,
)
_MOST_WORDS = 8


def role_of(cell: str) -> Role | None:
    if len(cell) > 60:
        return None
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)", "", search_key(cell))))
    for role, pattern in _PATTERNS.items():
        if pattern.fullmatch(words):
            return role
    return None


def is_contact(cell: str) -> bool:
    return len(cell) < 200 and bool(_CONTACT.fullmatch(cell)) and not _DATE.fullmatch(cell)


def could_be_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_contact(cell) and not _DETAIL.fullmatch(cell[:200])


def is_title(line: str) -> bool:
    return bool(_TITLE.search(line))


def is_remark(line: str) -> bool:
    """A sum, a heading in the middle of a list, or talk."""
    return (
        bool(_REMARK.search(line)) or line.count(" ") >= _MOST_WORDS or (" " in line and line.endswith("!"))
    )


def is_marked(line: str) -> bool:
    return bool(_MARK.match(line))


def unstamped(line: str) -> str:
    """Of a copied chat message: the item of a list that it holds, or else whoever sent it."""
    message = _MESSAGE.match(line)
    if not message:
        return line
    said = line[message.end() :]
    if (is_marked(said) and could_be_name(said)) or is_title(said) or said.endswith(":"):
        return said
    return message[1]


def bare(line: str) -> str:
    """Without its number or bullet, and without a "paid" or a tick after it."""
    mark = _MARK.match(line)
    if mark:
        line = line[mark.end() :]
    return _AFTERTHOUGHT.sub("", line.strip(" ,;")).strip()
