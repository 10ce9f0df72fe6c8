import threading

import pytest

from tests.sheets.reading import words
from tourney.floor.figures import box_totals, ledger, settling
from tourney.floor.figures.pool import pool
from tourney.gui.screens.money import bounties, calculator
from tourney.gui.screens.money.deal_tool import DealTool
from tourney.gui.screens.money.parts import AmountEntry
from tourney.gui.widgets import Button, Chart, Choice, Entry, TextBox


@pytest.fixture
def money(app, club):
    """Opens the Money screen on five players with a pool of 300."""

    def open_on(tab, *commands, **settings):
        tournament = club.new("Friday", settings={"buy_in": 60, "payouts": "50,30,20", **settings})
        for command in ("register Ana, Bo, Chen, Devi", "register Eli owes", "start", *commands):
            tournament.do(command)
        app.open(tournament)
        return app.show("money", tab)

    return open_on


def column(user, index):
    return [row[index] for row in user.rows()]


def test_prizes_by_keyboard(money, user):
    money("prizes")
    assert "The $300 adds up" in user.text and "To collect: Eli $60" in user.text
    user.press("-")
    assert column(user, 1) == ["$195", "$105"]
    user.press("+", "Down", "Enter")
    user.type("200\n")
    assert column(user, 1) == ["$200", "$60", "$40"]
    user.press("L", "+")
    assert "The prizes are locked." in user.text
    user.type("All agreed\n")
    assert len(user.rows()) == 4


def test_sharing_previews_refuses_a_wrong_sum_and_makes_a_satellite(money, user):
    money("prizes")
    user.click("Change the prizes…")
    user.fill("Who is paid", "My own percentages")
    user.fill("Percentages", "50, 30, 19.1")
    user.click("Use these prizes")
    assert "The percentages total 99.1, not 100." in user.text
    user.fill("Who is paid", "A share of a large field")
    user.fill("Preview for players", "5000")
    assert len(user.rows()) == 750
    user.fill("Who is paid", "Seats in another event")
    user.fill("A seat is worth", "$125")
    user.click("Use these prizes")
    assert [row[1:4:2] for row in user.rows()] == [["$125", "Seat, not cash"]] * 2 + [["$50", ""]]


def test_a_club_table_is_saved_and_used(money, user, club):
    money("prizes")
    user.click("More")
    user.choose("The club's prize tables…")
    user.fill("Name", "Ours")
    user.fill(user.all(TextBox)[0], "1-4: 100\n5+: 70, 30")
    user.click("Save and use")
    assert column(user, 1) == ["$210", "$90"]
    assert "The Ours table: row 5+, for 5 entries." in user.text
    assert list(club.payout_tables.all()) == ["Ours"]


def test_an_unclear_guarantee_is_asked_about_and_a_deduction_is_added(money, user, app):
    money("prizes", **{"reentry.max": 1})
    user.press("G")
    user.type("1.500\n")
    user.click("$1,500")
    user.fill(next(entry for entry in user.all(Entry) if not isinstance(entry, AmountEntry)), "Dealers")
    user.click("Add a deduction")
    user.choose("On top")
    user.type("2\n")
    state = app.tournament.state
    assert (pool(state).overlay, pool(state).deductions) == (120_000, {"Dealers": 1000})
    assert state.settings.price("reentry").total == 6200
    user.press("G", "Enter")
    assert app.tournament.state.settings == state.settings


def test_a_deduction_out_of_the_price_changes_no_price(money, user, app):
    money("prizes", **{"rebuy.max": 1})
    before = app.tournament.state
    user.press("G")
    user.fill(next(entry for entry in user.all(Entry) if not isinstance(entry, AmountEntry)), "Hospice")
    user.click("Add a deduction")
    user.choose("Out of the price")
    user.type("10\n")
    state = app.tournament.state
    assert pool(state).deductions == {"Hospice": 5000} and state.spent == before.spent
    assert state.settings.price("rebuy") == before.settings.price("rebuy")
    app.show("money", "cash_box")
    assert "$50 is left after prizes and expenses" in user.text and "house keeps" not in user.text


def test_mystery_bounties_are_set_up_and_paid(money, user, app):
    money("bounties")
    user.click("Set up bounties…")
    user.fill("Bounty", "10")
    user.fill("Kind", "Mystery")
    user.fill("Envelopes", "10 x5")
    user.click("Save")
    app.do("out Bo by Ana")
    assert user.rows()[0] == ["Ana", "1", "", "$10", "Winnings cover the debt"] and "× 4" in user.text
    user.select("Ana")
    user.click("Pay in cash")
    assert user.rows()[0][-1] == "" and not user.button("Pay in cash").enabled


def test_a_deal_from_the_count_to_the_printed_agreement(money, user, app, monkeypatch):
    threads, answer = set(), calculator.answer
    monkeypatch.setattr(calculator, "answer", lambda q: threads.add(threading.current_thread()) or answer(q))
    money("deal", "out Eli", "out Devi")
    user.click("By chances (ICM)")
    assert not user.button("Agree the deal").enabled
    user.type("80k")
    user.press("Tab")
    user.type("45,000\n25000\n")
    assert user.rows()[0] == ["Ana", "80,000", "$118", "$124", "$100", "$118"]
    user.fill("Round to", "$0.01")
    assert user.rows()[0] == ["Ana", "80,000", "$118.06", "$124.00", "$100.00", "$118.06"]
    assert [series.name for series in user.all(Chart)[0].series] == ["By chances", "By chips", "Evenly"]
    assert threads and threading.main_thread() not in threads

    user.fill("Round to", "$5")
    user.fill("Leave to play for", "20")
    assert column(user, 5) == ["$105", "$95", "$80"]
    user.select("Ana", column=5, times=2)
    user.type("110\n")
    assert "must total $300: that is $5 too much" in user.text and not user.button("Agree the deal").enabled
    user.type("90\n")
    user.press("Esc", "A")
    app.do("out Ana")
    app.do("out Bo")
    assert [(row[0], row[2], row[4]) for row in user.rows()][::2] == [
        ("Chen", "1st", "$100"),
        ("Ana", "3rd", "$110"),
    ]
    user.click("Print the agreement")
    assert "Held back for the winner $20" in words(app.files.shown[-1])


def test_the_calculator_needs_no_tournament(app, user):
    panel = app.panel("Deal", width=1060, tall=True)
    tool = DealTool(panel.body, app)
    tool.pack(fill="both", expand=True)
    tool.repaint()
    user.fill(tool.prizes, "70, 30")
    user.press("Enter")
    for chips in ("50", "30", "0"):
        user.type(chips)
        user.press("Down")
    assert "The 3rd stack has no chips" in user.text and column(user, 2) == [""] * 3
    user.type("20\n")
    user.click("Copy")
    assert app.clipboard_get() == "Deal, by ICM\nPlayer 1: $45.18\nPlayer 2: $32.25\nPlayer 3: $22.57"


def test_the_cash_box_through_a_correction(money, user, app):
    money("cash_box", "out Eli", "out Devi", "out Chen", "out Bo")
    assert column(user, 6) == ["Gets $150", "Gets $90", "Gets $60", "Owes $60", "Settled"]
    user.select("Eli")
    user.fill(user.all(Choice)[0], "By card")
    user.click("Collect")
    user.select("Chen")
    user.press("P", "P")
    app.do("swap Chen with Devi")
    assert column(user, 6)[:4] == ["Gives back $60", "Gets $150", "Gets $90", "Gets $60"]
    user.select("Chen")
    user.click("Take back")

    user.click("More")
    user.choose("Count the cash…")
    user.type("150")
    assert "There should be $240. It is $90 short." in user.text
    assert "Recorded as still to get that much: Bo" in user.text
    user.press("Esc", "S")
    user.fill("Who holds the cash box", "Ana")
    assert user.rows() == [["Ana", "Bo", "$90"], ["Ana", "Devi", "$60"]]
    user.click("Copy for the chat")
    assert "1st Ana: $150" in app.clipboard_get()
    user.click("All of it is paid")
    user.click("$240 in cash, $60 by transfer")
    assert settling.gaps(app.tournament.state) == ()


def test_the_bounties_show_all_that_paying_hands_over(money, user):
    money("bounties", "out Eli by Chen", "out Devi", "out Chen", bounty=10)
    user.type("fche\n")
    assert user.rows() == [["Chen", "1", "", "$10", "Gets $70"]]
    user.press("P")
    assert user.toast == "Chen got $70, cash" and len(user.rows()) == 5


def test_the_cash_box_finds_a_player_and_shows_everyone_again(money, user):
    screen = money("cash_box")
    user.type("fzed")
    (collect,) = [button for button in user.all(Button, screen) if button.text == "Collect"]
    assert user.rows() == [] and not collect.enabled
    user.press("Esc")
    assert len(user.rows()) == 5
    user.type("fel\nc")
    assert column(user, 6) == ["Settled"] * 5


def test_an_account_refunds_a_purchase(money, user, app):
    money("cash_box", "rebuy Ana paid", **{"rebuy.price": 20})
    user.select("Ana", times=2)
    user.select("Rebuy, receipt 6")
    user.click("Refund")
    assert "Give Ana $20 in cash." in user.text and pool(app.tournament.state).prize_pool == 32_000
    user.click("Money is handed back")
    assert "Refunded, or never paid, cash" in column(user, 1)
    assert pool(app.tournament.state).prize_pool == 30_000


def test_a_refund_names_its_way_and_who_is_overpaid_and_can_wait(money, user, app):
    busts = [f"out {name}" for name in ("Eli", "Devi", "Chen", "Ana")]
    money("cash_box", "rebuy Ana paid by card", "paid eli", *busts, "pay Bo", **{"rebuy.price": 20})
    user.press("/")
    user.type("refund Ana rebuy\n")
    assert "Put $20 back on Ana's card." in user.text and "paid too much: Bo $10." in user.text
    user.click("Hand it back later")
    assert ledger.owing(app.tournament.state) == {1: -2000}
    assert "To take back $10" in user.text


@pytest.mark.parametrize("kind", ["fixed", "progressive", "mystery"])
def test_the_listed_bounties_total_what_was_won(money, app, kind):
    late = [f"Late{letter}" for letter in "abcdefgh"]
    busts = [f"out {name} by Ana" for name in (*late, "Eli", "Devi", "Chen")]
    money("bounties", f"register {', '.join(late)}", "out Bo", *busts, bounty=5, bounty_kind=kind)
    lines = dict(bounties._won(app.tournament.state))
    assert sum(lines.values()) == 13 * 500 and "Earlier knockouts" in lines
    if kind == "fixed":
        assert lines["Ana, own bounty"] == lines["Ana, unclaimed bounties"] == 500


def test_settling_up_empties_a_box_of_notes(money, user, app):
    money("cash_box", "out Eli", "out Devi", "out Chen", "out Bo")
    user.press("S", "Enter")
    assert not any(amount for _, amount in box_totals.books(app.tournament.state).held)


def test_own_amounts_without_a_count_ask_for_the_places(money, user, app):
    money("deal", "out Eli", "out Devi")
    user.select("Ana", column=5, times=2)
    user.type("90\n130\n80\n")
    user.click("Agree the deal")
    assert "1st Bo, 2nd Ana and 3rd Chen" in user.text
    user.click("By the amounts")
    assert [row[:3] for row in user.rows()] == [["Bo", "", "1st"], ["Ana", "", "2nd"], ["Chen", "", "3rd"]]


def test_a_deal_is_not_offered_notes_above_first_prize(money, user):
    money("deal", "out Eli", "out Devi")
    assert list(user.field("Round to").options.values())[-1] == "$100"
