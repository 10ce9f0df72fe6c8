"""What stands beside a total of money that leaves out nights whose figures are not on record."""

from collections.abc import Iterable

from tourney.club.standings import Standings, fund_share
from tourney.league.nights import Night
from tourney.text import _, listed, ngettext


def not_in_winnings(nights: Iterable[Night]) -> str:
    names = [night.name for night in nights if "prize" in night.unknown]
    if not names:
        return ""
    return ngettext(
        "Winnings leave out {count} night whose prizes are not known: {nights}.",
        "Winnings leave out {count} nights whose prizes are not known: {nights}.",
        len(names),
        nights=listed(names, most=2),
    )


def not_in_totals(nights: Iterable[Night]) -> str:
    """Where costs or profit are shown as well."""
    names = [night.name for night in nights if _lacks_money(night)]
    if not names:
        return ""
    left_out = ngettext(
        "Money totals leave out the unknown buy-ins or prizes of {count} night: {nights}.",
        "Money totals leave out the unknown buy-ins or prizes of {count} nights: {nights}.",
        len(names),
        nights=listed(names, most=2),
    )
    return " ".join([left_out, _("Profit counts only the other nights.")])


def not_in_fund(table: Standings) -> str:
    """Only where nights feed the fund at all."""
    unfed = [night for night in table.nights if not fund_share(table.season, night)]
    count = sum(_lacks_money(night) and not table.season.paid_in_since(night.date) for night in unfed)
    if not count or len(unfed) == len(table.nights):
        return ""
    return ngettext(
        "The fund leaves out {count} night whose buy-ins or prizes are not known.",
        "The fund leaves out {count} nights whose buy-ins or prizes are not known.",
        count,
    )


def _lacks_money(night: Night) -> bool:
    return "spent" in night.unknown or "prize" in night.unknown
