"""Reads every part of a file that may be a structure, joins those that run on, and chooses one."""

import re
from dataclasses import replace

from tourney.floor.model.structure import MOST_LEVELS, Level
from tourney.formats.blocks import on_its_side
from tourney.formats.finding import Found, Source, find_tables
from tourney.formats.reading import NO_ROLE, Account, Choices, Doubt, chosen_table, left_out_notes
from tourney.formats.structures import words
from tourney.formats.structures.cells import length_in
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.elsewhere import (
    beside,
    choosing_settings,
    is_list_of_breaks,
    listed_breaks,
    meant_for,
    page_texts,
    said_on_the_page,
    selection,
)
from tourney.formats.structures.level_games import several_games_doubt, with_game_of_file
from tourney.formats.structures.omissions import omissions
from tourney.formats.structures.parts import holds_several, layouts_in
from tourney.formats.structures.plausibility import doubts_of
from tourney.formats.structures.remarks import USUAL_BREAK_MINUTES, unused_notes
from tourney.formats.structures.roles import AMOUNTS, is_header, role_of
from tourney.formats.structures.row_contents import is_remark_on_breaks
from tourney.formats.structures.rows import ReadStructure, levels_from
from tourney.formats.structures.stated_lengths import doubts_on_length
from tourney.formats.structures.values import kind_of
from tourney.formats.tables import TextTable
from tourney.text import Message, _, ngettext
from tourney.text.names import search_key

_MOST_ROWS = 2 * MOST_LEVELS + 100
_MOST_LETTERS = 200_000
_MOST_CELLS = 30_000
_NAMES_LEVELS = re.compile("(?i)level|blind|round|structure|schedule")
_NAMES_SOMETHING_ELSE = re.compile("(?i)^(?:chip|denom|payout|prize|point)")
_SHEET_OF_LEVELS = re.compile("(?i)level|blind|stru[ck]tur|estrutura|ciegas|nive[ai]")
_NAMES_A_STAGE = re.compile(r"(?i)\d|day|phase|stage|early|mid|late|final|rebuy|ante|freeze|break|level")
_LENGTH_IN_CODE = re.compile(r"(?i)\b\w{0,20}(?:minut|duration|length|time)\w{0,20}(?: = |: )\d+")
_NO_LEVELS = Message("No levels were found: each needs a row with its small and big blind, such as 100/200.")
_TOO_LONG = Message("A structure can have {most} rows at most, and this has {rows}.")


def preview(source: Source, choices: Choices) -> ReadStructure:
    """The levels that can be read, a fault for each row that cannot, and an account of every cell."""
    found = find_tables(source, choices.encoding)
    found = replace(found, tables=tuple(with_game_of_file(table, source.name) for table in found.tables))
    page = page_texts(found.tables)
    runs, reads = _read_all(found, page)
    tables = tuple(read.account.tables[0] for read in reads)
    index = choices.table
    if index is None:
        index = max(_worth_choosing(reads), key=lambda n: _likeness(reads[n], runs[n]))
    chosen_table(tables, index)
    read = reads[index]
    if choices.columns and runs[index]:
        read = _as_told(runs[index], choices.columns)
    around = unused_notes(_said_nothing(reads, index, runs[index], found))
    notes = (*_on_others(reads, index), *read.notes, *around, *left_out_notes(read.account.left_out))
    account = replace(read.account, tables=tables, chosen=index, encoding=found.encoding)
    if choices.table is None and _others(reads, index) and not selection(tables[index]):
        for setting in choosing_settings(tables[index])[:1]:
            text = _('The file has several structures, and "{text}" may choose another.', text=setting[:60])
            account = _with_doubts(account, Doubt(text, of_table=True))
    if read.untimed and not choices.columns:
        doubts = doubts_on_length(_unused(read, found, page), read.levels)
        account = _with_doubts(account, *doubts)
    if read.rival_length and not choices.columns:
        text = _('The file gives the levels more than one length: "{text}".', text=read.rival_length[:80])
        account = _with_doubts(account, Doubt(text))
    if not choices.columns and _is_a_display(read, runs[index], found.text):
        fault = _("Only the blinds on a clock's display were found, and not its list of levels.")
        return _unread(account, fault)
    read = replace(read, notes=tuple(dict.fromkeys(notes)), account=account)
    return _playable(read, choices, runs[index], found.tables)


def _read_all(found: Found, page: list[str]) -> tuple[list[list[Layout]], list[ReadStructure]]:
    """For each structure that the file may hold, the run of parts that make it up, and its reading."""
    runs: list[list[Layout]] = []
    reads: list[ReadStructure] = []
    cells = letters = 0
    on_the_page = said_on_the_page(page, sum(map(_may_hold_levels, found.tables)) == 1)
    break_lists = list(filter(is_list_of_breaks, found.tables))
    for table in found.tables:
        if _is_a_column(table, reads):
            continue
        if not table.is_prose:
            around = listed_breaks(table, break_lists) + table.around + meant_for(table, on_the_page)
            table = replace(table, around=tuple(dict.fromkeys(around)))
        size = sum(len(row.cells) for row in table.rows)
        length = sum(len(cell) + 1 for row in table.rows for cell in row.cells)
        fault = _too_large(table, cells + size, letters + length)
        if fault:
            runs.append([])
            reads.append(_unread(Account((table,)), fault))
            continue
        cells, letters = cells + size, letters + length
        for layout in layouts_in(table):
            read = _read(layout)
            if runs and runs[-1] and _runs_on(reads[-1], read):
                runs[-1].append(layout)
                reads[-1] = _joined(reads[-1], read, layout)
            else:
                runs.append([layout])
                reads.append(read)
    return runs, reads


def _is_a_display(read: ReadStructure, run: list[Layout], text: str) -> bool:
    """A clock's page shows this level and the next, and keeps the rest in a script."""
    is_loose = bool(run) and run[0].is_loose and not _is_headed(run)
    return is_loose and 0 < len(_playing(read)) < 3 and bool(re.search(r"(?im)<script|^next\b", text))


def _is_a_column(table: TextTable, reads: list[ReadStructure]) -> bool:
    """A list of small or big blinds is no structure of its own once it was read with the lists beside it."""
    columns = (row.cells for read in reads if read.levels for row in on_its_side(read.account.tables[0]).rows)
    return role_of(table.key) in AMOUNTS and (table.key, *(row[0] for row in table.rows)) in columns


def _unread(account: Account, fault: str) -> ReadStructure:
    return ReadStructure((), faults=(fault,), account=replace(account, doubts=()))


def _with_doubts(account: Account, *doubts: Doubt) -> Account:
    return replace(account, doubts=(*account.doubts, *doubts))


def _may_hold_levels(table: TextTable) -> bool:
    rows = table.rows[:20]
    return not table.is_prose and any(
        is_header(row.cells) or "blinds" in map(kind_of, row.cells[:2]) for row in rows
    )


def _said_nothing(reads: list[ReadStructure], index: int, run: list[Layout], found: Found) -> list[str]:
    """The text near the levels that was not used, and then the rest of their page."""
    read, own = reads[index], reads[index].account.tables[0]
    others = [each.account.tables[0] for each in reads if each is not read and len(_playing(each)) < 2]
    tables = [
        table
        for table in others
        if not (table.is_prose or table.key or table.has_keys) and table.sheet == own.sheet
    ]
    tables += [table for table in found.tables if table.is_prose and not own.is_prose]
    texts = [text for layout in run for text in layout.table.around]
    texts += [" ".join(row.filled).strip("#*>= ") for table in tables[-20:] for row in table.rows[:200]]
    used = set(map(words.plain, read.used))
    own_record = rf"{re.escape(own.key)} \d+ "  # where the levels stand under numbered keys
    return [text for text in texts if words.plain(text) not in used and not re.match(own_record, text)]


def _unused(read: ReadStructure, found: Found, page: list[str]) -> list[str]:
    """The text near the levels, what was left out of their table, and settings that stand elsewhere."""
    table = read.account.tables[0]
    left_out: dict[int, list[str]] = {}
    for cell in read.account.left_out:
        left_out.setdefault(cell.line, []).append(cell.text)
    others = [row for other in found.tables if not other.has_keys for row in other.rows[:200]]
    elsewhere = [" ".join(row.filled) for row in others]
    in_code = _LENGTH_IN_CODE.findall(found.text[:_MOST_LETTERS]) if "=" in found.text and table.key else []
    on_levels = [
        text for text in elsewhere if re.match(r"(?i)\D*(?:level|blind|round)\D*(?:time|dur|len)", text)
    ]
    return [
        *table.around,
        *map(" ".join, left_out.values()),
        *on_levels,
        *filter(_NAMES_LEVELS.search, page),
        *in_code,
    ]


def _too_large(table: TextTable, cells: int, letters: int) -> str:
    if len(table.rows) > _MOST_ROWS:
        return _TOO_LONG.format(most=MOST_LEVELS, rows=len(table.rows))
    if letters > _MOST_LETTERS:
        return _("A structure can have {most} letters at most.", most=_MOST_LETTERS)
    if cells > _MOST_CELLS or len(table.rows) * table.width > 4 * _MOST_CELLS:
        return _("A structure can have {most} cells at most.", most=_MOST_CELLS)
    return ""


def _read(layout: Layout) -> ReadStructure:
    if len(layout.body) > _MOST_ROWS:
        return _unread(Account((layout.table,)), _TOO_LONG.format(most=MOST_LEVELS, rows=len(layout.body)))
    return levels_from(replace(layout, notes=list(layout.notes), doubts=list(layout.doubts)))


def _as_told(run: list[Layout], columns: tuple[str, ...]) -> ReadStructure:
    reads: list[ReadStructure] = []
    for layout in run:
        if layout.roles == run[0].roles:
            width = len(layout.roles)
            layout = replace(layout, roles=[*columns, *[NO_ROLE] * width][:width], notes=[], doubts=[])
        read = _read(layout)
        read = replace(read, account=replace(read.account, doubts=()))
        reads.append(_joined(reads[-1], read, layout) if reads else read)
    return reads[-1]


def _playing(read: ReadStructure) -> list[Level]:
    return [level for level in read.levels if not level.is_break]


def _runs_on(first: ReadStructure, second: ReadStructure) -> bool:
    """A long structure is printed in several blocks, or in a table for each day."""
    before, after = _playing(first), _playing(second)
    above, below = first.account.tables[0], second.account.tables[0]
    if not before or not after or above.sheet != below.sheet or below.is_prose:
        return False
    if above.has_keys != below.has_keys or (above.has_keys and len(before) > 12):
        return False
    are_alike = above.has_keys or (above.key and above.key == below.key)
    if are_alike and above.title != below.title and not _NAMES_A_STAGE.search(above.title + below.title):
        return False  # two presets
    return before[0].unit < after[0].unit and before[-1].unit <= after[0].unit <= 4 * before[-1].unit


def _joined(first: ReadStructure, second: ReadStructure, layout: Layout) -> ReadStructure:
    between: tuple[Level, ...] = ()
    texts = [" ".join(row.filled) for row in layout.above] or layout.table.around or [layout.table.title]
    in_play = any(not level.is_break for level in first.levels[-1:])
    for text in map(search_key, texts):
        if words.BREAK.search(text) and not is_remark_on_breaks(text) and in_play:
            between = (Level(max(1, round(length_in(text) or USUAL_BREAK_MINUTES)), is_break=True),)
    one, other = first.account, second.account
    table = replace(one.tables[0], rows=one.tables[0].rows + other.tables[0].rows)
    left_out = (
        cell for cell in other.left_out if not (between and words.BREAK.search(search_key(cell.text)))
    )
    account = replace(
        one, tables=(table,), left_out=(*one.left_out, *left_out), doubts=one.doubts + other.doubts
    )
    games = [level.variant for level in _playing(second)]
    if layout.table.has_keys and 1 < len(set(games)) == len(games):
        account = _with_doubts(account, several_games_doubt())
    levels = first.levels + between + second.levels
    notes, faults = first.notes + second.notes, first.faults + second.faults
    first = replace(first, used=first.used | second.used)
    return replace(first, levels=levels, notes=notes, faults=faults, account=account, rival_length="")


def _is_headed(run: list[Layout]) -> bool:
    return any(role_of(heading) in AMOUNTS for layout in run for heading in layout.headings)


def _worth_choosing(reads: list[ReadStructure]) -> list[int]:
    """Beside a sheet that is named for its blinds, another has to read without a fault, and rise."""
    named, sound = [], []
    for index, read in enumerate(reads):
        units = [level.unit for level in _playing(read)]
        if len(units) > 1 and _SHEET_OF_LEVELS.search(read.account.tables[0].sheet):
            named.append(index)
        elif not read.faults and units == sorted(units):
            sound.append(index)
    if named:
        return sorted(named + sound)
    return list(range(len(reads)))


def _likeness(read: ReadStructure, run: list[Layout]) -> tuple[int, ...]:
    """The first of equals wins."""
    count, table = len(_playing(read)), read.account.tables[0]
    return (
        _is_headed(run) and count + len(read.faults) > 1,
        count > len(read.faults),
        not _NAMES_SOMETHING_ELSE.search(table.key),
        count > 1,
        not (read.untimed and table.has_keys and not _NAMES_LEVELS.search(table.key)),
        selection(table),
        not read.account.doubts,
        count > 2,
        not run,
    )


def _others(reads: list[ReadStructure], index: int) -> int:
    return sum(len(_playing(read)) > max(1, len(read.faults)) for n, read in enumerate(reads) if n != index)


def _on_others(reads: list[ReadStructure], index: int) -> list[str]:
    table = reads[index].account.tables[0]
    notes = []
    if any(read.account.tables[0].sheet != table.sheet for read in reads):
        notes.append(_('The levels come from the sheet "{sheet}".', sheet=table.sheet))
    others = _others(reads, index)
    if others:
        notes.append(
            ngettext(
                "Table {number} was read. There is {count} more structure to choose.",
                "Table {number} was read. There are {count} more structures to choose from.",
                others,
                number=index + 1,
            )
        )
    return notes


def _playable(
    read: ReadStructure, choices: Choices, run: list[Layout], tables: tuple[TextTable, ...]
) -> ReadStructure:
    """No levels, and the cause, where they make no structure."""
    account, playing = read.account, _playing(read)
    if not choices.columns and holds_several(account.tables[account.chosen]):
        fault = _("It holds several structures, one in each row: keep one, with a row for each level.")
        return _unread(account, fault)
    if len(read.levels) > MOST_LEVELS:
        return _unread(account, _TOO_LONG.format(most=MOST_LEVELS, rows=len(read.levels)))
    if not playing:
        staked = set(account.roles) & set(AMOUNTS) or not account.roles
        faults = read.faults if staked else ()
        return ReadStructure((), faults=faults or (str(_NO_LEVELS),), account=account)
    if choices.columns or read.faults:
        return read
    doubts = (
        *doubts_of(playing, run[0], _is_headed(run)),
        *omissions(read, run, beside(run[0].table, tables)),
    )
    return replace(read, account=_with_doubts(account, *doubts))
