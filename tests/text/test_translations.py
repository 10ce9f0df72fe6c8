"""The shipped translations, where a wrong word would mislead or a hint would be refused."""

import re

import pytest

from tests.catalogues import LANGUAGES
from tourney.club.payout_tables import read_plan
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.floor.figures.pool import deduction_title
from tourney.gui.screens.setup.times import start_in
from tourney.league.rules import read_points
from tourney.text import _, ordinal, ordinal_in_line, place_and_prize, reading_in
from tourney.text.catalogues import find_language

NEW_YEAR_2027 = 1_798_761_600_000


def test_places_queues_and_stored_names():
    with reading_in(find_language("vi")):
        assert (ordinal(3), ordinal_in_line(3)) == ("hạng 3", "thứ 3")
        assert place_and_prize(1, "208") == "hạng 1: 208"
    with reading_in(find_language("de")):
        assert place_and_prize(1, "208 €") == "1. Platz: 208 €"
        assert deduction_title("Season fund") == "Saisontopf"
    assert (ordinal_in_line(2), place_and_prize(1, "$208")) == ("2nd", "1st $208")


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_examples_in_hints_can_be_typed(code):
    with reading_in(find_language(code)):
        with pytest.raises(Refused) as refusal:
            start_in("14/3 12:00", NEW_YEAR_2027)
        example = re.search("14.*19:30", str(refusal.value))[0]
        assert start_in(example, NEW_YEAR_2027) == start_in("2027-03-14 19:30", NEW_YEAR_2027)
        with pytest.raises(Refused) as refusal:
            read_day("1/9")
        assert read_day(re.search("2026-09-01 \\w+ (.*2026)", str(refusal.value))[1]) == read_day(
            "2026-09-01"
        )

        hint = _("Those payouts cannot be read: give each place with its percentage, like 1st 50%.")
        first = re.search(r"1\S* 50 ?%", hint)[0]
        assert read_plan(f"{first}\n{first.replace('1', '2')}", "USD") == read_plan("50, 50", "USD")
        repeat = re.search("2.5 x4", _("From first place down. Write 2.5 x4 for four places at 2.5%."))[0]
        assert read_plan(f"90, {repeat}", "USD") == read_plan("90, 2.5, 2.5, 2.5, 2.5", "USD")
        assert read_points("0.5") == 0.5
