import tkinter as tk

import pytest

from tests.club.play.felt import stack_the_deck
from tourney.floor.figures.places import places
from tourney.floor.model.events import DayEnded
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.gui.screens.play.declared import chip_values
from tourney.gui.widgets import PopupMenu, font, text_width
from tourney.gui.widgets.card_picker import CardPicker
from tourney.gui.widgets.short_names import short_name
from tourney.hands.phh import read_phh

HOLDEM = Level(20, 50, 100)


def sit(app, stacks, level=HOLDEM, **settings):
    """In seat order, with the button on the first. Returns the Table tab."""
    setup, _ = app.club.presets.prepare(None, None, settings)
    tournament = app.club.create("Friday", Setup(setup.settings, (level,)))
    tournament.do("register " + ", ".join(stacks))
    for seat, name in enumerate(stacks, 1):
        tournament.do(f"move {name} to 1-{seat}")
    for line in ("start", "button 1-1", "chips " + ", ".join(f"{n} {chips}" for n, chips in stacks.items())):
        tournament.do(line)
    app.open(tournament)
    return app.show("play", "table").tab


def plates(tab, part):
    return {plate.name: getattr(plate, part) for plate in tab.felt.scene.plates}


def story(tab):
    return [line for line, _ in tab.story.lines]


def chips(app):
    state = app.tournament.state
    return {state.name_of(entry): state.entries[entry].chips for entry in state.playing}


def let_go(user):
    user.app.focus_get().event_generate("<KeyRelease-v>")
    waited = tk.BooleanVar(user.app.root)
    user.app.after(100, lambda: waited.set(True))
    user.app.root.wait_variable(waited)


def click_in(user, felt, box):
    user.click(felt, (box[0] + box[2]) // 2, (box[1] + box[3]) // 2)


def test_a_side_pot_and_a_double_elimination(app, user, monkeypatch):
    stack_the_deck(monkeypatch, "QsQh", "KsKh", "7c2d", "AsAh", then="3c 9d4c2s 3d Jh 3h 8c")
    stacks = {"Ana": 15_000, "Bo": 3_000, "Chen": 8_000, "Devi": 14_000}
    tab = sit(app, stacks, bounty=5, **{"rebuy.price": 20})
    user.press("D", "Enter", "F")
    assert set(plates(tab, "cards").values()) == {("??", "??"), ()}
    user.press("V")
    assert set(plates(tab, "cards")["Ana"]) == {"As", "Ah"}
    let_go(user)
    assert plates(tab, "cards")["Ana"] == ("??", "??")
    user.press("V")
    user.type("9000\n")
    user.press("V")  # the key repeats, since it is still down
    assert plates(tab, "cards")["Bo"] == ("??", "??")
    assert plates(tab, "cards")["Ana"] == ("??", "??")
    assert not user.button("Raise").enabled
    user.press("A")
    assert "Bo, all in for 3,000?" in user.text
    user.press("Enter", "C", "Enter")
    assert plates(tab, "says") == {"Ana": "68%", "Bo": "15%", "Chen": "17%", "Devi": ""}
    assert tab.felt.scene.headline == "Main pot 9,000    Side pot 10,000"
    user.press("D", "D", "D")
    assert story(tab)[-2:] == [
        "Ana wins the side pot of 10,000 with a pair of aces",
        "Ana wins the main pot of 9,000 with a pair of aces",
    ]
    assert "Chen out 3rd; Bo out 4th" in user.text
    assert (chips(app), places(app.tournament.state)) == ({"Ana": 26_000, "Devi": 14_000}, {3: 3, 2: 4})
    user.press("B")
    user.choose("Bo")
    assert chips(app)["Bo"] == 10_000
    user.press("Ctrl+Z")
    assert "Bo" not in chips(app)
    user.click("Reopen")
    user.click("Go back")
    assert story(tab)[-1].startswith("Ruling:")
    assert chips(app) == stacks


def test_the_draw_guides_hand(app, user, monkeypatch):
    hands = "9s9h7d4c2s", "KsKhJc6d3s", "Tc8d6h4s2h", "AsAhQd8c5h"
    stack_the_deck(monkeypatch, *hands, then="Qs5c3d Kd7h2c Ad7s4d")
    level = Level(20, 1, 2, game="draw")
    tab = sit(app, dict.fromkeys(("Ada", "Bo", "Chen", "Devi"), 100), level, stack=100)
    user.click("App deals")
    user.click("Deal")
    user.press("F", "R", "C", "C")
    assert tab.felt.scene.headline == "Pot 12"
    user.press("3", "4", "5", "Enter", "3", "4", "5", "Enter")
    user.click("Peek")
    for place in (2, 3, 4):
        click_in(user, tab.felt, tab.felt.cards[place])
    user.click("Draw 3")
    assert tab.open_hand.stub_size == 23
    user.press("C", "R", "C", "F", "S")
    assert tab.felt.scene.note == "To beat: three of a kind, kings"
    user.press("S")
    assert story(tab)[-1] == "Ada wins the pot of 16 with three of a kind, aces"
    assert chips(app) == {"Ada": 110, "Bo": 96, "Chen": 94, "Devi": 100}


def test_real_cards_are_entered_or_the_winner_is_named(app, user):
    tab = sit(app, {"Ana": 5_000, "Bo": 15_000})
    user.press("R", "Enter", "A", "C", "E")
    user.type("askd10h10h")
    assert "already in play" in user.text
    (picker,) = user.all(CardPicker)
    user.click(picker, *picker.middle_of("Td"))
    user.press("Enter")
    assert plates(tab, "says") == {"Ana": "57%", "Bo": "43%"}
    user.press("E")
    user.type("2c3d8hjc4s\n")
    assert chips(app) == {"Ana": 10_000, "Bo": 10_000}
    user.press("Enter", "C", "C", *"DCC" * 3, "W", "Space", "Down", "Space", "Enter")
    assert story(tab)[-1] == "Ana and Bo split the pot of 200"
    user.press("Ctrl+Z")
    click_in(user, tab.felt, tab.felt.seats[2])
    assert chips(app) == {"Ana": 9_900, "Bo": 10_100}


def test_a_raise_by_fraction_slider_or_typing_and_a_step_back(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo", "Chen"), 10_000))
    user.press("R", "Enter", "P", "R")
    assert story(tab)[-1] == "Ana raises to 350"
    user.press("Backspace")
    tab.acting.betting.sizing.slider.focus_set()
    user.press("Right", "R")
    assert story(tab)[-1] == "Ana raises to 250"
    user.type("300\n")
    assert "400" in user.toast
    user.press("Esc", "F")
    assert story(tab)[-1] == "Bo folds"


def test_a_ruling_is_applied_and_logged_and_every_one_opens(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo", "Chen"), 10_000))
    user.press("R", "Enter", "U")
    user.choose("Call or raise?")
    user.fill("Chips pushed", "1,000")
    user.press("Enter")
    assert "Rule 44" in story(tab)[-2]
    assert story(tab)[-1] == "Ana calls 100"
    user.press("U")
    (menu,) = user.all(PopupMenu)
    items = [item for each in menu.items for item in each.items or [each] if not item.why_not]
    menu.close()
    for item in items:
        item.run()
        user.press("Esc")
    user.press("U")
    user.choose("Dealing error")
    user.choose("Misdeal")
    user.press("Enter")
    user.click("Deal again")
    assert story(tab) == ["Bo posts 50", "Chen posts 100"]


def test_switching_on_in_mid_night_asks_for_the_stacks(app, user):
    sit(app, {"Ana": 10_000, "Bo": 10_000})
    user.wait(minutes=10)
    user.click("Real cards")
    user.fill("1  Ana", "12k")
    user.press("Enter")
    assert "The stacks total 22,000, and 20,000 chips are in play." in user.text
    user.fill("2  Bo", "8000")
    user.click("Allow it")
    assert (chips(app), app.tournament.state.tables[1].mode) == ({"Ana": 12_000, "Bo": 8_000}, "real")


def test_past_hands_are_stepped_through_charted_and_exported(app, user, tmp_path):
    sit(app, dict.fromkeys(("Ana", "Bo", "Chen"), 10_000))
    user.press("D", "Enter", "F", "F", "Enter", "R", "F", "F", "Enter")
    tab = app.show("play", "hands").tab
    assert user.rows() == [["2", "Bo +150"], ["1", "Chen +50"]]
    user.press("Left", "Left")
    assert story(tab)[-1] == "Bo raises to 200"
    assert set(plates(tab, "cards").values()) == {("??", "??")}
    user.press("V")
    assert plates(tab, "cards")["Bo"] == ("??", "??")
    assert "stay hidden" in user.toast
    user.answer(tmp_path / "all.phhs")
    user.click("Export")
    user.choose("Every hand")
    assert [replay.refusal for replay in read_phh((tmp_path / "all.phhs").read_text("utf-8"))] == ["", ""]
    chart = app.show("play", "stacks").tab.chart
    assert {series.name: series.points for series in chart.series}["Bo"] == [
        (0, 10_000),
        (1, 9_950),
        (2, 10_100),
    ]


def test_a_deal_made_too_soon_is_taken_back_and_the_rebuy_is_still_offered(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo", "Chen"), 10_000), **{"rebuy.price": 20})
    user.press("R", "Enter", "A", "C", "F", "D", "D", "D", "1", "Enter")
    assert tab.open_hand
    user.press("Backspace", "B")
    assert chips(app) == {"Ana": 20_100, "Bo": 10_000, "Chen": 9_900}
    app.show("play", "stacks")
    assert user.rows() == [["Ana", "20,100"], ["Bo", "10,000"], ["Chen", "9,900"]]


def test_enter_says_why_no_hand_can_be_dealt(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo"), 10_000))
    user.press("Enter")
    assert user.toast == str(tab.play.why_not_deal())


def test_back_asks_before_it_throws_away_cards_that_the_app_dealt(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo"), 10_000))
    user.press("D", "Enter", "Backspace")
    assert tab.open_hand
    user.click("Call it off")
    assert tab.table.hand is None


@pytest.mark.parametrize(
    ("name", "other", "short"),
    [
        ("Bo Andersson", "Ana", "Bo A."),
        ("Christopher Adams", "Christopher Allen", "C. Adams"),
        ("John Smithson (2)", "John Smithson", "John S. (2)"),
        ("Maximiliana Featherstonehaugh", "Ana", "Maximiliana"),
    ],
)
def test_a_long_name_is_shortened_and_still_tells_players_apart(root, name, other, short):
    assert short_name(root, name, [name, other], font(), text_width(root, short, font())) == short


def test_watching_a_rehearsal_changes_nothing(app, user):
    sit(app, {"Ana": 500, "Bo": 500}, stack=500)
    before, tab = app.tournament.state, app.show("play", "rehearse").tab
    user.click(tab._speed)
    user.choose("At once")
    user.press("R")
    while not tab.rehearsal.state.finished:
        user.settle()
    assert " wins after " in story(tab)[-1]
    assert app.tournament.state is before


@pytest.mark.parametrize("typed", ["1000 100 100", "1,000 + 2 x 100", "1k, 100, 100", "1000,100,100"])
def test_pushed_chips_are_read_as_people_list_them(typed):
    assert chip_values(typed) == [1000, 100, 100]


def test_seats_keep_their_places_when_someone_leaves(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo", "Chen", "Devi"), 10_000))
    user.settle()
    before = {seat: (box[0], box[2]) for seat, box in tab.felt.seats.items() if seat != 2}
    app.do("out Bo")
    user.settle()
    assert {seat: (box[0], box[2]) for seat, box in tab.felt.seats.items()} == before


def test_a_mucked_hand_does_not_read_folded(app, user, monkeypatch):
    stack_the_deck(monkeypatch, "7s2d", "AsAd", "8c3d", "6c3h", then="2c KhQd9s 3c Jh 4c 5d")
    tab = sit(app, dict.fromkeys(("Ana", "Bo", "Chen", "Devi"), 10_000))
    user.press("D", "Enter", "F", *"C" * 12, "S", "M")
    assert "Throw it away?" in user.text
    user.press("Enter")
    assert (plates(tab, "status")["Chen"], plates(tab, "status")["Devi"]) == (
        "9,900 · mucked",
        "10,000 · folded",
    )


def test_enter_offers_the_override_when_a_house_rule_holds_the_deal(app, user):
    tab = sit(app, dict.fromkeys(("Ana", "Bo", "Chen"), 10_000))
    user.press("D")
    app.act(lambda state, ctx: [DayEnded(0)])
    user.press("Enter")
    assert "has played the day's last" in user.text
    assert tab.open_hand is None


def test_the_raise_is_lit_once_it_has_a_size(app, user):
    sit(app, dict.fromkeys(("Ana", "Bo", "Chen"), 10_000))
    user.press("D", "Enter", "P")
    assert (user.button("Raise").kind, user.button("Call").kind) == ("go", "plain")
    user.press("Enter")
    assert story(app.screen.tab)[-1] == "Ana raises to 350"
    assert (user.button("Raise").kind, user.button("Call").kind) == ("plain", "go")


@pytest.mark.parametrize("words", [2, 40])
def test_a_toast_is_clear_of_the_header_and_the_buttons(app, user, words):
    tab = sit(app, {"Ana": 1000, "Bo": 1000})
    app.toast("word " * words)
    user.settle()
    top = app.message.winfo_rooty()
    assert app.message.winfo_viewable()
    assert top >= app.screen.winfo_rooty()
    assert top + app.message.winfo_height() < tab.felt.winfo_rooty() + tab.felt.winfo_height() / 4
