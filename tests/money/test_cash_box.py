"""Bounties, hand edits, deals and payments, where something is corrected afterwards."""

import pytest

from tourney.club.payout_tables import usual_shares
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions import payments
from tourney.floor.actions.prize_edits import fix_prize
from tourney.floor.figures import box_totals
from tourney.floor.figures.bounties import sealed_envelopes
from tourney.floor.figures.pool import prizes
from tourney.money.payouts import FixedPrize

FOUR = ("register Ana, Bo, Chen, Devi", "start")


def test_progressive_bounties_follow_a_correction(night):
    game = night(bounty=10, bounty_kind="progressive")
    game.do(*FOUR, "out Bo by Ana", "out Devi by Chen", "out Chen by Ana")
    assert game.bounties == {"Ana": 35, "Chen": 5}
    game.do("credit Devi to Ana")
    assert game.bounties == {"Ana": 40}


def test_a_rebuy_renews_a_bounty_only_if_it_buys_one(night):
    kept, renewed = night(bounty=10, rebuy__price=20), night(bounty=10, rebuy__price=20, rebuy__bounty=10)
    for game in (kept, renewed):
        game.do(*FOUR, "rebuy Bo by Ana", "out Bo by Chen")
    assert kept.bounties == {"Chen": 10}
    assert renewed.bounties == {"Ana": 10, "Chen": 10}


def test_each_mystery_envelope_is_drawn_once_and_a_reinstated_one_goes_back(night):
    game = night(bounty=10, bounty_kind="mystery", envelopes="25, 8, 5, 2")
    game.do(*FOUR, "out Bo by Ana", "reinstate Bo")
    assert sealed_envelopes(game.state) == [2500, 800, 500, 200]
    game.do("out Bo by Chen", "out Chen by Devi", "out Devi by Ana")
    drawn = {game.bounties["Chen"], game.bounties["Devi"]}
    assert len(drawn) == 2 and drawn < {25, 8, 5, 2}
    assert sum(game.bounties.values()) == 40


def test_envelopes_that_are_made_hold_all_the_money_and_none_is_empty(night):
    game = night(bounty=10, bounty_kind="mystery")
    game.do(*FOUR)
    assert sealed_envelopes(game.state) == [1500, 1000, 800, 700]


def test_a_correction_that_lifts_an_outsider_into_a_deal_leaves_the_deal_whole(night):
    game = night(buy_in=25, payouts="40,30,20,10")
    game.do(*FOUR, "out Devi", "deal even keep 30", "out Chen", "swap Chen with Devi", "out Bo")
    assert game.prizes == {"Ana": 50, "Bo": 20, "Chen": 20, "Devi": 10}


def test_a_seat_is_handed_over_as_a_ticket_and_comes_back_as_one(night):
    game = night(payouts="seats 60")
    game.do(*FOUR, "out Devi", "out Chen", "out Bo", "pay Ana, Bo")
    assert box_totals.books(game.state).held == (("Cash", 6000), ("Tickets", -6000))
    game.do("swap Bo with Ana", "pay Ana, Bo")
    assert game.gaps == {}
    assert game.state.paid_out == {1: 2000, 2: 6000}


def test_someone_who_withdrew_after_being_paid_stays_on_the_books(night):
    game = night(bounty=10)
    game.do(*FOUR, "out Bo by Ana", "pay Ana")
    game.do("withdraw Ana", override="Registered by mistake")
    assert game.gaps == {"To take back": {"Ana": 10}}
    game.tournament.act(payments.pay_players, [1])
    assert game.gaps == {}


def test_unpaid_takes_each_payment_back_by_its_own_method(night):
    game = night(rebuy__price=20)
    game.do(*FOUR, "rebuy Ana", "collect Ana by card", "unpaid Ana", "unpaid Ana")
    assert box_totals.books(game.state).coming_in == (("Cash", 6000), ("Still owed", 4000))


def test_hand_edits(night):
    game = night(buy_in=75, payouts="50,30,20")
    game.do(*FOUR)

    def fix(place, dollars):
        game.tournament.act(fix_prize, FixedPrize(place, dollars and dollars * 100))
        return [prize.amount // 100 for prize in prizes(game.state)]

    assert fix(1, 200) == [200, 60, 40]
    assert fix(2, 70) == [200, 70, 30]
    refusals = {
        (3, 80): "2nd is set to .70, and prizes never rise",
        (3, 50): "at least .320, and the pool is .300",
        (3, 20): "leaves some of the .300 unpaid",
        (5, 1): "nobody finishes 5th",
    }
    for edit, reason in refusals.items():
        with pytest.raises(Refused, match=reason):
            fix(*edit)
    assert fix(1, None) == [165, 70, 65]


def test_locked_prizes_keep_their_places_and_an_edit_needs_a_reason(night):
    game = night()
    game.do(*FOUR, "register Eli", "payouts lock", "register Fay, Gus, Hal, Ivy, Jo")
    assert [prize.amount for prize in prizes(game.state)] == [13000, 7000]
    with pytest.raises(NeedsOverride, match="locked"):
        game.tournament.act(fix_prize, FixedPrize(2, 5000))
    game.tournament.perform(lambda state, ctx: fix_prize(state, ctx, FixedPrize(2, 5000)), "Agreed by all")
    assert [prize.amount for prize in game.state.settings.payouts.locked] == [15000, 5000]


@pytest.mark.parametrize("places", [1, 3, 11, 27, 100, 101, 5000])
def test_any_number_of_places_has_usual_shares(places):
    shares = usual_shares(places)
    assert (len(shares), sum(shares)) == (places, 1_000_000)
    assert list(shares) == sorted(shares, reverse=True) and shares[-1] > 0
