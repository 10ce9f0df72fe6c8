import pytest

from tourney.floor.figures import box_totals, ledger
from tourney.gui.widgets import Button


@pytest.fixture
def friday(app, club):
    night = club.new("Friday", settings={"buy_in": 20, "round_to": 5, "rebuy.price": 20})
    for line in ("register Ana, Bo, Chen, Devi, Eli, Fay, Gus", "start", "rebuy Ana", "rebuy Gus"):
        night.do(line)
    app.open(night)
    return night


def tabs(user):
    return [button.text for button in user.all(Button, user.app.screen.bar)]


def test_a_plain_night_shows_no_bounties_or_fees_until_they_are_asked_for(friday, app, user):
    app.show("money")
    assert tabs(user) == ["Prizes", "Split the prizes (chop)", "Cash box"]
    assert "standard" not in user.text and "The usual split for 7 entries." in user.text
    user.click("Guarantee, fees and extras…")
    assert not {"Fee", "Bounty"} & set(user.text.splitlines())
    user.click("Add a bounty")
    user.type("5\n")
    assert friday.state.settings.bounty == 500 and "Bounties" in tabs(user)


def test_prizes_are_a_choice_with_a_preview(friday, app, user):
    app.show("money")
    user.click("Change the prizes…")
    user.fill("Who is paid", "Winner takes all")
    assert [row[1] for row in user.rows()] == ["$180"]
    user.fill("Who is paid", "Top 3")
    assert [row[1] for row in user.rows()] == ["$95", "$50", "$35"]
    user.click("Use these prizes")
    assert friday.status()["prizes"] == ["95.00", "50.00", "35.00"]
    user.click("Change the prizes…")
    assert user.field("Who is paid").text.startswith("Top 3")


def test_the_chop_is_rounded_like_the_prizes(friday, app, user):
    for line in ("out Gus", "out Fay", "out Eli", "out Devi", "out Chen", "chips Ana 52000, Bo 38000"):
        app.do(line)
    app.show("money")
    user.click("Split the prizes (chop)")
    assert user.field("Round to").text == "$5"
    user.click("Agree the deal")
    assert list(friday.state.deal.amounts.values()) == [9500, 8500]


def test_the_night_ends_on_who_gets_what_and_one_click_settles_each(friday, app, user):
    app.show("money")
    app.show("desk")
    for name in ("Gus", "Fay", "Eli", "Devi", "Chen", "Bo"):
        app.do(f"out {name}")
    lines = app.show("money").tab.player_lines

    def shown():
        return [(line.name.text, line.amount.text, line.button.text) for line in lines.values()]

    assert shown() == [
        ("Ana", "Gets $100", "Mark as paid"),
        ("Bo", "Gets $60", "Mark as paid"),
        ("Gus", "Owes $20", "Mark as collected"),
    ]
    assert "Prize: $120 · Not paid in: $20" in user.text
    for line in lines.values():
        user.click(line.button)
    assert [each[1:] for each in shown()] == [
        ("Paid out $100", "Correct…"),
        ("Paid out", "Correct…"),
        ("Settled", "Done"),
    ]
    assert "Prize: $120 · $20 taken from prize" in user.text
    assert not ledger.unsettled(friday.state) and box_totals.books(friday.state).cash == 0


def test_one_wrong_payout_is_taken_back_and_later_ones_stay(friday, app, user):
    for name in ("Gus", "Fay", "Eli", "Devi", "Chen", "Bo"):
        app.do(f"out {name}")
    for line in ("collect Gus", "pay Ana", "pay Bo"):
        app.do(line)
    ana, bo = list(app.show("money", "winnings").tab.player_lines.values())[:2]
    user.click(ana.button)
    assert "Did Ana not get $100?" in user.text
    user.click("Mark as not paid")
    assert (ana.amount.text, bo.amount.text) == ("Gets $100", "Paid out")
    assert friday.undoable() == "Ana did not get $100 after all"
    assert box_totals.books(friday.state).cash == 10_000
    user.click(ana.button)
    assert not ledger.unsettled(friday.state) and box_totals.books(friday.state).cash == 0
    assert "Prize: $120 · $20 taken from prize" in user.text
