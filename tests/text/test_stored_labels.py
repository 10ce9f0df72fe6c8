"""What an import stores in English is worded when it is shown."""

from tourney.floor.figures.pool import deduction_text, deduction_title
from tourney.floor.model.structure import Level
from tourney.text import _, reading_in
from tourney.text.pseudo import Pseudo


def test_our_own_labels_are_worded_and_typed_ones_are_not():
    with reading_in(Pseudo()):
        assert Level(10, is_break=True, note="Colour up").note_text == _("Colour up") != "Colour up"
        assert deduction_title("Not paid out") == _("Not paid out") != "Not paid out"
        assert Level(10, is_break=True, note="Pizza").note_text == "Pizza"
        assert (deduction_text("food"), deduction_title("food")) == ("food", "Food")
