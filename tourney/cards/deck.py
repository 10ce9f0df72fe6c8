"""A card is two letters, rank then suit: `As`, `Th`. `??` is a card that nobody has seen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tourney.errors import Refused
from tourney.text import _

if TYPE_CHECKING:
    from random import Random

Card = str
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
UNKNOWN: Card = "??"
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
SPELLINGS = {card: card for card in (*DECK, UNKNOWN)}

# Phones follow a suit with an invisible mark that picks its style.
_TYPED = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", ",;-\ufe0e\ufe0f")
_PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def parse_cards(typed: str | Iterable[str]) -> Cards:
    """Reads `As 10h K♦` in any case, spaced or run together."""
    if not isinstance(typed, str):
        typed = " ".join(typed)
    cards = []
    for word in typed.replace(",", " ").split():
        letters = word.translate(_TYPED).replace("10", "T")
        for at in range(0, len(letters), 2):
            card = letters[at].upper() + letters[at + 1 : at + 2].lower()
            if card not in SPELLINGS:
                raise not_a_card(letters[at : at + 2])
            cards.append(SPELLINGS[card])
    return tuple(cards)


def not_a_card(text: object) -> Refused:
    return Refused(
        _("{text} is not a card: give the rank and then the suit, such as As or Th.", text=repr(text))
    )


def check_known(cards: Iterable[Card]) -> None:
    """Refuses cards that cannot all be face up at once."""
    seen = set()
    for card in cards:
        if card == UNKNOWN:
            raise Refused(_("Every card must be known to compare hands."))
        if card not in SPELLINGS:
            raise not_a_card(card)
        if card in seen:
            raise Refused(_("{card} is there twice, and a deck has only one.", card=card))
        seen.add(card)


def pretty(cards: Iterable[Card]) -> str:
    """`K♠ 10♥ ??`."""
    return " ".join(card[0].replace("T", "10") + _PIPS.get(card[1], "?") for card in cards)


def shuffled(cards: Iterable[Card] = DECK, rng: Random | None = None) -> Cards:
    """The cards in an order drawn from the operating system's randomness, unless `rng` is given."""
    if rng is None:
        from random import SystemRandom

        rng = SystemRandom()
    order = list(cards)
    rng.shuffle(order)
    return tuple(order)
