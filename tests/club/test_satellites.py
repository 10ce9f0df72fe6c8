from random import Random

import pytest

from tourney.club import accounts
from tourney.club.actions import commands
from tourney.club.club import Club
from tourney.club.questions.asking import question_about
from tourney.club.questions.pending import tried_out
from tourney.errors import NeedsOverride, Refused
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.floor.figures.pool import on_the_bubble
from tourney.floor.figures.tickets import tickets_taken, tickets_won
from tourney.planning.outlook import outlook
from tourney.views.to_do import notices

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


@pytest.fixture
def club(night):
    return night.club


def do(game, *lines):
    return [game.do(line) for line in lines][-1]


def column(game, key):
    return {player["name"]: player[key] for player in game.status()["players"] if player[key]}


def bubble(club, name="Sat", **settings):
    """Three seats of 100, and 50 over."""
    sat = club.new(name, settings={"buy_in": 50, "tickets_for": "Main", **settings})
    do(sat, f"register {', '.join(NAMES)}", "start", "out Gus", "out Flo", "out Ed")
    return sat


@pytest.fixture
def main(club):
    return club.new("Main", settings={"buy_in": 90, "fee": 10, "reentry": "yes"})


@pytest.fixture
def sat(club, main):
    sat = bubble(club)
    sat.do("out Di")
    return sat


def test_the_bubble_the_forecast_and_the_end_follow_the_seats(club, main):
    plain, sat = bubble(club, "Plain", tickets_for=""), bubble(club)
    assert on_the_bubble(sat.state)
    assert outlook(sat.state, club.now()).minutes.likely < outlook(plain.state, club.now()).minutes.likely
    with pytest.raises(NeedsOverride, match="seats into cash"):
        sat.do("deal even")
    with pytest.raises(Refused, match="pays seats"):
        sat.do("payouts 50,30,20")
    assert sat.do("out Di").endswith("Ana, Bo and Cy each win a seat")
    assert sat.status()["state"] == "finished"
    assert list(column(sat, "ticket")) == ["Ana", "Bo", "Cy"]
    assert column(sat, "prize")["Di"] == "50.00"
    assert sat.do("finish") == "Nothing needed changing"
    sat.do("reinstate Di")
    assert sat.status()["state"] == "running"


def test_seats_for_no_event_play_on_until_finish_which_needs_no_count(club):
    sat = bubble(club, tickets_for="", payouts="seats 100")
    do(sat, "out Di", "chips Ana 500")
    assert column(sat, "chips") == {"Ana": 500}
    assert outlook(sat.state, club.now()) is None
    assert notices(sat.state, club.now())[0].key == "seats-won"
    sat.do("finish")
    assert column(sat, "place") == {"Ana": 1, "Bo": 1, "Cy": 1, "Di": 4, "Ed": 5, "Flo": 6, "Gus": 7}


def test_two_out_on_the_bubble_are_ranked_by_stack_or_share_the_seat_in_cash(club, main):
    sat = bubble(club)
    sat.do("out Cy 900, Di 500")
    assert list(column(sat, "ticket")) == ["Ana", "Bo", "Cy"]
    do(sat, "undo", "out Cy, Di")
    assert list(column(sat, "ticket")) == ["Ana", "Bo"]
    assert [column(sat, "prize")[name] for name in ("Cy", "Di")] == ["75.00", "75.00"]


def test_hand_for_hand_waits_for_the_other_table(club, main):
    sat = bubble(club, seats=4)
    do(sat, "hand-for-hand", "out Di")
    assert not sat.state.finished
    sat.do("hand")
    assert sat.state.ending == "seats"


def test_a_ticket_is_used_once_and_only_by_its_holder(main, sat):
    with pytest.raises(NeedsOverride, match="Di has no unused ticket"):
        main.do("register Di paid by ticket")
    do(main, "register Ana paid by ticket", "register Di, Ed", "start", "out Ana")
    for line in ("reenter Ana paid by ticket", "paid-by Di ticket"):
        with pytest.raises(NeedsOverride):
            main.do(line)
    with pytest.raises(Refused, match="Zoe has none left"):
        main.do("replace Ana with Zoe")
    main.do("register Flo paid by ticket", "From the other club")
    do(main, "undo", "redo")
    assert tickets_taken(main.state).total() == 20000


def test_a_used_ticket_blocks_only_what_would_take_it_away(club, main, sat):
    main.do("register Ana paid by ticket")
    for line in ("undo", "reinstate Di", "swap Di with Ana", "refund-ticket Ana", "set tickets_for=none"):
        with pytest.raises(Refused, match="Ana has used the ticket from Sat in Main"):
            sat.do(line)
    with pytest.raises(Refused, match="Ana has used"):
        club.delete(sat.id)
    sat.do("swap Di with Bo")
    main.do("withdraw Ana")
    sat.do("refund-ticket Ana")
    assert list(column(sat, "ticket")) == ["Cy", "Di"]
    with pytest.raises(Refused, match="Ana has none left"):
        main.undo()


def test_a_ticket_is_handed_on_to_someone_new_and_travels_with_the_files(main, sat, tmp_path):
    assert sat.do("give-ticket Ana to Zoe") == "Ana's ticket handed on to Zoe"
    assert "Zoe" in [person.name for person in sat.club.roster.regulars()]
    with pytest.raises(Refused, match="Ana has handed the ticket on to Zoe"):
        sat.do("swap Di with Ana")
    with Club(tmp_path / "other.tourney") as other:
        other.new("Old").do("register Xia, Yan")
        for game in (sat, main):
            write_tournament(game, tmp_path / "night.tournament")
            import_tournament(other, tmp_path / "night.tournament")
        other.tournament("Main").do("register Zoe paid by ticket")
        with pytest.raises(NeedsOverride):
            other.tournament("Main").do("register Ana paid by ticket")
    do(sat, "give-ticket Zoe to Ana", "swap Di with Ana")


def test_the_door_offers_a_ticket_and_the_difference_is_owed(club):
    sat = bubble(club, payouts="seats 100")
    sat.do("out Di")
    main = club.new("Main", settings={"buy_in": 120})
    question = question_about(tried_out(main, commands.parse(main, "register Ana, Di", "cash")[1], None))
    assert question.text == "Ana's ticket is worth $100, so $20 is left to collect."
    main.perform(question.options[0].outcome())
    assert column(main, "owes") == {"Ana": "20.00", "Di": "0.00"}


def test_a_command_uses_a_ticket_unless_it_says_how_it_is_paid(main, sat):
    do(main, "register Ana, Di", "register Bo paid", "register Cy owes")
    paid = [(main.state.player_name(each.player), each.method) for each in main.state.payments]
    assert sorted(paid) == [("Ana", "ticket"), ("Bo", "cash"), ("Di", "cash")]
    assert column(main, "owes") == {"Ana": "0.00", "Bo": "0.00", "Cy": "100.00", "Di": "0.00"}
    do(main, "start", "out Ana", "reenter Ana", "out Bo", "reenter Bo")
    assert [each.method for each in main.state.payments[-2:]] == ["cash", "ticket"]


def test_without_its_event_a_satellite_needs_the_value_of_a_seat(club):
    with pytest.raises(Refused, match="what a seat is worth"):
        club.new("Sat", settings={"tickets_for": "Main"})
    assert club.tournaments() == []


def test_a_new_satellite_or_freeroll_gives_no_points_unless_asked(club, main):
    def friendly(preset=None, **settings):
        return club.new("Night", preset=preset, settings=settings).state.settings.friendly

    assert friendly(tickets_for="Main") and not friendly(tickets_for="Main", friendly="no")
    assert friendly(buy_in=0) and friendly("last") and not friendly("last", buy_in=20)
    assert not friendly(buy_in=0, friendly="no") and not friendly("last")


IN_A_SATELLITE = [
    "swap {a} with {b}", "reinstate {a}", "out {a}", "out {a}", "give-ticket {a} to {b}", "refund-ticket {a}",
    "pay {a}", "undo", "redo",
]  # fmt: skip
AT_THE_DOOR = [
    "register {a} paid by ticket", "register {a} paid by ticket", "register {a}", "withdraw {a}",
    "paid-by {a} ticket", "paid-by {a} cash", "replace {a} with {b}", "unpaid {a}", "undo", "redo",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(4))
def test_money_is_conserved_under_random_corrections(club, main, seed):
    random, satellites = Random(seed), [bubble(club), bubble(club, "Sat 2", payouts="seats 110")]
    for sat in satellites:
        sat.do("out Di")
    most_used = 0
    for _step in range(120):
        game, lines = random.choice([(main, AT_THE_DOOR), (random.choice(satellites), IN_A_SATELLITE)])
        a, b = random.sample(NAMES, 2)
        try:
            game.do(random.choice(lines).format(a=a, b=b))
        except Refused:
            continue
        held = [ticket for sat in satellites for ticket in tickets_won(sat.state)]
        used = tickets_taken(main.state)
        for player, amount in used.items():
            assert 0 <= amount <= sum(ticket.value for ticket in held if ticket.holder == player)
        sums = accounts.totals(accounts.report(club).nights)
        sold = sum(sum(game.state.spent.values()) for game in (main, *satellites))
        assert (sums["taken"], sums["tickets"]) == (sold - used.total(), 0)
        assert sums["taken"] == sums["prizes"] + sums["fees"]
        most_used = max(most_used, used.total())
    assert most_used
