"""What the text around a structure says of it: the game, the length of a level, the ante and the breaks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from tourney.cards.game_names import NamedGame, named_game
from tourney.cards.games import Limit
from tourney.floor.model.structure import MOST_LEVELS, Level, row_of_level
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, length_in
from tourney.formats.structures.games_named import MIXED, UNPLAYED, games_in, limit_named
from tourney.formats.structures.stated_lengths import ANOTHER_TIME, in_figures, length_in_setting, likely_unit
from tourney.text import _, listed
from tourney.text.names import search_key

USUAL_BREAK_MINUTES = 10
_USUAL_GAME = (NamedGame("holdem", None), NamedGame("holdem", "no_limit"))
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTS |= {"other": 2, "second": 2, "third": 3, "fourth": 4}
_EVERY = re.compile(
    rf"(?:every|each|alle|cada|tou(?:te)?s les|ogni|elke|каждые) "
    rf"(?:(\d{{1,3}}|{'|'.join(_COUNTS)})(?:st|nd|rd|th)? ?)?"
    rf"(?:blind )?(?:({words.LEVEL}|runden|stufen|niveis|livelli|уровня)|({words.HOURS})|{words.MINUTES})\b"
)
_EVERY_KEY = re.compile(
    r"(?:breaks? (?:every|interval|frequency|after)(?: \D+)?|(?:levels|rounds) \w+ breaks?) (\d)"
)
_BREAK_LENGTH_KEY = re.compile(r"breaks? (?:duration|length|time|minutes|mins|seconds)(?: \D+)? (\d{1,7})")
_LENGTH_KEY = re.compile(
    r"((?:default |blinds? )?(?:level|round|blind)s? "
    r"(?:duration|length|time|interval|minutes|mins|seconds)(?: [^\W\d]+)?"
    r"|(?:duration|(?:interval )?minutes|interval)(?= (?:[1-5]?\d|60|[69]00|1[258]00)$)"
    r"|(?:interval )?sec(?:ond)?s(?= (?:[369]00|480|720|1[258]00)$)"
    r"|(?:minutes|seconds|time|duration) per (?:level|round)|default duration(?: \w+)?) (\d{1,7})"
)
_HANDS_A_LEVEL = re.compile(
    r"hands per (?:blind )?level (\d{1,3})$|\b(\d{1,3}) hands per level"
    r"|\b(?:blinds|levels) (?:go up|increase|rise|double|change|are|last) (?:every )?(\d{1,3}) hands"
)
_ABOUT_LEVELS = re.compile(
    rf"\b{words.LEVEL}\b|blind|min\w* clock|^clock:|every|each|alle|cada|toutes"
    rf"|レヘル|フライント|盲注|{search_key('블라인드')}"
)
_PHRASE_END = re.compile(
    r"[,;] |\. | [|/] | with | and (?!\d+ ?min\w*$)"
    r"|(?:(?<=min)|(?<=mins)|(?<=minutes))"
    r" (?=\d+ ?min\w* (?:from|after) l(?:evel)? ?\d+(?: on\w*)?\W*$)"  # where a comma was lost
    r"|(?<=[a-z]) (?=then |levels \d+ ?[-–+].*\d ?min|day \d\w?(?: \w+){0,2}: ?\d+ ?min)"
)
_BESIDE_A_BREAK = re.compile(r"\b(after|before|until) (?:the )?(?:\dst |first |dinner )?break\b")
_FOR_EACH_LEVEL = re.compile(rf"\d[ -]?min\w* (?:(?:per|a|each|pro|par|por) {words.LEVEL}|levels|rounds)\b")
_NO_LENGTH_OF_LEVELS = re.compile(
    r"regist|\breg\b|late (?:entr|arriv)|rebuy|re-?entr|bird|warn|alert|to act|bank"
    r"|(?:shot|action|call\w*(?: the| for)?|stop\w* the) clock"
    r"|clock (?:is |will |may |can )?(?:be )?(?:call|stop|paus|start)"
    r"|min[a-z]* (?:before|early)|(?:hours?|hr) (?:game|tourn|night|event|struct|home)"
    r"|(?<![\w$€£#,.])(?<!event )\d\d? ?[-–/] ?\d+[ -]?min"
)
# Two lengths, and no level's number to say where one gives way to the other.
_CHANGES_MIDWAY = re.compile(
    rf"(?:\b{words.LEVEL}\b|blind)[^.;]*?\d ?min\w* (?:\w+ )?(?:for the first|before|until)[^.;]*?"
    r"(?:then|and|,) \d\d?[ -]?min\w*\b(?! (?:\w+ )?break)"
)
_AFTER_LEVELS = re.compile(
    rf"(?:after|following|end of|nach|apres|despues del?|tras|apos|dopo|после) "
    rf"(?:the |dem |le |el |o |il )?(?:{words.LEVEL}|уровня) ?"
    r"(\d{1,3}(?:(?:,? (?:and|&|und|et|y|e) |, ?)\d{1,3}(?! ?min|\d))*)"
)


@dataclass
class Remarks:
    games: dict[NamedGame, str] = field(default_factory=dict)
    """Each with the line that names it."""
    mixed: str = ""
    limit: Limit | None = None
    minutes: Fraction | None = None
    set_minutes: Fraction | None = None
    """From a setting or a sentence on the levels, which counts for more than a bare length."""
    rival_length: str = ""
    """A later one that gives another length, and is no mere default."""
    minutes_by_level: dict[int, Fraction] = field(default_factory=dict)
    minutes_by_day: dict[int, Fraction] = field(default_factory=dict)
    hands: int = 0
    """In each level."""
    break_minutes: Fraction | None = None
    ante: str = ""
    ante_from: int = 0
    """The level at which a big blind ante begins."""
    breaks: dict[int, Fraction | None] = field(default_factory=dict)
    """By the level that each follows."""
    break_every_levels: int = 0
    break_every_minutes: int = 0
    breaks_are_off: bool = False
    used: set[str] = field(default_factory=set)


def remarks_in(texts: Iterable[str]) -> Remarks:
    remarks = Remarks()
    for text in texts:
        found = [_read_game(remarks, text), _read_ante(remarks, text), _read_breaks(remarks, text)]
        if _read_lengths(remarks, text) or any(found):
            remarks.used.add(text)
    return remarks


def breaks_placed(text: str) -> list[int]:
    """The levels in `10 minute break after levels 4 and 8`."""
    text = re.sub(r"(\d+)(?:st|nd|rd|th) (level|round)", r"\2 \1", search_key(text))
    after, pause = _AFTER_LEVELS.search(text), words.BREAK.search(text)
    if not after or not pause:
        return []
    if words.ASIDE.search(text[: pause.start()].lstrip("*# ")) and not length_in(text):
        return []  # `Registration ends at the break after level 4`
    return [int(number) for number in re.findall(r"\d+", after[1])]


def _key_and_value(text: str) -> str:
    """Without the keys that only group a program's settings."""
    return re.sub(
        r"^(?:(?:settings|config\w*|options|defaults|timer|clock|tournament|const) )+", "", words.plain(text)
    )


def _read_breaks(remarks: Remarks, text: str) -> bool:
    found = bool(breaks_placed(text))
    for sentence in re.split(r"[.;] ", text):
        for level in breaks_placed(sentence):
            remarks.breaks[level] = length_in(search_key(sentence))
    for phrase in re.split(r"[.;,] | and | with ", search_key(text)):
        every = _EVERY.search(phrase)
        if not every or not words.BREAK.search(phrase) or not (every[1] or every[3]):
            continue
        count, found = _COUNTS.get(every[1]) or int(every[1] or 1), True
        if every[2]:
            remarks.break_every_levels = remarks.break_every_levels or count
        elif every[3]:
            remarks.break_every_minutes = 60 * count
        else:
            remarks.break_every_minutes = count
    if re.fullmatch(r"(?:(?:use|has|enable|include) breaks?|breaks? enabled) false", _key_and_value(text)):
        remarks.breaks_are_off = True
    keyed = _EVERY_KEY.fullmatch(_key_and_value(text))
    if keyed and re.search(r"after (?:level|round) \d", keyed[0]):
        remarks.breaks.setdefault(int(keyed[1]))
    elif keyed and not remarks.breaks:
        remarks.break_every_levels = int(keyed[1])
    length = _BREAK_LENGTH_KEY.fullmatch(_key_and_value(text))
    if length:
        remarks.break_minutes = int(length[1]) * (words.unit_of(length[0]) or likely_unit(length[1])) or None
    return found or bool(keyed or length)


def with_breaks(levels: Sequence[Level], remarks: Remarks, notes: list[str]) -> list[Level]:
    """With the breaks that only a remark tells of, and a note on each."""
    rows = list(levels)
    for number, minutes in (dict.fromkeys(_regular_breaks(levels, remarks)) | remarks.breaks).items():
        row = row_of_level(rows, number)
        if row is None or any(level.is_break for level in rows[row + 1 : row + 2]):
            continue
        length = max(1, round(minutes or remarks.break_minutes or USUAL_BREAK_MINUTES))
        rows.insert(row + 1, Level(length, is_break=True))
        notes.append(
            _(
                "A remark puts a break after level {number}; it was given {minutes} minutes.",
                number=number,
                minutes=length,
            )
        )
    return rows


def _regular_breaks(levels: Sequence[Level], remarks: Remarks) -> list[int]:
    """The levels that they follow. A sheet that lists its breaks has no others."""
    if remarks.breaks_are_off or any(level.is_break for level in levels):
        return []
    numbers, played, minutes = [], 0, 0
    for number, level in enumerate(levels[:-1], 1):
        played, minutes = played + 1, minutes + level.minutes
        if played == remarks.break_every_levels or 0 < remarks.break_every_minutes <= minutes:
            numbers.append(number)
            played = minutes = 0
    return numbers


def unused_notes(texts: Iterable[str]) -> list[str]:
    """One sentence on those that name another game or hold numbers, or none. The games come first."""
    named = {text: _other_game_in(text) for text in texts}
    unused = [*filter(None, named.values())]
    unused += [text[:40] for text, game in named.items() if not game and re.search(r"\d", text)]
    if not unused:
        return []
    return [_("Left out around the table: {texts}.", texts=listed([f'"{text}"' for text in unused], most=4))]


def _other_game_in(text: str) -> str:
    """The text, or only the game's name where the text is too long to quote."""
    names = [name for name, named in games_in(text) if named not in _USUAL_GAME]
    names += UNPLAYED.findall(words.plain(text[:400]))
    return text if names and len(text) <= 60 else "".join(names[:1])


def _read_game(remarks: Remarks, text: str) -> bool:
    if text.lower().endswith(": false"):
        return False
    named = [mention.named for mention in games_in(text)]
    stated = re.fullmatch(r"(?i)\W*(?:game|variant)\w*: (.+)", text)
    if stated and not named:
        named = list(filter(None, [named_game(stated[1])]))
    for each in named:
        remarks.games.setdefault(each, text)
    if MIXED.search(words.plain(text)):
        remarks.mixed = text
    remarks.limit = remarks.limit or limit_named(text)
    return bool(named or limit_named(text))


def _read_ante(remarks: Remarks, text: str) -> bool:
    said = re.search(r"(?<!no )(?:(?:big blind|bb|button) ante|\bbba\b)(?!.* false)", words.plain(text))
    keyed = re.search(r"ante (?:type|kind|mode) (.+)", words.plain(text))
    if said:
        remarks.ante = remarks.ante or said[0]
        later = _levels_meant(search_key(text))
        if not later and re.search(
            r"(?:equals?(?: to)?|same as) (?:the )?(?:big blind|bb)", words.plain(text)
        ):
            remarks.ante_from = 1
        elif later and later.stop > MOST_LEVELS and said[0] != "button ante":
            remarks.ante_from = later.start
    elif keyed:
        remarks.ante = keyed[1]
    return bool(said or keyed)


def _read_lengths(remarks: Remarks, text: str) -> bool:
    hands = _HANDS_A_LEVEL.search(words.plain(text[:400]))
    if hands and not remarks.hands:
        remarks.hands = int(hands[1] or hands[2] or hands[3])
        if not length_in(search_key(text)):
            return True
    keyed = _LENGTH_KEY.fullmatch(_key_and_value(text))
    setting = length_in_setting(text)
    if keyed and not setting:
        unit = words.unit_of(keyed[1]) or likely_unit(keyed[2])
        setting = int(keyed[2]) * unit
    if setting:
        # The nearest comes first: a preset's own length, and then the program's default.
        remarks.minutes = remarks.set_minutes = remarks.set_minutes or setting
        if setting != remarks.minutes and "default" not in text.lower():
            remarks.rival_length = text
        return setting == remarks.minutes
    found = False
    if _CHANGES_MIDWAY.search(search_key(text[:400])) and not _levels_meant(search_key(text)):
        remarks.rival_length = text
    for phrase in _PHRASE_END.split(search_key(text)):
        when = _BESIDE_A_BREAK.search(phrase)  # the length is then not the break's
        if when and not re.search(rf"\b{words.LEVEL}\b|blind", phrase):
            continue
        if when and when[1] == "after" and length_in(phrase):
            remarks.rival_length = phrase
        phrase = _BESIDE_A_BREAK.sub("", phrase).lstrip(" -") if when else phrase
        if words.BREAK.search(phrase):
            phrase = _EVERY.sub("", phrase)
        length = length_in(in_figures(phrase))
        if not length or length > 180:
            continue
        if words.BREAK.search(phrase):
            remarks.break_minutes = remarks.break_minutes or length
        else:
            found |= _take_length(remarks, phrase, length)
    return found


def _take_length(remarks: Remarks, phrase: str, length: Fraction) -> bool:
    """For some levels, for a day or for all. A phrase that speaks of levels counts for more than another."""
    span, day = _levels_meant(phrase), re.search(r"\bday (\d)", phrase)
    if span:
        remarks.minutes_by_level |= dict.fromkeys(span, length)
        return True
    if _FOR_EACH_LEVEL.search(phrase):  # the rebuy period may be a stage, with a length for its levels
        phrase = re.sub("rebuy|re-?entr", "", phrase)
    if _NO_LENGTH_OF_LEVELS.search(phrase) or (length > 60 and not re.search(rf"\b{words.LEVEL}\b", phrase)):
        return False
    if len({length_in(each[0]) for each in LENGTH.finditer(phrase)}) > 1 and _ABOUT_LEVELS.search(phrase):
        remarks.rival_length = phrase
    if day:
        remarks.minutes_by_day[int(day[1])] = length
    if not _ABOUT_LEVELS.search(phrase):
        if remarks.minutes or length > 60 or ANOTHER_TIME.search(phrase):
            return False
        remarks.minutes = length
        return True
    remarks.minutes = remarks.set_minutes = remarks.set_minutes or length
    if length != remarks.minutes and not (day or re.search("final|heads.?up|default", phrase)):
        remarks.rival_length = phrase
    return length == remarks.minutes


def _levels_meant(phrase: str) -> range:
    """`levels 1-6`, `levels 7+`, `the first six levels` or `after level 6`."""
    span = re.search(
        rf"{words.LEVEL} ?(\d{{1,3}}) ?(?:(?:-|–|to|through|thru) ?(\d{{1,3}})\b(?! ?min)|\+)", phrase
    )
    first = re.search(rf"first (\d\d?|{'|'.join(_COUNTS)}) {words.LEVEL}\b", phrase)
    later = re.search(rf"(?:(after)|from|(?:start|begin)\w*(?: \w+)?) {words.LEVEL} ?(\d{{1,3}})", phrase)
    if span:
        return range(int(span[1]), int(span[2] or MOST_LEVELS) + 1)
    if re.search("regist|rebuy|re-?entr", phrase):
        return range(0)
    if first:
        return range(1, (_COUNTS.get(first[1]) or int(first[1])) + 1)
    if later:
        return range(int(later[2]) + bool(later[1]), MOST_LEVELS + 1)
    return range(0)
