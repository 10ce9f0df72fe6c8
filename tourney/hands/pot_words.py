"""What a pot is called, and who won it."""

from typing import NamedTuple

from tourney.cards.reading import describe_all
from tourney.hands import showdown
from tourney.hands.hand import Hand
from tourney.hands.state import State
from tourney.text import Message, listed


class _PotWords(NamedTuple):
    question: Message
    title: Message
    unopposed: Message
    won: Message
    won_with: Message
    split: Message
    split_with: Message


# Translators: {hand} is the winning hand, such as "a pair of aces".
_WORDS = {
    "only": _PotWords(
        question=Message("Who wins the pot of {chips}?"),
        title=Message("Pot"),
        unopposed=Message("{names} wins the pot of {chips} unopposed"),
        won=Message("{names} wins the pot of {chips}"),
        won_with=Message("{names} wins the pot of {chips} with {hand}"),
        split=Message("{names} split the pot of {chips}"),
        split_with=Message("{names} split the pot of {chips} with {hand}"),
    ),
    "main": _PotWords(
        question=Message("Who wins the main pot of {chips}?"),
        title=Message("Main pot"),
        unopposed=Message("{names} wins the main pot of {chips} unopposed"),
        won=Message("{names} wins the main pot of {chips}"),
        won_with=Message("{names} wins the main pot of {chips} with {hand}"),
        split=Message("{names} split the main pot of {chips}"),
        split_with=Message("{names} split the main pot of {chips} with {hand}"),
    ),
    "side": _PotWords(
        question=Message("Who wins the side pot of {chips}?"),
        title=Message("Side pot"),
        unopposed=Message("{names} wins the side pot of {chips} unopposed"),
        won=Message("{names} wins the side pot of {chips}"),
        won_with=Message("{names} wins the side pot of {chips} with {hand}"),
        split=Message("{names} split the side pot of {chips}"),
        split_with=Message("{names} split the side pot of {chips} with {hand}"),
    ),
    "numbered": _PotWords(
        question=Message("Who wins side pot {number} of {chips}?"),
        title=Message("Side pot {number}"),
        unopposed=Message("{names} wins side pot {number} of {chips} unopposed"),
        won=Message("{names} wins side pot {number} of {chips}"),
        won_with=Message("{names} wins side pot {number} of {chips} with {hand}"),
        split=Message("{names} split side pot {number} of {chips}"),
        split_with=Message("{names} split side pot {number} of {chips} with {hand}"),
    ),
}


def _words(number: int, pots: int) -> _PotWords:
    if number == 0 and pots <= 1:
        return _WORDS["only"]
    if number == 0:
        return _WORDS["main"]
    if pots <= 2:
        return _WORDS["side"]
    return _WORDS["numbered"]


def who_wins_pot(hand: Hand, number: int) -> str:
    """`Who wins the main pot of 300?`, for pot 0 of several."""
    question = _words(number, len(hand.pots)).question
    return question.format(number=number, chips=hand.pots[number].amount)


def pot_title(number: int, pots: int) -> str:
    """`Main pot`: a label that stands alone."""
    return _words(number, pots).title.format(number=number)


def pot_result(hand: State, number: int) -> str:
    """`Ana wins the main pot of 300 with a pair of aces`."""
    award = hand.awards[number]
    words = _words(number, len(hand.awards))
    names = listed(map(hand.name, award.shares), most=10)
    slots = {"names": names, "number": number, "chips": hand.chips(award.pot.amount)}
    shared = len(award.shares) > 1
    if award.by == "unopposed":
        return words.unopposed.format(**slots)
    if award.by == "named" and shared:
        return words.split.format(**slots)
    if award.by == "named":
        return words.won.format(**slots)
    worths = showdown.worths(hand)
    descriptions = describe_all([worths[seat] for seat in award.pot.seats])
    winner = next(iter(award.shares))
    best = descriptions[award.pot.seats.index(winner)]
    if shared:
        return words.split_with.format(hand=best, **slots)
    return words.won_with.format(hand=best, **slots)
