"""The club's finished tournaments as leagues and player pages read them: frozen results, after merges."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from msgspec import json
from msgspec.structs import replace
from peewee import fn

from tourney.floor.figures.results import Line, Result
from tourney.league.nights import Finish, Night
from tourney.money.amounts import whole_unit
from tourney.store.faults import plainly
from tourney.store.models import TournamentRow

if TYPE_CHECKING:
    from tourney.club.club import Club

T = TypeVar("T")

_MOST_REMEMBERED = 16
_ADDS_UP = ("rebuys", "addons", "knockouts", "rebuy_cost", "addon_cost", "prize", "bounties")


@dataclass
class _Memory:
    version: int = -1
    merged: dict[int, list[int]] = field(default_factory=dict)
    by_row: dict[tuple[int, str, int, bytes], Night] = field(default_factory=dict)
    nights: list[Night] = field(default_factory=list)
    derived: dict[object, Any] = field(default_factory=dict)


_memories: WeakKeyDictionary[Club, _Memory] = WeakKeyDictionary()


def past_nights(club: Club) -> list[Night]:
    """Oldest first. A result is decoded once, and again only when it has been corrected."""
    return _memory(club).nights


def remembered(club: Club, key: object, work_out: Callable[[], T]) -> T:
    """Works a figure out once for as long as no result changes, as none does while a night is played."""
    derived = _memory(club).derived
    if key not in derived:
        if len(derived) >= _MOST_REMEMBERED:
            derived.clear()
        derived[key] = work_out()
    figure: T = derived[key]
    return figure


def _memory(club: Club) -> _Memory:
    memory = _memories.setdefault(club, _Memory())
    if memory.version != club.version:
        date = fn.COALESCE(TournamentRow.started_at, TournamentRow.made_at)
        query = TournamentRow.select(TournamentRow.id, TournamentRow.name, date, TournamentRow.result)
        rows = club.file.rows(query.where(TournamentRow.result.is_null(False)))
        known = memory.by_row if memory.merged == club.roster.merged else {}
        if rows != list(known) or not rows:
            memory.by_row = {row: known.get(row) or _night(club, *row) for row in rows}
            memory.nights = sorted(memory.by_row.values(), key=lambda night: (night.date, night.id))
            memory.derived = {}
        memory.version, memory.merged = club.version, club.roster.merged
    return memory


def _night(club: Club, id: int, name: str, date: int, frozen: bytes) -> Night:
    with plainly(club.path):
        result = json.decode(frozen, type=Result)
    who = club.roster.canonical
    everyone = [_finish(line, who(line.player), result) for line in result.lines]
    people: dict[int, Finish] = {}
    for finish in everyone:
        if finish.player > 0:
            better = people.get(finish.player)
            people[finish.player] = _as_one(better, finish) if better else finish
    return Night(
        id,
        name,
        date,
        tuple(people.values()),
        players=len(everyone),
        unit=whole_unit(club.currency),
        buy_in=result.buy_in,
        prize_pool=result.prize_pool,
        places_paid=sum(finish.in_the_money for finish in everyone),
        rebuys=sum(finish.rebuys for finish in everyone),
        addons=sum(finish.addons for finish in everyone),
        taken=(
            sum(finish.entry_cost for finish in everyone),
            sum(finish.rebuy_cost for finish in everyone),
            sum(finish.addon_cost for finish in everyone),
        ),
        knockouts=tuple((who(winner), who(loser)) for winner, loser in result.knockouts),
        deductions=result.deductions,
        season=result.season,
        friendly=result.friendly,
    )


def _finish(line: Line, player: int, result: Result) -> Finish:
    entries, rebuys, addons = result.bought[line.player]
    first = result.buy_in if line.entries > 1 and entries >= result.buy_in else entries
    place = line.place or len(result.lines)
    return Finish(
        player,
        place,
        line.guest,
        rebuys=line.rebuys + line.entries - 1,
        addons=line.addons,
        knockouts=line.knockouts,
        entry_cost=first,
        rebuy_cost=rebuys + entries - first,
        addon_cost=addons,
        prize=line.prize.amount,
        bounties=line.bounties,
        in_the_money=bool(line.prize.amount or line.prize.item),
        final_table=place <= result.final_table,
    )


def _as_one(better: Finish, other: Finish) -> Finish:
    """One person under two names on one night: the better place stands, and the other was a re-entry."""
    other = replace(other, rebuys=other.rebuys + 1, rebuy_cost=other.rebuy_cost + other.entry_cost)
    sums = {name: getattr(better, name) + getattr(other, name) for name in _ADDS_UP}
    return replace(better, guest=better.guest and other.guest, **sums)
