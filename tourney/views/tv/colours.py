"""Reading and mixing colours."""

from PIL import ImageColor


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


def ink_on(colour: str) -> str:
    if is_light(colour):
        return "#0b0f11"
    return "#ffffff"
