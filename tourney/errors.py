"""The ways tourney says no. Any other exception is a bug."""

NO_REASON = "-"
"""Stored as the reason when the director sets a house rule aside and gives none. History words it."""


class Refused(Exception):
    """The request is impossible. The message is one plain sentence, and nothing was changed."""


class NeedsOverride(Refused):
    """The request is against the house rules. It passes when the director gives a reason."""
