"""Draws a column of slots beside the clock."""

from collections.abc import Callable, Sequence
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from tourney.gui.player_screen.column_turns import (
    FACT_HEIGHT,
    FEWEST_PRIZES,
    GAP,
    LINE_HEIGHT,
    LIST_HEAD,
    all_placed,
    placed_in_turn,
)
from tourney.gui.player_screen.rotation import TURN_S, turn_counter, turn_of, turns
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Align, Sketch, Span, spaced
from tourney.views.public_lists import ListLine
from tourney.views.tv.colours import mixed
from tourney.views.tv.layouts import Side
from tourney.views.tv.qr_codes import qr_code
from tourney.views.tv.slots import Filled, Form

LONGEST_SPACED = 20
LONGEST_AMOUNT = 12
"""In ems. A prize longer than this is words, which may take two lines."""


def draw_slots(sketch: Sketch, box: Box, slots: Sequence[Filled], side: Side, align: Align) -> None:
    room, turn = box.height / sketch.unit, sketch.second // TURN_S
    if sketch.arranging:
        shown = all_placed(slots, room)
    else:
        shown = placed_in_turn(slots, room, turn)
    for slot, height, every in shown:
        if slot.form == "code" and slot is shown[-1].slot and len(shown) > 1:
            box = box.cut_bottom(height * sketch.unit)[0]
        cell, box = box.cut_top(height * sketch.unit)
        sketch.slot_boxes[side, slot.place] = cell
        if slot.form != "figure":
            cell = cell.cut_top(cell.height - min(GAP * sketch.unit, cell.height / 5))[0]
        # A list turns over only while it is on, or some of its lines would never be seen.
        _FORMS[slot.form](sketch.at(turn // every * TURN_S), cell, slot, align)


def _label(sketch: Sketch, slot: Filled, colour: str) -> Span:
    """The club's own words may be in any script, so only ours are spaced out."""
    if slot.shows in ("text", "picture", "code", "standings", "deductions"):
        return sketch.shortened(Span(slot.label.upper(), colour), 22)
    if len(slot.label) > LONGEST_SPACED:
        return Span(slot.label.upper(), colour)
    return Span(spaced(slot.label), colour)


def _draw_figure(sketch: Sketch, box: Box, slot: Filled, align: Align) -> None:
    theme = sketch.theme
    label, rest = box.cut_top(box.height * 0.25)
    value = [Span(slot.value, theme.text, "medium")]
    if slot.aside:
        value.append(sketch.shortened(Span(f"  {slot.aside}", theme.quiet, scale=0.56), 6))
    sketch.line(label, _label(sketch, slot, theme.quiet), align=align, size=box.height * 0.19)
    sketch.line(rest.cut_top(box.height * 0.56)[0], *value, align=align)


def _draw_prizes(sketch: Sketch, box: Box, slot: Filled, align: Align) -> None:
    theme, unit, fewest = sketch.theme, sketch.unit, min(len(slot.lines), FEWEST_PRIZES)
    share = FACT_HEIGHT / (FACT_HEIGHT + LINE_HEIGHT * fewest)
    pool, box = box.cut_top(min(FACT_HEIGHT * unit, box.height * share))
    _draw_figure(sketch, pool, slot, align)
    if not slot.lines:
        return
    fitting = max(int(box.height / (LINE_HEIGHT * 0.78 * unit)), fewest)
    fitting = ceil(len(slot.lines) / turns(len(slot.lines), fitting))
    height = min(box.height / fitting, LINE_HEIGHT * unit)
    shown = turn_of(slot.lines, fitting, sketch.second)
    rank = max(sketch.ems(Span(f"{line.rank}  ", "", "medium")) for line in shown)
    widths = [sketch.ems(Span(line.value, "", "medium")) for line in shown]
    amounts = [width for width, line in zip(widths, shown, strict=True) if not _is_words(line.value, width)]
    size = min(height * 0.76, box.width / (rank + max(amounts, default=5) + 0.3))
    box = _aligned(box, min(box.width, size * max(rank + max(widths) + 0.3, 7)), align)
    for line in shown:
        row, box = box.cut_top(height)
        place, rest = row.cut_left(rank * size)
        value = Span(line.value, theme.text, "medium")
        if line.past:
            value = value._replace(colour=theme.quiet)
        sketch.line(place, Span(line.rank, theme.quiet), align="left", size=size)
        if sketch.ems(value) * size <= rest.width:
            sketch.line(rest, value, align="right", size=size)
        else:
            sketch.paragraph(rest, sketch.shortened(value, 24), size, "right")


def _is_words(prize: str, ems: float) -> bool:
    return ems > LONGEST_AMOUNT or prize.count(" ") > 1


def _short_value(sketch: Sketch, line: ListLine) -> ListLine:
    return replace(line, value=sketch.shortened(Span(line.value, "", "medium"), 12).text)


def _aligned(box: Box, width: float, align: Align) -> Box:
    if align == "left":
        return box.cut_left(width)[0]
    if align == "right":
        return box.cut_right(width)[0]
    return box.centred(width, box.height)


def _draw_list(sketch: Sketch, box: Box, slot: Filled, _align: Align) -> None:
    theme, unit, lines = sketch.theme, sketch.unit, slot.lines
    sketch.panel(box, theme.panel, radius=18)
    head, box = box.inset(12 * unit, 10 * unit).cut_top(min((LIST_HEAD - 16) * unit, box.height * 0.3))
    depth = max(int(box.height / (LINE_HEIGHT * 0.78 * unit)), 1)
    if slot.shows == "schedule":
        lines = lines[: max(int(box.height / (LINE_HEIGHT * 0.98 * unit)), min(depth, 3))]
    note = turn_counter(len(lines), depth, sketch.second) or slot.aside
    head = head.inset(14 * unit)
    if note:
        corner, head = head.cut_right(head.width * 0.25)
        sketch.line(corner, Span(note, theme.quiet), align="right", size=26 * unit)
    sketch.line(
        head, _label(sketch, slot, theme.accent)._replace(weight="medium"), align="left", size=28 * unit
    )
    depth = min(depth, len(lines))
    cells = box.rows(depth)
    shown = [_short_value(sketch, line) for line in turn_of(lines, depth, sketch.second)]
    rank = max(sketch.ems(Span(line.rank, "")) for line in shown)
    longest = max(
        min(sketch.ems(Span(each.name, "")), 8) + sketch.ems(Span(each.value, "")) for each in shown
    )
    size = min(cells[0].height * 0.62, 40 * unit, (cells[0].width - 28 * unit) / (rank + longest + 1))
    for cell, line in zip(cells, shown, strict=False):
        if line.current:
            sketch.panel(cell, mixed(theme.panel, theme.accent, 0.22), radius=12, raised=True)
        _draw_line(sketch, cell.inset(14 * unit), line, size, rank)


def _draw_line(sketch: Sketch, box: Box, line: ListLine, size: float, rank_ems: float) -> None:
    theme = sketch.theme
    if rank_ems:
        rank, box = box.cut_left(rank_ems * size * 1.05, size * 0.5)
        sketch.line(rank, Span(line.rank, theme.quiet), align="right", size=size * 0.8)
    name, value = Span(line.name, theme.text, "medium"), Span(line.value, theme.attention, "medium")
    if line.rest:
        name, value = name._replace(colour=theme.rest), value._replace(colour=theme.rest)
    if line.value:
        end, box = box.cut_right(sketch.ems(value) * size * 0.95, size * 0.3)
        sketch.line(end, value, align="right", size=size * 0.9)
    if sketch.ems(name) * size * 0.75 <= box.width:
        sketch.line(box, name, align="left", size=size)
    else:
        sketch.paragraph(box, sketch.shortened(name, 3 * box.width / size), size, "left")


def _under_label(sketch: Sketch, box: Box, slot: Filled, align: Align) -> Box:
    if not slot.label:
        return box
    title, box = box.cut_top(min(32 * sketch.unit, box.height / 5), 6 * sketch.unit)
    sketch.line(title, _label(sketch, slot, sketch.theme.quiet), align=align)
    return box


def _draw_text(sketch: Sketch, box: Box, slot: Filled, align: Align) -> None:
    box = _under_label(sketch, box, slot, align)
    sketch.wrapped(box, Span(slot.value, sketch.theme.text, "medium"), 40 * sketch.unit, align)


def _draw_picture(sketch: Sketch, box: Box, slot: Filled, align: Align) -> None:
    box = _under_label(sketch, box, slot, align)
    sketch.picture_file(box, Path(slot.value), align)


def _draw_code(sketch: Sketch, box: Box, slot: Filled, align: Align) -> None:
    box = _under_label(sketch, box, slot, align)
    if slot.aside:
        caption, box = box.cut_bottom(min(34 * sketch.unit, box.height / 5), 6 * sketch.unit)
        sketch.line(caption, Span(slot.aside, sketch.theme.quiet), align=align)
    side = max(int(min(box.width, box.height)), 1)
    sketch.picture(_aligned(box, side, align), qr_code, side, slot.value)


def _draw_empty(sketch: Sketch, box: Box, slot: Filled, _align: Align) -> None:
    sketch.panel(box, sketch.theme.panel)
    if slot.shows:
        sketch.line(box.inset(12 * sketch.unit), Span(slot.label, sketch.theme.quiet), size=28 * sketch.unit)
    else:
        sketch.line(box, Span(slot.label, sketch.theme.accent, "bold"))


_FORMS: dict[Form, Callable[[Sketch, Box, Filled, Align], None]] = {
    "figure": _draw_figure,
    "prizes": _draw_prizes,
    "list": _draw_list,
    "text": _draw_text,
    "picture": _draw_picture,
    "code": _draw_code,
    "empty": _draw_empty,
}
