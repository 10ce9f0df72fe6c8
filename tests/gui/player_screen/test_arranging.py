from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from tests.gui.player_screen.test_layout import LOOK, boxes, faults, paint, texts
from tests.gui.player_screen.views import LARGE, NAMES, RUNNING, states
from tourney.gui.screens.settings.player_screen import PlayerScreenSettings
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.widgets import Check, PopupMenu
from tourney.views.moments import Moment
from tourney.views.public_records import Finisher
from tourney.views.public_view import public_view
from tourney.views.tv.club_layouts import Arranged, read_arranged
from tourney.views.tv.layout_files import SHIPPED
from tourney.views.tv.layouts import Layout, Slot


@pytest.mark.parametrize("size", [(1024, 768), (3840, 2160), (768, 1024)], ids=str)
def test_every_layout_fits_however_full(painter, size, tmp_path):
    lists = tuple(map(Slot, ("seating", "prizes", "standings", "still_in", "schedule", "chip_leader")))
    own = Slot("text", "W" * 240, "W" * 40), Slot("code", "王" * 240, "Menu"), Slot("picture", "gone.png")
    arranged = Arranged(own={"full": Layout(lists, own * 2)})
    look = replace(LOOK, arranged=arranged, logo=tmp_path / "logo.png", sponsors=(tmp_path / "one.png",))
    bust = Moment("bust", 0, "W" * 120, "W" * 200)
    for name in (*list(SHIPPED)[1:], "full"):
        view = replace(LARGE, layout=name, still_in=tuple(NAMES))
        for shown in (replace(view, moment=bust), states(view)["everything"]):
            paint(painter, shown, size=size, look=look)
            assert faults(painter, size) == [], name


def test_a_break_offers_the_add_on_in_place_of_the_chip_race(painter):
    paint(painter, replace(states(RUNNING)["break"], addon_offer="Add-on: $10 for 5,000"))
    assert "Add-on: $10 for 5,000" in texts(painter)
    assert not any("race" in text for text in texts(painter))


def test_a_layout_is_arranged_by_clicking_shared_and_given_to_a_preset(app, user, tmp_path):
    app.open(app.club.new("Friday"))
    app.do("register Ana, Bo, Chen")
    app.do("start")
    app.club.presets.save("Fridays", app.tournament.setup)
    app.show("settings", tab="player_screen")
    user.settle()
    arranger = user.all(PlayerScreenSettings)[0].arrange()

    def click_slot(side, place):
        user.settle()
        box = arranger.canvas.slot_boxes[side, place]
        user.click(arranger.canvas, int(box.x + 9), int(box.y + 9))

    click_slot("left", 1)
    user.choose("Your own text…")
    user.type("No phones")
    user.click("Show it")
    Image.new("RGB", (60, 30), "red").save(tmp_path / "bar.jpg")
    user.answer(tmp_path / "bar.jpg", tmp_path / "ours.toml", tmp_path / "ours.toml")
    click_slot("right", 2)
    user.choose("A picture…")
    assert "No phones" in texts(arranger.canvas.painter)
    assert not user.all(PopupMenu)
    for choices in (["Save as a file…"], ["From a file…"], ["Use with a preset", "Fridays"]):
        user.click(arranger.more)
        for choice in choices:
            user.choose(choice)
    ours = read_arranged(app.club).own["ours"]
    assert ours.left[1] == Slot("text", "No phones")
    assert Image.open(ours.right[2].content).size == (60, 30)
    assert public_view(app.club.new("Next week", preset="Fridays")).layout == "ours"


def test_a_deal_is_shown_to_the_room_before_it_is_agreed(app, user):
    app.open(app.club.new("Friday", settings={"payouts": "70,30"}))
    for line in ("register Ana, Bo, Chen", "start", "out Chen", "chips Ana 15000, Bo 15000"):
        app.do(line)
    app.show("money", tab="deal")
    user.settle()
    user.click(next(check for check in user.all(Check) if check.text == "On TV").label)
    view = public_view(app.tournament)
    assert (view.deal_proposed, view.deal) == (True, (("Ana", "$30"), ("Bo", "$30")))
    app.do("out Bo")
    assert not public_view(app.tournament).deal_proposed


def test_a_slot_is_dragged_and_ctrl_z_undoes_the_arranging_and_never_the_night(app, user):
    app.open(app.club.new("Friday"))
    app.do("register Ana, Bo, Chen")
    app.show("settings", tab="player_screen")
    user.press("Ctrl+Z")
    assert "undone on the Desk" in user.toast
    arranger = user.all(PlayerScreenSettings)[0].arrange()
    user.settle()
    for event, spot in (("<ButtonPress-1>", ("left", 1)), ("<ButtonRelease-1>", ("right", 0))):
        box = arranger.canvas.slot_boxes[spot]
        arranger.canvas.event_generate(event, x=int(box.x + 9), y=int(box.y + 9))
    dragged = read_arranged(app.club)
    assert dragged.layout("").right[:2] == (Slot("average"), Slot("prizes"))
    assert not user.all(PopupMenu)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert read_arranged(app.club) == Arranged()
    user.press("Ctrl+Y")
    assert read_arranged(app.club) == dragged
    assert len(app.tournament.state.entries) == 3


def test_away_from_the_desk_ctrl_z_takes_back_only_what_was_done_there(app, user):
    app.open(app.club.new("Friday"))
    app.show("desk")
    app.do("register Ana, Bo, Chen")
    app.show("league")
    app.do("register Dee")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert len(app.tournament.state.entries) == 3
    user.press("Ctrl+Y")
    assert len(app.tournament.state.entries) == 4


def test_a_notice_covers_nothing_in_settings(app, user):
    app.show("settings", tab="player_screen")
    app.banners.post("test", ToDoItem("No phone has arrived yet."))
    user.settle()
    announce = user.all(PlayerScreenSettings)[0].announce
    assert announce.winfo_viewable()
    assert announce.winfo_rooty() + announce.winfo_reqheight() <= app.to_do.line.winfo_rooty()


def test_a_crowded_column_keeps_every_prize_and_turns_only_its_foot(painter):
    note = Slot(
        "text", "Rebuys $20 for 10,000 chips\nWi-Fi: AnchorGuest / ahoy2026\nKitchen closes", "Tonight"
    )
    arranged = Arranged(own={"classic": Layout((), (Slot("prizes"), Slot("phone_code"), note))})
    look = replace(LOOK, arranged=arranged, logo=Path("logo.png"), phone_address="http://192.168.1.20/")
    seen = set()
    for announcement, second in product(("", "Pizza is here. " * 8), (0, 10)):
        paint(painter, replace(RUNNING, announcement=announcement), look=look, second=second)
        assert {"$230", "$140", "$95", "$75"} <= set(texts(painter))
        if announcement:
            seen |= set(texts(painter))
    assert {"ON YOUR PHONE", "TONIGHT"} <= seen


def test_a_list_that_takes_turns_with_other_slots_gets_to_its_end(painter):
    side = (Slot("still_in"), *[Slot("code", "menu")] * 5)
    look, seen = replace(LOOK, arranged=Arranged(own={"classic": Layout(side)})), set()
    for second in range(0, 240, 10):
        paint(painter, replace(RUNNING, still_in=tuple("ABCDEFGHIJKL")), look=look, second=second)
        seen |= set(texts(painter))
    assert set("ABCDEFGHIJKL") <= seen


def test_the_winners_screen_has_both_of_a_tie_and_a_whole_prize(painter):
    card = "Big Tony's $25 gift card"
    results = tuple(
        Finisher(place, name, card) for place, name in zip((1, 2, 3, 4, 4, 6), "ABCDEF", strict=True)
    )
    paint(painter, replace(states(RUNNING)["finished"], results=results))
    assert set("ABCDEF") - set(texts(painter)) == {"F"} and texts(painter).count(card) == 5


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080), (768, 1024)], ids=str)
def test_a_sponsor_is_large_on_a_break(painter, size):
    def height_in(state):
        paint(painter, states(RUNNING)[state], size=size, look=replace(LOOK, sponsors=(Path("one.png"),)))
        assert faults(painter, size) == []
        (box,) = (box for name, box in boxes(painter) if name == "logo")
        return box[3] - box[1]

    assert height_in("break") > 1.4 * height_in("running")


def test_a_club_types_its_own_house_rules(app, user):
    app.open(app.club.new("Friday"))
    app.edit_rules()
    user.click("Your own house rules…")
    user.fill("One rule on each line", "No phones")
    user.press("Ctrl+Enter")
    assert public_view(app.tournament).rules[-1] == ("No phones", "")
