"""Looks at the levels that were read as a director would, so that a wrong guess becomes a doubt."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tourney.floor.model.structure import LONGEST_LEVEL_MINUTES, Level
from tourney.formats.reading import Doubt
from tourney.formats.structures import words
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.roles import AMOUNTS
from tourney.text import _

_LONGEST_GUESSED_MINUTES = 180
_LONGEST_IN_A_CLOCK = 119  # its 120 may be seconds


def doubts_of(playing: Sequence[Level], layout: Layout, headed: bool) -> Iterator[Doubt]:
    """Under a header, odd numbers are likelier to be meant."""
    if any(re.search(r"(?:min|max)\w* buy", words.plain(heading)) for heading in layout.headings):
        yield Doubt(_("The rows have buy-ins of their own, so they may be cash games and not levels."))
    for heading, role in zip(layout.headings, layout.roles, strict=True):
        if role in AMOUNTS and re.search(r"(?i)\((?:in )?k\)|[(x'] ?1?,?000s?\b|thousands", heading):
            yield Doubt(_('The column "{name}" may count in thousands.', name=heading[:40]))
    if len(playing) > 2 and playing[-1].unit < playing[0].unit:
        yield Doubt(_("The blinds fall from the first level to the last, so they may be something else."))
    yield from _leaps(playing, headed)
    yield from _hidden_breaks(playing)
    yield from _unround(playing)
    yield from _stray_bets(playing, layout)
    longest = _LONGEST_GUESSED_MINUTES
    if words.unit_of(layout.heading("minutes")):
        longest = LONGEST_LEVEL_MINUTES
    elif layout.table.has_keys:
        longest = _LONGEST_IN_A_CLOCK
    odd = [number for number, level in enumerate(playing, 1) if _is_odd(level, longest)]
    if _are_shifted(playing, layout):
        odd = [*range(1, len(playing) + 1)]
    if odd and (not headed or layout.is_loose or 2 * len(odd) > len(playing)):
        yield _misfit(odd[0])


def _are_shifted(playing: Sequence[Level], layout: Layout) -> bool:
    """Antes that never rise and blinds that never differ are another column's."""
    antes = {level.ante for level in playing}
    if len(playing) < 3 or 0 in antes:
        return False
    stay = len(antes) == 1 and playing[-1].unit >= 4 * playing[0].unit and not layout.heading("ante")
    return stay or all(0 < level.small_blind == level.big_blind for level in playing)


def _stray_bets(playing: Sequence[Level], layout: Layout) -> Iterator[Doubt]:
    """Bets below the blinds have changed places with them. Unnamed ones may be another level's blinds."""
    are_guessed = layout.is_loose and not layout.heading("bets")
    are_rare = 2 * sum(bool(level.small_bet) for level in playing) < len(playing)
    for number, level in enumerate(playing, 1):
        if not level.big_blind or not level.small_bet:
            continue
        misfits = level.small_bet not in (level.big_blind, 2 * level.big_blind)
        is_stray = are_guessed and (misfits or (are_rare and level.game == "holdem"))
        if is_stray or 2 * level.small_bet <= level.big_blind:
            yield _misfit(number)
            return


def _is_odd(level: Level, longest: int) -> bool:
    return (
        0 < 5 * level.small_blind < level.big_blind
        or 0 < 2 * level.big_blind < level.ante
        or (0 < 3 * level.small_blind < level.big_blind < level.ante)
        or level.minutes > longest
    )


def _unround(playing: Sequence[Level]) -> Iterator[Doubt]:
    """Among round blinds, `2009/2024` is a span of years, and `50/1001` has the mark of a footnote."""
    large = [(number, level) for number, level in enumerate(playing, 1) if level.big_blind >= 100]
    odd = [n for n, level in large if level.big_blind % 5 and level.big_blind != 2 * level.small_blind]
    if odd and 3 * len(odd) <= len(large):
        yield _misfit(odd[0])


def _misfit(number: int) -> Doubt:
    return Doubt(_("The numbers of level {number} do not fit together as they were read.", number=number))


def _hidden_breaks(playing: Sequence[Level]) -> Iterator[Doubt]:
    """A short level with its neighbour's stakes is a break that is marked in a way not known here."""
    for number, (before, level, after) in enumerate(zip(playing, playing[1:], playing[2:], strict=False), 2):
        is_short = level.minutes < min(before.minutes, after.minutes)
        if is_short and level.amounts in (before.amounts, after.amounts):
            yield Doubt(
                _("Level {number} is short and repeats the blinds, so it may be a break.", number=number)
            )


def _leaps(playing: Sequence[Level], headed: bool) -> Iterator[Doubt]:
    """Such as a date among the levels, or thousands that lost their noughts."""
    rise, fall = 20, 1
    if headed:
        rise, fall = 200, 200
    for number, (before, after) in enumerate(pairwise(playing), 2):
        from_a_date = before.unit <= 31 and after.unit > rise * before.unit
        following = playing[number : number + 1]  # a single low level may be a slip of the pen
        starts_again = any(4 * after.unit <= before.unit >= each.unit > after.unit for each in following)
        leaps = from_a_date or starts_again or fall * after.unit < before.unit
        if leaps and before.variant == after.variant:
            yield Doubt(
                _(
                    "The big blind goes from {before} to {after} at level {number}, so one may be misread.",
                    before=before.unit,
                    after=after.unit,
                    number=number,
                )
            )
