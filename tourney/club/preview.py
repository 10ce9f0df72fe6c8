"""What a command would do, for showing before it is carried out."""

from __future__ import annotations

from dataclasses import dataclass

from tourney.errors import Refused


@dataclass(frozen=True)
class Preview:
    """What would happen, leaving out whatever chance decides; or why it would not."""

    text: str
    refusal: Refused | None = None
