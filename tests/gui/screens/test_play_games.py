"""The Play screen beyond Hold'em, its rulings with a remedy, and playing on phones."""

from tests.gui.screens.test_play import chips, click_in, plates, sit, story
from tourney.floor.model.structure import Level
from tourney.gui.widgets import ListView, TickList
from tourney.web.keys import Caller

THREE = dict.fromkeys(("Ana", "Bo", "Chen"), 10_000)


def stud(game):
    return Level(20, bring_in=25, small_bet=100, big_bet=200, game=game, limit="fixed_limit")


def test_stud_with_real_cards_from_the_bring_in_to_the_showdown(app, user):
    tab = sit(app, THREE, stud("stud"), rule_book="home")
    user.press("R", "Enter")
    click_in(user, tab.felt, tab.felt.seats[1])
    assert tab.open_hand.to_act == 1
    user.press("E")
    user.type("kd2cqs\n")
    assert (tab.open_hand.to_act, plates(tab, "cards")["Bo"]) == (3, ("??", "??", "Kd"))
    assert not user.button("Fold").enabled and not tab.felt.scene.button
    user.click("Bring in 25")
    user.click("Complete to 100")
    user.press("C", "F", "E")
    user.type("ks3h\n")
    user.click("Bet 200")
    user.press("C", *"DCC" * 3, "E")
    user.type("4c5c7d8d9h ah2d5s6s9d\n")
    assert story(tab)[-1] == "Bo wins the pot of 625 with a pair of kings"


def test_the_halves_of_a_split_pot_are_named(app, user):
    sit(app, THREE, Level(20, 50, 100, game="omaha_hilo"))
    user.press("R", "Enter", *"CCC", *"DCCC" * 3, "1")
    user.select("Chen", user.all(TickList)[1])
    user.press("Enter")
    assert chips(app) == {"Ana": 10_050, "Bo": 9_900, "Chen": 10_050}


def test_a_dealt_lowball_hand_is_described_as_a_low(app, user):
    tab = sit(app, {"Ana": 10_000, "Bo": 10_000}, Level(20, 50, 100, game="badugi", limit="fixed_limit"))
    user.press("D", "Enter", "C", "C", "1", "Enter", "Enter", "C", "C")
    assert tab.felt.scene.note == "Draw 2 of 3"
    assert set(plates(tab, "says").values()) == {""}
    user.press("Enter", "Enter", "C", "C", "Enter", "Enter", "C", "C", "S", "S")
    assert tab.felt.scene.note.lower() in story(tab)[-1].lower()


def test_a_game_of_the_clubs_own_says_what_to_do(app, user):
    tab = sit(app, THREE, Level(20, 50, 100, game="other", game_name="Pineapple"))
    app.do("play 1 dealt")
    assert "does not know Pineapple" in tab.prompt.text
    user.click("Without the app")
    assert tab.table.mode == "off"


def test_a_wrong_flop_is_remade_and_acting_early_again_is_penalised(app, user):
    tab = sit(app, THREE)
    user.press("R", "Enter", *"CCC", "U")
    user.choose("Dealing error")
    user.choose("Four-card flop")
    user.type("as kd 7h\n")
    assert tab.felt.scene.middle[:3] == ("As", "Kd", "7h")
    user.press("U")
    user.choose("Action out of turn")
    user.press("Enter", "F", "Enter", "U")
    user.choose("Action out of turn")
    user.fill("What happens", "Chen misses a round")
    user.press("Enter")
    state = app.tournament.state
    assert state.entries[state.tables[1].players[3]].penalty_hands == 3


def test_one_button_puts_the_table_on_phones_and_a_seat_is_freed(app, user):
    tab = sit(app, THREE)
    app.phones.switch(True, host="127.0.0.1", port=0)
    user.click("Play on phones")
    assert tab.table.mode == "dealt" and app.phones.join_url(app.tournament)
    bo = app.phones.who_is_in(app.tournament)[1].player
    app.phones.keys.for_seat_taken(app.tournament, bo, Caller(code="", phone="p" * 22, browser=""))
    app.changed()
    assert [row[-1] for row in user.rows(user.all(ListView)[-1])] == ["Not yet", "Joined", "Not yet"]
    user.press("Esc", "Enter", "F", "V")
    assert "Bo is on a phone" in user.toast and plates(tab, "cards")["Bo"] == ("??", "??")
    user.press("F", "J")
    user.select("Bo")
    user.click("Free the seat")
    assert "Joined: 0 of 3" in user.text
    user.press("Esc", "O")
    user.choose("Sitting out")
    user.choose("Bo")
    user.press("Enter")
    assert plates(tab, "status")["Bo"].endswith("away")


def test_who_wins_starts_from_tonights_game_and_keeps_the_deck_in_view(app, user):
    sit(app, THREE, stud("razz"))
    app.root.geometry("1280x720")
    tool = app.show("tools", "who_wins").tab
    user.press(*"+" * 5)
    assert (tool.game.get(), len(tool.picker.groups)) == ("razz", 7)
    assert tool.picker.winfo_height() == tool.picker.winfo_reqheight()


def test_the_turn_clock_counts_down_and_folds(app, user):
    tab = sit(app, THREE)
    user.press("D", "O")
    user.choose("Turn clock")
    user.choose("30 seconds")
    user.press("Enter")
    user.wait(seconds=10)
    assert "20 s" in user.text
    user.wait(seconds=21)
    assert story(tab)[-1] == "Ana folds"


def test_the_next_game_is_picked_from_the_options(app, user):
    tab = sit(app, THREE, Level(20, 50, 100))
    for line in ("set games.change=2", "set games=HORSE"):
        app.tournament.do(line)
    app.changed()
    user.press("D", "Enter")
    [games] = [item.items for item in tab._option_items() if item.text == "Next game"]
    next(item for item in games if item.text == "Limit Stud").run()
    user.press("F", "F", "Enter")
    assert tab.open_hand.setup.game == "stud"


def test_a_second_game_keeps_the_phones_and_does_not_take_debts_for_paid(app, user):
    first = app.club.create("First", app.club.presets.prepare(None, None, {})[0])
    for line in ("set buy_in=15", "register Ana, Bo owes", "start", "play 1 dealt"):
        first.do(line)
    keys, player = app.phones.keys, next(iter(first.state.latest))
    keys.for_seat_taken(first, player, Caller("", "phone"))
    first.do("out Bo", "lost it")
    app.open_at_desk(first)
    app.set_up(same_people=True)
    user.click("Create and start the clock")
    second = app.tournament
    assert second is not first and not second.state.payments
    assert second.state.tables[1].mode == "dealt" and keys.seats(second)[player].phone
