"""Tones a club's photo down, so that the clock stays readable over it."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from tourney.views.tv.colours import contrast, is_light, luminance, mixed
from tourney.views.tv.picture_files import read_backdrop, version_of

THICKEST_VEIL = 72
"""In hundredths."""
_CALM = 1.8
"""A part of a photo with no more contrast to the ground than this disturbs no word."""
_SAMPLE = 96, 54
_WARMING = 0.36


class Veil(NamedTuple):
    share: float
    """How much of the theme's own colour is laid over the photo."""
    worst: str
    """Under it, the colour on which words are hardest to read."""
    usual: str


def veil_for(path: Path, ground: str) -> Veil:
    """No thicker than this photo needs, so that a navy one stays navy."""
    return _veil(path, version_of(path), ground)


@lru_cache(maxsize=8)
def _veil(path: Path, version: object, ground: str) -> Veil:
    sample = read_backdrop(path).resize(_SAMPLE, Image.Resampling.NEAREST)
    parts = Image.alpha_composite(Image.new("RGBA", _SAMPLE, ground), sample).convert("RGB").tobytes()
    pixels = sorted((parts[at : at + 3] for at in range(0, len(parts), 3)), key=luminance)
    if not is_light(ground):
        pixels.reverse()
    # A few sparks do no harm.
    extreme, share = "#" + pixels[len(pixels) // 100].hex(), 0
    while share < THICKEST_VEIL and contrast(mixed(extreme, ground, share / 100), ground) > _CALM:
        share += 4
    middle = "#" + pixels[len(pixels) // 2].hex()
    return Veil(share / 100, mixed(extreme, ground, share / 100), mixed(middle, ground, share / 100))


def toned_down(photo: Image.Image, ground: str, share: float) -> Image.Image:
    veil = photo.getchannel("A").point([round(alpha * (1 - share)) for alpha in range(256)])
    if not is_light(ground):
        photo = _warmed(photo)
    toned = Image.new("RGB", photo.size, ground)
    toned.paste(photo, mask=veil)
    return toned


def _warmed(photo: Image.Image) -> Image.Image:
    """A darkened yellow looks olive. With less green in it, it darkens to amber."""
    red, green, blue, alpha = photo.split()
    yellow = ImageChops.subtract(ImageChops.darker(red, green), blue, scale=1 / _WARMING)
    return Image.merge("RGBA", (red, ImageChops.subtract(green, yellow), blue, alpha))
