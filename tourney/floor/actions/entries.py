"""Joining and leaving the field: registration, re-entry and withdrawal."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tourney.errors import Refused
from tourney.floor.actions import from_prizes, seating
from tourney.floor.actions.action import (
    Context,
    Draft,
    require_between_hands,
    require_distinct,
    require_no_deal,
    require_unfinished,
)
from tourney.floor.actions.purchases import check_offer, closed, money_back, sell
from tourney.floor.figures import cutoffs
from tourney.floor.figures.qualifiers import next_in_line
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method
from tourney.floor.model.settings import MOST_ENTRIES, PurchaseKind, Rate
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import phrase, player_of
from tourney.text import _


class Terms(Struct, frozen=True):
    """The price that a player enters at, and whether their membership has run out."""

    rate: Rate = "member"
    lapsed: bool = False


def register(
    state: State,
    ctx: Context,
    players: Sequence[int],
    paid: Method | None = "cash",
    terms: Mapping[int, Terms] | None = None,
) -> list[Event]:
    """Enters players by roster id. `paid` is how they paid; None means that they owe it."""
    require_unfinished(state)
    require_no_deal(state)
    if not players:
        raise Refused(_("Give at least one name."))
    check_room_for(state, len(players))
    draft = Draft(state, ctx)
    for player in players:
        entry = draft.state.latest.get(player)
        if entry in state.out:
            raise Refused(
                _("{name} is already registered; to play again, re-enter.", name=state.player_name(player))
            )
        if entry:
            raise Refused(_("{name} is already registered.", name=state.player_name(player)))
        _enter(draft, ctx, "entry", player, paid, (terms or {}).get(player, Terms()))
    if not cutoffs.is_open(state, ctx.now, "entry"):
        ctx.house_rule(state, closed(state, "entry"))
    return draft.events + seating.seat_waiting(draft.state, ctx)


def register_nameless(state: State, ctx: Context, number: int, paid: Method | None = "cash") -> list[Event]:
    """For a counts-only tournament: so many more players, who never join the roster."""
    check_room_for(state, number)
    first = min([0, *state.spent]) - 1
    return register(state, ctx, range(first, first - number, -1), paid)


def reenter(state: State, ctx: Context, entries: Sequence[int], paid: Method | None = "cash") -> list[Event]:
    """A new entry for a player who is out: a full stack, a new bounty, and the back of the queue."""
    require_no_deal(state)
    require_distinct(state, entries)
    check_room_for(state, len(entries))
    draft = Draft(state, ctx)
    for player in (state.entries[entry].player for entry in entries):
        last = draft.state.entries[draft.state.latest[player]]
        if last.id in draft.state.playing:
            raise Refused(
                _("{name} is still in, and can re-enter only once out.", name=state.player_name(player))
            )
        if state.out[last.id].cause == "disqualified":
            raise Refused(_("{name} was disqualified.", name=state.player_name(player)))
        check_offer(state, ctx, "reentry", last)
        _enter(draft, ctx, "reentry", player, paid, Terms(reentry_rate(state, last.id)))
    return draft.events + seating.seat_waiting(draft.state, ctx)


def reentry_rate(state: State, entry: int) -> Rate:
    """As the entry before it, except that only the first is free."""
    rates = {sold.rate for sold in state.purchases_for(entry)}
    if "guest" in rates:
        return "guest"
    if "free" in rates and state.entries[entry].guest and state.settings.has_guest_price:
        return "guest"
    return "member"


def hand_over(state: State, ctx: Context, entry: int, player: int) -> list[Event]:
    """The entry was this player's all along. Its price, seat, chips and results stay as they are."""
    require_distinct(state, [entry])
    require_between_hands(state, ctx, [state.latest[state.entries[entry].player]])
    if player in state.latest:
        raise Refused(_("{name} is already registered.", name=state.player_name(player)))
    return [ev.Replaced(entry, player)]


def withdraw(state: State, ctx: Context, entries: Sequence[int]) -> list[Event]:
    """As if the entry had never been made: no place, no chips, and the money goes back."""
    require_unfinished(state)
    require_no_deal(state)
    require_distinct(state, entries)
    require_between_hands(state, ctx, entries)
    if state.out and set(entries) >= state.playing.keys():
        raise Refused(_("Someone has to be left to win."))
    draft = Draft(state, ctx)
    for entry in entries:
        name = state.name_of(entry)
        if entry in state.out:
            raise Refused(
                _(
                    "{name} is out and cannot withdraw; "
                    "if that was a mistake, put {name} back in (Reinstate) first.",
                    name=name,
                )
            )
        if state.busts_naming(entry):
            ctx.house_rule(state, phrase("rule.has_played", name=player_of(state, entry)))
        draft.add([ev.Withdrew(entry)])
        draft.add(money_back(draft.state, ctx, state.entries[entry].player, state.purchases_for(entry)))
    return from_prizes.kept_through(state, ctx, draft.events + seating.seat_waiting(draft.state, ctx))


def mark_absent(state: State, ctx: Context, entries: Sequence[int], absent: bool = True) -> list[Event]:
    """A no-show keeps the seat and is blinded off, until they come, withdraw or forfeit."""
    require_distinct(state, entries)
    return [ev.Marked(entry, absent=absent) for entry in entries]


def mark_guest(state: State, ctx: Context, entries: Sequence[int], guest: bool = True) -> list[Event]:
    """A guest plays for the money, but not for the league."""
    require_distinct(state, entries)
    return [ev.Marked(entry, guest=guest) for entry in entries]


def check_room_for(state: State, number: int) -> None:
    if len(state.entries) + number > MOST_ENTRIES:
        raise Refused(_("A tournament can have {most} entries at most.", most=MOST_ENTRIES))


def _enter(
    draft: Draft, ctx: Context, kind: PurchaseKind, player: int, paid: Method | None, terms: Terms
) -> None:
    state = draft.state
    entry = state.next_id("entry")
    chips, rate = None, terms.rate
    if kind == "entry" and player in state.qualifiers:
        chips = state.qualifiers[player].chips
        if player in next_in_line(state):
            rate = "free"
    draft.add([ev.Entered(entry, player, terms.lapsed)])
    draft.add(sell(state, ctx, kind, entry, paid, chips, rate))
    if state.settings.early_chips and not state.started:
        draft.add(sell(state, ctx, "bonus", entry, None, state.settings.early_chips))
