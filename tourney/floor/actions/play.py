"""Tables that run their hands in the app, as the floor sees them: who is dealt in, and what chips moved.

The cards and the betting are not known here.
"""

from collections.abc import Mapping
from dataclasses import replace

from tourney.cards.games import GAMES
from tourney.errors import Refused
from tourney.floor.actions import balancing, counts, eliminations, seating
from tourney.floor.actions.action import Context, Draft, require_under_way, require_unfinished
from tourney.floor.actions.eliminations import Loser
from tourney.floor.figures import button
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model import events as ev
from tourney.floor.model.clock import MINUTE, length, read
from tourney.floor.model.derived import derived
from tourney.floor.model.events import Event
from tourney.floor.model.records import Dealt, PlayMode
from tourney.floor.model.state import State, Table
from tourney.floor.phrases.facts import Phrase, Player, code, list_of, phrase
from tourney.text import _, listed

_SETTLING_IN = 5 * MINUTE


@derived
def mid_hand(state: State) -> frozenset[int]:
    return frozenset(number for number, table in state.tables.items() if table.hand)


def open_table(state: State, number: int) -> Table:
    if state.settings.counts_only:
        raise Refused(_("A counts-only tournament has no seats."))
    if not state.drawn:
        raise Refused(_("Draw seats first."))
    table = state.tables.get(number)
    if table is None or not table.layout.open:
        raise Refused(_("There is no table {number}.", number=str(number)))
    return table


def set_mode(
    state: State, ctx: Context, number: int, mode: PlayMode, stacks: Mapping[int, int] | None = None
) -> list[Event]:
    """Between hands. A table that comes on starts from `stacks`, or else from the stacks as last known."""
    require_unfinished(state)
    table = open_table(state, number)
    if table.hand:
        raise Refused(_("Table {number} is in a hand; finish it or call it off first.", number=str(number)))
    if mode == table.mode:
        return []
    if mode == "off":
        seating.require_no_carried_pot(table)
    draft = Draft(state, ctx).add([ev.PlayModeSet(number, mode)])
    if table.mode == "off" and table.players:
        draft.add(recount(draft.state, ctx, number, stacks or _last_known(state, ctx, table)))
    return draft.events


def chips_have_moved(state: State, now: int) -> bool:
    """In the first minutes, everyone is taken to hold what they bought."""
    reading = read(state, now)
    return bool(state.busts or reading.row or length(reading.level) - reading.remaining > _SETTLING_IN)


def recount(state: State, ctx: Context, number: int, stacks: Mapping[int, int]) -> list[Event]:
    """Once the app keeps every stack they must total the chips in play, or that total is corrected."""
    if set(stacks) != set(open_table(state, number).players.values()):
        raise Refused(_("The players at table {number} have changed; count again.", number=str(number)))
    for entry, chips in stacks.items():
        if not chips:
            raise Refused(_("{name} needs chips to be dealt in.", name=state.name_of(entry)))
    draft = Draft(state, ctx).add(counts.count(state, ctx, stacks))
    over = surplus(draft.state)
    if over:
        total = chips_in_play(state)
        ctx.house_rule(state, phrase("rule.stacks_differ", total=total + over, chips=total))
        draft.add([ev.ColouredUp((), over)])
    return draft.events


def surplus(state: State) -> int:
    """What the stacks hold beyond the chips in play; below zero, what is missing.

    While some stacks are not kept by the app, all that can be told is that the rest hold too much.
    """
    kept = [entry for entry in state.playing if is_kept(state, entry)]
    held = sum(state.entries[entry].chips for entry in kept) + sum(t.carried for t in state.tables.values())
    over = held - chips_in_play(state)
    if len(kept) < len(state.playing):
        return max(over, 0)
    return over


def is_kept(state: State, entry: int) -> bool:
    seat = state.seats.get(entry)
    return seat is None or (state.tables[seat.table].mode != "off" and not state.entries[entry].unsure)


def deal(state: State, ctx: Context, number: int) -> list[Event]:
    table = _ready(state, number)
    reason = waits_for_balancing(state, number)
    if reason:
        ctx.house_rule(state, reason)
    if state.last_hands is not None and table.closing_hands >= state.last_hands:
        ctx.house_rule(state, phrase("rule.last_hands", table=code(number), count=state.last_hands))
    return begin_hand(state, ctx, table)


def begin_hand(state: State, ctx: Context, table: Table) -> list[Event]:
    """Where there are more players than one deck serves, those after the big blind sit the hand out.

    In stud the button stands still, so nobody waits for it to pass, and sitting out goes round by itself.
    """
    positions = button.next_hand(table) or button.first_hand(
        table.players, ctx.random.choice(sorted(table.players))
    )
    level = read(state, ctx.now, table.number).blinds
    seats, first = button.dealt_in(table.players, positions), 0
    if level.is_stud:
        seats = button.clockwise(table.players, positions.button)
        first = table.closing_hands % len(seats)
    too_many = len(seats) - GAMES[level.game].most_seats
    order = button.clockwise(seats, positions.big)
    sitting_out = (order[first:] + order[:first])[: max(too_many, 0)]
    entries = [table.players[seat] for seat in seats if seat not in sitting_out]
    stacks = {entry: state.entries[entry].chips for entry in entries}
    away = tuple(e for e in entries if state.entries[e].absent or state.entries[e].penalty_hands)
    return [ev.HandDealt(table.number, Dealt(state.next_id("hand"), positions, stacks, away))]


def redeal(state: State, ctx: Context, number: int) -> list[Event]:
    """After a misdeal: the same button and players (TDA 2024, 35-C)."""
    void = _hand_at(state, number)
    return [ev.HandDealt(number, Dealt(state.next_id("hand"), void.positions, void.stacks, void.away))]


def settle(
    state: State,
    ctx: Context,
    number: int,
    stacks: Mapping[int, int],
    losers: list[Loser],
    carried: int = 0,
    keeps_button: bool = False,
) -> list[Event]:
    """Ends the hand with these stacks. Chips bought during it are added, and keep their buyer in."""
    hand = _hand_at(state, number)
    changes = {entry: chips - hand.stacks[entry] for entry, chips in stacks.items()}
    moved = {entry: change for entry, change in changes.items() if change}
    played: list[Event] = [ev.HandPlayed(number, hand.positions, moved, carried, hand.number, keeps_button)]
    out = [loser for loser in losers if state.entries[loser.entry].chips == hand.stacks[loser.entry]]
    if not out:
        return played
    between_hands = replace(ctx, mid_hand=ctx.mid_hand - {number})
    return played + eliminations.eliminate(Draft(state, ctx).add(played).state, between_hands, out)


def fold(state: State, ctx: Context, entry: int) -> list[Event]:
    for number in mid_hand(state):
        hand = _hand_at(state, number)
        if entry in hand.stacks:
            return [ev.HandRuled(number, hand.number, entry)]
    raise Refused(_("{name} is not in a hand that the app runs.", name=state.name_of(entry)))


def call_off(state: State, ctx: Context, number: int) -> list[Event]:
    return [ev.HandRuled(number, _hand_at(state, number).number)]


def waits_for_balancing(state: State, number: int) -> Phrase | None:
    """Why this table should not deal yet. If it did, the player due to leave it could never go."""
    pending = balancing.suggestion(state)
    if pending is None or pending.kind == "seat":
        return None
    if pending.kind == "final":
        return phrase("rule.final_table_due")
    if pending.table == number and pending.kind == "break":
        return phrase("rule.break_due", table=code(number))
    if pending.table == number:
        return phrase("rule.move_due", table=code(number), to=code(pending.to))
    if number in balancing.must_stop(state):
        return phrase("rule.table_short", table=code(number))
    return None


def still_to_play(state: State) -> list[int]:
    """Hand-for-hand, the tables that have not finished this hand, as far as the app can tell."""
    return [t.number for t in state.open_tables if len(t.players) > 1 and not t.held]


def require_hands_intact(state: State) -> None:
    """No action may take a player or their chips out of a hand that is being played."""
    for number in mid_hand(state):
        for entry, chips in _hand_at(state, number).stacks.items():
            seat = state.seats.get(entry)
            if seat is None or seat.table != number or state.entries[entry].chips < chips:
                raise Refused(
                    _(
                        "That would change the hand being played at table {number}; finish it first.",
                        number=str(number),
                    )
                )


def _hand_at(state: State, number: int) -> Dealt:
    hand = open_table(state, number).hand
    if hand is None:
        raise Refused(_("No hand is being played at table {number}.", number=str(number)))
    return hand


def _ready(state: State, number: int) -> Table:
    require_under_way(state)
    table = open_table(state, number)
    if table.mode == "off":
        raise Refused(_("Table {number} plays without the app; switch it on first.", number=str(number)))
    if table.hand:
        raise Refused(_("Table {number} is already in a hand.", number=str(number)))
    if len(table.players) < 2:
        raise Refused(_("Table {number} needs two players.", number=str(number)))
    for entry_id in table.players.values():
        entry = state.entries[entry_id]
        if entry.unsure:
            raise Refused(
                _("Count {name}'s chips first: they came from another table.", name=state.name_of(entry.id))
            )
        if entry.chips < 1:
            raise Refused(
                _(
                    "{name} has no chips: count them, sell a rebuy or put them out.",
                    name=state.name_of(entry.id),
                )
            )
    if table.held:
        others = listed(map(str, still_to_play(state)))
        if others:
            raise Refused(_("Hand-for-hand: wait for table {tables}.", tables=others))
        raise Refused(_("Hand-for-hand: wait for the next hand."))
    return table


def _last_known(state: State, ctx: Context, table: Table) -> dict[int, int]:
    entries = [state.entries[entry] for entry in table.players.values()]
    guessed = [Player(entry.player) for entry in entries if not entry.counted]
    if guessed and chips_have_moved(state, ctx.now):
        ctx.house_rule(state, phrase("rule.not_counted", names=list_of(guessed)))
    return {entry.id: entry.chips for entry in entries}
