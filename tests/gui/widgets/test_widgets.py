from functools import partial

import pytest

from tourney.errors import NeedsOverride, Refused
from tourney.gui.widgets import (
    Button,
    Chart,
    Column,
    EditableList,
    Entry,
    Form,
    ListView,
    MenuButton,
    MenuItem,
    Picker,
    PopupMenu,
    Row,
    Series,
    Slider,
    TickList,
    fitted,
    font,
    matching,
    text_width,
    whole_number,
)


@pytest.fixture
def panel(app):
    return app.panel("Widgets", tall=True)


def shown(widget, user):
    widget.pack(fill="both", expand=True)
    user.settle()
    return widget


def drawn_texts(canvas):
    return [canvas.itemcget(item, "text") for item in canvas.find_all() if canvas.type(item) == "text"]


def test_a_button_works_by_keyboard_and_a_disabled_one_says_why(panel, user):
    pressed = []
    button = shown(Button(panel.body, "Go", lambda: pressed.append(1)), user)
    button.focus_set()
    user.press("Space", "Enter")
    button.allow("Nobody is here.")
    user.click("Go")
    assert pressed == [1, 1]
    assert panel.error.text == "Nobody is here."


def test_pasting_replaces_what_is_selected(panel, user):
    entry = shown(Entry(panel.body, "20"), user)
    entry.focus_set()
    entry.clipboard_clear()
    entry.clipboard_append("50")
    entry.field.event_generate("<<Paste>>")
    assert entry.get() == "50"


def test_a_long_list_builds_only_the_rows_in_view(panel, user):
    asked = set()
    listing = shown(ListView(panel.body, [Column("Name")]), user)
    listing.show_lazily(range(5000), lambda key: asked.add(key) or Row(key, [f"Player {key}"]))
    assert len(asked) < 30
    listing.canvas.event_generate("<MouseWheel>", delta=-120)
    assert "Player 0" not in drawn_texts(listing.canvas)
    listing.focus_set()
    user.press("End", "Up")
    assert listing.selected == 4998
    assert "Player 4999" in drawn_texts(listing.canvas)


def test_only_a_changed_row_is_drawn_again_and_the_selection_follows_its_key(panel, user):
    listing = shown(ListView(panel.body, [Column("Name")]), user)
    listing.show([Row(1, ["Ana"]), Row(2, ["Bo"]), Row(3, ["Chen"])])
    user.select("Bo")
    first_line = listing.canvas.find_withtag("slot0")
    listing.show([Row(1, ["Ana"]), Row(3, ["Chen"]), Row(2, ["Bo, out"])])
    assert listing.canvas.find_withtag("slot0") == first_line
    assert listing.selected == 2
    listing.show([Row(1, ["Ana"])])
    assert listing.selected is None
    assert drawn_texts(listing.canvas) == ["NAME", "Ana"]


def test_a_heading_sorts_numbers_by_size(panel, user):
    listing = shown(ListView(panel.body, [Column("Seat")], sortable=True), user)
    listing.show([Row(seat, [seat]) for seat in ("10-1", "2-10", "2-9")])
    orders = []
    for _ in range(3):
        user.click(listing.canvas)
        orders.append(list(listing.order))
    assert orders == [["2-9", "2-10", "10-1"], ["10-1", "2-10", "2-9"], ["10-1", "2-10", "2-9"]]


def test_cells_are_edited_in_place_and_a_refused_one_stays_open(panel, user):
    cells = {1: ["20", "100"], 2: ["20", "200"]}

    def store(key, column, text):
        cells[key][column] = str(whole_number(text))
        listing.show([Row(key, list(row)) for key, row in cells.items()])

    columns = [Column("Minutes", editable=True), Column("Blind", editable=True)]
    listing = shown(EditableList(panel.body, columns, store), user)
    store(1, 0, "20")
    user.select("100", column=1)
    user.type("15x\n")
    assert "not a whole number" in panel.error.text
    user.press("Backspace")
    user.type("0")
    user.press("Tab")
    user.type("25\n")
    assert cells == {1: ["20", "150"], 2: ["25", "200"]}


def test_ticks_by_mouse_and_keyboard(panel, user):
    ticks = shown(TickList(panel.body, [Column("")]), user)
    ticks.show([Row(name, [name]) for name in ("Ana", "Bo", "Chen")])
    user.select("Ana")
    user.press("Down", "Down", "Space")
    assert ticks.ticked == ["Ana", "Chen"]
    user.press("Ctrl+A", "Ctrl+A")
    assert ticks.ticked == []


def test_a_picker_finds_names_without_their_accents(panel, user):
    picker = shown(Picker(panel.body, {1: "João", 2: "Łukasz", 3: "Bo"}, multiple=True), user)
    picker.focus_set()
    user.type("luk,joa")
    assert picker.values == [2, 1]


def test_the_best_match_comes_first():
    assert matching({1: "Diana", 2: "Mary Ana", 3: "Anabel", 4: "Ana", 5: "Bo"}, "ana") == [4, 3, 2, 1]


def test_a_menu_by_keyboard(panel, user):
    chosen = []
    items = [
        MenuItem("Closed", why_not="It is closed."),
        MenuItem("More", items=[MenuItem("Deep", lambda: chosen.append(1))]),
    ]
    shown(MenuButton(panel.body, "Open", lambda: items), user)
    user.click("Open")
    user.press("Right", "Left", "Up", "Enter")
    assert panel.error.text == "It is closed."
    user.click("Open")
    user.press("M", "Enter", "Enter")
    user.click("Open")
    user.press("Esc")
    assert chosen == [1]
    assert not user.all(PopupMenu)
    assert panel.winfo_exists()


def test_the_key_that_a_menu_shows_wins_over_a_first_letter(panel, user):
    chosen = []
    items = [
        MenuItem(text, partial(chosen.append, text), key) for text, key in (("Rebuy", "R"), ("Raus", "X"))
    ]
    shown(MenuButton(panel.body, "Open", lambda: items), user)
    for key in "RX":
        user.click("Open")
        user.press(key)
    assert chosen == ["Rebuy", "Raus"]


def test_a_panel_keeps_a_refusal_beside_its_field_and_asks_a_reason_for_a_house_rule(app, user):
    panel, done = app.panel("Rebuy"), []
    form = Form(panel.body)
    form.pack(fill="x")
    chips = form.entry("Chips")

    def sell():
        number = chips.number()
        if not app.override:
            raise NeedsOverride("Rebuys are closed.")
        done.append((number, app.override))

    panel.confirm_with("Sell", sell)
    user.type("lots\n")
    assert chips.error.text == '"lots" is not a whole number.'
    user.type("10,000\n")
    assert panel.error.text == "Rebuys are closed."
    user.type("last hand\n")
    assert done == [(10_000, "last hand")]
    assert not app.panels


def test_a_slider_reaches_its_end_in_uneven_steps(panel, user):
    slider = shown(Slider(panel.body, 200, 450, step=100), user)
    slider.focus_set()
    user.press("Right", "Right", "Right")
    assert slider.get() == 450


@pytest.mark.parametrize("points", [[(0, 0)], [(0, 5), (0, 5)], [(0, -300), (9, 2e9)]])
@pytest.mark.parametrize("log", [False, True])
def test_a_chart_stays_inside_its_canvas(panel, user, points, log):
    chart = shown(Chart(panel.body), user)
    chart.lines([Series("Stack", points)], log=log)
    left, top, right, bottom = chart.bbox("all")
    assert min(left, top) >= -2
    assert right <= chart.winfo_width() + 2 and bottom <= chart.winfo_height() + 2


def test_a_long_name_is_cut_to_fit(root):
    cut = fitted(root, "Wolfeschlegelsteinhausenbergerdorff", font(), 100)
    assert cut.endswith("…")
    assert 80 < text_width(root, cut, font()) <= 100


@pytest.mark.parametrize("text", ["", "1.5", "12,34", "-3", "1e3"])
def test_what_is_not_a_whole_number_is_refused(text):
    with pytest.raises(Refused):
        whole_number(text)
