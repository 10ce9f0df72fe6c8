"""Which locale the user reads numbers in."""

import locale
import os
import re
import subprocess
import sys
from functools import cache, lru_cache

_FALLBACK = "en_US"
_VARIABLES = ("LC_ALL", "LC_MONETARY", "LC_NUMERIC", "LANG")


def user_locale() -> str:
    """A name Babel knows, like `de_DE`; `en_US` where the system names none, as under `LANG=C`."""
    named = next((os.environ[name] for name in _VARIABLES if os.environ.get(name)), "")
    return _known(named or _system_locale())


@lru_cache(maxsize=16)
def territory_of(name: str) -> str:
    return next((part for part in name.split("_")[1:] if re.fullmatch("[A-Z]{2}", part)), "")


@cache
def _system_locale() -> str:
    """A program started from the desktop on Windows or macOS gets no `LANG`."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        try:
            command = ["defaults", "read", "-g", "AppleLocale"]
            return subprocess.run(command, capture_output=True, text=True, timeout=2).stdout.strip()
        except (OSError, subprocess.SubprocessError):
            return ""
    return locale.getlocale()[0] or ""


@lru_cache(maxsize=16)
def _known(name: str) -> str:
    name = re.split("[.@]", name)[0].replace("-", "_")
    if name in ("", "C", "POSIX", _FALLBACK):
        return _FALLBACK
    from babel import Locale, UnknownLocaleError

    for candidate in (name, name.split("_")[0]):
        try:
            return str(Locale.parse(candidate))
        except (UnknownLocaleError, ValueError):
            continue
    return _FALLBACK
