"""Counting out stacks, and whether the case holds enough chips for the night."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tourney.errors import Refused
from tourney.floor.model.chips import MOST_VALUES, Chip, ChipSet, colour_ups, payable, starting_chips
from tourney.floor.model.structure import Level
from tourney.text import Message, _, listed, number_text

Pile = tuple[tuple[Chip, int], ...]
"""How many of each chip, smallest first."""

Purpose = Literal["stacks", "purchases", "colour_ups"]
_SHORT_FOR: dict[tuple[Purpose, ...], Message] = {
    ("stacks",): Message("The case is short of {chips} for the starting stacks."),
    ("purchases",): Message("The case is short of {chips} for the rebuys and add-ons."),
    ("colour_ups",): Message("The case is short of {chips} for the colour-ups."),
    ("stacks", "purchases"): Message(
        "The case is short of {chips} for the starting stacks and rebuys and add-ons."
    ),
    ("stacks", "colour_ups"): Message("The case is short of {chips} for the starting stacks and colour-ups."),
    ("purchases", "colour_ups"): Message(
        "The case is short of {chips} for the rebuys and add-ons and colour-ups."
    ),
    ("stacks", "purchases", "colour_ups"): Message(
        "The case is short of {chips} for the starting stacks, rebuys and add-ons and colour-ups."
    ),
}

# A dozen of each is enough to bet with. A chip worth half the next only makes change, so five will do.
_WORKING_COUNT, _CHANGE_COUNT = 12, 5
_FEWEST_SMALL_CHIPS = 4
_MOST_SMALL_CHIPS = 60
_UNCOUNTED = 10**15


@dataclass(frozen=True)
class Coverage:
    stack: Pile
    needed: Pile
    """For all the stacks, purchases and colour-ups."""
    short: Pile
    short_for: tuple[Purpose, ...]
    counted: bool
    """Whether the case's quantities are known."""

    @property
    def text(self) -> str:
        if self.short:
            return _SHORT_FOR[self.short_for].format(chips=pile_text(self.short))
        if self.counted:
            return _("The case covers the stacks, rebuys, add-ons and colour-ups.")
        return _("The night needs {chips}.", chips=pile_text(self.needed))


def pile_text(pile: Pile) -> str:
    return listed(
        (f"{number_text(count)} × {number_text(chip.value)}" for chip, count in pile), most=MOST_VALUES
    )


def stack_make_up(chips: ChipSet, stack: int, players: int = 1, levels: Sequence[Level] = ()) -> Pile:
    """One starting stack: the handiest that the case can give every player, else the handiest of all."""
    if _can_count(stack, starting_chips(chips, levels)):
        chips = starting_chips(chips, levels)
    if not chips:
        return ()
    shares = [chip.quantity // max(players, 1) if chip.quantity else _UNCOUNTED for chip in chips]
    values = [chip.value for chip in chips]
    counts = _count_out(stack, values, shares, _FEWEST_SMALL_CHIPS) or _count_out(
        stack, values, [_UNCOUNTED] * len(chips), 0
    )
    if not counts:
        raise cannot_count_out(stack, values)
    return tuple((chip, count) for chip, count in zip(chips, counts, strict=True) if count)


def cannot_count_out(stack: int, values: Sequence[int]) -> Refused:
    shown = listed(map(number_text, values), most=MOST_VALUES)
    return Refused(
        _("A stack of {stack} cannot be counted out in chips of {values}.", stack=stack, values=shown)
    )


def _can_count(stack: int, chips: ChipSet) -> bool:
    return payable(stack, [chip.value for chip in chips])


def _count_out(stack: int, values: list[int], most: list[int], fewest: int) -> tuple[int, ...] | None:
    """From the smallest chip up, the count nearest the handy one that the larger chips can complete."""
    worth_from = [sum(map(int.__mul__, values[i:], most[i:])) for i in range(len(values))]
    tries = iter(range(20_000))  # a case of odd values must not hold up a keystroke

    @cache
    def rest(index: int, amount: int) -> tuple[int, ...] | None:
        value, larger = values[index], values[index + 1 :]
        if amount > worth_from[index] or not payable(amount, values[index:]):
            return None
        if not larger:
            return (amount // value,)
        handy, least = _WORKING_COUNT, -((worth_from[index + 1] - amount) // value)
        if index == 0:
            least = max(least, fewest)
        elif larger[0] < 3 * value:
            handy = _CHANGE_COUNT
        least = max(least, 0)
        counts = range(least, min(most[index], amount // value, least + _MOST_SMALL_CHIPS) + 1)
        for count, _try in zip(sorted(counts, key=lambda n: abs(n - handy)), tries, strict=False):
            others = rest(index + 1, amount - count * value)
            if others is not None:
                return (count, *others)
        return None

    return rest(0, stack)


def coverage(
    chips: ChipSet,
    levels: Sequence[Level],
    stack: int,
    players: int,
    purchases: Sequence[tuple[int, int]] = (),
    until: float = float("inf"),
) -> Coverage:
    """Plays the night's chips out of the case, up to the clock minute `until`. `purchases` are the rebuys
    and add-ons, as (how many, chips each)."""
    make_up = stack_make_up(chips, stack, players, levels)
    bank = _Bank(chips)
    if not chips:
        return Coverage((), (), (), (), counted=False)
    for chip, count in make_up:
        bank.take(chip, count * players, "stacks")
    for number, amount in purchases:
        bank.sell(number, amount)
    for up in colour_ups(chips, levels):
        if sum(level.minutes for level in levels[: up.row]) <= until:
            bank.colour_up(up.into)
    counted = all(chip.quantity for chip in chips)
    return Coverage(make_up, bank.pile(bank.out), bank.pile(bank.short), tuple(bank.short_for), counted)


class _Bank:
    """Hands out the largest chips it has, as a director does: players make change among themselves."""

    def __init__(self, chips: ChipSet) -> None:
        self._chips = chips
        self._in_use = chips
        self.out: Counter[Chip] = Counter()
        self.short: Counter[Chip] = Counter()
        self.short_for: list[Purpose] = []

    def pile(self, counts: Counter[Chip]) -> Pile:
        return tuple((chip, counts[chip]) for chip in self._chips if counts[chip])

    def take(self, chip: Chip, count: int, purpose: Purpose) -> None:
        missing = count - self._left(chip)
        if missing > 0:
            self.short[chip] += missing
            if purpose not in self.short_for:
                self.short_for.append(purpose)
        self.out[chip] += count

    def sell(self, number: int, amount: int) -> None:
        fitting = tuple(chip for chip in self._in_use if chip.value <= amount)
        if fitting and number:
            self._pay(number * amount, fitting, "purchases")

    def colour_up(self, into: int) -> None:
        worth = sum(chip.value * self.out[chip] for chip in self._in_use if chip.value < into)
        self._in_use = tuple(chip for chip in self._in_use if chip.value >= into)
        # Nobody can make change for a chip far above the blinds, so the next two values come first.
        self._pay(worth, self._in_use[:2], "colour_ups", reserve=self._in_use[2:])

    def _pay(self, amount: int, chips: ChipSet, purpose: Purpose, reserve: ChipSet = ()) -> None:
        for chip in reversed(chips):
            count = min(amount // chip.value, self._left(chip))
            self.take(chip, count, purpose)
            amount -= count * chip.value
        for chip in (*chips, *reserve):
            count = min(-(-max(amount, 0) // chip.value), self._left(chip))
            self.take(chip, count, purpose)
            amount -= count * chip.value
        if amount > 0:
            self.take(chips[-1], -(-amount // chips[-1].value), purpose)

    def _left(self, chip: Chip) -> int:
        if not chip.quantity:
            return _UNCOUNTED
        return max(chip.quantity - self.out[chip], 0)
