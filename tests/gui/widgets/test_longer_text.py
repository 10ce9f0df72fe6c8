"""The controls in a language whose words are longer."""

import pytest

from tests.gui.inspecting import cut_off, plain_english, visible_texts
from tests.gui.pseudo import speaking_pseudo
from tourney.errors import NeedsOverride
from tourney.gui import widgets as w
from tourney.gui.widgets.chart import short_number


@pytest.fixture
def box(root):
    box = w.Box(root)
    box.place(x=0, y=0, width=440, height=600)
    yield box
    box.destroy()


def test_a_form_wraps_its_labels_and_ticks(box):
    form = w.Form(box, 2)
    form.pack(fill="x")
    form.entry("A label that is much wider than half of this form")
    form.check("A tick whose text is much wider than half of it")
    assert cut_off(box) == []


def test_a_choice_grows_for_its_longest_option_and_then_stays(box):
    choice = w.Choice(box, {"a": "Short", "b": "A rather longer one"}, width=120)
    choice.pack()
    width = choice.winfo_reqwidth()
    choice.choose("b")
    assert (cut_off(box), choice.winfo_reqwidth()) == ([], width)


def test_columns_widen_for_their_titles_and_their_own_words(box):
    columns = [w.Column("Name", 200), w.Column("Knockouts", 40), w.Column("", 40, fits=["Eliminated"])]
    listing = w.ListView(box, columns)
    listing.pack(fill="x")
    listing.show([w.Row(1, ["Ana", "2", "Eliminated"])])
    assert cut_off(box) == []
    assert listing.box_of(1, 2)[2] == listing.canvas.winfo_width()


def test_an_edit_gives_the_key_of_a_choice(box):
    edits = []
    column = w.Column("Ante", choices={"big_blind": "Big blind", "all": "Everyone"})
    listing = w.EditableList(box, [column], lambda *edit: edits.append(edit))
    listing.pack(fill="x")
    listing.show([w.Row(7, ["Everyone"])])
    box.update()
    listing.edit(7, 0)
    (menu,) = [each for each in box.master.winfo_children() if isinstance(each, w.PopupMenu)]
    assert [(item.name, item.ticked) for item in menu.items] == [("big_blind", False), ("all", True)]
    for sequence in ("<Button-1>", "<ButtonRelease-1>"):
        menu.event_generate(sequence, x=20, y=menu.middle_of(0))
    assert edits == [(7, 0, "big_blind")]


def test_the_controls_own_words_are_translated(box):
    with speaking_pseudo():
        w.Banner(box, "Α", on_dismiss=print).pack(fill="x")
        panel = w.Panel(box, "Β", "", width=440, tall=False, run=print, closed=print)
        panel.pack(fill="both", expand=True)
        w.Picker(panel.body, {}, lines=3).pack(fill="x")
        number = w.Entry(panel.body, "Γ")
        number.pack(fill="x")
        with pytest.raises(w.Invalid):
            number.number()
        panel.confirm_with("Δ", print)
        panel.ask_reason(NeedsOverride("Ε"))
        assert len(visible_texts(box)) == 11
        assert (plain_english(box), cut_off(box)) == ([], [])


@pytest.mark.parametrize(
    ("number", "text"), [(0, "0"), (0.25, "0.25"), (-1500, "-1.5k"), (999_999, "1,000k"), (2.5e9, "2.5B")]
)
def test_short_numbers(number, text):
    assert short_number(number) == text
