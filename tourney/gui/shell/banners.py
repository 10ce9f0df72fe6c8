"""The banners above the screen: what needs doing now."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from tourney.errors import Refused
from tourney.gui.widgets import Banner, Box, MenuButton, MenuItem, px
from tourney.gui.widgets.notes import Mood, Offer
from tourney.text import _, ngettext

MOST_SHOWN = 2
KEY = "F8"


@dataclass(frozen=True)
class Notice:
    title: str
    text: str = ""
    offers: Sequence[Offer] = ()
    mood: Mood = "attention"
    key: str = KEY
    """The key that its first button shows."""

    @property
    def wording(self) -> tuple[str, ...]:
        return self.title, self.text, self.mood, *(label for label, _run in self.offers)


class Banners(Box):
    """Posted notices come first, then those worked out by the sources. One that is dismissed stays away
    until its words change."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.shown: list[Notice] = []
        self._posted: dict[str, Notice] = {}
        self._sources: list[Callable[[], Iterable[Notice]]] = []
        self._dismissed: set[tuple[str, ...]] = set()
        self._waiting: list[Notice] = []
        self._drawn: object = ([], 0)

    def post(self, name: str, notice: Notice) -> None:
        """Shows a notice until it is withdrawn; another of the same name replaces it."""
        self._posted[name] = notice
        self.refresh()

    def withdraw(self, name: str) -> None:
        if self._posted.pop(name, None):
            self.refresh()

    def add_source(self, source: Callable[[], Iterable[Notice]]) -> None:
        """`source` is asked for its notices after each change."""
        self._sources.append(source)

    def accept_first(self) -> None:
        offers = [offer for notice in self.shown for offer in notice.offers]
        if not offers:
            raise Refused(_("There is no banner on this screen to answer."))
        offers[0][1]()

    def refresh(self) -> None:
        notices = [*self._posted.values(), *(notice for source in self._sources for notice in source())]
        due = {notice.wording: notice for notice in notices}
        self._dismissed &= due.keys()
        standing = [notice for wording, notice in due.items() if wording not in self._dismissed]
        self.shown, self._waiting = standing[:MOST_SHOWN], standing[MOST_SHOWN:]
        drawn = ([notice.wording for notice in self.shown], len(self._waiting))
        if drawn != self._drawn:
            self._drawn = drawn
            self._rebuild()

    def _rebuild(self) -> None:
        self.clear()
        first = next((notice for notice in self.shown if notice.offers), None)
        for position, notice in enumerate(self.shown):
            self._banner(position, notice is first)
        if not self.shown:
            self.configure(height=1)

    def _banner(self, position: int, has_key: bool) -> None:
        notice = self.shown[position]
        offers = [
            (label, partial(self._accept, position, n)) for n, (label, _run) in enumerate(notice.offers)
        ]
        dismiss = partial(self._dismiss, notice.wording)
        key = notice.key if has_key else ""
        banner = Banner(self, notice.title, notice.text, offers, notice.mood, key=key, on_dismiss=dismiss)
        banner.pack(fill="x", pady=(0, px(12)))
        if self._waiting and position == len(self.shown) - 1:
            more = ngettext("{count} more", "{count} more", len(self._waiting))
            banner.put_first(lambda row: MenuButton(row, more, self._others, kind="quiet"))

    def _others(self) -> list[MenuItem]:
        """Those that there is no room for stay one click away."""
        offered = [MenuItem(f"{n.title}  {label}", run) for n in self._waiting for label, run in n.offers]
        return offered + [MenuItem(f"{n.title}  {n.text}") for n in self._waiting if not n.offers]

    def _accept(self, position: int, offer: int) -> None:
        # The words may be the same as when the button was made, but the command is the latest one.
        self.shown[position].offers[offer][1]()

    def _dismiss(self, wording: tuple[str, ...]) -> None:
        self._dismissed.add(wording)
        self.refresh()
