"""Planning for a tournament as it stands now: ending sooner, the chip case and new levels."""

import re

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import repricing
from tourney.floor.actions.action import Context, Draft
from tourney.floor.actions.clock_actions import edit_structure
from tourney.floor.actions.settings_actions import change_settings
from tourney.floor.figures import cutoffs, shootout
from tourney.floor.figures.pool import pool
from tourney.floor.figures.seats_won import players_at_the_end
from tourney.floor.model.chips import ChipSet, checked_chips, chips_of
from tourney.floor.model.clock import MINUTE, read
from tourney.floor.model.events import Event
from tourney.floor.model.settings import PurchaseKind, Settings, Setup
from tourney.floor.model.state import State
from tourney.floor.model.structure import Structure
from tourney.floor.phrases.facts import phrase
from tourney.money.amounts import parse_chips
from tourney.planning.brief import Brief
from tourney.planning.catching_up import RunningLate
from tourney.planning.chip_case import Coverage, coverage
from tourney.planning.colouring_up import chip_levels
from tourney.planning.forecast import caveat, forecast
from tourney.planning.outlook import (
    outlook,
    usual_purchases,
    way_back_in,
)
from tourney.planning.rotations import fitted_to_deck, games_of_levels, rotation_of
from tourney.planning.structure_edits import in_place_of
from tourney.text import _

_SOLD: tuple[PurchaseKind, ...] = ("entry", "reentry", "rebuy", "addon")


def break_minute(settings: Settings, levels: Structure) -> int | None:
    """Where new levels should have a break: as the rebuys end, which is also the time for add-ons."""
    settings = cutoffs.in_minutes(settings, levels)
    kind = way_back_in(settings)
    minutes = [settings.offer(kind).until_minute, settings.late_until_minute]
    if not settings.offer(kind).on:
        minutes = []
    if settings.addon.on:
        minutes = [settings.addon.until_minute, settings.rebuy.until_minute, settings.late_until_minute]
    for minute in minutes:
        if minute is not None:
            return minute or None
    return None


def running_late(
    state: State, now: int, deadline: int, field: tuple[int, int] | None = None, slow_night: bool = True
) -> RunningLate:
    """What may change so as to be out by the time `deadline`: not the level in play, and no cut-off."""
    view = outlook(state, now, field)
    if shootout.more_rounds_to_come(state):
        raise Refused(forecast_caveat(state))
    if view is None:
        raise Refused(_("There is no finish to forecast: it needs two players who are still in."))
    settings, levels, first_row = state.settings, state.levels, 0
    if state.started:
        first_row = read(state, now).row + 1
    ends = [cutoffs.cutoff(settings, levels, kind) for kind in _SOLD if settings.offer(kind).on]
    last_sale = max((end.row for end in ends if not cutoffs.never_closes(levels, end)), default=-1)
    if settings.addon.on and _follows_a_minute(settings):
        # Shorter levels would bring the add-on break before that minute, and leave add-ons to the next one.
        first_row = max(first_row, cutoffs.last_open_row(settings, levels, "addon"))
    minute = (deadline - view.origin) / MINUTE
    return RunningLate(
        levels,
        view.players,
        view.chips,
        minute,
        slow_night,
        view.played,
        first_row,
        last_sale + 1,
        players_at_the_end(state, view.players),
    )


def _follows_a_minute(settings: Settings) -> bool:
    """Whether the add-ons' cut-off does."""
    for offer in (settings.addon, settings.rebuy):
        if offer.until_minute is not None or offer.until_level is not None:
            return offer.until_minute is not None
    return settings.late_until_minute is not None


def forecast_caveat(state: State) -> str:
    if shootout.more_rounds_to_come(state):
        return _("A shootout has no forecast until its last round: each round waits for its slowest table.")
    return caveat(rotation_of(Setup(state.settings, state.levels)))


def case_coverage(state: State, players: int, rebuys: int, addons: int) -> Coverage:
    """Colour-ups count only as far as a late finish: spare levels are seldom played."""
    settings = state.settings
    purchases = [(rebuys, settings.chips_for("rebuy")), (addons, settings.chips_for("addon"))]
    chips = players * settings.stack + sum(number * each for number, each in purchases)
    late = forecast(state.levels, players, chips).late
    return coverage(settings.chips, chip_levels(state), settings.stack, players, purchases, until=late)


def likely_purchases(state: State, players: int) -> tuple[int, int]:
    """Rebuys and add-ons to plan for: one rebuy for every two players, and an add-on each."""
    rebuys, addons = (number for number, _chips in usual_purchases(state.settings, players))
    return max(pool(state).rebuys, rebuys), max(pool(state).addons, addons)


def own_length(state: State, players: int) -> int:
    """The minutes that a slow night takes on these levels, up to the next half hour."""
    bought = sum(number * chips for number, chips in usual_purchases(state.settings, players))
    late = forecast(state.levels, players, players * state.settings.stack + bought).late
    return max(-(-late // 30), 1) * 30


def change_case(state: State, ctx: Context, chips: ChipSet) -> list[Event]:
    return change_settings(state, ctx, replace(state.settings, chips=checked_chips(chips)))


def change_levels(state: State, ctx: Context, levels: Structure) -> list[Event]:
    """A game that is new to the night makes the tables as small as its deck needs."""
    draft = Draft(state, ctx).add(edit_structure(state, ctx, levels))
    setup = Setup(state.settings, draft.state.levels)
    if {level.game for level in levels} <= {level.game for level in state.levels}:
        return draft.events
    return draft.events + change_settings(draft.state, ctx, fitted_to_deck(setup).settings)


def adopt_design(state: State, ctx: Context, brief: Brief, levels: Structure) -> list[Event]:
    """The levels and what they were designed for, as one action. Chips already in the case keep their
    colours and quantities, and before the start an hour of rebuys stays an hour."""
    restack = not state.started and not repricing.is_needed(state)
    if brief.stack != state.settings.stack and state.entries and not restack:
        ctx.house_rule(state, phrase("rule.stacks_kept", chips=state.settings.stack))
    known = {chip.value: chip for chip in state.settings.chips}
    chips = tuple(known.get(chip.value, chip) for chip in chips_of(brief.values))
    settings = replace(state.settings, stack=brief.stack, chips=chips, expected_players=brief.players)
    if not state.started:
        settings = cutoffs.in_minutes(settings, state.levels)
    if settings.games and brief.games != games_of_levels(settings.games, settings.games_change):
        settings = replace(settings, games=(), games_change="level")
    settings = fitted_to_deck(Setup(settings, levels)).settings
    draft = Draft(state, ctx).add(edit_structure(state, ctx, in_place_of(state.levels, levels)))
    return draft.events + change_settings(draft.state, ctx, settings, reprice=restack)


def hours_in(text: str) -> int:
    """The minutes in `4`, `3.5`, `3:30` or `3h30`."""
    found = re.fullmatch(
        r"(\d{0,6}[.,]?\d{1,20}) ?(?:h[a-z]*)?|(\d{1,6}) ?[:h] ?([0-5]\d)", text.strip().lower()
    )
    minutes = found and round(float((found[1] or found[2]).replace(",", ".")) * 60) + int(found[3] or 0)
    if not minutes:
        raise Refused(_('"{text}" is not a number of hours, such as 4, 3.5 or 3:30.', text=text[:20]))
    return minutes


def chip_values_in(text: str) -> tuple[int, ...]:
    """`25,100,500,1k` or `25 / 100 / 1,000`. A comma before a zero groups thousands."""
    values = re.split(r"[\s/;]+|,(?!0\d\d)", text)
    return tuple(chip.value for chip in chips_of(parse_chips(value) for value in values if value))
