import pytest

from tests.gui.inspecting import cut_off, plain_english, visible_texts
from tourney.floor.figures.cutoffs import cutoff
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.gui.screens.setup.preview import StackOfChips, Timetable
from tourney.planning.antes import antes_of
from tourney.planning.chip_sets import shipped_cases
from tourney.sheets.chip_colours import colour_name
from tourney.text import _

NINE = "Ana, Bo, Chen, Devi, Eli, Femi, Gus, Hana, Ida"


def test_from_nothing_to_a_running_clock_on_one_screen(app, user):
    app.show("desk")
    user.click("Set up a tournament")
    user.paste("Ana, Bo, Chen, Devi, Eli, Femi, Gus, Hana")
    user.fill("currency", "JPY")
    user.click("Or choose the blinds yourself")
    user.fill("minutes", "12")
    user.click("Create and start")
    assert app.header.pool.value.text == "¥16,000"
    status = app.tournament.status()
    assert (status["state"], status["entries"], app.header.time.text) == ("running", 8, "12:00")


def test_nine_names_rebuys_and_a_big_blind_ante_are_played_as_previewed(app, user):
    user.press("Ctrl+N")
    user.paste(NINE)
    user.click("Rebuys")
    user.fill("rebuy.max", "1 each")
    user.fill("rebuy.until_minute", "60")
    user.fill("ante", "Big blind ante")
    user.fill("ante_from", "5")
    user.fill("prizes", "2 places")
    user.fill("paid", "Nobody has paid")
    previewed = tuple(row.level for row in user.all(Timetable)[0].rows)
    user.click("Create and start")
    state = app.tournament.state
    assert state.levels == previewed and antes_of(state.levels) == ("big_blind", 5)
    assert [cutoff(state.settings, state.levels, kind).minute for kind in ("entry", "rebuy")] == [60, 60]
    assert (state.settings.rebuy.max, app.tournament.status()["prizes"]) == (1, ["117.00", "63.00"])
    assert "Paid" not in [row[-1] for row in user.rows()]


def test_same_as_last_time_is_two_clicks_and_editing_one_leaves_the_other(app, user, club):
    last = club.new("Last week", preset="bounty", settings={"deduction.Charity": "3", "chips": "25,100"})
    app.show("tournaments")
    user.click("New tournament")
    assert "pays $28: $20 for the prizes, $5 as a bounty and $3 for Charity" in user.text
    user.click("Create")
    assert app.tournament is not last and app.tournament.setup == last.setup
    user.press("Ctrl+E")
    user.fill("buy_in", "50")
    user.press("Enter")
    assert app.tournament.state.settings.buy_in == 5000
    assert last.state.settings.buy_in == club.presets.get("bounty").settings.buy_in != 5000
    assert app.tournament.state.settings.deductions == (("Charity", 300),)


def test_what_was_typed_outlives_a_preset_and_another_screen_but_not_the_night(app, user):
    user.press("Ctrl+N")
    user.paste("Ana, Bo")
    user.fill("buy_in", "7")
    user.fill("stack", "3000")
    user.fill("case", "300 dice")
    user.fill("source", "Home rebuy")
    user.click("Move in from other software")
    assert app.current == "tournaments"
    user.press("Ctrl+N")
    assert user.pills("ticked") == ["Ana", "Bo"]
    user.click("Create")
    settings = app.tournament.state.settings
    assert (settings.buy_in, settings.stack, settings.addon.price) == (700, 3000, 350)
    assert settings.chips == shipped_cases()["dice-300"].chips
    user.press("Ctrl+N")
    assert user.pills("ticked") == []
    user.fill("buy_in", "9")
    user.click("Clear all")
    user.press("Enter")
    assert user.field("buy_in").get() == "7"


@pytest.mark.parametrize(
    ("field", "text", "fault"),
    [
        ("buy_in", "", "what it costs to play"),
        ("stack", "lots", "how many chips"),
        ("done_by", "late", "not a time of day"),
    ],
)
def test_a_bad_value_is_pointed_out_at_its_field_and_nothing_is_made(user, club, field, text, fault):
    user.press("Ctrl+N")
    user.fill(field, text)
    assert fault not in user.text  # it may be half typed
    user.click("Create")
    assert fault in user.field(field).error.text and not club.tournaments()


def test_a_bad_value_that_was_folded_away_is_brought_back(app, user):
    user.press("Ctrl+N")
    user.click("Fees")
    user.fill("Fee on top", "ten")
    user.click("Fees")
    user.click("Create")
    assert "ten" in user.field("Fee on top").error.text
    user.type("10")
    user.click("Create")
    assert app.tournament.state.settings.fee == 1000


def test_a_refusal_leaves_no_half_made_tournament(app, user, club, monkeypatch):
    monkeypatch.setattr("tourney.floor.actions.entries.MOST_ENTRIES", 1)
    user.press("Ctrl+N")
    user.paste("Ana, Bo")
    user.click("Create")
    assert "entries at most" in user.text and user.pills("ticked") == ["Ana", "Bo"]
    assert not club.tournaments() and not club.roster.people


def test_looking_at_presets_and_the_other_settings_changes_none(app, user, club):
    user.press("Ctrl+N")
    user.click("Fees")
    for title in ("Home rebuy", "Bounty", "Re-entry"):
        user.fill("source", title)
    user.fill("prizes", "my own split")
    assert not any("standard" in text for text in visible_texts(app.root))
    user.click("Create")
    assert app.tournament.setup == club.presets.prepare("re-entry", None, {"round_to_nearest": "yes"})[0]


def test_the_blinds_are_payable_with_the_chips_owned(app, user):
    user.press("Ctrl+N")
    user.fill("expected_players", "8")
    case = shipped_cases()["small-500"]
    user.fill("case", case.name)
    user.fill("case", "any chips")
    assert user.all(StackOfChips)[0].pile == ()
    user.fill("case", case.name)
    pile = user.all(StackOfChips)[0].pile
    user.click("Create")
    state = app.tournament.state
    assert state.settings.chips == case.chips
    assert sum(chip.value * count for chip, count in pile) == state.settings.stack
    assert all(level.small_blind % case.chips[0].value == 0 for level in state.levels)


def test_draw_at_a_full_table_shrinks_it_and_the_header_names_the_game(app, user):
    user.press("Ctrl+N")
    user.fill("game", "No-limit Five Card Draw")
    assert "Tables seat 7" in user.text
    user.click("Fees")
    user.fill("Seats at a table", "6")
    user.click("Fees")
    assert "Tables seat 7" not in user.text
    user.click("Create")
    assert app.header.level.caption.text == "LEVEL 1 · NO-LIMIT FIVE CARD DRAW"


def test_ten_may_sit_at_one_table(app, user):
    user.press("Ctrl+N")
    user.paste(NINE)
    assert "9, at 1 table" in user.text
    user.type("Jo\n")
    assert "10, at 2 tables" in user.text
    user.click("Seat all 10 at one table")
    assert "10, at 1 table" in user.text
    user.click("Create")
    assert app.tournament.state.settings.seats == 10


def test_mixed_lengths_stay_until_one_length_is_typed(app, user, club):
    levels = (Level(15, 25, 50), Level(5, 50, 100), Level(5, 100, 200))
    club.create("Mixed", Setup(club.presets.get().settings, levels))
    user.press("Ctrl+N")
    assert user.field("minutes").get() == "" and "5–15" in user.text
    user.fill("minutes", "5")
    user.click("Create")
    assert {level.minutes for level in app.tournament.state.levels} == {5}


def test_a_case_too_small_for_the_field_is_pointed_out(app, user):
    user.press("Ctrl+N")
    user.fill("case", "500 chips, 25 to 5,000")
    user.fill("stack", "10000")
    user.press("Tab")
    assert "short of" not in user.text
    user.fill("expected_players", "80")
    assert "The case is short of" in user.text


def test_only_the_clubs_own_preset_can_be_deleted(app, user, club):
    club.presets.save("Ours", club.presets.get("turbo"))
    user.press("Ctrl+N")
    user.fill("source", "Turbo")
    assert "Delete" not in user.text
    user.fill("source", "Ours")
    user.click("Delete this preset")
    user.press("Enter")
    assert not any(preset.own for preset in club.presets.listed())
    assert user.field("source").text == "No rebuys (freezeout)" and "Delete this" not in user.text


def test_the_blinds_print_before_the_night_exists(app, user, club):
    user.press("Ctrl+N")
    user.click("Print the blinds")
    assert app.files.shown[0].read_bytes().startswith(b"%PDF") and not club.tournaments()


def test_only_an_empty_club_is_offered_the_demo(app, user, monkeypatch):
    started = []
    monkeypatch.setattr("tourney.gui.screens.setup.demo.Popen", lambda words, **_how: started.append(words))
    user.press("Ctrl+N")
    user.click("See a demo")
    assert started[0][-2:] == ["tourney", "demo"]
    user.click("Create")
    user.press("Ctrl+N")
    assert "See a demo" not in user.text


def test_last_times_case_keeps_its_name(app, user, club):
    club.new("Friday", settings={"chips": "tournament-400"})
    app.set_up()
    assert user.field("case").text == shipped_cases()["tournament-400"].name


def test_set_up_and_rules_are_translated_and_fit(pseudo):
    def check():
        pseudo.settle()
        panel = pseudo.app.panels[-1]
        assert plain_english(panel) == [] and cut_off(panel) == []

    pseudo.app.set_up()
    check()
    pseudo.click(_("Last time's players"))
    pseudo.click(_("Or say when to be done"))
    pseudo.click(_("Fees, re-entries, league, house rules…"))
    pseudo.click(_("Re-entries"))
    pseudo.fill("case", _("my own chips…"))
    check()
    pseudo.app.edit_rules()
    check()


def own_chips(user, part, texts):
    for row, text in enumerate(texts):
        user.fill(f"chip.{row}.{part}", text)
    user.press("Tab")


def test_own_chips_get_values_cover_the_rebuys_and_are_remembered(app, user):
    user.press("Ctrl+N")
    user.paste(NINE)
    user.click("Rebuys")
    user.fill("case", "my own chips")
    own_chips(user, "count", ["100", "100", "50", "50"])
    pile = user.all(StackOfChips)[0].pile
    assert all(9 * count <= chip.quantity for chip, count in pile) and "short of" not in user.text
    user.click("Fees")
    user.click("Create")
    settings = app.tournament.state.settings
    owned = [(colour_name(chip.colour), chip.quantity, chip.value) for chip in settings.chips]
    assert owned == [("White", 100, 25), ("Red", 100, 100), ("Green", 50, 500), ("Black", 50, 1000)]
    assert sum(chip.value * count for chip, count in pile) == settings.stack <= 87_500 / 13
    user.press("Ctrl+N")
    user.fill("source", "Turbo")
    user.fill("case", "my own chips")
    user.click("Create")
    assert app.tournament.state.settings.chips == settings.chips


def test_own_values_are_kept_and_a_half_typed_one_plans_nothing(app, user):
    user.press("Ctrl+N")
    user.fill("case", "my own chips")
    user.click("Add a colour")
    own_chips(user, "count", ["150", "150", "100", "50", "50"])
    own_chips(user, "value", ["50", "100", "500", "1000"])
    rows = user.all(Timetable)[0].rows
    assert "Left in the case at first: Blue 5,000." in user.text
    user.fill("chip.0.value", "1")
    user.click("Create")
    assert "too far apart" in user.text and user.all(Timetable)[0].rows == rows
    user.fill("chip.0.value", "50")
    user.fill("chip.1.colour", "Pink")
    user.click("Create")
    chips = app.tournament.state.settings.chips
    assert [chip.value for chip in chips] == [50, 100, 500, 1000, 5000]
    assert colour_name(chips[1].colour) == "Pink"


def test_the_first_click_selects_a_short_field_and_the_second_does_not(user):
    user.press("Ctrl+N")
    field = user.field("done_by").field
    user.click(field)
    user.type("11pm")
    assert field.get() == "11pm"
    user.click(field)
    assert not field.selection_present()


def test_beside_the_fee_stands_what_a_player_pays(user):
    user.press("Ctrl+N")
    user.click("Rebuys")
    user.click("Fees")
    user.fill("Fee on top", "5")
    assert user.text.count("Each player pays $25") == 2 and "A rebuy has its own price" in user.text


def test_a_rebuys_bounty_is_asked_beside_the_entrys(app, user):
    user.press("Ctrl+N")
    user.paste(NINE)
    user.click("Rebuys")
    user.click("Bounties")
    assert "knocking out someone who rebuys pays nothing" in user.text
    user.fill("rebuy.bounty", "5")
    assert "pays nothing" not in user.text and "A rebuy is $25" in user.text
    user.click("Create and start")
    assert app.tournament.state.settings.price("rebuy").bounty == 500


def test_creating_straight_after_a_key_plans_for_that_key(app, user):
    user.press("Ctrl+N")
    user.paste(NINE)
    user.click("Rebuys")
    user.field("rebuy.until_minute").set("4")
    user.field("rebuy.until_minute").field.insert("end", "5")
    user.button("Create and start").invoke()
    user.settle()
    assert app.tournament.state.settings.rebuy.until_minute == 45 and not app.panels


def test_the_suggested_buy_in_suits_the_currency_until_one_is_typed(app, user, club):
    user.press("Ctrl+N")
    for currency, buy_in in (("VND", "500000"), ("EUR", "20"), ("JPY", "2000")):
        user.fill("currency", currency)
        assert user.field("buy_in").get() == buy_in
    assert club.presets.get(None, "VND").settings.buy_in == 20
    user.fill("buy_in", "200000")
    user.fill("currency", "VND")
    user.click("Create")
    settings = app.tournament.state.settings
    assert (settings.buy_in, settings.round_to) == (200_000, 10_000)


def test_the_presets_name_does_not_contradict_the_form(user):
    user.press("Ctrl+N")
    user.click("Rebuys")
    assert user.field("source").text == "Your own choices"
    user.click("Rebuys")
    assert user.field("source").text == "No rebuys (freezeout)"


def test_a_half_typed_stack_plans_nothing_but_create_takes_what_is_typed(app, user):
    user.press("Ctrl+N")
    rows = user.all(Timetable)[0].rows
    user.fill("stack", "30")
    assert user.all(Timetable)[0].rows == rows
    user.type("00")
    user.press("Ctrl+Enter")
    assert app.tournament.state.settings.stack == 3000


def test_a_full_room_says_who_will_wait(app, user):
    user.press("Ctrl+N")
    user.paste(NINE)
    user.click("Fees")
    user.fill("Seats at a table", "7")
    user.fill("Most tables", "1")
    assert "9, at 1 table · 2 will wait for a seat" in user.text


def test_phones_are_not_offered_for_a_game_that_cannot_be_dealt(user):
    user.press("Ctrl+N")
    assert "you can play on phones" in user.text
    user.fill("game", "Other games")
    user.fill("games", "Pineapple")
    assert "cannot deal Pineapple" in user.text and "you can play on phones" not in user.text
