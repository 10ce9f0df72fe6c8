"""A season's standings with names: for the screen, paper, the chat, the room and the command line."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tourney.club.past_nights import remembered
from tourney.club.seasons import FundEntry, Season, Seasons
from tourney.errors import Refused
from tourney.floor.figures.qualifiers import from_the_fund
from tourney.league.nights import Night
from tourney.league.rules import decimals_for, formula_texts, is_season_formula, points_text, stated
from tourney.league.table import SeasonTable, Standing, table
from tourney.text import _, ngettext, pgettext
from tourney.text.names import search_key

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.tournament import Tournament

PUBLIC_LINES = 100
_ENGLISH_FUND = "season|league|fund"
# Accents count here: "mùa" is a season, but "mua" is to buy.
_TRANSLATED_FUND = r"saison|temporada|\bliga|liga\b|fond[so]|quỹ|mùa|\bquy mua\b|\bmua giai\b"


@dataclass(frozen=True)
class Standings:
    season: Season
    nights: list[Night]
    """Those that count, oldest first."""
    lines: list[Standing]
    names: dict[int, str]
    fund: int
    fault: str

    @property
    def rules(self) -> str:
        return stated(self.season.rules)

    @property
    def progress(self) -> str:
        return ngettext("after {count} night", "after {count} nights", len(self.nights))

    @property
    def heading(self) -> str:
        return ngettext(
            "{season}, after {count} night",
            "{season}, after {count} nights",
            len(self.nights),
            season=self.season.title,
        )

    def points(self, line: Standing) -> str:
        """With as many decimals as the column needs."""
        return points_text(line.points, self._decimals)

    def profit(self, line: Standing) -> int | None:
        """Over the nights whose costs and prizes are both known; None if there are none."""
        known = [s.finish for s in line.scores if {"spent", "prize"}.isdisjoint(self.nights[s.night].unknown)]
        if not known:
            return None
        return sum(finish.won - finish.spent for finish in known)

    def rows(self) -> list[dict[str, str | float | None]]:
        """Plain rows, for JSON and spreadsheets."""
        return [
            {
                "rank": line.rank,
                "name": self.names[line.player],
                "points": _without_needless_decimals(line.points),
                "played": line.played,
                "wins": line.wins,
                "knockouts": line.knockouts,
                "moved": line.moved,
            }
            for line in self.lines
        ]

    def chat_text(self) -> str:
        """Chats have no columns, so each line stands alone."""
        lines = (
            f"{line.rank}. {self.names[line.player]}: {self.points(line)} {movement(line)}".rstrip()
            for line in self.lines
        )
        return "\n".join([self.heading, *lines, "", self.rules])

    def require_lines(self) -> None:
        if self.lines:
            return
        if self.season.takes_all and not self.season.year:
            raise Refused(_("There are no standings until a league night has finished."))
        raise Refused(
            _(
                'There are no standings until a league night of "{season}" has finished.',
                season=self.season.title,
            )
        )

    @cached_property
    def _decimals(self) -> int:
        """More than two only where two would show different totals as level."""
        totals = {line.points for line in self.lines}
        usual = decimals_for(list(totals))
        if usual == 2:
            for decimals in (2, 3, 4):
                if len({round(total, decimals) for total in totals}) == len(totals):
                    return decimals
        return usual


def _without_needless_decimals(points: float) -> float:
    if points % 1 == 0:
        return int(points)
    return points


def movement(line: Standing) -> str:
    if line.moved is None:
        return pgettext("in the standings for the first time", "new")
    if line.moved > 0:
        return f"▲{line.moved}"
    if line.moved < 0:
        return f"▼{-line.moved}"
    return ""


def standings(
    club: Club,
    season: str = "",
    *,
    formula: str | None = None,
    best: int | None = None,
    season_formula: str | None = None,
) -> Standings:
    """By default the current season. Another `formula` or `best` is tried out, and not stored."""
    club.refresh()
    found = Seasons(club).find(season)
    rules = found.rules
    if best is not None:
        rules = replace(rules, best=best)
    if formula is not None and is_season_formula(formula):
        rules = replace(rules, overall=formula)
    elif formula is not None:
        points, overall = formula_texts(formula)
        rules = replace(rules, formula=points, overall=overall, rescore=True)
    if season_formula is not None:
        rules = replace(rules, overall=season_formula)
    worked_out = standings_of(club, replace(found, rules=rules))
    if (formula, season_formula) != (None, None) and worked_out.fault:
        raise Refused(worked_out.fault)
    return worked_out


def standings_of(club: Club, season: Season, most: int | None = None) -> Standings:
    every_night = Seasons(club).nights(season)
    nights = [night for night in every_night if not night.friendly and night.finishes]
    worked_out = _table(club, season, nights)
    top = worked_out.standings[:most]
    names = {line.player: club.roster.names[line.player] for line in top}
    lines = sorted(top, key=lambda line: (line.rank, search_key(names[line.player])))
    fund = sum(fund_share(season, night) for night in fund_nights(club, season))
    fund += sum(entry.amount for entry in (*season.fund_entries, *paid_to_finals(club, season)))
    return Standings(season, nights, lines, names, fund, worked_out.fault)


def paid_to_finals(club: Club, season: Season) -> list[FundEntry]:
    """Read from the finals themselves, so that correcting or deleting one mends the fund."""
    finals = (night for uid in season.finals for night in club.tournaments(uid=uid))
    paid = (FundEntry(-from_the_fund(club.open(each.id).state), each.name, each.date) for each in finals)
    return [entry for entry in paid if entry.amount]


def fund_nights(club: Club, season: Season) -> list[Night]:
    """A fund does not empty at New Year."""
    return Seasons(club).nights(replace(season, year=None))


def fund_share(season: Season, night: Night) -> int:
    """A friendly's share counts too: the money was taken."""
    return share_for_fund(season, night.deductions, night.fund_in_any_language)


def public_standings(club: Club, tournament: Tournament) -> tuple[str, list[tuple[int, str, str]]]:
    """The name of tonight's season and the top of its table as rank, name and points; empty without one."""
    state = tournament.state
    season = Seasons(club).of(
        state.settings.season, state.settings.dated_at or state.started_at or club.now()
    )
    if season is None or state.settings.friendly:
        return "", []
    shown = standings_of(club, season, PUBLIC_LINES)
    return season.title, [(line.rank, shown.names[line.player], shown.points(line)) for line in shown.lines]


def _table(club: Club, season: Season, nights: list[Night]) -> SeasonTable:
    adjustments = tuple(replace(a, player=club.roster.canonical(a.player)) for a in season.adjustments)
    key = (season.rules, adjustments, tuple(night.id for night in nights))
    return remembered(club, key, lambda: table(nights, season.rules, adjustments))


def share_for_fund(season: Season, deductions: dict[str, int], any_language: bool) -> int:
    """Nights of the first release knew the fund by its English names alone, and keep their sums."""
    return sum(amount for name, amount in deductions.items() if _feeds_fund(season, name, any_language))


def _feeds_fund(season: Season, deduction: str, any_language: bool) -> bool:
    if season.fund:
        return search_key(deduction) == search_key(season.fund)
    if re.search(_ENGLISH_FUND, search_key(deduction)):
        return True
    return any_language and bool(re.search(_TRANSLATED_FUND, deduction.casefold()))
