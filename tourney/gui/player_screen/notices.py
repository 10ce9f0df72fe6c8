"""The foot of the screen: the chips in play, and whatever the players must be told."""

from math import ceil

from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.rotation import turn_counter, turn_of
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Sketch, Span, spaced
from tourney.text import _, ngettext, number_text
from tourney.text.dates import clock_text
from tourney.views import clock_words
from tourney.views.public_records import ChipFace, PublicView, Seated
from tourney.views.seat_words import move_text
from tourney.views.tv.colours import ink_on, is_colour, mixed

WAITING_NAMED = 6


def draw_notices(sketch: Sketch, box: Box, view: PublicView, with_chips: bool) -> Box:
    """Draws from the bottom of the box upwards, and gives what is left for the page."""
    gap = 12 * sketch.unit
    with_chips = with_chips and sketch.shows("chips") and view.clock.phase != "finished"
    moves = view.moves
    strips = bool(view.waiting) + bool(view.announcement) + (view.clock.called_s is not None)
    # The clock keeps most of the screen: the chips give way first, then moves take turns.
    if with_chips and view.chips and strips + min(len(moves) // 2, 2) < 2:
        foot, box = box.cut_bottom(108 * sketch.unit, gap)
        if len(moves) == 1 and not sketch.upright:
            foot, beside = foot.columns(2, gap)
            sketch.pill(beside.inset(0, gap), _tint(sketch), *_move(sketch, view, moves[0]), align="right")
            moves = ()
        _draw_chips(sketch, foot, view.chips)
    if view.waiting:
        strip, box = box.cut_bottom(56 * sketch.unit, gap)
        _draw_waiting(sketch, strip, view.waiting)
    if moves:
        most_rows = max(3 - strips, 1)
        if sketch.upright:
            most_rows *= 2
        box = _draw_moves(sketch, box, view, most_rows)
    if view.announcement:
        strip, box = box.cut_bottom((104 if len(view.announcement) < 70 else 136) * sketch.unit, gap)
        sketch.panel(strip, sketch.theme.attention)
        words = Span(view.announcement, ink_on(sketch.theme.attention), "medium")
        sketch.paragraph(strip.inset(2 * gap, gap / 2), words, 62 * sketch.unit)
    if view.clock.called_s is not None:
        strip, box = box.cut_bottom(104 * sketch.unit, gap)
        _draw_called_clock(sketch, strip, view.clock.called_on, view.clock.called_s)
    return box


def _tint(sketch: Sketch) -> str:
    return mixed(sketch.theme.background, sketch.theme.attention, 0.16)


def _draw_chips(sketch: Sketch, box: Box, chips: tuple[ChipFace, ...]) -> None:
    step = min(box.height * 1.14, box.width / len(chips))
    diameter = int(step / 1.14)
    row = box.centred(step * len(chips), diameter)
    if not sketch.upright:
        row = row._replace(x=box.x)
    for cell, chip in zip(row.columns(len(chips)), chips, strict=True):
        face = cell._replace(width=diameter)
        colour = chip.colour if is_colour(chip.colour) else "gray"
        sketch.picture(face, pictures.chip, diameter, colour)
        label = Span(clock_words.chip_label(chip.value), ink_on(colour), "bold")
        sketch.line(face.inset(diameter * 0.21), label, size=diameter * 0.3)


def _move(sketch: Sketch, view: PublicView, move: Seated) -> list[Span]:
    sentence = move_text(view, move)
    return [
        sketch.shortened(Span(sentence.before, sketch.theme.text), 24),
        sketch.shortened(Span(sentence.name, sketch.theme.attention, "medium"), 18),
        sketch.shortened(Span(sentence.after, sketch.theme.text), 24),
    ]


def _draw_moves(sketch: Sketch, box: Box, view: PublicView, most_rows: int) -> Box:
    gap, moves = 10 * sketch.unit, view.moves
    columns = min(len(moves), max(int(box.width / (540 * sketch.unit)), 1))
    rows = min(ceil(len(moves) / columns), most_rows)
    area, box = box.cut_bottom(rows * (84 if rows == 1 else 64) * sketch.unit, gap)
    cells = [cell for row in area.rows(rows, gap) for cell in row.columns(columns, gap)]
    if len(moves) > len(cells):
        count, box = box.cut_bottom(32 * sketch.unit, gap / 2)
        seats = ngettext("{count} new seat", "{count} new seats", len(moves))
        caption = clock_words.joined(seats, turn_counter(len(moves), len(cells), sketch.second))
        sketch.line(count, Span(spaced(caption), sketch.theme.quiet), align="left")
    for cell, move in zip(cells, turn_of(moves, len(cells), sketch.second), strict=False):
        sketch.panel(cell, _tint(sketch))
        sketch.line(
            cell.inset(2 * gap), *_move(sketch, view, move), size=min(cell.height * 0.68, 44 * sketch.unit)
        )
    return box


def _draw_waiting(sketch: Sketch, box: Box, waiting: tuple[str, ...]) -> None:
    theme = sketch.theme
    named = WAITING_NAMED
    if sketch.upright:
        named //= 2
    title = _("Waiting list")
    if len(waiting) > named:
        title = clock_words.joined(title, number_text(len(waiting)))
    spans = [Span(spaced(title), theme.quiet, scale=0.75)]
    numbered = list(enumerate(waiting, 1))
    for number, name in turn_of(numbered, named, sketch.second):
        spans += [
            Span(f"     {number}  ", theme.quiet),
            sketch.shortened(Span(name, theme.text, "medium"), 10),
        ]
    sketch.panel(box, theme.panel)
    sketch.line(box.inset(24 * sketch.unit), *spans, align="left", size=box.height * 0.62)


def _draw_called_clock(sketch: Sketch, box: Box, name: str, seconds: int) -> None:
    ink = ink_on(sketch.theme.urgent)
    sketch.panel(box, sketch.theme.urgent)
    time, words = box.inset(32 * sketch.unit, 12 * sketch.unit).cut_right(260 * sketch.unit, 16 * sketch.unit)
    sketch.digits(time, clock_text(seconds), ink, "right")
    caption = Span(clock_words.clock_called(name), ink, "medium")
    sketch.line(words, sketch.shortened(caption, 36), align="left", size=62 * sketch.unit)
