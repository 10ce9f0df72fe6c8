"""Layouts: what stands on each side of the clock. Sizes are no part of one, so it fits every screen."""

from typing import Literal

from msgspec import Struct

from tourney.errors import Refused
from tourney.text import Message, _
from tourney.text.labels import Labels
from tourney.views.public_lists import TITLES

Side = Literal["left", "right"]
SIDES: tuple[Side, ...] = ("left", "right")
Spot = tuple[Side, int]
MOST_SLOTS = 9
MOST_PICTURES = 4
LONGEST_TEXT = 240
LONGEST_TITLE = 40

FIGURES = Labels(
    {
        "players": Message("Players"),
        "average": Message("Average stack"),
        "next_break": Message("Next break"),
        "registration": Message("Registration"),
        "rebuys_end": Message("Rebuys end"),
        "rebuys": Message("Rebuys and add-ons"),
        "bounties": Message("Bounties"),
        "total_chips": Message("Chips in play"),
        "prize_pool": Message("Prize pool"),
        "deductions": Message("Raised by deductions"),
        "chip_leader": Message("Chip leader"),
    }
)
LISTS = Labels[str](
    {"still_in": Message("Still in"), "envelopes": Message("Envelopes left")}
    | {str(name): title for name, title in TITLES.items()}
)
OWN = Labels({"text": Message("Text"), "picture": Message("Picture"), "code": Message("QR code")})
"""These show the slot's `content`."""
PHONE_CODE = Labels({"phone_code": Message("Code for phones")})
KINDS = (*FIGURES, *LISTS, *OWN, *PHONE_CODE)


class Slot(Struct, frozen=True, omit_defaults=True):
    shows: str
    """One of `KINDS`."""
    content: str = ""
    """The club's own words, the path of its picture, or what its QR code holds."""
    title: str = ""


class Layout(Struct, frozen=True):
    """It is stored, so fields may only be added."""

    left: tuple[Slot, ...] = ()
    right: tuple[Slot, ...] = ()

    def side(self, side: Side) -> tuple[Slot, ...]:
        if side == "left":
            return self.left
        return self.right

    def with_side(self, side: Side, slots: list[Slot]) -> "Layout":
        if side == "left":
            return Layout(tuple(slots), self.right)
        return Layout(self.left, tuple(slots))

    def with_moved(self, source: Spot, target: Spot) -> "Layout":
        """The slot takes the place of the one at `target`. Past the last slot there is nothing to move."""
        sides = {side: list(self.side(side)) for side in SIDES}
        if source[1] < len(sides[source[0]]):
            slot = sides[source[0]].pop(source[1])
            sides[target[0]].insert(target[1], slot)
        return Layout(tuple(sides["left"]), tuple(sides["right"]))

    @property
    def pictures(self) -> list[str]:
        return [slot.content for slot in self.left + self.right if slot.shows == "picture"]


def slot_name(shows: str) -> str:
    for names in (FIGURES, LISTS, OWN, PHONE_CODE):
        if shows in names:
            return names[shows]
    return shows


def check_layout(layout: Layout) -> None:
    if max(len(layout.left), len(layout.right)) > MOST_SLOTS:
        raise Refused(_("Each side of the clock has {most} slots at most.", most=MOST_SLOTS))
    if len(layout.pictures) > MOST_PICTURES:
        raise Refused(_("A layout has {most} pictures at most.", most=MOST_PICTURES))
    for slot in layout.left + layout.right:
        if slot.shows in OWN and not slot.content:
            raise Refused(_("A text, picture or QR code cannot be empty."))
        if slot.shows != "picture" and len(slot.content) > LONGEST_TEXT:
            raise Refused(_("A text or QR code can have {most} letters at most.", most=LONGEST_TEXT))
        if len(slot.title) > LONGEST_TITLE:
            raise Refused(_("A heading can have {most} letters at most.", most=LONGEST_TITLE))
