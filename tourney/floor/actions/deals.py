"""The director's actions on the prizes: locking them, and ending early by a deal or by chip count."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions.action import Context, require_between_hands, require_no_deal, require_under_way
from tourney.floor.actions.counts import require_counted
from tourney.floor.actions.flights import require_prizes
from tourney.floor.figures.pool import prizes, seat_count
from tourney.floor.figures.seats_won import all_win_seats
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import BY_AMOUNTS, Deal
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import phrase
from tourney.money.deals import DealKind, check_total, even_unit, hold_back, share_out
from tourney.text import _, listed

Placing = Literal["amounts", "chips", "shared"]


def lock_prizes(state: State, ctx: Context, locked: bool = True) -> list[Event]:
    """The places paid and their proportions stay as announced, whatever the field does."""
    require_prizes(state)
    plan = state.settings.payouts
    if locked:
        if plan.locked:
            raise Refused(_("The prizes are already locked."))
        if not prizes(state):
            raise Refused(_("There are no prizes to lock yet."))
        plan = replace(plan, locked=prizes(state))
    else:
        if not plan.locked:
            raise Refused(_("The prizes are not locked."))
        plan = replace(plan, locked=())
    return [ev.SettingsChanged(replace(state.settings, payouts=plan))]


def prizes_left(state: State) -> list[int]:
    return [prize.amount for prize in prizes(state)[: len(state.playing)]]


def deal(state: State, ctx: Context, kind: DealKind, held_back: int = 0, round_to: int = 0) -> list[Event]:
    """On the counted stacks, rounded like the prizes by default. Play goes on for a sum held back."""
    _check_possible(state, ctx)
    stacks = _counted_stacks(state, needed=kind != "even")
    shared = hold_back(prizes_left(state), held_back)
    if kind == "even" and not round_to:
        round_to = even_unit(sum(shared), len(stacks), state.settings.round_to, state.settings.currency)
    shares = share_out(kind, list(stacks.values()), shared, round_to or state.settings.round_to)
    return agree(state, ctx, kind, stacks, dict(zip(stacks, shares, strict=True)), held_back)


def agree(
    state: State,
    ctx: Context,
    kind: str,
    stacks: Mapping[int, int],
    amounts: Mapping[int, int],
    held_back: int = 0,
    play_on: bool = False,
) -> list[Event]:
    """Any amounts, by entry, that total the prizes left. Places stay apart from the cash."""
    _check_possible(state, ctx)
    left_out = [state.name_of(entry) for entry in state.playing if entry not in amounts]
    if left_out:
        raise Refused(_("The deal needs an amount for {names} too.", names=listed(left_out, most=6)))
    if not stacks.keys() == amounts.keys() == state.playing.keys():
        raise Refused(_("A deal needs a stack and an amount for each player who is still in."))
    if min(held_back, *amounts.values()) < 0:
        raise Refused(_("No share of a deal can be below zero."))
    check_total(sum(amounts.values()) + held_back, sum(prizes_left(state)), state.settings.currency)
    if seat_count(state):
        ctx.house_rule(state, phrase("rule.deal_seats"))
    return [ev.DealMade(Deal(kind, dict(stacks), dict(amounts), held_back, play_on or held_back > 0))]


def split_prizes(
    state: State, ctx: Context, kind: str, amounts: Mapping[int, int], held_back: int, play_on: bool
) -> list[Event]:
    """Amounts worked out at the table. Without a count of every stack, the players share the place."""
    _check_possible(state, ctx)
    return agree(state, ctx, kind, _counted_stacks(state, needed=False), amounts, held_back, play_on)


def split_and_place(
    state: State, ctx: Context, amounts: Mapping[int, int], held_back: int, placing: Placing
) -> list[Event]:
    """With a sum held back, the places are played for."""
    events = split_prizes(state, ctx, "agreed", amounts, held_back, play_on=False)
    if held_back:
        return events
    return [ev.DealMade(placed(state, Deal("agreed", {}, dict(amounts)), placing))]


def change_places(state: State, ctx: Context, placing: Placing) -> list[Event]:
    """Of a deal that has been made. Everyone keeps their amount."""
    if state.deal is None or state.deal.kind not in ("agreed", BY_AMOUNTS) or state.deal.play_on:
        raise Refused(_("Only a deal by amounts that ended play has places to choose."))
    changed = placed(state, state.deal, placing)
    if changed == state.deal:
        return []
    return [ev.DealMade(changed)]


def placed(state: State, made: Deal, placing: Placing) -> Deal:
    if placing == "chips":
        return replace(made, kind="agreed", stacks=_counted_stacks(state, needed=True))
    rising = sorted(set(made.amounts.values()))
    if placing == "shared" or len(rising) == 1:
        return replace(made, kind="agreed", stacks=dict.fromkeys(made.amounts, 1))
    order = {entry: rising.index(amount) + 1 for entry, amount in made.amounts.items()}
    return replace(made, kind=BY_AMOUNTS, stacks=order)


def all_counted(state: State) -> bool:
    return all(state.entries[entry].counted for entry in state.playing)


def finish_on_chips(state: State, ctx: Context) -> list[Event]:
    """Closing time: places go by the counted stacks, and the prizes stay as they are.

    Those who all win the same seat need no count, and share first place.
    """
    if state.finished and not state.deal and all_win_seats(state):
        return []
    _check_possible(state, ctx)
    if all_win_seats(state) and (state.settings.tickets_for or not all_counted(state)):
        return [ev.Ended("seats")]
    return [ev.DealMade(Deal("count", _counted_stacks(state, needed=True), {}))]


def cancel_deal(state: State, ctx: Context) -> list[Event]:
    if state.deal is None:
        raise Refused(_("No deal has been made."))
    return [ev.DealMade(None)]


def _check_possible(state: State, ctx: Context) -> None:
    require_prizes(state)
    require_under_way(state)
    require_no_deal(state)
    require_between_hands(state, ctx, state.playing)
    if len(state.playing) < 2:
        raise Refused(_("A deal needs at least two players."))


def _counted_stacks(state: State, needed: bool) -> dict[int, int]:
    """An even split can do without a count; the players then share the place."""
    if not needed and not all_counted(state):
        return dict.fromkeys(state.playing, 1)
    require_counted(state)
    return {entry: state.entries[entry].chips for entry in state.playing}
