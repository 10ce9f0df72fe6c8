"""The public view's lists as lines of text, for the player screen and the phones."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from msgspec import Struct

from tourney.text import Message, number_text, ordinal
from tourney.text.labels import Labels
from tourney.text.seats import seat_label
from tourney.views.public_view import Prize, PublicView, Tally

ListName = Literal["seating", "prizes", "knockouts", "chip_counts", "standings", "results"]

TITLES: dict[ListName, Message] = {
    "seating": Message("Seating"),
    "prizes": Message("Prizes"),
    "knockouts": Message("Knockouts"),
    "chip_counts": Message("Chip counts"),
    "standings": Message("League standings"),
    "results": Message("Results"),
}
NOTHING_YET: Labels[ListName] = Labels(
    {
        "seating": Message("Nobody has a seat at the moment"),
        "prizes": Message("No prizes yet"),
        "knockouts": Message("No knockouts yet"),
        "chip_counts": Message("No stacks have been counted"),
        "standings": Message("No league standings yet"),
        "results": Message("Nobody has finished yet"),
    }
)


class ListLine(Struct, frozen=True, omit_defaults=True):
    name: str
    value: str
    rank: str = ""


def list_title(view: PublicView, name: ListName) -> str:
    if name == "standings" and view.league:
        return view.league
    return str(TITLES[name])


def list_lines(view: PublicView, name: ListName) -> list[ListLine]:
    match name:
        case "seating":
            return [
                ListLine(each.name, seat_label(view.table_to_name(each), each.seat)) for each in view.seating
            ]
        case "prizes":
            return prize_lines(view.prizes)
        case "standings":
            return [ListLine(each.name, each.points, number_text(each.rank)) for each in view.standings]
        case "results":
            return [ListLine(each.name, each.prize, ordinal(each.place)) for each in view.results]
        case "knockouts":
            return _tally_lines(view.knockouts)
        case "chip_counts":
            return _tally_lines(view.chip_counts)


def _tally_lines(tallies: Iterable[Tally]) -> list[ListLine]:
    return [ListLine(each.name, number_text(each.count), number_text(each.rank)) for each in tallies]


def prize_lines(prizes: Iterable[Prize]) -> list[ListLine]:
    """Neighbouring places that pay the same share a line, until somebody wins one."""
    lines = []
    for (amount, won_by), same in groupby(prizes, key=lambda prize: (prize.amount, prize.won_by)):
        places = [prize.place for prize in same]
        lines.append(ListLine(won_by, amount, _places_text(places[0], places[-1])))
    return lines


def _places_text(first: int, last: int) -> str:
    if first == last:
        return ordinal(first)
    return f"{number_text(first)}–{number_text(last)}"
