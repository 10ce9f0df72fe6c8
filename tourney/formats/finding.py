"""The one way in for every table: finds those in a file or in pasted text, whatever they hold.

    found = find_tables(Source.of_file(path))
    for table in found.tables: ...

A table is a whole sheet, web table or list. `blocks.py` cuts one into its parts, and `reading.py` has what a
reader is told and what it tells.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tourney.errors import Refused
from tourney.formats.blocks import without_margin
from tourney.formats.keyed_text import keyed_data
from tourney.formats.limits import MOST_TABLES
from tourney.formats.source_code import data_in
from tourney.formats.tables import TextTable, parse_table, refuse_long_text, rows_from
from tourney.formats.text_files import decoded, encoding_of, read_bytes
from tourney.text import _

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_CODE_BLOCKS = 20
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:+ \t]{3,}")
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|body|table|tr|br|p|ul|ol|div|pre)[\s/>]", re.IGNORECASE)
_JSON = re.compile(
    r"""\s*(?:(?://[^\n]*\s+){0,20}(?:export )?(?:(?:const|let|var) )?(?:\w+(?:: [\w\[\]]+)? ?= ?)?)"""
    r"""(?=\{|\[\s*(?:[\[{\]"']|//|\d+\s*,))"""
)


@dataclass(frozen=True)
class Source:
    """A file's bytes, or pasted text."""

    content: bytes | str
    name: str = ""

    @classmethod
    def of_file(cls, path: Path) -> "Source":
        return cls(read_bytes(path), path.name)


@dataclass(frozen=True)
class Found:
    tables: tuple[TextTable, ...]
    """At least one, which may have no rows."""
    encoding: str = ""
    """Empty where there is none to choose: in a workbook, or in pasted text."""
    text: str = ""
    """All of it, unless the file is a workbook."""


def find_tables(source: Source, encoding: str = "") -> Found:
    """The content decides the format, since files are often misnamed. An empty `encoding` is worked out."""
    if isinstance(source.content, str):
        return Found(_tidied(_tables_in(source.content)), text=source.content)
    if source.content.startswith(_WORKBOOKS):
        from tourney.formats.workbooks import sheets_in

        sheets = sheets_in(source.content, source.name)
        return Found(_tidied([TextTable(rows_from(lines), sheet=title) for title, lines in sheets]))
    encoding = encoding or encoding_of(source.content)
    text = decoded(source.content, source.name, encoding)
    return Found(_tidied(_tables_in(text)), encoding, text)


def _tidied(tables: list[TextTable]) -> tuple[TextTable, ...]:
    filled = [without_margin(table) for table in tables if table.rows]
    if len(filled) > MOST_TABLES:
        raise Refused(_("A file can have {most} tables at most.", most=MOST_TABLES))
    return tuple(filled) or (TextTable(()),)


def _tables_in(text: str) -> list[TextTable]:
    refuse_long_text(text)
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    from tourney.formats import trees, web_tables

    json = _JSON.match(text[:5000])
    if (json and text.rstrip("; \t\n").endswith(("]", "}"))) or text.lstrip().startswith("{"):
        try:
            return trees.json_tables(text[json.end() if json else 0 :])
        except Refused:
            if not data_in(text):
                raise
    is_markup = text.lstrip().startswith("<") and not text.lstrip().startswith("<?php")
    keyed = not is_markup and (keyed_data(text) or ("```" not in text and data_in(text)))
    if keyed:
        return trees.tables_of(keyed)
    text = web_tables.as_html(text)
    if re.match(r"\s*<[?!a-zA-Z][^@>]*>", text[:5000]):
        if _WEB_PAGE.search(text) and "urn:schemas-microsoft-com:office:spreadsheet" not in text[:2000]:
            return web_tables.html_tables(text)
        return trees.xml_tables(text)
    if re.search(r"(?i)</t[dr]>", text):
        return web_tables.html_tables(text)
    return _with_code_blocks(text)


def _with_code_blocks(text: str) -> list[TextTable]:
    """A README may give its table as JSON or as code between fences, and a post in its front matter."""
    from tourney.formats import trees

    front, rule, post = text.partition(f"\n{text[:4]}")
    if rule in ("\n---\n", "\n+++\n") and keyed_data(front[4:]):
        text = f"```{front}\n```\n{post}"
    pieces = re.sub(r"\A```", "\n```", text).split("\n```", 2 * _MOST_CODE_BLOCKS)
    tables: list[TextTable] = []
    for n in range(1, len(pieces) - 1, 2):
        code = pieces[n].partition("\n")[2]
        json = _JSON.match(code[:5000])
        inside = []
        if json:
            with suppress(Refused):
                inside = trees.json_tables(code[json.end() :])
        inside = inside or trees.tables_of(keyed_data(code) or data_in(code))
        if inside:
            tables += inside
            pieces[n] = "\n" * pieces[n].count("\n")
    return [*tables, *_text_tables("\n```".join(pieces))]


def _text_tables(text: str) -> list[TextTable]:
    """Each Markdown table, then the text around them; or else the text as one table."""
    lines = [_unframed(line) for line in re.sub("[│┃║]", "|", text).split("\n")]
    raw = text.split("\n")
    tables: list[TextTable] = []
    rest, end = list(lines), 0
    for number, line in enumerate(raw):
        if number <= end or len(tables) > MOST_TABLES or not _is_rule(line) or "|" not in raw[number - 1]:
            continue
        above = [each.strip("#*>= ") for each in lines[end : number - 1] if each.strip("#*>=`- ")]
        end = number + 1
        while end < len(raw) and "|" in raw[end]:
            end += 1
        cells = ((n + 1, _plain(lines[n]).split("|")) for n in range(number - 1, end) if n != number)
        tables.append(TextTable(rows_from(cells), "|", title=" ".join(above[-1:]), around=tuple(above[-12:])))
        rest[number - 1 : end] = [""] * (end - number + 1)
    if not tables:
        return [parse_table("\n".join(lines))]
    below = tuple(line for line in lines[end:] if line.strip())[:12]
    tables[-1] = replace(tables[-1], around=tables[-1].around + below)
    prose = rows_from((n, [_plain(line)]) for n, line in enumerate(rest, 1) if line)
    return [*tables, TextTable(prose, is_prose=True)]


def _is_rule(line: str) -> bool:
    return "|" in line and len(line) < 5000 and bool(_MARKDOWN_RULE.fullmatch(line))


def _unframed(line: str) -> str:
    if line and not line.strip("─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬ "):
        return ""
    if line.lstrip().startswith("|"):
        return line.strip()[1:].removesuffix("|")
    return line


def _plain(markdown: str) -> str:
    text = re.sub(r"\*\*|__|`|<br ?/?>|&nbsp;|\[\^\w{1,20}\]|\\(?=\$)", " ", markdown)
    return re.sub(r"(?<![\w*])([*_])(\d[^*_|]{0,20})\1(?!\w)", r"\2", text)
