"""Mending an older bust going forward. Later busts, the clock and other people's seats stay as they are."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import rounds, seating
from tourney.floor.actions.action import (
    Context,
    Draft,
    require_between_hands,
    require_distinct,
    require_no_deal,
)
from tourney.floor.actions.eliminations import Loser, credited, new_bust
from tourney.floor.figures import bounties, persons
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State
from tourney.text import _, ngettext


def reinstate(state: State, ctx: Context, entry: int) -> list[Event]:
    """The player was never out. They get their old seat if it is free, and otherwise a real one."""
    require_no_deal(state)
    bust = _last_bust(state, entry)
    draft = Draft(state, ctx).add([ev.Reinstated(entry)])
    return draft.events + seating.seat_again(draft.state, ctx, entry, bust.seat)


def swap(state: State, ctx: Context, marked: int, really: int) -> list[Event]:
    """`marked` was put out, but it was `really`. If both are out, they change places."""
    require_distinct(state, [marked, really])
    if marked in state.playing and really in state.playing:
        raise Refused(
            _("Neither {name} nor {other} is out.", name=state.name_of(marked), other=state.name_of(really))
        )
    if marked in state.playing:
        marked, really = really, marked
    bust = _last_bust(state, marked)
    if really in state.out and state.out[really].round < bust.round:
        return swap(state, ctx, really, marked)
    if bust.round < len(state.rounds) and really in state.rounds[bust.round]:
        _check_not_in_deal(state, really)
        return rounds.swap_across_rounds(state, ctx, bust, really)
    if really in state.out:
        other = _last_bust(state, really)
        swapped = _renamed(bust, other), _renamed(other, bust)
        draft = Draft(state, ctx).add([ev.BustsCorrected(swapped)])
        for each in swapped:
            _check_possible(draft.state, each)
        return draft.events
    _check_not_in_deal(state, really)
    require_between_hands(state, ctx, [really])
    vacated = state.seats.get(really)
    corrected = _renamed(bust, replace(bust, entry=really, seat=vacated))
    draft = Draft(state, ctx).add([ev.BustsCorrected((corrected,))])
    _check_possible(draft.state, corrected)
    return draft.events + seating.seat_again(draft.state, ctx, marked, bust.seat, vacated)


def insert_bust(
    state: State, ctx: Context, entry: int, other: int, by: Sequence[int] = (), after: bool = False
) -> list[Event]:
    """A bust that nobody reported, or one in the wrong place, goes just before or after that of `other`."""
    require_distinct(state, [entry, other])
    anchor = _latest_knockout(state, other)
    if entry in state.out:
        bust = _last_bust(state, entry)
    else:
        _check_not_in_deal(state, entry)
        require_between_hands(state, ctx, [entry])
        if len(state.playing) == 1:
            name = state.name_of(entry)
            raise Refused(_("{name} is the winner; swap {name} with the real winner first.", name=name))
        bust = replace(new_bust(state, ctx, Loser(entry)), at=anchor.at, level=anchor.level)
    if by:
        bust = _credited(state, ctx, bust, by)
    # Its own tie mark may be shared with busts that stay behind.
    bust = replace(bust, tie=min([0, *(b.tie for b in state.busts)]) - 1)
    draft = Draft(state, ctx).add([ev.Busted((bust,), _goes_before(state, bust, anchor, after))])
    _check_possible(draft.state, bust)
    if by:
        bust = _with_winners_of_the_time(draft.state, bust)
        draft.add([ev.BustsCorrected((bust,))])
    return draft.events + seating.seat_waiting(draft.state, ctx)


def credit_knockout(
    state: State, ctx: Context, entry: int, by: Sequence[int], number: int | None = None
) -> list[Event]:
    """Changes who knocked a player out; with nobody, the knockout is nobody's.

    `number` counts the person's busts from their first. Without it, it is the latest.
    """
    require_distinct(state, [entry])
    name, busts = state.name_of(entry), persons.busts_of(state, entry)
    if not busts:
        raise Refused(_("{name} is still in, and has not been knocked out.", name=name))
    if number is None:
        number = len(busts)
    if not 1 <= number <= len(busts):
        raise Refused(
            ngettext(
                "{name} has {count} bust, so there is no bust {number}.",
                "{name} has {count} busts, so there is no bust {number}.",
                len(busts),
                name=name,
                number=str(number),
            )
        )
    bust = _credited(state, ctx, busts[number - 1], by)
    return [ev.BustsCorrected((_with_winners_of_the_time(state, bust),))]


def late_knockouts(busts: Iterable[Bust]) -> list[tuple[Bust, int]]:
    """Busts credited to an entry that was already out, as a correction can leave them, with that entry."""
    gone: dict[int, Bust] = {}
    late = []
    for bust in busts:
        late += [(bust, winner) for winner in bust.by if winner in gone and gone[winner].tie != bust.tie]
        if not bust.rebuy:
            gone[bust.entry] = bust
    return late


def _goes_before(state: State, bust: Bust, anchor: Bust, after: bool) -> int:
    """The id of the bust that is to follow this one, or 0 if none does. A tie is never split."""
    others = [each for each in state.busts if each.id != bust.id]
    tied = [index for index, each in enumerate(others) if each.tie == anchor.tie]
    if not after:
        return others[tied[0]].id
    if tied[-1] + 1 < len(others):
        return others[tied[-1] + 1].id
    return 0


def _credited(state: State, ctx: Context, bust: Bust, by: Sequence[int]) -> Bust:
    if by and bust.cause == "forfeit" and state.settings.forfeit_bounty == "returned":
        name = state.name_of(bust.entry)
        raise Refused(
            _(
                "{name} went home, so nobody wins the bounty; "
                "if it was a knockout, put {name} back in (Reinstate) first.",
                name=name,
            )
        )
    # While a knockout was nobody's its envelope was sealed again, and another may have drawn it.
    if bust.envelope and not bust.by and bust.envelope not in bounties.envelopes_to_draw(state):
        bust = replace(bust, envelope=0)
    bust = credited(state, ctx, bust, by)
    persons.require_other_winners(state, bust)
    return bust


def _check_possible(state: State, bust: Bust) -> None:
    """For a final bust that has just been given its place: a player's stacks are lost one after another."""
    if _latest_knockout(state, bust.entry).id != bust.id:
        name = state.name_of(bust.entry)
        raise Refused(
            _("{name} went out later than that and bought in again, so cannot have left then.", name=name)
        )
    persons.require_other_winners(state, bust)


def _with_winners_of_the_time(state: State, bust: Bust) -> Bust:
    """Someone who has several entries won it with the one that was in then."""
    earlier = takewhile(lambda each: each.tie != bust.tie, state.busts)
    gone = {each.entry for each in earlier if not each.rebuy}
    winners = []
    for winner in bust.by:
        still_in = [entry for entry in persons.entries_of(state, winner) if entry not in gone]
        if not still_in:
            raise Refused(
                _(
                    "{winner} was already out when {loser} went.",
                    winner=state.name_of(winner),
                    loser=state.name_of(bust.entry),
                )
            )
        # Of two players since merged, the one who was named comes first.
        named = [entry for entry in still_in if state.entries[entry].player == state.entries[winner].player]
        winners.append((named or still_in)[0])
    return replace(bust, by=tuple(winners))


def _latest_knockout(state: State, entry: int) -> Bust:
    """Of the person, who may have rebought or re-entered since."""
    player = state.entries[entry].player
    for bust in reversed(state.busts):
        if state.entries[bust.entry].player == player:
            return bust
    raise Refused(_("{name} is still in, and has not been knocked out.", name=state.name_of(entry)))


def _last_bust(state: State, entry: int) -> Bust:
    require_distinct(state, [entry])
    if entry in state.playing:
        raise Refused(_("{name} is still in.", name=state.name_of(entry)))
    if state.latest[state.entries[entry].player] != entry:
        raise Refused(_("{name} has re-entered since.", name=state.name_of(entry)))
    return state.out[entry]


def _renamed(line: Bust, person: Bust) -> Bust:
    """The line keeps its place and its winners, unless the winner is the one now named on it."""
    instead = {person.entry: line.entry}
    by = tuple(dict.fromkeys(instead.get(winner, winner) for winner in line.by))
    return replace(line, entry=person.entry, seat=person.seat, by=by)


def _check_not_in_deal(state: State, entry: int) -> None:
    if state.deal and entry in state.deal.stacks:
        require_no_deal(state)
