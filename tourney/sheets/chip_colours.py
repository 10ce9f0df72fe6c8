"""The colours that a chip can be given by name, on screen and on paper alike."""

from collections.abc import Mapping
from colorsys import rgb_to_hsv

from tourney.text import Message
from tourney.text.labels import Labels

_WHITE = "#f2f2ee"
_RED = "#d23b3b"
_BLUE = "#2f6fd0"
_GREEN = "#2e9e5b"
_BLACK = "#1c1c1e"
_PURPLE = "#7d4bc4"
_YELLOW = "#f0c93a"
_ORANGE = "#ee8630"
_GREY = "#8d969c"
_BROWN = "#8a5a3b"
_PINK = "#e98bb5"
_LIGHT_BLUE = "#5bb8e6"
_TEAL = "#2bb8b0"
_LIME = "#a6c93c"
_BEIGE = "#d9c7a0"

COLOUR_NAMES: Mapping[str, str] = Labels(
    {
        _WHITE: Message("White"),
        _RED: Message("Red"),
        _BLUE: Message("Blue"),
        _GREEN: Message("Green"),
        _BLACK: Message("Black"),
        _PURPLE: Message("Purple"),
        _YELLOW: Message("Yellow"),
        _ORANGE: Message("Orange"),
        _GREY: Message("Grey"),
        _BROWN: Message("Brown"),
        _PINK: Message("Pink"),
        "#e05aa0": Message("Magenta"),
        _LIGHT_BLUE: Message("Light blue"),
        "#27408b": Message("Navy", "colour"),
        _TEAL: Message("Teal"),
        _LIME: Message("Lime", "colour"),
        "#9c2f4a": Message("Burgundy", "colour"),
        _BEIGE: Message("Beige"),
    }
)
# Each colour with the hue, in degrees, at which it ends.
_HUES = {
    _RED: 14,
    _ORANGE: 42,
    _YELLOW: 68,
    _LIME: 90,
    _GREEN: 165,
    _TEAL: 188,
    _BLUE: 252,
    _PURPLE: 295,
    _PINK: 342,
}


def colour_name(colour: str) -> str:
    """The name of any `#rrggbb`."""
    if colour.lower() in COLOUR_NAMES:
        return COLOUR_NAMES[colour.lower()]
    return COLOUR_NAMES[_nearest(colour)]


def _nearest(colour: str) -> str:
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if value < 0.22 or saturation < 0.15:
        return _nearest_grey(value)
    pure = _nearest_hue(360 * hue)
    if pure in (_ORANGE, _YELLOW) and value < 0.62:
        return _BROWN
    if pure in (_ORANGE, _YELLOW) and saturation < 0.35:
        return _BEIGE
    if pure == _BLUE and value > 0.8 and saturation < 0.65:
        return _LIGHT_BLUE
    if pure == _RED and value > 0.8 and saturation < 0.45:
        return _PINK
    return pure


def _nearest_grey(value: float) -> str:
    if value < 0.3:
        return _BLACK
    if value > 0.85:
        return _WHITE
    return _GREY


def _nearest_hue(degrees: float) -> str:
    for colour, end in _HUES.items():
        if degrees < end:
            return colour
    return _RED
