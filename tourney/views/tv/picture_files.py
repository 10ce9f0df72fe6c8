"""Reads a club's pictures, in as little memory as they allow."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from tourney.errors import Refused
from tourney.text import _
from tourney.views.tv.small_copies import copy_of, make_copy

MOST_PIXELS = 60_000_000
# Only a JPEG can be decoded small. Any other takes four bytes a pixel for a moment, so one with more pixels
# than this is shrunk by another process.
MOST_PIXELS_DECODED = 2_500_000
# Where that process cannot do it, the app still decodes this many.
MOST_PIXELS_UNAIDED = 13_000_000
# A WebP takes four times the memory.
WEBP_COST = 4
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# Under the veil, a background with more pixels than this would cost memory and show nothing.
SHARPEST = 1920
SMALL = 800
STRIP_ROWS = 32


def read_picture(path: Path, longest: int) -> Image.Image:
    """The picture the right way up, with no side longer than `longest`."""
    try:
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            # A JPEG can be decoded at a half, a quarter or an eighth; a little too small is worth that.
            least = min(0.75 * longest / max(image.size), 1)
            image.draft(None, (ceil(image.width * least), ceil(image.height * least)))
            cost = 1
            if image.format == "WEBP":
                cost = WEBP_COST
            pixels = image.width * image.height * cost
            if pixels <= MOST_PIXELS_DECODED:
                return shrunk(image, longest)
            copy = _small_copy(path, longest)
            if copy:
                return copy
            if pixels <= MOST_PIXELS_UNAIDED:
                return shrunk(image, longest)
        raise Refused(
            _(
                "{file} has more than {most} megapixels: make it smaller, or save it as a JPEG.",
                file=path.name,
                most=MOST_PIXELS_UNAIDED // cost // 10**6,
            )
        )
    except Image.DecompressionBombError:
        raise Refused(
            _("{file} has more than {most} megapixels.", file=path.name, most=MOST_PIXELS // 10**6)
        ) from None
    except FileNotFoundError:
        raise Refused(_("The picture {file} is not there.", file=path)) from None
    except (OSError, ValueError, SyntaxError):
        raise Refused(
            _("{file} cannot be read as a PNG, JPEG, GIF, BMP or WebP picture.", file=path.name)
        ) from None


def _small_copy(path: Path, longest: int) -> Image.Image | None:
    copy = copy_of(path, longest)
    with suppress(OSError, ValueError, SyntaxError):  # there is none yet, or it is damaged
        return _read_copy(copy)
    outcome = make_copy(path, longest, copy)
    if outcome == "damaged":
        raise ValueError
    if outcome == "failed":
        return None
    return _read_copy(copy)


def _read_copy(copy: Path) -> Image.Image:
    with Image.open(copy, formats=["PNG"]) as image:
        return image.convert("RGBA")


def shrunk(image: Image.Image, longest: int) -> Image.Image:
    """Closes the image, to free its memory before the small one is turned."""
    small = _reduced(image, ceil(max(image.size) / longest))
    turned = image.getexif().get(ExifTags.Base.Orientation, 1)
    image.close()
    small.getexif()[ExifTags.Base.Orientation] = turned
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """A strip at a time: Pillow would make two more copies of the whole."""
    small = Image.new("RGBA", (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + STRIP_ROWS * factor, image.height)))
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return small


def version_of(path: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        found = path.stat()
        return found.st_mtime_ns, found.st_size
    return None


def read_backdrop(path: Path) -> Image.Image:
    """Decoded once for each version of the file: doing it beside a full 4K screen would take 40 MB more."""
    return _backdrop(path, version_of(path))


def small_picture(path: Path) -> Image.Image:
    """A logo, or the picture in a slot."""
    return _small(path, version_of(path))


def check_picture(path: Path) -> None:
    """Refuses what `small_picture` would. Only the answer is kept: a club's pictures together take 30 MB."""
    _check(path, version_of(path))


@lru_cache(maxsize=256)
def _check(path: Path, version: object) -> None:
    _small(path, version)


@lru_cache(maxsize=1)
def _backdrop(path: Path, version: object) -> Image.Image:
    return read_picture(path, SHARPEST)


@lru_cache(maxsize=1)
def _small(path: Path, version: object) -> Image.Image:
    return read_picture(path, SMALL)


def as_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
