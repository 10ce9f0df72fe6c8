from datetime import date

from tourney.text.dates import day_of

FIELD = "Date"


def test_rules_and_prices_give_a_night_its_date(app, club, user):
    app.open_at_desk(club.new("Friday"))
    app.edit_rules()
    user.settle()
    user.fill(FIELD, "6/32/2026")
    user.click("Save")
    assert "Write a day as" in user.text and not app.tournament.state.settings.date
    user.fill(FIELD, "6 Feb 2026")
    user.click("Save")
    assert day_of(club.tournaments()[0].date) == date(2026, 2, 6)
