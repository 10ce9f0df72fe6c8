import pytest

from tourney.club.actions.players import REBUY
from tourney.gui.shell import rebuys
from tourney.gui.shell.declared import DeclaredActions


@pytest.fixture
def rebuy(app, club, user):
    """Sells Bo a rebuy as any of the window's buttons does, in a club that has never been asked."""
    club.set_pref(rebuys.PREF, "")
    night = club.new("Friday", settings={"buy_in": 20, "rebuy.price": 20})
    night.do("register Ana, Bo")
    night.do("start")
    app.open_at_desk(night)

    def sell():
        DeclaredActions(app, {}).run(REBUY, [2])
        user.settle()

    return sell


@pytest.mark.parametrize(("answer", "said"), [("Yes", "$20 cash"), ("No, they", "$20 owed")])
def test_it_is_asked_once(rebuy, user, app, answer, said):
    rebuy()
    assert "Do players pay for a rebuy straight away?" in user.text
    user.click(answer)
    assert user.toast == f"Bo rebought, {said}"
    rebuy()
    assert not app.panels and user.toast == f"Bo rebought, {said}"
    assert app.tournament.state.entries[2].rebuys == 2
    assert app.do("rebuy Bo") == "Bo rebought, $20 owed"


def test_cancelling_sells_nothing_and_remembers_nothing(rebuy, user, app, club):
    rebuy()
    user.press("Esc")
    assert app.tournament.state.entries[2].rebuys == 0 and not rebuys.remembered(club)


def test_the_answer_is_changed_in_settings_or_at_the_cash_box(rebuy, user, app):
    app.show("settings", "club")
    user.fill(str(rebuys.QUESTION), "Yes")
    rebuy()
    assert user.toast == "Bo rebought, $20 cash"
    app.show("money", "cash_box")
    user.click("More")
    user.choose("How rebuys are paid…")
    user.fill("From now on", "No")
    user.click("Save")
    rebuy()
    assert user.toast == "Bo rebought, $20 owed"


def test_each_rebuy_asks_how_when_players_entered_in_several_ways(rebuy, user, app, club):
    app.do("register Chen, Devi, Eli paid transfer")
    rebuy()
    assert "Yes, they pay cash" in user.text
    user.click("Yes, by transfer")
    for answer, said in (("Paid in cash", "$20 cash"), ("Owes it", "$20 owed")):
        rebuy()
        user.click(answer)
        assert user.toast == f"Bo rebought, {said}"
    assert rebuys.remembered(club) == "transfer"


@pytest.mark.parametrize(("answer", "said"), [("Paid in cash", "$20 cash"), ("Owes it", "$20 owed")])
def test_a_late_rebuy_is_allowed_as_it_was_answered(rebuy, user, app, club, answer, said):
    club.set_pref(rebuys.PREF, "transfer")
    app.do("register Chen, Devi, Eli paid transfer")
    app.do("level 9")
    rebuy()
    assert "$20 from Bo" in user.text
    user.click(answer)
    user.click("Allow it")
    assert user.toast.startswith(f"Bo rebought, {said}")


@pytest.mark.parametrize(
    ("answer", "places"), [("Add it, and keep the places", {"Bo": 5, "Chen": 4}), ("Play on", {"Chen": 5})]
)
def test_a_late_rebuy_for_someone_long_out_may_have_been_forgotten(rebuy, user, app, club, answer, places):
    club.set_pref(rebuys.PREF, "cash")
    for line in ("register Chen, Devi, Eli", "set rebuy.until_level=1", "out Bo", "level 3", "out Chen"):
        app.do(line)
    user.select("Bo")
    user.press("R")
    user.click("Allow it")
    assert "Playing on brings Bo back in" in user.text
    user.click(answer)
    status = app.tournament.status()
    assert {each["name"]: each["place"] for each in status["players"] if each["place"]} == places
    assert (status["rebuys"], status["money"]["prize_pool"]) == (1, "120.00")
    assert status["chips_in_play"] == 6 * app.tournament.state.settings.stack
