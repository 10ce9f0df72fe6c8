"""A save is a JavaScript literal. This reads it as data: a call is only its arguments, and nothing runs."""

import re
from decimal import Decimal
from itertools import islice
from typing import Any

from tourney.errors import Refused
from tourney.text import Message, _

DEEPEST = 64
MOST_TOKENS = 1_000_000
KIND = "new"
"""The key that holds the name of a record's constructor."""

_STRING = r""""[^"\\]*+(?:\\.[^"\\]*+)*+"|'[^'\\]*+(?:\\.[^'\\]*+)*+'"""
_TOKEN = re.compile(rf"[\s,]*+({_STRING}|[\w$.+\-]++|.|\Z)", re.DOTALL)
_STRINGS = re.compile(rf"{_STRING}|[\"'].*", re.DOTALL)
_NUMBER = re.compile(r"[+-]?(?:\d{1,25}\.?\d{0,25}|\.\d{1,25})(?:[eE][+-]?\d{1,3})?", re.ASCII)
_NAME = re.compile(r"[A-Za-z_$][\w$.]*")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "b": "", "f": "", "v": "", "0": "", "\n": ""}
_CONSTANTS = {"true": True, "false": False} | dict.fromkeys(
    ("null", "undefined", "NaN", "Infinity", "-Infinity")
)
_MAPS = ("Map", "Map.from", "Hash")

NOT_A_SAVE = Message("It is not a Tournament Director save.")
_CUT_OFF = Message("The save is cut off before its end.")


def parse(text: str) -> dict[str, Any]:
    """The members of the outer record up to `T`. The screen layout after it is only checked to be whole."""
    reader = _Reader(text)
    if not re.match(r"""[\s(]*\{\s*["']?\w+["']?\s*:""", text):
        raise Refused(str(NOT_A_SAVE))
    while reader.take() != "{":
        pass
    members = reader.record(1, last="T")
    rest = _STRINGS.sub("", text[reader.position :])
    if "T" in members and rest.count("}") <= rest.count("{"):
        raise Refused(str(_CUT_OFF))
    return members


class _Reader:
    def __init__(self, text: str) -> None:
        self._tokens = islice(_TOKEN.finditer(text), MOST_TOKENS)
        self._last: re.Match[str] | None = None

    @property
    def position(self) -> int:
        if self._last is None:
            return 0
        return self._last.end()

    def take(self) -> str:
        self._last = found = next(self._tokens, None)
        if found is None:
            raise Refused(_("The save is too large: it can have {most} parts at most.", most=MOST_TOKENS))
        token = found[1]
        if token in ("", '"', "'"):
            raise Refused(str(_CUT_OFF))
        return token

    def record(self, depth: int, last: str | None = None) -> dict[str, Any]:
        members = {}
        while (token := self.take()) != "}":
            key = token
            if token[0] in "\"'":
                key = _unquoted(token)
            if self.take() != ":":
                raise self._damaged()
            members[key] = self._value(self.take(), depth)
            if key == last:
                break
        return members

    def _value(self, token: str, depth: int) -> Any:
        if token[0] in "\"'":
            return _unquoted(token)
        if token in _CONSTANTS:
            return _CONSTANTS[token]
        if _NUMBER.fullmatch(token):
            return Decimal(token)
        if depth >= DEEPEST:
            raise Refused(
                _("The save is nested too deeply: it can have {most} levels at most.", most=DEEPEST)
            )
        if token == "{":
            return self.record(depth + 1)
        if token == "[":
            return self._items("]", depth + 1)
        if token == "new":
            token = self.take()
        return self._call(token, depth + 1)

    def _items(self, end: str, depth: int) -> list[Any]:
        items = []
        while (token := self.take()) != end:
            items.append(self._value(token, depth))
        return items

    def _call(self, name: str, depth: int) -> Any:
        if not _NAME.fullmatch(name) or self.take() != "(":
            raise self._damaged()
        value: Any = self._items(")", depth)
        if len(value) == 1 and name != "Array":
            value = value[0]
        if name in _MAPS and isinstance(value, list):
            return {str(pair[0]): pair[1] for pair in value if isinstance(pair, list) and len(pair) == 2}
        if name not in _MAPS and isinstance(value, dict):
            value[KIND] = name
        return value

    def _damaged(self) -> Refused:
        return Refused(_("The save is damaged near character {position}.", position=self.position))


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) > 1:  # u00e9 or xe9
        return chr(int(code[1:], 16))
    return _ESCAPES.get(code, code)


def _unquoted(token: str) -> str:
    if "\\" not in token:
        return token[1:-1]
    text = _ESCAPE.sub(_unescaped, token[1:-1])
    # An emoji is written as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
