"""People in a table: its sections, the role of each column, and what each row says of someone."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tourney.club.roster_edits import LONGEST_CELL, MOST_COLUMNS
from tourney.exchange import name_cells as cells
from tourney.exchange.days import Order, counted_day, day_from, order_shown, written_in
from tourney.exchange.name_remarks import before_signs
from tourney.exchange.named import A_HEADER, NO_NAME, NOT_COMING, Named, NameList, joined
from tourney.exchange.results import words
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.table_feet import foot_lines
from tourney.formats.reading import NO_ROLE, LeftOut
from tourney.formats.tables import TextRow
from tourney.text.names import LONGEST_NAME, search_key

_HEADER_WITHIN = 30
_WIDEST = 200
_SAMPLE = 300
_NAME_PARTS = ("name", "first_name", "last_name")
_TOTAL = re.compile(
    r"((grand |sub)?totals?|summe?|count|average|gesamt|totaal|totale|итого)\b[\W\d]*(players)?", re.I
)
_OF_ONE_NIGHT = re.compile(r"table|seat|owes|paid|entries|item|chips|stack|id")
_YES = ("yes", "y", "x", "true", "1", "ja", "oui", "si", "sim", "guest", "gast", "✓", "✔")
_ALSO_NAMES = ("tong", "tống", "suma", "soma", "tot")
Roles = dict[int, str]


def first_header(rows: Sequence[TextRow]) -> int | None:
    """The first row that heads a column of names. A title like "Players" may stand above it."""
    lone = None
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        columns = _name_headings(row)
        if not columns or _is_among_people(rows[:index], row):
            continue
        if len(row.filled) > 1 and any(_heads_more_closely(each, columns) for each in rows[index + 1 :][:1]):
            continue
        below = [each[n] for each in rows[index + 1 : index + 4] for n in columns if each[n]]
        is_label = len(row.filled) == 2 and 2 * sum(map(_is_heading, below)) > max(len(below), 2)
        if len(row.filled) == 1 and (lone is None or cells.role_of(row.filled[0]) == "name"):
            lone = index
        elif len(row.filled) > 1 and not is_label and not _is_a_count(row, columns[0]):
            return index
    return lone


def _heads_more_closely(row: TextRow, columns: Sequence[int]) -> bool:
    """As "Name, Nickname" does under "Member"."""
    return any(cells.role_of(row[n]) in ("name", "first", "last") for n in columns) and (
        sum(map(_is_heading, row.filled[:_WIDEST])) > 1
    )


def _is_a_count(row: TextRow, column: int) -> bool:
    """As in "Players, 12". After "Player" or "Name", numbers head the nights."""
    heads_people = re.fullmatch("(player )?name|player", search_key(row[column]))
    return row[column + 1].isdigit() and not heads_people and row.cells[column + 1 : column + 3] != ("1", "2")


def _is_heading(cell: str) -> bool:
    return bool(cells.role_of(cell) or words.role_of(cell))


def _name_headings(row: TextRow) -> list[int]:
    """Not so "Player:" with the player beside it."""
    all_end_in_colon = all(cell.endswith(":") for cell in row.filled)
    return [
        n
        for n, cell in enumerate(row.cells[:_WIDEST])
        if cells.role_of(cell) in cells.NAME_ROLES and (all_end_in_colon or not cell.endswith(":"))
    ]


def _is_among_people(above: Sequence[TextRow], row: TextRow) -> bool:
    """Then a word such as "Member" is a value, somebody, or a heading in the middle of a list."""
    if len(row.filled) == 1:
        text = row.filled[0]
        if above and search_key(text) in ("guest", "ten", "who", "nick"):
            return True
        people = [each for each in above if not cells.is_title(each[0]) and not cells.is_remark(each[0])]
        if any(cells.is_marked(each[0]) for each in people) or cells.heads_guests(text):
            return True
        return len(people) > 1 and cells.role_of(text) != "name"
    is_value = any(
        cell and cells.role_of(cell) == "player" and not cells.could_be_name(cell) for cell in row.cells[1:]
    )
    return is_value and sum(map(_is_heading, row.filled)) == 1


def _is_another_header(row: TextRow) -> bool:
    texts = [cell for cell in row.filled[:_WIDEST] if not cell.endswith(":")]
    known = [cell for cell in texts if cells.could_be_name(cell) and _is_heading(cell)]
    return len(known) > 1 and 3 * len(known) >= 2 * len(texts)


def read_headed(rows: Sequence[TextRow], start: int, found: NameList) -> Roles:
    """Every section from that header down, and every block of each. Gives the first section's roles."""
    first = rows[start]
    starts = [
        start,
        *(
            n
            for n in range(start + 1, len(rows))
            if rows[n].cells == first.cells or _is_another_header(rows[n])
        ),
    ]
    shown: Roles = {}
    for top, bottom in pairwise([*starts, len(rows)]):
        header, body = rows[top], rows[top + 1 : bottom]
        no_people = foot_lines(body)
        if bottom < len(rows) and body and _is_title(body[-1], rows[bottom - 2], header):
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


def _is_title(row: TextRow, above: TextRow, header: TextRow) -> bool:
    """Of the section whose header comes next."""
    text = row.filled[0]
    stands_out = row.line > above.line + 1 or cells.is_title(text) or _is_heading(text) or names_a_night(text)
    return len(row.filled) == 1 < len(header.filled) and stands_out


def leave_out_the_rest(body: Sequence[TextRow], roles: Roles, found: NameList) -> None:
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell and column not in roles and not (column + 1 in roles and cell.rstrip(".").isdigit()):
                found.cells_left_out.append(LeftOut(row.line, column, cell))


def _blocks(header: TextRow, body: Sequence[TextRow]) -> list[range]:
    """Side by side: the heading of the names comes again, or an empty column parts them."""
    names = _name_headings(header)
    if not names:
        return []
    width = min(max(len(row.cells) for row in (header, *body)), _WIDEST)
    filled = {n for row in (header, *body) for n, cell in enumerate(row.cells[:width]) if cell}
    starts = {n - names[0] for n in names if header[n] == header[names[0]]}
    if len(starts) == 1:
        gaps = [n for n in range(names[0] + 1, width) if n not in filled]
        # An empty column inside one table has the same people on both sides of it.
        starts |= {
            n
            for n in gaps
            if not any(cells.role_of(cell) in ("contact", "last", "notes") for cell in header.cells[n:])
        }
    return [range(*span) for span in pairwise([*sorted(starts), width])]


def _roles(header: TextRow, body: Sequence[TextRow], columns: range) -> Roles:
    values = {n: [row[n] for row in body[:_SAMPLE] if row[n]] for n in columns}
    headed = {n: cells.role_of(header[n]) for n in columns}
    roles = _name_roles(header, headed, values)
    if "last_name" in roles.values():
        roles |= dict.fromkeys(cells.more_of_last_name(header, columns), "last_name")
    names = [joined(row[n] for n in roles) for row in body[:_SAMPLE]]
    is_of_results = 4 * len(set(names)) < 3 * len(names)
    for column in columns:
        heading, role = header[column], headed[column]
        if column in roles:
            continue
        if role in ("nickname", "contact", "notes", "member_number", "member_until"):
            roles[column] = role
        elif cells.heading_words(heading) in ("guest", "is guest", "gast") and not any(
            map(cells.could_be_name, values[column])
        ):
            roles[column] = "guest"
        elif values[column] and all(map(cells.is_contact, values[column])) and "@" in values[column][0]:
            roles[column] = "contact"
        elif heading and not is_of_results and _is_about_a_person(heading):
            roles[column] = "other"
    own = [column for column, role in roles.items() if role == "other"]
    return {column: role for column, role in roles.items() if column not in own[MOST_COLUMNS // 2 :]}


def _is_about_a_person(heading: str) -> bool:
    """Results and the seats of one night do not belong on the roster."""
    if written_in(heading) or words.is_numbered_night(heading) or heading.isdigit():
        return False
    is_of_a_night = words.role_of(heading) or _OF_ONE_NIGHT.fullmatch(cells.heading_words(heading))
    return not is_of_a_night and len(heading) <= LONGEST_NAME


def _name_roles(header: TextRow, headed: dict[int, cells.Role | None], values: dict[int, list[str]]) -> Roles:
    def columns(*roles: str) -> list[int]:
        # "Player" may head a column of numbers, with the names in the next.
        wordy = [n for n in headed if any(any(map(str.isalpha, value)) for value in values[n])]
        return [n for role in roles for n in wordy if headed[n] == role]

    first, last = columns("first"), columns("last")
    whole = [
        n
        for n in columns("name", "player")
        if any(map(cells.could_be_name, values[n])) or headed[n] == "name"
    ]
    if len(whole) > 1:
        # A bare "Name" may be the tournament's or a record's key, and "Player" may head ids.
        is_bare = cells.heading_words(header[whole[0]]) == "name"
        if is_bare or cells.unlike_people(values[whole[0]]):
            whole = [max(whole, key=lambda n: cells.rank_as_names(values[n]))]
    if whole and headed[whole[0]] == "name":
        # Beside "Vorname" or "Prénom", "Name" is the last name; beside "Surname" it is the first.
        if first and not last:
            return {first[0]: "first_name", whole[0]: "last_name"}
        if last and not first:
            return {whole[0]: "first_name", last[0]: "last_name"}
    parts = dict(zip(first[:1], ["first_name"], strict=False)) | dict(
        zip(last[:1], ["last_name"], strict=False)
    )
    if whole and (not parts or headed[whole[0]] == "name"):
        return {whole[0]: "name"} | parts
    return parts or dict.fromkeys(columns("nickname")[:1], "name")


def read_rows(header: TextRow, body: Sequence[TextRow], roles: Roles, found: NameList) -> None:
    until = [row[n] for n, role in roles.items() if role == "member_until" for row in body]
    order = order_shown(filter(None, map(written_in, until)))
    replies = [n for n in roles if cells.asks_for_a_reply(header[n])]
    guests = False
    is_pasted = len(header.cells) == 1 and cells.role_of(header[0]) == "player"
    sections = _section_titles(body)
    for row in body:
        own = {role: joined(row[n] for n in roles if roles[n] == role) for role in set(roles.values())}
        own["last_name"] = " ".join(row[n] for n in sorted(roles) if roles[n] == "last_name" and row[n])
        name = re.sub(r"^\*\*(.+)\*\*$|(?<=\w) ?\*$", r"\1", _name(own))
        if len(header.cells) == 1 and len(row.cells) == 2 and all(map(cells.could_be_name, row.cells)):
            name = joined(row.cells)  # "Li, Chen" in a list of one column
            row = TextRow(row.line, (name,))
        if not any(row[n] for n in roles) and row.cells[: min(roles)] + row.cells[max(roles) + 2 :]:
            continue  # a longer block beside this one
        if len(row.filled) == 1 and cells.is_heading(row.filled[0]):
            guests = cells.heads_guests(row.filled[0])
        elif len(row.filled) > 2 and row.cells[1:] == header.cells[1:]:
            found.leave_out(row, A_HEADER)
        elif not name or row.line in sections or _is_foot(row, name, header):
            found.leave_out(row, NO_NAME)
        elif cells.is_nobody(name) or (is_pasted and cells.is_of_an_app(name)):
            found.cells_left_out.append(LeftOut(row.line, min(roles), name))
        elif any(cells.declines(header[n], row[n]) for n in replies):
            found.leave_out(row, NOT_COMING)
        else:
            named = Named(
                name, row.line, own.get("nickname", ""), own.get("contact", ""), own.get("notes", "")
            )
            if named.nickname == name:
                named = replace(named, nickname="")
            columns = {
                header[n] or str(n + 1): row[n][:LONGEST_CELL]
                for n, role in roles.items()
                if role == "other" and row[n]
            }
            last_day = _last_day(own.get("member_until", ""), order)
            if own.get("member_until") and not last_day:  # kept as it is written
                columns |= {
                    header[n] or str(n + 1): row[n][:LONGEST_CELL]
                    for n in roles
                    if roles[n] == "member_until"
                }
            guest = guests or own.get("guest", "").lower() in _YES
            number = own.get("member_number", "")[:40]
            found.add(
                replace(named, guest=guest, member_number=number, member_until=last_day, columns=columns)
            )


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
    alone = len(row.cells) == 1 < len(header.cells) and (cells.is_remark(name) or cells.is_title(name))
    is_note = re.search(r"=|: \d", name) or (name.count(" ") > 2 and cells.is_sentence(before_signs(name)))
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
    if start is None and cells.is_strange_header(rows):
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
