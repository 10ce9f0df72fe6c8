"""What the window asks before it acts."""

import pytest

from tests.gui.inspecting import cut_off, plain_english, visible_texts
from tests.gui.pseudo import PEOPLE
from tourney.club.actions import floor_calls
from tourney.club.actions.catalogue import ACTIONS, in_menu
from tourney.floor.figures import ledger
from tourney.floor.figures.bounties import bounties
from tourney.gui.screens.desk import busts
from tourney.gui.screens.desk.panels import PANELS
from tourney.gui.shell.declared import DeclaredActions

NINE = "register Ana, Bo, Chen, Devi, Eli, Felix, Greta, Hana, Ivo"
CHAIR = "Add a tenth chair, or open a second table?"


@pytest.fixture
def begin(app, club):
    def begin(*lines, **settings):
        app.open(club.new("Friday", preset="home-rebuy", settings=settings))
        for line in lines:
            app.tournament.do(line)
        app.changed()
        app.show("desk")
        return app.tournament

    return begin


def command(user, line):
    user.press("/")
    user.paste(line)
    user.press("Enter")


def run(user, name, who):
    state = user.app.tournament.state
    (action,) = (each for each in ACTIONS if each.name == name)
    (entry,) = (each for each in state.latest.values() if state.name_of(each) == who)
    DeclaredActions(user.app, PANELS).run(action, [entry])
    user.settle()


def sizes(night):
    return [len(table.players) for table in night.state.open_tables]


def places(night):
    return {each["name"]: each["place"] for each in night.status()["players"] if each["place"]}


def test_a_tenth_at_the_door_gets_a_chair_in_one_step(user, begin):
    night = begin(NINE, "start")
    user.type("nJonas\n")
    assert CHAIR in user.text
    assert sizes(night) == [9]
    user.click("Add a chair")
    assert sizes(night) == [10]
    assert "Jonas: seat 10" in user.text
    night.undo()
    assert night.state.tables[1].layout.size == 9


def test_a_second_table_is_evened_out_at_once(user, begin):
    night = begin(NINE, "start")
    command(user, "register Jonas")
    user.click("Open a second table")
    assert "Jonas is alone at table 2." in user.text
    user.click("Even them out")
    assert sizes(night) == [5, 5]


def test_a_second_table_beside_a_table_of_eight_is_evened_out_too(user, begin):
    night = begin(NINE, "withdraw Ivo", "start", seats=8)
    command(user, "register Jonas")
    user.click("Open a second table")
    user.click("Even them out")
    assert sorted(sizes(night)) == [4, 5]
    assert "Final table." not in user.text


@pytest.mark.parametrize("action", ["reenter", "reinstate", "rebuy"])
def test_coming_back_to_a_full_table_asks_too(user, begin, action):
    night = begin(NINE, "start", "out Ana", "register Jonas", reentry="yes")
    user.app.club.set_pref("rebuys.paid", "cash")
    run(user, action, "Ana")
    assert CHAIR in user.text
    user.press("Enter")
    assert sizes(night) == [10]
    assert night.undoable().startswith("Ana re")


def test_not_out_asks_who_it_was_so_that_later_busts_keep_their_places(user, begin):
    night = begin("register Big Dave, Dave M, Tom, Kev, Priya", "start", "out Big Dave", "out Tom")
    run(user, "reinstate", "Big Dave")
    assert "Did someone else go out instead of Big Dave?" in user.text
    user.click("Dave M")
    assert places(night) == {"Dave M": 5, "Tom": 4}


def test_in_a_larger_field_the_right_name_is_typed(user, begin):
    night = begin(NINE, "start", "out Ana", "out Bo")
    run(user, "reinstate", "Ana")
    user.type("gre\n")
    assert places(night) == {"Greta": 9, "Bo": 8}


def test_a_rebuy_with_a_bounty_asks_who_won_the_old_one(user, begin):
    night = begin("register Chuy, Lupita, Memo", "start", bounty=100, **{"rebuy.bounty": 100})
    user.app.club.set_pref("rebuys.paid", "cash")
    run(user, "rebuy", "Chuy")
    assert "Who knocked out Chuy?" in user.text
    user.type("lu\n")
    night.do("out Chuy by Memo")
    won = bounties(night.state).won
    assert {night.state.player_name(player): won[player] for player in won} == {
        "Lupita": 10_000,
        "Memo": 10_000,
    }
    assert not ledger.owing(night.state)


def test_the_last_knockout_goes_to_the_only_opponent(user, begin):
    night = begin("register Ana, Bo", "start", bounty=5)
    busts.bust(user.app, [2])
    user.settle()
    user.press("Enter")
    assert night.state.busts[-1].by == (1,)


def test_the_chair_is_asked_about_after_an_override(user, begin):
    night = begin(NINE, "start", late_until_level=0)
    command(user, "register Jonas")
    user.type("Traffic\n")
    user.click("Add a chair")
    assert sizes(night) == [10]
    assert "Traffic" in night.history(1)[0].override


def test_going_home_comes_first_and_estimates_the_chips(user, begin):
    night = begin(NINE)

    def first():
        lines = in_menu("leaving")
        return next(action for action, line in lines if not line.shown or line.shown(night.state, [1]))

    assert first().name == "withdraw"
    night.do("start")
    assert first() is floor_calls.FORFEIT
    run(user, "forfeit", "Ana")
    assert "the app estimates" in user.text
    user.click("Went home")
    assert places(night) == {"Ana": 9}
    assert "estimated" in user.toast


def test_a_refund_in_mid_game_says_what_it_will_do(user, begin):
    night = begin(NINE, "start")
    run(user, "withdraw", "Ana")
    assert "The entry is erased" in user.text
    assert len(night.state.entries) == 9
    user.click("Withdraw and refund")
    assert len(night.state.entries) == 8


@pytest.mark.parametrize(("answer", "felix", "greta"), [("Greta", 9, 8), ("Felix", 8, 9), ("The same", 8, 8)])
def test_who_had_more_chips(user, begin, answer, felix, greta):
    night = begin(NINE, "start")
    command(user, "out felix and greta by ana")
    assert "Who had more chips?" in user.text
    user.click(answer)
    assert places(night) == {"Felix": felix, "Greta": greta}
    assert all(bust.by for bust in night.state.busts)


def test_four_out_are_ranked_from_the_top(app, user, begin):
    night = begin(NINE, "start")
    busts.bust(app, [1, 2, 3, 4])
    user.click("Bust out")
    user.select("Bo")
    user.select("Devi")
    user.click("Next")
    user.press("2")
    assert places(night) == {"Bo": 6, "Devi": 6, "Chen": 8, "Ana": 9}


@pytest.mark.parametrize("screen", ["desk", "tables"])
def test_drawing_again_asks_first(app, user, begin, screen):
    night = begin(NINE, "draw")
    app.show(screen)
    drawn = night.state
    user.press("D")
    assert "Draw everyone's seat again?" in user.text
    user.press("Esc")
    assert night.state is drawn
    user.press("D", "Enter")
    assert night.state is not drawn


def test_the_knocker_sits_at_the_same_table_and_a_doubt_is_asked(app, user, begin):
    seats = {"Bo": "1-1", "Eva Anders": "1-2", "Cy": "1-3", "Ana": "2-1", "Andy": "2-2", "Di": "2-3"}
    pins = [f"pin {name} to {seat}" for name, seat in seats.items()]
    night = begin(f"register {', '.join(seats)}", *pins, "start", seats=4, bounty=5)
    busts.bust(app, [1])
    user.type("an\n")
    assert "by Eva Anders" in user.toast
    busts.bust(app, [6])
    user.type("an\n")
    assert '"an" could be Ana or Andy.' in user.text
    user.press("Esc")
    command(user, "out di by an")
    user.select("Andy")
    user.click("Save")
    assert night.state.name_of(night.state.busts[-1].by[0]) == "Andy"


@pytest.mark.parametrize(("answer", "entries"), [("Separate players", 2), ("One player", 1)])
def test_registering_with_and_asks_how_many(user, begin, answer, entries):
    night = begin()
    command(user, "register Tom and Jerry owes")
    user.click(answer)
    assert len(night.state.entries) == entries


def test_one_table_has_no_number_and_no_balancing(app, user, begin):
    begin(NINE, "start")
    screen = app.show("tables")
    user.press("Right")
    words = " ".join(visible_texts(screen))
    assert "Seat " in words
    assert not any(word in words for word in ("1-", "Table 1", "Balance", "1 table"))


def test_the_questions_in_a_longer_language(pseudo):
    app, (a, b, c) = pseudo.app, PEOPLE[:3]
    app.tournament.do("set late_until_level=20")
    for line in (f"out {a} and {b}", f"out {a}, {b}, {c}", f"withdraw {PEOPLE[8]}", "register Юг and Яр"):
        command(pseudo, line)
        assert plain_english(app.panels[-1], allowed=["and"]) == []
        assert cut_off(app.panels[-1]) == []
        pseudo.press("Esc")
        app.command_bar.line.set("")
