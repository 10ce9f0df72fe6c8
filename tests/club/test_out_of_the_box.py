from functools import partial

import pytest
from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.questions.asking import question_about
from tourney.club.questions.pending import tried_out
from tourney.errors import Refused
from tourney.floor.actions import box, payments, prize_edits, settings_actions
from tourney.floor.figures import box_totals, ledger
from tourney.floor.figures.pool import pool
from tourney.money.payouts import FixedPrize, PayoutPlan
from tourney.web import director, menus, orders


@pytest.fixture
def night(tmp_path):
    club = Club(tmp_path / "club.tourney")
    night = club.new("Friday", settings={"buy_in": 50, "round_to": 5, "payouts": "70,30", "rebuy.price": 30})
    for line in ("register Ana, Bo, Chen, Devi", "paid-by Chen transfer", "paid-by Devi transfer", "start"):
        night.do(line)
    night.do("rebuy Ana owes")
    yield night
    club.close()


def change(night, **settings):
    new = replace(night.state.settings, **settings)
    night.perform(partial(settings_actions.change_settings, settings=new, reprice=True))


def finish(night):
    for name in ("Devi", "Chen", "Bo"):
        night.do(f"out {name}")


def test_the_prizes_bear_an_expense_through_refunds_and_new_prices(night):
    night.perform(partial(box.add_expense, amount=2000, text="Pizza", out_of_prizes=True))
    assert night.undoable() == "$20 spent on Pizza, cash; the prize pool is now $210"
    with pytest.raises(Refused, match="present prices"):
        night.do("reprice")
    night.do("refund Ana rebuy")
    assert pool(night.state).prize_pool == 18000
    night.do("withdraw Devi")
    assert pool(night.state).prize_pool == 13000
    change(night, buy_in=6000)
    assert (pool(night.state).prize_pool, pool(night.state).deductions) == (16000, {"Expenses": 2000})
    night.do("fix-expense 30")
    assert (pool(night.state).prize_pool, box_totals.books(night.state).house) == (15000, 0)
    night.do("fix-expense 0")
    assert (pool(night.state).prize_pool, pool(night.state).deductions) == (18000, {})


def test_the_prizes_cannot_pay_more_than_they_hold_or_break_the_guarantee(night):
    with pytest.raises(Refused, match="not put that much"):
        night.perform(partial(box.add_expense, amount=23001, text="Pizza", out_of_prizes=True))
    change(night, guarantee=22000)
    with pytest.raises(Refused, match="guarantee"):
        night.perform(partial(box.add_expense, amount=2000, text="Pizza", out_of_prizes=True))


@pytest.mark.parametrize("cash", [0, 1, 7000, 13000, 15000])
def test_a_debt_still_comes_off_a_prize_that_is_paid_two_ways(night, cash):
    finish(night)
    night.perform(lambda state, ctx: payments.rest_by_transfer(payments.settle_all(state, ctx, "cash"), cash))
    held = box_totals.held_by_method(night.state)
    assert (held["cash"], held["transfer"]) == (10000 - cash, cash - 10000)
    assert not ledger.unsettled(night.state)
    assert sum(account.from_prize for account in ledger.accounts(night.state).values()) == 3000


def test_a_short_box_asks_about_the_added_money(night):
    change(night, added=10000, round_to=100, payouts=PayoutPlan(shares=(2, 1)))
    finish(night)
    assert night.do("count box 200").endswith("That is the added money, which is not recorded as in the box")
    step = partial(payments.settle_with, player=night.state.entries[1].player)
    _house, sponsor, no = question_about(tried_out(night, step, None)).options
    assert no.outcome().options[0].label == "$100 in cash, $90 by transfer"
    said = night.perform(sponsor.outcome())
    assert said == "A sponsor put $100 in the box, cash; Ana got $190, cash"
    assert (box_totals.cash_in_box(night.state), box_totals.books(night.state).house) == (1000, 0)


def test_the_phone_takes_a_cost_splits_a_prize_and_hands_over_an_item(night):
    night.perform(partial(prize_edits.fix_prize, prize=FixedPrize(3, 0, "Mug")))
    finish(night)
    night.perform(orders.step_of(night, "expense", 0, {"amount": "30", "for": "Pizza", "out_of": "prizes"}))
    said = night.perform(orders.step_of(night, "pay-split", 1, {"amount": "70"}))
    assert said == "Ana got $70 by cash and $40 by transfer"
    sheet = menus.sheet(night, "director", menus.Look("accounts"))
    assert sheet.groups[-1].buttons[0].note == "Mug"
    [chen] = [each for each in director.page(night)["players"] if each["name"] == "Chen"]
    assert [button.label for button in chen["settle"]] == ["Hand over Mug"]
    assert night.perform(orders.step_of(night, "pay", chen["entry"], {})) == "Chen got Mug"
