"""Reads a file of results, whatever its shape, and accounts for every cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePath

from tourney.errors import Refused
from tourney.exchange.aligned import with_aligned_columns
from tourney.exchange.days import Order, counted_day, written_in
from tourney.exchange.name_headings import person_role
from tourney.exchange.results import words
from tourney.exchange.results.blocks import Block, blocks_of, names_a_night
from tourney.exchange.results.columns import Roles, is_person, mostly
from tourney.exchange.results.dating import Dating
from tourney.exchange.results.joining import joined, without_repeats
from tourney.exchange.results.left_out import on_left_out
from tourney.exchange.results.linked_tables import joined_up, lent_cells
from tourney.exchange.results.page_facts import facts_in
from tourney.exchange.results.plausibility import doubts_about, doubts_on_people, without_summaries
from tourney.exchange.results.program_data import plainly
from tourney.exchange.results.records import Finisher, PastNight, Results
from tourney.exchange.results.reshaping import reshaped
from tourney.exchange.results.roles import roles_of
from tourney.exchange.results.summary_page import date_night, read_summary
from tourney.exchange.results.tabled import BlockReader
from tourney.exchange.results.typed import read_lines
from tourney.exchange.web_lists import with_web_lists
from tourney.formats.finding import Source, find_tables
from tourney.formats.reading import NO_ROLE, Account, Choices, Doubt, LeftOut, chosen_table, left_out_notes
from tourney.formats.tables import TextTable
from tourney.text import _, listed

MOST_NIGHTS = 2_000
MOST_CELLS = 200_000
_YEAR = re.compile(r"(19|20)\d\d([-–/](20)?\d\d)?")
_NOT_OF_PLAY = re.compile("(?i)updat|modif|export|generat|saved|backup|sync|next|season|league|version")


@dataclass
class _Read:
    """One table's part."""

    table: TextTable
    blocks: list[list[PastNight]] = field(default_factory=list)
    totals: list[list[Finisher]] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)
    used: set[tuple[int, int]] = field(default_factory=set)
    doubts: list[Doubt] = field(default_factory=list)
    is_typed: bool = False
    is_by_year: bool = False
    remarks: list[LeftOut] = field(default_factory=list)

    @property
    def lists(self) -> list[list[Finisher]]:
        return [*self.totals, *(night.finishers for nights in self.blocks for night in nights)]

    @property
    def people(self) -> set[str]:
        return {each.key for own in self.lists for each in own}

    @property
    def finishers(self) -> int:
        return sum(len(night.finishers) for nights in self.blocks for night in nights)

    def left_out(self) -> Iterator[LeftOut]:
        for row in self.table.rows:
            for column, cell in enumerate(row.cells):
                if (row.line, column) not in self.used and not words.is_absence(cell):
                    yield LeftOut(row.line, column, cell)
        yield from self.remarks


def read_results(source: Source, choices: Choices | None = None, order: Order | None = None) -> Results:
    """Every table of the file, unless one is chosen. With nothing to bring in, its account has a doubt."""
    choices = choices or Choices()
    found = with_aligned_columns(with_web_lists(plainly(find_tables(source, choices.encoding))))
    if sum(len(row.cells) for table in found.tables for row in table.rows) > MOST_CELLS:
        raise Refused(_("A file of results can have {most} cells at most.", most=MOST_CELLS))
    tables = tuple(map(reshaped, joined_up(found.tables)))
    file_name = PurePath(source.name).stem
    texts = {cell for table in tables for row in table.rows for cell in row.cells if len(cell) > 2}
    dating = Dating([*texts, file_name, *(text for table in tables for text in _titles(table))], order)
    wanted = list(range(len(tables)))
    if choices.table is not None:
        chosen_table(tables, choices.table)
        wanted = [choices.table]
    results = Results()
    summary = read_summary(found.text, order, results.notes)
    reads = [_read_table(tables[index], choices.columns, dating, file_name) for index in wanted]
    if summary:
        summary.name = facts_in(tables).name or summary.name
        results.nights = [summary]
        results.asks_date_order = dating.order is None or order is not None
        shown = _take_rankings(summary, reads, results.notes)
        results.account = _account(tables, wanted[reads.index(shown)], shown, [], found.encoding)
        return results
    reads = _without_other_lists(reads)
    doubts = _gather(results, reads, told=bool(choices.columns))
    if len(results.nights) == 1 and not results.nights[0].day:
        facts, night = facts_in([tables[index] for index in wanted]), results.nights[0]
        if len(tables) > 1 and found.text:  # a summary page without its history
            night.name = facts.name or night.name
            date_night(night, facts.date, dating.order, results.notes)
            results.asks_date_order = bool(facts.date) and (dating.order is None or order is not None)
        elif facts.date:
            night.day = dating.day(facts.date)
    if dating.either_way and results.nights:
        results.asks_date_order = True
        if not dating.order:
            results.needs_date_order = True
            text = _("The date {text} can be read day first or month first.", text=dating.either_way.text)
            doubts.insert(0, Doubt(text))
    shown = max(reads, key=lambda read: (bool(read.doubts), read.finishers, bool(read.totals)))
    results.account = _account(tables, wanted[reads.index(shown)], shown, doubts, found.encoding)
    return results


def _account(
    tables: tuple[TextTable, ...], chosen: int, read: _Read, doubts: Sequence[Doubt], encoding: str
) -> Account:
    roles = tuple(read.roles.get(column, NO_ROLE) for column in range(read.table.width))
    return Account(tables, chosen, roles, tuple(read.left_out()), tuple(doubts), encoding)


def _without_other_lists(reads: Sequence[_Read]) -> list[_Read]:
    """Beside tables of results, a winner for each year is a season's champion, and numbered lines that name
    none of the players are rules or the like."""
    if any(read.lists and not (read.is_by_year or read.is_typed) for read in reads):
        reads = [_Read(read.table) if read.is_by_year else read for read in reads]
    players = {key for read in reads if not read.is_typed for key in read.people}
    return [
        _Read(read.table) if read.is_typed and players and not players & read.people else read
        for read in reads
    ]


def _gather(results: Results, reads: Sequence[_Read], told: bool) -> list[Doubt]:
    blocks = [nights for read in reads for nights in read.blocks]
    if sum(map(len, blocks)) > MOST_NIGHTS:
        raise Refused(_("A file can have {most} nights at most.", most=MOST_NIGHTS))
    doubts = [doubt for read in reads for doubt in read.doubts]
    apart = [without_repeats(nights, results.notes, doubts) for nights in blocks]
    nights = joined(apart, doubts)
    results.nights = without_summaries(nights)
    totals = [each for read in reads for each in read.totals]
    finishers = [each for night in results.nights for each in night.finishers]
    # Money alone will do if it is plainly winnings, which most go without.
    is_winnings = 0 < sum(bool(each.prize) for each in finishers) <= 0.6 * len(finishers)
    is_winnings = is_winnings and (len(nights) > 1 or bool(nights[0].day) or names_a_night(nights[0].name))
    if not told:
        doubts += doubts_on_people([*finishers, *chain(*totals)])
        doubts += next(filter(None, map(doubts_about, apart)), [])
    if finishers and not (told or is_winnings or any(each.place or each.points for each in finishers)):
        doubts.append(Doubt(_("No column holds places or points.")))
    taken = [read for read in reads if read.blocks]
    if (totals and results.nights) or len(results.nights) < len(nights):
        results.notes.append(_("Its totals were left out: the standings follow from the nights."))
        missing = {each.key: each.name for own in totals for each in own}
        for finisher in finishers:
            missing.pop(finisher.key, None)
        if missing:
            results.notes.append(_("In its totals but in no night: {names}.", names=listed(missing.values())))
    elif scored := [each for own in totals for each in own if each.points is not None]:
        taken = [read for read in reads if read.totals]
        results.totals = scored
        name, times = Counter(each.key for each in results.totals).most_common(1)[0]
        if times > 1:
            name = next(each.name for each in results.totals if each.key == name)
            doubts.append(
                Doubt(_("{name} has several totals, and nothing tells of which nights.", name=name))
            )
    elif not results.nights:
        doubts.append(Doubt(_("No results were found: names with places or points are needed.")))
    texts = [text for read in taken for text in _titles(read.table)]
    texts += [cell for read in taken for row in read.table.rows for cell in row.cells]
    known = {"/", *" ".join(texts).split()}  # a short list is shown as "60 / 30"
    for read in reads:
        title = read.table.sheet or read.table.title
        lent = set() if read.lists else lent_cells(read.table, known)
        read.used |= lent
        notes = on_left_out(read.table, list(read.left_out()))
        if title and len(reads) > 1:
            notes = [f"{title[:40]}: {note}" for note in notes]
            if read not in taken and read.table.rows and not lent:
                notes = [_('The table "{title}" was left out.', title=title[:40])]
            if read.table.rows and not read.lists:
                results.other_tables.append(read.table)
        results.notes += notes
    return doubts


def _titles(table: TextTable) -> list[str]:
    """The nearest first."""
    if table.has_keys or (table.around and all(": " in fact for fact in table.around)):
        facts = [fact.partition(": ")[::2] for fact in table.around]
        own = [value for key, value in facts if words.role_of(key) in ("date", "event", "name")][:2]
        if not any(map(written_in, [*own, table.title])):
            own = [*(value for value in own if not counted_day(value)), *_days_among(facts)[:1]]
        return [" ".join(own), table.title]
    titles = [table.title, *reversed(table.around[-3:]), table.sheet]
    return [
        title
        for title in titles
        if title and not re.fullmatch(r"(?i)(sheet|tabelle|feuil|hoja|plan\w*|blad) ?\d*", title)
    ]


def _days_among(facts: Sequence[tuple[str, str]]) -> list[str]:
    """A record's date shows by its value, under whatever key."""
    days = []
    for key, value in sorted(facts, key=lambda fact: words.role_of(fact[0]) != "date"):
        written = written_in(value)
        if _NOT_OF_PLAY.search(key):
            continue
        if written and written.year and len(value) < 40:
            days.append(value)
        elif len(value) > 9 and counted_day(value) and re.search("At|_at|(?i:date|time|start|play)", key):
            days.append(str(counted_day(value)))
    return days


def _read_table(table: TextTable, columns: Sequence[str], dating: Dating, file_name: str) -> _Read:
    read, outer = _Read(table), [*_titles(table), file_name]
    is_typed = (
        table.separator == "," and sum(bool(re.match(r"\d+\S{1,2} \w", row[0])) for row in table.rows) > 1
    )
    if table.width > 1 or columns:
        blocks = blocks_of(table, whole=bool(columns))
        if columns or not is_typed or any(block.header for block in blocks):
            for block in blocks[:MOST_NIGHTS]:
                _read_block(read, block, columns, dating, outer)
    if not (read.blocks or read.totals or columns or table.has_keys or _is_roster(table)):
        lines = [(row.line, ", ".join(row.filled)) for row in table.rows]
        if words.role_of(table.title) == "place" and all(
            text[0].isalpha() and is_person(text) for _line, text in lines
        ):
            lines = [(line, f"{place}. {text}") for place, (line, text) in enumerate(lines, 1)]
        typed = read_lines(lines, dating, outer)
        if typed.nights or typed.totals:
            used = {
                (row.line, n) for row in table.rows if row.line in typed.used for n in range(len(row.cells))
            }
            read = _Read(table, used=used, doubts=typed.doubts, is_typed=True, remarks=typed.remarks)
            read.blocks += filter(None, [typed.nights])
            read.totals += filter(None, [typed.totals])
    return read


def _is_roster(table: TextTable) -> bool:
    """Its phone and member numbers are no points."""
    headings = [cell for row in table.rows[:1] for cell in row.cells[1:]]
    return any(person_role(cell) in ("contact", "member_number") for cell in headings)


def _read_block(
    read: _Read, block: Block, columns: Sequence[str], dating: Dating, outer: Sequence[str]
) -> None:
    titles = [*block.titles, *outer]
    if columns:
        roles = Roles({column: role for column, role in enumerate(columns) if role != NO_ROLE})
        if len(block.body) > 1 and roles.columns("name") and not roles.columns(*words.FIGURES, "total"):
            read.doubts.append(Doubt(_("No column holds places or points.")))
    else:
        roles = roles_of(block, titles[:-1] or titles)
    reader = BlockReader(read.table, block, roles, dating, titles)
    reader.read(told=bool(columns))
    labels = [cell for n in roles.columns("date", "event") for cell in block.values(n)]
    is_by_year = not columns and bool(roles.columns("finisher")) and mostly(labels, _YEAR.fullmatch)
    if is_by_year and read.lists:
        return
    shown = {column: role for column, role in roles.of.items() if role in words.ROLE_NAMES}
    if columns or not read.roles or (reader.nights and not read.blocks):
        read.roles = shown
    elif reader.nights:
        read.roles = shown | read.roles
    if reader.nights or reader.totals:
        if read.is_by_year:
            read.blocks, read.used = [], set()
        read.is_by_year = is_by_year
        read.blocks += filter(None, [reader.nights])
        read.totals += filter(None, [reader.totals])
        read.doubts += reader.doubts
        dated = [row for row in block.above if written_in(" ".join(row.filled)) or len(row.filled) == 1]
        read.used |= reader.used | {(row.line, n) for row in dated for n in block.columns}


def _take_rankings(summary: PastNight, reads: list[_Read], notes: list[str]) -> _Read:
    """A table of rankings knows of points, and of places that were adjusted by hand. Gives that table."""
    players = {each.key: each for each in summary.finishers}
    for read in reads:
        if read.table.is_prose or read.table.width < 2 or "bought" in str(read.table.rows[:3]):
            # The history, of which `read_summary` gives its own account.
            read.blocks, read.totals, read.roles = [], [], {}
            read.used = {(row.line, n) for row in read.table.rows for n in range(len(row.cells))}
            continue
        for ranked in read.lists:
            if all(each.key in players for each in ranked):
                for each in ranked:
                    players[each.key].place = each.place or players[each.key].place
                    players[each.key].fill_from(each)
            else:
                read.used.clear()
        notes += left_out_notes(read.left_out())
    return max(reversed(reads), key=lambda read: (read.finishers, bool(read.totals)))
