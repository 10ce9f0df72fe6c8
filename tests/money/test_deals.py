import random
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tourney.errors import Refused
from tourney.money.deals import DEAL_NAMES, even_unit, hold_back, share_out
from tourney.money.icm import equities
from tourney.money.transfers import Transfer, settle


def exact_icm(groups, prizes):
    """The model's own recursion, in fractions, for `groups` of equal stacks: {stack: how many}."""
    stacks = list(groups)

    @cache
    def worth(left, place):
        totals = [Fraction(0)] * len(stacks)
        chips = sum(stack * count for stack, count in zip(stacks, left, strict=True))
        for group, count in enumerate(left):
            if count and place < len(prizes):
                chance = Fraction(stacks[group] * count, chips)
                rest = worth((*left[:group], count - 1, *left[group + 1 :]), place + 1)
                totals = [total + chance * later for total, later in zip(totals, rest, strict=True)]
                totals[group] += chance * prizes[place]
        return totals

    totals = worth(tuple(groups.values()), 0)
    return [total / count for total, count in zip(totals, groups.values(), strict=True) for _ in range(count)]


@pytest.mark.parametrize(
    ("stacks", "prizes", "shares"),
    [
        ([50, 30, 20], [70, 30], [4518, 3225, 2257]),
        ([50000, 30000, 20000], [500, 300, 200], [38393, 32750, 28857]),
        ([198, 1, 1], [50, 30, 20], [4980, 2510, 2510]),
        ([80000, 45000, 25000], [150, 90, 60], [11806, 9908, 8286]),
        ([300, 200, 100, 42], [6875, 4375, 2900, 2000], [521079, 458409, 362295, 273217]),
    ],
)
def test_published_icm_deals(stacks, prizes, shares):
    assert share_out("icm", stacks, [prize * 100 for prize in prizes]) == shares


@pytest.mark.parametrize(
    ("groups", "places"),
    [
        (dict.fromkeys(random.Random(1).sample(range(1, 10**5), 7), 1), 7),
        (dict.fromkeys(random.Random(2).sample(range(1, 10**5), 13), 1), 3),
        ({1: 4, 1000: 4, 10**9: 4}, 12),
        ({5000: 150, 90_000: 50}, 30),
        ({100: 30, 170: 30}, 59),
    ],
)
def test_icm_agrees_with_the_exact_recursion(groups, places):
    stacks = [stack for stack, count in groups.items() for _ in range(count)]
    prizes = [10**6 // place for place in range(1, places + 1)]
    assert equities(stacks, prizes) == pytest.approx([float(x) for x in exact_icm(groups, prizes)], abs=1e-6)


def test_a_chip_chop_gives_each_the_next_prize_and_the_rest_by_chips():
    assert share_out("chips", [30000, 20000, 10000], [50000, 30000, 20000]) == [40000, 33333, 26667]
    assert share_out("chips", [80000, 45000, 25000], [150, 90, 60]) == [124, 96, 80]
    assert share_out("chips", [50, 30, 20], [70, 30]) == [50, 30, 20]


@given(
    st.sampled_from(list(DEAL_NAMES)),
    st.lists(st.tuples(st.integers(1, 10**7), st.integers(0, 10**7)), min_size=1, max_size=8),
    st.sampled_from([1, 100, 500]),
)
def test_a_deal_totals_the_prizes_and_more_chips_never_get_less(kind, rows, unit):
    stacks, prizes = (sorted(column, reverse=True) for column in zip(*rows, strict=True))
    shares = share_out(kind, stacks, prizes, unit)
    assert sum(shares) == sum(prizes)
    assert shares == sorted(shares, reverse=True)
    assert all(share % unit == 0 for share in shares[1:])


@pytest.mark.parametrize(
    ("stacks", "prizes", "reason"),
    [
        ([100, 0], [70, 30], "2nd stack has no chips"),
        ([100, 50], [50, 30, 20], "3 prizes for 2 players"),
        ([100, 50], [30, 70], "2nd prize is larger"),
        ([], [], "between 1 and"),
        (range(1, 1001), range(500, 0, -1), "would take too long"),
    ],
)
def test_impossible_deals_are_refused(stacks, prizes, reason):
    with pytest.raises(Refused, match=reason):
        share_out("icm", stacks, prizes)


def test_a_sum_is_held_back_from_the_top():
    assert hold_back([150, 90, 60], 30) == [120, 90, 60]
    assert hold_back([150, 90, 60], 81) == [80, 79, 60]
    with pytest.raises(Refused):
        hold_back([150, 90, 60], 301)


def test_matching_debts_settle_two_people_at_once():
    assert settle({1: -30, 2: -25, 3: -15, 4: 40, 5: 30}) == [(1, 5, 30), (2, 4, 25), Transfer(3, 4, 15)]


@given(st.lists(st.integers(-50, 50), max_size=12))
def test_transfers_settle_everyone(amounts):
    nets = dict(enumerate([*amounts, -sum(amounts)]))
    transfers = settle(nets)
    assert len(transfers) < len(nets)
    for payer, payee, amount in transfers:
        assert amount > 0
        nets[payer] += amount
        nets[payee] -= amount
    assert not any(nets.values())


@pytest.mark.parametrize(
    ("total", "players", "round_to", "unit"),
    [
        (250, 2, 5, 5),
        (256, 2, 5, 1),
        (100, 3, 5, 1),
        (255, 2, 1, 1),
        (300, 2, 100, 50),
        (10**6, 3, 10_000, 1_000),
    ],
)
def test_an_even_split_falls_to_a_smaller_note(total, players, round_to, unit):
    assert even_unit(total * 100, players, round_to * 100, "USD") == unit * 100
