"""The words of a command. Quotes protect a name that holds a comma or a keyword."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tourney.errors import Refused
from tourney.text import _

KEYWORDS = ("by", "with", "to", "before", "after", "paid", "owes", "another", "for", "and")

_TOKEN = re.compile(
    r"""
      "(?P<double>(?:[^"]|"")*)"(?=[\s,]|$)
    | [“„«](?P<curly>[^“”»]{0,400})[“”»](?=[\s,]|$)
    | '(?P<single>[^']{0,400})'(?=[\s,]|$)
    | (?P<comma>,)
    | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?=[\s,]|$)  # the commas in 31,000 separate nothing
    | [^\s,]+
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    text: str
    start: int
    end: int
    quoted: bool

    @property
    def word(self) -> str:
        """What it is as a keyword; a quoted token is never one."""
        if self.quoted:
            return ""
        return self.text.lower()


class Phrase:
    def __init__(self, source: str, tokens: Sequence[Token] | None = None) -> None:
        self._source = source
        if tokens is None:
            tokens = [_token(match) for match in _TOKEN.finditer(source)]
        self.tokens = tokens

    def __bool__(self) -> bool:
        return bool(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> "Phrase":
        return Phrase(self._source, self.tokens[part])

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @property
    def text(self) -> str:
        """As typed, without the quotes if they surround all of it."""
        if len(self.tokens) <= 1:
            return "".join(token.text for token in self.tokens)
        return self._source[self.tokens[0].start : self.tokens[-1].end]

    def items(self) -> list["Phrase"]:
        """Split at commas."""
        for token in self.tokens:
            if token.word == '"':
                raise Refused(_("The quote before the end is not closed."))
            if token.word.startswith('"'):
                raise Refused(_("The quote before {word} is not closed.", word=token.text[1:40]))
        commas = [index for index, token in enumerate(self.tokens) if token.word == ","]
        parts = (
            self[start + 1 : end] for start, end in zip([-1, *commas], [*commas, len(self)], strict=True)
        )
        return [part for part in parts if part]

    def around(self, word: str) -> list["Phrase"]:
        """Split wherever the word stands between two others."""
        parts, start = [], 0
        for index, token in enumerate(self.tokens[:-1]):
            if token.word == word and index > start:
                parts.append(self[start:index])
                start = index + 1
        return [*parts, self[start:]]

    def line_with(self, text: str) -> str:
        """All that was typed, with other text in the place of this part."""
        return self._source[: self.tokens[0].start] + text + self._source[self.tokens[-1].end :]

    def split(self, *keywords: str) -> tuple["Phrase", "Phrase | None"]:
        """Around the first of these keywords that follows something; None if there is none."""
        for index, token in enumerate(self.tokens[1:], 1):
            if token.word in keywords and self.tokens[index - 1].word != ",":
                return self[:index], self[index + 1 :]
        return self, None


def quoted(name: str) -> str:
    """The name as it must be typed in a command."""
    if re.search(r"""^['“„«]|[,"]""", name) or any(word in KEYWORDS for word in name.lower().split()):
        return '"' + name.replace('"', '""') + '"'
    return name


def _token(match: re.Match[str]) -> Token:
    if match.lastgroup in (None, "comma"):
        return Token(match[0], match.start(), match.end(), quoted=False)
    return Token(match[match.lastgroup or 0].replace('""', '"'), match.start(), match.end(), quoted=True)
