"""What the player screen draws with Pillow: chips, the logo and the background."""

from functools import lru_cache
from math import ceil, sqrt
from pathlib import Path

from PIL import Image, ImageDraw

from tourney.errors import Refused
from tourney.views.tv.backdrops import toned_down, veil_for
from tourney.views.tv.backing import backed
from tourney.views.tv.colours import mixed, rgb
from tourney.views.tv.picture_files import read_backdrop, small_picture, version_of

SMOOTHING = 4
SPARE_ROWS = 8
MOST_PIXELS_KEPT = 300_000


def disc(diameter: int, colour: str) -> Image.Image:
    image = Image.new("RGBA", (diameter * SMOOTHING,) * 2, (*rgb(colour), 0))
    ImageDraw.Draw(image).ellipse((0, 0, image.width - 1, image.height - 1), colour)
    return image.reduce(SMOOTHING)


def chip(diameter: int, colour: str) -> Image.Image:
    """A chip with six edge spots and an inlay for its value. The rim shows it on a ground of its colour."""
    size = diameter * SMOOTHING
    image = Image.new("RGBA", (size, size))
    pen = ImageDraw.Draw(image)
    spots = "#2b4a7a" if min(rgb(colour)) > 190 else "#f5f5f0"

    def ring(inset: float) -> tuple[float, float, float, float]:
        return size * inset, size * inset, size * (1 - inset) - 1, size * (1 - inset) - 1

    pen.ellipse(ring(0), mixed(colour, "#808080", 0.5))
    pen.ellipse(ring(0.015), colour)
    for angle in range(-90, 270, 60):
        pen.pieslice(ring(0.015), angle - 11, angle + 11, spots)
    pen.ellipse(ring(0.125), colour)
    pen.ellipse(ring(0.16), outline=mixed(colour, spots, 0.55), width=max(size // 70, 1))
    return image.reduce(SMOOTHING)


def _picture_or_nothing(path: Path) -> Image.Image:
    """A picture on a memory stick can go in mid-evening. Settings says why; the clock goes on."""
    try:
        return small_picture(path)
    except Refused:
        return Image.new("RGBA", (16, 16))


def logo(width: int, height: int, path: Path, ground: str) -> Image.Image:
    """As large as fits. It is kept, within bounds, since sponsors come round again and again."""
    share = min(sqrt(MOST_PIXELS_KEPT / (width * height)), 1)
    kept = _kept(ceil(width * share), ceil(height * share), path, version_of(path), ground)
    if share == 1:
        return kept
    return _fitted(kept, width, height)


@lru_cache(maxsize=16)
def _kept(width: int, height: int, path: Path, version: object, ground: str) -> Image.Image:
    return _fitted(backed(_picture_or_nothing(path), ground), width, height)


def _fitted(source: Image.Image, width: int, height: int) -> Image.Image:
    scale = min(width / source.width, height / source.height)
    return source.resize((max(int(source.width * scale), 1), max(int(source.height * scale), 1)))


def backdrop_strip(width: int, height: int, top: int, bottom: int, path: Path, ground: str) -> Image.Image:
    """Part of a photo that covers the screen. Made whole, it would be in memory three times over at 4K."""
    try:
        photo, veil = read_backdrop(path), veil_for(path, ground)
    except Refused:
        return Image.new("RGB", (width, bottom - top), ground)
    scale = min(photo.width / width, photo.height / height)
    x, y = max(photo.width - width * scale, 0) / 2, max(photo.height - height * scale, 0) / 2
    upper, lower = y + top * scale, min(y + bottom * scale, photo.height)
    # Rows to spare on both sides, so that no seam shows between strips.
    first, last = max(int(upper) - SPARE_ROWS, 0), min(ceil(lower) + SPARE_ROWS, photo.height)
    toned = toned_down(photo.crop((0, first, photo.width, last)), ground, veil.share)
    return toned.resize((width, bottom - top), box=(x, upper - first, photo.width - x, lower - first))
