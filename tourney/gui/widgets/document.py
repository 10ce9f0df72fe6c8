"""A page of Markdown, to read."""

import re
import tkinter as tk
from collections.abc import Callable, Sequence
from itertools import zip_longest
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from PIL import Image, ImageTk

from tourney.gui.widgets import theme
from tourney.gui.widgets.entry import typing_style
from tourney.gui.widgets.keys import on_key
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.scrolling import Scrollbar
from tourney.gui.widgets.shapes import text_width
from tourney.gui.widgets.theme import font, px

_WIDEST = 760
_TALLEST = 440
"""Of a picture, so that all of it can be seen in the smallest window."""
_DEEPEST_LIST = 4

Word = tuple[str, tuple[str, ...]]
"""A word with its tags."""
Words = list[Word]


def plain(node: Node) -> str:
    if node.children:
        return "".join(plain(child) for child in node.children)
    if node.type == "softbreak":
        return " "
    return node.content


def anchor(heading: str) -> str:
    """A heading as a link names it after the #."""
    return "".join(c for c in heading.lower().replace(" ", "-") if c.isalnum() or c in "-_")


def _list_tags(depth: int) -> tuple[str, ...]:
    if not depth:
        return ()
    return (f"list{min(depth, _DEEPEST_LIST)}",)


class Document(Box):
    """Headings, paragraphs, lists, tables, code, links and images. The text can be selected and copied."""

    def __init__(self, parent: tk.Misc, follow: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._follow = follow
        self._pictures: list[ImageTk.PhotoImage] = []
        self._tree, self._folder, self._width = Node(), Path(), 0
        self.links: list[str] = []
        self.page = tk.Text(self, width=1, height=1, wrap="word", cursor="arrow", **typing_style(self))
        scrollbar = Scrollbar(self, self.page.yview)
        self.page.configure(yscrollcommand=scrollbar.set, state="disabled", takefocus=True)
        self.page.configure(spacing2=px(5), spacing3=px(12))
        scrollbar.pack(side="right", fill="y")
        self.page.pack(fill="both", expand=True)
        self.page.bind("<Configure>", lambda _event: self._resized())
        on_key(self.page, lambda: self.page.yview_scroll(-px(48), "pixels"), "<Up>")
        on_key(self.page, lambda: self.page.yview_scroll(px(48), "pixels"), "<Down>")
        self._style()

    def show(self, markdown: str, folder: Path, heading: str = "") -> None:
        """Images are looked for in `folder`. `heading` is the anchor to scroll to."""
        self._tree, self._folder = Node(MarkdownIt("js-default").parse(markdown)), folder
        self._render()
        if f"at:{heading}" in self.page.mark_names():
            self.page.yview(f"at:{heading}")
        else:
            self.page.yview("1.0")

    def _style(self) -> None:
        tag = self.page.tag_configure
        tag("h1", font=font("title"), spacing3=px(14))
        tag("h2", font=font("heading"), spacing1=px(16), spacing3=px(8))
        tag("h3", font=font("strong"), spacing1=px(10), spacing3=px(6))
        tag("strong", font=font("strong"))
        tag("em", foreground=theme.QUIET)
        tag("code", font=font("code"), foreground=theme.ATTENTION)
        tag(
            "block",
            font=font("code"),
            background=theme.WINDOW,
            lmargin1=px(12),
            lmargin2=px(36),
            spacing3=px(4),
        )
        tag("block_edge", font=theme.face(px(4)), background=theme.WINDOW, spacing3=0)
        tag("gap", font=theme.face(px(8)), spacing3=0)
        tag("link", foreground=theme.GO, underline=True)
        self.page.tag_bind("link", "<Enter>", lambda _event: self.page.configure(cursor="hand2"))
        self.page.tag_bind("link", "<Leave>", lambda _event: self.page.configure(cursor="arrow"))
        self.page.tag_bind("link", "<Button-1>", self._clicked)
        for depth in range(1, _DEEPEST_LIST + 1):
            indent = px(26) * depth
            tag(f"list{depth}", lmargin1=indent - px(22), lmargin2=indent, tabs=str(indent), spacing3=px(6))
        self.page.tag_raise("sel")

    def _resized(self) -> None:
        self.page.configure(padx=max(px(8), (self.page.winfo_width() - px(_WIDEST)) // 2))
        if self._text_width() != self._width:
            top = self.page.index("@0,0")
            self._render()
            self.page.yview(top)

    def _text_width(self) -> int:
        return max(px(240), min(self.page.winfo_width() - px(20), px(_WIDEST)))

    def _render(self) -> None:
        self._width = self._text_width()
        self.page.configure(state="normal")
        self.page.delete("1.0", "end")
        self._pictures, self.links = [], []
        for node in self._tree.children:
            self._block(node, 0)
        self.page.configure(state="disabled")

    def _block(self, node: Node, depth: int) -> None:
        if node.type == "heading":
            self.page.mark_set(f"at:{anchor(plain(node))}", "end-1c")
            self.page.mark_gravity(f"at:{anchor(plain(node))}", "left")
            self._write(plain(node) + "\n", min(node.tag, "h3"))
        elif node.type == "paragraph":
            tags = _list_tags(depth)
            self._inline(node, tags)
            self._write("\n", *tags)
        elif node.type in ("fence", "code_block"):
            self.page.insert(
                "end", "\n", "block_edge", node.content, "block", "\n", "block_edge", "\n", "gap"
            )
        elif node.type in ("bullet_list", "ordered_list"):
            self._list(node, depth + 1)
        elif node.type == "table":
            self._table([row.children for part in node.children for row in part.children])
        else:
            for child in node.children:
                self._block(child, depth)

    def _list(self, node: Node, depth: int) -> None:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = "•"
            if node.type == "ordered_list":
                marker = f"{number}."
            self._write(f"{marker}\t", *_list_tags(depth))
            self._block(item, depth)
        if depth == 1:
            self._write("\n", "gap")

    def _inline(self, node: Node, tags: tuple[str, ...]) -> None:
        if node.type == "image":
            self._image(node)
        elif node.type == "link":
            self.links.append(str(node.attrs["href"]))
            self.page.insert("end", plain(node), (*tags, "link", f"to:{node.attrs['href']}"))
        elif node.children:
            for child in node.children:
                self._inline(child, (*tags, node.type))
        elif node.type == "code_inline":
            self._write(plain(node), *tags, "code")
        else:
            self._write(plain(node), *tags)

    def _image(self, node: Node) -> None:
        try:
            with Image.open(self._folder / str(node.attrs["src"])) as picture:
                width = min(self._width, px(picture.width), px(_TALLEST) * picture.width // picture.height)
                size = (width, picture.height * width // picture.width)
                self._pictures.append(ImageTk.PhotoImage(picture.convert("RGBA").resize(size), master=self))
        except OSError:
            self.page.insert("end", plain(node), "em")
        else:
            self.page.image_create("end", image=self._pictures[-1])

    def _table(self, rows: list[list[Node]]) -> None:
        """Cells are wrapped here and set on tab stops, so that a table scrolls and copies like other text."""
        cells = [[self._words(cell, "strong") for cell in rows[0]]]
        cells += [[self._words(cell) for cell in row] for row in rows[1:]]
        widths = self._column_widths(cells)
        stops = " ".join(str(sum(widths[: n + 1]) + px(10)) for n in range(len(widths)))
        table = f"table{self.page.index('end')}"
        self.page.tag_configure(
            table, tabs=stops, lmargin1=px(10), wrap="none", spacing1=px(2), spacing3=px(2)
        )
        self.page.tag_configure("stripe", background=theme.HOVER)
        self.page.tag_lower("stripe")
        for n, row in enumerate(cells):
            tags = [table]
            if n % 2 == 0:
                tags.append("stripe")
            wrapped = [self._wrapped(cell, width - px(20)) for cell, width in zip(row, widths, strict=True)]
            self._write("\n", *tags, "gap_line")
            for line in zip_longest(*wrapped, fillvalue=()):
                self._table_line(line, tags)
            self._write("\n", *tags, "gap_line")
        self.page.tag_configure("gap_line", font=theme.face(2), spacing1=0, spacing3=0)
        self.page.tag_raise("gap_line")
        self._write("\n", "gap")

    def _table_line(self, cells: Sequence[Sequence[Word]], tags: list[str]) -> None:
        for column, words in enumerate(cells):
            if column:
                self._write("\t", *tags)
            for word, styles in words:
                self._write(word, *tags, *styles)
        self._write("\n", *tags)

    def _words(self, node: Node, *styles: str) -> Words:
        if node.type == "link":
            self.links.append(str(node.attrs["href"]))
            styles = (*styles, f"to:{node.attrs['href']}")
        if node.children:
            return [word for child in node.children for word in self._words(child, *styles, node.type)]
        if node.type == "code_inline":
            styles = (*styles, "code")
        return [(word, styles) for word in re.findall(r"\S+\s*|\s+", plain(node))]

    def _span(self, word: str, styles: tuple[str, ...]) -> int:
        if "code" in styles:
            return text_width(self, word, font("code"))
        if "strong" in styles:
            return text_width(self, word, font("strong"))
        return text_width(self, word, font("body"))

    def _column_widths(self, cells: list[list[Words]]) -> list[int]:
        """Each column gets room for its longest word, and what is left is shared out by need."""
        columns = [
            [[self._span(*word) for word in cell] for cell in column] for column in zip(*cells, strict=True)
        ]
        least = [max(max(cell, default=0) for cell in column) + px(20) for column in columns]
        wanted = [max(map(sum, column)) + px(20) for column in columns]
        spare = max(0, self._width - sum(least))
        widths = list(least)
        for n, column in enumerate(sorted(range(len(least)), key=lambda c: wanted[c] - least[c])):
            extra = min(wanted[column] - least[column], spare // (len(least) - n))
            widths[column] += extra
            spare -= extra
        return widths

    def _wrapped(self, words: Words, width: int) -> list[Words]:
        lines: list[Words] = [[]]
        used = 0
        for word in words:
            if used and used + self._span(*word) > width:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += self._span(*word)
        return lines

    def _write(self, text: str, *tags: str) -> None:
        self.page.insert("end", text, tags)

    def _clicked(self, event: "tk.Event[tk.Text]") -> None:
        for tag in self.page.tag_names(f"@{event.x},{event.y}"):
            if tag.startswith("to:"):
                self._follow(tag.removeprefix("to:"))
