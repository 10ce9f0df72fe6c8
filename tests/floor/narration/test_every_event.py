"""Every kind of event has a line of its own, and the state knows how to take it."""

import re
from datetime import date
from typing import get_args

import pytest
from msgspec.structs import asdict, replace

from tests.floor.floor import Floor
from tests.night import SEVEN_PM, levels
from tourney.floor.actions import eliminations
from tourney.floor.model import events as ev
from tourney.floor.model.apply import apply_all
from tourney.floor.model.box_records import BoxCount, DebtPayment, Dues, Expense
from tourney.floor.model.carried import Carried, Flight
from tourney.floor.model.link import Link
from tourney.floor.model.past_record import PastRecord
from tourney.floor.model.penalty import Penalty
from tourney.floor.model.records import Bust, Deal, Dealt, Payment, Positions, Purchase, Seat, TableLayout
from tourney.floor.model.settings import Final, Offer, Price, Settings
from tourney.floor.narration import tell, with_names
from tourney.floor.narration.settings import setting
from tourney.floor.phrases.wording import worded

SETTINGS = Settings("USD", 2000, 100)
DUES = Dues(1, 3000, 0, "cash", date(2027, 1, 31))
LINES = [
    (ev.Created("Friday", SETTINGS, levels()), "Tournament made"),
    (ev.Ended("deal"), "Play is over"),
    (ev.Ended("bagged"), "3 players bagged up"),
    (ev.TicketHandedOn(1, 9), "P1's ticket handed on to P9"),
    (ev.TicketRefunded(1), "P1's ticket refunded"),
    (ev.Reopened(), "Play goes on"),
    (ev.Merged(Carried(Link("flight", "Main"), (Flight("uid", "1A"),))), "Merged 1A"),
    (ev.Linked(Link("satellite", "Main", "uid"), Link("satellite", "Main")), "Leads to Main"),
    (ev.Qualified(1, 1, 12_000), "Took the season's standings"),
    (ev.RoundBegan({1: 1}, 5000, 0), "Round 2 begins at level 1, with 5,000 chips each"),
    (ev.WinnerCorrected(0, 1, 2), "P2 won that table, not P1"),
    (ev.Recorded(PastRecord()), "Results entered afterwards"),
    (ev.Renamed("Saturday"), "Renamed to Saturday"),
    (ev.SettingsChanged(replace(SETTINGS, fee=500, friendly=True)), "Changed fee to $5 and friendly to yes"),
    (ev.StructureChanged((replace(levels()[0], id=99),)), "Structure changed: 1 level"),
    (ev.StartPlanned(None), "Countdown called off"),
    (ev.Started(), "Clock started"),
    (ev.Paused(), "Paused at 20:00"),
    (ev.Resumed(), "Resumed at 20:00"),
    (ev.ClockSet(0, 60_000), "Clock set to 1:00"),
    (ev.TimeAdded(-60_000), "Clock set to 19:00"),
    (ev.SystemClockMoved(1), "The computer's time was changed; the level keeps its length"),
    (ev.Entered(9, 9), "P9 registered · P9 on the waiting list"),
    (ev.Replied(9), "Expected: P9"),
    (ev.SaidHere(9), "P9 is at the door"),
    (ev.Replaced(1, 9), "P1's entry is now P9's"),
    (ev.Withdrew(1), "P1 withdrew"),
    (ev.Bought(Purchase(9, "rebuy", 1, Price(2000), 100, 0)), "P1 rebought, $20 owed"),
    (ev.Repriced((Purchase(1, "entry", 1, Price(3000), 10_000, 0),)), "1 purchase repriced"),
    (ev.Refunded(1), "P1's entry taken back"),
    (ev.Paid(Payment(1, 500, 0, "card")), "P1 paid $5, card"),
    (ev.PaidLater(1, 500), "P1 paid $5 on a later night"),
    (ev.OldDebtPaid(DebtPayment(1, 500, 0, "card", "uid")), "P1 paid an old debt of $5, card"),
    (ev.DuesPaid(DUES), "P1 paid $30 in dues, cash; member until 2027-01-31"),
    (ev.DuesReturned(DUES), "P1 got $30 in dues back, cash"),
    (ev.ExpenseSet(Expense(1, 4000, 0, "Pizza")), "$40 spent on Pizza, cash"),
    (ev.BoxCounted(BoxCount(0, 8100, 8000)), "Box counted: $81, $1 over"),
    (ev.Marked(1, penalty_hands=2, penalty=Penalty(2, "Rude")), "P1 misses 2 hands: Rude"),
    (ev.Busted((Bust(2, 1, 2, 0, by=(2,)),)), "P1 out 3rd, by P2"),
    (ev.BustsCorrected((Bust(1, 4, 1, 0, by=(2,)),)), "P4 was knocked out by P2"),
    (ev.Reinstated(4), "P4 reinstated"),
    (ev.Counted({1: 5000}), "Counted P1 5,000"),
    (ev.ColouredUp((25, 1000), 75), "Coloured up the 25s and 1,000s, +75 chips"),
    (ev.DealMade(Deal("count", {1: 3, 2: 2, 3: 1}, {})), "Ended on chip count; P1 first"),
    (ev.TableLaidOut(TableLayout(1001, 9)), "Table 1001 opened"),
    (ev.BreakingOrderSet((1, 0)), "Breaking order: 1 and the rest"),
    (ev.Seated({1: Seat(1, 7)}, chosen=True), "Moved P1 to seat 7"),
    (ev.ButtonPlaced(1, 2), "Button at seat 2"),
    (ev.MovesDismissed(), "Everyone has taken their new seat"),
    (ev.PlayModeSet(1, "dealt"), "Table 1 is dealt by the app"),
    (ev.HandDealt(1, Dealt(1000, Positions(1, 2, 3), {})), "Hand 1000 dealt at table 1"),
    (ev.HandPlayed(1, Positions(1, 2, 3), {1: 1500, 2: -1500}, number=1), "Hand 1 at table 1: P1 +1,500"),
    (ev.HandCounted(), "Hand counted"),
    (ev.GameChanged(), "Game changed"),
    (ev.HandForHand(True), "Hand-for-hand"),
    (ev.HandRuled(1, 3), "Hand 3 called off at table 1"),
    (ev.HandRuled(1, 3, 1), "P1 is folded in hand 3 at table 1"),
    (ev.AskedToBuy(1, "rebuy"), "P1 asks for a rebuy"),
    (ev.ClockCalled(1, SEVEN_PM), "Clock called on P1"),
    (ev.DayEnded(3), "Day 1 ends · 3 more hands"),
    (ev.Announced("{Pizza}"), "Announced: {Pizza}"),
]
# Other settings are called by the words of their keys.
SETTING_NAMES = {
    "round_to_nearest": "round",
    "draw_most": "most cards drawn",
    "games_change": "when the game changes",
}


class Unknown:
    pass


@pytest.fixture
def state():
    floor = Floor.seated(4)
    floor.act(eliminations.eliminate, [eliminations.Loser(4)])
    apply_all(floor.state, [ev.DuesPaid(DUES)], 0)
    return floor.state


def test_no_kind_of_event_is_left_out():
    defined = {kind for kind in vars(ev).values() if isinstance(kind, type) and ev._Event in kind.__bases__}
    assert {type(event) for event, _line in LINES} == set(get_args(ev.Event)) == defined


@pytest.mark.parametrize(("event", "line"), LINES, ids=[type(event).__name__ for event, _line in LINES])
def test_an_event_alone_has_its_own_line(state, event, line):
    after = state.copy()
    apply_all(after, [event], 0)
    told = tell([event], state, after, 0)
    assert with_names(" · ".join(part for part in told if part), after) == line


def test_an_unknown_event_is_neither_told_as_another_nor_passed_over(state):
    with pytest.raises(AssertionError):
        tell([Unknown()], state, state, 0)
    with pytest.raises(AssertionError):
        apply_all(state, [Unknown()], 0)


@pytest.mark.parametrize("name", [name for name in Settings.__struct_fields__ if name != "preset"])
def test_every_setting_has_words(state, name):
    values = [asdict(SETTINGS)[name]]
    match values[0]:
        case None if name == "link":
            values = [None, Link("satellite", "Main")]
        case None if name == "final":
            values = [Final(8)]
        case "level" if name == "games_change":
            values = ["level", "round", 8]
        case bool():
            values = [True, False]
        case Offer():
            values = [Offer(on=True), Offer()]
        case None:
            values = [None, 8]
        case "":
            values = ["", "Spring"]
    lines = {worded(setting(name, value), state) for value in values}
    assert len(lines) == len(values)
    named = SETTING_NAMES.get(name, ".*".join(name.split("_")))
    assert all(re.search(named, line.replace("-", "")) for line in lines)
