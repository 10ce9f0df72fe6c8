"""Which busts belong to the hand in progress, and so tie and take two minutes."""

import pytest

from tests.night import register

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def two_tables(night, *lines):
    """Ana, Bo, Cy and Di are at table 1, and Ed, Flo, Gus and Hal at table 2."""
    pins = (f"pin {name} to {index // 4 + 1}-{index % 4 + 1}" for index, name in enumerate(NAMES))
    return night.begin(
        register(NAMES), "table add", "table add", *pins, "start", *lines, seats=4, rebuy__price=20
    )


def test_a_missed_bust_from_before_the_hand_does_not_split_the_last_prize(night):
    night.begin(register(NAMES[:5]), "start", buy_in=20, payouts="50,30,20")
    night.do("out Ana", "hand-for-hand", "out Ed after Ana", "out Di")
    assert night.places == {"Ana": 5, "Ed": 4, "Di": 3}
    assert (night.column("prize")["Ed"], night.column("prize")["Di"]) == ("0.00", "20.00")


@pytest.mark.parametrize(
    ("lines", "places"),
    [
        ("out Bo; out Ed", {"Bo": 6, "Ed": 6}),
        ("out Bo; hand; out Flo after Bo; out Di", {"Bo": 7, "Flo": 6, "Di": 5}),
        ("out Bo; out Flo before Ana; out Ed", {"Flo": 8, "Ana": 7, "Bo": 5, "Ed": 5}),
        ("out Bo; out Flo after Ana; out Ed", {"Flo": 7, "Bo": 5, "Ed": 5}),
        ("out Bo; out Cy before Bo; out Ed", {"Cy": 7, "Bo": 5, "Ed": 5}),
        ("out Bo; out Cy after Bo; out Ed", {"Bo": 7, "Cy": 5, "Ed": 5}),
        ("out Bo; out Cy after Bo; out Ed; out Flo", {"Bo": 7, "Cy": 4, "Ed": 4, "Flo": 4}),
        ("out Bo; out Cy; out Bo before Cy; out Ed", {"Bo": 7, "Cy": 5, "Ed": 5}),
        ("out Bo; out Bo after Ana; out Ed", {"Bo": 7, "Ed": 6}),
        ("out Bo; out Ana after Bo; out Ed", {"Bo": 8, "Ana": 6, "Ed": 6}),
        ("out Bo; out Cy after Bo; hand; out Ed", {"Bo": 7, "Cy": 6, "Ed": 5}),
        ("out Bo; out Cy after Bo; reinstate Cy; out Ed", {"Bo": 6, "Ed": 6}),
        ("out Bo; out Cy after Bo; undo; out Ed", {"Bo": 6, "Ed": 6}),
        ("out Di after Ana; out Cy; rebuy Cy; out Ed", {"Di": 7, "Ed": 6}),
        ("out Di after Ana; rebuy Cy by Bo; out Ed", {"Di": 7, "Ed": 6}),
        ("out Cy; out Di before Cy; rebuy Cy; out Ed", {"Di": 7, "Ed": 6}),
        ("out Cy; out Di after Cy; rebuy Cy; out Ed", {"Di": 6, "Ed": 6}),
        ("out Bo; hand; undo; out Ed", {"Bo": 6, "Ed": 6}),
        ("out Bo; hand; out Cy; reinstate Cy; out Ed", {"Bo": 7, "Ed": 6}),
        ("out Bo; swap Bo with Cy; out Ed", {"Cy": 6, "Ed": 6}),
        ("out Bo; swap Bo with Ana; out Ed", {"Bo": 8, "Ana": 6, "Ed": 6}),
        ("swap Ana with Bo; out Ana; out Ed", {"Bo": 8, "Ana": 6, "Ed": 6}),
        ("forfeit Bo 100; out Ed", {"Bo": 7, "Ed": 6}),
        ("disqualify Bo 100 for cheating; out Ed", {"Bo": 7, "Ed": 6}),
        ("out Ed; forfeit Bo 100", {"Ed": 7, "Bo": 6}),
        ("out Cy; forfeit Bo 100; out Ed", {"Bo": 7, "Cy": 5, "Ed": 5}),
        ("out Cy by Bo; forfeit Bo 100; out Ed", {"Cy": 7, "Bo": 6, "Ed": 5}),
        ("out Bo 900; rebuy Bo; out Bo 100; out Ed 500", {"Bo": 6, "Ed": 6}),
    ],
)
def test_only_the_busts_of_the_hand_in_progress_tie(night, lines, places):
    two_tables(night, "out Ana", "hand-for-hand", *lines.split("; "))
    assert night.places == {"Ana": 8} | places


@pytest.mark.parametrize(
    ("lines", "minutes_left"),
    [
        ("out Bo", 18),
        ("out Bo; rebuy Bo", 18),
        ("out Bo; out Cy after Bo", 18),
        ("out Bo; swap Bo with Cy", 18),
        ("out Bo; hand", 18),
        ("out Bo after Ana", 20),
        ("out Bo before Ana", 20),
        ("out Bo; out Bo before Ana", 20),
        ("out Bo; reinstate Bo", 20),
        ("out Bo; undo", 20),
        ("forfeit Bo 100", 20),
        ("disqualify Bo 100 for cheating", 20),
    ],
)
def test_ending_takes_two_minutes_only_if_someone_went_out_on_the_hand(night, lines, minutes_left):
    two_tables(night, "out Ana", "hand-for-hand", *lines.split("; "), "hand-for-hand off")
    assert night.clock == (1, minutes_left * 60)
