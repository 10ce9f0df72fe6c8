"""What the player screen draws with Pillow: chips, the QR code, the logo and the background."""

from contextlib import suppress
from functools import lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageOps

from tourney.errors import Refused
from tourney.text import _

SMOOTHING = 4
MOST_PIXELS = 60_000_000
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# How much of the theme's own colour is laid over a club's photo, so that the clock stays readable.
VEIL = 0.72
# Under the veil, more pixels than this would cost memory and show nothing.
SHARPEST = 1920
SPARE_ROWS = 8


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def is_colour(text: str) -> bool:
    try:
        rgb(text)
    except ValueError:
        return False
    return True


def mixed(colour: str, other: str, share: float = 0) -> str:
    """`colour` with a share of `other`, as `#rrggbb`."""
    parts = (round(a + (b - a) * share) for a, b in zip(rgb(colour), rgb(other), strict=True))
    return "#" + "".join(f"{min(part, 255):02x}" for part in parts)


def ink_on(colour: str) -> str:
    red, green, blue = rgb(colour)
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue
    if brightness > 145:
        return "#0b0f11"
    return "#ffffff"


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


def qr_code(side: int, address: str) -> Image.Image:
    """Black on white in whole pixels whatever the theme, since cameras want sharp edges."""
    import segno

    rows = list(segno.make_qr(address, error="l").matrix_iter(border=2))
    code = Image.frombytes("L", (len(rows),) * 2, bytes(0 if dark else 255 for row in rows for dark in row))
    code = code.resize((max(side // code.width, 1) * code.width,) * 2, Image.Resampling.NEAREST)
    image = Image.new("L", (side, side), 255)
    image.paste(code, ((side - code.width) // 2,) * 2)
    return image


def read_picture(path: Path, size: tuple[int, int]) -> Image.Image:
    """The picture the right way up, and no larger than is needed for `size`."""
    try:
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            # A JPEG can be decoded at a half, a quarter or an eighth; a little too small is worth that.
            least = min(0.75 * max(size) / max(image.size), 1)
            image.draft(None, (ceil(image.width * least), ceil(image.height * least)))
            image.thumbnail((max(size),) * 2, reducing_gap=1)
            ImageOps.exif_transpose(image, in_place=True)
            return image.convert("RGBA")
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


def _picture_or_nothing(path: Path, size: tuple[int, int]) -> Image.Image:
    """A picture on a memory stick can go in mid-evening. Settings says why; the clock goes on."""
    try:
        return read_picture(path, size)
    except Refused:
        return Image.new("RGBA", (16, 16))


def logo(width: int, height: int, path: Path) -> Image.Image:
    source = _picture_or_nothing(path, (width, height))
    scale = min(width / source.width, height / source.height)
    fitted = source.resize((max(int(source.width * scale), 1), max(int(source.height * scale), 1)))
    image = Image.new("RGBA", (width, height))
    image.paste(fitted, (0, (height - fitted.height) // 2))
    return image


def read_backdrop(path: Path) -> Image.Image:
    """Decoded once for each version of the file: doing it beside a full 4K screen would take 40 MB more."""
    version = None
    with suppress(OSError):
        version = path.stat().st_mtime_ns
    return _backdrop(path, version)


@lru_cache(maxsize=1)
def _backdrop(path: Path, version: int | None) -> Image.Image:
    return read_picture(path, (SHARPEST, SHARPEST))


def backdrop_strip(width: int, height: int, top: int, bottom: int, path: Path, ground: str) -> Image.Image:
    """Part of a photo that covers the screen. Made whole, it would be in memory three times over at 4K."""
    try:
        photo = read_backdrop(path)
    except Refused:
        return Image.new("RGB", (width, bottom - top), ground)
    scale = min(photo.width / width, photo.height / height)
    x, y = max(photo.width - width * scale, 0) / 2, max(photo.height - height * scale, 0) / 2
    upper, lower = y + top * scale, min(y + bottom * scale, photo.height)
    # Rows to spare on both sides, so that no seam shows between strips.
    first, last = max(int(upper) - SPARE_ROWS, 0), min(ceil(lower) + SPARE_ROWS, photo.height)
    toned = _toned_down(photo.crop((0, first, photo.width, last)), ground)
    return toned.resize((width, bottom - top), box=(x, upper - first, photo.width - x, lower - first))


def _toned_down(photo: Image.Image, ground: str) -> Image.Image:
    toned = Image.new("RGB", photo.size, ground)
    toned.paste(photo, mask=photo.getchannel("A").point(lambda alpha: round(alpha * (1 - VEIL))))
    return toned
