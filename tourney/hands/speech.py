"""Understands what players say when they act: `raise to 8,000`, `twelve hundred`, `subo a 2.500`, `2k5`."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tourney.errors import Refused
from tourney.hands.spoken_words import ENGLISH_WORDS, OTHER_LANGUAGES, Vocabulary
from tourney.text import _, either
from tourney.text.language import current_language
from tourney.text.names import search_key, tidy
from tourney.text.numbers import number_text

_GROUPED = r"[1-9][0-9]{0,2}(?:(?:[, ][0-9]{3})+|(?:\.[0-9]{3})+)(?![0-9])"
_WORD = re.compile(rf"{_GROUPED}|[0-9]+(?:[.,][0-9]+)?|[^\W\d]+")
_SCALE_FOR_A_POINT = re.compile(r"\b([0-9]+)(k|m|tr)([0-9]{1,3})\b")


class Words(NamedTuple):
    action: str = ""
    amount: int = 0


class _TwoReadings(Refused):
    def __init__(self, said: str, *amounts: Fraction) -> None:
        readings = either(number_text(int(amount)) for amount in sorted(amounts))
        super().__init__(_('"{typed}" could be {names}.', typed=said[:40], names=readings))


def hear(said: str) -> Words:
    """In any language that tourney speaks, whatever the reader's."""
    return _hear(said, _language_of(said))


def calls_then_raises(said: str) -> bool:
    """A string bet in words: `I call your 100 and raise 500`."""
    spoken = _language_of(said)
    actions = _actions(_words(said, spoken), spoken)
    return actions[:1] == ["call"] and not {"raise", "pot", "all in"}.isdisjoint(actions)


def _language_of(said: str) -> Vocabulary:
    """The first in which it is clear, or is one of two amounts."""
    for spoken in (ENGLISH_WORDS, *OTHER_LANGUAGES.values()):
        try:
            _hear(said, spoken)
        except _TwoReadings:
            return spoken
        except Refused:
            continue
        return spoken
    return ENGLISH_WORDS


def _hear(said: str, spoken: Vocabulary) -> Words:
    """The first action named binds, so "call and raise" is a call; "raise pot" only says how much."""
    words = _words(said, spoken)
    actions = _actions(words, spoken)
    if actions[:1] == ["call"]:
        return _call(words, said, spoken)
    amount = _amount(words, said, spoken)
    if said.strip() and not actions and not amount:
        raise _unclear(said)
    if actions[:1] == ["raise"] and actions[-1] in ("pot", "all in"):
        return Words(actions[-1])
    if actions:
        return Words(actions[0], amount)
    return Words("", amount)


def _words(said: str, spoken: Vocabulary) -> list[str]:
    # English keeps the accents, so that "tố" is not taken for "to".
    text = tidy(said[:200]).lower()
    if spoken is not ENGLISH_WORDS:
        text = search_key(text)
    for pattern, word in spoken.phrases.items():
        text = re.sub(pattern, word, text)
    return _WORD.findall(_SCALE_FOR_A_POINT.sub(lambda match: _with_a_point(match, said, spoken), text))


def _with_a_point(match: re.Match[str], said: str, spoken: Vocabulary) -> str:
    """`2k5` and `2k500` are 2,500, but `2k50` may be 2,050."""
    whole, word, decimals = match.groups()
    if word not in spoken.scales:
        return match[0]
    scale = spoken.scales[word]
    amount = Fraction(f"{whole}.{decimals}") * scale
    if len(decimals) == 2 and decimals.endswith("0"):
        raise _TwoReadings(said, amount, Fraction(f"{whole}.0{decimals}") * scale)
    return f" {int(amount)} "


def _actions(words: list[str], spoken: Vocabulary) -> list[str]:
    return [spoken.actions[word] for word in words if word in spoken.actions]


def _call(words: list[str], said: str, spoken: Vocabulary) -> Words:
    """Only the call must be clear: whatever is said after it comes too late."""
    words = [word for word in words if word not in spoken.whose_bet]
    starts = [at for at, word in enumerate(words) if word in spoken.actions]
    end = [*starts, len(words)][1]
    amount = _amount(words[:end], said, spoken)
    with suppress(Refused):
        amount = amount or _amount(words[end:], said, spoken)
    return Words("call", amount)


def _amount(words: list[str], said: str, spoken: Vocabulary) -> int:
    total = part = Fraction()
    unit, scale = 1, 0
    for word, following in pairwise([*words, ""]):
        if word[0] in "0123456789" and not part:  # two figures may be a sum or a change of mind
            part, unit = _figure(word, spoken.scales.get(following, 1), said, spoken), 1
        elif word in spoken.numbers and _may_follow(part, spoken.numbers[word]):
            part, unit = part + spoken.numbers[word], 1
        elif word in spoken.hundred:
            part, unit = (part or Fraction(1)) * 100, 100
        elif word in spoken.half:
            part += Fraction(unit, 2)
        elif word in spoken.scales and (not scale or spoken.scales[word] < scale):
            unit = scale = spoken.scales[word]
            total, part = total + (part or 1) * scale, Fraction()
        elif word not in spoken.fillers and word not in spoken.actions:
            raise _unclear(said)
    if (total + part).denominator != 1:
        raise _unclear(said)
    if spoken.drops_last_scale:
        _refuse_a_dropped_scale(words, total + part, said, spoken)
    return int(total + part)


def _figure(word: str, scale: int, said: str, spoken: Vocabulary) -> Fraction:
    """Chips are whole, so 2.500 is 2,500; only before "k" or "million" can those be decimals."""
    if not re.fullmatch(_GROUPED, word):
        return Fraction(word.replace(",", "."))
    number = Fraction(re.sub("[,. ]", "", word))
    english_comma = spoken is ENGLISH_WORDS and "," in word
    if scale > 1 and re.fullmatch("[0-9]+[.,][0-9]+", word) and not english_comma:
        raise _TwoReadings(said, number * scale, number * scale / 1000)
    return number


def _refuse_a_dropped_scale(words: list[str], amount: Fraction, said: str, spoken: Vocabulary) -> None:
    """In Vietnamese, "hai nghìn năm" is 2,005 to the letter, and 2,500 at most tables."""
    sizes = {**spoken.scales, **dict.fromkeys(spoken.hundred, 100)}
    digits = {**spoken.numbers, **{str(digit): digit for digit in range(1, 10)}}
    scale, last = ["", "", *words][-2:]
    if scale in sizes and digits.get(last, 10) < 10:
        raise _TwoReadings(said, amount, amount + digits[last] * (sizes[scale] // 10 - 1))


def _may_follow(part: Fraction, number: int) -> bool:
    """Units may follow tens, as in "twenty five"; anything larger needs whole hundreds before it."""
    if number < 10:
        return part % 10 == 0
    if number >= 100:
        return not part
    return part % 100 == 0


def readers_vocabulary() -> Vocabulary:
    return OTHER_LANGUAGES.get(current_language().code, ENGLISH_WORDS)


def _unclear(said: str) -> Refused:
    spoken = readers_vocabulary()
    # Translators: {words} are the words that are understood.
    return Refused(
        _('"{said}" is not clear: use {words} or an amount.', said=said[:40], words=spoken.examples)
    )
