"""Set-ups to start from: those that ship in `data/presets`, the club's own, and "same as last time"."""

from __future__ import annotations

import re
import tomllib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import ValidationError, convert
from msgspec.structs import replace

from tourney.bundled import bundled
from tourney.club.league_points import is_side_event, with_usual_points
from tourney.club.owner import Owner
from tourney.club.setting_keys import usual_settings, with_keys
from tourney.club.setup_keys import setup_with_keys
from tourney.errors import Refused
from tourney.floor.model import proportions
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.structure import MOST_LEVELS, Level, checked
from tourney.money.amounts import check_currency, has_coin_for_one
from tourney.planning.rotations import shrinking_text
from tourney.store.documents import Documents
from tourney.text import _, either, reading_in
from tourney.text.language import ENGLISH
from tourney.text.names import clean_name, search_key
from tourney.text.shipped import shipped_text

if TYPE_CHECKING:
    from tourney.formats.reading import Choices

DEFAULT = "freezeout"
LAST = "last"
LARGEST_FILE = 1_000_000


@dataclass(frozen=True)
class Preset:
    name: str
    title: str
    about: str
    own: bool = False


class Presets:
    def __init__(self, club: Owner, last_setup: Callable[[], Setup]) -> None:
        self._last_setup = last_setup
        self._club = club
        self._own = Documents(club.file, "preset", Setup)

    def listed(self) -> list[Preset]:
        """The club's own come first, and hide a shipped one of the same name."""
        own = [Preset(name, name, _("Saved by this club."), own=True) for name in self._own.all()]
        files = sorted(((path.stem, _read(path)) for path in _shipped()), key=lambda file: file[1]["order"])
        hidden = {_key(preset.name) for preset in own}
        return own + [
            Preset(name, shipped_text(file["title"]), shipped_text(file["about"]))
            for name, file in files
            if _key(name) not in hidden
        ]

    def get(self, name: str | None = None, currency: str | None = None) -> Setup:
        """By name, by an unambiguous beginning of one, `last`, or the path of a TOML file."""
        chosen = currency or self._club.pref("currency", "")
        currency = currency or self._club.currency
        if name is None:
            return Setup(_without_preset(currency), self._from_file(_shipped_path(DEFAULT), currency).levels)
        if name.lower().endswith(".toml"):
            return self._from_file(Path(name), currency)
        if _key(name) in (LAST, "sameaslasttime"):
            return self.last()
        preset = self._named(name)
        own = self._own.get(preset.name)
        if own is None:
            return self._from_file(_shipped_path(preset.name), currency)
        return replace(own, settings=proportions.in_currency(own.settings, chosen or own.settings.currency))

    def prepare(
        self,
        name: str | None,
        structure: Path | None,
        keys: Mapping[str, object],
        choices: Choices | None = None,
    ) -> tuple[Setup, list[str]]:
        """A preset with other levels and settings, and what was assumed in reading the levels."""
        currency = None
        if "currency" in keys:
            currency = check_currency(str(keys["currency"]))
        setup = self.get(name, currency)
        tables = self._club.payout_tables.all()
        notes: list[str] = []
        if structure:
            from tourney.formats.structures.structure_files import read_structure

            read = read_structure(structure, choices)
            settings = replace(setup.settings, games=read.games, games_change=read.change)
            setup, notes = Setup(settings, checked(read.levels)), list(read.notes)
        made = setup_with_keys(setup, keys, tables)
        made = replace(made, settings=with_usual_points(setup.settings, made.settings, keys))
        asked = with_keys(setup.settings, {key: keys[key] for key in keys if key.lower() == "seats"})
        return made, [*notes, *filter(None, [shrinking_text(asked, made)])]

    def last(self) -> Setup:
        setup = self._last_setup()
        if setup.settings.tickets_for:  # what follows is likelier its event than another satellite
            plan = usual_settings(setup.settings.currency).payouts
            setup = replace(setup, settings=replace(setup.settings, payouts=plan, link=None))
        setup = for_another_night(setup)
        if setup.settings.late_until_level < MOST_LEVELS:
            return setup
        # That stands for "no limit" in an imported save, which is a record and not a house rule.
        usual = usual_settings(setup.settings.currency).late_until_level
        return replace(setup, settings=replace(setup.settings, late_until_level=usual))

    def save(self, name: str, setup: Setup) -> None:
        if _key(name) in ("", LAST):
            raise Refused(_('"{name}" cannot be the name of a preset.', name=name))
        with self._club.together():
            for same in [each for each in self._own.all() if _key(each) == _key(name)]:
                self._own.delete(same)
            self._own.put(clean_name(name), for_another_night(setup))

    def delete(self, name: str) -> None:
        with self._club.together():
            self._own.delete(name)

    def _named(self, name: str) -> Preset:
        wanted = _key(name)
        with reading_in(ENGLISH):  # a script's words mean the same in every language
            presets = self.listed()
        exact = [preset for preset in presets if wanted in (_key(preset.name), _key(preset.title))]
        found = exact[:1] or [
            preset
            for preset in presets
            if wanted and (_key(preset.name).startswith(wanted) or _key(preset.title).startswith(wanted))
        ]
        if len(found) != 1:
            names = either((preset.name for preset in presets), most=20)
            raise Refused(_('There is no preset "{name}": use {names}.', name=name, names=names))
        return found[0]

    def _from_file(self, path: Path, currency: str) -> Setup:
        file = _read(path)
        rows = file.pop("levels", None) or _read(_shipped_path(DEFAULT))["levels"]
        keys = {key: value for key, value in _dotted(file) if key not in ("title", "about", "order")}
        settings = usual_settings(str(keys.get("currency", currency)).upper())
        try:
            levels = [convert({"is_break": row.pop("break", False), **row}, Level) for row in rows]
        except (ValidationError, AttributeError, TypeError) as error:
            raise Refused(
                _("The levels in {file} cannot be read: {cause}.", file=path.name, cause=error)
            ) from None
        setup = setup_with_keys(Setup(settings, checked(levels)), keys, self._club.payout_tables.all())
        return Setup(proportions.as_preset(with_usual_points(settings, setup.settings, keys)), setup.levels)


def for_another_night(setup: Setup) -> Setup:
    """Prizes that were locked or set by hand for one field do not carry over; trophies and seats do.
    Nor does being a friendly, which would quietly keep the next night out of the league, unless that is
    another satellite or freeroll. Nor do its date, its event and the ends of its days."""
    plan = setup.settings.payouts
    items = []
    for prize in plan.fixed:
        if prize.item and prize.in_kind:
            items.append(prize)
        elif prize.item:
            items.append(replace(prize, amount=None))
    plan = replace(plan, locked=(), fixed=tuple(items))
    friendly = setup.settings.friendly and is_side_event(setup.settings)
    settings = replace(setup.settings, payouts=plan, friendly=friendly, link=None, day_ends=(), date="")
    if settings.final:
        settings = replace(settings, final=None, added=max(settings.added - settings.final.fund, 0))
    # A deduction that the director named is a sum promised to someone, whatever the next night costs.
    named = (f"deduction.{name}" for name, _amount in settings.deductions)
    promised = [key for key in named if key not in settings.preset.amounts]
    return replace(setup, settings=proportions.set_by_hand(proportions.as_preset(settings), promised))


def _without_preset(currency: str) -> Settings:
    """Prizes round to 1 at any buy-in, wherever 1 can be paid."""
    settings = usual_settings(currency)
    if has_coin_for_one(currency):
        return settings
    return proportions.as_preset(settings)


def _shipped() -> Iterator[Path]:
    return bundled("data", "presets").glob("*.toml")


def _shipped_path(name: str) -> Path:
    return bundled("data", "presets", f"{name}.toml")


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", search_key(name))


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Refused(
                _(
                    "{file} is too large for a preset: the limit is {most} bytes.",
                    file=path.name,
                    most=LARGEST_FILE,
                )
            )
        raw = path.read_bytes()
        if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            return tomllib.loads(raw.decode("utf-16"))
        return tomllib.loads(raw.decode("utf-8-sig"))
    except OSError as error:
        raise Refused(_("{file} cannot be read: {cause}.", file=path, cause=error.strerror)) from None
    except (ValueError, RecursionError) as error:
        raise Refused(
            _("{file} is not a TOML file in UTF-8: {cause}.", file=path.name, cause=error)
        ) from None


def _dotted(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    tables = [("", table)]
    for prefix, each in tables:
        for key, value in each.items():
            if isinstance(value, dict):
                tables.append((f"{prefix}{key}.", value))
            else:
                yield prefix + key, value
