"""The tool that finds untranslated and cut-off text, tried on widgets with known faults."""

import tkinter as tk

import pytest

from tests.gui.inspecting import cut_off, plain_english, visible_texts
from tests.gui.pseudo import PEOPLE
from tourney.gui import widgets as w
from tourney.text import current_language

LONG = "A sentence that is far too long for the space"


@pytest.fixture
def box(root):
    root.update()  # on Windows a new root is hidden until then
    box = w.Box(root)
    box.place(x=0, y=0, width=200, height=200)
    yield box
    box.destroy()


def test_every_kind_of_text_is_found(box):
    box.place(height=600)
    w.Label(box, "label").pack()
    w.Label(box, "not shown")
    w.Button(box, "button", print, tip="tip", key="Delete").pack()
    w.Entry(box, hint="hint").pack()
    w.Choice(box, {1: "chosen", 2: "other"}).pack()
    w.MenuButton(box, "menu", lambda: [w.MenuItem("item", items=[w.MenuItem("inner", why_not="why")])]).pack()
    listing = w.ListView(box, [w.Column("head")], lines=1)
    listing.pack()
    listing.show([w.Row(n, [f"cell {n}"]) for n in range(3)])
    assert set(visible_texts(box)) == {
        *("label", "button", "tip", "hint", "chosen", "other", "menu", "item", "inner", "why"),
        *("HEAD", "cell 0", "cell 1", "cell 2"),
    }
    assert box.master.title() in visible_texts(box.master)


def test_only_words_count_as_english(box):
    box.place(height=600)
    english = ["Delete", "Ṕáý to Анна", "ALL", "3rd", "dealer"]
    for text in [*english, "Ctrl+Shift+Z", "Ṕŕéšš Space", "As Kd", "AKs", "12 CHF", "F10", "Ťýṕé deal"]:
        w.Label(box, text).pack()
    assert plain_english(box, allowed=["deal"]) == english


def test_what_fits_or_scrolls_is_no_fault(box):
    w.Button(box, "Print…", print, key="P").pack()
    w.Label(box, "Анна Каренина-Вронская-Облонская", fit=True).pack(fill="x")
    listing = w.ListView(box, [w.Column("Name")], lines=1)
    listing.pack(fill="x")
    listing.show([w.Row(n, ["Ana"]) for n in range(9)])
    area = w.Scrolled(box)
    area.pack(fill="both", expand=True)
    for _ in range(9):
        w.Label(area.body, LONG, wrap=True).pack(fill="x")
    box.update()
    area.wheel(2)
    assert cut_off(box) == []


def test_an_ellipsis_is_found(box):
    w.Label(box, LONG, fit=True).pack(fill="x")
    w.Button(box, f"{LONG}!", print).pack()
    listing = w.ListView(box, [w.Column("")], lines=1)
    listing.pack()
    listing.show([w.Row(1, [f"{LONG}?"])])
    assert cut_off(box) == [f"ellipsised: {LONG}{end}" for end in ("", "!", "?")]
    assert cut_off(box, allowed=["too long"]) == []


def test_clipping_is_found(box):
    w.Label(box, LONG).pack()
    w.Label(box, "Beyond the parent").place(x=150, y=100)
    canvas = tk.Canvas(box, width=100, height=30, highlightthickness=0)
    canvas.pack()
    canvas.create_text(50, 30, text="Low")
    found = [line.split(" px in a ")[1] for line in cut_off(box)]
    assert found == [f"Label: {LONG}", "Box: Beyond the parent", "Canvas: Low"]


def test_overlaps_and_widgets_left_without_space_are_found(box):
    w.Label(box, "One text").place(x=0, y=0)
    w.Label(box, "Another").place(x=30, y=4)
    w.Button(box, "Wide", print, width=200).pack(side="left")
    w.Button(box, "Lost", print).pack(side="left")
    assert cut_off(box) == ["overlapping: One text | Another", "squeezed out: Lost"]


def test_the_pseudo_window_is_in_mid_evening(pseudo):
    state = pseudo.app.tournament.state
    assert (len(state.playing), len(state.open_tables), current_language().code) == (14, 2, "pseudo")
    assert PEOPLE[0] in visible_texts(pseudo.app.root)
