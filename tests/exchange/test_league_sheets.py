"""What home leagues keep beside their places is not taken for people, places or counts."""

import pytest

from tests.exchange.league_files import reading_of, source_of
from tourney.exchange.results.reading import read_results

NIGHTS = "2025-01-16: Ana 1, Bo 2, Cy 3 | 2025-01-23: Bo 1, Cy 2, Ana 3"
GRID = "Player,2025-01-16,2025-01-23\nAna,1st,3rd\nBo,2nd,1st\nCy,3rd,2nd\n"


def read(text):
    return read_results(source_of(text))


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Datum,Värd,Ana,Bo,Cy\n2025-01-16,Ana,1,2,3\n2025-01-23,Bo,3,1,2", NIGHTS),
        ("Date,Venue,Pot,Ana,Bo,Cy\n2025-01-16,Crown,60,1,2,3\n2025-01-23,Swan,60,3,1,2", NIGHTS),
        (
            GRID + "WINNINGS\nAna,60,\nBo,,50",
            "2025-01-16: Ana 1 $60, Bo 2, Cy 3 | 2025-01-23: Bo 1 $50, Cy 2, Ana 3",
        ),
        (GRID.replace("Cy,", "Cash\nCy,"), NIGHTS),
        (GRID + "Di,x,x\nEd,X,X\nFlo,x,x", NIGHTS),
        (
            "const games = [\n{date: '2025-01-16', finishOrder: ['Ana', 'Bo', 'Cy']},\n"
            "{date: '2025-01-23', finishOrder: ['Bo', 'Cy', 'Ana']},\n];\nexport default games;",
            NIGHTS,
        ),
        (
            "Date,Player,Place,Prize\n2025-01-16,Ana,1,60\n2025-01-16,Bo,2,\n2025-01-16,Cy,DNP,\n"
            "2025-01-16,Di,no show,\n2025-01-16,League fund,,10",
            "2025-01-16: Ana 1 $60, Bo 2",
        ),
    ],
)
def test_sheets_with_their_clutter(text, reading):
    assert reading_of(read(text)) == reading


@pytest.mark.parametrize("sign", ["", "$"])
def test_rebuys_and_addons_as_money_are_spent_and_not_counted(sign):
    text = "2025-01-16\nPlayer,Place,Buy-in,Rebuy,Add-on\nAna,1,$20,,$10\nBo,2,$20,$40,$10\nCy,3,$20,$20,"
    finishers = read(text.replace("$", sign)).nights[0].finishers
    assert [(each.spent, each.rebuys, each.addons) for each in finishers] == [
        (n, None, None) for n in (30, 70, 40)
    ]


def test_a_count_of_knockouts_that_the_names_overrule_is_left_out():
    results = read("2025-01-16\nPlace,Name,Hits,Hitman\n1,Ana,1,\n2,Bo,0,Ana\n3,Cy,0,Ana")
    assert results.account.left_out == ((3, 2, "1"),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GRID + "VINSTER\nAna,60,\nBo,,50", "in one night twice"),
        ("17 Jan 2025\n1st/2nd chop: Ana and Bo $80 each\n3rd Cy $40\n4th Di", "chop: Ana"),
        (
            "Datum,Sigurvegari,Fjöldi,Pottur,Gjald\n2025-01-16,Ana,9,180,20\n2025-01-23,Bo,8,160,20",
            "No results",
        ),
    ],
)
def test_what_would_be_misread_is_doubted(text, cause):
    assert cause in read(text).account.doubts[0].text
