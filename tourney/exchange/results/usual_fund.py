"""What a night on paper gave to the season's fund: as much as the season's nearest night did."""

from tourney.club.club import Club
from tourney.club.seasons import Season, Seasons
from tourney.club.standings import fund_nights, fund_share, share_for_fund
from tourney.exchange.results.night_log import Fund
from tourney.floor.figures.pool import NOT_PAID_OUT
from tourney.league.nights import Night


def usual_fund(club: Club, season_name: str, at: int) -> Fund:
    season = _season_of(club, season_name, at)
    feeding = [night for night in fund_nights(club, season) if fund_share(season, night)]
    if not feeding or season.paid_in_since(at):
        return {}
    return fund_of(club, min(feeding, key=lambda night: abs(night.date - at)))


def fund_of(club: Club, night: Night) -> Fund:
    season = _season_of(club, night.season, night.date)
    if season.fund == NOT_PAID_OUT:  # that fund takes all that is left anyway
        return {}
    fund: Fund = {}
    for sold in club.open(night.id).state.purchases.values():
        share = share_for_fund(season, dict(sold.price.deductions), night.fund_in_any_language)
        if share:
            fund.setdefault(sold.kind, (season.fund or "Season fund", share))
    return fund


def gave_to_fund(club: Club, night: Night) -> int:
    return fund_share(_season_of(club, night.season, night.date), night)


def _season_of(club: Club, name: str, at: int) -> Season:
    """A club without seasons keeps its fund under all nights."""
    seasons = Seasons(club)
    return seasons.of(name, at) or seasons.listed()[-1]
