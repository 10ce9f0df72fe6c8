"""Which way a refund goes, where the payment is not simply the price at the sale."""

from tests.night import Night
from tourney.floor.figures import ledger


def held_after(tmp_path, *lines):
    night = Night(tmp_path / "club.tourney")
    with night.club:
        night.begin("register Ana, Bo", currency="USD", rebuy__price=15, addon__price=10)
        for line in lines:
            night.wait(minutes=1)
            night.do(line)
        return dict(ledger.books(night.state).held)


def test_a_repriced_rebuy_goes_back_the_way_it_was_paid(tmp_path):
    lines = "rebuy Ana paid by card", "addon Ana", "set rebuy.price=12", "reprice", "refund Ana rebuy"
    assert held_after(tmp_path, *lines) == {"Cash": 5000}


def test_a_rebuy_that_was_collected_later_goes_back_as_the_latest_payment_came(tmp_path):
    assert held_after(tmp_path, "rebuy Ana", "collect Ana by card", "refund Ana rebuy") == {"Cash": 4000}
