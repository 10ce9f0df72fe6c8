"""Settings as `KEY=VALUE` text: `--set`, a preset's TOML, the `set` command and the set-up form."""

from collections import Counter
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from itertools import repeat
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from tourney.club.payout_tables import plan_text, read_plan
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.floor.model import proportions
from tourney.floor.model.chips import ChipSet, chips_of
from tourney.floor.model.link import Link, LinkKind
from tourney.floor.model.settings import MOST_ENTRIES, MOST_SEATS, MOST_TABLES, BountyKind, Offer, Settings
from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES, MOST_CHIPS, MOST_LEVELS
from tourney.money.amounts import (
    AmbiguousAmount,
    check_currency,
    list_items,
    parse_amount,
    parse_chips,
    typed_amount,
    whole_unit,
)
from tourney.money.payouts import PayoutPlan
from tourney.planning.tonight import chip_values_in
from tourney.text import _, either
from tourney.text.names import clean_name, tidy

OFFERS = ("rebuy", "addon", "reentry")
_NOTHING = ("", "none", "any", "unlimited")


class _Kind(Struct, frozen=True):
    """Reads a value from text and writes it back, given the currency."""

    read: Callable[[str, str], Any]
    write: Callable[[Any, str], str] = lambda value, currency: str(value)


def _whole(least: int, most: int) -> _Kind:
    def read(text: str, currency: str) -> int:
        if text[:1].isdigit():
            number = parse_chips(text)
            if least <= number <= most:
                return number
        raise Refused(
            _(
                'Give a whole number from {least} to {most}, not "{text}".',
                least=least,
                most=most,
                text=text[:40],
            )
        )

    return _Kind(read)


def _one_of(*words: str) -> _Kind:
    def read(text: str, currency: str) -> str:
        if text.lower() not in words:
            raise Refused(_('Give {choices}, not "{text}".', choices=either(words), text=text[:40]))
        return text.lower()

    return _Kind(read)


def _optional(kind: _Kind) -> _Kind:
    def read(text: str, currency: str) -> Any:
        if text.lower() in _NOTHING:
            return None
        return kind.read(text, currency)

    def write(value: Any, currency: str) -> str:
        if value is None:
            return ""
        return kind.write(value, currency)

    return _Kind(read, write)


def _read_switch(text: str, currency: str) -> bool:
    if text.lower() in ("yes", "on", "true", "1"):
        return True
    if text.lower() in ("no", "off", "false", "0"):
        return False
    raise Refused(_('Give {choices}, not "{text}".', choices=either(["yes", "no"]), text=text[:40]))


def _write_switch(value: bool, currency: str) -> str:
    if value:
        return "yes"
    return "no"


def _read_unit(text: str, currency: str) -> int:
    unit = parse_amount(text, currency)
    if not unit:
        raise Refused(_("Prizes cannot be rounded to zero."))
    return unit


def _read_envelopes(text: str, currency: str) -> tuple[int, ...]:
    amounts: list[int] = []
    for item in list_items(text.lower(), "envelopes"):
        if not item.strip():
            continue
        typed, _x, typed_times = item.strip().partition("x")
        amount = parse_amount(typed, currency)
        times = _whole(1, MOST_ENTRIES).read(typed_times.strip() or "1", currency)
        amounts.extend(repeat(amount, times))
        if len(amounts) > MOST_ENTRIES:
            raise Refused(_("There can be {most} envelopes at most.", most=MOST_ENTRIES))
    return tuple(sorted(amounts, reverse=True))


def _write_envelopes(amounts: tuple[int, ...], currency: str) -> str:
    items = []
    for amount, times in Counter(amounts).items():
        if times == 1:
            items.append(typed_amount(amount, currency))
        else:
            items.append(f"{typed_amount(amount, currency)} x{times}")
    return ", ".join(items)


def _read_chips(text: str, currency: str) -> ChipSet:
    if text[:1].isalpha():
        from tourney.planning.chip_sets import chip_set

        return chip_set(text)
    return chips_of(chip_values_in(text))


_MONEY = _Kind(lambda text, currency: parse_amount(text or "0", currency), typed_amount)
_SWITCH = _Kind(_read_switch, _write_switch)
_LEVEL = _whole(0, MOST_LEVELS)
_MINUTE = _optional(_whole(0, MOST_LEVELS * LONGEST_LEVEL_MINUTES))
_STACK = _whole(1, MOST_CHIPS)


def _read_day_ends(text: str, currency: str) -> tuple[int, ...]:
    if text.lower() in _NOTHING:
        return ()
    return tuple(
        sorted({_whole(1, MOST_LEVELS).read(each, currency) for each in text.replace(",", " ").split()})
    )


def _read_date(text: str, currency: str) -> str:
    day = None
    if text.lower() != "none":
        day = read_day(text)
    if day is None:
        return ""
    if not 1971 <= day.year <= 2999:  # Windows has no local time outside these
        raise Refused(_("Type the day on which it was played."))
    return day.isoformat()


_KEYS = {
    "date": _Kind(_read_date),
    "buy_in": _MONEY,
    "fee": _MONEY,
    "bounty": _MONEY,
    "bounty_kind": _one_of(*get_args(BountyKind)),
    "forfeit_bounty": _one_of("champion", "returned"),
    "envelopes": _Kind(_read_envelopes, _write_envelopes),
    "guarantee": _MONEY,
    "added": _MONEY,
    "round_to": _Kind(_read_unit, typed_amount),
    "round_to_nearest": _SWITCH,
    "stack": _STACK,
    "early_chips": _whole(0, MOST_CHIPS),
    "chips": _Kind(_read_chips, lambda chips, currency: ",".join(str(chip.value) for chip in chips)),
    "expected_players": _optional(_whole(2, MOST_ENTRIES)),
    "late_until_level": _LEVEL,
    "late_until_minute": _MINUTE,
    "day_ends": _Kind(_read_day_ends, lambda levels, currency: ", ".join(map(str, levels))),
    "format": _one_of("standard", "shootout"),
    "seats": _whole(2, MOST_SEATS),
    "max_tables": _optional(_whole(1, MOST_TABLES)),
    "final_table": _optional(_whole(2, MOST_SEATS)),
    "auto_balance": _SWITCH,
    "seat_on_entry": _SWITCH,
    "print_seat_cards": _SWITCH,
    "counts_only": _SWITCH,
    "rule_book": _one_of("tda", "home"),
    "ante_first": _SWITCH,
    "turn_seconds": _optional(_whole(5, 600)),
    "limit_cap": _whole(2, 10),
    "draw_rules": _one_of("pokerstars", "pagat"),
    "draw_four_with_ace": _SWITCH,
    "draw_most": _one_of("usual", "3", "4", "5"),
    "season": _Kind(lambda text, currency: text and clean_name(text)),
    "friendly": _SWITCH,
    "layout": _Kind(lambda text, currency: text and clean_name(text)),
}
_GUEST_KEYS = {"guest.buy_in": "guest_buy_in", "guest.fee": "guest_fee"}
_LINK_KEYS: dict[str, LinkKind] = {"tickets_for": "satellite", "flight_of": "flight"}
_OPTIONAL_MONEY = _optional(_MONEY)
_OFFER_KEYS = {
    "price": _OPTIONAL_MONEY,
    "fee": _OPTIONAL_MONEY,
    "bounty": _OPTIONAL_MONEY,
    "chips": _optional(_STACK),
    "max": _optional(_whole(0, MOST_ENTRIES)),
    "until_level": _optional(_LEVEL),
    "until_minute": _MINUTE,
    "max_stack": _optional(_whole(0, MOST_CHIPS)),
}
LEVEL_KEYS = ("ante", "ante.from_level", "game", "games", "games.change")
"""These change the levels: see `setup_keys`."""
KEYS = (
    "currency",
    "payouts",
    *_KEYS,
    *_GUEST_KEYS,
    *_LINK_KEYS,
    *OFFERS,
    *(f"{offer}.{key}" for offer in OFFERS for key in _OFFER_KEYS),
)


class BadSetting(Refused):
    """Names the key, so that a form can point at the field."""

    def __init__(self, key: str, cause: Refused) -> None:
        super().__init__(f"{key}: {cause}")
        self.key, self.reason = key, str(cause)
        self.readings: tuple[int, ...] = ()
        if isinstance(cause, AmbiguousAmount):
            self.readings = cause.readings


def usual_settings(currency: str) -> Settings:
    unit = whole_unit(currency)
    return Settings(currency, buy_in=20 * unit, round_to=unit, payouts=read_plan("", currency))


def with_keys(
    settings: Settings, keys: Mapping[str, object], tables: Mapping[str, PayoutPlan] | None = None
) -> Settings:
    """A purchase's own switch (`rebuy=no`) has the last word over its price and maximum. A new buy-in
    moves the preset's prices, except those that are typed with it or were before. A cut-off in levels
    replaces one in minutes, unless both are given."""
    settings = proportions.set_by_hand(settings, keys)
    for key in sorted(keys, key=lambda key: (key in OFFERS, key.endswith((".max", "_minute")))):
        try:
            settings = _with_key(settings, key, as_text(keys[key]), tables or {})
        except Refused as refusal:
            raise BadSetting(key, refusal) from None
    return settings


def as_keys(settings: Settings) -> dict[str, str]:
    """The text of every key; empty where a value follows another."""
    currency = settings.currency
    keys = {"currency": currency, "payouts": plan_text(settings.payouts, currency)}
    keys |= {key: kind.write(getattr(settings, key), currency) for key, kind in _KEYS.items()}
    keys |= {
        key: _OPTIONAL_MONEY.write(getattr(settings, name), currency) for key, name in _GUEST_KEYS.items()
    }
    keys |= {key: _linked_name(settings, kind) for key, kind in _LINK_KEYS.items()}
    keys |= {f"deduction.{name}": typed_amount(amount, currency) for name, amount in settings.deductions}
    for name in OFFERS:
        offer: Offer = getattr(settings, name)
        keys[name] = _SWITCH.write(offer.on, currency)
        keys |= {
            f"{name}.{key}": kind.write(getattr(offer, key), currency) for key, kind in _OFFER_KEYS.items()
        }
        keys |= {
            f"{name}.deduction.{to}": typed_amount(amount, currency) for to, amount in offer.deductions or ()
        }
    return keys


def split_setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise Refused(_('Write a setting as KEY=VALUE, not "{text}".', text=text[:40]))
    return key.strip(), value.strip()


def as_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(as_text, value))
    if value is None:
        return ""
    return tidy(str(value))


def _with_key(settings: Settings, key: str, text: str, tables: Mapping[str, PayoutPlan]) -> Settings:
    currency = settings.currency
    head, _dot, rest = key.partition(".")
    head = head.lower()
    if head == "buy_in" and not rest:
        return proportions.with_buy_in(settings, _MONEY.read(text, currency))
    if head == "late_until_level":
        settings = replace(settings, late_until_minute=None)
    if head in _KEYS and not rest:
        if text == _KEYS[head].write(getattr(settings, head), currency):
            return settings
        return replace(settings, **{head: _KEYS[head].read(text, currency)})
    if key.lower() in _GUEST_KEYS:
        return replace(settings, **{_GUEST_KEYS[key.lower()]: _OPTIONAL_MONEY.read(text, currency)})
    if key.lower() in _LINK_KEYS:
        return _with_link(settings, _LINK_KEYS[key.lower()], text)
    if head in OFFERS:
        return replace(settings, **{head: _with_offer_key(getattr(settings, head), key, text, currency)})
    if head == "deduction" and rest:
        return replace(settings, deductions=_with_deduction(settings.deductions, rest, text, currency))
    if key.lower() == "payouts":
        if text == plan_text(settings.payouts, currency):
            return settings
        return replace(settings, payouts=read_plan(text, currency, tables))
    if key.lower() != "currency":
        raise _unknown(key)
    if check_currency(text) != currency:
        raise Refused(
            _("This tournament is in {currency}, and its currency cannot change.", currency=currency)
        )
    return settings


def _linked_name(settings: Settings, kind: LinkKind) -> str:
    if settings.link and settings.link.kind == kind:
        return settings.link.name
    return ""


def _with_link(settings: Settings, kind: LinkKind, name: str) -> Settings:
    """The club finds the event when the settings are stored."""
    if name.lower() == "none":
        name = ""
    if name == _linked_name(settings, kind):
        return settings
    if not name:
        return replace(settings, link=None)
    return replace(settings, link=Link(kind, clean_name(name)))


def _with_offer_key(offer: Offer, key: str, text: str, currency: str) -> Offer:
    """A price, a maximum or minutes switch the purchase on; a maximum of zero switches it off."""
    part, _dot, name = key.partition(".")[2].partition(".")
    part = part.lower()
    if not part:
        on = _SWITCH.read(text, currency)
        if on and offer.max == 0:
            return replace(offer, on=True, max=None)
        return replace(offer, on=on)
    if part == "deduction" and name:
        return replace(offer, deductions=_with_deduction(offer.deductions or (), name, text, currency))
    if part not in _OFFER_KEYS or name:
        raise _unknown(key)
    offer = replace(offer, **{part: _OFFER_KEYS[part].read(text, currency)})
    if part == "until_level" and text:
        return replace(offer, until_minute=None)
    has_minutes = part == "until_minute" and offer.until_minute is not None
    if has_minutes or (part in ("price", "max") and text):
        return replace(offer, on=offer.max != 0)
    return offer


def _with_deduction(
    deductions: tuple[tuple[str, int], ...], name: str, text: str, currency: str
) -> tuple[tuple[str, int], ...]:
    changed = {**dict(deductions), clean_name(name.replace("_", " ")): _MONEY.read(text, currency)}
    return tuple((each, amount) for each, amount in changed.items() if amount)


def _unknown(key: str) -> Refused:
    close = get_close_matches(key.lower(), (*KEYS, *LEVEL_KEYS), n=1)
    if close:
        return Refused(_("There is no such setting; did you mean {key}?", key=close[0]))
    return Refused(_("There is no such setting."))
