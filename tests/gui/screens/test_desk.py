import pytest

from tourney.gui.widgets import Entry, Picker

NAMES = "Ana, Bo, Chen, Devi, Eli, Femi, Gus, Hana, Ivo"


@pytest.fixture
def start(app, club):
    def start(names=NAMES, **settings):
        app.open(
            club.new("Friday", settings={key.replace("__", "."): value for key, value in settings.items()})
        )
        app.do(f"register {names}")
        app.do("start")
        app.show("desk")
        return app.tournament

    return start


def places(tournament):
    return {each["name"]: each["place"] for each in tournament.status()["players"] if each["place"]}


def more(user, name, *items):
    user.select(name)
    user.click("More")
    for item in items:
        user.choose(item)


def test_a_rebuy_past_its_limit_or_level_is_stopped_by_button_key_and_command(app, user, start):
    friday = start(rebuy__max=1, rebuy__until_level=4)
    user.select("Ana")
    user.press("R")
    for level, name, rule in ((4, "Ana", "limit of 1 rebuy"), (5, "Bo", "closed at the end of level 4")):
        app.do(f"level {level}")
        for attempt in (
            lambda: (user.click("More"), user.choose("Rebuy")),
            lambda: user.press("R"),
            lambda n=name: user.type(f"/rebuy {n}\n"),
        ):
            user.select(name)
            attempt()
            assert rule in app.panels[-1].error.text
            user.press("Esc", "Esc")
    assert friday.status()["money"]["prize_pool"] == "200.00"


def test_a_missed_bust_and_a_reinstatement_move_the_places(app, user, start):
    friday = start(NAMES + ", Jo", seats=10)
    for name in ("Bo", "Chen", "Devi"):
        user.select(name)
        user.press("X")
    more(user, "Ana", "Correct a bust", "Went out earlier or later")
    user.type("bo\n")
    assert places(friday) == {"Ana": 10, "Bo": 9, "Chen": 8, "Devi": 7}
    more(user, "Ana", "Correct a bust", "Reinstate")
    user.click("Nobody went out")
    assert places(friday) == {"Bo": 10, "Chen": 9, "Devi": 8}


def test_the_final_table_from_its_banner_and_undone(app, user, start):
    friday = start(NAMES + ", Jo")
    seats = [row[:2] for row in user.rows()]
    user.select("Jo")
    user.press("X", "F8")
    assert len(friday.state.open_tables) == 1
    user.press("Ctrl+Z")
    user.click("Undo")
    assert [row[:2] for row in user.rows()] == seats
    user.click("Redo")
    assert places(friday) == {"Jo": 10}


def test_with_a_bounty_a_bust_asks_who_and_a_split_pot_shares_it(app, user, start):
    friday = start(bounty=10)
    user.select("Ana")
    user.type("xbo,che\n")
    won = {each["name"]: each["bounties"] for each in friday.status()["players"]}
    assert (won["Bo"], won["Chen"]) == ("5.00", "5.00")


def test_two_selected_tie_and_a_mistyped_winner_is_not_dropped(app, user, start):
    friday = start()
    user.select("Ana")
    user.press("Shift+Down", "X")
    user.type("zed\n")
    assert 'Nobody here is called "zed".' in user.text
    user.press("Backspace", "Backspace", "Backspace", "Enter")
    user.click("The same")
    assert places(friday) == {"Ana": 8, "Bo": 8}


def test_reentry_keeps_one_row(app, user, start):
    friday = start(reentry__max=1)
    user.select("Ana")
    user.press("X", "E")
    assert len(user.rows()) == 9
    assert (friday.status()["entries"], places(friday)) == (10, {})


def test_chips_are_counted_down_the_list(app, user, start):
    friday = start("Ana, Bo, Chen")
    user.type("c12000\n8k\n9000\n")
    assert "Counted 29,000 of 30,000: 1,000 too few." in user.text
    user.type("10000")
    user.press("Ctrl+Enter")
    assert sorted(entry.chips for entry in friday.state.entries.values()) == [8000, 10000, 12000]


def test_digits_typed_while_the_app_is_busy_all_count(app, user, start):
    friday = start("Ana, Bo, Chen")
    user.type("c")
    for keys in ("12000", ["Return", *"8000", "Return"]):
        # The second lot is addressed to the first stack's cell, as when the pointer rests on it.
        addressee = app.focus_get()
        for key in keys:
            addressee.event_generate(f"<Key-{key}>", when="tail")
        user.settle()
    assert sorted(entry.chips for entry in friday.state.entries.values() if entry.counted) == [8000, 12000]


def test_a_toast_leaves_the_header_and_the_fields_of_a_panel_in_sight(app, user, start):
    start(seats=10)
    user.type("nZed\n")
    top = app.message.winfo_rooty()
    assert "Zed registered" in user.toast and top >= app.panels[-1].winfo_rooty()
    assert top + app.message.winfo_height() <= app.panels[-1].body.winfo_rooty()


def test_the_selected_player_stays_in_view_when_a_banner_comes(app, user, start):
    start(", ".join(f"Player {n}" for n in range(10, 40)), rebuy__price=20)
    user.press("End", "R")
    players = app.screen.players
    assert "Collect" in user.text
    assert players.box_of(players.selected, 0)[3] <= players.canvas.winfo_height()


@pytest.mark.parametrize(
    ("rule", "said"), [("champion", "goes to the champion"), ("returned", "is returned")]
)
def test_a_forfeit_says_where_the_bounty_goes(user, start, rule, said):
    start(bounty=5, forfeit_bounty=rule)
    more(user, "Ana", "Leaving", "Went home")
    assert f"The bounty {said}" in user.text


def test_debts_are_collected_from_the_banner_and_a_purchase_is_refunded(app, user, start):
    friday = start(rebuy__price=20)
    user.wait(seconds=1)  # or the buy-in would pass for money paid with the rebuy
    app.do("rebuy Ana, Bo")
    user.click("Collect")
    user.press("Space", "Enter")
    assert [row[-1] for row in user.rows()[:2]] == ["", "owes $20"]
    user.select("Bo", times=2)
    user.click("Refund")
    user.press("Esc")
    assert (friday.status()["rebuys"], user.rows()[1][-1]) == (1, "")


def test_the_floors_calls(app, user, start):
    friday = start()
    more(user, "Ana", "Penalty", "Penalty")
    user.fill("Penalty", "Misses one round")
    user.click("Give it")
    more(user, "Bo", "Leaving", "No-show")
    more(user, "Chen", "Leaving", "Disqualify")
    user.type("Collusion")
    user.fill("Chips that leave play", "7000")
    user.press("Enter")
    statuses = {row[0]: row[-1] for row in user.rows()}
    assert [statuses[name] for name in ("Ana", "Bo", "Chen")] == [
        "misses 9 hands",
        "no-show",
        "disqualified 9th",
    ]
    assert friday.status()["chips_in_play"] == 83_000
    more(user, "Ivo", "Leaving", "Went home")
    user.type("5000\n")
    assert friday.status()["chips_in_play"] == 78_000
    seats = {row[0]: row[1] for row in user.rows()}
    user.select("Devi")
    user.type("meli\n")
    assert {row[0]: row[1] for row in user.rows()}["Devi"] == seats["Eli"]


def test_counts_only_needs_no_selection(app, user, start):
    friday = start("6", counts_only="yes", rebuy__price=20, addon__price=10)
    user.type("n2\nxx")
    assert (friday.status()["entries"], friday.status()["players_left"]) == (8, 6)
    user.click("More")
    user.choose("Put the last one out back in")
    user.click("More")
    user.choose("Withdraw one")
    user.type("ra3\n")
    assert [friday.status()[key] for key in ("entries", "rebuys", "addons")] == [7, 1, 3]


def test_the_command_bar_completes_previews_and_remembers(app, user, start):
    friday = start("Ana Souza, Devi Rao, Bo")
    bar = app.command_bar
    user.type("/out dev")
    assert bar.ghost.text.startswith("i Rao")
    assert bar.preview.text.startswith("Devi Rao out 3rd")
    user.press("Tab")
    user.type(" by nobody\n")
    assert bar.line.get() == "out Devi Rao by nobody"
    user.press(*["Backspace"] * 6)
    user.type("ana\n")
    assert (places(friday), bar.line.get()) == ({"Devi Rao": 3}, "")
    user.press("Space", "Up")
    assert (friday.state.status, bar.line.get()) == ("paused", "out Devi Rao by ana")


def test_bags_are_found_in_any_order_and_closing_the_panel_loses_none(app, user, start):
    friday = start()
    user.press("C")
    user.all(Entry)[0].focus_set()
    user.type("han\n12000\n")
    user.type("bo\n8k\n")
    user.press("Esc")
    counted = {friday.state.name_of(e.id): e.chips for e in friday.state.entries.values() if e.counted}
    assert counted == {"Hana": 12_000, "Bo": 8000} and not app.panels


def test_who_did_it_lists_the_losers_table_first(app, user, start):
    friday = start(seats=5)
    table = friday.state.seats[1].table
    user.select("Ana")
    user.press("K")
    here = [row[1].startswith(f"Table {table},") for row in user.rows()]
    assert here == sorted(here, reverse=True) and here[0] and not here[-1]


def test_a_search_ends_with_its_action_and_those_out_sort_last(app, user, start):
    start()
    user.type("fana\nx")
    assert len(user.rows()) == 9 and app.screen.chosen == [1]
    user.click(app.screen.players.canvas, 20, 10)
    assert user.rows()[-1][0] == "Ana"


def test_a_payment_is_put_down_to_another_method(app, user, start):
    friday = start()
    more(user, "Bo", "Money", "Paid by card instead")
    paid = [(each.amount, each.method) for each in friday.state.payments if each.player == 2]
    assert paid == [(2000, "cash"), (-2000, "cash"), (2000, "card")]
    assert user.toast == "Bo paid $20 by card, not cash"
    user.press("Ctrl+Z")
    assert [each.method for each in friday.state.payments if each.player == 2] == ["cash"]


def test_counts_only_sells_everything_by_number(app, user, start):
    friday = start("6", counts_only="yes", rebuy__price=20, addon__price=10, reentry__max=1)
    user.type("xxer")
    user.press("A")
    user.fill("How many", "4")
    user.fill("Money", "Owes it")
    user.click("Sell")
    assert [friday.status()[key] for key in ("entries", "players_left", "rebuys", "addons")] == [7, 5, 1, 4]
    assert "Collect $40." in user.text


@pytest.mark.parametrize("slip", ["undo", "withdraw Hal"])
def test_a_first_timer_who_is_taken_off_comes_back_as_the_same_person(app, user, start, slip):
    friday = start("Ana, Bo")
    user.type("nHal\n\n")
    user.press("Ctrl+Z") if slip == "undo" else app.do(slip)
    user.type("nHal")
    assert user.rows() == [["Hal", "New player"]]
    user.press("Enter")
    assert [friday.state.name_of(entry) for entry in friday.state.playing] == ["Ana", "Bo", "Hal"]


def test_names_can_be_given_up_at_the_door_or_in_more_until_someone_registers(app, user, club):
    app.open(club.new("Friday"))
    app.show("desk")
    for counts_only in (True, False):
        user.click("More")
        user.choose("Count players, without names")
        assert app.tournament.state.settings.counts_only is counts_only
    user.press("N")
    user.click("No names")
    user.type("20\n")
    assert app.tournament.state.settings.counts_only and len(app.tournament.state.playing) == 20


def test_who_did_it_cannot_be_changed_for_someone_who_was_never_out(app, user, start):
    start().do("out Bo")
    app.changed()
    more(user, "Ana", "Correct a bust", "Change who did it")
    assert not app.panels and "has not been knocked out" in user.toast


def test_counts_give_way_before_a_heading_is_cut(app, user, start):
    start(rebuy="yes", addon="yes", reentry="yes")
    for line in ("rebuy Bo", "addon Bo", "out Chen", "reenter Chen", "chips Ana 12000"):
        app.do(line)
    user.settle()
    canvas = app.screen.players.canvas
    headings = [canvas.itemcget(item, "text") for item in canvas.find_withtag("head")]
    assert headings == ["PLAYER", "SEAT", "CHIPS", "SPENT"]


def test_a_finished_night_is_two_clicks_from_the_chat_and_from_the_next(app, user, start):
    friday = start("Ana, Bo", stack=7000)
    app.do("out Bo")
    user.click("Share…")
    user.click("Copy as text")
    assert "Ana" in app.clipboard_get()
    user.click("Done")
    user.click("New tournament")
    user.click("Create")
    assert app.tournament is not friday and app.tournament.state.settings.stack == 7000
    assert user.button("+ Add a player").enabled


def test_an_earlier_knockout_is_changed_with_the_mouse(app, user, start):
    friday = start(rebuy__price=20)
    app.do("rebuy Ana by Bo")
    app.do("rebuy Ana by Chen")
    more(user, "Ana", "Correct a bust", "Change who did it")
    assert user.field("Which bust").text.startswith("Bust 2")
    user.fill("Which bust", "Bust 1")
    user.select("Devi", user.all(Picker)[0].matches)
    user.click("Save")
    assert [friday.state.name_of(*bust.by) for bust in friday.state.busts] == ["Devi", "Chen"]


def test_the_banner_opens_the_knockout_that_it_asks_about(app, user, start):
    start(rebuy__price=20)
    for line in ("out Eli", "rebuy Ana by Bo", "out Ana by Chen", "swap Eli with Bo"):
        app.do(line)
    user.press("F8")
    assert user.field("Which bust").text.endswith("by Bo")
    user.type("dev\n")
    state = app.tournament.state
    assert [state.name_of(*bust.by) for bust in state.busts if bust.by] == ["Devi", "Chen"]
