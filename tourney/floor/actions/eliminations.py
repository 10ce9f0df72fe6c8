"""Players going out: on a hand, by giving up their stack, or by disqualification."""

from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest

from msgspec import Struct
from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import hand_for_hand, seating
from tourney.floor.actions.action import (
    Context,
    Draft,
    require_between_hands,
    require_distinct,
    require_playing,
    require_under_way,
)
from tourney.floor.figures import bounties, cutoffs, shootout
from tourney.floor.figures.pool import average_stack, chips_in_play
from tourney.floor.model import events as ev
from tourney.floor.model.clock import read
from tourney.floor.model.events import Event
from tourney.floor.model.records import Bust, Cause
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import Player, code, phrase
from tourney.text import _
from tourney.text.names import tidy


class Loser(Struct, frozen=True):
    """Someone who went out on a hand: what they began it with, and who won the pot with their last chips."""

    entry: int
    stack: int | None = None
    by: tuple[int, ...] = ()
    ante: int = 0
    chip_rank: int = 0
    """Instead of a stack: 1 for whoever had the most chips, and so on."""


def eliminate(
    state: State, ctx: Context, losers: Sequence[Loser], chip_ranks: Mapping[int, int] | None = None
) -> list[Event]:
    """Several on one hand are ranked by who began it with more, and tie where that is equal or not given.

    `chip_ranks`, by entry, also ranks those who went out earlier on this hand of hand-for-hand play.
    """
    _check_leaving(state, ctx, [loser.entry for loser in losers])
    if len({loser.stack is None for loser in losers}) > 1:
        raise Refused(_("Give the chips that each of them had before the hand, or give none."))
    by_entry = {loser.entry: loser for loser in losers}
    if shootout.more_rounds_to_come(state):
        _check_matches(state, ctx, by_entry)
    for loser in losers:
        _check_winners(state, loser.entry, loser.by)
        _check_no_chips(state, ctx, loser.entry)
        if all(winner in by_entry for winner in loser.by):
            _check_covered(state, loser, [by_entry[winner] for winner in loser.by])
    hand = hand_for_hand.busts_to_rank(state) + _busts(state, ctx, losers)
    if chip_ranks:
        hand = [replace(bust, chip_rank=chip_ranks.get(bust.entry, bust.chip_rank)) for bust in hand]
    busted = ev.Busted(_ranked(hand, by_table=state.hand_for_hand is not None))
    # A seat is not given away while its owner may still rebuy.
    if not seating.anyone_waiting(state) or cutoffs.is_open(state, ctx.now, "rebuy"):
        return [busted]
    draft = Draft(state, ctx).add([busted])
    return draft.events + seating.seat_waiting(draft.state, ctx)


def forfeit(state: State, ctx: Context, entry: int, stack: int | None = None) -> list[Event]:
    """The player goes home or gives up to re-enter. The chips leave play and the bounty is unclaimed."""
    return _remove(state, ctx, entry, stack, "forfeit", "")


def disqualify(state: State, ctx: Context, entry: int, reason: str, stack: int | None = None) -> list[Event]:
    if not tidy(reason):
        raise Refused(_("A disqualification needs a reason for the record."))
    return _remove(state, ctx, entry, stack, "disqualified", tidy(reason))


def known_stack(state: State, entry: int) -> int | None:
    known = state.entries[entry]
    if known.counted or known.absent or entry in state.unseated:
        return known.chips
    return None


def estimated_stack(state: State, entry: int) -> int:
    """An equal share of the chips that no known stack accounts for; the average if counts are out of date."""
    others = [known_stack(state, other) for other in state.playing if other != entry]
    unknown_chips = chips_in_play(state) - sum(stack or 0 for stack in others)
    if unknown_chips <= 0:
        return average_stack(state)
    return unknown_chips // (others.count(None) + 1)


def new_bust(state: State, ctx: Context, loser: Loser) -> Bust:
    _check_winners(state, loser.entry, loser.by)
    return _bust(state, ctx, loser)


def credited(state: State, ctx: Context, bust: Bust, by: Sequence[int]) -> Bust:
    """The bust with other winners, who may have gone out since."""
    _check_winners(state, bust.entry, by, still_in=False)
    if by and not bust.envelope:
        bust = replace(bust, envelope=bounties.draw_envelope(state, ctx.random))
    return replace(bust, by=tuple(by))


def _busts(state: State, ctx: Context, losers: Sequence[Loser]) -> list[Bust]:
    """Each takes the next number, and an envelope that the others left. One alone needs no draft."""
    busts = [_bust(state, ctx, losers[0])]
    if len(losers) > 1:
        draft = Draft(state, ctx)
        for loser in losers[1:]:
            draft.add([ev.Busted((busts[-1],))])
            busts.append(_bust(draft.state, ctx, loser))
    return busts


def _bust(state: State, ctx: Context, loser: Loser) -> Bust:
    number, envelope = state.next_id("bust"), 0
    if loser.by:
        envelope = bounties.draw_envelope(state, ctx.random)
    return Bust(
        id=number,
        entry=loser.entry,
        tie=number,
        at=ctx.now,
        level=read(state, ctx.now).number,
        by=loser.by,
        seat=state.seats.get(loser.entry),
        stack=loser.stack,
        ante=loser.ante,
        envelope=envelope,
        chip_rank=loser.chip_rank,
        round=len(state.rounds),
        won_table=shootout.has_won_table(state, loser.entry),
    )


def _remove(
    state: State, ctx: Context, entry: int, stack: int | None, cause: Cause, reason: str
) -> list[Event]:
    _check_leaving(state, ctx, [entry])
    if stack is None:
        stack = known_stack(state, entry)
    estimated = stack is None
    if stack is None:
        stack = estimated_stack(state, entry)
    if not 0 <= stack < chips_in_play(state):
        raise Refused(_("There are only {chips} chips in play.", chips=chips_in_play(state)))
    bust = replace(
        _bust(state, ctx, Loser(entry)), cause=cause, removed=stack, reason=reason, estimated=estimated
    )
    draft = Draft(state, ctx).add([ev.Busted((bust,))])
    return draft.events + seating.seat_waiting(draft.state, ctx)


def _check_leaving(state: State, ctx: Context, entries: Sequence[int]) -> None:
    require_under_way(state)
    require_playing(state, entries)
    require_between_hands(state, ctx, entries)
    if len(entries) >= len(state.playing):
        raise Refused(_("Someone has to be left to win."))


def _check_matches(state: State, ctx: Context, losers: Mapping[int, Loser]) -> None:
    for entry in losers.keys() & state.seats.keys():
        table = state.tables[state.seats[entry].table]
        if losers.keys() >= set(table.players.values()):
            raise Refused(_("Someone has to be left to win table {number}.", number=str(table.number)))
        if not set(losers[entry].by) <= set(table.players.values()):
            ctx.house_rule(state, phrase("rule.other_table", name=Player(state.entries[entry].player)))


def _check_no_chips(state: State, ctx: Context, entry: int) -> None:
    """Where the app keeps the stacks, chips that go out with a player would go to nobody."""
    seat, known = state.seats.get(entry), state.entries[entry]
    if seat and state.tables[seat.table].mode != "off" and known.chips and not known.unsure:
        rule = phrase("rule.has_chips", table=code(seat.table), name=Player(known.player), chips=known.chips)
        ctx.house_rule(state, rule)


def _check_winners(state: State, loser: int, by: Sequence[int], still_in: bool = True) -> None:
    if loser in by:
        raise Refused(_("{name} cannot be knocked out by {name}.", name=state.name_of(loser)))
    if by and still_in:
        require_playing(state, by)
    elif by:
        require_distinct(state, by)


def _check_covered(state: State, loser: Loser, winners: Sequence[Loser]) -> None:
    """Whoever wins a player's last chips goes out on the same hand only to a third, bigger stack."""
    for winner in winners:
        if (winner.stack or 0) <= (loser.stack or 0):
            raise Refused(
                _(
                    "{winner} cannot both go out and knock out {loser} on this hand.",
                    winner=state.name_of(winner.entry),
                    loser=state.name_of(loser.entry),
                )
            )


def _ranked(hand: Sequence[Bust], by_table: bool) -> tuple[Bust, ...]:
    """Worst first. Hand-for-hand, stacks count only within a table: the best of each table tie, and so on."""
    tables: dict[int, list[Bust]] = {}
    for bust in hand:
        table = 0
        if by_table and bust.seat:
            table = bust.seat.table
        tables.setdefault(table, []).append(bust)
    ranks: list[list[Bust]] = []
    for ties in zip_longest(*map(_ties, tables.values()), fillvalue=[]):
        ranks.append([bust for tie in ties for bust in tie])
    ranked: list[Bust] = []
    for rank in reversed(ranks):
        tie = min(map(_tie_mark, rank))
        ranked += [replace(bust, tie=tie) for bust in rank]
    return tuple(ranked)


def _tie_mark(bust: Bust) -> int:
    """A bust that the director placed keeps its mark, so that later ones do not undo that order."""
    if bust.tie < 0:
        return bust.tie
    return bust.id


def _ties(busts: list[Bust]) -> list[list[Bust]]:
    """Best first."""
    if all(bust.stack is not None for bust in busts):
        order = {bust.id: -(bust.stack or 0) for bust in busts}
    elif all(bust.chip_rank for bust in busts):
        order = {bust.id: bust.chip_rank for bust in busts}
    else:
        return [busts]
    best_first = sorted(busts, key=lambda bust: order[bust.id])
    return [list(tie) for _order, tie in groupby(best_first, key=lambda bust: order[bust.id])]
