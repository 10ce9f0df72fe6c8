"""A whole season's file, with its schedule, champions and dropped scores. The files are model-made."""

import json

import pytest

from tests.exchange.league_files import GRID, SCORED, TOTALS, TWO, reading_of, source_of
from tourney.exchange.name_lists import read_people
from tourney.exchange.results.reading import read_results
from tourney.formats.reading import Choices

CHAMPIONS = "Year,Champion\n2024,Bo\n2025,Di"
SCHEDULE = "Game,Date,Host\n1,2026-02-06,Bo\n2,2026-02-20,Cy"
NUMBERED = "Game,Player,Place\n1,Ana,1\n1,Bo,2\n1,Cy,3\n2,Cy,1\n2,Ana,2"
FACTS = "Date,2026-02-06,2026-02-20\nHost,Bo,Cy\nPot,60,40\n"
PLACES = "\nAna,1st,2nd\nBo,2nd,\nCy,3rd,1st"
DROPPED = "Name,2026-02-06,2026-02-20,Total\nAna,10,(7),10\nBo,7,,7\nCy,(5),10,10"
NIGHTS = {"2026-02-06": ["Ana", "Bo", "Cy"], "2026-02-20": ["Cy", "Ana"]}


def read(content):
    return read_results(source_of(content))


def games(nights):
    ranked = {
        day: [{"name": name, "rank": n} for n, name in enumerate(own, 1)] for day, own in nights.items()
    }
    return json.dumps({"games": [{"date": day, "players": own} for day, own in ranked.items()]})


def names(content):
    return [each.name for each in read_people(source_of(content), Choices()).names]


@pytest.mark.parametrize(
    ("content", "reading"),
    [
        ({"Points": GRID, "Champions": CHAMPIONS}, SCORED),
        (f"{GRID}\n\n{CHAMPIONS}", SCORED),
        (f"{CHAMPIONS}\n\n{GRID}", SCORED),
        ({"Standings": "Name,Points\nAna,17\nCy,15\nBo,7", "Champions": CHAMPIONS}, TOTALS),
        (CHAMPIONS, "Night 2024: Bo 1 | Night 2025: Di 1"),
        (f"Week,1,2\n{FACTS}Player,Finish,Finish{PLACES}", TWO),
        (f"{FACTS}Player,Week 1,Week 2{PLACES}", TWO),
        ({"Schedule": SCHEDULE, "Results": NUMBERED}, TWO),
        (json.dumps({day: {"host": "Bo", "ranking": own} for day, own in NIGHTS.items()}), TWO),
        (DROPPED, SCORED),
        (DROPPED.replace("(", "[").replace(")", "]"), SCORED),
        (",A,B,C,D\n" + "\n".join(f"{n},{row}" for n, row in enumerate(GRID.split(), 1)), SCORED),
        ({"Knockouts": "Name,Week 1,Week 2,Total\nAna,2,3,5\nBo,1,0,1\nCy,0,0,0"}, "?"),
    ],
)
def test_a_season_with_its_clutter(content, reading):
    assert reading_of(read(content)) == reading


def test_a_schedule_does_not_date_the_games_of_two_seasons():
    results = read({"Schedule": SCHEDULE, "Old": NUMBERED.replace("Ana", "Di"), "New": NUMBERED})
    assert not any(night.day for night in results.nights)


def test_ids_may_stand_for_first_and_last_names():
    players = [{"id": n, "first_name": name, "last_name": "Lind"} for n, name in enumerate(["Ana", "Bo"], 1)]
    results = [{"date": "2026-02-06", "player_id": n, "place": 3 - n} for n in (1, 2)]
    text = json.dumps({"players": players, "results": results})
    assert reading_of(read(text)) == "2026-02-06: Bo Lind 1, Ana Lind 2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Points\n" + GRID.replace("5,", "(5),"), "a dropped score or a loss"),
        (DROPPED.replace("(7),10", "(7),3").replace("10,10", "10,5"), "gains and losses"),
    ],
)
def test_brackets_that_the_totals_do_not_show_to_be_dropped(text, cause):
    assert cause in read(text).account.doubts[0].text


def test_a_player_of_no_night_is_named():
    assert "In its totals but in no night: Di." in read(DROPPED + "\nDi,,,12").notes


def test_a_table_that_gave_the_dates_is_not_called_left_out():
    assert read(games(NIGHTS)).notes == []


def test_the_players_of_every_night_make_the_list():
    assert names(games(NIGHTS | {"2026-03-06": ["Di", "Bo"]})) == ["Ana", "Bo", "Cy", "Di"]


def test_rows_that_name_someone_for_each_night_are_nobody():
    assert names(GRID + "\nHost,Ed,Flo\nHigh hand,Ana,Cy") == ["Ana", "Bo", "Cy"]
