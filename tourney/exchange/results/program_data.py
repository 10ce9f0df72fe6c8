"""A program's data about people, reworded as a person would have laid it out: names, not ids or nesting."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tourney.exchange.days import written_in
from tourney.exchange.line_marks import unstyled
from tourney.exchange.name_cells import is_id, is_whole_name
from tourney.exchange.name_headings import heading_words, is_heading, person_role
from tourney.exchange.results import words
from tourney.exchange.results.columns import is_person, is_ranking
from tourney.exchange.results.numbers import number_in
from tourney.formats.finding import Found, Source, find_tables
from tourney.formats.keyed_text import keyed_data
from tourney.formats.source_code import data_in
from tourney.formats.tables import TextRow, TextTable

_LONGEST = 1_000_000
_PEOPLE = re.compile("players?|members?|users?|people|roster|participants|entrants")
_REFERENCE = re.compile("(?:player|member|user)(?: ?u?id)?|winner(?: id)?|uid")
_ORDER = re.compile(
    r"(final )?(rank(ing)?s?|results?|plac(e|ement|ing)s|positions|podium)|finish(ing)? order"
)
_ORDER_OUT = re.compile(r"eliminat(ions|ed)|(elimination|bust|bust ?out|knock ?out) order")
_WRAPPER = re.compile(
    r"(?i)((stats|statistics|results?|totals|profile|user|player|member|person|fields|attributes|data|info"
    r"|details|name) )+"
)
_CENTS = re.compile(r"(.+?) (?:in )?(?:cents?|pence|pennies|minor(?: units)?)")


def plainly(found: Found) -> Found:
    tables = found.tables
    text = found.text.lstrip("\ufeff \n")
    is_json = text.startswith(("{", "["))
    # A script's or a YAML file's lists mean what they would in JSON.
    is_code = tables[0].has_keys and not text.startswith(("<", "---")) and "```" not in text
    if len(text) < _LONGEST and (is_json or is_code):
        with suppress(ValueError, RecursionError):
            tree = json.loads(text) if is_json else keyed_data(text) or data_in(text)
            plain = _reworded(tree, "", dict(_people(tree, "")), in_list=False)
            if tree and (plain != tree or not is_json):
                tables = find_tables(Source(json.dumps(plain))).tables
    return replace(found, tables=tuple(_in_whole_units(_unwrapped(_unstyled(table))) for table in tables))


def _people(node: Any, key: str) -> Iterator[tuple[str, str]]:
    """Each id with its name."""
    if not isinstance(node, dict | list):
        return
    is_of_people = _PEOPLE.fullmatch(heading_words(key))
    for own_key, value in node.items() if isinstance(node, dict) else (("", each) for each in node):
        if not is_of_people:
            yield from _people(value, own_key)
        elif isinstance(value, dict):
            names = [name for label, name in value.items() if person_role(label) == "name"]
            own_id = value.get("id", value.get("_id", value.get("uuid", own_key)))
            if names and isinstance(names[0], str) and own_id != "":
                yield str(own_id), names[0]
        elif isinstance(value, str) and is_id(own_key):
            yield own_key, value


def _reworded(node: Any, key: str, people: dict[str, str], in_list: bool) -> Any:
    label = heading_words(key)
    if isinstance(node, list):
        is_order = _ORDER.fullmatch(label) or _ORDER_OUT.fullmatch(label)
        if is_order and all(isinstance(each, str | int) and str(each) in people for each in node):
            return [people[str(each)] for each in node]
        return [_reworded(each, "", people, in_list=True) for each in node]
    if not isinstance(node, dict):
        is_named = _REFERENCE.fullmatch(label) and not label.endswith("id")
        return people.get(str(node), node) if is_named else node
    if len(node) > 1 and all(isinstance(value, str) and is_person(value) for value in node.values()):
        if _ORDER.fullmatch(label) and all(map(words.place_in, node)):
            return [{"place": place, "name": people.get(name, name)} for place, name in node.items()]
        are_ids = all(map(is_id, node)) or (len(node) > 2 and all(map(is_whole_name, node.values())))
        if (
            are_ids
            and not in_list
            and (not key or _PEOPLE.fullmatch(label))
            and not any(map(words.role_of, node))
        ):
            return [{"id": own_id, "name": name} for own_id, name in node.items()]
    if in_list and _ORDER.fullmatch(label) and all(_is_someones(*each) for each in node.items()):
        return [{"name": people.get(name, name), **record} for name, record in node.items()]
    if not in_list and _is_by_name(node):
        return _by_name(node, key)
    if written_in(key) and any(
        _ORDER.fullmatch(own) or _PEOPLE.fullmatch(own) for own in map(heading_words, node)
    ):
        node = {"date": key} | node  # a night that is filed under its day
    return _with_order({own: _reworded(value, own, people, in_list) for own, value in node.items()})


def _is_someones(key: str, record: Any) -> bool:
    return isinstance(record, dict) and not words.place_in(key) and not words.role_of(key)


def _is_by_name(node: dict[str, Any]) -> bool:
    """`{"Ana": 120, "Bo": 90}`, or each whole name with its aliases."""
    if len(node) < 3 or not all(key[:1].isupper() and is_person(key) for key in node):
        return False
    if any(words.role_of(key) or is_heading(key) for key in node):
        return False
    if all(type(value) in (int, float) for value in node.values()):
        return True
    lists = [value for value in node.values() if isinstance(value, list)]
    aliases = [each for value in lists for each in value]
    are_aliases = all(isinstance(each, str) for each in aliases) and len(set(aliases)) == len(aliases)
    if len(lists) < len(node) or not are_aliases or not all(map(is_whole_name, node)):
        return False
    return 2 * sum(each[:1].islower() for each in aliases) > len(aliases)


def _by_name(node: dict[str, Any], key: str) -> list[dict[str, Any]]:
    figure = key
    if any(isinstance(value, list) for value in node.values()):
        figure = "aliases"
    elif not key or written_in(key) or words.speaks_of_standings(key):
        figure = "place" if is_ranking([words.place_in(str(each)) for each in node.values()]) else "points"
    return [{"name": name, figure: value} for name, value in node.items()]


def _with_order(record: dict[str, Any]) -> dict[str, Any]:
    """Who went out, first to last, beside the winner."""
    winner = record.get("winner")
    for key, names in record.items():
        is_out = _ORDER_OUT.fullmatch(heading_words(key)) and isinstance(names, list)
        if is_out and isinstance(winner, str) and all(isinstance(name, str) for name in names):
            if winner in names[:-1]:
                break
            rest = {own: value for own, value in record.items() if own not in (key, "winner")}
            return rest | {"ranking": [winner, *(name for name in reversed(names) if name != winner)]}
    return record


def _unstyled(table: TextTable) -> TextTable:
    """Markdown's links, emphasis and emoji codes are no part of a name."""
    if table.separator != "|":
        return table

    def plain(cell: str) -> str:
        text = re.sub(r"</?(?:b|i|em|strong)>|:[a-z_]{3,30}:", "", unstyled(cell)).strip()
        return text or cell

    return replace(table, rows=tuple(TextRow(row.line, tuple(map(plain, row.cells))) for row in table.rows))


def _unwrapped(table: TextTable) -> TextTable:
    """`"stats": {"points": 3}` gave the heading "stats points"."""
    if not table.has_keys:
        return table
    header, *rows = table.rows
    headings = list(header.cells)
    for column, heading in enumerate(headings):
        wrapper = _WRAPPER.match(heading)
        inner = heading[wrapper.end() :] if wrapper else ""
        if inner not in headings and not words.role_of(heading) and words.role_of(inner):
            headings[column] = inner
    return replace(table, rows=(TextRow(header.line, tuple(headings)), *rows))


def _in_whole_units(table: TextTable) -> TextTable:
    if not table.rows:
        return table
    header, *rows = table.rows
    headings = {}
    for column, heading in enumerate(header.cells):
        cents = _CENTS.fullmatch(heading_words(re.sub("[()]", " ", heading)))
        if cents and words.role_of(cents[1]) in words.AMOUNTS:
            headings[column] = cents[1]
    if not headings:
        return table

    def whole(column: int, cell: str) -> str:
        number = number_in(cell) if column in headings else None
        return cell if number is None else f"{number / 100:.2f}"

    first = TextRow(header.line, tuple(headings.get(n, cell) for n, cell in enumerate(header.cells)))
    body = (TextRow(row.line, tuple(whole(*each) for each in enumerate(row.cells))) for row in rows)
    return replace(table, rows=(first, *body))
