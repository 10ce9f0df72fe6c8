"""The history stores facts, and each reader gets them in their own language."""

import json
import re
import shutil
from pathlib import Path
from string import Formatter

import pytest

from tests.night import Night
from tourney import Club
from tourney.club import erasing, roster_edits
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.floor.model.penalty import Penalty, from_note
from tourney.floor.phrases.wording import MESSAGES
from tourney.store.tournaments import read_log
from tourney.text import reading_in
from tourney.text.pseudo import Pseudo
from tourney.views.full_history import full_history

FORMATS = Path(__file__).parents[1] / "formats"
TYPED = {"Anna", "Boris", "Chen", "Dara", "Eve", "Rude", "Parking"}


@pytest.fixture
def played(night):
    night.begin(
        "register Anna, Boris, Chen, Dara, Eve", "start", "out Anna by Boris", rebuy__price=20, rebuy__max=1
    )
    night.do("penalty Chen 2 hands Rude", "rebuy Boris")
    night.do("rebuy Boris", override="Parking")
    return night


def texts(tournament):
    return [text for line in tournament.history() for text in (line.text, line.override) if text]


def english_in(text):
    return set(re.findall(r"\b[A-Za-z]{2,}\b", text)) - TYPED


def test_a_row_stores_no_sentence(played):
    rows = read_log(played.club.file, played.tournament.id)
    assert {row.summary for row in rows} == {""}
    assert {row.override for row in rows} == {"", "Parking"}
    assert [row.phrases for row in rows if re.search(r"\w \w", row.phrases)] == []
    assert b"Misses" not in played.path.read_bytes()


def test_each_reader_gets_the_same_rows_in_their_own_language(played):
    english = texts(played.tournament)
    assert english[:2] == [
        "Boris rebought, $20 owed",
        "Boris has reached the limit of 1 rebuy. Reason: Parking",
    ]
    assert "Chen misses 2 hands: Rude" in english
    with reading_in(Pseudo()), played.another_process() as other:
        night = other.tournament()
        lines = [*texts(night), night.undoable(), *(line.text for line in full_history(night))]
        assert english_in(" ".join([*lines, night.state.entries[3].penalty.text])) == set()


def test_what_was_done_in_another_language_reads_in_english(played):
    with reading_in(Pseudo()):
        played.do("rebuy Boris", override="Parking")
    assert texts(played.tournament)[:2] == texts(played.tournament)[2:4]


def test_a_line_says_what_was_true_then(played):
    played.do("register Finn")
    assert played.places == {"Anna": 6}
    assert "Anna out 5th, by Boris" in texts(played.tournament)


def test_lines_and_rules_follow_a_rename(played):
    roster_edits.edit(played.club, played.club.roster.called("Boris")[0], name="Bo")
    assert texts(played.tournament)[:2] == [
        "Bo rebought, $20 owed",
        "Bo has reached the limit of 1 rebuy. Reason: Parking",
    ]


def test_erasing_changes_typed_text_and_spares_the_keys_of_messages(night):
    night.begin("register Bust, Boris, Chen, Dara", "start", "out Dara by Bust", "announce Bust is late")
    night.do("penalty Chen 1 hand insulted Bust")
    erasing.erase(night.club, night.club.roster.called("Bust")[0])
    assert texts(night.tournament)[:3] == [
        "Chen misses 1 hand: insulted Former player 1",
        "Announced: Former player 1 is late",
        "Dara out 4th, by Former player 1",
    ]
    assert night.state.entries[3].penalty == Penalty(1, "insulted Former player 1")


def test_a_tournament_file_carries_the_facts_to_a_club_with_other_ids(played, tmp_path):
    write_tournament(played.tournament, tmp_path / "friday.tournament")
    there = Night(tmp_path / "there.tourney").begin("register Xu, Eve, Yan")
    with there.club as club:
        moved = club.open(import_tournament(club, tmp_path / "friday.tournament").tournament)
        assert texts(moved) == texts(played.tournament)
        with reading_in(Pseudo()):
            assert english_in(" ".join(texts(moved))) == set()


def test_rows_of_the_first_release_keep_their_sentence(tmp_path):
    with Club(shutil.copy(FORMATS / "1.tourney", tmp_path)) as club:
        english = texts(club.tournament())
        with reading_in(Pseudo()):
            assert texts(club.tournament()) == english
    assert english[-1] == "Tournament made"


@pytest.mark.parametrize(
    ("note", "penalty"),
    [("Warned", Penalty()), ("Misses 1 hand", Penalty(1)), ("Misses 18 hands: a: b", Penalty(18, "a: b"))],
)
def test_a_penalty_of_the_first_release_is_read_from_its_sentence(note, penalty):
    assert (from_note(note), penalty.text) == (penalty, note)


def slots_of(message):
    forms = [form for name, form in vars(message).items() if name != "_context"]
    return {field[1] for form in forms for field in Formatter().parse(form) if field[1]}


def test_no_message_loses_its_key_or_asks_for_a_fact_that_old_rows_lack():
    """Add each new key to `phrases.json`. One that has been released stays as it is there."""
    stored = json.loads((FORMATS / "phrases.json").read_text("utf-8"))
    assert stored.keys() == MESSAGES.keys()
    assert [key for key, slots in stored.items() if not slots_of(MESSAGES[key]) <= set(slots.split())] == []
