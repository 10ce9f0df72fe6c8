"""Sorts lines of text into columns: `Level 2: 50/100, ante 100, 15 min`, or a table copied from a PDF."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tourney.formats.reading import NO_ROLE
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, NUMBER, PAIR, TIME, length_in
from tourney.formats.structures.columns import Layout, guess_note, holds_bets, unclear
from tourney.formats.structures.games_named import games_in
from tourney.formats.structures.line_parts import Parts, holds_blinds, like_blinds, parts_of
from tourney.formats.structures.roles import AMOUNTS, ROLES, STAKES, is_header, role_of
from tourney.formats.structures.stated_lengths import in_figures
from tourney.formats.structures.text_rows import HEADING, one_level_a_row
from tourney.formats.structures.values import number_in, roles_of_numbers
from tourney.formats.tables import TextRow, TextTable
from tourney.text import _
from tourney.text.names import search_key

_TWO_TIMES = re.compile(rf"(?i)(?P<start>{TIME.pattern}) (?P<end>{TIME.pattern})")
_SPACED_DASH = re.compile(rf"(?i)(?<![\w.,:])({NUMBER})(?=( [-–—] [$€£]?)({NUMBER})(?![\w:]))")


def loose_layout(table: TextTable) -> Layout:
    """Its table is the text in columns, with rows that are no level kept whole in the last."""
    rows = _with_spans(_with_clock_times(one_level_a_row(table.rows)))
    rows = _with_dashes_closed(_without_empty_antes(rows))
    spaced = any(re.search(r"\d 000\b", cell) for row in rows for cell in row.cells)
    split = [parts_of(row, spaced) for row in rows]
    header = next((n for n, row in enumerate(rows[:40]) if _headings([row])), 0)
    for parts in split[:header]:  # such as the buy-in and its fee
        parts.is_level &= (bool(_big_blind(parts)) and like_blinds(parts)) or holds_blinds(parts)
    _pass_over_talk(split)
    levels = [parts for parts in split if parts.is_level]
    if len(levels) > 2 and len({parts.named.get("level") for parts in levels}) == 1:
        for parts in levels:  # in `round 15 25 50`, a number that never changes does not count the rounds
            parts.numbers[:0] = filter(None, [parts.named.pop("level", "")])
    first = next((n for n, parts in enumerate(split) if parts.is_level), len(split))
    headings = _headings(rows[:first])
    _settle_pairs_and_times(levels, headings)
    order, guessed = _order(levels, headings)
    layout = Layout(table, rows[:first], (), [], [], is_loose=True)
    for parts in levels:
        _place_numbers(parts, order, layout)
    roles = _in_line_order(levels, order)
    body = [_as_row(parts, roles) for parts in split[first:]]
    above = [TextRow(row.line, (" ".join(row.filled),)) for row in rows[:first]]
    layout.table, layout.body = replace(table, rows=(*above, *body)), body
    layout.above = [row for row in above if not _is_only_a_header(row[0])]
    layout.roles = [*(role if role in ROLES else NO_ROLE for role in roles), NO_ROLE]
    layout.headings = [headings.get(role, "") for role in layout.roles]
    layout.doubts += [unclear(column) for column, role in enumerate(roles) if role not in ROLES]
    if guessed and set(order) & {"ante", "minutes"}:
        layout.notes.append(guess_note(role for role in order if role in ROLES))
    return layout


def _with_clock_times(rows: list[TextRow]) -> list[TextRow]:
    """Lines that begin `20.00`, `20.20` or `20h40`, each with a time of its own."""
    times = [re.match(r"([6-9]|[012]\d)[.h]([0-5]\d)(?=:? |$)", row[0]) for row in rows]
    found = [time[0] for time in times if time]
    if len(set(found)) < max(3, len(found)):
        return rows
    return [
        TextRow(row.line, (f"{time[1]}:{time[2]}{row[0][time.end() :]}", *row.cells[1:])) if time else row
        for row, time in zip(rows, times, strict=True)
    ]


def _with_spans(rows: list[TextRow]) -> list[TextRow]:
    """Two times side by side are a start and an end, if the next row mostly starts at the second."""
    spans = list(filter(None, (_TWO_TIMES.search(" ".join(row.cells)) for row in rows)))
    meeting = sum(one["start"] != one["end"] == other["start"] for one, other in pairwise(spans))
    if 2 * meeting < max(1, len(spans)):
        return rows
    return [TextRow(row.line, (_TWO_TIMES.sub(r"\g<start>-\g<end>", " ".join(row.cells)),)) for row in rows]


def _without_empty_antes(rows: list[TextRow]) -> list[TextRow]:
    """A dash where the header has the ante does not join the numbers on either side into blinds."""
    roles = list(_headings(rows[:40]))
    if not {"ante", "small_blind", "big_blind"} <= set(roles):
        return rows
    column, kept = roles.index("ante") - len(roles), []  # from the right: `Level Time` may be two headings
    for row in rows:
        cells = " ".join(row.cells).split()
        if len(cells) in (len(roles), len({*roles, "level"})) and cells[column] in ("-", "–", "—"):
            cells[column] = "0"
            row = TextRow(row.line, (" ".join(cells),))
        kept.append(row)
    return kept


def _with_dashes_closed(rows: list[TextRow]) -> list[TextRow]:
    """A dash may be an empty cell. If row after row has blinds around just one, that one joins them."""
    closed, dashed, sure = {}, 0, 0
    for row in rows:
        text = " ; ".join(row.cells)
        dashes = list(_SPACED_DASH.finditer(text[:400]))
        sizes = [(dash, number_in(dash[1]) or 0, number_in(dash[3]) or 0) for dash in dashes]
        joining = [(dash, small, big) for dash, small, big in sizes if 0 < small <= big <= 3 * small]
        dashed += bool(dashes)
        for dash, small, big in joining:
            lead = text[: dash.start()]
            if len(joining) > 1 or PAIR.search(lead) or re.search(r"\d 000\b", text):
                return rows
            before = number_in("".join(re.findall(NUMBER, lead)[-1:])) or 0
            sure += big == 2 * small and small != 2 * before  # and not `10 20 - 40`
            closed[row] = TextRow(row.line, tuple(f"{text[: dash.end()]}-{text[dash.end(2) :]}".split(" ; ")))
    if len(closed) < max(3, dashed * 0.8) or 2 * sure < len(closed):
        return rows
    return [closed.get(row, row) for row in rows]


def _is_only_a_header(text: str) -> bool:
    """`Blinds (12-minute rounds)` has the words of one, but says more."""
    headings = HEADING.findall(text)
    is_sentence = 2 * sum(bool(role_of(each)) for each in headings) <= len(headings)
    return is_header(headings) and not is_sentence and not length_in(in_figures(search_key(text)))


def _pass_over_talk(split: list[Parts]) -> None:
    """Above and below the levels, a line that is not written as they are is talk, whatever its numbers."""
    levels = [parts for parts in split if parts.is_level]
    staked = [parts for parts in levels if _big_blind(parts)]
    plain = [n for n, parts in enumerate(levels) if _is_plain(parts, len(staked) > 2)]
    if len(levels) < 3 and not plain and len(split) > len(levels):
        for parts in levels:
            parts.is_level = _is_numbered(parts)
    if len(plain) < 3 or len(plain) < len(staked) // 2:
        return
    first, last = levels[plain[0]], levels[plain[-1]]
    for parts in reversed(levels[: plain[0]]):
        parts.is_level = _leads_to(parts, first) or _is_numbered(parts)
        if _leads_to(parts, first):
            first = parts
    for parts in levels[plain[-1] + 1 :]:
        parts.is_level = _leads_to(last, parts) or _is_numbered(parts)
        if _leads_to(last, parts):
            last = parts


def _is_plain(parts: Parts, in_pairs: bool) -> bool:
    line = " ".join(parts.row.filled)
    is_rule = re.match(r"\d+[.)] ", line) and len(re.findall(r"[^\W\d]{3,}", line)) > 3
    if (
        is_rule
        and not holds_blinds(parts)
        and (not _big_blind(parts) or not in_pairs or "break" in parts.named)
    ):
        return False  # the house's rules are numbered too
    if re.search(r"\d ?[x×] ?\W?\d", line) and not _big_blind(parts):
        return False  # so many chips of each kind
    if in_pairs and not _big_blind(parts):
        text = LENGTH.sub("", search_key(" ".join(parts.row.cells)))
        return not re.search(r"[^\W\d]{2}", text)
    if (parts.rest or "game" in parts.named) and not _big_blind(parts) and not holds_blinds(parts):
        return False
    return not parts.stray_words


def _is_numbered(parts: Parts) -> bool:
    return bool(re.match(rf"\W*{words.LEVEL} ?\d", search_key(parts.row[0])))


def _leads_to(lower: Parts, higher: Parts) -> bool:
    """As `400/800` does to `Final: 500/1000`."""
    is_next = _big_blind(lower) < _big_blind(higher) <= 4 * _big_blind(lower)
    return is_next and like_blinds(lower) and like_blinds(higher)


def _headings(rows: Sequence[TextRow]) -> dict[str, str]:
    """By role, from the last row that names the columns."""
    titles = [" ".join(row.cells) for row in rows]
    for row in reversed(rows):
        headings = HEADING.findall(" ".join(row.cells))
        named = {}
        for heading in filter(role_of, headings):
            is_bets = role_of(heading) == "limit" or holds_bets(heading, headings, titles)
            role = "end" if re.fullmatch(words.END, words.plain(heading)) else str(role_of(heading))
            named["bets" if is_bets else role] = heading
        if is_header(headings) and not games_in(" ".join(row.cells)) and 2 * len(named) > len(headings):
            return named
    return {}


def _settle_pairs_and_times(levels: list[Parts], headings: dict[str, str]) -> None:
    """The header says whether the first pair is the blinds or the bets. A time that repeats is a length."""
    pairs = [role for role in headings if role in ("blinds", "bets", "small_blind")]
    times = [parts.named["time"] for parts in levels if "time" in parts.named]
    for parts in levels:
        named = parts.named
        if "blinds" in named and pairs[:1] == ["bets"]:
            named["bets"], named["blinds"] = named["blinds"], named.get("bets", "")
        elif "blinds" in named and "bets" not in named and {"bets"} & set(pairs) and len(parts.numbers) > 1:
            named["bets"] = named.pop("blinds")
        if "time" in named:
            rising = len(set(times)) == len(times) > 2
            named["start" if rising or "minutes" in named else "minutes"] = named.pop("time")
        if {"start", "end"} & set(headings) == {"end"} and {"start", "minutes"} & set(named) == {"start"}:
            named["end"] = named.pop("start")  # taken for starts, they would shift every length by a row


def _order(levels: list[Parts], headings: dict[str, str]) -> tuple[list[str], bool]:
    """The roles of the numbers that say nothing of themselves, and whether their values decided."""
    counts = Counter(len(parts.numbers) for parts in levels)
    width = max((n for n in counts if 4 * counts[n] >= len(levels)), default=max(counts, default=0))
    full = [parts for parts in levels if len(parts.numbers) == width]
    known = {role for parts in full for role in parts.named}
    if "blinds" in known:
        known |= {"small_blind", "big_blind"}
    order = []
    for role in headings:
        if role in (*AMOUNTS, "level", "minutes", NO_ROLE) and role not in known:
            pair = {"blinds": ["small_blind", "big_blind"], "bets": ["small_bet", "big_bet"]}
            order += pair.get(role, [role])
    if len(order) == width:
        return order, False
    columns = {n: [number_in(parts.numbers[n]) or 0 for parts in full] for n in range(width)}
    stakes = []
    if known & set(STAKES):
        stakes = [_big_blind(parts) for parts in full]
    roles = roles_of_numbers(columns, known, stakes)
    if 2 * len(full) < len(levels) and "ante" not in (*known, *roles.values()):
        # What only a few rows have is an ante.
        roles = {n: role.replace("minutes", "ante") for n, role in roles.items()}
    return [roles.get(n, str(n)) for n in range(width)], True


def _big_blind(parts: Parts) -> int:
    text = next((parts.named[role] for role in STAKES if parts.named.get(role)), "")
    return max((number_in(number) or 0 for number in re.findall(NUMBER, text)), default=0)


def _place_numbers(parts: Parts, order: list[str], layout: Layout) -> None:
    roles = [role for role in order if role not in parts.named]
    if "blinds" in parts.named:
        roles = [role for role in roles if role not in ("small_blind", "big_blind")]
    if len(parts.numbers) < len(roles) and "ante" in roles:
        roles.remove("ante")  # early levels often have none
    if len(parts.numbers) == len(roles) - 1 and roles[-1] == "minutes":
        roles.pop()
    if len(parts.numbers) == len(roles) + 1 and "ante" not in (*order, *parts.named):
        ante = number_in(parts.numbers[-1]) or 0
        parts.named |= dict(zip(roles, parts.numbers, strict=False))
        if 0 < ante <= _big_blind(parts) and "minutes" not in roles:
            parts.named["ante"] = parts.numbers[-1]
            return
    if len(parts.numbers) == len(roles):
        parts.named |= dict(zip(roles, parts.numbers, strict=True))
    else:
        layout.faults[parts.row.line] = _("its numbers do not line up with those of the other rows.")


def _in_line_order(levels: list[Parts], order: list[str]) -> list[str]:
    """So that the columns can be named as they stand in the text."""
    places: dict[str, int] = {}
    for parts in sorted(levels, key=lambda each: len(each.named)):
        text, after = search_key(" ".join(parts.row.filled)), 0
        for role, value in parts.named.items():
            found = re.compile(rf"(?<![\d/,]){re.escape(value)}(?![\d/])").search(
                text, after * (role in order)
            )
            places[role] = found.start() if found else len(text)
            if found and role in order:
                after = found.end()
    return sorted(places, key=places.__getitem__)


def _as_row(parts: Parts, roles: list[str]) -> TextRow:
    if not parts.is_level:
        return TextRow(parts.row.line, (*[""] * len(roles), " ".join(parts.row.filled)))
    return TextRow(parts.row.line, (*(parts.named.get(role, "") for role in roles), parts.rest))
