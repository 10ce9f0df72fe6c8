import csv
import gzip
import json
import re
from pathlib import Path
from random import Random

import pytest
from openpyxl import load_workbook

from tourney.club import roster_edits
from tourney.club.club import Club
from tourney.club.play.seat_moves import act
from tourney.club.play.table import TablePlay
from tourney.errors import Refused
from tourney.exchange import exports
from tourney.exchange.name_lists import read_names
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.views.table_view import table_view

RISKY = ["=1+1", "+Bo", "-Chen", "@Devi"]


@pytest.fixture
def laptop(night, tmp_path):
    with Club(tmp_path / "other.tourney", now=lambda: night.time) as club:
        for name in ("Zed", "Bo"):
            roster_edits.add(club, name)
        yield club


def test_names_stay_text_in_every_table_and_format(night, tmp_path):
    quoted = [f'"{name}"' for name in RISKY]
    night.begin(f"register {', '.join(quoted)}", "start", *(f"out {name}" for name in quoted[1:]))
    club, friday = night.club, night.tournament
    tables = [exports.results(friday), exports.players(friday), exports.roster(club)]
    for table in [*tables, exports.season_standings(club), exports.all_results(club)]:
        for ending in ("csv", "xlsx", "json"):
            exports.write(table, path := tmp_path / f"out.{ending}")
            assert sorted(each.name for each in read_names(path).names) == sorted(RISKY)
        rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
        assert all(row["Name"].startswith("'") for row in rows)
        assert all(
            cell.data_type != "f" for row in load_workbook(tmp_path / "out.xlsx").active for cell in row
        )
    first = json.loads(path.read_text("utf-8"))["results"][0]
    assert (first["place"], first["name"], first["spent"], first["tournament"]) == (
        1,
        "=1+1",
        "20.00",
        "Friday",
    )


def test_a_tournament_goes_to_another_laptop_and_comes_back(night, laptop, tmp_path):
    path = tmp_path / "friday.tournament"
    night.begin("register Ana, Bo, Chen", "start", "out Bo", "undo", "out Chen by Ana", "pause")
    roster_edits.edit(night.club, 1, contact="555 0100")
    write_tournament(night.tournament, path)
    assert b"555 0100" not in gzip.decompress(path.read_bytes())
    there = laptop.open(import_tournament(laptop, path).tournament)
    assert there.status() == night.status
    assert [line.text for line in there.history()] == [line.text for line in night.tournament.history()]
    assert sorted(laptop.roster.names.values()) == ["Ana", "Bo", "Chen", "Zed"]
    assert import_tournament(laptop, path).verdict == "already here"

    roster_edits.edit(night.club, 2, name="Bosse")
    there.undo()
    there.do("register Zed")
    write_tournament(there, path)
    assert import_tournament(night.club, path).verdict == "updated"
    assert [each["name"] for each in night.club.tournament().status()["players"]] == [
        "Ana",
        "Bosse",
        "Chen",
        "Zed",
    ]
    assert len(night.club.tournaments()) == 1


def test_two_copies_that_both_went_on_are_not_mixed(night, laptop, tmp_path):
    path = tmp_path / "friday.tournament"
    write_tournament(night.begin("register Ana, Bo, Chen", "start").tournament, path)
    laptop.open(import_tournament(laptop, path).tournament).do("out Ana")
    night.do("out Bo")
    write_tournament(night.tournament, path)
    with pytest.raises(Refused, match="both here and in the file"):
        import_tournament(laptop, path)


def test_a_damaged_or_newer_file_is_refused_whole(night, laptop, tmp_path):
    path = tmp_path / "friday.tournament"
    write_tournament(night.begin("register Ana, Bo, Chen", "start", "out Bo by Ana").tournament, path)
    data = path.read_bytes()
    text = gzip.decompress(data)
    for bad, cause in [
        (data[:-3], "damaged"),
        (data[:50] + b"x" + data[51:], "damaged"),
        (text, "not a tournament file"),
        (gzip.compress(b"[" * 100_000), "not a tournament file"),
        (gzip.compress(text.replace(b'"tourney":2', b'"tourney":3')), "newer"),
        (gzip.compress(text.replace(b'"player":2', b'"player":9')), "damaged"),
    ]:
        path.write_bytes(bad)
        with pytest.raises(Refused, match=cause):
            import_tournament(laptop, path)
    assert not laptop.tournaments()
    assert len(laptop.roster.people) == 2

    random, numbers = Random(3), list(re.finditer(rb"(?<=[:,\[])\d+", text))
    for round in range(80):
        number, odd = random.choice(numbers), random.choice([b"0", b"-1", b"7", b"9" * 18])
        edited = text[: number.start()] + odd + text[number.end() :]
        path.write_bytes(gzip.compress(edited.replace(b'"uid":"', b'"uid":"%d' % round)))
        before = len(laptop.tournaments())
        try:
            assert laptop.open(import_tournament(laptop, path).tournament).status()
        except Refused:
            assert len(laptop.tournaments()) == before


def test_a_hand_in_progress_travels_too(night, laptop, tmp_path):
    path = tmp_path / "friday.tournament"
    night.begin("register Ana, Bo, Chen", "start", "play 1 dealt")
    here = TablePlay(night.tournament, 1)
    here.deal()
    write_tournament(night.tournament, path)
    there = TablePlay(laptop.open(import_tournament(laptop, path).tournament), 1)
    assert table_view(there, 1) == table_view(here, 1)
    seen = table_view(there)
    act(there, there.tournament.state.tables[1].players[seen.to_act], seen.turn, "call")
    write_tournament(there.tournament, path)
    assert import_tournament(night.club, path).verdict == "updated"
    assert TablePlay(night.club.tournament(), 1).current.hand.log == there.current.hand.log


def test_a_file_says_format_2_so_that_older_versions_refuse_it(night, tmp_path):
    path = tmp_path / "friday.tournament"
    write_tournament(night.begin("register Ana, Bo").tournament, path)
    assert json.loads(gzip.decompress(path.read_bytes()))["tourney"] == 2


def test_a_file_of_the_first_format_still_opens(laptop):
    arrival = import_tournament(laptop, Path(__file__).with_name("format-1.tournament"))
    status = laptop.open(arrival.tournament).status()
    assert [(each["name"], each["place"]) for each in status["players"]] == [
        ("Ana", 1),
        ("Bo", 2),
        ("Chen", 3),
    ]
    assert status["money"]["taken"] == "80.00"
