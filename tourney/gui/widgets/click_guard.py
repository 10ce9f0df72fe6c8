"""A click that changes what is under the pointer must not let its twin land on what has taken that place."""

import time

REACTION_S = 0.5


class ClickGuard:
    """Shared by buttons that can take each other's place."""

    def __init__(self) -> None:
        self._clicked_at: int | None = None
        self._changed_at: float | None = None

    def note_change(self) -> None:
        """Something else has just come under the pointer, sooner than a hand can react."""
        self._changed_at = time.monotonic()

    def allows(self, event_time: int) -> bool:
        """Goes by the events' own times, as a slow action may keep the second click waiting."""
        if self._clicked_at is not None and 0 <= event_time - self._clicked_at < 1000 * REACTION_S:
            return False
        if self._changed_at is not None and time.monotonic() - self._changed_at < REACTION_S:
            return False
        self._clicked_at = event_time
        return True
