"""One whole frame of the player screen: background, title, notices, and the page between them."""

from tourney.gui.player_screen.clock_page import draw_clock_page, has_large_sponsor
from tourney.gui.player_screen.list_pages import draw_list_page
from tourney.gui.player_screen.notices import draw_notices
from tourney.gui.player_screen.rotation import Page, turn_of
from tourney.gui.player_screen.shapes import Backdrop, Box, Glow
from tourney.gui.player_screen.sketch import Sketch, Span
from tourney.gui.player_screen.table_page import draw_table_page
from tourney.text.dates import time_of_day
from tourney.views.public_records import PublicView
from tourney.views.tv.on_air import OnAir


def draw_frame(sketch: Sketch, view: PublicView, page: Page, now: int, on_air: OnAir | None = None) -> int:
    """Gives the number of screenfuls that the page takes."""
    _draw_backdrop(sketch)
    # Many televisions crop their edges.
    box = sketch.screen.inset(60 * sketch.unit, 34 * sketch.unit)
    header_height = 88
    if sketch.upright:
        header_height = 130
    if sketch.look.logo:
        header_height += 48
    header, box = box.cut_top(header_height * sketch.unit, 12 * sketch.unit)
    sponsor_below = page == "clock" and not on_air and has_large_sponsor(sketch, view)
    _draw_header(sketch, header, view.name, now, with_sponsor=not sponsor_below)
    box = draw_notices(sketch, box, view, with_chips=page == "clock" and not on_air)
    if page != "clock":
        return draw_list_page(sketch, box, view, page)
    if on_air:
        draw_table_page(sketch, box, view, on_air, now)
    else:
        draw_clock_page(sketch, box, view)
    return 1


def _draw_backdrop(sketch: Sketch) -> None:
    theme, screen = sketch.theme, sketch.screen
    size = int(screen.width), int(screen.height)
    if sketch.look.backdrop:
        sketch.shapes.append(Backdrop(*size, sketch.look.backdrop, theme.background))
    elif theme.glow:
        sketch.shapes.append(Glow(*size, theme.glow, theme.background))


def _logo_width(sketch: Sketch) -> int:
    if sketch.upright and sketch.look.logo:
        return 170
    if sketch.upright:
        return 130
    if sketch.look.logo:
        return 260
    return 220


def _draw_header(sketch: Sketch, box: Box, name: str, now: int, with_sponsor: bool) -> None:
    unit = sketch.unit
    logo, box = box.cut_left(_logo_width(sketch) * unit, 20 * unit)
    time, title = box.cut_right(logo.width, 20 * unit)
    if sketch.look.sponsors and with_sponsor:
        (path,) = turn_of(sketch.look.sponsors, 1, now // 1000)
        if sketch.look.logo or sketch.look.club:
            # Across from the club's logo, and as far from the title as the time of day allows.
            time, rest = box.cut_right(min(logo.width, 190 * unit) * sketch.shows("time"), 20 * unit)
            sponsor, title = rest.cut_right(logo.width, 40 * unit)
            if not sketch.upright:
                title = title.cut_left(box.right - title.right - logo.width - 20 * unit)[1]
            sketch.picture_file(sponsor, path, "right")
        else:
            sketch.picture_file(logo, path)
    club = sketch.shortened(Span(sketch.look.club, sketch.theme.quiet), 30)
    if sketch.look.logo:
        sketch.picture_file(logo, sketch.look.logo)
        if club.text:
            above, title = title.cut_top(48 * unit)
            sketch.line(above, club, size=36 * unit)
    else:
        sketch.paragraph(logo, club, 32 * unit, "left")
    sketch.paragraph(title, Span(name, sketch.theme.text, "medium"), 54 * unit)
    if sketch.shows("time"):
        sketch.line(time, Span(time_of_day(now), sketch.theme.quiet), align="right", size=42 * unit)
