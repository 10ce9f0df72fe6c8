"""The one reader of lists of people: spreadsheets, CSV and text from a chat, with or without a header."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import DecodeError, json

from tourney.errors import Refused
from tourney.exchange import name_cells as cells
from tourney.exchange.name_cells import Role
from tourney.formats.tables import TextRow, TextTable, parse_table, rows_from, tables_in
from tourney.formats.text_files import decoded, read_bytes
from tourney.text import Message, _
from tourney.text.names import LONGEST_NAME, search_key, tidy

MOST_NAMES = 10_000
_MOST_LINES = 100_000
_LONGEST_LINE = 300_000
_HEADER_WITHIN = 30
_NAME_ROLES: tuple[Role, ...] = ("name", "first", "player", "nickname", "last")
Columns = dict[Role, list[int]]

_TOO_LONG = Message('Row {row} ("{text}") is longer than {most} letters.')
_NO_NAME = Message('Row {row} ("{text}") has no name.')
_NOT_A_NAME = Message('Row {row} ("{text}") is not a name.')
_A_HEADER = Message('Row {row} ("{text}") was taken for a header.')
_A_TITLE = Message('Row {row} ("{text}") was taken for a title.')


@dataclass(frozen=True)
class Named:
    name: str
    line: int
    nickname: str = ""
    contact: str = ""
    notes: str = ""


@dataclass
class NameList:
    names: list[Named] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """A sentence for each row that gave no name, with its number."""

    def add(self, named: Named) -> None:
        if len(named.name) > LONGEST_NAME:
            self.leave_out(named.line, named.name, _TOO_LONG)
        elif len(self.names) == MOST_NAMES:
            raise Refused(_("A list can have {most} names at most.", most=MOST_NAMES))
        else:
            self.names.append(named)

    def leave_out(self, line: int, text: str, why: Message) -> None:
        if len(text) > 40:
            text = f"{text[:40]}…"
        self.left_out.append(why.format(row=line, text=text, most=LONGEST_NAME))


def read_names(path: Path) -> NameList:
    data = read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        sheets = tables_in(data, path.name)
        found = _read(next((sheet for sheet in sheets if _header(sheet.rows)), sheets[0]), typed=False)
    else:
        found = parse_names(decoded(data, path.name))
    if not found.names:
        raise Refused(_("{file} holds no names.", file=path.name))
    return found


def parse_names(text: str) -> NameList:
    text = re.sub(r"(?m)^(```\w*|//.*)(?=\r?$)", "", text)
    if re.match(r'\s*(\{\s*\w+\s*:|\{\s*"|\[\s*["{])', text):
        return _read(_json_table(text), typed=False)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        raise Refused(_("That is a web page or XML: save the list as .csv or .xlsx."))
    lines = text.lstrip("\ufeff").splitlines()
    if sum(map(bool, lines)) > _MOST_LINES or max(map(len, lines), default=0) > _LONGEST_LINE:
        raise Refused(_("That is too long for a list, which can have {most} names at most.", most=MOST_NAMES))
    lines = [cells.unstamped(line) for line in lines]
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(written) == 1:
        return _on_one_line(*written[0])
    text = "\n".join(lines)
    return _read(parse_table(text), typed=not re.search(r'[^\s\d],[^\s\d]|",|,"', text))


def names_in(text: str) -> list[str]:
    """For text that is still being typed, so a half-made line is no fault."""
    try:
        return [named.name for named in parse_names(text).names]
    except Refused:
        names = (cells.bare(tidy(line)) for line in text.splitlines())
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


def _json_table(text: str) -> TextTable:
    try:
        items = json.decode(text.strip())
    except (DecodeError, RecursionError, UnicodeError) as error:
        raise Refused(_("That is neither a list of names nor whole JSON.")) from error
    if isinstance(items, dict):
        lists = [items.get("players"), *items.values()]
        items = next((each for each in lists if isinstance(each, list)), [])
    records = [item if isinstance(item, dict) else {"name": item} for item in items]
    all_keys = dict.fromkeys(key for record in records for key in record)
    keys = [key for key in all_keys if cells.role_of(key)][:20]
    rows = ([_json_text(record.get(key)) for key in keys] for record in records)
    return TextTable(rows_from([(0, keys), *enumerate(rows, 1)]))


def _json_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return ""


def _on_one_line(number: int, line: str) -> NameList:
    """Its commas part people, as do the numbers of a list that lost its line breaks."""
    line = tidy(line.replace("\t", " "))
    if re.match(r"1[.)] .* 2[.)] ", line):
        line = re.sub(r" (?=\d+[.)] )", ";", line)
    parts = [
        cells.bare((quoted or plain).strip())
        for quoted, plain in re.findall(r'\s*(?:"([^"]+)"|([^,;]+))', line)
    ]
    found = NameList()
    if not _header([TextRow(number, tuple(parts))]):
        for part in parts:
            if cells.could_be_name(part) or (part.isalpha() and len(parts) == 1):
                found.add(Named(part, number))
    return found


def _read(table: TextTable, typed: bool) -> NameList:
    header = _header(table.rows)
    if header:
        return _under_header(table.rows, *header)
    return _without_header(table.rows, typed and table.separator == ",")


def _header(rows: Sequence[TextRow]) -> tuple[int, Columns] | None:
    """The row that names most columns, one of them for names. A title like "Players" may be above it."""
    best, best_rank = None, (0, 0, False)
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        columns: Columns = {}
        for column, cell in enumerate(row.cells):
            role = cells.role_of(cell)
            if role:
                columns.setdefault(role, []).append(column)
        # Further down a plain list, a lone "Guest" or "Ten" is somebody.
        lone = (
            len(row.cells) == 1 and not row[0].endswith(":") and search_key(row[0]) in ("guest", "ten", "who")
        )
        if columns.keys() & _NAME_ROLES and not (index and lone) and not _follows_people(rows[:index], row):
            rank = len(columns), len(row.cells), "name" in columns
            if rank > best_rank:
                best, best_rank = (index, columns), rank
    return best


def _follows_people(above: Sequence[TextRow], row: TextRow) -> bool:
    """Then a word such as "Member" is a value, or a heading in the middle of a list."""
    if any(cells.is_marked(each[0]) and not cells.is_remark(each[0]) for each in above):
        return len(row.cells) == 1
    is_value = any(
        cell and cells.role_of(cell) == "player" and not cells.could_be_name(cell) for cell in row.cells[1:]
    )
    return is_value and sum(bool(cells.role_of(cell)) for cell in row.cells) == 1


def _under_header(rows: Sequence[TextRow], index: int, columns: Columns) -> NameList:
    header, body = rows[index], rows[index + 1 :]
    if len(header.cells) == 1 and any(cells.is_marked(row[0]) for row in body[:1]) and _is_chat(body):
        return _without_header(body, True)
    for role in _NAME_ROLES:
        # "Player" may head a column of numbers, with the names in the next.
        filled = [c for c in columns.pop(role, ()) if any(any(map(str.isalpha, row[c])) for row in body)]
        if filled:
            columns[role] = filled[:1]
    found = NameList()
    for row in body:
        if row.cells == header.cells:
            continue
        own = {role: _joined(row[c] for c in at) for role, at in columns.items()}
        name = _name(own)
        if len(header.cells) == 1 and _is_split(row):
            name = _joined(row.cells)
        if not name or _is_foot(row, name, header):
            found.leave_out(row.line, _joined(row.cells), _NO_NAME)
        else:
            nickname = own.get("nickname", "")
            if nickname == name:
                nickname = ""
            found.add(Named(name, row.line, nickname, own.get("contact", ""), own.get("notes", "")))
    return found


def _joined(texts: Iterable[str]) -> str:
    return ", ".join(text for text in texts if text)


def _is_chat(rows: Sequence[TextRow]) -> bool:
    marked = sum(cells.is_marked(row[0]) for row in rows)
    return marked > 1 and 2 * marked > len(rows)


def _is_split(row: TextRow) -> bool:
    """`Li, Chen` in a list of one column."""
    return len(row.cells) == 2 and all(map(cells.could_be_name, row.cells))


def _is_foot(row: TextRow, name: str, header: TextRow) -> bool:
    first = next(filter(None, row.cells))
    is_sum = bool(
        re.fullmatch(r"((grand |sub)?totals?|summe?|count)\b[\W\d]*(players)?", first, re.IGNORECASE)
    )
    alone = len(row.cells) == 1 < len(header.cells) and (cells.is_remark(name) or cells.is_title(name))
    return is_sum or alone or name.startswith("# ") or not any(map(str.isalnum, name))


def _name(own: dict[Role, str]) -> str:
    """Beside "Vorname" or "Prénom", "Name" is the last name; beside "Surname" it is the first."""
    name, first, last = (own.get(role, "") for role in ("name", "first", "last"))
    if name and first not in name and "last" not in own:
        return f"{first} {name}"
    if name and last not in name and "first" not in own:
        return f"{name} {last}"
    return name or f"{first} {last}".strip() or own.get("player") or own.get("nickname", "")


def _without_header(rows: Sequence[TextRow], typed_commas: bool) -> NameList:
    found = NameList()
    rows = _without_titles(rows, found)
    if _is_strange_header(rows):
        found.leave_out(rows[0].line, ", ".join(rows[0].cells), _A_HEADER)
        rows = rows[1:]
    texts = [list(row.cells) for row in rows]
    is_numbered = len(rows) > 1 and all(re.match(r"\d{1,5}( \w|$)", row[0]) for row in rows)
    if is_numbered:
        texts = [[row[0].partition(" ")[2], *row.cells[1:]] for row in rows]
    texts = [[cells.bare(cell) for cell in row] for row in texts]
    columns = _name_columns(texts)
    for row, own in zip(rows, texts, strict=True):
        words = [cell for cell in own if cells.could_be_name(cell)]
        if typed_commas and len(words) > 2:
            names = words
        elif typed_commas:
            names = [", ".join(words)]
        else:
            names = [" ".join(own[c] for c in columns if c < len(own) and own[c] in words)]
        if len(own) == 1 and own[0].isalpha():
            names = own
        contact = ""
        if len(names) == 1:
            contact = ", ".join(filter(cells.is_contact, row.cells))
        if names[0] and not cells.is_remark(names[0]) and not row[0].startswith("# "):
            for name in names:
                found.add(Named(name, row.line, contact=contact))
        elif any(own):
            found.leave_out(row.line, _joined(row.cells), _NOT_A_NAME)
    return found


def _is_strange_header(rows: Sequence[TextRow]) -> bool:
    """In words that are not known, it still shows by "Email", or by a word above a column of numbers."""
    if len(rows) < 2 or not all(map(cells.could_be_name, filter(None, rows[0].cells[1:]))):
        return any(cells.role_of(cell) == "contact" for row in rows[:1] for cell in row.cells)
    return any(
        cells.role_of(cell) == "contact"
        or (
            cell.isalpha()
            and len(rows) > 2
            and all(re.search(r"^\W*\d[^A-Za-z]*$|.@", r[c]) for r in rows[1:20])
        )
        for c, cell in enumerate(rows[0].cells)
    )


def _without_titles(rows: Sequence[TextRow], found: NameList) -> Sequence[TextRow]:
    """What stands above a numbered list or a wider table, or speaks of the game."""
    wide = sum(len(row.cells) > 1 and not all(map(cells.could_be_name, row.cells)) for row in rows)
    is_chat, is_table = _is_chat(rows), wide > 1 and 2 * wide > len(rows)
    all_wide = all(len(row.cells) > 1 for row in rows[3:]) and wide > 2
    for index, row in enumerate(rows):
        text = _joined(row.cells)
        if cells.is_marked(row[0]) and not cells.is_title(row[0]):
            return rows[index:]
        titled = (cells.is_title(text) and not is_table) or cells.is_remark(row[0])
        if not (
            is_chat
            or titled
            or (is_table and len(row.cells) == 1 and (index or all_wide or cells.is_title(text)))
        ):
            return rows[index:]
        found.leave_out(row.line, text, _A_TITLE)
    return ()


def _name_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """The first column of words, and the next too if the two look like first and last names."""
    sample = rows[:200]
    columns = [
        [row[c] for row in sample if c < len(row) and row[c]] for c in range(max(map(len, sample), default=0))
    ]
    wordy = [c for c, texts in enumerate(columns) if 2 * sum(map(cells.could_be_name, texts)) > len(texts)]
    if not wordy or wordy[0] + 1 not in wordy:
        return wordy[:1] or [0]
    pairs = [row[wordy[0] : wordy[0] + 2] for row in sample if len(row) > wordy[0] + 1 and row[wordy[0] + 1]]
    is_short = 2 * sum(" " not in first for first, _last in pairs) > len(pairs)
    is_varied = len(pairs) < 4 or 3 * len({last for _first, last in pairs}) > len(pairs)
    if is_short and is_varied:
        return wordy[:2]
    return wordy[:1]
