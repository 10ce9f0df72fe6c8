"""Turns a structure's named cells into levels, keeping what was assumed and what could not be read."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from tourney.cards.games import Game, Limit
from tourney.errors import Refused
from tourney.floor.model.structure import AnteKind, Level, Structure, fault_in
from tourney.formats.structures import words
from tourney.formats.structures.assumptions import Assumption, Assumptions
from tourney.formats.structures.cells import length_in, minute_of_day, minutes_in
from tourney.formats.structures.columns import Layout, Line
from tourney.formats.structures.row_contents import (
    blinds_of,
    break_note,
    has_blinds,
    is_aside,
    is_blank,
    is_remark_on_breaks,
)
from tourney.text import _
from tourney.text.names import search_key

USUAL_LEVEL_MINUTES, USUAL_BREAK_MINUTES = 20, 10
_HALF_A_DAY = 12 * 60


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
        self._assumed = Assumptions()
        self._breaks_named, self._in_footer = 0, False
        self._last_level = next((line for line in reversed(layout.lines) if has_blinds(line)), None)
        self._lengths_from_times()
        self._unit = self._length_unit()

    def read(self) -> ReadStructure:
        faults = []
        for line in self._layout.lines:
            try:
                self._levels += [_playable(level) for level in self._levels_of(line)]
            except Refused as refusal:
                faults.append(_("Row {row}: {fault}", row=line.row.line, fault=refusal))
        return ReadStructure(
            tuple(self._levels), (*self._layout.notes, *self._assumed.notes()), tuple(faults)
        )

    def _lengths_from_times(self) -> None:
        """A column that only ever rises holds starting times, and the lengths are the gaps between them."""
        timed = [line for line in self._layout.lines if line["minutes"]]
        role: words.Role = "start"
        if timed:
            role = "minutes"
        lines, times = [], []
        for line in self._layout.lines:
            minute = minute_of_day(line[role])
            if minute is not None:
                lines.append(line)
                times.append(minute)
        gaps = [after - before for before, after in pairwise(times)]
        on_a_clock = any(":" in line[role] for line in lines)
        if on_a_clock:
            gaps = [gap % _HALF_A_DAY for gap in gaps]
        if not gaps or not all(0 < gap <= 180 for gap in gaps):
            return
        if timed:
            heading = search_key(self._layout.headings.get(role, ""))
            if len(gaps) < 3 or not re.search("time|zeit|temp|tiempo|^$", heading):
                return
            if not on_a_clock and times[0] not in (0, gaps[0]):
                return  # 20, 30, 40, 60 are levels that grow longer
        lengths = [*gaps, 0]
        if timed and 0 < times[0] <= 2 * gaps[0]:  # the times are those at which the levels end
            lengths = [times[0], *gaps]
        for line, length in zip(lines, lengths, strict=True):
            line.cells["minutes"] = str(length or "")
        self._layout.notes.append(_("The lengths were worked out from the times in the file."))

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
            self._layout.notes.append(_("The lengths were read as seconds."))
            return Fraction(1, 60)
        return Fraction(1)

    def _levels_of(self, line: Line) -> list[Level]:
        if self._is_break(line):
            return [self._break(line)]
        if self._in_footer or is_aside(line, self._layout.lines):
            self._in_footer = self._past_last_level(line)
            self._assumed.add(line, Assumption.NO_BLINDS)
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
        if has_blinds(line):
            # Some clocks repeat the blinds on a break's row.
            last = next((level for level in reversed(self._levels) if not level.is_break), None)
            flagged = bool(words.YES.fullmatch(flag)) and "after" not in heading
            repeats = (
                flagged and last is not None and blinds_of(line)[:2] == [last.small_blind, last.big_blind]
            )
            return (
                repeats
                or (flagged and heading.startswith("is"))
                or bool(words.BREAK.search(search_key(line["level"])))
            )
        text = search_key(line.text)
        if words.YES.fullmatch(flag):
            return True
        if words.BREAK.search(text):
            return bool(self._levels or line["minutes"]) and not is_remark_on_breaks(text)
        if words.COLOUR_UP.search(text):
            return bool(line["minutes"] or length_in(text))
        blank = all(is_blank(line[role]) for role in ("small", "big", "blinds"))
        numbered = re.match(r"(?!b)\D*\d", search_key(line["level"])) and "0" not in (
            line["big"],
            line["blinds"][-1:],
        )
        timed = re.search(r"\d", line["minutes"]) and not (line["type"] or line.fault)
        if blank and timed and not numbered and not words.ASIDE.search(text):
            self._assumed.add(line, Assumption.BARE_LENGTH)
            return True
        return False

    def _break(self, line: Line) -> Level:
        self._breaks_named += 1
        minutes: Fraction | None
        if re.search(r"\d", line["minutes"]):
            minutes = minutes_in(line["minutes"], self._unit)
        else:
            minutes = self._length_in_words(line)
        return Level(self._break_minutes(line, minutes), is_break=True, note=break_note(line))

    def _break_minutes(self, line: Line, minutes: Fraction | None) -> int:
        if minutes is None:
            self._assumed.add(line, Assumption.BREAK_LENGTH, USUAL_BREAK_MINUTES)
            return USUAL_BREAK_MINUTES
        return self._whole(line, minutes)

    def _length_in_words(self, line: Line) -> Fraction | None:
        """`15 minute break`, `Break (15)` or `Break,15`; but `Break 2`, when it is the second, is a name."""
        text = search_key(line.text)
        length = length_in(text)
        if length is not None:
            return length
        cells = (
            cell
            for cell in line.row.cells
            if cell not in (line["level"], line["start"]) or not cell[:1].isdigit()
        )
        numbers = [int(n) for n in re.findall(r"(?<![\w:.,#])[1-9]\d?(?![\w:.,'’])", " ".join(cells))]
        if numbers[:1] == [self._breaks_named]:
            numbers = numbers[1:]
        if not numbers or words.COLOUR_UP.search(text):
            return None
        return Fraction(numbers[0])

    def _break_after(self, line: Line) -> list[Level]:
        """A level's own row may announce the break that follows it."""
        cell, note = search_key(line["break"]), search_key(line["note"])
        minutes = None
        if not words.NO.fullmatch(cell):
            if re.search(r"\d", cell) and cell != "1":
                minutes = minutes_in(cell)
        elif words.BREAK.search(note) and length_in(note) and not line["type"] and not line["ante_kind"]:
            minutes = length_in(note)
        else:
            return []
        self._assumed.add(line, Assumption.BREAK_AFTER)
        if minutes == 0:
            return [Level(USUAL_BREAK_MINUTES, is_break=True)]
        return [Level(self._break_minutes(line, minutes), is_break=True)]

    def _level(self, line: Line) -> Level:
        small, big, ante = blinds_of(line)
        if not line["blinds"] and "big" in self._layout.headings and "small" not in line.cells:
            self._assumed.add(line, Assumption.HALF_BLIND)
        kind = self._ante_kind(line, ante, big)
        game, limit = self._game(line)
        return Level(self._minutes(line), small, big, ante, kind, game=game, limit=limit, note=line["note"])

    def _minutes(self, line: Line) -> int:
        endless = line is self._last_level and self._levels and not re.search(r"\d", line["minutes"])
        if line["minutes"] and not endless:
            return self._whole(line, minutes_in(line["minutes"], self._unit))
        if any(each["minutes"] and has_blinds(each) for each in self._layout.lines) and self._levels:
            self._assumed.add(line, Assumption.SAME_LENGTH)
            return next(
                (each.minutes for each in reversed(self._levels) if not each.is_break), USUAL_LEVEL_MINUTES
            )
        minutes = round(self._stated_length() or USUAL_LEVEL_MINUTES)
        self._assumed.add(line, Assumption.LEVEL_LENGTH, minutes)
        return minutes

    def _stated_length(self) -> Fraction | None:
        """From a title or footnote such as `15-minute levels`."""
        remarks = [
            self._layout.titles,
            *(line.text for line in self._layout.lines[-5:] if not has_blinds(line)),
        ]
        phrases = (phrase for remark in remarks for phrase in re.split(r"[,;] |\. ", search_key(remark)))
        for phrase in phrases:
            length = length_in(phrase)
            if length and not words.BREAK.search(phrase):
                return length
        return None

    def _whole(self, line: Line, minutes: Fraction) -> int:
        if minutes.denominator != 1:
            self._assumed.add(line, Assumption.ROUNDED)
        return int(minutes + Fraction(1, 2))

    def _ante_kind(self, line: Line, ante: int, big_blind: int) -> AnteKind:
        if not ante:
            return "none"
        if line["ante_kind"]:
            kind = words.ante_kind_in(line["ante_kind"])
            if not kind:
                raise Refused(
                    _(
                        '"{text}" is not who posts an ante: use {each}, {big_blind} or {button}.',
                        text=line["ante_kind"][:40],
                        each="each",
                        big_blind="big blind",
                        button="button",
                    )
                )
            return kind
        for text in self._texts_on_ante(line):
            kind = words.ante_kind_in(text)
            if kind:
                return kind
        if ante == big_blind:
            self._assumed.add(line, Assumption.BIG_BLIND_ANTE)
            return "big_blind"
        self._assumed.add(line, Assumption.EACH_ANTES)
        return "each"

    def _texts_on_ante(self, line: Line) -> list[str]:
        """Where a file may say who posts it: in the ante's cell, its heading or a title."""
        texts = [line["ante"]]
        heading = self._layout.headings.get("ante", "")
        if words.plain(heading) != "ante":
            texts.append(heading)
        titled = re.search(r"(?:big.blind|bb|button).ante|\bbba\b", search_key(self._layout.titles))
        if titled:
            texts.append(titled[0])
        return texts

    def _game(self, line: Line) -> tuple[Game, Limit]:
        game = words.game_in(line["game"])
        if line["game"] and not game and not words.limit_in(line["game"]):
            self._assumed.add(line, Assumption.OTHER_GAME)
        if not words.NOTHING.fullmatch(search_key(line["limit"])) and not words.limit_in(line["limit"]):
            self._assumed.add(line, Assumption.OTHER_LIMIT)
        return game or "holdem", words.limit_in(line["limit"]) or words.limit_in(line["game"]) or "no_limit"


def _playable(level: Level) -> Level:
    fault = fault_in(level)
    if fault:
        raise Refused(fault)
    return level
