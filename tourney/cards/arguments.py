"""The rule that settles the usual argument about a showdown, in a sentence."""

from itertools import combinations

from tourney.cards.deck import Cards
from tourney.cards.evaluator import FLUSH, FULL_HOUSE, strength
from tourney.cards.lows import eight_or_better
from tourney.cards.showdown import Side
from tourney.text import _


def rules_that_decide(sides: list[Side], hands: list[Cards], board: Cards) -> list[str]:
    first, rules = sides[0], []
    key = first.ranking.key
    if key == "omaha_high" and _better_with_any_five(sides, hands, board):
        rules.append(_("Exactly two cards from the hand play, with three from the board."))
    if key == "short_deck" and {FLUSH, FULL_HOUSE} <= {worth >> 20 for worth in first.worths}:
        rules.append(_("In short deck a flush beats a full house."))
    if key == "short_deck" and any(_ranks(five) == set("A6789") for five in first.playing):
        rules.append(_("In short deck A-6-7-8-9 is the lowest straight."))
    if key == "deuce_to_seven" and any("A" in _ranks(cards) for cards in hands):
        rules.append(_("In 2-7 the ace is always high, so A-2-3-4-5 is no straight."))
    elif key == "deuce_to_seven":
        rules.append(_("In 2-7 pairs, straights and flushes count against a hand."))
    if key == "ace_to_five":
        rules.append(_("The ace is low, and straights and flushes do not count."))
    if key == "badugi":
        rules.append(_("Only cards of different ranks and suits play: the most cards win, then the lowest."))
    if len(sides) == 2 and not sides[1].winners:
        rules.append(
            _("A low needs five different ranks of eight or lower, so the high takes the whole pot.")
        )
    elif len(sides) == 2 and _is_quartered(*sides):
        rules.append(
            _("Two hands that tie for a half are quartered: that half pays each a quarter of the pot.")
        )
    return rules


def _is_quartered(high: Side, low: Side) -> bool:
    """Two who tie both ways simply split the pot."""
    return high.winners != low.winners and 2 in (len(high.winners), len(low.winners))


def _ranks(cards: Cards) -> set[str]:
    return {card[0] for card in cards}


def _better_with_any_five(sides: list[Side], hands: list[Cards], board: Cards) -> bool:
    """Whether a player who read the cards as in Hold'em would claim more."""
    for place, cards in enumerate(hands):
        for five in combinations(cards + board, 5):
            if strength(five) >> 20 > sides[0].worths[place] >> 20:
                return True
            if len(sides) == 2 and (eight_or_better(five) or 0) > sides[1].worths[place]:
                return True
    return False
