"""Corrections where one person has gone out, or entered, more than once."""

import pytest

from tests.night import register
from tourney import Refused
from tourney.club import roster_edits
from tourney.floor.actions import corrections, entries, purchases

KINDS = ["fixed", "progressive", "mystery"]


def begin(night, *lines, **settings):
    settings = {"bounty": 10, "rebuy__price": 20, "rebuy__bounty": 10, "reentry__max": 3} | settings
    return night.begin(register("ABCDE"), "start", *lines, **settings)


def some(night, key):
    return {name: value for name, value in night.column(key).items() if float(value)}


def refused(night, reason, do, *arguments):
    before = night.state
    with pytest.raises(Refused, match=reason):
        do(*arguments)
    with night.another_process() as other:
        assert other.tournament().state == night.state == before


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("rebuy_bounty", [0, 10])
@pytest.mark.parametrize("lines", [("out A by B", "rebuy A paid"), ("rebuy A by B paid",)])
def test_a_refunded_rebuy_takes_its_knockout_with_it(night, kind, rebuy_bounty, lines):
    before = begin(night, bounty_kind=kind, rebuy__bounty=rebuy_bounty, envelopes="10 x5").status
    night.do(*lines, "refund A rebuy")
    assert night.status == before
    night.do("out A by B")
    assert (some(night, "knockouts"), night.places) == ({"B": 1}, {"A": 5})
    assert some(night, "bounties") == {"B": "5.00" if kind == "progressive" else "10.00"}


def test_a_refund_says_what_became_of_the_bust_and_is_undone_whole(night):
    before = begin(night, "out A by B", "rebuy A paid", "out C by D").state
    assert night.do("refund A rebuy") == [
        "A's rebuy taken back, refund $30; the knockout by B no longer counts, and A is still in"
    ]
    assert (night.places, some(night, "bounties")) == ({"C": 5}, {"D": "10.00"})
    night.do("out A by B before C")
    assert (night.places, some(night, "bounties")) == ({"A": 5, "C": 4}, {"B": "10.00", "D": "10.00"})
    night.do("undo", "undo")
    assert night.state == before


@pytest.mark.parametrize("since", [(), ("reenter A",), ("out B", "out D", "out E")])
def test_a_refund_keeps_the_later_bust_of_the_same_entry(night, since):
    begin(night, "rebuy A by B", "out A by C", *since, bounty_kind="progressive")
    places, seats, stage = night.places, night.seats, night.status["state"]
    night.do("refund A rebuy")
    assert (night.places, night.seats, night.status["state"]) == (places, seats, stage)
    assert some(night, "knockouts") == {"C": 1}
    assert some(night, "bounties") == {"C": "50.00" if stage == "finished" else "5.00"}


def test_refunding_the_first_of_two_rebuys_leaves_the_second_knockout(night):
    begin(night, "rebuy A by B", "rebuy A by C")
    night.tournament.act(purchases.refund, night.state.busts[0].rebuy)
    assert (some(night, "knockouts"), some(night, "bounties")) == ({"C": 1}, {"C": "10.00"})


@pytest.mark.parametrize("kind", KINDS)
def test_a_withdrawn_re_entry_leaves_the_bust_as_it_was(night, kind):
    before = begin(night, "out A by B", "out C by B", bounty_kind=kind).status
    night.do("reenter A", "withdraw A")
    assert night.status == before


@pytest.mark.parametrize(
    ("lines", "correction"),
    [
        (("out A by B", "out B by C", "reenter B"), "swap A with B"),
        (("out A by B", "out B by C", "reenter B"), "swap B with A"),
        (("out A by B", "out B by C", "reenter B", "out B"), "swap A with B"),
        (("out A", "rebuy B by C"), "swap A with B"),
        (("out A", "out B", "reenter B"), "out B before A"),
        (("out A", "rebuy B by C", "out B"), "out B after A"),
    ],
)
def test_nobody_leaves_for_good_before_a_bust_that_they_came_back_from(night, lines, correction):
    refused(begin(night, *lines), "B went out later", night.do, correction)


def test_a_re_entry_can_take_over_a_later_bust(night):
    begin(night, "out B by C", "reenter B", "out A by B", "swap A with B")
    assert (night.places, some(night, "knockouts")) == ({"B": 5}, {"A": 1, "C": 1})


def test_any_of_a_players_knockouts_can_be_credited(night):
    begin(night, "rebuy A by B", "out A by B", "reenter A", "out A by B")
    assert night.do("credit A bust 1 to C") == ["A was knocked out by C (bust 1 of 3)"]
    night.do("credit A bust 2 to D", "credit A to E")
    assert some(night, "bounties") == {"C": "10.00", "D": "10.00", "E": "10.00"}
    night.do("credit A bust 2 to nobody")
    assert some(night, "knockouts") == {"C": 1, "E": 1}
    for number in (0, 4):
        refused(
            night, f"A has 3 busts, so there is no bust {number}", night.do, f"credit A bust {number} to B"
        )
    refused(night, "A cannot be knocked out by A", night.do, "credit A bust 1 to A")


def test_an_envelope_that_another_has_drawn_is_not_paid_again(night):
    begin(night, "out A by B", "credit A to nobody", bounty_kind="mystery", envelopes="8, 9, 10, 11, 12")
    night.do("out C by B")
    while night.state.busts[1].envelope != night.state.busts[0].envelope:
        night.do("undo", "out C by B")
    night.do("credit A to D")
    assert night.column("bounties")["D"] not in ("0.00", night.column("bounties")["B"])


def test_a_bounty_that_a_forfeit_returned_cannot_be_credited(night):
    refused(
        begin(night, "forfeit C 100", forfeit_bounty="returned"), "C went home", night.do, "credit C to D"
    )


def test_a_rebuy_records_no_knockout_before_the_start(night):
    refused(night.begin(register("AB"), rebuy__price=20), "has not started", night.do, "rebuy A by B")


@pytest.mark.parametrize(
    ("sale", "mistake", "said"),
    [
        ("rebuy A", "refund A rebuy", "refund $30 by card"),
        ("reenter A", "withdraw A", "refund $5 by cash and $30 by card"),
    ],
)
def test_money_goes_back_the_way_that_the_purchase_was_paid(night, sale, mistake, said):
    begin(night, "out A", addon__price=5).wait(1)
    night.do(f"{sale} paid by card", "addon A")
    assert said in night.do(mistake)[0]
    assert sum(payment.amount for payment in night.state.payments if payment.method == "card") == 0


def test_a_second_bust_on_one_open_hand_is_told_once(night):
    begin(night, "hand-for-hand", "out B by C", "reenter B")
    assert night.do("out B by D")[0].startswith("B out 5th, by D ·")


def test_several_rebuy_when_their_table_is_gone(night):
    night.begin(register(8), "start", seats=4, rebuy__price=20)
    gone = ", ".join(name for name, (table, _) in night.seats.items() if table == 2)
    night.do(f"out {gone}", "table 2 close", f"rebuy {gone}")
    assert len(set(night.seats.values())) == 8


def test_the_nameless_who_go_out_hand_for_hand_tie(night):
    night.begin("register 6", "start", "hand-for-hand", "out 1", "out 2", counts_only="yes")
    assert list(night.places.values()) == [4, 4, 4]


@pytest.fixture
def merged(night):
    """A and B, with entries 1 and 2, turn out to be one person, who won."""
    begin(night, "out C by B", "out A by D", "out D by B", "out E by B")
    roster_edits.merge(night.club, night.state.entries[1].player, night.state.entries[2].player, "one person")
    return night


@pytest.mark.parametrize(
    ("action", "arguments", "reason"),
    [
        (corrections.credit_knockout, (1, [2]), "B cannot be knocked out by B"),
        (corrections.credit_knockout, (3, [1, 2]), "B is named twice"),
        (corrections.insert_bust, (1, 3, [2]), "B cannot be knocked out by B"),
        (corrections.swap, (1, 3), "B cannot be knocked out by B"),
        (corrections.swap, (1, 5), "B cannot be knocked out by B"),
        (corrections.reinstate, (1,), "in twice"),
        (entries.reenter, ([1],), "in twice"),
        (purchases.rebuy, ([1],), "in twice"),
    ],
)
def test_people_since_merged_are_one_person_to_a_correction(merged, action, arguments, reason):
    refused(merged, reason, merged.tournament.act, action, *arguments)


def test_undo_does_not_bring_a_merged_person_in_twice(merged):
    merged.do("undo", "undo")
    refused(merged, "in twice", merged.do, "undo")


def test_a_knockout_goes_to_whichever_merged_entry_was_in(merged):
    merged.tournament.act(corrections.credit_knockout, 5, [1])
    assert merged.state.out[5].by == (2,)
