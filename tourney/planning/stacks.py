"""Starting stacks to suit a chip case, and values for chips that have none printed on them."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from tourney.floor.model.chips import ChipSet, checked_chips, payable
from tourney.floor.model.settings import Offer, Settings

_CHIP_VALUES = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, *(10**power for power in range(5, 13)))
_ROUND_STACKS = (10, 15, 20, 25, 30, 50)
_FEWEST_BIG_BLINDS = 20


def with_values(chips: ChipSet, smallest: int) -> ChipSet:
    """Chips with the value 0 are given one that is free: the colour that there is most of is worth least."""
    valued = [chip for chip in chips if chip.value]
    taken = {chip.value for chip in valued}
    smallest = min(taken, default=smallest)
    values = [value for value in _CHIP_VALUES if value >= smallest and value not in taken]
    most_first = sorted((chip for chip in chips if not chip.value), key=lambda chip: -chip.quantity)
    valued += [replace(chip, value=value) for chip, value in zip(most_first, values, strict=False)]
    return checked_chips(valued)


def stacks_to_try(usual: int, values: tuple[int, ...], big_blind: int) -> Iterator[int]:
    """The usual stack, and then ever smaller round ones that are still worth playing from this big blind."""
    usual = max(usual, _FEWEST_BIG_BLINDS * big_blind)
    stacks = {lead * 10**power for lead in _ROUND_STACKS for power in range(12)}
    for stack in sorted(stacks | {usual}, reverse=True):
        if _FEWEST_BIG_BLINDS * big_blind <= stack <= usual and payable(stack, values):
            yield stack


def with_stack(settings: Settings, stack: int, typed: Collection[str]) -> Settings:
    """What rebuys and add-ons give keeps its proportion to the stack, unless it was typed."""
    unit = min((chip.value for chip in settings.chips), default=1)

    def scaled(name: str, offer: Offer) -> Offer:
        if offer.chips is None or f"{name}.chips" in typed or stack == settings.stack:
            return offer
        return replace(offer, chips=max(round(offer.chips * stack / settings.stack / unit), 1) * unit)

    return replace(
        settings,
        stack=stack,
        rebuy=scaled("rebuy", settings.rebuy),
        addon=scaled("addon", settings.addon),
        reentry=scaled("reentry", settings.reentry),
    )
