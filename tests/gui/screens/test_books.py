"""A club night's money in the window: the way to pay, the box, old debts and the treasurer's report."""

from tourney.club import roster_edits
from tourney.floor.figures import box_totals, ledger
from tourney.gui.screens.desk import registering
from tourney.gui.widgets import Choice


def test_a_club_night_from_an_old_debt_to_the_report(app, club, user, tmp_path):
    prices = {"buy_in": 20, "fee": 5, "payouts": "100", "reentry.max": 1}
    old = club.new("Last week", settings=prices)
    for command in ("register Ana, Anna", "register Bo owes", "start", "out Bo", "out Anna", "pay Ana"):
        old.do(command)
    roster_edits.merge(club, 2, 1, "One person")
    app.open_at_desk(old)
    app.show("money", "cash_box")
    assert [row[:3] for row in user.rows()] == [["Bo", "$25", ""], ["Ana", "$50", "$50"]]

    night = club.new("Tonight", settings=prices)
    for command in ("register Ana, Bo", "register Cy paid by transfer", "start", "out Ana"):
        night.do(command)
    app.open_at_desk(night)
    user.settle()
    assert "Debts from earlier nights." in user.text
    user.select("Ana")
    user.press("E")
    user.click("Paid by card")
    assert user.toast.startswith("Ana re-entered, $25 by card")
    user.click("Collect")
    user.press("Enter")
    assert ledger.owing(old.state) == {} and "Debts from earlier nights." not in user.text

    app.show("money", "cash_box")
    user.click("More")
    user.choose("Expenses…")
    user.fill("Amount", "40")
    user.fill("What for", "Pizza")
    user.click("Save")
    user.select("Cy")
    user.click("More")
    user.choose("Take dues…")
    user.type("30\n")
    user.click("More")
    user.choose("Count the cash…")
    user.type("90")
    assert "It is $25 over." in user.text and "May have paid cash" in user.text
    user.click("Save the count")
    user.click("More")
    user.choose("Correct the way to pay…")
    user.click("Save")
    assert box_totals.books(night.state).cash == night.state.box_count.counted == 9000
    assert "$90, which is right" in user.text and "$25 over" not in user.text

    app.show("tournaments", "treasurer")
    user.settle()
    assert user.rows()[0][1:] == ["Tonight (not finished)", "$100", "", "$20", "$30", "$40"]
    user.answer(tmp_path / "books.xlsx")
    user.click("Save as a spreadsheet…")
    assert (tmp_path / "books.xlsx").exists()

    app.show("settings", "club")
    user.fill("Currency", "eur")
    user.press("Enter")
    user.click("Relabel")
    assert night.state.settings.currency == club.currency == "EUR"


def test_one_transfer_at_the_door_is_named_and_does_not_stick(app, club, user):
    night = club.new("Tonight", settings={"buy_in": 20})
    app.open_at_desk(night)
    registering.register(app)
    user.settle()
    user.fill(user.all(Choice, app.panels[0])[0], "Paid by transfer")
    app.panels[0].take_keyboard()
    user.type("Ana\n")
    assert "Ana is in · Paid by transfer" in user.text
    user.type("Bo\n")
    assert [payment.method for payment in night.state.payments] == ["transfer", "cash"]
