"""The common chip cases that ship with tourney."""

import msgspec

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.floor.model.chips import ChipSet, checked_chips
from tourney.text import _, either
from tourney.text.names import search_key
from tourney.text.shipped import shipped_text


class Case(msgspec.Struct, frozen=True):
    english_name: str = msgspec.field(name="name")
    chips: ChipSet

    @property
    def name(self) -> str:
        return shipped_text(self.english_name)


def shipped_cases() -> dict[str, Case]:
    """By file name, the smallest case first and uncounted ones last."""
    paths = sorted(bundled("data", "chipsets").glob("*.toml"))
    cases = {path.stem: msgspec.toml.decode(path.read_bytes(), type=Case) for path in paths}
    return dict(sorted(cases.items(), key=lambda item: sum(c.quantity for c in item[1].chips) or 10**9))


def chip_set(name: str) -> ChipSet:
    cases = shipped_cases()
    for key, case in cases.items():
        if search_key(name) in (key, search_key(case.english_name), search_key(case.name)):
            return checked_chips(case.chips)
    raise Refused(
        _(
            'There is no chip set "{name}": choose {choices}.',
            name=name[:40],
            choices=either(cases, most=len(cases)),
        )
    )
