"""From what the host typed to a night's settings, and from those to what the other fields show."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.league_points import with_usual_points
from tourney.club.payout_tables import GENERATOR
from tourney.club.setting_keys import KEYS, OFFERS, BadSetting, as_keys, with_keys
from tourney.club.tickets import NoSeatValue
from tourney.errors import Refused
from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.model.chips import ChipSet
from tourney.floor.model.settings import PurchaseKind, Settings, Setup
from tourney.gui.screens.setup.kinds import kind_keys, kind_texts
from tourney.gui.screens.setup.own_chips import read_rows
from tourney.gui.screens.typed_days import typed_day
from tourney.money.amounts import typed_amount, whole_unit
from tourney.text import _, number_text
from tourney.text.dates import day_of

OWN = "\0own"
"""The option of a choice that opens a field to type in."""

_CHOICES_WITH_OWN = {"prizes": "payouts", "case": "chips"}
_NEVER_EMPTY = ("stack", "seats", "limit_cap", "round_to", "late_until_level", "payouts")
_PURCHASES: tuple[PurchaseKind, ...] = ("rebuy", "addon", "reentry")


class TypedSettings:
    """Changes only what was typed, so that whatever has no field is kept.

    A value that cannot be read is noted in `faults`, and counts as the last one that could.
    """

    def __init__(self, club: Club, is_new: bool = True) -> None:
        """A night that has begun is not `is_new`, and keeps its league points."""
        self._club, self._tables, self._is_new = club, club.payout_tables.all(), is_new
        self.keys: dict[str, str] = {}
        """The settings that were typed and could be read."""
        self.faults: dict[str, str] = {}
        self._own_chips: ChipSet = ()

    def read(self, base: Settings, typed: Mapping[str, str], known_chips: ChipSet) -> Settings:
        """The rows of the host's own chips begin as `known_chips`. Those with no value come back as 0."""
        keys, earlier, self.faults = _setting_keys(typed), self.keys, {}
        self.faults |= kind_keys(base, typed, keys)
        if keys.get("buy_in") == "":
            self.faults["buy_in"] = _("Type what it costs to play, or 0 for a free game.")
            keys["buy_in"] = earlier.get("buy_in") or typed_amount(base.buy_in, base.currency)
        if keys.get("date"):
            keys["date"] = self._spelt_out(keys["date"])
        while True:
            try:
                settings = with_keys(base, keys, self._tables)
                break
            except BadSetting as bad:
                del keys[bad.key]
                if bad.key in earlier and bad.key not in self.faults:
                    keys[bad.key] = earlier[bad.key]
                self.faults.setdefault(bad.key, _in_plain_words(bad, typed.get(bad.key, "")))
        self.keys = keys
        settings = self._with_its_event(base, settings, typed)
        if self._is_new:
            settings = with_usual_points(base, settings, keys)
        if typed.get("case") == OWN:
            chips, faults = read_rows(known_chips, typed)
            self.faults |= faults
            if not faults:
                self._own_chips = chips
            settings = replace(settings, chips=self._own_chips)
        if typed.get("bounties") == "yes" and not settings.bounty and "bounty" not in keys:
            return with_keys(settings, {"bounty": _usual_bounty(settings)})
        return settings

    def _spelt_out(self, date: str) -> str:
        """Without a year, a new night is most likely still to come, and one that has begun is not."""
        latest = day_of(self._club.now()) + timedelta(days=300 if self._is_new else 1)
        with suppress(Refused):  # the setting gives its own refusal
            return str(typed_day(date, latest))
        return date

    def _with_its_event(self, base: Settings, settings: Settings, typed: Mapping[str, str]) -> Settings:
        if settings.tickets_for and typed.get("seat_value") and self.faults.pop("payouts", ""):
            self.faults["seat_value"] = _("Type what a seat is worth, such as {example}.", example=100)
        if settings.link == base.link:
            return settings
        try:
            return self._club.with_link_found(settings)
        except NoSeatValue:
            self.faults["seat_value"] = _("Type what a seat is worth, such as {example}.", example=100)
            return settings


def setting_texts(setup: Setup) -> dict[str, str]:
    """The text of every field. Prices, chips and cut-offs that follow another are spelt out."""
    settings = setup.settings
    texts = as_keys(settings) | kind_texts(settings)
    texts |= {choice: texts[key] for choice, key in _CHOICES_WITH_OWN.items()}
    if settings.payouts.name or texts["payouts"] == GENERATOR:
        texts["payouts"] = ""
    texts["stack"] = number_text(settings.stack)
    texts["bounties"] = "yes" if settings.bounty else "no"
    texts["late_until_minute"] = str(cutoff(settings, setup.levels, "entry").minute)
    if settings.late_until_minute is not None:
        texts["late_until_level"] = ""
    for kind in _PURCHASES:
        texts[f"{kind}.price"] = typed_amount(settings.price(kind).pool, settings.currency)
        texts[f"{kind}.chips"] = number_text(settings.chips_for(kind))
        texts[f"{kind}.until_minute"] = str(cutoff(settings, setup.levels, kind).minute)
        if settings.offer(kind).until_minute is not None:
            texts[f"{kind}.until_level"] = ""
    return texts


def note_typing(typed: dict[str, str], key: str, text: str) -> None:
    """A cut-off is in minutes or in levels, whichever came last. A price holds its purchase on."""
    typed[key] = text
    if key.endswith("until_minute"):
        typed.pop(key.removesuffix("minute") + "level", None)
    if key.endswith("until_level"):
        typed.pop(key.removesuffix("level") + "minute", None)
    offer, _dot, part = key.partition(".")
    if offer in OFFERS and part:
        typed[offer] = "yes"
    if offer == "chip":
        typed["case"] = OWN
    if key == "tickets_for":
        typed["kind"] = "satellite"
    if key == "bounty":
        typed["bounties"] = "yes"


def _setting_keys(typed: Mapping[str, str]) -> dict[str, str]:
    keys = {}
    for key, text in typed.items():
        offer, _dot, part = key.partition(".")
        switched_off = part and typed.get(offer) == "no"
        is_setting = key != "currency" and (key in KEYS or offer == "deduction")
        if is_setting and not switched_off and (text or key not in _NEVER_EMPTY):
            keys[key] = text
    if keys.get("early_chips") == "":
        keys["early_chips"] = "0"
    for choice, key in _CHOICES_WITH_OWN.items():
        if typed.get(choice, OWN) != OWN:
            keys[key] = typed[choice]
    if typed.get("bounties") == "no":
        keys["bounty"] = "0"
    if typed.get("bounties") == "no" or typed.get("bounty_kind", "mystery") != "mystery":
        keys.pop("envelopes", None)
    return keys


def _in_plain_words(bad: BadSetting, text: str) -> str:
    if bad.key in ("stack", "rebuy.chips", "addon.chips", "reentry.chips"):
        return _("Type how many chips, such as {example}.", example=5000)
    if bad.key.endswith("until_minute"):
        return _("Type how many minutes, such as {example}.", example=60)
    if bad.key == "payouts" and text[:1].isalpha():
        return _("Type each place's share in per cent, such as {example}.", example="50, 30, 20")
    return bad.reason


def _usual_bounty(settings: Settings) -> str:
    unit = whole_unit(settings.currency)
    return typed_amount(max(settings.buy_in // 4 // unit, 1) * unit, settings.currency)
