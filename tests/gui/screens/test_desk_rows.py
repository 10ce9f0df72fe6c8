"""The buttons on the Desk's rows, its one field, and the header."""

import pytest

from tests.gui.inspecting import cut_off
from tests.gui.screens.test_desk import places, start  # noqa: F401
from tourney.gui.widgets import PopupMenu
from tourney.text.dates import time_of_day

# ruff: noqa: F811


def buttons(app, user, name):
    listing = app.screen.players
    key = listing.order[[row[0] for row in user.rows()].index(name)]
    return [button.text for button in listing.button_boxes(key)][:-1]


def headings(app):
    return [column.title for column in app.screen.players.columns if column.title]


def test_a_double_click_busts_one_player_and_sells_one_rebuy(app, user, start):
    friday = start(rebuy__price=20, rebuy__max=2)
    user.on_row("Ana", "Out", times=2)
    assert places(friday) == {"Ana": 9} and not app.panels
    assert buttons(app, user, "Ana") == ["Rebuy", "Not out"]
    user.on_row("Ana", "···")
    assert [item.text for item in user.all(PopupMenu)[0].items[:3]] == ["Rebuy", "Not out", "Who did it?"]
    user.choose("Who did it?")
    user.type("bo\n")
    assert user.rows()[-1][-1] == "out 9th, by Bo"
    user.on_row("Ana", "Not out")
    user.on_row("Bo", "Rebuy", times=2)
    assert (places(friday), friday.status()["rebuys"]) == ({}, 1)
    user.on_row("Bo", "Rebuy")
    assert buttons(app, user, "Bo") == ["Out"]


def test_a_click_is_ignored_when_another_player_has_just_slid_under_the_pointer(
    app, user, start, monkeypatch
):
    monkeypatch.setattr("tourney.gui.widgets.click_guard.REACTION_S", 60)
    friday = start()
    user.settle()
    listing = app.screen.players
    left, top, _right, _bottom = next(iter(listing.button_boxes(listing.order[1]).values()))
    listing.canvas.event_generate("<Motion>", x=left + 8, y=top + 8)
    app.do("out Ana")
    user.click(listing.canvas, left + 8, top + 8)
    assert places(friday) == {"Ana": 9}


def test_a_double_click_does_not_answer_the_question_that_it_opens(app, user, start):
    friday = start(bounty=5)
    user.on_row("Ana", "Out")
    confirm = app.panels[-1].confirm_button
    confirm.event_generate("<ButtonRelease-1>", x=5, y=5, time=user._event_time + 150)
    assert app.panels and not places(friday)
    user.click(confirm)
    assert places(friday) == {"Ana": 9}


def test_only_what_tonight_uses_is_shown(app, user, start):
    start()
    assert (buttons(app, user, "Ana"), headings(app)) == (["Out"], ["Player", "Seat", "Spent"])
    friday = start(seats=5, bounty=5, reentry__max=1)
    user.on_row("Ana", "Out")
    user.type("bo\n")
    assert places(friday) == {"Ana": 9} and headings(app)[1:3] == ["Table", "Seat"]
    assert (buttons(app, user, "Ana"), buttons(app, user, "Bo")) == (["Re-enter", "Not out"], ["Out"])


@pytest.mark.parametrize(("currency", "price"), [("BRL", "250.50"), ("VND", "1500000")])
def test_what_was_spent_is_not_cut(app, user, start, currency, price):
    start(currency=currency, buy_in=price, rebuy="yes", seats=5)
    user.settle()
    assert cut_off(app.screen.players) == []


def test_one_field_finds_adds_and_takes_commands(app, user, start):
    start("João Pereira, Zed")
    friday = start("Ana, Bo, Paula")
    user.type("fpau")
    assert [row[0] for row in user.rows()] == ["Paula"]
    user.press("Esc")
    user.type("fper\nMia\nout bo by ana\notu ana\n")
    assert 'did you mean "out"' in user.toast
    assert [row[0] for row in user.rows()] == ["Ana", "João Pereira", "Mia", "Paula", "Bo"]
    user.press("Esc")
    user.type("/Kim\n")
    assert len(friday.state.latest) == 5


def test_undo_says_what_it_will_take_back(app, user, start):
    start()
    app.do("out Ana")
    app.do("pause")
    assert app.screen.history.next_undone.text == "Ana out 9th"


def test_an_earlier_rebuy_is_taken_back_from_its_line_of_the_history(app, user, start):
    friday = start(rebuy__price=20)
    app.do("rebuy Ana")
    app.do("rebuy Bo")
    user.click("Whole history")
    user.click("Take a purchase back")
    assert "Select a line with one purchase" in app.panels[-1].error.text
    user.select(next(line.text for line in friday.history() if "Ana" in line.text))
    user.click("Take a purchase back")
    user.click("Take the purchase back")
    assert [friday.state.name_of(n) for n, entry in friday.state.entries.items() if entry.rebuys] == ["Bo"]
    assert user.rows()[0][1] == friday.history()[0].text
    user.click("Take a purchase back")
    assert app.panels[-1].error.text == "That has been taken back already."


def test_the_header_says_what_ends_next_and_opens_the_finish(app, user, start):
    friday = start(rebuy__price=20, rebuy__until_level=1)
    user.wait(minutes=friday.state.levels[0].minutes - 12)
    next_up = app.header.next_up
    assert (next_up.caption.text, next_up.value.text) == ("REBUYS END IN", "12 min")
    assert app.banners.coming[0] == ("Rebuys end", time_of_day(user.clock() + 12 * 60_000))
    user.click(app.header.ends.value)
    assert type(app.screen.tab).__name__ == "FinishTab"


def test_a_pause_with_an_end_waits_to_be_resumed(app, user, start):
    friday = start()
    back, left = time_of_day(user.clock() + 10 * 60_000), app.tournament.clock().remaining
    user.click(app.header.clock_menu)
    user.choose("Pause for 10")
    assert f"Back at {back}." in user.text and app.header.next_up.value.text == back
    user.wait(minutes=11)
    assert "The pause is over." in user.text and friday.clock().remaining == left
    user.press("F8")
    assert (friday.state.status, friday.state.back_at) == ("running", None)


def test_a_debt_that_comes_off_a_prize_is_not_asked_for(app, user, start):
    start("Ana, Bo", rebuy__price=20)
    app.do("rebuy Ana owes")
    assert "Ana owes $20." in user.text
    app.do("out Bo")
    assert [notice.title for notice in app.banners.shown] == ["The tournament is over."]
