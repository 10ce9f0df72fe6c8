import pytest

from tests.night import register
from tourney import Refused
from tourney.views.to_do import notices


@pytest.fixture
def ten(night):
    return night.begin(register("ABCDEFGHIJ"), "start", seats=10)


def test_a_missed_bust_is_one_action(ten):
    ten.do("out B", "out C", "out D", "out A before B")
    assert ten.places == {"A": 10, "B": 9, "C": 8, "D": 7}
    ten.do("out A after C")
    assert ten.places == {"B": 10, "C": 9, "A": 8, "D": 7}


def test_reinstating_moves_the_later_busts_down(ten):
    seat = ten.seats["A"]
    ten.do("out A", "out B", "out C", "reinstate A")
    assert (ten.places, ten.status["players_left"], ten.seats["A"]) == ({"B": 10, "C": 9}, 8, seat)


def test_a_swap_changes_only_the_name_on_the_line(ten):
    seats = ten.seats
    ten.do("out A by E", "out C")
    ten.wait(10)
    ten.do("swap A with B")
    assert ten.places == {"B": 10, "C": 9}
    assert ten.seats == {name: seat for name, seat in seats.items() if name not in "BC"}
    assert (ten.clock, ten.column("knockouts")["E"]) == ((1, 600), 1)


def test_swapping_the_winner_with_the_runner_up(night):
    night.begin(register("ABC"), "start", "out C", "out A by B", "swap A with B")
    assert (night.places, night.column("knockouts")["A"]) == ({"A": 1, "B": 2, "C": 3}, 1)
    [(_, result)] = night.club.results()
    assert night.club.roster.names[result.lines[0].player] == "A"


def test_on_one_hand_the_bigger_stack_places_higher_and_equal_stacks_tie(ten):
    ten.do("out A 18000, B 31,000, C 18k by J", "out D, E")
    assert ten.places == {"A": 9, "C": 9, "B": 8, "D": 6, "E": 6}


def test_a_tie_shares_the_prizes_of_its_places(night):
    night.begin(register("ABCDE"), "start", "out E", "out C, D", "out B", payouts="50,25,25")
    assert night.column("prize") == {"A": "50.00", "B": "25.00", "C": "12.50", "D": "12.50", "E": "0.00"}


def test_a_missed_bust_does_not_split_a_tie(ten):
    ten.do("out A, B", "out C before B", "out D after A")
    assert ten.places == {"C": 10, "A": 8, "B": 8, "D": 7}


def test_the_knockout_can_be_given_to_someone_else(night):
    night.begin(register("ABCD"), "start", "out A by B", "out C by D", "credit A to C", bounty=5)
    assert night.column("bounties") == {"A": "0.00", "B": "0.00", "C": "5.00", "D": "5.00"}


def test_a_knockout_cannot_go_to_someone_who_was_already_out(ten):
    ten.do("out A", "out B by D")
    for line in ("out C by A before B", "credit B to A"):
        with pytest.raises(Refused, match="A was already out"):
            ten.do(line)
    ten.do("swap A with D")
    assert [notice.headline for notice in notices(ten.state, ten.time)] == ["Who knocked out B?"]


def test_a_missed_bust_goes_before_someone_who_has_re_entered(night):
    night.begin(
        register("ABCDE"),
        "start",
        "out A by C",
        "reenter A",
        "out B",
        reentry__max=1,
        bounty=4,
        bounty_kind="progressive",
    )
    night.do("out E before A by A")
    assert night.places == {"E": 5, "B": 4}
    assert (night.column("bounties")["A"], night.column("bounties")["C"]) == ("2.00", "3.00")


def test_a_bust_forms_the_final_table_and_two_undos_bring_both_back(night):
    seats = night.begin(register(10), "start").seats
    night.do("out P1", "balance")
    assert len({table for table, _ in night.seats.values()}) == 1
    night.do("undo", "undo")
    assert night.seats == seats


def test_undo_passes_over_the_start_and_a_new_action_ends_redo(night):
    night.begin(register("AB"), "register C", "start", "pause")
    assert night.do("undo") == ["Undid: C registered, $20"]
    assert (night.status["state"], list(night.seats)) == ("paused", ["A", "B"])
    night.do("register D")
    with pytest.raises(Refused, match="nothing to redo"):
        night.do("redo")
    assert [line.undone for line in night.tournament.history()] == [False, False, False, True, False, False]


@pytest.mark.parametrize(
    ("rule", "won"), [("champion", ["0.00", "0.00", "15.00"]), ("returned", ["5.00", "0.00", "10.00"])]
)
def test_a_forfeiters_bounty_goes_by_the_house_rule_but_never_back_to_a_cheat(night, rule, won):
    night.begin(register("ABC"), "start", bounty=5, forfeit_bounty=rule)
    night.do("forfeit A 4000", "disqualify B 12000 for collusion")
    assert [night.column("bounties")[name] for name in "ABC"] == won


def test_a_forfeited_stack_leaves_play_and_returns_with_the_player(ten):
    ten.do("forfeit A 4000", "disqualify B 12000 for collusion")
    assert (ten.status["chips_in_play"], ten.places) == (84000, {"A": 10, "B": 9})
    ten.do("reinstate A")
    assert ten.status["chips_in_play"] == 88000


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("out A", "already out"),
        ("out B by B", "cannot be knocked out by"),
        ("out B by A", "already out"),
        ("out B, B", "named twice"),
        ("out B, C, D", "left to win"),
        ("out B 500, C", "each of them"),
        ("out B, C by C", "cannot both go out"),
        ("out B before C", "still in"),
        ("reinstate B", "still in"),
        ("swap B with C", "Neither"),
        ("withdraw A", "put A back in"),
        ("out Z", "Nobody"),
    ],
)
def test_what_cannot_have_happened_is_refused(night, line, reason):
    before = night.begin(register("ABCD"), "start", "out A").state
    with pytest.raises(Refused, match=reason):
        night.do(line)
    assert night.state is before
