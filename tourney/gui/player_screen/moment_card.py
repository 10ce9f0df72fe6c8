"""Draws a moment. It stands under the digits and the blinds, so neither is ever out of sight."""

from random import Random

from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Sketch, Span
from tourney.views.moments import Moment
from tourney.views.tv.colours import ink_on

PIECES = 90


def draw_moment(sketch: Sketch, box: Box, moment: Moment) -> None:
    theme, unit = sketch.theme, sketch.unit
    ground, ink, quiet = theme.panel, theme.text, theme.attention
    if moment.kind != "bust":
        ground = theme.attention if moment.kind == "bubble" else theme.accent
        ink = quiet = ink_on(ground)
    sketch.panel(box, ground, radius=28)
    words = box.inset(36 * unit, box.height * 0.1)
    if moment.detail:
        detail, words = words.cut_bottom(words.height * 0.4)
        sketch.paragraph(detail, sketch.shortened(Span(moment.detail, quiet, "medium"), 70), 50 * unit)
    sketch.paragraph(words, sketch.shortened(Span(moment.headline, ink, "bold"), 48), 130 * unit)


def draw_confetti(sketch: Sketch, boxes: list[Box]) -> None:
    theme, random = sketch.theme, Random(1)
    for piece in range(PIECES):
        box, size = boxes[piece % len(boxes)], random.choice((12, 18, 26)) * sketch.unit
        fallen = (random.random() + sketch.second * random.uniform(0.02, 0.05)) % 1
        spot = Box(
            box.x + random.random() * (box.width - size), box.y + fallen * (box.height - size), size, size
        )
        colour = random.choice((theme.accent, theme.attention, theme.rest, theme.urgent))
        sketch.panel(spot, colour, radius=random.choice((3, 13)))
