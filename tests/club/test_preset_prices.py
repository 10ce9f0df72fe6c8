"""A preset's prices follow the buy-in, by every way in."""

import pytest

from tourney.club.calendar import Calendar
from tourney.club.recurring_events import RecurringEvent
from tourney.club.setting_keys import as_keys

DONG = {"currency": "VND", "buy_in": "500,000"}
OURS = """
buy_in = 20
fee = 2
bounty = 2.5
envelopes = "10, 5 x2"
guarantee = 300
deduction.Dealers = 1
rebuy = { price = 15, bounty = 5 }
reentry = { price = 30, fee = 1 }
"""


def shown(tournament, *keys):
    texts = as_keys(tournament.state.settings)
    return [texts[key] for key in keys]


def home_prices(tournament):
    settings = tournament.state.settings
    return settings.price("rebuy").total, settings.price("addon").total, settings.round_to


@pytest.fixture
def ours(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(OURS)
    return str(path)


def test_a_rebuy_in_dong_costs_the_buy_in_and_notes_pay_the_prizes(cli, night):
    cli("new", "Friday", "--preset", "home-rebuy", "--set", "buy_in=500,000", "--set", "currency=VND")
    cli("do", "register A, B, C, D, E, F, G", "start", "rebuy A", "addon B", "payouts 47,33,20")
    status = night.club.tournament().status()
    assert status["money"]["taken"] == "4250000"
    assert status["prizes"] == ["2000000", "1400000", "850000"]


@pytest.mark.parametrize(
    ("preset", "keys", "prices"),
    [
        ("home-rebuy", {}, (2000, 1000, 100)),
        ("home-rebuy", {"buy_in": 25}, (2500, 1250, 100)),
        ("home-rebuy", {"buy_in": 1}, (100, 50, 100)),
        ("home-rebuy", {"buy_in": 0}, (0, 0, 100)),
        ("home-rebuy", {"buy_in": 200}, (20000, 10000, 1000)),
        ("home-rebuy", {"currency": "JPY", "buy_in": 3000}, (3000, 1500, 100)),
        ("home-rebuy", {"currency": "KWD", "buy_in": 5}, (5000, 2500, 1000)),
        ("home-rebuy", {"addon.price": 10, "rebuy.price": 20, "round_to": 1, **DONG}, (20, 10, 1)),
        ("deep-stack", DONG, (500_000, 500_000, 50_000)),
        ("deep-stack", {"buy_in": 5}, (500, 500, 100)),
        (None, DONG, (500_000, 500_000, 10_000)),
        (None, {"buy_in": 1000}, (100_000, 100_000, 100)),
    ],
)
def test_rebuy_add_on_and_rounding(night, preset, keys, prices):
    assert home_prices(night.club.new("Friday", preset=preset, settings=keys)) == prices


def test_every_price_of_a_file_follows_but_not_the_guarantee(night, ours):
    made = night.club.new("Friday", preset=ours, settings={"buy_in": 40})
    assert shown(made, "fee", "bounty", "envelopes", "deduction.Dealers") == ["4", "5", "20, 10 x2", "2"]
    assert shown(made, "rebuy.price", "rebuy.bounty", "reentry.price", "reentry.fee") == [
        "30",
        "10",
        "60",
        "2",
    ]
    assert shown(made, "guarantee") == ["300"]


def test_a_later_buy_in_moves_only_what_was_never_typed(night, ours):
    night.club.new("Friday", preset=ours, settings={"fee": 2}).do("set envelopes=8, 4")
    with night.another_process() as club:
        friday = club.tournament()
        friday.do("set rebuy.price=15")
        for buy_in in ("7.33", "0", "40"):
            friday.do(f"set buy_in={buy_in}")
        assert shown(friday, "fee", "envelopes", "rebuy.price") == ["2", "8, 4", "15"]
        assert shown(friday, "bounty", "reentry.price") == ["5", "60"]


@pytest.mark.parametrize("preset", ["last", "Ours"])
def test_last_time_and_a_saved_preset_follow_too(night, preset):
    first = night.club.new("First", preset="home-rebuy", settings={"addon.price": 5})
    night.club.presets.save("Ours", first.setup)
    assert home_prices(night.club.new("Next", preset=preset, settings={"buy_in": 40})) == (4000, 1000, 100)


def test_a_saved_preset_goes_into_a_currency_without_cents(night, ours):
    night.club.presets.save("Ours", night.club.presets.get(ours, "USD"))
    made = night.club.new("Friday", preset="Ours", settings=DONG)
    assert shown(made, "bounty", "rebuy.price", "round_to", "guarantee") == [
        "62500",
        "375000",
        "10000",
        "300",
    ]


def test_the_calendar_keeps_the_prices_and_their_proportion(night):
    night.club.new("First", preset="home-rebuy", settings=DONG)
    calendar = Calendar(night.club)
    calendar.save(RecurringEvent("Friday", zone="UTC"))
    made = calendar.make(calendar.coming()[0])
    assert home_prices(made) == (500_000, 250_000, 10_000)
    made.do("set buy_in=200k")
    assert home_prices(made) == (200_000, 100_000, 10_000)
