"""The blinds of a new tournament, from a level's length or the night's, and what they will be like."""

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES, Structure
from tourney.gui.widgets import whole_number
from tourney.money.amounts import format_amount
from tourney.planning.brief import Brief
from tourney.planning.chip_case import coverage, pile_text
from tourney.planning.designer import design
from tourney.planning.forecast import Forecast, forecast
from tourney.planning.structure_warnings import cautions
from tourney.planning.tonight import usual_purchases
from tourney.text import _, ngettext
from tourney.text.dates import time_of_day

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
        raise Refused(_("To design the blinds, give the names or the players expected."))
    settings = setup.settings
    values = tuple(chip.value for chip in settings.chips) or _USUAL_CHIPS
    ante = next((level.ante_kind for level in setup.levels if level.ante), None) or "none"
    return design(Brief(players, minutes, settings.stack, values, _extra(settings, players), ante)).levels


def summary(setup: Setup, players: int, start: int | None = None) -> tuple[str, str]:
    """What the night will be like, and what is amiss with it."""
    settings, levels = setup.settings, setup.levels
    first = next(level for level in levels if not level.is_break)
    price = format_amount(settings.price("entry").total, settings.currency)
    said = [
        ngettext(
            "{price} buys {count} big blind at {blinds}.",
            "{price} buys {count} big blinds at {blinds}.",
            settings.stack // first.big_blind,
            price=price,
            blinds=first.blinds,
        )
    ]
    amiss = [each.text for each in cautions(levels, seats=settings.seats) if each.kind == "too_many_seats"]
    finish = forecast(levels, max(players, 1), max(players, 1) * settings.stack + _extra(settings, players))
    if players >= 2:
        said.append(_duration(players, levels, finish, start))
    try:
        purchases = usual_purchases(settings, players)
        cover = coverage(settings.chips, levels, settings.stack, max(players, 1), purchases, finish.late)
    except Refused as refusal:
        amiss.append(str(refusal))
    else:
        if cover.stack:
            said.append(_("Each stack: {chips}.", chips=pile_text(cover.stack)))
        if cover.short:
            amiss.append(cover.text)
    return _unbroken(said), _unbroken(amiss)


def _duration(players: int, levels: Structure, finish: Forecast, start: int | None) -> str:
    hours, minutes = divmod(round(finish.likely / 5) * 5, 60)
    time = _("{hours} h {minutes}", hours=hours, minutes=f"{minutes:02}")
    shortest, *longer = level_lengths(levels)
    if longer:
        length = ngettext(
            "{count} player takes about {time} in levels of {shortest} to {longest} minutes",
            "{count} players take about {time} in levels of {shortest} to {longest} minutes",
            players,
            time=time,
            shortest=shortest,
            longest=longer[-1],
        )
    else:
        length = ngettext(
            "{count} player takes about {time} in {minutes}-minute levels",
            "{count} players take about {time} in {minutes}-minute levels",
            players,
            time=time,
            minutes=shortest,
        )
    if start is None:
        # Translators: ends the sentence "9 players take about 3 h 20 in 15-minute levels".
        return _("{sentence}.", sentence=length)
    late = time_of_day(round((start + finish.late * MINUTE) / (5 * MINUTE)) * 5 * MINUTE)
    return _("{sentence}; a slow night ends at {time}.", sentence=length, time=late)


def _extra(settings: Settings, players: int) -> int:
    return sum(number * chips for number, chips in usual_purchases(settings, players))


def _unbroken(sentences: list[str]) -> str:
    """No line may end between a count and its chip."""
    return " ".join(sentences).replace(" × ", "\u00a0×\u00a0")
