"""The club's colours, logo and sponsors, for whatever it shares."""

from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.views.tv.backing import backed
from tourney.views.tv.club_layouts import read_arranged
from tourney.views.tv.look import club_theme
from tourney.views.tv.options import club_badge, read_options
from tourney.views.tv.picture_files import small_picture
from tourney.views.tv.themes import Theme

_LARGEST = 320, 160


@dataclass(frozen=True)
class ClubLook:
    theme: Theme
    logo: str
    sponsors: tuple[str, ...]

    def pictures(self, paths: Iterable[str]) -> list[Image.Image]:
        """Small, and fit for the theme's background. Settings tells of one that cannot be read."""
        pictures = []
        for path in filter(None, paths):
            with suppress(Refused):
                picture = backed(small_picture(Path(path)), self.theme.background).copy()
                picture.thumbnail(_LARGEST)
                pictures.append(picture)
        return pictures


def club_look(club: Club) -> ClubLook:
    return ClubLook(club_theme(read_options(club), []), club_badge(club).logo, read_arranged(club).sponsors)


def data_address(picture: Image.Image) -> str:
    """Only the pixels go in: a photo's own notes may say where it was taken."""
    file = BytesIO()
    pixels = Image.frombytes(picture.mode, picture.size, picture.tobytes())
    pixels.save(file, "WEBP", quality=85)
    return "data:image/webp;base64," + b64encode(file.getvalue()).decode()
