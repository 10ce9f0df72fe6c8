"""The clock for a page. Each row of the structure comes worded, so levels turn without the computer."""

from functools import lru_cache
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.figures.stakes import stakes
from tourney.floor.model.clock import last_row, read
from tourney.floor.model.state import ROOM, State
from tourney.floor.model.structure import Level, Structure, Variant, level_numbers
from tourney.planning.game_names import rotation_text
from tourney.text import Language, current_language, number_text
from tourney.views import clock_words
from tourney.views.clock_words import joined
from tourney.views.public_clock import clock_face
from tourney.views.public_records import names_the_game


class LevelWords(Struct, frozen=True):
    """What shows during one row. On a break, the blinds are those that play resumes at."""

    minutes: int
    is_break: bool
    big_blind: int
    title: str
    blinds: str
    ante_text: str
    game: str
    next: str
    strip: str
    number: str
    """With what follows, its line in the list of levels."""
    listed: str
    listed_detail: str
    length: str
    in_hands: bool
    """Time does not end it."""
    depth_key: str


def clock_parts(state: State, now: int, table: int = ROOM) -> dict[str, Any]:
    """What the head of every page shows. `timer` is how the clock stood at the moment `at`."""
    face, reading = clock_face(state, now), read(state, state.finished_at or now, table)
    settings, hands_left, rotation = state.settings, "", ""
    if settings.games:
        rotation = rotation_text(settings.games, settings.games_change)
    if clock_words.counts_hands(face):
        hands_left = clock_words.hands_text(face.hands_left or 0)
    return {
        "name": state.name,
        "rows": _rows(reading.levels, state.levels, settings.games, settings.draw_rules, current_language()),
        "rotation": rotation,
        "timer": {
            "at": now,
            "phase": face.phase,
            "title": clock_words.phase_title(face.phase),
            "why_stopped": clock_words.why_stopped(face),
            "row": reading.row,
            "remaining": reading.remaining,
            "hands_left": hands_left,
            "progress": reading.progress,
            "next_game": clock_words.next_game_text(face.next_game),
            "starts_at": state.starts_at,
            "registration_open": face.registration_open,
            "registration_closes_s": face.registration_closes_s,
            "called": clock_words.clock_called(face.called_on),
            "called_s": face.called_s,
        },
    }


def depth_key(level: Level) -> str:
    """Levels with the same key measure a stack alike."""
    if level.is_stud:
        return f"bets {level.bets[1]}"
    return str(level.unit)


@lru_cache(maxsize=16)
def _rows(
    levels: Structure, as_set: Structure, games: tuple[Variant, ...], draw_rules: str, _language: Language
) -> tuple[LevelWords, ...]:
    """Where `games` take turns, `levels` are in the game of the moment, and the list is of those `as_set`."""
    levels = levels[: last_row(levels) + 1]
    named = bool(games) or names_the_game(levels)
    rows = []
    for row, number in enumerate(level_numbers(levels)):
        words = _level_words(levels[row:], number, named, draw_rules)
        if games and not words.is_break:
            listed = clock_words.in_any_game(as_set[row], games)
            words = replace(words, listed=listed.posted, listed_detail=listed.aside)
        rows.append(words)
    return tuple(rows)


def _level_words(from_here: Structure, number: int, names_game: bool, draw_rules: str) -> LevelWords:
    row, later = from_here[0], from_here[1:]
    breaks = tuple(takewhile(lambda level: level.is_break, later))
    coming = next((level for level in later if not level.is_break), None)
    level = row
    if row.is_break and coming:
        level = coming
    forced = stakes(level, draw_rules)
    game = clock_words.game(level) if names_game else ""
    title = clock_words.level_title(row, number)
    if row.is_break:
        following = clock_words.after_the_break(number + 1)
        strip = f"{clock_words.next_label()} {forced.brief}"
        rank, listed, detail = "", joined(title, row.note), ""
    else:
        following = clock_words.what_follows(row, coming, sum(each.minutes for each in breaks), draw_rules)
        if coming and not breaks:
            following = f"{clock_words.next_label()} {following}"
        strip = clock_words.with_bets(level, draw_rules)
        rank, listed, detail = number_text(number), forced.posted, joined(forced.aside, game)
    return LevelWords(
        minutes=row.minutes,
        is_break=row.is_break,
        big_blind=level.unit,
        title=title,
        blinds=forced.posted,
        ante_text=forced.detail,
        game=joined(game, row.note),
        next=following,
        strip=strip,
        number=rank,
        listed=listed,
        listed_detail=detail,
        length=clock_words.length_text(row),
        in_hands=bool(row.hands),
        depth_key=depth_key(level),
    )
