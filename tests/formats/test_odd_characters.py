"""A name may hold characters that a file format forbids. Every file that shows it must still open."""

import csv
import json
import tomllib

import pypdfium2
import pytest
from openpyxl import load_workbook

from tourney.club.club import Club
from tourney.club.standings import standings
from tourney.exchange import exports
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.formats.tables import write_table
from tourney.sheets.printing import print_sheet
from tourney.sheets.standings_page import write_page

FORBIDDEN_IN_XML = [*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF]
TYPED = "A\uffff\ufffe\U0010ffff\x01\udc80a"
STORED = "A\uffff\ufffe\U0010ffff a"


@pytest.fixture
def played(night):
    night.club.set_pref("name", STORED)
    night.begin(f"rename {TYPED}", f"set season={TYPED}", f"register {TYPED}, Bo", "start", "out Bo")
    assert night.places == {STORED: 1, "Bo": 2}
    return night


def test_every_character_that_xml_forbids_becomes_a_space(tmp_path):
    texts = [f"a{chr(code)}b" for code in FORBIDDEN_IN_XML]
    write_table([[text] for text in [*texts, "é\t漢\ufffd😀"]], tmp_path / "a.xlsx", "a\x01\ud800\uffffb")
    sheet = load_workbook(tmp_path / "a.xlsx")["a   b"]
    assert [cell for (cell,) in sheet.values] == [*["a b"] * len(texts), "é\t漢\ufffd😀"]


def test_half_a_character_does_not_stop_a_csv(tmp_path):
    write_table([["a\ud800b"]], tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text("utf-8-sig") == "a?b\n"


def test_a_stored_name_is_exported_as_each_kind_of_table(played, tmp_path):
    for ending in ("xlsx", "csv", "json"):
        exports.write(exports.all_results(played.club), tmp_path / f"a.{ending}")
    winner = list(load_workbook(tmp_path / "a.xlsx").active.values)[1]
    assert winner[1] == winner[4] == "A  \U0010ffff a"
    assert next(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))["Name"] == STORED
    assert json.loads((tmp_path / "a.json").read_bytes())["results"][0]["name"] == STORED


def test_it_is_printed_and_put_on_the_league_page(played, tmp_path):
    print_sheet("results", tmp_path / "a.pdf", played.club)
    pdf = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())
    assert "A[U+FFFF][U+FFFE]" in pdf[0].get_textpage().get_text_range()
    write_page(played.club, standings(played.club, ""), tmp_path / "a.html")
    assert f">{STORED}</td>" in (tmp_path / "a.html").read_text("utf-8")


def test_it_travels_in_a_tournament_file(played, tmp_path):
    write_tournament(played.tournament, tmp_path / "a.tournament")
    with Club(tmp_path / "other.tourney") as other:
        import_tournament(other, tmp_path / "a.tournament")
        assert other.tournament().status()["players"] == played.status["players"]


def test_hand_histories_stay_valid_toml(played, cli, tmp_path):
    cli("rehearse", "--players", 2, "--seed", 1, "--hands", "a.phhs")
    assert STORED in tomllib.loads((tmp_path / "a.phhs").read_text("utf-8"))["1"]["event"]
