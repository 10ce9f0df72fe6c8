"""The tables of a web page. Nothing is fetched or run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from tourney.errors import Refused
from tourney.formats.limits import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_DEPTH,
    MOST_TAGS,
    TOO_DEEP,
    TOO_MANY_CELLS,
    TOO_MANY_TAGS,
)
from tourney.formats.source_code import data_in
from tourney.formats.tables import TextTable, rows_from
from tourney.formats.trees import tables_of

_LINE_ENDS = {"br", "p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "title", "caption", "pre", "dt"}
_NOT_COUNTED = ("sup", "s", "del", "strike")  # their digits mark a footnote, or were struck out
_LONGEST_TAG = 500_000  # an image may be written into one
_LONGEST_LINE = 1_000
_MOST_LINES_IN_A_CELL = 4
_STAKES_IN_SCRIPT = re.compile(r"(?i)blind|\b(?:sb|small)\b.{1,30}\b(?:bb|big)\b")
_WIKI = (
    (r"\[\[(?:[^][|\n]{0,200}\|)?([^][|\n]{0,200})\]\]|'{2,5}", r"\1"),
    (r"^\{\|.*", "<table>"),
    (r"^\|\}", "</table>"),
    (r"^\|\+(.*)", r"<caption>\1</caption>"),
    (r"^\|-.*", "<tr>"),
    (r"(?:^[|!]|\|\||!!)(?:( ?\w{1,20} ?=[^|<>\n]{0,200})\|(?!\|))?", r"<td \1>"),
    (r"^(?=[^<\n])", "<br>"),
)


@dataclass
class _Table:
    above: list[str]
    rows: list[list[str]] = field(default_factory=list)
    cell: list[str] | None = None
    """Its pieces of text, with a line break wherever the page has one."""
    frames: bool = False
    """The open cell holds another table, so it only lays the page out."""
    spans: tuple[int, int] = (1, 1)
    reaching: dict[int, tuple[int, str]] = field(default_factory=dict)
    """By column: the last row that a tall cell covers, and its text."""

    def end_cell(self) -> None:
        if self.cell is None:
            return
        row, (wide, tall) = self.rows[-1], self.spans
        self.fill_from_above()
        text = "\n".join(self.cell_lines())[:_LONGEST_LINE]
        if tall > 1:
            self.reaching[len(row)] = (len(self.rows) + tall - 1, text)
        row += [text, *[""] * (wide - 1)]
        self.cell, self.frames = None, False

    def cell_lines(self) -> list[str]:
        lines = (" ".join(line.split()) for line in "".join(self.cell or ()).split("\n"))
        return [line[:_LONGEST_LINE] for line in lines if line]

    def text_rows(self) -> Iterator[list[str]]:
        """A row may hold whole columns, with a line for each value."""
        for row in self.rows:
            columns = [cell.split("\n") for cell in row]
            heights = {len(lines) for lines in columns}
            if len(heights) == 1 and min(heights) > 3:
                yield from map(list, zip(*columns, strict=True))
            elif len(self.rows) < 4:  # it only lays the page out; its long cells are among the page's lines
                yield [" ".join(lines) if len(lines) <= _MOST_LINES_IN_A_CELL else "" for lines in columns]
            else:
                yield [" ".join(lines) for lines in columns]

    def fill_from_above(self) -> None:
        row = self.rows[-1]
        while self.reaching.get(len(row), (0, ""))[0] >= len(self.rows):
            row.append(self.reaching[len(row)][1])

    def end_row(self) -> None:
        self.end_cell()
        if self.rows:
            self.fill_from_above()


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.lines: list[str] = []
        self._open: list[_Table] = []
        self._line: list[str] = []
        self._hidden, self._preformatted = "", False
        self._cells = self._seen = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden = tag if tag in ("script", "style", *_NOT_COUNTED) else ""
        self._preformatted |= tag == "pre"
        if tag == "table":
            self.end_line()
            if self._open and not self._open[-1].frames:
                self.lines += self._open[-1].cell_lines()
                self._open[-1].frames = True
            self._open.append(_Table(self.lines[self._seen :][-12:]))
            self._seen = len(self.lines)
            self.tables.append(self._open[-1])
            if len(self._open) > MOST_DEPTH:
                raise Refused(TOO_DEEP.format(most=MOST_DEPTH))
        elif tag in ("tr", "td", "th"):
            if not self._open:
                self.handle_starttag("table", [])
            self._start_part(self._open[-1], tag, dict(attrs))
        elif tag in _LINE_ENDS:
            self.end_line()
        elif tag == "span" and not self._open:
            self.handle_data(" ")
        elif tag == "input" and self._open and dict(attrs).get("type") in (None, "text", "number"):
            self.handle_data(dict(attrs).get("value") or "")

    def _start_part(self, table: _Table, tag: str, attrs: dict[str, str | None]) -> None:
        self._end_cell(table)
        if tag == "tr" or not table.rows:
            table.end_row()
            table.rows.append([])
            self._cells += len(table.reaching)
        if tag != "tr":
            table.cell, table.spans = [], (_span(attrs.get("colspan")), _span(attrs.get("rowspan")))
            self._cells += table.spans[0]
        if self._cells > MOST_CELLS:
            raise Refused(TOO_MANY_CELLS.format(most=MOST_CELLS))

    def _end_cell(self, table: _Table) -> None:
        """One that holds the page's text, beside a menu, gives lines of the page too."""
        lines = table.cell_lines()
        if table.frames:
            self.end_line()
        elif len(lines) > _MOST_LINES_IN_A_CELL:
            self.lines += lines
        table.end_cell()

    def handle_endtag(self, tag: str) -> None:
        self._hidden = ""
        self._preformatted &= tag != "pre"
        if tag in _LINE_ENDS:
            self.end_line()
        if self._open and tag == "caption":
            self._open[-1].above += self.lines[-1:]
        elif self._open and tag in ("td", "th"):
            self._end_cell(self._open[-1])
        elif self._open and tag == "table":
            self._end_cell(self._open[-1])
            self._open.pop().end_row()

    def handle_data(self, data: str) -> None:
        if self._hidden in _NOT_COUNTED:
            data = re.sub(r"^[\d\s,.]+$", "", data)
        elif self._hidden:
            return
        if self._open and self._open[-1].cell is not None and not self._open[-1].frames:
            self._open[-1].cell.append(data if self._preformatted else data.replace("\n", " "))
        elif self._preformatted:
            for line in data.splitlines(keepends=True):
                self._line.append(line)
                if line.endswith("\n"):
                    self.end_line()
        else:
            self._line.append(data)

    def end_line(self) -> None:
        if self._open and self._open[-1].cell is not None:
            self._open[-1].cell.append("\n")
        line, self._line = " ".join("".join(self._line).split()), []
        if line:
            self.lines.append(line[:_LONGEST_LINE])


def _span(text: str | None) -> int:
    if text and re.fullmatch("[0-9]{1,9}", text):
        return max(1, min(int(text), MOST_COLUMNS))
    return 1


def as_html(text: str) -> str:
    """The tables of a forum's or a wiki's markup as a page has them. Other text stays as it is."""
    if re.search(r"(?i)\[t[dh]\]", text):
        return re.sub(r"(?i)\[(/?(?:table|t[rdh]|[biu]))(?:[= ][^\]\n]{0,80})?\]", r"<\1>", text)
    if re.search(r"(?m)^\{\|", text) and re.search(r"(?m)^\|\}", text):
        for markup, tag in _WIKI:
            text = re.sub(markup, tag, text, flags=re.MULTILINE)
    return text


def html_tables(text: str) -> list[TextTable]:
    """Each table, then any levels in its scripts, then the lines of text outside them."""
    if text.count("<") > MOST_TAGS:
        raise Refused(TOO_MANY_TAGS.format(most=MOST_TAGS))
    page = _Page()
    # The parser goes back over the rest of the page for each tag or comment that is never closed.
    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", text)
    scripts = [each.partition(">")[2].partition("</script")[0] for each in text.split("<script", 50)[1:]]
    text = re.sub(rf"<(?![/a-zA-Z][^<>]{{0,{_LONGEST_TAG}}}>)(?:[!?][^<>]*>)?", " ", text)
    page.feed(text)
    page.close()
    page.end_line()
    tables = []
    for table in page.tables:
        table.end_row()
        rows = rows_from(enumerate(table.text_rows(), 1))
        tables.append(TextTable(rows, title=" ".join(table.above[-1:]), around=tuple(table.above)))
    prose = rows_from((number, [line]) for number, line in enumerate(page.lines, 1))
    return [*tables, *_levels_in(scripts), TextTable(prose, is_prose=any(table.rows for table in tables))]


def _levels_in(scripts: list[str]) -> Iterator[TextTable]:
    """A clock that is one page keeps its levels in a script. Other lists there are the page's own affair."""
    for script in [each for each in scripts if _STAKES_IN_SCRIPT.search(each)][:2]:
        for table in (each for each in tables_of(data_in(script)) if len(each.rows) > 2):
            keys = " ".join(table.rows[0].cells)
            if re.search("(?i)blind|level|structure|round", table.key) or _STAKES_IN_SCRIPT.search(keys):
                yield table
