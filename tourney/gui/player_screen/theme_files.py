"""The player screen's colours, read from a small TOML file."""

import tomllib
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.gui.player_screen.pictures import is_colour, mixed
from tourney.text import Message, _, either
from tourney.text.labels import Labels

BUILT_IN = Labels(
    {
        "dark": Message("Dark"),
        "light": Message("Light"),
        "high-contrast": Message("High contrast"),
        "felt": Message("Felt"),
    }
)
LARGEST_FILE = 64 * 1024


class Theme(Struct, frozen=True):
    background: str
    text: str
    quiet: str
    accent: str
    attention: str
    urgent: str
    rest: str
    panel: str
    glow: str = ""
    font: str = ""


def load_theme(choice: str) -> Theme:
    """A built-in theme by its name, or a club's own file, which needs only what differs from `base`."""
    if choice in BUILT_IN:
        return Theme(**_settings(bundled("templates", "themes", f"{choice}.toml")))
    path = Path(choice)
    settings = _settings(path)
    base = settings.pop("base", "dark")
    if base not in BUILT_IN:
        raise Refused(
            _(
                'In {file}, {key} must be {choices}, not "{value}".',
                file=path.name,
                key="base",
                choices=either(BUILT_IN),
                value=base,
            )
        )
    return replace(load_theme(base), **settings)


def _settings(path: Path) -> dict[str, str]:
    return {key: _checked(path, key, value) for key, value in _read(path).items()}


def _read(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
        if len(raw) > LARGEST_FILE:
            raise Refused(
                _(
                    "{file} is too large for a theme, which has {size} KB at most.",
                    file=path.name,
                    size=LARGEST_FILE // 1024,
                )
            )
        encoding = "utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        # Only a comment or a font's name can hold anything but ASCII, so a stray byte does no harm.
        return tomllib.loads("\n".join(raw.decode(encoding, "replace").replace("\xa0", " ").splitlines()))
    except OSError as error:
        raise Refused(
            _("The theme {file} cannot be opened: {cause}.", file=path, cause=error.strerror)
        ) from None
    except (ValueError, RecursionError) as error:
        raise Refused(
            _("The theme {file} is not valid TOML: {cause}.", file=path.name, cause=error)
        ) from None


def _checked(path: Path, key: str, value: object) -> str:
    known = ("base", *Theme.__struct_fields__)
    if key not in known:
        raise Refused(
            _(
                'In {file}, "{key}" is not one of {keys}.',
                file=path.name,
                key=key,
                keys=either(known, most=len(known)),
            )
        )
    if not isinstance(value, str):
        raise Refused(_("In {file}, {key} must be text in quotes.", file=path.name, key=key))
    value = value.strip()
    if key in ("base", "font") or (key, value) == ("glow", ""):
        return value
    if not is_colour(value):
        raise Refused(
            _(
                'In {file}, {key} must be a colour such as "{example}", not "{value}".',
                file=path.name,
                key=key,
                example="#3ecf8e",
                value=value[:40],
            )
        )
    return mixed(value, value)
