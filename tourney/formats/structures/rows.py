"""Turns a structure's named cells into levels, keeping what was assumed and what could not be read."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from msgspec.structs import replace

from tourney.cards.game_names import NamedGame, named_game
from tourney.cards.games import GAMES, Limit, game_name, is_no_limit_holdem
from tourney.errors import Refused
from tourney.floor.model.settings import GameChange
from tourney.floor.model.structure import (
    Level,
    Structure,
    Variant,
    checked,
    fault_in,
)
from tourney.formats.reading import NO_ROLE, Account, Doubt, LeftOut
from tourney.formats.structures import break_rows, words
from tourney.formats.structures.antes import ante_kind_of
from tourney.formats.structures.assumptions import Assumption, Assumptions
from tourney.formats.structures.cells import amount_in, length_in, minutes_in
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.games_named import games_in
from tourney.formats.structures.lengths import settle_lengths
from tourney.formats.structures.lines import Line, lines_of
from tourney.formats.structures.mixed_sheets import (
    change_stated,
    in_turn,
    mix_listed,
    mix_named,
    one_row_a_level,
)
from tourney.formats.structures.remarks import (
    USUAL_BREAK_MINUTES,
    breaks_placed,
    remarks_in,
    unused_notes,
    with_breaks,
)
from tourney.formats.structures.row_contents import (
    bets_of,
    blinds_of,
    break_note,
    break_remark,
    has_blinds,
    is_aside,
    is_blank,
    is_remark_on_breaks,
    remark_in,
)
from tourney.formats.tables import TextRow
from tourney.planning.game_names import rotation_text
from tourney.text import _
from tourney.text.names import search_key

USUAL_LEVEL_MINUTES = 20


@dataclass(frozen=True)
class ReadStructure:
    levels: Structure
    notes: tuple[str, ...] = ()
    """Sentences on what was assumed."""
    faults: tuple[str, ...] = ()
    """For each row that could not be read, a sentence with its number and the cause."""
    account: Account = field(default_factory=Account)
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
    def __init__(self, layout: Layout) -> None:
        self._layout, self._lines = layout, break_rows.with_their_lengths(lines_of(layout))
        self._levels: list[Level] = []
        self._assumed = Assumptions()
        self._left_out: list[LeftOut] = []
        self._in_footer = False
        self._games: tuple[Variant, ...] = ()
        self._change: GameChange = "level"
        self._mix = self._take_games_in_turn()
        self._staked = [line for line in self._lines if has_blinds(line)]
        self._among = _from_first_to_last(self._lines, self._staked)
        self._has_break_rows = break_rows.has_break_rows(self._lines)
        self._unit = settle_lengths(layout, self._lines)
        table, texts = layout.table, [" ".join(row.filled) for row in layout.above]
        outside = [
            line.text for line in self._lines if not has_blinds(line) and not self._is_among_levels(line)
        ]
        timed = [heading for heading in layout.headings if length_in(search_key(heading))]
        self._remarks = remarks_in([*texts, table.title, table.sheet, *table.around, *outside, *timed])
        self._game = self._game_of_sheet()
        self._is_timed = bool(self._remarks.minutes) or any(line["minutes"] for line in self._staked)

    def read(self) -> ReadStructure:
        faults, layout = [], self._layout
        for row in layout.above:
            self._leave_out(row)
        for line in self._lines:
            try:
                self._levels += [_playable(level) for level in self._levels_of(line)]
            except Refused as refusal:
                faults.append(_("Row {row}: {fault}", row=line.row.line, fault=refusal))
        self._levels = with_breaks(self._levels, self._remarks, layout.notes)
        if self._mix and not any(line["game"] for line in self._staked):
            self._levels = in_turn(self._levels, self._mix)
        account = Account(
            (layout.table,), 0, tuple(layout.roles), tuple(self._left_out), tuple(layout.doubts)
        )
        notes = (*layout.notes, *self._assumed.notes(), *unused_notes(layout.table.around, self._remarks))
        untimed = not any(line["minutes"] or line["hands"] for line in self._staked[:1])
        rival = ""
        if untimed and not length_in(search_key(layout.table.title)):
            rival = self._remarks.rival_length
        untimed = untimed and not (
            self._remarks.minutes or self._remarks.minutes_by_level or self._remarks.hands
        )
        return ReadStructure(
            tuple(self._levels), notes, tuple(faults), account, untimed, rival, self._games, self._change
        )

    def _take_games_in_turn(self) -> tuple[Variant, ...]:
        """Gives the games that the levels take, if the rows do not name their own."""
        layout, table = self._layout, self._layout.table
        titles = [*(" ".join(row.filled) for row in layout.above), table.title, table.sheet, *table.around]
        has_bets = bool({"bets", "small_bet", "bring_in"} & set(layout.roles))
        mix = next(filter(None, (mix_named(title, has_bets) for title in titles)), ())
        change = change_stated([*titles, *(line.text for line in self._lines if not has_blinds(line))])
        games = mix or mix_listed(self._lines)
        if change != "level" and games:
            mix = (min(games, key=lambda game: game.is_stud),)
        lines = one_row_a_level(self._lines, mix)
        had_several, self._lines = len(lines) < len(self._lines), lines
        if change != "level" and games and len({line["game"] for line in lines if has_blinds(line)}) == 1:
            self._games, self._change = games, change
            note = _(
                "The levels hold the stakes of {game}. Those of the other games are worked out, not read.",
                game=mix[0].text,
            )
            layout.notes += [rotation_text(games, change), note]
        elif had_several and change != "level":
            doubt = Doubt(_("Each level has rows for several games, and a level can have only one."))
            layout.doubts.append(doubt)
        elif had_several:
            layout.notes.append(
                _("Each level has rows for several games, so the games take the levels in turn.")
            )
        return mix

    def _is_among_levels(self, line: Line) -> bool:
        return line in self._among

    def _game_of_sheet(self) -> NamedGame | None:
        games, notes = self._remarks.games, self._layout.notes
        if self._games or ("game" in self._layout.roles and all(line["game"] for line in self._staked)):
            return None
        if self._mix:
            notes.append(rotation_text(self._mix, "level"))
            return None
        if "bring_in" in self._layout.roles and not {"blinds", "big_blind"} & set(self._layout.roles):
            games = {each: text for each, text in games.items() if Variant(each.game).is_stud} or games
        named = max(games, key=lambda each: bool(each.limit), default=None)
        several = len({each.game for each in games}) > 1
        if several or self._remarks.mixed:
            text = self._remarks.mixed or games[max(games, key=lambda each: each.game != "holdem")]
            notes.append(
                _('"{text}" names other games, but not their levels: set those yourself.', text=text[:60])
            )
            return None
        if named and not is_no_limit_holdem(named.game, self._limit(named)):
            name = game_name(named.game, self._limit(named))
            notes.append(_('The game is {game}, going by "{text}".', game=name, text=games[named][:60]))
        return named

    def _limit(self, named: NamedGame) -> Limit:
        return named.limit or self._remarks.limit or GAMES[named.game].usual_limit

    def _levels_of(self, line: Line) -> list[Level]:
        placed = breaks_placed(line.text) and not has_blinds(line) and not self._is_among_levels(line)
        if not placed and self._is_break(line):
            minutes = break_rows.break_length(line, self._unit, self._levels)
            if minutes == 0 and not self._levels:
                return []  # a clock's row for the time before play
            if line.is_text:
                after_name = words.BREAK.split(search_key(line.text))[-1]
                self._remarks.minutes = remarks_in([after_name]).set_minutes or self._remarks.minutes
            note = break_note(line)
            if not note and not self._layout.table.has_keys:
                note = break_remark(line)
            return [self._break(line, minutes, note)]
        if self._in_footer or placed or is_aside(line, self._lines):
            # Prizes or chip counts often stand under the levels.
            self._in_footer = bool(self._levels) and not self._is_among_levels(line)
            self._take_remark(line)
            return []
        if line.fault:
            raise Refused(line.fault)
        for column, cell in enumerate(line.row.cells):
            if self._layout.roles[column] == NO_ROLE and not is_blank(cell):
                self._left_out.append(LeftOut(line.row.line, column, cell))
        return [self._level(line), *self._break_after(line)]

    def _take_remark(self, line: Line) -> None:
        """Among the levels, it may change the game or the length of those that follow."""
        if self._is_among_levels(line):
            said = remarks_in([line.text])
            if len(said.games) == 1:
                self._game = next(iter(said.games))
            self._remarks.minutes = said.minutes or self._length_on_day(line) or self._remarks.minutes
            self._remarks.minutes_by_level |= said.minutes_by_level
            self._remarks.ante = said.ante or self._remarks.ante
            if said.ante and re.search("(?i)begin|start", line.text):
                self._remarks.ante_from = said.ante_from or self._next_number()
            self._remarks.used |= said.used
        self._leave_out(line.row)

    def _length_on_day(self, line: Line) -> Fraction | None:
        day = re.search(r"(end of )?\bday (\d)(\w? ends?\b)?", search_key(line.text))
        if not day:
            return None
        return self._remarks.minutes_by_day.get(int(day[2]) + bool(day[1] or day[3]))

    def _leave_out(self, row: TextRow) -> None:
        if " ".join(row.filled) not in self._remarks.used:
            self._left_out += [LeftOut(row.line, n, cell) for n, cell in enumerate(row.cells) if cell]

    def _is_break(self, line: Line) -> bool:
        if words.BREAK.search(search_key(line["type"])):
            return True
        if has_blinds(line):
            return break_rows.is_break_with_blinds(line, self._staked)
        text, is_among = search_key(line.text), self._is_among_levels(line)
        if line.is_text and not is_among and (len(text.split()) > 6 or self._is_footnote(line)):
            return False
        if words.YES.fullmatch(search_key(line["break"])) or break_rows.has_break_length(line):
            return True
        if words.BREAK.search(text):
            if is_among and break_rows.is_named_break(line):
                return True
            if not is_among and self._levels and break_rows.is_small_print(line):
                return False
            if is_among and break_rows.is_break_in_a_sentence(text) and not self._is_beside_break(line):
                return True
            is_remark = is_remark_on_breaks(text) or (line.is_text and self._is_beside_break(line))
            return bool(self._levels or line["minutes"]) and not is_remark
        if words.COLOUR_UP.search(text):
            return break_rows.is_timed_colour_up(line)
        is_pause = is_among and break_rows.is_timed_pause(line)
        if is_pause or break_rows.is_bare_length(line, self._layout.table.has_keys, is_among):
            self._assumed.add(line, Assumption.BARE_LENGTH)
            return True
        return False

    def _is_footnote(self, line: Line) -> bool:
        return line.text.startswith("*") and any("*" in each.text[1:] for each in self._staked)

    def _is_beside_break(self, line: Line) -> bool:
        index = self._lines.index(line)
        beside = [each for each in self._lines[max(index - 1, 0) : index + 2] if each is not line]
        return break_rows.has_break_rows(beside) and not break_rows.is_named_break(line)

    def _break(self, line: Line, minutes: Fraction | None, note: str = "") -> Level:
        if minutes is None:
            minutes = self._remarks.break_minutes
        if minutes is None:
            self._assumed.add(line, Assumption.BREAK_LENGTH, USUAL_BREAK_MINUTES)
            minutes = Fraction(USUAL_BREAK_MINUTES)
        return Level(self._whole(line, minutes), is_break=True, note=note)

    def _break_after(self, line: Line) -> list[Level]:
        cell = break_rows.announcement(line, self._layout, self._has_break_rows)
        index = self._lines.index(line)
        if not cell or break_rows.has_break_rows(self._lines[index + 1 : index + 2]):
            return []
        self._assumed.add(line, Assumption.BREAK_AFTER)
        remark = ""
        if words.BREAK.search(search_key(line["break"])):
            remark = remark_in(line["break"])
        return [self._break(line, break_rows.announced_length(line, cell), remark)]

    def _level(self, line: Line) -> Level:
        small, big, ante = blinds_of(line)
        has_antes = "ante" in line.cells or any(each["blinds"].count("/") > 1 for each in self._staked[-1:])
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
        level = self._with_game(line, level)
        if small_bet and not (big or level.is_stud or level.button_blind):
            self._assumed.add(line, Assumption.BLINDS_FROM_BETS)
            level = replace(level, small_blind=small_bet // 2, big_blind=small_bet)
        kind = ante_kind_of(line, ante, level.big_blind, self._remarks.ante, self._assumed)
        return replace(level, ante_kind=kind)

    def _next_number(self) -> int:
        return 1 + sum(not level.is_break for level in self._levels)

    def _minutes(self, line: Line) -> int:
        endless = line in self._staked[-1:] and self._levels and not re.search("[1-9]", line["minutes"])
        if line["minutes"] and not endless:
            return self._whole(line, minutes_in(line["minutes"], self._unit))
        if line["note"] and not words.BREAK.search(search_key(line["note"])):
            self._remarks.minutes = remarks_in([line["note"]]).set_minutes or self._remarks.minutes
        stated = self._remarks.minutes_by_level.get(self._next_number()) or self._remarks.minutes
        earlier = [level.minutes for level in self._levels if not level.is_break]
        if (
            earlier
            and any(each["minutes"] for each in self._staked)
            and not (stated and self._layout.table.has_keys)
        ):
            self._assumed.add(line, Assumption.SAME_LENGTH)
            return earlier[-1]
        minutes = round(stated or USUAL_LEVEL_MINUTES)
        self._assumed.add(line, Assumption.LEVEL_LENGTH, minutes)
        return minutes

    def _whole(self, line: Line, minutes: Fraction) -> int:
        if minutes.denominator != 1:
            self._assumed.add(line, Assumption.ROUNDED)
        return int(minutes + Fraction(1, 2))

    def _with_game(self, line: Line, level: Level) -> Level:
        cell = line["game"]
        mentions = games_in(cell or f"{line['note']} {line['level']}")
        named = named_game(cell)
        if not named and len(mentions) == 1 and (cell or len(line["note"].split()) < 5):
            named = mentions[0].named
        limit = words.limit_in(line["limit"])
        if (
            not named
            and not is_blank(cell)
            and not re.fullmatch(r"(?:no|pot|fixed)? ?limit|[npf]l", words.plain(cell))
        ):
            self._assumed.add(line, Assumption.OTHER_GAME)
            named, level = NamedGame("other", None), replace(level, game_name=cell[:40])
        if not limit and not is_blank(line["limit"]):
            self._assumed.add(line, Assumption.OTHER_LIMIT)
        named = named or self._game
        if (
            level.bring_in
            and not level.big_blind
            and not (named and GAMES[named.game].forced_bets == "bring_in")
            and not cell
        ):
            self._assumed.add(line, Assumption.STUD)
            named = NamedGame("stud", None)
        named = named or NamedGame("holdem", None)
        limit = limit or named.limit or words.limit_in(cell)
        if not limit and (level.small_bet or level.big_bet):
            limit = "fixed_limit"
        return replace(level, game=named.game, limit=limit or self._limit(named))


def _from_first_to_last(lines: list[Line], staked: list[Line]) -> set[Line]:
    """By order, as the rows of a page in two columns share their numbers."""
    if not staked:
        return set()
    return set(lines[lines.index(staked[0]) : lines.index(staked[-1]) + 1])


def _playable(level: Level) -> Level:
    fault = fault_in(level)
    if fault:
        raise Refused(fault)
    if not level.minutes:
        return replace(checked([level])[0], id=0)  # with the minutes that its hands should take
    return level
