"""Reading and mixing colours."""

from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls

from PIL import ImageColor

_LIGHT_OF = [part / 255 / 12.92 for part in range(11)]
_LIGHT_OF += [((part / 255 + 0.055) / 1.055) ** 2.4 for part in range(11, 256)]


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


def is_light(colour: str) -> bool:
    red, green, blue = rgb(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue > 145


def luminance(parts: Sequence[int]) -> float:
    return 0.2126 * _LIGHT_OF[parts[0]] + 0.7152 * _LIGHT_OF[parts[1]] + 0.0722 * _LIGHT_OF[parts[2]]


def contrast_of(one: Sequence[int], other: Sequence[int]) -> float:
    """From 1 for the same to 21 for black and white."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def contrast(one: str, other: str) -> float:
    return contrast_of(rgb(one), rgb(other))


def readable(colour: str, against: str, least: float) -> str:
    """The same hue, made just light or dark enough to have that contrast."""
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in rgb(colour)))
    step = 0.01
    if contrast(against, "black") > contrast(against, "white"):
        step = -0.01
    colour = mixed(colour, colour)
    while contrast(colour, against) < least and 0 <= lightness + step <= 1:
        lightness += step
        colour = "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation)).hex()
    return colour


def ink_on(colour: str) -> str:
    if is_light(colour):
        return "#0b0f11"
    return "#ffffff"
