from tests.gui.inspecting import cut_off, plain_english
from tourney.club.calendar import Calendar
from tourney.club.recurring_events import RecurringEvent
from tourney.gui.screens.sharing import SharePanel
from tourney.gui.widgets import Check
from tourney.gui.widgets.picture import PictureView
from tourney.text import _


def test_a_night_its_season_and_the_calendar_are_shared(app, user, tmp_path):
    app.open_at_desk(app.club.new("Friday", settings={"season": "Spring", "buy_in": 20}))
    for line in ("register Ana, Bo", "start", "out Bo"):
        app.do(line)
    user.click("Share…")
    (preview,) = user.all(PictureView)
    without_money = preview.image.tobytes()
    user.click("Copy as text")
    assert "1. Ana: 2 pts" in app.clipboard_get()
    user.click(user.all(Check)[-1].label)
    assert preview.image.tobytes() != without_money
    user.answer(tmp_path / "night.png", tmp_path / "night.html")
    user.click("Save the picture…")
    user.click("Save as a web page…")
    assert app.files.shown == [tmp_path / "night.html"]
    assert (tmp_path / "night.png").read_bytes().startswith(b"\x89PNG")
    assert "$40" in (tmp_path / "night.html").read_text("utf-8")
    user.click("Done")

    user.click("League")
    user.click("Website")
    assert user.all(Check)[-1].get()
    user.answer(tmp_path)
    user.click("Save the site…")
    assert app.files.shown[-1] == tmp_path / "Spring" / "index.html" and app.files.shown[-1].is_file()

    Calendar(app.club).save(RecurringEvent("Thursday", "freezeout"))
    app.show("tournaments", "calendar")
    user.answer(tmp_path / "club.ics")
    user.click("Save for calendar apps…")
    assert b"SUMMARY:Thursday" in (tmp_path / "club.ics").read_bytes()


def test_its_panels_fit_in_longer_words(pseudo):
    app = pseudo.app
    app.show("league", "standings")
    pseudo.click(_("Website"))
    assert (plain_english(app.panels[-1]), cut_off(app.panels[-1])) == ([], [])
    app.close_panels()
    SharePanel(app)
    pseudo.settle()
    assert (plain_english(app.panels[-1]), cut_off(app.panels[-1])) == ([], [])
