"""Money is conserved through any mix of purchases, refunds, ties, bounties, deals and corrections."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tourney.errors import Refused
from tourney.floor.actions import payments
from tourney.floor.actions.prize_edits import fix_prize
from tourney.floor.figures import box_totals, ledger, settling
from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.pool import pool, prizes
from tourney.floor.figures.results import lines
from tourney.money.payouts import FixedPrize

NAMES = ["Ana", "Bo", "Chen", "Devi", "Eli", "Fay", "Gus"]
PLANS = ["standard", "50,30,20", "40,30,20,10", "generator", "seats 45"]
# a and b are still in, x and y are anyone, and m is an amount.
COMMANDS = {
    "register {x} owes": 2, "register {x}": 2, "withdraw {a}": 1, "rebuy {x}": 2, "rebuy {a} by {b} paid": 2,
    "addon {a}": 1, "reenter {x}": 3, "refund {x} rebuy": 2, "refund {x} addon": 1,
    "out {a} by {b}": 4, "out {a} by {b}, {x}": 2, "out {a}, {x} by {b}": 3, "out {a}": 1,
    "forfeit {a} 100": 1, "out {x} after {y}": 1,
    "reinstate {x}": 2, "swap {x} with {y}": 3, "out {x} before {y}": 2, "credit {x} to {y}": 2,
    "deal icm": 1, "deal chips keep {m}": 2, "deal even": 1, "deal off": 1, "finish": 1,
    "collect {x} by card": 2, "collect {x} amount {m}": 1, "unpaid {x}": 1, "pay {x}": 5, "settle": 1,
    "set buy_in={m}": 1, "set bounty={m}": 1, "reprice": 1, "set guarantee=1{m}": 1, "set added={m}": 1,
    "expense {m} for Pizza": 1, "fix-expense {m}": 1, "dues {x} {m} by card": 1, "dues {x} off": 1,
    "paid-by {x} transfer": 2, "count box 1{m}": 1,
    "payouts {plan}": 1, "payouts lock": 1, "fix": 2, "undo": 2, "redo": 1,
}  # fmt: skip


def random_settings(random):
    return {
        "buy_in": random.choice(["20", "7.33"]),
        "fee": random.choice(["0", "1.01"]),
        "deduction.dealers": random.choice(["0", "0.5"]),
        "bounty": random.choice(["0", "5", "3.33"]),
        "bounty_kind": random.choice(["fixed", "progressive", "mystery"]),
        "envelopes": random.choice(["", "20, 5 x3, 1 x4"]),
        "round_to": random.choice(["0.01", "1", "5"]),
        "payouts": random.choice(PLANS),
        "rebuy.price": "10",
        "rebuy.bounty": random.choice(["0", "5"]),
        "addon.price": "4.99",
        "reentry.max": "2",
    }


def take_a_step(game, random):
    command = random.choices(list(COMMANDS), list(COMMANDS.values()))[0]
    if game.state.finished and random.random() < 0.3:
        command = "deal off" if game.state.deal else "reinstate {x}"
    if command == "undo" and len(game.tournament.standing_rows()) <= 3:
        command = "redo"  # the players and the start stay
    playing = [game.state.name_of(entry) for entry in game.state.playing] or NAMES
    if command == "fix":
        game.tournament.act(fix_prize, FixedPrize(random.randint(1, 4), random.randrange(5000)))
        return command
    if command.startswith(("deal icm", "deal chips", "finish")):
        game.do("chips " + ", ".join(f"{name} {random.choice([100, 100, 777, 9000])}" for name in playing))
    a, b, x, y = *random.choices(playing, k=2), *random.sample(NAMES, 2)
    amount = f"{random.randint(1, 30)}.{random.choice(['00', '37'])}"
    game.do(command.format(a=a, b=b, x=x, y=y, m=amount, plan=random.choice(PLANS)), override="Trial")
    return command


def check(state):
    totals, people = pool(state), lines(state).values()
    assert totals.taken == sum(purchase.price.total for purchase in state.purchases.values())
    assert totals.taken + totals.added + totals.overlay == totals.prize_pool + totals.bounties + totals.fees
    assert sum(prize.amount for prize in prizes(state)) == totals.prize_pool
    assert sum(line.bounties for line in people) + bounties(state).left == totals.bounties
    assert all(line.prize.amount >= 0 and line.bounties >= 0 for line in people)
    assert box_totals.not_yet_won(state) == 0 if state.finished else box_totals.not_yet_won(state) >= 0

    afresh = state.copy()
    afresh.memo, afresh.earlier = {}, {}
    assert (lines(afresh), bounties(afresh), prizes(afresh)) == (lines(state), bounties(state), prizes(state))

    books, accounts = box_totals.books(state), ledger.accounts(state).values()
    assert books.total_in == books.total_out
    in_the_box, still_to_leave = sum(n for _, n in books.held), sum(each.due - each.owes for each in accounts)
    assert in_the_box - still_to_leave - box_totals.not_yet_won(state) == books.house
    gets = Counter()
    for payer, payee, amount in settling.transfers(state):
        gets.update({payer: -amount, payee: amount})
    assert all(gets[account.player] == account.net for account in accounts)


@pytest.mark.parametrize("seed", range(20))
def test_money_is_conserved(night, seed):
    random = Random(seed)
    game = night(**random_settings(random))
    game.do("register " + ", ".join(NAMES[:6]), "start")
    done = []
    for _ in range(80):
        with suppress(Refused):
            done.append(take_a_step(game, random))
        check(game.state)
    assert len(done) >= 15

    for _ in range(len(game.state.playing) - 1):
        if not game.state.finished:
            game.do(f"out {game.state.name_of(next(iter(game.state.playing)))}")
    if settling.gaps(game.state):
        game.tournament.act(payments.settle_all)
    check(game.state)
    assert settling.gaps(game.state) == ()
    with pytest.raises(Refused, match=r"already been paid|won nothing"):
        game.tournament.act(payments.pay_players, list(game.state.latest))
