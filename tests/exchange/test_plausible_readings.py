"""A program's data is read as people's is, and a reading that cannot be true is doubted."""

import json

import pytest

from tests.exchange.league_files import reading_of, source_of
from tourney.exchange.name_lists import read_people
from tourney.exchange.results.reading import read_results
from tourney.formats.reading import Choices

NIGHT = "2025-01-16: Ana 1, Bo 2, Cy 3"
PLAYERS = [{"id": 7, "name": "Ana"}, {"id": 8, "name": "Bo"}, {"id": 9, "name": "Cy"}]


def source(content):
    return source_of(content if isinstance(content, str) else json.dumps(content))


def game(**facts):
    return {"games": [{"date": "2025-01-16", **facts}]}


@pytest.mark.parametrize(
    "content",
    [
        "Member,Dues,,\nName,Phone,2023,2024\nAna,555-0101,X,\nBo,555-0102,,X\nCy,555-0103,X,X",
        "## Core\n- Ana — (612) 555-0119\n- Bo — (612) 555-0120\n\n## Sometimes\n- Cy",
        "You\nAna\nGroup admin\nBo\n~ Cy",
        "Hi all,\n\nIn so far: Ana, Bo and Cy\nOut: Di (hockey), Ed\n\nBring chairs.",
        "Name: Ana\nPhone: 555-0101\n\nName: Bo\nPhone: 555-0102\n\nName: Cy",
        "Ana 7:02 PM\nin\nDi 7:03 PM\ncan't come\nBo 7:04 PM\nme too\nCy 7:09 PM\n+1",
        "Poker Night #31\nAccepted (3/9)\n> @Ana\n> @Bo\n> @Cy",
        "|Player|Since|\n|-|-|\n|[Ana](a.md)|2018|\n|:crown: Bo|2019|\n|*Cy*|2020|",
        "Name,Phone\nAna,555-0101\nBo,555-0102\nOCCASIONAL,\nCy,555-0103",
        {"users": {f"-N{n}a{n}": {"displayName": each["name"]} for n, each in enumerate(PLAYERS)}},
        {"tables": [{"name": "Hall", "players": ["Ana", "Bo", "Cy", "Ana"]}], "guests": ["Cy"]},
        {"chips": [{"name": "Red"}, {"name": "Blue"}], "seats": PLAYERS},
    ],
)
def test_only_the_people_are_read(content):
    found = read_people(source(content), Choices())
    assert [each.name for each in found.names] == ["Ana", "Bo", "Cy"]
    assert not found.account.doubts


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Kumpels\n\nAna\nBo\nCy", "Kumpels"),
        ("Ana\nBo\nCy\n\nWORK\nDi\nEd", "WORK"),
        ("Work\n- Ana\n- Bo\nFamily\n- Cy\n- Di", "Family"),
        ("player,chips\nP001,500\nP002,700", "P001"),
        ("Ana Ruiz\nGold\nBo Lind\nGold\nCy Park\nGold", "Gold"),
        ("Member,Person in charge\nGold,Ana Ruiz\nSilver,Bo Lind\nGold,Cy Park\nGold,Di Moss", "Ana Ruiz"),
    ],
)
def test_what_is_unlike_people_is_doubted(content, cause):
    assert cause in read_people(source(content), Choices()).account.doubts[0].text


@pytest.mark.parametrize(
    ("content", "reading"),
    [
        ({"players": PLAYERS, **game(finishOrder=[7, 8, 9])}, NIGHT),
        (game(placements={"1": "Ana", "2": "Bo", "3": "Cy"}), NIGHT),
        (
            "2025-01-16\nName,Finish,,,Pool,90\nBo,2,,,1st,60\nAna,1,,,2nd,30\nCy,3",
            NIGHT,
        ),
        (
            "2025-01-16\nName,Finish,,,How,Prize\nAna,1,,,cash,60\nBo,2\nCy,3",
            NIGHT.replace("Ana 1", "Ana 1 $60"),
        ),
        ("Timestamp,Held,1st,2nd,3rd\n2025-01-17 9:00,2025-01-16,Ana,Bo,Cy", NIGHT),
        ("2025-01-16\nThanks all! 3 players, $60 in the pot\n1. Ana\n2. Bo\n3. Cy", NIGHT),
        (
            "Place,Points,2025-01-16,2025-01-23\n1st,9,Ana,Bo\n2nd,5,Bo,Ana",
            "2025-01-16: Ana 1 9p, Bo 2 5p | 2025-01-23: Bo 1 9p, Ana 2 5p",
        ),
        (game(winner="Ana", eliminations=["Cy", "Bo"]), NIGHT),
        (game(first="Ana", second="Bo", third="Cy"), NIGHT),
        (game(results={"Ana": {"place": 1, "prizeCents": 5050}}), "2025-01-16: Ana 1 $50.5"),
        ([{"startedAt": 1737028800000, "ranking": ["Ana", "Bo", "Cy"]}], NIGHT),
        ([{"player": {"name": "Ana"}, "stats": {"points": 9}}], "totals: Ana 9p"),
        ('Date,Results\n2025-01-16,"Ana, Bo, Cy"', NIGHT),
        (",date,Ana,Bo,Cy\n0,2025-01-16,1,2,3\n1,2025-01-23,2,1,", NIGHT + " | 2025-01-23: Bo 1, Ana 2"),
        (
            "Player,Date,Points\nAna,2025-01-16,9\nBo,2025-02-20,5\nCy,2025-03-20,2",
            "totals: Ana 9p, Bo 5p, Cy 2p",
        ),
        (
            "Cup,Player,Place\nFall,Bo,2\nFall,Ana,1\nFall,Cy,3\nXmas,Di,1\nXmas,Ed,2\nXmas,Flo,3",
            "Fall: Ana 1, Bo 2, Cy 3 | Xmas: Di 1, Ed 2, Flo 3",
        ),
        (
            "Fecha 1,2025-01-16,,,Fecha 2,2025-01-23\nPuesto,Jugador,Pts,,Puesto,Jugador,Pts\n"
            "1,Ana,9,,1,Bo,9\n2,Bo,5,,2,Ana,5",
            "2025-01-16: Ana 1 9p, Bo 2 5p | 2025-01-23: Bo 1 9p, Ana 2 5p",
        ),
    ],
)
def test_results_in_other_shapes(content, reading):
    assert reading_of(read_results(source(content))) == reading


def test_the_sums_of_the_nights_are_no_night():
    nights = "Jan 15 2025\n1. Ana $50\n2. Bo $30\n\nJan 22 2025\n1. Bo $50\n2. Cy $30\n\n"
    results = read_results(source(nights + "Year to date\n1. Bo $80\n2. Ana $50\n3. Cy $30"))
    assert len(results.nights) == 2
    assert "totals were left out" in results.notes[0]


@pytest.mark.parametrize(
    ("headings", "rows", "cause"),
    [
        ("Player,Result", "Ana,40 Bo,10 Cy,25", "Nobody has first place"),
        ("Player,Rank", "Ana,0 Bo,1 Cy,2", "count from 0"),
        ("Player,Rank", "Ana,2 Bo,1 Cy,2 Di,1", "more than once"),
        ("Player,Out #", "Ana,1 Bo,2 Cy,3", "going out"),
        ("Player,Seat", "Ana,1 Bo,2 Cy,3", "No results"),
        ("#,Player,Came", "1,Ana,1 2,Bo,2 3,Cy,4 4,Di,3", "More than one column"),
        ("Player,Place", "Ana,1 Bo,2 Game,3", "Game"),
        ("Player,Place", "P01,1 P02,2 P03,3", "P01"),
    ],
)
def test_places_that_cannot_be_true_are_doubted(headings, rows, cause):
    text = "\n".join([f"Date,{headings}", *(f"2025-01-16,{row}" for row in rows.split())])
    assert cause in read_results(source(text)).account.doubts[0].text


@pytest.mark.parametrize("times", [("8:02pm", "9:23pm"), ("20:02 -", "21:23 -"), ("8.02", "9.23")])
def test_the_times_of_going_out_are_no_places(times):
    text = f"April 5 2025\n{times[0]} Ana\n{times[1]} Bo\n\nWinner: Cy"
    assert "going out" in read_results(source(text)).account.doubts[0].text
