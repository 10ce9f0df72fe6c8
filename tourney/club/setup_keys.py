"""The `KEY=VALUE` settings that change a set-up's levels, on top of those in `setting_keys`."""

from collections.abc import Mapping
from typing import get_args

from tourney.club.setting_keys import LEVEL_KEYS, BadSetting, as_text, with_keys
from tourney.errors import Refused
from tourney.floor.model.chips import ChipSet
from tourney.floor.model.settings import MOST_SEATS, Setup
from tourney.floor.model.structure import AnteKind, Structure, Variant, level_numbers
from tourney.money.payouts import PayoutPlan
from tourney.planning.antes import Antes, antes_of, with_antes
from tourney.planning.game_names import read_change, read_games
from tourney.planning.rotations import deck_seats, fitted_to_deck, rotation_of, with_rotation
from tourney.text import _, either

_ANTE_KINDS: tuple[AnteKind, ...] = get_args(AnteKind)
_ANTE_WORDS = {"bb": "big_blind", "bba": "big_blind", "no": "none", "off": "none"}


def setup_with_keys(
    setup: Setup, keys: Mapping[str, object], tables: Mapping[str, PayoutPlan] | None = None
) -> Setup:
    for_levels = {key.lower(): as_text(value) for key, value in keys.items() if key.lower() in LEVEL_KEYS}
    others = {key: value for key, value in keys.items() if key.lower() not in LEVEL_KEYS}
    settings = with_keys(setup.settings, others, tables)
    setup = _with_game_keys(Setup(settings, setup.levels), for_levels)
    # A structure of Draw at larger tables has always been allowed: some sit each hand out.
    if "game" in for_levels or "games" in for_levels or deck_seats(_beyond_draw(setup))[0] < MOST_SEATS:
        setup = fitted_to_deck(setup)
    return Setup(setup.settings, _with_ante_keys(setup.levels, for_levels, settings.chips))


def _beyond_draw(setup: Setup) -> list[Variant]:
    return [game for game in rotation_of(setup) if game.game != "draw"]


def _with_game_keys(setup: Setup, keys: Mapping[str, str]) -> Setup:
    if not keys.keys() & {"game", "games", "games.change"}:
        return setup
    if "game" in keys and "games" in keys:
        raise BadSetting("games", Refused(_("Give {one} or {other}, not both.", one="game", other="games")))
    games, change = rotation_of(setup), setup.settings.games_change
    for key, text in keys.items():
        try:
            if key in ("game", "games"):
                games = read_games(text)
            elif key == "games.change":
                change = read_change(text)
        except Refused as refusal:
            raise BadSetting(key, refusal) from None
    return with_rotation(setup, games, change)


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
    word = text.lower().replace(" ", "_").replace("-", "_")
    for kind in _ANTE_KINDS:
        if _ANTE_WORDS.get(word, word) == kind:
            return kind
    cause = _('Give {choices}, not "{text}".', choices=either(_ANTE_KINDS), text=text[:40])
    raise BadSetting("ante", Refused(cause))


def _level_number(text: str, last: int) -> int:
    if text.isdecimal() and len(text) < 5 and 1 <= int(text) <= last:
        return int(text)
    cause = _('Give a level from 1 to {last}, not "{text}".', last=last, text=text[:40])
    raise BadSetting("ante.from_level", Refused(cause))
