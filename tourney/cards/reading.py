"""Hands in words, and who wins with them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tourney.cards.deck import Cards, check_known, parse_cards
from tourney.cards.evaluator import ACE, FLUSH, STRAIGHT_FLUSH, best_five, strength, unpack
from tourney.errors import Refused
from tourney.text import Message, _

_ONE = (
    Message("two", "card rank"),
    Message("three", "card rank"),
    Message("four", "card rank"),
    Message("five", "card rank"),
    Message("six", "card rank"),
    Message("seven", "card rank"),
    Message("eight", "card rank"),
    Message("nine", "card rank"),
    Message("ten", "card rank"),
    Message("jack", "card rank"),
    Message("queen", "card rank"),
    Message("king", "card rank"),
    Message("ace", "card rank"),
)
_MANY = (
    Message("twos", "card rank"),
    Message("threes", "card rank"),
    Message("fours", "card rank"),
    Message("fives", "card rank"),
    Message("sixes", "card rank"),
    Message("sevens", "card rank"),
    Message("eights", "card rank"),
    Message("nines", "card rank"),
    Message("tens", "card rank"),
    Message("jacks", "card rank"),
    Message("queens", "card rank"),
    Message("kings", "card rank"),
    Message("aces", "card rank"),
)
# For each category: its words, and how many of the five ranks those words settle.
# Translators: {top} is one card's rank, such as "ace"; {first} and {second} are plural, such as "aces".
_WORDS = (
    (Message("{top} high"), 1),
    (Message("a pair of {first}"), 2),
    (Message("two pair, {first} and {second}"), 4),
    (Message("three of a kind, {first}"), 3),
    (Message("a straight, {top} high"), 5),
    (Message("a flush, {top} high"), 1),
    (Message("a full house, {first} full of {second}"), 5),
    (Message("four of a kind, {first}"), 4),
    (Message("a straight flush, {top} high"), 5),
)


def describe(worth: int, against: int | None = None) -> str:
    """`a pair of aces`; with the kicker, if that is what tells it from the hand it is `against`."""
    category, ranks = unpack(worth)
    if (category, ranks[0]) == (STRAIGHT_FLUSH, ACE):
        return _("a royal flush")
    pattern, named = _WORDS[category]
    words = pattern.format(top=_ONE[ranks[0]], first=_MANY[ranks[0]], second=_MANY[ranks[3]])
    if against is None or against == worth:
        return words
    their_category, theirs = unpack(against)
    if (their_category, theirs[:named]) != (category, ranks[:named]):
        return words
    kicker = _ONE[next(mine for mine, other in zip(ranks, theirs, strict=True) if mine != other)]
    if category == FLUSH:
        # Translators: as in "a flush, ace high, with the nine".
        return _("{hand}, with the {rank}", hand=words, rank=kicker)
    # Translators: as in "a pair of aces, king kicker".
    return _("{hand}, {rank} kicker", hand=words, rank=kicker)


def describe_all(worths: Sequence[int]) -> list[str]:
    """Each hand in words: a winner against the runner-up, a loser against the winner."""
    best = max(worths)
    runner_up = max((worth for worth in worths if worth != best), default=None)
    descriptions = []
    for worth in worths:
        if worth == best:
            descriptions.append(describe(worth, runner_up))
        else:
            descriptions.append(describe(worth, best))
    return descriptions


class Verdict(NamedTuple):
    winners: tuple[int, ...]
    """Places in the list of hands, from 0."""
    descriptions: tuple[str, ...]
    best_fives: tuple[Cards, ...]


def read_table(hands: Iterable[str | Iterable[str]], board: str | Iterable[str]) -> tuple[list[Cards], Cards]:
    """Typed hands and board as cards, all known and none twice."""
    held, shared = [parse_cards(hand) for hand in hands], parse_cards(board)
    if not 2 <= len(held) <= 10:
        raise Refused(_("Give 2 to 10 hands to compare, not {count}.", count=len(held)))
    if len(shared) > 5:
        raise Refused(_("A board has five cards at most, not {count}.", count=len(shared)))
    check_known(card for cards in (*held, shared) for card in cards)
    return held, shared


def who_wins(hands: Iterable[str | Iterable[str]], board: str | Iterable[str] = ()) -> Verdict:
    """Compares hands of two cards on a board of three to five, or hands of five cards with no board."""
    held, shared = read_table(hands, board)
    holdem = len(shared) >= 3 and all(len(cards) == 2 for cards in held)
    draw = not shared and all(len(cards) == 5 for cards in held)
    if not (holdem or draw):
        raise Refused(_("Give two cards each and a board of three to five, or five cards each and no board."))
    worths = [strength(cards + shared) for cards in held]
    winners = tuple(place for place, worth in enumerate(worths) if worth == max(worths))
    return Verdict(winners, tuple(describe_all(worths)), tuple(best_five(cards + shared) for cards in held))
