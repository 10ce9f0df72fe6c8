"""Draws a column of slots beside the clock. Those that do not fit at a readable size take turns."""

from collections.abc import Callable, Sequence
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from tourney.gui.player_screen.rotation import TURN_S, turn_counter, turn_of
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Align, Sketch, Span, spaced
from tourney.views.public_lists import ListLine
from tourney.views.tv.colours import mixed
from tourney.views.tv.layouts import Side
from tourney.views.tv.qr_codes import qr_code
from tourney.views.tv.slots import Filled, Form

FACT_HEIGHT = 142
LINE_HEIGHT = 62
CODE_HEIGHT = 296
LIST_HEAD = 84
GAP = 16
SQUEEZE = 0.68
LONGEST_SPACED = 20
_HEIGHTS = {"figure": FACT_HEIGHT, "code": CODE_HEIGHT + GAP, "picture": 280, "empty": 72}


def draw_slots(sketch: Sketch, box: Box, slots: Sequence[Filled], side: Side, align: Align) -> None:
    room = box.height / sketch.unit
    groups = _groups(slots, room)
    shown = groups[sketch.second // TURN_S % len(groups)]
    if sketch.arranging:
        shown = list(slots)
    for slot, height in zip(shown, _heights(shown, room), strict=True):
        if slot.form == "code" and slot is shown[-1] and len(shown) > 1:
            box = box.cut_bottom(height * sketch.unit)[0]
        cell, box = box.cut_top(height * sketch.unit)
        sketch.slot_boxes[side, slot.place] = cell
        if slot.form not in ("figure", "prizes"):
            cell = cell.cut_top(cell.height - min(GAP * sketch.unit, cell.height / 5))[0]
        _FORMS[slot.form](sketch, cell, slot, align)


def _wanted(slot: Filled, lines: int) -> float:
    if slot.form == "prizes":
        return FACT_HEIGHT + LINE_HEIGHT * lines
    if slot.form == "list":
        return LIST_HEAD + GAP * 2 + LINE_HEIGHT * lines
    if slot.form == "text":
        return 60 + 50 * sum(ceil(len(line) / 18) for line in slot.value.splitlines())
    return _HEIGHTS[slot.form]


def _least(slot: Filled) -> float:
    return min(_wanted(slot, min(len(slot.lines), 3)), 420)


def _groups(slots: Sequence[Filled], room: float) -> list[list[Filled]]:
    groups: list[list[Filled]] = [[]]
    for slot in slots:
        if groups[-1] and sum(map(_least, [*groups[-1], slot])) * SQUEEZE > room:
            groups.append([])
        groups[-1].append(slot)
    return groups


def _heights(slots: Sequence[Filled], room: float) -> list[float]:
    """Each gets the least that it needs; the lists share what is left, the shortest first."""
    heights = [_least(slot) for slot in slots]
    spare = room - sum(heights)
    if spare < 0:
        return [height * room / sum(heights) for height in heights]
    wishes = sorted((_wanted(slot, len(slot.lines)) - heights[at], at) for at, slot in enumerate(slots))
    for served, (wish, at) in enumerate(wishes):
        more = min(wish, spare / (len(wishes) - served))
        heights[at] += more
        spare -= more
    return heights


def _label(sketch: Sketch, slot: Filled, colour: str) -> Span:
    """The club's own words may be in any script, so only ours are spaced out."""
    if slot.shows in ("text", "picture", "code", "standings"):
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
    pool, box = box.cut_top(min(FACT_HEIGHT * sketch.unit, box.height * 0.7))
    _draw_figure(sketch, pool, slot, align)
    fitting = max(int(box.height / (LINE_HEIGHT * 0.78 * sketch.unit)), 1)
    height = min(box.height / max(min(len(slot.lines), fitting), 1), LINE_HEIGHT * sketch.unit)
    shown = [_short_value(sketch, line) for line in turn_of(slot.lines, fitting, sketch.second)]
    widest = max((sketch.ems(Span(f"{line.rank}   {line.value}", "", "medium")) for line in shown), default=1)
    size = min(height * 0.72, box.width / widest)
    box = _aligned(box, min(box.width, size * max(widest, 7)), align)
    for line in shown:
        row, box = box.cut_top(height)
        colour = sketch.theme.quiet if line.past else sketch.theme.text
        sketch.line(row, Span(line.rank, sketch.theme.quiet), align="left", size=size)
        sketch.line(row, Span(line.value, colour, "medium"), align="right", size=size)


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
