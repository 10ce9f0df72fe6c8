import pytest

from tourney.money.payouts import PERCENT, PayoutPlan, prize_list


@pytest.mark.parametrize(
    ("buy_in", "unit", "down", "nearest"),
    [
        (40, 5, [165, 95, 60], [160, 95, 65]),
        (90, 5, [365, 215, 140], [360, 215, 145]),
        (5.5, 1, [23, 13, 8], [22, 13, 9]),
    ],
)
def test_percentages_round_down_unless_told_otherwise(night, buy_in, unit, down, nearest):
    game = night.club.new("Friday", settings={"buy_in": buy_in, "round_to": unit, "payouts": "50,30,20"})
    game.do("register A, B, C, D, E, F, G, H")
    assert list(map(float, game.status()["prizes"])) == down
    assert game.do("set round_to_nearest=yes") == "Changed prizes to round to the nearest"
    assert list(map(float, game.status()["prizes"])) == nearest


def test_the_other_places_round_to_the_nearest_around_a_bubble():
    plan = PayoutPlan(shares=(50 * PERCENT, 30 * PERCENT, 20 * PERCENT), bubble=50)
    prizes = prize_list(plan, pool=680, entries=10, players=10, round_to=5, to_nearest=True)
    assert [prize.amount for prize in prizes] == [315, 190, 125, 50]
