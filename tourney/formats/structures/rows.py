"""Turns a structure's named cells into levels, keeping what was assumed and what could not be read."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.model.settings import GameChange
from tourney.floor.model.structure import (
    Level,
    Structure,
    Variant,
    checked,
    fault_in,
)
from tourney.formats.reading import NO_ROLE, Account, LeftOut
from tourney.formats.structures import break_rows, words
from tourney.formats.structures.antes import ante_kind_of
from tourney.formats.structures.assumptions import Assumption, Assumptions
from tourney.formats.structures.cells import amount_in, length_in, minute_of_day, minutes_in
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.lengths import settle_lengths
from tourney.formats.structures.level_games import game_of_sheet, settle_rotation, with_game
from tourney.formats.structures.lines import Line, lines_of
from tourney.formats.structures.mixed_sheets import in_turn
from tourney.formats.structures.remarks import (
    USUAL_BREAK_MINUTES,
    breaks_placed,
    remarks_in,
    with_breaks,
)
from tourney.formats.structures.row_contents import (
    bets_of,
    blinds_of,
    break_note,
    break_remark,
    is_aside,
    is_blank,
    remark_in,
)
from tourney.formats.structures.sheet import Sheet
from tourney.formats.tables import TextRow
from tourney.text import _
from tourney.text.names import search_key

_USUAL_LEVEL_MINUTES = 20


@dataclass(frozen=True)
class ReadStructure:
    levels: Structure
    notes: tuple[str, ...] = ()
    """Sentences on what was assumed."""
    faults: tuple[str, ...] = ()
    """For each row that could not be read, a sentence with its number and the cause."""
    account: Account = field(default_factory=Account)
    used: frozenset[str] = frozenset()
    """The texts around the levels that said something of them."""
    untimed: bool = False
    """Nothing gave a length for its levels."""
    rival_length: str = ""
    """The levels took their length from one setting, and this one gives another."""
    games: tuple[Variant, ...] = ()
    """A rotation that turns within the levels, which then hold one of its games."""
    change: GameChange = "level"


def levels_from(layout: Layout) -> ReadStructure:
    return _Reader(layout).read()


class _Reader:
    """Goes down the rows once, as a remark among them may change the levels that follow."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._rotation, lines = settle_rotation(layout, break_rows.with_their_lengths(lines_of(layout)))
        self._sheet = Sheet(layout, lines)
        self._has_break_rows = break_rows.has_break_rows(lines)
        self._unit = settle_lengths(layout, lines)
        outside = [line.text for line in lines if not self._sheet.is_among_levels(line)]
        timed = [heading for heading in layout.headings if length_in(search_key(heading))]
        self._remarks = remarks_in([*layout.titles, *outside, *timed])
        self._game = game_of_sheet(self._sheet, self._remarks, self._rotation)
        self._is_timed = bool(self._remarks.minutes) or any(line["minutes"] for line in self._sheet.staked)
        self._levels: list[Level] = []
        self._assumed = Assumptions()
        self._left_out: list[LeftOut] = []
        self._in_footer = False

    def read(self) -> ReadStructure:
        layout, remarks, staked = self._layout, self._remarks, self._sheet.staked
        faults = []
        for row in layout.above:
            self._leave_out(row)
        for line in self._sheet.lines:
            try:
                self._levels += [_playable(level) for level in self._levels_of(line)]
            except Refused as refusal:
                faults.append(_("Row {row}: {fault}", row=line.row.line, fault=refusal))
        levels = with_breaks(self._levels, remarks, layout.notes)
        if self._rotation.by_level and not any(line["game"] for line in staked):
            levels = in_turn(levels, self._rotation.by_level)
        has_own_lengths = any(line["minutes"] or line["hands"] for line in staked[:1])
        rival_length = ""
        if not has_own_lengths and not length_in(search_key(layout.table.title)):
            rival_length = remarks.rival_length
        return ReadStructure(
            tuple(levels),
            notes=(*layout.notes, *self._assumed.notes()),
            used=frozenset(remarks.used),
            faults=tuple(faults),
            account=Account(
                (layout.table,), 0, tuple(layout.roles), tuple(self._left_out), tuple(layout.doubts)
            ),
            untimed=not (has_own_lengths or remarks.minutes or remarks.minutes_by_level or remarks.hands),
            rival_length=rival_length,
            games=self._rotation.within_levels,
            change=self._rotation.change,
        )

    def _levels_of(self, line: Line) -> list[Level]:
        is_among = self._sheet.is_among_levels(line)
        places_breaks = not is_among and breaks_placed(line.text)
        if not places_breaks and self._is_break(line):
            return self._own_break(line)
        if self._in_footer or places_breaks or is_aside(line, self._sheet.lines):
            # Prizes or chip counts often stand under the levels.
            self._in_footer = bool(self._levels) and not is_among
            if is_among:
                self._take_remark(line)
            self._leave_out(line.row)
            return []
        if line.fault:
            raise Refused(line.fault)
        for column, cell in enumerate(line.row.cells):
            gave_its_end = line["start"].endswith(f"-{cell}")
            if self._layout.roles[column] == NO_ROLE and not is_blank(cell) and not gave_its_end:
                self._left_out.append(LeftOut(line.row.line, column, cell))
        return [self._level(line), *self._break_after(line)]

    def _take_remark(self, line: Line) -> None:
        """Among the levels, it may change the game, the length or the ante of those that follow."""
        said, remarks = remarks_in([line.text]), self._remarks
        if len(said.games) == 1:
            self._game = next(iter(said.games))
        remarks.minutes = said.minutes or self._length_on_day(line) or remarks.minutes
        remarks.minutes_by_level |= said.minutes_by_level
        remarks.ante = said.ante or remarks.ante
        if said.ante and re.search("(?i)begin|start", line.text):
            remarks.ante_from = said.ante_from or self._next_number()
        remarks.used |= said.used

    def _take_length_in(self, text: str) -> None:
        """A note on a level or a break may set the length from there on."""
        self._remarks.minutes = remarks_in([text]).set_minutes or self._remarks.minutes

    def _length_on_day(self, line: Line) -> Fraction | None:
        day = re.search(r"(end of )?\bday (\d)(\w? ends?\b)?", search_key(line.text))
        if not day:
            return None
        return self._remarks.minutes_by_day.get(int(day[2]) + bool(day[1] or day[3]))

    def _leave_out(self, row: TextRow) -> None:
        if " ".join(row.filled) not in self._remarks.used:
            self._left_out += [LeftOut(row.line, n, cell) for n, cell in enumerate(row.cells) if cell]

    def _is_break(self, line: Line) -> bool:
        said = break_rows.said_to_be_break(line, self._sheet, has_begun=bool(self._levels))
        if said is not None:
            return said
        if not break_rows.is_unnamed_break(line, self._sheet) or self._is_total(line):
            return False
        self._assumed.add(line, Assumption.BARE_LENGTH)
        return True

    def _is_total(self, line: Line) -> bool:
        """Under the levels, a length as long as all of them together."""
        played = [level.minutes for level in self._levels if not level.is_break]
        if len(played) < 2 or self._sheet.is_among_levels(line):
            return False
        length = break_rows.break_length(line, self._unit, self._levels) or 0
        in_hours = minute_of_day(line["minutes"])  # here `4:40` is no four minutes
        return length >= sum(played) or in_hours == sum(level.minutes for level in self._levels)

    def _own_break(self, line: Line) -> list[Level]:
        minutes = break_rows.break_length(line, self._unit, self._levels)
        if minutes == 0 and not self._levels:
            return []  # a clock's row for the time before play
        if line.is_text:
            self._take_length_in(words.BREAK.split(search_key(line.text))[-1])
        note = break_note(line)
        if not note and not self._layout.table.has_keys:
            note = break_remark(line)
        return [self._break(line, minutes, note)]

    def _break(self, line: Line, minutes: Fraction | None, note: str = "") -> Level:
        if minutes is None:
            minutes = self._remarks.break_minutes
        if minutes is None:
            self._assumed.add(line, Assumption.BREAK_LENGTH, USUAL_BREAK_MINUTES)
            minutes = Fraction(USUAL_BREAK_MINUTES)
        return Level(self._whole(line, minutes), is_break=True, note=note)

    def _break_after(self, line: Line) -> list[Level]:
        cell = break_rows.announcement(line, self._layout, self._has_break_rows)
        if not cell or break_rows.has_break_rows(self._sheet.after(line)):
            return []
        self._assumed.add(line, Assumption.BREAK_AFTER)
        remark = ""
        if words.BREAK.search(search_key(line["break"])):
            remark = remark_in(line["break"])
        return [self._break(line, break_rows.announced_length(line, cell), remark)]

    def _level(self, line: Line) -> Level:
        small, big, ante = blinds_of(line)
        has_antes = "ante" in line.cells or any(
            each["blinds"].count("/") > 1 for each in self._sheet.staked[-1:]
        )
        if not has_antes and 0 < self._remarks.ante_from <= self._next_number():
            ante = ante or big
        if big and not line["blinds"] and "small_blind" not in line.cells:
            self._assumed.add(line, Assumption.HALF_BLIND)
        if line["small_blind"].isdigit() and not line.cells.keys() & {"big_blind", "blinds"}:
            self._assumed.add(line, Assumption.DOUBLE_BLIND)
        hands = amount_in(re.sub(r"\D+$", "", line["hands"]))
        if not (hands or self._is_timed):
            hands = self._remarks.hands
        minutes = 0
        if line["minutes"] or not hands:
            minutes = self._minutes(line)
        small_bet, big_bet = bets_of(line)
        level = Level(
            minutes,
            small,
            big,
            ante,
            note=line["note"],
            bring_in=amount_in(line["bring_in"]),
            small_bet=small_bet,
            big_bet=big_bet,
            button_blind=amount_in(line["button_blind"]),
            hands=hands,
        )
        level = with_game(level, line, self._game, self._remarks, self._assumed)
        if small_bet and not (big or level.is_stud or level.button_blind):
            self._assumed.add(line, Assumption.BLINDS_FROM_BETS)
            level = replace(level, small_blind=small_bet // 2, big_blind=small_bet)
        kind = ante_kind_of(line, ante, level.big_blind, self._remarks.ante, self._assumed)
        return replace(level, ante_kind=kind)

    def _next_number(self) -> int:
        return 1 + sum(not level.is_break for level in self._levels)

    def _minutes(self, line: Line) -> int:
        endless = line in self._sheet.staked[-1:] and self._levels and not re.search("[1-9]", line["minutes"])
        if line["minutes"] and not endless:
            return self._whole(line, minutes_in(line["minutes"], self._unit))
        if line["note"] and not words.BREAK.search(search_key(line["note"])):
            self._take_length_in(line["note"])
        stated = self._remarks.minutes_by_level.get(self._next_number()) or self._remarks.minutes
        earlier = [level.minutes for level in self._levels if not level.is_break]
        has_default = stated and self._layout.table.has_keys  # a clock's rows give only what differs from it
        if earlier and not has_default and any(each["minutes"] for each in self._sheet.staked):
            self._assumed.add(line, Assumption.SAME_LENGTH)
            return earlier[-1]
        minutes = round(stated or _USUAL_LEVEL_MINUTES)
        self._assumed.add(line, Assumption.LEVEL_LENGTH, minutes)
        return minutes

    def _whole(self, line: Line, minutes: Fraction) -> int:
        if minutes.denominator != 1:
            self._assumed.add(line, Assumption.ROUNDED)
        return int(minutes + Fraction(1, 2))


def _playable(level: Level) -> Level:
    fault = fault_in(level)
    if fault:
        raise Refused(fault)
    if not level.minutes:
        return replace(checked([level])[0], id=0)  # with the minutes that its hands should take
    return level
