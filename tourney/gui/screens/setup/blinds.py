"""The blinds of a new tournament, from a level's length or the night's, and what they will be like."""

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES, Structure
from tourney.gui.widgets import whole_number
from tourney.money.amounts import format_amount
from tourney.planning.chip_case import coverage, pile_text
from tourney.planning.designer import Brief, design
from tourney.planning.forecast import Forecast, forecast
from tourney.planning.structure_warnings import cautions
from tourney.planning.tonight import usual_purchases
from tourney.text.dates import time_of_day
from tourney.words import counted

_USUAL_CHIPS = (25, 100, 500, 1000, 5000)


def level_lengths(levels: Structure) -> list[int]:
    return sorted({level.minutes for level in levels if not level.is_break})


def with_minutes(levels: Structure, text: str) -> Structure:
    """With nothing typed, each level keeps its own length."""
    if not text:
        return levels
    minutes = whole_number(text, 1, LONGEST_LEVEL_MINUTES)
    return tuple(level if level.is_break else replace(level, minutes=minutes) for level in levels)


def designed(setup: Setup, players: int, minutes: int) -> Structure:
    """New levels for the chips owned, with the kind of ante that the old ones had."""
    if players < 2:
        raise Refused("To design the blinds, give the names or the players expected.")
    settings = setup.settings
    values = tuple(chip.value for chip in settings.chips) or _USUAL_CHIPS
    ante = next((level.ante_kind for level in setup.levels if level.ante), None) or "none"
    return design(Brief(players, minutes, settings.stack, values, _extra(settings, players), ante)).levels


def summary(setup: Setup, players: int, start: int | None = None) -> tuple[str, str]:
    """What the night will be like, and what is amiss with it."""
    settings, levels = setup.settings, setup.levels
    first = next(level for level in levels if not level.is_break)
    price = format_amount(settings.price("entry").total, settings.currency)
    said = [f"{price} buys {settings.stack // first.big_blind:,} big blinds at {first.blinds}."]
    amiss = [each.text for each in cautions(levels, seats=settings.seats) if each.kind == "too_many_seats"]
    finish = forecast(levels, max(players, 1), max(players, 1) * settings.stack + _extra(settings, players))
    if players >= 2:
        said.append(f"{counted(players, 'player')} take {_duration(levels, finish, start)}.")
    try:
        purchases = usual_purchases(settings, players)
        cover = coverage(settings.chips, levels, settings.stack, max(players, 1), purchases, finish.late)
    except Refused as refusal:
        amiss.append(str(refusal))
    else:
        said += [f"Each stack: {pile_text(cover.stack)}."] if cover.stack else []
        amiss += [cover.text] if cover.short else []
    return _unbroken(said), _unbroken(amiss)


def _duration(levels: Structure, finish: Forecast, start: int | None) -> str:
    likely, (shortest, *longer) = round(finish.likely / 5) * 5, level_lengths(levels)
    lengths = f"levels of {shortest} to {longer[-1]} minutes" if longer else f"{shortest}-minute levels"
    text = f"about {likely // 60} h {likely % 60:02} in {lengths}"
    if start is None:
        return text
    late = time_of_day(round((start + finish.late * MINUTE) / (5 * MINUTE)) * 5 * MINUTE)
    return f"{text}; a slow night ends at {late}"


def _extra(settings: Settings, players: int) -> int:
    return sum(number * chips for number, chips in usual_purchases(settings, players))


def _unbroken(sentences: list[str]) -> str:
    """No line may end between a count and its chip."""
    return " ".join(sentences).replace(" × ", "\u00a0×\u00a0")
