"""People in a list with no header: text from a chat, or columns that only their values explain."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tourney.exchange.line_marks import after_lead_in, bare, contacts_in, has_figures, is_marked
from tourney.exchange.name_cells import could_be_name, is_nobody, is_of_an_app, is_whole_name
from tourney.exchange.name_header_rows import first_header, is_strange_header
from tourney.exchange.name_headings import heads_guests, is_heading
from tourney.exchange.name_tables import Roles
from tourney.exchange.name_talk import without_talk
from tourney.exchange.named import A_HEADER, A_TITLE, NOT_A_NAME, NOT_COMING, Named, NameList, joined
from tourney.exchange.prose import is_remark, is_title
from tourney.exchange.replies import heads_the_absent
from tourney.exchange.results.blocks import names_a_night
from tourney.formats.reading import LeftOut, left_out_notes
from tourney.formats.tables import TextRow
from tourney.text.names import tidy


def on_one_line(number: int, line: str) -> NameList:
    """Its commas part people, as do the numbers of a list that lost its line breaks."""
    line = tidy(line.replace("\t", " "))
    if re.match(r"1[.)] .* 2[.)] ", line):
        line = re.sub(r" (?=\d+[.)] )", ";", line)
    if not re.search("[,;]", line) and len(re.findall(" [/|•·] ", line)) > 1:
        line = re.sub(" [/|•·] ", ",", line)
    if re.search("[,;]", line):
        line = after_lead_in(line)
        line = re.sub(r",? (?:and|&) (?=[^,;\"]+$)", ",", line)
    cells = ["".join(part).strip() for part in re.findall(r'\s*(?:"([^"]+)"( ?<[^<>]+>)?|([^,;]+))', line)]
    parts, found = list(map(bare, cells)), NameList()
    if first_header([TextRow(number, tuple(parts))]) is None:
        left_out, is_alone = [], len(parts) == 1
        for cell, part in zip(cells, parts, strict=True):
            is_name = could_be_name(part) and (is_alone or not is_of_an_app(part))
            if is_name or (is_alone and part.isalpha()):
                found.add(Named(part, number, contact=joined(contacts_in(cell))))
            elif any(map(str.isalnum, part or "".join(contacts_in(cell)))):
                left_out.append(LeftOut(number, 0, cell))
        found.left_out += left_out_notes(left_out)
    return found


def is_chat(rows: Sequence[TextRow]) -> bool:
    marked = sum(is_marked(row[0]) for row in rows)
    return marked > 1 and 2 * marked > len(rows)


def read_unheaded(rows: Sequence[TextRow], typed_commas: bool, found: NameList) -> Roles:
    rows = without_talk(rows, found)
    rows = _without_titles(rows, found)
    rows = _without_closing_words(rows, found)
    if is_strange_header(rows) or _heads_nights(rows):
        # Another block may repeat the header under a word of its own, such as "Winnings".
        again = [row for row in rows[1:] if len(row.filled) > 2 and row.cells[1:] == rows[0].cells[1:]]
        for row in (rows[0], *again):
            found.leave_out(row, A_HEADER)
        rows = [row for row in rows if row.line not in found.lines_left_out]
    texts = [list(row.cells) for row in rows]
    if len(rows) > 1 and all(re.match(r"\d{1,5}( \w|$)", row[0]) for row in rows):
        texts = [[row[0].partition(" ")[2], *row.cells[1:]] for row in rows]
    texts = [[bare(cell) for cell in row] for row in texts]
    blocks = [[n] for n in _numbered_columns(rows)] or _name_columns(texts)
    guests = absent = False
    for row, own in zip(rows, texts, strict=True):
        if len(row.filled) == 1 and is_heading(row.filled[0]):
            guests, absent = heads_guests(row.filled[0]), heads_the_absent(row.filled[0])
            found.leave_out(row, A_TITLE)
            continue
        if absent:
            found.leave_out(row, NOT_COMING)
            continue
        words = [cell for cell in own if could_be_name(cell)]
        if len(own) == 1 and own[0].isalpha():
            names = own
        elif typed_commas and (len(words) > 2 or (len(words) == 2 and ": " in words[0])):
            names = [after_lead_in(words[0]), *words[1:-1], *re.split("^and | and | & ", words[-1])]
        elif typed_commas:
            names = [", ".join(words)]
        else:
            names = [
                " ".join(own[c] for c in columns if c < len(own) and own[c] in words) for columns in blocks
            ]
        names = [name for name in names if name and not is_nobody(name) and not is_of_an_app(name)]
        contact = ""
        if len(names) == 1:
            contact = joined(each for cell in row.cells for each in contacts_in(cell))
        if names and not is_remark(names[0]) and not row[0].startswith("# "):
            guest = guests or any(
                re.search(r"(?i)^guest$|\(guest\)", cell) for cell in row.cells if cell != names[0]
            )
            for name in names:
                found.add(Named(name, row.line, contact=contact, guest=guest))
            taken = " ".join([*names, contact])
            rest = [n for n, cell in enumerate(own) if cell not in taken and not (n == 0 and cell.isdigit())]
            found.cells_left_out += [LeftOut(row.line, n, row[n]) for n in rest]
        elif any(own):
            found.leave_out(row, NOT_A_NAME)
    if len(blocks[0]) == 2:
        return dict(zip(blocks[0], ("first_name", "last_name"), strict=True))
    return {columns[0]: "name" for columns in blocks}


def _heads_nights(rows: Sequence[TextRow]) -> bool:
    """Dates or "Week 1" over columns of places, whatever stands over the names."""
    counts = [sum(map(names_a_night, row.cells[1:])) for row in rows[:2]]
    return len(counts) == 2 and counts[0] > 1 and not counts[1]


def _without_closing_words(rows: Sequence[TextRow], found: NameList) -> Sequence[TextRow]:
    """What follows a list of results after an empty line, such as the rules or who pays whom."""
    for end in range(2, len(rows)):
        if rows[end].line > rows[end - 1].line + 1 and not is_marked(rows[end][0]):
            if re.match(r"(?i)(table|tisch|mesa) \w\w?\b", rows[end][0]):
                continue
            if not is_chat(rows[:end]) or not any(has_figures(row[0]) for row in rows[:end]):
                break
            people = [row for row in rows[end:] if is_marked(row[0])]
            if len(people) > 1 and all(is_whole_name(bare(row[0])) for row in people):
                break  # the list goes on under another heading
            for row in rows[end:]:
                found.leave_out(row, NOT_A_NAME)
            return rows[:end]
    return rows


def _without_titles(rows: Sequence[TextRow], found: NameList) -> Sequence[TextRow]:
    """What stands above a numbered list or a wider table, or speaks of the game."""
    wide = sum(len(row.cells) > 1 and not all(map(could_be_name, row.cells)) for row in rows)
    in_chat = is_chat(rows) or any(is_marked(row[0]) and has_figures(row[0]) for row in rows)
    is_table = wide > 1 and 2 * wide > len(rows)
    all_wide = all(len(row.cells) > 1 for row in rows[3:]) and wide > 2
    for index, row in enumerate(rows):
        text = joined(row.cells)
        if heads_guests(text) or (is_marked(row[0]) and not is_title(row[0])):
            return rows[index:]
        titled = (is_title(text) and not is_table) or is_remark(row[0])
        is_over_table = is_table and len(row.cells) == 1 and (index or all_wide or is_title(text))
        if not (in_chat or titled or is_over_table):
            return rows[index:]
        found.leave_out(row, A_TITLE)
    return ()


def _numbered_columns(rows: Sequence[TextRow]) -> list[int]:
    """A numbered list that goes on in a second column."""
    first = rows[0].cells if rows else ()
    columns = [n for n, cell in enumerate(first) if re.match(r"\d+[.)] [^\W\d]", cell)]
    return columns if len(columns) > 1 else []


def _name_columns(rows: Sequence[Sequence[str]]) -> list[list[int]]:
    """The first column of words, and the next too if the two look like first and last names.

    Past an empty column, another block of names may begin.
    """
    sample = rows[:200]
    columns = [
        [row[c] for row in sample if c < len(row) and row[c]] for c in range(max(map(len, sample), default=0))
    ]
    wordy = [c for c, texts in enumerate(columns) if 2 * sum(map(could_be_name, texts)) > len(texts)]
    if len(wordy) > 1 and len(sample) > 2 and 2 * len(set(columns[wordy[0]])) < len(set(columns[wordy[1]])):
        wordy = wordy[1:]  # the event's name, on every row
    if not wordy:
        return [[0]]
    if wordy[0] + 1 not in wordy:
        beside = [
            c
            for before, c in pairwise(wordy)
            if not all(columns[before:c]) and len(set(columns[c])) == len(columns[c])
        ]
        return [[c] for c in (wordy[0], *beside)]
    pairs = [row[wordy[0] : wordy[0] + 2] for row in sample if len(row) > wordy[0] + 1 and row[wordy[0] + 1]]
    is_short = 2 * sum(" " not in first for first, _last in pairs) > len(pairs)
    is_varied = len(pairs) < 4 or 3 * len({last for _first, last in pairs}) > len(pairs)
    whole_names = sum(len(re.findall(r"\b[A-ZÀ-Þ]\w+", last)) > 1 for _first, last in pairs)
    firsts_repeat = len(pairs) > len({first for first, _last in pairs})
    if is_short and firsts_repeat and whole_names >= max(len(pairs) - 1, 2):
        return [wordy[1:2]]  # a team or a grade, and then the name
    if is_short and is_varied and not any(re.search(r"\d", last) for _first, last in pairs[1:]):
        return [wordy[:2]]
    return [wordy[:1]]
