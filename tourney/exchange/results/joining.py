"""A night may stand in a file twice, as on sheets of places and of points; and two may look like one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tourney.exchange.results.records import Finisher, PastNight
from tourney.formats.reading import Doubt
from tourney.text import _
from tourney.text.names import search_key


def without_repeats(nights: Sequence[PastNight], notes: list[str], doubts: list[Doubt]) -> list[PastNight]:
    """A name that comes twice is of a second game that day, if the places start again, or else a re-entry."""
    found = []
    for night in nights:
        for finishers in _games(night.finishers):
            once: dict[str, Finisher] = {}
            for each in replace(night, finishers=finishers).best_first():
                better = once.setdefault(each.key, each)
                if better is each:
                    continue
                is_lower = better.place != each.place and (each.place or 0) <= max(
                    len(finishers), night.players
                )
                if better.place and is_lower and sum(f.place == 1 for f in finishers) < 2:
                    better.rebuys = (better.rebuys or 0) + 1
                    notes.append(
                        _("{name} in row {row} was taken for a re-entry.", name=each.name, row=each.line)
                    )
                else:
                    text = _(
                        "{name} is in one night twice, in rows {one} and {other}.",
                        name=each.name,
                        one=better.line,
                        other=each.line,
                    )
                    doubts.append(Doubt(text))
            found.append(replace(night, finishers=list(once.values())))
    return found


def _games(finishers: list[Finisher]) -> list[list[Finisher]]:
    games: list[list[Finisher]] = [[]]
    for each in finishers:
        if each.place == 1 and games[-1] and (games[-1][-1].place or 0) > 1:
            games.append([])
        games[-1].append(each)
    if all([each.place for each in game[:2]] in ([1, 2], [1, 1]) for game in games):
        return games
    return [finishers]


def joined(blocks: Sequence[Sequence[PastNight]], doubts: list[Doubt]) -> list[PastNight]:
    """The blocks that give places come first, and the others fill their gaps."""
    nights: list[PastNight] = []
    for block in sorted(blocks, key=lambda own: not any(each.place for each in own[0].finishers)):
        unmatched = list(nights)
        for night in block:
            index = next((n for n, known in enumerate(unmatched) if _is_same(known, night)), None)
            if index is not None:
                _fill(unmatched.pop(index), night)
            elif any(each.place or each.points or each.prize for each in night.finishers):
                nights.append(night)
                if any(_is_scored_twice(known, night) for known in unmatched):
                    doubts.append(Doubt(_("Two tables give different numbers for the same night.")))
    return nights


def _is_scored_twice(known: PastNight, other: PastNight) -> bool:
    """One of the two grids then holds something else than points, such as money."""
    if (known.day, known.name) != (other.day, other.name) or any(each.place for each in other.finishers):
        return False
    players = {each.key for each in known.finishers}
    return 2 * sum(each.key in players for each in other.finishers) > len(other.finishers)


def _is_same(known: PastNight, other: PastNight) -> bool:
    if known.day and other.day:
        if known.day != other.day:
            return False
    elif _label(known.name) != _label(other.name):
        return _has_same_points(known, other)
    players = {each.key: each for each in known.finishers}
    pairs = [(players[each.key], each) for each in other.finishers if each.key in players]
    if 2 * len(pairs) <= min(len(players), len(other.finishers)):
        return False
    if any(one.place and two.place for one, two in pairs):
        return all(one.place == two.place for one, two in pairs if one.place and two.place)
    return all(one.points == two.points for one, two in pairs if one.points and two.points)


def _has_same_points(known: PastNight, other: PastNight) -> bool:
    """A grid of points that sums up the nights' own sheets, under other names."""
    if any(each.place for each in other.finishers) or not any(each.place for each in known.finishers):
        return False
    points = [
        {(each.key, each.points) for each in night.finishers if each.points} for night in (known, other)
    ]
    return bool(points[0]) and points[0] == points[1]


def _label(name: str) -> str:
    """ "Week 3" and "Game 3" are one night."""
    numbers = re.findall(r"(?<!\d)\d{1,3}(?!\d)", name)
    if len(numbers) == 1:
        return str(int(numbers[0]))
    return search_key(name)


def _fill(known: PastNight, other: PastNight) -> None:
    known.name, known.day = known.name or other.name, known.day or other.day
    players = {each.key: each for each in known.finishers}
    for each in other.finishers:
        if each.key in players:
            players[each.key].fill_from(each)
        elif each.place or each.points or each.prize:
            known.finishers.append(each)
