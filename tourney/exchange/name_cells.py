"""What a cell or a line in a list of people is: a heading, a name, or a detail about someone."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from tourney.formats.tables import TextRow
from tourney.text.names import search_key

Role = Literal[
    "name", "first", "last", "nickname", "player", "contact", "notes", "member_number", "member_until"
]
NAME_ROLES = ("name", "first", "player", "nickname", "last")

_WHOSE = "((your|player|member|guest|participant|attendee|customer)( s)? )?"
_HEADINGS: dict[Role, str] = {
    "first": f"{_WHOSE}(first|given|fore|christian) ?names?|first|vorname|prenom|fornamn|fornavn|voornaam"
    "|etunimi|imie|имя|jmeno|keresztnev",
    "last": f"{_WHOSE}(last|family|sur|second) ?names?|last|nachname|familienname|nom de famille|cognome"
    "|(primer |1er )?apellidos?( 1| paterno)?"
    "|efternamn|etternavn|efternavn|achternaam|sobrenome|apelido|sukunimi|nazwisko|фамилия"
    "|prijmeni|vezeteknev|soyad",
    "nickname": "(player )?nick ?names?|alias|(screen|user) ?name|handle|spitzname"
    "|(also )?known as|aka|a k a|goes by"
    "|pseudo|surnom|apodo|smeknamn|bijnaam",
    "name": "(.{0,30} )?(your (full )?name|(dein|ihr|euer) name|(votre|ton) nom( et prenom)?|(tu|su) nombre"
    "|(seu|tuo) nome|(je|jouw|uw) naam|ditt namn)( complet\\w*)?|wie heisst du|como te llamas|お名前|"
    "((full|your|display|real|players?|members?|guest|participant|attendee|customer)( s)? ?)?names?"
    "|(first and last|first last|last first|last name first) name|name surname|namen|spielername|nom|noms"
    "|nom complet|nombres?|nombre completo|nome|nome completo|namn|navn|naam|nimi"
    "|ho (va )?ten|ten|фио|姓名|名前|氏名|이름|nev|isim|ad soyad|imie i nazwisko|jmeno a prijmeni"
    "|nom (et )?prenom"
    "|prenom (et )?nom|nombre y apellidos?|nome e cognome|(nom|nome|nombre) d\\w+ (joueur|jogador"
    "|jugador|giocatore)",
    "player": "(players?|participants?|members?|entrants?|attendees?|guests?)( list)?|who|person|people"
    "|contestant|competitor"
    "|spieler|teilnehmer|joueurs?|jugador(es)?|jogador(es)?|giocator[ei]"
    "|spelare|spillere?|spelers?|pelaaja|gracz|игроки?|hrac|jatekos|oyuncu|zawodnik|nguoi choi"
    "|deelnemer|mitglied|participantes?"
    "|プレイヤー|選手|玩家",
    "contact": r"(e ?mail|mail|phone|mobile|cell|tel|telephone|telefone?|telefono|contact|whatsapp|handy"
    r"|correo|courriel|e ?post)( ?(address|adresse|number|no|\d))?",
    "notes": "notes?|comments?|remarks?|bemerkung(en)?|notiz(en)?|notas",
    "member_number": "(member(ship)?|card|mitglieds?|socio|licen[cs]e) ?(no|nr|num|number|id"
    "|nummer)|mitgliedsnr|lidnummer"
    "|medlemsn(umme)?r|(no|n|numero) (de |d )?(socio|membre|adherent|licence|tessera)",
    "member_until": "(dues |membership |member )?(paid |valid )?(until|through|thru)|(dues"
    "|membership) (paid to|expires|expiry|ends)"
    "|expires|expiry( date)?|(mitglied|bezahlt|gultig) bis|(valido|socio) (ate|hasta)",
}


def plain_pattern(words: str) -> str:
    """Spelt as `heading_words` leaves a heading: й and ポ lose their marks too."""
    return unicodedata.normalize("NFC", search_key(words))


_PATTERNS = {role: re.compile(plain_pattern(words)) for role, words in _HEADINGS.items()}
_MORE_OF_LAST_NAME = re.compile(
    "tussenvoegsels?|tussenv|voorvoegsel|(segundo|2o) apellido|apellido (2|materno)"
)

_MARK = re.compile(
    r"(?:(?i:seat|platz|player|table) ?#?\d\d? ?[:.)–-]\s*"
    r"|(?!\d\d?[.:]\d\d)[#(]?\d{1,5}\s*[.):\-–]+\s*|#\d{1,5}\s+|=?\d{1,4}(?:st|nd|rd|th|º"
    r"|°)(?: place)?[-–:.) =]+|[🥇🥈🥉]\s*"
    r"|\d\ufe0f?\u20e3\s*|(?:[-*] )?\[[ xX]\] |> |[-–—*•·◦▪‣+✓✔✅☑]\ufe0f?\s*)"
)
_MESSAGE = re.compile(
    r"(\[\d[\d/.\-, :]{3,22}(?:\s?[AP]M)?\]|\d[\d/.]{5,9},? [\d:]{4,8}(?:\s?[AP]M)? -) ([^:]+): ?", re.I
)
_STATUS = (
    "paid|unpaid|not paid|owes|yes|no|y|n|x|true|false|cash|card|transfer|ticket|confirmed|maybe|late|in|ok"
    "|ja|nein|nej|oui|non|bezahlt|member|guest|n/a|none|null"
)
_AFTERTHOUGHT = re.compile(
    rf"(?: \((?:{_STATUS})\)| [-–] (?:{_STATUS})| (?:(?:not |un)?paid|owes)| ?[✓✔✅☑👍💰💵][\ufe0f🏻-🏿]?)$",
    re.I,
)
_DETAIL = re.compile(rf"{_STATUS}|[\d\W_]*(?:usd|eur|gbp|kr|chf|[ap]m|t[\d:.+]+z?)?[\W_]*|https?://.*", re.I)
_CONTACT = re.compile(r"[^@\s]+@[^@\s]+\.\w+|\+?\(?\d[\d ()/\-]{6,}\d")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[/-]\d\d?[/-]\d{2,4}")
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
_GUESTS = "guests|visitors|non members|gaste|invites|invitados|convidados|ospiti|gasten|gaster|goscie|гости"
_ABSENT = (
    "can t (?:go|come|make it)|not (?:going|coming|attending)|declined|cancell?ed|out|invited"
    "|absagen|abgesagt|afgemeld|absents"
)
_HEADING = re.compile(
    rf"(?:{_GUESTS}|players|members|regulars|wait(?:ing)? ?list|reserves|alternates|subs|maybes?"
    "|(?:former|past|new|active|inactive) (?:members|players)"
    rf"|in|confirmed|confirmados|inscritos|inscrits|zusagen|late arrivals|going|attending|accepted|{_ABSENT}"
    r"|(?:table|tisch|mesa|group|team) \w\w?"
    r"|mitglieder|spieler|warteliste|joueurs|jugadores|jogadores)(?: \d+)?"
)
_FIGURE = re.compile(
    r"[-+−]?(?:[A-Z]{0,2}[$€£¥] ?)?\d+(?:[.,\u00a0]\d+)*(?: ?[$€£¥₫]| ?(?i:pts?|points?|pkt)\b)?"
)
_FIGURES_BEGIN = re.compile(
    r"(?:[:=]|(?<! \d)(?<! \d\d),|,(?!\d{3}\b)| (?=\d{1,3},\d{3}\b)| [-–—(]"
    r"| (?=[$€£¥]|\d[\d.,]* ?(?:[$€£¥₫]|(?i:pts?"
    r"|points?)\b)))\s*(?:won )?(?=[-+−]?[A-Z]{0,2}[$€£¥]? ?\d)"
)
_NO_PERSON = re.compile(
    r"(?i)(level|round|week|game|table|break)\b ?\d*|.*\b(cup|open|freezeout|tournament"
    r"|championship)( \W?\d+)?"
)
_THINGS = re.compile(
    "(venue|location|prize|season|"
    "item|product|description|expense|task|category|colou?r|chip|denomination|setting|rule)s?"
    "|artikel|posten|beschreibung|concepto|descripcion|descricao|produto|producto|article"
)
_NOBODY = re.compile(
    r"\W*(open|empty|free|vacant|available|reserved|tb[adc]|frei|libre|livre|vaga)"
    r"( seat| spot)?\W*|~.+~"
    r"|pizza|drinks|snacks|expenses|collected|balance|cash box",
    re.I,
)
_OF_AN_APP = re.compile(
    r"you|você|vous|(group |community |gruppen-?)?admin|admin\w* d\w+ (groupe|grupo)|member|organi[sz]er"
    r"|moderator|(event )?host|message|add (friend|members|participants)|\d+ mutual friends?|online"
    r"|last seen .*|hey there! i am using whatsapp\.?|at (work|school|the gym)|group ·.*",
    re.I,
)
_GREETING = re.compile(
    r"(hi|hello|hey|dear|hallo|hola|olá|salut|bonjour) (all|every\w+|guys|folks|\w+[,!])\W*", re.I
)
_SIGN_OFF = re.compile(
    r"(thanks|thank you|cheers|(best |kind )?regards|see you.*|danke|merci|gracias)\W*", re.I
)
_ASKS_WHO_COMES = re.compile(
    r"\b(rsvp|attend(ing)?|coming|going|(you|u) (in|playing|play|make it|be there|come)"
    r"|kommst|dabei|zusage"
    r"|vienes|asistiras|viens|(vous|tu) presente?|vai jogar|kom je|kommer du)\b"
)
_FACT = re.compile(
    r"(?i)(dealer|host|starts?|when|where|venue|location|address|time|date|food|ort|local|lieu|lugar) ?: "
)
_MOST_WORDS = 8
_PARTICLE = re.compile(
    "v[ao]n|de[rnl]?|della|d[aiou]|d[ao]s|l[ae]s?|los|te[rn]?|'t|het|op|zu|af|[ae]l|b[ei]n|bint|ibn|the|[ye]"
)


def heading_words(cell: str) -> str:
    """In lower case, without accents, marks or brackets; `playerName` is two words."""
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", cell[:200])
    letters = unicodedata.normalize("NFC", re.sub(r"\(.*?\)", "", search_key(spaced)))
    return " ".join(re.findall(r"[^\W_]+", letters))


@lru_cache(maxsize=4096)
def role_of(cell: str) -> Role | None:
    if len(cell) > 60:
        return None
    words = heading_words(cell)
    for role, pattern in _PATTERNS.items():
        if pattern.fullmatch(words):
            return role
    return None


def more_of_last_name(header: TextRow, columns: range) -> list[int]:
    """The columns for a Dutch "van der" or a second Spanish surname."""
    return [n for n in columns if _MORE_OF_LAST_NAME.fullmatch(heading_words(header[n]))]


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
    return message[2]


def stamp_of(line: str) -> str:
    """When a copied chat message was sent."""
    message = _MESSAGE.match(line)
    return message[1] if message else ""


def unstyled(line: str) -> str:
    """Without the bold, italics and links of Markdown or a chat."""
    line = re.sub(r"\[([^\[\]]{2,120})\]\([^() ]{1,300}\)", r"\1", line)
    return re.sub(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_]{1,200})(?<! )\1(?![\w*])", r"\2", line)


def without_stamp(line: str) -> str:
    """What a copied chat message says."""
    return _MESSAGE.sub("", line, count=1)


def is_heading(line: str) -> bool:
    """Of a part of a list, such as "Guests"."""
    return len(line) < 60 and bool(_HEADING.fullmatch(heading_words(line)))


def heads_the_absent(line: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_ABSENT})(?: \d+)?", heading_words(line)))


def heads_guests(line: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_GUESTS})(?: \d+)?", heading_words(line)))


def is_no_person(name: str) -> bool:
    return bool(_NO_PERSON.fullmatch(name))


def is_phrase(text: str) -> bool:
    """Such as "Card decks". A name's last word begins as its first does."""
    return text[:1].isupper() and bool(re.search(r" [a-zà-ÿ]{2,}\.?$", text))


def is_sentence(text: str) -> bool:
    """Several words, of which some are too small for a name; or a sum, a time or a year among them."""
    if re.match(r"\w+(['’]s \w+( \w+)?| from (the )?\w+)$", text):
        return False  # "Cy's mate Tom", "Dave from work"
    words = text.split()
    small = [word for word in words if word.islower() and not _PARTICLE.fullmatch(word) and "@" not in word]
    if len(words) > 1 and re.search(r"[$€£©]|\b(19|20)\d\d\b|\d[:.]\d\d|\d[ap]m\b", text):
        return True
    return len(words) > 2 and bool(small) and (len(small) < len(words) or len(words) > 3)


def is_fact(line: str) -> bool:
    """Such as "Venue: Red Lion"."""
    label, colon, _value = line.lstrip("-*• ").partition(": ")
    is_detail = role_of(label) in ("contact", "nickname") or label.lower() in ("venmo", "paypal")
    return bool(_FACT.match(line)) or bool(colon and is_detail)


def is_whole_name(text: str) -> bool:
    words = [word for word in text.split() if not _PARTICLE.fullmatch(word)]
    return 1 < len(words) < 5 and all(word[0].isupper() for word in words) and not re.search(r"[\d@]", text)


def phrases_among(names: Sequence[str]) -> list[str]:
    """None, unless they are too many to be slips."""
    longer = [name for name in names if " " in name]
    phrases = list(filter(is_phrase, longer))
    if len(phrases) > 1 and 2 * len(phrases) > len(longer) and 3 * len(phrases) > len(names):
        return phrases
    return []


def is_nobody(name: str) -> bool:
    """An empty seat, a name that is struck out, or a line of the accounts."""
    return bool(_NOBODY.fullmatch(name))


def is_of_an_app(text: str) -> bool:
    """What an app shows among the members of a group, such as "You" and "Group admin"."""
    return bool(_OF_AN_APP.fullmatch(text))


def after_lead_in(line: str) -> str:
    """The names of "Playing tonight: Ana, Bo"."""
    lead_in, colon, names = line.rpartition(": ")
    if (
        colon
        and names.lstrip('"')[:1].isalpha()
        and not re.search(": |[,;]", lead_in)
        and not heads_the_absent(lead_in)
    ):
        return names
    return line


def is_greeting(line: str) -> bool:
    return bool(_GREETING.fullmatch(line))


def is_sign_off(line: str) -> bool:
    return bool(_SIGN_OFF.fullmatch(line))


def asks_for_a_reply(heading: str) -> bool:
    return bool(_ASKS_WHO_COMES.search(heading_words(heading))) or heading_words(heading) == "status"


def declines(heading: str, cell: str) -> bool:
    """A no under "Coming?", or "Cancelled" under "Status". There, "Out" means knocked out."""
    reply = heading_words(cell)
    if heading_words(heading) == "status":
        return reply != "out" and heads_the_absent(cell)
    return heads_the_absent(cell) or bool(re.match(r"(no|n|nein|non|nao|sorry)\b(?! (re|an))", reply))


def heads_things(cell: str) -> bool:
    return bool(_THINGS.fullmatch(heading_words(cell)))


def is_more_than_a_name(name: str) -> bool:
    """It still holds the marks or the figures of the line that it stood in."""
    return bool(re.search(r"[<>{}|=]|: |\w@\w+\.|\b\d[\d.,]* .*\b\d|\d{3}-\d{4}", name))


def is_id(text: str) -> bool:
    """Such as `7`, `P001` or `8f3a2c`; not a screen name such as `ace99`."""
    if " " in text:
        return False
    is_counted = re.fullmatch(r"(?i)(\w|id|usr|user|player|member|plr)?[-_#]?\d+", text)
    return bool(is_counted) or (len(text) > 2 and len(re.findall(r"\d+", text[:100])) > 1)


def unlike_people(names: Sequence[str]) -> list[str]:
    """Ids or leftovers of the file's markup. One odd name may be somebody's whim, but most cannot."""
    odd = [name for name in names if is_id(name) or is_more_than_a_name(name) or re.match(r"\d+, ", name)]
    odd = [name for name in odd if not re.fullmatch(r"[A-Z][a-z]*[1-9]\d{0,2}", name)]  # typed, as "P7" is
    if 2 * len(odd) > len(names):
        return odd
    return [
        name for name in names if re.search(r"\]\(|</\w+>|https?://|[a-z]{3}[A-Z]\w+ \w+[a-z][A-Z]", name)
    ]


def rank_as_names(values: Sequence[str]) -> tuple[bool, int, bool]:
    """Of several columns with a heading for names, the highest holds the people."""
    own = set(values)
    return not unlike_people(list(own)), len(own), 2 * sum(map(is_whole_name, own)) > len(own)


def has_figures(line: str) -> bool:
    return bool(_FIGURES_BEGIN.search(re.sub(r"\+?\(?\d[\d ()\-]{8,}\d", "", line[3:300])))  # not a phone's


def name_and_figures(line: str) -> tuple[str, list[str]]:
    """Of `Ana: $50, 12 pts`, or of `Ana 12`."""
    begin = _FIGURES_BEGIN.search(line) or re.search(r" (?=[1-9][\d.,]*$)", line)
    if not begin:
        return _AFTERTHOUGHT.sub("", line).strip("*_ "), []
    return line[: begin.start()].strip("*_-–:. "), _FIGURE.findall(line[begin.end() :])


def is_strange_header(rows: Sequence[TextRow]) -> bool:
    """In words that are not known, it still shows by "Email", or by a word above a column of numbers."""
    if len(rows) < 2 or not all(_is_wording(cell) for cell in rows[0].cells[1:] if cell):
        return any(role_of(cell) == "contact" for row in rows[:1] for cell in row.cells)
    return any(
        role_of(cell) == "contact"
        or (
            cell.isalpha()
            and len(rows) > 2
            and all(re.search(r"^\W*\d[^A-Za-z]*$|.@", r[c]) for r in rows[1:20])
        )
        for c, cell in enumerate(rows[0].cells)
    )


def _is_wording(cell: str) -> bool:
    return could_be_name(cell) or cell.isalpha()


def bare(line: str) -> str:
    """Without its number or bullet, and without a "paid", a tick or points after it."""
    mark = _MARK.match(line)
    if mark:
        line = line[mark.end() :]
    line = re.sub(r"<[^<>@\s]{1,99}@[^<>\s]{1,99}>|^(?:@|~ ?)(?=\w[^~]*$)", "", line)
    figures = _FIGURES_BEGIN.search(line[:300])
    if figures and could_be_name(line[: figures.start()]) and not is_title(line):
        line = line[: figures.start()]
    return _AFTERTHOUGHT.sub("", line.strip(" ,;")).strip()
