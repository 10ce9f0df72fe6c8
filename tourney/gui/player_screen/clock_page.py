"""The main page: time and blinds in the middle, the field on one side and the prizes on the other."""

from collections.abc import Callable, Sequence
from math import ceil

from tourney.floor.model.structure import Level
from tourney.gui.player_screen.colours import digits_colour, state_colour
from tourney.gui.player_screen.moment_card import draw_confetti, draw_moment
from tourney.gui.player_screen.rotation import turn_of
from tourney.gui.player_screen.shapes import Box
from tourney.gui.player_screen.sketch import Sketch, Span, spaced
from tourney.gui.player_screen.slots import draw_slots
from tourney.text import ordinal
from tourney.text.dates import clock_text, time_of_day
from tourney.views import clock_words, field_words
from tourney.views.moments import Moment
from tourney.views.public_records import Finisher, PublicView
from tourney.views.tv.colours import ink_on
from tourney.views.tv.slots import NARROW, Column, columns

# A band of the middle column: its height at 1920x1080, and what draws it.
Band = tuple[float, Callable[[Box], None]]
# A bar that crept on every second would have the whole width of the clock drawn again.
PROGRESS_STEPS = 120


def draw_clock_page(sketch: Sketch, box: Box, view: PublicView) -> None:
    gap = 48 * sketch.unit
    left, right = columns(view, sketch.look, sketch.arranging)
    if view.moment and view.moment.kind == "winner":
        one, rest = box.cut_left(box.width * 0.14, gap)
        other, middle = rest.cut_right(one.width, gap)
        draw_confetti(sketch, [one, other])
    elif sketch.upright:
        middle = _draw_below(sketch, box, left, right)
    else:
        middle = _draw_beside(sketch, box, left, right)
    if has_large_sponsor(sketch, view):
        middle = _draw_sponsor(sketch, middle)
    largest = 1.1 if left.share or right.share else 1.6
    draw_clock(sketch, middle, view, largest)


def has_large_sponsor(sketch: Sketch, view: PublicView) -> bool:
    """On a break the clock needs less room, and people have time to look."""
    on_a_break = view.clock.level.is_break and view.clock.phase in ("running", "paused")
    return bool(sketch.look.sponsors) and on_a_break and not view.moment


def _draw_sponsor(sketch: Sketch, box: Box) -> Box:
    """Gives what is left for the clock."""
    gap = 40 * sketch.unit
    if sketch.upright:
        place, box = box.cut_bottom(box.height * 0.3, gap)
    else:
        place, box = box.cut_right(box.width * 0.38, gap)
    place = place.centred(min(place.width, place.height * 2), min(place.height * 0.9, place.width * 1.2))
    (path,) = turn_of(sketch.look.sponsors, 1, sketch.second)
    sketch.picture_file(place, path, "centre")
    return box


def draw_clock(sketch: Sketch, box: Box, view: PublicView, largest: float) -> None:
    if view.clock.phase == "finished":
        _stack(sketch, box, _winner(sketch, view), largest)
    else:
        _stack(sketch, box, _clock(sketch, view), largest)


def _draw_beside(sketch: Sketch, box: Box, left: Column, right: Column) -> Box:
    """Gives what is left for the clock."""
    gap, middle = 48 * sketch.unit, box.inset(0, 12 * sketch.unit)
    if left.share:
        side, middle = middle.cut_left(box.width * left.share, gap)
        draw_slots(sketch, side, left.slots, "left", "left")
    if right.share:
        side, middle = middle.cut_right(box.width * right.share, gap)
        draw_slots(sketch, side, right.slots, "right", "right")
    return middle


def _draw_below(sketch: Sketch, box: Box, left: Column, right: Column) -> Box:
    """Gives what is left for the clock. A code that ends the right side stands between the two."""
    if not (left.share or right.share):
        return box
    gap, slots = 48 * sketch.unit, right.slots
    sides, middle = box.cut_bottom(box.height * 0.4, gap)
    one, other = sides.cut_left((sides.width - gap) * left.share / (left.share + right.share), gap)
    if len(slots) > 1 and slots[-1].form == "code" and left.share == right.share == NARROW:
        one, between, other = sides.columns(3, gap)
        draw_slots(sketch, between, slots[-1:], "right", "centre")
        slots = slots[:-1]
    draw_slots(sketch, one, left.slots, "left", "left")
    draw_slots(sketch, other, slots, "right", "right")
    return middle


def _stack(sketch: Sketch, box: Box, bands: list[Band], largest: float) -> None:
    total = sum(height for height, _draw in bands)
    scale = min(box.height / total, sketch.unit * largest)
    box = box.centred(box.width, total * scale)
    for height, draw in bands:
        band, box = box.cut_top(height * scale)
        draw(band)


def _line(sketch: Sketch, height: float, *spans: Span) -> list[Band]:
    """A band for the line, or none if its last part is empty."""
    if not spans[-1].text:
        return []
    return [(height, lambda box: sketch.line(box, *spans))]


def _space(height: float) -> Band:
    return height, lambda box: None


def _clock(sketch: Sketch, view: PublicView) -> list[Band]:
    time, colour = clock_text(view.clock.remaining_s), digits_colour(view.clock, sketch.theme)
    bands: list[Band] = [
        (72, lambda box: _heading(sketch, box, view)),
        _space(12),
        (350, lambda box: sketch.digits(box.inset(0, box.height * 0.03), time, colour)),
        (44, lambda box: _progress(sketch, box, view)),
    ]
    if clock_words.counts_hands(view.clock):
        hands = Span(clock_words.hands_text(view.clock.hands_left or 0), colour, "bold")
        bands[2] = (350, lambda box: sketch.line(box.inset(0, box.height * 0.1), hands))
    if view.clock.level.is_break:
        below = _break(sketch, view)
    else:
        below = _blinds(sketch, view, view.clock.level)
    if view.moment:
        # As tall as what it stands for, so that the digits do not move.
        below = _moment(sketch, view, view.moment, sum(height for height, _draw in below))
    return bands + below


def _moment(sketch: Sketch, view: PublicView, moment: Moment, height: float) -> list[Band]:
    """The other tables play on, so the blinds stay in sight."""
    above = [_space(16)]
    if not view.clock.level.is_break:
        blinds = Span(view.stakes(view.clock.level).brief, sketch.theme.text, "bold")
        above = [*_line(sketch, height * 0.34, blinds), _space(6)]
    height -= sum(taken for taken, _draw in above)
    return [*above, (height, lambda box: draw_moment(sketch, box, moment))]


def _heading(sketch: Sketch, box: Box, view: PublicView) -> None:
    heading, badge = clock_words.heading(view.clock), clock_words.badge(view)
    colour = state_colour(view.clock, sketch.theme)
    if not badge:
        sketch.line(box, Span(spaced(heading), colour, "medium"), size=box.height * 0.74)
        return
    if view.clock.phase != "waiting":
        colour = sketch.theme.attention
    sketch.pill(box, colour, Span(spaced(f"{heading} · {badge}"), ink_on(colour), "medium"), fill=0.64)


def _progress(sketch: Sketch, box: Box, view: PublicView) -> None:
    clock = view.clock
    track = box.centred(min(box.width * 0.94, box.height * 23), max(round(box.height * 0.16), 2) * 2)
    track = track._replace(y=round(track.y))
    sketch.panel(track, sketch.theme.panel)
    played = 1 - clock.remaining_s / (clock.level.minutes * 60)
    if clock.hands_left is not None:
        played = 1 - clock.hands_left / clock.level.hands
    if played > 0 and clock.phase != "countdown":
        done = track._replace(
            width=max(track.width * ceil(played * PROGRESS_STEPS) / PROGRESS_STEPS, track.height)
        )
        sketch.panel(done, state_colour(clock, sketch.theme), raised=True)


def _blinds(sketch: Sketch, view: PublicView, level: Level) -> list[Band]:
    theme, stakes = sketch.theme, view.stakes(level)
    return [
        *_line(sketch, 200, Span(stakes.posted, theme.text, "bold")),
        *_line(sketch, 80, Span(stakes.detail, theme.attention, "medium")),
        *_game(sketch, view, level),
        *_note(sketch, level.note_text),
        _space(14),
        *_what_follows(sketch, view),
    ]


def _game(sketch: Sketch, view: PublicView, level: Level) -> list[Band]:
    if not view.names_the_game:
        return []
    return [
        *_line(sketch, 62, Span(clock_words.game(level), sketch.theme.accent)),
        *_line(sketch, 50, Span(clock_words.next_game_text(view.clock.next_game), sketch.theme.quiet)),
    ]


def _what_follows(sketch: Sketch, view: PublicView) -> list[Band]:
    if clock_words.blinds_hold(view.clock):
        return _line(sketch, 64, Span(str(clock_words.BLINDS_HOLD), sketch.theme.attention, "medium"))
    if not sketch.shows("next"):
        return []
    theme, clock = sketch.theme, view.clock
    label = ""
    following = clock_words.what_follows(clock.level, clock.coming, clock.break_minutes, view.draw_rules)
    if clock.phase == "countdown" and clock.ends_at:
        label, following = f"{clock_words.CARDS_IN_THE_AIR}  ", time_of_day(clock.ends_at)
    elif clock.coming:
        label = clock_words.next_label() + "  "
    colour = theme.text if clock_words.in_last_minute(clock) else theme.quiet
    return _line(sketch, 64, Span(label, theme.quiet), Span(following, colour, "medium"))


def _break(sketch: Sketch, view: PublicView) -> list[Band]:
    theme, clock = sketch.theme, view.clock
    bands = [
        *_line(sketch, 160, Span(clock_words.back_at(clock), theme.rest, "bold")),
        *_line(sketch, 96, Span(view.addon_offer, theme.accent, "bold")),
        *_note(sketch, clock_words.break_note(view)),
    ]
    if not view.addon_offer:
        bands += _line(sketch, 60, Span(view.odd_chips, theme.text))
    if clock.coming:
        label = Span(clock_words.after_the_break(clock.number + 1) + "   ", theme.quiet, scale=0.7)
        bands.append(_space(20))
        bands += _line(sketch, 88, label, Span(view.stakes(clock.coming).brief, theme.text, "medium"))
        bands += _game(sketch, view, clock.coming)
    return bands


def _note(sketch: Sketch, note: str) -> list[Band]:
    span = Span(" ".join(note.split()), sketch.theme.attention)
    if not span.text:
        return []
    height = 66 if len(note) < 50 else 96
    return [(height, lambda box: sketch.paragraph(box, sketch.shortened(span, 90), 50 * sketch.unit))]


def _winner(sketch: Sketch, view: PublicView) -> list[Band]:
    theme, winner = sketch.theme, field_words.winner(view)
    names = Span(winner.names, theme.text, "bold")
    bands: list[Band] = [
        *_line(sketch, 70, Span(spaced(winner.title), theme.attention, "medium")),
        (280, lambda box: sketch.paragraph(box, names, 220 * sketch.unit)),
        *_line(sketch, 130, Span(winner.prize, theme.accent, "bold")),
        *_line(sketch, 64, Span(winner.chop, theme.attention)),
        _space(40),
    ]
    if winner.runners_up:
        bands.append((76 * len(winner.runners_up), lambda box: _runners_up(sketch, box, winner.runners_up)))
    return bands


def _runners_up(sketch: Sketch, box: Box, finishers: Sequence[Finisher]) -> None:
    theme = sketch.theme
    places = [Span(ordinal(finisher.place), theme.quiet) for finisher in finishers]
    names = [sketch.shortened(Span(finisher.name, theme.text, "medium"), 20) for finisher in finishers]
    lead, rest = max(map(sketch.ems, places)) + 0.8, max(map(sketch.ems, names)) * 1.05
    prizes = [sketch.shortened(Span(finisher.prize, theme.accent, "medium"), 24) for finisher in finishers]
    end = max(map(sketch.ems, prizes)) * 1.05 + 0.8
    size = min(box.height / len(finishers) * 0.8, box.width / (lead + rest + end))
    rows = box.centred((lead + rest + end) * size, box.height).rows(len(finishers))
    for row, place, name, prize in zip(rows, places, names, prizes, strict=True):
        for cell, span in zip(row.cut_left(lead * size), (place, name), strict=True):
            sketch.line(cell, span, align="left", size=size)
        sketch.line(row, prize, align="right", size=size)
