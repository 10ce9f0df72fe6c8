"""What the other tables of a file say of a structure, as remarks that would say the same."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from tourney.formats.structures import words
from tourney.formats.structures.remarks import breaks_placed, remarks_in
from tourney.formats.structures.roles import is_header, role_of
from tourney.formats.structures.stated_lengths import likely_unit
from tourney.formats.tables import TextRow, TextTable
from tourney.text.names import search_key

_IN_USE = "(?:active|selected|current|chosen|last(?: used)?)"
_PRESET = "struct|preset|profile|template|schedule|tourn|config|blind ?s[ect]"
_NAMES_A_PRESET = "(?:blinds? ?)?(?:structure|preset|profile|template|schedule)(?: ?(?:id|name|index|idx))?"


def beside(table: TextTable, tables: Sequence[TextTable]) -> list[TextTable]:
    """The other lists of its own preset, or of the whole file where there are no presets."""
    others = [other for other in tables if other is not table and not other.is_prose]
    return [other for other in others if set(other.around) <= set(table.around)]


def is_list_of_breaks(table: TextTable) -> bool:
    if words.BREAK.search(search_key(table.key or table.title)):
        return table.has_keys or all(row[0].isdecimal() and len(row.cells) == 1 for row in table.rows)
    return False


def listed_breaks(table: TextTable, lists: Sequence[TextTable]) -> tuple[str, ...]:
    """Of the file's lists of breaks, the only one or the one beside the table."""
    if len(lists) > 1:
        lists = beside(table, lists)
    if len(lists) != 1 or "index" in words.plain(lists[0].key):
        return ()
    if not lists[0].has_keys:
        if re.search("dur|len|time|min|sec", words.plain(lists[0].key)):
            return ()
        return tuple(f"break after level {row[0]}" for row in lists[0].rows[:50])
    header, *rows = lists[0].rows[:50]
    keys = [words.plain(key) for key in header.cells]
    after = [n for n, key in enumerate(keys) if re.search("after(?!.*(?:index|min))|^level$", key)]
    lengths = [n for n, key in enumerate(keys) if role_of(key) in ("minutes", "break") and n not in after]
    if not after:
        return ()
    remarks = []
    for row in rows:
        length = "".join(row[n] for n in lengths[:1])
        if re.fullmatch("[0-9]{1,9}", length):
            length = f"{round(int(length) * (words.unit_of(keys[lengths[0]]) or likely_unit(length)))} min"
        remarks.append(f"{length} break after level {row[after[0]]}")
    return tuple(remarks)


def page_texts(tables: Sequence[TextTable]) -> list[str]:
    """The prose, and each small table of settings as `Levels: 15 min`, whether it runs down or across."""
    texts = [row[0] for table in tables if table.is_prose for row in table.rows[:200]]
    for table in tables:
        if table.is_prose or table.has_keys:
            continue
        rows = list(takewhile(lambda row: not is_header(row.cells), table.rows[:40]))
        if len(tables) > 1:
            texts += [": ".join(each.rstrip(":") for each in row.filled) for row in rows if _is_setting(row)]
        for names, values in pairwise(rows):
            is_alone = values is rows[-1] or not re.search(r"\d", "".join(rows[-1].cells))
            if is_alone and len(names.filled) > 1 and not re.search(r"\d", "".join(names.cells)):
                pairs = zip(names.cells, values.cells, strict=False)
                texts += [f"{name}: {value}" for name, value in pairs if name and value]
    return [text[:400] for text in texts[:400]]


def _is_setting(row: TextRow) -> bool:
    return len(row.filled) == 2 and not re.search(r"\d", row.filled[0])


def said_on_the_page(texts: Sequence[str], has_one_structure: bool) -> tuple[str, ...]:
    """What text away from the levels says of them. Where there are several structures, only a length that
    nothing contradicts can be for all."""
    said = {text: remarks_in([text]) for text in texts}
    lengths = {text: each.minutes for text, each in said.items() if each.minutes and _is_on_levels(text)}
    taken = list(lengths)[:1]
    if len(set(lengths.values())) > 1:
        taken = []
    if not has_one_structure:
        return tuple(taken)
    for text, each in said.items():
        places_breaks = each.breaks or each.break_every_levels or each.break_every_minutes
        if re.search(r"(?i)\b(?:if|can|may|add|e\.g|example|optional\w*|custom\w*|configur\w*)\b", text):
            continue  # what an app offers, and not what is played
        times_breaks = each.break_minutes and re.search(r"(?i)\bbreaks\b", text)
        is_a_rule = places_breaks or times_breaks or each.minutes_by_level or each.ante_from
        if is_a_rule and (taken or not each.minutes):
            taken.append(text)
    games = {game for each in said.values() for game in each.games}
    if len(games) == 1:
        titles = [text for text in texts[:2] if len(text.split()) < 9]
        stated = [text for text in texts if re.match(r"(?i)\W*(?:game|variant|format)\w*\W*:", text)]
        taken += [text for text in (*titles, *stated) if said[text].games]
    return tuple(dict.fromkeys(taken))


def meant_for(table: TextTable, said: tuple[str, ...]) -> tuple[str, ...]:
    """A table that lists its breaks takes no more from a rule far away."""
    placing = [text for text in said if breaks_placed(text) and not remarks_in([text]).minutes]
    if placing and any(words.BREAK.search(search_key(" ".join(row.cells[:3]))) for row in table.rows[:100]):
        return tuple(text for text in said if text not in placing)
    return said


def _is_on_levels(text: str) -> bool:
    return bool(
        re.search(rf"level|blind|round|\b{words.LEVEL}\b|^(?:alle|cada|toutes les) ", search_key(text))
    )


def selection(table: TextTable) -> int:
    """A clock's file may hold several presets: 2 for the one in use, 1 for its default, and else 0."""
    facts = [(words.plain(key), value.casefold()) for key, value in _facts(table)]
    own = next((value for key, value in facts if key in ("id", "uuid", "key")), "")
    names = {table.title.casefold(), table.key.casefold(), own} - {""}
    for rank, word in ((2, _IN_USE), (1, "default")):
        for key, value in facts:
            if value == "true" and re.fullmatch(f"(?:is ?)?{word}", key):
                return rank
            is_a_level = value.isdecimal() and re.fullmatch(word, key)  # `current: 2`
            if value in names and not is_a_level and re.search(rf"{word} ?(?:{_PRESET}|id$|$)", key):
                return rank
    return int(any(value in names and re.fullmatch(_NAMES_A_PRESET, key) for key, value in facts))


def choosing_settings(table: TextTable) -> list[str]:
    """Those that may point at a preset other than the first."""
    return [
        f"{key}: {value}"
        for key, value in _facts(table)
        if re.search(f"(?:{_IN_USE}|default) ?{_NAMES_A_PRESET}$", words.plain(key)) and value != "0"
    ]


def _facts(table: TextTable) -> list[tuple[str, str]]:
    return [fact.partition(": ")[::2] for fact in table.around if ": " in fact]
