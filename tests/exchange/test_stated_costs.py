import pytest

from tourney.exchange.results.reading import read_results
from tourney.exchange.results.stated_costs import prices_in
from tourney.formats.finding import Source


@pytest.mark.parametrize(
    ("title", "prices"),
    [
        ("Poker 12/25 results, $40 buy in", (40, None)),
        ("Buy-in: 20€, rebuys 10€", (20, 10)),
        ("buy-in $20 rebuy $10", (20, 10)),
        ("$20 buy-in, $10 rebuys", (20, 10)),
        ("$40+$5 buy-in", (None, None)),
        ("buy-in $40 + $5", (None, None)),
        ("Pot $400", (None, None)),
    ],
)
def test_prices_above_the_places(title, prices):
    assert prices_in([title]) == prices


@pytest.mark.parametrize(("prize", "rebuy_price"), [(120, 20), (90, None)])
def test_a_rebuy_cost_the_buy_in_if_the_prizes_then_add_up(prize, rebuy_price):
    text = f"Poker, $20 buy in\n1st Ana ${prize}\n2nd Bo (rebuy)\n3rd Cy (2 rebuys)"
    (night,) = read_results(Source(text)).nights
    read = [(each.name, each.buy_in, each.rebuys, each.rebuy_price) for each in night.finishers]
    assert read == [("Ana", 20, 0, rebuy_price), ("Bo", 20, 1, rebuy_price), ("Cy", 20, 2, rebuy_price)]


def test_a_column_of_rebuys_may_hold_their_cost():
    text = "Player,Finish,Buy-in,Rebuys,Total In\nAna,1,40,,40\nBo,2,40,40,80\nCy,3,40,80,120"
    (night,) = read_results(Source(text)).nights
    assert [each.rebuys or 0 for each in night.finishers] == [0, 1, 2]
