"""How sheets look: the shipped style file, with a club's own laid over it."""

import re
import tomllib
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from msgspec import Struct

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.formats.text_files import decoded

STYLE_FILE = ("templates", "sheets", "style.toml")
LARGEST_STYLE_BYTES = 64_000

_PAPER = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
# The countries where Letter is usual, by the Unicode CLDR.
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class Style(Struct, frozen=True):
    paper: str
    margin_mm: float
    text_size: float
    ink: str
    quiet: str
    accent: str
    band: str
    stripe: str
    footer: str
    logo: str
    font: str
    bold_font: str

    def page_size(self, country: str | None) -> tuple[float, float]:
        return _PAPER.get(self.paper) or _PAPER["letter" if country in _LETTER_COUNTRIES else "a4"]


def club_style(folder: Path) -> tuple[Style, list[str]]:
    """The style for the club kept in this folder. A bad file is reported and none of it is used."""
    default, own = _read(bundled(*STYLE_FILE)), folder.joinpath(*STYLE_FILE)
    try:
        return Style(**default | _read(own)), []
    except (FileNotFoundError, NotADirectoryError):
        return Style(**default), []
    except OSError as error:
        cause = f"it cannot be read ({error.strerror})"
    except Refused as refusal:
        cause = str(refusal).removesuffix(".")
    return Style(**default), [f"The usual style was used in place of {own}, because {cause}."]


def lightness(colour: str) -> float:
    """The grey that a black-and-white printer makes of this colour, from 0 for black to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def legible_on(colour: str) -> str:
    return "#000000" if lightness(colour) > 0.55 else "#ffffff"


def _read(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(LARGEST_STYLE_BYTES + 1)
    if len(data) > LARGEST_STYLE_BYTES:
        raise Refused(f"it is larger than {LARGEST_STYLE_BYTES // 1000} kB")
    try:
        settings = tomllib.loads(re.sub(r"\r\n?", "\n", decoded(data, "it")).replace("\u00a0", " "))
    except ValueError as error:
        raise Refused(f"it is not valid TOML: {error}") from error
    except RecursionError as error:
        raise Refused("its brackets are nested too deeply") from error
    return {key: _checked(key, value, path.parent) for key, value in settings.items()}


def _checked(key: str, value: object, folder: Path) -> object:
    if key not in Style.__struct_fields__:
        close = get_close_matches(key.lower(), Style.__struct_fields__, 1)
        raise Refused(f'it has no setting "{key}"' + (f' (did you mean "{close[0]}"?)' if close else ""))
    try:
        return _file(value, folder) if key in ("logo", "font", "bold_font") else _READERS[key](value)
    except Refused as wanted:
        raise Refused(f"{key} must be {wanted}, not {value!r:.60}") from None


def _number(least: int, most: int) -> Callable[[object], object]:
    def read(value: object) -> object:
        if isinstance(value, str) and re.fullmatch(r"[0-9]+([.,][0-9]+)?", value):
            value = float(value.replace(",", "."))
        if not isinstance(value, int | float) or not least <= value <= most:
            raise Refused(f"a number from {least} to {most}")
        return value

    return read


def _colour(wanted: str, darkest: float, lightest: float) -> Callable[[object], object]:
    """Text must stay dark and its backgrounds pale, or the sheet could not be read."""

    def read(value: object) -> object:
        found = re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", _text(value).lower())
        digits = found[1] if found else ""
        colour = "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
        if not found or not darkest <= round(lightness(colour), 3) <= lightest:
            raise Refused(wanted)
        return colour

    return read


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > 250:
        raise Refused("text in quotes, of 250 letters at most")
    return value.strip()


def _paper(value: object) -> str:
    if (paper := _text(value).lower()) not in ("auto", *_PAPER):
        raise Refused('"A4", "Letter" or "auto"')
    return paper


def _file(value: object, folder: Path) -> str:
    if (name := _text(value)) and not (folder / name).is_file():
        raise Refused("the name of a file beside it")
    return name and str(folder / name)


_DARK = _colour('a dark colour such as "#14503c"', 0, 0.65)
_PALE = _colour('a pale colour such as "#dde5e1"', 0.7, 1)
_READERS: dict[str, Callable[[object], object]] = {
    "paper": _paper,
    "margin_mm": _number(5, 30),
    "text_size": _number(7, 14),
    "ink": _DARK,
    "quiet": _DARK,
    "accent": _DARK,
    "band": _PALE,
    "stripe": _PALE,
    "footer": _text,
}
