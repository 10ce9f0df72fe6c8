"""The points formulas that ship in `data/formulas`."""

import re
import tomllib
from functools import cache

from msgspec import Struct

from tourney.bundled import bundled
from tourney.text.shipped import shipped_text


class Shipped(Struct, frozen=True):
    name: str
    order: int
    english_title: str
    english_about: str
    points: str
    season: str = "total"

    @property
    def title(self) -> str:
        return shipped_text(self.english_title)

    @property
    def about(self) -> str:
        return shipped_text(self.english_about)


@cache
def shipped() -> tuple[Shipped, ...]:
    found = []
    for path in bundled("data", "formulas").glob("*.toml"):
        fields = tomllib.loads(path.read_text("utf-8"))
        title, about = fields.pop("title"), fields.pop("about")
        found.append(Shipped(path.stem, english_title=title, english_about=about, **fields))
    return tuple(sorted(found, key=lambda formula: formula.order))


def shipped_called(name: str) -> Shipped | None:
    """In any case and with any spaces, dots or hyphens."""
    for formula in shipped():
        if _letters(formula.name) == _letters(name):
            return formula
    return None


def _letters(name: str) -> str:
    return re.sub(r"[ ._-]", "", name.lower())
