"""Levels as `--json` shows them. Clubs script against these keys."""

from collections.abc import Iterable
from typing import Any

from tourney.floor.model.structure import Level


def levels_json(levels: Iterable[Level]) -> list[dict[str, Any]]:
    """`game`, `limit` and `note` appear only where they differ from no-limit Hold'em without a note."""
    return [_level_json(level) for level in levels]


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
    if level.note:
        fields["note"] = level.note
    return fields
