import re

import pytest
from PIL import Image

from tests.sheets.reading import assert_inside_margins, pages, pictures, rendered, text
from tourney.sheets.blocks import Beside, Facts, Heading, Signatures, Text
from tourney.sheets.cards import Cards
from tourney.sheets.letterhead import Letterhead, read_logo
from tourney.sheets.table import Column, SheetRow, SheetTable

COLUMNS = [Column("Number", "right"), Column("Player", grow=1)]


def numbered(count):
    return SheetTable(COLUMNS, [[str(n), f"Name{n}"] for n in range(count)])


def test_a_long_table_keeps_every_row_and_repeats_its_titles_under_the_letterhead():
    head = Letterhead("Riverside", "Friday", logo=Image.new("RGBA", (40, 20), "red"))
    pdf, _ = rendered(numbered(300), head=head)
    assert re.findall(r"Name(\d+)", text(pdf)) == [str(n) for n in range(300)]
    printed = pages(pdf)
    for number, page in enumerate(printed, 1):
        assert all(part in page for part in ("Riverside", "Friday", "Trial", "Number Player"))
        assert f"Page {number} of {len(printed)}" in page
    assert pictures(pdf) == [1] * len(printed)
    assert_inside_margins(pdf)


def test_a_heading_or_a_total_never_stands_alone():
    for count in range(38, 46):
        total = SheetTable(COLUMNS, [*numbered(count).rows, SheetRow(["", "Total"], "total")])
        for page in pages(rendered(total, Heading("Later"), SheetTable([Column("Title")], [["First"]]))[0]):
            assert ("Later" in page) == ("Title" in page) == ("First" in page)
            assert ("Total" in page) == (f"Name{count - 1}" in page)


def test_a_cell_taller_than_a_page_runs_on():
    pdf, _ = rendered(SheetTable(COLUMNS, [["1", "word " * 2000]]))
    assert len(pages(pdf)) > 1
    assert text(pdf).count("word") == 2000
    assert_inside_margins(pdf)


def test_what_cannot_be_split_or_wrapped_is_shrunk():
    wide = SheetTable([Column(f"C{n}") for n in range(14)], [["1,000,000,000"] * 14])
    pdf, _ = rendered(wide, Beside([[numbered(90)], [Text("Aside")]]))
    assert text(pdf).count("1,000,000,000") == 14
    assert "Name89" in text(pdf)
    assert_inside_margins(pdf)


def test_an_empty_table_says_why_and_an_empty_optional_column_is_left_out():
    columns = [*COLUMNS, Column("Bounties", optional=True)]
    assert "Nobody yet." in text(rendered(SheetTable(columns, [], empty="Nobody yet."))[0])
    assert "Bounties" not in text(rendered(SheetTable(columns, [["1", "Ana", ""]]))[0])
    assert "Bounties" in text(rendered(SheetTable(columns, [["1", "Ana", "5"]]))[0])


def test_one_page_shrinks_a_little_but_not_past_reading():
    assert len(pages(rendered(numbered(55), one_page=True)[0])) == 1
    assert len(pages(rendered(numbered(80), one_page=True)[0])) == 2


def test_columns_fill_before_pages():
    (page,) = pages(rendered(numbered(70), columns=2)[0])
    assert page.count("Number Player") == 2


def test_cards_come_so_many_to_a_page_however_much_they_hold():
    cards = [
        [Text(f"Card{n}", 2), Facts([("Note", "long " * 30 * n)]), Signatures(["Ana"])] for n in range(11)
    ]
    pdf, _ = rendered(Cards(cards, across=2, down=5), bare=True)
    assert [page.count("Card") for page in pages(pdf)] == [10, 1]
    assert_inside_margins(pdf)


@pytest.mark.parametrize("mode, kind", [("P", "png"), ("LA", "png"), ("CMYK", "jpg"), ("1", "bmp")])
def test_a_logo_of_any_kind_is_read_and_reduced(mode, kind, tmp_path):
    Image.new(mode, (900, 900)).save(path := tmp_path / f"logo.{kind}")
    logo, notes = read_logo(path)
    assert (logo.size, notes) == ((360, 360), [])


def test_a_damaged_logo_is_reported_and_left_out(tmp_path):
    Image.effect_noise((90, 90), 50).save(path := tmp_path / "logo.png")
    path.write_bytes(path.read_bytes()[:200])
    logo, (note,) = read_logo(path)
    assert logo is None
    assert f"The logo {path} was left out" in note
