"""The one reader of lists of people: any table, or text from a chat, with or without a header."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tourney.errors import Refused
from tourney.exchange.aligned import with_aligned_columns
from tourney.exchange.contact_cards import table_of_cards
from tourney.exchange.labelled_names import after_labels
from tourney.exchange.line_marks import bare, is_marked, stamp_of, unstamped, unstyled
from tourney.exchange.name_cells import could_be_name, is_nobody, is_whole_name
from tourney.exchange.name_doubts import doubts_on_list
from tourney.exchange.name_header_rows import first_header
from tourney.exchange.name_headings import heading_words, heads_guests, heads_things, is_heading, person_role
from tourney.exchange.name_remarks import drop_remarks
from tourney.exchange.name_tables import Roles, leave_out_the_rest, read_as_told, read_headed
from tourney.exchange.name_talk import recipients
from tourney.exchange.named import A_TITLE, MOST_NAMES, Named, NameList
from tourney.exchange.replies import heads_the_absent
from tourney.exchange.reposts import dropped_out
from tourney.exchange.results import words
from tourney.exchange.results.program_data import plainly
from tourney.exchange.results.reading import read_results
from tourney.exchange.results.summary_page import read_summary
from tourney.exchange.typed_names import is_chat, on_one_line, read_unheaded
from tourney.exchange.web_lists import with_web_lists
from tourney.formats.finding import Found, Source, find_tables
from tourney.formats.reading import NO_ROLE, Account, Choices, Doubt, LeftOut, chosen_table, left_out_notes
from tourney.formats.tables import TextRow, TextTable, parse_table, rows_from
from tourney.text import _
from tourney.text.names import search_key, tidy

_MOST_LINES = 100_000
_LONGEST_LINE = 300_000
_MOST_BESIDE_RESULTS = 1_000  # a longer list is not read a second time
_FENCE_OR_COMMENT = re.compile(r"(?m)^(```\w*|//.*)(?=\r?$)")
_LIST_OF_PEOPLE = re.compile(
    r"(players?|roster|members|names|entrants|spieler|joueurs|jugadores|jogadores)( list)?"
)


def read_names(path: Path, choices: Choices | None = None) -> NameList:
    found = read_people(Source.of_file(path), choices or Choices())
    if not found.names:
        raise Refused(_("{file} holds no names.", file=path.name))
    return found


def parse_names(text: str) -> NameList:
    return read_people(Source(text), Choices())


def read_people(source: Source, choices: Choices) -> NameList:
    if isinstance(source.content, str) and not choices.columns:
        typed = recipients(source.content) or _typed_on_one_line(source.content)
        if typed:
            return typed
    in_file = with_web_lists(plainly(find_tables(source, choices.encoding)))
    tables = _tables_of_people(in_file)
    index = choices.table
    if index is None:
        index = max(range(len(tables)), key=lambda n: _likeness(tables[n]))
    table, found = chosen_table(tables, index), NameList()
    roles: Roles = {}
    if choices.columns:
        roles = read_as_told(table.rows, choices.columns, found)
    else:
        found = recipients(in_file.text) or _typed_on_one_line(in_file.text) or found
        if not found.names and len(tables) == 1 and not table.has_keys:
            found = after_labels(in_file.text) or found
        if not found.names:
            roles = _read(table, in_file.text, found)
        if isinstance(source.content, bytes) and _is_typed(table):
            drop_remarks(found)  # in pasted text the director is asked about each
        # One table of "players" is the list, but several alike are those of a night each.
        alike = sum(each.key == table.key != "" and each.rows[:1] == table.rows[:1] for each in tables)
        is_the_list = _is_called_a_list(table) and alike < 2
        if not is_the_list and (played := _players_in_results(source, choices, table, found)):
            return played
    found.left_out += left_out_notes(
        each for each in found.cells_left_out if each.line not in found.lines_left_out
    )
    for other in tables:
        if other is not table and other.rows and (other.sheet or other.title):
            found.left_out.append(
                _('The table "{title}" was left out.', title=(other.sheet or other.title)[:40])
            )
    whole_rows = [row for row in table.rows if row.line in found.lines_left_out]
    left_out = [LeftOut(row.line, n, cell) for row in whole_rows for n, cell in enumerate(row.cells) if cell]
    shown = tuple(roles.get(column, NO_ROLE) for column in range(table.width))
    doubts: tuple[Doubt, ...] = ()
    if not choices.columns:
        doubts = doubts_on_list(found, table, roles, _is_typed(table))
    found.account = Account(
        tables, index, shown, (*left_out, *found.cells_left_out), doubts, in_file.encoding
    )
    return found


def _tables_of_people(in_file: Found) -> tuple[TextTable, ...]:
    tables = with_aligned_columns(replace(in_file, tables=_without_chat_stamps(in_file))).tables
    summary = read_summary(in_file.text, None, [])
    if summary:
        names = [(each.line, [each.name]) for each in summary.finishers]
        tables = (TextTable(rows_from([(0, ["Name"]), *names])),)
    if in_file.text[:11].upper() == "BEGIN:VCARD":
        tables = (table_of_cards(in_file.text),)
    return _with_lists_joined(tables)


def _players_in_results(
    source: Source, choices: Choices, table: TextTable, listed: NameList
) -> NameList | None:
    """Results may name people in several tables, across the top, or under 1st, 2nd and 3rd."""
    if len(listed.names) > _MOST_BESIDE_RESULTS or dropped_out(table.rows):
        return None
    try:
        results = read_results(source, choices, "day-first")
    except Refused:
        return None
    finishers = [each for night in results.nights for each in night.finishers]
    people = {each.key: each for each in reversed(finishers)}
    is_unheaded = first_header(table.rows) is None
    is_by_night = table.width > 2 and any(
        words.role_of(row[0]) in ("date", "event", "place") for row in table.rows[:3]
    )
    are_results = len(people) < len(finishers) or not listed.names or (is_unheaded and is_by_night)
    # A list under a heading for names may rightly have more people: members who have not played.
    known = {search_key(each.name) for each in listed.names}
    differs = people.keys() - known or (is_unheaded and table.width > 2 and known - people.keys())
    if not (people and are_results and differs):
        return None
    found = NameList(left_out=[_("It holds results, of which only the names were taken.")])
    for key in dict.fromkeys(each.key for each in finishers):
        found.add(Named(people[key].name, people[key].line))
    shown = results.account
    roles = (NO_ROLE,) * len(shown.roles)
    doubts = doubts_on_list(found, table, {}, _is_typed(table))
    found.account = Account(shown.tables, shown.chosen, roles, (), doubts, shown.encoding)
    return found


def _typed_on_one_line(text: str) -> NameList | None:
    lines = _FENCE_OR_COMMENT.sub("", text.lstrip("\ufeff")).splitlines()
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(written) != 1 or re.match(r'\s*(\{|<|\[\s*["{[])', written[0][1]):
        return None
    number, line = written[0]
    if len(line) > _LONGEST_LINE:
        raise Refused(_("That is too long for a list, which can have {most} names at most.", most=MOST_NAMES))
    return on_one_line(number, unstamped(line))


def _without_chat_stamps(in_file: Found) -> tuple[TextTable, ...]:
    """The commas of a chat's dates, its bold type and the fences of a pasted block are no part of a table."""
    lines = in_file.text.splitlines()[:_MOST_LINES]
    has_a_list = sum(is_marked(line) and could_be_name(line) for line in lines if not stamp_of(line)) > 1
    plain = [unstamped(unstyled(_FENCE_OR_COMMENT.sub("", line)), has_a_list) for line in lines]
    is_marked_up = in_file.tables[0].has_keys or in_file.text.lstrip().startswith(("<", "|"))
    if plain == lines or is_marked_up or len(in_file.tables) > 1:
        return in_file.tables
    return (parse_table("\n".join(plain)),)


def _with_lists_joined(tables: tuple[TextTable, ...]) -> tuple[TextTable, ...]:
    """A program may keep a list of names for each table, or one of members and one of guests."""
    lists = [table for table in tables if _is_a_part(table)]
    if len(lists) < 2 or len({table.has_keys and table.rows[0].cells for table in lists}) > 1:
        return tables
    header = lists[0].rows[0].cells if lists[0].has_keys else ("Name",)
    people = dict.fromkeys(row.cells for table in lists for row in table.rows[table.has_keys :])
    whole = TextTable(rows_from(enumerate([header, *people])), title="players", has_keys=True)
    return (whole, *(table for table in tables if not _is_a_part(table)))


def _is_a_part(table: TextTable) -> bool:
    if not is_heading(table.key) or heads_the_absent(table.key):
        return False
    if table.has_keys:
        return not any(words.role_of(cell) in words.FIGURES for cell in table.rows[0].cells)
    return table.width == 1


def _is_called_a_list(table: TextTable) -> bool:
    return bool(_LIST_OF_PEOPLE.fullmatch(heading_words(table.sheet or table.title)))


def _likeness(table: TextTable) -> tuple[bool, bool, bool]:
    """How like a list of people it is. Of equals the first is taken."""
    has_header = first_header(table.rows) is not None
    is_called_so = _is_called_a_list(table) or _is_a_part(table)
    has_names = any(map(could_be_name, (cell for row in table.rows[1:5] for cell in row.cells[:20])))
    if table.rows and any(re.search(r"(?i)blind|^[sb]b$|^ante", cell) for cell in table.rows[0].cells):
        return False, False, False  # levels, which may have names too
    if heads_things(table.sheet or table.key):
        return False, False, False
    return is_called_so and (has_names or len(table.rows) == 1), has_header and has_names, not table.is_prose


def _read(table: TextTable, text: str, found: NameList) -> Roles:
    rows, start = table.rows, first_header(table.rows)
    if start is not None and len(rows[start].filled) > 1 and all(map(is_heading, rows[start].filled)):
        start = None  # such as "Members, Guests", each over a list of its own
    if start is None:
        for index, row in enumerate(rows[:5]):
            lists = [n for n, heading in enumerate(row.cells) if _heads_a_list(heading)]
            if len(lists) > 1 and not any(_heads_a_list(each[lists[0]]) for each in rows[index + 1 :][:1]):
                return _read_lists(rows, index, lists, found)
    if start is None and table.has_keys:
        if rows[0].cells != ("value",):
            return _read_by_values(table, found)
        rows = rows[1:]
    if start is None:
        is_typed = table.separator == "," and not re.search(r'[^\s\d],[^\s\d]|",|,"', text)
        return read_unheaded(rows, is_typed, found)
    for row in rows[:start]:
        found.leave_out(row, A_TITLE)
    if _is_typed(table):
        return read_unheaded(rows[start + 1 :], True, found)
    return read_headed(rows, start, found)


def _read_by_values(table: TextTable, found: NameList) -> Roles:
    """Under a key that says nothing, the one column of whole names that all differ."""
    header, *rows = table.rows
    columns = [n for n, key in enumerate(header.cells) if re.fullmatch("(?i)label|text|value|n", key)]
    people = [n for n in columns if len({row[n] for row in rows if is_whole_name(row[n])}) == len(rows)]
    if len(people) != 1 or len(rows) < 3:
        return {}
    return read_as_told(rows, [NO_ROLE] * people[0] + ["name"], found)


def _is_typed(table: TextTable) -> bool:
    """It has no header, or only a word such as "Players" over its lines."""
    start = first_header(table.rows)
    if start is None:
        return True
    body = table.rows[start + 1 :]
    is_numbered = any(is_marked(row[0]) for row in body[:3]) and is_chat(body)
    is_plain = not table.has_keys and all(len(row.cells) == 1 for row in body[:2])
    header = table.rows[start].cells
    return len(header) == 1 and (is_numbered or (is_plain and is_heading(header[0])))


def _heads_a_list(cell: str) -> bool:
    numbered = re.fullmatch(r"(.+) \d", cell)
    return is_heading(cell) or bool(numbered and person_role(numbered[1]) == "player")


def _read_lists(rows: Sequence[TextRow], start: int, columns: Sequence[int], found: NameList) -> Roles:
    """Side by side, as under "Table 1" and "Table 2"."""
    for row in rows[:start]:
        found.leave_out(row, A_TITLE)
    for column in columns:
        heading = rows[start][column]
        for row in rows[start + 1 :]:
            cell = row[column]
            is_left_out = is_nobody(cell) or is_heading(cell) or heads_the_absent(heading)
            if could_be_name(cell) and not is_left_out:
                found.add(Named(bare(cell), row.line, guest=heads_guests(heading)))
            elif cell:
                found.cells_left_out.append(LeftOut(row.line, column, cell))
    roles = dict.fromkeys(columns, "name")
    leave_out_the_rest(rows[start + 1 :], roles, found)
    return roles


def names_in(text: str) -> list[str]:
    """For text that is still being typed, so a half-made line is no fault."""
    try:
        return [named.name for named in parse_names(text).names]
    except Refused:
        names = (bare(tidy(line)) for line in text.splitlines())
        return [name for name in names if name]


def as_text(found: NameList) -> str:
    """Text that `names_in` reads as just these names."""
    names = [named.name for named in found.names]
    plain = "\n".join(names)
    if names_in(plain) == names:
        return plain
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(
        [name] for name in ("Name", *names)
    )
    return text.getvalue()
