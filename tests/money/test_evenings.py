"""The money of a home game, a pub league night and a two-day event, to the cent."""

import pytest

from tourney.errors import Refused
from tourney.floor.figures import box_totals
from tourney.views.money_words import chat_text, how_shared

CARD_ROOM = "27.5, 17.5, 11.6, 8, 6, 4.5, 3.5, 2.6, 1.7, 1.4 x4, 1.04 x5, 0.7 x9"


def people(first, last):
    return [f"P{number:03}" for number in range(first, last + 1)]


def money(night):
    return night.tournament.status()["money"]


def test_eight_friends_with_rebuys(night):
    home = night(rebuy__price=20, addon__price=10, addon__chips=5000)
    home.do("register Ana, Bo, Chen, Devi, Eli, Fay, Ivy", "register Gus owes")
    assert home.gaps == {"To collect": {"Gus": 20}}
    assert "refund $20" in home.do("withdraw Ivy")
    home.do("start", "register Hal", "out Devi", "rebuy Devi", "rebuy Devi", "undo")
    assert home.gaps == {"To collect": {"Gus": 20, "Devi": 20}}
    home.do("rebuy Ana, Bo paid", "rebuy Chen", "addon Ana, Bo, Chen, Devi, Eli, Fay", "payouts 50,30,20")
    status = home.tournament.status()
    assert (status["chips_in_play"], status["prizes"]) == (150_000, ["150.00", "90.00", "60.00"])

    home.do(*(f"out {name}" for name in ("Hal", "Gus", "Fay", "Eli", "Devi")))
    home.do("chips Ana 80000, Bo 45000, Chen 25000")
    deals = {"chips": [124, 96, 80], "even": [100, 100, 100], "icm": [118, 99, 83]}
    for kind, shares in deals.items():
        home.do(f"deal {kind}")
        assert list(home.prizes.values()) == shares
        assert [home.places[name] for name in ("Ana", "Bo", "Chen")] == [1, 2, 3]
        home.do("undo")
    home.do("redo")

    text = chat_text(home.state, holder=1)
    assert "8 entries, 4 rebuys, 6 add-ons; prize pool $300\n\n1st Ana: $118\n2nd Bo: $99" in text
    assert text.endswith("Ana → Bo: $99\nAna → Chen: $23\nDevi → Chen: $20\nGus → Chen: $20")
    assert "got $63," in home.do("pay Chen")
    home.do("settle")
    assert home.gaps == {}
    assert sum(amount for _, amount in box_totals.books(home.state).held) == 0


def test_a_pub_league_night(night):
    pub = night(buy_in=8, round_to=5, **{"deduction.season fund": 2})
    pub.do("register " + ", ".join(people(1, 41)), "start", "register " + ", ".join(people(42, 45)))
    assert pub.tournament.status()["prizes"] == [f"{n}.00" for n in (115, 80, 60, 45, 35, 25)]
    assert how_shared(pub.state) == "The usual split for 45 entries."

    pub.do("out " + ", ".join(people(8, 45)), "out P006 31000, P007 18000 by P001")
    assert pub.prizes == {"P006": 25}
    pub.do("undo", "out P006 18000, P007 18000 by P001")
    assert pub.prizes == {"P006": 12.5, "P007": 12.5}

    pub.do("out P005", "out P004", "chips P001 100k, P002 200k, P003 150k", "finish")
    assert [pub.prizes[name] for name in people(1, 3)] == [60, 115, 80]
    books = box_totals.books(pub.state)
    assert books.coming_in == (("Cash", 45_000),)
    assert books.going_out == (("Prizes", 36_000), ("Season fund", 9_000))


def test_a_two_day_event(night):
    event = night(
        buy_in=100, bounty=30, fee=20, stack=30000, guarantee=25000, reentry__max=1, payouts=CARD_ROOM
    )
    event.do("register " + ", ".join(people(1, 180)), "start", "out P180 by P001", "out P179 by P002, P003")
    assert event.bounties == {"P001": 30, "P002": 15, "P003": 15}
    event.do("pay P001", "forfeit P178 2000", "out " + ", ".join(people(147, 177)) + " by P004")
    event.do("reenter " + ", ".join(people(147, 180)), "payouts lock")
    assert money(event) == {
        "taken": "32100.00",
        "prize_pool": "25000.00",
        "bounties": "6420.00",
        "fees": "4280.00",
        "overlay": "3600.00",
    }

    event.do("disqualify P180 9000 for collusion", "out " + ", ".join(people(29, 179)) + " by P002")
    event.do("out P027, P028 by P003")
    assert event.prizes == {"P027": 87.5, "P028": 87.5}

    event.do("out " + ", ".join(people(19, 26)) + " by P003", "out P018 by P003", "out P017 by P003")
    event.do("pay P018, P019, P002, P003, P004, P027, P028", "pay " + ", ".join(["P017", *people(20, 26)]))
    with pytest.raises(Refused, match="P018 has already been paid"):
        event.do("pay P018")
    event.do("swap P018 with P019")
    assert event.gaps == {"To take back": {"P018": 85}, "To pay out": {"P019": 85}}

    event.do(
        "out " + ", ".join(people(5, 16)) + " by P001",
        "chips P001 3M, P002 2M, P003 1M, P004 420k",
        "deal icm",
    )
    assert [event.prizes[name] for name in people(1, 4)] == [5211, 4584, 3623, 2732]
    event.do("deal off", "deal icm keep 1000", "out P001 by P004", "out P002 by P004", "out P003 by P004")
    assert event.places["P004"] == 1
    assert event.prizes["P004"] > 2732.17 + 900
    assert event.bounties["P004"] == 30 * (31 + 3 + 1 + 2)  # knockouts, his own, and the two unclaimed
    event.do("settle")
    assert sum(event.state.paid_out.values()) == (25_000 + 6_420) * 100
    assert (
        sum(amount for _, amount in box_totals.books(event.state).held)
        == box_totals.books(event.state).house
        == 68_000
    )
