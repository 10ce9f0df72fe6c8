"""The numbers in published payouts, and the checks that any reading of them must pass."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from tourney.errors import Refused
from tourney.money.plans import MOST_PLACES, PERCENT, PayoutPlan, Tier
from tourney.money.rounding import by_weight
from tourney.text import _, ordinal

OPEN_ENDED = 999_999
PLAYERS = (
    r"(?:players?|entries|entrants|runners|people|spieler\w*|teilnehmer\w*|joueurs|inscrits|jugadores"
    r"|jogadores|participant\w*|giocatori|spelers|người)"
)
NO_PRIZE = re.compile(
    r"\b(page|seite|buy.?in|re.?buys?|add.?ons?|bount(y|ies)|fee|rake|stack|chips|points?|pts|punkte|p[ou]ntos"
    r"|cumulative|running)\b"
)
"""What stands among payouts without being one."""

_WORDS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SIGNS = str.maketrans({"🥇": " 1st ", "🥈": " 2nd ", "🥉": " 3rd ", "–": "-", "—": "-", "~": "-"})
_ENDING = r"(?:st|nd|rd|th|er|re|ère|eme|ème|e|o|a|°|位|등|\.[oa]|\.(?!\d)|\))(?![a-z])"
_CURRENCY_AFTER = r"[$€£₫₽](?! ?\d)|(?:руб|eur|euros?|usd|chf|kr|kč|zł|đ)\b"
_BOUND = r"(?<!\d)(\d{1,6})(?![\d%])"
# Each way to bound a field, and the range that it means.
_BOUNDS = (
    (rf"(?:\b(?:up to|bis zu|até|hasta|jusqu.à|fino a)|(?<!\d )(?<!\d\. )\bbis|≤|<=) ?{_BOUND}", "0-{n}"),
    (rf"{_BOUND}(?: {PLAYERS})? (?:or (?:less|fewer)|and under)", "0-{n}"),
    (rf"(?:\b(?:under|less than|fewer than|unter|menos de|moins de)|<) ?{_BOUND}", "0-{below}"),
    (rf"(?:\b(?:ab|a partir de|à partir de)|≥|>=) ?{_BOUND}", "{n}+"),
    (
        rf"{_BOUND}(?: {PLAYERS})? (?:or more|and up|and over|plus|oder mehr|ou mais|o más|et plus|ou plus)",
        "{n}+",
    ),
    (rf"(?:\b(?:over|more than|über|más de|mais de|acima de|plus de)|(?<![-=])>) ?{_BOUND}", "{above}+"),
)


class Style(NamedTuple):
    """A way to write numbers."""

    pattern: str
    thousands: str


STYLES = (
    Style(r"\d{1,9}(?:\.\d{1,20})?", ""),
    Style(r"\d{1,3}(?:,\d{3}){1,3}(?:\.\d{1,20})?|\d{1,9}(?:\.\d{1,20})?", ","),
    Style(r"\d{1,3}(?:\.\d{3}){1,3}(?:,\d{1,20})?|\d{1,9}(?:,\d{1,20})?", "."),
)


class Number(NamedTuple):
    low: Decimal
    high: Decimal
    """Above `low` in a range such as 4-6."""
    mark: str
    """`%`, `$` for any currency, `th` for an ordinal, `-` for a range, or nothing."""

    @property
    def is_label(self) -> bool:
        return self.mark not in ("%", "$") and self.low % 1 == 0


Prize = tuple[Number, Number]
"""A place or a range of places, and what is paid for it."""


def in_figures(text: str) -> str:
    """In lower case, with places and bounds that were words written as numbers."""
    text = re.sub(r"(?<=\d)[\u00a0\u202f'’](?=\d{3}\b)", "", text)
    text = unicodedata.normalize("NFKC", text.translate(_SIGNS)).lower()
    text = re.sub(r"(?<![\d.,])(\d{1,4}(?:\.\d{1,3})?)k\b", lambda k: f"{1000 * Decimal(k[1]):.0f}", text)
    text = re.sub(r"(?<=\d) ?(?:место|miejsce|místo|plats|plaats|posto)\b", "th", text)
    text = re.sub(r"(?m)(?<![\d.,])(?<!\d )(\d{1,3}) (\d{3})(?= ?(?:[€₽]|kr|zł|kč|руб))", r"\1\2", text)
    text = re.sub(
        r"(?m)^\[?\d[\d/.]{5,9},? [\d:]{4,8}(?: ?[ap]m)?(?:\]| -) [^:\n]{1,60}:", "", text
    )  # a chat
    text = re.sub(
        r"(?m)^([$€£][\d.,]+|[\d.,]+%)[-: ]+(?:to |for )?(\d+(?:st|nd|rd|th))( place)? *$", r"\2 \1", text
    )
    text = re.sub(r"(?<=\d/\d\d)\.(?!\d)", "", text)  # the full stop after 70/30 makes no ordinal
    text = re.sub(r"winner[- ]takes?[- ](it )?all(?!.*100)", "1st 100%", text)
    text = re.sub(r"\brunner[- ]up\b(?=[ :.,\t-]*[$€£\d])", "2nd", text)
    text = re.sub(r"(?m)^\W*winner\b(?=[ :.,\t-]*[$€£\d])", "1st", text)
    for place, word in enumerate(_WORDS, 1):
        text = re.sub(rf"\b{word}\b(?! (?:break|level|hour|hand)\b)", f"{place}th", text)
    for bound, meaning in _BOUNDS:
        for found in reversed(list(re.finditer(bound, text))):
            n = int(found[1])
            words = re.findall(PLAYERS, found[0])
            written = " ".join([meaning.format(n=n, below=n - 1, above=n + 1), *words])
            text = text[: found.start()] + written + text[found.end() :]
    return text


def numbers_in(text: str, style: Style) -> list[Number]:
    pattern = (
        rf"(?P<before>[$€£¥] ?)?(?P<low>{style.pattern})(?P<th>{_ENDING})?"
        rf"(?:(?:-| - | (?:to|a|à|bis|al|ao) )(?P<high>\d{{1,6}})(?!\d|[.]\d| ?[%€])(?:{_ENDING})?"
        r"|(?P<more> ?\+))?"
        rf"(?P<after> ?%| ?(?:{_CURRENCY_AFTER}))?"
    )
    found = []
    for match in re.finditer(pattern, text):
        digits = match["low"].replace(style.thousands, "").replace(",", ".")
        low = high = Decimal(digits)
        mark = ""
        if match["th"] and match["th"].isalpha() and not (match["high"] or match["before"] or match["more"]):
            mark = "th"  # also in the heading "1st %"
        elif "%" in (match["after"] or ""):
            mark = "%"
        elif match["before"] or match["after"]:
            mark = "$"
        elif match["more"]:
            high, mark = Decimal(OPEN_ENDED), "-"
        elif match["high"]:
            high, mark = Decimal(match["high"]), "-"
        elif match["th"]:
            mark = "th"
        found.append(Number(low, high, mark))
    return found


def is_total(text: str) -> bool:
    return bool(re.match(r"\W*(total|sum|gesamt|places paid|paid)", text))


def runs_on(labels: Sequence[Number]) -> bool:
    """1, 2, 3, 4-6, 7-9."""
    if not labels or labels[0].high != 1 or labels[-1].high > MOST_PLACES:
        return False
    in_order = all(after.low == before.high + 1 <= after.high for before, after in pairwise(labels))
    return in_order and all(label.is_label for label in labels)


def are_fields(labels: Sequence[Number]) -> bool:
    """A field that is given only by its end begins at 0."""
    rising = all(
        before.high < after.high and (before.high <= after.low or not after.low)
        for before, after in pairwise(labels)
    )
    return len(labels) > 1 and rising and all(label.is_label and label.mark != "th" for label in labels)


def plan_by_field(fields: Sequence[Number], columns: Sequence[Sequence[Prize]]) -> PayoutPlan:
    if not any(field.low < field.high < OPEN_ENDED for field in fields) and any(
        after.low > before.high + 1 for before, after in pairwise(fields)
    ):
        raise Refused(_("Write each size of field as a range, like 5-8: one number may be its start or end."))
    tiers = []
    for field, prizes in zip(fields, columns, strict=True):
        try:
            tiers.append(Tier(int(field.high), shares_of(prizes)))
        except Refused as refusal:
            entries = int(field.low or field.high)
            raise Refused(
                _("For a field of {entries}: {refusal}", entries=entries, refusal=refusal)
            ) from None
    if all(len(tier.shares) >= field.low > 0 for tier, field in zip(tiers, fields, strict=True)):
        raise Refused(_("These payouts go by the number of places paid, not of players: give just one list."))
    return PayoutPlan(tiers=tuple(tiers))


def shares_of(prizes: Sequence[Prize]) -> tuple[int, ...]:
    """A range of places is paid its figure each or, where only that makes 100, between them."""
    counted = [(int(place.high - place.low) + 1, paid.low) for place, paid in prizes if paid.low]
    each = [figure for places, figure in counted for _place in range(places)]
    between = [figure / places for places, figure in counted for _place in range(places)]
    is_money = bool(each) and all(paid.mark == "$" for _place, paid in prizes)
    if sum(each) < 2 and not any(paid.mark for _place, paid in prizes):  # a spreadsheet's 0.5 for 50%
        each, between = [100 * figure for figure in each], [100 * figure for figure in between]
    slack = Decimal(0)
    if any(figure % 1 for figure in each):  # published figures are rounded
        slack = min(Decimal("0.05") * len(each), Decimal("0.5"))
    for figures in (each, between):
        if is_money or abs(sum(figures, Decimal(0)) - 100) <= slack:
            check_falling(figures)
            weights = [max(round(figure * PERCENT), 1) for figure in figures]
            return tuple(by_weight(100 * PERCENT, weights, 1))
    total = f"{sum(each, Decimal(0)).normalize():f}"
    raise Refused(_("The percentages total {total}, not 100.", total=total))


def check_falling(shares: Sequence[int | Decimal]) -> None:
    for place in range(1, len(shares)):
        if shares[place] > shares[place - 1]:
            raise Refused(
                _(
                    "{place} place would get more than {better_place}.",
                    place=ordinal(place + 1),
                    better_place=ordinal(place),
                )
            )
