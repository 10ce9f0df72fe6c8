"""People in a table: its sections, the role of each column, and what each row says of someone."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tourney.club.roster_edits import LONGEST_CELL, MOST_COLUMNS
from tourney.exchange.days import Order, counted_day, day_from, order_shown, written_in
from tourney.exchange.name_cells import (
    could_be_name,
    is_contact,
    is_nobody,
    is_of_an_app,
    rank_as_names,
    unlike_people,
)
from tourney.exchange.name_header_rows import (
    WIDEST,
    first_header,
    is_another_header,
    is_known_heading,
    is_strange_header,
    name_columns,
)
from tourney.exchange.name_headings import (
    Role,
    heading_words,
    heads_guests,
    is_heading,
    more_of_last_name,
    person_role,
)
from tourney.exchange.name_remarks import before_signs
from tourney.exchange.named import A_HEADER, NO_NAME, NOT_COMING, Named, NameList, joined
from tourney.exchange.prose import is_remark, is_sentence, is_title
from tourney.exchange.replies import asks_for_a_reply, declines, heads_the_absent
from tourney.exchange.results import words
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.table_feet import foot_lines
from tourney.formats.reading import NO_ROLE, LeftOut
from tourney.formats.tables import TextRow
from tourney.text.names import LONGEST_NAME

_SAMPLE = 300
_NAME_PARTS = ("name", "first_name", "last_name")
_TOTAL = re.compile(
    r"((grand |sub)?totals?|summe?|count|average|gesamt|totaal|totale|итого)\b[\W\d]*(players)?", re.I
)
_OF_ONE_NIGHT = re.compile(r"table|seat|owes|paid|entries|item|chips|stack|id")
_YES = ("yes", "y", "x", "true", "1", "ja", "oui", "si", "sim", "guest", "gast", "✓", "✔")
_ALSO_NAMES = ("tong", "tống", "suma", "soma", "tot")
Roles = dict[int, str]


def read_headed(rows: Sequence[TextRow], start: int, found: NameList) -> Roles:
    """Every section from that header down, and every block of each. Gives the first section's roles."""
    first = rows[start]
    below = range(start + 1, len(rows))
    starts = [start, *(n for n in below if rows[n].cells == first.cells or is_another_header(rows[n]))]
    shown: Roles = {}
    for top, bottom in pairwise([*starts, len(rows)]):
        header, body = rows[top], rows[top + 1 : bottom]
        no_people = foot_lines(body)
        if bottom < len(rows) and body and _is_section_title(body[-1], rows[bottom - 2], header):
            no_people = {body[-1].line} | foot_lines(body[:-1])
        for row in body:
            if row.line in no_people:
                found.leave_out(row, NO_NAME)
        body = [row for row in body if row.line not in no_people]
        used: Roles = {}
        for columns in _blocks(header, body):
            roles = _roles(header, body, columns)
            if any(role in (*_NAME_PARTS, "nickname") for role in roles.values()):
                read_rows(header, body, roles, found)
                used |= roles
        leave_out_the_rest(body, used, found)
        shown = shown or used
    return shown


def _is_section_title(row: TextRow, above: TextRow, header: TextRow) -> bool:
    """Of the section whose header comes next."""
    text = row.filled[0]
    stands_out = row.line > above.line + 1 or is_title(text) or is_known_heading(text) or names_a_night(text)
    return len(row.filled) == 1 < len(header.filled) and stands_out


def leave_out_the_rest(body: Sequence[TextRow], roles: Roles, found: NameList) -> None:
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell and column not in roles and not (column + 1 in roles and cell.rstrip(".").isdigit()):
                found.cells_left_out.append(LeftOut(row.line, column, cell))


def _blocks(header: TextRow, body: Sequence[TextRow]) -> list[range]:
    """Side by side: the heading of the names comes again, or an empty column parts them."""
    names = name_columns(header)
    if not names:
        return []
    width = min(max(len(row.cells) for row in (header, *body)), WIDEST)
    filled = {n for row in (header, *body) for n, cell in enumerate(row.cells[:width]) if cell}
    starts = {n - names[0] for n in names if header[n] == header[names[0]]}
    if len(starts) == 1:
        gaps = [n for n in range(names[0] + 1, width) if n not in filled]
        # An empty column inside one table has the same people on both sides of it.
        starts |= {
            n
            for n in gaps
            if not any(person_role(cell) in ("contact", "last", "notes") for cell in header.cells[n:])
        }
    return [range(*span) for span in pairwise([*sorted(starts), width])]


def _roles(header: TextRow, body: Sequence[TextRow], columns: range) -> Roles:
    values = {n: [row[n] for row in body[:_SAMPLE] if row[n]] for n in columns}
    headed = {n: person_role(header[n]) for n in columns}
    roles = _name_roles(header, headed, values)
    if "last_name" in roles.values():
        roles |= dict.fromkeys(more_of_last_name(header, columns), "last_name")
    names = [joined(row[n] for n in roles) for row in body[:_SAMPLE]]
    is_of_results = 4 * len(set(names)) < 3 * len(names)
    for column in columns:
        heading, role = header[column], headed[column]
        if column in roles:
            continue
        if role in ("nickname", "contact", "notes", "member_number", "member_until"):
            roles[column] = role
        elif heading_words(heading) in ("guest", "is guest", "gast") and not any(
            map(could_be_name, values[column])
        ):
            roles[column] = "guest"
        elif values[column] and all(map(is_contact, values[column])) and "@" in values[column][0]:
            roles[column] = "contact"
        elif heading and not is_of_results and _is_about_a_person(heading):
            roles[column] = "other"
    own = [column for column, role in roles.items() if role == "other"]
    return {column: role for column, role in roles.items() if column not in own[MOST_COLUMNS // 2 :]}


def _is_about_a_person(heading: str) -> bool:
    """Results and the seats of one night do not belong on the roster."""
    if written_in(heading) or words.is_numbered_night(heading) or heading.isdigit():
        return False
    is_of_a_night = words.role_of(heading) or _OF_ONE_NIGHT.fullmatch(heading_words(heading))
    return not is_of_a_night and len(heading) <= LONGEST_NAME


def _name_roles(header: TextRow, headed: dict[int, Role | None], values: dict[int, list[str]]) -> Roles:
    def columns(*roles: str) -> list[int]:
        # "Player" may head a column of numbers, with the names in the next.
        wordy = [n for n in headed if any(any(map(str.isalpha, value)) for value in values[n])]
        return [n for role in roles for n in wordy if headed[n] == role]

    first, last = columns("first"), columns("last")
    whole = [
        n for n in columns("name", "player") if any(map(could_be_name, values[n])) or headed[n] == "name"
    ]
    if len(whole) > 1:
        # A bare "Name" may be the tournament's or a record's key, and "Player" may head ids.
        is_bare = heading_words(header[whole[0]]) == "name"
        if is_bare or unlike_people(values[whole[0]]):
            whole = [max(whole, key=lambda n: rank_as_names(values[n]))]
    if whole and headed[whole[0]] == "name":
        # Beside "Vorname" or "Prénom", "Name" is the last name; beside "Surname" it is the first.
        if first and not last:
            return {first[0]: "first_name", whole[0]: "last_name"}
        if last and not first:
            return {whole[0]: "first_name", last[0]: "last_name"}
    parts = dict.fromkeys(first[:1], "first_name") | dict.fromkeys(last[:1], "last_name")
    if whole and (not parts or headed[whole[0]] == "name"):
        return {whole[0]: "name"} | parts
    return parts or dict.fromkeys(columns("nickname")[:1], "name")


def read_rows(header: TextRow, body: Sequence[TextRow], roles: Roles, found: NameList) -> None:
    until = [row[n] for n, role in roles.items() if role == "member_until" for row in body]
    order = order_shown(filter(None, map(written_in, until)))
    replies = [n for n in roles if asks_for_a_reply(header[n])]
    guests = absent = False
    is_pasted = len(header.cells) == 1 and person_role(header[0]) == "player"
    sections = _section_titles(body)
    for row in body:
        own = _by_role(row, roles)
        name = re.sub(r"^\*\*(.+)\*\*$|(?<=\w) ?\*$", r"\1", _name(own))
        if len(header.cells) == 1 and len(row.cells) == 2 and all(map(could_be_name, row.cells)):
            name = joined(row.cells)  # "Li, Chen" in a list of one column
            row = TextRow(row.line, (name,))
        if not any(row[n] for n in roles) and row.cells[: min(roles)] + row.cells[max(roles) + 2 :]:
            continue  # a longer block beside this one
        if len(row.filled) == 1 and is_heading(row.filled[0]):
            guests, absent = heads_guests(row.filled[0]), heads_the_absent(row.filled[0])
        elif len(row.filled) > 2 and row.cells[1:] == header.cells[1:]:
            found.leave_out(row, A_HEADER)
        elif not name or row.line in sections or _is_foot(row, name, header):
            found.leave_out(row, NO_NAME)
        elif is_nobody(name) or (is_pasted and is_of_an_app(name)):
            found.cells_left_out.append(LeftOut(row.line, min(roles), name))
        elif absent or any(declines(header[n], row[n]) for n in replies):
            found.leave_out(row, NOT_COMING)
        else:
            last_day = _last_day(own.get("member_until", ""), order)
            columns = _own_columns(header, row, [n for n in roles if roles[n] == "other" and row[n]])
            if own.get("member_until") and not last_day:  # kept as it is written
                columns |= _own_columns(header, row, [n for n in roles if roles[n] == "member_until"])
            nickname = own.get("nickname", "")
            named = Named(
                name,
                row.line,
                nickname="" if nickname == name else nickname,
                contact=own.get("contact", ""),
                notes=own.get("notes", ""),
                guest=guests or own.get("guest", "").lower() in _YES,
                member_number=own.get("member_number", "")[:40],
                member_until=last_day,
                columns=columns,
            )
            found.add(named)


def _own_columns(header: TextRow, row: TextRow, columns: Sequence[int]) -> dict[str, str]:
    return {header[n] or str(n + 1): row[n][:LONGEST_CELL] for n in columns}


def _by_role(row: TextRow, roles: Roles) -> dict[str, str]:
    own = {role: joined(row[n] for n in roles if roles[n] == role) for role in set(roles.values())}
    own["last_name"] = " ".join(row[n] for n in sorted(roles) if roles[n] == "last_name" and row[n])
    return own


def _section_titles(body: Sequence[TextRow]) -> set[int]:
    """Capitals alone on a row, where every person has more cells and small letters."""
    titles = {
        row.line
        for row in body
        if len(row.filled) == 1 and row.filled[0].isupper() and len(row.filled[0]) > 4
    }
    people = [row for row in body if row.line not in titles]
    are_unlike = all(len(row.filled) > 1 and not row.filled[0].isupper() for row in people)
    return titles if are_unlike and len(people) > len(titles) else set()


def _last_day(cell: str, order: Order | None) -> str:
    if re.fullmatch("20[0-9][0-9]", cell):
        return f"{cell}-12-31"
    written, day = written_in(cell), counted_day(cell)
    if written and (order or not written.either_way):
        day = day_from(written, order)
    return str(day or "")


def _is_foot(row: TextRow, name: str, header: TextRow) -> bool:
    is_sum = (
        _TOTAL.fullmatch(row.filled[0])
        or _TOTAL.fullmatch(name)
        or name.endswith(":")
        or (words.is_total(name) and name.lower() not in _ALSO_NAMES)
        or (words.is_sum(row.filled[0]) and not any(map(str.isalpha, name)))
        or re.fullmatch(r"\d(st|nd|rd|th)( place)?", name)  # the prizes, worked out under the list
    )
    alone = len(row.cells) == 1 < len(header.cells) and (is_remark(name) or is_title(name))
    is_note = re.search(r"=|: \d", name) or (name.count(" ") > 2 and is_sentence(before_signs(name)))
    alone = alone or bool(len(row.filled) == 1 < len(header.filled) and is_note)
    is_wordless = not any(map(str.isalnum, name)) or (written_in(name) and not any(map(str.isalpha, name)))
    is_label = words.is_sum(name) and (" " in name or sum(map(str.isdigit, row.cells)) > 1)
    return bool(is_sum or alone or is_label or name.startswith("# ") or is_wordless)


def _name(own: dict[str, str]) -> str:
    name, first, last = (own.get(role, "") for role in _NAME_PARTS)
    if first in last.split() and first != last:
        first = ""
    if last in first.split() and first != last:
        last = ""
    return name or f"{first} {last}".strip() or own.get("nickname", "")


def read_as_told(rows: Sequence[TextRow], columns: Sequence[str], found: NameList) -> Roles:
    roles = {n: role for n, role in enumerate(columns) if role != NO_ROLE}
    start, header = first_header(rows), TextRow(0, ("",) * 2)
    if start is None and is_strange_header(rows):
        start = 0
    if start is not None:
        header, rows = rows[start], rows[start + 1 :]
    names = [n for n, role in roles.items() if role == "name"]
    for before, end in pairwise([0, *names[1:], len(columns)]):  # several columns of names are blocks
        own = {n: role for n, role in roles.items() if before <= n < end}
        if own:
            read_rows(header, [row for row in rows if row.cells != header.cells], own, found)
    leave_out_the_rest(rows, roles, found)
    return roles
