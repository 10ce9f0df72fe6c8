import datetime
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tourney.errors import Refused
from tourney.floor.model.structure import Level
from tourney.formats.structures.structure_files import (
    parse_structure,
    preview_text,
    read_structure,
    write_structure,
)


def short(read):
    return " ".join(
        f"|{level.minutes}|"
        if level.is_break
        else f"{level.small_blind}/{level.big_blind}/{level.ante}@{level.minutes}"
        for level in read.levels
    )


SAME = "25/50/0@15 500/1000/100@15 |5| 1000/2000/2000@15"
FORMS = {
    "type column": "\ufeffLevel,Small Blind,Big Blind,Ante,Duration (min),Type\n1,25,50,0,15,Play\n"
    "2,500,1000,100,15,Play\n3,0,0,0,5,Break\n4,1000,2000,2000,15,Play",
    "is break": "Duration,Small Blind,Big Blind,Ante,Is Break\n15,25,50,0,false\n15,500,1000,100,false\n"
    "5,500,1000,0,true\n15,1000,2000,2000,false",
    "named break": "Level,Small Blind,Big Blind,Ante,Duration\n1,25,50,,15m\n"
    "2,500,1000,100,15m\nBreak 1,,,,5m\n"
    '3,"1,000","2,000","2,000",15m',
    "german": "sep=;\nFreitag;;\n\nRunde;Dauer;Blinds;Ante\n1;15:00;25 / 50;-\n2;15:00;500 / 1.000;100\n"
    "Pause;05:00;;\n3;15:00;1.000 / 2.000;2.000\nGesamt;50",
    "web page": "Level\tBlinds\tAnte\tTime\n1\t25-50\t–\t15 min\n2\t500-1,000\t100\t15 min\n"
    "5-minute break (remove 25s)\n3\t1K-2K\t2K\t15 min\nLate registration ends after level 2",
    "markdown": "| BB | SB | Ante | Mins |\n|---|---|---|---|\n| 50 | 25 | | 15 |\n"
    "| 1 000 | 500 | 100 | 15 |\n"
    "| Break | | | 5 |\n| 2 000 | 1 000 | 2 000 | 15 |",
    "typed": "Friday game, 15 minute levels\n25/50\n500/1,000/100\nbreak 5\n1,000/2,000/2,000",
    "chat": "Level 1: 25/50 - 15 min\nLevel 2: 500/1000 ante 100 - 15 min\n"
    "Break (5 min)\nLevel 3: 1k/2k, 2k ante, 15 min",
    "spaces": "Level Small Blind Big Blind Ante Minutes\n1 25 50 15\n"
    "2 500 1,000 100 15\nBREAK 5\n3 1,000 2,000 2,000 15",
    "no header": "1,25,50,0,15\n2,500,1000,100,15\nBreak,,,,5\n3,1000,2000,2000,15",
    "minutes first": "15;25;50;0\n15;500;1000;100\n5;;;\n15;1000;2000;2000",
    "zeros for a break": "25,50,0,15\n500,1000,100,15\n0,0,0,5\n1000,2000,2000,15",
    "start times": "Time,SB,BB,Ante\n11:30 PM,25,50,0\n11:45 PM,500,1000,100\n"
    "12:00 AM,Break\n12:05 AM,1000,2000,2000",
    "time and length": "Time,Level,SB,BB,Ante,Length\n19:00,1,25,50,,0:15\n19:15,2,500,1000,100,0:15\n"
    "19:30,Break,,,,0:05\n19:35,3,1000,2000,2000,0:15",
    "seconds": "small_blind,big_blind,ante,duration\n25,50,0,900\n"
    "500,1000,100,900\n0,0,0,300\n1000,2000,2000,900",
    "two header rows": "Level,Blinds,,Ante,Minutes\n,Small,Big,,\n1,25,50,,15\n"
    "2,500,1000,100,\n,Break,,,5\n3,1000,2000,2000,",
    "side by side": "Level,SB,BB,Ante,Min,,Level,SB,BB,Ante,Min\n1,25,50,,15,,Break,,,,5\n"
    "2,500,1000,100,15,,3,1000,2000,2000,15",
    "on its side": "Small blind,25,500,Break,1000\nBig blind,50,1000,,2000\n"
    "Ante,0,100,,2000\nMinutes,15,15,5,15",
    "break column": "SB,BB,Ante,Minutes,Break after\n25,50,0,15,\n500,1000,100,15,5\n1000,2000,2000,15,",
    "one cell a line": "Level\nBlinds\nAnte\nMinutes\n1\n25/50\n0\n15\n2\n500/1000\n100\n"
    "15\nBreak\n5 min\n3\n1000/2000\n2000\n15",
    "json": '[{"smallBlind":25,"bigBlind":50,"duration":15},{"smallBlind":500,'
    '"bigBlind":1000,"ante":100,"duration":15},'
    '{"isBreak":true,"duration":5},{"smallBlind":1000,"bigBlind":2000,"ante":2000,"duration":15}]',
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(form):
    assert short(parse_structure(FORMS[form])) == SAME


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("5,10", "5/10/0@20"),
        ("SB;BB;Minutes\n5e+04;1E+05;2.0E+01\n75000;1,5E+05;20", "50000/100000/0@20 75000/150000/0@20"),
        ("100,200\n200,400", "100/200/0@20 200/400/0@20"),
        ("1,2,10\n2,4,10\n3,6,10", "1/2/0@10 2/4/0@10 3/6/0@10"),
        ("100,200,25\n200,400,50", "100/200/25@20 200/400/50@20"),
        ("100/200,200\n200/400,400", "100/200/200@20 200/400/400@20"),
        ("1.000 / 2.000\n1 500 / 3 000\n1M/2M", "1000/2000/0@20 1500/3000/0@20 1000000/2000000/0@20"),
        ("25/50, 50/100, 100/100, 200/300", "25/50/0@20 50/100/0@20 100/100/0@20 200/300/0@20"),
        (
            "19:00,25,50\n19:15,50,100\n19:30,100,200\n19:45,200,400",
            "25/50/0@15 50/100/0@15 100/200/0@15 200/400/0@15",
        ),
        ("SB,BB,Time\n1,2,20\n2,4,30\n3,6,40\n4,8,∞", "1/2/0@20 2/4/0@30 3/6/0@40 4/8/0@40"),
        ("Levels last 40 minutes\n20-minute breaks\nLevel Ante Blinds\n1 - 100-100", "100/100/0@40"),
        ("Level,SB,BB\n1,25,50\nPayouts\n1st,50%", "25/50/0@20"),
        ("25/50, 50/100 | 75/150", "25/50/0@20 50/100/0@20 |10| 75/150/0@20"),
        ("100/200 no BBA\n300/600 BBA\n400/800 (BB ante)", "100/200/0@20 300/600/600@20 400/800/800@20"),
        ("SB,BB,Time\n1,2,1:30\n2,4,1h", "1/2/0@90 2/4/0@60"),
    ],
)
def test_bare_forms(text, levels):
    assert short(parse_structure(text)) == levels


def test_a_row_that_lists_several_levels_is_named_once():
    notes = parse_structure("25/50, 50/100, 75/150").notes
    assert notes == ("Levels with no length were given 20 minutes (row 1).",)


def test_who_posts_the_ante_is_assumed_aloud_unless_stated():
    read = parse_structure("100/200/25\n100/200/200")
    assert [level.ante_kind for level in read.levels] == ["each", "big_blind"]
    assert "big blind ante (row 2)" in " ".join(read.notes)
    stated = parse_structure("SB,BB,BB Ante,Minutes\n100,200,100,20")
    assert (stated.levels[0].ante_kind, stated.notes) == ("big_blind", ())


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,1OO,200,0,20", '"1OO" is not a number'),
        ("2,abc,def,0,20", "is not a number"),
        ("2,400,200,0,20", "above its big blind"),
        ("2,100,,0,20", "no big blind"),
        ("2,,,,20", "no big blind"),
        ("2,-100,200,0,20", "negative"),
        ("2,100,200,0,soon", "not a length"),
        ("2,100,200,0,0", "must last from 1"),
        ("2,1,000,2,000,0,20", "quotes"),
        ("2,0.5,1,0,20", "whole number"),
        ("2,10-May,20,0,20", "is a date"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    text = f"Level,SB,BB,Ante,Minutes\n1,25,50,0,20\n{row}\n3,200,400,0,20"
    with pytest.raises(Refused, match=f"Row 3: .*{cause}"):
        parse_structure(text)
    assert len(preview_text(text).levels) == 2


@pytest.mark.parametrize("text", ["25/50\n50/1OO\n100/200", "25,50\n50,abc\n100,200", "25,50\n75\n100,200"])
def test_a_bad_row_without_a_header_is_not_passed_over(text):
    with pytest.raises(Refused, match="Row 2"):
        parse_structure(text)


@pytest.mark.parametrize("text", ["", "Name,Email\nAna,a@example.org", "[]", "{", "[" * 100_000, "<html>"])
def test_what_is_no_structure_is_refused(text):
    with pytest.raises(Refused):
        parse_structure(text)


def test_five_hundred_rows_at_most():
    assert len(parse_structure("25,50\n" * 500).levels) == 500
    with pytest.raises(Refused, match="500 rows at most"):
        parse_structure("25,50\n" * 501)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json"])
def test_export_round_trips(tmp_path, suffix):
    levels = (
        Level(5, is_break=True),
        Level(300, 0, 100, 100, "each", note="=1+1"),
        Level(600, 100, 200, 100, "button", game="draw", limit="pot_limit", note="15 min break next"),
        Level(45, is_break=True, note='Dinner; "Zoë’s", total 3'),
        Level(1, 10**11, 10**12, 5, "big_blind", limit="fixed_limit"),
    )
    write_structure(levels, tmp_path / f"out{suffix}")
    read = read_structure(tmp_path / f"out{suffix}")
    assert (read.levels, read.notes) == (levels, ())


def test_a_workbook_with_a_cover_sheet_and_typed_times(tmp_path):
    book = Workbook()
    book.active.append(["Friday night"])
    sheet = book.create_sheet("Blinds")
    for row in (
        [],
        [None, "SB", "BB", "Time"],
        [None, 25.0, 50.0, datetime.time(15, 0)],
        [None, 50, 100, datetime.time(0, 15)],
    ):
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert short(read_structure(tmp_path / "book.xlsx")) == "25/50/0@15 50/100/0@15"


def test_a_zip_bomb_and_a_cut_workbook_are_refused(tmp_path):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(31 * 2**20))
    for content, cause in ((data.getvalue(), "unpacks to more"), (data.getvalue()[:500], "damaged")):
        (tmp_path / "bad.xlsx").write_bytes(content)
        with pytest.raises(Refused, match=cause):
            read_structure(tmp_path / "bad.xlsx")


PIECES = [
    "SB",
    "BB",
    "Blinds",
    "Ante",
    "Time",
    "Level",
    "Break",
    "min",
    "k",
    "0",
    "5",
    "100",
    "1,000",
    "²",
    "٣",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, *',,;\t\n\n\n /:-."(']), max_size=40).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        read = preview_text(text)
    except Refused:
        return
    assert read.levels or read.faults
