import msgspec
import pytest

from tourney.club.club import Club
from tourney.floor.actions import clock_actions, counts, discipline
from tourney.floor.model.chips import chips_of
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.views.public_records import Finisher, Prize, Tally
from tourney.views.public_view import public_view

MINUTE = 60_000
BREAK = Level(10, is_break=True)
LEVELS = (
    Level(20, 25, 50),
    Level(20, 50, 100),
    BREAK,
    BREAK,
    Level(20, 100, 200),
    Level(20, 200, 400),
    BREAK,
)
START = 1_772_823_600_000


@pytest.fixture
def time():
    return [START]


@pytest.fixture
def make(tmp_path, time):
    def make(**keys):
        settings = club.new("Model", settings={"payouts": "50,30,20", **keys}).state.settings
        settings = msgspec.structs.replace(settings, chips=chips_of([25, 100, 500]))
        return club.create("Friday", Setup(settings, LEVELS))

    with Club(tmp_path / "club.tourney", now=lambda: time[0]) as club:
        yield make


@pytest.fixture
def night(make):
    night = make(late_until_level=2)
    night.do("register Zoe, Émile, ana, Bo, Chen")
    return night


def test_before_the_start_it_counts_down_and_knows_the_next_break(night):
    assert public_view(night).clock.phase == "waiting"
    night.act(clock_actions.plan_start, START + 5 * MINUTE)
    clock = public_view(night).clock
    assert (clock.phase, clock.remaining_s, clock.ends_at) == ("countdown", 300, START + 5 * MINUTE)
    assert clock.next_break_s == 2400
    assert public_view(night).waiting == ()


def test_a_break_names_the_next_level_and_when_play_resumes(night, time):
    night.do("start")
    time[0] += 25 * MINUTE
    clock = public_view(night).clock
    assert (clock.break_minutes, clock.registration_closes_s) == (20, 900)
    time[0] += 18 * MINUTE
    view = public_view(night)
    assert (view.clock.number, view.clock.coming.blinds) == (2, "100 / 200")
    assert (view.clock.ends_at, view.clock.next_break_s) == (START + 60 * MINUTE, None)
    assert not view.clock.registration_open
    assert view.colour_up == "Swap the 25s for 100s"
    night.do("pause")
    assert public_view(night).clock.ends_at is None


@pytest.mark.parametrize(
    ("book", "seats", "rule"),
    [
        ("tda", 2, "Chip race"),
        ("tda", 9, "Odd chips are rounded up to 100"),
        ("home", 2, "Odd chips are rounded up to 100"),
    ],
)
def test_a_colour_up_comes_with_the_rule_for_odd_chips(make, time, book, seats, rule):
    night = make(rule_book=book, seats=seats)
    night.do("register Ana, Bo, Cy, Di")
    night.do("start")
    assert public_view(night).odd_chips == ""
    time[0] += 43 * MINUTE
    assert public_view(night).odd_chips.startswith(rule)


def test_each_new_seat_shows_once_and_only_while_it_holds(make):
    night = make(seats=6)
    night.do("register Ana, Bo, Chen")
    for line in ("move Ana to 1-1", "move Bo to 1-2", "move Chen to 1-3", "start", "unpin Ana", "unpin Bo"):
        night.do(line)
    for line in ("move Ana to 1-4", "move Ana to 1-5", "move Bo to 1-6", "out Bo", "register Zoe"):
        night.do(line)
    view = public_view(night)
    assert [move.name for move in view.moves] == ["Ana", "Zoe"]
    assert (view.moves[0].seat, view.newcomers) == (5, {"Zoe"})


def test_the_last_level_holds_with_no_break_to_come(night, time):
    night.do("start")
    time[0] += 500 * MINUTE
    clock = public_view(night).clock
    assert (clock.level.blinds, clock.remaining_s, clock.coming) == ("200 / 400", 0, None)
    assert (clock.break_minutes, clock.next_break_s) == (0, None)


def test_seating_is_in_order_of_name_whatever_the_case_or_accent(night):
    night.do("draw")
    assert [seated.name for seated in public_view(night).seating] == ["ana", "Bo", "Chen", "Émile", "Zoe"]


def test_a_tie_on_the_bubble_shows_what_each_player_won(night):
    night.do("start")
    night.do("out Zoe by Bo")
    assert public_view(night).on_bubble
    night.do("out ana, Chen by Émile")
    view = public_view(night)
    assert view.prizes == (Prize(1, "$50"), Prize(2, "$30"), Prize(3, "$10", "ana"), Prize(3, "$10", "Chen"))
    assert view.knockouts == (Tally(1, "Émile", 2), Tally(2, "Bo", 1))
    night.do("out Bo")
    assert public_view(night).results[:2] == (Finisher(1, "Émile", "$50"), Finisher(2, "Bo", "$30"))


def test_only_counted_stacks_are_listed_and_equal_ones_share_a_rank(night):
    for line in ("start", "chips Bo 9000", "chips Zoe 12000", "chips Chen 9000"):
        night.do(line)
    assert public_view(night).chip_counts == (
        Tally(1, "Zoe", 12000),
        Tally(2, "Bo", 9000),
        Tally(2, "Chen", 9000),
    )


def test_a_chip_leaves_the_board_when_it_is_coloured_up(night):
    night.do("start")
    assert [chip.value for chip in public_view(night).chips] == [25, 100, 500]
    night.act(counts.colour_up, [25])
    assert [chip.value for chip in public_view(night).chips] == [100, 500]


def test_the_waiting_list_is_in_order_of_arrival(make):
    night = make(seats=2, max_tables=1)
    for line in ("register Ana, Bo", "start", "register Zoe", "register Chen"):
        night.do(line)
    assert public_view(night).waiting == ("Zoe", "Chen")


def test_a_called_clock_shows_but_a_penalty_stays_private(night, time):
    night.do("start")
    entry = next(iter(night.state.playing))
    night.act(discipline.penalise, entry, 2, 0, "rude to the dealer")
    night.act(discipline.call_clock, entry)
    time[0] += 6000
    view = public_view(night)
    assert (view.clock.called_on, view.clock.called_s) == ("Zoe", 24)
    assert b"rude" not in msgspec.json.encode(view)


def test_a_counts_only_night_shows_no_names(make):
    night = make(counts_only="yes")
    for line in ("register 4", "start", "out", "out"):
        night.do(line)
    view = public_view(night)
    assert (view.players_left, len(view.prizes)) == (2, 3)
    assert b"Player" not in msgspec.json.encode(view)


def test_the_league_table_counts_a_night_once_it_has_finished(make):
    night = make(season="Spring")
    for line in ("register Zoe, Émile, ana, Bo, Chen", "start", "out Zoe", "out Bo", "out ana"):
        night.do(line)
    assert public_view(night).standings == ()
    night.do("out Chen")
    view = public_view(night)
    assert view.league == "Spring"
    assert [line.name for line in view.standings] == ["Émile", "Chen", "ana", "Bo", "Zoe"]
