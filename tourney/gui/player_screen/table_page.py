"""The page of a night played in the app: the table, or the code to join with, beside the clock."""

from math import ceil

from tourney.gui.player_screen.clock_page import draw_clock
from tourney.gui.player_screen.shapes import Box, Stadium
from tourney.gui.player_screen.sketch import Sketch, Span
from tourney.text import number_text
from tourney.views.card_pictures import card_image
from tourney.views.public_records import PublicView
from tourney.views.tv.marks import CardMark, Cloth, Code, Countdown, Drawing, Mark, Slab, Words
from tourney.views.tv.on_air import OnAir
from tourney.views.tv.qr_codes import qr_code


def draw_table_page(sketch: Sketch, box: Box, view: PublicView, on_air: OnAir, now: int) -> None:
    gap = 30 * sketch.unit
    if sketch.screen.width < sketch.screen.height:
        clock, box = box.cut_top(box.height * 0.19, gap)
        aside, beside = clock.cut_right(clock.width * 0.3, gap)
        _draw(sketch, box, on_air.upright, now)
    else:
        clock, box = box.cut_left(box.width * 0.22, gap)
        aside, beside = clock.cut_bottom(clock.height * 0.42, gap)
        _draw(sketch, box, on_air.wide, now)
    if on_air.aside:
        _draw(sketch, aside, on_air.aside, now)
        clock = beside
    draw_clock(sketch, clock, view, 0.62)


def _draw(sketch: Sketch, room: Box, drawing: Drawing, now: int) -> None:
    scale = min(room.width / drawing.width, room.height / drawing.height)
    room = room.centred(drawing.width * scale, drawing.height * scale)
    for mark in drawing.marks:
        middle = Box(room.x + mark.x * scale, room.y + mark.y * scale, 0, 0)
        _draw_mark(sketch, middle.centred(mark.width * scale, mark.height * scale), mark, now)


def _draw_mark(sketch: Sketch, box: Box, mark: Mark, now: int) -> None:
    match mark:
        case Cloth():
            sketch.shapes.append(Stadium(box, mark.colour))
        case Slab():
            sketch.panel(box, mark.colour, mark.radius * box.width / mark.width / sketch.unit, mark.raised)
        case Words(bold=True):
            sketch.line(box, Span(mark.text, mark.colour, "bold"))
        case Words():
            sketch.line(box, Span(mark.text, mark.colour, "medium"))
        case Countdown():
            seconds = max(ceil((mark.deadline - now) / 1000), 0)
            sketch.line(box, Span(number_text(seconds), mark.colour, "bold"))
        case CardMark():
            sketch.picture(box, card_image, mark.card, max(round(box.height), 8), mark.dim)
        case Code():
            sketch.picture(box, qr_code, max(round(box.width), 1), mark.address)
