"""A constant table of words by key."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from tourney.text.messages import Message

Key = TypeVar("Key")


class Labels(Mapping[Key, str]):
    """Reads like a dict of `str`, and words each value when it is looked up."""

    def __init__(self, messages: Mapping[Key, Message]) -> None:
        self._messages = messages

    def __getitem__(self, key: Key) -> str:
        return str(self._messages[key])

    def __iter__(self) -> Iterator[Key]:
        return iter(self._messages)

    def __len__(self) -> int:
        return len(self._messages)

    def __repr__(self) -> str:
        return repr(dict(self))
