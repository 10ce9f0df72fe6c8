"""A night for a good cause, run from the director's phone: its deal, its gifts and its bubble."""

from tests.web.test_desks import done
from tourney.floor.figures import box_totals, ledger
from tourney.floor.figures.pool import prizes
from tourney.floor.figures.results import lines
from tourney.views.money_words import account_status, counted_stacks

SIX = ("register Ana, Bo, Cy, Di, Ed, Fay", "start")
THREE_LEFT = (*SIX, "payouts 50,30,20", "out Fay", "out Ed", "out Di")


def places(served):
    state = served.night.state
    by_name = {state.player_name(player): line.place for player, line in lines(state).items()}
    return [by_name[name] for name in ("Ana", "Bo", "Cy")]


def test_a_deal_by_amounts_says_its_places_first(serve):
    served = serve(*THREE_LEFT)
    phone = served.phone()
    keys = [key for key, _name in phone.look("form", do="deal-by-amounts").json["fields"][0]["options"]]
    answers = dict(zip(keys, ("35", "50", "35"), strict=True))
    said = phone.look("preview", do="deal-by-amounts", answers=answers).json["detail"]
    assert said.endswith("Places: 1st Bo, 2nd Ana and 2nd Cy")
    done(phone.tap("deal-by-amounts", answers=answers))
    assert places(served) == [2, 1, 2] and not counted_stacks(served.night.state.deal)


def test_the_typed_deal_shares_first_place_until_that_is_changed(serve):
    served = serve(*THREE_LEFT, "deal Ana 30, Bo 50, Cy 40", "settle")
    assert places(served) == [1, 1, 1]
    done(served.phone().tap("deal-places", answers={"choice": "amounts"}))
    assert places(served) == [3, 1, 2]
    assert served.night.state.finished and not ledger.unsettled(served.night.state)
    served.do("undo")
    assert places(served) == [1, 1, 1]


def test_gifts_are_the_houses_and_leave_nothing_owed(serve):
    served = serve(*THREE_LEFT, "out Cy")
    phone, before = served.phone(), box_totals.books(served.night.state)
    done(phone.tap("donation", answers={"amount": "20", "method": "card"}))
    assert "Donates the winnings" in str(phone.look("menu", entry=served.entry("Cy")).json)
    assert "Donates the winnings" not in str(phone.look("menu", entry=served.entry("Di")).json)
    won = prizes(served.night.state)[2].amount
    done(phone.tap("donate-winnings", entry=served.entry("Cy")))
    state = served.night.state
    books = box_totals.books(state)
    assert (books.cash, books.house) == (before.cash, before.house + 2000 + won)
    assert books.beside == (("Donations", 2000 + won),) and not ledger.unsettled(state)


def test_the_bubble_can_come_off_first_place_alone(serve):
    served = serve(*SIX, "payouts 75,25")
    phone, answers = served.phone(), {"n": "3", "amount": "20", "choice": "first"}
    assert phone.look("preview", do="set-prize", answers=answers | {"amount": "50"}).json["refused"]
    done(phone.tap("set-prize", answers=answers))
    assert [each.amount for each in prizes(served.night.state)] == [7000, 3000, 2000]


def test_what_was_sent_is_the_prize_less_the_debt(serve):
    served = serve(*THREE_LEFT, "unpaid Ana", "deal Ana 50, Bo 40, Cy 30", "pay Ana by transfer")
    state = served.night.state
    assert account_status(state, ledger.account_of(state, 1)) == "Paid out $30 by transfer"
