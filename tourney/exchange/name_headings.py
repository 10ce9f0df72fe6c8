"""What the heading of a column of people, or of a part of their list, says in any language."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from tourney.exchange.replies import answer_in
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
    r"|correo|courriel|e ?post)( ?(address|adresse|number|no|\d( value)?))?",
    "notes": "notes?|comments?|remarks?|bemerkung(en)?|notiz(en)?|notas",
    "member_number": "(member(ship)?|card|mitglieds?|socio|licen[cs]e) ?(no|nr|num|number|id"
    "|nummer)|mitgliedsnr|lidnummer"
    "|medlemsn(umme)?r|(no|n|numero) (de |d )?(socio|membre|adherent|licence|tessera)",
    "member_until": "(dues |membership |member )?(paid |valid )?(until|through|thru)|(dues"
    "|membership) (paid to|expires|expiry|ends)"
    "|expires|expiry( date)?|(mitglied|bezahlt|gultig) bis|(valido|socio) (ate|hasta)",
}
_MORE_OF_LAST_NAME = re.compile(
    "tussenvoegsels?|tussenv|voorvoegsel|(segundo|2o) apellido|apellido (2|materno)"
)
_GUESTS = "guests|visitors|non members|gaste|invites|invitados|convidados|ospiti|gasten|gaster|goscie|гости"
_HEADING = re.compile(
    rf"(?:{_GUESTS}|players|members|regulars|wait(?:ing)? ?list|reserves|alternates|subs"
    "|(?:former|past|new|active|inactive) (?:members|players)"
    r"|inscritos|inscrits|late arrivals|(?:table|tisch|mesa|group|team) \w\w?"
    r"|mitglieder|spieler|warteliste|joueurs|jugadores|jogadores)(?: \d+)?"
)
_THINGS = re.compile(
    "(venue|location|prize|season|"
    "item|product|description|expense|task|category|colou?r|chip|denomination|setting|rule)s?"
    "|artikel|posten|beschreibung|concepto|descripcion|descricao|produto|producto|article"
)


def plain_pattern(words: str) -> str:
    """Spelt as `heading_words` leaves a heading: й and ポ lose their marks too."""
    return unicodedata.normalize("NFC", search_key(words))


_PATTERNS = {role: re.compile(plain_pattern(words)) for role, words in _HEADINGS.items()}


def heading_words(cell: str) -> str:
    """In lower case, without accents, marks or brackets; `playerName` is two words."""
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", cell[:200])
    letters = unicodedata.normalize("NFC", re.sub(r"\(.*?\)", "", search_key(spaced)))
    return " ".join(re.findall(r"[^\W_]+", letters))


@lru_cache(maxsize=4096)
def person_role(cell: str) -> Role | None:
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


def is_heading(line: str) -> bool:
    """Of a part of a list, such as "Guests"."""
    return len(line) < 60 and bool(_HEADING.fullmatch(heading_words(line)) or answer_in(line))


def heads_guests(line: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_GUESTS})(?: \d+)?", heading_words(line)))


def heads_things(cell: str) -> bool:
    return bool(_THINGS.fullmatch(heading_words(cell)))
