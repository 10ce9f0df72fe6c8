"""What a column of a structure can hold, and which of those a heading names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tourney.formats.reading import NO_ROLE
from tourney.formats.structures.words import ANTE, BREAK, END, LEVEL, first_match, plain
from tourney.text import Message
from tourney.text.labels import Labels

ROLES = Labels[str](
    {
        "level": Message("Level"),
        "small_blind": Message("Small blind"),
        "big_blind": Message("Big blind"),
        "blinds": Message("Blinds"),
        "ante": Message("Ante"),
        "minutes": Message("Minutes"),
        "start": Message("Starts"),
        "break": Message("Break"),
        "type": Message("Level or break"),
        "ante_kind": Message("Who antes"),
        "game": Message("Game"),
        "limit": Message("Betting"),
        "bring_in": Message("Bring-in"),
        "small_bet": Message("Small bet"),
        "big_bet": Message("Big bet"),
        "bets": Message("Both bets"),
        "button_blind": Message("Button blind"),
        "hands": Message("Hands"),
        "note": Message("Note"),
    }
)
STAKES = ("big_blind", "blinds", "small_bet", "big_bet", "bets", "button_blind")
"""A level has at least one of these."""
AMOUNTS = (*STAKES, "small_blind", "ante", "bring_in")

_SMALL = (
    r"small|\bsm\b|\bsb\b|klein|petit|pequen|piccol|\bchica|\bmal[ay]\b|lill[ae]|\bliten|pieni|\bkis|kucuk"
    r"|\bmic[a]?\b|\blittle|\blow(?:er)?\b|мал|\bмб\b|\bсб\b|小|スモール|스몰|μικρ|\bnho\b"
)
_BIG = (
    r"\bbig|\bbb\b|large|gross|grand|\bgros|grote|\bduz[ay]\b|\bstor[ae]?\b|\biso\b|\bnagy|buyuk|\bmare\b"
    r"|\bvel[iy]?k|\bhigh\b|больш|велик|\bбб\b|大|ヒック|빅|μεγαλ|\blon\b"
)
_LENGTH = (
    r"durat|length|minut|\bmins?\b|dauer|duree|durac|durata|\bduur|lange|\bsec(?:ond)?s?\b|\bdur\b|\blen\b"
    r"|\bms\b|millis|langd|varighe|kesto|delka|trvani|\bsure\b|\bperc\b|минут|\bмин\b|длит|трива|продолж|时长|分"
)
_TIME = r"\btime|zeit|\btemps|tiempo|\btempo|tijd|\btid\b|czas|\bcas\b|aika|\bido"
_TIME += r"|время|\bчас|時間|时间|시간|^hours?$"
_BET = r"\bbets?\b|limit|einsatz|\bmise|apuesta"
# The first that matches wins.
_HEADINGS = (
    ("ante", r"^(?:bb |big blind )?antes? (?:all|each|per|from|after)\b"),
    (
        NO_ROLE,
        r"stack|total|cumul|running|\bavg|average|\bm ratio|orbit|\bbbs\b|increase"
        r"|%|percent|\bpct\b|\bends?\b|players"
        r"|remaining|time left|created|updated|sound|\w id$|multipl|ratio\b|\bcost"
        r"|^chips?$|\bbank\b|\bcap\b|^m$"
        r"|(?:min|max)(?:imum)? (?:raise|bet|chip|buy)|(?:smallest|lowest) (?:chip|denom)|gesamt|warning"
        r"|\b(?:in|of) (?:bb|big blinds)|#.* (?:bb|big blinds)|straddle|rebuy|add ?on|bounty|regist"
        rf"|\bunits?$|^{END}$",
    ),
    ("start", r"elapsed|^starts? (?:at|offset)\b"),
    ("ante_kind", r"ante (?:kind|type|mode|format|style|by|paid|posted)|\bwho\b"),
    ("ante", rf"(?<![a-z]){ANTE}(?![a-z])|^antie?$|\bbba\b|bbante|^pre ?bet$"),
    ("bring_in", r"bring ?in|^bring$|low card|\bforce"),
    ("button_blind", r"(?:button|btn|dealer) ?blind|^button$"),
    ("small_bet", rf"(?:{_SMALL}) ?(?:{_BET})|(?:{_BET}) ?(?:{_SMALL}|1$)|^complet"),
    ("big_bet", rf"(?:{_BIG}) ?(?:{_BET})|(?:{_BET}) ?(?:{_BIG}|2$)"),
    ("blinds", rf"(?:{_SMALL}).*(?:{_BIG})"),
    ("small_blind", rf"{_SMALL}|blinds? ?1$|^s ?blind"),
    ("big_blind", rf"{_BIG}|blinds? ?2$|^b ?blind"),
    ("note", rf"(?:{BREAK.pattern}) (?:name|label|text|message|title|note)"),
    ("minutes", r"^(?:blind |level )?interval(?: (?:min|sec|ms)\w*)?$"),
    (NO_ROLE, r"break (?:\w+ )?before"),
    ("break", rf"^(?:is ?|has |next |followed by )?(?:{BREAK.pattern})"),
    ("hands", r"\bhands\b|\bhande\b|\bmanos\b|\bmains\b"),
    ("minutes", _LENGTH),
    ("start", r"\bstart|\bbegin|clock|uhrzeit|\bheure|\bhora(?:rio)?\b|inicio|debut|time of day|開始|начало"),
    ("minutes", _TIME),
    ("game", r"\bgame\b(?! limit)|^(?:games|variant|spiel|jeu|juego|jogo|gioco|игра|種目)"),
    (
        "level",
        rf"^(?:blinds? ?)?{LEVEL}(?: (?:no|nr|number|num|name|index|#))?$"
        r"|^(?:no|nr|n|num|number|id|index|idx|stage|step|order|position|key|lp|#)$",
    ),
    (
        "blinds",
        r"^(?:blind(?:s|es|en|y|ar|it|er)?|ciegas|bui|stakes|ciemne|vakok|бла[иі]нд\w*)\b|フライント|盲注|블라인드",
    ),
    ("type", r"\b(?:type?|kind|tipo|art)$"),
    ("limit", r"^(?:game )?(?:limit|betting|bets?\b|лимит)"),
    (
        "note",
        r"note|comment|remark|bemerk|notiz|info|descri|label|^name$|^title$|备注|備考|примеч"
        r"|observ|message|colou?r up|chip (?:up|race)",
    ),
)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    """`NO_ROLE` for what is known to be no part of a level, and None for what is not known."""
    if len(heading) > 50 or re.search(r"\d\d|^\W*\d|[3-9]", re.sub(r"\(.*\)", "", heading)):
        return None
    words = plain(re.sub(r"\(\D*\d[^)]*\)", "", heading))  # "Level (15 min)" holds no minutes
    parts = heading.split("/")
    if len(parts) > 1 and "ante" in words and role_of(parts[0]) in ("small_blind", "blinds"):
        return "blinds"
    return first_match(_HEADINGS, words)


def is_header(headings: Sequence[str]) -> bool:
    """It names the stakes and something else, or three other things."""
    if any(re.fullmatch(r"[\d\W]*\d[\d\Wk]*", heading) for heading in headings):
        return False
    roles = {role_of(heading) for heading in headings} - {None, NO_ROLE}
    if roles & {*STAKES, "small_blind", "bring_in"}:
        return len(roles) > 1
    return len(roles - {"break", "note"}) > 2 or {"level", "limit"} <= roles
