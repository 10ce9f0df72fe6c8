"""The game and limit of each level, going by its row, a title or a rotation."""

import re
from dataclasses import dataclass
from dataclasses import replace as changed

from msgspec.structs import replace

from tourney.cards.game_names import NamedGame, named_game
from tourney.cards.games import GAMES, Limit, game_name, is_no_limit_holdem
from tourney.floor.model.settings import GameChange
from tourney.floor.model.structure import Level, Variant
from tourney.formats.reading import Doubt
from tourney.formats.structures import words
from tourney.formats.structures.assumptions import Assumption, Assumptions
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.games_named import games_in
from tourney.formats.structures.lines import Line
from tourney.formats.structures.mixed_sheets import change_stated, mix_listed, mix_named, one_row_a_level
from tourney.formats.structures.remarks import Remarks
from tourney.formats.structures.roles import role_of
from tourney.formats.structures.row_contents import has_blinds, is_blank
from tourney.formats.structures.sheet import Sheet
from tourney.formats.tables import TextTable
from tourney.planning.game_names import rotation_text
from tourney.text import _

_ONLY_A_LIMIT = re.compile(r"(?:no|pot|fixed)? ?limit|[npf]l")


@dataclass(frozen=True)
class Rotation:
    by_level: tuple[Variant, ...] = ()
    """The games that take the levels in turn, if the rows do not name their own."""
    within_levels: tuple[Variant, ...] = ()
    """The games that turn within each level, which holds the stakes of one of them."""
    change: GameChange = "level"


def settle_rotation(layout: Layout, lines: list[Line]) -> tuple[Rotation, list[Line]]:
    """Also gives the lines with one row for each level, and adds its notes and doubts to the layout."""
    has_bets = bool({"bets", "small_bet", "bring_in"} & set(layout.roles))
    mix = next(filter(None, (mix_named(title, has_bets) for title in layout.titles)), ())
    change = change_stated([*layout.titles, *(line.text for line in lines if not has_blinds(line))])
    games = mix or mix_listed(lines)
    turns_within = change != "level" and bool(games)
    if turns_within:
        mix = (min(games, key=lambda game: game.is_stud),)
    kept = one_row_a_level(lines, mix)
    if turns_within and len({line["game"] for line in kept if has_blinds(line)}) == 1:
        note = _(
            "The levels hold the stakes of {game}. Those of the other games are worked out, not read.",
            game=mix[0].text,
        )
        layout.notes += [rotation_text(games, change), note]
        return Rotation(mix, games, change), kept
    had_several = len(kept) < len(lines)
    if had_several and change != "level":
        layout.doubts.append(several_games_doubt())
    elif had_several:
        layout.notes.append(_("Each level has rows for several games, so the games take the levels in turn."))
    return Rotation(mix), kept


def several_games_doubt() -> Doubt:
    return Doubt(_("Each level has rows for several games, and a level can have only one."))


def with_game_of_file(table: TextTable, name: str) -> TextTable:
    """Stud, Stud Hi-Lo and Razz have the same columns, so only the file's name may tell them apart."""
    games = [mention.named.game for mention in games_in(name)]
    if games not in (["razz"], ["stud_hilo"]):
        return table
    cells = [cell for row in table.rows[:80] for cell in row.cells]
    if any(map(games_in, (*cells, table.title, table.sheet, *table.around))):
        return table
    roles = set(map(role_of, cells))
    if "bring_in" not in roles or roles & {"blinds", "big_blind"}:
        return table
    return changed(table, around=(*table.around, name))


def game_of_sheet(sheet: Sheet, remarks: Remarks, rotation: Rotation) -> NamedGame | None:
    """The one game that the text around the levels names. It adds its notes to the layout."""
    games, roles, notes = remarks.games, set(sheet.layout.roles), sheet.layout.notes
    if rotation.within_levels or ("game" in roles and all(line["game"] for line in sheet.staked)):
        return None
    if rotation.by_level:
        notes.append(rotation_text(rotation.by_level, "level"))
        return None
    if "bring_in" in roles and not {"blinds", "big_blind"} & roles:
        games = {each: text for each, text in games.items() if Variant(each.game).is_stud} or games
    if remarks.mixed or len({each.game for each in games}) > 1:
        text = remarks.mixed or games[max(games, key=lambda each: each.game != "holdem")]
        notes.append(
            _('"{text}" names other games, but not their levels: set those yourself.', text=text[:60])
        )
        return None
    named = max(games, key=lambda each: bool(each.limit), default=None)
    if named and not is_no_limit_holdem(named.game, _limit_of(named, remarks)):
        name = game_name(named.game, _limit_of(named, remarks))
        notes.append(_('The game is {game}, going by "{text}".', game=name, text=games[named][:60]))
    return named


def with_game(
    level: Level, line: Line, usual: NamedGame | None, remarks: Remarks, assumed: Assumptions
) -> Level:
    """`usual` is the game of a row that names none."""
    cell = line["game"]
    named = _game_in_row(line)
    if not named and not is_blank(cell) and not _ONLY_A_LIMIT.fullmatch(words.plain(cell)):
        assumed.add(line, Assumption.OTHER_GAME)
        named = NamedGame("other", None)
        level = replace(level, game_name=cell[:40])
    limit = words.limit_in(line["limit"])
    if not limit and not is_blank(line["limit"]):
        assumed.add(line, Assumption.OTHER_LIMIT)
    named = named or usual or NamedGame("holdem", None)
    has_stud_stakes = level.bring_in and not level.big_blind
    if has_stud_stakes and not cell and GAMES[named.game].forced_bets != "bring_in":
        assumed.add(line, Assumption.STUD)
        named = NamedGame("stud", None)
    limit = limit or named.limit or words.limit_in(cell)
    if not limit and (level.small_bet or level.big_bet):
        limit = "fixed_limit"
    return replace(level, game=named.game, limit=limit or _limit_of(named, remarks))


def _game_in_row(line: Line) -> NamedGame | None:
    """In its own cell, or else in a short note or beside the level's number."""
    cell = line["game"]
    named = named_game(cell)
    mentions = games_in(cell or f"{line['note']} {line['level']}")
    if not named and len(mentions) == 1 and (cell or len(line["note"].split()) < 5):
        return mentions[0].named
    return named


def _limit_of(named: NamedGame, remarks: Remarks) -> Limit:
    return named.limit or remarks.limit or GAMES[named.game].usual_limit
