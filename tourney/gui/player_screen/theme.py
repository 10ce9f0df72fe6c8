"""Turns the club's choices into a look, leaving out whatever cannot be used."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.gui.player_screen.options import NameAndLogo, ScreenOptions
from tourney.gui.player_screen.pictures import is_colour, mixed, read_backdrop, read_picture
from tourney.gui.player_screen.sketch import Look
from tourney.gui.player_screen.theme_files import load_theme
from tourney.text import _


def look_from(options: ScreenOptions, club: NameAndLogo) -> tuple[Look, list[str]]:
    """The look, and a sentence for each thing that was left out of it."""
    problems = []
    try:
        theme = load_theme(options.theme)
    except Refused as refusal:
        theme = load_theme("dark")
        problems.append(_("{problem} The dark theme is used instead.", problem=refusal))
    if is_colour(options.accent):
        theme = replace(theme, accent=mixed(options.accent, options.accent))
    if "logo" in options.hidden:
        club = NameAndLogo("", "")
    logo = _readable(club.logo, lambda path: read_picture(path, (64, 64)), problems)
    backdrop = _readable(options.backdrop, read_backdrop, problems)
    return Look(theme, options.hidden, club.name, logo, backdrop), problems


def _readable(picture: str, read: Callable[[Path], object], problems: list[str]) -> Path | None:
    if not picture:
        return None
    try:
        read(Path(picture))
    except Refused as refusal:
        problems.append(_("{problem} The player screen goes without it.", problem=refusal))
        return None
    return Path(picture)
