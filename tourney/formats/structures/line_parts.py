"""Picks one line of text apart: `Level 2: 50/100, ante 100, 15 min`."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from tourney.formats.structures import words
from tourney.formats.structures.cells import GROUPED, HANDS, LENGTH, NUMBER, PAIR, TIME
from tourney.formats.structures.games_named import games_in
from tourney.formats.structures.roles import STAKES
from tourney.formats.structures.values import number_in
from tourney.formats.tables import TextRow
from tourney.text.names import search_key

_IS = r"(?:[:= ]| (?:of|is|are|de) )*"
_ANTE = rf"(?:(?:bb|big blind|button)[ -]?)?{words.ANTE}|bba"
_SPACED = r"\d{1,3}(?: \d{3})+"
_NOT_A_ROW = r"(?!\d\d? \d{3} ?/ ?\d{3} (?!000))"  # `1 100/200 200` is a level, its blinds and its ante
_TWO = rf"{NUMBER} ?[-–/] ?{NUMBER}"
_TWO_SPACED_PAIRS = re.compile(
    rf"(?<![-–—] )(?<![\d,.])({NUMBER}) [-–—] ({NUMBER}) (?:; )?({NUMBER}) [-–—] ({NUMBER})"
    r"(?![\d,.]| [-–—] \d)"
)
_NUMBER_THEN_LEVEL = re.compile(
    rf"^第?(\d\d?)(?:(?:st|nd|rd|th|[º°ª]|o(?= )) ?|(?=[^a-z]))(?:{words.LEVEL}|[级級])\b"
)
_OPENING = re.compile(rf"^(?:we|blinds) (?:will )?start (?:at|with) (?={_TWO}$)")
# What says what it is. Each is cut out of the line in turn.
_LABELLED = (
    ("start", rf"({TIME.pattern} ?[-–~] ?{TIME.pattern}|\d\d?(?::\d\d)? ?[ap]m\b|\d\d?[:.]\d\d uhr)"),
    ("level", rf"^\W*(?:{words.LEVEL} ?#?|#)(\d{{1,3}})(?![\d/]|[,.]\d{{3}})[.:)]?|^(\d+)[.:)](?: |$)"),
    ("blinds", r"((?<![\d:])[\d.,]{1,9}m ?/ ?[\d.,]{1,9}m\b|[\d.,]{1,9}k ?/ ?[\d.,]{1,9}m\b)"),
    ("hands", rf"({HANDS.pattern})"),
    ("minutes", rf"({LENGTH.pattern})|\b(?:duration|time|minutes|length)[:= ]+(\d+)(?![\d:/])"),
    ("time", rf"({TIME.pattern})"),
    (
        "bets",
        rf"\b(?:limits?|bets|betting){_IS}({_TWO})(?! blinds$)"
        rf"|(?<!blinds )(?<!blinds: )(?<![\d,.])({_TWO}) (?:limits?\b(?! hold| omaha)|bets\b)",
    ),
    ("bring_in", rf"\bbring[ -]?in{_IS}({NUMBER})"),
    ("button_blind", rf"\bbutton(?: blind)?{_IS}({NUMBER})"),
    ("ante", rf"\b(?:(?:{_ANTE}){_IS}|a[:=]?)({NUMBER})(?![/\d])"),
    ("small_blind", rf"\b(?:sb|small(?: blind)?){_IS}({NUMBER})(?!/\d|\d)"),
    ("big_blind", rf"(?<!sb/)\b(?:bb|big(?: blind)?){_IS}({NUMBER})"),
    ("blinds", rf"(^{_NOT_A_ROW}{_SPACED} ?/ ?{_SPACED}(?: ?/ ?{GROUPED})?|^500 ?/ ?1 000|{PAIR.pattern})"),
    ("blinds", rf"^(?:\D*|\d+ )(?<![\d,.])({NUMBER}(?: [-–—] | (?:and|to|&) ){NUMBER})(?! ?[-–—] \d|\d)"),
    ("bets", rf"({PAIR.pattern})"),
    ("level", rf"\b{words.LEVEL} ?(\d{{1,3}})\b"),
)
_AFTER_ITS_NUMBER = rf"(?<![/\d,.-])({NUMBER}) \(?({_ANTE}|bring[ -]?in|small blind|big blind|sb|bb)\b"
_COUNTED = re.compile(
    r" ?(?:players|people|entr|tables|hours?\b|hrs|spieler|joueurs|jugadores|[ap]m\b"
    r"|jan|feb|mar(?:ch)?\b|apr|may\b|jun|jul|aug|sep|oct|nov|dec)"
)
# Dates, spans of years, telephone numbers and the head of an email.
_PAGE_FURNITURE = re.compile(
    r"\d{4}-\d\d-\d\d|\b\d\d?/\d\d?/20[1-9]\d|\b20[1-9]\d[/-](?:20)?\d\d\b|©|copyright"
    r"|\b(?:19[89]|20[0-3])\d ?[-–/] ?20[1-3]\d\b|\b1-8\d\d-\w{3}-?\w{4}\b"
    r"|^(?:subject|sent|re|fwd?):|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day[,; ]+[0-3]?\d/[0-3]?\d\b"
)
_RANGE = re.compile(r"\b(?:levels|rounds) \d\d? ?[-–] ?\d\d?\b|\bl\d\d?[-–]\d\d? (?=are|last)")
_FILLER = re.compile(rf"\b(?:blinds?|{words.LEVEL}|{_ANTE}|sb|bb|with|and|for|an?|at|no|duration|time)\b")
_BREAK_PHRASE = re.compile(rf"(?:{LENGTH.pattern} )?(?:\w+ )?(?:{words.BREAK.pattern})[^/]*$")


@dataclass
class Parts:
    row: TextRow
    named: dict[str, str] = field(default_factory=dict)
    numbers: list[str] = field(default_factory=list)
    rest: str = ""
    stray_words: bool = False
    """Words that mean nothing here come before its stakes, or among its loose numbers."""
    is_level: bool = False


def labelled(text: str) -> dict[str, str]:
    """The parts of one cell, such as `BLINDS 60-120 + 120 ANTE`."""
    return parts_of(TextRow(0, (text,)), False).named


def parts_of(row: TextRow, spaced: bool) -> Parts:
    """`spaced` says that the text groups its thousands with spaces. Each step cuts out what it reads."""
    parts = Parts(row)
    whole = _NUMBER_THEN_LEVEL.sub(r"level \1", search_key(" ; ".join(row.filled))[:400])
    whole = _OPENING.sub("", whole)
    text, remarks = _cut_remarks(_respelled(whole, spaced))
    text = _cut_break(parts, text)
    # Four or five numbers between slashes are columns.
    text = re.sub(rf"(?<![\d/]){NUMBER}(?: ?/ ?{NUMBER}){{3,4}}", lambda run: run[0].replace("/", " "), text)
    who_antes = re.search(r"(?<!no )(?:(?:big blind|bb|button)[ -]ante|\bbba\b)", text)
    text = _cut_labelled(parts, text)
    if who_antes:
        parts.named["ante_kind"] = who_antes[0]
        _settle_bare_ante(parts, text, whole)
    text = _cut_game(parts, text)
    _take_rest(parts, _FILLER.sub(" ", text), whole, remarks)
    parts.is_level = _is_level(parts, whole)
    return parts


def _respelled(text: str, spaced: bool) -> str:
    """Without markup or currency, and with its numbers written in one way."""
    text = re.sub(r"~~[^~]+~~|[$€£]|\bt(?=\d)|^[-*•>]+ |\*\*|\"", "", text)
    text = text.replace("→", " ").replace("_", " ")
    text = re.sub(r"\b(\d\d) ?[c¢](?= ?/)|(?<=/)(\d\d)[c¢]", r"0.\1\2", text)  # cents are no chips
    text = _TWO_SPACED_PAIRS.sub(r"\1-\2 \3-\4", text)
    if not spaced:  # `400 - 800 800` ends in an ante, and not in 800,800
        text = re.sub(rf"^((?:\D*\d+[.:)]? )?{NUMBER}) [-–—] (?=\d{{1,3}} \d{{3}}$)", r"\1-", text)
    text = _NUMBER_THEN_LEVEL.sub(r"level \1", text)
    text = re.sub("^(\\d)\ufe0f?\u20e3", r"\1.", text)  # a number on a key
    text = re.sub(rf"\b({NUMBER})[\\x]({NUMBER})\b", _as_blinds, text)
    text = _with_millions(text)
    if spaced:
        text = re.sub(r"(?<=[ /-])([1-9]\d?) (\d{3})\b(?! 000)", r"\1,\2", text)
        leading = re.match(r"(\d{1,3}) (\d{3}) ?/ ?(\d{1,3}),(\d{3})", text)
        if leading and int(leading[1] + leading[2]) <= int(leading[3] + leading[4]):
            text = text.replace(" ", ",", 1)  # no level's number, as in `9 600/1,200`
    return text


def _cut_remarks(text: str) -> tuple[str, list[str]]:
    remarks = [each for each in re.findall(r"\[[^\]]*\]|\([^)]*\)", text) if _is_remark(each)]
    remarks += re.findall(r"\b(?:regist|re-?entr|rebuy)[^\d;]*(?:for|first) \d+ ?(?:min|hour)\w*", text)
    for remark in remarks:
        text = text.replace(remark, " ")
    return text, remarks


def _cut_break(parts: Parts, text: str) -> str:
    """One that follows the stakes, as in `100/200, then a 10 min break`."""
    stakes = PAIR.search(text) or re.match(rf"{NUMBER}(?: {NUMBER}){{2,}}(?![\d,.]| ?-?min)", text)
    pause = stakes and _BREAK_PHRASE.search(text, stakes.end())
    if not pause:
        return text
    parts.named["break"] = pause[0]
    return text[: pause.start()]


def _cut_labelled(parts: Parts, text: str) -> str:
    text = re.sub(_AFTER_ITS_NUMBER, _label_first, text)
    for role, pattern in _LABELLED:
        found = role not in parts.named and re.search(pattern, text)
        if not found or (role == "blinds" and _is_an_empty_cell(found[0])):
            continue
        group = next(n for n, each in enumerate(found.groups(), 1) if each)
        parts.named[role] = re.sub(" (?:and|to|&) ", "/", found[group])
        start = found.start()
        if role == "blinds" and text[start : found.start(group)].strip().isdecimal():
            start = found.start(group)  # the level's number stays
        text = f"{text[:start]} ; {text[found.end() :]}".strip(" :;-–—")
    return text


def _settle_bare_ante(parts: Parts, text: str, whole: str) -> None:
    """`100/200 BB ante` gives no amount, so the ante is the big blind, unless it is yet to begin."""
    if re.search(r"\d", text) or "ante" in parts.named or parts.named.get("blinds", "").count("/") != 1:
        return
    if re.search("button|from|starts|begins|next", whole):
        parts.named["ante"] = ""
    else:
        parts.named["ante"] = "bb"


def _cut_game(parts: Parts, text: str) -> str:
    games = games_in(text)
    if len(games) != 1:
        return text
    parts.named["game"] = games[0].words
    return re.sub(r"\W*".join(map(re.escape, games[0].words.split())), " ", text, count=1)


def _take_rest(parts: Parts, text: str, whole: str, remarks: list[str]) -> None:
    """What has no label is loose numbers, and then words."""
    word = re.search(r"(?<![\w])[^\W\d]{3}", text)
    staked = any(role in parts.named for role in STAKES)
    end = len(text)
    if word and (staked or len(re.findall(NUMBER, text[: word.start()])) > 1):
        end = word.start()  # numbers after that belong to a remark
    parts.numbers = re.findall(rf"(?<![^\s(\[,;:|@+])-?{NUMBER}[^\s,;|)\]]*", text[:end])
    glued = []
    if staked:
        after_stakes = whole[_stakes_in(whole)[1] :]  # for `x2`, and not a level's `N1`
        marks = re.findall(r"(?<![\w.,])(?:[^\W\d]{1,2}|×)\d+\b", text[:end])
        glued = [mark for mark in marks if mark in after_stakes]
        parts.stray_words = bool(_words_before_stakes(parts, whole))
    else:
        parts.stray_words = bool(word) and end == len(text)
    parts.rest = " ".join([*glued, text[end:].strip(" ;,.()"), *remarks]).strip()


def _is_an_empty_cell(text: str) -> bool:
    """In `1 - 25 50`, the dash stands for an ante, or only follows the level's number."""
    found = re.fullmatch(rf"(\d\d?) [-–—] ({NUMBER})", text)
    return bool(found and 3 * int(found[1]) < (number_in(found[2]) or 0))


def _with_millions(text: str) -> str:
    """In `500k 1m 1m`, the stakes beside it show that `1m` is no minute."""
    if not re.search(r"\dm\b", text):
        return text
    tokens = text.split(" ")
    sizes = [number_in(token) or 0 for token in tokens]
    for n, token in enumerate(tokens):
        beside = sizes[max(n - 1, 0) : n] + sizes[n + 1 : n + 2]
        if token.endswith("m") and sizes[n] and any(sizes[n] <= 3 * each <= 9 * sizes[n] for each in beside):
            tokens[n] = str(sizes[n])
    return " ".join(tokens)


def _as_blinds(found: re.Match[str]) -> str:
    """`25x50` is blinds, and `8x100` is chips."""
    small, big = (number_in(each) or 0 for each in found.groups())
    if big == 2 * small:
        return f"{found[1]}/{found[2]}"
    return found[0]


def _label_first(found: re.Match[str]) -> str:
    """`25 ante` as `ante 25`, unless the word has a number of its own."""
    after = found.string[found.end() :]
    has_own = re.match(rf"{_IS}{NUMBER}(?![\d,.]* ?(?:m|sb|bb|big|ante|bring|[/:-]\d))", after)
    before = re.search(r"(?:sb|bb|blind|ante|level)[:= ]*$|/ $", found.string[: found.start()])
    if has_own or before:
        return found[0]
    return f"; {found[2]} {found[1]} ;"


def _is_remark(bracketed: str) -> bool:
    known = re.search(rf"{words.ANTE}|\bbba?\b|blind|limit|bring|{words.BREAK.pattern}", bracketed)
    timed = LENGTH.search(bracketed) or HANDS.search(bracketed)
    return bool(re.search(r"[^\W\d]{3}|%", bracketed)) and not (known or timed or games_in(bracketed))


def _stakes_in(text: str) -> tuple[int, int]:
    found = PAIR.search(text) or re.search(rf"{_TWO}|\b(?:sb|bb|small|big|blinds?)\b", text)
    if not found:
        return len(text), len(text)
    return found.span()


def _words_before_stakes(parts: Parts, text: str) -> list[str]:
    lead = _FILLER.sub("", text[: _stakes_in(text)[0]])
    known = " ".join(parts.named.values())
    return [word for word in re.findall(r"[^\W\d]{2,}", lead) if word not in known]


def _is_level(parts: Parts, text: str) -> bool:
    if _PAGE_FURNITURE.search(text):
        return False
    if _RANGE.search(text) and not PAIR.search(_RANGE.sub("", text)):
        return False
    if any(role in parts.named for role in STAKES):
        start, end = _stakes_in(text)
        lead = text[:start]
        is_share = "%" in text and not ("%" in parts.rest and like_blinds(parts))
        is_aside = is_share or words.ASIDE.search(lead.lstrip("#* ")) or words.BREAK.search(lead)
        if len(_words_before_stakes(parts, text)) > 1 and not like_blinds(parts):
            return False  # a sentence, with a telephone number or the prizes
        if _COUNTED.match(text, end) and not lead.strip().isdecimal():
            return False
        ranged = re.search(r"\b(?:levels|rounds) $", lead)
        return bool(re.match(rf"\W*{words.LEVEL} ?\d", text)) or not (is_aside or ranged)
    if words.BREAK.search(text) or words.COLOUR_UP.search(text) or "%" in text:
        is_bare = not parts.stray_words and "%" not in "".join(parts.numbers)
        return is_bare and len(parts.numbers) > 2 and holds_blinds(parts)
    is_sentence = parts.stray_words and not text[0].isdigit() and "level" not in parts.named
    return len(parts.numbers) > 1 and not is_sentence


def holds_blinds(parts: Parts) -> bool:
    """Two of its loose numbers side by side are like a small and a big blind."""
    numbers = [number_in(each) or 0 for each in parts.numbers]
    return any(0 < small <= big <= 3 * small for small, big in pairwise(numbers))


def like_blinds(parts: Parts) -> bool:
    stakes = parts.named.get("blinds") or parts.named.get("bets", "")
    numbers = [number_in(each) or 0 for each in re.findall(NUMBER, stakes)]
    return len(numbers) < 2 or numbers[0] <= numbers[1] <= 3 * numbers[0]
