"""Puts a plate behind a transparent logo that would be lost on its ground."""

from collections import Counter

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tourney.views.tv.colours import contrast_of, is_light, rgb

_SAMPLE_SIDE = 120
_FAINT = 2
"""A contrast under this cannot be made out from across a room."""
_MOST_FAINT = 0.35
_SMOOTHING = 2


def backed(logo: Image.Image, ground: str) -> Image.Image:
    """`logo` is RGBA. One that can be seen as it is comes back untouched."""
    plate = "#ffffff"
    if is_light(ground):
        plate = "#14191c"
    if not _is_lost(logo, ground, plate):
        return logo
    logo = logo.crop(logo.getbbox())
    margin = round(max(0.07 * max(logo.size), 0.16 * min(logo.size)))
    width, height = logo.width + 2 * margin, logo.height + 2 * margin
    corners = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), margin * _SMOOTHING * 0.6, 255)
    picture = Image.new("RGBA", (width, height), plate)
    picture.alpha_composite(logo, (margin, margin))
    picture.putalpha(corners.reduce(_SMOOTHING))
    return picture


def _is_lost(logo: Image.Image, ground: str, plate: str) -> bool:
    """A dark badge in a bright ring shows on any ground: either its outline or its body does."""
    if logo.getchannel("A").histogram()[255] == logo.width * logo.height:
        return False
    sample = logo.reduce(max(max(logo.size) // _SAMPLE_SIDE, 1))
    solid = sample.getchannel("A").point([0] * 96 + [255] * 160)
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    outline, body = _colours(sample, edge), _colours(sample, solid)
    faint = _faint_share(outline, ground)
    return min(faint, _faint_share(body, ground)) > _MOST_FAINT and faint > _faint_share(outline, plate)


def _colours(picture: Image.Image, mask: Image.Image) -> Counter[bytes]:
    pixels = picture.tobytes()
    return Counter(pixels[4 * at : 4 * at + 3] for at, inside in enumerate(mask.tobytes()) if inside)


def _faint_share(colours: Counter[bytes], ground: str) -> float:
    behind = rgb(ground)
    faint = sum(count for colour, count in colours.items() if contrast_of(colour, behind) < _FAINT)
    return faint / max(colours.total(), 1)
