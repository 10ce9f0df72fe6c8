"""Understands what players say when they act: `raise to 8,000`, `all-in`, `twelve hundred`, `2.5k`."""

import re
from fractions import Fraction
from typing import NamedTuple

from tourney.errors import Refused
from tourney.text import _

_ACTIONS = {
    "fold": "fold", "check": "check", "call": "call", "pot": "pot", "allin": "all in", "shove": "all in",
    "raise": "raise", "reraise": "raise", "bet": "raise", "make": "raise", "complete": "raise",
}  # fmt: skip
_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split(), 1)}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"k": 1000, "thousand": 1000, "grand": 1000, "m": 10**6, "million": 10**6}
_FILLERS = {"i", "ll", "am", "will", "to", "it", "a", "and", "the", "total", "re", "go"}
_WORD = re.compile(r"[0-9]{1,3}(?:[, ][0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?|[^\W\d]+")


class Words(NamedTuple):
    action: str = ""
    amount: int = 0


def hear(said: str) -> Words:
    """The first action named binds, so "call and raise" is a call; "raise pot" only says how much."""
    words = _WORD.findall(re.sub(r"all\W*in", "allin", re.sub(r"i['’]m\b", "", said[:200].lower())))
    actions = [_ACTIONS[word] for word in words if word in _ACTIONS]
    amount = _amount([word for word in words if word not in _ACTIONS], said)
    if said.strip() and not actions and not amount:
        raise _unclear(said)
    if actions[:1] == ["raise"] and actions[-1] in ("pot", "all in"):
        return Words(actions[-1])
    if actions:
        return Words(actions[0], amount)
    return Words("", amount)


def _amount(words: list[str], said: str) -> int:
    total = part = Fraction()
    for word in words:
        if word[0] in "0123456789":
            # Two figures may be a sum or a change of mind, and "1.500" is not the same everywhere.
            if part or re.fullmatch(r"[0-9]+\.[0-9]{3}", word):
                raise _unclear(said)
            part = Fraction(re.sub("[, ]", "", word))
        elif word in _NUMBERS and _may_follow(part, _NUMBERS[word]):
            part += _NUMBERS[word]
        elif word == "hundred":
            part = (part or Fraction(1)) * 100
        elif word in _SCALES:
            total, part = total + (part or 1) * _SCALES[word], Fraction()
        elif word not in _FILLERS:
            raise _unclear(said)
    if (total + part).denominator != 1:
        raise _unclear(said)
    return int(total + part)


def _may_follow(part: Fraction, number: int) -> bool:
    """Units may follow tens, as in "twenty five"; anything larger needs whole hundreds before it."""
    if number < 10:
        return part % 10 == 0
    return part % 100 == 0


def _unclear(said: str) -> Refused:
    # Translators: {words} are the English words that are understood.
    words = "fold, check, call, bet, raise, pot, all in"
    return Refused(_('"{said}" is not clear: use {words} or an amount.', said=said[:40], words=words))
