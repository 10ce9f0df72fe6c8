import pytest

from tourney.errors import Refused


@pytest.fixture
def friday(night):
    game = night.club.new("Friday", settings={"buy_in": 20, "rebuy.price": 20, "addon.price": 10})
    game.do("register Zé, Bo, Johnny Cash, Di owes")
    game.do("start")
    return game


@pytest.mark.parametrize(
    ("line", "method"),
    [
        ("rebuy ze pix", "transfer"),
        ("rebuy ze card", "card"),
        ("rebuy ze by card", "card"),
        ("rebuy ze by Bo with Venmo", "transfer"),
        ("rebuy ze paid via bank transfer", "transfer"),
        ("rebuy ze in cash", "cash"),
        ("recompra ze no cartão", "card"),
        ("addon ze, bo pix", "transfer"),
        ("collect Di with PayPal", "transfer"),
        ("inscrever Mia pix", "transfer"),
        ("register Mia by card", "card"),
    ],
)
def test_a_line_may_end_in_the_way_to_pay_alone(friday, line, method):
    before = len(friday.state.payments)
    friday.do(line, "the add-on is early")
    assert {payment.method for payment in friday.state.payments[before:]} == {method}
    assert set(map(friday.state.player_name, friday.state.latest)) <= {"Zé", "Bo", "Johnny Cash", "Di", "Mia"}


@pytest.mark.parametrize("line", ["rebuy ze", "rebuy johnny cash", "rebuy cash", "rebuy ze by cash"])
def test_a_bare_rebuy_is_owed_and_a_name_stays_a_name(friday, line):
    before = friday.state.payments
    friday.do(line)
    assert friday.status()["rebuys"] == 1 and friday.state.payments == before


@pytest.mark.parametrize(
    ("line", "name"),
    [("ze pix agora", "ze pix agora"), ("ze no cartão hoje", "no cartão hoje"), ("zz pix", "zz")],
)
def test_a_refusal_quotes_what_was_typed(friday, line, name):
    with pytest.raises(Refused, match=f'called "{name}"'):
        friday.do(f"rebuy {line}")
