from openpyxl import Workbook

from tests.gui.inspecting import cut_off
from tourney.club import roster_edits
from tourney.club.standings import standings
from tourney.gui.screens.exchange.night_list import NightList
from tourney.gui.widgets import Choice, ListView
from tourney.gui.widgets.table_view import TableView


def test_results_are_previewed_put_right_and_a_night_typed_in(app, club, user, tmp_path):
    roster_edits.add(club, "John Smith")
    (tmp_path / "league.csv").write_text("Player,3/4/2025,5/6/2025,Notes\nAna,1,2\nJon Smith,2,1,late\nCy,3,")
    app.show("tournaments", tab="exchange")
    user.answer([tmp_path / "league.csv"])
    user.press("R")
    user.settle()
    assert not user.button("Bring them in").enabled
    user.fill(next(each for each in user.all(Choice) if each.get() is None), "Day first")
    read = user.all(NightList)[0]
    assert user.rows(read.nights)[0] == ["Apr 3, 2025", "Named by its date", "3"]
    assert user.rows(read.finishers) == [["1st", "Ana"], ["2nd", "Jon Smith"], ["3rd", "Cy"]]
    user.all(TableView)[0].set_role(2, "-")
    user.click("Players")
    user.select("Jon Smith", user.all(ListView)[-1], column=1)
    user.choose("It is John Smith")
    user.click("Bring them in")
    assert user.toast == "1 night added."
    assert user.rows()[0][:2] == ["league.csv", "Imported"]

    app.show("league", tab="nights")
    user.press("T")
    user.paste("1. cy $40\n2. Ana")
    assert "Prizes: cy $40" in user.text
    user.fill("Date", "2025-04-10")
    user.click("Add the night")
    table = standings(club, "all").rows()
    assert [(row["name"], row["points"]) for row in table] == [("Ana", 4), ("Cy", 3), ("John Smith", 2)]

    app.open_at_desk(club.open(club.tournaments()[0].id))
    assert app.tournament.status()["prizes"] == ["40.00"]
    app.show("money")
    assert not user.button("Settle up").enabled and "ENDED" not in user.text.upper()


def test_roles_tables_and_encodings_rescue_a_wrong_guess(app, club, user, tmp_path):
    book = Workbook()
    for sheet, month in ((book.active, "01"), (book.create_sheet("February"), "02")):
        sheet.append(["Player", *(f"2025-{month}-{day}" for day in (13, 20, 27))])
        for row in (["Ana", 1, 2, 3], ["Bo", 2, 3, 1], ["Cy", 3, 1, 2]):
            sheet.append(row)
    book.save(tmp_path / "league.xlsx")
    app.show("tournaments", tab="exchange")
    user.answer([tmp_path / "league.xlsx"])
    user.press("R")
    file, read = user.all(TableView)[0], user.all(NightList)[0]
    user.fill(file.roles[1], "Points")
    assert file.choices.columns == ("name", "points", "points", "points")
    assert (len(user.rows(read.nights)), user.rows(read.finishers)[0]) == (3, ["", "Cy", "3"])
    assert not cut_off(app.panels[-1])
    user.fill(file.tables, "All tables")
    assert len(user.rows(read.nights)) == 6
    user.press("Esc")

    (tmp_path / "list.csv").write_bytes("Name,Kes\nReds,Jiří Černý\nBlues,Tomáš Dvořák".encode("cp1250"))
    user.answer(tmp_path / "list.csv")
    user.press("L")
    file = user.all(TableView)[0]
    user.fill(file.encodings, "utf-16")
    user.fill(file.encodings, "cp1252")
    user.fill(file.roles[0], "Leave out")
    user.fill(file.roles[1], "Name")
    assert user.rows(user.all(ListView)[0])[0][1] != "Jiří Černý"
    user.fill(file.encodings, "cp1250")
    user.click("Bring them in")
    assert sorted(club.roster.names.values()) == ["Jiří Černý", "Tomáš Dvořák"]


def test_the_hosts_own_blinds_in_set_up_and_on_the_blinds_screen(app, user, tmp_path):
    user.press("Ctrl+N")
    user.click("Or choose the blinds yourself")
    user.fill("minutes", "12")
    user.fill("blinds", "Paste or open")
    user.press("Esc")
    assert user.field("blinds").text == "Freezeout"
    (tmp_path / "ours.csv").write_text("SB,BB,Turbo minutes,Deep minutes\n5,10,8,30\n10,20,8,30")
    user.fill("blinds", "Paste or open")
    user.answer(tmp_path / "ours.csv")
    user.click("Open a structure file")
    user.all(TableView)[0].set_role(2, "-")
    user.all(TableView)[0].set_role(3, "minutes")
    user.click("Use these levels")
    user.fill("source", "Turbo")
    user.click("Create and start")
    assert [(level.big_blind, level.minutes) for level in app.tournament.state.levels] == [(10, 30), (20, 30)]

    app.show("structure")
    app.clipboard_clear()
    app.clipboard_append("25/50\nbreak 15 colour up the 25s\n100/200")
    user.press("Ctrl+V")
    user.click("Use these levels")
    assert [level.note for level in app.tournament.state.levels] == ["", "colour up the 25s", ""]
