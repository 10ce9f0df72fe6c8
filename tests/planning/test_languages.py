"""A structure is the same in every language; only what is said about it differs."""

from tourney.floor.model.structure import Level
from tourney.planning.brief import Brief
from tourney.planning.designer import design
from tourney.planning.structure_warnings import cautions
from tourney.text import reading_in
from tourney.text.pseudo import Pseudo


def test_a_designed_meal_break_is_stored_alike_and_worded_when_read():
    brief = Brief(players=60, minutes=600, stack=30_000, values=(25, 100, 500))
    english = design(brief).levels
    with reading_in(Pseudo()):
        assert design(brief).levels == english
        assert {level.note_text for level in english if level.note} == {Pseudo().translate("Meal break")}
        assert Level(10, is_break=True, note="Pizza").note_text == "Pizza"


def test_a_warning_is_known_by_its_kind_in_any_language():
    levels = [Level(20, 100, 200, game="draw"), Level(20, 300, 600, game="draw")]
    with reading_in(Pseudo()):
        found = cautions(levels, seats=9, stack=1000)
    assert [(each.row, each.kind) for each in found] == [(0, "too_many_seats"), (0, "shallow"), (1, "blinds")]
    assert not any("Level" in each.text for each in found)
