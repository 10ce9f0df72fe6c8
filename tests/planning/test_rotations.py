import pytest

from tests.club.play.felt import fold_round
from tests.sheets.conftest import evening  # noqa: F401
from tests.sheets.reading import assert_inside_margins, words
from tourney.club.play.table import TablePlay
from tourney.errors import Refused
from tourney.floor.actions import play
from tourney.floor.figures.in_force import level_in_force, next_game
from tourney.floor.model.chips import chips_of, colour_ups, payable
from tourney.floor.model.structure import Level, Variant, checked
from tourney.formats.structures.structure_files import write_structure
from tourney.planning.brief import Brief
from tourney.planning.colouring_up import chip_levels, chips_on_the_table
from tourney.planning.designer import design
from tourney.planning.game_names import read_change, read_games
from tourney.planning.structure_warnings import cautions
from tourney.views.clock_words import spoken
from tourney.views.field_words import in_big_blinds
from tourney.views.public_view import view_of
from tourney.web.director import page

HORSE = ["holdem", "omaha_hilo", "razz", "stud", "stud_hilo"]
VALUES = (25, 100, 500, 1_000, 5_000)
THREE = ("register Ana, Bo, Chen", "start")


@pytest.fixture
def begin(evening):  # noqa: F811
    def made(*lines, **keys):
        keys = {key.replace("__", "."): value for key, value in keys.items()}
        setup, evening.said = evening.club.presets.prepare(None, None, keys)
        evening.tournament = evening.club.create("Friday", setup)
        evening.do(*lines)
        return evening

    return made


def playing(night):
    return [level for level in night.tournament.status()["levels"] if not level["break"]]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("H.O.R.S.E.", HORSE),
        ("Eight game mix", ["deuce_triple", *HORSE, "holdem", "omaha"]),
        ("half Hold'em and half Omaha", ["holdem", "omaha"]),
        ("half nlh half plo", ["holdem", "omaha"]),
        ("NLH/PLO", ["holdem", "omaha"]),
        ("Stud Hi/Lo / O/8 & 6+", ["stud_hilo", "omaha_hilo", "short_deck"]),
        ("nlh, dealer's choice", ["holdem", "other"]),
        ("razz and Pineapple", ["razz", "other"]),
    ],
)
def test_a_rotation_is_read_as_people_write_it(text, games):
    assert [game.game for game in read_games(text)] == games


@pytest.mark.parametrize("name", ["Pineapple", "crazy pineapple", "Dealer's Choice", "Follow the Queen"])
def test_a_clubs_own_game_keeps_its_name(name):
    assert read_games(name) == read_games(f"other: {name}") == (Variant("other", game_name=name),)


@pytest.mark.parametrize("name", ["Omahaa", "Holdum", "HORZE", "PLX", "canasta", "42"])
def test_a_slip_or_an_unknown_word_is_refused_by_name(name):
    with pytest.raises(Refused, match=name):
        read_games(f"nlh, {name}")


def test_when_the_game_changes():
    assert [read_change(text) for text in ("Level", "each round", "8 hands", "6")] == ["level", "round", 8, 6]
    with pytest.raises(Refused, match="0 hands"):
        read_change("0 hands")


def test_each_game_needs_only_its_own_stakes():
    stud = Level(0, ante=25, ante_kind="each", game="razz", limit="fixed_limit", small_bet=100, hands=8)
    assert (checked([stud])[0].bets, checked([stud])[0].minutes) == ((100, 200), 16)
    assert Level(20, 50, 100, limit="fixed_limit").bets == (100, 200)
    with pytest.raises(Refused, match="needs a small bet"):
        checked([Level(20, game="stud")])
    with pytest.raises(Refused, match="bring-in of 200, above its small bet of 100"):
        checked([Level(20, game="stud", small_bet=100, bring_in=200)])


def test_eight_game_doubles_the_limit_stakes_and_goes_back_to_the_same_blinds(begin):
    plain = playing(begin())
    night = begin(games="8-game")
    razz, holdem = playing(night)[3], playing(night)[6]
    assert (razz["game"], razz["limit"], razz["big_blind"]) == ("razz", "fixed_limit", 0)
    assert [razz[key] for key in ("ante", "bring_in", "small_bet", "big_bet")] == [100, 100, 400, 800]
    assert holdem == plain[6]
    assert holdem["small_bet"] is None
    settings = night.tournament.state.settings
    assert (settings.seats, settings.final_table_size) == (6, 6)
    assert "Tables seat 6" in night.said[0]
    with pytest.raises(Refused, match="6 players at most"):
        night.do("set seats=9")
    night.do("set game=nlh")
    assert playing(night) == plain


def test_a_new_game_says_that_it_shrinks_the_tables_and_stud_is_measured_in_big_bets(begin):
    night = begin(*THREE)
    assert "tables now seat 8" in night.tournament.do("set game=stud")
    view = view_of(night.tournament.state, night.now)
    assert in_big_blinds(10_000, view.clock.level) == "100 big bets"
    assert "Bets are 50 and 100. The bring-in is 25." in spoken(view)


def test_the_director_counts_hands_and_can_take_one_back(begin):
    night = begin(*THREE, games="HORSE", games__change="round")
    night.do("next hand", "next hand")
    assert next_game(night.tournament.state) == (Variant("omaha_hilo", "fixed_limit"), 1)
    assert night.tournament.do("next hand") == "Hand counted; now Limit Omaha Hi-Lo"
    night.do("next game")
    assert level_in_force(night.tournament.state, night.now).bring_in == 25
    night.do("undo", "undo")
    assert night.tournament.status()["clock"]["game"] == "holdem"
    night.do("set games.change=level")
    assert [level["game"] for level in playing(night)[:5]] == HORSE
    with pytest.raises(Refused, match="does not change"):
        night.do("next game")


def test_each_table_in_the_app_rotates_at_its_own_pace_and_the_first_leads_the_room(begin):
    night = begin("register A, B, C, D", "start", games="nlh, lhe", games__change="2 hands", seats="2")
    for number in (1, 2):
        night.tournament.act(play.set_mode, number, "dealt")

    def limits():
        return [level_in_force(night.tournament.state, night.now, table).limit for table in (0, 1, 2)]

    for number in (2, 2, 1):
        fold_round(TablePlay(night.tournament, number))
    assert limits() == ["no_limit", "no_limit", "fixed_limit"]
    fold_round(TablePlay(night.tournament, 1))
    assert limits() == ["fixed_limit"] * 3
    table = TablePlay(night.tournament, 1)
    table.deal()
    assert (table.current.hand.setup.limit, table.current.hand.setup.big_blind) == ("fixed_limit", 100)
    with pytest.raises(Refused, match="The app counts"):
        night.do("next hand")


def test_hands_end_a_level_that_lasts_hands_and_time_does_not(evening):  # noqa: F811
    evening.new(*THREE, levels=[Level(10, 25, 50), Level(0, 50, 100, hands=2), Level(10, 100, 200)])
    evening.wait(90)
    evening.do("next hand")
    assert (evening.tournament.clock().number, evening.tournament.clock().hands_left) == (2, 1)
    assert evening.tournament.do("next hand") == "Hand counted; Level 3: 100 / 200"
    evening.wait(1)
    assert evening.tournament.clock().remaining_s == 540
    evening.do("level 2")
    assert evening.tournament.clock().hands_left == 2


def test_no_chip_is_coloured_up_that_a_game_of_the_rotation_still_needs(begin):
    state = begin(games="8-game", games__change="round", chips="25,100,500,1000,5000").tournament.state
    values, levels = [chip.value for chip in chips_on_the_table(state)], chip_levels(state)
    ups = {up.row: up for up in colour_ups(state.settings.chips, levels)}
    assert ups
    for row, level in enumerate(levels):
        if row in ups:
            values = [value for value in values if value not in ups[row].values]
        assert level.is_break or (level.bring_in and all(payable(each, values) for each in level.amounts))


@pytest.mark.parametrize("games", ["stud", "lhe", "HORSE", "8-game", "short deck"])
def test_the_designer_makes_playable_structures_that_end_on_time(games):
    made = design(Brief(8, 240, 20_000, VALUES, ante_kind="each", games=read_games(games)))
    assert abs(made.forecast.likely - 240) <= 15
    assert cautions(checked(made.levels), chips_of(VALUES)) == []
    assert "no-limit Hold'em only" in made.notes[0]


@pytest.mark.parametrize("change", ["level", "8 hands"])
def test_the_sheets_give_each_games_stakes_and_rules(begin, change):
    night = begin(games="8-game", games__change=change)
    structure, rules = night.print("structure"), night.print("rules")
    assert "bring-in" in words(structure).lower()
    assert "Limit Razz" in words(structure)
    assert "The highest card showing brings it in" in words(rules)
    assert "The game changes" in words(rules)
    assert_inside_margins(structure)
    assert_inside_margins(rules)


def test_an_export_has_the_columns_that_its_games_use(begin, tmp_path):
    write_structure(begin(games="razz, Pineapple").tournament.state.levels, tmp_path / "mix.csv")
    lines = (tmp_path / "mix.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines[0].endswith("Game,Limit,Note,Bring-in,Small Bet,Big Bet")
    assert lines[1] == "1,Play,20,0,0,25,each,Razz,Limit,,25,100,200"
    assert "Pineapple" in lines[2]


def test_the_directors_phone_counts_hands_only_on_a_night_that_needs_it(begin):
    night = begin(*THREE)
    assert "next-hand" not in str(page(night.tournament))
    night.do("set games=HORSE", "set games.change=round")
    assert "next-hand" in str(page(night.tournament))
    assert "next-game" in str(page(night.tournament))
