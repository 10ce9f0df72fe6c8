"""Bagging up a flight, and what a merged day can and cannot take from its flights."""

from collections import Counter

from tourney.errors import Refused
from tourney.floor.actions.action import Context, Draft, require_between_hands, require_under_way
from tourney.floor.actions.counts import require_counted
from tourney.floor.figures import ledger
from tourney.floor.model import events as ev
from tourney.floor.model.carried import Carried, is_carried
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import _, listed


def bag(state: State, ctx: Context) -> list[Event]:
    if not state.settings.flight_of:
        raise Refused(
            _(
                'Only a starting flight is bagged. Make this one with "{setting}", or stop for the night '
                'with "{command}".',
                setting="set flight_of=NAME",
                command="end day",
            )
        )
    require_under_way(state)
    require_between_hands(state, ctx, state.playing)
    require_counted(state)
    if state.paused:
        return [ev.Ended("bagged")]
    # If the flight is opened again for a correction, its clock must not run on.
    return [ev.Paused(), ev.Ended("bagged")]


def unbag(state: State, ctx: Context) -> list[Event]:
    if not state.bagged:
        raise Refused(_("{name} is not bagged.", name=state.name))
    return [ev.Reopened()]


def take_in(state: State, ctx: Context, carried: Carried) -> list[Event]:
    """Brings a merged day up to date with its flights, or says what on that day stands in the way."""
    if carried == state.carried:
        return []
    draft = Draft(state, ctx).add([ev.Merged(carried)])
    if state.carried:
        _require_same_field_if_over(state, draft.state)
        _require_unplayed(state, ctx, state.carried, carried)
        _require_paid_once(state, draft.state, state.carried, carried)
    return draft.events


def require_sound(state: State) -> None:
    """After any action: a flight makes no deal, and a merged day leaves its flights' records alone."""
    if state.deal:
        require_prizes(state)
    if state.carried is None:
        return
    if state.settings.flight_of:
        raise Refused(_("{name} was merged from flights, and cannot be a flight itself.", name=state.name))
    changed = _first_changed(state, state.carried)
    if changed:
        flight = state.carried.flight_with(changed).name
        raise Refused(
            _(
                "That would change what happened in {flight}. Correct it there, and {day} follows.",
                flight=flight,
                day=state.name,
            )
        )


def require_prizes(state: State) -> None:
    if state.settings.flight_of:
        raise Refused(
            _(
                'A flight pays no prizes and makes no deal: they are for {event}. It ends with "{command}".',
                event=state.settings.flight_of.name,
                command="bag",
            )
        )


def _first_changed(state: State, carried: Carried) -> int:
    for entry in carried.entries:
        if entry.id not in state.entries or state.entries[entry.id].player != entry.player:
            return entry.id
    for purchase in carried.purchases:
        if state.purchases.get(purchase.id) != purchase:
            return purchase.id
    for index, bust in enumerate(carried.busts):
        if state.busts[index : index + 1] != [bust]:
            return bust.id
    return 0


def _bags(carried: Carried) -> dict[int, tuple[int, int]]:
    """The player and the chips of each entry that goes on."""
    out = {bust.entry for bust in carried.busts if not bust.rebuy}
    return {each.id: (each.player, each.chips) for each in carried.entries if each.id not in out}


def _require_same_field_if_over(before: State, after: State) -> None:
    changed = before.playing.keys() ^ after.playing.keys()
    if not changed or not (before.finished or before.deal or after.finished):
        return
    entries = before.entries | after.entries
    names = {after.player_name(entries[entry].player) for entry in changed}
    if before.finished or before.deal:
        raise Refused(
            _(
                "That changes whether {names} went on to {day}, where the prizes are decided. "
                "Undo its end or its deal first.",
                names=listed(sorted(names), most=4),
                day=before.name,
            )
        )
    raise Refused(_("That would end {day}. Record it there instead.", day=before.name))


def _require_unplayed(state: State, ctx: Context, old: Carried, new: Carried) -> None:
    was, now = _bags(old), _bags(new)
    for entry, (player, chips) in was.items():
        if now.get(entry) == (player, chips):
            continue
        name, same_player = state.player_name(player), entry in now and now[entry][0] == player
        require_between_hands(state, ctx, [entry])
        if not same_player and _has_played(state, entry):
            raise Refused(
                _(
                    "{name} has since gone out, knocked someone out or bought chips in {day}. "
                    "Take that back there first.",
                    name=name,
                    day=state.name,
                )
            )
        if same_player and (entry in state.out or state.entries[entry].chips != chips):
            raise Refused(
                _(
                    "The stack of {name} has since changed in {day}, so the bag can no longer be corrected.",
                    name=name,
                    day=state.name,
                )
            )
    joining = {
        player for entry, (player, _chips) in now.items() if entry not in was or was[entry][0] != player
    }
    for own in state.entries.values():
        if not is_carried(own.id) and own.player in joining:
            raise Refused(
                _(
                    "{name} has since entered {day}, and would be in twice. Withdraw that entry first.",
                    name=state.name_of(own.id),
                    day=state.name,
                )
            )


def _has_played(state: State, entry: int) -> bool:
    ids = [bust.id for bust in state.busts_naming(entry)]
    ids += [purchase.id for purchase in state.purchases_for(entry)]
    return not all(map(is_carried, ids))


def _require_paid_once(before: State, after: State, old: Carried, new: Carried) -> None:
    """Money that changed hands on the merged day must not change hands again in the flight."""
    more: Counter[tuple[int, bool]] = Counter()
    on_the_day: Counter[tuple[int, bool]] = Counter()
    for payment in new.payments:
        more[payment.player, payment.winnings] += payment.amount
    for payment in old.payments:
        more[payment.player, payment.winnings] -= payment.amount
    for payment in before.payments[len(old.payments) :]:
        on_the_day[payment.player, payment.winnings] += payment.amount
    # Counters keep only what is above zero in both.
    for player, winnings in more & on_the_day:
        account = ledger.account_of(after, player)
        if (winnings and account.due < 0) or (not winnings and account.owes < 0):
            name = after.player_name(player)
            raise Refused(_("That was already settled with {name} in {day}.", name=name, day=after.name))
