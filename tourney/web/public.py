"""What anyone on the network gets: the view, and enough about the clock to count down without us."""

from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from tourney.cards.games import is_no_limit_holdem
from tourney.club.status import clock_json
from tourney.floor.figures.pool import pool, prizes
from tourney.floor.figures.stakes import antes_only, stakes
from tourney.floor.model.clock import last_row, read
from tourney.floor.model.state import State
from tourney.floor.model.structure import Level, level_numbers
from tourney.formats.structures.level_json import levels_json
from tourney.money.amounts import decimal_string
from tourney.text import ordinal
from tourney.views.public_view import PublicView, clock_face

NO_STATE = {"name": None, "state": None, "clock": None}
_NOT_SENT = ("clock", "levels", "odd_chips", "newcomers", "draw_rules")


def page(state: State, view: PublicView, now: int) -> dict[str, Any]:
    parts = asdict(view) | clock_parts(state, now) | {"prizes": _prize_lines(view)}
    parts["colour_up"] = ". ".join(filter(None, (view.colour_up, view.odd_chips)))
    return {name: part for name, part in parts.items() if name not in _NOT_SENT}


def clock_parts(state: State, now: int) -> dict[str, Any]:
    """What the head of every page shows. `timer` is how the clock stood at the moment `at`."""
    face, reading = clock_face(state, now), read(state, state.finished_at or now)
    levels = state.levels[: last_row(state.levels) + 1]
    mixed = any(not is_no_limit_holdem(level.game, level.limit) for level in levels)
    return {
        "name": state.name,
        "rows": [
            _row(*each, mixed, state.settings.draw_rules)
            for each in zip(levels, level_numbers(levels), strict=True)
        ],
        "timer": {
            "at": now,
            "phase": face.phase,
            "row": reading.row,
            "remaining": reading.remaining,
            "starts_at": state.starts_at,
            "registration_open": face.registration_open,
            "registration_closes_s": face.registration_closes_s,
            "called_on": face.called_on,
            "called_s": face.called_s,
        },
    }


def state_json(state: State, view: PublicView, now: int) -> dict[str, Any]:
    """`GET /api/state`. Clubs script against these keys: add to them, but never rename or drop one."""
    currency = state.settings.currency
    return {
        "name": view.name,
        "state": state.status,
        "currency": currency,
        "clock": clock_json(state, now),
        "levels": levels_json(view.levels),
        "entries": view.entries,
        "rebuys": view.rebuys,
        "addons": view.addons,
        "players_left": view.players_left,
        "chips_in_play": view.chips_in_play,
        "prize_pool": decimal_string(pool(state).prize_pool, currency),
        "prizes": [decimal_string(prize.amount, currency) for prize in prizes(state)],
        "announcement": view.announcement,
        "seating": [
            {"name": state.name_of(entry), "table": seat.table, "seat": seat.number}
            for entry, seat in sorted(state.seats.items(), key=lambda each: each[1])
            if view.seating
        ],
        "results": [{"name": each.name, "place": each.place} for each in view.results],
        "standings": [
            {"name": each.name, "rank": each.rank, "points": each.points} for each in view.standings
        ],
    }


def _row(level: Level, number: int, names_the_game: bool, draw_rules: str) -> dict[str, Any]:
    row = {"minutes": level.minutes, "note": level.note}
    if level.is_break:
        return row
    bets = f" · bets {level.big_blind:,} / {2 * level.big_blind:,}" * (level.limit == "fixed_limit")
    forced = stakes(level, draw_rules)
    return row | {
        "number": number,
        "blinds": forced.posted,
        "big_blind": level.big_blind,
        "ante": 0 if antes_only(level, draw_rules) else level.ante,
        "ante_text": forced.detail,
        "game": level.game_text + bets if names_the_game else "",
    }


def _prize_lines(view: PublicView) -> list[dict[str, str]]:
    """Neighbouring places that pay the same share a line, until somebody wins one."""
    lines = []
    for (amount, won_by), same in groupby(view.prizes, key=lambda prize: (prize.amount, prize.won_by)):
        first, *others = (prize.place for prize in same)
        places = f"{first:,}–{others[-1]:,}" if others and others[-1] != first else ordinal(first)
        lines.append({"places": places, "amount": amount, "won_by": won_by})
    return lines
