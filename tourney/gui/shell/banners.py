"""The To do list: what needs doing now, and what is coming. `to_do.py` draws it."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from tourney.errors import Refused
from tourney.gui.widgets.notes import Mood, Offer
from tourney.text import _

KEY = "F8"


class ToDoItem(Struct, frozen=True):
    title: str
    text: str = ""
    offers: Sequence[Offer] = ()
    mood: Mood = "attention"
    key: str = KEY
    """The key that its first button shows."""
    can_wait: bool = False
    """It goes behind all others."""

    @property
    def wording(self) -> tuple[str, ...]:
        return self.title, self.text, self.mood, *(label for label, _run in self.offers)


class Banners:
    """Posted notices come first, then those worked out by the sources. One that is dismissed stays away
    until its words change."""

    def __init__(self) -> None:
        self.shown: list[ToDoItem] = []
        self.coming: list[tuple[str, str]] = []
        """What will need doing, each with its time."""
        self.look_ahead: Callable[[], list[tuple[str, str]]] = list
        self.on_change: Callable[[], object] = lambda: None
        self._posted: dict[str, ToDoItem] = {}
        self._sources: list[Callable[[], Iterable[ToDoItem]]] = []
        self._dismissed: set[tuple[str, ...]] = set()

    def post(self, name: str, notice: ToDoItem) -> None:
        """Shows a notice until it is withdrawn; another of the same name replaces it."""
        self._posted[name] = notice
        self.refresh()

    def withdraw(self, name: str) -> None:
        if self._posted.pop(name, None):
            self.refresh()

    def add_source(self, source: Callable[[], Iterable[ToDoItem]]) -> None:
        """`source` is asked for its notices after each change."""
        self._sources.append(source)

    def accept_first(self) -> None:
        offers = [offer for notice in self.shown for offer in notice.offers]
        if not offers:
            raise Refused(_("There is nothing to do on this screen."))
        offers[0][1]()

    def accept(self, position: int, offer: int) -> None:
        # The words may be the same as when the button was made, but the command is the latest one.
        self.shown[position].offers[offer][1]()

    def dismiss(self, position: int) -> None:
        self._dismissed.add(self.shown[position].wording)
        self.refresh()

    def refresh(self) -> None:
        notices = [*self._posted.values(), *(notice for source in self._sources for notice in source())]
        due = {notice.wording: notice for notice in sorted(notices, key=lambda each: each.can_wait)}
        self._dismissed &= due.keys()
        self.shown = [notice for wording, notice in due.items() if wording not in self._dismissed]
        self.coming = self.look_ahead()
        self.on_change()
