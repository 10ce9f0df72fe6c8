"""What a host who has not read the manual types, reads and looks for on the Desk."""

import tkinter as tk

from tests.gui.screens.test_desk import places, start  # noqa: F401
from tourney.gui.screens.desk.name_first import as_command
from tourney.gui.screens.desk.players import whereabouts
from tourney.gui.screens.desk.registering import register
from tourney.gui.widgets import Button, PopupMenu
from tourney.text.catalogues import find_language
from tourney.text.language import reading_in

# ruff: noqa: F811


def status(user, name):
    return next(row[-1] for row in user.rows() if row[0] == name)


def test_the_name_may_come_first(app, user, start):
    friday = start("Ana, Bo, Marcia Silva, Zed", rebuy__price=20)
    meant = {
        "Ana out": "out Ana",
        "ana is out by bo": "out ana by bo",
        "Bo rebuy paid with Venmo": "rebuy Bo paid transfer",
        "Marcia paid": "collect Marcia",
        "Marcia Silva has paid in cash": "collect Marcia Silva cash",
        "Anna out": "out Anna",
        "Mia paid": "",
        "Mia Park is here": "register Mia Park",
        "Zed no-show": "withdraw Zed",
        "Mia turned up": "register Mia",
        "Bo knocked Marcia Silva out": "out Marcia Silva by Bo",
        "Bo just knocked out Zed": "out Zed by Bo",
        "Bo sacó a Zed": "out Zed by Bo",
        "o Bo eliminou a Ana": "out Ana by Bo",
        "Bo hat Zed rausgeworfen": "out Zed by Bo",
        "Bo busted Zed": "out Zed by Bo",
        "Bo busted by Zed": "out Bo by Zed",
    }
    assert {typed: as_command(friday, typed) for typed in meant} == meant
    user.type("fMarcia paid pix\nAna is out\nBo left early\n")
    assert "register Bo left early" in user.toast
    assert (len(friday.state.latest), places(friday)) == (4, {"Ana": 4})
    assert status(user, "Marcia Silva") == "transfer"
    user.press("Esc")
    user.type("fMia paid pix")
    assert app.screen.find.preview.text.startswith('Add a new player called "Mia"  ·')
    user.type("\n")
    assert status(user, "Mia") == "transfer"


def test_part_of_a_debt_may_be_typed_with_its_currency(app, user, start):
    friday = start("Ana, Bo", buy_in=20)
    app.do("register Gaz owes")
    user.type("fGaz paid $5\n")
    assert friday.undoable().startswith("Gaz") and "owes $15" in status(user, "Gaz")


def test_the_row_says_what_to_hand_over(app, user, start):
    friday = start("Ana, Bo", buy_in=50, rebuy__price=20, payouts="100")
    app.do("rebuy Ana owes")
    app.do("out Bo")
    assert status(user, "Ana") == "winner · gets $100: $120 less $20 owed"
    app.do("pay Ana")
    assert status(user, "Ana") == "winner · $120 paid"
    assert sorted(whereabouts(friday.state, friday.state.entries).values()) == ["out 2nd", "winner"]


def test_the_last_few_are_offered_a_chop(app, user, start):
    start("Ana, Bo, Chen, Dev, Eli")
    assert "Split the prizes" not in user.text
    app.do("out Ana")
    assert "Split the prizes" in user.text
    user.click("More")
    user.choose("Split the prizes")
    assert type(app.screen.tab).__name__ == "DealTab"


def test_a_submenu_opens_under_the_pointer(app, user, start):
    start()
    for title in ("Money", "Penalty and clock"):
        user.on_row(user.rows()[6][0], "···")
        (menu,) = user.all(PopupMenu)
        y = menu.winfo_rooty() + menu.middle_of([item.text for item in menu.items].index(title))
        x = menu.winfo_rootx() + 20
        user.choose(title)
        (submenu,) = user.all(PopupMenu)
        assert 0 < y - submenu.winfo_rooty() < submenu.winfo_height()
        assert 0 < x - submenu.winfo_rootx() < submenu.winfo_width()
        user.press("Esc")


def test_a_toast_leaves_a_question_readable(app, user, start):
    start("Ana, Bo, Chen, Dev")
    app.do("out Ana")
    panel = app.panel("Do players pay for a rebuy at once?", "A rebuy costs $20.")
    app.toast("No sound can be played, because this computer has no working audio output.", "attention")
    user.settle()
    assert app.message.winfo_viewable()
    assert app.message.winfo_rooty() + app.message.winfo_height() <= panel.heading.winfo_rooty()


def test_during_a_break_the_header_says_when_play_goes_on(app, user, start):
    friday = start()
    while not friday.clock().on_break:
        app.clock_controls.next_level.invoke()
    assert app.header.next_up.caption.text == "BACK AT"


def test_a_short_row_drops_the_words_and_keeps_the_amount_whole(app, user, start):
    start("Ana, Bo, Maximiliana Featherstonehaugh", buy_in=200_000, rebuy__price=200_000, payouts="50,30,20")
    app.do("rebuy Ana owes")
    app.do("rebuy Bo")
    app.do("rebuy Bo")
    app.do("out Ana by Maximiliana")
    user.settle()
    drawn = [
        canvas.itemcget(item, "text")
        for canvas in user.all(tk.Canvas)
        for item in canvas.find_all()
        if canvas.type(item) == "text"
    ]
    assert "3rd · gets $40,000" in drawn


def test_the_tv_button_says_what_it_does_with_one_screen(user, start):
    start("Ana, Bo")
    (button,) = [each for each in user.all(Button) if each.text == "Show on TV"]
    assert button.tip == "With no TV plugged in, the clock fills this screen: F9"


def test_a_brazilian_says_who_came_and_who_paid(club):
    night = club.new("Sexta", settings={"buy_in": 50})
    night.do("register João, Conceição, Mesa 2 owes")
    with reading_in(find_language("pt_BR")):
        for typed in ("João pagou 20 no pix", "Beto chegou", "a Conceição não veio", "pagou Mesa 2"):
            night.do(as_command(night, typed) or typed)
        said = [as_command(night, typed) for typed in ("o João caiu", "João fez rebuy", "João foi eliminado")]
    assert said == ["caiu João", "rebuy João", "eliminado João"]
    state = night.state
    assert {state.player_name(each): state.paid_in[each] for each in state.latest} == {
        "João": 2000,
        "Mesa 2": 5000,
        "Beto": 5000,
    }


def test_a_name_that_is_typed_but_not_entered_is_never_called_done(app, user, start):
    start("Ana, Bo")
    register(app)
    user.type("Beto")
    assert "Cancel" in user.text and "Done" not in user.text
    user.press("Enter")
    assert "Done" in user.text
