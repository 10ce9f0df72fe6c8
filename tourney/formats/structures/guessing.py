"""Finds what each number of a structure means where no header lines up with the cells."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from tourney.errors import Refused
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, TIME, amount_in
from tourney.formats.structures.columns import Layout, Line, names_blinds
from tourney.formats.structures.words import Role, role_of
from tourney.formats.tables import TextRow
from tourney.text import Message, _, listed
from tourney.text.names import search_key

Order = tuple[Role, ...]

_NUMBER = r"\d{1,15}(?:[.,'’]\d{1,6}){0,5}(?: 0\d\d\b){0,4}(?: ?k\b|m\b)?"
_GROUPED = rf"(?:\d{{1,3}}(?: \d{{3}})+\b|{_NUMBER})"
_BLINDS = (
    rf"(?<![\w:])(?<!\w[.,/]){_NUMBER}(?:(?: ?/ ?|[-–—]){_NUMBER}){{1,2}}(?![\w:]"
    rf"|[.,/]\w)(?: ?\({_NUMBER}\))?"
)
_LABELLED: tuple[tuple[Role, str], ...] = (
    ("start", rf"({TIME.pattern} ?[-–] ?{TIME.pattern}|\d\d?:\d\d ?[ap]m\b)"),
    ("level", rf"(?:\b{words.LEVEL} ?|^#)(\d+)[.:)]?(?![\d/])|^(\d+)[.:)](?: |$)"),
    ("blinds", r"((?<![\d:])[\d.,]{1,9}m ?/ ?[\d.,]{1,9}m\b|[\d.,]{1,9}k ?/ ?[\d.,]{1,9}m\b)"),
    ("minutes", rf"({LENGTH.pattern}|{TIME.pattern})"),
    ("ante", rf"\b(?:antes?|bba)\b[:= ]*({_NUMBER})"),
    ("small", rf"\b(?:sb|small(?: blind)?)[:= ]*({_NUMBER})"),
    ("big", rf"\b(?:bb|big(?: blind)?)[:= ]*({_NUMBER})"),
    ("blinds", rf"(^\d{{1,3}}(?: \d{{3}})+ ?/ ?{_GROUPED}(?: ?/ ?{_GROUPED})?|^500 ?/ ?1 000|{_BLINDS})"),
    ("blinds", rf"^(?:blinds?:? )?({_NUMBER} [-–—] {_NUMBER})$"),
)
_HEADING = re.compile(
    r"(?:big blind|bb|button) ante|(?:small|big)[ -]?blind|is break|(?:start|level) time|\w+ \(\w+\)|\S+",
    re.IGNORECASE,
)
_COLUMN_NAMES: dict[Role, Message] = {
    "level": Message("level", "in a list of columns"),
    "small": Message("small blind", "in a list of columns"),
    "big": Message("big blind", "in a list of columns"),
    "ante": Message("ante", "in a list of columns"),
    "minutes": Message("minutes", "in a list of columns"),
}


def by_guess(rows: Sequence[TextRow]) -> Layout:
    """Takes what is labelled (`ante 25`, `20 min`, `100/200`), then reads the bare numbers of every row in
    the one order that makes the most sense of them all."""
    rows = _one_level_a_row(rows)
    named = _headings(rows)
    split = [_labelled(row) for row in rows]
    levels = [(line, bare) for line, bare in split if _may_be_level(line, bare)]
    order = max(_orders(levels, tuple(named)), key=lambda order: _sense(levels[:60], order))
    for line, bare in levels:
        cells = _assigned(line, bare, order)
        if cells is None:
            line.fault = _("its numbers do not line up with those of the other rows.")
        else:
            line.cells |= cells
    for line, bare in split:
        if not _may_be_level(line, bare) and bare and not line["minutes"]:
            line.cells |= _length_among(line, bare, order)
            if _is_spoilt_level(line, order):
                line.fault = _('"{text}" is not a small and a big blind.', text=line.text[:40])
    first = next((n for n, (line, bare) in enumerate(split) if _may_be_level(line, bare)), 0)
    layout = Layout(
        [line for line, _bare in split[first:]], named, ". ".join(line.text for line, _bare in split[:first])
    )
    if set(order) - {"small", "big"} and not named:
        columns = listed(str(_COLUMN_NAMES[role]) for role in order)
        layout.notes.append(
            _("There is no header, so the plain numbers were read as {columns}.", columns=columns)
        )
    if {"ante", "minutes"} <= set(order) and any(
        len(bare) < len(order) and "ante" not in line.cells for line, bare in levels
    ):
        layout.notes.append(_("A row with one number fewer than the others was read as having no ante."))
    return layout


def _headings(rows: Sequence[TextRow]) -> dict[Role, str]:
    """Of the first row that names the blinds; empty if none does."""
    named: dict[Role, str] = {}
    for row in rows:
        headings = _HEADING.findall(" ".join(row.cells))
        if names_blinds(headings):
            for heading in headings:
                role = role_of(heading)
                if role:
                    named[role] = heading
            break
    return named


def _one_level_a_row(rows: Sequence[TextRow]) -> list[TextRow]:
    """Splits `25/50, 50/100 | 100/200`, and joins a web table that was copied one cell a line."""
    cells = [row[0] for row in rows]
    start = next((n for n, cell in enumerate(cells) if role_of(cell) and len(cell) < 20), 0)
    width = next((n for n, cell in enumerate(cells[start:]) if re.search(r"\d", cell)), 0)
    if all(len(row.cells) == 1 for row in rows) and names_blinds(cells[start : start + width]):
        return list(_regrouped(rows[start:], width))
    if sum(len(re.findall(_BLINDS, cell)) for row in rows for cell in row.cells) < 3 * len(rows):
        return list(rows)
    return [TextRow(row.line, (part,)) for row in rows for part in _listed_levels(row) if part]


def _listed_levels(row: TextRow) -> list[str]:
    """Where groups of levels stand in cells of their own, a break comes between the groups."""
    groups = [re.split(r"[,;] | (?=\d+/)", cell) for cell in row.cells if cell]
    has_groups = max(map(len, groups)) > 1
    parts = groups[0]
    for group in groups[1:]:
        if has_groups:
            parts.append("break")
        parts += group
    return parts


def _regrouped(rows: Sequence[TextRow], width: int) -> Iterator[TextRow]:
    index = 0
    while index < len(rows):
        end = index + width
        if words.BREAK.search(search_key(rows[index][0])):
            end = index + 1
            if end < len(rows) and LENGTH.search(search_key(rows[end][0])):
                end += 1
        yield TextRow(rows[index].line, tuple(row[0] for row in rows[index:end]))
        index = end


def _labelled(row: TextRow) -> tuple[Line, list[str]]:
    line, bare = Line(row), []
    for cell in row.cells:
        rest = re.sub(r"[$€£]", "", search_key(cell))
        if len(row.cells) > 1 and re.fullmatch(_GROUPED, rest) and not LENGTH.fullmatch(rest):
            bare.append(rest)
            continue
        if re.fullmatch(rf"{_NUMBER}(?: ?/ ?{_NUMBER}){{3,4}}", rest):  # 100/200/25/20
            rest = rest.replace("/", " ")
        # After just the two blinds, a bare `BB ante` names no amount
        rest = re.sub(rf"((?<![/\d]){_NUMBER} ?/ ?{_NUMBER}) \(?(?:bb|big blind) ante\)?$", r"\1", rest)
        # `25 ante`, unless the word has a number of its own
        rest = re.sub(
            rf"({_NUMBER}) \(?((?:bb |big blind |button )?ante)\b(?![:= ]*\d+(?!\d| ?m))", r"\2 \1", rest
        )
        for role, pattern in _LABELLED:
            if role in line.cells:
                continue
            found = re.search(pattern, rest)
            if found:
                line.cells[role] = next(group for group in found.groups() if group)
                rest = f"{rest[: found.start()]} {rest[found.end() :]}".strip(" :-–—")
        bare += re.findall(rf"(?<![^\s(\[,;:])-?{_NUMBER}\S*?(?=[)\],;]*(?:\s|$))", rest)
    kind = re.search(r"(?:big blind|bb|button) ante|\bbba\b", search_key(line.text))
    if kind:
        line.cells["ante_kind"] = kind[0]
    return line, bare


def _may_be_level(line: Line, bare: list[str]) -> bool:
    text = search_key(line.text)
    if line["blinds"] or line["big"]:
        return not re.search(r"\d{4}-\d\d-\d\d|\b\d\d?/\d\d?/20[1-9]\d", text) and not (
            words.ASIDE.match(text) or re.search(r"\b20\d\d[/-](?:20)?\d\d\b", text)
        )
    wordy = re.search(r"[^\W\d]{3}", LENGTH.sub("", re.sub(rf"\b{words.LEVEL}\b|ante|blinds?", "", text)))
    if wordy and (words.BREAK.search(text) or words.COLOUR_UP.search(text)):
        return False
    return len(bare) > 1 and not (wordy and not text[0].isdigit() and not line["level"])


def _orders(levels: Sequence[tuple[Line, list[str]]], named: Order) -> Iterator[Order]:
    """The header's order first, then the plainest, as the first of equals wins."""
    together = 2 * sum(bool(line["blinds"] or line["big"]) for line, _bare in levels) > len(levels)
    blinds: Order = ("small", "big")
    if together:
        blinds = ()
    yield tuple(role for role in named if role in ("level", "ante", "minutes", *blinds))
    levels_first: tuple[Order, ...] = ((), ("level",))
    for level in levels_first:
        for after in ((), ("ante",), ("minutes",), ("ante", "minutes"), ("minutes", "ante")):
            yield (*level, *blinds, *after)
        yield (*level, "minutes", *blinds)
        yield (*level, "minutes", *blinds, "ante")
        yield (*level, "ante", *blinds, "minutes")


def _assigned(line: Line, bare: list[str], order: Order) -> dict[Role, str] | None:
    """Early levels often leave the ante out."""
    roles = [role for role in order if role not in line.cells]
    if not line.cells and len(bare) < len(roles) == len(line.row.cells) and "" in line.row.cells:
        return dict(zip(roles, line.row.cells, strict=True))
    if len(bare) == len(roles) - 1 and "ante" in roles:
        roles.remove("ante")
    if len(bare) != len(roles):
        return None
    return dict(zip(roles, bare, strict=True))


def _length_among(line: Line, bare: list[str], order: Order) -> dict[Role, str]:
    """A break's length is its one number that is not the row's number."""
    numbers = [number for number in bare if number != "0"]
    if "level" in order and numbers and line.text.startswith(numbers[0]):
        numbers = numbers[1:]
    in_own_cell = [number for number in numbers if number in line.row.cells]
    if not in_own_cell:
        return {}
    return {"minutes": in_own_cell[-1]}


def _is_spoilt_level(line: Line, order: Order) -> bool:
    """A row with a number that is no level, break or remark must not be passed over."""
    text = search_key(line.text)
    if words.BREAK.search(text) or words.COLOUR_UP.search(text) or words.ASIDE.search(text):
        return False
    if not re.search(r"[^\W\d]", text):
        return "minutes" not in order or not line["minutes"]
    return bool(line["level"]) or text[0].isdigit() or len(line.row.cells) >= len(order) > 1


def _sense(levels: Sequence[tuple[Line, list[str]]], order: Order) -> float:
    """A point for each row that the order can read, less what looks wrong in it or from row to row."""
    rows = []
    for line, bare in levels:
        cells = _assigned(line, bare, order)
        if cells is not None:
            with suppress(Refused):
                rows.append({role: amount_in(text) for role, text in cells.items()})
    if not rows or ("big" not in order and not any(line["blinds"] or line["big"] for line, _bare in levels)):
        return -1
    oddness = sum(map(_oddness, rows)) + sum(_odd_step(a, b) for a, b in pairwise(rows))
    return len(rows) - oddness / 4


def _oddness(row: dict[Role, int]) -> float:
    small, big, ante = row.get("small", 0), row.get("big", 0), row.get("ante", 0)
    odd = 0.0
    if not small <= big <= 3 * small:
        odd += 1
    if big != 2 * small:
        odd += 0.25
    if ante > big > 0:
        odd += 1
    if not 3 <= row.get("minutes", 20) <= 180:
        odd += 1
    if row.get("level", 1) > 500:
        odd += 1
    return odd


def _odd_step(row: dict[Role, int], after: dict[Role, int]) -> float:
    odd = 0.0
    if "level" in row and not 1 <= after.get("level", 0) - row["level"] <= 2:
        odd += 1
    if row.get("minutes") != after.get("minutes"):
        odd += 0.5
    if after.get("ante", 0) < row.get("ante", 0):
        odd += 1
    rising = after.get("big", 1) > row.get("big", 0)
    if rising and after.get("ante") == row.get("ante", 0) > 0:
        odd += 0.25
    return odd
