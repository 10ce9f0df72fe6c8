"""When late entry, re-entries, rebuys and add-ons close."""

from tourney.floor.model.clock import read
from tourney.floor.model.settings import PurchaseKind, Settings
from tourney.floor.model.state import State
from tourney.floor.model.structure import Structure, row_of_level


def last_level(settings: Settings, kind: PurchaseKind) -> int:
    """The last level of the period. Add-ons follow the rebuys, and those follow late entry."""
    own = settings.offer(kind).until_level
    if own is not None:
        return own
    if kind == "addon":
        return last_level(settings, "rebuy")
    return settings.late_until_level


def last_open_row(settings: Settings, levels: Structure, kind: PurchaseKind) -> int:
    """The last row in which this is sold; -1 if it closes at the start. Only add-ons last through a break."""
    number = last_level(settings, kind)
    if not number:
        return -1
    row = row_of_level(levels, number)
    if row is None:
        return len(levels) - 1
    if kind != "addon":
        return row
    reach = len(levels)
    if settings.addon.until_level is not None:
        reach = min(row + 2, reach)
    return next((later for later in range(row + 1, reach) if levels[later].is_break), row)


def is_open(state: State, now: int, kind: PurchaseKind) -> bool:
    if not state.settings.offer(kind).on:
        return False
    return not state.started or read(state, now).row <= last_open_row(state.settings, state.levels, kind)
