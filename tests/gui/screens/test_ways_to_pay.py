import pytest

from tourney.club.actions.players import REBUY
from tourney.floor.actions import requests
from tourney.floor.figures import box_totals, ways_to_pay
from tourney.gui.screens.desk import registering
from tourney.gui.shell import rebuys
from tourney.gui.shell.declared import DeclaredActions


@pytest.fixture
def night(app, club):
    """Two of the three paid by transfer."""
    tournament = club.new("Friday", settings={"buy_in": 20, "rebuy.price": 30, "payouts": "100"})
    for command in ("register Ana, Bo paid by transfer", "register Chen", "start"):
        tournament.do(command)
    app.open_at_desk(tournament)
    return tournament


def test_the_usual_way_is_that_of_most_entries_and_cash_on_a_tie(club):
    night = club.new("Friday", settings={"buy_in": 20, "rebuy.price": 20})
    assert ways_to_pay.usual_method(night.state) == "cash"
    for command, usual in [
        ("register Ana, Bo paid by ticket", "cash"),
        ("register Chen paid by transfer", "transfer"),
        ("start", "transfer"),
        ("rebuy Chen paid", "transfer"),
        ("register Devi paid by card", "cash"),
        ("unpaid Devi", "transfer"),
    ]:
        night.do(command)
        assert ways_to_pay.usual_method(night.state) == usual, command


def test_a_rebuy_and_a_latecomer_start_from_the_usual_way(night, app, club, user):
    club.set_pref(rebuys.PREF, "")
    DeclaredActions(app, {}).run(REBUY, [2])
    user.settle()
    user.click("Yes, by transfer at once")
    assert night.state.payments[-1].method == "transfer" and rebuys.remembered(club) == "transfer"
    registering.register(app)
    user.settle()
    assert "Paid by transfer" in user.text
    user.type("Devi\n")
    assert len(night.state.entries) == 4 and night.state.payments[-1].method == "transfer"
    app.do("register Eli")
    assert night.state.payments[-1].method == "cash"


def test_the_totals_match_the_bank_after_a_payout_less_a_debt(night, app, user):
    for command in ("rebuy Ana", "out Chen", "out Bo"):
        app.do(command)
    app.show("money", "winnings")
    user.settle()
    assert "By transfer" in user.text
    user.click("Mark as paid")
    books = box_totals.books(night.state)
    assert books.coming_in == (("Cash", 2000), ("Transfer", 4000), ("Taken from prizes", 3000))
    assert books.held == (("Cash", 2000), ("Transfer", -2000))
    app.show("money", "cash_box")
    user.settle()
    for part in ("By transfer", "Taken from prizes", "more went out that way than came in"):
        assert part in user.text


def test_a_typed_line_is_paid_as_its_button_would_have_it(night, app, club, user):
    def paid():
        payment = night.state.payments[-1]
        return night.state.player_name(payment.player), payment.method

    club.set_pref(rebuys.PREF, "")
    user.type("frebuy bo\n")
    assert night.status()["rebuys"] == 0
    user.click("Yes, by transfer at once")
    assert paid() == ("Bo", "transfer") and app.screen.find.line.get() == ""
    find = app.screen.find
    find.ask_for_name()
    user.type("chen rebuy\n")
    user.click("Paid in cash")  # they entered in two ways, so each rebuy asks
    assert paid() == ("Chen", "cash")
    for line, expected in [
        ("ana rebuy card", ("Ana", "card")),
        ("bo rebuy pix", ("Bo", "transfer")),
        ("Devi", ("Devi", "transfer")),
        ("rebuy ana owes", ("Devi", "transfer")),
    ]:
        find.ask_for_name()
        user.type(f"{line}\n")
        assert paid() == expected, line
    user.type("ana paid\n")
    user.click("Paid by card")
    assert paid() == ("Ana", "card")
    night.act(requests.ask_to_buy, 3, "rebuy")
    app.changed()
    app.banners.accept_first()
    user.click("Paid by transfer")
    assert paid() == ("Chen", "transfer")
    find.ask_for_name()
    user.type("bo rebuy pix agora\n")
    assert '"bo pix agora"' in user.toast
