"""How sheets look: the shipped style file, with a club's own laid over it."""

import re
import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from msgspec import Struct

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.formats.text_files import decoded
from tourney.text import Message, _, either

STYLE_FILE = ("templates", "sheets", "style.toml")
LARGEST_STYLE_BYTES = 64_000

_LONGEST_TEXT = 250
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
        if self.paper in _PAPER:
            return _PAPER[self.paper]
        if country in _LETTER_COUNTRIES:
            return _PAPER["letter"]
        return _PAPER["a4"]


def club_style(folder: Path) -> tuple[Style, list[str]]:
    """The style for the club kept in this folder. A bad file is reported and none of it is used."""
    default, own = _read(bundled(*STYLE_FILE)), folder.joinpath(*STYLE_FILE)
    try:
        return Style(**default | _read(own)), []
    except (FileNotFoundError, NotADirectoryError):
        return Style(**default), []
    except OSError as error:
        note = _(
            "The usual style was used in place of {file}, because it cannot be read ({cause}).",
            file=own,
            cause=error.strerror,
        )
    except Refused as refusal:
        note = str(refusal)
    return Style(**default), [note]


def lightness(colour: str) -> float:
    """The grey that a black-and-white printer makes of this colour, from 0 for black to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def legible_on(colour: str) -> str:
    if lightness(colour) > 0.55:
        return "#000000"
    return "#ffffff"


def _read(path: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(_contents(path))
    except ValueError as error:
        raise Refused(
            _(
                "The usual style was used in place of {file}, because it is not valid TOML: {cause}.",
                file=path,
                cause=error,
            )
        ) from error
    except RecursionError as error:
        raise Refused(
            _(
                "The usual style was used in place of {file}, because its brackets are nested too deeply.",
                file=path,
            )
        ) from error
    return {key: _Setting(path, key, value).checked() for key, value in settings.items()}


def _contents(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_STYLE_BYTES + 1)
    if len(data) > LARGEST_STYLE_BYTES:
        raise Refused(
            _(
                "The usual style was used in place of {file}, because it is larger than {size} kB.",
                file=path,
                size=LARGEST_STYLE_BYTES // 1000,
            )
        )
    try:
        text = decoded(data, path.name)
    except Refused as refusal:
        raise Refused(
            _("The usual style was used in place of {file}: {reason}", file=path, reason=refusal)
        ) from refusal
    return re.sub(r"\r\n?", "\n", text).replace("\u00a0", " ")


_NOT_A_NUMBER = Message(
    "The usual style was used in place of {file}, "
    "because {key} must be a number from {least} to {most}, not {value}."
)
_NOT_DARK = Message(
    "The usual style was used in place of {file}, "
    'because {key} must be a dark colour such as "{example}", not {value}.'
)
_NOT_PALE = Message(
    "The usual style was used in place of {file}, "
    'because {key} must be a pale colour such as "{example}", not {value}.'
)
_NOT_TEXT = Message(
    "The usual style was used in place of {file}, "
    "because {key} must be text in quotes, of {most} letters at most, not {value}."
)
_NOT_A_PAPER = Message(
    "The usual style was used in place of {file}, because {key} must be {papers}, not {value}."
)
_NOT_A_FILE = Message(
    "The usual style was used in place of {file}, "
    "because {key} must be the name of a file beside it, not {value}."
)
_UNKNOWN = Message('The usual style was used in place of {file}, because it has no setting "{key}".')
_MISSPELT = Message(
    "The usual style was used in place of {file}, "
    'because it has no setting "{key}" (did you mean "{close}"?).'
)


@dataclass(frozen=True)
class _Setting:
    """One line of a style file. Text must stay dark and backgrounds pale, or the sheet could not be read."""

    file: Path
    key: str
    value: object

    def checked(self) -> object:
        match self.key:
            case "paper":
                return self._paper()
            case "margin_mm":
                return self._number(5, 30)
            case "text_size":
                return self._number(7, 14)
            case "ink" | "quiet" | "accent":
                return self._colour(0, 0.65, _NOT_DARK, "#14503c")
            case "band" | "stripe":
                return self._colour(0.7, 1, _NOT_PALE, "#dde5e1")
            case "footer":
                return self._text()
            case "logo" | "font" | "bold_font":
                return self._file_beside()
        close = get_close_matches(self.key.lower(), Style.__struct_fields__, 1)
        if close:
            raise self._refusal(_MISSPELT, close=close[0])
        raise self._refusal(_UNKNOWN)

    def _number(self, least: int, most: int) -> float:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r"[0-9]+([.,][0-9]+)?", value):
            value = float(value.replace(",", "."))
        if not isinstance(value, int | float) or not least <= value <= most:
            raise self._refusal(_NOT_A_NUMBER, least=least, most=most)
        return value

    def _colour(self, darkest: float, lightest: float, fault: Message, example: str) -> str:
        digits = self._text().lower().removeprefix("#")
        if not re.fullmatch("[0-9a-f]{3}|[0-9a-f]{6}", digits):
            raise self._refusal(fault, example=example)
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        colour = f"#{digits}"
        if not darkest <= round(lightness(colour), 3) <= lightest:
            raise self._refusal(fault, example=example)
        return colour

    def _text(self) -> str:
        if not isinstance(self.value, str) or len(self.value) > _LONGEST_TEXT:
            raise self._refusal(_NOT_TEXT, most=_LONGEST_TEXT)
        return self.value.strip()

    def _paper(self) -> str:
        paper = self._text().lower()
        if paper not in ("auto", *_PAPER):
            raise self._refusal(_NOT_A_PAPER, papers=either(['"A4"', '"Letter"', '"auto"']))
        return paper

    def _file_beside(self) -> str:
        name = self._text()
        if not name:
            return ""
        path = self.file.parent / name
        if not path.is_file():
            raise self._refusal(_NOT_A_FILE)
        return str(path)

    def _refusal(self, fault: Message, **slots: object) -> Refused:
        return Refused(fault.format(file=self.file, key=self.key, value=repr(self.value)[:60], **slots))
