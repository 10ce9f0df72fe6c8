"""What the other tables of a file say of a structure, as remarks that would say the same."""

import re
from collections.abc import Sequence

from tourney.formats.structures import words
from tourney.formats.structures.remarks import remarks_in
from tourney.formats.structures.roles import role_of
from tourney.formats.structures.stated_lengths import likely_unit
from tourney.formats.tables import TextTable
from tourney.text.names import search_key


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


def said_on_the_page(tables: Sequence[TextTable]) -> tuple[str, ...]:
    """The length of a level, where text or a table of settings away from the levels states just one."""
    texts = [row[0] for table in tables if table.is_prose for row in table.rows[:200]]
    if len(tables) > 1:
        pairs = (" ".join(row.filled) for table in tables for row in table.rows[:40] if len(row.filled) == 2)
        texts += [text for text in pairs if re.match(r"(?i)\D*(?:time|dur|len|min)\D*\d", text)]
    said = {text: remarks_in([text]).minutes for text in texts if re.search(r"(?i)level|blind|round", text)}
    if len(set(said.values()) - {None}) != 1:
        return ()
    return tuple(text for text, minutes in said.items() if minutes)[:1]
