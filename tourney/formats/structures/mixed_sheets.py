"""Sheets of mixed games. A level here has one game: they take the levels in turn, or one stands for all."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace as changed
from itertools import chain, cycle

from msgspec.structs import replace

from tourney.cards.game_names import named_game
from tourney.cards.games import GAMES, game_name
from tourney.floor.model import mixed
from tourney.floor.model.settings import GameChange
from tourney.floor.model.structure import MOST_HANDS, Level, Variant
from tourney.formats.structures import words
from tourney.formats.structures.cells import LENGTH, NUMBER, PAIR
from tourney.formats.structures.games_named import games_in
from tourney.formats.structures.lines import Line
from tourney.formats.structures.roles import is_header
from tourney.formats.structures.row_contents import has_blinds, is_blank
from tourney.formats.structures.values import number_in
from tourney.formats.tables import TextRow, TextTable
from tourney.planning.game_names import read_games
from tourney.text import reading_in
from tourney.text.language import ENGLISH
from tourney.text.names import search_key

_MIX = re.compile(r"\b(?:h ?o ?r ?s ?e|t ?o ?r ?s ?e|h ?o ?s ?e|(?:8|eight|9|nine|10|ten) game)\b")
_BESIDE_A_MIX = re.compile(
    r"(?:\d+|#|limit|fixed|mix(?:ed)?|games?|poker|event|tournament|championship|structure|sheet|blinds?"
    r"|night|name|title|\w+day|home|the|our)"
)
_GROUPS = (
    (r"\bstud games|\bboard games", "stud"),
    (r"\bdraw games", "2-7 td"),
    (r"big bet|\bnl ?(?:and )?pl\b|no limit (?:and )?pot limit|pot limit (?:and )?no limit", "nlh, plo"),
    (r"\bflop\b|\b(?:blind|button|limit) games", "lhe"),
)
_LEVEL_MARK = re.compile(rf"(?:{words.LEVEL} ?)?(\d{{1,3}})[.:)]?(?: |$)(?!-? ?(?:7\b|card|min))")
_HEADER = ("Level", "Game", "Ante", "Bring-in", "Blinds", "Limits", "Minutes")
_CHANGE = re.compile(
    r"(?:\bgames? (?:\w+ ){0,2}(?:chang|rotat|switch)|\b(?:chang|switch)\w* games?|\brotat)\w* (?:\w+ ){0,3}?"
    r"(?:(\w+) hands|orbit|round of the table)|(\w+) hands (?:per|of each|each) game|hands per game (\d+)"
)
_COUNTS = {"four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10, "twelve": 12}


def change_stated(texts: Iterable[str]) -> GameChange:
    """`Games change every 8 hands`. With no count, as in `every few hands`, a round is the nearest."""
    for found in filter(None, (_CHANGE.search(words.plain(text[:400])) for text in texts)):
        count = found[1] or found[2] or found[3] or ""
        hands = _COUNTS.get(count) or number_in(count) or 0
        if 0 < hands <= MOST_HANDS:
            return hands
        return "round"
    return "level"


def mix_listed(lines: Sequence[Line]) -> tuple[Variant, ...]:
    """The games of the first level, if it has a row for each."""
    rows = next(iter(_levels_with_rows(lines)), [])
    games = [_games_of(line["game"], _has_bets(line)) for line in rows]
    if len(rows) < 2 or not all(games):
        return ()
    return tuple(dict.fromkeys(chain(*games)))


def mix_named(text: str, has_bets: bool) -> tuple[Variant, ...]:
    """The games of a title such as `$200 HORSE`. The Iron Horse Casino's no-limit sheet has none."""
    plain = words.plain(text)
    found = _MIX.search(plain)
    if not found or not (has_bets or all(map(_BESIDE_A_MIX.fullmatch, _MIX.sub("", plain).split()))):
        return ()
    return read_games(found[0].replace(" ", ""))


def in_turn(levels: Sequence[Level], games: Sequence[Variant]) -> list[Level]:
    """A row may hold the stakes of flop games and of stud together; each game takes its own."""
    turns, values, rows = cycle(games), mixed.values_in_use((), levels), []
    for level in levels:
        if level.is_break:
            rows.append(level)
            continue
        game = next(turns)
        own = replace(level, game=game.game, limit=game.limit)
        if game.is_stud and level.bring_in:
            small, big = level.bets
            own = replace(own, small_blind=0, big_blind=0, small_bet=small, big_bet=big)
            if own.ante:
                own = replace(own, ante_kind="each")
        elif game.is_stud or not level.big_blind:
            own = mixed.in_game(level, game, values)
        elif level.bring_in:
            own = replace(mixed.without_ante(own), bring_in=0)
        if not game.has_bets:
            own = replace(own, small_bet=0, big_bet=0)
        rows.append(own)
    return rows


def _games_of(label: str, is_limit: bool) -> tuple[Variant, ...]:
    """Of `Razz`, `Hold'em / Omaha 8` or `Flop games`."""
    group = next((games for pattern, games in _GROUPS if re.search(pattern, words.plain(label))), "")
    named = [mention.named for mention in games_in(label)]
    whole = named_game(label)
    if whole:
        named = [whole]
    elif group and len(named) < 2:
        return read_games(group)
    games = []
    for each in named:
        limit = each.limit or GAMES[each.game].usual_limit
        if is_limit:
            limit = each.limit or "fixed_limit"
        games.append(Variant(each.game, limit))
    return tuple(games)


def _has_bets(line: Line) -> bool:
    return not all(is_blank(line[role]) for role in ("bets", "small_bet", "big_bet"))


def _levels_with_rows(lines: Sequence[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    number = title = ""
    for line in lines:
        if not has_blinds(line):
            if _LEVEL_MARK.match(search_key(line.text)) and not words.BREAK.search(search_key(line.text)):
                title = line.text
            continue
        mark, title = line["level"] or title, ""
        if mark and mark != number:
            groups.append([])
            number = mark
        if not groups or not line["game"]:
            return []
        groups[-1].append(line)
    return groups


def one_row_a_level(lines: list[Line], mix: Sequence[Variant]) -> list[Line]:
    """Where each level has a row for every game, only the row of the game whose turn it is stays."""
    groups = _levels_with_rows(lines)
    if not groups or 2 * sum(len({line["game"] for line in group}) > 1 for group in groups) <= len(groups):
        return lines
    dropped = {id(line) for line in lines if re.fullmatch(rf"{words.LEVEL} ?\d+:?", search_key(line.text))}
    for turn, group in enumerate(groups):
        offered = [(game, line) for line in group for game in _games_of(line["game"], _has_bets(line))]
        game, kept = None, group[turn % len(group)]
        if len({id(line) for _game, line in offered}) == len(group):
            game, kept = _whose_turn(offered, mix, turn)
        if game:
            with reading_in(ENGLISH):
                kept.cells["game"] = game_name(game.game, game.limit)
            kept.cells["limit"] = game.limit
        for role in ("level", "minutes", "start"):
            kept.cells[role] = kept[role] or group[0][role]
        dropped |= {id(line) for line in group if line is not kept}
    return [line for line in lines if id(line) not in dropped]


def _whose_turn(
    offered: list[tuple[Variant, Line]], mix: Sequence[Variant], turn: int
) -> tuple[Variant, Line]:
    if mix:
        wanted = mix[turn % len(mix)]
        for game, line in sorted(offered, key=lambda each: each[0] != wanted):
            if (game.is_stud, game.has_bets) == (wanted.is_stud, wanted.has_bets):
                return wanted, line
    return offered[turn % len(offered)]


def in_columns(table: TextTable) -> TextTable | None:
    """Text copied from a PDF has lost its empty cells, so each row's game says what its numbers are."""
    texts = [" ".join(row.filled) for row in table.rows]
    if table.has_keys or not re.search(r"(?i)stud|razz|flop", " ".join(texts)):
        return None
    cells = [_stakes(text) for text in texts]
    games = [row[1] for row in cells if row]
    if len(games) < 3 or len(set(games)) < 2:
        return None
    first = next(n for n, row in enumerate(cells) if row)
    while first and _LEVEL_MARK.match(search_key(texts[first - 1])):
        first -= 1
    rows = [
        TextRow(row.line, own or (text,)) for row, text, own in zip(table.rows, texts, cells, strict=True)
    ]
    if any(len(row.cells) == 1 and len(PAIR.findall(row[0])) > 1 for row in rows[first:]):
        return None
    above = [row for row in rows[:first] if not is_header(row[0].split())]
    return changed(table, rows=(*above, TextRow(0, _HEADER), *rows[first:]), separator="")


def _stakes(text: str) -> tuple[str, ...]:
    """Under `_HEADER`, or nothing unless the numbers fit the game in only one way."""
    text = re.sub(r"[$€£]", "", search_key(text[:300]))
    level, length = _LEVEL_MARK.match(text), LENGTH.search(text)
    number = minutes = ""
    if length:
        minutes, text = length[0], text.replace(length[0], " ")
    if level:
        number, text = level[1], text[level.end() :]
    parts = re.fullmatch(r"((?:[^\d]|2-7|\b[57] ?-?card|8\b(?![,.]\d))+?)[-–: ]+(\d[-–\d,./k ]*)", text)
    if not parts or not _games_of(parts[1], False):
        return ()
    label, texts = parts[1], re.findall(NUMBER, parts[2])
    if texts[0] == "8":  # as in Stud 8
        label = f"{label} {texts.pop(0)}"
    amounts = [number_in(each) or 0 for each in texts]
    game = next(iter(_games_of(label, False)), Variant())
    last_two = "/".join(texts[-2:])
    ends_in_bets = len(amounts) > 3 and amounts[-1] == 2 * amounts[-2]
    if game.is_stud and ends_in_bets and amounts[2:-2] in ([], amounts[-2:-1]):
        return (number, label, texts[0], texts[1], "", last_two, minutes)
    if game.is_stud:
        return ()
    if ends_in_bets and len(amounts) == 4 and amounts[1] == amounts[2]:
        return (number, label, "", "", "/".join(texts[:2]), last_two, minutes)
    pair = PAIR.search(parts[2])
    if pair and not game.has_bets and len(re.findall(NUMBER, pair[0])) == 2 and len(amounts) < 4:
        ante = "".join(re.findall(NUMBER, parts[2].replace(pair[0], " ")))
        return (number, label, ante, "", pair[0], "", minutes)
    return ()
