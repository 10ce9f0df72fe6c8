"""Levels as `--json` shows them. Clubs script against these keys."""

from collections.abc import Iterable
from typing import Any

from tourney.floor.model.structure import Level


def levels_json(levels: Iterable[Level]) -> list[dict[str, Any]]:
    """Beyond the blinds and the ante, a key appears only where it differs from plain no-limit Hold'em."""
    return [_level_json(level) for level in levels]


def full_levels_json(levels: Iterable[Level]) -> list[dict[str, Any]]:
    """Every level has every key but `note`, with null for what does not apply.

    A break has the game of the level before it, so that an Omaha night does not seem to hold Hold'em.
    """
    levels = list(levels)
    played = next((level for level in levels if not level.is_break), None)
    rows = []
    for level in levels:
        if played is None or not level.is_break:
            played = level
        game = {"game": played.game, "limit": played.limit, "game_name": played.game_name or None}
        rows.append(_level_json(level) | _extras(level) | game)
    return rows


def _extras(level: Level) -> dict[str, Any]:
    small_bet, big_bet = level.small_bet, level.big_bet
    if level.has_bets:
        small_bet, big_bet = level.bets
    return {
        "game_name": level.game_name or None,
        "bring_in": level.bring_in or None,
        "small_bet": small_bet or None,
        "big_bet": big_bet or None,
        "button_blind": level.button_blind or None,
        "hands": level.hands or None,
    }


def _level_json(level: Level) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "minutes": level.minutes,
        "break": level.is_break,
        "small_blind": level.small_blind,
        "big_blind": level.big_blind,
        "ante": level.ante,
        "ante_kind": level.ante_kind,
    }
    if level.game != "holdem":
        fields["game"] = level.game
    if level.limit != "no_limit":
        fields["limit"] = level.limit
    fields |= {key: value for key, value in _extras(level).items() if getattr(level, key)}
    if level.note:
        fields["note"] = level.note
    return fields
