"""The colours that tell the clock's state from a distance."""

from tourney.views.clock_words import in_last_minute
from tourney.views.public_clock import ClockFace
from tourney.views.tv.themes import Theme


def state_colour(clock: ClockFace, theme: Theme) -> str:
    if in_last_minute(clock):
        return theme.urgent
    if clock.phase == "paused":
        return theme.attention
    if clock.level.is_break or clock.phase == "countdown":
        return theme.rest
    return theme.accent


def digits_colour(clock: ClockFace, theme: Theme) -> str:
    if in_last_minute(clock):
        return theme.urgent
    if clock.phase == "paused":
        return theme.quiet
    return theme.text
