"""A tournament's set-up without what was agreed during play, which suits no other night."""

from collections.abc import Iterable

from msgspec.structs import replace

from tourney.floor.model import events as ev
from tourney.floor.model.settings import Setup
from tourney.floor.model.state import State
from tourney.store.tournaments import LogRow


def as_planned(state: State, rows: Iterable[LogRow]) -> Setup:
    """With the first lengths of levels that were cut or stretched, and no bubble's prize that came later."""
    minutes, settings = state.planned_minutes, state.settings
    levels = (replace(each, minutes=minutes.get(each.id, each.minutes)) for each in state.levels)
    if settings.payouts.bubble:
        settings = replace(settings, payouts=replace(settings.payouts, bubble=_bubble_at_the_start(rows)))
    return Setup(settings, tuple(levels))


def _bubble_at_the_start(rows: Iterable[LogRow]) -> int:
    bubble = 0
    for event in (event for row in rows for event in row.events):
        if isinstance(event, ev.Started):
            break
        if isinstance(event, ev.Created | ev.SettingsChanged):
            bubble = event.settings.payouts.bubble
    return bubble
