"""Turns a structure's named cells into levels, keeping what was assumed and what could not be read."""

import re
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from tourney.cards.games import Game, Limit
from tourney.errors import Refused
from tourney.floor.model.structure import AnteKind, Level, Structure, fault_in
from tourney.formats.structures import words
from tourney.formats.structures.cells import amount_in, blinds_in, length_in, minute_of_day, minutes_in
from tourney.formats.structures.columns import Layout, Line
from tourney.text import listed
from tourney.text.names import search_key

USUAL_LEVEL_MINUTES, USUAL_BREAK_MINUTES = 20, 10
_BARE_BIG_BLIND_ANTE = re.compile(
    r"[\dkm][ ,(+]+(?:bba|(?:bb|big blind) ante)\b(?! (?:from|starts|begins|next))"
)


@dataclass(frozen=True)
class ReadStructure:
    levels: Structure
    notes: tuple[str, ...] = ()
    """Sentences on what was assumed."""
    faults: tuple[str, ...] = ()
    """For each row that could not be read, a sentence with its number and the cause."""


def levels_from(layout: Layout) -> ReadStructure:
    return _Reader(layout).read()


class _Reader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._levels: list[Level] = []
        self._assumed: dict[str, list[int]] = defaultdict(list)
        self._breaks_named, self._in_footer = 0, False
        self._last_level = next((line for line in reversed(layout.lines) if _has_blinds(line)), None)
        self._lengths_from_times()
        self._unit = self._length_unit()

    def read(self) -> ReadStructure:
        faults = []
        for line in self._layout.lines:
            try:
                self._levels += [_playable(level) for level in self._levels_of(line)]
            except Refused as refusal:
                faults.append(f"Row {line.row.line:,}: {str(refusal).removesuffix('.')}.")
        notes = [f"{note} ({_rows_text(rows)})." for note, rows in self._assumed.items()]
        return ReadStructure(tuple(self._levels), (*self._layout.notes, *notes), tuple(faults))

    def _assume(self, line: Line, note: str) -> None:
        if line.row.line not in self._assumed[note]:  # a row may list several levels
            self._assumed[note].append(line.row.line)

    def _lengths_from_times(self) -> None:
        """A column that only ever rises holds starting times, and the lengths are the gaps between them."""
        timed = [line for line in self._layout.lines if line["minutes"]]
        role: words.Role = "minutes" if timed else "start"
        times = [(line, minute_of_day(line[role])) for line in self._layout.lines]
        known = [(line, minute) for line, minute in times if minute is not None]
        day = 720 if any(":" in line[role] for line, _ in known) else 10**6
        gaps = [(after - before) % day for (_, before), (_, after) in pairwise(known)]
        if len(gaps) < (3 if timed else 1) or not all(0 < gap <= 180 for gap in gaps):
            return
        if timed and not re.search(
            "time|zeit|temp|tiempo|^$", search_key(self._layout.headings.get(role, ""))
        ):
            return
        if timed and day > 720 and known[0][1] not in (0, gaps[0]):
            return  # 20, 30, 40, 60 are levels that grow longer
        ends = bool(timed) and known[0][1] <= 2 * gaps[0] and known[0][1] > 0
        for (line, _), gap in zip(known, [known[0][1], *gaps] if ends else [*gaps, 0], strict=True):
            line.cells["minutes"] = str(gap or "")
        self._layout.notes.append("The lengths were worked out from the times in the file.")

    def _length_unit(self) -> Fraction:
        heading = words.plain(self._layout.headings.get("minutes", ""))
        numbers = [
            int(line["minutes"]) for line in self._layout.lines if re.fullmatch(r"\d{1,9}", line["minutes"])
        ]
        if re.search(rf"\b{words.SECONDS}\b", heading):
            return Fraction(1, 60)
        if re.search(rf"\b{words.HOURS}\b", heading) and "m" not in heading.replace("time", ""):
            return Fraction(60)
        if "min" not in heading and numbers and max(numbers) >= 300 and not any(n % 60 for n in numbers):
            self._layout.notes.append("The lengths were read as seconds.")
            return Fraction(1, 60)
        return Fraction(1)

    def _levels_of(self, line: Line) -> list[Level]:
        if self._is_break(line):
            return [self._break(line)]
        if self._in_footer or _is_aside(line, self._layout.lines):
            self._in_footer = self._past_last_level(line)
            self._assume(line, "Rows without blinds were left out")
            return []
        if line.fault:
            raise Refused(line.fault)
        return [self._level(line), *self._break_after(line)]

    def _past_last_level(self, line: Line) -> bool:
        """A remark there starts a footer: prizes or chip counts often stand under the levels."""
        lines = [id(each) for each in self._layout.lines]
        return self._last_level is not None and lines.index(id(line)) > lines.index(id(self._last_level))

    def _is_break(self, line: Line) -> bool:
        flag, heading = search_key(line["break"]), words.plain(self._layout.headings.get("break", ""))
        if words.BREAK.search(search_key(line["type"])):
            return True
        if _has_blinds(line):
            # Some clocks repeat the blinds on a break's row.
            last = next((level for level in reversed(self._levels) if not level.is_break), None)
            flagged = bool(words.YES.fullmatch(flag)) and "after" not in heading
            repeats = flagged and last is not None and _blinds(line)[:2] == [last.small_blind, last.big_blind]
            return (
                repeats
                or (flagged and heading.startswith("is"))
                or bool(words.BREAK.search(search_key(line["level"])))
            )
        text = search_key(line.text)
        if words.YES.fullmatch(flag):
            return True
        if words.BREAK.search(text):
            return bool(self._levels or line["minutes"]) and not _is_remark_on_breaks(text)
        if words.COLOUR_UP.search(text):
            return bool(line["minutes"] or length_in(text))
        blank = all(_is_blank(line[role]) for role in ("small", "big", "blinds"))
        numbered = re.match(r"(?!b)\D*\d", search_key(line["level"])) and "0" not in (
            line["big"],
            line["blinds"][-1:],
        )
        timed = re.search(r"\d", line["minutes"]) and not (line["type"] or line.fault)
        if blank and timed and not numbered and not words.ASIDE.search(text):
            self._assume(line, "A length without blinds was read as a break")
            return True
        return False

    def _break(self, line: Line) -> Level:
        self._breaks_named += 1
        given = line["minutes"] if re.search(r"\d", line["minutes"]) else ""
        minutes = minutes_in(given, self._unit) if given else self._length_in_words(line)
        if minutes is None:
            self._assume(line, f"A break with no length was given {USUAL_BREAK_MINUTES} minutes")
        named = next((cell for cell in line.row.cells if re.search("(?i)dinner|lunch|supper", cell)), "")
        note = line["note"] if search_key(line["note"]) != "break" or line["type"] else ""
        length = USUAL_BREAK_MINUTES if minutes is None else self._whole(line, minutes)
        return Level(length, is_break=True, note=note or named)

    def _length_in_words(self, line: Line) -> Fraction | None:
        """`15 minute break`, `Break (15)` or `Break,15`; but `Break 2`, when it is the second, is a name."""
        text = search_key(line.text)
        if (length := length_in(text)) is not None:
            return length
        cells = (
            cell
            for cell in line.row.cells
            if cell not in (line["level"], line["start"]) or not cell[:1].isdigit()
        )
        numbers = [int(n) for n in re.findall(r"(?<![\w:.,#])[1-9]\d?(?![\w:.,'’])", " ".join(cells))]
        numbers = numbers[1:] if numbers[:1] == [self._breaks_named] else numbers
        return Fraction(numbers[0]) if numbers and not words.COLOUR_UP.search(text) else None

    def _break_after(self, line: Line) -> list[Level]:
        """A level's own row may announce the break that follows it."""
        cell, note = search_key(line["break"]), search_key(line["note"])
        if not words.NO.fullmatch(cell):
            minutes = minutes_in(cell) if re.search(r"\d", cell) and cell != "1" else None
        elif words.BREAK.search(note) and length_in(note) and not line["type"] and not line["ante_kind"]:
            minutes = length_in(note)
        else:
            return []
        self._assume(line, "A break named in a level's row was put after that level")
        if minutes is None:
            self._assume(line, f"A break with no length was given {USUAL_BREAK_MINUTES} minutes")
        return [Level(self._whole(line, minutes) if minutes else USUAL_BREAK_MINUTES, is_break=True)]

    def _level(self, line: Line) -> Level:
        small, big, ante = _blinds(line)
        if not line["blinds"] and "big" in self._layout.headings and "small" not in line.cells:
            self._assume(line, "There is no column for the small blind, so it is half the big blind")
        kind = self._ante_kind(line, ante, big) if ante else "none"
        game, limit = self._game(line)
        return Level(self._minutes(line), small, big, ante, kind, game=game, limit=limit, note=line["note"])

    def _minutes(self, line: Line) -> int:
        endless = line is self._last_level and self._levels and not re.search(r"\d", line["minutes"])
        if line["minutes"] and not endless:
            return self._whole(line, minutes_in(line["minutes"], self._unit))
        if any(each["minutes"] and _has_blinds(each) for each in self._layout.lines) and self._levels:
            self._assume(line, "A level with no length lasts as long as the one before")
            return next(
                (each.minutes for each in reversed(self._levels) if not each.is_break), USUAL_LEVEL_MINUTES
            )
        minutes = round(self._stated_length() or USUAL_LEVEL_MINUTES)
        self._assume(line, f"Levels with no length were given {minutes} minutes")
        return minutes

    def _stated_length(self) -> Fraction | None:
        """From a title or footnote such as `15-minute levels`."""
        remarks = [
            self._layout.titles,
            *(line.text for line in self._layout.lines[-5:] if not _has_blinds(line)),
        ]
        phrases = (phrase for remark in remarks for phrase in re.split(r"[,;] |\. ", search_key(remark)))
        return next(filter(None, (length_in(each) for each in phrases if not words.BREAK.search(each))), None)

    def _whole(self, line: Line, minutes: Fraction) -> int:
        if minutes.denominator != 1:
            self._assume(line, "Lengths were rounded to whole minutes")
        return int(minutes + Fraction(1, 2))

    def _ante_kind(self, line: Line, ante: int, big_blind: int) -> AnteKind:
        if line["ante_kind"]:
            if not (kind := words.ante_kind_in(line["ante_kind"])):
                raise Refused(
                    f'"{line["ante_kind"][:40]}" is not who posts an ante: use each, big blind or button'
                )
            return kind
        heading = self._layout.headings.get("ante", "")
        titled = re.search(r"(?:big.blind|bb|button).ante|\bbba\b", search_key(self._layout.titles))
        for stated in (
            line["ante"],
            "" if words.plain(heading) == "ante" else heading,
            titled[0] if titled else "",
        ):
            if kind := words.ante_kind_in(stated):
                return kind
        if ante == big_blind:
            self._assume(line, "An ante equal to the big blind was read as a big blind ante")
            return "big_blind"
        self._assume(line, "The file does not say who posts the ante, so it was read as each player's")
        return "each"

    def _game(self, line: Line) -> tuple[Game, Limit]:
        game = words.game_in(line["game"])
        if line["game"] and not game and not words.limit_in(line["game"]):
            self._assume(line, "A game other than Hold'em or Five Card Draw was set to Hold'em")
        if not words.NOTHING.fullmatch(search_key(line["limit"])) and not words.limit_in(line["limit"]):
            self._assume(line, "A limit that was not understood was set to no-limit")
        return game or "holdem", words.limit_in(line["limit"]) or words.limit_in(line["game"]) or "no_limit"


def _blinds(line: Line) -> list[int]:
    if line["blinds"] and not (line["small"] and line["big"]):
        small, big, *ante = blinds_in(line["blinds"])
    elif not line["big"] and "/" in line["small"]:
        small, big, *ante = blinds_in(line["small"])
    elif not line["big"] or ("small" in line.cells and not line["small"]):
        raise Refused(f"it has no {'small' if line['big'] else 'big'} blind")
    else:
        big, ante = amount_in(line["big"]), []
        small = amount_in(line["small"]) if line["small"] else big // 2
    if words.plain(line["ante"]) in ("bb", "bba", "big blind"):
        return [small, big, big]
    if not (ante or line["ante"]) and _BARE_BIG_BLIND_ANTE.search(search_key(line.text)):
        return [small, big, big]
    return [small, big, amount_in(line["ante"]) or sum(ante)]


def _is_blank(cell: str) -> bool:
    return bool(words.NOTHING.fullmatch(search_key(cell).replace("0", "")))


def _has_blinds(line: Line) -> bool:
    cell = search_key(line["big"] or line["blinds"] or (line["small"] if "/" in line["small"] else ""))
    return bool(re.match(r"[^\w]*t?[\d\W]*[1-9]", cell)) and not (
        words.BREAK.search(search_key(f"{line['small']} {cell}")) or re.search("min", cell)
    )


def _is_remark_on_breaks(text: str) -> bool:
    return bool(
        re.search(r"\b(?:every|total|including|incl|breaks|each|(?:after|until|through) the)\b", text)
    )


def _is_aside(line: Line, lines: list[Line]) -> bool:
    """A title, total or remark, as against a level with a mistake in it."""
    amounts = [line[role] for role in ("small", "big", "blinds")]
    numbers = sum(bool(re.match(r"\W*\d", cell)) for cell in amounts)
    first = search_key(line.text)
    if re.match(r"\W*[^\W\d]|[#*]", first) and words.ASIDE.search(first[:30]) and not line["level"].isdigit():
        return (
            numbers < 2 or first.startswith(("total", "sum", "gesamt"))
            if "/" not in line["blinds"]
            else False
        )
    if numbers or line.fault:
        return False
    if line is lines[0] and not re.search(r"\d", first):  # units under the header
        return True
    if (
        re.search(r"\d", line["level"]) and len(line["level"]) < 10
    ):  # a blank line of a form, if no level follows
        return not any(amounts) and not any(
            _has_blinds(each) and each.row.line > line.row.line for each in lines
        )
    return sum(map(bool, amounts)) < 2 and not (any(amounts) and re.match(r"\d", line["minutes"]))


def _playable(level: Level) -> Level:
    if fault := fault_in(level):
        raise Refused(f"the {'break' if level.is_break else 'level'} {fault}")
    return level


def _rows_text(rows: list[int]) -> str:
    if len(rows) > 4:
        return f"{len(rows):,} rows, from row {rows[0]:,}"
    return f"{'rows' if len(rows) > 1 else 'row'} {listed(map(str, rows))}"
