"""The door in the window: who is expected, who a name is, and what they pay."""

import os

import pytest

from tests.gui.inspecting import cut_off, plain_english
from tests.gui.pseudo import PEOPLE
from tests.night import register
from tourney.club import roster_edits
from tourney.gui.screens.desk import expected, registering
from tourney.gui.screens.players import panels
from tourney.gui.shell.questions.who_is_it import ask_who
from tourney.gui.widgets import Picker

KEYS = ["Enter", "Tab", "Space", "Esc", "Ctrl"]


@pytest.fixture
def begin(app, club):
    def begin(*lines, **settings):
        app.open(club.new("Friday", settings=settings))
        for line in lines:
            app.do(line)
        app.show("desk")
        return app.tournament

    return begin


def names(night):
    return [player["name"] for player in night.status()["players"]]


def test_from_the_poll_to_the_seat_card(app, club, user, begin, tmp_path, monkeypatch):
    lp = tmp_path / "lp"
    lp.write_text(f'#!/bin/sh\ncat "$1" >> {tmp_path}/printed\n')
    lp.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def print_on_windows(path, verb):
        assert verb == "print"
        with (tmp_path / "printed").open("ab") as printed:
            printed.write(path.read_bytes())

    monkeypatch.setattr(os, "startfile", print_on_windows, raising=False)
    for name in ("Erik Berg", "Erik Lund", "Mats Viklund", "Ulf"):
        roster_edits.add(club, name)
    roster_edits.add(club, "Lena", member_until="2020")
    night = begin(seat_on_entry="yes", print_seat_cards="yes", expected_players=20, **{"guest.fee": 5})
    expected.take_replies(app)
    user.settle()
    user.paste("Yes (3)\nAna\nMats Wiklund\nLena\nNo (1)\nChen")
    assert user.rows()[0] == ["Mats Wiklund", "New, or Mats Viklund?"]
    user.select("Mats Wiklund")
    user.choose("It is Mats Viklund")
    user.select("Ulf", user.all(Picker)[0].matches)
    user.click("Expect them")
    assert night.status()["expected"] == ["Ana", "Mats Viklund", "Lena", "Ulf"]
    user.on_row("Lena", "Check in")
    assert "guest price for Lena; membership has run out for Lena" in user.toast
    assert [row[0] for row in user.rows()] == ["Ana", "Lena", "Mats Viklund", "Ulf"]
    assert "3 expected" in user.text
    assert (tmp_path / "printed").read_bytes().count(b"%PDF") == 1

    user.type("nerik\n")
    assert 'Who is "erik"?' in user.text and names(night) == ["Lena"]
    user.press("2")
    user.type("Mats Wiklund")
    user.press("Enter")
    user.click("Someone new called Mats Wiklund")
    user.press("Esc", "F")
    user.type("replace Wiklund with Erik Borg\n")
    user.click("Erik Berg")
    assert names(night) == ["Lena", "Erik Lund", "Erik Berg"]
    user.press("Esc")
    user.select("Erik Berg")
    expected.give_entry(app, app.screen.chosen[0])
    user.settle()
    user.type("ul\n")
    assert (names(night)[-1], night.status()["expected"]) == ("Ulf", ["Ana", "Mats Viklund"])


def test_a_break_that_reentry_may_undo_is_asked_about_and_a_player_can_wait(user, begin):
    night = begin(register(13), "start", "out P1", seats=6, reentry="yes")
    user.press("F")
    user.type("balance\n")
    assert "Close a table now?" in user.text
    user.press("Enter")
    user.type("reenter P1\n")
    user.click("Wait for a seat")
    assert (len(night.state.open_tables), len(night.state.unseated)) == (2, 1)


def test_membership_and_a_column_are_edited_on_players(app, club, user):
    roster_edits.add(club, "Mats Viklund")
    app.show("players")
    user.click("Add")
    assert "Member number" not in user.text
    user.click("Membership…")
    typed = {"Name": "Mats Wiklund", "Member number": "417", "Member until": "2030", "A new column": "Team"}
    for label, text in (typed | {"What it says for this player": "Red"}).items():
        user.fill(label, text)
    user.press("Enter")
    assert "The roster has Mats Viklund." in user.text
    user.press("Enter")
    added = club.roster.people[2]
    assert (added.member_number, added.member_until, added.columns) == ("417", "2030-12-31", {"Team": "Red"})
    assert "Member 417" in user.text


def test_the_door_in_pseudo(pseudo, club):
    app = pseudo.app
    first, second, third, *_others = PEOPLE
    roster_edits.edit(club, club.roster.called(third)[0], member_until="2020")
    app.open_at_desk(club.new("Ωμέγα", settings={"guest.fee": 5}))
    app.tournament.do(f"rsvp {first}, {second}")
    app.tournament.do(f"register {first}")
    app.changed()
    for show in (
        lambda: None,
        lambda: expected.take_replies(app),
        lambda: registering.register(app),
        lambda: expected.give_entry(app, 1),
        lambda: ask_who(app, second, [1], print),
        lambda: panels.edit(app, 1, print),
    ):
        show()
        pseudo.settle()
        shown = [*app.panels, app.screen.players][0]
        assert (plain_english(shown, [*PEOPLE, *KEYS]), cut_off(app)) == ([], [])
        app.close_panels()


def test_remarks_are_confirmed_and_the_books_show_a_short_box(app, club, user, begin):
    roster_edits.add(club, "Sven")
    night = begin(**{"guest.fee": 5})
    expected.take_replies(app)
    user.settle()
    user.paste("Ana\nSven kan inte\nMaja +1\nNils - swishat\nPia (gäst)")
    assert user.rows()[0] == ["Sven kan inte", "Is Sven coming?"]
    user.click("Expect them")
    assert "seems to hold a remark" in user.text and not night.status()["expected"]
    for line in ("Maja +1", "Nils - swishat", "Pia (gäst)"):
        user.select(line)
        user.choose(f"{line.split()[0]} is coming")
    user.select("Sven kan inte")
    user.choose("Leave out")
    user.click("Expect them")
    expected.rename(app, club.roster.called("Nils")[0])
    user.settle()
    user.fill("Name", "Nils Ek")
    user.click("Save")
    assert night.status()["expected"] == ["Ana", "Maja", "Nils Ek", "Pia"]

    for line in ("register Ana, Pia guest", "start", "out Pia", "pay Ana by transfer", "count box 35"):
        app.do(line)
    app.show("money", "cash_box")
    user.settle()
    assert "The box was $10 short" in user.text and "adds up" not in user.text
    assert user.rows()[0][-1].endswith(" by transfer")
    user.click("More")
    user.choose("Dues or debts of a non-player…")
    user.type("sven\n")
    user.fill("Amount", "30")
    user.press("Enter")
    assert "Sven paid $30 in dues" in user.toast
