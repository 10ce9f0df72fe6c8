"""What a message says of the price and the rebuys: `$40 buy in` above the places, `(rebuy)` after a name."""

import re
from collections.abc import Sequence
from decimal import Decimal

from tourney.exchange.results.numbers import number_in
from tourney.exchange.results.records import Finisher

REBUYS = re.compile(
    r"(?i) ?\((?:(\d\d?) ?x? ?)?(?:re-?buys?|rebought|recompras?)(?: ?[x×] ?(\d\d?))?\)",
)
_AMOUNT = r"(?:R?[$€£] ?\d(?:[\d.,]*\d)?|\d(?:[\d.,]*\d)? ?[$€£])"


def _price_of(thing: str) -> re.Pattern[str]:
    """A price with a fee, as in `$40+$5`, is not taken for either part."""
    return re.compile(
        rf"(?i)(?<![\w.+])(?<!\+ )({_AMOUNT}) {thing}\b(?!:? ?{_AMOUNT})"
        rf"|\b{thing}(?::| was| is)? ?({_AMOUNT})(?![.,]?\d| ?\+)"
    )


BUY_IN = _price_of("buy[- ]?in")
_REBUY = _price_of("re-?buys?")


def rebuys_in(line: str) -> int:
    found = REBUYS.search(line)
    if not found:
        return 0
    return int(found[1] or found[2] or 1)


def prices_in(titles: Sequence[str]) -> tuple[Decimal | None, Decimal | None]:
    """Of the buy-in, and of a rebuy."""
    text = "\n".join(title[:300] for title in titles)
    buy_in, rebuy = (pattern.search(text) for pattern in (BUY_IN, _REBUY))
    return _amount(buy_in), _amount(rebuy)


def _amount(found: re.Match[str] | None) -> Decimal | None:
    if not found:
        return None
    return number_in(found[1] or found[2])


def note_costs(finishers: Sequence[Finisher], titles: Sequence[str], lines: dict[int, str]) -> None:
    """A rebuy of no stated price cost the buy-in only if the prizes then add up."""
    rebuys = [rebuys_in(lines.get(each.line, "")) for each in finishers]
    buy_in, rebuy = prices_in(titles)
    prizes = sum(each.prize or 0 for each in finishers)
    if buy_in and rebuy is None and prizes == buy_in * (len(finishers) + sum(rebuys)):
        rebuy = buy_in
    for each, count in zip(finishers, rebuys, strict=True):
        each.buy_in, each.rebuy_price = buy_in, rebuy
        if any(rebuys):
            each.rebuys = count
