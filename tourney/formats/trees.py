"""The tables in JSON, XML and any data shaped like them: each list at any depth, under its keys."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import prod
from typing import Any
from xml.etree.ElementTree import Element

from tourney.errors import Refused
from tourney.formats.limits import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_DEPTH,
    MOST_TABLES,
    TOO_DEEP,
    TOO_MANY_CELLS,
)
from tourney.formats.safe_xml import local_name, parse_xml
from tourney.formats.tables import TextTable, rows_from
from tourney.text import _

_SCRIPT_PARTS = re.compile(
    r"""("(?:[^"\\\n]|\\.)*+"?)|'([^'\n]*)'|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|,(?=\s*+[\]}])"""
    r"""|\b([A-Za-z_]\w*+)(?=\s*+:)|\b(True|False|None)\b|\b(\d{1,6}(?: ?\* ?\d{1,6}){1,3})\b"""
)
_RANKING = re.compile(
    r"(?i)(?:final_?)?(?:rank(?:ing)?s?|results?|standings|plac(?:e|ement|ing)s|positions|podium|finishers)"
    r"|finish(?:ing)?_?order"
)
_STAKE_KEY = re.compile("(?i)blind|ante|bring|^[sb]b$")
_GAME_KEY = re.compile("(?i)flop|stud|razz|hold|omaha|draw")
_LEVELS_KEY = re.compile("(?i)level|blind|round|structure|schedule|steps")
_RUN_OF_BLINDS = re.compile(r"(?:\s?\d{1,4}/\d{1,4}(?:/\d{1,4})?[,;|\n]){3}")
_MOST_AROUND = 60


def json_tables(text: str) -> list[TextTable]:
    if text.count(",") + text.count("[") > MOST_CELLS:
        raise Refused(TOO_MANY_CELLS.format(most=MOST_CELLS))
    try:
        return tables_of(_parsed(text))
    except RecursionError as error:
        raise Refused(TOO_DEEP.format(most=MOST_DEPTH)) from error
    except ValueError as error:
        raise Refused(_("That is not valid JSON: {cause}.", cause=error)) from error


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, object_hook=_record_of)
    except ValueError:
        # As a script writes it, or with one object on each line.
        strict = _SCRIPT_PARTS.sub(_as_json, text).rstrip("; \t\n")
        for attempt in (strict, "[" + re.sub(r"\},? *\n\s*\{", "},{", strict) + "]"):
            with suppress(ValueError):
                return json.loads(attempt, object_hook=_record_of)
        raise


def _record_of(record: dict[str, Any]) -> dict[str, Any]:
    """A browser's storage keeps JSON as a text inside JSON."""
    for key, value in record.items():
        if isinstance(value, str) and re.match(r'\[\s*[\[{]|\{\s*"', value):
            with suppress(ValueError):
                record[key] = json.loads(value, object_hook=_record_of)
    return _with_places(record)


def _with_places(record: dict[str, Any]) -> dict[str, Any]:
    """`"ranking": ["Ana", "Bo"]` gives the places by its order alone."""
    for key, names in record.items():
        if not isinstance(names, list) or not _RANKING.fullmatch(key):
            continue
        are_names = all(
            isinstance(name, str) and not re.match(r"\W*\d|.*[ :(]\W?\d", name[:80]) for name in names
        )
        if are_names and len(set(names)) == len(names):
            record[key] = [{"place": place, "name": name} for place, name in enumerate(names, 1)]
    return record


def _as_json(part: re.Match[str]) -> str:
    if part[2] is not None or part[3]:
        return json.dumps(part[2] or part[3] or "")
    if part[4]:
        return part[4].lower().replace("none", "null")
    if part[5]:
        return str(prod(map(int, part[5].split("*"))))
    return part[1] or ""


def xml_tables(text: str) -> list[TextTable]:
    root = parse_xml(text.strip())
    if local_name(root.tag) == "Workbook":
        return [_excel_sheet(sheet) for sheet in root.iterfind("{*}Worksheet")]
    return tables_of({local_name(root.tag): _tree(root)})


def _excel_sheet(sheet: Element) -> TextTable:
    """Excel's "XML Spreadsheet"."""
    return TextTable(rows_from(enumerate(map(_excel_row, sheet.iterfind("{*}Table/{*}Row")), 1)))


def _excel_row(row: Element) -> list[str]:
    cells: list[str] = []
    for cell in row:
        index = _attributes(cell).get("Index", "")
        if re.fullmatch("[0-9]{1,3}", index):
            cells += [""] * (int(index) - 1 - len(cells))
        cells.append("".join(cell.itertext()))
    return cells


def _attributes(element: Element) -> dict[str, Any]:
    return {local_name(key): value for key, value in element.attrib.items()}


def _tree(element: Element) -> Any:
    """As JSON would have it. Where the children repeat they are one list, so that their order is kept."""
    tree, text = _attributes(element), (element.text or "").strip()
    if tree.get("nil") == "true":
        return ""
    if not len(element):
        if tree and text:
            return {**tree, "value": text}
        return tree or text
    children = [(local_name(child.tag), _tree(child)) for child in element]
    if local_name(element.tag) == "dict" and children[0][0] == "key":  # Apple's property list
        pairs = zip(children[::2], children[1::2], strict=False)
        return {str(key): value or tag for (_tag, key), (tag, value) in pairs}
    children = [_under_its_name(tag, child) for tag, child in children]
    counts = Counter(tag for tag, _child in children)
    listed = [n for n, (tag, _child) in enumerate(children) if counts[tag] > 1]
    if not listed and len(children) == 1 and local_name(element.tag).startswith(children[0][0]):
        listed = [0]  # <levels> with one <level>
    if not listed:
        return tree | dict(children)
    first, last = listed[0], listed[-1]
    records = [child for _tag, child in children[first : last + 1] if isinstance(child, dict)]
    keys = {key for record in records for key in record}
    while last + 1 < len(children) and (
        _is_like(children[last + 1][1], keys) or children[last + 1][0].lower() == "break"
    ):
        last += 1
    while first and _is_like(children[first - 1][1], keys):
        first -= 1
    items = children[first : last + 1]
    tree |= dict(children[:first] + children[last + 1 :])
    if len({tag for tag, _child in items}) == 1:
        return tree | {items[0][0]: [child for _tag, child in items]}
    return tree | {"": [{"type": tag, **_record(child)} for tag, child in items]}


def _under_its_name(tag: str, child: Any) -> tuple[str, Any]:
    """`<integer name="minutes">15</integer>` as `<minutes>15</minutes>`."""
    is_setting = tag in ("integer", "string", "property", "param", "setting", "entry", "field", "add")
    if is_setting and isinstance(child, dict) and child.keys() in ({"name", "value"}, {"key", "value"}):
        return str(child.get("name") or child.get("key")), child["value"]
    return tag, child


def _is_like(child: Any, keys: set[str]) -> bool:
    return isinstance(child, dict) and bool(child) and 2 * len(keys & child.keys()) >= len(child)


def _record(item: Any) -> dict[str, Any]:
    if isinstance(item, dict):
        return item
    if isinstance(item, list):
        return {str(n): each for n, each in enumerate(item, 1)}
    return {"value": item}


def tables_of(tree: Any) -> list[TextTable]:
    tables, cells = [], 0
    for table in islice(_walk(tree, "", (), 0), MOST_TABLES):
        tables.append(table)
        cells += sum(len(row.cells) for row in table.rows)
        if cells > MOST_CELLS:
            raise Refused(TOO_MANY_CELLS.format(most=MOST_CELLS))
    return tables


def _walk(node: Any, title: str, around: tuple[str, ...], depth: int) -> Iterator[TextTable]:
    if depth > MOST_DEPTH:
        raise Refused(TOO_DEEP.format(most=MOST_DEPTH))
    if isinstance(node, str) and _RUN_OF_BLINDS.match(node):
        yield _table(re.split(r"[;|\n]|,(?!000|[1-9]00\b(?!/))", node), title, around)
    elif isinstance(node, list) and node:
        node = [row for number, item in enumerate(node, 1) for row in _a_row_a_game(item, number)]
        gaps = tuple(number for number, item in enumerate(node, 1) if item in (None, {}, []))
        yield replace(_table(node, title, around), gaps=gaps)
        for item in node:
            if _holds_table(item):
                yield from _walk(item, title, around, depth + 1)
    elif isinstance(node, dict):
        records = _as_records(node)
        if records:
            own = [f"{key}: {value}" for key, value in node.items() if isinstance(value, str | int | float)]
            yield _table(records, title, (*(fact[:200] for fact in own), *around)[:_MOST_AROUND])
        facts = (f"{key}: {value}" for key, value in _flat(_shared(node, depth), "", depth) if value)
        around = (*islice(facts, _MOST_AROUND), *around)[:_MOST_AROUND]
        name = _text(node.get("name") or node.get("title"))
        presets = _presets_in(node)
        for key, value in node.items():
            named = (f"key: {key[:80]}",) * (key in presets)
            for table in _walk(value, name or key or title, named + around, depth + 1):
                is_unnamed = named and table.title == table.key
                yield replace(table, key=table.key or key, title=key if is_unnamed else table.title)


def _presets_in(node: dict[str, Any]) -> set[str]:
    """The keys of records side by side that each hold levels under the same key."""
    lists = [
        (key, name)
        for key, value in node.items()
        if isinstance(value, dict)
        for name, each in value.items()
        if isinstance(each, list) and _LEVELS_KEY.search(name)
    ]
    counts = Counter(name for _key, name in lists)
    return {key for key, name in lists if counts[name] > 1}


def _shared(node: dict[str, Any], depth: int) -> dict[str, Any]:
    """Without its presets, as the settings of one say nothing of another."""
    presets = _presets_in(node)
    return {
        key: _shared(value, depth + 1) if isinstance(value, dict) and depth < MOST_DEPTH else value
        for key, value in node.items()
        if key not in presets
    }


def _a_row_a_game(item: Any, number: int) -> list[Any]:
    """A level that nests the stakes of several games, as the rows that a printed sheet has for it."""
    if not isinstance(item, dict):
        return [item]
    groups = {key: each for key, each in item.items() if isinstance(each, dict) and _GAME_KEY.match(key)}
    if len(groups) > 1:  # `flop_games` beside `stud_games`
        item = {key: value for key, value in item.items() if key not in groups} | {"games": groups}
    games = item.get("games")
    if isinstance(games, dict):
        games = [{"game": name, **_record(stakes)} for name, stakes in games.items()]
    if not isinstance(games, list) or not 0 < len(games) <= 30 or len(item) > 30:
        return [item]
    if not all(isinstance(game, dict) and any(map(_STAKE_KEY.search, game)) for game in games):
        return [item]
    shared = {"level": number} | {key: value for key, value in item.items() if key != "games"}
    return [shared | {re.sub("^name$", "game", key): value for key, value in game.items()} for game in games]


def _holds_table(item: Any) -> bool:
    if isinstance(item, list):
        return any(isinstance(each, list | dict) for each in item)
    return isinstance(item, dict) and any(
        _holds_table(value) or (isinstance(value, list) and len(value) > 3) for value in item.values()
    )


def _as_records(node: dict[str, Any]) -> list[dict[str, Any]]:
    """Rows under numbered keys or under names, or columns as lists of one length."""
    if len(node) > 1 and 2 * sum(key[-1:].isdigit() for key in node) > len(node):
        return [{"key": key, **_record(node[key])} for key in _in_order(list(node))]
    records = [value for value in node.values() if isinstance(value, dict) and not _holds_table(value)]
    if 1 < len(records) == len(node) and all(each.keys() == records[0].keys() for each in records):
        if list(records[0])[:2] == ["0", "1"]:  # pandas saves each column under the numbers of its rows
            return [{key: column[row] for key, column in node.items()} for row in _in_order(list(records[0]))]
        return [{"name": key, **value} for key, value in node.items()]
    lists = {key: value for key, value in node.items() if isinstance(value, list) and not _holds_table(value)}
    length = max(map(len, lists.values()), default=0)
    columns = {key: value for key, value in lists.items() if len(value) == length}
    if len(columns) < 2:
        return []
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def _in_order(keys: list[str]) -> list[str]:
    """A database may give `level1`, `level10`, `level2`, and then its settings."""
    numbered = list(filter(None, (re.fullmatch(r"(\D*)([0-9]{1,3})", key) for key in keys)))
    if [key[0] for key in numbered] != keys[: len(numbered)] or len({key[1] for key in numbered}) > 1:
        return keys
    return [key[0] for key in sorted(numbered, key=lambda key: int(key[2]))] + keys[len(numbered) :]


def _table(items: list[Any], title: str, around: tuple[str, ...]) -> TextTable:
    """Rows count from the first item, and the keys are row 0."""
    if sum(isinstance(item, list) for item in items) > len(items) / 2:  # among rows, a record is a remark
        items = [_as_remark(item) if isinstance(item, dict) else item for item in items]
    if not any(isinstance(item, dict) for item in items):
        lines = ([_text(value) for value in _record(item).values()] for item in items)
        return TextTable(rows_from(enumerate(lines, 1)), title=title, around=around)
    records = [dict(_flat(_record(item), "", 0)) for item in items]
    keys = list(dict.fromkeys(key for record in records for key in record))[: MOST_COLUMNS + 1]
    if len(keys) * len(records) > MOST_CELLS:
        raise Refused(TOO_MANY_CELLS.format(most=MOST_CELLS))
    body = [[record.get(key, "") for key in keys] for record in records]
    return TextTable(rows_from(enumerate([keys, *body])), title=title, around=around, has_keys=True)


def _as_remark(record: dict[str, Any]) -> str:
    return " ".join(f"{key} {value}" for key, value in _flat(record, "", 0)).removeprefix("type ")[
        :LONGEST_CELL
    ]


def _flat(record: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > MOST_DEPTH:
        raise Refused(TOO_DEEP.format(most=MOST_DEPTH))
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key[:80]} ", depth + 1)
        else:
            yield prefix + key[:80], _text(value)


def _text(value: Any) -> str:
    if isinstance(value, list) and len(value) <= 3:
        return " / ".join(filter(None, map(_text, value)))[:LONGEST_CELL]
    if value is None or isinstance(value, list | dict):
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value)[:LONGEST_CELL]
