"""A save's league, season and points."""

from collections.abc import Mapping
from decimal import Decimal

from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.seasons import Season, Seasons
from tourney.errors import Refused
from tourney.exchange.tdt.saves import Save
from tourney.league.rules import Adjustment, Rules, check
from tourney.text import _, ngettext

# Stored, and looked for when a later copy of the night comes in, so it is the same in every language.
_REASON = "Points given in The Tournament Director"


def season_of(club: Club, save: Save, has_points: bool, notes: list[str]) -> Season | None:
    """A season has one formula: that of the first save to bring one. A night with another is reported."""
    if not (save.league or save.season):
        if save.formula or has_points:
            notes.append(_("Left out: its points, as the save names no league or season."))
        return None
    rules = Rules(save.formula or "0", knockout_points=float(save.knockout_points))
    try:
        check(rules)
    except Refused as refusal:
        notes.append(_("Left out: its points formula. {refusal}", refusal=refusal))
        rules = Rules()
    if not (save.formula or save.knockout_points or has_points):
        rules = Rules()
    seasons = Seasons(club)
    try:
        season = seasons.ensure(save.league, save.season, rules.formula, rules.knockout_points)
    except Refused as refusal:
        notes.append(_("Left out: its season. {refusal}", refusal=refusal))
        return None
    if rules != Rules() and season.rules == Rules():
        return seasons.save(replace(season, rules=rules), season)
    if rules != Rules() and _scoring(rules) != _scoring(season.rules):
        notes.append(
            _('It is scored by the formula of "{season}", which differs from its own.', season=season.name)
        )
    return season


def _scoring(rules: Rules) -> tuple[str, float]:
    return "".join(rules.formula.lower().split()), rules.knockout_points


def give_points(club: Club, season: Season, points: Mapping[int, Decimal], at: int, notes: list[str]) -> None:
    """Points outside the formula become the season's adjustments, in place of any from an earlier copy."""
    others = [each for each in season.adjustments if (each.reason, each.at) != (_REASON, at)]
    given = [Adjustment(player, float(round(own, 2)), _REASON, at) for player, own in points.items() if own]
    if given or len(others) < len(season.adjustments):
        Seasons(club).save(replace(season, adjustments=(*others, *given)), season)
    if given:
        notes.append(
            ngettext(
                "Extra points for {count} player are adjustments of the season.",
                "Extra points for {count} players are adjustments of the season.",
                len(given),
            )
        )
