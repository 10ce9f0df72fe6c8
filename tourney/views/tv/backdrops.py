"""Tones a club's photo down, so that the clock stays readable over it."""

from PIL import Image, ImageChops

from tourney.views.tv.colours import is_light

VEIL = 0.72
"""How much of the theme's own colour is laid over the photo."""
_WARMING = 0.36


def toned_down(photo: Image.Image, ground: str) -> Image.Image:
    veil = photo.getchannel("A").point([round(alpha * (1 - VEIL)) for alpha in range(256)])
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
