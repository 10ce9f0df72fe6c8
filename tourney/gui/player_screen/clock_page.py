"""The main page: time and blinds in the middle, the field on one side and the prizes on the other."""

from collections.abc import Callable, Sequence

from tourney.floor.model.structure import Level
from tourney.gui.player_screen import captions, sidebars
from tourney.gui.player_screen.pictures import ink_on
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Sketch, Span, spaced
from tourney.text import ordinal
from tourney.text.dates import clock_text, time_of_day
from tourney.views.public_view import Finisher, PublicView

# A band of the middle column: its height at 1920x1080, and what draws it.
Band = tuple[float, Callable[[Box], None]]


def draw_clock_page(sketch: Sketch, box: Box, view: PublicView) -> None:
    gap = 48 * sketch.unit
    if sketch.upright:
        sides, middle = box.cut_bottom(box.height * 0.4, gap)
        left, right = sides.columns(2, 2 * gap)
        if sidebars.has_phone_code(sketch):
            left, code, right = sides.columns(3, gap)
            sidebars.draw_phone_code(sketch, code.cut_top(sidebars.CODE_HEIGHT * sketch.unit)[0], "centre")
    else:
        left, rest = box.inset(0, 12 * sketch.unit).cut_left(box.width * 0.19, gap)
        right, middle = rest.cut_right(left.width, gap)
        if sidebars.has_phone_code(sketch):
            code, right = right.cut_bottom(min(sidebars.CODE_HEIGHT * sketch.unit, right.height / 2), gap / 3)
            sidebars.draw_phone_code(sketch, code, "right")
    bands = _winner(sketch, view) if view.clock.phase == "finished" else _clock(sketch, view)
    _stack(sketch, middle, bands)
    sidebars.draw_field(sketch, left, view)
    sidebars.draw_prizes(sketch, right, view)


def _stack(sketch: Sketch, box: Box, bands: list[Band]) -> None:
    total = sum(height for height, _ in bands)
    scale = min(box.height / total, sketch.unit * 1.1)
    box = box.centred(box.width, total * scale)
    for height, draw in bands:
        band, box = box.cut_top(height * scale)
        draw(band)


def _line(sketch: Sketch, height: float, *spans: Span) -> list[Band]:
    """A band for the line, or none if its last part is empty."""
    return [(height, lambda box: sketch.line(box, *spans))] if spans[-1].text else []


def _clock(sketch: Sketch, view: PublicView) -> list[Band]:
    clock, theme = view.clock, sketch.theme
    colour = theme.quiet if clock.phase == "paused" else theme.text
    colour = theme.urgent if captions.in_last_minute(clock) else colour
    return [
        (72, lambda box: _heading(sketch, box, view)),
        (12, lambda box: None),
        (
            350,
            lambda box: sketch.digits(box.inset(0, box.height * 0.03), clock_text(clock.remaining_s), colour),
        ),
        (44, lambda box: _progress(sketch, box, view)),
        *(_break(sketch, view) if clock.level.is_break else _blinds(sketch, view, clock.level)),
    ]


def _heading(sketch: Sketch, box: Box, view: PublicView) -> None:
    heading, badge = captions.heading(view.clock), captions.badge(view)
    colour = captions.mood(view.clock, sketch.theme)
    if not badge:
        sketch.line(box, Span(spaced(heading), colour, "medium"), size=box.height * 0.74)
        return
    colour = colour if view.clock.phase == "waiting" else sketch.theme.attention
    sketch.pill(box, colour, Span(spaced(f"{heading} · {badge}"), ink_on(colour), "medium"), fill=0.64)


def _progress(sketch: Sketch, box: Box, view: PublicView) -> None:
    clock = view.clock
    track = box.centred(min(box.width * 0.94, box.height * 23), max(round(box.height * 0.16), 2) * 2)
    track = track._replace(y=round(track.y))
    sketch.panel(track, sketch.theme.panel)
    played = 1 - clock.remaining_s / (clock.level.minutes * 60)
    if played > 0 and clock.phase != "countdown":
        done = track._replace(width=max(track.width * played, track.height))
        sketch.panel(done, captions.mood(clock, sketch.theme), raised=True)


def _blinds(sketch: Sketch, view: PublicView, level: Level) -> list[Band]:
    theme, clock, stakes = sketch.theme, view.clock, view.stakes(level)
    if clock.phase == "countdown" and clock.ends_at:
        label, following = "Cards in the air at  ", time_of_day(clock.ends_at)
    elif clock.coming is None:
        label, following = "", "Last level"
    else:
        label, following = "Next  ", captions.what_follows(view)
    colour = theme.text if captions.in_last_minute(clock) else theme.quiet
    ahead = Span(label, theme.quiet), Span(following if sketch.shows("next") else "", colour, "medium")
    return [
        *_line(sketch, 200, Span(stakes.posted, theme.text, "bold")),
        *_line(sketch, 80, Span(stakes.detail, theme.attention, "medium")),
        *_line(sketch, 62, Span(captions.game(level) if view.names_the_game else "", theme.accent)),
        *_note(sketch, level.note),
        (14, lambda box: None),
        *_line(sketch, 64, *ahead),
    ]


def _break(sketch: Sketch, view: PublicView) -> list[Band]:
    theme, clock = sketch.theme, view.clock
    back = f"Back at {time_of_day(clock.ends_at)}" if clock.ends_at and clock.coming else "On a break"
    bands = [
        *_line(sketch, 160, Span(back, theme.rest, "bold")),
        *_note(sketch, captions.break_note(view)),
        *_line(sketch, 60, Span(view.odd_chips, theme.text)),
    ]
    if clock.coming:
        label = Span(f"Next: level {clock.number + 1}   ", theme.quiet, scale=0.7)
        bands += [(20, lambda box: None)]
        bands += _line(sketch, 88, label, Span(view.stakes(clock.coming).brief, theme.text, "medium"))
        bands += _line(sketch, 62, Span(captions.game(clock.coming) * view.names_the_game, theme.accent))
    return bands


def _note(sketch: Sketch, note: str) -> list[Band]:
    span = Span(" ".join(note.split()), sketch.theme.attention)

    def draw(box: Box) -> None:
        sketch.paragraph(box, sketch.shortened(span, 90), 50 * sketch.unit)

    return [(66 if len(note) < 50 else 96, draw)] if span.text else []


def _winner(sketch: Sketch, view: PublicView) -> list[Band]:
    theme = sketch.theme
    winners = [finisher for finisher in view.results if finisher.place == 1]
    names = (
        " & ".join(finisher.name for finisher in winners) if len(winners) < 5 else f"{len(winners)} players"
    )
    name = Span(names if winners else "Thanks for playing", theme.text, "bold")
    title = {0: "Finished", 1: "Winner"}.get(len(winners), "Winners")
    bands = _line(sketch, 70, Span(spaced(title), theme.attention, "medium"))
    bands += [(280, lambda box: sketch.paragraph(box, name, 220 * sketch.unit))]
    bands += _line(sketch, 130, Span(winners[0].prize if len(winners) == 1 else "", theme.accent, "bold"))
    bands += [(40, lambda box: None)]
    if others := view.results[len(winners) :][:3]:
        bands += [(76 * len(others), lambda box: _runners_up(sketch, box, others))]
    return bands


def _runners_up(sketch: Sketch, box: Box, finishers: Sequence[Finisher]) -> None:
    theme = sketch.theme
    places = [Span(ordinal(finisher.place), theme.quiet) for finisher in finishers]
    names = [sketch.shortened(Span(finisher.name, theme.text, "medium"), 20) for finisher in finishers]
    lead, rest = max(map(sketch.ems, places)) + 0.8, max(map(sketch.ems, names)) * 1.05
    size = min(box.height / len(finishers) * 0.8, box.width / (lead + rest))
    rows = box.centred((lead + rest) * size, box.height).rows(len(finishers))
    for row, place, name in zip(rows, places, names, strict=True):
        for cell, span in zip(row.cut_left(lead * size), (place, name), strict=True):
            sketch.line(cell, span, align="left", size=size)
