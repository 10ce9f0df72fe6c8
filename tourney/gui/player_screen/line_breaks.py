"""Breaks text into lines. A word or an address stays whole, and its line is made smaller to fit."""

from textwrap import wrap
from unicodedata import east_asian_width

LONGEST_WORD, LONGEST_ADDRESS = 24, 48


def filled_lines(text: str, letters: int) -> list[str]:
    """Each line takes as many words as fit in `letters`."""
    return wrap(text, letters, break_long_words=_must_break_a_word(text), break_on_hyphens=False)


def even_lines(text: str, count: int) -> list[str]:
    """Up to `count` lines of about equal length."""
    lines = []
    for left in range(count, 1, -1):
        ideal = len(text) // left
        spaces = [at for at, letter in enumerate(text) if letter == " "]
        at = min(spaces, key=lambda at: abs(at - ideal), default=0)
        if len(text) > 24 and _must_break_a_word(text) and (not at or abs(at - ideal) > max(ideal // 2, 12)):
            at = ideal
        lines.append(text[:at].strip())
        text = text[at:].strip()
    return [line for line in (*lines, text) if line]


def _must_break_a_word(text: str) -> bool:
    """Chinese and Japanese have no spaces to break at."""
    too_long = any(map(_is_too_long, text.split()))
    return too_long or any(east_asian_width(letter) == "W" and letter.isalpha() for letter in text)


def _is_too_long(word: str) -> bool:
    if "." in word:
        return len(word) > LONGEST_ADDRESS
    return len(word) > LONGEST_WORD
