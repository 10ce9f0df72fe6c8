"""From a host's answers to the whole night: blinds, stacks, finish, prizes and what is amiss."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.figures import cutoffs
from tourney.floor.figures.seats_won import planned_to_be_left
from tourney.floor.model.chips import payable
from tourney.floor.model.clock import MINUTE, last_row_of_day
from tourney.floor.model.mixed import for_chips
from tourney.floor.model.settings import GameChange, Settings, Setup
from tourney.floor.model.structure import AnteKind, Level, Structure, checked
from tourney.money.payouts import Prize, prize_list
from tourney.planning.antes import Antes, antes_of, with_antes
from tourney.planning.brief import Brief
from tourney.planning.chip_case import Coverage, Pile, coverage
from tourney.planning.designer import design
from tourney.planning.forecast import Forecast, caveat, forecast
from tourney.planning.outlook import usual_purchases, way_back_in
from tourney.planning.rotations import (
    Rotation,
    fitted_to_deck,
    games_of_levels,
    rotation_of,
    shrinking_text,
    with_rotation,
)
from tourney.planning.stacks import stacks_to_try, with_stack, with_values
from tourney.planning.structure_edits import chip_values
from tourney.planning.structure_warnings import cautions
from tourney.planning.timetable import PlannedLevel, timetable
from tourney.planning.tonight import break_minute
from tourney.text import _, ngettext
from tourney.text.dates import time_of_day

USUAL_PLAYERS = 8
_USUAL_CHIPS = (25, 100, 500, 1_000, 5_000, 25_000, 100_000)
_HURRIED_MINUTES = 10


@dataclass(frozen=True)
class Answers:
    setup: Setup
    """The prices, terms and chip case, and the levels to play or to take the ante, games and cut-offs from.
    Chips with the value 0 are given values."""
    players: int
    start: int
    done_by: int | None = None
    """Given, the levels are designed so that nine nights in ten have ended by this time."""
    ante: AnteKind | None = None
    ante_from: int | None = None
    games: Rotation | None = None
    change: GameChange | None = None
    """These four stay as the set-up has them when they are None."""
    typed: frozenset[str] = frozenset()
    """Setting keys that the host typed. `stack` and `addon.chips` are fitted to the case unless named."""


@dataclass(frozen=True)
class NightPlan:
    setup: Setup
    players: int
    """With fewer than two so far, those expected or else `USUAL_PLAYERS`."""
    rows: tuple[PlannedLevel, ...]
    likely: int
    latest: int
    """Times, to five minutes. Half of all nights end by the first, and nine in ten by the second."""
    stack: Pile
    """Empty if the case is not described."""
    rebuys: int
    """Expected, or re-entries where there are no rebuys. The pool and prizes count them and the add-ons."""
    addons: int
    pool: int
    prizes: tuple[Prize, ...]
    amiss: tuple[str, ...]
    remarks: tuple[str, ...] = ()
    """What follows from games other than no-limit Hold'em."""
    day_ends_at: int | None = None
    """When the first day's last level is over, if the tournament takes several days."""


@dataclass(frozen=True)
class _Draft:
    setup: Setup
    finish: Forecast
    cover: Coverage | None
    """None if the chips cannot make the stack."""

    @property
    def covered(self) -> bool:
        return self.cover is not None and not self.cover.short


def plan_night(answers: Answers) -> NightPlan:
    """Refuses only what cannot be played at all. What can, but badly, is planned and told in `amiss`."""
    if answers.done_by is not None and answers.done_by - answers.start < MINUTE:
        raise Refused(_("The night must end after it starts."))
    settings, levels = answers.setup.settings, checked(answers.setup.levels)
    players = max(answers.players, settings.expected_players or 0)
    if players < 2:
        players = USUAL_PLAYERS
    smallest = chip_values((), levels)[0]
    if answers.done_by is not None:
        settings, smallest = _with_timed_cutoffs(answers, levels), _USUAL_CHIPS[0]
    settings = replace(settings, chips=with_values(settings.chips, smallest))
    draft = _best_draft(answers, Setup(settings, levels), players)
    settings = draft.setup.settings
    rebuys, addons = (number for number, _chips in usual_purchases(settings, players))
    pool, prizes = _prizes(settings, players, rebuys, addons)
    latest = _to_five_minutes(answers.start, draft.finish.late)
    if answers.done_by is not None and answers.start + draft.finish.late * MINUTE <= answers.done_by:
        latest = min(latest, answers.done_by)
    remarks = (shrinking_text(answers.setup.settings, draft.setup), caveat(rotation_of(draft.setup)))
    day_ends_at = _end_of_first_day(draft.setup, answers.start)
    return NightPlan(
        setup=draft.setup,
        players=players,
        rows=timetable(draft.setup, answers.start, day_ends_at or latest),
        likely=min(_to_five_minutes(answers.start, draft.finish.likely), latest),
        latest=latest,
        stack=draft.cover.stack if draft.cover else (),
        rebuys=rebuys,
        addons=addons,
        pool=pool,
        prizes=prizes,
        amiss=(
            *_time_faults(answers, draft),
            *_chip_faults(answers, draft, players),
            *_level_faults(draft.setup),
        ),
        remarks=tuple(filter(None, remarks)),
        day_ends_at=day_ends_at,
    )


def _with_timed_cutoffs(answers: Answers, levels: Structure) -> Settings:
    """New levels must not move a cut-off, unless the host has just named its level."""
    given = answers.setup.settings
    settings = cutoffs.in_minutes(given, levels)
    if "late_until_level" in answers.typed:
        settings = replace(settings, late_until_minute=given.late_until_minute)
    for kind in ("rebuy", "addon", "reentry"):
        if f"{kind}.until_level" in answers.typed:
            settings = replace(settings, **{kind: getattr(given, kind)})
    return settings


def _designed(brief: Brief, settings: Settings) -> Structure:
    """When rebuys end with a level, the time of their break is known only once levels have a length."""
    levels = design(brief).levels
    minute = break_minute(settings, tuple(_playing(levels)))
    if minute == brief.break_at:
        return levels
    return design(dataclasses.replace(brief, break_at=minute)).levels


def _closing_at_the_break(answers: Answers, settings: Settings, levels: Structure) -> Settings:
    """A cut-off that nobody chose does not fall a few minutes short of the break."""
    if answers.setup.settings.late_until_minute is not None or "late_until_level" in answers.typed:
        return settings
    end = cutoffs.cutoff(settings, levels, "entry")
    break_follows = any(level.is_break for level in levels[end.row + 1 : end.row + 2])
    if end.early and break_follows and settings.rebuy.until_minute is None:
        return replace(settings, late_until_minute=end.minute + end.early)
    return settings


def _end_of_first_day(setup: Setup, start: int) -> int | None:
    row = last_row_of_day(setup.levels, setup.settings.day_ends, 1)
    if row is None:
        return None
    return start + sum(level.minutes for level in setup.levels[: row + 1]) * MINUTE


def _best_draft(answers: Answers, setup: Setup, players: int) -> _Draft:
    """The largest stack that the case covers, and whose first blinds suit its smallest chip."""
    settings, values = setup.settings, _values(setup.settings)
    if "stack" in answers.typed or not settings.chips:
        return _draft(answers, setup, players)
    big_blind = _playing(setup.levels)[0].unit
    if answers.done_by is not None:
        big_blind = 2 * values[0]
    drafts = []
    for stack in stacks_to_try(settings.stack, values, big_blind):
        restacked = with_stack(settings, stack, answers.typed)
        # Designing is the slow part, so first see whether the stacks alone can be counted out.
        if coverage(settings.chips, (), stack, players, usual_purchases(restacked, players)).short:
            continue
        draft = _draft(answers, Setup(restacked, setup.levels), players)
        opening = _playing(draft.setup.levels)[0]
        if draft.covered and (answers.done_by is None or opening.small_blind <= 2 * values[0]):
            return draft
        drafts.append(draft)
    if drafts:
        return max(drafts, key=lambda draft: draft.covered)
    return _draft(answers, setup, players)


def _draft(answers: Answers, setup: Setup, players: int) -> _Draft:
    settings, levels = setup.settings, setup.levels
    purchases = usual_purchases(settings, players)
    extra_chips = sum(number * chips for number, chips in purchases)
    had = antes_of(levels)
    antes = Antes(answers.ante or had.kind, answers.ante_from or had.from_level)
    games, change = answers.games or rotation_of(setup), answers.change or settings.games_change
    winners = planned_to_be_left(settings, players)
    if answers.done_by is not None:
        brief = Brief(
            players,
            (answers.done_by - answers.start) // MINUTE,
            settings.stack,
            _values(settings),
            extra_chips,
            antes.kind,
            ante_from=antes.from_level,
            break_at=break_minute(settings, levels),
            winners=winners,
            deadline=True,
            games=games_of_levels(games, change),
            rotation=games,
        )
        levels = _designed(brief, settings)
        settings = _closing_at_the_break(answers, settings, levels)
        if len(brief.games) == 1:
            levels = with_antes(levels, antes, settings.chips)
    elif antes != had:
        levels = with_antes(levels, antes, settings.chips)
    setup = fitted_to_deck(with_rotation(Setup(settings, levels), games, change))
    settings, levels = setup.settings, setup.levels
    finish = forecast(levels, players, players * settings.stack + extra_chips, winners=winners)
    cover = None
    if not settings.chips or payable(settings.stack, _values(settings)):
        cover = coverage(
            settings.chips, for_chips(levels, settings), settings.stack, players, purchases, finish.late
        )
    return _Draft(Setup(settings, checked(levels)), finish, cover)


def _values(settings: Settings) -> tuple[int, ...]:
    """With no case described, the usual chips, and smaller ones if the stack needs them."""
    if settings.chips:
        return tuple(chip.value for chip in settings.chips)
    if settings.stack % 25 == 0 and settings.stack >= 2_000:
        return _USUAL_CHIPS
    if settings.stack % 5 == 0 and settings.stack >= 400:
        return (5, *_USUAL_CHIPS)
    return (1, 5, *_USUAL_CHIPS)


def _playing(levels: Structure) -> list[Level]:
    return [level for level in levels if not level.is_break]


def _prizes(settings: Settings, players: int, rebuys: int, addons: int) -> tuple[int, tuple[Prize, ...]]:
    kind = way_back_in(settings)
    raised = (
        players * settings.buy_in + rebuys * settings.price(kind).pool + addons * settings.price("addon").pool
    )
    pool = max(raised + settings.added, settings.guarantee)
    entries = players
    if kind == "reentry":
        entries += rebuys
    prizes = prize_list(
        settings.payouts,
        pool=pool,
        entries=entries,
        players=players,
        round_to=settings.round_to,
        to_nearest=settings.round_to_nearest,
    )
    return pool, prizes


def _to_five_minutes(start: int, minutes: int) -> int:
    return round((start + minutes * MINUTE) / (5 * MINUTE)) * 5 * MINUTE


def _time_faults(answers: Answers, draft: _Draft) -> Iterator[str]:
    settings, levels, finish = draft.setup.settings, draft.setup.levels, draft.finish
    minutes = _playing(levels)[0].minutes
    if answers.done_by is not None and answers.start + finish.late * MINUTE > answers.done_by:
        yield _(
            "That is too little time for so many players: a slow night ends at {time}.",
            time=time_of_day(answers.start + finish.late * MINUTE),
        )
    elif answers.done_by is not None and minutes < _HURRIED_MINUTES:
        yield ngettext(
            "To end in time the blinds go up every {count} minute. That is rushed: allow longer.",
            "To end in time the blinds go up every {count} minutes. That is rushed: allow longer.",
            minutes,
        )
    kind = way_back_in(settings)
    if not settings.offer(kind).on or cutoffs.cutoff(settings, levels, kind).minute < 0.7 * finish.likely:
        return
    if kind == "rebuy":
        yield _("Rebuys last for most of the night, which can make it run late. End them sooner.")
    else:
        yield _("Re-entry lasts for most of the night, which can make it run late. End it sooner.")


def _chip_faults(answers: Answers, draft: _Draft, players: int) -> Iterator[str]:
    settings, cover = draft.setup.settings, draft.cover
    owned = sum(chip.quantity for chip in settings.chips)
    if cover is None:
        yield _("Your chips cannot make a stack of {stack}.", stack=settings.stack)
    elif "stacks" in cover.short_for and "stack" not in answers.typed:
        yield _(
            "Your {owned} chips are too few for {players} players, whatever the stack. Borrow another case.",
            owned=owned,
            players=players,
        )
    elif cover.short:
        yield cover.text


def _level_faults(setup: Setup) -> Iterator[str]:
    """The first of each kind: one wrong chip would otherwise be told for every level."""
    settings, told = setup.settings, set()
    for caution in cautions(setup.levels, settings.chips, settings.seats, settings.stack):
        if caution.kind not in told:
            told.add(caution.kind)
            yield caution.text
