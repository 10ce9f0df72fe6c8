"""The lists that a program or a database script spells out, as JSON would have them. Nothing is run."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import prod
from typing import Any

from tourney.errors import Refused
from tourney.formats.limits import MOST_DEPTH, TOO_DEEP

_LONGEST = 200_000
_ADDS = r"\.(?:[aA]dd|push|append|create)"
_LOOKS_LIKE_CODE = re.compile(
    r"(?m)(?:\w|[\]>]) ?= ?(?:new [\w<>\[\]]{0,40}\s{0,20})?(?:[\w.<>!]{0,40}[\[{(])\s{0,200}"
    r"(?:[\[{(]|//|#|\w+ ?[:=(]|new |\.\w|\d+,|[\"'])"
    r"|^<\?php|^export default |(?i:^\s{0,20}insert into )"
    rf"|{_ADDS}\((?:new )?\w{{0,40}}[({{:]"
)
_TOKEN = re.compile(
    r"""(?P<skip>[ \t]+|(?://|#|--(?= ))[^\n]*|/\*(?s:.*?)(?:\*/|\Z))"""
    r"""|(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`\n]*+`)"""
    r"""|(?P<word>-?[\w$]++(?:\.[\w$]++)*+)|(?P<mark>=>|[=!<>]=+|(?s:.))"""
)
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_SETS = ("=", ":", "=>")
_NOTHING = ("null", "none", "nil", "undefined")
_COMMENT_ON_LENGTH = re.compile(r"(?im)^(?://|#) ((?=.{0,80}(?:level|round|blind)).{0,80}\d[ -]?min.{0,40})")
_TIME_UNIT = re.compile(r"(?i)(minutes?|seconds?)\b")


class _Group(list[Any]):
    """The tokens and groups between two brackets."""

    opener = ""


def data_in(code: str) -> dict[str, Any]:
    """Each named value. Nothing unless the text is a program that holds a list."""
    if len(code) > _LONGEST or not _LOOKS_LIKE_CODE.search(code) or not _is_mostly_code(code):
        return {}
    one_line_each = re.sub(r"(?<=[=>)\]])\n[ \t]{0,40}(?=\{)|(?<==)\n", " ", code)
    top = _grouped(re.sub(r"(?m)^#define (\w+) ", r"\1 = ", one_line_each))
    data: dict[str, Any] = {}
    if top:
        _collect(top, data)
    if not any(isinstance(value, list | dict) for value in data.values()):
        return {}
    comment = _COMMENT_ON_LENGTH.search(code)
    if comment:
        data["comment"] = comment[1]
    return data


def _is_mostly_code(text: str) -> bool:
    """As against rules with a formula among them."""
    lines = [line for line in text.split("\n") if re.match(r"\s*+(?!#|//|/?\*|--|$)", line)]
    coded = sum(
        bool(re.search(r"[=;{}()\[\]<>]|[,:]\s*+$|^(?:import|export|from|package) ", line)) for line in lines
    )
    return 4 * coded >= 3 * len(lines)


def value_in(text: str) -> Any:
    """`[25, 50]` or `{small: 25}`; any other text is itself."""
    if text.startswith(("[", "{")):
        times_quoted = re.sub(r"(?<= )\d\d?(?::\d\d){1,2}\b", r'"\g<0>"', text)
        return _value(_grouped(times_quoted), {}) or text
    return text.strip("\"'")


def _grouped(code: str) -> _Group:
    """Empty if a bracket is left open, as in a file that was cut short."""
    stack = [_Group()]
    for found in _TOKEN.finditer(code):
        token = found[0]
        if token in _CLOSERS:
            stack.append(_Group())
            stack[-1].opener = token
            stack[-2].append(stack[-1])
            if len(stack) > MOST_DEPTH:
                raise Refused(TOO_DEEP.format(most=MOST_DEPTH))
        elif token == _CLOSERS.get(stack[-1].opener):
            stack.pop()
        elif not found["skip"]:
            stack[-1].append(token)
    if len(stack) > 1:
        return _Group()
    return stack[0]


def _split(parts: list[Any], marks: tuple[str, ...]) -> Iterator[list[Any]]:
    cuts = [n for n, part in enumerate(parts) if part in marks]
    for before, after in pairwise([-1, *cuts, len(parts)]):
        piece = [part for part in parts[before + 1 : after] if part != "\n"]
        if piece:
            yield piece


def _collect(block: _Group, data: dict[str, Any]) -> None:
    """The statements of a file, a class or a function."""
    for statement in _split(block, (";",)):
        if re.match("(?i)insert into", " ".join(map(str, statement[:2]))):
            _insert(statement, data)
    for statement in _split(block, (";", "\n")):
        first, last = statement[0], statement[-1]
        if "=" in statement[1:-1] and "=>" not in statement:
            cut = statement.index("=")
            names = [part for part in next(_split(statement[:cut], (":",)), []) if isinstance(part, str)]
            _keep(data, "".join(names[-1:]).split(".")[-1], _value(statement[cut + 1 :], data))
        elif not isinstance(last, _Group):
            continue
        elif first in ("return", "export") and len(statement) < 4 and "(" not in _openers(statement[:-1]):
            _keep(data, "", _value([last], data))
        elif len(statement) == 2 and re.search(f"{_ADDS}$", str(first)):
            rows = data.setdefault(f"{str(first).split('.')[-2]} ", [])
            row = _contents(last, data)
            rows.append(row[0] if isinstance(row, list) and len(row) == 1 else row)
        elif last.opener == "{":
            _collect(last, data)
        elif _openers(last[-2:]) == ["(", "{"] or (last[-2:-1] == ["=>"] and _openers(last[-1:]) == ["{"]):
            _collect(last[-1], data)  # a page's script is often all inside `$(function () { ... })`


def _openers(parts: list[Any]) -> list[str]:
    return [part.opener for part in parts if isinstance(part, _Group)]


def _keep(data: dict[str, Any], name: str, value: Any) -> None:
    """A name may be used again for another list. A number that is set again is no setting."""
    if name not in data:
        data[name] = value
    elif isinstance(value, list | dict) and value:
        data[f"{name} {len(data)}x"] = value


def _insert(statement: list[Any], data: dict[str, Any]) -> None:
    cut = next((n for n, part in enumerate(statement) if str(part).lower() == "values"), 0)
    if not cut:
        return
    names = [_value([part], {}) for part in statement[2:cut]]
    columns = next((name for name in names if isinstance(name, list)), [])
    rows = data.setdefault(f"{names[0]} ", []) if names else []
    for piece in _split(statement[cut + 1 :], (",",)):
        row = _value(piece[:1], {})
        if columns and isinstance(row, list):
            row = dict(zip(map(str, columns), row, strict=False))
        rows.append(row)


def _value(parts: list[Any], known: dict[str, Any]) -> Any:
    groups = [part for part in parts if isinstance(part, _Group) and part]
    if not groups or re.match(r"\d", str(parts[-1])) or re.match(r"\d", "".join(map(str, parts[-2:-1]))):
        return _plain([part for part in parts if isinstance(part, str)], known)
    inside = _contents(groups[-1], known)
    name = " ".join(part for part in parts if isinstance(part, str))
    unit = _TIME_UNIT.search(name)
    if unit and isinstance(inside, list) and len(inside) == 1:  # Duration.ofMinutes(15)
        return f"{inside[0]} {unit[1]}"
    if re.search("(?i)break|pause", name):  # Break(10)
        if isinstance(inside, dict):
            return {"type": "break"} | inside
        return {"type": "break", "minutes": next((each for each in inside if isinstance(each, int)), "")}
    return inside


def _contents(group: _Group, known: dict[str, Any]) -> list[Any] | dict[str, Any]:
    items, named = [], {}
    for piece in _split(group, (",",)):
        if len(piece) > 2 and piece[1] in _SETS and isinstance(piece[0], str):
            named[piece[0].strip("\"'`")] = _value(piece[2:], known)
        else:
            items.append(_value(piece, known))
    if named:
        return {str(n): item for n, item in enumerate(items, 1)} | named
    return items


def _plain(tokens: list[str], known: dict[str, Any]) -> Any:
    """A number, a product such as `15 * MINUTE`, or else the text as it stands."""
    factors = [known.get(token, token) for token in tokens[::2]]
    digits = [re.sub(r"(?<=\d)(?:_|[lL]$)", "", str(each)) for each in factors if isinstance(each, str | int)]
    are_numbers = len(digits) == len(factors) and all(re.fullmatch("[0-9]{1,12}", each) for each in digits)
    if 0 < len(tokens) < 8 and set(tokens[1::2]) <= {"*"} and are_numbers:
        return prod(map(int, digits))
    text = " ".join(token.strip("\"'`") for token in tokens)
    if text.lower() in _NOTHING:
        return None
    return re.sub(r"^(\d+)\.(?=min|sec)", r"\1 ", text)
