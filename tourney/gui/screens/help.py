"""The manual, which ships with the app and needs no network."""

import re
import webbrowser
from dataclasses import dataclass

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Card, Column, Entry, ListView, Row, px
from tourney.gui.widgets.document import Document
from tourney.text import _, current_language
from tourney.text.names import search_key

_INDEX = "index.md"


@dataclass(frozen=True)
class Page:
    title: str
    text: str


def manual() -> dict[str, Page]:
    """The pages by file name: in the order of the index, then any others by title."""
    pages = {}
    for path in bundled("data", "manual").glob("*.md"):
        translated = path.parent / current_language().code / path.name
        if translated.is_file():
            path = translated
        # A translation's links lead up out of its folder, but Help keeps all pages side by side.
        text = path.read_text(encoding="utf-8").replace("](../", "](")
        pages[path.name] = Page(text.partition("\n")[0].lstrip("# ").strip() or path.stem, text)
    linked = re.findall(r"\]\(([\w-]+\.md)", pages[_INDEX].text)
    first = {name: pages[name] for name in (_INDEX, *linked) if name in pages}
    return first | dict(sorted(pages.items(), key=lambda page: search_key(page[1].title)))


class HelpScreen(Screen):
    def build(self) -> None:
        self.pages = manual()
        side = Card(self, 12)
        side.pack(side="left", fill="y", padx=(0, px(12)))
        self.search = Entry(
            side, hint=_("Search the manual"), width=248, on_change=self._list, on_enter=self._first
        )
        self.search.pack(fill="x", pady=(0, px(8)))
        self.contents: ListView[str] = ListView(side, [Column("")], empty=_("No page has those words."))
        self.contents.on_select = lambda: self.open_page(self.contents.selected or "")
        self.contents.pack(fill="both", expand=True)
        sheet = Card(self, (12, 20))
        sheet.pack(fill="both", expand=True)
        self.document = Document(sheet, self._follow)
        self.document.pack(fill="both", expand=True)
        self.action(_("Search the manual"), self.search.focus_set, key="Ctrl+F")
        self._list()
        self._first()

    def enter(self) -> None:
        self.contents.focus_set()

    def open_page(self, name: str, heading: str = "") -> None:
        if name not in self.pages:
            raise Refused(_("The manual has no page {name}.", name=name))
        self._page = name
        self.contents.select(name)
        self.document.show(self.pages[name].text, bundled("data", "manual"), heading)

    def _list(self) -> None:
        words = self.search.get().casefold().split()
        found = {
            name: page for name, page in self.pages.items() if all(w in page.text.casefold() for w in words)
        }
        self.contents.show([Row(name, [page.title]) for name, page in found.items()])

    def _first(self) -> None:
        if self.contents.order:
            self.open_page(self.contents.order[0])

    def _follow(self, address: str) -> None:
        if address.startswith(("https://", "http://")):
            webbrowser.open(address)
        else:
            name, _hash, heading = address.partition("#")
            self.open_page(name or self._page, heading)
