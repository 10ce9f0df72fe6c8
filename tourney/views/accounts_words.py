"""The treasurer's report in words, the same on screen, on paper and on the command line."""

from collections.abc import Sequence
from datetime import date

from tourney.club.accounts import FIGURES, Figure, NightAccounts, Report, totals
from tourney.money.amounts import format_amount
from tourney.text import Message, _, pgettext
from tourney.text.dates import day_text
from tourney.text.labels import Labels

TITLES = Labels[Figure](
    {
        "taken": Message("Taken", "money"),
        "added": Message("Added money"),
        "prizes": Message("Prizes"),
        "bounties": Message("Bounties"),
        "fees": Message("Fees"),
        "fund": Message("Of the fees, for the fund"),
        "sponsors": Message("Sponsors and donations"),
        "dues": Message("Dues"),
        "expenses": Message("Expenses"),
        "house": Message("House keeps"),
        "paid_out": Message("Paid out"),
        "old_debts": Message("Old debts collected"),
        "owed": Message("Still owed"),
        "to_pay": Message("To pay out"),
        "tickets": Message("Moved by tickets"),
        "flights": Message("Moved from flights"),
        "difference": Message("Box over or short"),
    }
)
_COLUMNS: tuple[Figure, ...] = ("taken", "tickets", "flights", "paid_out", "fees", "dues", "expenses", "owed")
_ALWAYS: tuple[Figure, ...] = ("taken", "paid_out")


def columns(nights: Sequence[NightAccounts]) -> list[Figure]:
    """Those that some night has a use for."""
    return [each for each in _COLUMNS if each in _ALWAYS or any(night.figures[each] for night in nights)]


def total_lines(nights: Sequence[NightAccounts], currency: str) -> list[tuple[str, str]]:
    sums = totals(nights)
    shown = [figure for figure in FIGURES if sums[figure] or figure in _ALWAYS]
    titles = dict(TITLES)
    if sums["fund"]:
        titles["house"] = _("Left, with the fund")
    elif any(night.has_deductions for night in nights):
        titles["house"] = pgettext("money", "Left")
    return [(titles[figure], format_amount(sums[figure], currency)) for figure in shown]


def night_title(night: NightAccounts) -> str:
    if not night.known:
        return _("{name} (left out: buy-ins or prizes unknown)", name=night.name)
    if night.finished:
        return night.name
    return _("{name} (not finished)", name=night.name)


def period(report: Report) -> str:
    return days_text(report.first, report.last) or _("All nights")


def days_text(first: date | None, last: date | None) -> str:
    if first and last:
        return _("From {first} to {last}", first=day_text(first), last=day_text(last))
    if first:
        return _("From {first}", first=day_text(first))
    if last:
        return _("Until {last}", last=day_text(last))
    return ""
