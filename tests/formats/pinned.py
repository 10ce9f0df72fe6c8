"""The pinned files, and how today's answers are held to them."""

import json
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in HERE.glob("*/contents.json"))
assert RELEASES, "With no pinned release, every test would be skipped."


def pinned(release, name):
    return json.loads((HERE / release / f"{name}.json").read_text(encoding="utf-8"))


def differences(found, expected, where=""):
    """Later versions may say more, but nothing less or otherwise. One line for each place where they do."""
    return list(_differences(json.loads(json.dumps(found)), expected, where))


def _differences(found, expected, where):
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            if key in found:
                yield from _differences(found[key], value, f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            yield from _differences(*pair, f"{where}/{index}")
    elif found != expected or isinstance(found, bool) != isinstance(expected, bool):
        yield f"{where} was {expected!r}, and is {found!r}"
