import pytest

from tests.gui.driver import visible
from tourney.gui.widgets import Button, Entry, Label, px


@pytest.fixture
def page_button(app, user):
    clicks = []
    button = Button(app.stage, "On the page", lambda: clicks.append(1))
    button.place(x=0, y=0)
    user.settle()
    return button, clicks


def test_the_page_stays_in_sight_and_ignores_clicks_until_the_panel_closes(app, user, page_button):
    button, clicks = page_button
    panel = app.panel("Small", width=440)
    user.click(button)
    assert button.winfo_viewable()
    assert panel.winfo_width() < px(480)
    assert clicks == []
    user.press("Esc")
    user.click(button)
    assert clicks == [1]


def test_tab_never_reaches_the_page(app, user, page_button):
    panel = app.panel("Small")
    Entry(panel.body).pack()
    for _step in range(25):
        user.press("Tab")
        assert app.focus_get() is not page_button[0]


def test_a_small_panel_stands_over_a_tall_one_which_takes_the_page_s_place(app, user):
    tall = app.panel("Tall", tall=True)
    small = app.panel("Small")
    user.settle()
    assert [each.winfo_viewable() for each in (app.stage, tall, small)] == [0, 1, 1]
    small.close()
    user.settle()
    assert tall.heading in visible(app)


def test_a_long_panel_is_no_taller_than_the_page(app, user):
    panel = app.panel("Long")
    for number in range(60):
        Label(panel.body, str(number)).pack()
    user.settle()
    assert panel.winfo_height() <= app.stage.winfo_height()
    assert user.button("Close").winfo_viewable()
