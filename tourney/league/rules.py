"""How a season is scored. These are stored with it, so no default may ever change."""

import math
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from tourney.errors import Refused
from tourney.league.formula import MOST_POINTS, Formula, parse
from tourney.league.place_points import in_formula
from tourney.league.shipped import Shipped, shipped, shipped_called
from tourney.league.variables import BY_NAME, SEASON_VARIABLES
from tourney.text import Message, _, decimal_text, either, ngettext
from tourney.text.labels import Labels

_MOST_PLACES_STATED = 20

TieBreak = Literal["places", "knockouts", "played", "latest", "winnings"]
# Translators: each is an item of the list in "Ties go to {order}."
TIE_BREAKS: Mapping[TieBreak, str] = Labels(
    {
        "places": Message("the best finishes"),
        "knockouts": Message("the most knockouts"),
        "played": Message("the most nights played"),
        "latest": Message("the latest night"),
        "winnings": Message("the most money won"),
    }
)


class Rules(Struct, frozen=True, omit_defaults=True):
    formula: str = "n - r + 1"
    """A night's points for one player."""
    overall: str = "total"
    """The season's points, from the scores that count."""
    best: int | None = None
    knockout_points: float = 0
    tie_breaks: tuple[TieBreak, ...] = ("places", "knockouts")
    close_up: bool = False
    """Members are scored as if the guests had not played."""
    rescore: bool = False
    """The formula also scores imported places that came with points of their own."""


class Adjustment(Struct, frozen=True):
    """Points given or taken by hand. They are added last, so no rule drops or scales them."""

    player: int
    points: float
    reason: str
    at: int


def season_formula(text: str) -> Formula:
    return parse(text, SEASON_VARIABLES, own_if_assigned=("scores", "n", "numberoftournaments"))


def is_season_formula(text: str) -> bool:
    """Whether it reads a player's scores, which a night's formula cannot."""
    try:
        return "scores" in season_formula(text).uses
    except Refused:
        return False


def check(rules: Rules) -> None:
    parse(rules.formula, BY_NAME)
    season_formula(rules.overall)
    if rules.best is not None and rules.best < 1:
        raise Refused(_("At least one night must count."))
    if not abs(rules.knockout_points) <= MOST_POINTS:
        raise Refused(_("That is too many points for a knockout."))


def formula_texts(typed: str) -> tuple[str, str]:
    """The night's and the season's formula, for a shipped formula's name or a formula's own text."""
    found = shipped_called(typed)
    if found:
        return found.points, found.season
    word = typed.strip().replace("-", "")
    if word.isalpha() and not set(typed.strip().lower().split("-")) - {""} <= {*BY_NAME, "true", "false"}:
        names = either(formula.name for formula in shipped())
        raise Refused(
            _(
                'There is no formula called "{name}": use {names}, or write one out.',
                name=typed.strip()[:40],
                names=names,
            )
        )
    parse(typed, BY_NAME)
    return typed, "total"


def stated(rules: Rules) -> str:
    """The rules in words, to stand under every table."""
    return " ".join([*_formulas_stated(rules), *_extras_stated(rules), tie_breaks_stated(rules)])


def shipped_formula(rules: Rules) -> Shipped | None:
    for formula in shipped():
        if (formula.points, formula.season) == (rules.formula, rules.overall):
            return formula
    return None


def points_stated(rules: Rules) -> str:
    """How points are given, without the formula's name or the tie-breaks."""
    formula = shipped_formula(rules)
    if formula:
        return " ".join([formula.about, *_extras_stated(rules)])
    return " ".join([*_formulas_stated(rules), *_extras_stated(rules)])


def _extras_stated(rules: Rules) -> list[str]:
    parts = []
    if rules.knockout_points:
        parts.append(_("Each knockout adds {points}.", points=points_text(rules.knockout_points)))
    if rules.best:
        parts.append(ngettext("The best night counts.", "The best {count} nights count.", rules.best))
    if rules.close_up:
        parts.append(_("Places are counted without guests."))
    return parts


def _formulas_stated(rules: Rules) -> list[str]:
    formula = shipped_formula(rules)
    if formula:
        # Translators: {title} is a formula's name, such as "Linear".
        return [_("{title} points.", title=formula.title), formula.about]
    night = " ".join(rules.formula.strip().replace("\n", "; ").split())
    parts = [_("Points: {formula}.", formula=_short(night))]
    by_place = in_formula(rules.formula)
    if by_place and not by_place.plus_field and len(by_place.places) <= _MOST_PLACES_STATED:
        places = " / ".join(points_text(float(each)) for each in by_place.places)
        others = points_text(float(by_place.others))
        parts = [_("Points by place: {places}, then {others} each.", places=places, others=others)]
    if rules.overall != "total":
        parts.append(_("Season: {formula}.", formula=_short(" ".join(rules.overall.split()))))
    return parts


def tie_breaks_stated(rules: Rules) -> str:
    if not rules.tie_breaks:
        return _("Equal points share a rank.")
    order = TIE_BREAKS[rules.tie_breaks[0]]
    for name in rules.tie_breaks[1:]:
        order = _("{earlier}, then {later}", earlier=order, later=TIE_BREAKS[name])
    return _("Ties go to {order}.", order=order)


def points_text(points: float, decimals: int | None = None, signed: bool = False) -> str:
    """To two decimals at most, or to exactly as many as a column needs."""
    if decimals is None:
        decimals = decimals_for([points])
    rounded = round(points, decimals) + 0.0  # adding zero turns -0.0 into 0.0
    text = decimal_text(rounded, decimals)
    if signed and rounded >= 0:
        return f"+{text}"
    return text


def decimals_for(column: list[float]) -> int:
    for decimals in (0, 1):
        if all(round(points, decimals) == round(points, 2) for points in column):
            return decimals
    return 2


def read_points(text: str) -> float:
    """`5`, `+5`, `-2.5` or `2,5`."""
    plain = text.strip().replace("−", "-").replace(",", ".")
    try:
        points = float(plain)
    except ValueError:
        points = math.nan
    if not abs(points) <= MOST_POINTS:
        raise Refused(_('"{text}" is not a number of points: write 5, -2 or 0.5.', text=text[:20]))
    if len(plain.partition(".")[2]) > 2:
        raise Refused(_("Write points with two decimals at most, and no separator for thousands."))
    return points


def _short(formula: str) -> str:
    if len(formula) <= 60:
        return formula
    return _("the club's own formula")
