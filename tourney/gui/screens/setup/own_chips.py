"""The chips that a host owns, typed as a row for each colour."""

from collections.abc import Mapping
from itertools import pairwise

from tourney.errors import Refused
from tourney.floor.model.chips import MOST_OF_A_VALUE, MOST_VALUES, Chip, ChipSet, usual_colour
from tourney.gui.widgets import whole_number
from tourney.money.amounts import parse_chips
from tourney.planning.stacks import with_values
from tourney.text import _, number_text

ROWS = "chip.rows"
"""The key of how many rows are shown."""

# White, red, green, black and blue come first, as in most home cases.
_COLOURS = tuple(map(usual_colour, (1, 5, 25, 100, 10, 500, 1_000, 5_000)))
_FIRST_ROWS = 4
_WIDEST_GAP = 20


def row_key(row: int, part: str) -> str:
    return f"chip.{row}.{part}"


def is_chip_number(key: str) -> bool:
    return key.startswith("chip.") and key.endswith((".count", ".value"))


def row_texts(known: ChipSet) -> dict[str, str]:
    """What the rows show until they are typed in."""
    texts = {ROWS: str(len(known) or _FIRST_ROWS)}
    for row in range(MOST_VALUES):
        texts[row_key(row, "colour")] = _COLOURS[row % len(_COLOURS)]
    for row, chip in enumerate(known):
        texts[row_key(row, "colour")] = chip.colour
        texts[row_key(row, "value")] = number_text(chip.value)
        if chip.quantity:
            texts[row_key(row, "count")] = number_text(chip.quantity)
    return texts


def read_rows(known: ChipSet, typed: Mapping[str, str]) -> tuple[ChipSet, dict[str, str]]:
    """The chips, with the value 0 where none was given, and the faults by key. Empty rows are left out."""
    texts = row_texts(known) | dict(typed)
    chips, faults = [], {}
    for row in range(int(texts[ROWS])):
        numbers = {}
        for part, read in (("count", _count_in), ("value", _value_in)):
            key = row_key(row, part)
            try:
                numbers[part] = read(texts.get(key, ""))
            except Refused as refusal:
                faults[key] = str(refusal)
        if len(numbers) == 2 and any(numbers.values()):
            chips.append(Chip(numbers["value"], texts[row_key(row, "colour")], numbers["count"]))
    if faults:
        return (), faults
    if len(chips) == 1:
        return (), {"case": _("Give at least two colours of chips.")}
    try:
        _check_values(tuple(chips))
    except Refused as refusal:
        typed_values = [key for key in typed if is_chip_number(key) and key.endswith(".value")]
        return (), {max(typed_values, default="case"): str(refusal)}
    return tuple(chips), {}


def _count_in(text: str) -> int:
    return whole_number(text or "0", 0, MOST_OF_A_VALUE)


def _value_in(text: str) -> int:
    return parse_chips(text or "0")


def _check_values(chips: ChipSet) -> None:
    with_values(chips, 1)  # refuses a value that is given twice
    for small, large in pairwise(sorted(chip.value for chip in chips if chip.value)):
        if large > _WIDEST_GAP * small:
            raise Refused(
                _(
                    "Chips of {small} and {large} are too far apart to make change. Check their values.",
                    small=small,
                    large=large,
                )
            )
