"""The `KEY=VALUE` settings that change a set-up's levels, on top of those in `setting_keys`."""

from collections.abc import Mapping
from typing import get_args

from tourney.club.setting_keys import LEVEL_KEYS, BadSetting, with_keys
from tourney.errors import Refused
from tourney.floor.model.chips import ChipSet
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import AnteKind, Structure, level_numbers
from tourney.money.payouts import PayoutPlan
from tourney.planning.antes import Antes, antes_of, with_antes
from tourney.text import _, either

_ANTE_KINDS: tuple[AnteKind, ...] = get_args(AnteKind)


def setup_with_keys(
    setup: Setup, keys: Mapping[str, object], tables: Mapping[str, PayoutPlan] | None = None
) -> Setup:
    for_levels = {key.lower(): str(value).strip() for key, value in keys.items() if key.lower() in LEVEL_KEYS}
    others = {key: value for key, value in keys.items() if key.lower() not in LEVEL_KEYS}
    settings = with_keys(setup.settings, others, tables)
    return Setup(settings, _with_ante_keys(setup.levels, for_levels, settings.chips))


def _with_ante_keys(levels: Structure, keys: Mapping[str, str], chips: ChipSet) -> Structure:
    """Either key leaves the other as the levels have it. A first level alone switches on the usual ante."""
    if "ante" not in keys and "ante.from_level" not in keys:
        return levels
    kind, from_level = antes_of(levels)
    if "ante" in keys:
        kind = _ante_kind(keys["ante"])
    elif kind == "none":
        kind = "big_blind"
    if "ante.from_level" in keys:
        from_level = _level_number(keys["ante.from_level"], level_numbers(levels)[-1])
    return with_antes(levels, Antes(kind, from_level), chips)


def _ante_kind(text: str) -> AnteKind:
    for kind in _ANTE_KINDS:
        if text.lower().replace(" ", "_").replace("-", "_") == kind:
            return kind
    cause = _('Give {choices}, not "{text}".', choices=either(_ANTE_KINDS), text=text[:40])
    raise BadSetting("ante", Refused(cause))


def _level_number(text: str, last: int) -> int:
    if text.isdecimal() and len(text) < 5 and 1 <= int(text) <= last:
        return int(text)
    cause = _('Give a level from 1 to {last}, not "{text}".', last=last, text=text[:40])
    raise BadSetting("ante.from_level", Refused(cause))
