"""Settings changed during play, repricing, settling up, and one person with two accounts."""

import pytest

from tourney.club import roster_edits
from tourney.club.actions import commands
from tourney.errors import NeedsOverride, Refused
from tourney.floor.figures import box_totals, ledger, settling
from tourney.floor.figures.bounties import bounties, sealed_envelopes
from tourney.floor.figures.pool import chips_in_play
from tourney.sheets.job import Job
from tourney.sheets.payouts import payouts
from tourney.sheets.receipts import chosen_players

FOUR = ("register Ana, Bo, Cy, Di", "start")


def won(night):
    return {night.state.player_name(player): cash for player, cash in bounties(night.state).won.items()}


def stacks(night):
    return [entry.chips for entry in night.state.entries.values()]


@pytest.mark.parametrize(("kind", "cash"), [("fixed", 1000), ("progressive", 500)])
def test_a_switch_to_mystery_keeps_what_was_won(night, kind, cash):
    night.begin(*FOUR, "out Ana by Bo", "pay Bo", "set bounty_kind=mystery", bounty=10, bounty_kind=kind)
    assert won(night) == {"Bo": cash}
    assert settling.gaps(night.state) == ()
    assert sum(sealed_envelopes(night.state)) == 4000 - cash
    night.do("set envelopes=3, 2, 1")
    assert won(night) == {"Bo": cash}


@pytest.mark.parametrize(
    ("settings", "play", "change"),
    [
        ({}, "out Ana by Bo", "bounty_kind=progressive"),
        ({"bounty_kind": "progressive"}, "out Ana by Bo", "bounty_kind=fixed"),
        ({"bounty_kind": "mystery", "envelopes": "25, 7, 5, 3"}, "out Ana by Bo", "bounty_kind=fixed"),
        ({"forfeit_bounty": "returned"}, "forfeit Ana 100", "forfeit_bounty=champion"),
    ],
)
def test_a_rule_that_would_change_a_bounty_won_needs_a_reason(night, settings, play, change):
    before = won(night.begin(*FOUR, play, bounty=10, **settings))
    with pytest.raises(NeedsOverride, match=r"already won: \w+'s from \$"):
        night.do(f"set {change}")
    assert won(night) == before
    night.do(f"set {change}", override="Set up wrongly")
    assert won(night) != before


def test_the_kind_is_free_to_change_until_a_bounty_is_won(night):
    night.begin(*FOUR, "out Ana", "set bounty_kind=progressive", "out Bo by Cy", bounty=10)
    assert won(night) == {"Cy": 500}


def test_a_change_of_prizes_or_prices_names_those_already_paid(night):
    night.begin(*FOUR, "out Ana by Bo", "pay Bo", "set bounty=4", bounty=10, payouts="100")
    assert night.do("reprice") == ["4 purchases repriced; Bo gives back $6"]
    night.do("out Cy", "out Bo", "settle")
    assert night.do("payouts 75,25") == ["Prizes: $60 and $20; Bo gets $20 more and Di gives back $20"]


@pytest.mark.parametrize(("before", "after"), [(0, 500), (200, 500), (500, 0)])
def test_early_chips_follow_a_reprice_for_those_who_came_early(night, before, after):
    night.begin("register Ana, Bo", "bonus Bo 1000", "start", "register Cy", early_chips=before)
    night.do(f"set early_chips={after}")
    assert "repriced" in night.do("reprice")[0]
    assert stacks(night) == [10_000 + after, 11_000 + after, 10_000]
    assert chips_in_play(night.state) == sum(stacks(night))
    with pytest.raises(Refused, match="present prices"):
        night.do("reprice")
    night.do("set early_chips=700", "reprice")
    with night.another_process() as club:
        assert [entry.chips for entry in club.tournament().state.entries.values()] == [10_700, 11_700, 10_000]


def test_early_chips_that_were_taken_back_stay_away(night):
    night.begin("register Ana, Bo", "refund Bo bonus", "set early_chips=500", "reprice", early_chips=200)
    assert stacks(night) == [10_500, 10_000]


def test_the_chips_of_every_purchase_follow_a_reprice(night):
    night.begin(
        *FOUR, "rebuy Ana", "addon Bo", "out Cy", "reenter Cy", rebuy="yes", addon="yes", reentry="yes"
    )
    night.do("set stack=100", "set rebuy.chips=20", "set addon.chips=3", "set reentry.chips=4000", "reprice")
    assert chips_in_play(night.state) == 4423


@pytest.mark.parametrize(
    ("paying", "line", "held"),
    [
        ("", "settle", ()),
        (" paid transfer", "settle", ()),
        (" owes", "settle", ()),
        ("", "settle by card", (("Cash", 6000), ("Card", -6000))),
    ],
)
def test_settling_pays_out_the_way_the_box_is_held(night, paying, line, held):
    night.begin(f"register Ana, Bo, Cy{paying}", "start", "out Ana", "out Bo")
    with pytest.raises(Refused, match="settle"):
        night.do("settle Ana")
    night.do(line)
    assert (box_totals.books(night.state).held, settling.gaps(night.state)) == (held, ())


@pytest.fixture
def merged(night):
    """Katie won, and is Kate, who went out first and still owes."""
    night.begin("register Kate owes", "register Katie, Bo", "start", "rebuy Katie paid", rebuy="yes")
    night.do("payouts 100", "out Kate", "out Bo")
    roster_edits.merge(night.club, 2, 1, "One person")
    return night


@pytest.mark.parametrize("name", ["Kate", "kat", "Katie"])
def test_a_merged_person_is_paid_for_both_lines_less_the_debt(merged, name):
    assert "$60" in merged.do(f"pay {name}")[0]
    assert settling.gaps(merged.state) == ()
    with pytest.raises(Refused, match="Kate has already been paid"):
        merged.do(f"pay {name}")


def test_the_other_money_commands_find_the_line_that_fits(merged):
    merged.do("unpaid Kate")
    assert ledger.owing(merged.state) == {1: 2000, 2: 2000}
    merged.do("collect Kate", "refund Kate rebuy")
    assert (ledger.owing(merged.state), merged.state.spent[2]) == ({}, 2000)


def test_each_name_of_a_merged_person_corrects_its_own_entry(merged):
    merged.do("credit Bo to Katie")
    assert merged.state.out[3].by == (2,)
    merged.do("credit Kate to Bo")
    assert merged.state.out[1].by == (3,)


def test_a_merged_person_is_offered_once_and_is_a_guest_on_both_lines(merged):
    assert commands.completions(merged.tournament, "pay k") == ["pay Kate"]
    merged.do("guest Kate")
    assert [entry.guest for entry in merged.state.entries.values()] == [True, True, False]


def test_a_merged_person_gets_a_slip_and_receipts(merged):
    assert chosen_players(merged.state, merged.state.latest, "Ka") == [1, 2]
    assert payouts(Job(merged.club, merged.tournament, "Kate", merged.time))
