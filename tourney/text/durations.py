"""Lengths of time in words."""

from tourney.text import _, ngettext


def hours_text(minutes: int) -> str:
    """`45 min`, `4 h` or `4 h 05`."""
    hours, minute = divmod(minutes, 60)
    if not hours:
        return _("{minutes} min", minutes=minute)
    if not minute:
        return _("{hours} h", hours=hours)
    return _("{hours} h {minutes}", hours=hours, minutes=f"{minute:02}")


def span_text(milliseconds: int) -> str:
    """`12 minutes`, `2 hours` or `365 days`."""
    minutes = max(1, round(abs(milliseconds) / 60_000))
    if minutes < 100:
        return ngettext("{count} minute", "{count} minutes", minutes)
    if minutes < 48 * 60:
        return ngettext("{count} hour", "{count} hours", round(minutes / 60))
    return ngettext("{count} day", "{count} days", round(minutes / (24 * 60)))
