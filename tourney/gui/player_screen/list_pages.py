"""The pages that are lists. The clock stays in sight above them."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tourney.gui.player_screen.bracket_page import draw_bracket
from tourney.gui.player_screen.colours import state_colour
from tourney.gui.player_screen.rotation import turn_counter, turn_of, turns
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Sketch, Span, spaced
from tourney.text.dates import clock_text
from tourney.views import clock_words
from tourney.views.public_lists import NOTHING_YET, ListLine, ListName, list_lines, list_title
from tourney.views.public_records import PublicView
from tourney.views.tv.colours import mixed

SHORTEST_ROW, EASY_ROW, TALLEST_ROW = 58, 80, 160


def draw_list_page(sketch: Sketch, box: Box, view: PublicView, page: ListName) -> int:
    """Gives the number of screenfuls that the list takes."""
    rows, unit = list_lines(view, page), sketch.unit
    if sketch.upright:
        clock, box = box.cut_top(130 * unit, 24 * unit)
        title, box = box.cut_top(84 * unit, 16 * unit)
    else:
        top, box = box.cut_top(100 * unit, 20 * unit)
        title, clock = top.cut_left(top.width * 0.46, 32 * unit)
    deepest = max(int(box.height / (SHORTEST_ROW * unit)), 1)
    wanted = turns(len(rows), max(int(box.height / (EASY_ROW * unit)), 1))
    columns = min(wanted, max(int(box.width / (540 * unit)), 1))
    total, fitting = len(rows), deepest * columns
    if page == "bracket":
        total, fitting = len(view.bracket), 1
    counter = f"   {turn_counter(total, fitting, sketch.second)}".rstrip()
    name = Span(list_title(view, page), sketch.theme.accent, "bold")
    sketch.line(title, name, Span(counter, sketch.theme.quiet, scale=0.5), align="left", size=68 * unit)
    _draw_small_clock(sketch, clock, view)
    if page == "bracket" and view.bracket:
        draw_bracket(sketch, box, turn_of(view.bracket, 1, sketch.second)[0])
    elif rows:
        depth = min(deepest, ceil(len(rows) / columns))
        _draw_columns(sketch, box, turn_of(rows, depth * columns, sketch.second), columns, depth)
    else:
        sketch.line(box, Span(NOTHING_YET[page], sketch.theme.quiet), size=60 * unit)
    return turns(total, fitting)


def _draw_small_clock(sketch: Sketch, box: Box, view: PublicView) -> None:
    clock, theme, blinds = view.clock, sketch.theme, view.blinds_in_force
    if clock.phase == "finished":
        return
    time, words = box.cut_right(box.width * (0.42 if clock.remaining_s >= 3600 else 0.32), 16 * sketch.unit)
    colour = theme.urgent if clock_words.in_last_minute(clock) else theme.text
    sketch.digits(time.inset(0, time.height * 0.08), clock_text(clock.remaining_s), colour, "right")
    above, below = words.cut_top(words.height * 0.4)
    heading = clock_words.joined(clock_words.heading(clock), clock_words.badge(view))
    sketch.line(above, Span(spaced(heading), state_colour(clock, theme), "medium"), align="right")
    if blinds:
        label = Span("", theme.quiet)
        if clock.level.is_break:
            label = Span(clock_words.next_label() + "  ", theme.quiet)
        sketch.line(below, label, Span(view.stakes(blinds).brief, theme.text, "medium"), align="right")


def _draw_columns(sketch: Sketch, box: Box, rows: Sequence[ListLine], columns: int, depth: int) -> None:
    unit = sketch.unit
    height = min(box.height / depth, TALLEST_ROW * unit)
    box = box.centred(min(box.width, max(1200 * unit, 9 * height) * columns), box.height)._replace(
        height=height * depth
    )
    cells = [cell for column in box.columns(columns, 32 * unit) for cell in column.rows(depth)]
    rows = [replace(row, value=sketch.shortened(Span(row.value, "", "medium"), 18).text) for row in rows]
    rank = max(sketch.ems(Span(row.rank, "")) for row in rows)
    value = max(sketch.ems(Span(row.value, "", "medium")) for row in rows)
    name = min(max(sketch.ems(Span(row.name, "", "medium")) for row in rows), 8)
    size = min(height * 0.6, cells[0].width / (rank + name + value + 2.6))
    for at, (cell, row) in enumerate(zip(cells, rows, strict=False)):
        if row.current:
            sketch.panel(cell, mixed(sketch.theme.panel, sketch.theme.accent, 0.22), radius=10)
        elif at % depth % 2 == 0:
            sketch.panel(cell, sketch.theme.panel, radius=10)
        _draw_row(sketch, cell.inset(size * 0.5), row, size, rank, value)


def _draw_row(
    sketch: Sketch, box: Box, row: ListLine, size: float, rank_ems: float, value_ems: float
) -> None:
    theme = sketch.theme
    if rank_ems:
        rank, box = box.cut_left(rank_ems * size * 1.05, size * 0.6)
        sketch.line(rank, Span(row.rank, theme.quiet), align="right", size=size)
    name = box
    if row.value:
        value, name = box.cut_right(value_ems * size * 1.05, size * 0.5)
        sketch.line(value, Span(row.value, theme.attention, "medium"), align="right", size=size)
    span = Span(row.name, theme.text, "medium")
    if sketch.ems(span) * size * 0.7 <= name.width:
        sketch.line(name, span, align="left", size=size)
    else:
        sketch.paragraph(name, sketch.shortened(span, 4.6 * name.width / size), size, "left")
