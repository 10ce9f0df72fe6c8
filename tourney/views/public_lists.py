"""The public view's lists as lines of text, for the player screen and the phones."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from msgspec import Struct

from tourney.text import Message, _, number_text, ordinal
from tourney.text.labels import Labels
from tourney.text.seats import seat_label
from tourney.views.clock_words import length_text
from tourney.views.public_records import Prize, PublicView, Tally

MOST_LEVELS_LISTED = 29
ListName = Literal[
    "seating", "prizes", "knockouts", "chip_counts", "standings", "results", "schedule", "rules", "bracket"
]

TITLES: dict[ListName, Message] = {
    "seating": Message("Seating"),
    "prizes": Message("Prizes"),
    "knockouts": Message("Knockouts"),
    "chip_counts": Message("Chip counts"),
    "standings": Message("League standings"),
    "results": Message("Results"),
    "schedule": Message("Blinds"),
    "rules": Message("House rules"),
    "bracket": Message("Bracket"),
}
NOTHING_YET: Labels[ListName] = Labels(
    {
        "seating": Message("Nobody has a seat at the moment"),
        "prizes": Message("No prizes yet"),
        "knockouts": Message("No knockouts yet"),
        "chip_counts": Message("No stacks have been counted"),
        "standings": Message("No league standings yet"),
        "results": Message("Nobody has finished yet"),
        "schedule": Message("No more levels"),
        "rules": Message("No house rules"),
        "bracket": Message("No bracket has been drawn"),
    }
)


class ListLine(Struct, frozen=True, omit_defaults=True):
    name: str
    value: str
    rank: str = ""
    current: bool = False
    past: bool = False
    rest: bool = False
    """A break, among levels."""


def list_title(view: PublicView, name: ListName) -> str:
    if name == "standings" and view.league:
        return view.league
    if name == "prizes" and view.deal_proposed:
        return _("Proposed deal")
    if name == "prizes" and view.deal:
        return _("Agreed deal")
    return str(TITLES[name])


def list_lines(view: PublicView, name: ListName) -> list[ListLine]:
    match name:
        case "seating":
            return [
                ListLine(each.name, seat_label(view.table_to_name(each), each.seat)) for each in view.seating
            ]
        case "prizes":
            if view.deal:
                dealt = {name for name, _amount in view.deal}
                below = (prize for prize in view.prizes if prize.won_by and prize.won_by not in dealt)
                return deal_lines(view) + prize_lines(below)
            return prize_lines(view.prizes)
        case "schedule":
            return _schedule_lines(view)
        case "rules":
            return [ListLine(*rule) for rule in view.rules]
        case "bracket":
            return [ListLine(*match) for match in view.matches]
        case "standings":
            return [ListLine(each.name, each.points, number_text(each.rank)) for each in view.standings]
        case "results":
            return [ListLine(each.name, each.prize, ordinal(each.place)) for each in view.results]
        case "knockouts":
            return _tally_lines(view.knockouts)
        case "chip_counts":
            return _tally_lines(view.chip_counts)


def deal_lines(view: PublicView) -> list[ListLine]:
    return [ListLine(*share) for share in view.deal]


def _schedule_lines(view: PublicView) -> list[ListLine]:
    """From the level that is being played."""
    if view.clock.phase == "finished":
        return []
    lines, number = [], view.clock.number
    for at, level in enumerate((view.clock.level, *view.schedule[:MOST_LEVELS_LISTED])):
        if level.is_break:
            lines.append(ListLine(_("Break"), length_text(level), current=not at, rest=True))
            continue
        if at:
            number += 1
        stakes, ante = view.stakes(level), ""
        if level.ante and level.big_blind:
            ante = _("ante {chips}", chips=level.ante)
        lines.append(ListLine(stakes.posted, ante, number_text(number), current=not at))
    return lines


def _tally_lines(tallies: Iterable[Tally]) -> list[ListLine]:
    return [ListLine(each.name, number_text(each.count), number_text(each.rank)) for each in tallies]


def prize_lines(prizes: Iterable[Prize]) -> list[ListLine]:
    """Neighbouring places that pay the same share a line, until somebody wins one."""
    lines = []
    for (amount, won_by), same in groupby(prizes, key=lambda prize: (prize.amount, prize.won_by)):
        places = [prize.place for prize in same]
        # Two who tie for 4th have the 4th and 5th places between them.
        last = max(places[-1], places[0] + len(places) - 1)
        lines.append(ListLine(won_by, amount, _places_text(places[0], last)))
    return lines


def _places_text(first: int, last: int) -> str:
    if first == last:
        return ordinal(first)
    return f"{number_text(first)}–{number_text(last)}"
