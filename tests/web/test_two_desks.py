"""A director on a phone and a volunteer at the door: their slips, and the sums that each needs."""

import pytest
from msgspec.structs import replace

from tests.web.test_desks import SIX, TWELVE, done, player
from tourney.club.presets import for_another_night
from tourney.club.questions.asking import question_about
from tourney.club.questions.pending import tried_out
from tourney.floor.actions import purchases, settings_actions
from tourney.floor.figures.box_totals import books
from tourney.floor.figures.pool import prizes

CASH = {"paid": "cash"}


def test_a_sale_that_another_desk_has_just_made_is_asked_about(serve):
    served = serve(*SIX, rebuy__price=10)
    phone, door, sale = served.phone(), served.door(), {"entry": served.entry("Ana"), "answers": CASH}
    done(phone.tap("rebuy", **sale))
    done(phone.tap("rebuy", **sale))
    assert "director's phone" in door.tap("rebuy", **sale).json["question"]["text"]
    done(door.tap("rebuy", "same", **sale))
    assert served.status["rebuys"] == 2
    done(door.tap("rebuy", "another", **sale))

    def asked_in_the_window():
        def step(state, ctx):
            return purchases.sell(state, ctx, "rebuy", sale["entry"], "cash")

        return question_about(tried_out(served.night.tournament, step, None))

    assert served.on_club(asked_in_the_window).key == "sold-twice"
    served.night.wait(minutes=4)
    done(door.tap("rebuy", **sale))
    assert served.status["rebuys"] == 4


@pytest.mark.parametrize(("entry", "owes", "cash"), [("paid", "0.00", 4000), ("owes", "20.00", 2000)])
def test_a_purchase_entered_by_mistake_takes_its_whole_payment_with_it(serve, entry, owes, cash):
    served = serve("register Bo", f"register Ana {entry}", "start", "rebuy Ana paid", rebuy__price=10)
    phone, ana = served.phone(), served.entry("Ana")
    form = phone.look("form", do="refund", entry=ana).json
    assert form["confirm"]["label"] == "Take a purchase back"
    assert form["fields"][0]["options"] == [["rebuy", "Rebuy"]]
    said = done(phone.tap("refund", "mistake", entry=ana, answers={"choice": "rebuy"}))
    assert said == "Ana's rebuy taken back; $10 taken off what Ana paid"
    assert (player(served, "Ana")["owes"], books(served.night.state).cash) == (owes, cash)


@pytest.mark.parametrize("since", [(), ("register Dee",)])
def test_the_door_takes_back_its_own_last_check_in_and_no_more(serve, since):
    served = serve("rsvp Mike Smith, Mike Stone, Bo")
    door = served.door()
    for name, paid in (("Bo", "card"), ("Mike Smith", "cash")):
        done(door.tap("register", answers={"name": name, "paid": paid}))
    served.night.wait(minutes=1)
    for line in since:
        served.do(line)
    assert "Mike Smith" in door.page()["undo"]
    assert served.door("Eve").tap("take-back").status == 409
    assert "Mike Smith" in done(door.tap("take-back"))
    page = door.page()
    assert [each["name"] for each in page["expected"]] == ["Mike Smith", "Mike Stone"]
    assert (page["undo"], page["takings"]) == (None, "Taken here: Card $20")
    assert door.tap("take-back").status == 409
    assert served.status["entries"] == 1 + len(since)


def test_the_door_takes_back_a_sale_unless_that_player_has_done_more(serve):
    served = serve(*SIX, rebuy__price=10)
    door = served.door()
    served.night.wait(minutes=1)
    for name, status in (("Ana", 200), ("Bo", 409)):
        done(door.tap("rebuy", entry=served.entry(name), answers=CASH))
        served.do("out Fay" if status == 200 else "out Bo")
        assert door.tap("take-back").status == status
    assert (served.status["rebuys"], served.status["players_left"]) == (1, 4)
    assert door.page()["takings"] == "Taken here: Cash $10"


def test_the_bubble_gets_a_prize_for_tonight_only(serve):
    served = serve(*SIX, "payouts 60,40")
    phone, answers = served.phone(), {"n": "3", "amount": "20"}
    assert phone.look("prizes").json["others"][0]["do"] == "set-prize"
    assert phone.look("form", do="set-prize").json["fields"][0]["options"][-1] == ["3", "3rd (the bubble)"]
    assert phone.look("preview", do="set-prize", answers=answers).json["detail"] == "Prizes: $60, $40 and $20"
    done(phone.tap("set-prize", answers=answers))
    assert [each.amount for each in prizes(served.night.state)] == [6000, 4000, 2000]
    assert not for_another_night(served.night.tournament.planned).settings.payouts.fixed


def test_only_money_back_from_before_the_start_is_kept_for_the_next_night(night):
    def give_back(amount):
        settings = night.state.settings
        plan = replace(settings.payouts, bubble=amount)
        night.tournament.act(settings_actions.change_settings, replace(settings, payouts=plan))

    night.begin("register Ana, Bo, Chen, Dee")
    give_back(1000)
    assert night.tournament.planned.settings.payouts.bubble == 1000
    night.do("start")
    give_back(1500)
    assert night.tournament.planned.settings.payouts.bubble == 1000


def test_new_seats_come_before_a_debt_and_are_all_listed(serve):
    served = serve(f"{TWELVE} owes", "start", *(f"out Player {letter}" for letter in "ABC"), "balance")
    moves, debt = served.phone().page()["notices"]
    assert (moves["key"], debt["key"]) == ("moves", "collect")
    assert len(moves["detail"].splitlines()) == len(served.night.state.moves) > 4


def test_the_count_shows_the_float_and_what_to_expect(serve):
    form = serve(*SIX, "count box 220 float 100").phone().look("form", do="count").json
    assert "$220" in form["detail"] and form["fields"][1]["value"] == "100"


def test_after_a_deal_all_are_listed_by_place_and_a_debtor_need_not_be_settled(serve):
    chips = "chips Ana 30000, Bo 5000, Chen 15000"
    served = serve("register Ana, Bo, Chen, Dee", "register Ed owes", "start", "payouts 50,30,20")
    served.do("out Ed", "out Dee", chips, "deal icm")
    phone = served.phone()
    page, form = phone.page(), phone.look("form", do="settle").json
    assert [each["name"] for each in page["players"]] == ["Ana", "Chen", "Bo", "Dee", "Ed"]
    assert page["left"] == "5 entries"
    assert ["To collect", "Ed $20"] in form["lines"]
    done(phone.tap("pay", answers={**form["others"][0]["answers"], "method": "transfer"}))
    assert [each["key"] for each in phone.page()["notices"]] == ["collect"]
