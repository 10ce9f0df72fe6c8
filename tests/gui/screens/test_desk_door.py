"""Registering people on the Desk."""

import pytest

from tests.gui.screens.test_desk import start  # noqa: F401
from tests.sheets.reading import words
from tourney.exchange.name_lists import names_in

# ruff: noqa: F811


def test_a_regular_is_three_letters_and_enter(app, user, start):
    start("João Pereira, Łukasz Nowak")
    friday = start("Ana, Bo")
    user.type("nluk\nper\n")
    user.press("Esc")
    assert [row[0] for row in user.rows()] == ["Ana", "Bo", "João Pereira", "Łukasz Nowak"]
    assert len(app.club.roster.people) == len(friday.state.latest)


def test_johnny_twice_asks_whether_they_are_one_person(app, user, start):
    friday = start("Ana, johnny")
    user.type("nJohnny\n")
    assert "johnny is already registered" in user.text
    assert len(friday.state.latest) == 2
    user.press("Down", "Enter")
    assert len(friday.state.latest) == 3


def test_an_override_at_the_door_is_for_one_player(app, user, start):
    friday = start(late_until_level=0, seats=10)
    user.type("nJo\n")
    user.type("Stuck in traffic\n")
    user.type("Kim\n")
    assert "Registration closed at the start." in user.text
    assert len(friday.state.latest) == 10


def test_pasting_many_at_the_door(app, user, start):
    start("Dave, Ana")
    friday = start("Ana, Bo")
    user.press("N")
    user.paste("- Ana\n- dave\n- Li, Chen\n")
    assert user.rows() == [["Ana", "Already in"], ["dave", "Is this Dave?"], ["Li, Chen", "New"]]
    user.select("dave")
    user.choose("Someone new")
    user.press("Ctrl+Enter")
    assert [each["name"] for each in friday.status()["players"]] == ["Ana", "Bo", "dave", "Li, Chen"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('Ana, Bo; "Li, Chen"', ["Ana", "Bo", "Li, Chen"]),
        ("\ufeff1) Ana\r\n\r\n2 - Bo,\r\n• Chen\r\n10.Devi", ["Ana", "Bo", "Chen", "Devi"]),
        ("Ana\tSouza\n50 Cent\n2Pac", ["Ana Souza", "50 Cent", "2Pac"]),
        ("1 Ana\n2 Bo", ["Ana", "Bo"]),
    ],
)
def test_names_as_people_paste_them(text, names):
    assert names_in(text) == names


def test_a_list_from_a_spreadsheet(app, user, start, tmp_path):
    start("Ana, Bo")
    (tmp_path / "booked.csv").write_bytes("First name;Last name\r\nZoë;Müller\r\nJo;Li\r\n".encode("cp1252"))
    user.answer(tmp_path / "booked.csv")
    user.press("N")
    user.click("Many at once")
    user.click("Open a list")
    user.click("Register")
    assert [row[0] for row in user.rows()] == ["Ana", "Bo", "Jo Li", "Zoë Müller"]


def test_the_door_prints_the_last_receipt(app, user, start):
    start("Ana, Bo")
    user.press("N")
    assert not user.button("Receipt").enabled
    user.type("Zoe\n")
    user.click("Receipt")
    assert "Zoe" in words(app.files.shown[-1]) and "Ana" not in words(app.files.shown[-1])
