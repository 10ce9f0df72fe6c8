"""The phrases of one row of the log, as they are stored."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec import Struct, json
from msgspec.structs import replace

from tourney.floor.phrases.facts import Fact, rewritten


class Signature(Struct, frozen=True, array_like=True):
    """The phone that gave an order."""

    role: str
    name: str
    """Of whoever holds it, as typed when its code was made. It may be empty."""
    order: str
    """By this an order that is sent again is known, even after a restart."""

    @property
    def device(self) -> str:
        """What `order` begins with, the same in all the orders of one phone."""
        return self.order.partition("-")[0]


class RowPhrases(Struct, frozen=True, array_like=True, omit_defaults=True):
    line: Fact
    rules: tuple[Fact, ...] = ()
    """The house rules that were set aside."""
    signature: Signature | None = None


def encode(line: Fact, rules: Sequence[Fact] = ()) -> str:
    return _encoded(RowPhrases(line, tuple(rules)))


def with_signature(phrases: str, signature: Signature) -> str:
    """An undo or a redo has no line of its own."""
    row = RowPhrases("")
    if phrases:
        row = decode(phrases)
    return _encoded(replace(row, signature=signature))


def decode(phrases: str) -> RowPhrases:
    return _decoder().decode(phrases)


def rewrite(phrases: str, change: Callable[[Fact], Fact]) -> str:
    """A row may have no phrases."""
    if not phrases:
        return phrases
    row = decode(phrases)
    signature = row.signature
    if signature:
        signature = replace(signature, name=str(change(signature.name)))
    rules = tuple(rewritten(rule, change) for rule in row.rules)
    return _encoded(RowPhrases(rewritten(row.line, change), rules, signature))


def _encoded(row: RowPhrases) -> str:
    if row.signature is None:
        return json.encode((row.line, row.rules)).decode()
    return json.encode(row).decode()


@cache
def _decoder() -> json.Decoder[RowPhrases]:
    return json.Decoder(RowPhrases)
