import pytest

from tourney import Refused


def test_a_full_count_and_a_deal_name_the_chips_that_are_missing(night):
    night.begin("register A, B, C", "start")
    assert night.do("chips A 5000") == ["Counted A 5,000"]
    gap = "; the counts are 15,000 short of the chips in play"
    assert night.do("chips B 5000, C 5000")[0].endswith(gap)
    assert night.do("deal icm")[0].endswith(gap)
    with pytest.raises(Refused, match='undo, or "deal off"'):
        night.do("out A")


def test_a_rebuy_says_when_it_takes_a_bounty_back(night):
    night.begin("register A, B, C", "start", "out A by B", bounty=5, rebuy__price=20)
    assert night.do("rebuy A") == ["A rebought, $20 owed; the bounty stays on A's head"]
    assert night.do("rebuy B") == ["B rebought, $20 owed"]


def test_a_night_without_names_is_told_in_numbers(night):
    night.begin(counts_only="yes")
    assert night.do("register 12") == ["12 players registered, $240"]
    assert night.do("start", "out 3") == ["3 out, 9 left"]


def test_line_breaks_part_names(night):
    assert night.begin().do("register\nA\r\nB b,\n\nC\n") == ["A, B b and C registered, $60"]
