"""A deal that the director's phone shows to the room."""

from tests.web.test_desks import done
from tourney.views.public_view import public_view


def test_the_phone_shows_a_deal_without_agreeing_it(serve):
    served = serve("register Ana, Bo, Chen", "start", "out Chen", payouts="60,40", buy_in=20)
    phone, ana, bo = served.phone(), served.entry("Ana"), served.entry("Bo")

    def on_tv():
        view = served.on_club(lambda: public_view(served.night.tournament))
        return view.deal_proposed, view.deal

    (show,) = phone.look("form", do="deal-by-chips").json["others"]
    answers = {"choice": "icm", f"chips.{ana}": "22,500", f"chips.{bo}": "7,500"}
    assert phone.tap(show["do"], answers={"choice": "icm"}).status != 200
    done(phone.tap(show["do"], answers=answers))
    assert on_tv() == (True, (("Ana", "$33"), ("Bo", "$27")))
    assert served.night.state.deal is None
    assert "hide-deal" in phone.look("menu").text
    done(phone.tap("hide-deal"))
    assert on_tv() == (False, ())
