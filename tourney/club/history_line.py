"""One action of the director, as the history lists it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class HistoryLine:
    id: int
    at: int
    text: str
    override: str
    """The rules that were set aside, and the director's reason."""
    undone: bool
