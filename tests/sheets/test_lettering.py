import unicodedata
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sheets.reading import assert_inside_margins, pictures, rendered, text
from tourney.bundled import bundled
from tourney.sheets import fonts, system_fonts
from tourney.sheets.blocks import Text
from tourney.sheets.lettering import _in_visual_order
from tourney.sheets.table import Column, SheetTable

NAMES = [
    "Nguyễn Thị Đặng",
    "Łukasz Żółć",
    "Дмитрий",
    "Γιώργος",
    "李小龍",
    "张伟",
    "やまだ",
    "김민준",
    "Bo李龍Дима김민",  # pdfium does not read back a lone letter that it has no font for
    "<b>AT&T</b> &amp;",
    '<img src="/etc/hostname"/>',
    r"(a\b) 100% {0}",
]
# All different: with no font to place them by, pdfium reads back only one of several equal lines.
KOREAN = "".join(chr(ord("가") + 28 * n) for n in range(120))


@pytest.fixture
def installed(monkeypatch):
    """Pretends that this computer has these fonts and no others."""

    def install(*paths):
        monkeypatch.setattr(system_fonts, "installed", lambda: paths)
        forget()

    def forget():
        fonts._installed_truetype.cache_clear()
        fonts._drawable.cache_clear()

    yield install
    forget()


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("bare_computer", [False, True])
def test_names_print_as_typed(bold, bare_computer, installed):
    if bare_computer:
        installed()
    pdf, notes = rendered(SheetTable([Column("Player", grow=1, bold=bold)], [[name] for name in NAMES]))
    assert text(pdf).splitlines()[2:-1] == NAMES
    assert all("left to the PDF viewer" in note for note in notes)


def test_letters_that_only_the_viewer_may_have_are_pointed_out(installed):
    installed()
    assert rendered(Text("Дима"))[1] == []
    (note,) = rendered(Text("김민준"))[1]
    assert "Hangul" in note and "left to the PDF viewer" in note


def test_accents_typed_apart_are_composed():
    assert "Nguyễn" in text(rendered(Text(unicodedata.normalize("NFD", "Nguyễn")))[0])


def test_arabic_is_joined_and_runs_from_the_right():
    assert _in_visual_order("محمد") == "\ufeaa\ufee4\ufea4\ufee3"
    assert rendered(Text("محمد عبد الله"), Text("علی‌رضا پژمان", bold=True), Text("דָּוִד"))[1] == []


def test_a_hebrew_name_leaves_the_sentence_around_it_in_order():
    shown = _in_visual_order("משה 31,000, דוד out").replace("\u200e", "")
    assert shown == f"{'משה'[::-1]} 31,000, {'דוד'[::-1]} out"
    assert _in_visual_order("דן (אב)") == f"({'אב'[::-1]}) {'דן'[::-1]}"


def test_a_letter_no_font_has_is_marked_and_reported(installed):
    installed()
    pdf, notes = rendered(Text("Shark 🦈 ก"))
    assert "Shark [U+1F988] [U+0E01]" in text(pdf)
    assert "🦈 as [U+1F988] and ก as [U+0E01]" in notes[0]


def test_a_letter_is_drawn_from_an_installed_font_and_can_be_searched_for(installed, monkeypatch, tmp_path):
    broken = tmp_path / "broken.ttf"
    broken.write_bytes(b"not a font")
    installed(broken, bundled("data", "fonts", "DejaVuSans.ttf"))
    has = fonts.has
    monkeypatch.setattr(fonts, "has", lambda font, letter: letter.isascii() and has(font, letter))
    pdf, notes = rendered(Text("Ana ນກ"))
    assert (pictures(pdf), notes) == ([1], [])
    assert "Ana ນກ" in text(pdf)


@pytest.mark.parametrize("name", ["W" * 120, KOREAN, "Wolfeschlegel " * 8])
def test_the_longest_names_wrap_and_lose_nothing(name):
    columns = [Column("Place"), Column("Player", grow=1), Column("Out by", grow=1), Column("Prize")]
    pdf, _ = rendered(SheetTable(columns, [["1", name, name[::-1], "1,000,000"]]))
    assert Counter(text(pdf)) >= Counter(2 * name.replace(" ", ""))
    assert_inside_margins(pdf)


@settings(max_examples=30)
@given(st.text(st.characters() | st.sampled_from("אב ع\u200d\u0301\u2067\ufe0f(\n"), max_size=12))
def test_any_text_prints_inside_the_margins(name):
    pdf, _ = rendered(Text(f"Before {name}"), Text(name), Text("After"))
    assert "After" in text(pdf)
    assert_inside_margins(pdf)
