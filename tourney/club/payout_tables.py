"""Payout plans as text: percentages, tables by field size, the generator and satellites."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import groupby, pairwise
from types import MappingProxyType

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.money.amounts import parse_amount, typed_amount
from tourney.money.curve import band_sizes, curve_weights
from tourney.money.plans import MOST_PLACES, PERCENT, Curve, PayoutPlan, Tier
from tourney.money.rounding import by_weight
from tourney.text import either, ordinal
from tourney.text.names import clean_name, search_key, tidy

STANDARD = "standard"
GENERATOR = "generator"
MOST_ROWS = 200
_LONGEST = 100_000
_NO_TABLES: Mapping[str, PayoutPlan] = MappingProxyType({})
_ROW = re.compile(r"(?:(\d{1,6}) ?(?:[-–]|to) ?|up to )?(\d{1,6}) ?(\+)?(?: players| entries)? ?[:|=] ?(.+)")
_OPEN_ENDED = 999_999


def read_plan(text: str, currency: str, club_tables: Mapping[str, PayoutPlan] = _NO_TABLES) -> PayoutPlan:
    """Reads `50,30,20`, a table's name or rows, `generator` or `seats 150`. Nothing is the standard table."""
    _check_length(text)
    name = search_key(text) or STANDARD
    tables = {**published_tables(), **{search_key(title): plan for title, plan in club_tables.items()}}
    if name in tables:
        return tables[name]
    if name == GENERATOR:
        return PayoutPlan()
    if seats := re.fullmatch(r"(?:seats?|satellite) (?:of )?(.+)", tidy(text), re.IGNORECASE):
        return PayoutPlan(seat_value=read_seat_value(seats[1], currency))
    if re.match(r"[^:\n]*:", text) and _ROW.match(name):
        return PayoutPlan(tiers=read_table(text.replace("|", "\n")))
    if re.match(r"[\d.\[(]", name):
        return PayoutPlan(shares=read_shares(text))
    known = either([*dict.fromkeys((plan.name or title for title, plan in tables.items())), GENERATOR])
    raise Refused(f'No payout table is named "{tidy(text)[:40]}": use {known}, or percentages like 50,30,20.')


def plan_text(plan: PayoutPlan, currency: str = "USD") -> str:
    """What `read_plan` reads back as the same way of sharing; hand edits and the lock are not in it."""
    if plan.seat_value:
        return f"seats {typed_amount(plan.seat_value, currency)}"
    if plan.shares:
        return shares_text(plan.shares)
    if plan.tiers:
        return plan.name or table_text(plan.tiers).replace("\n", " | ")
    return GENERATOR


@cache
def published_tables() -> Mapping[str, PayoutPlan]:
    """The tables that ship with tourney, under each name they go by."""
    tables = {}
    for path in sorted(bundled("data", "payouts").glob("*.toml")):
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        tiers = tuple(Tier(int(up_to), read_shares(shares)) for up_to, shares in table["rows"].items())
        tables.update(dict.fromkeys([path.stem, *table["also"]], PayoutPlan(name=path.stem, tiers=tiers)))
    return MappingProxyType(tables)


def usual_shares(places: int) -> tuple[int, ...]:
    """For "pay three, not two": the published row with that many places, or else the generator's."""
    if not 1 <= places <= MOST_PLACES:
        raise Refused(f"From 1 to {MOST_PLACES:,} places can be paid.")
    for tier in published_tables()[STANDARD].tiers:
        if len(tier.shares) == places:
            return tier.shares
    step = PERCENT // 100 if places <= 100 else 1
    return tuple(by_weight(100 * PERCENT, curve_weights(Curve(), places), step, band_sizes(Curve(), places)))


def own_table(name: str, rows: str) -> PayoutPlan:
    """A table for the club to keep. Its name must not read as any other way of paying."""
    name = clean_name(name)
    if search_key(name) in (GENERATOR, *published_tables()) or not name[0].isalpha():
        raise Refused(f'A table needs a name of its own that begins with a letter, not "{name}".')
    return PayoutPlan(name=name, tiers=read_table(rows))


def read_shares(text: str) -> tuple[int, ...]:
    """Reads `50, 30, 20`, `50%/30%/20%` or `45; 27,5 x2`. They must total 100 and never rise."""
    _check_length(text)
    shares: list[int] = []
    for item in _items(text):
        percent, _, times = item.partition("x")
        if not re.fullmatch(r"([1-9]\d{0,5})?", times) or item.endswith("x"):
            raise Refused(f'"{item[:20]}" is not a percentage: write a repeat like 2.5 x2.')
        shares += [read_percent(percent)] * int(times or 1)
        if len(shares) > MOST_PLACES:
            raise Refused(f"At most {MOST_PLACES:,} places can be paid.")
    if sum(shares) != 100 * PERCENT:
        raise Refused(f"The percentages total {percent_text(sum(shares))}, not 100.")
    for place, (better, worse) in enumerate(pairwise(shares), 2):
        if worse > better:
            raise Refused(f"{ordinal(place)} place would get more than {ordinal(place - 1)}.")
    return tuple(share for share in shares if share)


def _items(text: str) -> list[str]:
    """Commas part the items, unless something else does: then they are decimal commas."""
    text = tidy(";".join(map(str.strip, re.split(r"[\n\t]", text.strip())))).lower().strip("[]()")
    text = re.sub(r" ?[x×*] ?", "x", re.sub(r" ?%", "", text))
    text = re.sub(r"(?<=\d) ?[-–] ?(?=\d)", "/", text)
    if re.search(r"[;/]", text) or ("." not in text and re.search(r"\d \d|\d,\d+(x\d+)?, ", text)):
        decimal_commas = re.split(r",? |,?[;/]", text)
        if all(item.count(",") <= 1 for item in decimal_commas):
            items = [item.strip(",") for item in decimal_commas if item]
            if re.search(r"[;/]", text) or not _totals_100(re.findall(r"[^, ]+", text)):
                return items
    return re.findall(r"[^,;/ ]+", text)


def _totals_100(items: list[str]) -> bool:
    return all(re.fullmatch(r"\d{1,3}", item) for item in items) and sum(map(int, items)) == 100


def read_percent(text: str) -> int:
    number = tidy(text).removesuffix("%").strip().replace(",", ".")
    if not re.fullmatch(r"\d{1,9}(\.\d{0,9})?|\.\d{1,9}", number):
        raise Refused(f'"{text[:20]}" is not a percentage.')
    share = Decimal(number) * PERCENT
    if share != int(share):
        raise Refused(f'"{text}" is too fine: a percentage can have four decimals.')
    return int(share)


def percent_text(share: int) -> str:
    return f"{share // PERCENT}.{share % PERCENT:04}".rstrip("0").rstrip(".")


def shares_text(shares: Sequence[int]) -> str:
    runs = [(percent_text(share), len(list(run))) for share, run in groupby(shares)]
    return ", ".join(percent if times == 1 else f"{percent} x{times}" for percent, times in runs)


def read_table(text: str) -> tuple[Tier, ...]:
    """One row a line, from the smallest field up: `5-8: 65, 35`. The last may be open, as in `25+`."""
    _check_length(text)
    lines = [re.sub(r"\t+", ":", line.strip(), count=1).replace("\t", ";") for line in text.splitlines()]
    rows = [(number, tidy(line).lower()) for number, line in enumerate(lines, 1) if tidy(line)]
    if not 1 <= len(rows) <= MOST_ROWS:
        raise Refused(f"A payout table needs 1 to {MOST_ROWS} rows, each like 5-8: 65, 35.")
    tiers: list[Tier] = []
    for number, row in rows:
        try:
            tiers.append(_tier(row, tiers[-1].up_to if tiers else 0))
        except Refused as refusal:
            raise Refused(f"Row {number}: {refusal}") from None
    return tuple(tiers)


def _tier(row: str, served: int) -> Tier:
    parts = _ROW.fullmatch(row)
    if not parts:
        raise Refused("Write the field and then the percentages, like 5-8: 65, 35.")
    low, high, open_ended, shares = parts.groups()
    if served == _OPEN_ENDED:
        raise Refused("No row can follow one that ends in +.")
    first = high if open_ended else low
    if int(high) <= served or (served and first and int(first) != served + 1):
        raise Refused(f"This row should begin at a field of {served + 1:,}.")
    return Tier(_OPEN_ENDED if open_ended else int(high), read_shares(shares))


def table_text(tiers: Sequence[Tier]) -> str:
    return "\n".join(f"{tier_range(tiers, tier)}: {shares_text(tier.shares)}" for tier in tiers)


def tier_range(tiers: Sequence[Tier], tier: Tier) -> str:
    first = max((other.up_to for other in tiers if other.up_to < tier.up_to), default=0) + 1
    return f"{first}+" if tier.up_to == _OPEN_ENDED else f"{first}-{tier.up_to}"


def read_curve(paid: str, steepness: str, smallest: int, bands: bool) -> Curve:
    share = read_percent(paid)
    if not 0 < share <= 100 * PERCENT:
        raise Refused("The share of the field that is paid must be above 0 and at most 100%.")
    if not re.fullmatch(r"\d{1,3}", steepness.strip()) or int(steepness) > 200:
        raise Refused("Steepness goes from 0 (all prizes equal) to 200.")
    return Curve(share, int(steepness), smallest, bands)


def read_seat_value(text: str, currency: str) -> int:
    value = parse_amount(text, currency)
    if not value:
        raise Refused("A satellite seat must be worth more than nothing.")
    return value


def _check_length(text: str) -> None:
    if len(text) > _LONGEST:
        raise Refused(f"The payouts are too long to read: {_LONGEST:,} characters at most.")
