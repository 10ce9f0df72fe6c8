"""The columns beside the clock: facts about the field, the prizes, and the code for phones."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.rotation import turn_of
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Align, Sketch, Span, spaced
from tourney.text import ordinal
from tourney.text.dates import clock_text
from tourney.views.public_view import Prize, PublicView
from tourney.words import counted

FACT_HEIGHT = 142
PRIZE_HEIGHT = 62
CODE_HEIGHT = 296


class Fact(NamedTuple):
    part: str
    label: str
    value: str
    aside: str = ""


def draw_field(sketch: Sketch, box: Box, view: PublicView) -> None:
    facts = [fact for fact in _facts(view) if sketch.shows(fact.part)]
    facts = facts[: int(box.height / (FACT_HEIGHT * 0.68 * sketch.unit))]
    box = box._replace(height=min(box.height, len(facts) * FACT_HEIGHT * sketch.unit))
    for row, fact in zip(box.rows(len(facts)), facts, strict=True):
        _draw_fact(sketch, row, fact, "left")


def _facts(view: PublicView) -> Iterator[Fact]:
    if view.clock.phase == "finished":
        yield Fact("players", "Entries", f"{view.entries:,}")
    else:
        yield from _live_facts(view)
    if view.rebuys:
        yield Fact("rebuys", "Rebuys", f"{view.rebuys:,}", counted(view.addons, "add-on") * bool(view.addons))
    elif view.addons:
        yield Fact("rebuys", "Add-ons", f"{view.addons:,}")
    if view.chips_in_play:
        yield Fact("total_chips", "Chips in play", f"{view.chips_in_play:,}")


def _live_facts(view: PublicView) -> Iterator[Fact]:
    clock, blinds = view.clock, view.blinds_in_force
    if view.entries:
        of_all = f"of {view.entries:,}" if view.players_left != view.entries else ""
        yield Fact("players", "Players", f"{view.players_left:,}", of_all)
    if view.average_stack:
        depth = f"{view.average_stack // blinds.big_blind:,} BB" if blinds else ""
        yield Fact("average", "Average stack", f"{view.average_stack:,}", depth)
    if clock.next_break_s is not None:
        yield Fact("next_break", "Next break in", clock_text(clock.next_break_s))
    if clock.registration_open and clock.registration_closes_s is not None:
        yield Fact("registration", "Late entry ends in", clock_text(clock.registration_closes_s))
    else:
        yield Fact("registration", "Registration", "Open" if clock.registration_open else "Closed")


def _draw_fact(sketch: Sketch, box: Box, fact: Fact, align: Align) -> None:
    theme = sketch.theme
    label, rest = box.cut_top(box.height * 0.25)
    value = (
        Span(fact.value, theme.text, "medium"),
        Span(fact.aside and f"  {fact.aside}", theme.quiet, scale=0.56),
    )
    sketch.line(label, Span(spaced(fact.label), theme.quiet), align=align, size=box.height * 0.19)
    sketch.line(rest.cut_top(box.height * 0.56)[0], *value, align=align)


def draw_prizes(sketch: Sketch, box: Box, view: PublicView) -> None:
    if not (view.prize_pool and sketch.shows("prizes")):
        return
    pool, box = box.cut_top(min(FACT_HEIGHT * sketch.unit, box.height * 0.4))
    _draw_fact(sketch, pool, Fact("prizes", "Prize pool", view.prize_pool), "right")
    # Late in a large field, the prizes that matter are those still to be won.
    prizes = [prize for prize in view.prizes if not prize.won_by]
    prizes = prizes if prizes and len(view.prizes) > 9 else list(view.prizes)
    # No names show here, so equal prizes share a line whoever won them.
    lines = prize_lines([Prize(prize.place, prize.amount, prize.won_by and "won") for prize in prizes])
    fitting = max(int(box.height / (PRIZE_HEIGHT * 0.78 * sketch.unit)), 1)
    height = min(box.height / max(min(len(lines), fitting), 1), PRIZE_HEIGHT * sketch.unit)
    shown = [
        line._replace(amount=sketch.shortened(Span(line.amount, "", "medium"), 12).text)
        for line in turn_of(lines, fitting, sketch.second)
    ]
    widest = max(
        (sketch.ems(Span(f"{line.places}   {line.amount}", "", "medium")) for line in shown), default=1
    )
    size = min(height * 0.72, box.width / widest)
    box = box.cut_right(min(box.width, size * max(widest, 7)))[0]
    for line in shown:
        row, box = box.cut_top(height)
        colour = sketch.theme.quiet if line.won_by else sketch.theme.text
        sketch.line(row, Span(line.places, sketch.theme.quiet), align="left", size=size)
        sketch.line(row, Span(line.amount, colour, "medium"), align="right", size=size)


class PrizeLine(NamedTuple):
    places: str
    amount: str
    won_by: str


def prize_lines(prizes: list[Prize]) -> list[PrizeLine]:
    """Neighbouring places that pay the same share a line."""
    lines = []
    for (amount, won_by), same in groupby(prizes, key=lambda prize: (prize.amount, prize.won_by)):
        places = [prize.place for prize in same]
        label = ordinal(places[0]) if places[0] == places[-1] else f"{places[0]:,}–{places[-1]:,}"
        lines.append(PrizeLine(label, amount, won_by))
    return lines


def has_phone_code(sketch: Sketch) -> bool:
    return bool(sketch.look.phone_address) and sketch.shows("phone_code")


def draw_phone_code(sketch: Sketch, box: Box, align: Align) -> None:
    address, quiet, unit = sketch.look.phone_address or "", sketch.theme.quiet, sketch.unit
    title, box = box.cut_top(30 * unit, 6 * unit)
    caption, box = box.cut_bottom(34 * unit, 6 * unit)
    side = int(min(box.width, box.height))
    code = box.cut_right(side)[0] if align == "right" else box.centred(side, side)
    sketch.line(title, Span(spaced("On your phone"), quiet), align=align)
    sketch.picture(code, pictures.qr_code, side, address)
    sketch.line(caption, Span(address.removeprefix("http://").rstrip("/"), quiet), align=align)
