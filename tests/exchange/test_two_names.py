"""One person under two names, in results that come in more than once."""

from dataclasses import replace

import pytest
from msgspec import structs
from openpyxl import Workbook

from tourney.club import roster_edits
from tourney.club.standings import standings
from tourney.exchange.name_lists import parse_names
from tourney.exchange.player_import import candidates
from tourney.exchange.results.importing import import_results, people_in, what_would_change
from tourney.exchange.results.reading import read_results
from tourney.formats.finding import Source
from tourney.formats.reading import Choices
from tourney.formats.structures.choosing import preview
from tourney.gui.screens.desk.pasted_names import NameGuesses

GRID = """Player,2026-03-05,2026-03-12,2026-10-29
Ana,1,2,3
Bo,2,3,1
Little Dave,3,1,
Dave Pritchard,,,2
"""


@pytest.fixture
def club(night):
    return night.club


def dave(club, nickname=""):
    person = roster_edits.add(club, "Dave Pritchard")
    with club.together():
        club.roster.save(structs.replace(person, nickname=nickname))
    return person.id


def answered(people, name, who):
    return [replace(each, who=who) if each.named.name == name else each for each in people]


def test_an_answer_joins_two_names_and_holds_for_the_next_import(club):
    player, results = dave(club), read_results(Source(GRID))
    import_results(club, results, answered(people_in(club, results), "Little Dave", player))
    played = {row["name"]: row["played"] for row in standings(club, "all").rows()}
    assert played == {"Ana": 3, "Bo": 3, "Dave Pritchard": 3}
    again = people_in(club, results)
    assert what_would_change(club, results, again).text == "3 nights are here already."
    assert import_results(club, results, again).verdict == "already here"
    changes = what_would_change(club, results, answered(again, "Little Dave", "new")).text
    assert changes.startswith("This changes 2 nights that the club has")


def test_a_name_corrected_on_one_night_is_someone_else(club):
    for last in ("Cy", "Di"):
        results = read_results(
            Source(f"Date,Place,Player\n2026-03-05,1,Ana\n2026-03-05,2,Bo\n2026-03-05,3,{last}")
        )
        import_results(club, results, people_in(club, results))
    assert [row["name"] for row in standings(club, "all").rows()] == ["Ana", "Bo", "Di"]


def test_a_nickname_is_its_owner_unless_both_are_in_one_list(club):
    player = dave(club, "Little Dave")
    assert [each.who for each in people_in(club, read_results(Source(GRID)))].count(player) == 2
    both = candidates(club.roster, parse_names("Little Dave\nDave Pritchard").names)
    assert [each.who for each in both] == ["new", player]
    guesses = NameGuesses(club.roster, ())
    assert (guesses.guess("little dave"), guesses.doubt("Little Dave")) == (player, "")
    assert NameGuesses(club.roster, {player}).doubt("Little Dave") == "Already in"


def test_a_first_name_is_asked_about(club):
    player = dave(club)
    (found,) = candidates(club.roster, parse_names("Dave").names)
    assert (found.who, found.doubtful, found.similar) == ("new", True, (player,))


def test_a_secretarys_workbook(tmp_path):
    members = parse_names("Name,Known as\nDave Pritchard,Little Dave\nAna Ruiz,\n2 members,")
    assert [(each.name, each.nickname) for each in members.names] == [
        ("Dave Pritchard", "Little Dave"),
        ("Ana Ruiz", ""),
    ]
    book = Workbook()
    book.active.append(["Player", "2026-03-05", "2026-03-12", "2026-03-19", "2026-03-26", "Played"])
    for row in (
        ["Little Dave", 3, 4, 1, 2],
        ["Big Dave", 4, 3, 2, 4],
        ["Ana", 1, 2, 3, 1],
        ["Bo", 2, 1, 4, 3],
    ):
        book.active.append([*row, 4])
    blinds = book.create_sheet("Blinds")
    for row in (["Level", "Blinds", "Mins"], [1, "25/50", 20], [2, "50/100", 20], [3, "75/150", 20]):
        blinds.append(row)
    book.save(tmp_path / "club.xlsx")
    source = Source.of_file(tmp_path / "club.xlsx")
    assert [level.big_blind for level in preview(source, Choices()).levels] == [50, 100, 150]
    assert 'Sheet: The column "Played" was left out.' in read_results(source).notes
