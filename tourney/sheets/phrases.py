"""Small pieces of text that several sheets share."""

from collections import Counter
from collections.abc import Mapping

from tourney.floor.model.records import Method
from tourney.floor.model.settings import PurchaseKind
from tourney.text import Message, number_text, ordinal, pgettext
from tourney.text.dates import date_text, time_of_day
from tourney.text.labels import Labels

PURCHASE_TITLES: Mapping[PurchaseKind, str] = Labels(
    {
        "entry": Message("Entry"),
        "reentry": Message("Re-entry"),
        "rebuy": Message("Rebuy"),
        "addon": Message("Add-on"),
    }
)
METHOD_WORDS: Mapping[Method, str] = Labels(
    {
        "cash": Message("cash", "way of paying"),
        "card": Message("card", "way of paying"),
        "transfer": Message("transfer", "way of paying"),
        "ticket": Message("ticket", "way of paying"),
    }
)


def joined(*phrases: str, by: str = " · ") -> str:
    """Leaves out the empty ones."""
    return by.join(phrase for phrase in phrases if phrase)


def count_cell(number: int) -> str:
    """Zero is left blank."""
    if not number:
        return ""
    return number_text(number)


def place_cell(place: int | None, sharing: Counter[int | None]) -> str:
    """`sharing` says how many players have each place."""
    if place is None:
        return pgettext("still playing", "in")
    if sharing[place] > 1:
        return f"={ordinal(place)}"
    return ordinal(place)


def day_and_time(moment: int) -> str:
    return f"{date_text(moment)}, {time_of_day(moment)}"
