"""A hand should cost about the same however large the field is."""

from tests.benchmarks.figures import Figure, best_time
from tests.night import levels
from tourney.club.play.rehearsal import Rehearsal
from tourney.floor.model.settings import Settings, Setup

SETUP = Setup(Settings("USD", 2_000, 100), levels())


def seconds_a_hand(players, seeds):
    hands = []

    def rehearse():
        hands[:] = [sum(1 for _ in Rehearsal(SETUP, players, seed)) for seed in seeds]

    return best_time(rehearse, repeats=3) / sum(hands)


def measure():
    small, large = seconds_a_hand(20, range(8)), seconds_a_hand(200, range(1))
    detail = f"{large * 1e6:,.0f} against {small * 1e6:,.0f} µs a hand"
    return [
        Figure(
            "A hand in a rehearsal of 200 players, against one of 20", large / small, at_most=2, detail=detail
        )
    ]
