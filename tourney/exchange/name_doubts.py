"""What any true list of people looks like, whatever the shape of the file that it came from."""

import re
from collections import Counter
from itertools import pairwise

from tourney.exchange.line_marks import is_marked
from tourney.exchange.name_cells import is_more_than_a_name, is_no_person, is_whole_name, unlike_people
from tourney.exchange.name_headings import heads_things
from tourney.exchange.name_remarks import before_signs
from tourney.exchange.name_tables import Roles
from tourney.exchange.named import NameList
from tourney.exchange.prose import is_sentence, phrases_among
from tourney.exchange.results import words
from tourney.formats.reading import Doubt, LeftOut
from tourney.formats.tables import TextTable
from tourney.text import _


def doubts_on_list(found: NameList, table: TextTable, roles: Roles, is_typed: bool) -> tuple[Doubt, ...]:
    names = [named.name for named in found.names]
    odd = unlike_people(names)
    things = [name for name in names if is_no_person(name) or is_more_than_a_name(name)]
    if 2 * len(things) > len(names):
        odd += things
    headings = [name for name in names if words.role_of(name) in (*words.FIGURES, "date", "total")]
    if len(headings) > 1 or table.width > 2:
        odd += headings
    odd += [name for name in names if re.fullmatch("(?i)((first|last|full|player) )+name|name", name)]
    if is_typed:
        odd += _odd_lines(names, table, roles)
    if is_typed or table.width == 1:
        odd += _labels(names) + _set_as_headings(found, table)
    if odd:
        return (Doubt(_('"{text}" does not look like a player.', text=odd[0][:40])),)
    others = _people_left_out(found) if is_typed else _better_column(found)
    return tuple(
        Doubt(_('"{text}" in row {row} may be a player too.', text=other.text, row=other.line), other.column)
        for other in others[:1]
    )


def _odd_lines(names: list[str], table: TextTable, roles: Roles) -> list[str]:
    odd = phrases_among(names)
    if "last_name" in roles.values():
        odd += _pairs_of_people(names)
    if any(heads_things(row[0]) and len(row.filled) > 1 for row in table.rows[:3]):
        odd += names
    odd += [name for name in names if is_sentence(before_signs(name)) or ": " in name]
    if len(names) == 1 and names[0].count(" ") > 4:
        odd += names  # several, with only spaces between them
    unlike = [name for name in names if not name[0].isalpha() and not name.isdigit()]
    if len(unlike) > 2 and 3 * len(unlike) > len(names):
        odd += unlike
    is_first = any(len(row.filled) > 1 and name in row.cells for row in table.rows[:1] for name in names[:1])
    if is_first and len(names) > 3 and " " not in names[0] and all(map(is_whole_name, names[1:])):
        odd += names[:1]  # a heading in a word that is not known
    return odd


def _set_as_headings(found: NameList, table: TextTable) -> list[str]:
    """Among first names, a heading in an unknown word shows only by how it is set."""
    names, rows = {each.name for each in found.names}, table.rows
    if len(names) < 4 or table.has_keys:
        return []
    written = {row.line for row in rows}
    is_unbroken = len(rows) > 3 and rows[-1].line - rows[1].line == len(rows) - 2
    has_few_capitals = 3 * sum(map(str.isupper, names)) < len(names)
    is_chat = 3 * sum(is_marked(row[0]) for row in rows) >= 2 * len(rows)
    odd = []
    for row, below in pairwise(rows):
        word = row[0]
        if word in names and word.isalpha() and len(row.filled) == 1:
            begins = row.line - 1 not in written
            if (
                (begins and re.fullmatch("[-=_]{3,}", below[0]))
                or (begins and word.isupper() and len(word) > 3 and has_few_capitals)
                or (row is rows[0] and below.line > row.line + 1 and is_unbroken)
                or (re.match(r"[-*•] |1[.)] ", below[0]) and is_chat)
            ):
                odd.append(word)
    return odd


def _labels(names: list[str]) -> list[str]:
    """One word that keeps coming back between names that do not."""
    times = Counter(names)
    again = [name for name, count in times.items() if count > 1]
    return [name for name in again if times[name] > 2 and len(again) < 3 < len(times)]


def _better_column(found: NameList) -> list[LeftOut]:
    """Whole names that all differ, beside "names" that are a few words over and over, such as grades."""
    names = [each.name for each in found.names]
    if len(names) < 4 or 2 * len(set(names)) > len(names) or any(map(is_whole_name, names)):
        return []
    return _people_left_out(found)


def _people_left_out(found: NameList) -> list[LeftOut]:
    """A column with no heading, of whole names that all differ and are nowhere else."""
    names = {each.name for each in found.names}
    columns: dict[int, list[LeftOut]] = {}
    for cell in found.cells_left_out:
        columns.setdefault(cell.column, []).append(cell)
    for own in columns.values():
        people = {cell.text for cell in own if is_whole_name(cell.text.lstrip("0123456789. "))} - names
        if len(people) > max(1, 0.8 * len(own)):
            return [cell for cell in own if cell.text in people]
    return []


def _pairs_of_people(names: list[str]) -> list[str]:
    """Two columns are no first and last names if the same words come in both."""
    pairs = [name.split() for name in names if " " in name]
    firsts, lasts = {pair[0] for pair in pairs}, {pair[-1] for pair in pairs}
    shared = len(firsts & lasts)
    if shared > 1 and 3 * shared >= min(len(firsts), len(lasts)):
        return names
    return []
