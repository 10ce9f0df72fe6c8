"""Payout plans as text: percentages, tables by field size, the generator and satellites."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import groupby
from types import MappingProxyType

from tourney.bundled import bundled
from tourney.club.payout_figures import OPEN_ENDED, check_falling
from tourney.club.published_payouts import line_not_understood, published_plan
from tourney.errors import Refused
from tourney.money.amounts import parse_amount, typed_amount
from tourney.money.curve import band_sizes, curve_weights
from tourney.money.plans import MOST_PLACES, PERCENT, Curve, PayoutPlan, Tier
from tourney.money.rounding import by_weight
from tourney.text import Message, _, either
from tourney.text.names import clean_name, search_key, tidy

STANDARD = "standard"
GENERATOR = "generator"
MOST_ROWS = 200
_LONGEST = 100_000
_NO_TABLES: Mapping[str, PayoutPlan] = MappingProxyType({})
_UNREADABLE = Message("Those payouts cannot be read: give each place with its percentage, like 1st 50%.")
_ROW = re.compile(r"(?:(\d{1,6}) ?(?:[-–]|to) ?|up to )?(\d{1,6}) ?(\+)?(?: players| entries)? ?[:|=] ?(.+)")


def read_plan(text: str, currency: str, club_tables: Mapping[str, PayoutPlan] = _NO_TABLES) -> PayoutPlan:
    """Reads `50,30,20`, a table's name or rows, `generator` or `seats 150`. Nothing is the standard table."""
    _check_length(text)
    name = search_key(text) or STANDARD
    tables = {**published_tables(), **{search_key(title): plan for title, plan in club_tables.items()}}
    if name in tables:
        return tables[name]
    if name == GENERATOR:
        return PayoutPlan()
    seats = re.fullmatch(r"(?:seats?|satellite) (?:of )?(.+)", tidy(text), re.IGNORECASE)
    if seats:
        return PayoutPlan(seat_value=read_seat_value(seats[1], currency))
    if re.match(r"[^:\n]*:", text) and _ROW.match(name):
        return _typed_or_published(text, lambda: PayoutPlan(tiers=_rows(text.replace("|", "\n"))))
    if re.match(r"[\d.\[(]", name):
        return _typed_or_published(text, lambda: PayoutPlan(shares=_percentages(text)))
    published = published_plan(text)
    if published:
        return published
    if "\n" in text.strip():
        raise _unreadable(text)
    known = either([*dict.fromkeys((plan.name or title for title, plan in tables.items())), GENERATOR])
    raise Refused(
        _(
            'No payout table is named "{name}": use {known}, or percentages like 50,30,20.',
            name=tidy(text)[:40],
            known=known,
        )
    )


def _typed_or_published(text: str, typed: Callable[[], PayoutPlan]) -> PayoutPlan:
    try:
        return typed()
    except Refused:
        published = published_plan(text)
        if published:
            return published
        if re.search(r"\d(st|nd|rd|th)\b", text):
            raise _unreadable(text) from None
        raise


def _unreadable(text: str) -> Refused:
    if not re.search(r"\d", text):
        return Refused(_("No payouts were found: it holds no numbers."))
    unpriced = re.search(r"(?im)^\W*\d+(?:st|nd|rd|th)\b\W*(?!place\W*$)[^\W\d][^\d\n]*$", text)
    line = unpriced[0].strip() if unpriced else line_not_understood(text)
    if line:
        return Refused(_('"{text}" is not a place with its amount or percentage.', text=line[:40]))
    return Refused(str(_UNREADABLE))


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
        raise Refused(_("From 1 to {most} places can be paid.", most=MOST_PLACES))
    for tier in published_tables()[STANDARD].tiers:
        if len(tier.shares) == places:
            return tier.shares
    step = 1
    if places <= 100:
        step = PERCENT // 100
    return tuple(by_weight(100 * PERCENT, curve_weights(Curve(), places), step, band_sizes(Curve(), places)))


def own_table(name: str, rows: str) -> PayoutPlan:
    """A table for the club to keep. Its name must not read as any other way of paying."""
    name = clean_name(name)
    if search_key(name) in (GENERATOR, *published_tables()) or not name[0].isalpha():
        raise Refused(
            _('A table needs a name of its own that begins with a letter, not "{name}".', name=name)
        )
    return PayoutPlan(name=name, tiers=read_table(rows))


def read_shares(text: str) -> tuple[int, ...]:
    """Reads `50, 30, 20`, `50%/30%/20%` or `45; 27,5 x2`. They must total 100 and never rise."""
    plan = read_shares_or_grid(text)
    if plan.tiers:
        raise Refused(_("That is a table by the size of the field, not one list of percentages."))
    return plan.shares


def read_shares_or_grid(text: str) -> PayoutPlan:
    _check_length(text)
    return _typed_or_published(text, lambda: PayoutPlan(shares=_percentages(text)))


def _percentages(text: str) -> tuple[int, ...]:
    shares: list[int] = []
    for item in _items(text):
        percent, _x, times = item.partition("x")
        if not re.fullmatch(r"([1-9]\d{0,5})?", times) or item.endswith("x"):
            raise Refused(_('"{item}" is not a percentage: write a repeat like 2.5 x2.', item=item[:20]))
        shares += [read_percent(percent)] * int(times or 1)
        if len(shares) > MOST_PLACES:
            raise Refused(_("At most {most} places can be paid.", most=MOST_PLACES))
    if sum(shares) != 100 * PERCENT:
        raise Refused(_("The percentages total {total}, not 100.", total=percent_digits(sum(shares))))
    check_falling(shares)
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
        raise Refused(_('"{text}" is not a percentage.', text=text[:20]))
    share = Decimal(number) * PERCENT
    if share != int(share):
        raise Refused(_('"{text}" is too fine: a percentage can have four decimals.', text=text))
    return int(share)


def percent_digits(share: int) -> str:
    """As `read_percent` reads it, in every language."""
    return f"{share // PERCENT}.{share % PERCENT:04}".rstrip("0").rstrip(".")


def shares_text(shares: Sequence[int]) -> str:
    items = []
    for share, run in groupby(shares):
        times = len(list(run))
        if times == 1:
            items.append(percent_digits(share))
        else:
            items.append(f"{percent_digits(share)} x{times}")
    return ", ".join(items)


def read_table(text: str) -> tuple[Tier, ...]:
    """One row a line, from the smallest field up: `5-8: 65, 35`. The last may be open, as in `25+`."""
    _check_length(text)
    plan = _typed_or_published(text, lambda: PayoutPlan(tiers=_rows(text)))
    return plan.tiers or (Tier(OPEN_ENDED, plan.shares),)


def _rows(text: str) -> tuple[Tier, ...]:
    lines = [re.sub(r"\t+", ":", line.strip(), count=1).replace("\t", ";") for line in text.splitlines()]
    rows = [(number, tidy(line).lower()) for number, line in enumerate(lines, 1) if tidy(line)]
    if not 1 <= len(rows) <= MOST_ROWS:
        raise Refused(_("A payout table needs 1 to {most} rows, each like 5-8: 65, 35.", most=MOST_ROWS))
    tiers: list[Tier] = []
    served = 0
    for number, row in rows:
        try:
            tiers.append(_tier(row, served))
        except Refused as refusal:
            raise Refused(_("Row {number}: {refusal}", number=str(number), refusal=refusal)) from None
        served = tiers[-1].up_to
    return tuple(tiers)


def _tier(row: str, served: int) -> Tier:
    parts = _ROW.fullmatch(row)
    if not parts:
        raise Refused(_("Write the field and then the percentages, like 5-8: 65, 35."))
    low, high, open_ended, shares = parts.groups()
    if served == OPEN_ENDED:
        raise Refused(_("No row can follow one that ends in +."))
    first, last = low, int(high)
    if open_ended:
        first, last = high, OPEN_ENDED
    if int(high) <= served or (served and first and int(first) != served + 1):
        raise Refused(_("This row should begin at a field of {entries}.", entries=served + 1))
    return Tier(last, _percentages(shares))


def table_text(tiers: Sequence[Tier]) -> str:
    return "\n".join(f"{tier_range(tiers, tier)}: {shares_text(tier.shares)}" for tier in tiers)


def tier_range(tiers: Sequence[Tier], tier: Tier) -> str:
    first = max((other.up_to for other in tiers if other.up_to < tier.up_to), default=0) + 1
    if tier.up_to == OPEN_ENDED:
        return f"{first}+"
    return f"{first}-{tier.up_to}"


def read_curve(paid: str, steepness: str, smallest: int, bands: bool) -> Curve:
    share = read_percent(paid)
    if not 0 < share <= 100 * PERCENT:
        raise Refused(_("The share of the field that is paid must be above 0 and at most 100%."))
    if not re.fullmatch(r"\d{1,3}", steepness.strip()) or int(steepness) > 200:
        raise Refused(_("Steepness goes from 0 (all prizes equal) to 200."))
    return Curve(share, int(steepness), smallest, bands)


def read_seat_value(text: str, currency: str) -> int:
    value = parse_amount(text, currency)
    if not value:
        raise Refused(_("A satellite seat must be worth more than nothing."))
    return value


def _check_length(text: str) -> None:
    if len(text) > _LONGEST:
        raise Refused(_("The payouts are too long to read: {most} characters at most.", most=_LONGEST))
