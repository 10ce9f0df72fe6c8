"""Expenses, dues, old debts, the count of the box, and naming the way to pay."""

import pytest

from tests.night import Night
from tourney.club import erasing
from tourney.errors import Refused
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.floor.actions import payments
from tourney.floor.figures import box_totals, ledger, settling
from tourney.floor.figures.handed_over import standing_payments
from tourney.views.money_words import miscount


@pytest.fixture
def club_night(tmp_path):
    night = Night(tmp_path / "club.tourney")
    yield night
    night.club.close()


def test_the_way_to_pay_is_named_once_there_is_more_than_cash(night):
    game = night(buy_in=20)
    assert game.do("register Ana") == "Ana registered, $20"
    assert game.do("register Bo paid by transfer") == "Bo registered, $20 by transfer"
    assert game.do("register Cy") == "Cy registered, $20 cash"
    assert game.do("withdraw Cy") == "Cy withdrew, refund $20 by cash"


def test_a_count_names_those_who_were_put_down_as_transfers(night):
    game = night(buy_in=29)
    game.do("register Ana", "register Bo paid by transfer", "register Cy, Di paid by transfer")
    assert game.do("count box 187 float 100 by Eve") == (
        "Box counted: $187, $58 over; float $100; counted by Eve; "
        "May have paid cash, not by card or transfer: Cy and Di"
    )
    count = game.state.box_count
    assert (count.counted, count.opening_float, count.difference, count.by) == (18700, 10000, 5800, "Eve")
    assert game.do("paid-by Cy cash") == "Cy paid $29 by cash, not transfer"
    assert game.do("paid-by Di cash", "count box 187") == "Box counted: $187, which is right; float $100"
    assert "Recorded as owing that much: Ed" in game.do("register Ed owes", "count box 216")


def test_the_box_holds_its_float_and_a_correction_explains_a_miscount(night):
    game = night(buy_in=20)
    game.do("register Ana, Bo", "count box 120 float 100")
    assert (box_totals.in_the_box(game.state)["cash"], miscount(game.state)) == (
        14000,
        "The box was $20 short",
    )
    game.do("paid-by Bo card")
    assert (box_totals.in_the_box(game.state)["cash"], miscount(game.state)) == (12000, "")


def test_a_payout_less_a_debt_is_corrected_by_what_changed_hands(night):
    game = night(buy_in=20, payouts="100")
    game.do("register Ana owes", "register Bo, Cy", "start", "out Bo", "out Cy", "pay Ana")
    payout = standing_payments(game.state)[-1]
    assert (
        game.tournament.act(payments.correct_method, payout, "transfer")
        == "Ana got $40 by transfer, not cash"
    )
    assert box_totals.books(game.state).held == (("Cash", 4000), ("Transfer", -4000))


def test_an_expense_comes_out_of_the_box_and_can_be_corrected(night):
    game = night(buy_in=20, fee=5)
    assert game.do("register Ana, Bo", "expense 40 for Pizza") == "$40 spent on Pizza, cash"
    assert game.do("expense 3 for Gift card") == "$3 spent on Gift card, cash"
    game.do("fix-expense 4 for pizza", "fix-expense 0", "expense 1 for Ice by card")
    books = box_totals.books(game.state)
    assert (books.cash, books.house, books.beside) == (4600, 500, (("Pizza", -400), ("Ice", -100)))
    for wrong in (
        "expense 40",
        "expense 0 for Air",
        "expense for Pizza",
        "fix-expense 1 for Beer",
        "count 5",
    ):
        with pytest.raises(Refused):
            game.do(wrong)


def test_an_old_debt_goes_into_tonights_box_and_undo_opens_it_again(club_night):
    night = club_night.begin("register Ana", "register Bo owes", "start", "out Bo", "pay Ana", buy_in=20)
    old = night.tournament
    night.wait(7 * 24 * 60)
    night.begin("register Cy, Bo", buy_in=20)
    assert [debt.amount for debt in night.tournament.old_debts(2)] == [2000]
    assert night.do("old-debt Bo amount 5", "old-debt Bo") == ["Bo paid an old debt of $15, cash"]
    assert (box_totals.books(night.state).cash, box_totals.books(old.state).cash) == (6000, -2000)
    assert settling.gaps(old.state) == () and night.tournament.old_debts(2) == []
    for refused in (
        lambda: night.do("old-debt Bo"),
        lambda: old.do("collect Bo"),
        lambda: old.do("unpaid Bo"),
    ):
        with pytest.raises(Refused, match="nothing"):
            refused()
    night.do("undo")
    assert ledger.owing(old.state) == {2: 1500}
    night.do("redo")
    with night.another_process() as other:
        assert ledger.owing(other.open(old.id).state) == {}


def test_erasing_and_a_tournament_file_cover_the_box(club_night, tmp_path):
    night = club_night.begin("register Anna, Boris", "dues Boris 30", "count box 70 by Anna")
    write_tournament(night.tournament, tmp_path / "night.tournament")
    other = Night(tmp_path / "other.tourney").begin("register Cy, Di, Ed")
    state = other.club.open(import_tournament(other.club, tmp_path / "night.tournament").tournament).state
    assert state.player_name(state.dues[0].player) == "Boris"
    other.club.close()
    erasing.erase(night.club, 1)
    assert night.state.box_count.by == "Former player 1"


def test_dues_extend_the_membership_and_undo_takes_that_back(club_night):
    night = club_night.begin("register Ana", buy_in=20)

    def until():
        with night.another_process() as other:
            return other.roster.people[1].member_until

    assert night.do("dues Ana 30") == ["Ana paid $30 in dues, cash; member until 2027-10-16"]
    night.do("dues Ana 15 for 6 months by card")
    assert until() == "2028-04-16" and box_totals.books(night.state).held == (("Cash", 5000), ("Card", 1500))
    night.do("undo")
    assert until() == "2027-10-16"
    night.do("dues Ana off")
    assert until() == "" and box_totals.books(night.state).cash == 2000
