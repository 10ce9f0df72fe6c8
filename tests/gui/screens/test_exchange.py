import json

import pytest

from tests.exchange.made_saves import buy, player, save, three
from tourney.club import roster_edits
from tourney.gui.widgets import Choice


@pytest.fixture
def tab(app):
    return app.show("tournaments", tab="exchange")


def test_a_folder_of_saves_with_its_report(app, tab, user, tmp_path):
    folder = tmp_path / "saves"
    folder.mkdir()
    (folder / "early.tdt").write_text(save([player("Ana", buy()), player("Bo", buy())]))
    (folder / "notes.tdt").write_text("hello")
    user.answer(folder)
    user.press("F")
    user.settle()
    assert [row[:2] for row in user.rows()] == [["notes.tdt", "Skipped"], ["early.tdt", "Imported"]]
    assert not user.button("Open").enabled
    user.select("early.tdt")
    user.click("Open")
    assert app.tournament.state.status == "paused"

    (folder / "late.tdt").write_text(three())
    app.show("tournaments", tab="exchange")
    user.answer(folder)
    user.click("A folder of Tournament Director saves")
    user.settle()
    assert user.toast == "1 updated, 1 already here and 1 skipped."
    assert app.tournament.state.status == "finished"


def test_a_list_is_previewed_and_a_duplicate_put_right(app, club, tab, user, tmp_path):
    roster_edits.add(club, "John Smith")
    app.open(club.new("Friday"))
    (tmp_path / "list.csv").write_text("Name;Phone\nAna;555 0100\nJon Smith;555 0101\n")
    user.answer(tmp_path / "list.csv")
    user.press("L")
    user.settle()
    assert user.rows()[0] == ["3", "Jon Smith", "555 0101", "New, but like John Smith"]
    user.select("Jon Smith", column=1)
    user.choose("It is John Smith")
    user.fill(user.all(Choice)[0], "Register in Friday: owes it")
    user.click("Bring them in")
    assert [(each["name"], each["owes"]) for each in app.tournament.status()["players"]] == [
        ("Ana", "20.00"),
        ("John Smith", "20.00"),
    ]


def test_pasted_names_go_on_the_roster_by_keyboard(app, club, tab, user):
    user.press("V")
    user.paste("Who is in?\n1. Ana\n2. Bo")
    user.press("Ctrl+Enter")
    assert [each.name for each in club.roster.regulars()] == ["Ana", "Bo"]


def test_a_table_and_a_whole_tournament_go_out(app, club, tab, user, tmp_path):
    assert not user.button("This tournament, for another laptop").enabled
    app.open(club.new("Friday"))
    app.do("register Ana, Bo")
    user.press("E")
    user.fill("As", "JSON")
    user.answer(tmp_path / "results.json")
    user.click("Save…")
    user.settle()
    assert len(json.loads((tmp_path / "results.json").read_text("utf-8"))["results"]) == 2
    for key in ("W", "T"):
        user.answer(tmp_path / "Friday.tournament")
        user.press(key)
        user.settle()
    assert user.toast == "1 already here."
