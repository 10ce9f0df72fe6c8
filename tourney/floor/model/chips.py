"""The chips in the case: what they can pay, and the break at which each leaves play."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import gcd

from msgspec import Struct

from tourney.errors import Refused
from tourney.floor.model.structure import MOST_CHIPS, Level
from tourney.text import _, listed

MOST_VALUES = 16
MOST_OF_A_VALUE = 1_000_000
_FINEST_CHANGE = 1_000

_USUAL_COLOURS = {
    1: "#f2f2ee",
    5: "#d23b3b",
    10: "#2f6fd0",
    20: "#8d969c",
    25: "#2e9e5b",
    50: "#5bb8e6",
    100: "#1c1c1e",
    250: "#e98bb5",
    500: "#7d4bc4",
    1_000: "#f0c93a",
    5_000: "#ee8630",
    10_000: "#8a5a3b",
    25_000: "#2bb8b0",
    100_000: "#e05aa0",
}
_OTHER_COLOURS = ("#8d969c", "#9c2f4a", "#a6c93c", "#27408b", "#d9c7a0")


class Chip(Struct, frozen=True, omit_defaults=True):
    value: int
    colour: str
    """As `#rrggbb`."""
    quantity: int = 0
    """How many the case holds; 0 when nobody has counted."""


ChipSet = tuple[Chip, ...]


class ColourUp(Struct, frozen=True):
    """At the break in `row`, chips of these values are changed for chips worth `into` and more."""

    row: int
    values: tuple[int, ...]
    into: int

    @property
    def text(self) -> str:
        return _("Colour up the {chips}", chips=self._leaving)

    @property
    def swap_text(self) -> str:
        """For those who have not heard of colouring up."""
        return _("Swap the {chips} for {larger}", chips=self._leaving, larger=chips_text(self.into))

    @property
    def _leaving(self) -> str:
        return listed(map(chips_text, self.values), most=MOST_VALUES)


def chips_text(value: int) -> str:
    # Translators: all the chips of one value, as in "Colour up the 25s and 100s".
    return _("{value}s", value=value)


def usual_colour(value: int) -> str:
    return _USUAL_COLOURS.get(value) or _OTHER_COLOURS[(value + len(str(value))) % len(_OTHER_COLOURS)]


def chips_of(values: Iterable[int]) -> ChipSet:
    """A case of these values in their usual colours, with quantities unknown."""
    return checked_chips(Chip(value, usual_colour(value)) for value in set(values))


def checked_chips(chips: Iterable[Chip]) -> ChipSet:
    """The chips from the smallest up. None at all is allowed: the case has not been described."""
    case = tuple(sorted(chips, key=lambda chip: chip.value))
    values = [chip.value for chip in case]
    if len(case) > MOST_VALUES:
        raise Refused(
            _(
                "A chip case can have {most} values at most, and this has {number}.",
                most=MOST_VALUES,
                number=len(case),
            )
        )
    for chip in case:
        if not 1 <= chip.value <= MOST_CHIPS:
            raise Refused(
                _("A chip must be worth from 1 to {most}, not {value}.", most=MOST_CHIPS, value=chip.value)
            )
        if values.count(chip.value) > 1:
            raise Refused(_("The case lists the {value} chip twice.", value=chip.value))
        if not re.fullmatch("#[0-9a-fA-F]{6}", chip.colour):
            raise Refused(
                _(
                    'The {value} chip needs a colour like #2e9e5b, not "{colour}".',
                    value=chip.value,
                    colour=chip.colour[:20],
                )
            )
        if not 0 <= chip.quantity <= MOST_OF_A_VALUE:
            raise Refused(
                _(
                    "The number of {value} chips must be from 0 to {most}.",
                    value=chip.value,
                    most=MOST_OF_A_VALUE,
                )
            )
    return case


def payable(amount: int, values: Sequence[int]) -> bool:
    """Whether chips of these values, smallest first, make the amount exactly."""
    if not amount or not values:
        return not amount
    if amount % values[0] == 0:
        return True
    unit = gcd(*values)
    if amount % unit or amount < values[0]:
        return False
    # No real case is this odd, and the table below would be too long: allow for giving change.
    if values[0] // unit > _FINEST_CHANGE:
        return True
    return amount >= _least_sums(tuple(values))[amount % values[0]]


@lru_cache(maxsize=256)
def _least_sums(values: tuple[int, ...]) -> dict[int, int]:
    """For each remainder by the smallest chip, the least sum of chips that leaves it."""
    least, waiting = {0: 0}, [0]
    for total in waiting:
        for more in (total + value for value in values[1:]):
            if more < least.get(more % values[0], more + 1):
                least[more % values[0]] = more
                waiting.append(more)
    return least


def _smallest_needed(values: Sequence[int], levels: Sequence[Level]) -> list[int]:
    """For each row, the index of the smallest chip that this level or a later one needs."""
    needed, index = [], len(values) - 1
    for level in reversed(levels):
        while index and not all(payable(amount, values[index:]) for amount in level.amounts):
            index -= 1
        needed.append(index)
    return needed[::-1]


def starting_chips(chips: ChipSet, levels: Sequence[Level]) -> ChipSet:
    """The case without the small chips that no level needs: those stay in the box."""
    if not chips or not levels:
        return chips
    return chips[_smallest_needed([chip.value for chip in chips], levels)[0] :]


def colour_ups(chips: ChipSet, levels: Sequence[Level]) -> list[ColourUp]:
    """A chip leaves at the first break after which no level needs it. The largest never does."""
    if not chips or not levels:
        return []
    values = [chip.value for chip in chips]
    needed = _smallest_needed(values, levels)
    playing = [row for row, level in enumerate(levels) if not level.is_break]
    if not playing:
        return []
    found, smallest = [], needed[0]
    for row in range(playing[0], playing[-1]):
        if levels[row].is_break and needed[row] > smallest:
            found.append(ColourUp(row, tuple(values[smallest : needed[row]]), values[needed[row]]))
            smallest = needed[row]
    return found
