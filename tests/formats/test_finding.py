import io
import zipfile
from contextlib import suppress

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.test_structure_shapes import CASES
from tourney.errors import Refused
from tourney.formats.finding import Source, find_tables
from tourney.formats.reading import Choices, LeftOut, parse_columns
from tourney.formats.structures.choosing import preview
from tourney.formats.structures.roles import ROLES


def cells(content, encoding=""):
    tables = find_tables(Source(content, "a"), encoding).tables
    return [[row.cells for row in table.rows] for table in tables]


def ods(rows):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("content.xml", f'<o:doc><t:table t:name="A">{rows}</t:table></o:doc>')
    return data.getvalue()


def test_old_and_open_workbooks():
    book, data = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("One").write(0, 0, "Ana")
    book.add_sheet("Two").write(2, 1, 25)
    book.save(data)
    assert cells(data.getvalue()) == [[("Ana",)], [("25",)]]
    row = '<t:table-row><t:c o:value="5" t:number-columns-repeated="2"/><t:c o:time-value="PT00H20M00S"/>'
    empty = '<t:c t:number-columns-repeated="16000"/></t:table-row><t:table-row t:number-rows-repeated="99"/>'
    assert cells(ods(row + empty)) == [[("5", "5", "0:20:00")]]


def test_the_encoding_is_worked_out_or_chosen():
    data = "Jiří Černý".encode("cp1250")
    assert cells(data) == [[("Jiří Černý",)]]
    assert cells(data, "cp1252") == [[("Jiøí Èerný",)]]
    assert cells("Søren Müller".encode("cp1252")) == [[("Søren Müller",)]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (("1," * 999 + "1\n") * 5000, "cells at most"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"),
        ("<a>" * 100, "nested too deeply"),
        ("[" * 200 + "]" * 200, "nested too deeply"),
        ("<table>" + "<tr><td colspan=999>x" * 999, "cells at most"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
    ],
    ids=range(6),
)
def test_limits(content, cause):
    with pytest.raises(Refused, match=cause):
        cells(content)


def test_columns_settle_a_doubt_and_the_rest_is_accounted_for():
    source = Source("SB,BB,Turbo minutes,Deep minutes\n25,50,10,30")
    assert preview(source, Choices()).account.doubts
    read = preview(source, Choices(columns=parse_columns("small blind,big_blind,-,minutes", ROLES)))
    assert (read.levels[0].minutes, read.account.doubts) == (30, ())
    assert read.account.left_out == (LeftOut(2, 2, "10"),)
    assert read.notes == ('Left out: "10" in row 2.',)


def test_a_second_structure_is_offered():
    source = Source("Slow\nSB,BB,Min\n5,10,30\n10,20,30\nFast\nSB,BB,Min\n5,10,8\n10,20,8")
    assert "1 more structure" in preview(source, Choices()).notes[0]
    assert [level.minutes for level in preview(source, Choices(table=1)).levels] == [8, 8]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(sorted(CASES)),
    st.integers(0, 300),
    st.integers(0, 30),
    st.text(',\n\t|/-:"<{0²k ', max_size=3),
)
def test_a_damaged_file_is_read_or_refused(name, at, cut, put):
    text = CASES[name][1]
    with suppress(Refused):
        read = preview(Source(text[:at] + put + text[at + cut :]), Choices())
        assert read.levels or read.faults


def test_columns_that_read_nothing_of_a_table_in_two_parts():
    source = Source("SB,BB\n5,10\n10,20\nBreak\nSB,BB\n20,40\n30,60")
    assert preview(source, Choices(columns=("type", "type"))).faults


@pytest.mark.parametrize(
    ("text", "minutes", "note"),
    [
        ("25/50\nbreak 15 colour up the 25s\n100/200", 15, "colour up the 25s"),
        ("25/50\nBreak (5 min) - remove the 25s\n100/200", 5, "remove the 25s"),
        ("25/50 then 5 min break, end of rebuys\n100/200", 5, "end of rebuys"),
        ("Level,SB,BB,Min\n1,25,50,20\nBreak,chip race,,5\n2,50,100,20", 5, "chip race"),
        ("25/50\n--- 1st BREAK: 15 minutes ---\n100/200", 15, ""),
    ],
)
def test_a_break_keeps_its_remark(text, minutes, note):
    pause = preview(Source(text), Choices()).levels[1]
    assert (pause.is_break, pause.minutes, pause.note) == (True, minutes, note)
