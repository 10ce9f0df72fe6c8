"""Points and money as a spreadsheet shows them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

_SIGN = r"(?:[A-Z]{0,2}[$€£¥₫₽₹]|[A-Z]{3}|kr\.?|zł|Kč|Ft|đ|円|元)"
_NUMBER = re.compile(
    rf"([-−+(])? ?({_SIGN})? ?(-)?(\d[\d.,' ]{{0,30}}|\.\d{{1,20}})(?:,-)? ?(?:({_SIGN})|(?i:pts?"
    rf"|points?|pkt|p)\.?)?\)?\*?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*")
# Headings in the languages that write a fraction with a comma.
_DECIMAL_COMMA = re.compile("(?i)punkte|pont[ou]|punt[oiue]|spieler|j[ou]gador|giocator|điểm")
BRACKETED = re.compile(r"[(\[](\d[\d.,]*)[)\]]")
_LARGEST = 10**12


@lru_cache(maxsize=4096)
def number_in(cell: str, point_groups: bool = False) -> Decimal | None:
    """`1.250` is a thousand and more beside a currency, or with `point_groups`; `1,250` always is."""
    if re.fullmatch(r"[0-9](?:\.[0-9]{1,15})?[eE][-+]?0?[0-9]", cell):
        return Decimal(cell)
    found = _NUMBER.fullmatch(cell.replace("．", "."))
    if not found:
        return None
    digits = found[4].strip()
    parts = re.fullmatch(r"(.*?)(?:([.,])(\d*))?", digits)
    assert parts
    whole, mark, decimals = parts.groups("")
    if _GROUPED.fullmatch(digits) and (mark != "." or point_groups or is_money(cell) or "." in whole):
        whole, decimals = digits, ""
    elif whole and not whole.isdigit() and (not _GROUPED.fullmatch(whole) or mark in whole):
        return None
    number = Decimal(re.sub(r"\D", "", whole) + "." + (decimals or "0"))
    if number > _LARGEST:
        return None
    if found[3] or found[1] in ("-", "−", "("):
        return -number
    return number


def points_group_digits(cells: Iterable[str], headings: str) -> bool:
    """Whether the `1.650` among these numbers is over a thousand."""
    numbers = re.findall(r"\d[\d.,]*", " ".join(cells))
    dotted = [number for number in numbers if "." in number]
    if not dotted or not all(re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?", number) for number in dotted):
        return False
    # Fractions are shown to three places in every cell, or else without a last 0.
    plain = [int(number[:9]) for number in numbers if number.isdigit() and int(number[:9])]
    if plain:
        largest = max(int(number.partition(".")[0]) for number in dotted)
        return any(number.endswith("0") for number in dotted) or max(plain) > 10 * largest
    return all(number[-1] in "05" for number in dotted) or bool(_DECIMAL_COMMA.search(headings))


@lru_cache(maxsize=4096)
def is_money(cell: str) -> bool:
    found = _NUMBER.fullmatch(cell)
    return bool(found and (found[2] or found[5]))
