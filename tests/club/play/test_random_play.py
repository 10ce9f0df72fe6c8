"""Hands at two tables, with a director who does and undoes things at random in the middle of them."""

from contextlib import suppress
from random import Random

import pytest

from tests.club.play.felt import sit
from tourney import Refused
from tourney.club.play import bots, past
from tourney.club.play.table import TablePlay
from tourney.floor.actions import balancing
from tourney.floor.actions import play as floor
from tourney.views.to_do import notices

NAMES = "ABCDEFGH"
LINES = [
    "undo", "undo", "undo", "redo", "balance", "balance", "addon {}", "rebuy {}", "reenter {}",
    "switch {} with A", "forfeit {}", "hand-for-hand", "hand-for-hand off", "draw",
    "play 1 dealt", "play 2 dealt", "play 3 dealt", "rename {}", "register {}x", "penalty {} 1 hand",
]  # fmt: skip


def at_the_table(play, random):
    current, luck = play.current, random.random()
    if luck < 0.1:
        random.choice([play.reopen, play.reopen, play.step_back, play.call_off])()
    elif current is None or current.settled:
        play.deal()
    elif current.hand.finished:
        play.settle()
    else:
        for _ in range(random.randrange(1, 8)):
            if play.current and not play.current.hand.finished:
                play.play(bots.choose(play.current.hand, random, haste=4))


@pytest.mark.parametrize("seed", range(3))
def test_no_chip_is_lost_and_the_file_always_replays(night, seed):
    random = Random(seed)
    night.club.file.db.pragma("synchronous", "OFF")
    purchases = {
        "rebuy__price": 5,
        "addon__price": 5,
        "reentry__max": 2,
        "auto_balance": (seed % 2 and "yes") or "no",
    }
    sit(night, NAMES[:4], NAMES[4:], mode="dealt", seats=5, stack=400, bounty=5, **purchases)
    for _ in range(150):
        before = night.state
        with suppress(Refused):
            if random.random() < 0.3:
                night.do(random.choice(LINES).format(random.choice(NAMES)))
            else:
                at_the_table(TablePlay(night.tournament, random.choice(before.open_tables).number), random)
        state = night.state
        assert floor.surplus(state) == 0
        floor.require_hands_intact(state)
        if any(notice.command == "balance" for notice in notices(state, night.club.now())):
            assert night.tournament.why_not(balancing.balance) is None
        for number in floor.mid_hand(state):
            hand = TablePlay(night.tournament, number).current.hand
            assert sorted(hand.setup.stacks.values()) == sorted(state.tables[number].hand.stacks.values())
    past.as_phh(night.tournament, [hand.number for hand in past.past_hands(night.tournament)])
    with night.another_process() as club:
        assert club.tournament().state == night.state
