"""Which page is on, and which part of a list too long for one screen."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, TypeVar

from tourney.text import Message, _
from tourney.text.labels import Labels
from tourney.views.clock_words import in_last_minute
from tourney.views.public_lists import TITLES, ListName
from tourney.views.public_records import PublicView

Page = Literal["clock", ListName]
_TITLES: list[tuple[Page, Message]] = [("clock", Message("Clock")), *TITLES.items()]
PAGES = Labels(dict(_TITLES))
TURN_S = 10
CLOCK_S = 30
NEW_LEVEL_S = 20
Item = TypeVar("Item")


def turns(rows: int, fitting: int) -> int:
    return max(ceil(rows / fitting), 1)


def turn_of(rows: Sequence[Item], fitting: int, second: int) -> Sequence[Item]:
    """The rows whose turn it is, when only `fitting` can be seen at once."""
    first = second // TURN_S % turns(len(rows), fitting) * fitting
    return rows[first : first + fitting]


def turn_counter(rows: int, fitting: int, second: int) -> str:
    """`2 of 5`, or nothing for a list that is all in sight."""
    count = turns(rows, fitting)
    if count == 1:
        return ""
    return _("{number} of {total}", number=second // TURN_S % count + 1, total=count)


def pages_with_content(view: PublicView) -> list[Page]:
    return [page for page in PAGES if getattr(view, page)]


def clock_matters(view: PublicView) -> bool:
    """Around a change of level everyone looks up for the time and the blinds."""
    clock = view.clock
    just_begun = clock.phase == "running" and clock.level.minutes * 60 - clock.remaining_s < NEW_LEVEL_S
    return just_begun or in_last_minute(clock) or view.moment is not None


class Rotation:
    """The clock, a list, the clock, the next list. A page chosen by hand stays until another is."""

    def __init__(self, second: int) -> None:
        self.page: Page = "clock"
        self.held = False
        self._since = second
        self._last_list: Page = "clock"
        self._clock_seen = 0

    def age(self, second: int) -> int:
        return max(second - self._since, 0)

    def seen_for(self, second: int) -> int:
        """The clock's page goes on from where it was left, so that its own lists get to their ends."""
        if self.page == "clock":
            return self._clock_seen + self.age(second)
        return self.age(second)

    def hold(self, page: Page, second: int) -> None:
        """Going back to the clock lets the rotation go on."""
        self._turn_to(page, second)
        self.held = page != "clock"

    def step(self, view: PublicView, by: int, second: int) -> None:
        pages = pages_with_content(view)
        at = pages.index(self.page) if self.page in pages else 0
        self.hold(pages[(at + by) % len(pages)], second)

    def advance(self, view: PublicView, rotating: Sequence[Page], second: int, screenfuls: int) -> None:
        """Each of the screenfuls of the list that is on gets its turn."""
        if self.held:
            return
        lists = [page for page in pages_with_content(view) if page in rotating and page != "clock"]
        if self.page != "clock":
            had_its_turn = self.age(second) >= TURN_S * screenfuls
            if clock_matters(view) or self.page not in lists or had_its_turn:
                self._turn_to("clock", second)
        elif lists and not clock_matters(view) and self.age(second) >= CLOCK_S:
            self._last_list = self._next_list(lists)
            self._turn_to(self._last_list, second)

    def _next_list(self, lists: Sequence[Page]) -> Page:
        if self._last_list not in lists:
            return lists[0]
        return lists[(lists.index(self._last_list) + 1) % len(lists)]

    def _turn_to(self, page: Page, second: int) -> None:
        if self.page == "clock":
            self._clock_seen += self.age(second) // TURN_S * TURN_S
        self.page, self._since = page, second
