"""What each slot of a layout shows at the moment. Every kind comes down to one of a few forms to draw.

For a new figure, name it in `layouts.FIGURES` and yield it from `field_words.facts`. For a new list, add it
to `public_lists`, which also makes it a page.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.text import _, number_text
from tourney.views import field_words
from tourney.views.field_words import Fact
from tourney.views.public_lists import TITLES, ListLine, deal_lines, list_lines, list_title, prize_lines
from tourney.views.public_records import PublicView
from tourney.views.tv.layouts import FIGURES, LISTS, MOST_SLOTS, OWN, Layout, Side, Slot, slot_name
from tourney.views.tv.look import Look

Form = Literal["figure", "prizes", "list", "text", "picture", "code", "empty"]
NARROW, WIDE, WIDEST = 0.19, 0.26, 0.31
MOST_RANKED = 30
PRIZES_AT_ONCE = 9
_TICKS = {"rebuys_end": "rebuys", "prize_pool": "prizes"}


class Filled(Struct, frozen=True, omit_defaults=True):
    form: Form
    shows: str
    label: str = ""
    value: str = ""
    """A figure, the club's words, a picture's path or what a code holds."""
    aside: str = ""
    lines: tuple[ListLine, ...] = ()
    place: int = 0
    """Its index on its side of the layout."""


class Column(Struct, frozen=True):
    share: float
    """Of the width of a screen that lies on its side."""
    slots: tuple[Filled, ...]


def tick_of(shows: str) -> str:
    """The tick in Settings that hides this kind of slot."""
    return _TICKS.get(shows, shows)


def columns(view: PublicView, look: Look, arranging: bool = False) -> tuple[Column, Column]:
    """While `arranging`, a slot with nothing to show keeps its place, and each side ends in a free one."""
    layout = look.arranged.layout(view.layout)
    if view.deal_proposed and not arranging:
        layout, look = _with_prizes(layout), replace(look, hidden=look.hidden - {"prizes"})
    facts = {fact.part: fact for fact in field_words.facts(view)}
    if view.prize_pool:
        facts["prize_pool"] = field_words.prize_pool(view)

    shown = {slot.shows for slot in layout.left + layout.right if tick_of(slot.shows) not in look.hidden}
    if {"registration", "rebuys_end"} <= shown and _end_together(facts):
        facts["registration"] = replace(facts["registration"], label=str(field_words.BOTH_END_IN))
        del facts["rebuys_end"]

    def column(side: Side, other: Side) -> Column:
        slots, filled = layout.side(side), []
        for place, slot in enumerate(slots):
            if tick_of(slot.shows) in look.hidden:
                continue
            content = _fill(slot, view, look, facts)
            if content is None and arranging:
                content = Filled("empty", slot.shows, slot_name(slot.shows))
            if content:
                filled.append(replace(content, place=place))
        if arranging and len(slots) < MOST_SLOTS:
            filled.append(Filled("empty", "", "+", place=len(slots)))
        if not slots and not arranging:
            return Column(0, ())
        if not _is_wide(slots, view):
            return Column(NARROW, tuple(filled))
        if layout.side(other):
            return Column(WIDE, tuple(filled))
        return Column(WIDEST, tuple(filled))

    return column("left", "right"), column("right", "left")


def _end_together(facts: dict[str, Fact]) -> bool:
    return "rebuys_end" in facts and facts["rebuys_end"].value == facts["registration"].value


def _with_prizes(layout: Layout) -> Layout:
    """The director has asked for the deal to be shown, whatever the layout."""
    if Slot("prizes") in layout.left + layout.right:
        return layout
    return layout.with_side("right", [Slot("prizes")])


def _is_wide(slots: tuple[Slot, ...], view: PublicView) -> bool:
    """It goes by the layout and not by what is in it just now, so that the clock keeps its place."""
    kinds = {slot.shows for slot in slots}
    if not view.deal:
        kinds.discard("prizes")
    return any(kind in LISTS for kind in kinds)


def _fill(slot: Slot, view: PublicView, look: Look, facts: dict[str, Fact]) -> Filled | None:
    if slot.shows in FIGURES and slot.shows in facts:
        fact = facts[slot.shows]
        return Filled("figure", slot.shows, fact.label, fact.value, fact.aside)
    if slot.shows == "deductions":
        return _deductions(view)
    if slot.shows == "prizes":
        return _prizes(view)
    if slot.shows in LISTS:
        return _list(slot.shows, view)
    if slot.shows == "phone_code" and look.phone_address:
        address = look.phone_address.removeprefix("http://").rstrip("/")
        return Filled("code", slot.shows, _("On your phone"), look.phone_address, address)
    if slot.shows in OWN and slot.content not in look.unreadable:
        forms: dict[str, Form] = {"text": "text", "picture": "picture", "code": "code"}
        return Filled(forms[slot.shows], slot.shows, slot.title, slot.content)
    return None


def _deductions(view: PublicView) -> Filled | None:
    if not view.deductions:
        return None
    if len(view.deductions) == 1:
        name, total = view.deductions[0]
        return Filled("figure", "deductions", name, total)
    lines = tuple(ListLine(name, total) for name, total in view.deductions)
    return Filled("list", "deductions", _("Raised so far"), lines=lines)


def _prizes(view: PublicView) -> Filled | None:
    if view.deal:
        return Filled("list", "prizes", list_title(view, "prizes"), lines=tuple(deal_lines(view)))
    if not view.prize_pool:
        return None
    # Late in a large field, the prizes that matter are those still to be won.
    prizes = [prize for prize in view.prizes if not prize.won_by]
    if not prizes or len(view.prizes) <= PRIZES_AT_ONCE:
        prizes = list(view.prizes)
    # No names show here, so equal prizes share a line whoever won them.
    lines = prize_lines(replace(prize, won_by=prize.won_by and "won") for prize in prizes)
    shown = tuple(ListLine("", line.value, line.rank, past=bool(line.name)) for line in lines)
    return Filled("prizes", "prizes", _("Prize pool"), view.prize_pool, lines=shown)


def _list(shows: str, view: PublicView) -> Filled | None:
    title, aside = LISTS[shows], ""
    lines: list[ListLine] = []
    if shows == "still_in":
        aside, lines = number_text(len(view.still_in)), [ListLine(name, "") for name in view.still_in]
    if shows == "envelopes":
        lines = [ListLine(amount, f"× {number_text(count)}") for amount, count in view.envelopes]
    for name in TITLES:
        if name == shows:
            title, lines = list_title(view, name), list_lines(_top_only(view), name)
    if not lines:
        return None
    return Filled("list", shows, title, aside=aside, lines=tuple(lines))


def _top_only(view: PublicView) -> PublicView:
    """A ranking's page has all of it; beside the clock, the leaders should come round soon."""
    rankings = ("knockouts", "chip_counts", "standings", "results")
    return replace(view, **{name: getattr(view, name)[:MOST_RANKED] for name in rankings})
