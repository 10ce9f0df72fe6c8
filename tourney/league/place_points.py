"""Points by place as a plain list, and the formula that a season stores for it."""

import re
from dataclasses import dataclass

_NUMBER = r"\d{1,7}(?:\.\d{1,2})?"
_SWITCH = re.compile(rf"switch\(r, ((?:\d+, {_NUMBER}, )+)({_NUMBER})\)( \+ n)?")


@dataclass(frozen=True)
class PlacePoints:
    places: tuple[str, ...]
    """From the winner down. Numbers are kept as a formula writes them."""
    others: str = "0"
    plus_field: bool = False
    """Everyone also gets a point for each player."""

    @property
    def formula(self) -> str:
        cases = "".join(f"{place}, {points}, " for place, points in enumerate(self.places, 1))
        if self.plus_field:
            return f"switch(r, {cases}{self.others}) + n"
        return f"switch(r, {cases}{self.others})"


def in_formula(formula: str) -> PlacePoints | None:
    found = _SWITCH.fullmatch(formula)
    if not found:
        return None
    points = PlacePoints(tuple(found[1].split(", ")[1::2]), found[2], bool(found[3]))
    if len(points.places) < 2 or points.formula != formula:  # it skips a place
        return None
    return points


def places_in(text: str) -> tuple[str, ...]:
    """Of `20, 15, 12` or `20/15/12`, or of `10; 7,5; 5` with a decimal comma. Empty for anything else."""
    text = text.strip().rstrip(",;/")
    if re.search(r"[;/\n]", text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    numbers = tuple(re.split(r"(?<=\d)-(?=\d)|[,;/\s]+", text))
    is_plain = all(re.fullmatch(_NUMBER, each) and not re.match(r"0\d", each) for each in numbers)
    if len(numbers) < 2 or not is_plain:
        return ()
    return numbers
