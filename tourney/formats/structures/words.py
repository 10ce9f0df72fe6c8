"""The words that structure sheets use, in the languages they mostly come in. Patterns match folded text."""

import re
import unicodedata
from fractions import Fraction
from typing import TypeVar

from tourney.cards.games import Limit
from tourney.floor.model.structure import AnteKind
from tourney.text.names import search_key

Meaning = TypeVar("Meaning")

LEVEL = (
    r"(?:levels?|lvl|lev|lv|rounds?|rnd|rd|runde|runda|ronde|ronda|rodada|stufe|niveaux?|nivel(?:es)?|livello"
    r"|poziom|niva|taso|szint|uroven|kolo|seviye|уровень|рівень|раунд|レヘル|级别|級別|等级|레벨"
    rf"|{search_key('레벨')}|l)"
)
ANTE = rf"(?:antes?|анте|アンティ?ー?|前注|底注|앤티|엔티|{search_key('앤티|엔티')})"
MINUTES = (
    r"(?:min[a-z]*|mn|m|phut|menit|perc"
    r"|דקות|dk|dakika|мин[а-я]*|хв[а-я]*|λεπτα|分[钟鐘間]?|분|\u1107\u116e\u11ab|['’′])"
)
HOURS = r"(?:hours?|hrs?|h|std|stunden?|horas?|heures?|uur|час[а-я]*|時間|小时)"
SECONDS = r"(?:sec[a-z]*|sek[a-z]*|s|сек[а-я]*|秒)"
BREAK = re.compile(
    r"(?<!page )(?<!tie)break(?!down|ing|er)|paus(?:[ea]|\b)|pauz[ea]|interval|descanso|receso|przerwa"
    r"|istirahat|\brehat|vaheaeg|pertrauka|\bodmor|почивка|пауза|הפסקה"
    r"|tauko|prestavka|szunet|\bmola\b"
    r"|\brast\b|перерыв|перерва|giai lao|休"
    rf"|フレイク|휴식|브레이크|{search_key('휴식|브레이크|쉬는 ?시간')}"
    r"|διαλειμμα|dinner|lunch|supper|\brest\b|\bbrk\b|b r e a k|intermission|recess|^b(?= \d\d?$)"
)
END = r"(?:ends?|finish|until|ende|bis|einde|fin|fim|fine|termino|koniec|slut|конец|終了)(?: time)?"
FLAG = re.compile(r"true|false|yes|no|[tf]")
COLOUR_UP = re.compile(r"colou?r.?up|chip.?(?:race|up)|race.?off|\bremove\b")
ASIDE = re.compile(
    r"total|\bsum|gesamt|stack|chips|buy|regist|entry|entries|add.?on|\bday\b|\bend\b|note|page|prize|payout"
    r"|start|player|\bplaces?\b|date|phone|\btel\b|\bage|creat|export|generat|print|updat|source|http|www|^[#*]"
)
NOTHING = re.compile(
    r"[-–—_.*x/ $€£]*|n/?a|nan|\\n|none|no|nil|null"
    r"|(?:no|sin|sem|sans|senza|ohne|bez|без) (?:ante|анте)|keine?"
    rf"|ohne|geen|ingen|aucune?|ningun[oa]|nenhum|nessuno|brak|nincs|yok|нет|なし|無し?|无|{search_key('없음')}"
)
YES = re.compile(r"true|t|yes|y|x|1|ja|oui|si|sim|wahr|vrai|verdadero|tak|ano|да|是|✅|✓|✔")
NO = re.compile(r"false|f|no|n|0|nein|non|nao|falsch|faux|falso|null|none|nan|n/a|\\n|0[.,]0+|[-–—]?")

_ANTE_KINDS: tuple[tuple[AnteKind, str], ...] = (
    ("button", r"button|\bbtn|dealer"),
    ("big_blind", r"\bbig\b|\bbba?\b|bbante"),
    ("each", r"each|every|\ball\b|player|tradition|classic|standard|regular|individual|^ante$"),
    ("none", r"^(?:none|no ante|no)$"),
)
_LIMITS: tuple[tuple[Limit, str], ...] = (
    ("no_limit", r"no ?limit|^no$|\bnl(?:he?)?\b"),
    ("pot_limit", r"pot ?limit|^pot$|\bpl(?:he?)?\b"),
    ("fixed_limit", r"limit|fixed|\b(?:fl|f?lhe?)\b"),
)


def plain(text: str) -> str:
    """`smallBlind`, `SMALL_BLIND` and `Small-blind:` all become `small blind`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return " ".join(re.findall(r"[^\W_]+|[#%]", unicodedata.normalize("NFC", search_key(spaced))))


def unit_of(heading: str) -> Fraction | None:
    """The minutes that a column's plain numbers count in, if its heading says."""
    words = plain(heading)
    if re.search(r"\bms\b|milli", words):
        return Fraction(1, 60_000)
    if re.search(r"\bmin|мин|分|(?:time|duration|length) m$", words):
        return Fraction(1)
    if re.search(rf"\b{SECONDS}\b", words):
        return Fraction(1, 60)
    if re.search(r"\b(?:hours?|hrs?|h|std|stunden)\b", words) and "mm" not in words:
        return Fraction(60)
    return None


def ante_kind_in(text: str) -> AnteKind | None:
    return first_match(_ANTE_KINDS, plain(text))


def limit_in(text: str) -> Limit | None:
    return first_match(_LIMITS, plain(text))


def first_match(patterns: tuple[tuple[Meaning, str], ...], words: str) -> Meaning | None:
    for meaning, pattern in patterns:
        if re.search(pattern, words):
            return meaning
    return None
