import pytest

from tourney.floor.actions import deals, prize_edits
from tourney.floor.figures import box_totals, ledger
from tourney.floor.figures.pool import pool, prizes
from tourney.money.payouts import FixedPrize
from tourney.views.to_do import notices


@pytest.fixture
def night(app, club):
    night = club.new("Friday", settings={"buy_in": 50, "round_to": 5, "payouts": "50,30,20"})
    night.do("register Ana, Bo, Chen, Devi, Eli, Fay")
    for name in ("Chen", "Devi", "Eli", "Fay"):
        night.do(f"paid-by {name} transfer")
    night.do("start")
    app.open(night)
    return night


def play_down_to(app, left):
    for name in ("Ana", "Bo", "Chen", "Devi", "Eli", "Fay")[: left - 1 : -1]:
        app.do(f"out {name}")


def held(night):
    return {way: amount for way, amount in box_totals.held_by_method(night.state).items() if amount}


def pay_first(app, user, way):
    tab = app.show("money", "winnings").tab
    user.fill(tab.method, way)
    user.click(next(iter(tab.player_lines.values())).button)


def test_a_box_that_is_short_offers_the_rest_by_transfer(night, app, user):
    play_down_to(app, 1)
    pay_first(app, user, "In cash")
    assert "The box holds only $100" in user.text
    user.click("$100 in cash, $50 by transfer")
    assert held(night) == {"transfer": 15000} and "Cash in the box: $0" in user.text
    assert night.undoable() == "Ana got $100 by cash and $50 by transfer"


def test_the_director_chooses_how_much_is_cash(night, app, user):
    play_down_to(app, 1)
    pay_first(app, user, "Cash and transfer")
    user.fill("In cash", "40")
    user.click("Pay out")
    assert held(night) == {"cash": 6000, "transfer": 9000}


def test_a_count_names_who_got_cash_that_the_box_never_held(night, app, user):
    play_down_to(app, 1)
    night.do("pay Ana")
    said = night.do("count box 0")
    assert said.endswith("Recorded as getting more cash than the box held: Ana")
    app.show("money", "cash_box")
    user.select("Ana")
    user.click("More")
    user.choose("Correct the way to pay…")
    user.fill("Amount", "50")
    user.click("Save")
    assert held(night) == {"transfer": 15000}


def test_a_cost_comes_out_of_the_prizes_in_one_step(night, app, user):
    app.show("money")
    user.click("Take out of the prizes…")
    user.type("20")
    assert "The prize pool goes from $300 to $280." in user.text
    user.fill("What for", "Pizza")
    user.click("Save")
    books = box_totals.books(night.state)
    assert (pool(night.state).prize_pool, books.cash, books.house) == (28000, 8000, 0)
    assert not ledger.owing(night.state) and books.total_in == books.total_out


def test_a_change_of_prices_says_first_who_will_owe(night, app, user):
    app.show("money")
    user.click("Guarantee, fees and extras…")
    user.click("Add a fee")
    user.type("2")
    assert "Entry: $52 instead of $50. Will owe: Ana $2, Bo $2, Chen $2 and 3 more." in user.text
    assert "The prize pool stays at $300." in user.text


def test_the_prizes_show_what_a_deal_gave(night, app, user):
    play_down_to(app, 3)
    app.do("deal Ana 120, Bo 100, Chen 80")
    app.show("money", "prizes")
    assert [(row[1], row[4]) for row in user.rows()] == [("$120", "Ana"), ("$100", "Bo"), ("$80", "Chen")]


def test_a_prize_that_is_not_money_is_asked_for_until_it_is_handed_over(night, app, user):
    assert app.act(prize_edits.fix_prize, FixedPrize(4, 0, "Gift card")).endswith("$60 and Gift card")
    play_down_to(app, 4)
    assert app.do("out Devi") == "Devi out 4th, wins Gift card"
    for line in ("out Chen", "out Bo", "settle"):
        app.do(line)
    app.show("desk")
    assert any("out 4th · gets Gift card" in row for row in user.rows())
    assert notices(night.state, 0)[0].detail == "Still to get a prize: Devi (Gift card)."
    app.show("money", "winnings")
    assert "Gets Gift card" in user.text and "Everyone is settled." not in user.text
    user.click("Mark as given")
    assert night.undoable() == "Devi got Gift card"
    assert "Everyone is settled." in user.text and not notices(night.state, 0)


@pytest.mark.parametrize(("giver", "house"), [("Yes, from a sponsor", 0), ("Yes, from the house", -10000)])
def test_added_money_is_put_in_the_box(night, app, user, giver, house):
    app.show("money")
    user.click("Guarantee, fees and extras…")
    user.fill("Money added by the house or a sponsor", "100")
    user.click("Save")
    app.show("money", "cash_box")
    user.click("Put added money in…")
    user.click(giver)
    books = box_totals.books(night.state)
    assert (books.cash, books.house, box_totals.expenses_paid(night.state)) == (20000, house, 0)
    assert "Put added money in…" not in user.text


def test_the_float_is_not_offered_as_a_prize(night, app, user):
    play_down_to(app, 1)
    night.do("count box 160 float 60")
    pay_first(app, user, "In cash")
    assert "The box holds only $100 besides the float" in user.text
    user.click("$100 in cash, $50 by transfer")
    assert "Cash in the box: $60" in user.text and "Paid out $100 in cash and $50 by transfer" in user.text


def test_a_donation_is_taken_in_the_cash_box(night, app, user):
    app.show("money", "cash_box")
    user.click("More")
    user.choose("Take a donation…")
    user.type("20\n")
    assert box_totals.donated(night.state) == 2000 and not box_totals.from_sponsors(night.state)


def test_the_places_of_a_deal_are_changed_afterwards(night, app, user):
    play_down_to(app, 2)
    first, second = (night.state.name_of(entry) for entry in night.state.playing)
    night.do(f"deal {first} 1, {second} {sum(deals.prizes_left(night.state)) // 100 - 1}")
    app.show("money", "deal")
    user.click("Places…")
    assert f"By the amounts: 1st {second} and 2nd {first}." in user.text
    user.click("By the amounts")
    assert "Places go by the amounts." in user.text


def test_a_raised_prize_comes_off_first_place_alone(night, app, user):
    before = [prize.amount for prize in prizes(night.state)]
    app.show("money", "prizes")
    user.select("2nd", times=2)
    user.fill("Amount", str(before[1] // 100 + 5))
    user.click("Take the difference from first place alone")
    user.click("Set prize")
    assert [prize.amount for prize in prizes(night.state)] == [before[0] - 500, before[1] + 500, *before[2:]]


def test_settling_a_second_game_says_that_the_first_is_still_open(app, club, user, clock):
    for name in ("First", "Second"):
        game = club.new(name, settings={"buy_in": 5})
        for line in ("register Ana, Bo owes", "start", "out Bo"):
            game.do(line)
        user.wait(minutes=30)
    app.open(game)
    app.show("money", "winnings")
    user.click("Settle up")
    assert "square this game only" in user.text
