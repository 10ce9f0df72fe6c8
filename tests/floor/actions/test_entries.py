import pytest

from tests.night import register
from tourney import NeedsOverride, Refused


def test_a_withdrawal_is_refunded_and_leaves_no_trace(night):
    night.begin(register("ABC"), "addon C", "draw", addon__price=10)
    assert night.do("withdraw C") == ["C withdrew, refund $30"]
    status = night.status
    assert (status["entries"], status["chips_in_play"], status["money"]["taken"]) == (2, 20000, "40.00")
    assert list(night.seats) == ["A", "B"]
    assert sum(payment.amount for payment in night.state.payments) == 4000


def test_paid_and_owed_are_apart_from_entered(night):
    night.begin(
        "register A", "register B owes", "register C paid by card", "start", "rebuy A", rebuy__price=20
    )
    assert night.column("owes") == {"A": "20.00", "B": "20.00", "C": "0.00"}
    night.do("collect A, B", "unpaid C")
    assert night.column("owes") == {"A": "0.00", "B": "0.00", "C": "20.00"}


def test_one_rebuy_through_level_4(night):
    night.begin(register("ABC"), "start", "rebuy A", rebuy__max=1, rebuy__until_level=4)
    with pytest.raises(NeedsOverride, match="limit of 1 rebuy"):
        night.do("rebuy A")
    night.wait(80)
    with pytest.raises(NeedsOverride, match="closed at the end of level 4"):
        night.do("rebuy B")
    assert night.status["money"]["prize_pool"] == "80.00"
    night.do("rebuy B", override="the hand began before the break")
    assert "began before the break" in night.tournament.history(1)[0].override


def test_add_ons_last_through_the_break_after_the_rebuys(night):
    night.begin(register("ABC"), "addon A", "start", addon__price=10, addon__chips=5000, rebuy__until_level=3)
    night.wait(89)
    night.do("addon B")
    with pytest.raises(NeedsOverride, match="limit of 1 add-on"):
        night.do("addon C, B")
    night.wait(1)
    with pytest.raises(NeedsOverride, match="break after level 4"):
        night.do("addon C")
    assert (night.status["addons"], night.status["chips_in_play"]) == (2, 40000)


def test_a_rebuy_after_a_bust_keeps_the_seat_and_gives_no_place(night):
    seats = night.begin(register("ABC"), "start", rebuy__price=20).seats
    night.do("out A by B", "rebuy A")
    assert (night.seats, night.places, night.status["entries"]) == (seats, {}, 3)
    assert night.column("knockouts")["B"] == 1


def test_a_rebuy_reopens_a_game_that_the_bust_ended(night):
    night.begin(register("AB"), "start", "out A", "rebuy A", rebuy__price=20)
    assert (night.status["state"], night.places) == ("running", {})
    assert not list(night.club.results())


def test_a_re_entry_is_a_new_entry_of_one_person(night):
    night.begin(register("ABCD"), "start", "out A", "out B", "reenter A", fee=2, bounty=5, reentry__max=1)
    assert (night.status["entries"], night.places, night.column("spent")["A"]) == (5, {"B": 4}, "54.00")
    night.do("out A")
    assert night.places == {"B": 4, "A": 3}
    with pytest.raises(NeedsOverride, match="limit of 1 re-entry"):
        night.do("reenter A")
    with pytest.raises(Refused, match="still in"):
        night.do("reenter C")


def test_a_late_entry_moves_the_places_and_goes_to_the_shortest_table(night):
    night.begin(register(12), "start", "out P1")
    short = next(table.number for table in night.state.open_tables if len(table.players) == 5)
    night.do("register Late")
    assert (night.places, night.seats["Late"][0]) == ({"P1": 13}, short)
    night.wait(80)
    with pytest.raises(NeedsOverride, match="Registration closed"):
        night.do("register Later")


def test_a_purchase_that_is_not_offered_needs_an_override(night):
    night.begin(register("AB"), "start")
    with pytest.raises(NeedsOverride, match="no rebuys"):
        night.do("rebuy A")


def test_a_wrong_price_can_be_put_right_afterwards(night):
    night.begin(register("AB"), "set buy_in=25", "register C")
    assert night.status["money"]["taken"] == "65.00"
    night.do("reprice")
    assert night.column("owes") == {"A": "5.00", "B": "5.00", "C": "0.00"}


def test_early_birds_get_their_chips(night):
    night.begin(register("AB"), "start", "register C", early_chips=500)
    assert night.status["chips_in_play"] == 31000


def test_170_in_fives(night):
    night.begin(register(17), buy_in=10, payouts="50,30,20", round_to=5)
    assert night.status["prizes"] == ["90.00", "50.00", "30.00"]


def test_counts_only_needs_no_names(night):
    night.begin(
        "register 12",
        "start",
        "rebuy 2",
        "addon 12",
        "out 9",
        counts_only="yes",
        rebuy__max=1,
        addon__price=5,
    )
    status = night.status
    assert (status["players_left"], status["money"]["prize_pool"], night.seats) == (3, "340.00", {})
    night.do("reinstate", "out 3")
    assert (night.status["state"], night.club.roster.people) == ("finished", {})


def test_a_withdrawal_takes_only_that_entrys_purchases_and_knockouts(night):
    night.begin(register("ABCDE"), "start", rebuy__price=20, reentry__max=1)
    night.do("out B by A", "out A by C", "reenter A", "rebuy A by D", "out E by A", "credit B to C")
    night.do("withdraw A", override="Entered by mistake")
    assert night.column("spent")["A"] == "20.00"
    assert night.column("knockouts") == {"A": 0, "B": 0, "C": 2, "D": 0, "E": 0}
    assert [night.state.name_of(bust.entry) for bust in night.state.busts] == ["B", "A", "E"]


def test_a_knockout_that_was_taken_back_does_not_hold_up_a_withdrawal(night):
    night.begin(register("ABCD"), "start", "out B by A", "out C by A", "reinstate B", "credit C to D")
    assert night.do("withdraw A") == ["A withdrew, refund $20"]
