"""Which way a refund goes, where the payment is not simply the price at the sale."""

from tests.night import Night
from tourney.club import roster_edits
from tourney.floor.figures import box_totals


def held_after(tmp_path, *lines):
    night = Night(tmp_path / "club.tourney")
    with night.club:
        night.begin("register Ana, Bo", currency="USD", rebuy__price=15, addon__price=10)
        for line in lines:
            night.wait(minutes=1)
            night.do(line)
        return dict(box_totals.books(night.state).held)


def test_a_repriced_rebuy_goes_back_the_way_it_was_paid(tmp_path):
    lines = "rebuy Ana paid by card", "addon Ana", "set rebuy.price=12", "reprice", "refund Ana rebuy"
    assert held_after(tmp_path, *lines) == {"Cash": 5000}


def test_a_rebuy_that_was_collected_later_goes_back_as_the_latest_payment_came(tmp_path):
    assert held_after(tmp_path, "rebuy Ana", "collect Ana by card", "refund Ana rebuy") == {"Cash": 4000}


def test_what_one_of_a_merged_pair_overpaid_covers_the_debt_of_the_other(night):
    game = night(currency="USD", buy_in=20)
    game.do("register Kate, Bo", "register Katie owes", "start", "out Kate", "out Katie")
    game.do("set buy_in=10", "reprice")
    club = game.tournament.club
    roster_edits.merge(club, *club.roster.called("Katie"), *club.roster.called("Kate"), "One woman")
    game.do("pay Kate")
    lines = [line for line in game.tournament.status()["players"] if line["name"] == "Kate"]
    assert [line["owes"] for line in lines] == ["0.00", "0.00"]
    assert box_totals.books(game.state).held == (("Cash", 4000),)
