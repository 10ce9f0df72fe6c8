"""The seating of a pub league's night and of a two-day club event, in the director's own words."""

import json
from collections import Counter

import pytest

from tests.night import register
from tourney.errors import Refused
from tourney.floor.actions import counts, discipline, seating
from tourney.views.to_do import notices


def sizes(night):
    return dict(sorted(Counter(table for table, _ in night.seats.values()).items()))


def at(night, table):
    return [name for name, seat in sorted(night.seats.items(), key=lambda it: it[1]) if seat[0] == table]


def banner(night):
    return " ".join(f"{notice.headline} {notice.detail}" for notice in notices(night.state, night.time))


def play_down_to(night, left, spare=()):
    """Busts a few at a time, and balances."""
    while (extra := len(night.state.playing) - left) > 0:
        going = [name for name in night.seats if name not in spare][: min(extra, 12)]
        night.do("out " + ", ".join(f"{name} {1000 + n}" for n, name in enumerate(going)), "balance")


def test_a_pub_league_of_five_tables(night):
    night.begin(register(41), "pin P1 to 3-1", "pin P2 to 3-9", "seat 2-5 off", "table 3 last", "start")
    assert sorted(sizes(night).values()) == [8, 8, 8, 8, 9]
    assert (night.seats["P1"], night.seats["P2"]) == ((3, 1), (3, 9)) and (2, 5) not in night.seats.values()

    before = night.seats
    night.do("switch P3 with P4")
    assert night.seats == {**before, "P3": before["P4"], "P4": before["P3"]}

    night.do("seat 2-5 on", "register P42, P43, P44, P45")
    assert sizes(night) == dict.fromkeys(range(1, 6), 9)

    night.do(*(f"out {name}" for name in (at(night, 2)[0], at(night, 3)[3], *at(night, 5)[:2])))
    night.do("table order 5, 1, 2, 4, 3")
    assert "Move the next big blind at table 1 to table 5, where the big blind comes soonest" in banner(night)
    night.do(f"out {at(night, 5)[0]}")
    assert "Table 5 stops" in banner(night)
    night.do("undo")
    big_blind = at(night, 1)[4]
    night.do(f"balance {big_blind}", "dismiss")
    assert night.seats[big_blind][0] == 5 and sizes(night) == {1: 8, 2: 8, 3: 8, 4: 9, 5: 8}

    mistake = at(night, 5)[0]
    night.do(f"out {mistake}", *(f"out {at(night, table)[3]}" for table in (1, 2, 3, 4)))
    broken = at(night, 5)
    (said,) = night.do("balance")
    assert sizes(night) == dict.fromkeys(range(1, 5), 9)
    assert {night.state.name_of(entry) for entry in night.state.moves} == set(broken)
    assert all("{} to table {}, seat {}".format(name, *night.seats[name]) in said for name in broken)

    drawn = night.seats
    night.do("undo", "redo")
    assert night.seats == drawn
    night.do(f"reinstate {mistake}")
    assert night.seats[mistake][0] == 5 and drawn.items() < night.seats.items()
    night.do("balance")
    assert sorted(sizes(night).values()) == [7, 7, 7, 8, 8]

    level_clock = night.clock
    night.do("time P1", "penalty P2 2 rounds for soft play")
    night.wait(seconds=12)
    assert discipline.on_the_clock(night.state, night.time)[1] == 18
    assert night.clock == (level_clock[0], level_clock[1] - 12)
    assert night.state.entries[2].penalty_hands == 2 * sizes(night)[3]

    play_down_to(night, 10, spare=("P1", "P2"))
    ten = night.seats
    night.do(f"out {at(night, 4)[0]}", "balance")
    assert sizes(night) == {3: 9} and (night.seats["P1"], night.seats["P2"]) == ((3, 1), (3, 9))
    night.do("undo", "undo")
    assert night.seats == ten


def test_a_club_event_over_two_days(night):
    night.begin(register(165), max_tables="18", stack="30000", reentry__max="1", late_until_level="8")
    waiting = lambda: [night.state.name_of(entry) for entry in seating.waiting_list(night.state)]  # noqa: E731
    assert waiting() == ["P163", "P164", "P165"]
    night.do("start", "absent P7, P8")
    assert sizes(night) == dict.fromkeys(range(1, 19), 9)

    seat = night.seats["P9"]
    night.do("out P9 by P10", "reenter P9")
    assert night.seats["P163"] == seat and waiting() == ["P164", "P165", "P9"]
    night.do("withdraw P7", "forfeit P8")
    assert waiting() == ["P9"] and night.status["chips_in_play"] == 164 * 30_000

    night.do("register " + ", ".join(f"P{n}" for n in range(166, 181)), "table add")
    assert sizes(night)[19] == 9 and waiting() == [f"P{n}" for n in range(174, 181)]

    night.do("level 9")
    night.do("forfeit P11 1500", "disqualify P12 40000 for collusion")
    assert waiting()[0] == "P176"
    chips = night.status["chips_in_play"]
    assert chips == 179 * 30_000 - 41_500

    play_down_to(night, 40)
    assert sizes(night) == dict.fromkeys(range(1, 6), 8)
    night.wait(minutes=7, seconds=13)
    stopped_at = night.clock
    night.do("end day")
    assert 3 <= night.state.last_hands <= 7
    night.do("chips " + ", ".join(f"{name} {chips // 40 - 25}" for name in night.seats))
    assert counts.tally(night.state).difference == -1000 - chips % 40 and "short of" in banner(night)
    day_one = night.seats
    night.do("draw")
    night.wait(minutes=14 * 60)
    night.do("resume")
    assert night.seats != day_one and night.clock == stopped_at and night.state.day == 2

    night.do("set payouts=" + ",".join(["4"] * 23 + ["2"] * 4))
    play_down_to(night, 28)
    assert "On the bubble" in banner(night)
    night.do("clock 17:30", "hand-for-hand")
    night.wait(minutes=9)
    night.do("hand")
    assert night.clock[1] == 15 * 60 + 30
    pair = at(night, 1)[0], at(night, 2)[0]
    night.do(f"out {pair[0]} 5000", f"out {pair[1]} 90000")
    assert [night.places[name] for name in pair] == [27, 27]
    assert [float(night.column("prize")[name]) for name in pair] == [
        float(night.status["prizes"][26]) / 2
    ] * 2
    night.do("hand-for-hand off")
    assert night.clock[1] == 13 * 60 + 30 and night.status["state"] == "running"

    play_down_to(night, 9)
    assert sizes(night) == {1: 9}


def test_balancing_by_itself_is_undone_with_the_bust_that_caused_it(night):
    night.begin(register(10), "start", auto_balance="yes")
    ten = night.seats
    (said,) = night.do("out P1")
    assert sizes(night) == {1: 9} and "Final table" in said
    night.do("undo")
    assert night.seats == ten


def test_a_counts_only_night_has_prizes_but_no_seats(night):
    night.begin("register 20", "start", "out 3", counts_only="yes")
    assert night.status["players_left"] == 17 and night.status["prizes"] and night.seats == {}
    for line in ("draw", "table add", "table 1 name Bar", "button 1-1", "move Player 1 to 1-1"):
        with pytest.raises(Refused, match="counts-only"):
            night.do(line)


def test_from_the_command_line(cli):
    def seats():
        players = json.loads(cli("status", "--json").stdout)["players"]
        return {player["name"]: (player["table"], player["seat"]) for player in players if player["table"]}

    cli("new", "Friday", "--set", "seats=8")
    cli("do", register(16), "draw", "start", "register Late", "balance")
    before = seats()
    assert sorted(Counter(table for table, _ in before.values()).values()) == [5, 6, 6]
    refusal = cli("do", "move P1 to {}-{}".format(*before["P2"]), status=1)
    assert "P2 is at table" in refusal.stderr
    cli("do", *(f"out P{n}" for n in range(1, 9)), "balance")
    assert sorted(seats().values()) == [(1, seat) for seat in range(1, 10)]
