"""Gives each column of a structure its role, from its heading and its values together."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tourney.errors import Refused
from tourney.formats.blocks import joined_header
from tourney.formats.reading import NO_ROLE, Doubt
from tourney.formats.structures import words
from tourney.formats.structures.cells import blinds_in
from tourney.formats.structures.games_named import games_in, limit_named
from tourney.formats.structures.roles import AMOUNTS, ROLES, STAKES, is_header, role_of
from tourney.formats.structures.values import (
    are_usual_lengths,
    kind_of,
    number_in,
    roles_of_numbers,
    usual_kind,
)
from tourney.formats.tables import TextRow, TextTable
from tourney.text import _, listed
from tourney.text.names import search_key

_SAID_BY_VALUES = ("minutes", "start", "hands", "level", "game", "blinds")


@dataclass
class Layout:
    """A table with the role of each column."""

    table: TextTable
    above: Sequence[TextRow]
    """The rows before the header."""
    body: Sequence[TextRow]
    headings: list[str]
    roles: list[str]
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    faults: dict[int, str] = field(default_factory=dict)
    """By line: a sentence to follow `Row 3:`."""
    is_loose: bool = False
    """Its columns were worked out from lines of text."""

    @property
    def titles(self) -> list[str]:
        """The text above the header, and around the table."""
        above = [" ".join(row.filled) for row in self.above]
        return [*above, self.table.title, self.table.sheet, *self.table.around]

    def heading(self, role: str) -> str:
        if role not in self.roles:
            return ""
        return self.headings[self.roles.index(role)]


def is_level_row(row: TextRow) -> bool:
    """It holds blinds together or two numbers, and is no break."""
    kinds = [kind_of(cell) for cell in row.cells if not re.fullmatch("0|-1", cell)]
    if "%" in "".join(row.cells[:2]) or re.match("(?i)place|player|entr", row[0]):
        return False
    return "blinds" in kinds or (
        kinds.count("number") > 1 and not any(words.BREAK.match(search_key(cell)) for cell in row.cells[:2])
    )


def header_of(table: TextTable) -> tuple[int, int, list[str]]:
    """The header's first row, the row after it, and its headings, which are none if there is no header."""
    rows = table.rows
    if table.has_keys:
        return 0, 1, list(rows[0].cells)
    for index, row in enumerate(rows[:80]):
        if is_header(row.cells):
            for other in (index + 1, index - 1):
                if 0 <= other < len(rows) and _is_half_a_header(rows[other], row):
                    upper, lower = sorted((index, other))
                    return upper, lower + 1, _joined(rows[upper].cells, rows[lower].cells)
            return index, index + 1, list(row.cells)
    first = next((n for n, row in enumerate(rows) if is_level_row(row)), 0)
    wordy = first and not re.search(r"\d", "".join(rows[first - 1].cells))
    if wordy and len(rows[first - 1].filled) >= max(2, len(rows[first].filled) - 1):
        return first - 1, first, list(rows[first - 1].cells)  # in a language that is not known here
    return first, first, []


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    headings = joined_header(upper, lower)
    for n, heading in enumerate(lower):
        if role_of(heading) and not role_of(headings[n]):
            headings[n] = heading
    return headings


def _is_half_a_header(row: TextRow, header: TextRow) -> bool:
    named = [n for n, cell in enumerate(row.cells) if role_of(cell)]
    merged = not all(header[n] for n in named) or "" in row.cells[1:] or row[0] == header[0]
    return len(named) > 1 and not re.search(r"\d", "".join(row.cells)) and merged


def layout_of(table: TextTable) -> Layout:
    start, end, headings = header_of(table)
    headings += [""] * (table.width - len(headings))
    layout = Layout(table, table.rows[:start], table.rows[end:], headings, [])
    rows = [row for row in layout.body if is_level_row(row) and not _is_remark(row)] or list(layout.body)
    rows = _without_pauses(rows, [role_of(heading) for heading in headings])
    columns = [[row[n] for row in rows] for n in range(table.width)]
    kinds = [usual_kind(cells) for cells in columns]
    roles = [_agreed(heading, kind) for heading, kind in zip(headings, kinds, strict=True)]
    for n, heading in enumerate(headings):
        if roles[n] == "blinds" and holds_bets(heading, headings, layout.titles):
            roles[n] = "bets"
    _split_merged(roles, kinds, headings)
    _settle_twins(layout, roles, kinds, columns)
    _from_numbers(layout, roles, kinds, columns)
    layout.roles = [role or NO_ROLE for role in roles]
    return layout


def holds_bets(heading: str, headings: Sequence[str], titles: Sequence[str]) -> bool:
    """`Stakes` are the blinds in a no-limit game, and the bets in a limit game."""
    roles = {role_of(other) for other in headings if other != heading}
    if words.plain(heading) != "stakes" or roles & {"limit", "small_bet", "big_bet"}:
        return False
    limits = {limit_named(title) for title in titles} | {
        mention.named.limit for title in titles for mention in games_in(title)
    }
    return bool(roles & {"bring_in", "blinds", "big_blind"}) or limits - {None} == {"fixed_limit"}


def _is_remark(row: TextRow) -> bool:
    return bool(words.ASIDE.match(search_key(row[0]))) and not re.match(r"#\d", row[0])


def _without_pauses(rows: list[TextRow], roles: list[str | None]) -> list[TextRow]:
    stakes = [n for n, role in enumerate(roles) if role in STAKES]
    return [row for row in rows if any(re.search("[1-9]", row[n]) for n in stakes)] or rows


def _agreed(heading: str, kind: str) -> str | None:
    """The heading's role, unless the values say otherwise."""
    role = role_of(heading)
    if kind == "flag" and role == "ante":
        return "ante_kind"
    if kind == "flag" and role not in ("break", "type"):
        return NO_ROLE
    if role == "limit" and kind in ("blinds", "number"):
        return "bets"
    if role == "minutes" and kind == "start":
        return "start"
    if role == "start" and kind == "minutes" and "elapsed" not in heading.lower():
        return "minutes"
    if role == "game" and kind == "number":
        return NO_ROLE
    if role in ("small_blind", "level") and kind == "blinds":
        return "blinds"
    if role == "ante" and kind == "blinds" and role_of(heading.split()[0]) == "blinds":
        return "blinds"  # `Blinds (ante)`
    if role in ("type", "limit") and kind == "game":
        return "game"
    if role is None and kind == "time":
        return "minutes"
    if role is None and kind in _SAID_BY_VALUES:
        return kind
    return role


def _split_merged(roles: list[str | None], kinds: list[str], headings: list[str]) -> None:
    """One heading over two columns of numbers."""
    for both, small, big in (("blinds", "small_blind", "big_blind"), ("bets", "small_bet", "big_bet")):
        if both not in roles or small in roles or big in roles:
            continue
        n = roles.index(both)
        after = next((other for other in range(n + 1, len(roles)) if kinds[other]), n)
        merged = after > n and headings[after] in ("", headings[n])
        if kinds[n] == kinds[after] == "number" and merged:
            roles[n], roles[after] = small, big
        elif kinds[n] == "number" and both == "bets":
            roles[n] = None


def _settle_twins(
    layout: Layout, roles: list[str | None], kinds: list[str], columns: list[list[str]]
) -> None:
    def holding(role: str) -> list[int]:
        return [n for n, each in enumerate(roles) if each == role and kinds[n]]

    if not any(role in STAKES for role in roles):
        for n in holding("note") + holding("type"):
            if kinds[n] == "blinds" and "blinds" not in roles:
                roles[n] = "blinds"
    pairs = holding("blinds")
    if len(pairs) == 2 and not layout.headings[pairs[1]]:
        first, second = (_big_blinds(columns[n]) for n in pairs)
        if [2 * big for big in first] == second:
            roles[pairs[1]] = "bets"
    for n in holding("minutes"):  # of hours, minutes and seconds, those that are always 0
        if len(holding("minutes")) > 1 and not re.search("[1-9]", "".join(columns[n])):
            roles[n] = NO_ROLE
    totals = [n for n in holding(NO_ROLE) if re.search("(?i)total.?(?:sec|min|time|dur)", layout.headings[n])]
    for n in holding("start") + totals:  # a "Clock" or a "Total time" that stays the same is the length
        if "minutes" not in roles and len(columns[n]) > 1 and columns[n][0] == columns[n][1] != "":
            roles[n] = "minutes"
    # Of `Time` beside `Minutes`, the one that never repeats is the time of day.
    lengths = sorted(holding("minutes"), key=lambda n: (len(set(columns[n])), kinds[n] == "time"))
    for n in lengths[1:]:
        if len(set(columns[n])) == len(columns[n]) and (kinds[n] == "time" or len(columns[n]) > 2):
            roles[n] = "start"
        elif "0" in columns[lengths[0]]:
            continue  # each may hold only a part of the length
        elif words.unit_of(layout.headings[n]) != words.unit_of(layout.headings[lengths[0]]):
            roles[n] = NO_ROLE
    antes = [columns[n] for n in holding("ante")]
    if len(antes) == 2 and "bring_in" not in roles:
        pairs_of_antes = [{number_in(cell) or 0 for cell in row} for row in zip(*antes, strict=True)]
        if any(len(pair - {0}) > 1 for pair in pairs_of_antes):
            layout.doubts.append(_twins("ante", *holding("ante")))
    for role in ("minutes", "small_blind", "big_blind", "blinds", "level", "start"):
        first_column, *twins = holding(role) or [0]
        for n in twins:
            roles[n] = NO_ROLE
            if role not in ("level", "start") and columns[n] != columns[first_column]:
                layout.doubts.append(_twins(role, first_column, n))


def guess_note(roles: Iterable[str]) -> str:
    names = listed(ROLES[role] for role in roles)
    return _("Going by their numbers, columns were read as: {roles}.", roles=names)


def unclear(column: int) -> Doubt:
    return Doubt(_("It is not clear what the numbers in column {number} are.", number=column + 1), column)


def _twins(role: str, first: int, second: int) -> Doubt:
    text = _(
        'Columns {first} and {second} could both be "{role}".',
        first=first + 1,
        second=second + 1,
        role=ROLES[role],
    )
    return Doubt(text, second)


def _big_blinds(cells: Sequence[str]) -> list[int]:
    amounts = []
    for cell in cells:
        amounts.append(number_in(cell) or 0)
        with suppress(Refused):
            amounts[-1] = blinds_in(cell)[1]
    return amounts


def _from_numbers(
    layout: Layout, roles: list[str | None], kinds: list[str], columns: list[list[str]]
) -> None:
    """Columns of numbers whose heading is missing or unknown."""
    free = {
        n: [number_in(cell) or 0 for cell in columns[n]]
        for n, role in enumerate(roles)
        if role is None and kinds[n] == "number"
    }
    if "minutes" not in roles:  # a length is often written only where it changes
        free = {n: _carried_down(numbers, columns[n]) for n, numbers in free.items()}
    stakes = next((_big_blinds(columns[roles.index(role)]) for role in STAKES if role in roles), [])
    found = roles_of_numbers(free, [role for role in roles if role], stakes)
    named = any(role_of(heading) in AMOUNTS for heading in layout.headings)
    for n, numbers in free.items():
        role, heading = found.get(n), layout.headings[n]
        is_an_extra = named and heading  # with an unknown heading, beside known ones
        is_constant = len(numbers) > 2 and len(set(numbers)) == 1
        if is_an_extra and is_constant and (role == "ante" or numbers[0] < 4):
            continue  # such as the number of the structure in a database
        is_big_blind_ante = all(ante in (0, big) for ante, big in zip(numbers, stakes, strict=False))
        unsure = is_an_extra and role == "ante" and not is_big_blind_ante
        if role and not unsure and any(numbers):
            roles[n] = role
        elif any(numbers) and (unsure or (not heading and not named)):
            layout.doubts.append(unclear(n))
    for length in (n for n in free if roles[n] == "minutes"):  # such as Turbo, Regular and Deep
        rivals = (n for n in free if n > length and not roles[n] and free[n] != free[length])
        layout.doubts += [_twins("minutes", length, n) for n in rivals if are_usual_lengths(free[n])]
    guessed = [str(roles[n]) for n in free if roles[n]]
    if set(found.values()) - {"small_blind", "big_blind", "level"} and guessed:
        layout.notes.append(guess_note(guessed))


def _carried_down(numbers: list[int], cells: list[str]) -> list[int]:
    if not numbers[0] or len(set(numbers) - {0}) > 1 or "0" in cells:
        return numbers
    return [numbers[0]] * len(numbers)
