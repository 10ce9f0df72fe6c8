"""A save's levels, prices and chips, as a tournament's set-up."""

import re
from contextlib import suppress
from decimal import Decimal
from math import ceil

from msgspec.structs import replace

from tourney.cards.games import Limit
from tourney.errors import Refused
from tourney.exchange.tdt.fields import Fields
from tourney.exchange.tdt.script import KIND
from tourney.floor.model.chips import Chip, ChipSet, checked_chips, usual_colour
from tourney.floor.model.settings import MOST_SEATS, Offer, Price, Settings
from tourney.floor.model.structure import (
    COLOUR_UP,
    LONGEST_LEVEL_MINUTES,
    MOST_LEVELS,
    Level,
    Structure,
    checked,
)
from tourney.money.amounts import whole_unit
from tourney.text import _, ngettext
from tourney.text.names import LONGEST_NAME

_NO_LIMIT = 999
_COLOURS = {
    "black": "#000000",
    "blue": "#0000ff",
    "gray": "#808080",
    "green": "#008000",
    "orange": "#ffa500",
    "purple": "#800080",
    "red": "#ff0000",
    "silver": "#c0c0c0",
    "white": "#ffffff",
    "yellow": "#ffff00",
}


def price_of(sale: Fields, unit: int) -> Price:
    """The rake is part of the amount, and a bounty comes on top of it."""
    amount = sale.count("Amount", "Fee", unit=unit)
    rake = min(sale.count("Rake", "PPRake", unit=unit), amount)
    return Price(amount - rake, rake, sale.count("PersonalBounty", "BountyChipCost", "Bounty", unit=unit))


def settings_of(save: Fields, currency: str) -> Settings:
    money, unit = save.part("Financials"), whole_unit(currency)
    entry = _offer(money, "Buyins", unit)
    seats = max((table.whole("NumberOfSeats") for table in save.each("Tables")), default=0)
    if seats < 2:
        seats = 9
    return Settings(
        currency,
        entry.price or 0,
        unit,
        fee=entry.fee or 0,
        bounty=entry.bounty or 0,
        guarantee=money.count("GuaranteedPot", unit=unit),
        added=money.count("HouseContribution", unit=unit),
        stack=entry.chips or 10_000,
        chips=_chips(save),
        late_until_level=entry.until_level or MOST_LEVELS,
        rebuy=_offer(money, "Rebuys", unit),
        addon=_offer(money, "AddOns", unit),
        seats=min(seats, MOST_SEATS),
    )


def _offer(money: Fields, kind: str, unit: int) -> Offer:
    rules = money.part(kind)
    profile = _usual_profile(money, kind)
    price = price_of(profile, unit)
    most, last = rules.whole("MaxPerPlayer"), rules.whole("LastRound")
    allowed = rules.flag("Allow") or money.flag(f"Allow{kind}")
    offer = Offer(
        allowed, price.pool, price.fee, 0, chips=profile.count("Chips") or None, max=None, until_level=None
    )
    if money.flag("UseBounties"):
        offer = replace(offer, bounty=price.bounty)
    if 0 < most < _NO_LIMIT:
        offer = replace(offer, max=most)
    if last > 0:
        offer = replace(offer, until_level=min(last, MOST_LEVELS))
    return offer


def _usual_profile(money: Fields, kind: str) -> Fields:
    rules = money.part(kind)
    profiles, usual = rules.each("Profiles"), rules.whole("DefIndex")
    if not profiles:
        return _flat(money, kind)
    if 0 <= usual < len(profiles):
        return profiles[usual]
    return profiles[0]


def _flat(money: Fields, kind: str) -> Fields:
    """Version 3.0 has no fee profiles."""
    one = kind.removesuffix("s")
    own = Fields(money.raw(kind))
    fee, rake, chips, bounty = "", "", "", None
    if kind == "Buyins":
        fee, rake, chips, bounty = "EntryFee", "PPRake", "StartingChips", money.raw("BountyChipCost")
    return Fields(
        {
            "Fee": money.raw(fee, f"{one}Fee") or own.raw("Fee"),
            "Rake": money.raw(rake, f"{one}Rake", f"{one}PPRake") or own.raw("Rake", "PPRake"),
            "Chips": money.raw(chips, f"{one}Chips") or own.raw("Chips"),
            "Bounty": bounty,
        }
    )


def _chips(save: Fields) -> ChipSet:
    colours = {
        chip.whole("Value"): chip.text("Color").lower()
        for chip in save.each("Chips")
        if chip.flag("Use", usual=True) and chip.whole("Value") > 0
    }
    with suppress(Refused):
        return checked_chips(Chip(value, _colour(name, value)) for value, name in colours.items())
    return ()


def _colour(name: str, value: int) -> str:
    if re.fullmatch("#[0-9a-f]{6}", name):
        return name
    return _COLOURS.get(name, usual_colour(value))


def levels_of(save: Fields, notes: list[str]) -> Structure:
    """Row for row, so that the save's place on the clock holds. A faulty level must not cost a result."""
    rows = save.each("Levels")
    levels = [_level(row) for row in rows]
    mended = sum(_is_mended(row, level) for row, level in zip(rows, levels, strict=True))
    if mended:
        notes.append(
            ngettext(
                "{count} level had a length or blinds that cannot be played, now rounded.",
                "{count} levels had a length or blinds that cannot be played, now rounded.",
                mended,
            )
        )
    if all(level.is_break for level in levels):
        notes.append(_("The save has no blinds; one level of 25 / 50 stands in."))
        levels.append(Level(20, 25, 50))
    return checked(levels)


def _level(row: Fields) -> Level:
    minutes = min(max(row.whole("Minutes", "Duration"), 1), LONGEST_LEVEL_MINUTES)
    note = row.text("Notes")[:LONGEST_NAME]
    if "Break" in row.text(KIND) or row.flag("IsBreak") or not row.has("BigBlind", "SmallBlind"):
        if not note and row.flag("ChipUp"):
            note = COLOUR_UP
        return Level(minutes, is_break=True, note=note)
    small, big, ante = (max(ceil(row.number(name)), 0) for name in ("SmallBlind", "BigBlind", "Ante"))
    if 0 < big < small:
        small, big = big, small
    big = max(small, big, 1)
    level = Level(minutes, small, big, ante, "each", limit=_limit(row), note=note)
    # A save does not say who posts the ante. From each player, half a big blind would be unheard of.
    if 2 * ante >= big:
        level = replace(level, ante_kind="big_blind")
    if "draw" in row.text("GameName").lower():
        level = replace(level, game="draw")
    return level


def _limit(row: Fields) -> Limit:
    """Limit is the program's first choice, so it counts only where limits were filled in."""
    kind = row.whole("GameType")
    if kind == 1:
        return "pot_limit"
    if kind == 0 and row.number("Limits"):
        return "fixed_limit"
    return "no_limit"


def _is_mended(row: Fields, level: Level) -> bool:
    saved = row.number("Minutes", "Duration"), *(row.number(n) for n in ("SmallBlind", "BigBlind", "Ante"))
    kept = tuple(map(Decimal, (level.minutes, level.small_blind, level.big_blind, level.ante)))
    if level.is_break:
        return saved[0] != kept[0]
    return saved != kept
