"""The columns beside the clock: facts about the field, the prizes, and the code for phones."""

from msgspec.structs import replace

from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.rotation import turn_of
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Align, Sketch, Span, spaced
from tourney.text import _
from tourney.views import field_words
from tourney.views.field_words import Fact
from tourney.views.public_lists import prize_lines
from tourney.views.public_view import PublicView

FACT_HEIGHT = 142
PRIZE_HEIGHT = 62
CODE_HEIGHT = 296


def draw_field(sketch: Sketch, box: Box, view: PublicView) -> None:
    facts = [fact for fact in field_words.facts(view) if sketch.shows(fact.part)]
    facts = facts[: int(box.height / (FACT_HEIGHT * 0.68 * sketch.unit))]
    box = box._replace(height=min(box.height, len(facts) * FACT_HEIGHT * sketch.unit))
    for row, fact in zip(box.rows(len(facts)), facts, strict=True):
        _draw_fact(sketch, row, fact, "left")


def _draw_fact(sketch: Sketch, box: Box, fact: Fact, align: Align) -> None:
    theme = sketch.theme
    label, rest = box.cut_top(box.height * 0.25)
    value = [Span(fact.value, theme.text, "medium")]
    if fact.aside:
        value.append(Span(f"  {fact.aside}", theme.quiet, scale=0.56))
    sketch.line(label, Span(spaced(fact.label), theme.quiet), align=align, size=box.height * 0.19)
    sketch.line(rest.cut_top(box.height * 0.56)[0], *value, align=align)


def draw_prizes(sketch: Sketch, box: Box, view: PublicView) -> None:
    if not (view.prize_pool and sketch.shows("prizes")):
        return
    pool, box = box.cut_top(min(FACT_HEIGHT * sketch.unit, box.height * 0.4))
    _draw_fact(sketch, pool, field_words.prize_pool(view), "right")
    # Late in a large field, the prizes that matter are those still to be won.
    prizes = [prize for prize in view.prizes if not prize.won_by]
    if not prizes or len(view.prizes) <= 9:
        prizes = list(view.prizes)
    # No names show here, so equal prizes share a line whoever won them.
    lines = prize_lines(replace(prize, won_by=prize.won_by and "won") for prize in prizes)
    fitting = max(int(box.height / (PRIZE_HEIGHT * 0.78 * sketch.unit)), 1)
    height = min(box.height / max(min(len(lines), fitting), 1), PRIZE_HEIGHT * sketch.unit)
    shown = [
        replace(line, value=sketch.shortened(Span(line.value, "", "medium"), 12).text)
        for line in turn_of(lines, fitting, sketch.second)
    ]
    widest = max((sketch.ems(Span(f"{line.rank}   {line.value}", "", "medium")) for line in shown), default=1)
    size = min(height * 0.72, box.width / widest)
    box = box.cut_right(min(box.width, size * max(widest, 7)))[0]
    for line in shown:
        row, box = box.cut_top(height)
        colour = sketch.theme.quiet if line.name else sketch.theme.text
        sketch.line(row, Span(line.rank, sketch.theme.quiet), align="left", size=size)
        sketch.line(row, Span(line.value, colour, "medium"), align="right", size=size)


def has_phone_code(sketch: Sketch) -> bool:
    return bool(sketch.look.phone_address) and sketch.shows("phone_code")


def draw_phone_code(sketch: Sketch, box: Box, align: Align) -> None:
    address, quiet, unit = sketch.look.phone_address or "", sketch.theme.quiet, sketch.unit
    title, box = box.cut_top(30 * unit, 6 * unit)
    caption, box = box.cut_bottom(34 * unit, 6 * unit)
    side = int(min(box.width, box.height))
    code = box.centred(side, side)
    if align == "right":
        code = box.cut_right(side)[0]
    sketch.line(title, Span(spaced(_("On your phone")), quiet), align=align)
    sketch.picture(code, pictures.qr_code, side, address)
    sketch.line(caption, Span(address.removeprefix("http://").rstrip("/"), quiet), align=align)
