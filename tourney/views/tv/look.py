"""Turns the club's choices into a look, leaving out whatever cannot be used."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct, field

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.text import _
from tourney.views.tv.backdrops import veil_for
from tourney.views.tv.club_colours import over_photo, with_accent, with_ground
from tourney.views.tv.club_layouts import Arranged, read_arranged
from tourney.views.tv.colours import is_colour
from tourney.views.tv.options import NameAndLogo, ScreenOptions, club_badge, read_options
from tourney.views.tv.picture_files import check_picture, read_backdrop
from tourney.views.tv.themes import Theme, load_theme

Choices = tuple[ScreenOptions, NameAndLogo, Arranged]


class Look(Struct, frozen=True):
    """What the club has chosen for the screen."""

    theme: Theme
    hidden: frozenset[str] = frozenset()
    club: str = ""
    logo: Path | None = None
    backdrop: Path | None = None
    phone_address: str | None = None
    arranged: Arranged = field(default_factory=Arranged)
    sponsors: tuple[Path, ...] = ()
    unreadable: frozenset[str] = frozenset()
    """The pictures that slots go without."""


def read_choices(club: Club) -> Choices:
    return read_options(club), club_badge(club), read_arranged(club)


def look_from(options: ScreenOptions, club: NameAndLogo, arranged: Arranged) -> tuple[Look, list[str]]:
    """The look, and a sentence for each thing that was left out of it."""
    problems: list[str] = []
    theme = club_theme(options, problems)
    if "logo" in options.hidden:
        club = NameAndLogo("", "")
    logo = _readable(club.logo, check_picture, problems)
    backdrop = _readable(options.backdrop, read_backdrop, problems)
    if backdrop:
        theme = over_photo(theme, veil_for(backdrop, theme.background))
    sponsors = tuple(Path(each) for each in arranged.sponsors if _readable(each, check_picture, problems))
    in_slots = {picture for layout in arranged.own.values() for picture in layout.pictures}
    unreadable = frozenset(each for each in sorted(in_slots) if not _readable(each, check_picture, problems))
    look = Look(theme, options.hidden, club.name, logo, backdrop, None, arranged, sponsors, unreadable)
    return look, problems


def club_theme(options: ScreenOptions, problems: list[str]) -> Theme:
    """The chosen theme, in the club's colours."""
    theme = usable_theme(options.theme, problems)
    if is_colour(options.ground):
        theme = with_ground(theme, options.ground)
    if is_colour(options.accent):
        theme = with_accent(theme, options.accent)
    return theme


def usable_theme(choice: str, problems: list[str]) -> Theme:
    try:
        return load_theme(choice)
    except Refused as refusal:
        problems.append(_("{problem} The dark theme is used instead.", problem=refusal))
        return load_theme("dark")


def _readable(picture: str, read: Callable[[Path], object], problems: list[str]) -> Path | None:
    if not picture:
        return None
    try:
        read(Path(picture))
    except Refused as refusal:
        problems.append(_("{problem} The player screen goes without it.", problem=refusal))
        return None
    return Path(picture)
