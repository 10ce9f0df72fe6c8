"""A warning, or hands to miss."""

import re

from msgspec import Struct

from tourney.text import _, ngettext

_FIRST_RELEASE_NOTE = re.compile(r"(?:Warned|Misses (\d+) hands?)(?:: (.*))?")


class Penalty(Struct, frozen=True, omit_defaults=True):
    """As it was given. With no `hands` it is a warning. The director typed the `reason`."""

    hands: int = 0
    reason: str = ""

    @property
    def text(self) -> str:
        if self.hands:
            given = ngettext("Misses {count} hand", "Misses {count} hands", self.hands)
        else:
            given = _("Warned")
        if self.reason:
            return _("{penalty}: {reason}", penalty=given, reason=self.reason)
        return given


def from_note(note: str) -> Penalty | None:
    """The first release stored a penalty as an English sentence."""
    if not note:
        return None
    found = _FIRST_RELEASE_NOTE.fullmatch(note)
    if found is None:
        return Penalty(reason=note)
    return Penalty(int(found[1] or 0), found[2] or "")
