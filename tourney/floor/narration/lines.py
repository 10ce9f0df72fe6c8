"""An action's line in the history. It follows from the events, so only a new event needs code here."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.narration import box, clock, door, money, players, remarks, settings, tables
from tourney.floor.narration.change import Change
from tourney.floor.phrases.facts import Fact, Moment, Player, code, joined, list_of, phrase


class Narration(NamedTuple):
    """What chance decided stands apart, as a preview must not show one draw and keep another."""

    summary: list[Fact]
    drawn: list[Fact]

    def followed_by(self, more: "Narration") -> "Narration":
        return Narration(self.summary + more.summary, self.drawn + more.drawn)

    def line(self) -> Fact:
        if self.drawn:
            return joined([joined(self.summary), joined(self.drawn)], " · ")
        return joined(self.summary)


def narrate(events: Sequence[Event], before: State, after: State, at: int) -> Narration:
    change = Change(events, before, after, at)
    return Narration([*_headlines(change), *remarks.effects(change)], remarks.drawn(change))


def _headlines(change: Change) -> list[Fact]:
    """One form can change the name, the settings and what was sold, and each of them is told."""
    main = _main_event(change)
    told = [main]
    if isinstance(main, ev.Renamed):
        told += change.every(ev.SettingsChanged)[:1]
    if isinstance(main, ev.Renamed | ev.SettingsChanged):
        told += change.every(ev.Repriced)[:1]
    return [_headline(change, event) for event in told]


def _main_event(change: Change) -> Event:
    outright: list[Event] = [
        *change.every(ev.Started),
        *change.every(ev.RoundBegan),
        *change.every(ev.Merged),
        *change.every(ev.Linked),
    ]
    outright += change.every(ev.WinnerCorrected)
    if outright:
        return outright[0]
    if isinstance(change.events[0], ev.Withdrew):
        return change.events[0]
    bought = change.every(ev.Bought)
    if bought and not change.every(ev.Repriced):
        return bought[0]
    for event in change.events:
        if not isinstance(event, ev.Paused | ev.Resumed):
            return event
    return change.events[0]


def _holder(change: Change, winner: int) -> Player:
    return Player(change.before.ticket_holders.get(winner, change.name(winner).id))


def _headline(change: Change, event: Event) -> Fact:
    match event:
        case ev.Bought() if not change.every(ev.Repriced):
            return money.sale(change)
        case ev.Bought() | ev.Repriced():
            return money.repriced(change)
        case ev.Busted():
            return players.went_out(change, event)
        case ev.HandDealt():
            return phrase("hand.dealt", hand=code(event.hand.number), table=code(event.table))
        case ev.HandPlayed():
            return tables.hand_played(change, event)
        case ev.Entered():
            return phrase("sold.entry", names=change.names(each.entry for each in change.every(ev.Entered)))
        case ev.BustsCorrected():
            return players.corrected(change, event.busts)
        case ev.Reinstated():
            return phrase("reinstated", name=change.name(event.entry))
        case ev.Replied():
            return door.replied(change, event)
        case ev.SaidHere():
            return phrase("rsvp.here", name=Player(event.player))
        case ev.Replaced():
            wrong = Player(change.before.entries[event.entry].player)
            return phrase("replaced", name=Player(event.player), other=wrong)
        case ev.Withdrew() if change.every(ev.Entered):
            following = change.names(each.entry for each in change.every(ev.Entered))
            return phrase("final.declined", name=change.name(event.entry), names=following)
        case ev.Withdrew():
            return money.withdrawal(change)
        case ev.Refunded():
            return money.purchase_taken_back(change, event)
        case ev.Paid() if change.every(ev.Refunded):
            return money.never_sold(change)
        case ev.Paid():
            return money.payments(change)
        case ev.PaidLater():
            return box.paid_later(event)
        case ev.TicketHandedOn():
            return phrase("ticket.handed_on", name=_holder(change, event.entry), other=Player(event.player))
        case ev.TicketRefunded():
            return phrase("ticket.refunded", name=_holder(change, event.entry))
        case ev.OldDebtPaid():
            return box.old_debt_paid(change)
        case ev.DuesPaid():
            return box.dues_paid(event.dues)
        case ev.DuesReturned():
            return box.dues_returned(event.dues)
        case ev.ExpenseSet():
            return box.expense(change, event.expense)
        case ev.BoxCounted():
            return box.box_counted(change.after, event.count)
        case ev.DealMade():
            return money.deal(change, event.deal)
        case ev.Marked():
            return players.marked(change, event)
        case ev.Counted():
            return players.chips_counted(change, event)
        case ev.ColouredUp():
            return players.coloured_up(event)
        case ev.ClockCalled():
            return players.clock_called(change, event)
        case ev.Started():
            return phrase("clock.started")
        case ev.Paused(until=int(until)):
            return phrase("clock.paused_until", time=clock.time_left(change), until=Moment(until))
        case ev.Paused():
            return phrase("clock.paused", time=clock.time_left(change))
        case ev.Resumed():
            return phrase("clock.resumed", time=clock.time_left(change))
        case ev.TimeAdded() if change.every(ev.HandForHand):
            return phrase("hand_for_hand.next", time=clock.time_left(change))
        case ev.TimeAdded() | ev.ClockSet():
            return clock.clock_set(change)
        case ev.StartPlanned():
            return clock.start_planned(event)
        case ev.SystemClockMoved():
            return phrase("clock.system_moved")
        case ev.StructureChanged():
            return clock.structure_changed(change.before.levels, event.levels)
        case ev.HandCounted():
            return phrase("hand.counted")
        case ev.GameChanged():
            return phrase("game.changed")
        case ev.HandForHand():
            return clock.hand_for_hand(event)
        case ev.DayEnded():
            return phrase("day.ends", day=change.after.day)
        case ev.Created():
            return phrase("created")
        case ev.Ended(how="bagged"):
            return phrase("bagged", count=len(change.after.playing))
        case ev.Merged() if change.before.carried:
            return phrase("merged.again")
        case ev.Merged():
            return phrase("merged", flights=list_of(each.name for each in event.carried.flights))
        case ev.Ended():
            return phrase("ended")
        case ev.Reopened():
            return phrase("reopened")
        case ev.Linked():
            return phrase("linked", event=event.link.name)
        case ev.Qualified():
            return phrase("final.standings")
        case ev.RoundBegan():
            return phrase("round.began", number=code(len(change.after.rounds) + 1), chips=event.stack)
        case ev.WinnerCorrected():
            return phrase("round.winner", name=change.name(event.entry), other=change.name(event.was))
        case ev.Recorded():
            return phrase("import.recorded")
        case ev.Renamed():
            return phrase("renamed", name=event.name)
        case ev.Announced():
            return settings.announced(event)
        case ev.SettingsChanged():
            if change.every(ev.TableLaidOut) and change.before.settings.seats == event.settings.seats:
                return tables.seating(change)
            return settings.changed(change)
        case ev.Seated() | ev.TableLaidOut():
            return tables.seating(change)
        case ev.BreakingOrderSet():
            return tables.breaking_order(event)
        case ev.ButtonPlaced():
            return tables.button_placed(change, event)
        case ev.HandRuled():
            return tables.hand_ruled(change, event)
        case ev.AskedToBuy():
            return phrase(f"asked.{event.kind or 'off'}", name=change.name(event.entry))
        case ev.PlayModeSet():
            return phrase(f"play_mode.{event.mode}", table=code(event.table))
        case ev.MovesDismissed():
            return phrase("moves_cleared")
        case _:
            assert_never(event)
