"""How people say whether they are coming: over a part of a list, in a form's cell, or in a remark."""

import re
from typing import Literal

from tourney.text.names import search_key

Answer = Literal["yes", "other"]
"""A maybe is no yes."""

# Without case, accents or apostrophes.
_COMING = "coming|going|playing|attending|dabei|vou|vao|voy|vienen|presents|tham gia"
_NOT_COMING = (
    rf"(not|nicht|nao|no|khong) ({_COMING}|vai|puede|viene|va)|(can ?t|cannot) (come|make( it)?|play|go)"
    "|cancell?ed|declined|dropped out|abgesagt|afgemeld|kann nicht|desistiu|absents?"
)
_UNSURE = "maybes?|not sure|tentative|vielleicht|talvez|quizas|tal vez|peut etre|co the"
_YES = re.compile(f"(i m )?in|{_COMING}|confirmed|accepted|confirmados|zusagen")
_OTHER = re.compile(f"{_NOT_COMING}|{_UNSURE}|out|away|invited|refunded|apologies|absagen|ausentes|excuses")
_BARE_YES = re.compile("yes|ja|sim|si|oui|✅|👍")
_BARE_NO = re.compile("no|nope|can t|nein|nao|non|khong|❌|👎|❓")
_BEGINS_NO = re.compile(rf"(no?|nein|non|nao|sorry|sadly|unfortunately|leider|{_UNSURE})\b(?! (re|an))")
_ASKS_WHO_COMES = re.compile(
    r"\b(rsvp|attend(ing)?|coming|going|(you|u) (be )?(in|play(ing)?|join(ing)?|make it|there|come)"
    r"|kommst|dabei|zusage|nimmst du teil|vienes|asistiras|viens|(vous|tu) presente?|vai (jogar|participar)"
    r"|kom je|kommer du)\b|^(playing|present|response|reply|teilnahme)$"
)


def _words(text: str) -> str:
    plain = re.sub(r"\(.*?\)", "", search_key(text[:300]))
    return " ".join(re.findall(r"[^\W_]+", plain)) or plain.strip(" -–—:")[:1]


def answer_in(label: str, is_set_apart: bool = False) -> Answer | None:
    """A bare "No" or "Sim" may be a name, unless a colon, a count or its place in a poll sets it apart."""
    words = re.sub(r"( \d+)+$", "", _words(label))
    is_set_apart = is_set_apart or bool(re.search(r"(:|\(\d+\))\W*$", label[-20:]))
    if _YES.fullmatch(words) or (is_set_apart and _BARE_YES.fullmatch(words)):
        return "yes"
    if _OTHER.fullmatch(words) or (is_set_apart and _BARE_NO.fullmatch(words)):
        return "other"
    return None


def heads_the_absent(line: str) -> bool:
    return answer_in(line) == "other"


def says_they_do_not_come(remark: str) -> bool:
    words = _words(re.sub("[()]", " ", remark))
    is_no = re.fullmatch(f"out|sick|❌|{_UNSURE}", words) or re.search(rf"\b({_NOT_COMING}|cannot)\b", words)
    return bool(is_no) and not re.search(r"\b(before|until|till)\b", words)  # they are only late


def asks_for_a_reply(heading: str) -> bool:
    return bool(_ASKS_WHO_COMES.search(_words(heading))) or _words(heading).endswith("status")


def declines(heading: str, cell: str) -> bool:
    """A no under "Coming?", or "Cancelled" under "Status". There, "Out" means knocked out."""
    reply = _words(cell)
    if _words(heading).endswith("status"):
        return reply != "out" and heads_the_absent(cell)
    is_no = answer_in(cell, is_set_apart=True) == "other" or says_they_do_not_come(cell)
    return not _BARE_YES.fullmatch(reply.partition(" ")[0]) and (is_no or bool(_BEGINS_NO.match(reply)))
