"""Text of keys and values, as JSON would have it: TOML, YAML, INI and Java's properties."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from tourney.formats.limits import MOST_DEPTH
from tourney.formats.source_code import value_in

_LONGEST = 200_000
_PAIR = re.compile(r"""\s*["']?([^\W\d][\w .-]{0,40}?)["']? *[:=] *["']?([^#]*?)["',]*(?: +#.*)?""")
_SECTION = re.compile(r"\s*\[\[?([\w. -]+)\]\]?")
_YAML_KEY = re.compile(r"""["']?(\w[\w .-]{0,40}?)["']? *:(?: +(.*))?""")

_Line = tuple[int, str]
"""How far it is indented, and its text."""


def keyed_data(text: str) -> Any:
    """Nothing if the text is none of these, or holds no records."""
    if len(text) > _LONGEST:
        return None
    lines = [line.rstrip() for line in text.split("\n") if not re.match(r"\s*(?:$|[#;]|---\s*$)", line)]
    if any(len(line) > 1000 for line in lines):
        return None
    return _numbered_properties(lines) or _toml(text) or _sections(lines) or _yaml(lines)


def _toml(text: str) -> dict[str, Any]:
    if "[[" in text or "= [" in text:
        with suppress(ValueError, RecursionError):
            return tomllib.loads(text)
    return {}


def _numbered_properties(lines: list[str]) -> dict[str, Any]:
    """`level.1.small=10`, `SmallBlind1=10` or `Level1=10,20,0,15`."""
    top: dict[str, Any] = {}
    records: dict[str, dict[str, str]] = {}
    for pair in filter(None, (_PAIR.fullmatch(line) for line in lines if len(line) < 200)):
        first = re.fullmatch(r"(\D+\d+)[._](\D+)", pair[1])
        last = re.fullmatch(r"([^\d ]+?)[._]?(\d+)", pair[1]) if "=" in pair[0] else None
        if first:
            records.setdefault(first[1], {})[first[2]] = pair[2]
        elif last:
            records.setdefault(last[2], {})[last[1]] = pair[2]
        else:
            top[pair[1]] = pair[2]
    count = sum(map(len, records.values()))
    is_all_settings = count > 3 and all("=" in line or _SECTION.fullmatch(line) for line in lines)
    if len(records) < 2 or (2 * count < len(lines) and not is_all_settings):
        return {}
    if max(map(len, records.values())) > 1:
        return top | {"": list(records.values())}
    rows = [re.split("[,;|]", value) for record in records.values() for value in record.values()]
    if min(map(len, rows)) < 2 or any("/" in row[0] for row in rows):
        return {}
    return top | {"": rows}


def _sections(lines: list[str]) -> dict[str, Any]:
    """`[Level 1]`, with its keys below."""
    top: dict[str, Any] = {}
    records: list[dict[str, Any]] = []
    for line in lines:
        section, pair = _SECTION.fullmatch(line), _PAIR.fullmatch(line[:200])
        if section:
            records.append({"type": section[1].strip()})
        elif not pair:
            return {}
        elif records:
            records[-1][pair[1]] = pair[2]
        else:
            top[pair[1]] = pair[2]
    are_alike = len({key for record in records for key in record}) <= sum(map(len, records)) - len(records)
    if not (records and are_alike) or sum(map(len, records)) < 3 * len(records):
        return {}
    return top | {"": records}


def _yaml(texts: list[str]) -> Any:
    """The plain part of YAML. Lists of mere lines are left to be read as text."""
    lines: list[_Line] = []
    for text in texts:
        indent, text = len(text) - len(text.lstrip()), re.sub(r" #.*", "", text).strip()
        if re.match("-(?: |$)", text):  # an item is a block of its own
            lines.append((indent + 1, "-"))
            indent, text = indent + len(text) - len(text[1:].lstrip()), text[1:].lstrip()
        if text:
            lines.append((indent, text))
    try:
        tree = _block(lines, 0)
    except ValueError:
        return None
    if _has_records(tree):
        return tree
    return None


def _block(lines: list[_Line], depth: int) -> Any:
    if not lines:
        return None
    if len(lines) == 1 and not _YAML_KEY.fullmatch(lines[0][1]) and lines[0][1] != "-":
        return value_in(lines[0][1])
    if depth > MOST_DEPTH or any(indent < lines[0][0] for indent, _text in lines):
        raise ValueError
    starts = [n for n, (indent, _text) in enumerate(lines) if indent == lines[0][0]]
    entries = [(lines[n][1], lines[n + 1 : end]) for n, end in zip(starts, [*starts[1:], None], strict=True)]
    if all(text == "-" for text, _below in entries):
        return [_block(below, depth + 1) for _text, below in entries]
    record = {}
    for text, below in entries:
        pair = _YAML_KEY.fullmatch(text)
        if not pair or pair[1] in record:
            raise ValueError
        if pair[2]:
            record[pair[1]] = value_in(" ".join([pair[2], *(text for _indent, text in below)]))
        else:
            record[pair[1]] = _block(below, depth + 1)
    return record


def _has_records(tree: Any) -> bool:
    children = tree
    if isinstance(tree, dict):
        children = list(tree.values())
    if not isinstance(children, list):
        return False
    kinds: Any = dict | list if isinstance(tree, list) else dict
    records = [child for child in children if isinstance(child, kinds) and len(child) > 1]
    return len(records) > 1 or any(map(_has_records, children))
