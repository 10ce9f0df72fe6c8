"""How each event changes the state. No rule is checked, no clock read and nothing drawn: old logs replay."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tourney.floor.model import (
    apply_box,
    apply_clock,
    apply_door,
    apply_flights,
    apply_players,
    apply_rounds,
    apply_tables,
    apply_turns,
)
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Ending
from tourney.floor.model.state import ROOM, Clock, State


def created(event: ev.Created, names: Mapping[int, str]) -> State:
    ids = [level.id for level in event.levels]
    state = State(event.name, event.settings, event.levels, names, Clock(ids[0]), max(ids))
    state.logs_its_end = event.logs_its_end
    return state


def apply_all(state: State, events: Sequence[Event], at: int) -> None:
    """Applies one action's events."""
    for event in events:
        _apply(state, event, at)
    if not state.logs_its_end and not state.settings.flight_of and state.ending in (None, "won", "deal"):
        state.ending = _unlogged_end(state)
    if state.ending is None:
        state.finished_at = None
    elif not state.finished:
        state.finished_at = at
    apply_clock.note_expected_start(state, events)
    apply_clock.stop_or_run(state, at)
    state.memo.clear()


def _unlogged_end(state: State) -> Ending | None:
    """The first release's rule. Its logs replay through this, so it must never change."""
    if state.deal and not state.deal.play_on:
        return "deal"
    if len(state.playing) == 1 and len(state.latest) > 1:
        return "won"
    return None


def _apply(state: State, event: Event, at: int) -> None:
    match event:
        case ev.Entered():
            apply_players.enter(state, event)
            apply_door.check_in(state, state.entries[event.entry])
            state.field_grew = True
        case ev.Bought():
            apply_players.buy(state, event.purchase)
            state.asked_to_buy.pop(event.purchase.entry, None)
        case ev.AskedToBuy():
            state.asked_to_buy.pop(event.entry, None)
            if event.kind:
                state.asked_to_buy[event.entry] = event.kind
        case ev.Paid():
            apply_players.pay(state, event.payment)
        case ev.Seated():
            apply_tables.seat(state, event)
        case ev.Busted():
            apply_players.bust(state, event)
            state.field_grew = False
        case ev.HandDealt():
            apply_tables.deal_hand(state, event)
            apply_turns.deal_hand(state, event.table)
        case ev.HandPlayed():
            apply_tables.play_hand(state, event)
            apply_turns.count_hand(state, event.table, at)
        case ev.HandCounted():
            apply_turns.count_hand(state, ROOM, at)
        case ev.GameChanged():
            apply_turns.change_game(state)
        case ev.BustsCorrected():
            apply_players.correct_busts(state, event.busts)
        case ev.Reinstated():
            apply_players.reinstate(state, event.entry)
            state.field_grew = True
        case ev.Withdrew():
            apply_players.withdraw(state, event.entry)
            state.field_grew = False
        case ev.Replied():
            apply_door.reply(state, event)
        case ev.SaidHere():
            apply_door.say_here(state, event.player)
        case ev.Replaced():
            apply_door.hand_over(state, event)
        case ev.Refunded():
            apply_players.refund(state, event.purchase)
        case ev.Repriced():
            apply_players.reprice(state, event.purchases)
        case ev.Marked():
            apply_players.mark(state, event)
        case ev.Counted():
            for entry, chips in event.stacks.items():
                state.entries[entry] = replace(state.entries[entry], chips=chips, counted=True, unsure=False)
        case ev.ColouredUp():
            state.coloured_up += event.values
            state.chip_change += event.change
            apply_tables.change_stacks(state, event.changes)
        case ev.TableLaidOut():
            apply_tables.lay_out(state, event.layout)
        case ev.ButtonPlaced():
            apply_tables.place_button(state, event)
        case ev.HandRuled():
            apply_tables.rule_on_hand(state, event)
        case ev.PlayModeSet():
            state.tables[event.table] = replace(state.tables[event.table], mode=event.mode)
            state.turns.pop(event.table, None)
        case ev.BreakingOrderSet():
            state.breaking_order = event.tables
        case ev.MovesDismissed():
            state.moves = {}
        case ev.PaidLater():
            apply_box.pay_later(state, event)
        case ev.TicketHandedOn():
            state.ticket_holders[event.entry] = event.player
            if event.player == state.entries[event.entry].player:
                del state.ticket_holders[event.entry]
        case ev.TicketRefunded():
            state.tickets_refunded[event.entry] = None
            state.ticket_holders.pop(event.entry, None)
        case ev.OldDebtPaid():
            state.debt_payments.append(event.payment)
        case ev.DuesPaid():
            state.dues.append(event.dues)
        case ev.DuesReturned():
            state.dues.remove(event.dues)
        case ev.ExpenseSet():
            apply_box.set_expense(state, event.expense)
        case ev.BoxCounted():
            state.box_count = event.count
        case ev.Renamed() | ev.Created():
            state.name = event.name
        case ev.SettingsChanged():
            if event.settings.games != state.settings.games:
                state.turns = {}
            if event.settings.day_ends != state.settings.day_ends:
                apply_clock.keep_in_place(state, at)
            state.settings = event.settings
        case ev.Ended():
            state.ending = event.how
        case ev.Reopened():
            state.ending = None
        case ev.Linked():
            if state.settings.link and state.settings.link.same_target(event.was):
                link = replace(event.link, kind=state.settings.link.kind)
                state.settings = replace(state.settings, link=link)
        case ev.Merged():
            apply_flights.take_in(state, event.carried)
        case ev.Qualified():
            state.qualifiers[event.player] = event
        case ev.RoundBegan():
            apply_rounds.begin(state, event)
        case ev.WinnerCorrected():
            apply_rounds.correct_winner(state, event)
        case ev.DealMade():
            state.deal = event.deal
        case ev.HandForHand():
            if event.on and state.hand_for_hand is not None and not state.app_runs_hands:
                apply_turns.count_hand(state, ROOM, at)
            state.hand_for_hand = None
            if event.on:
                state.hand_for_hand = state.next_id("bust") - 1
            apply_tables.release_tables(state)
        case ev.ClockCalled():
            state.clock_called = None
            if event.entry in state.playing:
                state.clock_called = (event.entry, event.until)
        case ev.DayEnded():
            apply_tables.end_day(state, event.last_hands)
        case ev.Recorded():
            state.past = event.record
        case ev.Announced():
            state.announcement = event.text
        case _:
            apply_clock.apply(state, event, at)
