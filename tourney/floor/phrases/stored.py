"""The phrases of one row of the log, as they are stored."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec import Struct, json

from tourney.floor.phrases.facts import Fact, rewritten


class RowPhrases(Struct, frozen=True, array_like=True, omit_defaults=True):
    line: Fact
    rules: tuple[Fact, ...] = ()
    """The house rules that were set aside."""


def encode(line: Fact, rules: Sequence[Fact] = ()) -> str:
    return json.encode(RowPhrases(line, tuple(rules))).decode()


def decode(phrases: str) -> RowPhrases:
    return _decoder().decode(phrases)


def rewrite(phrases: str, change: Callable[[Fact], Fact]) -> str:
    """A row may have no phrases."""
    if not phrases:
        return phrases
    row = decode(phrases)
    return encode(rewritten(row.line, change), [rewritten(rule, change) for rule in row.rules])


@cache
def _decoder() -> json.Decoder[RowPhrases]:
    return json.Decoder(RowPhrases)
