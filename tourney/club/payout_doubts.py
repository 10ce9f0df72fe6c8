"""What the lines around published payouts say against a reading of them."""

import re
from decimal import Decimal

from tourney.club.payout_figures import STYLES, numbers_in
from tourney.errors import Refused
from tourney.money.plans import PERCENT, PayoutPlan
from tourney.text import _

_FIXED_PRIZE = re.compile(
    r"\bbubble\b.*(?:[$€£]|\bback\b)|[$€£].*\b(?:bubble|back|refund\w*|off the top)\b"
    r"|\b(?:gets?|receives?)\b.*\b(?:buy.?in|money|entry) back\b"
)
_TOTAL = re.compile(r"\W*(?:total|sum|summe|gesamt)(?: (?:paid(?: out)?|payouts?|prizes))?[^a-z]*")
_POINTS = re.compile(r"\b(?:points|pts|punkte|p[ou]ntos|punten|punti)\b")
_MONEY = re.compile(r"[%$€£]|pay|pri[zx]|preis|prijs|pr[eê]mi|gewinn|gain|perc|pct|share|amount|cash")


def check_against_the_rest(plan: PayoutPlan, text: str) -> None:
    """`text` is as `in_figures` leaves it."""
    if _POINTS.search(text) and not _MONEY.search(text):
        raise Refused(_("Those are points for each place, not payouts."))
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    for line in lines:
        if "%" in text and "%" not in line and _FIXED_PRIZE.search(line[:200]):
            raise Refused(
                _('"{text}" is a fixed amount among percentages: leave that line out.', text=line[:40])
            )
    totals = [line for line in lines[2:] if _TOTAL.fullmatch(line) and _figures(line)]
    if plan.shares and len(totals) == 1 and not _makes_first_prize(plan.shares[0], totals[0], text):
        raise Refused(_('The prizes do not add up to "{text}".', text=totals[0][:40]))


def _figures(text: str) -> set[Decimal]:
    return {number.low for style in STYLES for number in numbers_in(text, style) if number.low}


def _makes_first_prize(share: int, total: str, text: str) -> bool:
    """The winner's share of the total, or of 100%, is one of the figures given."""
    given = _figures(text)
    wholes = _figures(total)
    if "%" in text or not re.search("[$€£]", text):
        wholes |= {Decimal(100), Decimal(1)}
    prizes = [whole * share / (100 * PERCENT) for whole in wholes]
    return any(abs(figure - prize) <= prize / 200 for prize in prizes for figure in given)
