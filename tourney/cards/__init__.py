"""Cards, the worth of a hand, and all-in odds. Pure: it knows nothing of bets, players or files."""

from typing import TYPE_CHECKING

from tourney.cards.deck import DECK, UNKNOWN, Card, Cards, parse_cards, pretty, shuffled

if TYPE_CHECKING:
    from tourney.cards.evaluator import best_five, strength
    from tourney.cards.odds import Equity, equity
    from tourney.cards.reading import Verdict, describe, who_wins

__all__ = [
    "DECK",
    "UNKNOWN",
    "Card",
    "Cards",
    "Equity",
    "Verdict",
    "best_five",
    "describe",
    "equity",
    "parse_cards",
    "pretty",
    "shuffled",
    "strength",
    "who_wins",
]


def __getattr__(name: str) -> object:
    # Lazy, so that the clock and the hand engine load without what they never need.
    if name in ("best_five", "strength"):
        import tourney.cards.evaluator as evaluator

        return getattr(evaluator, name)
    if name in ("Equity", "equity"):
        import tourney.cards.odds as odds

        return getattr(odds, name)
    if name in ("Verdict", "describe", "who_wins"):
        import tourney.cards.reading as reading

        return getattr(reading, name)
    raise AttributeError(f"module 'tourney.cards' has no attribute {name!r}")
