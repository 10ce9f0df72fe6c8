import os
import shutil
import subprocess
import time

import pytest

from tourney.floor.figures import box_totals
from tourney.gui.widgets import ListView


@pytest.fixture
def night(app, club):
    """Two players are left to share 256, with prizes rounded to 5. Bo owes his buy-in."""
    tournament = club.new("Friday", settings={"buy_in": 128, "payouts": "60,40", "round_to": 5})
    for command in ("register Ana", "register Bo owes", "start"):
        tournament.do(command)
    app.open(tournament)
    app.show("money", "deal")
    return tournament


def agreed(user):
    return [row[5] for row in user.rows()]


def test_without_a_count_it_opens_on_an_equal_split(night, user):
    assert user.rows() == [[name, "", "", "", "$128", "$128"] for name in ("Ana", "Bo")]
    assert "rounded to $1, not $5" in user.text
    user.click("Agree the deal")
    assert (night.state.deal.kind, list(night.state.deal.amounts.values())) == ("even", [12_800] * 2)


def test_headings_choose_and_typing_switches_to_own_amounts(night, user):
    listing = user.all(ListView)[0]
    user.click(listing.canvas, listing.box_of(0, 2)[0] + 8, 8)
    assert "Type each player's chips." in user.text and user.rows()[0][1] == "?"
    user.select("Ana", column=5)
    user.type("156\n100\n")
    assert agreed(user) == ["$156", "$100"]
    user.click(listing.canvas, listing.box_of(0, 4)[0] + 8, 8)
    assert agreed(user) == ["$128", "$128"]
    user.click("Our own amounts")
    user.click("Agree the deal")
    user.click("All share first")
    assert (night.state.deal.kind, list(night.state.deal.amounts.values())) == ("agreed", [15_600, 10_000])


def test_a_button_takes_the_amount_that_is_still_being_typed(night, user):
    user.select("Ana", column=5)
    user.type("156\n10")
    assert "$90 too little" in user.text
    user.type("0")
    assert "$256 is shared" in user.text
    user.click("Agree the deal")
    user.click("By the amounts")
    assert list(night.state.deal.amounts.values()) == [15_600, 10_000]


@pytest.mark.skipif(not shutil.which("xdotool"), reason="a real pointer needs xdotool")
@pytest.mark.parametrize("clicks", [1, 2])
def test_a_click_on_the_cell_that_enter_opened_still_types_over_it(night, app, user, clicks):
    def pointer(*words):
        display = {**os.environ, "DISPLAY": app.root.winfo_screen()}
        subprocess.run(["xdotool", *map(str, words)], check=True, env=display)
        time.sleep(0.05)
        user.settle()

    listing = user.all(ListView)[0]
    user.type("156\n")
    _, top, right, _ = listing.box_of(1, 5)
    x, y = listing.canvas.winfo_rootx() + right - 30, listing.canvas.winfo_rooty() + top + 15
    try:
        pointer("mousemove", x, y, "click", "--repeat", clicks, "--delay", 1, 1)
        user.type("100\n")
    finally:
        pointer("mousemove", 0, 0)
    assert agreed(user) == ["$156", "$100"]


def test_the_cash_box_says_that_a_debt_was_taken_from_the_prize(night, app, user):
    for command in ("deal Ana 100, Bo 156", "pay Ana", "pay Bo"):
        app.do(command)
    app.show("money", "cash_box")
    assert user.rows() == [
        ["Ana", "$128", "$128", "cash", "$100", "$100", "Paid out"],
        ["Bo", "$128", "$128", "from prize", "$156", "$28", "$128 taken from prize"],
    ]
    assert box_totals.books(night.state).cash == 0
    user.select("Bo", times=2)
    lines = [row[1:] for listing in user.all(ListView) for row in user.rows(listing)]
    assert ["Debt taken from the prize", "$128"] in lines and ["Paid in, cash", "$128"] not in lines
